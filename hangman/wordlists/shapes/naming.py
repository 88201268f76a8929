"""Headings and entries to units: which heading names each one, and what becomes of the others."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from hangman.core.letters import key, tidy
from hangman.core.units import Unit, Word
from hangman.wordlists.rows import SHEET, UNSTYLED, Entry, Heading, Note, Row, Skipped, Tip
from hangman.wordlists.shapes import furniture, headings, phrases

_DEFAULT_SHEET = re.compile(r"(sheet|feuille|feuil|tabelle|hoja|foglio|blad|planilha) ?\d*", re.I)
_LONGEST_NAME = 120
_DEEPEST = 12


@dataclass(frozen=True)
class Found:
    units: list[Unit]
    skipped: list[Skipped]
    notes: list[str]


@dataclass(eq=False)
class _Section:
    """A heading, in the tree of headings."""

    name: str = ""
    level: int = SHEET - 1
    parent: "_Section | None" = None
    counts_by: str = ""  # "week" for Week 3, "date" for a date
    is_unit: bool = False  # a week or a list, and not a term or a year
    has_words: bool = False
    branches: int = 0  # sections directly below that have words and are not mere labels

    def path(self) -> list["_Section"]:
        """From this one up."""
        return [self, *self.parent.path()] if self.parent else []

    @property
    def is_label(self) -> bool:
        """Whether it only marks part of a list, as "Challenge words" and "-tion" do."""
        is_pattern = self.level == UNSTYLED and (
            not self.name[:1].isupper() or headings.is_pattern(self.name)
        )
        is_generic = headings.is_generic(self.name) and not _DEFAULT_SHEET.fullmatch(self.name)
        return not self.counts_by and (is_pattern or is_generic)

    @property
    def is_wide(self) -> bool:
        return self.counts_by not in ("", "date") and not self.is_unit

    @property
    def divides(self) -> bool:
        return self.parent is not None and self.parent.branches > 1

    def can_name_a_unit(self) -> bool:
        """A lone title in plain text may be the same every week, so it would join the weeks."""
        if self.level == SHEET and _DEFAULT_SHEET.fullmatch(self.name):
            return self.divides
        is_sentence = phrases.ends_sentence(self.name) and phrases.size(self.name) > 3
        if self.is_label or is_sentence or furniture.reason(self.name):
            return False
        if self.name[:1].islower() and self.level != SHEET:
            return self.divides  # "# one word a line" is a comment
        return self.level < UNSTYLED or self.counts_by == "date" or self.divides


def name_units(rows: list[Row], default: str, chosen: str | None) -> Found:
    """`chosen` names the only unit there is, or else the words that have no heading."""
    sections = dict(_sections(rows))
    namers = {section: _namer(section) for section in sections.values() if section.has_words}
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


def _sections(rows: list[Row]) -> Iterator[tuple[int, _Section]]:
    """Each heading's section by the heading's id, after the root's, which is under 0."""
    current = _Section()
    yield 0, current
    for row in rows:
        if isinstance(row, Heading):
            name = tidy(row.text[:1000]).strip("#*=~[] :")
            name = re.sub(r"^--+ ?| ?--+$", "", name)
            name = re.sub(r"^(Subject|Title): ((Re|Fwd?): )*", "", name)[:_LONGEST_NAME]
            counts_by, is_unit = headings.numbering(name) or (
                "date" * headings.is_dated(name),
                False,
            )
            section = _Section(name, row.level, None, counts_by, is_unit)
            section.parent = _parent(section, current)
            current = section
            yield id(row), current
        elif isinstance(row, Entry) and not current.has_words:
            for section in current.path():
                if not section.has_words and section.parent:
                    section.parent.branches += not section.is_label
                section.has_words = True
            current.has_words = True


def _parent(new: _Section, current: _Section) -> _Section:
    """Styled headings nest by their levels, and plain ones by what they count."""
    path = current.path()
    if new.level == SHEET:
        return (path[-1].parent if path else None) or current
    same = [s for s in path if new.counts_by and s.counts_by == new.counts_by and s.level != SHEET]
    if same and same[0].parent and (same[0].level >= new.level or new.level == UNSTYLED):
        current = same[0].parent
    while current.parent and _closes(new, current):
        current = current.parent
    return current


def _closes(new: _Section, old: _Section) -> bool:
    """Whether the new heading ends the old one's section, instead of standing within it."""
    if len(old.path()) > _DEEPEST:
        return True
    if old.is_unit and not old.has_words and not new.is_unit:
        return False  # Week 3, then Silent letters
    if new.is_label and not old.is_label and (old.has_words or new.level == UNSTYLED):
        return False  # Challenge words belong to the list above them
    if min(new.level, old.level) < UNSTYLED:
        return old.level >= new.level
    if old.counts_by:
        return old.has_words and old.is_unit and new.is_wide  # Week 6, then Term 2
    return old.has_words or not new.counts_by


def _namer(section: _Section) -> _Section | None:
    """The deepest numbered heading, else the deepest that says anything."""
    path = section.path()
    for each in path:
        if each.is_unit or (each.counts_by == "date" and each.divides):
            return each
    return next((each for each in path if each.can_name_a_unit()), None)


def _names(
    rows: list[Row],
    sections: dict[int, _Section],
    namers: dict[_Section, _Section | None],
    default: str,
    chosen: str | None,
) -> dict[tuple[_Section, tuple[str, ...]], str]:
    """A name for each section's words and each unit named on their rows."""
    paths: dict[tuple[_Section, tuple[str, ...]], tuple[str, ...]] = {}
    section = sections[0]
    for row in rows:
        if isinstance(row, Heading):
            section = sections[id(row)]
        elif isinstance(row, Entry) and (section, row.unit) not in paths:
            namer = namers[section]
            above = (
                [each.name for each in reversed(namer.path()) if not each.is_label] if namer else []
            )
            if namer and not row.unit and _DEFAULT_SHEET.fullmatch(namer.name):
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


def _unused(section: _Section) -> str:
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
