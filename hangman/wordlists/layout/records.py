"""The rows of a table whose columns' roles are settled, as pieces."""

import re
from collections.abc import Iterator, Sequence

from hangman.core.units import has_letters
from hangman.wordlists.export import unescape
from hangman.wordlists.layout import boilerplate, cells, clues, headings, items, phrases, words
from hangman.wordlists.layout.columns import Roles
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.notices import Doubt, SkipReason
from hangman.wordlists.pieces import OF_A_WORD, OVER_WORDS, STATED, Piece, Role, left_out
from hangman.wordlists.rows import Cells

_WORD, _SPELLING = Role.WORD, Role.SPELLING  # an enum is slow to look in, for every cell


def read_records(
    header: Cells | None, rows: list[Cells], roles: Roles, is_stated: bool
) -> Iterator[cells.Found]:
    records = _Records(roles, header.cells if header else (), rows)
    last = max([*roles, *(at for at, name in enumerate(header.cells if header else ()) if name)])
    if not header and len(rows[0].delimiter) == 1:  # a cell that all rows have is no stray comma's
        last = max(last, min(len(row.cells) for row in rows[:SAMPLE]) - 1)
    last_word = max(at for at, role in roles.items() if role is Role.WORD)
    may_shift = any(role in OF_A_WORD for at, role in roles.items() if at < last_word)
    carries_on = header is not None
    for row in rows:
        filled = len(row.cells) - row.cells.count("")
        if not filled or _is_beside_table(row, roles, filled, header, carries_on or is_stated):
            yield from cells.as_lines(row)
            carries_on = False
            continue
        carries_on = True
        if len(row.cells) > last + 1 and (beyond := " ".join(row.cells[last + 1 :]).strip()):
            if header and row.delimiter and may_shift:  # one comma too many has moved the word
                yield left_out(row.place, row.as_written, SkipReason.NO_COLUMN, Doubt.NOT_KEPT)
                continue
            if row.delimiter and roles.get(last) in OF_A_WORD and (header or has_letters(beyond)):
                row.join_from(last)  # a delimiter, unquoted, in its last column
            elif header and not is_stated and has_letters(beyond):
                yield left_out(row.place, beyond, SkipReason.NO_COLUMN)
        yield from records.read(row)


def _is_beside_table(
    row: Cells, roles: Roles, filled: int, header: Cells | None, carries_on: bool
) -> bool:
    """Whether a row is a heading or a remark. A word with no meaning is neither."""
    if filled > 1:
        return not header and cells.is_boilerplate(row)
    (cell,) = row.filled
    role, has_units = roles.get(row.cells.index(cell)), Role.HEADING in roles.values()
    if role is Role.HEADING or "\n" in cell:
        return False
    if cells.is_heading(row) or (row.bold and cell[0].isupper() and len(roles) > 1):
        return not has_units
    if role is not Role.WORD:
        return not (carries_on or has_units)
    is_short = phrases.size(words.unmark(cell)[1]) <= 2 and not cell.endswith((":", ","))
    is_sure = header is not None and (carries_on or len(roles) == 1 or has_units)
    return not (is_sure or (is_short and (cell[0].islower() or carries_on)))


class _Records:
    def __init__(self, roles: Roles, names: Sequence[str], rows: Sequence[Cells]) -> None:
        """`names` is the header, if there is one."""
        self._names = names
        in_order = sorted(roles.items())
        self._words: dict[int, dict[Role, int]] = {at: {} for at, r in in_order if r is Role.WORD}
        owner = next(iter(self._words.values()))
        for at, role in in_order:  # a clue belongs to the word on its left
            owner = self._words.get(at, owner)
            if role in OF_A_WORD or role is Role.TIP:
                owner.setdefault(role, at)
        self._over = [(at, role) for each in OVER_WORDS for at, role in in_order if role is each]
        self._above: dict[int, str] = {}  # an empty cell in such a column means "as above"
        self._has_clues = any(role in OF_A_WORD for role in roles.values())
        self._lists = len(self._words) > 1 or (bool(self._over) and not self._has_clues)
        self._bare_markers = words.have_bare_markers(
            [text for row in rows[:SAMPLE] if (text := _cell(row, min(self._words)))]
        )

    def read(self, row: Cells) -> list[Piece]:  # noqa: C901
        found = self._headings(row) if self._over else []
        for at, its_columns in self._words.items():
            if at >= len(row.cells):
                break
            if not (text := row.cells[at]):
                continue
            if words.is_plain(text) and text.lower() != "total":
                pieces = [Piece(row.place, text, _WORD)]
            else:
                pieces = [piece for line in text.split("\n") for piece in self._line(row, line)]
            if not pieces:
                continue
            if at and (number := row.cells[at - 1].strip("#.()")).isdecimal() and len(number) < 7:
                pieces[0].number = int(number)
            for role, column in its_columns.items() if pieces[0].role is _WORD else ():
                clue = row.cells[column] if column < len(row.cells) else ""
                if len(clue) < 10 or "\n" in clue or clue[0] == "'":
                    clue = clues.or_nothing(_flat(clue))
                if clue:
                    if role is _SPELLING:
                        parts = re.split("[,;|]", clue)
                        pieces += (Piece(row.place, part.strip(), role) for part in parts)
                        continue
                    if pieces[-1].role is role or len(pieces) > 2:
                        pieces = [piece for piece in pieces if piece.role is not role]
                    clue = clue if self._names else clues.without_grammar(clue)
                    pieces.append(Piece(row.place, clue, role))
            found += pieces
        if not found and has_letters(row.text):
            return [left_out(row.place, row.text, SkipReason.NO_WORD)]
        return found

    def _headings(self, row: Cells) -> list[Piece]:
        """When one changes, those within it start again."""
        found: list[Piece] = []
        for depth, (at, role) in enumerate(self._over):
            if (cell := _cell(row, at)) == self._above.get(at) and not found:
                continue
            if role is not Role.SORT_HEADING and not clues.or_nothing(cell):
                cell = self._above.get(at, "")
            if cell != self._above.get(at, "") or (found and cell):
                self._above[at] = cell
                found.append(Piece(row.place, self._name(at, cell), role, level=STATED + depth))
        return found

    def _name(self, at: int, cell: str) -> str:
        """A bare 3 under "Week" is Week 3."""
        name = re.sub(r":$|^(\d+)\.0$", r"\1", _flat(cell))
        if not re.fullmatch(r"\d{1,3}(\.\d+|[a-zA-Z])?|[A-Z]", name):
            return name
        header = re.match(r"[^\W\d_]+", self._names[at]) if at < len(self._names) else None
        return f"{header[0].capitalize() if header else 'Unit'} {name}"

    def _line(self, row: Cells, line: str) -> Iterator[Piece]:
        number, text = words.unmark(unescape(line), self._bare_markers)
        if not text.strip("_ "):
            return
        is_total = text.lower() == "total" and len(row.filled) > 1 and not has_letters(row.text[5:])
        is_heading = headings.starts_unit(text) and not row.cells[-1].endswith(".")
        if is_total or (number is None and is_heading and len(self._words) > 1):
            yield left_out(row.place, text, SkipReason.LABEL)
        elif number is None and len(row.filled) == 1 and (reason := boilerplate.reason(text)):
            yield left_out(row.place, text, reason)
        else:
            is_remark = len(row.filled) == 1 and text[0].isupper() and phrases.is_prose(text)
            if self._lists and phrases.size(text) > 3 and phrases.is_run(text):
                text = ", ".join(phrases.split_run(text))
            for piece in items.read(row.place, text, not is_remark, self._lists):
                piece.number = number or 0
                if piece.reason in (SkipReason.SENTENCE, SkipReason.SYMBOL) and not is_remark:
                    piece.doubt = Doubt.NOT_KEPT
                yield piece


def _cell(row: Cells, at: int) -> str:
    return row.cells[at] if at < len(row.cells) else ""


def _flat(cell: str) -> str:
    return unescape(cell.replace("\n", " ")) if "\n" in cell or cell[:1] == "'" else cell
