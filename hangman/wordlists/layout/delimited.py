"""Splitting lines at a delimiter, as forgivingly as people write CSV by hand."""

import re
from collections.abc import Iterator
from functools import cache

from hangman.wordlists import limits
from hangman.wordlists.rows import Cells, Line

_TALLEST_CELL = 50  # lines


def split_lines(lines: list[Line], delimiter: str, width: int = 0) -> Iterator[Cells]:
    """Split lines into rows, where quotes may hold delimiters and line breaks.

    `width` is the number of columns in the header, if there is one.
    """
    index = 0
    while index < len(lines):
        line = lines[index]
        text = line.text
        index += 1
        if text.count('"') % 2:
            text, index = _with_rest_of_cell(text, lines, index, delimiter)
        cells = split(text, delimiter)
        is_spaced = len(cells) > 1 and cells[1].startswith(" ")
        if delimiter == "," and not is_spaced and len(cells) > width and len(cells) > 2:
            cells = _with_commas_mended(cells)
        if delimiter == "\t":
            yield Cells(line.place, cells, on_page=line.on_page)
        else:
            yield Cells(line.place, cells, delimiter=f"{delimiter} " if is_spaced else delimiter)


def split(text: str, delimiter: str) -> list[str]:
    """The cells of one row. Those that were not quoted keep the space before them."""
    if len(text) > limits.MOST_WORDS and text.count(delimiter) > limits.MOST_WORDS:
        raise limits.TooManyWords
    if '"' not in text:
        return text.split(delimiter)
    fields = _field(delimiter).findall(text + delimiter)
    return [bare or quoted.replace('""', '"').lstrip(" ") for quoted, bare in fields]


@cache
def _field(delimiter: str) -> re.Pattern[str]:
    """A pattern for one cell and its delimiter. Its groups are the quoted and the bare text."""
    bare = f"[^{re.escape(delimiter)}]*" if len(delimiter) == 1 else ".*?"  # the first is faster
    return re.compile(rf'(?: *"([^"]*(?:""[^"]*)*)" *|({bare})){re.escape(delimiter)}', re.S)


def _with_rest_of_cell(text: str, lines: list[Line], start: int, delimiter: str) -> tuple[str, int]:
    """Join lines from `start` to a row with an open quote. Return it and the next line's index.

    A quote that does not close a cell is just text, and then nothing is joined.
    """
    below = enumerate(lines[start : start + _TALLEST_CELL], start + 1)
    stop = next((after for after, line in below if line.text.count('"') % 2), start)
    whole = "\n".join([text, *(line.text for line in lines[start:stop])])
    if any("\n" in bare for _, bare in _field(delimiter).findall(whole + delimiter)):
        return text, start
    return whole, stop


def _with_commas_mended(cells: list[str]) -> list[str]:
    """Rejoin cells at each comma with a space after it, in a row whose other commas have none."""
    pieces = [[cells[0]]]
    for cell in cells[1:]:
        if cell.startswith(" ") and cell.strip():
            pieces[-1].append(cell)
        else:
            pieces.append([cell])
    return [",".join(piece) for piece in pieces]
