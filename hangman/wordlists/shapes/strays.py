"""Lines that would pass for words alone, but that their surroundings show to be titles or names.

Only a capitalised line with no number, bullet or meaning is ever in doubt.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from hangman.wordlists.rows import SHEET, UNSTYLED, Entry, Heading, Line, Note, Row, Skipped
from hangman.wordlists.shapes import headers, headings
from hangman.wordlists.shapes.roles import Role

_MOST_STRAYS = 4  # any more together are a list of names
_OUTSIDE = "stands apart from the list; to keep it, use --columns word"


@dataclass
class _Run:
    """Entries with nothing between them, all loose or all not."""

    before: Row | None  # the nearest row above that is not a gap
    section: int
    entries: list[Entry] = field(default_factory=list)
    after: Row | None = None
    after_gap: bool = False

    @property
    def is_loose(self) -> bool:
        return self.entries[0].loose


def without_strays(rows: list[Row]) -> list[Row]:
    rows = list(_without_lone_headers(rows))
    runs = _runs(rows)
    verdicts = dict(_Judge(runs).verdicts())
    if not verdicts:
        return rows
    return [each for row in rows for each in verdicts.get(id(row), (row,))]


def _without_lone_headers(rows: list[Row]) -> Iterator[Row]:
    """A single column's header: "word" before any other, or "Word" under a heading."""
    first_in_sheet = first_in_section = True
    for row in rows:
        if isinstance(row, Heading):
            first_in_section = True
            first_in_sheet |= row.level == SHEET
        elif isinstance(row, Entry):
            is_first = first_in_sheet or (first_in_section and row.text[0].isupper())
            first_in_sheet = first_in_section = False
            if is_first and row.loose and not row.hint and _is_header(row.text):
                yield Note(
                    f'"{row.text}" in {row.place} was taken as a header. '
                    "To keep it as a word, use --columns word."
                )
                continue
        yield row


def _is_header(text: str) -> bool:
    is_also_a_word = re.fullmatch(r"(?i:front|answer|correct)|terms?|spelling|vocabulary", text)
    return headers.role_of(text) is Role.WORD and not is_also_a_word


def _runs(rows: list[Row]) -> list[_Run]:
    runs: list[_Run] = []
    before: Row | None = None
    section, gap = 0, False
    for row in rows:
        if isinstance(row, Note):
            continue
        if isinstance(row, Line):
            gap = True
            continue
        if (
            isinstance(row, Entry)
            and isinstance(before, Entry)
            and not gap
            and row.loose == before.loose
        ):
            runs[-1].entries.append(row)
        else:
            if isinstance(before, Entry):
                runs[-1].after = row
            if isinstance(row, Entry):
                runs.append(_Run(before, section, [row], after_gap=gap))
        section += isinstance(row, Heading)
        before, gap = row, False
    return runs


def _is_capital(entry: Entry) -> bool:
    return not entry.text[0].islower() and entry.text.lower() != entry.text


class _Judge:
    def __init__(self, runs: list[_Run]) -> None:
        self._runs = runs
        entries = [entry for run in runs for entry in run.entries]
        self._count = len(entries)
        self._mostly_lower = sum(not _is_capital(entry) for entry in entries) >= len(entries) / 2
        self._mostly_firm = sum(not entry.loose for entry in entries) >= max(2, len(entries) / 2)
        self._mostly_single = sum(" " not in entry.text for entry in entries) >= 0.7 * len(entries)
        self._double_spaced = sum(len(run.entries) == 1 for run in runs) > max(
            2, 0.6 * len(entries)
        )
        loose = [run.entries for run in runs if run.is_loose and len(run.entries) > 2]
        self._runs_have_names = len(loose) > 1 and all(
            _is_capital(run[0]) and not _is_capital(run[1]) for run in loose
        )

    def verdicts(self) -> Iterator[tuple[int, tuple[Row, ...]]]:
        """By an entry's id, the rows that take its place."""
        for run in self._runs:
            if not run.is_loose:
                continue
            if self._stands_apart(run):
                for entry in run.entries:
                    leads = entry is run.entries[-1] and isinstance(run.after, Entry)
                    yield id(entry), (_heading(entry) if leads else _skipped(entry),)
                continue
            titles = self._titles_of(run)
            for entry in run.entries:
                if _is_capital(entry) and (
                    any(entry is t for t in titles) or self._is_label(entry)
                ):
                    yield id(entry), (_heading(entry),)
            first = run.entries[0]
            if not titles and run is self._runs[0] and self._may_be_title(run):
                note = f'"{first.text}" was read as a word. If it is a title, put a colon after it.'
                yield id(first), (Note(note), first)

    def _stands_apart(self, run: _Run) -> bool:
        entries = run.entries
        if len(entries) > _MOST_STRAYS or not all(map(_is_capital, entries)):
            return False
        if (
            isinstance(run.before, Heading)
            and not isinstance(run.after, Entry)
            and (
                len(entries) > 1
                or (headings.is_generic(run.before.text) and run is not self._runs[0])
                or headings.is_numbered(run.before.text)
            )
        ):
            return False  # it is all that its heading has
        beside_prose = any(
            isinstance(row, Skipped) and " " in row.text for row in (run.before, run.after)
        )
        if len(entries) == self._count:
            return (
                beside_prose
                and len(entries) == 1
                and not isinstance(run.before, Heading)
                and isinstance(run.after, Skipped)
            )
        is_phrase = any(" " in entry.text for entry in entries)
        is_at_edge = run is self._runs[0] or run is self._runs[-1]
        if self._double_spaced:
            is_odd = self._mostly_lower and self._mostly_single and is_phrase
            return is_at_edge and (is_odd or headings.sounds_like_a_title(entries[0].text))
        if self._mostly_firm:
            between_pairs = (
                isinstance(run.before, Entry) and not run.after_gap and not run.before.number
            )
            return not between_pairs or (is_phrase and run is self._runs[-1])
        if len(entries) == 1 and (
            run is self._runs[0] or (run.after_gap and isinstance(run.after, Entry))
        ):
            return self._count > 2 and not (
                isinstance(run.after, Skipped) and " " not in run.after.text
            )
        is_set_off = run.after_gap or run is self._runs[0] or beside_prose
        return (
            is_set_off
            and is_at_edge
            and (
                (is_phrase and self._mostly_single)
                or (beside_prose and self._mostly_lower)
                or (isinstance(run.after, Heading) and run.section == 0)
            )
        )

    def _titles_of(self, run: _Run) -> list[Entry]:
        """The capitalised lines at the head of a run that are its titles."""
        if self._runs_have_names and len(run.entries) > 2:
            return run.entries[:1]
        if isinstance(run.before, Entry) and not run.after_gap:
            return []
        titles: list[Entry] = []
        for entry in run.entries[: min(3, len(run.entries) - 1)]:
            rest = run.entries[len(titles) + 1 : 50]
            is_odd = (
                " " in entry.text
                and self._mostly_lower
                and self._mostly_single
                and len(rest) > 2
                and not any(" " in e.text and _is_capital(e) for e in rest[2:])
            )
            is_shouted = entry.text.isupper() and len(entry.text) > 4 and self._mostly_lower
            if not _is_capital(entry) or not (
                is_odd or is_shouted or headings.sounds_like_a_title(entry.text)
            ):
                break
            titles.append(entry)
        return titles

    def _is_label(self, entry: Entry) -> bool:
        """Among words in lower case, "Challenge" and "Bonus" head the words below them."""
        is_extra = re.fullmatch(f"{headings.EXTRAS}|spellings?|vocabulary|words", entry.text, re.I)
        return self._mostly_lower and bool(is_extra) and not entry.hint

    def _may_be_title(self, run: _Run) -> bool:
        first, *rest = run.entries[:50]
        is_alone = _is_capital(first) and len(rest) > 1 and not any(map(_is_capital, rest))
        return is_alone and not self._is_label(first) and not isinstance(run.before, Heading)


def _heading(entry: Entry) -> Row:
    return _skipped(entry) if entry.hint else Heading(entry.place, entry.text, UNSTYLED)


def _skipped(entry: Entry) -> Skipped:
    return Skipped(entry.place, entry.text, _OUTSIDE)
