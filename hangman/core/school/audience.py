"""A class, or one of its groups: those whom a plan, a test or a report is for."""

from typing import NamedTuple

from hangman.core.school.classes import FIRST_CLASS, Membership


class Audience(NamedTuple):
    class_id: str = FIRST_CLASS
    group_id: str = ""  # empty for the whole class

    @property
    def owner(self) -> str:
        """The ID that its plans go under."""
        return self.group_id or self.class_id

    def holds(self, where: Membership) -> bool:
        return (
            not where.removed
            and where.class_id == self.class_id
            and self.group_id in ("", where.group_id)
        )
