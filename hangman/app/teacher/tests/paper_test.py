"""A spelling test on paper: the unit to read out or print, and the teacher's marks."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime

from hangman import bank
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest, members
from hangman.core.school.grades import Grade, State, TeachersMark
from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit, Word, distinct_words
from hangman.report.cohort import Cohort
from hangman.store.database import Connection
from hangman.store.school import class_tests, marks, units

MOST_WORDS = 500


def unit_for_paper(db: Connection, unit_id: int) -> Unit:
    """The unit as it is printed, dictated and marked, so that the numbers agree in all three."""
    unit = units.load(db, unit_id)
    if unit is None:
        raise Refusal("That unit has been deleted.")
    words = distinct_words(unit.words)
    if not words:
        raise Refusal(f"“{unit.name}” has no words yet.")
    if len(words) > MOST_WORDS:
        raise Refusal(
            f"“{unit.name}” has {len(words):,} words. "
            f"For a test or a printable, choose a unit of at most {MOST_WORDS}."
        )
    return replace(unit, words=tuple(bank.with_clues(word, words) for word in words))


def words_of(db: Connection, cohort: Cohort, test: ClassTest) -> Unit:
    """The test's unit, or, if its words have been replaced since, the words that pupils had."""
    taken: tuple[str, ...] = ()
    for pupil in cohort.members:
        grade = cohort.grade(pupil, test.id)
        if grade and grade.state is State.SCORED:
            paper = grade.work.mark.words if grade.work.mark else ()
            taken = max(taken, paper or grade.words, key=len)
    unit = units.load(db, test.unit_id) or Unit(test.unit)
    listed = {key(word.text) for word in unit.words}
    still_there = [word for word in taken if key(word) in listed]
    if 2 * len(still_there) < len(taken):
        return replace(unit, words=tuple(map(Word, taken)))
    return unit_for_paper(db, test.unit_id)


@dataclass
class Paper:
    """One pupil's test. Words are known by their places among the marking's."""

    pupil: Pupil
    given: frozenset[int]
    thrown_out: frozenset[int] = frozenset()
    otherwise: str = ""  # what stands unless words are ticked, such as a score from the screen
    looked_at: bool = False  # until then it counts for nothing
    absent: bool = False
    missed: set[int] = field(default_factory=set)
    missed_on_screen: frozenset[int] = frozenset()  # the teacher's marks start from these

    @property
    def all_right(self) -> bool:
        return self.looked_at and not self.absent and not self.missed

    @property
    def score(self) -> str:
        if self.absent or not self.looked_at:
            return ""
        counting = self.given - self.thrown_out
        return f"{len(counting - self.missed)}/{len(counting)}"

    def tick(self, place: int) -> None:
        if place not in self.given or place in self.thrown_out:
            return
        if self.absent or place not in self.missed:
            self.missed.add(place)
        else:
            self.missed.remove(place)
        self.absent = False
        self.looked_at = self._has_ticks()  # taking back a slip must not leave full marks behind

    def toggle_all_right(self) -> None:
        self.looked_at = not self.all_right
        self.absent = False
        self.missed = set() if self.looked_at else set(self.missed_on_screen)

    def toggle_absent(self) -> None:
        self.absent = not self.absent
        self.looked_at = self.absent or self._has_ticks()

    def _has_ticks(self) -> bool:
        return self.missed != self.missed_on_screen


@dataclass
class Marking:
    """The papers of one test."""

    test: ClassTest
    unit: str
    words: list[str]
    papers: list[Paper]

    @property
    def waiting(self) -> list[Paper]:
        return [paper for paper in self.papers if not (paper.looked_at or paper.otherwise)]


def marking(db: Connection, test_id: str, today: date) -> Marking:
    """A paper for each pupil who has the test, and for each who has joined the class since."""
    test = class_tests.get(db, test_id)
    cohort = Cohort(db, today, Audience(test.audience.class_id))
    grades = {pupil: cohort.grade(pupil, test.id) for pupil in cohort.members}
    present = members(test.audience, today, cohort.pupils, cohort.timetable)
    newcomers = [pupil for pupil in present if not cohort.held(pupil, test.day)]
    listed = [pupil for pupil, grade in grades.items() if grade or pupil in newcomers]
    if not listed:
        raise Refusal("No student has this test. Add your class list under Students first.")
    unit = words_of(db, cohort, test)
    # A saved paper keeps its words, though the unit may have been edited since.
    saved = [Word(text) for grade in grades.values() for text in _saved_mark(grade).words]
    words = [word.text for word in distinct_words([*unit.words, *saved])]
    places = {key(word): place for place, word in enumerate(words)}
    thrown_out = frozenset(places[word] for word in test.thrown_out if word in places)
    is_new_class = len(newcomers) == len(present)
    papers = []
    for pupil in listed:
        paper = _paper(pupil, grades[pupil], unit, places)
        paper.thrown_out = thrown_out
        if grades[pupil] is None and not is_new_class:
            paper.otherwise = "new"
        papers.append(paper)
    return Marking(test, cohort.unit_name(test), words, papers)


def _saved_mark(grade: Grade | None) -> TeachersMark:
    return grade.work.mark if grade and grade.work.mark else TeachersMark()


def _paper(pupil: Pupil, grade: Grade | None, unit: Unit, places: dict[str, int]) -> Paper:
    mark = _saved_mark(grade)
    own_words = mark.words or [word.text for word in pupil.support.words_of(unit)]
    paper = Paper(pupil, frozenset(places[key(word)] for word in own_words))
    if grade is None:
        return paper
    if grade.state is State.EXCUSED:
        paper.otherwise = "excused"
    elif mark.words:
        paper.looked_at = True
        paper.missed = {places[key(word)] for word in mark.words if word in mark.missed}
    elif grade.state in (State.SCORED, State.UNFINISHED):
        paper.otherwise = grade.score if grade.state is State.SCORED else "unfinished"
        missed = {places.get(key(word)) for word in grade.missed}
        paper.missed = {place for place in paper.given if place in missed}
        paper.missed_on_screen = frozenset(paper.missed)
    elif grade.state is State.ABSENT:
        paper.looked_at = paper.absent = True
    return paper


def save(db: Connection, marked: Marking, opened: Marking, now: datetime) -> None:
    """Store the papers that differ from when they were opened, so as to undo no other change."""
    for paper, before in zip(marked.papers, opened.papers, strict=True):
        if paper == before:
            continue
        mark = None
        if paper.absent:
            mark = TeachersMark()
        elif paper.looked_at:
            words = tuple(marked.words[place] for place in sorted(paper.given))
            mark = TeachersMark(words, frozenset(marked.words[place] for place in paper.missed))
        marks.save(db, marked.test, paper.pupil, mark, now)
