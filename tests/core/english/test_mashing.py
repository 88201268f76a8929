from datetime import date

import pytest

from hangman.core.english.mashing import is_a_try
from hangman.core.learning.schedule import standings
from hangman.core.results import Evidence, Result


@pytest.mark.parametrize("pair", ["sos/sauce", "tokeg/talking", "kt/cat", "og/go", "bkz/because"])
def test_a_poor_attempt_is_still_one(pair):
    assert is_a_try(*pair.split("/"))


@pytest.mark.parametrize("typed", ["x", "asdf", "jjjjjj", "qwertyuiop", "123", ""])
def test_keys_hit_at_random_are_not(typed):
    assert not any(is_a_try(typed, word) for word in ("kitchen", "badge", "owl", "mountain"))


def statuses(*answers):
    results = [
        Result(
            str(n), "turn", "p", f"t{n}", "2026-09-07", "test", "u", word, typed, "wrong", RECALL
        )
        for n, (word, typed) in enumerate(zip(WORDS, answers, strict=True))
    ]
    return {word: at.status for word, at in standings(results, date(2026, 9, 7)).items()}


WORDS, RECALL = ("heron", "finch", "robin", "swift"), Evidence.RECALL


def test_a_run_of_wild_answers_is_no_evidence_but_a_try_beside_it_is():
    assert statuses("x", "x", "zz", "swif") == {"swift": "wrong"}


def test_two_wild_answers_or_a_run_of_passes_still_count():
    assert len(statuses("x", "x", "robbin", "x")) == len(statuses("", "", "", "")) == 4
