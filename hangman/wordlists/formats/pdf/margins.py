"""Page numbers, headers and footers, told by their place and by their return on other pages."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hangman.wordlists.formats.pdf.pieces import PagePiece, PrintedPage

_DEPTH = 3  # lines, from the top or the bottom
_MARGIN, _EDGE = 0.15, 0.085  # shares of the page's height
_BARE_NUMBER = re.compile(r"\W*(\d{1,4}|[ivx]{1,3})\W*")
_PAGE_NUMBER = re.compile(
    r"(page|pg\.?|p\.|seite|página|pagina)\d+((of|/|von|de|sur)\d+)?$|\d\|page|^\d+(of|/)\d+$", re.I
)


def trim(pages: list[PrintedPage], body: float) -> list[list[PagePiece]]:
    """Take the margins' text off each page, and return it. `body` is ordinary text's size."""
    trimmer = _Trimmer(pages, body)
    return [trimmer.trim(page, at_foot=False) + trimmer.trim(page, at_foot=True) for page in pages]


class _EdgeLine(NamedTuple):
    """A line near the top or the foot of a page, and how it stands among the lines inside it."""

    pieces: list[PagePiece]
    at_foot: bool
    size: float
    depth: float  # from the edge, as a share of the page's height
    is_apart: bool  # a wide gap comes within a few lines
    is_alone: bool  # a wide gap comes at once
    is_over_title: bool


class _Trimmer:
    def __init__(self, pages: list[PrintedPage], body: float) -> None:
        self._body = body
        self._titles: set[str] = set()  # repeated ones that have been kept once
        counts: Counter[tuple[str, int]] = Counter()
        for page in pages:
            lines = page.lines[:_DEPTH] + page.lines[-_DEPTH:]
            for text, level in {_key(piece, line) for line in lines for piece in line}:
                counts.update((text, level + step) for step in (-1, 0, 1))
        self._repeated = {key for key, count in counts.items() if count >= max(2, len(pages) / 3)}

    def trim(self, page: PrintedPage, at_foot: bool) -> list[PagePiece]:
        """Take lines from one edge inward, until one belongs to the page itself."""
        taken: list[PagePiece] = []
        for line in self._edge_lines(page, at_foot):
            margin = self._margin_in(line)
            if margin is None:
                break
            taken += margin
        kept = ([piece for piece in line if piece not in taken] for line in page.lines)
        page.lines = list(filter(None, kept))
        return taken

    def _edge_lines(self, page: PrintedPage, at_foot: bool) -> Iterator[_EdgeLine]:
        lines = page.lines[::-1] if at_foot else page.lines
        edge = page.bottom if at_foot else page.top
        steps = [abs(one[0].y - other[0].y) for one, other in pairwise(lines)]
        for at, line in enumerate(lines[:_DEPTH]):
            inner = sorted(steps[at + 1 :])
            spacing = inner[len(inner) * 2 // 3] if inner else 2 * self._body
            size = max(piece.size for piece in line)
            is_last = at >= len(steps)
            yield _EdgeLine(
                line,
                at_foot,
                size,
                depth=abs(line[0].y - edge) / (page.bottom - page.top),
                is_apart=max(steps[at:_DEPTH], default=0) > 1.5 * spacing,
                is_alone=is_last or steps[at] > 1.5 * spacing,
                is_over_title=not (at_foot or is_last) and lines[at + 1][0].size > 1.3 * size,
            )

    def _margin_in(self, line: _EdgeLine) -> list[PagePiece] | None:
        """The line's pieces that are a header or a footer, or None if the page has begun."""
        pieces = line.pieces
        if line.depth > _MARGIN or any(piece.is_marked for piece in pieces):
            return None
        numbers = [piece for piece in pieces if _PAGE_NUMBER.search(piece.text.replace(" ", ""))]
        own = self._unrepeated(pieces, numbers)
        if not own and not numbers and self._keeps_once(line):
            return []
        if all(_BARE_NUMBER.fullmatch(piece.text) for piece in own):
            return pieces
        if not numbers and all(piece.cell for piece in pieces):
            return None
        if self._is_small_print(line):
            return pieces
        return self._beside_page_number(line, numbers)

    def _unrepeated(self, line: list[PagePiece], numbers: list[PagePiece]) -> list[PagePiece]:
        """The line's pieces that are neither page numbers nor on other pages too."""
        others = (piece for piece in line if piece not in numbers)
        return [piece for piece in others if _key(piece, line) not in self._repeated]

    def _keeps_once(self, line: _EdgeLine) -> bool:
        """Whether to keep the first of a title or a table's header that every page repeats."""
        if line.size > 1.1 * self._body:
            is_wanted = not line.at_foot
        else:
            is_wanted = not line.is_alone and line.size >= 0.9 * self._body
        texts = {piece.text for piece in line.pieces}
        if not is_wanted or texts <= self._titles:
            return False
        self._titles |= texts
        return True

    def _is_small_print(self, line: _EdgeLine) -> bool:
        """Whether the line is at the very edge, and looks like no part of the page's own text."""
        if line.depth >= _EDGE:
            return False
        small = 0.9 if line.is_apart or line.at_foot else 0.8
        is_small = line.size < small * self._body
        return is_small or line.is_over_title or (line.at_foot and line.is_alone)

    def _beside_page_number(
        self, line: _EdgeLine, numbers: list[PagePiece]
    ) -> list[PagePiece] | None:
        """What to drop of a line that holds the page's number: all, unless the rest is a title."""
        if not numbers or not (line.at_foot or line.is_alone):
            return None
        if line.at_foot or line.size <= self._body:
            return line.pieces
        return numbers


def _key(piece: PagePiece, line: list[PagePiece]) -> tuple[str, int]:
    """A piece's text and its height on the page, by which it is known on other pages."""
    return piece.text, round(line[0].y / 4)
