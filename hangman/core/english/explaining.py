"""Whether knowing a pattern would have spared a pupil one slip.

"runing" is explained by doubling. "rudding" is wrong in the same place, and is not.
"""

from collections.abc import Callable

from hangman.core.english import patterns, roots, sound_patterns
from hangman.core.english.analysis import Analysis
from hangman.core.english.chunks import SILENT, VOWEL_LETTERS, Chunk
from hangman.core.english.features import Feature
from hangman.core.english.patterns import Pattern
from hangman.core.english.sounding import can_say, lacks_r
from hangman.core.english.spelling import Mark

# These are scored, but another pattern in the same letters always has the better lesson.
NEVER_TAUGHT = (
    patterns.SYLLABLES,
    patterns.CHANGING_PREFIXES,
    patterns.IRREGULAR_PLURALS,
    patterns.NUMBER_PREFIXES,
    sound_patterns.Y_VOWEL,
)
# These say which letter comes first.
_ABOUT_ORDER = (
    patterns.CONTRACTIONS,
    patterns.ED,
    patterns.LE,
    sound_patterns.IE_EI,
)
_WHOLE_PARTS = (
    patterns.SUFFIXES,
    patterns.ABLE,
    patterns.ANT,
    patterns.ARY,
    patterns.OUS,
    roots.LATIN_ROOTS,
    roots.GREEK_ROOTS,
)


def explains(feature: Feature, mark: Mark, chunk: Chunk | None, word: Analysis) -> bool:
    """Whether the feature's pattern accounts for a wrong mark in the feature's letters.

    `chunk` is the one that the mark is a try at.
    """
    pattern = feature.pattern
    mark = mark._replace(typed=mark.typed.lower(), right=mark.right.lower())
    if pattern in NEVER_TAUGHT:
        return False
    if mark.kind == "swapped" and pattern not in _ABOUT_ORDER:
        return False
    if pattern in _TESTS:
        return _TESTS[pattern](feature, mark, word)
    if chunk is None or lacks_r(mark.typed, chunk):
        return False
    if "_" in feature.spelling and chunk.sound == SILENT:
        return pattern is sound_patterns.SILENT_E
    if chunk.sound == SILENT:
        return not mark.typed or pattern in _WHOLE_PARTS
    if not mark.typed:
        # How to spell a sound is beside the point when it was not heard.
        return chunk.is_vowel and not chunk.stressed and "@" in chunk.sound
    if chunk.is_consonant and pattern in (*_WHOLE_PARTS, patterns.LE):
        return can_say(mark.typed, chunk.sound)
    if pattern in (patterns.HARD_TO_HEAR, patterns.UNSTRESSED_ENDINGS):
        return VOWEL_LETTERS.issuperset(mark.typed)
    return True


def _always(feature: Feature, mark: Mark, word: Analysis) -> bool:
    return True


def _did_not_double(feature: Feature, mark: Mark, word: Analysis) -> bool:
    return bool(mark.right) and mark.typed.rstrip("e") == feature.base[-1]


def _did_not_drop_e(feature: Feature, mark: Mark, word: Analysis) -> bool:
    kept_e = mark.typed in (f"{mark.right}e", f"e{mark.right}")
    return kept_e or mark.typed == 2 * mark.right == 2 * feature.base[-2]


def _did_not_change_y(feature: Feature, mark: Mark, word: Analysis) -> bool:
    return "y" in mark.typed or (mark.right in ("i", "ie") and mark.typed in ("", "e", "ee"))


def _did_not_change_f(feature: Feature, mark: Mark, word: Analysis) -> bool:
    return "f" in mark.typed


def _changed_the_base(feature: Feature, mark: Mark, word: Analysis) -> bool:
    last = feature.base[-1]
    if feature.spelling == "just add":
        return mark.typed == 2 * mark.right == 2 * last
    lost_it = mark.typed == mark.right[:-1]
    changed_y = (last, mark.typed) == ("y", mark.right[:-1] + "i")
    return mark.right.endswith(last) and (lost_it or changed_y)


def _broke_the_compound(feature: Feature, mark: Mark, word: Analysis) -> bool:
    lost_a_letter = 2 * mark.typed == mark.right and mark.end > feature.places[1]
    return lost_a_letter or mark.typed in (" ", "-")


def _changed_the_prefix(feature: Feature, mark: Mark, word: Analysis) -> bool:
    if mark.end > feature.places[-1] + 1:
        return 2 * mark.typed == mark.right  # as in "mispell"
    is_vowel = VOWEL_LETTERS.issuperset(mark.typed + mark.right)
    return mark.typed == 2 * mark.right or (is_vowel and bool(mark.typed))


def _lost_part_of_a_blend(feature: Feature, mark: Mark, word: Analysis) -> bool:
    misheard = feature.spelling in ("tr", "dr") and mark.typed in ("ch", "j", "g", "tch")
    if mark.kind == "extra":
        return mark.typed in VOWEL_LETTERS and feature.places[0] == 0
    return mark.kind == "missing" or (misheard and mark.start == feature.places[0])


def _wrote_one_of_two(feature: Feature, mark: Mark, word: Analysis) -> bool:
    return 2 * mark.typed == mark.right


def _left_out_the_silent_letter(feature: Feature, mark: Mark, word: Analysis) -> bool:
    return len(mark.typed) < len(mark.right) and mark.typed in mark.right


def _spelled_it_another_way(feature: Feature, mark: Mark, word: Analysis) -> bool:
    sounds = (chunk.sound for chunk in word.chunks if chunk.start == mark.start)
    is_part = bool(mark.typed) and mark.typed in mark.right
    return bool(mark.right) and (is_part or any(can_say(mark.typed, sound) for sound in sounds))


def _swapped_i_and_e(feature: Feature, mark: Mark, word: Analysis) -> bool:
    return feature.spelling[::-1] in mark.typed


def _changed_the_vowel(feature: Feature, mark: Mark, word: Analysis) -> bool:
    return mark.kind in ("wrong", "extra")


_TESTS: dict[Pattern, Callable[[Feature, Mark, Analysis], bool]] = {
    patterns.CONTRACTIONS: _always,
    patterns.ED: _always,
    patterns.PLURALS: _always,
    patterns.DOUBLING: _did_not_double,
    patterns.DROPPING_E: _did_not_drop_e,
    patterns.Y_TO_I: _did_not_change_y,
    patterns.F_TO_V: _did_not_change_f,
    patterns.JUST_ADD: _changed_the_base,
    patterns.COMPOUNDS: _broke_the_compound,
    patterns.PREFIXES: _changed_the_prefix,
    sound_patterns.BLENDS: _lost_part_of_a_blend,
    sound_patterns.DOUBLE_CONSONANTS: _wrote_one_of_two,
    sound_patterns.SILENT_LETTERS: _left_out_the_silent_letter,
    sound_patterns.CK: _spelled_it_another_way,
    sound_patterns.SOFT_C_G: _spelled_it_another_way,
    sound_patterns.K_SOUND: _spelled_it_another_way,
    sound_patterns.J_SOUND: _spelled_it_another_way,
    sound_patterns.IE_EI: _swapped_i_and_e,
    sound_patterns.SHORT_VOWELS: _changed_the_vowel,
}
