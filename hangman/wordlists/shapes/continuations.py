"""Lines that belong to the one above: a word's meaning or sentence, or the rest of a long line."""

import re

from hangman.wordlists.rows import Entry
from hangman.wordlists.shapes import lists, meanings, phrases
from hangman.wordlists.shapes.habits import Habits

_LONG_LINE = 50  # it may have been broken by the margin
_FULL_LINE = 68  # it very likely was
_DANGLES = re.compile(r"(,| (an?|the|of|to|or|and|that|with|in|for))$")


def finishes_prose(text: str, above: str, habits: Habits) -> bool:
    """Whether it is the rest of the skipped sentence above."""
    if " " not in above or phrases.ends_sentence(above) or above.endswith((":", "_")):
        return False
    if phrases.ends_sentence(text):
        return phrases.is_prose(above) and (
            not lists.items(text) or bool(_DANGLES.search(above[-10:]))
        )
    is_entry = " " not in text or habits.spaced or lists.items(text) or meanings.split(text)
    return len(above) > _LONG_LINE and not is_entry


def add_to(entry: Entry, text: str, above: str, habits: Habits) -> bool:
    """Give the entry this line if it is part of it, and say whether it was.

    `above` is the line before if this one could run on from it, and is empty otherwise.
    """
    if labelled := _labelled_clue(entry, text, habits):
        hint, sentence = labelled
    elif entry.hint and _runs_on(entry, text, above, habits):
        hint, sentence = f"{entry.hint} {text}"[:2000], ""
    elif _is_its_sentence(entry, text):
        hint, sentence = "", text
    elif habits.meanings_below and not entry.hint and _is_its_meaning(entry, text):
        hint, sentence = meanings.clues(entry.text, text)
    else:
        return False
    entry.hint, entry.sentence = hint or entry.hint, sentence or entry.sentence
    return True


def _labelled_clue(entry: Entry, text: str, habits: Habits) -> tuple[str, str] | None:
    """As in "Example: The otter dived.", unless the list defines the word "example"."""
    label = meanings.LABEL.match(text)
    if not label:
        return None
    clue = text[label.end() :]
    if habits.pairs and entry.hint and not phrases.is_sentence_for(entry.text, clue):
        return None
    return ("", clue) if label["sentence"] else (clue, "")


def _runs_on(entry: Entry, text: str, above: str, habits: Habits) -> bool:
    if not above or phrases.ends_sentence(above) or not text[0].islower():
        return False
    if (pair := meanings.split(text)) and phrases.size(pair[0]) < 3:
        return False
    if entry.number or _DANGLES.search(above[-10:]):
        return True
    return habits.pairs and len(above) > (_LONG_LINE if " " in text else _FULL_LINE)


def _is_its_sentence(entry: Entry, text: str) -> bool:
    if entry.sentence or "___" in text or not phrases.is_sentence_for(entry.text, text):
        return False
    pair = meanings.split(text)
    is_next_entry = pair is not None and phrases.size(pair[0]) < 3
    return phrases.ends_sentence(text) and not is_next_entry and not phrases.is_instruction(text)


def _is_its_meaning(entry: Entry, text: str) -> bool:
    return phrases.size(text) > phrases.size(entry.text)
