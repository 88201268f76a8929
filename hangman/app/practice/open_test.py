"""The words that a test can ask for, and the teacher's test that a pupil has to take."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from hangman.app.practice.cards import Card, cards_of
from hangman.app.visit import Visit
from hangman.core.english.prompts import clues
from hangman.core.letters import key
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.grades import Sitting
from hangman.core.units import Unit, Word, distinct_words
from hangman.store.school import units


class OpenTest(NamedTuple):
    test: ClassTest
    sitting: Sitting | None  # the one to carry on with
    unit: Unit  # with just the words that this pupil is given
    is_urgent: bool  # they are in the middle of a test, so nothing else may be practiced


def open_test(visit: Visit, can_hear: Callable[[], bool], is_wanted: bool) -> OpenTest | None:
    """The newest that is waiting. One that this computer cannot give at all is passed over.

    One that was begun but cannot go on here blocks nothing. It opens only if the pupil asked
    for a test (`is_wanted`), so that they can be told why.
    """
    if visit.classroom.awaits_first_sync():
        return None  # the pupil's sitting on another computer may not have arrived yet
    found = []
    for offer in visit.tests.offers():
        unit = _stored_unit(visit, offer.test)
        sitting = offer.sitting
        if sitting and not offer.is_begun and not _has_words_of(unit, sitting):
            sitting = None  # they only looked at a list that has since been replaced
        words = _words_given(visit, unit, sitting)
        counting = tuple(word for word in words if key(word.text) not in offer.test.thrown_out)
        unit = replace(unit, words=counting)
        answered = sitting.answered if sitting else frozenset()
        remaining = [card for card in cards_of(unit) if card.key not in answered]
        is_stuck = bool(remaining) and not askable(remaining, can_hear)
        if offer.is_begun and is_stuck and not is_wanted:
            visit.tests.put_off(offer.test)
        elif offer.is_begun or (remaining and not is_stuck):
            found.append(OpenTest(offer.test, sitting, unit, offer.is_begun))
    if not found:
        return None
    return found[0]._replace(is_urgent=any(each.is_urgent for each in found))


def askable(cards: Iterable[Card], can_hear: Callable[[], bool]) -> list[Card]:
    """A test never shows a word, so one with no clue needs the voice."""
    cards = list(cards)
    with_clues = [card for card in cards if clues(card.word)]
    return cards if len(with_clues) == len(cards) or can_hear() else with_clues


def _stored_unit(visit: Visit, test: ClassTest) -> Unit:
    """One that has been deleted has no words."""
    gone = Unit(test.unit, global_id=test.global_unit)
    unit = visit.classroom.read(units.load, test.unit_id, otherwise=gone) or gone
    return replace(unit, words=distinct_words(unit.words))


def _has_words_of(unit: Unit, sitting: Sitting) -> bool:
    return set(map(key, sitting.words)) <= {key(word.text) for word in unit.words}


def _words_given(visit: Visit, unit: Unit, sitting: Sitting | None) -> tuple[Word, ...]:
    """A sitting keeps the words that it was given, whatever has become of its unit."""
    if sitting is None or not sitting.words:
        return visit.pupil.support.words_of(unit)
    listed = {key(word.text): word for word in unit.words}
    return tuple(listed.get(key(text), Word(text)) for text in sitting.words)
