"""The rules of a teacher's paper gradebook. It shares no code with Hangman.

The notebook's headings are:

    "child", child                  the day they were added
    "place", child, day             their Place from that day on
    "last year", child              True; so are "withdrawn" (adding was undone) and "erased"
    "new year", number              the tests that it put out of sight
    "unit", unit                    True, or False once it is deleted
    "word", unit, spelling          True
    "correction", unit, typo        the right spelling
    "plan", owner, day              the unit that a Place has from that day on
    "test", test                    a ClassTest
    "hidden", test                  DELETED, or WITHDRAWN unless someone turns out to have taken it
    "thrown out", test, word        True
    "accepted", test, spelling      True
    "mark", child, test             ABSENT, a Score or a Paper; empty once a retake replaces it
    "excused", child, test          True
    "make-up", child, test          the day it was opened
    "sitting", child, number        a Sitting
    "answer", child, number, time   the word and what was typed, in that sitting
    "replaced", child, number       True, if a retake replaced that sitting
    "practice", child, time         the words that they wrote, each with its unit
"""

from datetime import date, timedelta
from typing import NamedTuple

DAY = timedelta(1)
ABSENT, DELETED, WITHDRAWN = "absent", "deleted", "withdrawn"
PRETEST, TEST = "pretest", "test"


class Child(NamedTuple):
    name: str
    number: int  # since two children may have one name


class Place(NamedTuple):
    room: str  # the class
    group: str = ""
    has_left: bool = False

    def holds(self, place):
        if place is None or place.has_left:
            return False
        return place.room == self.room and self.group in ("", place.group)


class ClassTest(NamedTuple):
    kind: str
    day: date
    audience: Place
    unit: str
    on_paper: bool
    closed: bool = False


class Score(NamedTuple):
    right: int
    out_of: int


class Paper(NamedTuple):
    words: frozenset
    missed: frozenset


class Sitting(NamedTuple):
    test: object
    words: frozenset


def latest(by_day, day):
    """The (day, value) that is in force on a day."""
    return max((each for each in by_day.items() if each[0] <= day), default=(None, None))


def last_day_open(kind, day):
    """A test is open for a week, and a pretest for two school days."""
    if kind == TEST:
        return day + 6 * DAY
    days = (day + n * DAY for n in range(7))
    return [each for each in days if each.weekday() < 5][1]


class Gradebook:
    def __init__(self, notes, today, tie_break):
        """`tie_break` sorts tests where the rules allow any one of them."""
        self.notes, self.today, self.tie_break = notes, today, tie_break

    # Children

    def children(self):
        """This year's, with those who have left."""
        return [
            child
            for child in self.notes.under("child")
            if not self.notes.get("last year", child)
            and (not self.notes.get("withdrawn", child) or self.has_any_work(child))
        ]

    def has_any_work(self, child):
        kinds = "mark", "excused", "make-up", "sitting", "practice"
        return any(self.notes.under(kind, child) for kind in kinds)

    def place(self, child, day):
        if day < self.notes.get("child", child):
            return None
        return latest(self.notes.under("place", child), day)[1]

    def roster(self, audience, day=None):
        return [c for c in self.children() if audience.holds(self.place(c, day or self.today))]

    # Words

    def units(self):
        return [unit for unit, is_there in self.notes.under("unit").items() if is_there]

    def spelled(self, unit, word):
        return self.notes.get("correction", unit, word) or word

    def all_spelled(self, unit, words):
        return {self.spelled(unit, word) for word in words}

    def words(self, unit):
        if unit not in self.units():
            return set()
        return self.all_spelled(unit, self.notes.under("word", unit))

    def plans(self, owner):
        return self.notes.under("plan", owner)

    def plan(self, child, day):
        """Their unit's first day, and the unit. A group follows the class until it has its own."""
        place = self.place(child, day)
        if place is None or place.has_left:
            return None, None
        for owner in (place, Place(place.room)):
            since, unit = latest(self.plans(owner), day)
            if self.words(unit):
                return since, unit
        return None, None

    # Tests

    def tests(self):
        found = self.notes.under("test")
        return {key: test for key, test in found.items() if not self.is_hidden(key)}

    def is_hidden(self, key):
        how = self.notes.get("hidden", key)
        return how == DELETED or (how == WITHDRAWN and not self.is_taken(key))

    def test(self, key):
        return self.notes.get("test", key)

    def takers(self, key):
        """Those who were there on its day and had its unit, if need be on the unit's last day."""
        test = self.test(key)
        day = test.day
        for owner in self.notes.under("plan"):
            plans = self.plans(owner)
            for since, unit in plans.items():
                if unit == test.unit:
                    day = min([day, *(later - DAY for later in plans if later > since)])
        there = self.roster(test.audience, test.day)
        return [child for child in there if self.plan(child, day)[1] == test.unit]

    def has_work(self, child, key):
        if self.notes.get("mark", child, key):
            return True
        return any(
            sitting.test == key and not self.notes.get("replaced", child, number)
            for number, sitting in self.notes.under("sitting", child).items()
        )

    def is_taken(self, key):
        """Whether anyone has opened it or had a mark for it, even if a retake replaced that."""
        for child in self.notes.under("child"):
            opened = [sitting.test for sitting in self.notes.under("sitting", child).values()]
            if key in opened or key in self.notes.under("mark", child):
                return True
        return False

    def has_entry(self, child, key):
        rulings = self.notes.get("make-up", child, key), self.notes.get("excused", child, key)
        return self.has_work(child, key) or any(rulings)

    def has_paper(self, child, key):
        return isinstance(self.notes.get("mark", child, key), Score | Paper)

    def has_taken(self, child, key):
        return self.has_paper(child, key) or bool(self.sittings(child, key))

    def who_has(self, key):
        """A child who was set one test twice over, as with their class and group, takes it once."""
        test = self.test(key)
        twins = [
            other_key
            for other_key, other in self.tests().items()
            if (other.kind, other.day, other.unit) == (test.kind, test.day, test.unit)
        ]
        takers = {twin: self.takers(twin) for twin in twins}
        found = []
        for child in self.children():
            taken = [twin for twin in twins if self.has_taken(child, twin)]
            entered = [twin for twin in twins if self.has_entry(child, twin)]
            due = sorted((twin for twin in twins if child in takers[twin]), key=self.tie_break)
            if key in (taken or entered or due[:1]):
                found.append(child)
        return found

    def counting(self, key, words):
        unit = self.test(key).unit
        thrown_out = self.notes.under("thrown out", key)
        return self.all_spelled(unit, words) - self.all_spelled(unit, thrown_out)

    def sittings(self, child, key):
        """The numbers of those that have an answer, and that no retake has replaced."""
        return [
            number
            for number, sitting in self.notes.under("sitting", child).items()
            if sitting.test == key
            and self.notes.under("answer", child, number)
            and not self.notes.get("replaced", child, number)
        ]

    def answers(self, child, number):
        """When each word was first answered, and whether rightly. After a typo, both are right."""
        key = self.notes.get("sitting", child, number).test
        first = {}
        for time, (word, typed) in sorted(self.notes.under("answer", child, number).items()):
            spelled = self.spelled(self.test(key).unit, word)
            is_right = typed in (word, spelled) or typed in self.notes.under("accepted", key)
            first.setdefault(spelled, (time, is_right))
        return first

    def unanswered(self, child, number):
        sitting = self.notes.get("sitting", child, number)
        return self.counting(sitting.test, sitting.words) - set(self.answers(child, number))

    def finished_at(self, child, number):
        return max(time for time, _ in self.answers(child, number).values())

    def first_finished(self, child, key):
        finished = [n for n in self.sittings(child, key) if not self.unanswered(child, n)]
        return min(finished, key=lambda number: self.finished_at(child, number), default=None)

    def score(self, child, key):
        """The teacher's own mark outranks any sitting. Otherwise the first finished one counts."""
        mark = self.notes.get("mark", child, key)
        if isinstance(mark, Score):
            return mark
        if isinstance(mark, Paper):
            words = self.counting(key, mark.words)
            return Score(len(words - self.counting(key, mark.missed)), len(words))
        number = self.first_finished(child, key)
        if number is None:
            return None
        words = self.counting(key, self.notes.get("sitting", child, number).words)
        answers = self.answers(child, number)
        return Score(len([word for word in words if answers[word][1]]), len(words))

    def grade(self, child, key):
        """What stands in the child's box for that test."""
        test, score = self.test(key), self.score(child, key)
        if self.notes.get("excused", child, key):
            return "excused"
        if score:
            return f"{score.right}/{score.out_of}"
        if self.sittings(child, key):
            return "unfinished"
        if self.notes.get("mark", child, key) == ABSENT:
            return "absent"
        if test.kind == TEST and self.is_over(test):
            return "owed"
        return ""

    def is_over(self, test):
        if test.day > self.today:
            return False
        if test.on_paper:
            return test.day < self.today
        if test.closed or last_day_open(test.kind, test.day) < self.today:
            return True
        return test.kind == PRETEST and any(
            (other.kind, other.unit) == (TEST, test.unit) and test.day <= other.day <= self.today
            for other in self.tests().values()
        )

    def is_offered(self, child, key):
        """Whether the test waits for the child on screen."""
        test = self.test(key)
        if self.score(child, key) or self.notes.get("excused", child, key):
            return False
        if self.sittings(child, key):
            return True
        if child not in self.who_has(key) or not self.counting(key, self.words(test.unit)):
            return False
        opened = self.notes.get("make-up", child, key)
        if opened and test.day <= self.today <= last_day_open(test.kind, opened):
            return True
        return not test.on_paper and test.day <= self.today and not self.is_over(test)

    # What is compared

    def grades(self, room):
        """For each child in the class, every test that they have, with its grade."""
        book = {child: {} for child in self.roster(Place(room))}
        for key, test in self.tests().items():
            for child in self.who_has(key):
                if child in book:
                    book[child][key] = test.kind, test.day, self.grade(child, key)
        return book

    def not_practiced(self, room):
        """Each child who has not practiced since their pretest, or since their unit began."""
        found = set()
        for child in self.roster(Place(room)):
            since, unit = self.plan(child, self.today)
            if unit and self.words(unit) and not self.has_practiced(child, since, unit):
                found.add((child.name, unit))
        return found

    def has_practiced(self, child, since, unit):
        """Work whose date cannot be true counts for the unit that its words came from."""
        times = []
        for time, words in self.notes.under("practice", child).items():
            sources = {of for word, of in words if self.spelled(of, word) in self.words(unit)}
            if not self.could_be_true(child, time):
                if unit in sources:
                    return True
            elif time.date() >= since:
                had_another = self.plan(child, time.date())[1] not in (unit, None)
                if sources or not had_another:
                    times.append(time)
        for key, test in self.tests().items():
            if (test.kind, test.unit) == (PRETEST, unit) and test.day <= self.today:
                times = [time for time in times if self.is_after_pretest(child, key, time)]
        return bool(times)

    def could_be_true(self, child, time):
        return self.notes.get("child", child) <= time.date() <= self.today

    def is_after_pretest(self, child, key, time):
        """Of a paper, only the day is known. A pretest of words since replaced does not matter."""
        if not self.has_taken(child, key):
            return True
        test, mark = self.test(key), self.notes.get("mark", child, key)
        words, ended = set(), None
        if isinstance(mark, Paper):
            words = self.counting(key, mark.words)
        elif not isinstance(mark, Score):
            furthest = max(self.sittings(child, key), key=lambda n: len(self.answers(child, n)))
            number = self.first_finished(child, key) or furthest
            words = self.counting(key, self.answers(child, number))
            ended = max(self.notes.under("answer", child, number))  # even a word's second answer
        if 2 * len(words & self.words(test.unit)) < len(words):
            return True
        is_timed = ended and not self.notes.get("excused", child, key)
        if is_timed and self.could_be_true(child, ended) and time <= ended:
            return False
        return time.date() >= test.day
