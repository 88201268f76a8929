"""Imports at the desk."""

from pathlib import Path

import pytest

from hangman.app.desk import drafts
from hangman.app.desk.drafts import Draft, Progress
from hangman.core.refusal import Refusal
from hangman.store import settings


class Impatient(Progress):
    def __init__(self, steps):
        super().__init__()
        self.steps = steps

    def __call__(self, doing):
        self.steps -= 1
        if self.steps < 0:
            self.stop.set()
        super().__call__(doing)


def test_cancelling_at_any_step_changes_nothing(database):
    draft = Draft(text="Birds:\nowl\nswift\n\nMoths:\nhawk\ntiger", replace=True)
    before = Path(database.path).read_bytes()
    previewed = drafts.preview(database, draft, Progress())
    for steps in range(3):
        with pytest.raises(Refusal, match="cancelled"):
            drafts.apply(database, draft, previewed, True, Impatient(steps))
    assert Path(database.path).read_bytes() == before


@pytest.mark.parametrize(("play", "this_week"), [(False, 1), (True, 2)])
def test_an_old_unit_becomes_this_weeks_only_to_be_played(database, play, this_week):
    draft = Draft(text="pike\ncarp", unit="Fish")
    drafts.apply(database, draft, drafts.preview(database, draft, Progress()), play, Progress())
    with database.reading() as db:
        assert settings.load(db).this_week == this_week


def test_remarks_name_the_dialogs_controls_and_not_the_commands_options(database):
    draft = Draft(text="pike carp bream roach tench", unit="Fish")
    remarks = "\n".join(drafts.remarks(drafts.preview(database, draft, Progress())))
    assert "set Columns to word" in remarks
    assert drafts.REPLACE in remarks
    assert "--" not in remarks
