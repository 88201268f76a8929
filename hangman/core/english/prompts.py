"""What can be said about a word without giving it away."""

import re
from collections.abc import Iterable

from hangman.core.letters import characters, key, letter_of, letters_in, plain
from hangman.core.units import Word

BLANK = "_____"
_SHORTEST_STEM = 4
_TYPED_BLANK = re.compile("_+")  # as a teacher leaves one in a sentence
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


def blank_out(text: str, word: str) -> str:
    """The text with a blank for the word, in any case and with any accents.

    A longer word is blanked even inside another, as "rain" is in "rainbow". A short one is blanked
    only where it stands alone or before an ending, so "an" leaves "ant" as it is.
    """
    letters = re.escape(_folded(word))
    if len(word) < _SHORTEST_STEM and word.isascii():
        ending = "(?:e?s|.?ed|.?ing|.?er|.?y|l?et)?" if len(word) > 2 else ""
        letters = rf"\b{letters}(?={ending}\b)"
    return _replaced(text, letters, BLANK)


def blanked(text: str, word: Word) -> str:
    """A clue with nothing in it that spells the word: no second spelling, and no base word.

    It is empty if nothing else is left.
    """
    text = _TYPED_BLANK.sub(BLANK, text)
    for spelling in (word.text, *word.also):
        text = blank_out(text, spelling)
        base = re.fullmatch(r"(\w{3,}?)e?(?:s|ed|ing)", _folded(spelling))
        if base:
            text = _replaced(text, rf"\b{re.escape(base[1])}e?\b", BLANK)
    return text if any(map(str.isalnum, text)) else ""


def clues(word: Word) -> tuple[str, ...]:
    """The meaning and then the sentence, where the word has them and they say more than itself."""
    return tuple(filter(None, (blanked(word.hint, word), blanked(word.sentence, word))))


def outline(word: str, syllables: int) -> str:
    """What sets a word apart from others that mean the same, for a pupil who cannot hear it."""
    facts = []
    letters = letters_in(word)
    if len(letters) > 1:
        facts.append(f"starts with {letters[0].upper()}")
    if syllables:
        facts.append("has 1 syllable" if syllables == 1 else f"has {syllables} syllables")
    return f"It {' and '.join(facts)}." if facts else ""


def words_in(text: str) -> list[str]:
    """The words of a text, as their keys."""
    return [key(word) for word in _WORD.findall(text)]


def without(text: str, words: Iterable[str]) -> str:
    """A clue with a gap for each of a test's other words."""
    secrets = {key(word) for word in words}
    return _WORD.sub(lambda match: "…" if key(match[0]) in secrets else match[0], text)


def dictation(word: Word, two_ways: bool = False) -> tuple[str, ...]:
    """Word, sentence, word, in the spelling that the voice gets right.

    A voice that is given "wind" alone may say the other word, so such a one has only its sentence.
    """
    said = word.say_as or word.text
    sentence = _TYPED_BLANK.sub(lambda _: said, word.sentence)
    if word.say_as:
        sentence = _replaced(sentence, rf"\b{re.escape(_folded(word.text))}\b", said)
    elif two_ways and sentence:
        return sentence, sentence
    return tuple(filter(None, (said, sentence, said)))


def discreet(caption: str, words: Iterable[str]) -> str:
    """A screen's own wording without any part that gives away one of the words being asked for."""
    secrets = [key(word) for word in words]

    def covered(match: re.Match[str]) -> str:
        found = key(match[0])
        holds_a_secret = any(secret in found for secret in secrets if len(secret) >= _SHORTEST_STEM)
        if found not in secrets and not holds_a_secret:
            return match[0]
        other = _OTHER_WORDS.get(found, "…")
        if any(secret in other for secret in secrets if len(secret) > 2):
            other = "…"
        return other.capitalize() if match[0].istitle() else other

    return re.sub(r"[^\W\d]{2,}", covered, caption)


def _replaced(text: str, pattern: str, replacement: str) -> str:
    """The text with a replacement wherever the pattern matches, ignoring case and accents."""
    shown = characters(text)
    for match in reversed(list(re.finditer(pattern, _folded(text)))):
        shown[match.start() : match.end()] = [replacement]
    return "".join(shown)


def _folded(text: str) -> str:
    """One plain code point for each character, so that a match's place is its place in the text."""
    folded = ((letter_of(c) or plain(c) or " ")[0] for c in characters(text))
    return "".join(folded).replace("-", " ")
