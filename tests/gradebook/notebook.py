"""What one computer has been told, as a paper notebook would hold it.

An entry has a heading, such as ("mark", child, test), and a value. None is an entry rubbed out.
"""

from collections import defaultdict
from contextlib import contextmanager

STEPS_KEPT = 20


class Notebook:
    def __init__(self, clock=None):
        self.clock = clock
        self.entries = {}
        self.times = {}
        self._index = None  # made when it is needed, and dropped at each change
        self.steps = []  # each has a name, and the old and the new value under each heading

    def copy(self, clock=None):
        twin = Notebook(clock)
        twin.entries, twin.times, twin.steps = dict(self.entries), dict(self.times), self.steps[:]
        return twin

    def get(self, *heading):
        return self.entries.get(heading)

    def under(self, *start):
        """The entries whose headings start like this, by the part of the heading that follows."""
        if self._index is None:
            self._index = defaultdict(dict)
            for heading, value in self.entries.items():
                if value is not None:
                    for length in range(1, len(heading)):
                        self._index[heading[:length]][heading[length]] = value
        return self._index[start]

    def write(self, heading, value):
        """A change is later than the one that it replaces, whatever the clock says."""
        self.entries[heading] = value
        self._index = None
        self.times[heading] = max(self.clock(), self.times.get(heading, 0) + 1)

    def change(self, heading, value):
        if self.entries.get(heading) != value:
            self.write(heading, value)

    def learn_from(self, other):
        """Of two changes to one thing, the later is kept."""
        for heading, time in other.times.items():
            if time > self.times.get(heading, 0):
                self.entries[heading], self.times[heading] = other.entries[heading], time
        self._index = None
        self.forget_erased()

    def forget_erased(self):
        """An erasure reaches the steps too. Only the fact that a child has gone is left."""
        erased = self.under("erased")
        steps = [
            (
                name,
                {
                    heading: change
                    for heading, change in changed.items()
                    if heading[1] not in erased
                },
            )
            for name, changed in self.steps
        ]
        self.steps = [(name, changed) for name, changed in steps if changed]
        for heading in list(self.entries):
            if heading[1] in erased and heading[0] not in ("erased", "last year"):
                del self.entries[heading], self.times[heading]
        self._index = None

    @contextmanager
    def step(self, name):
        """One action of the teacher's, which can be undone if it changed anything."""
        before = dict(self.entries)
        yield
        changed = {
            heading: (before.get(heading), value)
            for heading, value in self.entries.items()
            if before.get(heading) != value
        }
        if changed:
            self.steps = [*self.steps, (name, changed)][-STEPS_KEPT:]
