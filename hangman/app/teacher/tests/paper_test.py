"""A spelling test on paper: the unit to read out or print, and the teacher's marks."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta

from hangman import bank
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest, MarkedPaper
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit, Word, distinct_words
from hangman.report.cohort import Cohort
from hangman.report.marks import PupilMark
from hangman.store.database import Connection
from hangman.store.school import class_tests, units

MOST_WORDS = 500
DAYS_OFFERED = 14


def unit_for_paper(db: Connection, unit_id: int) -> Unit:
    """The unit as it is printed, dictated and marked, so that the numbers agree in all three."""
    if (unit := units.load(db, unit_id)) is None:
        raise Refusal("That unit has been deleted.")
    if not (words := distinct_words(unit.words)):
        raise Refusal(f"“{unit.name}” has no words yet.")
    if len(words) > MOST_WORDS:
        raise Refusal(
            f"“{unit.name}” has {len(words):,} words. "
            f"For a test or a printable, choose a unit of at most {MOST_WORDS}."
        )
    return replace(unit, words=tuple(bank.with_clues(word, words) for word in words))


@dataclass
class Paper:
    """One pupil's test. Words are known by their places among the marking's."""

    pupil: Pupil
    test: ClassTest  # with no ID until its first paper is saved
    given: frozenset[int]
    looked_at: bool = False  # until then it counts for nothing
    absent: bool = False
    missed: set[int] = field(default_factory=set)

    @property
    def all_right(self) -> bool:
        return self.looked_at and not self.absent and not self.missed

    @property
    def score(self) -> str:
        if self.absent or not self.looked_at:
            return ""
        return f"{len(self.given) - len(self.missed)}/{len(self.given)}"

    def tick(self, place: int) -> None:
        if place in self.given:
            self.missed = self.missed | {place} if self.absent else self.missed ^ {place}
            # Taking back a slip of the mouse must not leave full marks behind.
            self.looked_at, self.absent = bool(self.missed), False

    def toggle_all_right(self) -> None:
        self.looked_at, self.absent, self.missed = not self.all_right, False, set()

    def toggle_absent(self) -> None:
        self.absent = not self.absent
        self.looked_at = self.absent or bool(self.missed)


@dataclass
class Marking:
    """The papers of one test."""

    test: ClassTest
    words: list[str]
    papers: list[Paper]

    @property
    def waiting(self) -> list[Paper]:
        return [paper for paper in self.papers if not paper.looked_at]


def days(db: Connection, class_id: str, unit_id: int, today: date) -> dict[date, list[ClassTest]]:
    """The days that a test can be entered for, latest first, each with those set on paper."""
    set_for = class_tests.load(db, class_id)
    tests = [test for test in set_for if test.on_paper and unit_id in (0, test.unit_id)]
    recent = (today - timedelta(back) for back in range(DAYS_OFFERED))
    return {day: [test for test in tests if test.day == day] for day in recent}


def marking(
    db: Connection, audience: Audience, unit_id: int, day: date, pretest: bool, today: date
) -> Marking:
    """The saved marks, and a paper not yet looked at for each other pupil who had the unit."""
    cohort = Cohort(db, today, audience._replace(group_id=""))
    unit, class_id = unit_for_paper(db, unit_id), cohort.audience.class_id
    what = unit_id, unit.global_id, unit.name, day, pretest
    new = ClassTest("", class_id, audience.group_id, *what, on_paper=True, open=False)
    same = [t for t in cohort.tests if (t.unit_id, t.day, t.pretest) == (unit_id, day, pretest)]
    found: dict[Pupil, tuple[ClassTest, PupilMark | None]] = {}
    on_screen = set()
    for test in [
        *(t for t in same if audience.group_id in ("", t.group_id) or not t.group_id),
        new,
    ]:
        for pupil, mark in cohort.sitters(test):
            own = mark if mark and mark.test.id == test.id else None
            if mark and not mark.on_paper:
                on_screen.add(pupil)
            elif pupil not in found or (own and not found[pupil][1]):
                found[pupil] = test, own
    listed = [pupil for pupil in cohort.members if pupil in found and pupil not in on_screen]
    if not listed:
        raise Refusal(
            "Everyone took this test on screen, so there are no papers."
            if on_screen
            else "There are no pupils yet. Paste your class list under Pupils first."
        )
    # A saved paper keeps its words, though the unit may have been edited since.
    saved = (Word(text) for _, mark in found.values() if mark for text in mark.words)
    words = [word.text for word in distinct_words([*unit.words, *saved])]
    places = {key(word): place for place, word in enumerate(words)}
    papers = []
    for pupil in listed:
        test, mark = found[pupil]
        theirs = (
            mark.words if mark and mark.words else [w.text for w in pupil.support.words_of(unit)]
        )
        paper = Paper(pupil, test, frozenset(places[key(word)] for word in theirs))
        if mark:
            paper.looked_at, paper.absent = True, mark.absent
            paper.missed = {places[key(word)] for word in mark.missed}
        papers.append(paper)
    return Marking(new, words, papers)


def save(db: Connection, marked: Marking, opened: Marking, now: datetime) -> None:
    """Store the papers that differ from when they were opened, so as to undo no other change."""
    for paper, before in zip(marked.papers, opened.papers, strict=True):
        if paper == before:
            continue
        test = paper.test
        if not test.id:
            where = test.unit_id, test.day, test.class_id, test.group_id
            test = class_tests.add(db, *where, pretest=test.pretest, on_paper=True)
        places = [] if paper.absent else sorted(paper.given)
        words = tuple(marked.words[place] for place in places)
        missed = frozenset(marked.words[place] for place in places if place in paper.missed)
        stored = MarkedPaper(words, missed) if paper.looked_at else None
        class_tests.mark(db, test, paper.pupil, stored, now)
