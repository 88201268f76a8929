"""Finding which shared rows one transaction changes, and what each held before and after.

A row's values are logged as JSON, by column name. NULL means that there was no such row.
"""

from sqlite3 import Connection

from hangman.store.shared_table import Row, SharedTable
from hangman.store.tables import TABLES, UNITS, WORDS

# The query for the rows that differ from what they were, once the log is finished.
CHANGED_ROWS = (
    "SELECT TableName, Key, OldValues, NewValues FROM RowLog WHERE OldValues IS NOT NewValues"
)


def begin(db: Connection) -> None:
    """From now on, this connection logs each shared row as it was before its first change."""
    db.execute(
        "CREATE TEMP TABLE RowLog"
        " (TableName, Key, OldValues, NewValues, PRIMARY KEY (TableName, Key)) WITHOUT ROWID"
    )
    for table in TABLES.values():
        _create_triggers(db, table)


def finish(db: Connection) -> None:
    """Log each changed row as it is now."""
    for (name,) in db.execute("SELECT DISTINCT TableName FROM RowLog").fetchall():
        table = TABLES[name]
        logged = f"SELECT 1 FROM RowLog WHERE TableName = '{name}' AND Key = {table.key_of(name)}"
        db.execute(
            "INSERT INTO RowLog (TableName, Key, NewValues)"
            f" SELECT '{name}', {table.key_of(name)}, {_values_of(table, name)} FROM {name}"
            f" WHERE EXISTS ({logged})"
            " ON CONFLICT (TableName, Key) DO UPDATE SET NewValues = excluded.NewValues"
        )


def _create_triggers(db: Connection, table: SharedTable[Row]) -> None:
    name = table.name
    log_absence = _logging(table, "NEW", "NULL")
    log_old_row = _logging(table, "OLD", _values_of(table, "OLD"))
    actions = {
        "AFTER INSERT": log_absence,
        "BEFORE UPDATE": log_old_row + log_absence,
        "BEFORE DELETE": log_old_row,
    }
    if table not in (UNITS, WORDS):  # REPLACE deletes a row without running a trigger for that
        same_key = " AND ".join(f"{name}.{column} = NEW.{column}" for column in table.key)
        replaced = f"(SELECT {_values_of(table, name)} FROM {name} WHERE {same_key})"
        actions["BEFORE INSERT"] = _logging(table, "NEW", replaced)
    for event, action in actions.items():
        trigger = f"Log{name}{event.title().replace(' ', '')}"
        db.execute(f"CREATE TEMP TRIGGER {trigger} {event} ON main.{name} BEGIN {action} END")


def _logging(table: SharedTable[Row], row: str, old_values: str) -> str:
    """The SQL that logs old values for the key of a row such as NEW, unless it has some already."""
    return (
        "INSERT INTO RowLog (TableName, Key, OldValues)"
        f" VALUES ('{table.name}', {table.key_of(row)}, {old_values}) ON CONFLICT DO NOTHING;"
    )


def _values_of(table: SharedTable[Row], row: str) -> str:
    """The SQL for the JSON of a row such as OLD. A row that was spoiled by hand counts as none."""
    pairs = ", ".join(f"'{column}', {row}.{column}" for column in table.values)
    return f"CASE WHEN {table.sound(row)} THEN json_object({pairs}) END"
