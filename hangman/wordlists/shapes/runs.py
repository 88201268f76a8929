"""Entries in the runs that they were written in, each with what stands around it."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from hangman.wordlists.rows import Entry, Heading, Line, Note, Row, Skipped
from hangman.wordlists.shapes import furniture


def is_capital(entry: Entry) -> bool:
    return entry.text[0].isupper()


def heads_lower_case(entries: list[Entry], at: int) -> bool:
    """Whether it is a capitalized phrase above words in lower case."""
    entry, below = entries[at], entries[at + 1 : at + 3]
    is_phrase = entry.loose and " " in entry.text and is_capital(entry)
    return is_phrase and len(below) == 2 and not any(map(is_capital, below))


@dataclass(eq=False)
class Run:
    """Entries with nothing between them, all loose or all not."""

    entries: list[Entry]
    heading: Heading | None  # the nearest above
    before: Row | None  # the nearest rows that are not gaps
    after_gap: bool
    after: Row | None = None

    @property
    def has_phrase(self) -> bool:
        return any(" " in entry.text for entry in self.entries)

    @property
    def is_beside_prose(self) -> bool:
        beside = (row for row in (self.before, self.after) if isinstance(row, Skipped))
        return any(" " in row.text and not furniture.reason(row.text) for row in beside)

    @property
    def is_set_off(self) -> bool:
        return self.after_gap or not isinstance(self.before, Entry)


class Runs:
    """A file's runs, and what is usual in it."""

    def __init__(self, rows: list[Row]) -> None:
        self.all = _runs(rows)
        entries = [entry for run in self.all for entry in run.entries]
        self.count = len(entries)
        self.mostly_lower = sum(map(is_capital, entries)) <= self.count / 2
        self.mostly_single = sum(" " in entry.text for entry in entries) <= 0.3 * self.count
        lone = sum(len(run.entries) == 1 for run in self.all)
        self.double_spaced = lone > max(2, 0.6 * self.count)
        self.runs_under = Counter(run.heading for run in self.all)
        self.firm_under = Counter(r.heading for r in self.all for e in r.entries if not e.loose)
        # Nothing but lone lines among sentences: a story's titles, say.
        skipped = sum(isinstance(row, Skipped) for row in rows)
        self.are_scraps = skipped >= self.count and all(map(_is_scrap, self.all))
        self.has_index_letters = (
            sum(a.text.isupper() and a.text == b.text[0].upper() for a, b in pairwise(entries)) > 2
        )
        self.has_topics = heads_lower_case(entries, 0) and any(
            heads_lower_case(entries, at) for at in range(1, min(self.count, 200))
        )
        long = [run.entries for run in self.all if run.entries[0].loose and len(run.entries) > 2]
        self.runs_have_names = len(long) > 1 and all(
            is_capital(first) and not is_capital(second) for first, second, *_ in long
        )


def _is_scrap(run: Run) -> bool:
    entry, *others = run.entries[:2]
    is_unlike_a_word = is_capital(entry) or run.has_phrase
    return entry.loose and not others and run.is_beside_prose and is_unlike_a_word


def _runs(rows: list[Row]) -> list[Run]:
    runs: list[Run] = []
    heading: Heading | None = None
    before: Row | None = None
    gap = False
    for row in rows:
        if isinstance(row, Line | Note):
            gap |= isinstance(row, Line)
            continue
        if isinstance(row, Entry) and _continues(row, before) and not gap:
            runs[-1].entries.append(row)
        else:
            if isinstance(before, Entry):
                runs[-1].after = row
            if isinstance(row, Entry):
                runs.append(Run([row], heading, before, gap))
            elif isinstance(row, Heading):
                heading = row
        before, gap = row, False
    return runs


def _continues(entry: Entry, before: Row | None) -> bool:
    return isinstance(before, Entry) and before.loose == entry.loose
