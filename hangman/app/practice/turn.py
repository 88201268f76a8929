"""One turn of an activity: stepping through it, and strictness and recording its answers."""

import contextlib
from collections.abc import Callable
from functools import cached_property
from importlib import import_module

from hangman import bank
from hangman.app.dealer import Dealer
from hangman.app.practice import TEST, TODAYS_PRACTICE, Activity
from hangman.app.practice.cards import Card
from hangman.app.practice.open_test import open_test
from hangman.app.practice.steps import (
    LONGEST_ANSWER,
    Asking,
    Awaiting,
    Question,
    R,
    Step,
    Steps,
    Verdict,
    show,
)
from hangman.app.visit import Visit
from hangman.bank.list_patterns import SAMPLE
from hangman.core.english.mashing import is_a_try
from hangman.core.english.reasons import explain
from hangman.core.english.spelling import Strictness, align, capitals_count
from hangman.core.learning.schedule import Standing, standings
from hangman.core.letters import key, plain
from hangman.core.refusal import Refusal
from hangman.core.results import RIGHT, WRONG, Evidence, Result
from hangman.core.school.ids import new_id
from hangman.store.school.settings import Settings


class Turn:
    def __init__(
        self,
        activity: Activity,
        visit: Visit,
        dealer: Dealer,
        can_hear: Callable[[], bool] = lambda: False,
    ) -> None:
        """`can_hear` may wait for the voice. It is asked only of a test's word with no clue."""
        self.id = new_id()
        test = open_test(visit, can_hear)
        # A waiting test takes the place of these two. Once it is begun, it takes that of any.
        is_due = test and (test.waiting.answers or activity in (TODAYS_PRACTICE, TEST))
        self.teachers_test = test if is_due else None
        self.activity = TEST if is_due else activity
        self.visit = visit
        self.dealer = dealer
        self.can_hear = can_hear
        self.today = visit.classroom.today
        self.cards: list[Card] = []  # the activity sets these
        self.done = 0  # and counts those that are finished
        self.written = 0  # whole-word answers
        self._tries = 0  # those of them that were anything like the word
        self._asked: set[str] = set()
        self.history: list[Result] = []  # the pupil's, as it was when the turn began
        with contextlib.suppress(Refusal):  # with the database out of reach, every word is new
            self.history = visit.history()
        self.standings = standings(self.history, self.today)
        self._steps: Steps = import_module(f"{__package__}.{self.activity.steps}").steps(self)
        self.step: Step = self._next(None)

    def reply(self, step: Awaiting[R], reply: R) -> None:
        """Answer the step that is showing, and go on. The last step is a Summary."""
        if step is self.step:
            self.step = self._next(reply)

    def standing(self, card: Card) -> Standing:
        return self.standings.get(card.key, Standing())

    def met_today(self, card: Card) -> bool:
        return self.standing(card).last_day == self.today.isoformat()

    def ask(self, question: Question) -> Asking[Verdict]:
        """Have the word written, and record the answer as typed."""
        card = question.card
        typed = (yield from show(question))[:LONGEST_ANSWER]
        verdict = self.mark(card, typed)
        evidence = self.activity.evidence
        if card.key in self._asked:
            evidence = Evidence.RETRY
        elif self.teachers_test:
            evidence = Evidence.RECALL
        elif question.just_shown or question.flashed or self.met_today(card):
            evidence = Evidence.JUST_SEEN
        self._asked.add(card.key)
        self.record(card, typed, verdict.right, evidence)
        self.written += 1
        self._tries += verdict.right or is_a_try(typed, card.word.text)
        return verdict

    def mark(self, card: Card, typed: str) -> Verdict:
        strictness = self._strictness(card)
        if strictness.accepts(typed, card.word):
            return Verdict(card, typed, "Correct!")
        marks = tuple(align(typed, card.analysis.chunks, strictness))
        headline = "Not quite. Look closely." if plain(typed) else "That's okay. Here it is."
        # A word that was just given as an example would not be spelled from memory.
        to_come = (*(other.listed for other in self.cards), *card.unit.words[:SAMPLE])
        reason = explain(card.analysis, marks, bank.entry, {key(word.text) for word in to_come})
        return Verdict(card, typed, headline, marks, reason)

    def record(self, card: Card, typed: str, right: bool, evidence: Evidence) -> None:
        what = card.unit.name, card.word.text, typed, RIGHT if right else WRONG
        self.visit.record(
            self.activity.id,
            *what,
            evidence,
            global_unit=card.unit.global_id,
            test_id=self.teachers_test.waiting.test.id if self.teachers_test else "",
            turn=self.id,
        )

    def _strictness(self, card: Card) -> Strictness:
        settings = self._settings
        capitals = capitals_count(card.unit) and not settings.ignore_capitals
        return Strictness(capitals, accents=not settings.ignore_accents)

    @cached_property
    def _settings(self) -> Settings:
        return self.visit.settings()

    def _next(self, reply: object) -> Step:
        try:
            return self._steps.send(reply)
        except StopIteration as end:
            if 2 * self._tries >= self.written > 0:
                self.visit.earn_break()
            self.visit.classroom.upkeep.sync_soon()
            summary: Step = end.value
            return summary
