"""The dialogs for what students wrote in a test: one student's answers, and the class's by word."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from tkinter import ttk
from typing import Any

from hangman.app.teacher.tests import answers, one_student
from hangman.app.teacher.tests.answers import Attempt, Spelling, WordScore
from hangman.app.teacher.tests.scores import ScoreSheet
from hangman.core.refusal import Refusal
from hangman.core.results import RIGHT, Result
from hangman.core.school.pupils import Pupil
from hangman.report.tables import listed
from hangman.store.school import results
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import Choice, WrappedLabel, add_button, add_row, gap, shown
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, LiveDialog, open_large

_ABOUT_WORDS = (
    "A word that is thrown out counts for nobody. An accepted spelling is right for everyone who "
    "writes it in this test. Neither changes a score that you typed."
)


class StudentDialog(JobDialog[str | None]):
    """Asks for one student. If the work returns a sentence, the desk shows it."""

    def __init__(
        self,
        desk: Desk,
        title: str,
        question: str,
        pupils: Sequence[Pupil],
        work: Callable[[Pupil], Future[Any]],
        then: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(desk, title, "OK")
        self._work = work
        self._then = then
        self.add_text(question)
        choices = [(None, "Choose…"), *((pupil, pupil.name) for pupil in pupils)]
        self.student: Choice[Pupil | None] = self.add_choice("Student", choices)
        self.open(self.student)

    def work(self) -> Future[str | None]:
        if self.student.value is None:
            raise Refusal("Choose a student.")
        return self._work(self.student.value)

    def done(self, answer: str | None) -> None:
        if answer:
            self.desk.say(answer)
        self._then()


def ask_who_took_it(
    desk: Desk,
    test_id: str,
    pupil: Pupil,
    sitting_id: str,
    then: Callable[[], object] = lambda: None,
) -> None:
    """Give a sitting, or with no ID the teacher's mark, to the student whose it really is."""

    def give(other: Pupil) -> Future[str]:
        what = test_id, pupil, sitting_id, other, desk.now()
        step = f"Give {pupil.name}'s test to {other.name}"
        return desk.worker.change(step, one_student.give_to_another, *what)

    others = [each for each in desk.overview.pupils if each.id != pupil.id]
    question = f"Who really took it? The score becomes theirs, and leaves {pupil.name}."
    StudentDialog(desk, "Another Student", question, others, give, then)


class AnswersDialog(LiveDialog):
    def __init__(self, desk: Desk, test_id: str, pupil: Pupil) -> None:
        super().__init__(desk, f"{pupil.name}'s Answers")
        self._test_id = test_id
        self._pupil = pupil
        self._attempts: dict[str, Attempt] = {}
        self.which = Choice[str](add_row(self.body), 44, lambda _: self._show_answers())
        self.which.pack(fill="x")
        actions = add_row(self.body, "bottom")
        self._accept = add_button(actions, "Accept This Answer", self._toggle_accepted)
        self._another = add_button(actions, "This Was Another Student…", self._give_to_another)
        columns = [ListColumn(heading, 160) for heading in ("Word", "Written", "Result")]
        self.table = RowList(self.body, columns, "No words are recorded for this student.")
        self.table.pack(fill="both", expand=True)
        self.table.on_select(self._offer)
        self._offer()
        open_large(self, self.table.tree, 720, 720)
        self.refresh()

    @property
    def _attempt(self) -> Attempt | None:
        return self._attempts.get(self.which.value or "")

    @property
    def _answer(self) -> Result | None:
        if self._attempt and self.table.selection:
            return self._attempt.answers[self.table.selection[0]]
        return None

    def refresh(self) -> None:
        what = self._test_id, self._pupil, self.desk.now().date()
        self.ask(self.worker.read(answers.attempts, *what), self._show)

    def _show(self, attempts: list[Attempt]) -> None:
        self._attempts = {attempt.sitting_id: attempt for attempt in attempts}
        self.which.show(((each.sitting_id, each.label) for each in attempts), self.which.value)
        self._show_answers()

    def _show_answers(self) -> None:
        attempt = self._attempt
        rows = []
        for place, answer in enumerate(attempt.answers if attempt else ()):
            verdict = "accepted" if attempt and answer.id in attempt.accepted else answer.outcome
            look = "" if answer.outcome == RIGHT else "wrong"
            rows.append(Row(place, (answer.word, answer.typed, verdict), look))
        self.table.show(rows)
        self._offer()

    def _offer(self) -> None:
        attempt, answer = self._attempt, self._answer
        is_accepted = bool(attempt and answer and answer.id in attempt.accepted)
        is_wrong = bool(attempt and attempt.sitting_id and answer and answer.outcome != RIGHT)
        self._accept.configure(text="Make It Wrong Again" if is_accepted else "Accept This Answer")
        enable(self._accept, is_accepted or is_wrong)
        enable(self._another, attempt is not None)

    def _toggle_accepted(self) -> None:
        if self._attempt and self._answer:
            accept = self._answer.id not in self._attempt.accepted
            step = "Accept an answer" if accept else "Make an answer wrong again"
            what = self._pupil, self._answer.id, accept
            self.change(self.worker.change(step, results.accept, *what))

    def _give_to_another(self) -> None:
        if self._attempt:
            sitting_id = self._attempt.sitting_id
            ask_who_took_it(self.desk, self._test_id, self._pupil, sitting_id, self.refresh)


class WordsDialog(LiveDialog):
    """Each word of a test, with the ways in which it was misspelled."""

    def __init__(self, desk: Desk, sheet: ScoreSheet) -> None:
        super().__init__(desk, shown(sheet.title, 100))
        self._test_id = sheet.test.id
        self._scores: list[WordScore] = []
        WrappedLabel(self.body, _ABOUT_WORDS).pack(fill="x", pady=(0, gap(self)))
        both = ttk.Frame(self.body)
        both.pack(fill="both", expand=True)
        left, right = ttk.Frame(both), ttk.Frame(both)
        left.place(relwidth=0.44, relheight=1, width=-gap(self, 2))
        right.place(relx=0.44, relwidth=0.56, relheight=1)
        self._throw = add_button(add_row(left, "bottom"), "", self._toggle_thrown_out)
        self._accept = add_button(add_row(right, "bottom"), "", self._toggle_accepted)
        self.words = RowList(
            left, [ListColumn("Word", 160), ListColumn("Missed by", 130)], sortable=True
        )
        columns = [ListColumn("Written as", 170), ListColumn("By", 260)]
        self.spellings = RowList(right, columns, "No typed misspelling counts for it.")
        self.words.pack(fill="both", expand=True)
        self.spellings.pack(fill="both", expand=True)
        self.words.on_select(self._show_spellings)
        self.spellings.on_select(self._offer)
        self._offer()
        open_large(self, self.words.tree, 1000, 700)
        self.refresh()

    @property
    def _word(self) -> WordScore | None:
        return self._scores[self.words.selection[0]] if self.words.selection else None

    @property
    def _spelling(self) -> Spelling | None:
        if self._word and self.spellings.selection:
            return self._word.spellings[self.spellings.selection[0]]
        return None

    def refresh(self) -> None:
        job = self.worker.read(answers.word_scores, self._test_id, self.desk.now().date())
        self.ask(job, self._show)

    def _show(self, scores: list[WordScore]) -> None:
        self._scores = scores
        rows = []
        for place, score in enumerate(scores):
            missed = f"{score.missed} of {score.asked}" if score.asked else ""
            if score.thrown_out:
                rows.append(Row(place, (score.word, "thrown out"), "muted"))
            else:
                rows.append(Row(place, (score.word, missed)))
        self.words.show(rows)
        if not self.words.selection:
            self.words.select(0)
        self._show_spellings()

    def _show_spellings(self) -> None:
        rows = []
        for place, spelling in enumerate(self._word.spellings if self._word else ()):
            text = f"{spelling.text} (accepted)" if spelling.accepted else spelling.text
            rows.append(Row(place, (text, listed(spelling.names, 4))))
        self.spellings.show(rows)
        if not self.spellings.selection:
            self.spellings.select(0)
        self._offer()

    def _offer(self) -> None:
        word, spelling = self._word, self._spelling
        is_out = bool(word and word.thrown_out)
        is_accepted = bool(spelling and spelling.accepted)
        self._throw.configure(text="Count This Word Again" if is_out else "Throw Out This Word")
        self._accept.configure(
            text="Make It Wrong Again" if is_accepted else "Accept This Spelling"
        )
        enable(self._throw, word is not None)
        enable(self._accept, spelling is not None)

    def _toggle_thrown_out(self) -> None:
        word = self._word
        if word:
            step = f"Count “{word.word}” again" if word.thrown_out else f"Throw out “{word.word}”"
            what = self._test_id, word.word, self.desk.now().date(), not word.thrown_out
            self.change(self.worker.change(step, answers.throw_out, *what))

    def _toggle_accepted(self) -> None:
        word, spelling = self._word, self._spelling
        if word and spelling:
            verb = "Stop accepting" if spelling.accepted else "Accept"
            what = self._test_id, word.word, spelling.text, not spelling.accepted
            step = f"{verb} “{spelling.text}”"
            self.change(self.worker.change(step, answers.accept_spelling, *what))
