"""Finding the table in lines of text: CSV of any dialect, or columns lined up with spaces."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from hangman.wordlists import limits
from hangman.wordlists.rows import Cells, Line, Row
from hangman.wordlists.shapes import furniture, headers, headings, meanings, phrases, words
from hangman.wordlists.shapes.roles import Columns

_DELIMITERS = ("\t", ";", ",", "|")
_STATED = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.I)
# The gap after a list's marker, or around a dash, separates no columns.
_MARKER_GAP = re.compile(
    rf"(?:^|(?<=\t)|(?<=  ))(\(?\d{{1,6}}[.)]|\(?[a-z][.)]|[{words.BULLETS}*-]|^o(?=\t))[ \t]+(?=\S)"
)
_DASH_GAP = re.compile(r"(?<=\S)(?:[ \t]+([-–—=])[ \t]+|(:)[ \t]+)(?=\S)")
_SAMPLE = 200
_HEADER_WITHIN = 12
_LONGEST_CELL = 50  # lines


def tabulate(lines: list[Line], columns: Columns) -> Iterator[Row]:
    first = next((at for at, line in enumerate(lines) if line.text.strip()), 0)
    stated = _STATED.fullmatch(lines[first].text)
    if stated:
        lines = lines[first + 1 :]
    texts = [line.text for line in lines[:_SAMPLE] if line.text.strip()]
    delimiter, width = _by_header(texts, stated[1] if stated else None)
    delimiter = delimiter or (stated[1] if stated else _by_habit(texts, columns))
    if not delimiter:
        yield from _aligned(lines)
        return
    holding = [at for at, line in enumerate(lines) if delimiter in line.text] or [0]
    start, stop = (
        holding[0],
        len(lines) if width or '"' in lines[holding[-1]].text else holding[-1] + 1,
    )
    yield from lines[:start]
    yield from split_lines(lines[start:stop], delimiter, width or len(columns.roles))
    yield from lines[stop:]


def split_lines(lines: list[Line], delimiter: str, width: int = 0) -> Iterator[Cells]:
    """Quotes may hold delimiters and line breaks. A quote that is never closed is just text."""
    at = 0
    while at < len(lines):
        line, text = lines[at], lines[at].text
        at += 1
        if text.count('"') % 2 and (closing := _closing_line(lines, at)):
            whole = "\n".join([text, *(below.text for below in lines[at:closing])])
            if not any("\n" in bare for _, bare in _field(delimiter).findall(whole + delimiter)):
                text, at = whole, closing
        cells = _split(text, delimiter)
        joint = delimiter + " " * (len(cells) > 1 and cells[1].startswith(" "))
        if joint == "," and len(cells) > max(width, 2):
            cells = _with_commas_mended(cells)
        yield Cells(line.place, cells, line.bold == text.strip() != "", line.on_page, joint)


@cache
def _field(delimiter: str) -> re.Pattern[str]:
    mark = re.escape(delimiter)
    return re.compile(rf'(?: *"([^"]*(?:""[^"]*)*)" *|(.*?)){mark}', re.S)


def _split(text: str, delimiter: str) -> list[str]:
    if len(text) > limits.MOST_WORDS and text.count(delimiter) > limits.MOST_WORDS:
        raise limits.TooManyWords
    if '"' not in text:
        return text.split(delimiter)
    fields = _field(delimiter).findall(text + delimiter)
    return [bare or quoted.replace('""', '"').lstrip(" ") for quoted, bare in fields]


def _closing_line(lines: list[Line], start: int) -> int | None:
    below = enumerate(lines[start : start + _LONGEST_CELL], start + 1)
    return next((stop for stop, line in below if line.text.count('"') % 2), None)


def _with_commas_mended(cells: list[str]) -> list[str]:
    """Where commas between cells have no space after them, one that has is part of the text."""
    pieces = [[cells[0]]]
    for cell in cells[1:]:
        if cell.startswith(" ") and cell.strip():
            pieces[-1].append(cell)
        else:
            pieces.append([cell])
    return [",".join(piece) for piece in pieces]


def _by_header(texts: list[str], stated: str | None) -> tuple[str | None, int]:
    """The delimiter that makes a header of an early line, and how many columns that has."""
    for at, text in enumerate(texts[:_HEADER_WITHIN]):
        for delimiter in (stated,) if stated else _DELIMITERS:
            if (
                delimiter not in text
                or len(text) > 5000
                or (":" in text and delimiter != "\t" and ", " in text)
            ):
                continue
            cells, below = _split(text, delimiter), texts[at + 1 :]
            is_used = sum(delimiter in other for other in below) >= max(len(below) / 3, 1)
            if (headers.is_sure(cells) and bool(below)) or (
                is_used and (headers.is_banner(cells) or headers.is_likely(cells))
            ):
                return delimiter, max(at for at, cell in enumerate(cells, 1) if cell.strip())
    return None, 0


def _by_habit(texts: list[str], columns: Columns) -> str | None:
    """The delimiter that most lines are split by, if they are rows and not lists of words."""
    if len(columns.roles) > 1:
        firsts = (re.search(r"\t|;|,|\|| [-–—=] |:", re.sub('"[^"]*"', "", text)) for text in texts)
        counts = Counter(first[0] for first in firsts if first)
        tabs = sum("\t" in text for text in texts) >= len(texts) / 2
        return "\t" if tabs else counts.most_common(1)[0][0] if counts else " "
    texts = [text for text in texts if not _is_aside(text)] or texts
    for delimiter in _DELIMITERS:
        rows = [cells for text in texts if (cells := _as_row(text, delimiter))]
        if not rows or (delimiter == "\t" and not any('"' in text for text in texts)):
            continue
        is_tight = sum(not cells[1].startswith(" ") for cells in rows) > len(rows) / 2
        in_twos = all(len(cells) == 2 for cells in rows) and len(rows) > 1 + (delimiter == ",")
        explained = sum(phrases.is_meaning(cells[1].strip()) for cells in rows) >= 0.4 * len(rows)
        is_prose = (
            sum(
                phrases.is_prose(cells[0].strip())
                or (cells[0][:1].isupper() and cells[-1].endswith(".") and cells[1][1:2].islower())
                for cells in rows
            )
            > len(rows) / 2
        )
        if is_tight and len(rows) >= 0.3 * len(texts):
            return delimiter
        if len(rows) >= max(0.6 * len(texts), 2) and (in_twos or explained) and not is_prose:
            return delimiter
    return None


def _is_aside(text: str) -> bool:
    text = " ".join(text[:300].split())
    is_heading = headings.is_numbered(text) and not re.search("[,;|]", text)
    return not text or is_heading or bool(furniture.reason(text))


def _as_row(text: str, delimiter: str) -> list[str] | None:
    if delimiter not in text or (delimiter != "\t" and "\t" in text.strip()):
        return None
    cells = _split(text[:2000], delimiter)
    first = cells[0].strip()
    if len(cells) < 2 or (not text.startswith('"') and meanings.split(first) and ", " in text):
        return None
    is_list_item = words.unmark(first)[0] is not None and cells[1].startswith(" ")
    return (
        None
        if is_list_item or (len(cells) == 2 and not cells[1].strip() and " " in first)
        else cells
    )


def _aligned(lines: list[Line]) -> Iterator[Row]:
    """Columns made with tabs or with runs of spaces."""
    gapped = {
        at: _without_false_gaps(line.text)
        for at, line in enumerate(lines)
        if "\t" in line.text or "  " in line.text.replace("\xa0", " ").strip()
    }
    gap = re.compile(r"\t| {2,}" if _two_spaces_are_a_gap(gapped, lines) else r"\t| {3,}")
    rows = {at: gap.split(text, limits.MOST_WORDS) for at, text in gapped.items()}
    wide = [at for at, cells in rows.items() if sum(bool(cell.strip()) for cell in cells) > 1]
    if not wide:
        yield from lines
        return
    yield from lines[: wide[0]]
    for at in range(wide[0], wide[-1] + 1):
        line = lines[at]
        is_bold = line.bold.strip() == line.text.strip()
        yield Cells(
            line.place, rows.get(at, [line.text]), is_bold, line.on_page or "\t" not in line.text
        )
    yield from lines[wide[-1] + 1 :]


def _without_false_gaps(text: str) -> str:
    text = re.sub(r"[ \xa0]{4,}", "   ", text.replace("\xa0", " ").strip(" "))
    text = _MARKER_GAP.sub(r"\1 ", text)
    if words.unmark(text)[0] is None or not text.startswith("-"):
        text = _DASH_GAP.sub(lambda gap: f" {gap[1]} " if gap[1] else ": ", text)
    return re.sub(r"(?<=[.,;!?]) {2}(?=\S)", " ", text)


def _two_spaces_are_a_gap(gapped: dict[int, str], lines: list[Line]) -> bool:
    """They may only be a slip of the thumb, unless most lines have as many of them."""
    texts = [text for at, text in gapped.items() if at < _SAMPLE]
    counts = Counter(len(re.findall(r" {2,}", text)) for text in texts)
    filled = sum(bool(line.text.strip()) for line in lines[:_SAMPLE])
    usual, often = max(counts.items(), key=lambda each: each[1], default=(0, 0))
    return usual > 0 and often >= 0.6 * filled and (often > 1 or usual > 1)
