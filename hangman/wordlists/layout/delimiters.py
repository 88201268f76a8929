"""Finding the tables in plain text: columns parted by a delimiter, by tabs or by runs of spaces."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from hangman.wordlists import limits
from hangman.wordlists.layout import boilerplate, clues, headers, headings, phrases, words
from hangman.wordlists.layout.delimited import split, split_lines
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.pieces import Columns
from hangman.wordlists.rows import Cells, Line

_DELIMITERS = ("\t", ";", ",", "|")
_STATED = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.I)
# The gap after a list's marker, around a dash or after a full stop separates no columns.
_FALSE_GAP = re.compile(
    rf"((?:^|(?<=\t)|(?<=  ))(?:\(?\d{{1,6}}[.)]|\(?[a-z][.)]|[{words.BULLETS}*-]|^o(?=\t))"
    r"|(?<=\S):|(?<=\s)[-–—=]|\S(?=[ \t]{1,40}[-–—=][ \t])|[.,;!?](?=  \S))([ \t]+)(?=\S)"
)
_ONLY_TRUE_GAPS = re.compile(r"[\w']{2,}(?:[ \t][\w']+,?)*\.?")
_SPACED_BANNER = re.compile(rf"\s*({headings.UNIT_WORDS}) \d+(?: \1 \d+)+\s*", re.I)
_FILLER = "\0"  # stands for a space that parts no columns

_RowsByLine = dict[int, list[str]]  # cells, by the index of their line


def tabulate(lines: list[Line], columns: Columns) -> Iterator[Line | Cells]:
    """Turn the lines that form a table into rows of cells, and pass on the others."""
    first = next((index for index, line in enumerate(lines) if line.text.strip()), 0)
    stated = _STATED.fullmatch(lines[first].text)
    lines = lines[first + 1 :] if stated else _rows_restored(lines, first)
    delimiter, width = _find_delimiter(lines, columns, stated[1] if stated else "")
    holding = []
    if delimiter:
        holding = [index for index, line in enumerate(lines) if delimiter in line.text]
    if not holding:
        yield from _aligned_between_headings(lines)
        return
    start, stop = holding[0], holding[-1] + 1
    if width or '"' in lines[stop - 1].text:
        stop = len(lines)
    yield from lines[:start]
    yield from split_lines(lines[start:stop], delimiter, width or len(columns.roles))
    yield from lines[stop:]


def _find_delimiter(lines: list[Line], columns: Columns, stated: str) -> tuple[str, int]:
    """The delimiter, if any, and the number of columns in the header, if any."""
    texts = [line.text[:2000] for line in lines[:SAMPLE] if line.text.strip()]
    candidates = (stated,) if stated else _DELIMITERS
    for delimiter in candidates:
        width = _header_width(texts, delimiter)
        if width:
            return delimiter, width
    if stated:
        return stated, 0
    if len(columns.roles) > 1:
        return _first_separator(texts), 0
    return _usual_delimiter(texts), 0


def _rows_restored(lines: list[Line], first: int) -> list[Line]:
    """Give a table one row to a line, where the program that wrote it did not."""
    filled = [line for line in lines[first : first + SAMPLE] if line.text.strip()]
    cards = _cards_on_one_line(filled[0]) if len(filled) == 1 else []
    return cards or _cells_joined_into_rows(lines)


def _cards_on_one_line(line: Line) -> list[Line]:
    """Quizlet can put all its cards on one line, between semicolons. Return a line for each."""
    cards = line.text.strip().rstrip(";").split(";", limits.MOST_WORDS)
    for between_sides in (r"\t", r",\S", " - "):
        if len(cards) > 1 and all(re.search(between_sides, card) for card in cards):
            return [replace(line, text=card) for card in cards]
    return []


def _cells_joined_into_rows(lines: list[Line]) -> list[Line]:
    """Google Docs gives each cell a line, with a tab before all but the first. Rejoin them."""
    tabbed = [index for index, line in enumerate(lines[:SAMPLE]) if line.text.startswith("\t")]
    if not tabbed or tabbed[0] == 0:
        return lines
    start, stop = tabbed[0] - 1, tabbed[0]
    while stop < len(lines) and lines[stop].text.rfind("\t") == 0:  # its only tab is at the start
        stop += 1
    cells = [line.text.strip() for line in lines[start:stop]]
    width = next((index for index, cell in enumerate(cells) if not headers.role_of(cell)), 0)
    if not headers.is_sure(cells[:width]):
        return lines
    rows = [
        replace(lines[start + index], text="\t".join(cells[index : index + width]))
        for index in range(0, len(cells), width)
    ]
    return [*lines[:start], *rows, *lines[stop:]]


def _header_width(texts: list[str], delimiter: str) -> int:
    """The number of columns in a header that the delimiter makes of an early line, or 0."""
    for index, text in enumerate(texts[: headers.WITHIN]):
        is_labeled_list = delimiter == "," and ":" in text and ", " in text
        if delimiter in text and not is_labeled_list:
            cells = split(text, delimiter)
            if _is_header(cells, delimiter, texts[index + 1 :]):
                return max(count for count, cell in enumerate(cells, 1) if cell.strip())
    return 0


def _is_header(cells: list[str], delimiter: str, below: list[str]) -> bool:
    if not below or len(cells) < 2:
        return False
    is_spaced = cells[1].startswith(" ")
    if headers.is_sure(cells):
        return not is_spaced or (delimiter in below[0] and not cells[-1].endswith("."))
    if is_spaced:  # "Spelling words, Room 5" could be a title, so the rows must have its width
        fitting = sum(text.count(delimiter) == len(cells) - 1 for text in below)
    else:
        fitting = sum(delimiter in text for text in below)
    has_names = headers.is_banner(cells) or headers.is_likely(cells)
    return has_names and fitting >= max(len(below) / 3, 1)


def _first_separator(texts: list[str]) -> str:
    """The mark that comes first on most lines, for when the teacher says that there are columns."""
    if sum("\t" in text or "   " in text for text in texts) >= len(texts) / 2:
        return "\t" if any("\t" in text and '"' in text for text in texts) else ""
    firsts = (re.search(r"[;,|:]| [-–—=] ", re.sub('"[^"]*"', "", text)) for text in texts)
    counts = Counter(first[0] for first in firsts if first)
    return counts.most_common(1)[0][0] if counts else " "


def _usual_delimiter(texts: list[str]) -> str:
    """The delimiter that most lines are split by, if they are rows and not lists of words."""
    texts = [text for text in texts if not _is_aside(" ".join(text[:300].split()))] or texts
    has_quotes = any('"' in text for text in texts)
    for delimiter in _DELIMITERS:
        if delimiter == "\t" and not has_quotes:
            continue  # such tabs are read as gaps between aligned columns
        rows = list(filter(None, (_as_row(text, delimiter) for text in texts)))
        is_unspaced = sum(not cells[1].startswith(" ") for cells in rows) > len(rows) / 2
        if is_unspaced and len(rows) >= 0.3 * len(texts):
            return delimiter
        if len(rows) >= max(0.6 * len(texts), 2) and _are_pairs(rows, delimiter):
            return delimiter
    return ""


def _is_aside(text: str) -> bool:
    """Whether a line is a heading or boilerplate, which says nothing about the delimiter."""
    is_heading = headings.is_numbered(text) and not re.search("[,;|]", text)
    return is_heading or bool(boilerplate.reason(text))


def _as_row(text: str, delimiter: str) -> list[str] | None:
    """The line's cells, unless the delimiter is only inside a meaning or a list's item."""
    cells = split(text, delimiter)
    if len(cells) < 2 or (delimiter != "\t" and "\t" in text.strip()):
        return None
    first, second = cells[0].strip(), cells[1]
    if len(cells) == 2 and not second.strip() and " " in first:
        return None  # a greeting, such as "Dear families,"
    if not second.startswith(" "):
        return cells
    is_item = words.has_marker(first) or clues.split(first)
    is_sentence = first[:1].isupper() and second[1:2].islower() and cells[-1].endswith(".")
    return None if is_item or is_sentence or phrases.is_prose(first) else cells


def _are_pairs(rows: list[list[str]], delimiter: str) -> bool:
    """Whether rows with a space after each delimiter are words with meanings, and not lists."""
    in_twos = all(len(cells) == 2 for cells in rows) and (len(rows) > 2 or delimiter != ",")
    return in_twos or sum(phrases.is_meaning(cells[1].strip()) for cells in rows) >= 0.4 * len(rows)


def _aligned_between_headings(lines: list[Line]) -> Iterator[Line | Cells]:
    """Find the tables that were typed with tabs or spaces. A numbered heading ends one."""
    start = 0
    for index in range(1, len(lines)):
        if headings.is_numbered(" ".join(lines[index].text[:200].split())):
            yield from _aligned(lines[start:index])
            start = index
    yield from _aligned(lines[start:])


def _aligned(lines: list[Line]) -> Iterator[Line | Cells]:
    """Make rows of the lines from the first that has a gap between columns to the last."""
    rows = _counted_words(lines) or _rows_under_spaced_banner(lines) or _gapped_rows(lines)
    wide = [index for index, cells in rows.items() if sum(bool(cell.strip()) for cell in cells) > 1]
    if not wide:
        yield from lines
        return
    start, stop = wide[0], wide[-1] + 1
    yield from lines[:start]
    for index, line in enumerate(lines[start:stop], start):
        is_bold = line.bold.strip() == line.text.strip()
        is_layout = line.on_page or "\t" not in line.text
        yield Cells(line.place, rows.get(index, [line.text]), is_bold, is_layout)
    yield from lines[stop:]


def _counted_words(lines: list[Line]) -> _RowsByLine:
    """The cells of lines such as "the 5000", if most lines are a word and its count."""
    texts = [line.text.strip() for line in lines[:SAMPLE] if line.text.strip()]
    counted = sum(bool(re.fullmatch(r"[a-z'-]+ +\d+", text)) for text in texts)
    if counted <= max(1, 0.6 * len(texts) - 1):
        return {}
    return {
        index: line.text.rsplit(None, 1) for index, line in enumerate(lines) if line.text.islower()
    }


def _rows_under_spaced_banner(lines: list[Line]) -> _RowsByLine:
    """The cells of "Week 1 Week 2", and of lines such as "cat pig" below it."""
    if not any(_SPACED_BANNER.fullmatch(line.text) for line in lines[:SAMPLE]):
        return {}
    rows = {}
    width = 0
    for index, line in enumerate(lines):
        if _SPACED_BANNER.fullmatch(line.text):
            cells = re.findall(r"\S+ \d+", line.text[:2000])
            width = len(cells)
        else:
            cells = re.findall(r"(?:\d+[.)] +)?\S+", line.text[:2000])
        if 0 < len(cells) <= width and not phrases.ends_sentence(line.text.strip()):
            rows[index] = cells
    return rows


def _gapped_rows(lines: list[Line]) -> _RowsByLine:
    """The cells of the lines that have tabs or runs of spaces between their columns."""
    gapped = _gapped_texts(lines)
    cell_pattern = _cell_pattern(lines, gapped)
    spaced = {
        index: list(cell_pattern.finditer(text))
        for index, text in gapped.items()
        if "\t" not in text.strip()
    }
    edges = [match.start() for match in max(spaced.values(), key=len, default=[])]
    rows = {}
    for index, text in gapped.items():
        if index in spaced:
            cells = _placed_in_columns(spaced[index], edges)
        else:
            cells = text.split("\t", limits.MOST_WORDS)
        if len(cells) > limits.MOST_WORDS:
            raise limits.TooManyWords
        if _FILLER in text:
            cells = [cell.replace(_FILLER, " ") for cell in cells]
        if cells:
            rows[index] = cells
    return rows


def _gapped_texts(lines: list[Line]) -> dict[int, str]:
    """The lines that have gaps, by index. False gaps are filled, so that no cell moves."""
    gapped = {}
    for index, line in enumerate(lines):
        text = line.text.replace("\xa0", " ").rstrip(" ")
        if "\t" in text or ("  " in text and not _is_spread_heading(text)):
            if not _ONLY_TRUE_GAPS.fullmatch(text):
                text = _FALSE_GAP.sub(_filled_in, text)
            gapped[index] = text
    return gapped


def _cell_pattern(lines: list[Line], gapped: dict[int, str]) -> re.Pattern[str]:
    """What one cell looks like. Two spaces are a slip, unless most lines have as many of them."""
    gap_counts = Counter(
        len(re.findall(r"\S  +", text)) for index, text in gapped.items() if index < SAMPLE
    )
    gaps, lines_with_them = gap_counts.most_common(1)[0] if gap_counts else (0, 0)
    filled = sum(bool(line.text.strip()) for line in lines[:SAMPLE])
    if gaps > 0 and lines_with_them >= 0.6 * filled and (lines_with_them > 1 or gaps > 1):
        return re.compile(r"\S+(?: \S+)*")
    return re.compile(r"\S+(?:  ?\S+)*")


def _placed_in_columns(matches: list[re.Match[str]], edges: list[int]) -> list[str]:
    """A line's cells, with an empty one for each column that it skips. `edges` start columns."""
    cells: list[str] = []
    spare_columns = len(edges) - len(matches)
    for match in matches:
        while spare_columns > 0 and match.start() + 2 >= edges[len(cells) + 1]:
            cells.append("")
            spare_columns -= 1
        cells.append(match[0])
    return cells


def _is_spread_heading(text: str) -> bool:
    """Whether the line is like "Year 3    Autumn    Week 1", which heads no columns."""
    cells = re.split("  +", text[:300].strip())
    return sum(map(headings.is_numbered, cells)) > 1 and not headers.is_banner(cells)


def _filled_in(gap: re.Match[str]) -> str:
    before, spaces = gap.groups()
    return before + _FILLER * len(spaces)
