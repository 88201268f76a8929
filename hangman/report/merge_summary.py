"""What a merge or a sync did, in sentences."""

from hangman.report.tables import counted, listed
from hangman.store.sync.merge import Merged
from hangman.store.sync.reconcile import RosterChanges


def sentences(merged: Merged) -> list[str]:
    if not merged.files:
        return ["That is this database itself, so there was nothing to merge."]
    said = [f"Merged {counted(merged.files, 'file')}: {counted(merged.results, 'new result')}."]
    said += changes(merged.roster)
    if merged.unknown_units:
        units = [f'"{name}" ({counted(n, "result")})' for name, n in merged.unknown_units.items()]
        said.append(
            f"Some results are for words that this database lacks, from {listed(units, 10)}. "
            "They are kept, and will show in reports once the words are added."
        )
    if merged.warning:
        said.append(merged.warning)
    return said


def changes(roster: RosterChanges) -> list[str]:
    """What a merge or a sync did to the class list."""
    said = []
    if roster.archived:
        said.append(f"Last year's now, as on another computer: {listed(roster.archived, 40)}.")
    if roster.new:
        said.append(f"New students: {listed(roster.new, 40)}.")
    if roster.joined:
        said.append(
            f"Joined with a namesake from another computer: {listed(roster.joined, 40)}. "
            "If one is really two children, separate them under Students in the teacher's desk."
        )
    if roster.erased:
        everyone = listed(roster.erased, len(roster.erased))
        said.append(f"Erased here, as on another computer: {everyone}.")
    return said
