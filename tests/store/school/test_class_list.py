from datetime import datetime
from pathlib import Path
from random import Random

import pytest

from hangman.app.visit import Visit
from hangman.core.refusal import Refusal
from hangman.core.results import Evidence
from hangman.core.school.pupils import Support
from hangman.store import notes
from hangman.store.backups import erasing
from hangman.store.database import Database
from hangman.store.school import class_list, pupils, results

NOW = datetime(2026, 9, 7, 9)


def roster(database):
    with database.reading() as db:
        return {pupil.name: pupil for pupil in pupils.roster(db)}


def enrol(database, *names):
    """Add pupils, each with a result and a place."""
    with database.writing() as db:
        class_list.add(db, names, NOW)
        for pupil in pupils.roster(db):
            db.execute("INSERT INTO Results (PupilID, Typed) VALUES (?, ?)", (pupil.id, pupil.name))
            db.execute("INSERT INTO Places (PupilID) VALUES (?)", (pupil.id,))
    return [roster(database)[name] for name in names]


def test_adding_a_list_again_adds_only_the_new_names(database):
    enrol(database, "Ana")
    with database.writing() as db:
        assert class_list.add(db, ["ANA", " Ben ", "ben"], NOW) == (["Ben"], ["ANA", "ben"])
    assert list(roster(database)) == ["Ana", "Ben"]


def test_a_renamed_pupil_keeps_their_results(database):
    (ana,) = enrol(database, "ana")
    with database.writing() as db:
        class_list.rename(db, ana, "Ana")
        (renamed,) = pupils.roster(db)
        assert (renamed.name, len(results.of_pupil(db, renamed))) == ("Ana", 1)


@pytest.mark.parametrize(
    ("name", "cause"), [("BEN", "already a student called Ben"), ("guest", "kept"), (" ", "letter")]
)
def test_a_name_that_cannot_be_theirs_is_refused(database, name, cause):
    ana, _ = enrol(database, "Ana", "Ben")
    with pytest.raises(Refusal, match=cause), database.writing() as db:
        class_list.rename(db, ana, name)
    assert list(roster(database)) == ["Ana", "Ben"]


def test_joined_pupils_are_one_with_both_histories_and_the_kept_support(database):
    typo, ana = enrol(database, "Anna", "Ana")
    with database.writing() as db:
        class_list.set_support(db, [ana], word_limit=5)
        class_list.join(db, ana, [typo])
        (joined,) = pupils.roster(db)
        assert (joined.name, joined.support.word_limit) == ("Ana", 5)
        assert {result.typed for result in results.of_pupil(db, joined)} == {"Ana", "Anna"}


def test_support_for_a_group_leaves_their_other_support_alone(database):
    ana, ben, _ = enrol(database, "Ana", "Ben", "Cy")
    with database.writing() as db:
        class_list.set_support(db, [ana], large_text=True)
        class_list.set_support(db, [ana, ben], word_limit=8)
    supports = [pupil.support for pupil in roster(database).values()]
    assert supports == [Support(8, True), Support(8), Support()]


def test_an_erased_pupil_is_gone_from_the_bytes_under_every_name(database):
    typo, child, _ = enrol(database, "Zebedy", "Zebedee", "Ben")
    with database.writing() as db:
        db.execute("PRAGMA secure_delete = OFF")  # as most builds of SQLite have it
        rows = [(child.id, "becoz" * 20)] * 500
        db.executemany("INSERT INTO Results (PupilID, Typed) VALUES (?, ?)", rows)
        db.execute("DELETE FROM Results WHERE rowid > 200")
        class_list.join(db, child, [typo])
    assert erasing.erase(database, [roster(database)["Zebedee"]]) == ""
    data = Path(database.path).read_bytes()
    assert (b"Zebed" in data, b"becoz" in data, b"Ben" in data) == (False, False, True)
    with database.reading() as db:
        left = db.execute("SELECT PupilID FROM Results UNION SELECT PupilID FROM Places")
        assert left.fetchall() == [(roster(database)["Ben"].id,)]


def test_a_game_left_open_cannot_bring_an_erased_pupil_back(database, classroom):
    (ana,) = enrol(database, "Ana")
    erasing.erase(database, [ana])
    Visit(classroom, Random(1), ana).record(
        "test", "Birds", "heron", "heron", "right", Evidence.RECALL
    )
    classroom.writer.settle()
    with database.reading() as db:
        assert (pupils.roster(db), results.of_pupil(db, ana)) == ([], [])
    with pytest.raises(Refusal, match="Ana is no longer"), database.writing() as db:
        class_list.rename(db, ana, "Anna")


def test_a_file_that_cannot_be_scrubbed_says_so_and_is_scrubbed_later(database):
    with database.writing() as db:
        erasing.delete_rows(db, ["ana"])
    with database.writing():
        assert "traces may stay" in erasing.finish(Database(database.path, timeout=0))
    assert erasing.finish(database) == ""
    with database.reading() as db:
        assert notes.get(db, notes.TO_SCRUB) == ""
