"""Dealing bank words that nobody asked for by name. Every such word comes through `deal`."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from random import Random

from hangman.bank import files, levels
from hangman.bank.lessons import lesson_of
from hangman.bank.list_patterns import SAMPLE, is_english, taught_spellings
from hangman.bank.lookup import entry
from hangman.core.english.analysis import analyze
from hangman.core.english.patterns import Pattern
from hangman.core.letters import key
from hangman.core.units import Unit

US_ENGLISH = "en-US"
# Harder words come from 0.4 to 1.2 years above a list's level, and when those run out, up to 2.
_YEARS_HARDER = (0.4, 1.2, 2.0)
_LATEST_PLACE = 6.0  # the bank has too few words that are harder than any later place


def deal(
    lowest: float,
    highest: float,
    rng: Random,
    language: str,
    spellings: Collection[tuple[Pattern, str]] = (),
) -> Iterator[str]:
    """Words that may be dealt, from level `lowest` to just below `highest`, in random order.

    `language` is the class's: only a US class gets US spellings, in a word or in its clues.
    If `spellings` of patterns are given, such as long a as "ai", each word has one of them.
    """
    pool = [
        word
        for word, rating in levels.ratings().items()
        if lowest <= rating.level < highest and (language == US_ENGLISH or not rating.is_american)
    ]
    rng.shuffle(pool)
    for word in pool:
        if can_deal(word, language) and (not spellings or _has_any(word, spellings)):
            yield word


def can_deal(word: str, language: str) -> bool:
    """Whether this word may be given unasked to a class with that language."""
    found = files.headword(word)
    if found is None or found.word != word or found.two_ways or not levels.is_fit(word):
        return False
    return language == US_ENGLISH or not levels.ratings()[word].is_american


def harder_than(unit: Unit, rng: Random, language: str) -> Iterator[str]:
    """Words with the unit's pattern, a little above its level. A foreign list gets none."""
    level = _level_of_unit(unit)
    if level is None:
        return
    used = {key(word.text) for word in unit.words}
    own = taught_spellings(unit)
    # When the list's own spellings have run out, come the other spellings of its patterns.
    others = {(pattern, spelling) for pattern, _ in own for spelling in pattern.examples}
    for spellings in (own, own | others):
        for least, most in pairwise(_YEARS_HARDER):
            for word in deal(level + least, level + most, rng, language, spellings):
                if word not in used:
                    used.add(word)
                    yield word


def harder_among(words: Iterable[str], unit: Unit, language: str) -> list[str]:
    """The words that may be dealt and are a little above the unit's level, whatever they teach."""
    level = _level_of_unit(unit)
    if level is None:
        return []
    listed = {key(word.text) for word in unit.words}
    fit = [word for word in words if word not in listed and can_deal(word, language)]
    lowest, highest = level + _YEARS_HARDER[0], level + _YEARS_HARDER[-1]
    return [word for word in fit if lowest <= levels.ratings()[word].level < highest]


def _level_of_unit(unit: Unit) -> float | None:
    """The median level of the unit's words, or a ready-made unit's place if that is later."""
    level = levels.level_of_list(word.text for word in unit.words[:SAMPLE])
    if level is None or not is_english(unit):
        return None
    lesson = lesson_of(unit)
    return max(level, min(lesson.place, _LATEST_PLACE)) if lesson else level


def _has_any(word: str, spellings: Collection[tuple[Pattern, str]]) -> bool:
    features = analyze(word, entry).features
    return any((feature.pattern, feature.spelling) in spellings for feature in features)
