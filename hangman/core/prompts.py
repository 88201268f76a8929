"""What can be said about a word without giving it away."""

import re

from hangman.core.letters import characters, letter_of, plain
from hangman.core.units import Word

BLANK = "_____"


def blank_out(text: str, word: str, blank: str = BLANK) -> str:
    """The text with a blank for the word, in any case, with any accents, even inside another."""
    shown = characters(text)
    for match in reversed(list(re.finditer(re.escape(_folded(word)), _folded(text)))):
        shown[match.start() : match.end()] = [blank]
    return "".join(shown)


def clues(word: Word) -> tuple[str, ...]:
    """The meaning and then the sentence, where the word has them and they say more than itself."""
    blanked = (blank_out(text, word.text) for text in (word.hint, word.sentence))
    return tuple(text for text in blanked if any(map(str.isalnum, text)))


def aloud(text: str) -> str:
    """A clue as a voice should say it."""
    return text.replace(BLANK, " blank ")


def _folded(text: str) -> str:
    """One plain code point for each character, so that a match's place is its place in the text."""
    folded = ((letter_of(c) or plain(c) or " ")[0] for c in characters(text))
    return "".join(folded).replace("-", " ")
