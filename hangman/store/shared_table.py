"""One shared table: its columns, which derive from its typed row, and reading and writing it."""

from collections.abc import Mapping, Sequence, Sized
from sqlite3 import Connection
from typing import Generic, NamedTuple, TypeVar

Cell = str | int
Row = TypeVar("Row", bound=NamedTuple)

SEPARATOR = "\x1f"  # between the parts of a key
# Stamps below any clock's. Upgraded rows and ready-made units have the lowest.
LOWEST, MERGED_INTO, FOUNDER = 0, 1, 2


def marks(values: Sized) -> str:
    """An SQL placeholder for each of the values."""
    return ", ".join("?" * len(values))


def column_name(field: str) -> str:
    """The column that a row's field stands for: pupil_id is PupilID."""
    return "".join("ID" if part == "id" else part.title() for part in field.split("_"))


class SharedTable(Generic[Row]):
    def __init__(
        self,
        name: str,
        row: type[Row],
        key_length: int = 1,
        *,
        personal: bool = False,
        gathered: bool = False,
        restored: bool = False,
    ) -> None:
        """The first `key_length` fields of the row are its key.

        personal: the first column may be a pupil's ID, and the row is then erased with them.
        gathered: --merge takes the table. Sync takes every table.
        restored: Restore makes the table as it is in the backup. In any other, later rows stand.
        """
        self.name = name
        self.row = row
        self.personal = personal
        self.gathered = gathered
        self.restored = restored
        self.columns = tuple(map(column_name, row._fields))
        self.key = self.columns[:key_length]
        self.values = self.columns[key_length:]
        self._field_types = list(row.__annotations__.values())
        self.types: dict[str, type] = {
            column: str if kind is str else int
            for column, kind in zip(self.columns, self._field_types, strict=True)
        }
        self.defaults: dict[str, Cell] = {
            column_name(field): int(value) if isinstance(value, bool) else value
            for field, value in row._field_defaults.items()
        }

    def rows(self, db: Connection, where: str = "1", *values: object) -> list[Row]:
        """The sound rows that meet an SQL condition, from the least recently changed."""
        name = self.name
        columns = ", ".join(f"{name}.{column}" for column in self.columns)
        stamp = (
            f"SELECT Stamp FROM Changes WHERE TableName = '{name}' AND Key = {self.key_of(name)}"
        )
        found = db.execute(
            f"SELECT {columns} FROM {name} WHERE {self.sound(name)} AND ({where})"
            f" ORDER BY ({stamp}), {self.key_of(name)}",
            values,
        )
        return [self.make(cells) for cells in found]

    def make(self, cells: Sequence[object]) -> Row:
        """The typed row for the cells of every column. SQLite stores a bool as 0 or 1."""
        if bool in self._field_types:
            pairs = zip(self._field_types, cells, strict=True)
            cells = [bool(cell) if kind is bool else cell for kind, cell in pairs]
        return self.row._make(cells)

    def put(self, db: Connection, row: Row) -> None:
        """Add a row, or replace the one with its key. Not for Units and Words."""
        columns = ", ".join(self.columns)
        db.execute(f"REPLACE INTO {self.name} ({columns}) VALUES ({marks(self.columns)})", row)

    def put_by_default(self, db: Connection, row: Row) -> None:
        """Add a row that nobody chose, so that anyone's choice on another computer outranks it."""
        change = self.name, self.key_text(row)
        known = db.execute("SELECT Stamp FROM Changes WHERE TableName = ? AND Key = ?", change)
        earlier = known.fetchone()
        stamp = earlier[0] + 1 if earlier else LOWEST
        self.put(db, row)
        db.execute("UPDATE Changes SET Stamp = ? WHERE TableName = ? AND Key = ?", (stamp, *change))

    def delete(self, db: Connection, where: str, *values: object) -> None:
        """Delete the rows that meet an SQL condition."""
        db.execute(f"DELETE FROM {self.name} WHERE {where}", values)

    def key_text(self, row: Row) -> str:
        """A row's key as it is written in Changes. Not for Words."""
        return SEPARATOR.join(map(str, row[: len(self.key)]))

    def key_of(self, row: str) -> str:
        """The SQL for the key in Changes of the row that goes by this name, such as NEW."""
        parts = [f"{row}.{column}" for column in self.key]
        if self.key[0] == "UnitID":  # other computers know a word's unit by its global ID
            parts[0] = f"coalesce((SELECT GlobalID FROM Units WHERE Units.ID = {row}.UnitID), '')"
        return " || char(31) || ".join(parts) + " || ''"

    def sound(self, row: str) -> str:
        """The SQL for whether each cell is of its column's type, after any edit by hand."""
        return " AND ".join(
            f"typeof({row}.{column}) = '{'text' if kind is str else 'integer'}'"
            for column, kind in self.types.items()
            if column != "UnitID"
        )

    def values_by_name(self, named: Mapping[str, object]) -> tuple[Cell, ...]:
        """The cells after the key, in order. A missing one takes its default.

        Raises ValueError if a cell is of the wrong type, or is missing and has no default.
        """
        cells = []
        for column in self.values:
            cell = named.get(column, self.defaults.get(column))
            if not isinstance(cell, Cell) or type(cell) is not self.types[column]:
                raise ValueError(f"{self.name}.{column} cannot hold {cell!r}")
            if isinstance(cell, int) and abs(cell) >= 2**63:
                raise ValueError(f"{cell} is too large for {self.name}.{column}")
            cells.append(cell)
        return tuple(cells)
