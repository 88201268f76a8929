"""Reading pupils' names from a class list, in whatever shape it was copied."""

import csv
import re
from typing import NamedTuple

from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.school.pupils import GUEST, checked_name

_MARKER = re.compile(r"^\s*(?:#?\(?\d+\s*[.):-]\s*|#?\d+ +|[-–—*•·◦▪\uf0b7]\s*)")
_WHO = r"(?:(?:student|pupil|child)(?:'?s)?|children|legal)"
_HEADINGS = {
    "first": re.compile(rf"(?:{_WHO} ?)?(?:(?:first|given)(?: ?names?)?|forenames?)"),
    "last": re.compile(rf"(?:{_WHO} ?)?(?:(?:last|family)(?: ?names?)?|surnames?)"),
    "whole": re.compile(rf"(?:{_WHO} ?)?(?:full ?)?names?|{_WHO}|class list|roster"),
}
_SUFFIX = re.compile(r",\s*(?=(?:Jr|Sr|II|III|IV)\b)")
_ROOM = re.compile(r"\b(?:grade|class|room|year|period) \d|\d\w* (?:grade|class|period)\b", re.I)


class ClassList(NamedTuple):
    names: list[str]
    skipped: list[tuple[str, str]]  # the text, and why


def read(text: str) -> ClassList:
    """Names from lines, a numbered list, commas, "Last, First" or a spreadsheet's columns."""
    lines = [_SUFFIX.sub(" ", _MARKER.sub("", line)) for line in text.splitlines() if tidy(line)]
    found = ClassList([], [])
    entries = _under_headings(lines, found)
    for entry in _without_headings(lines) if entries is None else entries:
        try:
            found.names.append(_accepted(entry, found.names))
        except Refusal as reason:
            found.skipped.append((tidy(entry), str(reason)))
    return found


def _accepted(entry: str, earlier: list[str]) -> str:
    if not any(map(str.isalpha, entry)) or "@" in entry or key(entry) == key(GUEST.name):
        raise Refusal("This is not a name.")
    if _heading(entry) or tidy(entry).endswith(":") or _ROOM.search(entry):
        raise Refusal("This looks like a heading.")
    if key(entry) in map(key, earlier):
        raise Refusal("This name is listed twice. If they are two children, add an initial.")
    return checked_name(entry)


def _under_headings(lines: list[str], found: ClassList) -> list[str] | None:
    """The names in a table whose headings say where they are; None if there is no such table."""
    for place, line in enumerate(lines[:5]):
        separator = next((mark for mark in "\t;," if mark in line), "")
        headings = [_heading(cell) for cell in _cells(line, separator)] if separator else []
        wanted: list[str] = [part for part in ("first", "last") if part in headings]
        if "whole" in headings and len(wanted) < 2:
            # Beside "Surname", "Name" is the first name.
            wanted = ["whole", "last"] if "last" in wanted else ["whole"]
        if wanted:
            found.skipped.extend((tidy(above), "This is a heading.") for above in lines[:place])
            columns = [headings.index(part) for part in wanted]
            rows = [_cells(row, separator) for row in lines[place + 1 :]]
            return [
                " ".join(_first_name_first(row[c]) for c in columns if c < len(row)).strip()
                or " ".join(row)
                for row in rows
            ]
    return None


def _without_headings(lines: list[str]) -> list[str]:
    if any("\t" in line.strip() for line in lines):
        rows = [_cells(line, "\t") for line in lines]
        if len(rows) == 1 and len(rows[0]) > 2 and all(map(_could_be_name, rows[0])):
            return rows[0]  # a class across one row
        return _from_columns(rows)
    entries = [entry.strip(" ,") for line in lines for entry in line.split(";") if tidy(entry)]
    rows = [[cell for cell in _cells(entry, ",") if cell] for entry in entries]
    if len(rows) > 1 and len({len(row) for row in rows}) == 1 and _has_other_facts(rows):
        return _from_columns(rows)
    # Two names on a line are "Last, First", unless the list runs on, or they are two full names.
    pairs = [row for row in rows if len(row) == 2]
    last_first = (
        len(rows) > 1
        and all(len(row) <= 2 for row in rows)
        and not all(" " in last and " " in first for last, first in pairs)
    )
    if last_first:
        return [_first_name_first(", ".join(row)) for row in rows]
    names = [name for row in rows for cell in row for name in re.split(r"(?:^| )(?:and|&) ", cell)]
    return [_first_name_first(_MARKER.sub("", name)) for name in names if name]


def _has_other_facts(rows: list[list[str]]) -> bool:
    return any(not any(map(_could_be_name, column)) for column in zip(*rows, strict=True))


def _from_columns(rows: list[list[str]]) -> list[str]:
    """The first two columns of names. IDs, dates, M or F and the teacher's name are left out."""
    width = max(map(len, rows))
    columns = list(zip(*(row + [""] * (width - len(row)) for row in rows), strict=True))
    wanted = [
        column
        for column in columns
        if 2 * sum(map(_could_be_name, column)) > len(rows)
        and (len(rows) < 3 or len(set(column)) > 1)
    ][:2]
    if not wanted:
        return [" ".join(row) for row in rows]
    if 2 * sum(" " in cell or "," in cell for cell in wanted[0]) > len(rows):
        del wanted[1:]  # whole names already
    return [
        " ".join(map(_first_name_first, parts)).strip() or " ".join(row)
        for row, *parts in zip(rows, *wanted, strict=True)
    ]


def _could_be_name(cell: str) -> bool:
    return (
        any(map(str.isalpha, cell))
        and not re.search(r"[\d@]", cell)
        and key(cell) not in ("m", "f", "male", "female", "boy", "girl")
    )


def _first_name_first(name: str) -> str:
    last, _, first = name.partition(",")
    return tidy(f"{first} {last}")


def _heading(cell: str) -> str:
    text = key(cell).replace("_", " ").rstrip(":")
    return next((part for part, pattern in _HEADINGS.items() if pattern.fullmatch(text)), "")


def _cells(line: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:  # too long for a cell, or not text at all
        cells = [line]
    return [tidy(cell) for cell in cells]
