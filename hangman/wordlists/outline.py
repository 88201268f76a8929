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
        """This section and those around it, innermost first."""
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
        """Whether it is one of several sections with words, side by side."""
        return self.parent is not None and self.parent.branches > 1

    def nearest_group(self) -> str:
        """The group that this section, or one around it, is for."""
        return next((each.group for each in self.path() if each.group), "")

    def namer(self) -> "Section | None":
        """The section whose heading names this one's unit, if any does.

        That is the deepest group or numbered heading, or else the deepest that says anything.
        """
        for each in self.path():
            if each.is_unit or (each.counts_by in ("date", "group") and each.divides):
                return each
        return next((each for each in self.path() if each._can_name_a_unit()), None)

    def _can_name_a_unit(self) -> bool:
        """Whether the heading tells one unit from another.

        A lone title in plain text may be the same every week, so it would join the weeks.
        """
        if self.level == SHEET:
            return self.divides if self.is_unnamed_sheet else not self.is_label
        is_cut_short = len(self.name) >= _LONGEST_NAME
        is_closed = phrases.ends_sentence(self.name) and phrases.size(self.name) > 3
        is_sentence = is_closed or is_cut_short
        if self.is_label or (is_sentence and not self.counts_by) or boilerplate.reason(self.name):
            return False
        is_styled = self.level < UNSTYLED and not self.name[:1].islower()  # not "# a comment"
        return is_styled or self.counts_by == "date" or self.divides

    def gain_words(self) -> None:
        """Note that words stand in this section, and so in each section around it."""
        for section in self.path():
            if section.parent and not section.has_words and not section.is_label:
                section.parent.branches += 1
            section.has_words = True
        self.has_words = True

    def followed_by(self, heading: Piece) -> "Section":
        """The heading's section. Styled ones nest by level, and plain ones by what they count."""
        new = _section_of(heading)
        path = self.path()
        if new.level == SHEET:
            new.parent = path[-1].parent if path else self
            return new
        counted_alike = [section for section in path if _counts_alike(new, section)]
        if counted_alike and new.level < STATED:
            new.parent = counted_alike[0].parent
            return new
        parent = self
        while parent.parent and _closes(new, parent):
            parent = parent.parent
        new.parent = parent
        return new


def _counts_alike(new: Section, old: Section) -> bool:
    """Whether the new heading is the next of a series, as Week 4 is after Week 3."""
    if not new.counts_by or old.counts_by != new.counts_by or old.level == SHEET:
        return False
    return old.level >= new.level or new.level == UNSTYLED


def _section_of(heading: Piece) -> Section:
    level = heading.level
    if level >= STATED and heading.role is Role.GROUP:
        return Section(heading.text, level, counts_by="group", is_unit=True, group=heading.text)
    if level >= STATED:
        return Section(heading.text, level, is_unit=True)
    name = tidy(heading.text[:1000]).strip("#*=~[] :")
    name = re.sub(r"^--+ ?| ?--+$|^(Subject|Title): ((Re|Fwd?): )*", "", name)[:_LONGEST_NAME]
    if heading.role is Role.GROUP:
        return Section(name, level, counts_by="group", group=headings.group_in(name) or name)
    numbering = headings.numbering(name)
    if numbering:
        counts_by, is_unit = numbering
        return Section(headings.shortened(name), level, counts_by=counts_by, is_unit=is_unit)
    if headings.is_dated(name):
        return Section(headings.shortened(name), level, counts_by="date")
    return Section(name, level)


def _closes(new: Section, old: Section) -> bool:
    """Whether the new heading ends the old one's section, instead of standing within it."""
    if len(old.path()) > _DEEPEST:
        return True
    if new.level >= STATED:
        return _stated_closes(new, old)
    if old.is_unit and not old.has_words and not new.is_unit:
        return False  # Week 3, then Silent letters
    if new.is_label and not old.is_label and (old.has_words or new.level == UNSTYLED):
        return False  # Challenge words belong to the list above them
    if min(new.level, old.level) < UNSTYLED or old.level >= STATED:
        return old.level >= new.level
    return _plain_closes(new, old)


def _stated_closes(new: Section, old: Section) -> bool:
    """Whether a heading that surely names a unit ends the old section."""
    is_finished_list = old.level == UNSTYLED and old.has_words and not old.branches
    return old.level >= new.level or (is_finished_list and (not new.group or bool(old.group)))


def _plain_closes(new: Section, old: Section) -> bool:
    """Whether one heading in plain text ends the section of another."""
    if old.group:
        return old.has_words and not (new.is_unit and old.branches)
    if old.counts_by:
        is_wide = new.counts_by not in ("", "date", "group") and not new.is_unit
        return old.has_words and old.is_unit and is_wide  # Week 6, then Term 2
    return old.has_words or not new.counts_by
