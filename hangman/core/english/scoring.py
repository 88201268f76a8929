"""Scoring each feature of a word right or wrong for one answer, as a spelling inventory does."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.core.english import patterns
from hangman.core.english.analysis import Analysis
from hangman.core.english.bank_entry import LookUp
from hangman.core.english.features import Feature
from hangman.core.english.spelling import Mark, typed_text
from hangman.core.letters import key

# The patterns that are about what happens where two parts meet.
JOINS = (
    patterns.DOUBLING,
    patterns.DROPPING_E,
    patterns.Y_TO_I,
    patterns.F_TO_V,
    patterns.JUST_ADD,
    patterns.COMPOUNDS,
)


class FeatureScore(NamedTuple):
    feature: Feature
    right: bool


def score(word: Analysis, marks: Sequence[Mark], look_up: LookUp) -> tuple[FeatureScore, ...]:
    """A score for each of the word's features, for an answer as `spelling.align` lines it up.

    A feature is right when its own letters are, whatever happened in the rest of the word.
    """
    answer = typed_text(marks)
    wrong = [mark for mark in marks if mark.typed.lower() != mark.right.lower()]
    scores = []
    for feature in word.features:
        if feature.pattern is patterns.HOMOPHONES:
            is_right = bool(answer) and not is_homophone(answer, word, look_up)
        else:
            is_right = not any(spoils(mark, feature, word) for mark in wrong)
        scores.append(FeatureScore(feature, is_right))
    return tuple(scores)


def spoils(mark: Mark, feature: Feature, word: Analysis) -> bool:
    """Whether a wrong mark lies in the feature's letters."""
    first, last = feature.places[0], feature.places[-1]
    if feature.pattern is patterns.CONTRACTIONS:
        return "'" in mark.typed + mark.right
    if mark.kind == "extra":
        if "_" in feature.spelling:
            return mark.start == first + 1 and mark.typed in "aeiouy"
        return first < mark.start <= last or _lengthens(mark, feature, word)
    if feature.pattern in JOINS:
        # The ending's own letters are another feature. Here it matters only if it gains one.
        if mark.start == last and len(mark.typed) > len(mark.right):
            return mark.typed.endswith(mark.right)
        return first in mark.places
    if feature.pattern is patterns.SUFFIXES and mark.typed == f"e{mark.right}":
        return False  # the e of "hopeing" is the base word's
    return not set(feature.places).isdisjoint(mark.places)


def _lengthens(extra: Mark, feature: Feature, word: Analysis) -> bool:
    """Whether an extra e at the end changes the feature's vowel, as "cape" does for "cap"."""
    at_end = extra.typed == "e" and extra.start == len(word.text)
    if not at_end or len(word.chunks) < 2:
        return False
    vowel = word.chunks[-2]
    return vowel.is_vowel and vowel.stressed and vowel.places == feature.places


def is_homophone(answer: str, word: Analysis, look_up: LookUp) -> bool:
    """Whether the answer is another word that sounds like this one."""
    entry = look_up(word.text) if word.english else None
    if not entry or key(answer) not in map(key, entry.sounds_like):
        return False
    # A form such as "otters" has its homophones worked out, and not all of those are words.
    theirs = look_up(answer)
    return bool(entry.sentence) or not theirs or bool(theirs.sentence)
