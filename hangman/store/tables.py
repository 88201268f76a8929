"""The tables that are shared between computers, and the triggers that stamp their changes."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from hangman.store import rows
from hangman.store.shared_table import FOUNDER as FOUNDER
from hangman.store.shared_table import LOWEST as LOWEST
from hangman.store.shared_table import MERGED_INTO as MERGED_INTO
from hangman.store.shared_table import SEPARATOR as SEPARATOR
from hangman.store.shared_table import Row, SharedTable
from hangman.store.shared_table import marks as marks

KEY_BEGINS = "Key >= :id AND Key < :id || char(32)"  # the first part of the key is :id

TABLES: dict[str, SharedTable[Any]] = {}


def _shared(table: SharedTable[Row]) -> SharedTable[Row]:
    TABLES[table.name] = table
    return table


# In the order in which they are merged: each after those that decide what becomes of its rows.
YEARS = _shared(SharedTable("Years", rows.YearRow, gathered=True, restored=True))
DEPARTURES = _shared(SharedTable("Departures", rows.DepartureRow, 2, gathered=True, restored=True))
UNIT_JOINS = _shared(SharedTable("UnitJoins", rows.UnitJoinRow, 2, gathered=True))
UNITS = _shared(SharedTable("Units", rows.UnitRow, restored=True))
WORDS = _shared(SharedTable("Words", rows.WordRow, 2, restored=True))
CORRECTIONS = _shared(SharedTable("Corrections", rows.CorrectionRow, 2, gathered=True))
CLASSES = _shared(SharedTable("Classes", rows.ClassRow, gathered=True, restored=True))
CLASS_JOINS = _shared(SharedTable("ClassJoins", rows.ClassJoinRow, 2, gathered=True, restored=True))
GROUPS = _shared(SharedTable("ClassGroups", rows.GroupRow, gathered=True, restored=True))
PUPILS = _shared(SharedTable("Pupils", rows.PupilRow, personal=True, gathered=True, restored=True))
PUPIL_JOINS = _shared(SharedTable("PupilJoins", rows.PupilJoinRow, 2, gathered=True, restored=True))
MEMBERSHIPS = _shared(
    SharedTable("Memberships", rows.MembershipRow, 2, personal=True, gathered=True, restored=True)
)
PUPIL_SETTINGS = _shared(
    SharedTable("PupilSettings", rows.PupilSettingRow, 2, personal=True, restored=True)
)
PLANS = _shared(SharedTable("Plans", rows.PlanRow, 2, personal=True, restored=True))
SETTINGS = _shared(SharedTable("Settings", rows.SettingRow, 2, restored=True))
HOLIDAYS = _shared(SharedTable("Holidays", rows.HolidayRow, restored=True))
TESTS = _shared(SharedTable("Tests", rows.ClassTestRow, gathered=True))
HIDDEN_TESTS = _shared(SharedTable("HiddenTests", rows.HiddenTestRow, gathered=True))
WORD_RULINGS = _shared(SharedTable("WordRulings", rows.WordRulingRow, 4, gathered=True))
SITTINGS = _shared(SharedTable("Sittings", rows.SittingRow, 3, personal=True, gathered=True))
GIVEN_TESTS = _shared(SharedTable("GivenTests", rows.GivenTestRow, 2, personal=True, gathered=True))
CHECK_ANSWERS = _shared(
    SharedTable("CheckAnswers", rows.CheckAnswerRow, 3, personal=True, gathered=True)
)
LEVELS = _shared(SharedTable("Levels", rows.LevelRow, 2, personal=True, gathered=True))
PAPERS = _shared(SharedTable("Papers", rows.PaperRow, 2, personal=True, gathered=True))
RULINGS = _shared(SharedTable("Rulings", rows.RulingRow, 3, personal=True, gathered=True))
PLACES = _shared(SharedTable("Places", rows.PlaceRow, 3, personal=True))
ANSWERS = _shared(
    SharedTable("Answers", rows.AnswerRow, 2, personal=True, gathered=True, restored=True)
)
SCORES = _shared(SharedTable("Scores", rows.ScoreRow))

# Results are shared too, but are never changed, so they have no stamps.
RESULTS = SharedTable("Results", rows.ResultRow, personal=True)

# The column that may hold a pupil's ID, by table.
PERSONAL = {"Results": "PupilID"} | {t.name: t.key[0] for t in TABLES.values() if t.personal}


def table_of(row: Row) -> SharedTable[Row]:
    """The shared table that a typed row belongs in."""
    return next(table for table in TABLES.values() if table.row is type(row))


def day_of(text: object) -> date | None:
    """The date that a cell holds, or None if it holds none, as after an edit by hand."""
    try:
        return date.fromisoformat(str(text))
    except ValueError:
        return None


def triggers() -> Iterator[str]:
    """The SQL of the triggers that stamp every change, even one made in another SQLite tool."""
    for name, table in TABLES.items():
        stamp_old = f"INSERT INTO Changed VALUES ('{name}', {table.key_of('OLD')});"
        stamp_new = f"INSERT INTO Changed VALUES ('{name}', {table.key_of('NEW')});"
        differs = " OR ".join(f"OLD.{column} IS NOT NEW.{column}" for column in table.columns)
        yield f"CREATE TRIGGER {name}Added AFTER INSERT ON {name} BEGIN {stamp_new} END"
        yield (
            f"CREATE TRIGGER {name}Edited AFTER UPDATE ON {name} WHEN {differs}"
            f" BEGIN {stamp_old} {stamp_new} END"
        )
        if table is PUPILS:  # only a departure removes a pupil from other computers
            stamp_old = "DELETE FROM Changes WHERE TableName = 'Pupils' AND Key = OLD.ID;"
        yield f"CREATE TRIGGER {name}Deleted AFTER DELETE ON {name} BEGIN {stamp_old} END"
    for name, column in PERSONAL.items():
        # Neither a merge nor a game left open can bring back anything of an erased pupil.
        yield (
            f"CREATE TRIGGER {name}StayErased BEFORE INSERT ON {name} WHEN EXISTS"
            f" (SELECT 1 FROM Departures WHERE PupilID = NEW.{column} AND How = 'erased')"
            " BEGIN SELECT RAISE(IGNORE); END"
        )
