"""The rows of a table whose columns' roles are settled, as entries."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from hangman.core.units import has_letters
from hangman.wordlists.export import unescape
from hangman.wordlists.rows import UNSTYLED, Cells, Entry, Heading, Row, Skipped
from hangman.wordlists.shapes import entries, furniture, headings, meanings, phrases, words
from hangman.wordlists.shapes.roles import Role

_NOWHERE = 1_000_000  # a column that no row reaches


@dataclass
class _Slot:
    """A column of words, with the columns that belong to it."""

    word: int
    others: dict[Role, int] = field(default_factory=dict)
    doubtful_markers: bool = False


def joined(row: Cells) -> str:
    return " ".join(cell.replace("\n", " ") for cell in row.cells if cell)


class Records:
    def __init__(
        self, roles: dict[int, Role], names: Sequence[str] = (), variants: bool = True
    ) -> None:
        """`names` is the header, if there is one."""
        self._roles, self._names, self._variants = roles, names, variants
        self._slots = _slots(roles)
        units, groups = self._columns(Role.UNIT), self._columns(Role.GROUP)
        self._units = units or groups[-1:]
        self._groups = [at for at in groups if at < self._units[0]]
        self._tip = next(iter(self._columns(Role.TIP)), _NOWHERE)
        self._above: dict[int, str] = {}  # an empty cell in a column of units means "as above"
        self._unit: tuple[str, ...] = ()

    def read(self, rows: Sequence[Cells]) -> Iterator[Row]:
        for slot in self._slots:
            texts = [text for row in rows[:200] if (text := _cell(row, slot.word))]
            slot.doubtful_markers = words.has_doubtful_markers(texts)
        for row in rows:
            if not any(row.cells):
                continue
            names_unit = self._follow_unit(row)
            filled = [slot for slot in self._slots if _cell(row, slot.word)]
            if not filled and not names_unit and has_letters(joined(row)):
                yield self._without_word(row)
            for slot in filled:
                yield from self._slot(row, slot)

    def _columns(self, role: Role) -> list[int]:
        return [at for at in sorted(self._roles) if self._roles[at] is role]

    def _follow_unit(self, row: Cells) -> bool:
        changed = False
        for at in self._groups + self._units:
            if (cell := _cell(row, at)) and cell != self._above.get(at):
                self._above[at], changed = cell, True
        if changed:
            parts = [self._unit_name(at) for at in self._units if at in self._above]
            groups = [self._unit_name(at) for at in self._groups if at in self._above]
            self._unit = (*groups, ", ".join(parts)) if parts else ()
        return changed

    def _unit_name(self, at: int) -> str:
        """A bare 3 under "Week" is Week 3."""
        name = _flat(self._above[at]).removesuffix(":")
        if not re.fullmatch(r"\d{1,3}(\.\d+|[a-zA-Z])?|[A-Z]", name):
            return name
        header = re.match(r"[^\W\d_]+", self._names[at]) if at < len(self._names) else None
        return f"{header[0].capitalize() if header else 'Unit'} {name}"

    def _without_word(self, row: Cells) -> Row:
        text = joined(row)
        if headings.is_numbered(text) or headings.is_label(text):
            return Heading(row.place, text, UNSTYLED)
        return Skipped(row.place, text, "has nothing in the column of words")

    def _slot(self, row: Cells, slot: _Slot) -> Iterator[Row]:
        text = row.cells[slot.word]
        if text.isalpha() and text.islower():
            found: list[Row] = [entries.one(row.place, text)]
        else:
            found = [each for line in text.split("\n") for each in self._line(row, slot, line)]
        others = slot.others
        hint = meanings.or_nothing(_flat(_cell(row, others.get(Role.HINT, _NOWHERE))))
        sentence = meanings.or_nothing(_flat(_cell(row, others.get(Role.SENTENCE, _NOWHERE))))
        number = _cell(row, others.get(Role.NUMBER, _NOWHERE)).strip("#.()")
        for entry in found:
            if isinstance(entry, Entry):
                entry.hint = hint or entry.hint
                entry.sentence = sentence or entry.sentence
                entry.unit, entry.tip = self._unit, _flat(_cell(row, self._tip))
                if number.isdecimal() and len(number) < 7:
                    entry.number = int(number)
            yield entry

    def _line(self, row: Cells, slot: _Slot, line: str) -> Iterator[Row]:
        number, text = words.unmark(unescape(line), slot.doubtful_markers)
        if not text.strip("_ "):
            return
        if number is None and not text.isalpha():
            if headings.is_numbered(text) or (
                headings.is_label(text) and headings.is_generic(text)
            ):
                yield Heading(row.place, joined(row) if len(self._slots) == 1 else text, UNSTYLED)
                return
            if reason := furniture.reason(text):
                yield Skipped(row.place, text, reason)
                return
        if re.fullmatch(r"(?i)total [\d ]+", joined(row)) and text[0] == "T":
            yield Skipped(row.place, joined(row), "is a total")
            return
        is_alone = sum(map(bool, row.cells)) == 1 and number is None
        if is_alone and row.bold and text[0].isupper() and self._is_sparse_heading(slot):
            yield Heading(row.place, text, UNSTYLED)
            return
        vouched = bool(self._names) and not (is_alone and phrases.is_instruction(text))
        for entry in entries.read(
            row.place, text, vouched, self._variants and not self._lists(slot)
        ):
            if isinstance(entry, Entry):
                entry.number = number or 0
            yield entry

    def _is_sparse_heading(self, slot: _Slot) -> bool:
        return Role.HINT in slot.others or Role.SENTENCE in slot.others

    def _lists(self, slot: _Slot) -> bool:
        """Whether a cell may list many words: under "Words", beside a unit and with no hint."""
        return Role.HINT not in slot.others and bool(self._units)


def _slots(roles: dict[int, Role]) -> list[_Slot]:
    """A clue belongs to the word on its left, and a number to the word on its right."""
    slots = [_Slot(at) for at in sorted(roles) if roles[at] is Role.WORD]
    place = 0  # of the first slot that is not to the left
    for at in sorted(roles):
        role = roles[at]
        place += role is Role.WORD
        if role in (Role.HINT, Role.SENTENCE):
            slots[max(place - 1, 0)].others.setdefault(role, at)
        elif role is Role.NUMBER and place < len(slots):
            slots[place].others[role] = at
    return slots


def _cell(row: Cells, at: int) -> str:
    return row.cells[at] if at < len(row.cells) else ""


def _flat(cell: str) -> str:
    return unescape(cell.replace("\n", " ")) if "\n" in cell or cell[:1] == "'" else cell
