"""Upgrading a lab's files, which the first release made.

format-1-lab.db is the teacher's. format-1-clone.db was cloned from it after a week, went its own
way, and was merged back before its last turn. format-1-lab.csv is that release's report.
"""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from hangman.app.classroom import Classroom
from hangman.core.refusal import Refusal
from hangman.core.seal import seal
from hangman.report.__main__ import main as report
from hangman.store.backups import erasing
from hangman.store.database import Database
from hangman.store.device import Device
from hangman.store.migrations import format_1
from hangman.store.school import class_tests, marks, plans, pupils, results, units
from hangman.store.sync.merge import merge

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def old(tmp_path):
    def old(name="lab", copy=""):
        path = tmp_path / f"{copy or name}.db"
        return Database(str(shutil.copy(FIXTURES / f"format-1-{name}.db", path)))

    return old


def raw(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def test_the_report_shows_the_same_answers(old, capsys):
    def tried(text):
        return sorted(row[:5] for row in csv.reader(text.splitlines()) if row[3] != "0")

    assert report(["--db", old().path, "--csv", "-"]) == 0
    released = (FIXTURES / "format-1-lab.csv").read_text(encoding="utf-8")
    assert tried(capsys.readouterr().out) == tried(released)


def test_own_units_and_earlier_weeks_become_plans(old):
    with old().reading() as db:
        names = {unit.id: unit.name for unit in units.listings(db)}
        timetable, (ana, _, cy, dee) = plans.timetable(db, date.today()), pupils.roster(db)
    days = date(2020, 9, 11), date(2020, 9, 14), date.today()
    assert [names[timetable.unit_on(ana, day)] for day in days] == ["Birds", "Fish", "Fish"]
    assert {names[timetable.unit_on(cy, day)] for day in days} == {"Our pets"}
    assert (cy.support.large_text, dee.name, dee.merged) == (True, "Dee", True)


def test_paper_marks_become_a_teachers_test_and_tests_on_screen_stay_practice(old):
    with old().reading() as db:
        (test,), roster = class_tests.load(db), pupils.roster(db)
        reader = results.ResultReader(db)
        papers = {p.id: marks.mark_of(row) for p in roster for row in reader.papers(p).values()}
        graded = {r.activity for p in roster for r in reader.in_test(p, test.id)}
    assert (test.unit, test.day, test.on_paper, graded) == (
        "Birds",
        date(2020, 9, 11),
        True,
        {"paper"},
    )
    missed = {pupil.name: papers[pupil.id].missed for pupil in roster if pupil.id in papers}
    assert missed == {"Ana": {"wren"}, "Ben": {"heron", "egret"}}


def test_two_upgrades_of_one_file_are_the_same(old):
    def dump(database):
        with database.reading() as db:
            return list(db.iterdump())

    assert dump(old(copy="one")) == dump(old(copy="two"))


@pytest.mark.parametrize("upgraded", [False, True])
def test_merging_a_clone_adds_only_what_is_new(old, upgraded):
    lab, clone = old(), old("clone")
    if upgraded:
        clone.verify()
    before = Path(clone.path).read_bytes()
    merged = merge(lab, [clone.path])
    assert (merged.results, merged.roster, merged.unknown_units) == (
        2,
        ([], [], [], []),
        {"Trees": 2},
    )
    assert Path(clone.path).read_bytes() == before


def test_the_old_file_is_copied_aside_and_an_erasure_reaches_that_copy(old, tmp_path):
    lab, aside = old(), tmp_path / "lab-format-1.db"
    with lab.reading() as db:
        ben = pupils.roster(db)[1]
    assert (raw(aside, "PRAGMA user_version"), b"herron" in aside.read_bytes()) == ([(1,)], True)
    assert erasing.erase(lab, [ben]) == ""
    assert (raw(aside, "PRAGMA user_version"), b"herron" in aside.read_bytes()) == ([(1,)], False)


def test_an_upgrade_that_fails_changes_nothing(old, monkeypatch):
    lab = old()
    monkeypatch.setattr(format_1, "_plans", lambda db: db.execute("DELETE FROM Nowhere"))
    with pytest.raises(Refusal):
        lab.verify()
    assert Path(lab.path).read_bytes() == (FIXTURES / "format-1-lab.db").read_bytes()


def test_cells_spoiled_by_hand_do_not_stop_the_upgrade(old):
    lab = old()
    raw(lab.path, "UPDATE Pupils SET WordLimit = 'ten', Name = CAST(Name AS BLOB)")
    raw(lab.path, "UPDATE Results SET Seen = '', Day = 'soon' WHERE Word = 'cat'")
    raw(lab.path, "UPDATE Results SET Typed = CAST(x'e9' AS TEXT) WHERE Word = 'dog'")
    with lab.reading() as db:
        assert len(results.of_pupil(db, pupils.roster(db)[2])) == 2


def test_results_that_the_first_release_was_holding_are_saved(old):
    lab = old()
    answer = ["r", "s", "eve", "2020-09-22T10", "2020-09-22", "test", "Fish", "trout", "x", "wrong"]
    held = [["pupil", ["eve", "Eve", ""]], ["result", [*answer, True, False]]]
    Device(lab.path).write("held-1.dat", seal("held writes 1", json.dumps(held)))
    Classroom(lab.path).close()
    with lab.reading() as db:
        (result,) = results.of_pupil(db, pupils.roster(db)[-1])
    assert (result.word, result.evidence) == ("trout", "recall")
