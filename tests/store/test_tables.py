"""The schema and the typed rows describe the same tables."""

import pytest

from hangman.store import tables

LOCAL_TABLES = {"Changes", "SyncFiles", "Notes", "UndoSteps", "UndoRows", "sqlite_sequence"}
LOCAL_COLUMNS = {"Units": {"ID"}, "Words": {"ID"}, "Results": {"File", "Extra"}}
SHARED = [*tables.TABLES.values(), tables.RESULTS]


def test_each_table_is_either_shared_or_local(sql):
    names = {name for (name,) in sql("SELECT name FROM sqlite_master WHERE type = 'table'")}
    assert names - LOCAL_TABLES == {table.name for table in SHARED}


@pytest.mark.parametrize("table", SHARED, ids=lambda table: table.name)
def test_a_row_has_its_tables_columns_types_and_defaults(sql, table):
    columns = sql("SELECT name, type, dflt_value FROM pragma_table_info(?)", table.name)
    columns = [each for each in columns if each[0] not in LOCAL_COLUMNS.get(table.name, ())]
    assert {name: {"TEXT": str, "INTEGER": int}[kind] for name, kind, _ in columns} == table.types
    for name, _, default in columns:
        if name in table.defaults and default not in (None, "NULL"):
            assert sql(f"SELECT {default}") == [(table.defaults[name],)], name


def test_an_erasure_can_find_every_row_that_names_a_pupil():
    naming = {table.name for table in SHARED if "PupilID" in table.columns} - {"Departures"}
    assert naming == {name for name, column in tables.PERSONAL.items() if column == "PupilID"}
