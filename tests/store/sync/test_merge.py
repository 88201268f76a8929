import os
import shutil
from datetime import datetime
from itertools import permutations
from pathlib import Path

import pytest

from hangman.core.refusal import Refusal
from hangman.core.results import stamp
from hangman.core.units import Unit, Word
from hangman.store.backups import erasing
from hangman.store.database import Database
from hangman.store.school import class_list, pupils, results, units
from hangman.store.sync.merge import merge

MONDAY, FRIDAY = datetime(2026, 9, 7, 9), datetime(2026, 9, 11, 9)


@pytest.fixture
def copy(database, tmp_path):
    """Makes another computer, which starts with what the teacher's has."""

    def copy(name):
        database.copy_to(str(tmp_path / name))
        return Database(str(tmp_path / name))

    return copy


def pupil(database, name):
    with database.reading() as db:
        return next(pupil for pupil in pupils.roster(db) if pupil.name.lower() == name.lower())


def answer(database, name, typed, when=MONDAY, unit="Birds", word="heron"):
    with database.writing() as db:
        class_list.add(db, [name], when)
    with database.writing() as db:
        db.execute(
            "INSERT INTO Results (PupilID, At, Unit, Word, Typed) VALUES (?, ?, ?, ?, ?)",
            (pupil(database, name).id, stamp(when), unit, word, typed),
        )


def rename(database, old, new):
    with database.writing() as db:
        class_list.rename(db, pupil(database, old), new)


def work(database):
    with database.reading() as db:
        return {p.name: sorted(r.typed for r in results.of_pupil(db, p)) for p in pupils.roster(db)}


def test_a_child_who_gave_their_name_on_two_computers_is_one_pupil(database, copy):
    one, two = copy("1.db"), copy("2.db")
    answer(one, "Ana", "a")
    answer(two, "ANA", "b")
    merged = merge(database, [one.path, two.path])
    assert (merged.results, merged.roster.new) == (2, ["Ana"])
    assert work(database) == {"Ana": ["a", "b"]}


def test_merging_twice_or_in_any_order_gives_the_same_class(database, copy):
    for name in ("Ana", "Ben", "Cy"):
        answer(database, name, name)
    labs = [copy(f"{n}.db") for n in range(3)]
    rename(labs[1], "Ana", "Anna")
    rename(labs[0], "Ana", "Annie")
    answer(labs[2], "Ana", "2")
    answer(labs[0], "Ben", "0")
    erasing.erase(labs[1], [pupil(labs[1], "Ben")])
    answer(labs[0], "dev", "0")
    answer(labs[2], "Dev", "2")
    for number, order in enumerate(permutations(labs)):
        teacher = copy(f"teacher-{number}.db")
        for lab in order:
            merge(teacher, [lab.path])
        again = merge(teacher, [lab.path for lab in order])
        assert (again.results, again.roster.new, again.roster.erased) == (0, [], [])
        assert work(teacher) == {"Annie": ["2", "Ana"], "Cy": ["Cy"], "Dev": ["0", "2"]}


def test_a_rename_under_a_slow_clock_survives_a_merge(database, copy):
    answer(database, "Zana", "a")
    with database.writing() as db:
        db.execute("UPDATE Changes SET Stamp = Stamp * 2")  # she was added on a fast clock
    lab = copy("lab.db")
    rename(database, "Zana", "Ana")
    merge(database, [lab.path])
    merge(lab, [database.path])
    assert work(database) == work(lab) == {"Ana": ["a"]}


def test_an_erased_pupil_stays_erased_and_is_erased_where_the_file_is_merged(database, copy):
    lab = copy("lab.db")
    answer(database, "Zebedee", "becoz")
    answer(lab, "zebedee", "becoz")
    merge(database, [lab.path])
    erasing.erase(database, [pupil(database, "Zebedee")])
    answer(lab, "zebedee", "becoz")
    assert merge(database, [lab.path]).results == 0
    assert merge(lab, [database.path]).roster.erased == ["zebedee"]
    for each in (database, lab):
        data = Path(each.path).read_bytes()
        assert (work(each), b"ebedee" in data, b"becoz" in data) == ({}, False, False)


def test_support_stays_as_the_teacher_set_it(database, copy):
    lab = copy("lab.db")
    answer(lab, "Ana", "a")
    answer(database, "Ana", "b")
    with database.writing() as db:
        class_list.set_support(db, [pupil(database, "Ana")], word_limit=5)
    merge(database, [lab.path])
    assert pupil(database, "Ana").support.word_limit == 5


def test_an_older_read_only_file_is_merged_and_left_as_it_is(database, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-1.db", stick / "lab.db")
    before = (stick / "lab.db").read_bytes()
    (stick / "lab.db").chmod(0o444)
    stick.chmod(0o555)
    merge(database, [str(stick / "lab.db")])
    stick.chmod(0o755)
    assert work(database) == {"Ana": ["heron", "héron", "ren"]}
    assert (os.listdir(stick), (stick / "lab.db").read_bytes()) == (["lab.db"], before)


def test_a_file_left_by_a_crash_is_merged_without_being_repaired(database, copy, tmp_path):
    lab, crashed = copy("lab.db"), tmp_path / "crashed.db"
    answer(lab, "Ana", "a")
    with lab.writing() as db:
        db.execute("PRAGMA cache_size = 1")  # so that the half-made change reaches the file
        db.executemany("INSERT INTO Pupils (Name) VALUES (?)", [("x" * 500,)] * 500)
        for end in ("", "-journal"):
            shutil.copyfile(lab.path + end, f"{crashed}{end}")
    before = crashed.read_bytes()
    merge(database, [str(crashed)])
    assert (work(database), crashed.read_bytes()) == ({"Ana": ["a"]}, before)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "no file"),
        (lambda path: path.write_text("cat\ndog\n" * 50), "not a Hangman database"),
        (lambda path: path.write_bytes(b""), "not a Hangman database"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        ("PRAGMA user_version = 99", "newer Hangman"),
        ("PRAGMA application_id = 7", "not a Hangman database"),
        ("DROP TABLE Results", "damaged"),
    ],
)
def test_one_refused_file_is_named_and_nothing_is_merged(database, copy, spoil, cause):
    good, bad = copy("good.db"), copy("bad.db")
    answer(good, "Ana", "a")
    if callable(spoil):
        spoil(Path(bad.path))
    else:
        with bad.writing() as db:
            db.execute(spoil)
    with pytest.raises(Refusal, match=cause) as refusal:
        merge(database, [good.path, bad.path])
    assert bad.path in str(refusal.value)
    assert work(database) == {}


def test_the_database_itself_and_guests_are_passed_over(database, copy):
    lab = copy("lab.db")
    with lab.writing() as db:
        db.execute("INSERT INTO Results (Word) VALUES ('heron')")
    merged = merge(database, [database.path, lab.path])
    assert (merged.files, merged.results) == (1, 0)


def test_results_for_words_that_are_not_here_are_counted_by_unit(database, copy):
    lab = copy("lab.db")
    with database.writing() as db:
        units.add(db, Unit("Renamed birds", (Word("Heron"),)))
    answer(lab, "Ana", "a")
    answer(lab, "Ana", "b", unit="Fish", word="trout")
    answer(lab, "Ana", "c", unit="Puzzle", word="snail")
    with lab.writing() as db:
        db.execute("UPDATE Results SET Activity = 'practice' WHERE Unit = 'Puzzle'")
    assert merge(database, [lab.path]).unknown_units == {"Fish": 1}
