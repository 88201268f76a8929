"""Format 2's rows as today's. Upgrading a file and reading a sync 1 file both come through here.

A lab's computers convert the same rows on different days and in different orders, and must still
agree. So a conversion keeps its row's stamp, and neither reads the clock nor draws a random number.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from hangman.core.school.classes import FIRST_CLASS
from hangman.store import changes, tables
from hangman.store.changes import Fact
from hangman.store.migrations import schema
from hangman.store.rows import (
    ClassJoinRow,
    DepartureRow,
    HiddenTestRow,
    HolidayRow,
    PupilSettingRow,
)
from hangman.store.shared_table import LOWEST, SEPARATOR, Cell

# Each shared table as it was released: the columns of its key, and its other columns.
_TABLES = {
    "Years": ("At", "Number LastResult"),
    "Departures": ("PupilID How", ""),
    "UnitJoins": ("A B", "Joined"),
    "Units": ("GlobalID", "Description Tip Position Collection"),
    "Words": ("UnitID Word", "Hint Sentence SayAs Position Also Heading"),
    "Classes": ("ID", "Name Position"),
    "ClassGroups": ("ID", "ClassID Name Position"),
    "Pupils": ("ID", "Name AddedAt Year"),
    "PupilJoins": ("A B", "Joined"),
    "Memberships": ("PupilID Since", "ClassID GroupID Removed"),
    "Supports": ("PupilID", "WordLimit LargeText NoFlash NoGuessing"),
    "Plans": ("Owner Since", "GlobalUnit Ahead"),
    "Settings": ("Name ClassID", "Value"),
    "Tests": ("ID", "ClassID GroupID GlobalUnit Unit Day Pretest OnPaper Open"),
    "Papers": ("PupilID TestID", "At Words Missed"),
    "Rulings": ("PupilID Ruling Subject", ""),
    "Places": ("PupilID Track GlobalUnit", "Place Reached"),
    "Scores": ("Sealed", ""),
}
_NUMBERS = {"Position", "Joined", "Number", "Removed", "Ahead", "Pretest", "OnPaper", "Open"}
_NUMBERS |= {"WordLimit", "LargeText", "NoFlash", "NoGuessing", "Place"}  # the rest hold text
_PERSONAL = "Pupils", "Memberships", "Supports", "Plans", "Papers", "Rulings", "Places"
RESULT_COLUMNS = (
    *("ID", "Sitting", "PupilID", "At", "Day", "Activity", "Unit", "Word", "Typed", "Outcome"),
    *("Evidence", "GlobalUnit", "TestID"),
)


class OldRow(NamedTuple):
    """One version of one row of format 2. A deleted row has only the cells of its key."""

    table: str
    key: str
    stamp: int
    deleted: bool
    cells: dict[str, Cell]  # by column

    @property
    def owner(self) -> str:
        """The ID of the pupil whose row it may be, or an empty string."""
        return self.key.partition(SEPARATOR)[0] if self.table in _PERSONAL else ""

    @property
    def values(self) -> list[Cell] | None:
        """The cells after the key, as sync 1 gives them. None for a deleted row."""
        if self.deleted:
            return None
        return [self.cells[column] for column in _TABLES[self.table][1].split()]

    def text(self, column: str) -> str:
        return str(self.cells.get(column, ""))

    def number(self, column: str) -> int:
        return int(self.cells.get(column, 0))


def old_row(table: str, key: str, stamp: int, values: Sequence[Cell] | None) -> OldRow:
    """A row as sync 1 gives it. Raises ValueError for one that format 2 could not have held."""
    if table not in _TABLES or type(key) is not str or type(stamp) is not int:
        raise ValueError("not a row of format 2")
    key_columns, value_columns = (names.split() for names in _TABLES[table])
    parts = key.split(SEPARATOR, len(key_columns) - 1)
    cells: dict[str, Cell] = dict(zip(key_columns, parts, strict=True))
    if values is not None:
        for column, cell in zip(value_columns, values, strict=True):
            if type(cell) is not (int if column in _NUMBERS else str):
                raise ValueError(f"{table}.{column} cannot hold {cell!r}")
            if isinstance(cell, int) and abs(cell) >= 2**63:
                raise ValueError(f"{cell} is too large for {table}.{column}")
            cells[column] = cell
    if not 0 <= stamp < 2**62:
        raise ValueError(f"{stamp} is not a stamp")
    return OldRow(table, key, stamp, values is None, cells)


def convert(db: Connection, old: OldRow) -> list[Fact]:
    """The facts of today's format that a row stands for. They are still to be merged."""
    if old.table in _CONVERSIONS:
        return list(_CONVERSIONS[old.table](db, old))
    return [_same(old)]


def upgrade(db: Connection) -> None:
    """Turn a format 2 file into the current format, inside the open transaction."""
    old_rows = [each for table in _CONVERSIONS for each in _stored_rows(db, table)]
    db.executemany("DELETE FROM Changes WHERE TableName = ?", zip(_CONVERSIONS))
    schema.rebuild(db, left_out=_CONVERSIONS)
    for old, file in old_rows:
        for fact in convert(db, old):
            own = changes.stored(db, fact.table, fact.key)
            if own is None or own.stamp <= fact.stamp:
                changes.write(db, fact)
                changes.set_stamp(db, fact, file)
    _join_first_class(db)


def erase(db: Connection, pupil_id: str) -> None:
    """Erase a pupil from a copy that stays in format 2."""
    db.execute("DELETE FROM Results WHERE PupilID = ?", (pupil_id,))
    for table in _PERSONAL:
        column = _TABLES[table][0].split()[0]
        db.execute(f"DELETE FROM {table} WHERE {column} = ?", (pupil_id,))
        stamps = f"DELETE FROM Changes WHERE TableName = '{table}' AND {tables.KEY_BEGINS}"
        db.execute(stamps, {"id": pupil_id})
    tables.DEPARTURES.put_by_default(db, DepartureRow(pupil_id, "erased"))


def _join_first_class(db: Connection) -> None:
    """In format 2, the ID "first" stood for the earliest class unless it had a row of its own."""
    rows = tables.CLASSES.rows(db)
    has_own_row = any(row.id == FIRST_CLASS for row in rows)
    if rows and not has_own_row and not changes.stored(db, "Classes", FIRST_CLASS):
        earliest = min(rows, key=lambda row: (row.position, row.name, row.id))
        join = ClassJoinRow(*sorted([FIRST_CLASS, earliest.id]))
        tables.CLASS_JOINS.put(db, join)
        changes.set_stamp(db, changes.fact_of(join, LOWEST))


def _stored_rows(db: Connection, table: str) -> Iterator[tuple[OldRow, int | None]]:
    """A table's sound rows and tombstones, each with the sync file that holds it. Not for Words."""
    key_columns, value_columns = (names.split() for names in _TABLES[table])
    stamped = db.execute("SELECT Key, Stamp, File FROM Changes WHERE TableName = ?", (table,))
    stamps = {key: (stamp, file) for key, stamp, file in stamped}
    versions: dict[str, list[Cell] | None] = dict.fromkeys(stamps)
    columns = ", ".join([" || char(31) || ".join(key_columns) + " || ''", *value_columns])
    for key, *values in db.execute(f"SELECT {columns} FROM {table}"):
        versions[key] = values
    for key, cells in versions.items():
        stamp, file = stamps.get(key, (LOWEST, None))
        try:
            yield old_row(table, key, stamp, cells), file
        except ValueError:
            continue  # it was spoiled by hand, and format 2 passed it over too


def _same(old: OldRow, **changed: Cell) -> Fact:
    """The row in today's table of the same name, with any cells changed by their column's name."""
    named = None
    if not old.deleted:
        columns = tables.TABLES[old.table].values
        named = {name: cell for name, cell in (old.cells | changed).items() if name in columns}
    return changes.from_named(old.table, old.key, old.stamp, named)


def _supports(db: Connection, old: OldRow) -> Iterator[Fact]:
    """A pupil's one row of support becomes a row for each setting."""
    for column, name in {
        "WordLimit": "word_limit",
        "LargeText": "large_text",
        "NoFlash": "no_flash",
        "NoGuessing": "no_guessing",
    }.items():
        number = old.number(column)
        if column != "WordLimit" and number:
            number = 1
        row = PupilSettingRow(old.text("PupilID"), name, str(number))
        if old.deleted:
            yield changes.tombstone_of(row, old.stamp)
        else:
            yield changes.fact_of(row, old.stamp)


def _tests(db: Connection, old: OldRow) -> Iterator[Fact]:
    """A deleted test becomes a hidden one, so that marks given elsewhere can bring it back.

    A paper test that is open on screen too becomes one on screen. Its marks still count.
    """
    how_hidden = "deleted" if old.deleted else ""
    yield changes.fact_of(HiddenTestRow(old.text("ID"), how_hidden), old.stamp)
    if old.deleted:
        return
    is_open = bool(old.number("Open"))
    on_paper = bool(old.number("OnPaper")) and not is_open
    kind = "pretest" if old.number("Pretest") else "test"
    yield _same(old, Kind=kind, OnPaper=int(on_paper), Closed=int(not (is_open or on_paper)))


def _papers(db: Connection, old: OldRow) -> Iterator[Fact]:
    """Saving a mark unhides its test, on whichever release it is saved."""
    yield _same(old)
    if not old.deleted:
        yield changes.fact_of(HiddenTestRow(old.text("TestID"), ""), old.stamp)


def _settings(db: Connection, old: OldRow) -> Iterator[Fact]:
    """Each week in the list of holidays becomes a row.

    The list itself is kept, because only a comparison of two versions shows that a week was taken
    off it. Such a week's row is then deleted, just after the last version that had it.
    """
    offered = _same(old)
    yield offered
    if old.text("Name") != "holidays":
        return
    for monday in _mondays(offered):
        yield changes.fact_of(HolidayRow(monday), old.stamp)
    own = changes.stored(db, offered.table, offered.key)
    if own and own.stamp != offered.stamp:
        earlier, later = sorted([own, offered], key=lambda fact: fact.stamp)
        for monday in _mondays(earlier) - _mondays(later):
            yield changes.tombstone_of(HolidayRow(monday), earlier.stamp + 1)


def _mondays(holidays: Fact) -> set[str]:
    setting = changes.row_of(tables.SETTINGS, holidays)
    return set(setting.value.split()) if setting else set()


# The tables whose rows need more than copying by column name, in the order of their conversion.
_CONVERSIONS: dict[str, Callable[[Connection, OldRow], Iterable[Fact]]] = {
    "Supports": _supports,
    "Settings": _settings,
    "Tests": _tests,
    "Papers": _papers,
}
