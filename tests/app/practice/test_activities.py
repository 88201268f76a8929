from dataclasses import replace

import pytest

from hangman import bank
from hangman.app.practice.cards import cards_of
from hangman.app.practice.steps import SortedWords
from hangman.app.visit import BREAK
from hangman.core.school.pupils import Support
from hangman.core.units import Unit, Word
from hangman.store.school import settings, units


def test_learn_is_five_words_and_the_next_turn_goes_on_from_there(pupil, birds):
    taken = pupil.take("learn")
    assert taken.asked == list(taken.summary.learned) == birds[:5]
    assert taken.kinds[:4] == ["Guessing", "Study", "Question", "Verdict"]
    assert pupil.take("learn").asked == ["robin", "swift", "heron", "wren", "owl"]


def test_in_learn_the_meaning_comes_first_and_a_support_leaves_the_guessing_out(pupil):
    assert pupil.begin("learn").step.play.round.clues == ("bird number 0",)
    pupil.visit.pupil = pupil.visit.pupil._replace(support=Support(no_guessing=True))
    assert "Guessing" not in pupil.take("learn").kinds
    assert not pupil.take("practice").summary.has_puzzle


def test_a_miss_is_written_again_and_comes_back_before_the_turn_ends(pupil, sql):
    asked = pupil.take("learn", missing=["wren"]).asked
    assert asked == ["heron", "wren", "wren", "owl", "crane", "finch", "wren"]
    assert sql("SELECT Typed, Evidence FROM Results WHERE Word = 'wren' ORDER BY At") == [
        ("wren", "game"),
        ("wrene", "just seen"),
        ("wren", "retry"),
        ("wren", "retry"),
    ]


def test_a_monday_test_makes_learn_personal(pupil):
    pupil.take("test", missing=["owl", "swift"])
    assert pupil.take("learn").asked == ["owl", "swift"]


def test_one_guest_who_knows_the_unit_does_not_close_learn_to_the_next(pupil, learner, birds):
    learner("Guest").take("test")
    assert learner("Guest").take("learn").asked == birds[:5]


def test_review_asks_at_most_ten_from_all_units_weakest_first(pupil, add_unit, clock):
    pupil.take("test", missing=["finch"])
    add_unit("Fish", *((f"fish{letter}", "swims", "") for letter in "abcdef"))
    pupil.take("test", missing=["fishd"])
    clock.pass_days(7)
    taken = pupil.take("review")
    assert (len(taken.asked), set(taken.asked[:2])) == (10, {"finch", "fishd"})
    assert taken.summary.again == "More"


def test_review_leaves_out_words_that_no_longer_exist(pupil, sql, clock):
    pupil.take("test")
    assert "in 7 days" in pupil.take("review").summary.detail
    sql("DELETE FROM Words WHERE Word <> 'owl'")
    clock.pass_days(7)
    assert pupil.take("review").asked == ["owl"]


def test_a_sort_places_every_word_and_then_asks_for_a_few_as_just_seen(pupil, add_unit, sql):
    add_unit("Long a", "rain", "play", "snail", "stay", "paint", "tray")
    taken = pupil.take("sort")
    done = next(step for step in taken.steps if isinstance(step, SortedWords))
    assert [(heading, sorted(words)) for heading, words in done.columns] == [
        ("ai", ["paint", "rain", "snail"]),
        ("ay", ["play", "stay", "tray"]),
    ]
    assert set(taken.asked[:3]) == {"play", "stay", "tray"}  # these were put in the wrong place
    counts = "SELECT Evidence, count(*) FROM Results GROUP BY 1 ORDER BY 1"
    assert sql(counts) == [("just seen", 4), ("recognition", 6)]


def test_a_bare_list_gets_its_patterns_tip_and_highlight_and_the_teachers_tip_wins():
    unit = Unit("u", tuple(map(Word, ("night", "light", "high", "sigh", "bright"))))
    card = cards_of(unit)[0]
    assert (card.tip.startswith("Long i"), card.highlight) == (True, (1, 2, 3))
    assert cards_of(replace(unit, tip="Mine"))[0].tip == "Mine"


def test_a_clue_alone_comes_with_the_number_of_syllables(pupil, add_unit):
    add_unit("Bare", "HERON")
    question = pupil.begin("practice").step
    prompt = question.prompt(listening=False)
    assert (prompt.meaning, prompt.length) == (
        bank.entry("heron").meaning,
        "It starts with H and has 2 syllables.",
    )
    assert question.prompt(listening=True).length == ""


@pytest.mark.parametrize(("word", "times_alone"), [("weight", 2), ("wind", 0)])
def test_a_word_that_could_be_mistaken_is_spoken_in_its_sentence(
    pupil, add_unit, word, times_alone
):
    add_unit("Bare", word)
    prompt = pupil.begin("test").step.prompt(listening=True)
    assert bank.entry(word).sentence in prompt.speech
    assert (prompt.speech.count(word), bool(prompt.sentence)) == (times_alone, not times_alone)


@pytest.mark.parametrize(("listening", "evidence"), [(False, "just seen"), (True, "recall")])
def test_a_word_with_no_clue_is_flashed_unless_it_is_spoken(
    pupil, add_unit, sql, listening, evidence
):
    add_unit("Bare", "zorp")
    pupil.take("practice", listening=listening)
    assert sql("SELECT Evidence FROM Results WHERE Outcome = 'right'") == [(evidence,)]


def test_second_spellings_and_the_classs_settings_are_honored(pupil, add_unit, database):
    unit_id = add_unit("Mixed", ("grey", "a", "", "", ("gray",)), ("café", "b"), ("Friday", "c"))
    answers = {"grey": "gray", "café": "cafe", "Friday": "friday"}
    assert pupil.take("test", spell=answers.get).summary.learned == ("grey",)
    with database.writing() as db:
        assert units.load(db, unit_id).words[0].also == ("gray",)
        settings.save(db, ignore_accents=True, ignore_capitals=True)
    assert pupil.take("test", spell=answers.get).summary.misses == ()


def test_i_dont_know_gets_a_kind_answer_and_no_marks(pupil):
    verdict = pupil.take("practice", spell=lambda _: "", most=2).steps[1]
    assert (verdict.headline, verdict.attempted) == ("That's okay. Here it is.", False)


def test_an_honest_turn_earns_a_few_minutes_of_minesweeper_and_mashing_earns_none(pupil, clock):
    visit = pupil.visit
    pupil.take("review")  # nothing is due
    pupil.take("test", spell=lambda _: "x")
    pupil.take("test", spell=lambda _: "")
    assert not visit.start_board()
    pupil.take("test", spell=lambda word: word[:-1])
    clock.pass_days(0.01)  # the minutes run from the first board
    assert [visit.start_board(), visit.start_board()] == [True, True]
    clock.moment += BREAK
    assert not visit.start_board()


def test_the_teacher_can_give_minesweeper_freely_or_take_it_away(pupil, database):
    for rule, allowed in (("always", True), ("off", False)):
        with database.writing() as db:
            settings.save(db, minesweeper=rule)
        assert pupil.visit.start_board() == allowed
        pupil.take("test")
