from hangman import bank
from hangman.app.practice import today
from hangman.app.practice.steps import Tiles, Verdict
from hangman.bank.levels import level_of, level_of_list
from hangman.core.english.analysis import analyze
from tools.benchmarks import schedule

LONG_A = ["rain", "play", "snail", "stay", "paint", "tray", "trail", "spray"]


def test_it_asks_before_it_teaches_and_ends_with_a_puzzle(pupil, birds):
    taken = pupil.take("practice", missing=["owl"])
    assert taken.kinds[0] == "Question"
    assert taken.asked == ["heron", "wren", "owl", "owl", *birds[3:], "owl"]
    assert taken.summary.has_puzzle
    assert (taken.summary.headline, taken.summary.again) == ("Done for today", "More")


def test_the_next_day_goes_to_the_missed_words_and_the_known_ones_wait(pupil, clock):
    pupil.take("practice", missing=["owl", "wren"])
    clock.pass_days(1)
    assert pupil.take("practice").asked == ["wren", "owl"]


def test_a_word_missed_in_todays_test_is_practiced_today_but_not_as_recall(pupil, sql):
    pupil.take("test", missing=["finch"])
    assert pupil.take("practice").asked == ["finch"]
    written = "SELECT Evidence FROM Results WHERE Activity = 'practice' AND Outcome = 'right'"
    assert sql(written) == [("just seen",)]


def test_a_correction_gives_away_no_other_word_of_the_list(learner, add_unit):
    add_unit("Doubling", *((word, "a clue", "") for word in ("hopping", "running", "stopped")))
    taken = learner("Ana").take("practice", spell=lambda word: "hoping", most=2)
    assert "Words like it: swimming, clapped." in taken.steps[1].reason.sentences


def test_help_grows_with_each_miss_and_is_never_recorded_as_recall(pupil, sql):
    taken = pupil.take("practice", missing=["heron"] * 3)
    ask = ["Question", "Verdict"]
    assert taken.kinds[:9] == [*ask, *ask, "Tiles", "Verdict", "Question", *ask]
    assert taken.steps[7].prompt(listening=False).word == "heron"
    assert "come back to it" in taken.steps[8].headline
    evidence = [
        row[0] for row in sql("SELECT Evidence FROM Results WHERE Word = 'heron' ORDER BY At")
    ]
    assert evidence[:5] == ["recall", "retry", "recognition", "retry", "retry"]


def test_tiles_are_chunks_and_hold_what_the_pupil_wrote_in_error(pupil, add_unit):
    add_unit("Aw", "caught")
    steps = pupil.take("practice", spell=lambda _: "cot").steps
    tiles = next(step for step in steps if isinstance(step, Tiles))
    assert (sorted(tiles.tiles), tiles.length) == (["augh", "c", "o", "t"], 3)


def test_a_pupil_who_misses_everything_gets_fewer_words_and_a_turn_that_ends(pupil, add_unit):
    words = [word for word in bank.words() if len(word) == 7][:20]
    add_unit("Long", *words)
    once = pupil.take("practice", missing=words)
    assert len(set(once.asked)) == today.MOST_UNLEARNED
    assert len(pupil.take("practice", spell=lambda word: word[1:]).asked) <= today.MOST_ANSWERS


def test_a_word_that_is_right_at_first_sight_is_checked_twice_and_then_left_alone(pupil, clock):
    days_asked = []
    for day in range(0, 70, 7):
        days_asked += [day] * pupil.take("practice").asked.count("owl")
        clock.pass_days(7)
    assert days_asked == [0, 7, 28]


def test_older_words_come_after_this_weeks_and_no_backlog_is_shown(pupil, add_unit, clock, birds):
    pupil.take("test", missing=birds)
    clock.pass_days(7)
    add_unit("Fish", "trout", "salmon")
    taken = pupil.take("practice")
    assert (taken.asked[:2], set(taken.asked[2:])) == (["trout", "salmon"], set(birds))
    assert taken.summary.detail == "You worked on 9 words."


def test_more_gives_a_strong_speller_harder_words_with_the_same_pattern(pupil, add_unit):
    add_unit("Long a", *LONG_A)
    pupil.take("practice")
    harder, next_ones = pupil.take("practice").asked, pupil.take("practice").asked
    assert len({*harder, *next_ones} - {*LONG_A}) == 16
    for word in harder:
        spellings = {f.spelling for f in analyze(word, bank.entry).features}
        assert spellings & {"ai", "ay"}
        assert level_of(word) > level_of_list(LONG_A)


def test_a_list_in_another_language_is_no_dead_end_and_gets_no_english_rule(pupil, add_unit):
    add_unit("Español", ("niño", "boy", ""), ("cocina", "kitchen", ""), ("pan", "bread", ""))
    steps = pupil.take("practice", spell=lambda word: word.replace("a", "e")).steps
    miss = next(step for step in steps if isinstance(step, Verdict) and not step.right)
    assert miss.reason.sentences == ["Change “e” to “a”."]
    pupil.take("practice")
    assert sorted(pupil.take("practice").asked) == ["cocina", "niño", "pan"]


def test_a_simulated_middle_speller_does_better_on_friday_than_with_learn_and_review():
    middle = schedule.PUPILS["middle"]
    weeks = (schedule.THREE_TURNS, schedule.LEARN_LEARN_REVIEW)
    new, old = (schedule.simulate(middle, week, weeks=4) for week in weeks)
    assert sum(new.fridays) / 4 > 0.85 > sum(old.fridays) / 4
    assert (max(new.typed) <= 28, min(new.mastered) > 0) == (True, True)


def test_new_words_that_had_to_wait_come_once_the_missed_ones_are_right(pupil, add_unit, clock):
    words = [word for word in bank.words() if len(word) == 7 and word.islower()][:12]
    add_unit("Long", *words)
    assert set(pupil.take("practice", missing=words).asked) == set(words[: today.MOST_UNLEARNED])
    clock.pass_days(1)
    first = pupil.begin("practice").step.card.word.text
    assert set(pupil.take("practice", missing=[first]).asked) == set(words)
