"""Lines that were broken only for want of room, joined again as paragraphs and as cells."""

import math
import re
from dataclasses import replace
from itertools import pairwise
from statistics import fmean, median

from hangman.wordlists.formats.pdf.blocks import Block
from hangman.wordlists.formats.pdf.pieces import PagePiece

_CLOSE = 1.65  # ems from one line of a paragraph to the next, at most
_END = re.compile(r"[.!?:][\"”’)]?$")
_END_WITHIN = re.compile(r"[a-z]{3}[.!?] [A-Z]|https?://|www\.")
_BROKEN_WORD = re.compile(r"[a-z]{6}-$")
_ENTRY = re.compile(r"\S+(?: \S+){0,2}?( [-–—=] |: | \()")


def paragraphs(pieces: list[PagePiece], right: float) -> list[list[PagePiece]]:
    """Group the pieces of one column into paragraphs. Its text reaches as far as `right`."""
    usual = _usual_spacing(pieces)
    is_numbered = _is_numbered(pieces)
    closing = _closing(pieces)
    found = [pieces[:1]]
    for at, (above, piece) in enumerate(pairwise(pieces), 1):
        first = found[-1][0]
        is_full = _is_full(above, piece, right)
        hangs = _is_indented(first, piece)
        is_aside = piece.text.startswith("(")
        if not _is_under(above, piece) or (piece.bold and not above.is_bold):
            joins = False
        elif first.is_marked and is_numbered and (hangs or is_aside):
            joins = is_full or piece.text[0].islower() or is_aside
        elif _BROKEN_WORD.search(above.text) and piece.text[0].islower():
            joins = _is_wide(above, piece)
        elif _starts_list(pieces[at : at + 2], closing[at]) or _is_heading_of(above, piece):
            joins = False
        elif hangs or piece.y - above.y < 0.85 * usual:
            joins = is_full and " " in above.text and not _are_entries(first, piece)
        else:
            joins = _runs_on(found[-1], piece, is_full, closing[at])
        if joins:
            found[-1].append(piece)
        else:
            found.append([piece])
    return found


def _usual_spacing(pieces: list[PagePiece]) -> float:
    """The distance between two lines that are not of one paragraph."""
    steps = sorted(below.y - above.y for above, below in pairwise(pieces))
    return steps[len(steps) * 3 // 4] if steps else 0


def _is_numbered(pieces: list[PagePiece]) -> bool:
    """Whether most of the lines start with a number or a bullet."""
    return 2 * sum(piece.is_marked for piece in pieces) > len(pieces)


def _starts_list(lines: list[PagePiece], is_closing: bool) -> bool:
    """Whether a line and the next are so short that they must be a list's first words."""
    if len(lines) < 2 or is_closing or lines[1].is_marked:
        return False
    return all(len(line.text.split()) < 3 for line in lines)


def _is_heading_of(above: PagePiece, piece: PagePiece) -> bool:
    return above.text.endswith(":") or (above.is_bold and not piece.bold)


def joined(pieces: list[PagePiece]) -> PagePiece:
    """A paragraph's lines as one piece."""
    if len(pieces) == 1:
        return pieces[0]
    parts = [pieces[0].text]
    for above, piece in pairwise(pieces):
        is_broken = above.text.endswith("-") and above.text[-2:-1].isalpha()
        parts.append(piece.text if is_broken else " " + piece.text)
    text = "".join(parts)
    bold = text if all(piece.is_bold for piece in pieces) else pieces[0].bold
    return replace(pieces[0], text=text, bold=bold)


def table(block: Block) -> list[list[list[PagePiece]]]:
    """Rows of cells, each cell as its lines."""
    columns = block.by_column()
    column_of = {piece: at for at, column in enumerate(columns) for piece in column}
    drawn = sorted(column_of, key=lambda piece: piece.order)
    following = dict(pairwise(drawn))
    steps = [b.y - a.y for a, b in pairwise(drawn) if column_of[b] < column_of[a] and b.y > a.y]
    between_rows = median(steps) if steps else 0
    cells: list[list[PagePiece]] = []
    for column, (_, right) in zip(columns, block.columns, strict=True):
        is_prose = bool(column) and fmean(piece.text.count(" ") for piece in column) > 1.2
        for chain in _chains(column, following):
            last, after = chain[-1], following.get(chain[-1])
            # The page goes back up for the next cell of the row.
            goes_back = after and column_of[after] > column_of[last] and after.y < last.y - 1
            if last.cell or (goes_back and not _is_list(chain)):
                cells.append(chain)
            else:
                cells += _cells_by_spacing(chain, between_rows, right if is_prose else math.inf)
    return _in_rows(cells, column_of, len(columns))


def _cells_by_spacing(
    lines: list[PagePiece], between_rows: float, wraps_at: float
) -> list[list[PagePiece]]:
    """Part a column's lines into cells, where nothing else shows the rows."""
    cells = [lines[:1]]
    for above, piece in pairwise(lines):
        is_tight = piece.y - above.y < 0.9 * between_rows
        is_wrapped = _is_full(above, piece, wraps_at) and not _END.search(above.text)
        if is_tight or is_wrapped:
            cells[-1].append(piece)
        else:
            cells.append([piece])
    return cells


def _chains(
    column: list[PagePiece], following: dict[PagePiece, PagePiece]
) -> list[list[PagePiece]]:
    """Runs of lines that borders hold together, or else that are drawn one after another."""
    chains = [column[:1]] if column else []
    for above, piece in pairwise(column):
        is_next = following.get(above) is piece and _is_under(above, piece)
        if above.cell == piece.cell and (piece.cell or is_next):
            chains[-1].append(piece)
        else:
            chains.append([piece])
    return chains


def _is_list(lines: list[PagePiece]) -> bool:
    return len(lines) > 2 and median(len(piece.text.split()) for piece in lines) < 2


def cell_text(lines: list[PagePiece], right: float) -> str:
    """A cell's text: one wrapped phrase, or else a list with an item on each line."""
    is_list = _is_list(lines)
    found = [lines[:1]]
    for above, piece in pairwise(lines):
        is_alike = not piece.is_marked and above.is_bold == piece.is_bold
        box = piece.cell
        if box:  # its text may be centered, and has a margin at each side
            is_full = _is_full(above, piece, above.left + box.right - box.left - piece.size)
        else:
            is_full = " " in above.text + piece.text and _is_full(above, piece, right)
        if is_alike and not is_list and is_full:
            found[-1].append(piece)
        else:
            found.append([piece])
    return "\n".join(joined(group).text for group in found if group)


def _in_rows(
    cells: list[list[PagePiece]], column_of: dict[PagePiece, int], width: int
) -> list[list[list[PagePiece]]]:
    """Group the cells that are beside one another into rows."""
    rows: list[list[list[PagePiece]]] = []
    bottom = 0.0
    for cell in sorted(cells, key=lambda cell: _reach(cell)[0]):
        top, lowest = _reach(cell)
        if not rows or top > bottom:
            rows.append([[] for _ in range(width)])
        rows[-1][column_of[cell[0]]] += cell
        if sum(map(bool, rows[-1])) == 1:
            bottom = lowest
        elif cell[0].cell:  # a cell that is merged down several rows belongs to the first
            bottom = min(bottom, lowest)
        else:
            bottom = max(bottom, lowest)
    return rows


def _reach(cell: list[PagePiece]) -> tuple[float, float]:
    """The top and the bottom of a cell."""
    box = cell[0].cell
    if box:
        return box.top + 1, box.bottom - 1
    return cell[0].y - 0.7 * cell[0].size, cell[-1].y


def _is_under(above: PagePiece, piece: PagePiece) -> bool:
    is_alike = abs(piece.size - above.size) < 0.1 * above.size or piece.text[0] == "("
    return is_alike and piece.y - above.y < _CLOSE * above.size and not piece.is_marked


def _is_full(above: PagePiece, piece: PagePiece, right: float) -> bool:
    """Whether the line above had no room left for the piece's first word."""
    return above.right + piece.first_word + 0.5 * piece.size > right


def _is_wide(above: PagePiece, piece: PagePiece) -> bool:
    """Whether a line is about as wide as the one below, as in a note narrower than its column."""
    width = above.right - above.left + piece.first_word
    return (" " in above.text or len(above.text) > 15) and width > 0.9 * (piece.right - piece.left)


def _is_indented(first: PagePiece, piece: PagePiece) -> bool:
    return piece.left > first.left + 0.5 * piece.size and not _is_centered(first, piece)


def _is_centered(above: PagePiece, piece: PagePiece) -> bool:
    return abs(above.left + above.right - piece.left - piece.right) < piece.size


def _closing(pieces: list[PagePiece]) -> list[bool]:
    """For each line, whether it ends a sentence or leads through full lines to one that does."""
    closing = [bool(_END.search(piece.text) or _END_WITHIN.search(piece.text)) for piece in pieces]
    for at in reversed(range(len(pieces) - 1)):
        above, piece = pieces[at : at + 2]
        if closing[at + 1] and _is_wide(above, piece) and _is_under(above, piece):
            closing[at] = True
    return closing


def _are_entries(first: PagePiece, piece: PagePiece) -> bool:
    """Whether both start with a word and the same mark after it."""
    one, other = _ENTRY.match(first.text), _ENTRY.match(piece.text)
    return bool(one and other and one[1] == other[1])


def _runs_on(lines: list[PagePiece], piece: PagePiece, is_full: bool, is_closing: bool) -> bool:
    """Whether a line reads as unfinished, for when no indent or spacing tells."""
    first, above = lines[0], lines[-1]
    if _END.search(above.text) or _are_entries(first, piece) or len(first.text.split()) < 3:
        return False
    is_long = above.right - above.left > 24 * above.size
    if is_full and (first.is_marked or first.bold or _ENTRY.match(first.text)):
        return piece.text[0].islower() or (is_long and is_closing)
    if is_full and above.text.endswith(","):
        return True
    is_sentence = is_closing and not first.text[0].islower() and _is_wide(above, piece)
    return is_sentence and (len(lines) > 1 or piece.text[0].islower() or (is_long and is_full))
