"""What a list's words have in common: the pattern that they share, and how they sort."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from hangman.core.english import patterns, sound_patterns
from hangman.core.english.analysis import Analysis
from hangman.core.english.pattern_table import PATTERNS
from hangman.core.english.patterns import Pattern
from hangman.core.units import Word

MOST_COLUMNS = 9  # one for each number key
_MOST_PATTERNS = 4
_FEWEST_WORDS = 4
_MOST_OF = 0.7
_NEARLY_ALL = 0.85
_CHANGES = (patterns.DOUBLING, patterns.DROPPING_E, patterns.Y_TO_I, patterns.F_TO_V)
# Most of any list's words have these.
_COMMON = (
    sound_patterns.K_SOUND,
    sound_patterns.SHORT_VOWELS,
    sound_patterns.BLENDS,
    patterns.JUST_ADD,
)
# These are in so many words that a list is not taken to be about them unless it says so.
_NEVER_GUESSED = (patterns.HARD_TO_HEAR, patterns.SYLLABLES, sound_patterns.BY_HEART)


class WordSort(NamedTuple):
    headings: tuple[str, ...]
    columns: Mapping[str, int]  # where each word belongs; one that fits two places is left out
    pattern: Pattern | None = None  # where the headings are its spellings


def shared_pattern(words: Sequence[Analysis]) -> Pattern | None:
    """The pattern that most of the words have, if there is one."""
    spellings: defaultdict[Pattern, list[str]] = defaultdict(list)
    for word in words:
        for pattern, spelling in {f.pattern: f.spelling for f in word.features}.items():
            spellings[pattern].append(spelling)

    def is_shared(pattern: Pattern) -> bool:
        if pattern in _NEVER_GUESSED or pattern is patterns.JUST_ADD:
            return False
        share = _NEARLY_ALL if pattern in _COMMON else _MOST_OF
        return len(spellings[pattern]) >= max(_FEWEST_WORDS, share * len(words))

    def claim(pattern: Pattern) -> tuple[bool, bool, bool, bool]:
        """How well the pattern describes the list: a rarer one, in more words and more ways."""
        found = spellings[pattern]
        is_varied = len(set(found)) > 1
        is_whole = len(found) >= _NEARLY_ALL * len(words)
        return pattern in _CHANGES, pattern not in _COMMON, is_whole, is_varied

    return max(filter(is_shared, PATTERNS), key=claim, default=None)


def word_sort(words: Sequence[Word], analyses: Sequence[Analysis]) -> WordSort | None:
    """A sort by the teacher's headings, else by one pattern's spellings, else by a few patterns.

    Of a long list, only the first words need have been analyzed.
    """
    headings = tuple(dict.fromkeys(word.heading for word in words if word.heading))
    if 1 < len(headings) <= MOST_COLUMNS:
        return WordSort(headings, {w.text: headings.index(w.heading) for w in words if w.heading})
    texts = [word.text for word in words[: len(analyses)]]
    pattern = shared_pattern(analyses)
    if pattern:
        spellings = [{f.spelling for f in a.features if f.pattern is pattern} for a in analyses]
        found = _columns(texts, spellings, pattern.examples, least=2, most=6, share=_MOST_OF)
        if found:
            return found._replace(pattern=pattern)
        # A list that has one pattern can still be sorted by what happens to its base words.
        names = [each.name for each in (*_CHANGES, patterns.JUST_ADD)]
    else:
        left_out = *_COMMON, *_NEVER_GUESSED
        names = [each.name for each in PATTERNS if each.examples and each not in left_out]
    fits = [{feature.pattern.name for feature in analysis.features} for analysis in analyses]
    return _columns(texts, fits, names, least=3, most=_MOST_PATTERNS, share=_NEARLY_ALL)


def _columns(
    words: Sequence[str],
    fits: Sequence[set[str]],
    order: Iterable[str],
    least: int,
    most: int,
    share: float,
) -> WordSort | None:
    """A sort of at most `most` columns of at least `least` words, if it holds `share` of the words.

    `fits` has the headings that each word fits. Headings are taken one by one, each time the one
    that leaves most words with a single place.
    """

    def placed(headings: Sequence[str]) -> dict[str, list[str]]:
        columns = defaultdict(list)
        for word, own in zip(words, fits, strict=True):
            places = own.intersection(headings)
            if len(places) == 1:
                columns[places.pop()].append(word)
        return columns

    def size(headings: Sequence[str]) -> int:
        sizes = [len(placed(headings)[heading]) for heading in headings]
        return sum(sizes) if min(sizes, default=0) >= least else 0

    candidates = [heading for heading in order if any(heading in own for own in fits)]
    # The commonest heading may hide a better pair, as "The ending -ed" hides doubling and dropping.
    tries = []
    for first in candidates:
        chosen = [first]
        while len(chosen) < most:
            others = ([*chosen, other] for other in candidates if other not in chosen)
            better = max(others, key=size, default=chosen)
            if size(better) <= size(chosen):
                break
            chosen = better
        if len(chosen) > 1:
            tries.append(chosen)
    best = max(tries, key=lambda chosen: size(chosen) - len(chosen), default=[])
    if size(best) < max(_FEWEST_WORDS + 2, share * len(words)):
        return None
    headings = tuple(heading for heading in candidates if heading in best)
    columns = placed(headings)
    places = {word: place for place, heading in enumerate(headings) for word in columns[heading]}
    return WordSort(headings, places)
