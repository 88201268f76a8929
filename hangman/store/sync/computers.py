"""The computers that use a sync folder: when each was last heard from, and what is amiss there.

A computer goes by its name, so all of its accounts are one.
"""

import os
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from hangman.core.results import stamp

FAR_OFF = timedelta(days=2)  # a clock in the wrong time zone is never out by this much
_RETIRED_AFTER = timedelta(days=60)


class Heard(NamedTuple):
    """A computer's latest word. Of two from one computer, the greater is the later."""

    serial: int  # counts its files, so that a clock which is put right does not hide the later one
    at: str  # when it published, by its own clock
    others_at: str  # the middle one of the other computers' times that it had heard by then
    version: int  # of the sync format that it wrote


Computers = dict[str, Heard]  # by name


def this_computer() -> str:
    name = os.environ.get("COMPUTERNAME", "")
    if not name and os.name != "nt":
        name = os.uname().nodename
    return name.encode("utf-8", "replace").decode() or "unnamed"


def merged(ours: Computers, theirs: Computers) -> Computers:
    """The later word from each computer."""
    return ours | {name: max(heard, ours.get(name, heard)) for name, heard in theirs.items()}


def with_this_one(known: Computers, now: datetime, version: int) -> Computers:
    """The computers as they are once this one has published."""
    name = this_computer()
    serial = known[name].serial + 1 if name in known else 1
    times = sorted(heard.at for other, heard in known.items() if other != name)
    others_at = times[len(times) // 2] if times else ""
    return known | {name: Heard(serial, stamp(now), others_at, version)}


def clock_error(heard: Heard, now: datetime) -> timedelta | None:
    """At least how far a computer's clock is ahead of this one's, if it is known to be far off.

    A time in the past may only mean a long silence. It shows a slow clock if the computer had
    already heard later times from the others.
    """
    at, others_at, now = moment(heard.at), moment(heard.others_at), now.astimezone()
    if at is None:
        return None
    if at - now > FAR_OFF:
        return at - now
    if others_at and others_at - now <= FAR_OFF and others_at - at > FAR_OFF:
        return at - others_at
    return None


def seems_in_use(heard: Heard, now: datetime) -> bool:
    """Whether a computer was heard from lately. If its clock is wrong, the others' are used."""
    at = moment(heard.at)
    if clock_error(heard, now):
        at = moment(heard.others_at) or at
    return at is not None and now.astimezone() - at < _RETIRED_AFTER


def moment(at: str) -> datetime | None:
    """The moment that a stored time stands for, or None if it is not one."""
    try:
        return datetime.fromisoformat(at.removesuffix("Z") + "+00:00")
    except ValueError:
        return None


def as_stored(computers: Computers) -> dict[str, dict[str, object]]:
    return {name: heard._asdict() for name, heard in computers.items()}


def from_stored(stored: Mapping[str, Any]) -> Computers:
    """The computers from JSON, in which sync 1 gave only a time. Raises an error for bad JSON."""
    computers = {}
    for name, said in stored.items():
        if isinstance(said, str):
            heard = Heard(0, said, "", 1)
        else:
            heard = Heard(*(said[field] for field in Heard._fields))
        if list(map(type, heard)) != list(Heard.__annotations__.values()):
            raise ValueError(f"{said!r} does not describe a computer")
        computers[name] = heard
    return computers
