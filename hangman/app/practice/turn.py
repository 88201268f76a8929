"""One turn of an activity: its steps, its answers, and how far its picture has come."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import cached_property
from importlib import import_module

from hangman import bank
from hangman.app.dealer import Dealer
from hangman.app.practice import LEVEL_CHECK, TEST, TODAYS_PRACTICE, Activity, feedback
from hangman.app.practice.cards import Card
from hangman.app.practice.open_check import open_check
from hangman.app.practice.open_test import open_test
from hangman.app.practice.steps import (
    LONGEST_ANSWER,
    Asking,
    Awaiting,
    Question,
    R,
    Step,
    Steps,
    Summary,
    Verdict,
    show,
)
from hangman.app.visit import Visit
from hangman.bank.list_patterns import SAMPLE
from hangman.core.english.mashing import is_a_try
from hangman.core.english.other_words import TRY_AGAIN, is_different_word
from hangman.core.english.reasons import explain
from hangman.core.english.spelling import Strictness, align, capitals_count
from hangman.core.learning import building
from hangman.core.learning.garden import counted
from hangman.core.learning.schedule import Standing, standings
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.results import RIGHT, WRONG, Evidence, Result
from hangman.core.school.ids import new_id

LONGEST_TURN = timedelta(minutes=8)  # after which no new word is begun, except in a test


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
        test = open_test(visit, can_hear, is_wanted=activity is TEST)
        # A waiting test or level check takes the place of these two. A begun test takes any's.
        gives_way = activity in (TODAYS_PRACTICE, TEST)
        check = open_check(visit) if gives_way else None
        self.level_check = None
        self.teachers_test = None
        self.activity = activity
        if check and check.goes_before(test):
            self.level_check = check
            self.activity = LEVEL_CHECK
        elif test and (test.is_urgent or gives_way):
            self.teachers_test = test
            self.activity = TEST
        self.visit = visit
        self.dealer = dealer
        self.can_hear = can_hear
        self.today = visit.classroom.today
        self.title = self.activity.title
        self.cards: list[Card] = []  # the activity sets these
        self.done = 0  # how many are finished; a test counts its own
        # How many words can follow the one that is being asked.
        self.count_words_left: Callable[[], int] = lambda: len(self.cards) - self.done - 1
        self.built = 0  # steps of the picture
        self.first_tries: dict[str, bool] = {}  # whether each word's was right, by its key
        self.written = 0  # whole-word answers
        self._tries = 0  # those of them that were anything like the word
        self._answers: dict[str, list[str]] = {}  # what was typed, by the word's key
        self._written_right: dict[str, bool] = {}  # at the latest try, by the word's text
        self._finished: set[str] = set()
        self._settings = visit.settings()
        self._ends_at = visit.classroom.now() + LONGEST_TURN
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

    @property
    def has_picture(self) -> bool:
        return not self.activity.is_test

    @cached_property
    def number(self) -> int:
        """How many turns the pupil has had before this one."""
        in_turns = (result for result in self.history if result.evidence is not Evidence.GAME)
        return len({result.sitting for result in in_turns if result.activity != TEST.id})

    @property
    def progress(self) -> float:
        """From 0 to 1. It never goes back."""
        if self.has_picture:
            return self.built / building.STEPS
        return self.done / max(1, self.done + 1 + self.count_words_left())

    @property
    def next_step(self) -> int:
        """The step that the picture is likeliest to reach with the next finished word."""
        return building.next_step(self.built, max(0, self.count_words_left()))

    @property
    def is_out_of_time(self) -> bool:
        return self.visit.classroom.now() >= self._ends_at

    def finish_word(self) -> None:
        """Credit a word, however many tries it took. The turn's last one completes the picture."""
        self.built = building.STEPS if self.is_out_of_time else self.next_step
        self.done += 1
        self.visit.choose(practiced_on=self.today.isoformat())

    def sum_up(self, headline: str, again: str, note: str = "") -> Summary:
        """The end of a turn of practice, which credits each word that was right at its last try."""
        words = self._written_right
        return Summary(
            headline,
            note or f"You worked on {counted(len(words), 'word')}.",
            learned=tuple(word for word in words if words[word]),
            tricky=tuple(word for word in words if not words[word]),
            again=again,
        )

    def standing(self, card: Card) -> Standing:
        return self.standings.get(card.key, Standing())

    def met_today(self, card: Card) -> bool:
        return self.standing(card).last_day == self.today.isoformat()

    def ask(self, question: Question) -> Asking[Verdict]:
        """Have the word written, and record the answer as typed."""
        card = question.card
        typed = (yield from show(question))[:LONGEST_ANSWER]
        verdict = self.mark(card, typed)
        extra_tries = self.visit.tests.extra_tries
        had_its_try = self.teachers_test is not None and (self.id, card.key) in extra_tries
        may_be_a_synonym = question.by_clues and not verdict.right and not had_its_try
        if may_be_a_synonym and is_different_word(typed, card.analysis, bank.entry):
            # The clue may fit that word too, so it is no miss.
            if self.teachers_test:
                extra_tries.add((self.id, card.key))
            question = replace(question, instruction=TRY_AGAIN)
            typed = (yield from show(question))[:LONGEST_ANSWER]
            verdict = self.mark(card, typed)
        self.record(card, typed, verdict.right, self._evidence(question))
        word = card.word.text
        answers = self._answers.setdefault(card.key, [])
        answers.append(typed)
        headline = feedback.headline(word, answers, verdict.right, self.written)
        self.first_tries.setdefault(card.key, verdict.right)
        self._written_right[word] = verdict.right
        self.written += 1
        is_real_try = verdict.right or is_a_try(typed, word)
        if is_real_try:
            self._tries += 1
        is_finished = verdict.right or (question.copying and is_real_try)
        if is_finished and self.has_picture and card.key not in self._finished:
            self._finished.add(card.key)
            self.finish_word()
        return replace(verdict, headline=headline)

    def mark(self, card: Card, typed: str) -> Verdict:
        strictness = self._strictness(card)
        if strictness.accepts(typed, card.word):
            return Verdict(card, typed, "Correct!")
        marks = tuple(align(typed, card.analysis.chunks, strictness))
        # A word that was just given as an example would not be spelled from memory.
        to_come = (*(other.listed for other in self.cards), *card.unit.words[:SAMPLE])
        reason = explain(card.analysis, marks, bank.entry, {key(word.text) for word in to_come})
        return Verdict(card, typed, "Not quite. Look closely.", marks, reason)

    def record(self, card: Card, typed: str, right: bool, evidence: Evidence) -> None:
        what = card.unit.name, card.word.text, typed, RIGHT if right else WRONG
        self.visit.record(
            self.activity.id,
            *what,
            evidence,
            global_unit=card.unit.global_id,
            test_id=self.teachers_test.test.id if self.teachers_test else "",
            turn=self.id,
        )

    def _evidence(self, question: Question) -> Evidence:
        if question.card.key in self._answers:
            return Evidence.RETRY
        if self.teachers_test:
            return Evidence.RECALL
        if question.just_shown or question.flashed or self.met_today(question.card):
            return Evidence.JUST_SEEN
        return self.activity.evidence

    def _strictness(self, card: Card) -> Strictness:
        settings = self._settings
        capitals = capitals_count(card.unit) and not settings.ignore_capitals
        return Strictness(capitals, accents=not settings.ignore_accents)

    def _next(self, reply: object) -> Step:
        try:
            return self._steps.send(reply)
        except StopIteration as end:
            if self.written and self._tries >= self.written / 2:
                self.visit.earn_break()
            self.visit.classroom.upkeep.sync_soon()
            summary: Step = end.value
            return summary
