"""What a sync did, and how the folder stands, in sentences."""

from datetime import datetime

from hangman.report.merge_summary import changes
from hangman.report.tables import counted, listed
from hangman.store.odd_rows import OddRows
from hangman.store.sync.exchange import FolderPreview, Synced
from hangman.store.sync.sync_file import Flaw

_AGAIN = "It was passed over, and will be tried again."
_FLAWS = {
    Flaw.INCOMPLETE: f"is incomplete or damaged; it may still be on its way. {_AGAIN}",
    Flaw.UNREADABLE: f"cannot be opened; it may be online-only or in use. {_AGAIN}",
    Flaw.NEWER: f"is from a newer Hangman; upgrade this computer's. {_AGAIN}",
    Flaw.COPY: "is a conflicted or renamed copy. It was read like any other, and does no harm.",
    Flaw.UNDELETABLE: "is no longer needed, but cannot be deleted. It may hold an erased pupil.",
}


def sentences(synced: Synced) -> list[str]:
    counts = (synced.results, "new result"), (synced.edits, "change")
    received = " and ".join(counted(count, what) for count, what in counts if count)
    sent = "sent this computer's changes" if synced.sent else "nothing to send"
    done = f"received {received}" if received else "nothing new"
    said = [f"Synced with {synced.folder}: {done}" + ("." if synced.unsent else f"; {sent}.")]
    said += changes(synced.met, synced.archive, synced.last_year) + flaws(synced.flawed)
    return [*said, synced.warning] if synced.warning else said


def flaws(flawed: dict[str, Flaw]) -> list[str]:
    return [f"{name} {_FLAWS[flaw]}" for name, flaw in flawed.items()]


def whose(preview: FolderPreview) -> list[str]:
    if not preview.files:
        return ["No computer syncs through this folder yet. This one will be the first."]
    return [
        f"{name or 'An unnamed class'}: {counted(len(names), 'pupil')}"
        + (f" ({listed(names, 8)})." if names else ".")
        for name, names in preview.classes.items()
    ]


def last_heard(heard: dict[str, str], now: datetime) -> list[tuple[str, str]]:
    """Each computer's name and when, the one that has been silent longest first."""
    return [(name, _when(heard[name], now)) for name in sorted(heard, key=heard.__getitem__)]


def odd_rows(found: list[OddRows]) -> list[str]:
    return [
        f"Passed over, as a cell holds the wrong kind of value: {counted(odd.total, 'row')} of the "
        f"database's table {odd.table} ({odd.column} {', '.join(odd.examples)})."
        for odd in found
    ]


def _when(at: str, now: datetime) -> str:
    try:
        moment = datetime.fromisoformat(at.replace("Z", "+00:00")).astimezone()
    except (ValueError, OverflowError, OSError):
        return "at an unknown time"
    days = (now.date() - moment.date()).days
    if days in (0, 1):
        return f"{'yesterday' if days else 'today'} at {moment:%H:%M}"
    return f"{days} days ago" if days > 0 else f"{moment:%Y-%m-%d}, by a wrong clock"
