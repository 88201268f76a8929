"""A class or a group as it is today: its pupils, their units and their marks."""

from datetime import date
from functools import cached_property

from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import ClassTest, sitters
from hangman.core.school.name_order import in_order
from hangman.core.school.pupils import Pupil
from hangman.report.marks import PupilMark, read_marks
from hangman.store.database import Connection
from hangman.store.school import class_tests, classes, plans, pupils, settings, units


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
        self.audience = Audience(self.school.class_id(class_id), group_id)
        self.timetable = plans.timetable(db, today)
        self.listings = {listing.id: listing for listing in units.listings(db)}
        self.settings = settings.load(db, self.audience.class_id)
        self._roster = in_order(pupils.roster(db), self.settings.by_surname)
        wanted = [pupil for pupil in self._roster if only is None or only.id == pupil.id]
        self.pupils = [pupil for pupil in wanted if self.held(pupil, today)]
        # With those who have moved on, who stay in the reports of the units that they answered.
        self.members = [
            pupil
            for pupil in wanted
            if any(map(self.audience.holds, self.timetable.memberships_of(pupil)))
        ]
        every_test = class_tests.load(db)
        self.tests = [test for test in every_test if test.class_id == self.audience.class_id]
        self._marks = read_marks(db, self.members, every_test)

    @cached_property
    def title(self) -> str:
        """The class and the group, as far as they need naming."""
        school, (class_id, group_id) = self.school, self.audience
        names = [c.label for c in school.classes if c.id == class_id and len(school.classes) > 1]
        return ", ".join(filter(None, [*names, self.group_name(group_id)]))

    def group_name(self, group_id: str) -> str:
        return next((group.name for group in self.school.groups if group.id == group_id), "")

    def held(self, pupil: Pupil, day: date) -> bool:
        return self.audience.holds(self.timetable.membership_on(pupil, day))

    def marks(self, pupil: Pupil) -> list[PupilMark]:
        """Oldest first. An absence that was made up for is left out."""
        own = self._marks[pupil.id]
        sat = [mark.test for mark in own if not mark.absent]
        return [m for m in own if not (m.absent and any(map(m.test.is_made_up_by, sat)))]

    def sitters(self, test: ClassTest) -> list[tuple[Pupil, PupilMark | None]]:
        """Who was to sit a test or did so, each with their mark in it or in another sitting."""
        expected = sitters(test, self._roster, self.timetable)
        found = []
        for pupil in self.members:
            own = [mark for mark in self.marks(pupil) if test.is_made_up_by(mark.test)]
            mark = min(own, key=lambda mark: mark.test.id != test.id, default=None)
            if pupil in expected or (mark and mark.test.id == test.id):
                found.append((pupil, mark))
        return found

    def unit_name(self, test: ClassTest) -> str:
        return self.listings[test.unit_id].name if test.unit_id in self.listings else test.unit

    def pupil_called(self, name: str) -> Pupil:
        """In any case. An unknown name is refused with the nearest one."""
        known = {key(pupil.name): pupil for pupil in self.pupils}
        if key(name) in known:
            return known[key(name)]
        labels = {each.id: each.label for each in self.school.classes}
        for other in self._roster:
            if key(other.name) == key(name):
                where = f'the class "{labels[other.class_id]}"'
                if other.class_id == self.audience.class_id:
                    where = "another group" if other.group_id else "no group"
                raise Refusal(f"{other.name} is not in {self.title}, but in {where}.")
        from difflib import get_close_matches

        nearest = [n for n in known if key(name) in n.split()] or get_close_matches(
            key(name), known
        )
        advice = f' Did you mean "{known[nearest[0]].name}"?' if nearest else ""
        raise Refusal(f'There is no pupil called "{name}".{advice}')
