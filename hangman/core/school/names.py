"""The pupils' names in the rows of a class list, and why some rows may not be pupils."""

import re
from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple

from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.school.name_columns import Grid, NameColumns, NamePart, part_named
from hangman.core.school.pupils import GUEST, checked_name

LISTED_TWICE = "This name is listed twice. If they are two children, add an initial."

_MARKER = re.compile(r"^\s*(?:#?\(?\d+\s*[.):-]\s*|#?\d+ +|[-–—*•·◦▪\uf0b7]\s*)")
_SUFFIX = re.compile(r",\s*(?=(?:Jr|Sr|II|III|IV)\b)")
# An address, an ID, a date or a class, and all that follows it.
_OTHER_FACTS = re.compile(
    r"[ ,]+[-–(<\[]? ?(?:\S+@|\S*\d{3}|\d+[/.-]\d|\d+[A-Z]\b).*|\s*\(.*\d.*\)"
    r"|\s*\((?:[Ii]nvited|[Pp]ending)\)"
)
_HEADING = re.compile(
    r"\b(?:grade|room|year|period|page) \d|\d\w* (?:grade|period)\b|:"
    r"|\b(?:class|roster|register|homeroom|elementary|primary|academy|school|printed|exported)\b",
    re.I,
)
_SUMMARY = re.compile(
    r"((class|overall|grand) )?(totals?|averages?|mean|median|count)( .*)?|(max(imum)? )?points"
    r"( possible)?|max(imum)? (score|marks?)|out of|due date|test student|boys|girls",
    re.I,
)
_TITLE = re.compile(r"(Mr|Mrs|Ms|Mx|Miss|Dr|Mme|Herr|Frau|Sra?)\.? ")
_PUPIL_ROLES = {"student", "pupil", "learner", "member"}
_STAFF_ROLES = {"teacher", "staff", "aide", "instructor", "administrator", "teaching assistant"}
_GONE = {"inactive", "withdrawn", "dropped", "left", "leaver", "transferred", "tobedeleted"}
_LEAVING_DAY = re.compile(
    r"(withdraw\w*|exit|leav(e|ing)|drop) ?_?(date|day)|date (left|withdrawn)"
)
_IS_ACTIVE = re.compile(r"(is ?_?)?(active|enrolled)\??")
_NO = {"n", "no", "false", "0"}
_MOST_WORDS = 6


class ListedName(NamedTuple):
    row: int
    name: str
    last_name: str = ""  # empty if the list does not show which it is
    doubt: str = ""  # why it may not be a pupil's
    can_add: bool = True


def read(grid: Grid, columns: NameColumns) -> list[ListedName]:
    """One entry for each row below the header that has anything in it."""
    start = 0 if columns.header is None else columns.header + 1
    role_columns = _role_columns(grid[start:])
    row_doubts = _under_staff_heading(grid) | _gone_by_column(grid, columns.header)
    found = []
    seen: set[str] = set()
    for index, row in enumerate(grid[start:], start):
        if not any(row):
            continue
        first, last = _first_and_last(row, columns)
        name = tidy(f"{first} {last}")
        fault = _fault(name, seen)
        doubt = fault or _doubt_of_name(name) or _doubt_of_row(row, columns, role_columns)
        doubt = doubt or row_doubts.get(index, "")
        if not doubt and index == start and _is_unknown_header(grid, columns):
            doubt = "This looks like a heading."
        if not doubt:
            seen.add(key(name))
        shown = name or " ".join(cell for cell in row if cell)
        found.append(ListedName(index, shown, last if first else "", doubt, can_add=not fault))
    return found


def without_marker(text: str) -> str:
    """The text without a list's number or bullet, and without the comma of "King, Jr."."""
    return _SUFFIX.sub(" ", _MARKER.sub("", text))


def _first_and_last(row: Sequence[str], columns: NameColumns) -> tuple[str, str]:
    """If the last name cannot be told, the whole name is given as the first."""
    cells = {part: _name_in(row[column]) for column, part in columns.parts.items()}
    if NamePart.WHOLE in cells:
        return _split(cells[NamePart.WHOLE])
    if NamePart.REVERSED in cells:
        return _split_reversed(cells[NamePart.REVERSED])
    return cells.get(NamePart.FIRST, ""), cells.get(NamePart.LAST, "")


def _name_in(cell: str) -> str:
    return _OTHER_FACTS.sub("", tidy(without_marker(cell[:200]))).strip(' ,*"')


def _split(whole: str) -> tuple[str, str]:
    last, comma, first = whole.partition(",")
    if comma:
        return tidy(first.replace(",", " ")), tidy(last)
    words = whole.split()
    if len(words) == 2:
        return words[0], words[1]
    return whole, ""


def _split_reversed(whole: str) -> tuple[str, str]:
    first, comma, last = whole.partition(",")
    if comma:
        return tidy(first), tidy(last.replace(",", " "))
    words = whole.split()
    in_capitals = [word for word in words if word.isupper()]
    if 0 < len(in_capitals) < len(words) and words[0].isupper():  # DE LA CRUZ Ana Maria
        return " ".join(word for word in words if not word.isupper()), " ".join(in_capitals)
    return " ".join(words[-1:]), " ".join(words[:-1])


def _fault(name: str, earlier: set[str]) -> str:
    """Why it cannot be added at all."""
    if not any(map(str.isalpha, name)) or "@" in name or key(name) == key(GUEST.name):
        return "This is not a name."
    if key(name) in earlier:
        return LISTED_TWICE
    try:
        checked_name(name)
    except Refusal as refusal:
        return str(refusal)
    return ""


def _doubt_of_name(name: str) -> str:
    if _SUMMARY.fullmatch(name):
        return "This looks like a gradebook's own row."
    if _TITLE.match(name):
        return "This looks like a teacher."
    if part_named(name) or _HEADING.search(name):
        return "This looks like a heading."
    if len(name.split()) > _MOST_WORDS or re.search(r"\d{3}|[!?=/_]", name):
        return "This does not look like a name."
    return ""


def _doubt_of_row(row: Sequence[str], columns: NameColumns, role_columns: list[int]) -> str:
    for column, cell in enumerate(row):
        is_other_role = column in role_columns and cell and key(cell) not in _PUPIL_ROLES
        is_not_in_class = key(cell) in _STAFF_ROLES or key(cell) in _GONE
        if column not in columns.parts and (is_other_role or is_not_in_class):
            return f"The list says “{cell}”."
    missing = [part for column, part in columns.parts.items() if not row[column]]
    if missing:
        return "It has no first name." if missing[0] is NamePart.FIRST else "It has no last name."
    return ""


def _under_staff_heading(grid: Grid) -> dict[int, str]:
    """A doubt for each row from a heading such as "Teachers" down to one such as "Students"."""
    lines = [key(" ".join(row)).strip(" :").removesuffix("s") for row in grid]
    start = next((index for index, line in enumerate(lines) if line in _STAFF_ROLES), len(lines))
    for end in range(start, len(lines)):
        if lines[end] in _PUPIL_ROLES:
            return dict.fromkeys(range(start, end), "This is listed under the staff.")
    return {}


def _gone_by_column(grid: Grid, header: int | None) -> dict[int, str]:
    """A doubt for each row that a column such as "Active" or "Exit Date" marks as having left."""
    if header is None:
        return {}
    rows = dict(enumerate(grid[header + 1 :], header + 1))
    doubts = {}
    for column, heading in enumerate(grid[header]):
        cells = [key(row[column]) for row in rows.values()]
        if _IS_ACTIVE.fullmatch(key(heading)):
            gone = _NO
        elif _LEAVING_DAY.fullmatch(key(heading)) and cells:
            # Those who stay have no date, or all have the year's last day.
            staying = "" if "" in cells else mode(cells)
            gone = set(cells) - {staying}
        else:
            continue
        for index, row in rows.items():
            if key(row[column]) in gone:
                doubts[index] = f"The list says “{heading}: {row[column]}”."
    return doubts


def _role_columns(rows: Grid) -> list[int]:
    """The columns in which some rows say "student"."""
    return [
        index
        for index, cells in enumerate(zip(*rows, strict=True))
        if any(key(cell) in _PUPIL_ROLES for cell in cells)
    ]


def _is_unknown_header(grid: Grid, columns: NameColumns) -> bool:
    """Whether the first row has a word above a column of numbers or addresses."""
    if columns.header is not None or len(grid) < 2:
        return False
    for top, *below in zip(*grid, strict=True):
        has_facts_below = all(re.search(r"[\d@]", cell) for cell in below)
        if has_facts_below and len(top) > 1 and not re.search(r"[\d@]", top):
            return True
    return False
