"""The rows of a table whose columns' roles are settled, as pieces."""

import re
from collections.abc import Iterator

from hangman.core.units import has_letters
from hangman.wordlists.export import unescape
from hangman.wordlists.layout import boilerplate, cells, clues, headings, items, phrases, words
from hangman.wordlists.layout.columns import Roles
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.notices import Doubt, SkipReason
from hangman.wordlists.pieces import OF_A_WORD, OVER_WORDS, STATED, Piece, Role, left_out
from hangman.wordlists.rows import Cells

# Looking up a member of an enum is slow, and these are needed for every cell.
_WORD = Role.WORD
_SPELLING = Role.SPELLING


def read_records(
    header: Cells | None, rows: list[Cells], roles: Roles, is_stated: bool
) -> Iterator[cells.Found]:
    """Read each row by its columns' roles. `is_stated` says that the teacher gave the roles."""
    reader = _RecordReader(header, rows, roles, is_stated)
    follows_record = header is not None
    for row in rows:
        if _is_beside_table(row, roles, header, follows_record or is_stated):
            yield from cells.as_lines(row)
            follows_record = False
        else:
            yield from reader.read(row)
            follows_record = True


def _is_beside_table(row: Cells, roles: Roles, header: Cells | None, follows_record: bool) -> bool:
    """Whether a row is a gap, a heading or a remark. A word with no meaning is none of these."""
    filled = len(row.cells) - row.cells.count("")
    if filled > 1:
        return not header and cells.is_boilerplate(row)
    return filled == 0 or not _is_lone_cell_in_table(row, roles, header, follows_record)


def _is_lone_cell_in_table(
    row: Cells, roles: Roles, header: Cells | None, follows_record: bool
) -> bool:
    (cell,) = row.filled
    role = roles.get(row.cells.index(cell))
    has_units = Role.HEADING in roles.values()
    if role is Role.HEADING or "\n" in cell:
        return True
    if cells.is_heading(row) or (row.bold and cell[0].isupper() and len(roles) > 1):
        return has_units
    if role is not Role.WORD:
        return follows_record or has_units
    if header and (follows_record or len(roles) == 1 or has_units):
        return True
    is_short = phrases.size(words.without_marker(cell)) <= 2 and not cell.endswith((":", ","))
    return is_short and (cell[0].islower() or follows_record)


def _clue_columns(roles: Roles) -> dict[int, dict[Role, int]]:
    """For each column of words, the column of each of its clues: those up to the next word."""
    in_order = sorted(roles.items())
    by_word: dict[int, dict[Role, int]] = {
        column: {} for column, role in in_order if role is Role.WORD
    }
    word_column = min(by_word)  # it also has the clues on its left
    for column, role in in_order:
        if role is Role.WORD:
            word_column = column
        elif role in OF_A_WORD or role is Role.TIP:
            by_word[word_column].setdefault(role, column)
    return by_word


def _last_column(header: Cells | None, rows: list[Cells], roles: Roles) -> int:
    """The index of the table's last column. Cells beyond it are strays."""
    last = max(roles)
    if header:
        return max(last, *(column for column, name in enumerate(header.cells) if name))
    if len(rows[0].delimiter) == 1:  # a cell that all rows have does not come from a stray comma
        return max(last, min(len(row.cells) for row in rows[:SAMPLE]) - 1)
    return last


class _RecordReader:
    def __init__(
        self, header: Cells | None, rows: list[Cells], roles: Roles, is_stated: bool
    ) -> None:
        self._header = header
        self._roles = roles
        self._is_stated = is_stated
        self._last_column = _last_column(header, rows, roles)
        self._clue_columns = _clue_columns(roles)
        word_columns = list(self._clue_columns)
        clue_columns = [column for column, role in roles.items() if role in OF_A_WORD]
        self._has_clue_before_word = any(column < word_columns[-1] for column in clue_columns)
        self._heading_columns = [
            (column, role)
            for role in OVER_WORDS
            for column in sorted(roles)
            if roles[column] is role
        ]
        self._latest_headings: dict[int, str] = {}  # an empty cell below one means "as above"
        has_only_headings = bool(self._heading_columns) and not clue_columns
        self._cells_may_be_lists = len(word_columns) > 1 or has_only_headings
        first_words = [row.cell(word_columns[0]) for row in rows[:SAMPLE]]
        self._bare_markers = words.have_bare_markers(list(filter(None, first_words)))

    def read(self, row: Cells) -> list[Piece]:
        """The pieces of one row, with any cells beyond the last column joined on or left out."""
        last = self._last_column
        beyond = " ".join(row.cells[last + 1 :]).strip() if len(row.cells) > last + 1 else ""
        if not beyond:
            return self._record(row)
        if self._header and row.delimiter and self._has_clue_before_word:
            # One comma too many has moved the word.
            return [left_out(row.place, row.as_written, SkipReason.NO_COLUMN, Doubt.NOT_KEPT)]
        ends_with_clue = self._roles.get(last) in OF_A_WORD
        if row.delimiter and ends_with_clue and (self._header or has_letters(beyond)):
            row.join_from(last)  # the clue has a delimiter in it, and no quotes
        elif self._header and not self._is_stated and has_letters(beyond):
            return [left_out(row.place, beyond, SkipReason.NO_COLUMN), *self._record(row)]
        return self._record(row)

    def _record(self, row: Cells) -> list[Piece]:
        found = self._headings(row) if self._heading_columns else []
        for column, clue_columns in self._clue_columns.items():
            if column >= len(row.cells):
                break
            pieces = self._words_in(row, column)
            if pieces and pieces[0].role is _WORD:
                for role, clue_column in clue_columns.items():
                    self._add_clue(pieces, role, row.cell(clue_column))
            found += pieces
        if not found and has_letters(row.text):
            return [left_out(row.place, row.text, SkipReason.NO_WORD)]
        return found

    def _words_in(self, row: Cells, column: int) -> list[Piece]:
        """The pieces of a cell in a column of words, with any number from the cell on its left."""
        text = row.cells[column]
        if not text:
            return []
        if words.is_plain(text) and text.lower() != "total":
            pieces = [Piece(row.place, text, _WORD)]
        else:
            pieces = [piece for line in text.split("\n") for piece in self._line(row, line)]
        if pieces and column > 0:
            number = row.cells[column - 1].strip("#.()")
            if number.isdecimal() and len(number) < 7:
                pieces[0].number = int(number)
        return pieces

    def _add_clue(self, pieces: list[Piece], role: Role, clue: str) -> None:
        """Add a clue from its own column, in place of any that was written in the word's cell."""
        if len(clue) < 10 or "\n" in clue or clue[0] == "'":  # most cells need none of this
            clue = clues.unless_placeholder(_one_line(clue))
        if not clue:
            return
        place = pieces[0].place
        if role is _SPELLING:
            pieces += (Piece(place, part.strip(), role) for part in re.split("[,;|]", clue))
            return
        if pieces[-1].role is role or len(pieces) > 2:
            pieces[:] = [piece for piece in pieces if piece.role is not role]
        if not self._header:
            clue = clues.without_grammar(clue)
        pieces.append(Piece(place, clue, role))

    def _headings(self, row: Cells) -> list[Piece]:
        """The headings that start in this row. When one changes, those within it start again."""
        found: list[Piece] = []
        for depth, (column, role) in enumerate(self._heading_columns):
            cell = row.cell(column)
            above = self._latest_headings.get(column, "")
            if cell == above and not found:
                continue
            if role is not Role.SORT_HEADING and not clues.unless_placeholder(cell):
                cell = above
            if cell != above or (found and cell):
                self._latest_headings[column] = cell
                name = self._heading_name(column, cell)
                found.append(Piece(row.place, name, role, level=STATED + depth))
        return found

    def _heading_name(self, column: int, cell: str) -> str:
        """The name that a cell gives. A bare 3 under the header "Week" is Week 3."""
        name = re.sub(r":$|^(\d+)\.0$", r"\1", _one_line(cell))
        if not re.fullmatch(r"\d{1,3}(\.\d+|[a-zA-Z])?|[A-Z]", name):
            return name
        counted = re.match(r"[^\W\d_]+", self._header.cell(column)) if self._header else None
        return f"{counted[0].capitalize()} {name}" if counted else f"Unit {name}"

    def _line(self, row: Cells, line: str) -> list[Piece]:
        """The pieces of one line of a cell that is more than a plain word."""
        number, text = words.unmark(unescape(line), self._bare_markers)
        if not text.strip("_ "):
            return []
        reason = self._reason_against(row, text, is_marked=number is not None)
        if reason:
            return [left_out(row.place, text, reason)]
        is_remark = len(row.filled) == 1 and text[0].isupper() and phrases.is_prose(text)
        if self._cells_may_be_lists and phrases.size(text) > 3 and phrases.is_run(text):
            text = ", ".join(phrases.split_run(text))
        pieces = items.read(row.place, text, not is_remark, self._cells_may_be_lists)
        for piece in pieces:
            piece.number = number or 0
            if piece.reason in (SkipReason.SENTENCE, SkipReason.SYMBOL) and not is_remark:
                piece.doubt = Doubt.NOT_KEPT
        return pieces

    def _reason_against(self, row: Cells, text: str, is_marked: bool) -> SkipReason | None:
        """Why text in a column of words is none: it is a total, a heading or boilerplate."""
        is_alone = len(row.filled) == 1
        if text.lower() == "total" and not is_alone and not has_letters(row.text[len("total") :]):
            return SkipReason.LABEL
        if is_marked:
            return None
        is_heading = headings.starts_unit(text) and not row.cells[-1].endswith(".")
        if is_heading and len(self._clue_columns) > 1:
            return SkipReason.LABEL
        return boilerplate.reason(text) if is_alone else None


def _one_line(cell: str) -> str:
    """The cell on one line, without the apostrophe that keeps a spreadsheet from computing it."""
    if "\n" in cell or cell.startswith("'"):
        return unescape(cell.replace("\n", " "))
    return cell
