"""The rows of a table whose columns' roles are settled, as entries."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hangman.core.units import has_letters
from hangman.wordlists.export import unescape
from hangman.wordlists.rows import UNSTYLED, Cells, Entry, Heading, Row, Skipped
from hangman.wordlists.shapes import entries, furniture, headings, meanings, phrases, words
from hangman.wordlists.shapes.roles import Role


@dataclass(slots=True)
class _Slot:
    """A column of words, with the columns that belong to it."""

    word: int
    hint: int | None = None
    sentence: int | None = None
    number: int | None = None
    doubtful_markers: bool = False


class Records:
    def __init__(
        self, roles: dict[int, Role], names: Sequence[str] = (), all_spellings: bool = False
    ) -> None:
        """`names` is the header, if there is one."""
        self._roles, self._names = roles, names
        self._slots = _slots(roles)
        self._has_clues = Role.HINT in roles.values() or Role.SENTENCE in roles.values()
        units, groups = self._columns(Role.UNIT), self._columns(Role.GROUP)
        self._units = units or groups[-1:]
        self._groups = [at for at in groups if at < self._units[0]]
        self._naming = self._groups + self._units
        self._tip = next(iter(self._columns(Role.TIP)), None)
        self._above: dict[int, str] = {}  # an empty cell in a column of units means "as above"
        self._unit: tuple[str, ...] = ()
        # Beside a unit and no hint, "cat, hat" is a list. Elsewhere "color, colour" is one word.
        self._lists_words = bool(self._units) and not self._has_clues
        self._variants = not (all_spellings or self._lists_words or len(self._slots) > 1)

    def read(self, rows: Sequence[Cells]) -> Iterator[Row]:
        for slot in self._slots:
            texts = [text for row in rows[:200] if (text := _cell(row, slot.word))]
            slot.doubtful_markers = words.has_doubtful_markers(texts)
        after_gap = False
        for row in rows:
            if not any(row.cells):
                after_gap = True
                continue
            found = self._row(row)
            if after_gap and self._has_clues and len(row.filled) == 1:
                for entry in found:
                    if isinstance(entry, Entry):
                        entry.loose = True  # it may be a footer
            after_gap = False
            yield from found

    def _row(self, row: Cells) -> list[Row]:
        if not self._units and self._is_heading(row):
            return [Heading(row.place, row.text, UNSTYLED)]
        names_unit = self._follow_unit(row)
        found: list[Row] = []
        has_word = False
        for slot in self._slots:
            if text := _cell(row, slot.word):
                found += self._slot(row, slot, text)
                has_word = True
        if not (has_word or names_unit) and has_letters(row.text):
            return [Skipped(row.place, row.text, "has nothing in the column of words")]
        return found

    def _is_heading(self, row: Cells) -> bool:
        first = next(filter(None, row.cells))
        if "\n" in first:
            return False
        if row.bold and self._has_clues and row.filled == [first] and first[0].isupper():
            return True
        if words.is_plain(first):
            return False
        is_only_word = len(self._slots) == 1 and _cell(row, self._slots[0].word) in (first, "")
        return (is_only_word or row.filled == [first]) and _heads_words(first)

    def _columns(self, role: Role) -> list[int]:
        return [at for at in sorted(self._roles) if self._roles[at] is role]

    def _follow_unit(self, row: Cells) -> bool:
        changed = False
        for at in self._naming:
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

    def _slot(self, row: Cells, slot: _Slot, text: str) -> list[Row]:
        if words.is_plain(text) and text.lower() != "total":
            found: list[Row] = [Entry(row.place, text)]
        else:
            found = [each for line in text.split("\n") for each in self._line(row, slot, line)]
        for entry in found:
            if isinstance(entry, Entry):
                self._complete(entry, row, slot)
        return found

    def _complete(self, entry: Entry, row: Cells, slot: _Slot) -> None:
        entry.unit = self._unit
        if slot.hint is not None and (hint := _clue(row, slot.hint)):
            entry.hint = hint if self._names else meanings.without_grammar(hint)
        if slot.sentence is not None:
            entry.sentence = _clue(row, slot.sentence) or entry.sentence
        if self._tip is not None:
            entry.tip = _clue(row, self._tip)
        if slot.number is not None:
            number = _cell(row, slot.number).strip("#.()")
            entry.number = int(number) if number.isdecimal() and len(number) < 7 else entry.number

    def _line(self, row: Cells, slot: _Slot, line: str) -> Iterator[Row]:
        number, text = words.unmark(unescape(line), slot.doubtful_markers)
        if not text.strip("_ "):
            return
        if number is None and (reason := _not_a_record(row, text)):
            yield Skipped(row.place, text, reason)
            return
        is_remark = len(row.filled) == 1 and text[0].isupper() and phrases.is_prose(text)
        vouched = (bool(self._names) or self._has_clues) and not is_remark
        if self._lists_words and phrases.size(text) > 3 and phrases.is_run_of_words(text):
            text = text.replace(" ", ", ")
        for found in entries.read(row.place, text, vouched, self._variants):
            if isinstance(found, Entry):
                found.number = number or 0
            yield found


def _heads_words(text: str) -> bool:
    is_heading = headings.is_numbered(text) or headings.is_dated(text)
    return is_heading or (headings.is_label(text) and headings.is_generic(text))


def _not_a_record(row: Cells, text: str) -> str | None:
    if text in ("Total", "TOTAL") and len(row.filled) > 1 and not has_letters(row.text[5:]):
        return "is a total"
    if text.isalpha():
        return None
    return "is a title or a sub-heading" if _heads_words(text) else furniture.reason(text)


def _slots(roles: dict[int, Role]) -> list[_Slot]:
    """A clue belongs to the word on its left, and a number to the word on its right."""
    slots = [_Slot(at) for at in sorted(roles) if roles[at] is Role.WORD]
    place = 0  # of the first slot that is not to the left
    for at in sorted(roles):
        role = roles[at]
        place += role is Role.WORD
        left = slots[max(place - 1, 0)]
        if role is Role.HINT and left.hint is None:
            left.hint = at
        elif role is Role.SENTENCE and left.sentence is None:
            left.sentence = at
        elif role is Role.NUMBER and place < len(slots):
            slots[place].number = at
    return slots


def _cell(row: Cells, at: int) -> str:
    return row.cells[at] if at < len(row.cells) else ""


def _clue(row: Cells, at: int) -> str:
    return meanings.or_nothing(_flat(row.cells[at])) if at < len(row.cells) else ""


def _flat(cell: str) -> str:
    return unescape(cell.replace("\n", " ")) if "\n" in cell or cell[:1] == "'" else cell
