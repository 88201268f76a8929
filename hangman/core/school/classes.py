"""Classes, their groups, and where a pupil is from a day on."""

from datetime import date
from typing import NamedTuple

FIRST_CLASS = "first"  # the ID of the class that every database begins with
ALWAYS = date.min  # as the day on which something began


class SchoolClass(NamedTuple):
    id: str
    name: str  # the first class has none until it is given one
    number: int = 1  # tells apart classes that have no name

    @property
    def label(self) -> str:
        if self.name:
            return self.name
        return "My class" if self.number == 1 else f"My class {self.number}"


class Group(NamedTuple):
    id: str
    class_id: str
    name: str


class Membership(NamedTuple):
    since: date = ALWAYS
    class_id: str = FIRST_CLASS
    group_id: str = ""
    removed: bool = False  # they left that class


def day_of_change(earlier: list[date], today: date) -> date:
    """The day from which a change made now counts, given the days of those made before it.

    It replaces any on or after that day, so it outranks them whichever clock is wrong. One change
    in the future is taken for a fast clock's. Several mean that this clock is slow, and must not
    cost the history between.
    """
    future = [day for day in earlier if day > today]
    return max(future) if len(future) > 1 else today
