"""Imports at the desk."""

from datetime import date
from pathlib import Path

import pytest

from hangman.app.teacher.add_words import import_notices, import_preview
from hangman.app.teacher.add_words.import_preview import Draft, ImportProgress
from hangman.core.refusal import Refusal
from hangman.store.school import classes, plans


class Impatient(ImportProgress):
    def __init__(self, steps):
        super().__init__()
        self.steps = steps

    def __call__(self, doing):
        self.steps -= 1
        if self.steps < 0:
            self.stop.set()
        super().__call__(doing)


def preview(database, draft):
    return import_preview.preview(database, draft, None, ImportProgress())


def test_cancelling_at_any_step_changes_nothing(database):
    draft = Draft(text="Birds:\nowl\nswift\n\nMoths:\nhawk\ntiger", replace=True)
    before = Path(database.path).read_bytes()
    previewed = preview(database, draft)
    for steps in range(3):
        with pytest.raises(Refusal, match="cancelled"):
            import_preview.apply(database, previewed, True, Impatient(steps))
    assert Path(database.path).read_bytes() == before


@pytest.mark.parametrize(("play", "this_week"), [(False, 1), (True, 2)])
def test_an_old_unit_becomes_this_weeks_only_to_be_played(database, play, this_week):
    draft = Draft(text="pike\ncarp", unit="Fish")
    import_preview.apply(database, preview(database, draft), play, ImportProgress())
    with database.reading() as db:
        assert plans.this_week(db, date.today()) == this_week


@pytest.mark.parametrize(
    "text",
    [
        "Week 3\nOtters\ncat\nhat\nmat\nHerons\ncatch\nhatch\nmatch",
        "Week 3\n\nOtters\ncat\nhat\nmat\n\nHerons\ncatch\nhatch\nmatch",
        "Week 3\nOtters\tHerons\ncat\tcatch\nhat\thatch\nmat\tmatch",
    ],
)
def test_a_heading_that_is_the_name_of_one_of_the_classs_groups_is_sure(database, text):
    def doubts(previewed):
        notices = import_notices.of_outcome(previewed.outcome, dry_run=True)
        return list(filter(import_notices.is_doubt, notices))

    assert doubts(preview(database, Draft(text=text)))
    with database.writing() as db:
        for name in ("Otters", "Herons"):
            classes.add_group(db, "", name)
    previewed = preview(database, Draft(text=text))
    assert not doubts(previewed)
    assert not any(line.is_doubtful for line in previewed.lines)
    done = import_preview.apply(database, previewed, False, ImportProgress())
    assert [(given.who, given.unit) for given in done.given[:2]] == [
        ("Otters", "Week 3: Otters"),
        ("Herons", "Week 3: Herons"),
    ]
    assert [word.text for word in done.changes[1].words] == ["catch", "hatch", "match"]


def test_a_row_is_shown_beside_its_word_and_not_beside_its_unit(database):
    lines = preview(database, Draft(text="Week,Word\n1,otter\n1,heron")).lines
    assert [(line.written, line.piece.text) for line in lines[1:]] == [
        ("Week 1", "Week 1"),
        ("1,otter", "otter"),
        ("1,heron", "heron"),
    ]


def test_every_word_of_many_short_units_is_noted_for_syncing_and_so_is_a_later_one(database):
    rows = (f"Week {number // 100},zorp{number}" for number in range(1200))
    for text in ("Week,Word\n" + "\n".join(rows), "otter"):
        import_preview.apply(database, preview(database, Draft(text=text)), False, ImportProgress())
    with database.reading() as db:
        noted = db.execute("SELECT count(*) FROM Changes WHERE TableName = 'Words'").fetchone()
    assert noted == (1201 + 4,)  # with those that the database starts with
