"""One pupil's page, to send home. It names no other child."""

from collections import Counter

from hangman.core.learning.schedule import DAYS_TO_MASTER, MASTERED, NOT_TRIED, SEEN
from hangman.core.letters import key
from hangman.core.results import RIGHT, WRONG
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit
from hangman.report import missed_patterns, score_tables
from hangman.report.class_work import ClassWork, Record
from hangman.report.gradebook import WHOLE_YEAR, Gradebook, Term
from hangman.report.hardest import shown
from hangman.report.tables import (
    LONGEST_IN_FULL,
    Page,
    Table,
    counted,
    listed,
    long_date,
    short_date,
)

MOST_PRACTICE_TESTS = 3
MOST_OLDER_WORDS = 12
_FEW_WORDS = 8  # more are set in two columns, to keep the page to one sheet
_LONGEST_IN_A_HALF = 12

_FOR_HOME = {
    MASTERED: "mastered",
    RIGHT: "right from memory",
    SEEN: "right after seeing it",
    WRONG: "needs practice",
    NOT_TRIED: "not tried yet",
}


def pages(
    work: ClassWork, unit: Unit | None = None, term: Term = WHOLE_YEAR, only: Pupil | None = None
) -> list[Page]:
    """A page for each pupil; with a unit, for each who was given it or has tried it.

    Without a unit, the work must have been read whole.
    """
    book = Gradebook(work, term)
    wanted = [work.record(only)] if only else work.present
    return [
        _page(work, book, record, unit)
        for record in wanted
        if only or unit is None or work.given(record, unit) or unit.id in record.answered
    ]


def _page(work: ClassWork, book: Gradebook, record: Record, unit: Unit | None) -> Page:
    """The pupil's unit, or the one named, and how the term is going."""
    latest_first = sorted(record.answered, key=lambda n: record.answered[n].last, reverse=True)
    begun = [work.units[unit_id] for unit_id in latest_first if unit_id in work.units]
    own = work.units.get(work.unit_now(record.pupil))
    chosen = unit or own or next(iter([*begun, *work.weeks_units]), None)
    tables = [_unit_table(work, record, chosen)] if chosen else []
    tables.append(_term(work, book, record.pupil))
    if (practice := _practice_tests(work, record, [unit] if unit else begun)).rows:
        tables.append(practice)
    if chosen and not unit:
        tables.append(_year(work, record, chosen))
    return Page(record.pupil.name, f"Spelling report - {long_date(work.today)}", tables)


def _unit_table(work: ClassWork, record: Record, unit: Unit) -> Table:
    given = set(work.given(record, unit))
    in_full = len(given) <= LONGEST_IN_FULL
    texts = [word.text for word in unit.words]
    words = [w for w in texts if (in_full and w in given) or record.standing(w).attempts]
    rows: list[tuple[str, ...]] = []
    for word in words:
        at = record.standing(word)
        latest = list(dict.fromkeys(map(shown, reversed(record.misspellings(word)))))[:2]
        right = f"{at.correct} of {at.attempts}" if at.attempts else ""
        rows.append((word, _FOR_HOME[at.status], right, ", ".join(latest)))
    note = f"A word is mastered once it is right from memory on {DAYS_TO_MASTER} different days."
    won, played = record.hangman(words)
    if played:
        note += f" Hangman is counted apart: {won} of {counted(played, 'round')} won."
    if not in_full:
        note = f"{len(words):,} of {len(given):,} words tried. {note * bool(rows)}".strip()
    elif not rows:
        note = "These words were not given."
    columns = ("Word", "How it is going", "Times right", "Misspelled as")
    wrong = frozenset(word for word in words if record.standing(word).status == WRONG)
    in_halves = len(words) > _FEW_WORDS and max(map(len, words)) <= _LONGEST_IN_A_HALF
    return Table(unit.name, columns, rows, note, stressed=wrong, in_halves=in_halves)


def _term(work: ClassWork, book: Gradebook, pupil: Pupil) -> Table:
    rows: list[tuple[str, ...]] = []
    for week, marks in book.weeks_of(pupil).items():
        names = ", ".join(dict.fromkeys(work.unit_name(mark.test) for mark in marks))
        rows.append((short_date(week.isoformat()), names, *score_tables.mark_cells(marks)))
    averages = zip(("pretests", "tests"), book.averages([pupil]), strict=True)
    said = ", ".join(f"{share} in {kind}" for kind, share in averages if share)
    note = f"Average: {said}." if said else "" if rows else "No test yet."
    columns = "Week", "Unit", "Pretest", "Test"
    return Table(
        f"Test scores {book.term}".strip(), columns, rows, note, chart=book.chart_of(pupil)
    )


def _practice_tests(work: ClassWork, record: Record, units: list[Unit]) -> Table:
    rows = [
        (unit.name, *cells)
        for unit in units
        if (cells := score_tables.practice_cells(work, record, unit))
    ]
    note = score_tables.PRACTICE_NOTE
    if len(rows) > MOST_PRACTICE_TESTS:
        note += f" These are the latest {MOST_PRACTICE_TESTS} of {len(rows)} units."
    columns = "Unit", *score_tables.PRACTICE_COLUMNS
    return Table("Practice tests", columns, rows[:MOST_PRACTICE_TESTS], note)


def _year(work: ClassWork, record: Record, current: Unit) -> Table:
    now = {key(word.text) for word in current.words}
    older = [word for word in still_wrong(record) if key(word) not in now]
    tally = Counter(standing.status for standing in record.standings.values())
    note = f"{counted(tally.total() - tally[NOT_TRIED], 'word')} tried"
    note += f", {known} right from memory" if (known := tally[RIGHT] + tally[MASTERED]) else ""
    note += f", {tally[MASTERED]} of them mastered." if tally[MASTERED] else "."
    if older:
        note += f" Other words to practice: {listed(older, MOST_OLDER_WORDS)}."
    return Table("This year", (), [], f"{note} {missed_patterns.for_home(work, record)}".strip())


def still_wrong(record: Record) -> list[str]:
    """The words that a pupil missed and has not got right since, the latest first."""
    words = [word for word in record.missed.values() if record.standing(word).status == WRONG]
    return sorted(words, key=lambda word: record.standing(word).last_day, reverse=True)
