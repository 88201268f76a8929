"""Making the current schema in a file, and moving an earlier format's tables into it."""

import json
import re
from collections.abc import Collection
from sqlite3 import Connection, complete_statement

from hangman import shipped
from hangman.store import changes, tables

CURRENT = "db/schema.sql"


def run(db: Connection, script: str) -> None:
    """Run a shipped SQL file a statement at a time, since executescript would commit first."""
    statement = ""
    for line in shipped.read(script).decode("utf-8").splitlines(keepends=True):
        statement += line
        if complete_statement(statement):
            db.execute(statement)
            statement = ""


def rebuild(db: Connection, left_out: Collection[str] = ()) -> None:
    """Give a file the current schema, and copy each table's rows by the names of their columns.

    A new column takes its default, and a new table starts empty. The rows of the tables that are
    `left_out` are not copied. Changes are not stamped until begin_stamping is called again.
    """
    current = re.findall(r"(?m)^CREATE TABLE (\w+)", shipped.read(CURRENT).decode("utf-8"))
    old = [name for name in dict.fromkeys([*current, *left_out]) if _columns(db, name)]
    _set_aside(db, old)
    run(db, CURRENT)
    db.execute("PRAGMA secure_delete = ON")
    for name in old:
        if name not in left_out:
            kept = _columns(db, f"Old{name}")
            columns = ", ".join(column for column in _columns(db, name) if column in kept)
            db.execute(f"INSERT INTO {name} ({columns}) SELECT {columns} FROM Old{name}")
        db.execute(f"DROP TABLE Old{name}")
    _adopt_extra_facts(db)
    _adopt_extra_results(db)


def _set_aside(db: Connection, names: list[str]) -> None:
    """Rename the tables, and drop whatever else would be in the way of the new ones."""
    db.execute("PRAGMA legacy_alter_table = ON")  # a view made by hand keeps the tables' names
    attached = db.execute(
        "SELECT type, name FROM sqlite_master WHERE type IN ('trigger', 'index')"
        f" AND sql IS NOT NULL AND tbl_name IN ({tables.marks(names)})",
        names,
    )
    for kind, name in attached.fetchall():
        quoted = name.replace('"', '""')
        db.execute(f'DROP {kind} "{quoted}"')
    db.execute("DROP VIEW IF EXISTS Changed")
    for name in names:
        db.execute(f"ALTER TABLE {name} RENAME TO Old{name}")


def _columns(db: Connection, table: str) -> list[str]:
    """A table's columns. One that does not exist has none."""
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]


def _adopt_extra_facts(db: Connection) -> None:
    """Move what was kept for a later release into the tables and columns that now exist."""
    kept = db.execute("SELECT TableName, Key, Stamp, File, Extra FROM Changes WHERE Extra != ''")
    for name, key, stamp, file, extra in kept.fetchall():
        table = tables.TABLES.get(name)
        if table is None:
            continue
        values = changes.stored_values(db, name, key)
        named = dict(zip(table.values, values or (), strict=False)) | json.loads(extra)
        fact = changes.from_named(name, key, stamp, named)
        changes.write(db, fact)
        changes.set_stamp(db, fact, file)


def _adopt_extra_results(db: Connection) -> None:
    kept = db.execute("SELECT ID, Extra FROM Results WHERE Extra != ''")
    for result_id, extra in kept.fetchall():
        named = json.loads(extra)
        for column in tables.RESULTS.values:
            if column in named:
                update = f"UPDATE Results SET {column} = ? WHERE ID = ?"
                db.execute(update, (named.pop(column), result_id))
        rest = changes.as_extra(named) if named else ""
        db.execute("UPDATE Results SET Extra = ? WHERE ID = ?", (rest, result_id))
