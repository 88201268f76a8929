"""Parts of a file that hold something other than the list: puzzles, marks and homework tasks."""

import re
from collections.abc import Iterator

from hangman.wordlists.rows import SHEET, Entry, Heading, Row, Skipped

# Anything may be in these, even words spelt wrongly on purpose.
_EXERCISE = re.compile(
    r"\b(unscramble|scrambled?|jumbled?|anagrams?|word ?search|proofread(ing)?"
    r"|(circle|underline|choose|tick|pick) the (correct|right|missp)\w*"
    r"|(correct|fix|find|spot) the (\w+ )?(missp\w+|mistakes?|errors?|spellings?))\b",
    re.I,
)
_OTHER_DATA = re.compile(
    r"(class|pupil|student)s?( (list|names))?|names|roster|register|(test )?(scores|results|marks)"
    r"|grades|settings|read ?me|about|info|(table of )?contents|references|see also|comments"
    r"|related( \w+)?|share( this)?|leave a \w+|(common )?(misspellings|mistakes)",
    re.I,
)
# The list itself may follow these with no heading of its own.
_TASKS = re.compile(
    r"(spelling |homework |practice )?(instructions|directions|notes?|activit(y|ies)|homework"
    r"|sentences|dictation"
    r"|tasks|ideas|reminders?|menu|choices|tips)( for \w+)?|how to .*|ways to .*|things to .*",
    re.I,
)


def without_asides(rows: list[Row]) -> list[Row]:
    """A list is not lost to the heading "Homework" if it is the only one, but a puzzle is."""
    kept = list(_screened(rows, spare_only_list=False))
    if any(isinstance(row, Entry) for row in kept):
        return kept
    return list(_screened(rows, spare_only_list=True))


def _screened(rows: list[Row], spare_only_list: bool) -> Iterator[Row]:
    sheet = section = tasks = ""  # each holds the reason for skipping, while one applies
    for row in rows:
        if isinstance(row, Heading):
            name = row.text[:200].strip(" :")
            under = f'is under "{name[:40]}"'
            is_other = not spare_only_list and _OTHER_DATA.fullmatch(name)
            section = under if is_other or _EXERCISE.search(name) else ""
            tasks = under if not spare_only_list and _TASKS.fullmatch(name) else ""
            if row.level == SHEET:
                sheet = section or tasks
        elif isinstance(row, Skipped) and row.text[:1].isalpha() and _sets_exercise(row.text):
            section = "is part of an exercise"
        elif isinstance(row, Entry) and (sheet or section or tasks):
            is_task = not row.text[0].islower() or " " in row.text
            if reason := sheet or section or (tasks if is_task else ""):
                row = Skipped(row.place, row.text, reason)
        yield row


def _sets_exercise(text: str) -> bool:
    """It must open the line: "Then make a word search" sets none on this page."""
    return bool(
        _EXERCISE.match(re.sub(r"^(Directions|Instructions|Part \w+)[:.] ", "", text[:200]))
    )
