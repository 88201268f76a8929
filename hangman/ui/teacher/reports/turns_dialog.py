"""A pupil's turns and the answers in each: striking a turn, and accepting an answer."""

from tkinter import ttk

from hangman.app.teacher.reports import turns
from hangman.app.teacher.reports.turns import PastTurn
from hangman.core.results import WRONG, Evidence, Result
from hangman.core.school.pupils import Pupil
from hangman.report.tables import listed, short_date
from hangman.store.school import results
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import WrappedLabel, add_button, add_row, gap
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import LiveDialog, open_large

_HOW = {
    Evidence.JUST_SEEN: "just after seeing it",
    Evidence.RETRY: "another try",
    Evidence.RECOGNITION: "picked, not written",
}
_ABOUT = (
    "A struck turn counts for nothing: not in practice, reports or the gradebook. An accepted "
    "answer counts as right. Both can be undone. Correct a paper under Mark the Papers."
)


class TurnsDialog(LiveDialog):
    def __init__(self, desk: Desk, pupil: Pupil) -> None:
        super().__init__(desk, f"{pupil.name}'s Turns")
        self._pupil = pupil
        self._turns: list[PastTurn] = []
        left, right = ttk.Frame(self.body), ttk.Frame(self.body)
        left.place(relwidth=0.56, relheight=1, width=-gap(self, 2))
        right.place(relx=0.56, relwidth=0.44, relheight=1)
        self._strike = add_button(add_row(left, "bottom"), "Strike This Turn", self._toggle_struck)
        self._accept = add_button(
            add_row(right, "bottom"), "Accept This Answer", self._toggle_right
        )
        widths = {"Day": 62, "Turn": 150, "Unit": 110, "Score": 150}
        columns = [ListColumn(name, width, name != "Day") for name, width in widths.items()]
        self.turns = RowList(left, columns, "No turns yet.")
        self.answers = RowList(
            right, [ListColumn(name, 110) for name in ("Word", "Typed", "Result")]
        )
        for table in (self.turns, self.answers):
            table.pack(fill="both", expand=True)
        self.turns.on_select(self._show_answers)
        self.answers.on_select(self._offer)
        about = WrappedLabel(self.buttons, _ABOUT, "Small.Muted.TLabel")
        about.pack(side="left", fill="x", expand=True)
        self._offer()
        open_large(self, self.turns.tree, 1180, 700)
        self.refresh()

    def refresh(self) -> None:
        self.ask(self.worker.read(turns.of_pupil, self._pupil), self._show)

    @property
    def _turn(self) -> PastTurn | None:
        return next((self._turns[row] for row in self.turns.selection), None)

    @property
    def _answer(self) -> Result | None:
        turn, rows = self._turn, self.answers.selection
        return turn.results[rows[0]] if turn and rows and rows[0] < len(turn.results) else None

    def _show(self, found: list[PastTurn]) -> None:
        self._turns, rows = found, []
        for place, turn in enumerate(found):
            state = "struck" if turn.struck else "set aside" if turn.set_aside else ""
            score = f"{state}: {turn.score}" if state else turn.score
            cells = short_date(turn.results[0].day), turn.what, listed(turn.units, 1), score
            rows.append(Row(place, cells, "muted" * bool(state)))
        self.turns.show(rows)
        if not self.turns.selection:
            self.turns.select(0)
        self._show_answers()

    def _show_answers(self) -> None:
        turn, rows = self._turn, []
        for place, result in enumerate(turn.results if turn else ()):
            assert turn
            if result.id in turn.wild:
                verdict, look = "not counted: nothing like it", "muted"
            else:
                how = "accepted" if result.id in turn.accepted else _HOW.get(result.evidence)
                verdict = ", ".join(filter(None, [result.outcome, how]))
                look = "wrong" * (result.outcome == WRONG)
            rows.append(Row(place, (result.word, result.typed, verdict), look))
        self.answers.show(rows)
        self._offer()

    def _offer(self) -> None:
        turn, answer = self._turn, self._answer
        accepted = bool(turn and answer and answer.id in turn.accepted)
        on_screen = bool(turn and not turn.on_paper)
        self._strike.configure(
            text="Count It Again" if turn and turn.struck else "Strike This Turn"
        )
        self._accept.configure(text="Mark It Wrong Again" if accepted else "Accept This Answer")
        enable(self._strike, on_screen)
        enable(self._accept, on_screen and (accepted or bool(answer and answer.outcome == WRONG)))

    def _toggle_struck(self) -> None:
        if turn := self._turn:
            self.change(
                self.worker.write(results.strike, self._pupil, turn.sitting, not turn.struck)
            )

    def _toggle_right(self) -> None:
        if (turn := self._turn) and (answer := self._answer):
            wanted = answer.id not in turn.accepted
            self.change(self.worker.write(results.accept, self._pupil, answer.id, wanted))
