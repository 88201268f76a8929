from datetime import date, timedelta
from itertools import product
from random import Random

from hangman.core.learning.schedule import is_still_wrong, standings
from hangman.core.results import Evidence, Result

START = date(2026, 9, 7)
KINDS = {
    "tiles": ("right", Evidence.RECOGNITION),
    "right": ("right", Evidence.RECALL),
    "wrong": ("wrong", Evidence.RECALL),
    "seen": ("right", Evidence.JUST_SEEN),
    "seen wrong": ("wrong", Evidence.JUST_SEEN),
    "again": ("right", Evidence.RETRY),
    "won": ("won", Evidence.GAME),
    "lost": ("lost", Evidence.GAME),
}


def history(*events):
    results = []
    for number, (day, kind) in enumerate(events):
        when = (START + timedelta(day)).isoformat()
        at = f"{when}T09:00:{number:02}"
        results.append(Result(str(number), "", "p", at, when, "", "u", "Heron", "", *KINDS[kind]))
    return results


def standing(*events, today=100):
    return standings(history(*events), START + timedelta(today))["heron"]


def due(*events, today=100):
    return (standing(*events, today=today).due - START).days


def test_a_word_that_is_right_at_first_sight_gets_two_checks_far_apart_and_is_retired():
    assert due((0, "right")) == 7
    assert due((0, "right"), (4, "right")) == 7
    assert due((0, "right"), (8, "right")) == 29
    retired = standing((0, "right"), (7, "right"), (28, "right"))
    assert (retired.due, retired.status) == (None, "mastered")


def test_a_missed_word_is_due_that_day_and_then_the_next_once_it_is_put_right():
    assert due((0, "right"), (7, "wrong")) == 7
    assert due((0, "right"), (7, "wrong"), (7, "again")) == 8


def test_a_learned_word_waits_three_times_as_long_as_it_was_last_remembered():
    days = [1, 4, 13]
    waits = [due((0, "wrong"), *((d, "right") for d in days[: n + 1])) - days[n] for n in range(3)]
    assert waits == [3, 9, 27]


def test_only_recall_on_a_later_day_lengthens_the_wait():
    assert standing((0, "wrong"), (0, "right"), (0, "right")).wait == 1
    assert standing((0, "seen"), (1, "seen"), (2, "again"), (3, "won"), (5, "tiles")).wait == 1
    assert standing((0, "wrong"), (9, "won"), (9, "right")).wait == 1


def test_a_hangman_loss_makes_a_word_due_and_a_win_does_nothing():
    assert due((0, "right"), (1, "right"), (2, "lost")) == 2
    assert standing((0, "won")).due is None
    assert standing((0, "lost"), (0, "won"), (0, "tiles")).attempts == 0


def test_mastered_is_right_on_three_days_with_no_miss_since():
    assert standing((0, "right"), (0, "right"), (1, "right")).status == "right"
    three = (0, "right"), (1, "right"), (2, "right")
    assert standing(*three).status == "mastered"
    assert standing(*three, (3, "lost")).status == "mastered"
    assert standing(*three, (3, "wrong"), (4, "right")).status == "right"


def test_a_word_written_only_after_seeing_it_is_not_called_right():
    assert standing((0, "seen")).status == "seen"
    assert standing((0, "seen wrong"), (0, "again")).status == "wrong"
    assert standing((0, "wrong"), (1, "seen")).status == "wrong"


def test_a_result_from_a_clock_set_years_ahead_neither_hides_the_word_nor_pins_it():
    assert due((4000, "right"), today=5) == 5
    assert due((4000, "wrong"), (5, "right"), today=5) == 6


def test_the_order_in_which_results_are_given_makes_no_difference():
    rng = Random(2)
    results = history(*sorted((rng.randrange(30), rng.choice(list(KINDS))) for _ in range(50)))
    assert standings(rng.sample(results, 50), START) == standings(results, START)


def test_a_loss_does_not_count_the_answer_that_it_brings_forward_as_a_check():
    assert due((0, "right"), (1, "lost"), (2, "right")) == 7
    assert due((0, "right"), (1, "lost"), (1, "right"), (2, "lost"), (2, "right")) == 7


def test_a_loss_never_lengthens_a_wait():
    rng = Random(3)
    for _ in range(500):
        kinds = rng.choices(["right", "right", "wrong", "seen", "again"], k=5)
        answers = list(zip(sorted(rng.sample(range(0, 40, 2), 5)), kinds, strict=True))
        with_loss = sorted([*answers, (rng.randrange(1, 41, 2), "lost")])
        assert (standing(*with_loss).due or date.max) <= (standing(*answers).due or date.max)


def test_whether_a_word_is_still_wrong_is_known_without_its_schedule():
    answers = [kind for kind, (outcome, _) in KINDS.items() if outcome in ("right", "wrong")]
    for kinds in product(answers, repeat=4):
        events = list(enumerate(kinds))
        assert is_still_wrong(history(*events)) == (standing(*events).status == "wrong"), kinds
