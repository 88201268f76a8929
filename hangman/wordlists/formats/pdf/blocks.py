"""A page cut into blocks, in reading order: runs of text, and tables.

Columns are found by the empty gutters between them. Whether they are read down or across is
told by their numbering, or else by the order in which the page draws them: programs draw a table
row by row, and columns of text one after another.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise
from statistics import fmean, median

from hangman.wordlists.formats.pdf.pieces import PagePiece, in_lines, usual_size

Span = tuple[float, float]  # from left to right
Lines = list[list[PagePiece]]

_DEEPEST = 4
_MOST_COLUMNS = 100


@dataclass
class Block:
    lines: Lines
    columns: list[Span]  # one, for running text

    @property
    def pieces(self) -> list[PagePiece]:
        return [piece for line in self.lines for piece in line]

    def by_column(self) -> Lines:
        lefts = [left for left, _ in self.columns]
        found: Lines = [[] for _ in lefts]
        for piece in self.pieces:
            found[max(bisect_right(lefts, piece.span[0]) - 1, 0)].append(piece)
        return found


def cut(lines: Lines, depth: int = 0) -> Iterator[Block]:
    """Cut a page into blocks: first into columns of text, and then each of those into tables."""
    if _is_one_column(lines):
        yield _block(lines)
        return
    waiting: Lines = []
    for band in _bands(lines, strict=False):
        for section, starts in _sections(band):
            if starts and depth < _DEEPEST:
                yield from _tables(waiting, depth)
                waiting = []
                for strip in _strips(section, starts):
                    yield from cut(strip, depth + 1)
            else:
                waiting += section.lines
    yield from _tables(waiting, depth)


def stands_out(piece: PagePiece, other: PagePiece) -> bool:
    """Whether one piece looks like a heading beside another."""
    if piece.size > 1.12 * other.size:
        return not piece.is_marked
    return piece.is_bold and not other.bold and piece.size > 0.9 * other.size


def _is_one_column(lines: Lines) -> bool:
    is_single = bool(lines) and all(len(line) == 1 for line in lines)
    return is_single and max(line[0].left for line in lines) < min(line[0].right for line in lines)


def _sections(band: Block) -> Iterator[tuple[Block, list[int]]]:
    """The band and where it parts; or, for boxes in rows, each part under a row of headings."""
    starts, lines = _drawn_apart(band), band.lines
    heads = [
        at
        for at in range(1, len(lines) - 1)
        if len(lines[at]) > 1 and all(stands_out(piece, lines[at + 1][0]) for piece in lines[at])
    ]
    if starts or not heads:
        yield band, starts
        return
    for start, stop in pairwise([0, *heads, len(lines)]):
        part = lines[start:stop]
        for section in _without_overhang(part, _merged([], list(chain(*part)))):
            yield section, _drawn_apart(section)


def _tables(lines: Lines, depth: int) -> Iterator[Block]:
    text: Lines = []
    for band in _bands(lines, strict=True):
        if len(band.columns) == 1:
            text += band.lines
            continue
        if text:
            yield _block(text)
            text = []
        strips = _strips(band, _numbered_apart(band) or _drawn_apart(band))
        if len(strips) > 1 and depth < _DEEPEST:
            for strip in strips:
                yield from cut(strip, depth + 1)
        else:
            yield band
    if text:
        yield _block(text)


def _block(lines: Lines) -> Block:
    """A block of running text, which is no table."""
    pieces = [piece for line in lines for piece in line]
    return Block(lines, [(min(p.left for p in pieces), max(p.right for p in pieces))])


def _bands(lines: Lines, strict: bool) -> Iterator[Block]:
    """Runs of lines that keep some gutter open, or, if strict, every gutter."""
    band: Lines = []
    columns: list[Span] = []
    for at, line in enumerate(lines):
        merged = _merged(columns, line)
        if strict:
            fits = _keeps_columns(columns, line, merged) and not _is_heading(lines, at, band)
        else:
            fits = len(merged) > 1 or (len(columns) == 1 and len(line) == 1)
        if band and (not fits or len(merged) > _MOST_COLUMNS):
            yield from _without_overhang(band, columns)
            band, merged = [], _merged([], line)
        band.append(line)
        columns = merged
    if band:
        yield from _without_overhang(band, columns)


def _merged(columns: list[Span], pieces: list[PagePiece]) -> list[Span]:
    """The columns with the pieces' spans added, and any that overlap joined."""
    merged: list[Span] = []
    for left, right in sorted(columns + [piece.span for piece in pieces]):
        if merged and left < merged[-1][1]:
            merged[-1] = merged[-1][0], max(right, merged[-1][1])
        else:
            merged.append((left, right))
    return merged


def _keeps_columns(columns: list[Span], line: list[PagePiece], merged: list[Span]) -> bool:
    lefts = [left for left, _ in merged]
    old = {bisect_right(lefts, left) for left, _ in columns}
    new = {bisect_right(lefts, piece.span[0]) for piece in line}
    is_other_width = len(line) > 1 and len(columns) > 1 and len(line) != len(columns)
    is_elsewhere = is_other_width and old.isdisjoint(new)
    # One stray gap inside a cell of a wide table does not end the table.
    is_apart = len(new) == len(line) or (len(new) >= max(len(line) - 1, len(columns), 2))
    return len(old) == len(columns) and is_apart and not is_elsewhere


def _is_heading(lines: Lines, at: int, band: Lines) -> bool:
    """Whether the line starts something new, or follows a lone heading."""
    if not band:
        return False
    line, above = lines[at], band[-1]
    below = lines[at + 1] if at + 1 < len(lines) else above
    if _share_a_row(line[0], above[0]):
        return False
    if len(above) == 1 and len(band) == 1 and stands_out(above[0], line[0]):
        return True
    # A word in bold at the side of its wrapped meaning has a line to itself, but no room.
    if line[0].y - above[0].y < 0.95 * line[0].size:
        return False
    if len(line) > 1 and all(piece.is_marked for piece in above + below):
        return not any(piece.is_marked for piece in line) and len(below) > 1
    if len(line) == 1 and len(below) > 1 and below[0].is_bold and line[0].size <= below[0].size:
        return False
    return all(stands_out(piece, above[-1]) and stands_out(piece, below[-1]) for piece in line)


def _without_overhang(lines: Lines, columns: list[Span]) -> Iterator[Block]:
    """Trim a band of titles above it and remarks below it that only happen to fit a column."""
    filled = Block(lines, columns).by_column()
    if len(filled) < 2:
        yield Block(lines, columns)
        return
    beside = [at for at in range(len(lines)) if _has_neighbor(lines, at)]
    if not beside:
        yield from map(_block_of_line, lines)
        return
    start, stop = beside[0], beside[-1] + 1
    while start and _share_a_row(lines[start - 1][0], lines[start][0]):
        start -= 1
    steps = [below[0].y - above[0].y for above, below in pairwise(lines[start:stop])]
    while start and _is_run_on(lines[start - 1][0], lines[start], lines[start + 1 : start + 2]):
        start -= 1
    pitch = max(steps[-12:], default=0)
    while stop < len(lines):
        piece, above = lines[stop][0], lines[stop - 1][-1]
        is_far = piece.y - above.y > 1.3 * max(pitch, 1.5 * above.size) and not piece.is_marked
        if (is_far or above.column) and not piece.column:
            break
        stop += 1
    yield from map(_block_of_line, lines[:start])
    yield _with_headers_placed(lines[start:stop])
    yield from map(_block_of_line, lines[stop:])


def _block_of_line(line: list[PagePiece]) -> Block:
    return Block([line], _merged([], line))


def _with_headers_placed(lines: Lines) -> Block:
    """Put a centered header back over its short words, where it seems a column of its own."""
    block = Block(lines, _merged([], [piece for line in lines for piece in line]))
    head, columns = lines[0], _merged([], [piece for line in lines[1:] for piece in line])
    if len(head) == len(columns) < len(block.columns):
        spans = [
            (min(p.span[0], c[0]), max(p.span[1], c[1])) for p, c in zip(head, columns, strict=True)
        ]
        if all(one[1] < other[0] for one, other in pairwise(spans)):
            return Block(lines, spans)
    return block


def _share_a_row(one: PagePiece, other: PagePiece) -> bool:
    return bool(one.cell and other.cell and one.cell.top == other.cell.top)


def _has_neighbor(lines: Lines, at: int) -> bool:
    """Whether any other text is beside the line, if not quite level with it."""
    line = lines[at]
    piece = line[0]
    near = (other[0] for other in lines[max(at - 1, 0) : at + 2] if other is not line)
    return len(line) > 1 or any(
        (abs(other.y - piece.y) < 0.95 * min(piece.size, other.size) or _share_a_row(piece, other))
        and (other.left > piece.right or other.right < piece.left)
        for other in near
    )


def _is_run_on(piece: PagePiece, below: list[PagePiece], further: Lines) -> bool:
    """Whether it is the top of a tall cell, which is drawn after the cell to its left."""
    rest = below + [other for line in further for other in line]
    is_near = below[0].y - piece.y < 1.6 * piece.size
    follows = any(other.right < piece.left and other.order < piece.order for other in rest)
    return is_near and follows and any(other.order > piece.order for other in rest)


def _strips(band: Block, starts: list[int]) -> list[Lines]:
    """The band cut into strips, before each column whose index is in `starts`."""
    if not starts:
        return [band.lines]
    columns = band.by_column()
    return [
        in_lines(piece for column in columns[start:stop] for piece in column)
        for start, stop in pairwise([0, *starts, len(columns)])
    ]


def _numbered_apart(band: Block) -> list[int]:
    """The columns that start lists of their own."""
    columns = band.by_column()
    marked = [[piece for piece in column if piece.is_marked] for column in columns]
    lists = [at for at, found in enumerate(marked) if 2 * len(found) >= len(columns[at])]
    if len(lists) < 2:
        return []
    first, second = (re.match(r"\d*", marked[at][0].text) for at in lists[:2])
    if first and second and first[0] and not second[0] and marked[lists[1]][0].text[0].isalpha():
        return []  # a matching exercise: 1. beside a.
    runs_across = first and second and first[0] and second[0] == str(int(first[0]) + 1)
    is_plain = len(lists) == len(columns)
    return [] if runs_across and is_plain else lists[1:]


def _drawn_apart(band: Block) -> list[int]:
    """The columns that the page draws wholly before or wholly after those to their left."""
    if len(band.columns) < 2 or len(band.lines) < 3:
        return []
    body = Block(band.lines[1:], band.columns).by_column()
    filled = [at for at, column in enumerate(body) if column]
    cells = [piece.cell for piece in band.pieces if piece.cell]
    is_ruled = len({cell.top for cell in cells}) > 2 and 2 * len(cells) > len(band.pieces)
    if is_ruled or _is_headed_grid(band, body):
        return []
    firsts = [min(piece.order for piece in body[at]) for at in filled]
    lasts = [max(piece.order for piece in body[at]) for at in filled]
    left = list(zip(accumulate(firsts, min), accumulate(lasts, max), strict=True))
    right = list(zip(accumulate(firsts[::-1], min), accumulate(lasts[::-1], max), strict=True))
    sides = zip(pairwise(filled), left, right[-2::-1], strict=False)
    return [
        at
        for (before, at), (first, last), (low, high) in sides
        if (last < low or first > high)
        and len(body[before]) > 1
        and not _explains(body[at], body[before])
    ]


def _is_headed_grid(band: Block, body: Lines) -> bool:
    """Whether plain, level columns have one row of headings, which makes them a table."""
    head, pieces = band.lines[0], [piece for column in body for piece in column]
    size = usual_size(pieces)
    is_plain = not any(
        piece.is_marked or piece.bold or abs(piece.size - size) > 0.1 * size for piece in pieces
    )
    is_level = len(band.lines) <= max(map(len, body)) + 1
    is_headed = len(head) == len(body) and all(stands_out(piece, pieces[-1]) for piece in head)
    return is_plain and is_level and is_headed and _length(pieces) < 2


def _explains(column: list[PagePiece], words: list[PagePiece]) -> bool:
    """Whether a column has text level with each word. Unless those are numbers, it is longer."""
    levels = {round(piece.y / 2) + step for piece in column for step in (-1, 0, 1)}
    is_level = sum(round(word.y / 2) in levels for word in words) > 0.9 * len(words)
    are_numbers = median(word.text.isdigit() for word in words) > 0
    is_longer = _length(column) > max(_length(words) + 1, 2.5)
    return is_level and (are_numbers or is_longer)


def _length(pieces: list[PagePiece]) -> float:
    """The mean number of words in a piece, not counting a list's marker."""
    return fmean(len(piece.text.split()) - piece.is_marked for piece in pieces)
