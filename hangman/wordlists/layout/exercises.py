"""Parts of a file that hold something other than the list: puzzles, marks and tasks."""

import re

from hangman.wordlists.layout import headings
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.pieces import OF_A_WORD, STATED, Piece, Role
from hangman.wordlists.rows import SHEET

# Anything may be in these, even words that are misspelled on purpose.
_TASK = (
    r"unscramble|(circle|underline|choose|tick|pick) the (correct|right|missp)\w*"
    r"|(correct|fix|find|spot) the (\w+ )?(missp\w+|mistakes?|errors?|spellings?)"
)
_SETS_EXERCISE = re.compile(rf"(?i)((Directions|Instructions|Part \w+)[:.] )?({_TASK})\b")
_EXERCISE = re.compile(
    rf"(?i)\b({_TASK}|scrambled?|jumbled?|anagrams?|word ?search|proofread(ing)?)\b"
)
_OTHER_DATA = re.compile(
    r"(?i)(class|pupil|student)s?( (list|names))?|names|roster|register|(test )?(scores|results)"
    r"|marks|grades|settings|read ?me|about|info|(table of )?contents|references|see also|comments"
    r"|related( \w+)?|share( this)?|leave a \w+|(common )?(misspellings|mistakes)"
)
# The list itself may follow these with no heading of its own.
_TASKS = re.compile(
    r"(?i)(spelling |homework |practice )?(instructions|directions|notes?|activit(y|ies)|homework"
    r"|sentences|dictation|tasks|ideas|reminders?|menu|choices|tips)( for \w+)?"
    r"|(how|ways|things) to .*"
)


def leave_out(pieces: list[Piece]) -> None:
    """Leave out the words of exercises, and those of other sections if any list remains."""
    found: list[tuple[Piece, SkipReason]] = []
    context = _Context()
    has_other_words = False
    word = Role.WORD  # looking up a member of an enum is slow
    for piece in pieces:
        if piece.role is word:
            reason = context.reason_against(piece.text)
            if reason:
                found.append((piece, reason))
            else:
                has_other_words = True
        elif piece.role not in OF_A_WORD:
            context.note(piece)
    for piece, reason in found:
        if has_other_words or reason is SkipReason.EXERCISE:
            piece.leave_out_word(reason)


class _Context:
    """What the headings and instructions so far say about the words below them."""

    def __init__(self) -> None:
        self._sheet_reason: SkipReason | None = None
        self._section_reason: SkipReason | None = None
        self._is_in_tasks = False

    def note(self, piece: Piece) -> None:
        if piece.role is Role.HEADING and piece.level < STATED:
            name = piece.text[:200].strip(" :")
            self._section_reason = _reason_against_heading(name)
            self._is_in_tasks = bool(_TASKS.fullmatch(name))
            if piece.level == SHEET:
                self._sheet_reason = self._section_reason
                if self._is_in_tasks and not self._sheet_reason:
                    self._sheet_reason = SkipReason.OTHER_SECTION
        elif piece.role is Role.LEFT_OUT and _SETS_EXERCISE.match(piece.text):
            self._section_reason = SkipReason.EXERCISE

    def reason_against(self, word: str) -> SkipReason | None:
        if self._sheet_reason or self._section_reason:
            return self._sheet_reason or self._section_reason
        if self._is_in_tasks and (not word[0].islower() or " " in word):
            return SkipReason.OTHER_SECTION
        return None


def _reason_against_heading(name: str) -> SkipReason | None:
    if _EXERCISE.search(name) and not headings.leading_number(name):
        return SkipReason.EXERCISE
    if _OTHER_DATA.fullmatch(name):
        return SkipReason.OTHER_SECTION
    return None
