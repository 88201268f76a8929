"""A reading's headings as a tree of sections, and the heading that names each section's unit."""

import re
from dataclasses import dataclass

from hangman.core.letters import tidy
from hangman.wordlists.layout import boilerplate, headings, phrases
from hangman.wordlists.pieces import PART, STATED, Piece, Role
from hangman.wordlists.rows import SHEET, UNSTYLED

_DEFAULT_SHEET = re.compile(r"(sheet|feuille|feuil|tabelle|hoja|foglio|blad|planilha) ?\d*", re.I)
_LONGEST_NAME = 120
_DEEPEST = 12


@dataclass(eq=False)
class Section:
    name: str = ""
    level: int = SHEET - 1
    parent: "Section | None" = None
    counts_by: str = ""  # "week" for Week 3, "date" for a date, "group" for Red Group
    is_unit: bool = False  # a week or a list, and not a term or a year
    group: str = ""
    has_words: bool = False
    branches: int = 0  # sections directly below that have words and are not mere labels

    def path(self) -> list["Section"]:
        """From this one up."""
        return [self, *self.parent.path()] if self.parent else []

    @property
    def is_unnamed_sheet(self) -> bool:
        return self.level == SHEET and bool(_DEFAULT_SHEET.fullmatch(self.name))

    @property
    def recurs(self) -> bool:
        """Whether any week's file may have a section of this name, such as Red Group."""
        return self.is_unnamed_sheet or bool(self.group) or self.level == PART

    @property
    def is_label(self) -> bool:
        """Whether it only marks part of a list, as "Challenge words" and "-tion" do."""
        if self.counts_by or self.is_unit or self.is_unnamed_sheet:
            return False
        is_pattern = not self.name[:1].isupper() or headings.is_pattern(self.name)
        return (is_pattern and self.level == UNSTYLED) or headings.is_generic(self.name)

    @property
    def divides(self) -> bool:
        return self.parent is not None and self.parent.branches > 1

    def namer(self) -> "Section | None":
        """The deepest group or numbered heading, else the deepest that says anything."""
        for each in self.path():
            if each.is_unit or (each.counts_by in ("date", "group") and each.divides):
                return each
        return next((each for each in self.path() if each._can_name_a_unit()), None)

    def _can_name_a_unit(self) -> bool:
        """A lone title in plain text may be the same every week, so it would join the weeks."""
        if self.level == SHEET:
            return self.divides if self.is_unnamed_sheet else not self.is_label
        is_sentence = phrases.ends_sentence(self.name) and phrases.size(self.name) > 3
        if self.is_label or (is_sentence and not self.counts_by) or boilerplate.reason(self.name):
            return False
        is_styled = self.level < UNSTYLED and not self.name[:1].islower()  # not "# a comment"
        return is_styled or self.counts_by == "date" or self.divides

    def gain_words(self) -> None:
        for section in self.path():
            if not section.has_words and section.parent:
                section.parent.branches += not section.is_label
            section.has_words = True
        self.has_words = True

    def followed_by(self, heading: Piece) -> "Section":
        """The heading's section. Styled ones nest by level, and plain ones by what they count."""
        new, path, parent = _section_of(heading), self.path(), self
        same = [s for s in path if new.counts_by and s.counts_by == new.counts_by]
        same = [
            s for s in same if s.level != SHEET and (s.level >= new.level or new.level == UNSTYLED)
        ]
        if new.level == SHEET or (same and new.level < STATED):
            new.parent = (path[-1:] if new.level == SHEET else same)[0].parent if path else self
            return new
        while parent.parent and _closes(new, parent):
            parent = parent.parent
        new.parent = parent
        return new


def _section_of(heading: Piece) -> Section:
    if heading.level >= STATED:
        group = heading.text if heading.role is Role.GROUP else ""
        return Section(heading.text, heading.level, None, "group" * bool(group), True, group)
    name = tidy(heading.text[:1000]).strip("#*=~[] :")
    name = re.sub(r"^--+ ?| ?--+$|^(Subject|Title): ((Re|Fwd?): )*", "", name)[:_LONGEST_NAME]
    if heading.role is Role.GROUP:
        group = headings.group_in(name) or name
        return Section(name, heading.level, counts_by="group", group=group)
    counts_by, is_unit = headings.numbering(name) or ("date" * headings.is_dated(name), False)
    return Section(headings.shortened(name), heading.level, None, counts_by, is_unit)


def _closes(new: Section, old: Section) -> bool:
    """Whether the new heading ends the old one's section, instead of standing within it."""
    if len(old.path()) > _DEEPEST:
        return True
    if new.level >= STATED:
        is_sibling = old.level == UNSTYLED and old.has_words and not old.branches
        return old.level >= new.level or (is_sibling and (not new.group or bool(old.group)))
    if old.is_unit and not old.has_words and not new.is_unit:
        return False  # Week 3, then Silent letters
    if new.is_label and not old.is_label and (old.has_words or new.level == UNSTYLED):
        return False  # Challenge words belong to the list above them
    if min(new.level, old.level) < UNSTYLED or old.level >= STATED:
        return old.level >= new.level
    if old.group:
        return old.has_words and not (new.is_unit and old.branches)
    if old.counts_by:
        is_wide = new.counts_by not in ("", "date", "group") and not new.is_unit
        return old.has_words and old.is_unit and is_wide  # Week 6, then Term 2
    return old.has_words or not new.counts_by
