"""What a sync did, and how the folder stands, in sentences."""

from datetime import datetime, timedelta
from typing import NamedTuple

from hangman.report.merge_summary import changes
from hangman.report.tables import counted, listed
from hangman.store.odd_rows import OddRows
from hangman.store.sync import computers, sync_file
from hangman.store.sync.computers import Computers
from hangman.store.sync.exchange import FolderPreview, Synced
from hangman.store.sync.file_contents import VERSION
from hangman.store.sync.sync_file import Flaw

_AGAIN = "It was passed over, and will be tried again."
_FLAWS = {
    Flaw.INCOMPLETE: f"is incomplete or damaged; it may still be on its way. {_AGAIN}",
    Flaw.UNREADABLE: f"cannot be opened; it may be online-only or in use. {_AGAIN}",
    Flaw.NEWER: f"is from a newer Hangman; upgrade this computer's. {_AGAIN}",
    Flaw.TOO_LARGE: (
        f"holds more than {sync_file.LARGEST // 1_000_000} MB, which is the limit for a sync "
        "file. It was passed over."
    ),
    Flaw.COPY: "is a conflicted or renamed copy. It was read like any other, and does no harm.",
    Flaw.UNDELETABLE: "holds an erased student, but this account cannot delete it.",
}


class ComputerLine(NamedTuple):
    name: str
    last_heard: str
    trouble: str  # usually empty


def sentences(synced: Synced) -> list[str]:
    said = [_headline(synced), *changes(synced.roster)]
    said += flaws(synced.flawed)
    if synced.warning:
        said.append(synced.warning)
    return said


def _headline(synced: Synced) -> str:
    received = []
    if synced.results:
        received.append(counted(synced.results, "new result"))
    if synced.edits:
        received.append(counted(synced.edits, "change"))
    done = f"received {' and '.join(received)}" if received else "nothing new"
    if synced.sent:
        done += "; sent this computer's changes"
    elif not synced.unsent:
        done += "; nothing to send"
    return f"Synced with {synced.folder}: {done}."


def flaws(flawed: dict[str, Flaw]) -> list[str]:
    return [f"{name} {_FLAWS[flaw]}" for name, flaw in flawed.items()]


def whose(preview: FolderPreview) -> list[str]:
    if not preview.files:
        return ["No computer syncs through this folder yet. This one will be the first."]
    if len(preview.classes) > 2:  # so that the dialog fits a small screen
        names = [name or "an unnamed class" for name in preview.classes]
        return [f"{len(names)} classes: {listed(names, 12)}."]
    lines = []
    for name, pupils in preview.classes.items():
        some = f" ({listed(pupils, 8)})" if pupils else ""
        lines.append(f"{name or 'An unnamed class'}: {counted(len(pupils), 'student')}{some}.")
    return lines


def computer_lines(heard: Computers, now: datetime) -> list[ComputerLine]:
    """A line for each computer: those with trouble first, then the longest silent."""
    lines = []
    for name in sorted(heard, key=lambda name: heard[name].at):
        troubles = []
        if heard[name].version < VERSION:
            troubles.append("Needs the upgrade")
        error = computers.clock_error(heard[name], now)
        if error:
            troubles.append(f"Clock is {_how_far_off(error)}")
        when = "Not known" if error else _when(heard[name].at, now)
        if name == computers.this_computer():
            name += " (this one)"
        lines.append(ComputerLine(name, when, ". ".join(troubles)))
    return sorted(lines, key=lambda line: not line.trouble)


def computer_warnings(heard: Computers, now: datetime) -> list[str]:
    """What somebody should put right on other computers. Usually there is nothing."""
    others = {
        name: heard[name]
        for name in sorted(heard)
        if name != computers.this_computer() and computers.seems_in_use(heard[name], now)
    }
    said = []
    outdated = [name for name, each in others.items() if each.version < VERSION]
    if outdated:
        said.append(
            f"Upgrade Hangman on {listed(outdated, 6)}. Answers given there still arrive, "
            "but new words and tests do not reach an earlier Hangman."
        )
    errors = {name: computers.clock_error(each, now) for name, each in others.items()}
    wrong = [f"{name} ({_how_far_off(error)})" for name, error in errors.items() if error]
    if wrong:
        said.append(f"Check the date on this computer and on {listed(wrong, 6)}.")
    return said


def _how_far_off(error: timedelta) -> str:
    days = abs(error).days
    amount = counted(round(days / 365), "year") if days >= 360 else counted(days, "day")
    return f"{amount} {'ahead' if error > timedelta(0) else 'behind'}"


def odd_rows(found: list[OddRows]) -> list[str]:
    return [
        f"Passed over, as a cell holds the wrong kind of value: {counted(odd.total, 'row')} of the "
        f"database's table {odd.table} ({odd.column} {', '.join(odd.examples)})."
        for odd in found
    ]


def _when(at: str, now: datetime) -> str:
    moment = computers.moment(at)
    if moment is None:
        return "Not known"
    try:
        moment = moment.astimezone()
    except (ValueError, OverflowError, OSError):
        return "Not known"
    days = (now.date() - moment.date()).days
    if days < 0:
        return f"{moment:%Y-%m-%d}, by its clock"
    if days == 0:
        return f"today at {moment:%H:%M}"
    if days == 1:
        return f"yesterday at {moment:%H:%M}"
    return f"{days} days ago"
