"""A result: one finished round, or one whole-word answer."""

from datetime import datetime, timezone
from enum import Enum
from typing import NamedTuple

WON, LOST = "won", "lost"
RIGHT, WRONG = "right", "wrong"


class Evidence(str, Enum):
    """What a result shows. Only recall moves a word up."""

    RECALL = "recall"  # a first try, from memory
    JUST_SEEN = "just seen"  # a first try, but the word had just been shown
    RETRY = "retry"  # a later try in the same turn, or a copy
    RECOGNITION = "recognition"  # tiles, or a sort
    GAME = "game"  # a round of hangman


class Result(NamedTuple):
    id: str
    sitting: str
    pupil_id: str | None
    at: str  # see stamp()
    day: str  # the local date, as 2026-09-14
    activity: str
    unit: str  # its name at the time
    word: str
    typed: str
    outcome: str
    evidence: Evidence
    global_unit: str = ""  # Unit.global_id; empty for a word of no unit
    test_id: str = ""  # the teacher's test that it is part of
    follows: str = ""  # if its computer's clock was far behind: the latest `at` that it had seen


def stamp(moment: datetime) -> str:
    """A moment in UTC, as text that sorts by time."""
    return moment.astimezone(timezone.utc).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
