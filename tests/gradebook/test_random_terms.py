"""Hangman's grades agree with a paper gradebook's, through random terms on several computers."""

import os
import shutil
import time
from collections import Counter
from itertools import count

import pytest

from hangman.core.school import grades
from hangman.core.school.corrections import Corrections
from hangman.store.school import memberships, pupils
from tests.gradebook.term import EVENTS, Disagreement, Term

MINUTES = float(os.environ.get("HANGMAN_GRADEBOOK_MINUTES", "0"))
FIRST_SEED = int(os.environ.get("HANGMAN_GRADEBOOK_SEED", "0"))
SCHOOL_DAYS = 11
FAULT_SEED = 0
MUST_BE_SEEN = [
    *EVENTS,
    *("two teachers", "practice", "an abandoned sitting", "a resumed sitting", "a make-up"),
    *("a test by a wrong clock", "practice by a wrong clock"),
    *("a score", "absent", "excused", "unfinished", "owed", "not practiced"),
]


def run_term(tmp_path, seed):
    folder = tmp_path / str(seed)
    term = Term(folder, seed)
    term.run(SCHOOL_DAYS)
    shutil.rmtree(folder)
    return term.seen


def test_every_grade_and_every_name_agrees(tmp_path):
    seen = Counter()
    disagreements = []
    end = time.monotonic() + 60 * MINUTES
    for seed in count(FIRST_SEED):
        try:
            seen += run_term(tmp_path, seed)
        except Disagreement as disagreement:  # a long run goes on, to find the others too
            disagreements.append(str(disagreement))
        if time.monotonic() >= end:
            break
    print(f"Seeds {FIRST_SEED} to {seed}: {dict(seen)}")
    if disagreements:
        pytest.fail("\n\n".join(disagreements), pytrace=False)
    assert [event for event in MUST_BE_SEEN if not seen[event]] == []


def a_new_child_has_earlier_tests(monkeypatch):
    monkeypatch.setattr(pupils, "histories", memberships.load)


def an_abandoned_sitting_outranks_a_score(monkeypatch):
    grade_of = grades.grade_of

    def faulty(test, work, is_over):
        abandoned = [each for each in work.sittings if each.answered and not each.is_finished(test)]
        if abandoned:
            work = work._replace(sittings=tuple(abandoned), mark=None)
        return grade_of(test, work, is_over)

    monkeypatch.setattr(grades, "grade_of", faulty)


def a_typo_costs_a_mark(monkeypatch):
    applied = Corrections.applied

    def faulty(self, result):
        return applied(self, result)._replace(outcome=result.outcome)

    monkeypatch.setattr(Corrections, "applied", faulty)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("put_back", "event"),
    [
        (a_new_child_has_earlier_tests, "child_joins"),
        (an_abandoned_sitting_outranks_a_score, "a_battery_dies"),
        (a_typo_costs_a_mark, "correct_a_typo"),
    ],
)
def test_a_fault_of_the_last_release_is_caught(put_back, event, tmp_path, monkeypatch):
    """To be quick, the term is short and has few kinds of event. Without the fault, it passes."""
    events = {"use_a_computer": 4, "set_a_test": 2, "sync": 3, event: 2}
    Term(tmp_path / "right", FAULT_SEED).run(2, events)
    put_back(monkeypatch)
    with pytest.raises(Disagreement):
        Term(tmp_path / "faulty", FAULT_SEED).run(2, events)
