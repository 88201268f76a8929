"""Who has which unit, on any day."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from hangman.core.school.classes import Membership
from hangman.core.school.pupils import Pupil


class Plan(NamedTuple):
    owner: str  # the ID of a class, a group or a pupil
    since: date
    unit_id: int  # 0: none of its own, as when the unit has been deleted or has no words


class Timetable:
    def __init__(
        self, plans: Iterable[Plan], memberships: Mapping[str, Sequence[Membership]]
    ) -> None:
        """Both come oldest first. Of two on one day, the second stands."""
        self.plans = list(plans)
        self._memberships = memberships
        self._places: dict[str, list[int]] = {}
        self._days: dict[str, list[date]] = {}
        for place, plan in enumerate(self.plans):
            self._days.setdefault(plan.owner, []).append(plan.since)
            self._places.setdefault(plan.owner, []).append(place)

    def unit_on(self, pupil: Pupil, day: date) -> int:
        """The ID of the unit that was this pupil's on this day, or 0."""
        plan = self.plan_on(pupil, day)
        return plan.unit_id if plan else 0

    def plan_on(self, pupil: Pupil, day: date) -> Plan | None:
        """A pupil's plan outranks their group's, and that the class's."""
        where = self.membership_on(pupil, day)
        if where.removed:
            return None
        return (
            self.plan_of(day, pupil.id)
            or self.plan_of(day, where.group_id)
            or self.plan_of(day, where.class_id)
        )

    def membership_on(self, pupil: Pupil, day: date) -> Membership:
        known = self.memberships_of(pupil)
        return next((each for each in reversed(known) if each.since <= day), known[0])

    def memberships_of(self, pupil: Pupil) -> Sequence[Membership]:
        """Oldest first; never empty."""
        unmoved = Membership(class_id=pupil.class_id, group_id=pupil.group_id)
        return self._memberships.get(pupil.id) or [unmoved]

    def plan_of(self, day: date, owner: str) -> Plan | None:
        """The plan that a class, a group or a pupil has of its own on this day."""
        begun = bisect_right(self._days.get(owner, ()), day)
        if not begun:
            return None
        latest = self.plans[self._places[owner][begun - 1]]
        return latest if latest.unit_id else None

    def plans_of(self, *owners: str) -> list[Plan]:
        """Past and planned, oldest first."""
        places = sorted(place for owner in owners for place in self._places.get(owner, ()))
        return [self.plans[place] for place in places]

    def owners_in(self, class_id: str) -> set[str]:
        """The IDs of a class, of the pupils who have been in it, and of their groups there."""
        owners = {class_id}
        for pupil_id, moves in self._memberships.items():
            for move in moves:
                if move.class_id == class_id:
                    owners.update((pupil_id, move.group_id))
        return owners - {""}

    def units_of(self, pupil: Pupil, until: date) -> dict[int, date]:
        """Each unit that has been this pupil's by that day, with the day on which it first was."""
        moves = self.memberships_of(pupil)
        owners = {pupil.id, *(m.class_id for m in moves), *(m.group_id for m in moves)}
        days = {move.since for move in moves} | {plan.since for plan in self.plans_of(*owners)}
        found: dict[int, date] = {}
        for day in sorted(days):
            if day <= until and (unit_id := self.unit_on(pupil, day)):
                found.setdefault(unit_id, day)
        return found
