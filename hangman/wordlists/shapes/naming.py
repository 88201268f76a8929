"""Headings and entries to units: each with its name, its tip and no word twice."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from hangman.core.letters import key
from hangman.core.units import Unit, Word
from hangman.wordlists.rows import SHEET, Entry, Heading, Note, Row, Skipped, Tip
from hangman.wordlists.shapes.sections import Section, namer_of, sections_in


@dataclass(frozen=True)
class Found:
    units: list[Unit]
    skipped: list[Skipped]
    notes: list[str]


def name_units(rows: list[Row], default: str, chosen: str | None) -> Found:
    """`chosen` names the only unit there is, or else the words that have no heading."""
    sections = dict(sections_in(rows))
    namers = {section: namer_of(section) for section in sections.values() if section.has_words}
    names = _names(rows, sections, namers, default, chosen)
    used = set(namers.values())
    units = _Units()
    skipped: list[Skipped] = []
    notes: dict[str, None] = {}
    section = sections[0]
    for row in rows:
        if isinstance(row, Entry):
            if repeat := units.add(names[section, row.unit], row):
                skipped.append(repeat)
        elif isinstance(row, Heading):
            units.end_section()
            section = sections[id(row)]
            if section not in used and row.level != SHEET:
                skipped.append(Skipped(row.place, row.text, _unused(section)))
        elif isinstance(row, Tip):
            units.tip = row.text
        elif isinstance(row, Skipped):
            skipped.append(row)
        elif isinstance(row, Note):
            notes[row.text] = None
    units.end_section()
    if chosen and names and chosen not in names.values():
        notes[f'It names its own units, so the name "{chosen}" was not used.'] = None
    return Found(units.finished(), skipped, list(notes))


def _names(
    rows: list[Row],
    sections: dict[int, Section],
    namers: dict[Section, Section | None],
    default: str,
    chosen: str | None,
) -> dict[tuple[Section, tuple[str, ...]], str]:
    """A name for each section's words and each unit named on their rows."""
    paths: dict[tuple[Section, tuple[str, ...]], tuple[str, ...]] = {}
    section = sections[0]
    for row in rows:
        if isinstance(row, Heading):
            section = sections[id(row)]
        elif isinstance(row, Entry) and (section, row.unit) not in paths:
            namer = namers[section]
            above = (
                [each.name for each in reversed(namer.path()) if not each.is_label] if namer else []
            )
            if namer and not row.unit and namer.is_unnamed_sheet:
                above[-1] = f"{default}: {namer.name}"
            paths[section, row.unit] = (*above, *row.unit)
    names = _told_apart(set(paths.values()))
    if chosen and len({key(name) for name in names.values()}) == 1:
        return dict.fromkeys(paths, chosen)
    return {where: names[path] or chosen or default for where, path in paths.items()}


def _told_apart(paths: set[tuple[str, ...]]) -> dict[tuple[str, ...], str]:
    """Week 1 of two terms becomes "Term 1: Week 1" and "Term 2: Week 1"."""
    namesakes: defaultdict[str, list[tuple[str, ...]]] = defaultdict(list)
    for path in paths:
        namesakes[key(path[-1]) if path else ""].append(path)
    names = {}
    for group in namesakes.values():
        shared = set.intersection(*(set(path[:-1]) for path in group))
        for path in group:
            parts = [part for part in path[:-1] if part not in shared and part != path[-1]]
            names[path] = ": ".join([*parts, *path[-1:]])
    return names


def _unused(section: Section) -> str:
    if section.is_unit and not section.has_words:
        return "is a heading with no words under it"
    return "is a title or a sub-heading"


@dataclass
class _Units:
    words: dict[str, dict[str, Word]] = field(default_factory=dict)  # by the keys of both
    names: dict[str, str] = field(default_factory=dict)
    tips: dict[str, str] = field(default_factory=dict)
    tip: str = ""  # waiting for a unit
    latest_name: str = ""
    latest: str = ""  # its key, until its section ends

    def add(self, name: str, entry: Entry) -> Skipped | None:
        if name != self.latest_name or not self.latest:
            self.latest_name, self.latest = name, key(name)
            self.names.setdefault(self.latest, name)
        if entry.tip or self.tip:
            self.tips.setdefault(self.latest, entry.tip or self.tip)
            self.tip = ""
        words = self.words.setdefault(self.latest, {})
        word = Word(entry.text, entry.hint, entry.sentence)
        first = words.setdefault(key(entry.text), word)
        if first is word:
            return None
        words[key(entry.text)] = replace(
            first, hint=first.hint or word.hint, sentence=first.sentence or word.sentence
        )
        return Skipped(entry.place, entry.text, "is already in this unit")

    def end_section(self) -> None:
        """A tip below a unit's words is still that unit's."""
        if self.tip and self.latest:
            self.tips.setdefault(self.latest, self.tip)
            self.tip = ""
        self.latest = ""

    def finished(self) -> list[Unit]:
        return [
            Unit(self.names[unit], tuple(words.values()), self.tips.get(unit, ""))
            for unit, words in self.words.items()
        ]
