"""The program's own CSV: what --export writes and the starter units are kept in."""

import csv
import io
from collections.abc import Iterable

from hangman.core.units import Unit, Word

HEADER = ("unit", "word", "hint", "sentence", "tip")
TRAILING = ("also", "heading")  # written only as far as some word needs them
BETWEEN_SPELLINGS = ";"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def _needs_escape(cell: str) -> bool:
    return cell.lstrip("'").startswith(_FORMULA_STARTS)


def escape(cell: str) -> str:
    """The cell with an apostrophe in front where a spreadsheet would run it as a formula."""
    return "'" + cell if _needs_escape(cell) else cell


def unescape(cell: str) -> str:
    return cell.removeprefix("'") if _needs_escape(cell) else cell


def to_csv(units: Iterable[Unit]) -> str:
    units = list(units)
    header = _header([word for unit in units for word in unit.words])
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    for unit in units:
        for place, word in enumerate(unit.words):
            row = (unit.name, word.text, word.hint, word.sentence, "" if place else unit.tip)
            trailing = (f"{BETWEEN_SPELLINGS} ".join(word.also), word.heading)
            writer.writerow(map(escape, (*row, *trailing)[: len(header)]))
    return text.getvalue()


def _header(words: list[Word]) -> tuple[str, ...]:
    if any(word.heading for word in words):
        return HEADER + TRAILING
    if any(word.also for word in words):
        return HEADER + TRAILING[:1]
    return HEADER


def from_csv(text: str) -> list[Unit]:
    """The units of a file that is known to be exactly as to_csv writes it."""
    words: dict[str, list[Word]] = {}
    tips: dict[str, str] = {}
    for row in list(csv.reader(io.StringIO(text)))[1:]:
        absent = [""] * (len(HEADER + TRAILING) - len(row))
        unit, word, hint, sentence, tip, also, heading = map(unescape, row + absent)
        spellings = tuple(also.split(f"{BETWEEN_SPELLINGS} ")) if also else ()
        words.setdefault(unit, []).append(Word(word, hint, sentence, "", spellings, heading))
        tips.setdefault(unit, tip)
    return [Unit(name, tuple(found), tips[name]) for name, found in words.items()]
