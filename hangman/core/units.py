"""Words and the units that hold them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from hangman.core.letters import key, letter_of
from hangman.core.refusal import Refusal
from hangman.core.school.ids import derived_id

LONGEST_WORD = 60
STARTER_COLLECTION = "Grade 5"


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    hint: str = ""
    sentence: str = ""
    say_as: str = ""  # a spelling for the voice, where it gets the real one wrong
    also: tuple[str, ...] = ()  # second spellings, which are right too
    heading: str = ""  # where it belongs in a word sort

    @property
    def texts(self) -> tuple[str, str, str, str]:
        """What a teacher types for a word."""
        return self.text, self.hint, self.sentence, self.say_as

    def with_texts(self, texts: Iterable[str]) -> "Word":
        text, hint, sentence, say_as = texts
        return Word(text, hint, sentence, say_as, self.also, self.heading)


@dataclass(frozen=True)
class Unit:
    name: str
    words: tuple[Word, ...] = ()
    tip: str = ""
    id: int = field(default=0, compare=False)  # 0 until it is stored
    collection: str = ""  # the ready-made one that it came from; empty for the teacher's own
    global_id: str = field(default="", compare=False)  # the same on every computer, once stored


def content_id(name: str, words: Iterable[str]) -> str:
    """The global ID of a unit that every computer makes for itself, such as a ready-made one.

    It derives from the words, so it outlasts a renaming. Only an empty unit goes by its name.
    """
    keys = sorted(set(map(key, words)))
    return derived_id("unit", *keys) if keys else derived_id("unit", key(name), "empty")


def has_letters(text: str) -> bool:
    return any(map(letter_of, text))


def distinct_words(words: Iterable[Word]) -> tuple[Word, ...]:
    """Without what another SQLite tool may have put there: a word twice, or one with no letters."""
    kept: dict[str, Word] = {}
    for word in words:
        if has_letters(word.text):
            kept.setdefault(key(word.text), word)
    return tuple(kept.values())


def check_word(text: str) -> None:
    """Refuse text that cannot be played."""
    if not has_letters(text):
        raise Refusal(f'"{text}" has no letters to guess.')
    if len(text) > LONGEST_WORD:
        raise Refusal(f'"{text[:20]}…" is longer than {LONGEST_WORD} characters.')
