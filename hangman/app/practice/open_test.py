"""The words that a test can ask for, and the teacher's test that a pupil has to take."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hangman.app.practice.cards import Card, cards_of
from hangman.app.visit import Visit, WaitingTest
from hangman.core.english.prompts import clues
from hangman.core.units import Unit, distinct_words
from hangman.store.school import units


class OpenTest(NamedTuple):
    waiting: WaitingTest
    unit: Unit


def open_test(visit: Visit, can_hear: Callable[[], bool]) -> OpenTest | None:
    """One that this computer cannot give at all is passed over, so that it blocks no practice."""
    waiting = visit.waiting_test()
    stored = visit.classroom.read(units.load, waiting.test.unit_id) if waiting else None
    if not waiting or not stored:
        return None
    unit = replace(stored, words=distinct_words(stored.words))
    unit = replace(unit, words=visit.pupil.support.words_of(unit))
    return OpenTest(waiting, unit) if waiting.answers or askable(unit, can_hear) else None


def askable(unit: Unit, can_hear: Callable[[], bool]) -> list[Card]:
    """A test never shows a word, so one with no clue needs the voice."""
    cards = cards_of(unit)
    with_clues = [card for card in cards if clues(card.word)]
    return cards if len(with_clues) == len(cards) or can_hear() else with_clues
