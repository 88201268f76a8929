"""The spelling patterns that a pupil or the class keeps missing, across units."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from hangman import bank
from hangman.bank.list_patterns import is_english, slip_in
from hangman.core.english.analysis import analyze
from hangman.core.english.patterns import Pattern
from hangman.core.letters import key
from hangman.report.class_work import ClassWork, Record
from hangman.report.hardest import shown
from hangman.report.tables import Page, Table, listed, long_date

LATEST_WORDS = 40  # of each pupil's misses: what they miss now, and a bound on the work
MOST_PATTERNS = 8
MOST_FOR_A_PUPIL = 3
_MOST_EXAMPLES = 3
_MOST_NAMED = 12
_TITLE = "Patterns missed, in all units"


class PatternMiss(NamedTuple):
    """A first try at a word that went wrong at a pattern."""

    pupil: str
    word: str
    typed: str
    spelling: str  # which of the pattern's ways the word has


MissesByPattern = dict[Pattern, list[PatternMiss]]


def of_pupil(work: ClassWork, record: Record) -> MissesByPattern:
    """Those missed in more than one word that is not yet mastered, the most missed first."""
    foreign = {unit.global_id for unit in work.units.values() if not is_english(unit)}
    open_misses = (
        result
        for word, result in record.first_tries.items()
        if not record.standings[word].mastered and result.global_unit not in foreign
    )
    found: defaultdict[Pattern, list[PatternMiss]] = defaultdict(list)
    for result in nlargest(LATEST_WORDS, open_misses, key=attrgetter("at")):
        if feature := slip_in(result.typed, analyze(result.word, bank.entry)).feature:
            miss = PatternMiss(record.pupil.name, result.word, result.typed, feature.spelling)
            found[feature.pattern].append(miss)
    repeated = (item for item in found.items() if len(item[1]) > 1)
    return dict(sorted(repeated, key=lambda item: -len(item[1])))


def together(pupils: Iterable[MissesByPattern]) -> MissesByPattern:
    """Those that most pupils keep missing come first."""
    found: defaultdict[Pattern, list[PatternMiss]] = defaultdict(list)
    for own in pupils:
        for pattern, misses in own.items():
            found[pattern] += misses
    return dict(sorted(found.items(), key=lambda item: (-len(_who(item[1])), -len(item[1]))))


def commonest_words(misses: Iterable[PatternMiss]) -> list[list[PatternMiss]]:
    """The misses of each word, starting with the word that has most."""
    by_word: defaultdict[str, list[PatternMiss]] = defaultdict(list)
    for miss in misses:
        by_word[key(miss.word)].append(miss)
    return sorted(by_word.values(), key=len, reverse=True)


def page(work: ClassWork) -> Page:
    """The work must have been read whole."""
    pupils = [(record.pupil.name, of_pupil(work, record)) for record in work.present]
    rows: list[tuple[str, ...]] = [
        (pattern.name, listed(_who(misses), _MOST_NAMED), _examples(misses))
        for pattern, misses in together(own for _, own in pupils).items()
    ]
    note = (
        "Each of these students missed the pattern in more than one word. This goes by first tries "
        f"at the last {LATEST_WORDS} words that each has missed and not yet mastered."
        if rows
        else "Nobody has missed the same pattern in more than one word that is not yet mastered."
    )
    columns = ("Pattern", "Students", "For example")
    tables = [Table(_TITLE, columns, rows[:MOST_PATTERNS], note, of_patterns=True)]
    if rows:
        each: list[tuple[str, ...]] = [(name, _summary(own)) for name, own in pupils if own]
        tables.append(Table("By student", ("Student", "Patterns missed most"), each))
    return Page(
        "Spelling patterns", " - ".join(filter(None, (work.title, long_date(work.today)))), tables
    )


def pupils_table(work: ClassWork, record: Record) -> Table:
    rows: list[tuple[str, ...]] = [
        (pattern.name, str(len(misses)), _examples(misses))
        for pattern, misses in list(of_pupil(work, record).items())[:MOST_FOR_A_PUPIL]
    ]
    return Table(_TITLE, ("Pattern", "Words", "For example"), rows, of_patterns=True)


def for_home(work: ClassWork, record: Record) -> str:
    """Just the one missed most, with its tip, so that the page keeps to one sheet."""
    for pattern, misses in of_pupil(work, record).items():
        return f"The pattern to work on is “{pattern.name}” ({_examples(misses)}). {pattern.tip}"
    return ""


def _who(misses: Iterable[PatternMiss]) -> list[str]:
    """Those with most misses first."""
    return [name for name, _ in Counter(miss.pupil for miss in misses).most_common()]


def _summary(own: MissesByPattern) -> str:
    counts = [f"{pattern.name} ({len(misses)} words)" for pattern, misses in own.items()]
    return "; ".join(counts[:MOST_FOR_A_PUPIL])


def _examples(misses: Iterable[PatternMiss]) -> str:
    examples = [
        f"{shown(Counter(miss.typed for miss in same).most_common(1)[0][0])} for {same[0].word}"
        for same in commonest_words(misses)
    ]
    return ", ".join(examples[:_MOST_EXAMPLES])
