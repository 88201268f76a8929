"""What can be said about a word without giving it away."""

import re
from collections.abc import Iterable

from hangman.core.letters import characters, key, letter_of, plain
from hangman.core.units import Word

BLANK = "_____"
_SHORTEST_STEM = 4
_WORD = re.compile(r"[^\W\d]+(?:['’][^\W\d]+)?")
_OTHER_WORDS = {
    "again": "once more",
    "check": "done",
    "cover": "hide",
    "listen": "hear it",
    "next": "go on",
    "repeat": "again",
    "slower": "gently",
    "write": "type",
}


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


def words_in(text: str) -> list[str]:
    """As their keys."""
    return [key(word) for word in _WORD.findall(text)]


def without(text: str, words: Iterable[str]) -> str:
    """A clue with a gap for each of a test's other words."""
    secrets = {key(word) for word in words}
    return _WORD.sub(lambda match: "…" if key(match[0]) in secrets else match[0], text)


def dictation(word: Word, two_ways: bool = False) -> tuple[str, ...]:
    """Word, sentence, word, in the spelling that the voice gets right.

    A voice that is given "wind" alone may say the other word, so such a one has only its sentence.
    """
    if two_ways and word.sentence and not word.say_as:
        return word.sentence, word.sentence
    said = word.say_as or word.text
    sentence = blank_out(word.sentence, word.text, said) if word.say_as else word.sentence
    return tuple(filter(None, (said, sentence, said)))


def discreet(caption: str, words: Iterable[str]) -> str:
    """A screen's own wording without any part that gives away one of the words being asked for."""
    secrets = [key(word) for word in words]

    def covered(match: re.Match[str]) -> str:
        found = key(match[0])
        if not any(s == found or (len(s) >= _SHORTEST_STEM and s in found) for s in secrets):
            return match[0]
        other = _OTHER_WORDS.get(found, "…")
        other = "…" if any(secret in other for secret in secrets if len(secret) > 2) else other
        return other.capitalize() if match[0].istitle() else other

    return re.sub(r"[^\W\d]{2,}", covered, caption)


def _folded(text: str) -> str:
    """One plain code point for each character, so that a match's place is its place in the text."""
    folded = ((letter_of(c) or plain(c) or " ")[0] for c in characters(text))
    return "".join(folded).replace("-", " ")
