"""Add Words at the desk, without its window."""

from datetime import date, timedelta
from pathlib import Path

import pytest

from hangman.app.teacher.add_words import advice, previewing
from hangman.app.teacher.add_words.assigning import Delivery
from hangman.app.teacher.add_words.previewing import Choices, ImportProgress
from hangman.core.refusal import Refusal
from hangman.store import undo
from hangman.store.school import classes, plans
from hangman.wordlists.sources import Origin

TODAY = date(2026, 9, 14)
NOW = Choices(Delivery(TODAY))


class Impatient(ImportProgress):
    def __init__(self, steps):
        super().__init__()
        self.steps = steps

    def __call__(self, doing):
        self.steps -= 1
        if self.steps < 0:
            self.stop.set()
        super().__call__(doing)


def read(text, groups=()):
    return previewing.read(Origin(text=text), groups, ImportProgress())


def preview(database, text, choices=NOW):
    return previewing.preview(database, read(text), choices, ImportProgress())


def add(database, text, choices=NOW, groups=()):
    return previewing.add(database, read(text, groups).marking, choices, ImportProgress())


def test_canceling_at_any_step_changes_nothing(database):
    marking = read("Birds:\nowl\nswift\n\nMoths:\nhawk\ntiger").marking
    before = Path(database.path).read_bytes()
    for steps in range(3):
        with pytest.raises(Refusal, match="canceled"):
            previewing.add(database, marking, NOW._replace(replace=True), Impatient(steps))
    assert Path(database.path).read_bytes() == before


def test_the_preview_names_what_it_replaces_and_undo_brings_that_back(database):
    planned = add(database, "Week 1\ncat\ndog").changes[0].unit_id
    assert advice.summary(preview(database, "Week 2\nhen\npig")) == (
        "“Week 2” starts now for the class, in place of “Week 1”."
    )
    add(database, "Week 2\nhen\npig")
    with database.writing() as db:
        assert undo.take_back(db).sentence == "Undone: Add 2 words to Week 2."
        assert plans.this_week(db, TODAY) == planned


def test_a_later_week_replaces_only_what_was_planned_for_that_week(database):
    def starting(weeks):
        return Choices(Delivery(TODAY, start=TODAY + timedelta(weeks=weeks)))

    add(database, "Week 9\ncat\ndog", starting(2))
    previewed = preview(database, "Week 2\nhen\nWeek 3\npig\nWeek 4\nowl", starting(1))
    assert [advice.schedule(previewed, index) for index in range(3)] == [
        ("Monday, September 21", "The class", ""),
        ("Monday, September 28", "The class", "Week 9"),
        ("Monday, October 5", "The class", ""),
    ]


def test_a_single_list_starts_now_even_if_its_unit_exists(database):
    first = add(database, "Week 1\ncat\ndog").changes[0].unit_id
    add(database, "Week 2\nhen\npig")
    add(database, "Week 1\ncat\ndog")
    with database.reading() as db:
        assert plans.this_week(db, TODAY) == first


@pytest.mark.parametrize(
    "text",
    [
        "Week 3\nOtters\ncat\nhat\nmat\nHerons\ncatch\nhatch\nmatch",
        "Week 3\n\nOtters\ncat\nhat\nmat\n\nHerons\ncatch\nhatch\nmatch",
        "Week 3\nOtters\tHerons\ncat\tcatch\nhat\thatch\nmat\tmatch",
    ],
)
def test_a_heading_that_is_the_name_of_one_of_the_classs_groups_is_sure(database, text):
    groups = ("Otters", "Herons")
    with database.writing() as db:
        for name in groups:
            classes.add_group(db, "", name)
    assert not any(mark.is_doubtful for mark in read(text, groups).marking.marks)
    done = add(database, text, groups=groups)
    assert [(given.who, given.unit) for given in done.given[:2]] == [
        ("Otters", "Week 3: Otters"),
        ("Herons", "Week 3: Herons"),
    ]
    assert [word.text for word in done.changes[1].words] == ["catch", "hatch", "match"]


def test_every_word_of_many_short_units_is_noted_for_syncing_and_so_is_a_later_one(database):
    rows = (f"Week {number // 100},zorp{number}" for number in range(1200))
    for text in ("Week,Word\n" + "\n".join(rows), "otter"):
        add(database, text)
    with database.reading() as db:
        noted = db.execute("SELECT count(*) FROM Changes WHERE TableName = 'Words'").fetchone()
    assert noted == (1201 + 4,)  # with those that the database starts with
