"""The teacher's report: who needs help, with which words."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.results import WRONG
from hangman.core.school.class_tests import Kind
from hangman.core.school.grades import State, percent
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit
from hangman.report import hardest, missed_patterns, score_tables
from hangman.report.class_work import ClassWork
from hangman.report.gradebook import averages_by_kind
from hangman.report.record import Record
from hangman.report.tables import (
    LONGEST_IN_FULL,
    NOT_GIVEN,
    Page,
    Table,
    counted,
    listed,
    long_date,
    short_date,
)

# A pupil needs help when one in this many of the words that they have tried is wrong.
HELP_FROM_ONE_IN = 5
WIDEST_GRID = 240


class Difficulty(NamedTuple):
    pupil: Pupil
    wrong: list[str]
    tried: int
    score: str = ""  # a low one whose wrong words are not known

    @property
    def name(self) -> str:
        return self.pupil.name

    @property
    def needs_help(self) -> bool:
        return bool(self.score) or len(self.wrong) * HELP_FROM_ONE_IN >= self.tried


def pages(work: ClassWork, unit: Unit | None = None) -> list[Page]:
    """One unit; or the week's in full, the patterns missed, and a line for each other unit."""
    if unit:
        return [unit_page(work, unit)]
    if not work.weeks_units:
        return [Page("Spelling report", "There are no words yet.", [])]
    found = [unit_page(work, unit) for unit in work.weeks_units]
    if work.whole:
        patterns = missed_patterns.page(work)
        if patterns.tables[0].rows:
            found.append(patterns)
    weeks = {unit.id for unit in work.weeks_units}
    others = [unit for unit in work.units.values() if unit.id not in weeks]
    if others:
        found.append(Page("Other units", long_date(work.today), [overview(work, others)]))
    return found


def unit_page(work: ClassWork, unit: Unit) -> Page:
    facts = work.title, _whose(work, unit), counted(len(unit.words), "word"), long_date(work.today)
    subtitle = " - ".join(filter(None, facts))
    if not work.records_of(unit):
        advice = "There are no students yet. Results count once a student gives a name."
        return Page(unit.name, subtitle, [Table("Students", (), [], advice)])
    found = [make(work, unit) for make in (needs_help, not_practiced, hardest.table, grid)]
    return Page(unit.name, subtitle, found + score_tables.of_unit(work, unit))


def difficulties(work: ClassWork, unit: Unit, records: Iterable[Record]) -> list[Difficulty]:
    """Those who have any of the unit's words wrong, the worst first.

    A word that was missed in another list counts only once they have met it in this one.
    """
    found = []
    for record in records:
        if unit.id not in record.answered:
            continue
        wrong = []
        tried = 0
        for word in record.pupil.support.words_of(unit):
            standing = record.standing(word.text)
            if standing.status == WRONG and record.has_answered_in(word.text, unit.global_id):
                wrong.append(word.text)
            elif standing.status != WRONG and standing.attempts:
                tried += 1
        score = _unexplained_score(work, record, unit)
        if wrong or score:
            found.append(Difficulty(record.pupil, wrong, tried + len(wrong), score))
    return sorted(found, key=lambda each: (-len(each.wrong), each.tried))


def _unexplained_score(work: ClassWork, record: Record, unit: Unit) -> str:
    """Their latest test score in the unit, if it calls for help and no word's record shows why.

    That is so when the score was typed whole, or the answers were nothing like the words.
    """
    tests = [grade for grade in work.marks_on(record.pupil, unit) if grade.test.kind is Kind.TEST]
    if not tests or tests[-1].state is not State.SCORED:
        return ""
    latest = tests[-1]
    is_low = (latest.out_of - latest.right) * HELP_FROM_ONE_IN >= latest.out_of
    is_explained = any(record.standing(word).attempts for word in latest.missed)
    return latest.score if is_low and not is_explained else ""


def needs_help(work: ClassWork, unit: Unit) -> Table:
    records = work.records_of(unit)
    found = difficulties(work, unit, records)
    rows: list[tuple[str, ...]] = []
    for each in found:
        if each.needs_help:
            wrong = f"scored {each.score}" if each.score else f"{len(each.wrong)} of {each.tried}"
            rows.append((each.name, wrong, listed(each.wrong, 20)))
    nearly = [f"{each.name} ({listed(each.wrong, 4)})" for each in found if not each.needs_help]
    if nearly:
        note = f"Nearly there: {', '.join(nearly)}."
    elif rows:
        note = ""
    elif any(unit.id in record.answered for record in records):
        note = "Nobody."
    else:
        note = "Nobody has started these words yet."
    return Table("Needs help", ("Student", "Wrong", "Words"), rows, note)


def not_practiced(work: ClassWork, unit: Unit) -> Table:
    columns = "Student", "Hangman only", "Last played"
    if work.is_break and unit.id in work.running:
        return Table("Has not practiced", columns, [], "This week is a break.")
    rows: list[tuple[str, ...]] = []
    for record in work.records_of(unit):
        if unit.id in work.running and work.unit_now(record.pupil) != unit.id:
            continue  # they have been moved to another unit
        given = work.given(record, unit)
        if given and not work.has_practiced(record, unit):
            _, played = record.hangman(given)
            hangman = counted(played, "round") if played else "none"
            rows.append((record.pupil.name, hangman, short_date(record.last_day) or "never"))
    note = "They have not practiced since their pretest, or since the unit began."
    return Table("Has not practiced", columns, rows, note if rows else "Nobody.")


def grid(work: ClassWork, unit: Unit) -> Table:
    records = work.records_of(unit)
    words, note = _grid_words(unit, records)
    rows: list[tuple[str, ...]] = []
    for record in records:
        given = set(work.given(record, unit))
        cells = [_status(record, word, word in given) for word in words]
        if any(cell != NOT_GIVEN for cell in cells):
            rows.append((record.pupil.name, *cells))
    if not note and not rows:
        note = "Nobody has been given these words."
    return Table("Students and words", ("Student", *words), rows, note, is_grid=True)


def _status(record: Record, word: str, is_given: bool) -> str:
    standing = record.standing(word)
    return standing.status if standing.attempts or is_given else NOT_GIVEN


def _grid_words(unit: Unit, records: list[Record]) -> tuple[list[str], str]:
    """The words to show, and a note if they are not all of the unit's."""
    words = [word.text for word in unit.words]
    if len(words) <= LONGEST_IN_FULL:
        return words, ""
    tries: Counter[str] = Counter()
    for record in records:
        tries.update(word for word, standing in record.standings.items() if standing.attempts)
    tried = [word for word in words if key(word) in tries]
    most = set(sorted(tried, key=lambda word: -tries[key(word)])[:WIDEST_GRID])
    note = f"Of this unit's {len(words):,} words, {len(tried):,} have been tried."
    if len(most) < len(tried):
        note += f" These are the {len(most)} tried most."
    return [word for word in tried if word in most], note


def overview(work: ClassWork, units: Iterable[Unit]) -> Table:
    rows: list[tuple[str, ...]] = []
    for unit in units:
        records = work.records_of(unit)
        grades = [grade for record in records for grade in work.marks_on(record.pupil, unit)]
        pretest, test = map(percent, averages_by_kind(grades))
        students = sum(work.had(record, unit) for record in records)
        wrong = [each.word.text for each in hardest.troubles(work, [unit]) if each.still_wrong]
        day = short_date(work.last_days.get(unit.id, ""))
        rows.append((unit.name, day, str(students), pretest, test, listed(wrong, 3)))
    columns = ("Unit", "Practiced", "Students", "Pretest", "Test", "Still wrong")
    note = (
        "Students counts those who were given the unit or, if it was never planned, answered it. "
        "Pretest and Test are averages of the teacher's tests."
    )
    return Table("At a glance", columns, rows, note)


def _whose(work: ClassWork, unit: Unit) -> str:
    if unit.id == work.this_week:
        return "This week's unit"
    names = []
    for pupil in work.pupils:
        plan = work.timetable.plan_on(pupil, work.today)
        if plan and plan.unit_id == unit.id:
            names.append(work.group_name(plan.owner) or pupil.name)
    return f"Given to {listed(list(dict.fromkeys(names)), 4)}" if names else ""
