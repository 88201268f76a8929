"""The spelling patterns that pupils keep missing, from the features of their first tries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from functools import lru_cache
from heapq import merge
from operator import attrgetter
from typing import NamedTuple

from hangman import bank
from hangman.bank.list_patterns import is_english, scores
from hangman.core.english.analysis import analyze
from hangman.core.english.lessons import lesson
from hangman.core.english.mashing import is_a_try
from hangman.core.english.patterns import Pattern
from hangman.core.english.scoring import JOINS, FeatureScore
from hangman.core.learning.placement import CheckAnswer
from hangman.core.letters import key
from hangman.core.results import RIGHT
from hangman.report.class_work import ClassWork
from hangman.report.hardest import shown
from hangman.report.record import Record
from hangman.report.tables import Page, Table, counted, long_date
from hangman.store import tables

FEWEST_WORDS = 4  # with a pattern, before anything is said of a pupil
FEWEST_WRONG = 3
LATEST_WORDS = 10  # of each pattern, so that a pupil who has learned it drops off the list
WEEKS = 8  # back from a pupil's latest try
MOST_FOR_A_PUPIL = 3
_MOST_EXAMPLES = 4
_TITLE = "Patterns missed, in all units"
_METHOD = (
    f"This goes by first tries from memory, at the last {LATEST_WORDS} words with each pattern in "
    f"a student's last {WEEKS} weeks of work. A student is named once they have tried "
    f"{FEWEST_WORDS} such words, and missed it in {FEWEST_WRONG} or more and at least half."
)


class PatternTry(NamedTuple):
    """How a pupil wrote a pattern in one word."""

    pupil: str
    word: str
    typed: str
    spelling: str  # which of the pattern's ways the word has
    right: bool


class Advice(NamedTuple):
    """What the page for home says of a pattern."""

    heading: str
    misses: list[PatternTry]
    tip: str


class _FirstTry(NamedTuple):
    at: str
    word: str
    typed: str
    right: bool


class _TriedWord(NamedTuple):
    """A word with one pupil's recent first tries at it."""

    text: str
    last_typed: str
    misspellings: list[str]  # the latest first

    def miss_of(self, pattern: Pattern) -> str:
        """The latest misspelling that has this pattern wrong, or an empty string."""
        for typed in self.misspellings:
            if not _pattern_scores(typed, self.text)[pattern].right:
                return typed
        return ""

    def try_at(self, pattern: Pattern, pupil: str) -> PatternTry:
        """The word counts as wrong if any of the tries missed the pattern."""
        miss = self.miss_of(pattern)
        spelling = _pattern_scores(miss or self.text, self.text)[pattern].feature.spelling
        return PatternTry(pupil, self.text, miss or self.last_typed, spelling, not miss)


TriesByPattern = dict[Pattern, list[PatternTry]]


def pattern_tries(
    pupil: str, word: str, typed: str, is_right: bool
) -> Iterator[tuple[Pattern, PatternTry]]:
    """Each pattern of a word, once. An answer that is no try at the word says nothing of any."""
    if is_right or is_a_try(typed, word):
        for pattern, score in _pattern_scores(word if is_right else typed, word).items():
            yield pattern, PatternTry(pupil, word, typed, score.feature.spelling, score.right)


@lru_cache(maxsize=4096)
def _pattern_scores(answer: str, word: str) -> dict[Pattern, FeatureScore]:
    """One score for each pattern of a word. A pattern that it has twice is wrong if either is."""
    features = scores(answer, word)
    # The pp of "hopping" is doubling before a suffix, and is not counted as a second pattern too.
    joins = {each.feature.highlight for each in features if each.feature.pattern in JOINS}
    found: dict[Pattern, FeatureScore] = {}
    for score in sorted(features, key=attrgetter("right")):
        if score.feature.pattern in JOINS or score.feature.places not in joins:
            found.setdefault(score.feature.pattern, score)
    return found


def of_pupil(work: ClassWork, record: Record) -> TriesByPattern:
    """The patterns that a pupil keeps missing, level checks included, the most missed first."""
    return _kept_missing(work, record, work.check_answers.get(record.pupil.id, ()))


def by_pattern(work: ClassWork) -> dict[Pattern, list[list[PatternTry]]]:
    """The tries of each pupil who keeps missing a pattern. The largest such group comes first."""
    found = defaultdict(list)
    for record in work.present:
        for pattern, tries in of_pupil(work, record).items():
            found[pattern].append(tries)
    return dict(sorted(found.items(), key=lambda item: (-len(item[1]), item[0].name)))


def commonest_misses(pupils: Iterable[list[PatternTry]]) -> list[PatternTry]:
    """One miss of each word, starting with the word that most pupils missed."""
    misses = [one for tries in pupils for one in tries if not one.right]
    counts = Counter(key(miss.word) for miss in misses)
    examples = {key(miss.word): miss for miss in reversed(misses)}
    return [examples[word] for word, _ in counts.most_common()]


def page(work: ClassWork) -> Page:
    """The work must have been read whole. A pattern is named in the first of its rows only."""
    rows: list[tuple[str, ...]] = []
    for pattern, pupils in by_pattern(work).items():
        for place, tries in enumerate(pupils):
            name = "" if place else pattern.name
            rows.append((name, tries[0].pupil, wrong_in(tries), spellings(tries)))
    note = _METHOD if rows else f"Nobody keeps missing one pattern. {_METHOD}"
    columns = ("Pattern", "Student", "First tries", "Their spellings")
    subtitle = " - ".join(filter(None, (work.title, long_date(work.today))))
    return Page(
        "Spelling patterns", subtitle, [Table(_TITLE, columns, rows, note, of_patterns=True)]
    )


def pupils_table(work: ClassWork, record: Record) -> Table:
    rows: list[tuple[str, ...]] = [
        (pattern.name, wrong_in(tries), spellings(tries))
        for pattern, tries in list(of_pupil(work, record).items())[:MOST_FOR_A_PUPIL]
    ]
    return Table(_TITLE, ("Pattern", "First tries", "Their spellings"), rows, of_patterns=True)


def for_home(work: ClassWork, record: Record) -> Advice | None:
    """Just the pattern missed most. Nothing of a level check goes home."""
    for pattern, tries in _kept_missing(work, record, ()).items():
        misses = [one for one in tries if not one.right]
        return Advice(pattern.name, misses, _tip_about(pattern, misses[0].word))
    return None


def _tip_about(pattern: Pattern, word: str) -> str:
    """What the pattern does in this word. Its usual tip may be about other spellings."""
    analysis = analyze(word, bank.entry)
    for feature in analysis.features:
        if feature.pattern is pattern and feature.places:
            return f"Look at “{word}”. {lesson(feature, analysis)}"
    return pattern.tip


def wrong_in(tries: Sequence[PatternTry]) -> str:
    return f"wrong in {_count_wrong(tries)} of {counted(len(tries), 'word')}"


def spellings(tries: Sequence[PatternTry]) -> str:
    examples = [f"{shown(one.typed)} for {one.word}" for one in tries if not one.right]
    return ", ".join(examples[:_MOST_EXAMPLES])


def _kept_missing(
    work: ClassWork, record: Record, in_checks: Iterable[CheckAnswer]
) -> TriesByPattern:
    """The pupil's tries at the latest words of each pattern that they keep missing."""
    latest_words: defaultdict[Pattern, list[_TriedWord]] = defaultdict(list)
    for word in _recent_words(work, record, in_checks):
        for pattern in _pattern_scores(word.text, word.text):
            if len(latest_words[pattern]) < LATEST_WORDS:
                latest_words[pattern].append(word)
    found = {}
    for pattern, words in latest_words.items():
        if _keeps_missing(pattern, words):
            found[pattern] = [word.try_at(pattern, record.pupil.name) for word in words]
    return dict(sorted(found.items(), key=lambda item: -_count_wrong(item[1])))


def _keeps_missing(pattern: Pattern, words: list[_TriedWord]) -> bool:
    """Scoring a misspelling is slow, so this stops as soon as too few words are left in doubt."""
    if len(words) < FEWEST_WORDS:
        return False
    needed = max(FEWEST_WRONG, len(words) / 2)
    misspelled = [word for word in words if word.misspellings]
    at_most = len(misspelled)
    for word in misspelled:
        if at_most >= needed and not word.miss_of(pattern):
            at_most -= 1
    return at_most >= needed


def _recent_words(
    work: ClassWork, record: Record, in_checks: Iterable[CheckAnswer]
) -> Iterable[_TriedWord]:
    """The English words that the pupil has tried lately, the latest first."""
    words: dict[str, _TriedWord] = {}
    for first in _recent_first_tries(work, record, in_checks):
        if first.right or is_a_try(first.typed, first.word):
            word_key = key(first.word)
            if word_key not in words:
                words[word_key] = _TriedWord(first.word, first.typed, [])
            if not first.right:
                words[word_key].misspellings.append(first.typed)
    return words.values()


def _recent_first_tries(
    work: ClassWork, record: Record, in_checks: Iterable[CheckAnswer]
) -> Iterator[_FirstTry]:
    """At English words, the latest first. A marked paper has no spellings, so it gives none."""
    foreign = {unit.global_id for unit in work.units.values() if not is_english(unit)}
    checked = [_FirstTry(each.at, each.word, each.typed, each.right) for each in in_checks]
    practiced = (
        _FirstTry(result.at, result.word, result.typed, result.outcome == RIGHT)
        for result in record.recalled()
        if result.typed and result.global_unit not in foreign
    )
    since = ""
    for first in merge(sorted(checked, reverse=True), practiced, reverse=True):
        if not since:
            last_day = min(tables.day_of(first.at[:10]) or work.today, work.today)
            since = (last_day - timedelta(weeks=WEEKS)).isoformat()
        if first.at < since:
            return
        yield first


def _count_wrong(tries: Iterable[PatternTry]) -> int:
    return sum(not one.right for one in tries)
