"""A child's answers, as they were given, where the teacher can accept one or leave some out."""

import tkinter as tk
from tkinter import ttk

from hangman.app.teacher.reports import turns
from hangman.app.teacher.reports.turns import PastTurn
from hangman.core.results import WRONG, Evidence, Result
from hangman.core.school.pupils import Pupil
from hangman.report.tables import short_date
from hangman.store.school import results
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import add_button, add_row, gap
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.page import DeskPage

_HOW = {
    Evidence.JUST_SEEN: "just after seeing it",
    Evidence.RETRY: "another try",
    Evidence.RECOGNITION: "picked, not written",
}


class Answers(ttk.Frame):
    """Above, each time that the child practiced, played or was tested. Below, its answers."""

    def __init__(self, parent: tk.Misc, page: DeskPage) -> None:
        super().__init__(parent)
        self._page = page
        self._pupil: Pupil | None = None
        self._turns: list[PastTurn] = []
        columns = [ListColumn("Day", 64, False), ListColumn("What", 130), ListColumn("Score", 130)]
        self.turns = RowList(self, columns, "No work yet.", height=4)
        self.turns.pack(fill="x")
        columns = [ListColumn(name, 100) for name in ("Word", "Answer", "Result")]
        self.answers = RowList(self, columns)
        buttons = add_row(self, "bottom")
        self.answers.pack(fill="both", expand=True, pady=(gap(self), 0))
        self._accept = add_button(buttons, "Accept Answer", self._toggle_accepted)
        self._discount = add_button(buttons, "Don't Count These", self._toggle_counted)
        self.turns.on_select(self._show_answers)
        self.answers.on_select(self._offer)
        self._offer()

    def show(self, pupil: Pupil) -> None:
        if self._pupil is None or pupil.id != self._pupil.id:
            self._show_turns([])
        self._pupil = pupil
        job = self._page.worker.read(turns.of_pupil, pupil)
        self._page.ask("answers", job, self._show_turns)

    @property
    def _turn(self) -> PastTurn | None:
        return next((self._turns[row] for row in self.turns.selection), None)

    @property
    def _answer(self) -> Result | None:
        given = self._turn.results if self._turn else []
        return next((given[row] for row in self.answers.selection if row < len(given)), None)

    def _show_turns(self, found: list[PastTurn]) -> None:
        self._turns = found
        self.turns.show(_turn_row(place, turn) for place, turn in enumerate(found))
        if not self.turns.selection:
            self.turns.select(0)
        self._show_answers()

    def _show_answers(self) -> None:
        turn = self._turn
        if turn:
            self.answers.show(_answer_row(place, turn) for place in range(len(turn.results)))
        else:
            self.answers.show([])
        self._offer()

    def _offer(self) -> None:
        """A paper's answers are changed where it is marked, so nothing is offered for them."""
        turn, answer = self._turn, self._answer
        on_screen = turn is not None and not turn.on_paper
        is_accepted = bool(turn and answer and answer.id in turn.accepted)
        is_wrong = answer is not None and answer.outcome == WRONG
        self._discount.configure(
            text="Count These" if turn and turn.struck else "Don't Count These"
        )
        self._accept.configure(text="Mark It Wrong" if is_accepted else "Accept Answer")
        enable(self._discount, on_screen)
        enable(self._accept, on_screen and (is_accepted or is_wrong))

    def _toggle_counted(self) -> None:
        pupil, turn = self._pupil, self._turn
        if not (pupil and turn):
            return
        if turn.struck:
            name = f"Count {pupil.name}'s answers"
            news = "These answers count again."
        else:
            name = f"Don't count {pupil.name}'s answers"
            news = "These answers now count for nothing in practice, reports or the gradebook."
        job = self._page.worker.change(name, results.strike, pupil, turn.sitting, not turn.struck)
        self._page.change(job, news)

    def _toggle_accepted(self) -> None:
        pupil, turn, answer = self._pupil, self._turn, self._answer
        if not (pupil and turn and answer):
            return
        accept = answer.id not in turn.accepted
        name = f"Accept {answer.typed}" if accept else f"Mark {answer.typed} wrong"
        job = self._page.worker.change(name, results.accept, pupil, answer.id, accept)
        self._page.change(job, f"That answer now counts as {'right' if accept else 'wrong'}.")


def _turn_row(place: int, turn: PastTurn) -> Row:
    day = short_date(turn.results[0].day)
    if turn.struck:
        return Row(place, (day, turn.what, f"not counted: {turn.score}"), "muted")
    if turn.set_aside:
        return Row(place, (day, turn.what, f"retaken: {turn.score}"), "muted")
    return Row(place, (day, turn.what, turn.score))


def _answer_row(place: int, turn: PastTurn) -> Row:
    result = turn.results[place]
    if result.id in turn.wild:
        return Row(place, (result.word, result.typed, "not counted: nothing like it"), "muted")
    how = "accepted" if result.id in turn.accepted else _HOW.get(result.evidence)
    verdict = f"{result.outcome}, {how}" if how else result.outcome
    look = "wrong" if result.outcome == WRONG else ""
    return Row(place, (result.word, result.typed, verdict), look)
