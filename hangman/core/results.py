"""A result: one finished round, or one whole-word answer."""

from datetime import datetime, timezone
from typing import NamedTuple

WON, LOST = "won", "lost"
RIGHT, WRONG = "right", "wrong"


class Result(NamedTuple):
    id: str
    sitting: str
    pupil_id: str | None
    at: str  # see stamp()
    day: str  # the local date, as 2026-09-14
    activity: str
    unit: str
    word: str
    typed: str
    outcome: str
    unaided: bool  # a first try with no help
    seen: bool  # a first try, but the word had just been shown


def stamp(moment: datetime) -> str:
    """A moment in UTC, as text that sorts by time."""
    return moment.astimezone(timezone.utc).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
