"""Headings that are settled by knowing the names of the class's groups."""

from collections.abc import Iterable
from dataclasses import replace

from hangman.core.letters import key
from hangman.wordlists.notices import Doubt
from hangman.wordlists.pieces import STATED, Piece, Reading, Role, TableReading
from hangman.wordlists.rows import SHEET


def with_groups(reading: Reading, group_names: Iterable[str]) -> Reading:
    """A heading, or what may be one, is surely a group's if the class has a group of that name."""
    names = set(map(key, group_names))
    if not names:
        return reading
    named = [piece for piece in reading.pieces if not piece.number and _bare(piece.text) in names]
    sure = set(filter(_may_be_a_heading, named))
    if sure:  # then one that passed for a name in the list is a group's too
        sure.update(piece for piece in named if piece.role is Role.WORD and piece.text[0].isupper())
    pieces = [
        Piece(piece.place, piece.text, Role.GROUP, level=piece.level) if piece in sure else piece
        for piece in reading.pieces
    ]
    tables = [_settled(table, names) for table in reading.tables]
    return replace(reading, pieces=pieces, tables=tables)


def _bare(heading: str) -> str:
    return key(heading.rstrip(":"))


def _may_be_a_heading(piece: Piece) -> bool:
    if piece.doubt in (Doubt.KEPT, Doubt.NOT_KEPT):
        return True
    return piece.role is Role.HEADING and SHEET < piece.level < STATED


def _settled(table: TableReading, names: set[str]) -> TableReading:
    has_group_heads = all(_bare(top) in names for top in table.tops if top)
    if table.doubt is Doubt.COLUMNS_OF_LISTS and has_group_heads:
        return replace(table, doubt=None)
    return table
