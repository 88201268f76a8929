"""A file's headings as a tree of sections, and the heading that names each section's unit."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hangman.core.letters import tidy
from hangman.wordlists.rows import SHEET, UNSTYLED, Entry, Heading, Row
from hangman.wordlists.shapes import furniture, headings, phrases

_DEFAULT_SHEET = re.compile(r"(sheet|feuille|feuil|tabelle|hoja|foglio|blad|planilha) ?\d*", re.I)
_LONGEST_NAME = 120
_DEEPEST = 12


@dataclass(eq=False)
class Section:
    """A heading, in the tree of headings."""

    name: str = ""
    level: int = SHEET - 1
    parent: "Section | None" = None
    counts_by: str = ""  # "week" for Week 3, "date" for a date
    is_unit: bool = False  # a week or a list, and not a term or a year
    has_words: bool = False
    branches: int = 0  # sections directly below that have words and are not mere labels

    def path(self) -> list["Section"]:
        """From this one up."""
        return [self, *self.parent.path()] if self.parent else []

    @property
    def is_unnamed_sheet(self) -> bool:
        return self.level == SHEET and bool(_DEFAULT_SHEET.fullmatch(self.name))

    @property
    def is_label(self) -> bool:
        """Whether it only marks part of a list, as "Challenge words" and "-tion" do."""
        is_pattern = self.level == UNSTYLED and (
            not self.name[:1].isupper() or headings.is_pattern(self.name)
        )
        is_generic = headings.is_generic(self.name) and not self.is_unnamed_sheet
        return not self.counts_by and (is_pattern or is_generic)

    @property
    def is_wide(self) -> bool:
        return self.counts_by not in ("", "date") and not self.is_unit

    @property
    def divides(self) -> bool:
        return self.parent is not None and self.parent.branches > 1

    def can_name_a_unit(self) -> bool:
        """A lone title in plain text may be the same every week, so it would join the weeks."""
        if self.is_unnamed_sheet:
            return self.divides
        is_sentence = phrases.ends_sentence(self.name) and phrases.size(self.name) > 3
        is_furniture = self.level != SHEET and furniture.reason(self.name)
        if self.is_label or is_sentence or is_furniture:
            return False
        if self.name[:1].islower() and self.level != SHEET:
            return self.divides  # "# one word a line" is a comment
        return self.level < UNSTYLED or self.counts_by == "date" or self.divides


def sections_in(rows: list[Row]) -> Iterator[tuple[int, Section]]:
    """Each heading's section by the heading's id, after the root's, which is under 0."""
    current = Section()
    yield 0, current
    for row in rows:
        if isinstance(row, Heading):
            section = _section_of(row)
            section.parent = _parent(section, current)
            current = section
            yield id(row), current
        elif isinstance(row, Entry) and not current.has_words:
            for section in current.path():
                if not section.has_words and section.parent:
                    section.parent.branches += not section.is_label
                section.has_words = True
            current.has_words = True


def _section_of(heading: Heading) -> Section:
    name = tidy(heading.text[:1000]).strip("#*=~[] :")
    name = re.sub(r"^--+ ?| ?--+$|^(Subject|Title): ((Re|Fwd?): )*", "", name)[:_LONGEST_NAME]
    counts_by, is_unit = headings.numbering(name) or ("", False)
    if not counts_by and headings.is_dated(name):
        counts_by = "date"
    return Section(name, heading.level, None, counts_by, is_unit)


def _parent(new: Section, current: Section) -> Section:
    """Styled headings nest by their levels, and plain ones by what they count."""
    path = current.path()
    if new.level == SHEET:
        return (path[-1].parent if path else None) or current
    same = [s for s in path if new.counts_by and s.counts_by == new.counts_by and s.level != SHEET]
    if same and same[0].parent and (same[0].level >= new.level or new.level == UNSTYLED):
        return same[0].parent
    while current.parent and _closes(new, current):
        current = current.parent
    return current


def _closes(new: Section, old: Section) -> bool:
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


def namer_of(section: Section) -> Section | None:
    """The deepest numbered heading, else the deepest that says anything."""
    path = section.path()
    for each in path:
        if each.is_unit or (each.counts_by == "date" and each.divides):
            return each
    return next((each for each in path if each.can_name_a_unit()), None)
