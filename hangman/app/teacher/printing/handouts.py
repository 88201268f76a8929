"""What the desk prints: any set of sheets for a class in one file, and the practice page."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import date
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from hangman import bank
from hangman.app.teacher.printing import practice_page, printouts
from hangman.app.teacher.tests import paper_test
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.pupils import Pupil
from hangman.core.units import Word
from hangman.report import as_html, html_page, printables, printed_test, pupil_report
from hangman.report.class_work import ClassWork
from hangman.report.cohort import Cohort
from hangman.report.copies import ListToPrint
from hangman.report.html_page import PaperSheet
from hangman.report.languages import ENGLISH, Language
from hangman.report.tables import listed
from hangman.store.database import Connection
from hangman.store.school import class_tests, settings


class Handout(Enum):
    """The kinds of sheet, by their names in Print…."""

    STUDY_LIST = "Study list"
    COVER = "Look, cover, write, check"
    WORD_SEARCH = "Word search"
    SORT = "Word sort cards"
    TEST = "Test"
    HOMEWORK = "Homework"
    FOR_HOME = "Page for home"


class Order(NamedTuple):
    """What the teacher has asked for."""

    handouts: Collection[Handout]
    class_id: str
    today: date
    unit_id: int = 0  # 0 for the unit that each group has
    units_day: date | None = None  # the day on which they have those units, if not today
    language: Language = ENGLISH


_FROM_LISTS: dict[Handout, Callable[[Sequence[ListToPrint]], list[PaperSheet]]] = {
    Handout.STUDY_LIST: printables.study_lists,
    Handout.COVER: printables.look_cover_write_check,
    Handout.WORD_SEARCH: printables.word_searches,
    Handout.SORT: printables.sort_cards,
    Handout.TEST: printed_test.sheets,
}
_WHY_NONE = {
    Handout.SORT: "These words do not fall into groups, so they make no sort.",
    Handout.HOMEWORK: "Nobody has a missed word to practice, so there is no homework.",
    Handout.FOR_HOME: "No student has these words yet, so there is no page for home.",
}
_MOST_NAMED = 3


def write(db: Connection, order: Order) -> Path:
    """Write every sheet of the order to one file. It says which kinds there were none of."""
    if not order.handouts:
        raise Refusal("Check at least one sheet to print.")
    found = _sheets(db, order)
    notes = [_WHY_NONE[handout] for handout, sheets in found.items() if not sheets]
    if not any(found.values()):
        raise Refusal(" ".join(notes))
    return _write([sheet for sheets in found.values() for sheet in sheets], notes)


def write_tests(db: Connection, test_ids: Sequence[str], today: date) -> Path:
    """Write the sheets of tests that have been set, for the pupils who have each."""
    tests = [class_tests.get(db, test_id) for test_id in test_ids]
    cohort = Cohort(db, today, Audience(tests[0].audience.class_id))
    lists = []
    for test in tests:
        takers = [pupil for pupil in cohort.pupils if cohort.grade(pupil, test.id)]
        who = _who(cohort, takers) if len(tests) > 1 else ""
        lists.append(ListToPrint(paper_test.words_of(db, cohort, test), takers, who))
    return _write(printed_test.sheets(lists))


def page_for_practice(
    db: Connection, class_id: str, unit_id: int, pupil: Pupil | None = None
) -> str:
    """The practice page for a unit. A pupil's has only their words, and still no name."""
    unit = paper_test.unit_for_paper(db, unit_id)
    words = pupil.support.words_of(unit) if pupil else unit.words
    return practice_page.render(unit, words, settings.load(db, class_id))


def _write(sheets: Iterable[PaperSheet], notes: Iterable[str] = ()) -> Path:
    style = as_html.STYLE + printables.STYLE + printed_test.STYLE
    return printouts.write(html_page.document("Spelling", style, sheets, notes))


def _sheets(db: Connection, order: Order) -> dict[Handout, list[PaperSheet]]:
    found = {}
    of_lists = [handout for handout in _FROM_LISTS if handout in order.handouts]
    if of_lists:
        lists = _word_lists(db, order)
        found = {handout: _FROM_LISTS[handout](lists) for handout in of_lists}
    if Handout.HOMEWORK in order.handouts or Handout.FOR_HOME in order.handouts:
        work = ClassWork(db, order.today, Audience(order.class_id), order.unit_id, whole=True)
        if Handout.HOMEWORK in order.handouts:
            found[Handout.HOMEWORK] = _homework(work)
        if Handout.FOR_HOME in order.handouts:
            # For this week's unit, the page also tells how the year is going.
            unit = None if work.running == {order.unit_id} else work.units.get(order.unit_id)
            pages = pupil_report.pages(work, unit, language=order.language)
            found[Handout.FOR_HOME] = [as_html.sheet(page) for page in pages]
    return found


def _word_lists(db: Connection, order: Order) -> list[ListToPrint]:
    cohort = Cohort(db, order.today, Audience(order.class_id))
    if order.unit_id:
        holders = {order.unit_id: _pupils_with(cohort, order.unit_id)}
    else:
        holders = _pupils_by_unit(cohort, order.units_day or order.today)
    if not holders:
        raise Refusal("No unit is set for that week. Add words, or choose a unit.")
    lists = []
    for unit_id, pupils in holders.items():
        who = _who(cohort, pupils) if len(holders) > 1 else ""
        lists.append(
            ListToPrint(paper_test.unit_for_paper(db, unit_id), pupils, who, order.language)
        )
    return lists


def _pupils_with(cohort: Cohort, unit_id: int) -> list[Pupil]:
    """Those who have the unit today, or else those who have it at any time, or else everyone."""
    timetable = cohort.timetable
    now = [pupil for pupil in cohort.pupils if timetable.unit_on(pupil, cohort.today) == unit_id]
    ever = [pupil for pupil in cohort.pupils if unit_id in timetable.units_of(pupil, date.max)]
    return now or ever or cohort.pupils


def _pupils_by_unit(cohort: Cohort, day: date) -> dict[int, list[Pupil]]:
    """Each unit that pupils have on that day, in the order of their groups."""
    groups = [group.id for group in cohort.school.groups_of(cohort.audience.class_id)]
    rank = {group_id: place for place, group_id in enumerate(groups, 1)}
    holders = defaultdict(list)
    for pupil in sorted(cohort.pupils, key=lambda pupil: rank.get(pupil.group_id, 0)):
        unit_id = cohort.timetable.unit_on(pupil, day)
        if unit_id:
            holders[unit_id].append(pupil)
    return holders


def _who(cohort: Cohort, pupils: Sequence[Pupil]) -> str:
    """What to call some pupils aloud: by their group where they are most of it, or else by name."""
    by_group = defaultdict(list)
    for pupil in pupils:
        by_group[pupil.group_id].append(pupil.name)
    names = []
    for group_id, here in by_group.items():
        size = sum(pupil.group_id == group_id for pupil in cohort.pupils)
        if 2 * len(here) > size:
            names.append(cohort.group_name(group_id) or "The rest of the class")
        else:
            names += here
    return listed(names, _MOST_NAMED)


def _homework(work: ClassWork) -> list[PaperSheet]:
    """A sheet for each child who has a word wrong, with the latest of their own."""
    listed_words = {}
    for unit in reversed(work.units.values()):
        listed_words.update({key(word.text): (word, unit) for word in unit.words})
    sheets = []
    for record in work.present:
        words = []
        for text in pupil_report.to_practice(work, record):
            if key(text) in listed_words:
                word, unit = listed_words[key(text)]
                words.append(bank.with_clues(word, unit.words))
            else:
                words.append(bank.with_clues(Word(text)))
        if words:
            sheets.append(printables.homework(record.pupil, words))
    return sheets
