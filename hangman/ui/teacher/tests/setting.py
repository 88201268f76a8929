"""The dialogs for setting a test, changing one, and choosing a class's routine."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import date
from tkinter import ttk
from typing import TypeVar

from hangman.app.teacher.tests import level_checks, set_tests
from hangman.app.teacher.tests.scores import ScoreSheet
from hangman.app.teacher.tests.set_tests import Proposal
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest, Kind
from hangman.core.school.routine import Routine
from hangman.report.levels import NO_VOICE_WARNING
from hangman.report.tables import counted, day_name, listed
from hangman.store.database import Connection
from hangman.store.school import routine
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import Tick, gap, shown
from hangman.ui.kit.day_picker import DayPicker
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog
from hangman.ui.teacher.page import unit_choices

T = TypeVar("T")

_KINDS = ((Kind.TEST, "A test"), (Kind.PRETEST, "A pretest, which is in no test average"))
_NEW_KINDS = (*_KINDS, (Kind.LEVEL_CHECK, "A level check, to find where each student should start"))
ABOUT_LEVEL_CHECK = (
    "Each student spells up to 30 words that are in no list, chosen to suit their answers. It "
    "takes about ten minutes, tells them no score, and is never a grade."
)
_WAYS = ((False, "On screen"), (True, "On paper"))


def add_day(
    dialog: JobDialog[T], day: date, on_pick: Callable[[date], object] = lambda _: None
) -> DayPicker:
    ttk.Label(dialog.body, text="Day").pack(anchor="w", pady=(0, gap(dialog, 0.25)))
    picker = DayPicker(dialog.body, day, on_pick)
    picker.pack(anchor="w", pady=(0, gap(dialog, 1.5)))
    return picker


def say_when(desk: Desk, test: ClassTest) -> None:
    """Tell what happens next with a test that has just been set."""
    if test.on_paper:
        desk.say("It is set. Print or dictate it, then mark the papers.")
    elif test.day > desk.now().date():
        desk.say(f"It opens on screen by itself on {day_name(test.day)}.")
    else:
        desk.say("It is open. Each student gets it once, at their next click on Practice.")


class SetTestDialog(JobDialog[list[ClassTest]]):
    def __init__(self, desk: Desk, then: Callable[[str], object]) -> None:
        """`then` is given the new test's ID."""
        super().__init__(desk, "Set a Test", "Set the Test")
        overview = desk.overview
        self._then = then
        self._today = self._day = desk.now().date()
        self._proposal: Proposal | None = None
        self._kind_is_chosen = False
        self.day = add_day(self, self._today, self._on_day)
        self.day.field.bind("<KeyRelease>", self._on_typing, add=True)
        self.who = None
        if overview.groups:
            self.who = self.add_choice("For", overview.audiences, None, self._propose)
        units = unit_choices(overview)
        self.unit = self.add_choice(
            "Words", [(0, "The unit that each student has on that day"), *units], 0, self._propose
        )
        self.kind = self.add_choice("Kind", _NEW_KINDS, Kind.TEST, self._keep_kind)
        self.on_paper = self.add_choice("How", _WAYS, False, self._explain)
        self._about = self.add_text("", "Muted.TLabel")
        self._warning = self.add_text("", "Error.TLabel")
        self.open(self.day.field)
        self._propose()

    @property
    def _audience(self) -> Audience:
        chosen = self.who.value if self.who else None
        return chosen or Audience(self.desk.overview.class_id)

    def work(self) -> Future[list[ClassTest]]:
        kind = self.kind.value or Kind.TEST
        day = self.day.value
        on_paper = bool(self.on_paper.value)
        if kind is Kind.LEVEL_CHECK:
            when = self._audience, day, self._today
            return self.worker.change("Set a level check", _set_level_check, *when)
        if not on_paper and (self._today - day).days >= 7:
            raise Refusal(
                "A test is open on screen for a week from its day, and that week is over. "
                "To enter scores from that day, choose On paper."
            )
        # The kind on show may have been proposed for the day that was in the box before.
        chosen = kind if self._kind_is_chosen else None
        what = self._audience, self.unit.value or 0, chosen, day, self._today, on_paper
        return self.worker.change(
            f"Set a {(chosen or Kind.TEST).value}", set_tests.set_tests, *what
        )

    def done(self, answer: list[ClassTest]) -> None:
        self._then(answer[0].id)
        say_when(self.desk, answer[0])

    def _keep_kind(self, _: object) -> None:
        self._kind_is_chosen = True
        has_words = self.kind.value is not Kind.LEVEL_CHECK
        enable(self.unit, has_words)
        enable(self.on_paper, has_words)
        if not has_words:
            self.on_paper.show(_WAYS, False)
        self._propose()

    def _on_day(self, day: date) -> None:
        self._day = day
        self._propose()

    def _on_typing(self, _event: object) -> None:
        with suppress(Refusal):  # it is not a date yet
            if self.day.value != self._day:
                self._on_day(self.day.value)

    def _propose(self, _: object = None) -> None:
        if self.kind.value is Kind.LEVEL_CHECK:
            self.desk.jobs.drop(self)
            self._proposal = None
            self.error.pack_forget()
            self._about.configure(text=ABOUT_LEVEL_CHECK)
            self._warning.configure(text=NO_VOICE_WARNING)
            return
        what = self._audience, self.unit.value or 0, self._day, self._today
        job = self.worker.read(set_tests.propose, *what)
        self.desk.jobs.latest(self, job, self._show, self._show_nothing)

    def _show_nothing(self, sentence: str) -> None:
        self._proposal = None
        self._about.configure(text="")
        self._warning.configure(text="")
        self.complain(sentence)

    def _show(self, proposal: Proposal) -> None:
        if self._proposal is None:
            self.error.pack_forget()  # what it said of the last choice
        self._proposal = proposal
        if not self._kind_is_chosen:
            self.kind.show(_NEW_KINDS, proposal.kind)
        self._explain()

    def _explain(self, _: object = None) -> None:
        if self._proposal is None:
            return
        names = [f"{u.name} ({counted(len(u.words), 'word')})" for u in self._proposal.units]
        self._about.configure(text=shown(f"{day_name(self._day)}: {listed(names, 4)}."))
        warning = "" if self.on_paper.value else self._proposal.warning
        self._warning.configure(text=shown(warning, 600))


def _set_level_check(db: Connection, audience: Audience, day: date, today: date) -> list[ClassTest]:
    return [level_checks.set_check(db, audience, day, today)]


class ChangeDialog(JobDialog[ClassTest]):
    def __init__(self, desk: Desk, sheet: ScoreSheet) -> None:
        super().__init__(desk, "Change the Test", "Change")
        self._test = sheet.test
        self.add_text(shown(sheet.title, 160), "Strong.TLabel")
        self.day = add_day(self, sheet.test.day)
        self.kind = self.add_choice("Kind", _KINDS, sheet.test.kind)
        self.on_paper = self.add_choice("How", _WAYS, sheet.test.on_paper)
        self.add_text("Its scores stay with it.", "Muted.TLabel")
        self.open(self.day.field)

    def work(self) -> Future[ClassTest]:
        how = self.kind.value or Kind.TEST, self.day.value, bool(self.on_paper.value)
        today = self.desk.now().date()
        return self.worker.change("Change the test", set_tests.change, self._test.id, *how, today)

    def done(self, answer: ClassTest) -> None:
        self.desk.say(f"It is a {answer.kind.value} on {day_name(answer.day)}.")


class RoutineDialog(JobDialog[None]):
    def __init__(self, desk: Desk, chosen: Routine) -> None:
        super().__init__(desk, "Routine", "Save")
        self._chosen = chosen
        self.add_text(
            "With a routine, every unit that you plan gets its tests by itself. "
            "If the unit moves, they move with it."
        )
        self.test = Tick(
            self.body, "A test on each unit's last day", chosen.test, command=self._offer
        )
        self.pretest = Tick(self.body, "Also a pretest on its first day", chosen.pretest)
        self.test.pack(anchor="w", pady=(0, gap(self, 0.5)))
        self.pretest.pack(anchor="w", pady=(0, gap(self, 1.5)))
        ways = ((True, "On paper, which suits a room with a few computers"), (False, "On screen"))
        self.on_paper = self.add_choice("How", ways, chosen.on_paper)
        if chosen.test and chosen.on_paper:
            self.add_text("A paper test that is set for today stays on paper.", "Muted.TLabel")
        self._offer()
        self.open(self.test)

    def work(self) -> Future[None]:
        self._chosen = Routine(
            bool(self.test.value), bool(self.pretest.value), bool(self.on_paper.value)
        )
        what = self.desk.overview.class_id, self._chosen, self.desk.now().date()
        return self.worker.change("Change the routine", routine.save, *what)

    def done(self, answer: None) -> None:
        self.desk.say(self._chosen.description)

    def _offer(self) -> None:
        state = ["!disabled" if self.test.value else "disabled"]
        self.pretest.state(state)
        self.on_paper.state(state)
