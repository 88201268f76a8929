"""IDs that mean the same on every computer, and which of them have been joined."""

import os
import time
from collections.abc import Iterable

APART, JOINED, JOINED_BY_NAME = 0, 1, 2


def new_id() -> str:
    """A random ID. It begins with the time, so that an index of them grows at its end."""
    milliseconds = time.time_ns() // 1_000_000 % 16**11
    return f"{milliseconds:011x}{os.urandom(11).hex()[1:]}"


def derived_id(*parts: object) -> str:
    """The ID of a thing that two computers may each make, and that is then one thing."""
    import hashlib  # too slow to import at launch

    text = "\n".join(map(str, parts))
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:32]


class Joins:
    """Sets of IDs that are one. A join that would unite two who are apart has no effect."""

    def __init__(self, pairs: Iterable[tuple[str, str, int]]) -> None:
        self._sets: dict[str, frozenset[str]] = {}
        self._apart: dict[str, set[str]] = {}
        # Every APART first, then the teacher's joins, then those that only a name made.
        for how, first, second in sorted((how, first, second) for first, second, how in pairs):
            if how == APART:
                self._apart.setdefault(first, set()).add(second)
                self._apart.setdefault(second, set()).add(first)
            else:
                self.join(first, second)

    def ids(self, one: str) -> frozenset[str]:
        """This ID and every other that is one with it."""
        return self._sets.get(one) or frozenset([one])

    def sets(self) -> set[frozenset[str]]:
        """Each set of two or more IDs that are one."""
        return set(self._sets.values())

    def leader(self, one: str) -> str:
        """The ID that stands for this one and every other that is one with it."""
        return min(self._sets[one]) if one in self._sets else one

    def join(self, first: str, second: str) -> bool:
        """Join two IDs, unless they are one already or must stay apart. Tells whether it did."""
        ours, theirs = self.ids(first), self.ids(second)
        kept_apart = {other for one in ours for other in self._apart.get(one, ())}
        if second in ours or kept_apart & theirs:
            return False
        self._sets.update(dict.fromkeys(ours | theirs, ours | theirs))
        return True
