import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hangman.core.refusal import Refusal
from hangman.store import location
from hangman.store.database import Database
from hangman.store.migrations import steps
from hangman.store.school import settings, units


def words(database):
    with database.reading() as db:
        return {unit.name: [word.text for word in unit.words] for unit in units.load_all(db)}


def test_two_statements_in_any_sqlite_tool_make_a_unit(database, sql):
    sql("INSERT INTO Units (Description) VALUES ('Birds')")
    sql("INSERT INTO Words (UnitID, Word) VALUES (1, ' he\u0301ron ')")
    assert words(database) == {"Birds": ["héron"]}


def test_text_from_a_windows_console_or_stored_as_a_blob_is_read(database, sql):
    sql("INSERT INTO Units (Description) VALUES (CAST(x'436166e9' AS TEXT))")
    sql("INSERT INTO Words (UnitID, Word) VALUES (1, x'6865726f6e')")
    assert words(database) == {"Café": ["heron"]}


def test_a_unit_deleted_in_such_a_tool_takes_its_words_and_its_id_with_it(add_unit, sql):
    first = add_unit("Birds", "heron")
    sql("DELETE FROM Units")
    assert sql("SELECT * FROM Words") == []
    assert add_unit("Fish", "cod") != first


def test_the_schema_and_the_migrations_agree_on_the_format(sql):
    assert sql("PRAGMA user_version") == [(steps.VERSION,)]
    assert sql("PRAGMA application_id") == [(steps.APPLICATION_ID,)]
    assert sql("PRAGMA journal_mode") == [("delete",)]


def spoil_with_sql(statement):
    def spoil(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Dear parents,\n" * 50), "not a Hangman database"),
        (lambda path: path.write_text("x"), "not a Hangman database"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (spoil_with_sql("PRAGMA application_id = 7"), "not a Hangman database"),
        (spoil_with_sql("PRAGMA user_version = 99"), "newer Hangman"),
        (spoil_with_sql("DROP TABLE Words"), "damaged"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_left_as_it_is(database, spoil, cause):
    path = Path(database.path)
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(Refusal, match=cause) as refusal, database.writing(create=True) as db:
        units.listings(db)
    assert database.path in str(refusal.value)
    assert path.read_bytes() == before


def test_a_missing_file_is_not_made_by_reading_it(tmp_path):
    with pytest.raises(Refusal, match="missing"):
        words(Database(str(tmp_path / "none.db")))
    assert list(tmp_path.iterdir()) == []


def test_a_missing_folder_is_named(tmp_path):
    database = Database(str(tmp_path / "usb" / "class.db"))
    with pytest.raises(Refusal, match="usb does not exist"), database.writing(create=True):
        pass


def test_a_locked_file_is_called_locked(database, lock):
    with lock(), pytest.raises(Refusal, match="locked by another program"):
        words(Database(database.path, timeout=0))


def test_any_characters_can_be_in_the_path(tmp_path):
    path = tmp_path / "5b #1 100% é.db"
    with Database(str(path)).writing(create=True):
        pass
    assert list(tmp_path.iterdir()) == [path]


def test_an_unknown_unit_gets_the_nearest_name(database, add_unit):
    add_unit("Silent letters", "knee")
    with database.reading() as db:
        assert units.find(db, " SILENT  letters").name == "Silent letters"
        with pytest.raises(Refusal, match='Did you mean "Silent letters"'):
            units.find(db, "Silnet leters")


def test_a_setting_that_makes_no_sense_is_its_default(database, sql):
    sql("INSERT INTO Settings (Name, Value) VALUES ('misses', 'many'), ('voice', 'fr-FR')")
    with database.reading() as db:
        assert settings.load(db) == settings.Settings(voice="fr-FR")


def test_which_database_is_used(tmp_path, home, monkeypatch):
    monkeypatch.setattr(location, "PACKAGE", str(tmp_path / "hangman"))
    assert location.database_path(str(tmp_path / "a.db")) == str(tmp_path / "a.db")
    assert location.database_path() == str(home / "default.db")
    monkeypatch.delenv("HANGMAN_DB")
    assert Path(location.database_path()).is_relative_to(home)
    (tmp_path / "hangman.db").touch()
    assert location.database_path() == str(tmp_path / "hangman.db")
    (tmp_path / "Hangman.pyz").touch()
    monkeypatch.setattr(location, "PACKAGE", str(tmp_path / "Hangman.pyz" / "hangman"))
    assert location.database_path() == str(tmp_path / "hangman.db")
