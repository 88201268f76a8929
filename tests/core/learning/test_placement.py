"""The level check's rules, and dividing a class by level."""

from datetime import date, datetime, timedelta

import pytest

from hangman.app import sequence
from hangman.core.learning import placement
from hangman.core.learning.grouping import level_groups
from hangman.core.learning.placement import CheckAnswer, Placement


def take(knows_up_to, seconds_a_word=15):
    answers = []
    while wanted := placement.next_word(answers):
        at = datetime(2026, 9, 7) + timedelta(seconds=seconds_a_word * len(answers))
        right = wanted.difficulty <= knows_up_to
        answers.append(CheckAnswer("word", wanted.difficulty, "", right, True, at.isoformat()))
    return answers


@pytest.mark.parametrize("ability", [1.8, 3, 4.4, 6, 7.5])
def test_a_pupil_starts_half_a_year_below_where_their_spelling_gives_out(ability):
    answers = take(ability)
    assert placement.estimate(answers).level == pytest.approx(ability - 0.5, abs=0.35)
    assert answers[0].right
    assert answers[-1].right
    assert len(answers) <= 30


def test_a_pupil_who_can_spell_nothing_is_soon_let_go():
    answers = take(0)
    assert (placement.estimate(answers).level, len(answers)) == (1.0, 11)


def test_a_pupil_who_can_spell_everything_gets_the_last_place():
    assert placement.estimate(take(99)).level == pytest.approx(sequence.steps()[-1].place, abs=0.1)


def test_a_slow_writers_check_ends_after_about_ten_minutes():
    assert 18 <= len(take(4, seconds_a_word=35)) <= 20


def found(level, by_clues=False):
    return Placement("sitting", "test", date(2026, 9, 7), level, 0.28, by_clues)


@pytest.mark.parametrize(("later", "claimed"), [(3.7, 0), (2.3, 0), (3.9, 0.9), (2.0, -1.0)])
def test_no_change_is_claimed_within_the_checks_own_error(later, claimed):
    assert placement.growth(found(3.0), found(later)) == claimed


def test_a_check_by_clues_is_not_compared_with_one_by_voice():
    assert placement.growth(found(2.0, by_clues=True), found(4.0)) is None


@pytest.mark.parametrize(
    "groups",
    [
        [],
        [[3.0]],
        [[3.0, 3.4, 4.0]],
        [[1.0, 1.0], [5.0, 5.0]],
        [[1.2, 1.9], [3.6, 4.0, 4.4], [6.0, 7.8]],
    ],
)
def test_a_class_makes_as_few_groups_as_keep_each_close_together(groups):
    assert level_groups([level for group in reversed(groups) for level in group]) == groups
