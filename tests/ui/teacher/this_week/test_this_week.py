"""The This Week page, and the dialogs that it leads to."""

import tkinter as tk
from datetime import date
from random import Random

from hangman.app.visit import Visit
from hangman.core.results import Evidence
from hangman.core.school.class_tests import Kind
from hangman.core.school.grades import TeachersMark
from hangman.core.units import Unit, Word
from hangman.store.backups import erasing
from hangman.store.school import class_list, class_tests, marks, plans, pupils, units
from hangman.ui.teacher.this_week.cards import ShareCard


def unit_of(teacher, row, day=date(2026, 9, 7)):
    pupil = teacher.read(pupils.roster)[row]
    return teacher.read(units.load, teacher.read(plans.timetable, day).unit_on(pupil, day)).name


def practice(teacher, name, word, typed):
    classroom = teacher.player.main.classroom
    visit = Visit(classroom, Random(1), classroom.pupil_called(name))
    outcome = "right" if typed == word else "wrong"
    visit.record("review", "Birds", word, typed, outcome, Evidence.RECALL)


def test_it_is_the_first_page_and_one_class_meets_no_groups(teacher):
    text = teacher.open().text
    assert "Birds\n3 students, 3 words" in text
    assert "Nobody has started" in text
    assert "group" not in text.lower()


def test_it_shows_the_days_practiced_and_a_name_leads_to_the_childs_page(teacher, clock):
    practice(teacher, "Ada", "heron", "heron")
    clock.pass_days(1)
    practice(teacher, "Ada", "wren", "ren")
    text = teacher.open().text
    assert "Needs help\nAda\nwren" in text
    assert "Days practiced\nAda\n●●\nBen\nnot yet" in text
    teacher.click("Ada")
    assert teacher.cells(teacher.page.answers.answers, 1) == ["ren"]


def test_three_groups_of_a_full_class_fit_a_laptops_screen(teacher, clock, monkeypatch):
    monkeypatch.setattr(tk.Misc, "winfo_screenwidth", lambda _: 1366)
    monkeypatch.setattr(tk.Misc, "winfo_screenheight", lambda _: 768)
    names = [f"Alexandra Smith {number}" for number in range(27)]
    with teacher.database.writing() as db:
        class_list.add(db, names, clock())
    teacher.give("Red", 2, *names[:6])
    teacher.give("Blue", 2, *names[6:14])
    for name in ("Ada", "Ben", "Cleo"):
        practice(teacher, name, "wren", "ren")
    area = teacher.open().page.area
    assert len(teacher.player.widgets(ShareCard)) == 3
    assert area.inside.winfo_reqheight() <= area.winfo_height()


def test_an_empty_desk_shows_three_steps_which_end_in_the_game(teacher):
    erasing.erase(teacher.database, teacher.read(pupils.roster))
    assert "✓\nAdd this week's words" in teacher.open().text
    assert "2\nAdd your class" in teacher.text
    teacher.copy("Dev Patel\nZoe Able\n")
    teacher.click("Add Students…")
    teacher.click(teacher.front.ok["text"])
    assert teacher.front.focus_get() is teacher.front.pins[0]
    teacher.click("Not Now")
    teacher.click("Start Playing")
    assert "_" in teacher.player.letters


def test_a_new_list_is_not_said_to_be_for_the_whole_class_if_a_group_keeps_its_own(teacher):
    teacher.give("Red", 2, "Cleo")
    teacher.copy("Week 2\noak\nelm\n")
    teacher.open().click("Add Words…")
    teacher.pick("The rest of the class")
    teacher.click("Add")
    assert list(teacher.desk.overview.units_now.values()) == [3, 3, 2]


def test_a_child_at_the_wrong_level_is_offered_another_group(teacher, clock):
    with teacher.database.writing() as db:
        easy = units.add(db, Unit("Pets", (Word("cat"), Word("dog"))))
    teacher.give("Red", easy, "Cleo")
    with teacher.database.writing() as db:
        for day in (date(2026, 8, 24), date(2026, 8, 31)):
            test = class_tests.add(db, 1, day, kind=Kind.PRETEST, on_paper=True)
            paper = TeachersMark(("heron", "wren"), frozenset(["heron", "wren"]))
            marks.save(db, test, pupils.roster(db)[0], paper, clock())
    assert "Ada's words look too hard: 0 of 2 in a pretest, then 0 of 2" in teacher.open().text
    teacher.click("Move to Red")
    assert (unit_of(teacher, 0), "too hard" in teacher.text) == ("Pets", False)
    teacher.undo()
    teacher.click("Leave as is")
    assert (unit_of(teacher, 0), "too hard" in teacher.text) == ("Birds", False)


def test_a_few_children_in_no_group_come_after_the_groups(teacher):
    teacher.give("Red", 2, "Ada", "Ben")
    text = teacher.open().text
    assert text.index("Red (2)") < text.index("The rest of the class (1)")
