"""A list that is numbered down several columns reads in number order."""

from hangman.wordlists.rows import Entry, Heading, Row


def by_number(rows: list[Row]) -> list[Row]:
    ordered: list[Row] = []
    section: list[Row] = []
    for row in rows:
        if isinstance(row, Heading):
            ordered += _in_order(section)
            section = []
        section.append(row)
    return ordered + _in_order(section)


def _in_order(section: list[Row]) -> list[Row]:
    numbered = {at: row for at, row in enumerate(section) if isinstance(row, Entry) and row.number}
    entries = list(numbered.values())
    numbers = {entry.number for entry in entries}
    # Numbers that repeat belong to several lists, and those with gaps may be marks or ranks.
    if len(numbers) == len(entries) > 0:
        shares_rows = len({entry.place for entry in entries}) < len(entries)
        if shares_rows or max(numbers) - min(numbers) < len(numbers):
            for at, entry in zip(numbered, sorted(entries, key=lambda e: e.number), strict=True):
                section[at] = entry
    return section
