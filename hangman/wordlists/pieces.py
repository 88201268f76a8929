"""A reading: every piece of a file, each with one role and with any doubt about it."""

import re
from dataclasses import dataclass, field
from enum import Enum

from hangman.core.refusal import Refusal
from hangman.wordlists.notices import Doubt, Notice, SkipReason
from hangman.wordlists.rows import UNSTYLED

STATED = UNSTYLED + 1  # the level of a heading that is known to name a unit; deeper ones follow
PART = STATED + 10  # the level of one of several lists that stand under one heading


class Role(Enum):
    """What a piece is, or what a column holds. The values are the names that --columns takes."""

    WORD = "word"
    SPELLING = "also"  # these three belong to the word before them
    MEANING = "hint"
    SENTENCE = "sentence"
    HEADING = "unit"  # these three stand over the words after them
    GROUP = "group"
    SORT_HEADING = "heading"
    TIP = "tip"
    LEFT_OUT = "skip"


OF_A_WORD = (Role.SPELLING, Role.MEANING, Role.SENTENCE)
OVER_WORDS = (Role.HEADING, Role.GROUP, Role.SORT_HEADING)


@dataclass(slots=True, eq=False)
class Piece:
    place: str
    text: str
    role: Role
    reason: SkipReason | None = None
    doubt: Doubt | None = None
    number: int = 0  # a word's, in a numbered list
    level: int = UNSTYLED  # a heading's
    was_word: bool = False  # it is left out, and its clues with it

    def leave_out_word(self, reason: SkipReason) -> None:
        """Leave out what was read as a word, with the doubt that it may be one after all."""
        self.role = Role.LEFT_OUT
        self.reason = reason
        self.doubt = Doubt.NOT_KEPT
        self.was_word = True


def left_out(place: str, text: str, reason: SkipReason, doubt: Doubt | None = None) -> Piece:
    return Piece(place, text, Role.LEFT_OUT, reason, doubt)


def with_role(pieces: list[Piece], role: Role) -> list[Piece]:
    return [piece for piece in pieces if piece.role is role]


@dataclass(frozen=True)
class TableReading:
    """What the columns of one table were taken to hold."""

    place: str  # of its first row
    tops: tuple[str, ...]  # each column's first cell; empty for an empty column
    roles: tuple[Role, ...]
    doubt: Doubt | None


@dataclass(frozen=True)
class Reading:
    pieces: list[Piece]
    tables: list[TableReading] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


@dataclass(frozen=True)
class Columns:
    """What --columns says of a file's columns. It is false if nothing was said."""

    roles: tuple[Role, ...] = ()
    all_words: bool = False
    header: bool = False

    def __bool__(self) -> bool:
        return bool(self.roles) or self.all_words

    @classmethod
    def parse(cls, text: str | None) -> "Columns":
        if text is None:
            return cls()
        names = [name.strip() for name in re.split(r"\s*,\s*|\s+", text.strip().lower())]
        header = names[0] == "header"
        if header:
            names = names[1:]
        if names == ["words"]:
            return cls(all_words=True, header=header)
        known = {role.value: role for role in Role}
        known |= dict.fromkeys(("", "-", "_", "ignore", "number"), Role.LEFT_OUT)
        known |= dict.fromkeys(("meaning", "definition"), Role.MEANING)
        if "word" not in names or not all(name in known for name in names):
            raise Refusal(
                f'--columns "{text}" is not understood. Name each column in order as word, hint, '
                "sentence, also, unit, group, heading, tip or skip, with at least one word, as in "
                "--columns hint,word. If everything is a word, use --columns words."
            )
        return cls(tuple(known[name] for name in names), header=header)
