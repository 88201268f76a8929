"""Finding out whether lines of text are a table, and what its delimiter is."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile

from hangman.wordlists import limits
from hangman.wordlists.rows import Line, Row, Skipped
from hangman.wordlists.shapes import aligned, furniture, headers, headings, meanings, phrases, words
from hangman.wordlists.shapes.delimited import split, split_lines
from hangman.wordlists.shapes.roles import Columns

_DELIMITERS = ("\t", ";", ",", "|")
_ANY_SEPARATOR = re.compile(r"[;,|:]| [-–—=] ")
_STATED = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.I)
_SAMPLE = 200
_LONGEST = 2000  # as much of a line as is looked at


def tabulate(lines: list[Line], columns: Columns) -> Iterator[Row]:
    first = next((at for at, line in enumerate(lines) if line.text.strip()), 0)
    stated = _STATED.fullmatch(lines[first].text)
    lines = lines[first + 1 :] if stated else _unfolded(lines)
    texts = [line.text[:_LONGEST] for line in lines[:_SAMPLE] if line.text.strip()]
    delimiter, width = _by_header(texts, (stated[1],) if stated else _DELIMITERS)
    if not delimiter and stated:
        delimiter = stated[1]
    elif not delimiter:
        delimiter = _first_separator(texts) if len(columns.roles) > 1 else _by_habit(texts)
    holding = [at for at, line in enumerate(lines) if delimiter in line.text] if delimiter else []
    if not holding and columns.header and len(columns.roles) == 1 and texts:
        header, *lines = dropwhile(lambda line: not line.text.strip(), lines)
        yield Skipped(header.place, header.text, "is the header")
    if not holding:
        yield from aligned.tabulate(lines)
        return
    start, stop = holding[0], holding[-1] + 1
    if width or '"' in lines[stop - 1].text:
        stop = len(lines)
    yield from lines[:start]
    yield from split_lines(lines[start:stop], delimiter, width or len(columns.roles))
    yield from lines[stop:]


def _unfolded(lines: list[Line]) -> list[Line]:
    """Quizlet can put all its cards on one line, with semicolons between them."""
    filled = [line for line in lines[:5] if line.text.strip()]
    if len(filled) == 1 and len(lines) < 5:
        cards = filled[0].text.strip().rstrip(";").split(";", limits.MOST_WORDS)
        for between in (r"\t", r",\S", " - "):
            if len(cards) > 1 and all(re.search(between, card) for card in cards):
                return [replace(filled[0], text=card) for card in cards]
    return lines


def _by_header(texts: list[str], delimiters: tuple[str, ...]) -> tuple[str, int]:
    """The delimiter that makes a header of an early line, and how many columns that has."""
    for delimiter in delimiters:
        for at, text in enumerate(texts[: headers.WITHIN]):
            is_labelled_list = delimiter == "," and ":" in text and ", " in text
            if delimiter in text and not is_labelled_list:
                cells = split(text, delimiter)
                if _is_header(cells, delimiter, texts[at + 1 :]):
                    return delimiter, max(at for at, cell in enumerate(cells, 1) if cell.strip())
    return "", 0


def _is_header(cells: list[str], delimiter: str, below: list[str]) -> bool:
    if not below or len(cells) < 2:
        return False
    if headers.is_sure(cells):
        return not cells[1].startswith(" ") or (
            delimiter in below[0] and not cells[-1].endswith(".")
        )
    # "Spelling words, Room 5" could be a title, so the lines below must be of its width.
    least = len(cells) - 1 if cells[1].startswith(" ") else 1
    most = least if cells[1].startswith(" ") else _LONGEST
    fitting = sum(least <= text.count(delimiter) <= most for text in below)
    return fitting >= max(len(below) / 3, 1) and (
        headers.is_banner(cells) or headers.is_likely(cells)
    )


def _first_separator(texts: list[str]) -> str:
    """The teacher has said that there are columns, so something must be between them."""
    if sum("\t" in text or "   " in text for text in texts) >= len(texts) / 2:
        return "\t" if any("\t" in text and '"' in text for text in texts) else ""
    firsts = (_ANY_SEPARATOR.search(re.sub('"[^"]*"', "", text)) for text in texts)
    counts = Counter(first[0] for first in firsts if first)
    return counts.most_common(1)[0][0] if counts else " "


def _by_habit(texts: list[str]) -> str:
    """The delimiter that most lines are split by, if they are rows and not lists of words."""
    texts = [text for text in texts if not _is_aside(text)] or texts
    has_quotes = any('"' in text for text in texts)  # without them, tabs are for aligned.py
    for delimiter in _DELIMITERS[not has_quotes :]:
        rows = [cells for text in texts if (cells := _as_row(text, delimiter))]
        is_tight = sum(not cells[1].startswith(" ") for cells in rows) > len(rows) / 2
        if is_tight and len(rows) >= 0.3 * len(texts):
            return delimiter
        if len(rows) >= max(0.6 * len(texts), 2) and _are_pairs(rows, delimiter):
            return delimiter
    return ""


def _are_pairs(rows: list[list[str]], delimiter: str) -> bool:
    """With a space after each delimiter, lines are lists of words unless they look like pairs."""
    if sum(map(_is_cut_prose, rows)) > len(rows) / 2:
        return False
    in_twos = all(len(cells) == 2 for cells in rows) and (len(rows) > 2 or delimiter != ",")
    return in_twos or sum(phrases.is_meaning(cells[1].strip()) for cells in rows) >= 0.4 * len(rows)


def _is_cut_prose(cells: list[str]) -> bool:
    is_sentence = cells[0][:1].isupper() and cells[1][1:2].islower() and cells[-1].endswith(".")
    return is_sentence or phrases.is_prose(cells[0].strip())


def _is_aside(text: str) -> bool:
    text = " ".join(text[:300].split())
    is_heading = headings.is_numbered(text) and not re.search("[,;|]", text)
    return not text or is_heading or bool(furniture.reason(text))


def _as_row(text: str, delimiter: str) -> list[str] | None:
    """The cells, unless the delimiter is only inside a meaning or a list's item."""
    cells = split(text, delimiter)
    if len(cells) < 2 or (delimiter != "\t" and "\t" in text.strip()):
        return None
    first, is_spaced = cells[0].strip(), cells[1].startswith(" ")
    if is_spaced and (words.unmark(first)[0] is not None or meanings.split(first)):
        return None
    is_greeting = len(cells) == 2 and not cells[1].strip() and " " in first
    return None if is_greeting else cells
