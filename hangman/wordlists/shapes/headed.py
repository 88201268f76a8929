"""A table that has a header."""

from collections.abc import Iterator

from hangman.core.units import has_letters
from hangman.wordlists.rows import Cells, Note, Row, Skipped
from hangman.wordlists.shapes import headers, headless
from hangman.wordlists.shapes.columns import SAMPLE, guess_roles, sample
from hangman.wordlists.shapes.records import Records
from hangman.wordlists.shapes.roles import Columns, Role, spell


def read(header: Cells, rows: list[Cells], columns: Columns) -> Iterator[Row]:
    if columns.all_words:
        yield from headless.read(rows, columns)
        return
    names = [cell.replace("\n", " ") for cell in header.cells]
    roles = dict(enumerate(columns.roles)) or _roles(names, rows)
    if Role.WORD not in roles.values():
        yield Note("No column is named for words. Say which it is with --columns.")
        yield from (Skipped(row.place, row.text, "has no word") for row in rows if row.filled)
        return
    named = max(at for at, name in enumerate(names, 1) if name)
    width = max(named, *(at + 1 for at, role in roles.items() if role is not Role.SKIP))
    reading = spell(roles, width)
    if not columns and reading != ",".join(header.filled).lower():
        shown = ", ".join(header.filled)[:80]
        yield Note(f'"{shown}" was taken as a header, and read as --columns {reading}.')
    fitted = []
    for row in rows:
        if len(row.cells) > width and any(row.cells[width:]):
            if row.delimiter and _has_clue_before_word(roles):
                yield Skipped(row.place, row.text, "has more cells than the header")
                continue
            if row.delimiter:
                row.join_from(width - 1)  # a delimiter, unquoted, in its last column
            elif has_letters(beyond := " ".join(row.cells[width:])) and not columns:
                yield Skipped(row.place, beyond, "is in a column with no name")
        fitted.append(row)
    yield from Records(roles, names).read(fitted)


def _roles(names: list[str], rows: list[Cells]) -> dict[int, Role]:
    roles = {at: role for at, role in enumerate(headers.roles_in(names)) if role}
    if Role.WORD not in roles.values():
        roles = guess_roles(rows, roles)
    if Role.HINT not in roles.values():
        # With no column named for hints, the first of phrases whose name is unknown holds them.
        for column in sample(rows[:SAMPLE]):
            is_free = roles.get(column.at, Role.SKIP) is Role.SKIP
            is_unknown = column.at < len(names) and not headers.role_of(names[column.at])
            if is_free and is_unknown and column.size > 2 and not column.is_filler:
                return roles | {column.at: Role.HINT}
    return roles


def _has_clue_before_word(roles: dict[int, Role]) -> bool:
    """If so, one comma too many would move part of a meaning into the column of words."""
    word = max(at for at, role in roles.items() if role is Role.WORD)
    return any(role in (Role.HINT, Role.SENTENCE) for at, role in roles.items() if at < word)
