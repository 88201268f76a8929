"""What makes a turn a game: its picture, its time, its feedback and its puzzle."""

from datetime import timedelta
from itertools import pairwise

import pytest

from hangman import bank
from hangman.app.choices import load_choices
from hangman.app.practice import puzzle
from hangman.app.practice.progress import just_grew
from hangman.app.practice.steps import Question, Sorting, Summary, Tiles, Verdict
from hangman.core.english.analysis import analyze
from hangman.core.learning.building import STEPS

LONG_A = ["rain", "play", "snail", "stay", "paint", "tray", "trail", "spray"]


def go_through(turn, spell, after_each_answer=lambda: None):
    """Gives each verdict, with the picture's step when it shows."""
    seen = []
    while not isinstance(step := turn.step, Summary):
        reply = None
        if isinstance(step, Question):
            reply = spell(step)
            after_each_answer()
        elif isinstance(step, Tiles):
            reply = tuple(range(step.length))
        elif isinstance(step, Verdict):
            seen.append((step, turn.built))
        turn.reply(step, reply)
    return seen


def right(question):
    return question.card.word.text


def wrong_at_first(question):
    return right(question) if question.just_shown else right(question)[:-1]


@pytest.mark.parametrize("spell", [right, wrong_at_first])
def test_each_finished_word_builds_a_step_and_the_last_completes_the_picture(
    pupil, add_unit, spell
):
    add_unit("Long", *[word for word in bank.words() if len(word) == 7 and word.islower()][:25])
    turn = pupil.begin("practice")
    seen = go_through(turn, spell)
    built_by_right_answers = [built for verdict, built in seen if verdict.right]
    assert all(later > earlier for earlier, later in pairwise([0, *built_by_right_answers]))
    assert [built for _, built in seen] == sorted(built for _, built in seen)
    assert built_by_right_answers[-1] == STEPS
    last_tries = {verdict.card.word.text: verdict.right for verdict, _ in seen}
    assert {*turn.step.learned, *turn.step.tricky} == set(last_tries)
    assert all(last_tries[word] == (word in turn.step.learned) for word in last_tries)


def test_a_slow_turn_finishes_its_word_and_earns_all_that_a_full_one_does(pupil, clock, birds):
    def pass_time():
        clock.moment += timedelta(minutes=1.5)

    turn = pupil.begin("practice")
    seen = go_through(turn, wrong_at_first, pass_time)
    assert (turn.step.learned, seen[-1][0].right) == (tuple(birds[:3]), True)
    assert (turn.built, turn.step.has_puzzle, pupil.visit.start_board()) == (STEPS, True, True)
    assert just_grew(pupil.visit, turn.id).wildflower == 1


def test_a_test_has_no_picture_and_no_time_limit(pupil, clock, birds):
    turn = pupil.begin("test")
    go_through(turn, right, lambda: clock.pass_days(0.01))
    assert (turn.built, turn.progress, len(turn.step.learned)) == (0, 1, len(birds))


def test_feedback_varies_and_notices_a_closer_try(pupil, add_unit):
    add_unit("Words", "because", *LONG_A)
    answers = iter(["bikos", "becaus"])
    seen = go_through(pupil.begin("practice"), lambda question: next(answers, right(question)))
    assert "closer" in seen[1][0].headline.lower()
    praise = [verdict.headline for verdict, _ in seen[4:]]
    assert all(one != other for one, other in pairwise(praise))


def test_a_try_that_is_no_closer_is_not_called_closer(pupil, add_unit):
    add_unit("Words", "because")
    answers = iter(["becaus", "bikos"])
    seen = go_through(pupil.begin("practice"), lambda question: next(answers, right(question)))
    assert "closer" not in seen[1][0].headline.lower()


def test_mashing_earns_no_praise_no_picture_and_no_check_mark(pupil, classroom):
    turn = pupil.begin("practice")
    seen = go_through(turn, lambda _: "qqqq")
    assert not any("Good effort" in verdict.headline for verdict, _ in seen)
    assert (turn.built, turn.step.learned) == (0, ())
    ana = pupil.visit.pupil.id
    assert load_choices(classroom, [ana])[ana].practiced_on == ""
    pupil.take("learn")
    assert load_choices(classroom, [ana])[ana].practiced_on == "2026-09-07"


def test_the_puzzle_is_a_new_word_with_the_weeks_pattern_as_its_clue(pupil, add_unit):
    add_unit("Long a", *LONG_A)
    turn = pupil.begin("practice")
    go_through(turn, right)
    for _ in range(5):
        step = puzzle.deal(turn)
        word = step.play.round.word.text
        assert word not in LONG_A
        assert {"ai", "ay"} & {feature.spelling for feature in analyze(word, bank.entry).features}
        assert "(Long a" in step.clue


def test_a_pattern_with_no_letters_of_its_own_gives_way_to_the_meaning(pupil, add_unit):
    add_unit("Sound-alikes", "their", "there", "weight", "wait", "piece", "peace")
    turn = pupil.begin("practice")
    for _ in range(5):
        step = puzzle.deal(turn)
        assert step.clue == f"Clue: {step.card.word.hint}"


def test_a_foreign_list_that_was_all_just_written_has_no_puzzle(pupil, add_unit):
    add_unit("Español", ("niño", "boy", ""), ("cocina", "kitchen", ""))
    assert not pupil.take("practice").summary.has_puzzle


def test_harder_words_say_so(pupil, add_unit):
    add_unit("Long a", *LONG_A)
    pupil.take("practice")
    turn = pupil.begin("practice")
    assert (turn.title, "harder" in turn.step.instruction) == ("Harder Words", True)


def test_a_sort_hides_the_pattern_until_a_column_is_chosen(pupil, add_unit):
    add_unit("Long a", *LONG_A)
    steps = [step for step in pupil.take("sort").steps if isinstance(step, Sorting)]
    for step in steps:
        is_first_try = step.ruled_out is None
        assert ("___" in step.shown, bool(step.clues)) == (is_first_try, is_first_try)
    assert {step.ruled_out for step in steps} == {None, 0}
