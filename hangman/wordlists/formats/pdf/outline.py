"""The blocks of all the pages as rows: headings, lines, cells and the gaps between them."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from hangman.wordlists import limits
from hangman.wordlists.formats.pdf import blocks, margins, wrapping
from hangman.wordlists.formats.pdf.blocks import Block, Span
from hangman.wordlists.formats.pdf.pieces import PagePiece, PrintedPage, usual_size
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.rows import Cells, Heading, Line, Row, Skipped, Source

# A row with the size of its text: 0 for a gap, and negative for text that cannot be a heading.
_Sized = tuple[Row, float]


def rows(pages: list[PrintedPage], source: Source) -> list[Row]:
    body = usual_size(piece for page in pages for line in page.lines for piece in line)
    found: list[_Sized] = []
    left_out: list[Row] = []
    previous: Block | None = None
    for page, trimmed in zip(pages, margins.trim(pages, body), strict=True):
        place = f"page {page.number}"
        left_out += [Skipped(place, piece.text, SkipReason.PAGE_MARGIN) for piece in trimmed]
        left_out += [Skipped(place, piece.text, SkipReason.SIDEWAYS) for piece in page.sideways]
        for at, block in enumerate(blocks.cut(page.lines)):
            source.on_progress()
            columns = _continued(previous, block) if previous and at == 0 else []
            if columns:
                block = Block(block.lines, columns)
            elif previous and _is_parted(previous, block):
                found.append((Line(place, ""), 0))
            if len(block.lines) * len(block.columns) > limits.MOST_CELLS:
                raise limits.TooManyWords
            found += _text(block, place) if len(block.columns) == 1 else _table(block, place)
            previous = block
    return [*_with_headings(found, body), *left_out]


def _continued(table: Block, block: Block) -> list[Span]:
    """The columns of a table that runs on from the page before, if the block is more of it."""
    if len(table.columns) < 2 or blocks.stands_out(block.lines[0][0], table.lines[-1][0]):
        return []
    columns, used = table.columns[:], []
    for left, right in block.columns:
        over = [at for at, (start, end) in enumerate(table.columns) if left < end and right > start]
        if len(over) != 1 or over[0] in used:
            return []
        used += over
        columns[over[0]] = min(left, columns[over[0]][0]), max(right, columns[over[0]][1])
    return columns


def _is_parted(previous: Block, block: Block) -> bool:
    """Whether a gap comes before a block. Text that goes on from a column or a page has none."""
    last, first = previous.lines[-1][0], block.lines[0][0]
    if len(previous.columns) > 1 and len(block.columns) > 1:  # rows lined up by eye
        return first.is_bold or not 0 < first.y - last.y < 2.5 * first.size
    if len(previous.columns) > 1 or len(block.columns) > 1:
        return True
    return first.y > last.y or blocks.stands_out(first, last) or first.is_marked != last.is_marked


def _text(block: Block, place: str) -> Iterator[_Sized]:
    paragraphs = wrapping.paragraphs(block.pieces, block.columns[0][1])
    steps = [below[0].y - above[-1].y for above, below in pairwise(paragraphs)]
    usual = sorted(steps)[len(steps) // 3] if steps else 0
    for paragraph, step in zip(paragraphs, [0, *steps], strict=True):
        piece = wrapping.joined(paragraph)
        if step > max(1.5 * usual, 1.9 * piece.size):
            yield Line(place, ""), 0
        size = -piece.size if piece.is_marked else piece.size
        yield Line(place, piece.text, piece.bold, on_page=True), size


def _table(block: Block, place: str) -> Iterator[_Sized]:
    table = wrapping.table(block)
    flat: list[list[PagePiece]] = [[piece for cell in row for piece in cell] for row in table]
    steps = [
        0 if below[0].cell else min(p.y for p in below) - max(p.y for p in above)
        for above, below in pairwise(flat)
    ]
    usual, size = median(steps or [0]), usual_size(block.pieces)
    for row, pieces, step in zip(table, flat, [0, *steps], strict=True):
        if step > max(1.7 * usual, 2 * size):
            yield Cells(place, ()), 0
        edges = (right for _, right in block.columns)
        cells = [wrapping.cell_text(cell, right) for cell, right in zip(row, edges, strict=True)]
        is_bold = all(piece.is_bold or piece.size > 1.12 * size for piece in pieces)
        yield Cells(place, cells, is_bold, on_page=True), -size


def _with_headings(found: list[_Sized], body: float) -> Iterator[Row]:
    """Make a heading of each line that is in a large, rare size with smaller text after it."""
    sizes = [round(size) for _, size in found if size]
    counts = Counter(sizes)
    headings = {
        at
        for at, size in enumerate(sizes)
        if size > 1.12 * body
        and counts[size] <= max(len(sizes) / 4, 2)
        and any(abs(later) < size for later in sizes[at + 1 : at + 3])
        and sizes[max(at - 2, 0) : at] != [size, size]
    }
    levels = sorted({sizes[at] for at in headings}, reverse=True)
    at = -1
    for row, size in found:
        if size:
            at += 1
        if size and at in headings and isinstance(row, Line) and len(row.text) < 100:
            yield Heading(row.place, row.text, min(levels.index(sizes[at]) + 1, 9))
        else:
            yield row
