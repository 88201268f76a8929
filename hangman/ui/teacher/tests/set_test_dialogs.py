"""The teacher's tests: opening one, dictating it, and its scores and retakes."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from hangman.app.teacher.printing import handouts
from hangman.app.teacher.tests import paper_test, set_tests
from hangman.app.teacher.tests.set_tests import Proposal, ScoreSheet
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.pupils import Pupil
from hangman.report import printables
from hangman.report.marks import PupilMark
from hangman.report.tables import counted, listed
from hangman.store.school import class_tests
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import Choice, WrappedLabel, add_button, add_row, gap, shown
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import Confirm, JobDialog, LiveDialog, open_large, open_when
from hangman.ui.teacher.page import unit_choices
from hangman.ui.teacher.printing.browser import open_printout
from hangman.ui.teacher.tests.dictation import DictationWindow
from hangman.ui.teacher.tests.marking import mark_papers

KINDS = (False, "The week's test"), (True, "A pretest")


def print_sheets(desk: Desk, kind: str, unit_id: int) -> None:
    what = kind, desk.overview.class_id, unit_id, desk.now().date()
    open_printout(desk, desk.worker.read(handouts.printable, *what))


def print_test(desk: Desk, unit_id: int) -> None:
    print_sheets(desk, printables.TEST, unit_id)


def dictate(desk: Desk, unit_id: int, mark: Callable[[], object]) -> None:
    job = desk.worker.read(paper_test.unit_for_paper, unit_id)
    open_when(desk, job, lambda unit: DictationWindow(desk, unit, mark))


def marker(desk: Desk, test: ClassTest) -> Callable[..., None]:
    audience = Audience(test.class_id, test.group_id)
    return partial(mark_papers, desk, audience, test.unit_id, test.day, test.pretest)


class OpenTestDialog(JobDialog[list[ClassTest]]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Test", "Open the Test")
        overview, self._today = desk.overview, desk.now().date()
        self._proposal: Proposal | None = None
        self._kind_is_chosen = False
        self.who = (
            self.add_choice("For", overview.audiences, None, self._propose)
            if overview.groups
            else None
        )
        offered = unit_choices(overview, "Each pupil's own unit")
        self.unit = self.add_choice("Unit", offered, None, self._propose)
        self.pretest = self.add_choice("Which", KINDS, False, self._keep_kind)
        ways = (False, "On screen"), (True, "On paper")
        self.on_paper = self.add_choice("How", ways, False, lambda _: self._explain())
        self._about = self.add_text("", "Muted.TLabel")
        self._warning = self.add_text("", "Error.TLabel")
        self.open(self.who or self.pretest)
        self._propose()

    @property
    def _audience(self) -> Audience:
        return (self.who and self.who.value) or Audience(self.desk.overview.class_id)

    def work(self) -> Future[list[ClassTest]]:
        if self.unit.value is None:
            raise Refusal("Add some words first.")
        how = bool(self.pretest.value), bool(self.on_paper.value), self._today
        return self.worker.write(set_tests.open_tests, self._audience, self.unit.value, *how)

    def done(self, answer: list[ClassTest]) -> None:
        self.desk.say(
            "The test is set. Print or dictate it, then mark the papers."
            if answer[0].on_paper
            else "The test is open. Each pupil gets it once, when they next click Practice."
        )

    def _keep_kind(self, _: object) -> None:
        self._kind_is_chosen = True

    def _propose(self, _: object = None) -> None:
        job = self.worker.read(set_tests.propose, self._audience, self._today, self.unit.value or 0)
        self.desk.jobs.latest(self, job, self._show, self.complain)

    def _show(self, proposal: Proposal) -> None:
        self._proposal = proposal
        self.error.pack_forget()
        if not self._kind_is_chosen:
            self.pretest.show(KINDS, proposal.pretest)
        self._explain()

    def _explain(self) -> None:
        if self._proposal:
            found, bare, _ = self._proposal
            names = listed([f"{u.name} ({counted(len(u.words), 'word')})" for u in found], 4)
            self._about.configure(text=shown(f"{names}. It goes in the gradebook."))
            warning = "" if self.on_paper.value else set_tests.left_out_warning(bare)
            self._warning.configure(text=shown(warning, 600))


class ScoresDialog(LiveDialog):
    """Any of the class's tests, beginning with one or with the latest."""

    def __init__(self, desk: Desk, test_id: str = "") -> None:
        super().__init__(desk, "Test Scores")
        self._test_id, self._sheet = test_id, ScoreSheet([], None, {})
        top = add_row(self.body)
        self.test = Choice[str](top, 8, self._pick)
        self.test.pack(side="left", fill="x", expand=True)
        self._open = add_button(top, "Close the Test", self._toggle_open)
        self._mark = add_button(top, "Mark the Papers…", self._mark_papers)
        self._delete = add_button(top, "Delete…", self._ask_to_delete)
        self._summary = WrappedLabel(self.body)
        self._summary.pack(fill="x", pady=(0, gap(self)))
        columns = [ListColumn("Pupil", 150), ListColumn("Score", 190, False), ListColumn("", 480)]
        self.table = RowList(self.body, columns, "No test has been set yet.")
        self.table.pack(fill="both", expand=True)
        self._retake = add_button(self.buttons, "Allow a Retake…", self._ask_for_retake)
        self._turns = add_button(self.buttons, "Turns…", self._show_turns)
        self.ok.lift()
        self.table.on_select(self._offer)
        self.table.on_open(self._show_turns)
        self._offer()
        open_large(self, self.table.tree, 1100, 760)
        self.refresh()

    def refresh(self) -> None:
        what = self.desk.overview.class_id, self._test_id, self.desk.now().date()
        self.ask(self.worker.read(set_tests.score_sheet, *what), self._show)

    @property
    def _test(self) -> ClassTest | None:
        return self._sheet.chosen.test if self._sheet.chosen else None

    @property
    def _sitter(self) -> tuple[Pupil, PupilMark | None] | None:
        sitters = self._sheet.chosen.sitters if self._sheet.chosen else []
        return next((sitters[row] for row in self.table.selection), None)

    def _pick(self, test_id: str) -> None:
        self._test_id = test_id
        self.refresh()

    def _show(self, sheet: ScoreSheet) -> None:
        self._sheet, chosen = sheet, sheet.chosen
        self._test_id = chosen.test.id if chosen else ""
        self.test.show(((each.test.id, each.title) for each in sheet.tests), self._test_id)
        self._summary.configure(
            text=f"This {chosen.kind.lower()} is {chosen.summary}." if chosen else ""
        )
        self.table.show(
            Row(place, (pupil.name, mark.score, sheet.notes[pupil.id]))
            if mark
            else Row(place, (pupil.name, "no mark yet", ""), "muted")
            for place, (pupil, mark) in enumerate(chosen.sitters if chosen else ())
        )
        self._offer()

    def _offer(self) -> None:
        test, sitter = self._test, self._sitter
        self._open.configure(text="Close the Test" if test and test.open else "Open on Screen")
        enable(self._open, bool(test and (test.unit_id or test.open)))
        enable(self._mark, bool(test and test.unit_id))
        enable(self._delete, bool(test))
        enable(self._turns, bool(sitter))
        enable(self._retake, bool(sitter and sitter[1] and not sitter[1].on_paper))

    def _toggle_open(self) -> None:
        if test := self._test:
            self.change(self.worker.write(class_tests.set_open, test.id, not test.open))

    def _mark_papers(self) -> None:
        if test := self._test:
            marker(self.desk, test)(self.refresh)

    def _show_turns(self) -> None:
        if sitter := self._sitter:
            self.close()
            self.desk.show_student(sitter[0].id)

    def _ask_for_retake(self) -> None:
        if (sitter := self._sitter) and (mark := sitter[1]):
            said = [
                f"Let {shown(sitter[0].name)} take it again?",
                f"Their score ({mark.score}) is set aside, and the test is open on screen.",
            ]
            work = partial(self.worker.write, set_tests.allow_retake, sitter[0], mark)
            Confirm(self.desk, "Retake", said, "Allow a Retake", work, lambda _: self.refresh())

    def _ask_to_delete(self) -> None:
        if chosen := self._sheet.chosen:
            said = [
                f"Delete the {shown(chosen.title[0].lower() + chosen.title[1:])}?",
                "Its marks leave the gradebook. Answers given on screen stay, as practice.",
            ]
            work = partial(self.worker.write, class_tests.delete, chosen.test.id)
            Confirm(self.desk, "Delete Test", said, "Delete", work, lambda _: self.refresh())
