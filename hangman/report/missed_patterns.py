"""The spelling patterns that pupils keep missing, from the features of their first tries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from operator import attrgetter
from typing import NamedTuple

from hangman import bank
from hangman.bank.list_patterns import is_english, scores
from hangman.core.english.analysis import analyze
from hangman.core.english.lessons import lesson
from hangman.core.english.mashing import is_a_try
from hangman.core.english.patterns import Pattern
from hangman.core.english.scoring import JOINS
from hangman.core.learning.placement import CheckAnswer
from hangman.core.letters import key
from hangman.core.results import RIGHT
from hangman.report.class_work import ClassWork, Record
from hangman.report.hardest import shown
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


TriesByPattern = dict[Pattern, list[PatternTry]]


def pattern_tries(
    pupil: str, word: str, typed: str, is_right: bool
) -> Iterator[tuple[Pattern, PatternTry]]:
    """Each pattern of a word, once. An answer that is no try at the word says nothing of any."""
    if not (is_right or is_a_try(typed, word)):
        return
    seen = set()
    features = scores(word if is_right else typed, word)
    # The pp of "hopping" is doubling before a suffix, and is not counted as a second pattern too.
    joins = {each.feature.highlight for each in features if each.feature.pattern in JOINS}
    for feature, right in sorted(features, key=attrgetter("right")):
        is_repeat = feature.pattern not in JOINS and feature.places in joins
        if feature.pattern not in seen and not is_repeat:
            seen.add(feature.pattern)
            yield feature.pattern, PatternTry(pupil, word, typed, feature.spelling, right)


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
    """A word counts as wrong if any recent first try at it missed the pattern."""
    by_word: defaultdict[Pattern, dict[str, PatternTry]] = defaultdict(dict)
    for first in _recent_first_tries(work, record, in_checks):
        for pattern, one in pattern_tries(record.pupil.name, first.word, first.typed, first.right):
            words = by_word[pattern]
            later = words.get(key(one.word))
            if later is None or (later.right and not one.right):
                words[key(one.word)] = one
    found = {}
    for pattern, words in by_word.items():
        tries = list(words.values())[:LATEST_WORDS]
        if len(tries) >= FEWEST_WORDS and _count_wrong(tries) >= max(FEWEST_WRONG, len(tries) / 2):
            found[pattern] = tries
    return dict(sorted(found.items(), key=lambda item: -_count_wrong(item[1])))


def _recent_first_tries(
    work: ClassWork, record: Record, in_checks: Iterable[CheckAnswer]
) -> list[_FirstTry]:
    """At English words, the latest first, and without repeating an answer."""
    foreign = {unit.global_id for unit in work.units.values() if not is_english(unit)}
    tries = [_FirstTry(each.at, each.word, each.typed, each.right) for each in in_checks]
    for result in record.recalled:
        if result.typed and result.global_unit not in foreign:  # a marked paper has no spellings
            tries.append(_FirstTry(result.at, result.word, result.typed, result.outcome == RIGHT))
    if not tries:
        return []
    tries.sort(reverse=True)
    last_day = min(tables.day_of(tries[0].at[:10]) or work.today, work.today)
    since = (last_day - timedelta(weeks=WEEKS)).isoformat()
    distinct: dict[tuple[str, str], _FirstTry] = {}
    for each in tries:
        if each.at >= since:
            distinct.setdefault((each.word, each.typed), each)
    return list(distinct.values())


def _count_wrong(tries: Iterable[PatternTry]) -> int:
    return sum(not one.right for one in tries)
