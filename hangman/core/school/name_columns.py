"""Which columns of a class list hold the names: by its header if it has one, else by its cells."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from hangman.core.english.spelling import unaccented
from hangman.core.letters import key

Grid = Sequence[Sequence[str]]  # rows of equal length

HEADER_WITHIN = 15  # rows from the top
_FIRST = re.compile(
    r"first|firstname|given|givenname|forenames?|fname|prenoms?|vorname|rufname|nombres?"
    r"|voornaam|roepnaam|fornavn|fornamn|imie|etunimi"
)
_LAST = re.compile(
    r"last|lastname|family|familyname|surnames?|lname|sn|famille|nachname|familienname|apellidos?"
    r"|achternaam|cognome|sobrenome|apelido|etternavn|efternavn|efternamn|nazwisko|sukunimi"
)
_WHOLE = re.compile(
    r"names?|fullname|nom|nome|naam|students?|studentname|pupils?|child|children|learners?"
    r"|eleves?|schuler(in)?|alumn[oa]s?|estudiantes?|leerling|roster"
)
# Words that may stand beside those above. With any other, such as "Login", it is no name column.
_QUALIFIERS = re.compile(
    r"s|stu|legal|preferred|pref|chosen|known|as|full|display|sortable|list|class|middle|mi|and"
    r"|initial|usual|usuel|de|du|l|del|et|y|primer|completo|complet|paterno"
)
_OF_ADULTS = re.compile(
    r"teacher|tutor|staff|parent|guardian|contact|mother|father|carer|emergency"
)
_SURELY_A_NAME = re.compile(
    r"\b(first name|last name|given name|christian name|family name|forename|surname)\b"
)
_NOT_NAMES = ("m", "f", "x", "y", "n", "male", "female", "boy", "girl", "yes", "no")


class NamePart(Enum):
    """What a column holds. In a whole name, a comma turns the order round: "Brindle, Tola"."""

    FIRST = "first names"
    LAST = "last names"
    WHOLE = "whole names"
    REVERSED = "whole names, in the other order"


_SWAPPED = {
    NamePart.FIRST: NamePart.LAST,
    NamePart.LAST: NamePart.FIRST,
    NamePart.WHOLE: NamePart.REVERSED,
    NamePart.REVERSED: NamePart.WHOLE,
}


class NameColumns(NamedTuple):
    parts: Mapping[int, NamePart]  # by the column's index
    header: int | None = None  # the index of the header row

    def swapped(self) -> "NameColumns":
        """First and last names the other way round."""
        return self._replace(parts={column: _SWAPPED[part] for column, part in self.parts.items()})

    def with_part(self, column: int, part: NamePart | None) -> "NameColumns":
        """Use a column for a part of the name, in place of any that held it; or do not use it."""
        others = {other: held for other, held in self.parts.items() if other != column}
        if part is None:
            return self._replace(parts=others)
        kept = {}
        if part in (NamePart.FIRST, NamePart.LAST):
            kept = {other: held for other, held in others.items() if held is _SWAPPED[part]}
        return self._replace(parts={**kept, column: part})


def guess(grid: Grid) -> NameColumns:
    named = [
        _named_columns(row, grid[index + 1 :]) for index, row in enumerate(grid[:HEADER_WITHIN])
    ]
    for index, parts in enumerate(named):
        if len(parts) > 1:
            return NameColumns(parts, index)
    for index, parts in enumerate(named):
        # One word such as "Child" may be a name, if names stand above it too.
        if parts and not _is_below_a_pupil(grid, index, min(parts)):
            return NameColumns(parts, index)
    if len(grid) == 1 and any(map(part_named, grid[0])):
        return NameColumns({}, 0)
    return NameColumns(_likely_columns(grid))


def part_named(heading: str) -> NamePart | None:
    """What a column with this heading holds, if it is a part of the pupil's name."""
    words = _words(heading)
    if len(heading) > 60 or _OF_ADULTS.search(" ".join(words)):
        return None
    firsts = [index for index, word in enumerate(words) if _FIRST.fullmatch(word)]
    lasts = [index for index, word in enumerate(words) if _LAST.fullmatch(word)]
    if not _is_about_names(words):
        return None
    if firsts and words[0] == "nom":  # Nom et prénom
        return NamePart.REVERSED
    if firsts and lasts:
        return NamePart.REVERSED if lasts[0] < firsts[0] else NamePart.WHOLE
    if "christian" in words:
        return NamePart.FIRST
    if firsts or lasts:
        return NamePart.FIRST if firsts else NamePart.LAST
    is_of_something_else = {"middle", "class", "initial"} & set(words) and "list" not in words
    return None if is_of_something_else else NamePart.WHOLE


def could_be_name(cell: str) -> bool:
    has_letters = any(map(str.isalpha, cell))
    return has_letters and not re.search(r"[\d@]", cell) and key(cell) not in _NOT_NAMES


def _words(heading: str) -> list[str]:
    """The words of "Student_FirstName (legal)", in lower case and without accents."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200])
    return re.findall(r"[^\W_]+|#", unaccented(key(spaced)))


def _is_about_names(words: list[str]) -> bool:
    if _SURELY_A_NAME.search(" ".join(words)):
        return True
    telling = [word for word in words if not _QUALIFIERS.fullmatch(word)]
    if not telling:
        return words == ["class", "list"]
    return all(any(kind.fullmatch(word) for kind in (_FIRST, _LAST, _WHOLE)) for word in telling)


def _named_columns(header: Sequence[str], below: Grid) -> dict[int, NamePart]:
    """The columns that a row names, if it is a header."""
    candidates: dict[NamePart, list[int]] = {}
    for column, heading in enumerate(header):
        part = part_named(heading)
        repeats = [row for row in below if key(row[column]) == key(heading)]
        is_a_value = 2 * len(repeats) >= len(below)  # as "student" is in a column of roles
        if part and _count_names(below, column) and not is_a_value:
            candidates.setdefault(part, []).append(column)
    best = {part: _best_of(columns, header, below) for part, columns in candidates.items()}
    first, last = best.get(NamePart.FIRST), best.get(NamePart.LAST)
    whole = best.get(NamePart.WHOLE, best.get(NamePart.REVERSED))
    if whole is not None and not _holds_whole_names(below, whole):
        # Beside "Surname", "Name" is the first name. Beside "Vorname", it is the last.
        if first is None and last is not None:
            first = whole
        elif last is None and first is not None:
            last = whole
    if first is not None and last is not None:
        return {first: NamePart.FIRST, last: NamePart.LAST}
    if _is_title_of_table(header, below):
        return {}
    if whole is not None:
        return {whole: _order_of(below, whole, part_named(header[whole]))}
    return dict.fromkeys(best.values(), NamePart.WHOLE)


def _is_below_a_pupil(grid: Grid, index: int, column: int) -> bool:
    if index == 0:
        return False
    above = grid[index - 1]
    return could_be_name(above[column]) and sum(map(bool, above)) >= sum(map(bool, grid[index]))


def _is_title_of_table(row: Sequence[str], below: Grid) -> bool:
    """Whether a lone cell such as "Class List" only stands above a table of several columns."""
    wide_rows = [other for other in below if sum(map(bool, other)) > 1]
    has_own_header = any(part_named(cell) for other in wide_rows[:2] for cell in other)
    is_title = has_own_header or _words(row[0])[-1:] in (["list"], ["roster"])
    return sum(map(bool, row)) == 1 and bool(wide_rows) and is_title


def _best_of(columns: list[int], header: Sequence[str], below: Grid) -> int:
    """The fullest column, and of equally full ones that with the name which the child goes by."""

    def merit(column: int) -> tuple[int, bool]:
        is_preferred = bool({"preferred", "pref", "chosen", "known"} & set(_words(header[column])))
        return _count_names(below, column), is_preferred

    return max(columns, key=merit)


def _order_of(rows: Grid, column: int, named: NamePart | None) -> NamePart:
    """Commas say which name is which. Without them, the heading or "BRINDLE Tola" may."""
    cells = [row[column] for row in rows if row[column]]
    if any("," in cell for cell in cells):
        return NamePart.WHOLE
    shouted = [cell for cell in cells if cell[:3].isupper() and not cell.isupper()]
    if named is NamePart.REVERSED or 2 * len(shouted) > len(cells):
        return NamePart.REVERSED
    return NamePart.WHOLE


def _likely_columns(grid: Grid) -> dict[int, NamePart]:
    """The first columns of names. IDs, dates, M or F and the class's name are passed over."""
    if not grid:
        return {}
    rows = [row for row in grid if sum(map(bool, row)) > 1] or grid
    likely = [column for column in range(len(grid[0])) if _looks_like_names(rows, column)]
    if len(likely) > 1 and not _holds_whole_names(rows, likely[0]):
        return {likely[0]: NamePart.FIRST, likely[1]: NamePart.LAST}
    column = likely[0] if likely else 0
    return {column: _order_of(rows, column, None)}


def _looks_like_names(rows: Grid, column: int) -> bool:
    names = [row[column] for row in rows if could_be_name(row[column])]
    varies = len(names) < 3 or len(set(names)) > len(names) / 2
    varies = varies and not any(key(name) in ("student", "pupil") for name in names)
    are_initials = all(len(name.rstrip(".")) == 1 for name in names)
    is_mostly_initials = are_initials and len(rows[0]) > 2
    return 2 * len(names) > len(rows) and varies and not is_mostly_initials


def _holds_whole_names(rows: Grid, column: int) -> bool:
    cells = [row[column] for row in rows if row[column]]
    return 2 * sum(" " in cell or "," in cell for cell in cells) > len(cells)


def _count_names(rows: Grid, column: int) -> int:
    return sum(could_be_name(row[column]) for row in rows)
