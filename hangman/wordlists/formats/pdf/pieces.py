"""Scraps gathered into pieces: stretches of one line that no wide gap parts."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise, takewhile
from statistics import median
from typing import TypeVar

from hangman.wordlists.formats.pdf.borders import Borders, Box
from hangman.wordlists.formats.pdf.glyphs import UNKNOWN
from hangman.wordlists.formats.pdf.scraps import TOUCHING, Drawing, Scrap
from hangman.wordlists.rows import BULLET, SUB_BULLET

# Gaps, in ems. A wide one always parts two pieces, and a narrow one does at a column's edge.
_WIDE, _NARROW = 1.0, 0.4
_BULLETS = f"•●▪■□▫◆◇❖➢➤►▶✓✔☐❑❏★☆·∙‣⁃{UNKNOWN}"
_SUB_BULLETS = "◦○o"
_LINKS = ("-", "–", "—", "=", ":")
_NUMBER = r"\(?(\d{1,4}|[a-zA-Z])[.)]{1,2}"
_MARKER = re.compile(rf"{_NUMBER}|[-–*{_BULLETS}{_SUB_BULLETS}]")
_PARTS_OF_SPEECH = ("n.", "v.", "(n)", "(v)", "(n.)", "(v.)")
_MARKED = re.compile(rf"(?!\(?[nv]\W)(?:{_NUMBER}|[-–*•◦]) |\d+\.[^\W\d]")
_RIGHT_TO_LEFT = re.compile("[\u05d0-\u06ff]")


@dataclass(slots=True, eq=False)
class PagePiece:
    text: str
    bold: str  # as much of the start of the text as is bold
    left: float
    right: float
    y: float
    size: float
    order: int
    first_word: float  # its width
    is_marked: bool  # it starts with a list's number or bullet
    column: Box | None = None  # the borders around it, if they hold one column of text
    cell: Box | None = None  # those borders, if the page also draws their text all at once

    @property
    def span(self) -> tuple[float, float]:
        """The room that is its own, from left to right."""
        if self.column:
            return self.column.left + 2, self.column.right - 2
        return self.left, self.right

    @property
    def is_bold(self) -> bool:
        return self.bold == self.text


@dataclass
class PrintedPage:
    """A page, turned so that most of its text is upright."""

    number: int
    top: float
    bottom: float
    lines: list[list[PagePiece]]
    sideways: list[PagePiece]


Placed = TypeVar("Placed", Scrap, PagePiece)


def printed_page(drawing: Drawing, number: int) -> PrintedPage:
    """What a page draws, as lines of pieces."""
    turns = drawing.by_angle
    main = max(turns, key=lambda turn: sum(len(scrap.text) for scrap in turns[turn]), default=0)
    x0, y0, x1, y1 = drawing.box
    sin, cos = math.sin(math.radians(main)), math.cos(math.radians(main))
    edges = [x * sin - y * cos for x in (x0, x1) for y in (y0, y1)]
    upright = [
        ((x * cos + y * sin, x * sin - y * cos), (u * cos + v * sin, u * sin - v * cos))
        for (x, y), (u, v) in drawing.segments
    ]
    borders = Borders(upright)
    pieces = _pieces(turns.get(main, []), borders)
    _find_cells(pieces, borders)
    sideways = []
    for turn, scraps in turns.items():
        if turn != main:
            sideways += _pieces(scraps, Borders([]))
    return PrintedPage(number, min(edges), max(edges), in_lines(pieces), sideways)


def in_lines(things: Iterable[Placed]) -> list[list[Placed]]:
    """The pieces as lines from the top down, each from left to right."""
    lines: list[list[Placed]] = []
    y = size = -math.inf
    for thing in sorted(things, key=lambda thing: thing.y):
        if thing.y - y > 0.45 * min(max(size, thing.size), 1.6 * min(size, thing.size)):
            lines.append([])
            y, size = thing.y, thing.size
        elif thing.size > size:
            y, size = thing.y, thing.size
        lines[-1].append(thing)
    return [sorted(line, key=lambda thing: thing.left) for line in lines]


def usual_size(pieces: Iterable[PagePiece]) -> float:
    sizes = Counter(round(piece.size, 1) for piece in pieces)
    return max(sizes, key=lambda size: (sizes[size], -size), default=1.0)


def _find_cells(pieces: list[PagePiece], borders: Borders) -> None:
    boxed: defaultdict[Box | None, list[PagePiece]] = defaultdict(list)
    for piece in pieces:
        boxed[borders.around(piece.left + piece.size / 4, piece.y - piece.size / 3)].append(piece)
    rank = {piece: at for at, piece in enumerate(sorted(pieces, key=lambda piece: piece.order))}
    for box, inside in boxed.items():
        if box and len(in_lines(inside)) == len(inside):
            ranks = [rank[piece] for piece in inside]
            is_cell = max(ranks) - min(ranks) < len(inside)
            for piece in inside:
                piece.column = box
                piece.cell = box if is_cell else None


def _pieces(scraps: list[Scrap], borders: Borders) -> list[PagePiece]:
    lines = [_legible(line) for line in in_lines(scraps)]
    splitter = _LineSplitter(lines, borders, draws_spaces=any(scrap.spaces for scrap in scraps))
    pieces: list[PagePiece] = []
    for at, line in enumerate(lines):
        is_prose = any(_is_flush(line, other) for other in lines[max(at - 1, 0) : at + 2])
        pieces += map(_piece, splitter.split(line, is_prose))
    return [piece for piece in pieces if piece.text.strip("_.…•◦ ")]


class _LineSplitter:
    """Decides which gaps in a page's lines part two pieces, and which are only spaces."""

    def __init__(self, lines: list[list[Scrap]], borders: Borders, draws_spaces: bool) -> None:
        self._borders = borders
        self._draws_spaces = draws_spaces
        # How many pieces clearly start at each distance from the left.
        self._edges = Counter(round(line[0].left) for line in lines)
        for line in lines:
            for before, scrap in pairwise(line):
                if scrap.left - before.right > _WIDE * scrap.size or before.text.isdigit():
                    self._edges[round(scrap.left)] += 1

    def split(self, line: list[Scrap], is_prose: bool) -> list[list[Scrap]]:
        groups = [line[:1]]
        for before, scrap in pairwise(line):
            gap = (scrap.left - before.right) / min(scrap.size, before.size)
            height = scrap.y - scrap.size / 3
            is_ruled = self._borders.is_between(before.right, scrap.left, height)
            may_hold = not is_ruled or _is_list_number(groups[-1])
            if may_hold and _belongs(groups[-1], scrap, gap, starts_line=len(groups) == 1):
                parted = False
            elif is_ruled:
                parted = True
            elif scrap.order != before.order + 1 or scrap.spaces > 2:
                parted = gap > _NARROW
            elif gap > _WIDE:
                parted = not is_prose and (gap > 2 or not _is_justified(line, gap * scrap.size))
            else:
                parted = self._starts_column(before, scrap, gap)
            if parted:
                groups.append([])
            groups[-1].append(scrap)
        return groups

    def _starts_column(self, before: Scrap, scrap: Scrap, gap: float) -> bool:
        """Whether a narrow gap ends at an edge where other lines have a piece too."""
        if scrap.spaces:
            least = _NARROW
        elif self._draws_spaces or before.text.isdigit():
            # Where spaces are drawn, a gap without one is a jump; so is any after a number.
            least = TOUCHING
        else:
            least = 2 * _NARROW
        return gap > least and self._edges[round(scrap.left)] > 1


def _is_list_number(group: list[Scrap]) -> bool:
    text = group[-1].text
    return len(group) == 1 and text[:-1].isdigit() and text[-1] in ".)"


def _belongs(group: list[Scrap], scrap: Scrap, gap: float, starts_line: bool) -> bool:
    """Whether a gap is bridged by a list's marker before it, or by the dash of a definition."""
    before = group[-1].text
    if len(group) > 1 or not _MARKER.fullmatch(before):
        is_link = scrap.text in _LINKS and group[0].text not in _LINKS
        return (is_link or before in _LINKS) and gap < 8
    if before in _PARTS_OF_SPEECH and not starts_line:
        return False
    if gap > _WIDE and _MARKER.fullmatch(scrap.text):
        return False
    if before[0].isdigit():
        return gap < 15
    return gap < (2 if before == "o" else 4)


def _legible(line: list[Scrap]) -> list[Scrap]:
    """The scraps without shadows, and without the raised numbers of footnotes."""
    kept = line[:1]
    for scrap in line[1:]:
        last = kept[-1]
        is_shadow = (
            scrap.text == last.text and scrap.left - last.left < (last.right - last.left) / 3
        )
        is_raised = scrap.size < 0.85 * last.size and last.y - scrap.y > 0.2 * last.size
        is_note = is_raised and scrap.text.isdigit() and scrap.left - last.right < last.size / 3
        if not is_shadow and not is_note:
            kept.append(scrap)
    return kept


def _is_flush(line: list[Scrap], other: list[Scrap]) -> bool:
    """Whether it is stretched to the same two edges as a line of ordinary prose next to it."""
    offset = abs(line[0].left - other[0].left) + abs(line[-1].right - other[-1].right)
    if other is line or offset > 0.5 or len(other) < 4:
        return False
    is_close = all(
        after.left - before.right < _WIDE * after.size for before, after in pairwise(other)
    )
    return is_close and all(scrap.spaces == 1 for scrap in line[1:])


def _is_justified(line: list[Scrap], gap: float) -> bool:
    """Whether the gap is only a stretched space, like the others on its line."""
    gaps = (after.left - before.right for before, after in pairwise(line[:40]) if after.spaces)
    return len(line) > 3 and sum(abs(other - gap) < 0.02 * gap for other in gaps) >= 3


def _piece(scraps: list[Scrap]) -> PagePiece:
    first, size = scraps[0], scraps[len(scraps) // 2].size
    gaps = [(after.left - before.right) / size for before, after in pairwise(scraps)]
    parts = _spaced(scraps, gaps)
    is_marked = len(scraps) > 1 and bool(_MARKER.fullmatch(first.text)) and gaps[0] > TOUCHING
    if is_marked and first.text in _BULLETS:
        parts[0] = BULLET.strip()
    elif is_marked and first.text in _SUB_BULLETS and gaps[0] > 0.5:
        parts[0] = SUB_BULLET.strip()
    start = 1 if is_marked else 0  # the first scrap after any marker
    bold = len(list(takewhile(lambda scrap: scrap.bold, scraps[start:])))
    text = "".join(parts)
    lead = "".join(parts[: start + bold]) if bold else ""
    if _RIGHT_TO_LEFT.search(text):
        text, lead = _as_read(text), ""
    main = scraps[start]
    return PagePiece(
        unicodedata.normalize("NFC", text),
        unicodedata.normalize("NFC", lead),
        first.left,
        max(scrap.right for scrap in scraps),
        main.y,
        main.size,
        main.order,
        first.right - first.left,
        bool(_MARKED.match(text)),
    )


def _spaced(scraps: list[Scrap], gaps: list[float]) -> list[str]:
    """Each scrap's text, after a space if the gap before it is one."""
    # Letters that are spread out, with real spaces between the words.
    spread = [gap for gap, scrap in zip(gaps, scraps[1:], strict=True) if not scrap.spaces]
    is_spread = len(spread) > 1 and sum(len(scrap.text) for scrap in scraps) < 1.4 * len(scraps)
    touching = TOUCHING + (min(median(spread), 0.3) if is_spread else 0)
    parts = [scraps[0].text]
    for gap, scrap in zip(gaps, scraps[1:], strict=True):
        least_space = 0.03 if scrap.spaces else touching
        parts.append(f" {scrap.text}" if gap > least_space else scrap.text)
    return parts


def _as_read(text: str) -> str:
    """The text in reading order. Hebrew and Arabic are drawn backwards, from left to right."""
    return re.sub("[\u0591-\u06ff]+( [\u0591-\u06ff]+)*", lambda run: run[0][::-1], text)
