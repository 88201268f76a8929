"""What a merge or a sync did, in sentences."""

from hangman.report.tables import counted, listed
from hangman.store.sync.merge import Merged
from hangman.store.sync.reconcile import Met


def sentences(merged: Merged) -> list[str]:
    if not merged.files:
        return ["That is this database itself, so there was nothing to merge."]
    said = [f"Merged {counted(merged.files, 'file')}: {counted(merged.results, 'new result')}."]
    said += changes(merged.met, merged.archive, merged.last_year)
    if merged.unknown_units:
        units = [f'"{name}" ({counted(n, "result")})' for name, n in merged.unknown_units.items()]
        said.append(
            f"Some results are for words that this database lacks, from {listed(units, 10)}. "
            "They are kept, and will show in reports once the words are added."
        )
    return [*said, merged.warning] if merged.warning else said


def changes(met: Met, archive: str, last_year: int) -> list[str]:
    """What a merge or a sync did to the class list."""
    said = []
    if archive:
        said.append(f"Another computer began a new school year. Last year is now in {archive}.")
    if met.new:
        said.append(f"New pupils: {listed(met.new, 40)}.")
    if met.joined:
        said.append(
            f"Joined with a namesake from another computer: {listed(met.joined, 40)}. "
            "If one is really two children, separate them under Pupils in the teacher's desk."
        )
    if met.erased:
        said.append(f"Erased here, as on another computer: {listed(met.erased, len(met.erased))}.")
    if last_year:
        said.append(f"Put in the archive, as last school year's: {counted(last_year, 'result')}.")
    return said
