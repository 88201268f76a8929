"""A class or a group as it is today: its pupils, their units and their grades."""

from datetime import date
from functools import cached_property

from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest
from hangman.core.school.grades import Grade, State
from hangman.core.school.name_order import in_order
from hangman.core.school.pupils import Pupil
from hangman.store.database import Connection
from hangman.store.school import classes, grades, holidays, plans, pupils, settings, units


class Cohort:
    """A snapshot: it keeps no connection, so it may be read on one thread and shown on another."""

    def __init__(
        self,
        db: Connection,
        today: date,
        audience: Audience | None = None,
        only: Pupil | None = None,
    ) -> None:
        """With `only`, nothing is read of any other pupil's work."""
        self.today = today
        self.school = classes.load(db)
        class_id, group_id = audience or Audience()
        class_id = self.school.class_id(class_id)
        self.audience = Audience(class_id, group_id)
        self.timetable = plans.timetable(db, today)
        self.breaks = holidays.load(db)
        self.listings = {listing.id: listing for listing in units.listings(db)}
        self.settings = settings.load(db, class_id)
        self._roster = pupils.roster(db)
        wanted = [pupil for pupil in self._roster if only is None or only.id == pupil.id]
        # With those who have moved on, who stay in the reports of the units that they answered.
        self.members = in_order(filter(self._ever_held, wanted), self.settings.by_surname)
        self.pupils = [pupil for pupil in self.members if self.held(pupil, today)]
        tests, self._grades = grades.read(db, self.members, class_id, self.timetable, today)
        self.tests = [test for test in tests if test.audience.class_id == class_id]

    @staticmethod
    def of_pupil(db: Connection, today: date, pupil: Pupil) -> "Cohort":
        pupil = pupils.current(db, pupil)
        return Cohort(db, today, Audience(pupil.class_id), only=pupil)

    @cached_property
    def title(self) -> str:
        """The class and the group, as far as they need naming."""
        names = []
        if len(self.school.classes) > 1:
            names = [c.label for c in self.school.classes if c.id == self.audience.class_id]
        return ", ".join(filter(None, [*names, self.group_name(self.audience.group_id)]))

    def group_name(self, group_id: str) -> str:
        return next((group.name for group in self.school.groups if group.id == group_id), "")

    def held(self, pupil: Pupil, day: date) -> bool:
        """Whether the pupil was in this class or group on that day."""
        return self.audience.holds(self.timetable.membership_on(pupil, day))

    def grades(self, pupil: Pupil) -> list[Grade]:
        """One for each test that the pupil has, planned ones too, oldest first."""
        return self._grades.get(pupil.id, [])

    def grade(self, pupil: Pupil, test_id: str) -> Grade | None:
        """None if the pupil does not have that test."""
        return next((grade for grade in self.grades(pupil) if grade.test.id == test_id), None)

    def marks(self, pupil: Pupil) -> list[Grade]:
        """The grades that record something: a score, a beginning, an absence or an excuse."""
        blank = State.OWED, State.NOT_TAKEN
        return [grade for grade in self.grades(pupil) if grade.state not in blank]

    def unit_name(self, test: ClassTest) -> str:
        return self.listings[test.unit_id].name if test.unit_id in self.listings else test.unit

    def pupil_called(self, name: str) -> Pupil:
        """In any case. An unknown name is refused with the nearest one."""
        known = {key(pupil.name): pupil for pupil in self.pupils}
        if key(name) in known:
            return known[key(name)]
        for other in self._roster:
            if key(other.name) == key(name):
                raise Refusal(f"{other.name} is not in {self.title}, but in {self._place(other)}.")
        from difflib import get_close_matches

        nearest = [each for each in known if key(name) in each.split()]
        nearest = nearest or get_close_matches(key(name), known)
        advice = f' Did you mean "{known[nearest[0]].name}"?' if nearest else ""
        raise Refusal(f'There is no pupil called "{name}".{advice}')

    def _ever_held(self, pupil: Pupil) -> bool:
        return any(map(self.audience.holds, self.timetable.memberships_of(pupil)))

    def _place(self, outsider: Pupil) -> str:
        if outsider.class_id == self.audience.class_id:
            return "another group" if outsider.group_id else "no group"
        labels = {each.id: each.label for each in self.school.classes}
        return f'the class "{labels.get(outsider.class_id, "")}"'
