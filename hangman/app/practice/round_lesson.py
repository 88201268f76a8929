"""What a finished round of hangman teaches about its word."""

from typing import NamedTuple

from hangman import bank
from hangman.app.practice.cards import Card
from hangman.app.practice.feedback import likeness
from hangman.core.english.mashing import is_a_try
from hangman.core.english.reasons import explain, introduce
from hangman.core.english.slips import FAR_OFF
from hangman.core.english.spelling import Strictness, align
from hangman.core.game.round import Round


class RoundLesson(NamedTuple):
    text: str
    places: tuple[int, ...] = ()  # the letters of the word that it is about


def round_lesson(card: Card, round_: Round) -> RoundLesson:
    """The correction of the closest wrong Solve, if one was a near miss. Otherwise the pattern."""
    word = card.word.text
    tries = [typed for typed in round_.wrong_tries if is_a_try(typed, word)]
    if not tries:
        return pattern_lesson(card)
    closest = max(tries, key=lambda typed: likeness(typed, word))
    marks = align(closest, card.analysis.chunks, Strictness(capitals=False, accents=False))
    reason = explain(card.analysis, marks, bank.entry)
    if reason.slip == FAR_OFF:
        return pattern_lesson(card)
    return RoundLesson(f"“{closest}” was close. {reason.text}", reason.places)


def pattern_lesson(card: Card) -> RoundLesson:
    """The pattern that the word shares with its list, or else its own, or else its syllables."""
    word = card.analysis
    shared = tuple(f for f in word.features if not set(f.places).isdisjoint(card.highlight))
    reason = introduce(word._replace(features=shared), bank.entry) or introduce(word, bank.entry)
    if reason and reason.pattern:
        return RoundLesson(f"{reason.pattern.name}: {reason.text}", reason.places)
    return RoundLesson("   ".join(card.pieces) or card.tip)
