"""The closed set of steps that activities are made of, each with the type of its reply.

The window and the terminal both match `Step` exhaustively, so a new kind is a mypy error in each
until it is shown.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Generic, NamedTuple, NoReturn, TypeVar, cast

from hangman.app.play.moves import Play
from hangman.app.practice.cards import Card
from hangman.core.english.prompts import blanked, discreet, outline, without
from hangman.core.english.reasons import SpellingReason
from hangman.core.english.slips import FAR_OFF, NO_ANSWER
from hangman.core.english.spelling import Mark

FLASH_SECONDS = 3
LONGEST_ANSWER = 120
PASS = ""  # the answer of a pupil who does not know

R = TypeVar("R")


class Awaiting(Generic[R]):
    """A step that waits for a reply of this type."""


@dataclass
class Guessing(Awaiting[None]):
    """Play the word as hangman."""

    play: Play
    card: Card
    instruction: str
    clue: str = ""  # shown from the start, besides what Hint gives


@dataclass
class Study(Awaiting[None]):
    """See and hear the word."""

    card: Card


class Prompt(NamedTuple):
    meaning: str = ""
    sentence: str = ""
    length: str = ""  # the first letter and the syllables, which rule out most synonyms
    speech: tuple[str, ...] = ()  # empty when the pupil is not listening
    word: str = ""  # the word itself: to copy, or to flash where nothing else says which it is

    @property
    def clues(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.meaning, self.sentence, self.length)))


@dataclass
class Question(Awaiting[str]):
    """Write the word."""

    card: Card
    instruction: str
    just_shown: bool = False
    copying: bool = False  # the word stays in view
    secrets: tuple[str, ...] = ()  # in a test, the words that are still to be asked
    flashed: bool = False
    by_clues: bool = False  # the pupil has only the clues to tell which word it is

    @property
    def clues(self) -> Prompt:
        """What can be shown without giving a word away."""
        word = self.card.word
        meaning = self._readable(word.hint)
        sentence = self._readable(word.sentence)
        if not meaning and not sentence:
            return Prompt()
        length = outline(word.text, len(self.card.analysis.syllables))
        return Prompt(meaning, sentence, discreet(length, self.secrets or [word.text]))

    def _readable(self, clue: str) -> str:
        text = without(blanked(clue, self.card.word), self.secrets)
        return text if any(map(str.isalnum, text)) else ""

    def prompt(self, listening: bool) -> Prompt:
        """What to show and say. Asking for a prompt that flashes the word counts as seeing it."""
        clues, speech = self.clues, self.card.dictation if listening else ()
        self.by_clues = not (listening or self.copying or self.just_shown) and bool(clues.clues)
        if self.copying:
            return Prompt(speech=speech[:1], word=self.card.word.text)
        if listening:
            by_ear = self.secrets and not self.card.only_in_sentence
            return Prompt(speech=speech) if by_ear else clues._replace(length="", speech=speech)
        if clues.clues or self.secrets or self.just_shown:
            return clues
        self.flashed = True
        return Prompt(word=self.card.word.text)


@dataclass
class Verdict(Awaiting[None]):
    """An answer, and if it is wrong, how it differs from the word and why."""

    card: Card
    typed: str
    headline: str
    marks: tuple[Mark, ...] = ()
    reason: SpellingReason | None = None  # None for a right answer
    covered_next: bool = False  # the pupil is about to try it again

    @property
    def right(self) -> bool:
        return self.reason is None

    @property
    def attempted(self) -> bool:
        """Whether there is anything to line up with the word."""
        return self.reason is None or self.reason.slip not in (NO_ANSWER, FAR_OFF)


@dataclass
class Tiles(Awaiting[tuple[int, ...]]):
    """Build the word from some of these chunks. The reply is their numbers, counting from 0."""

    card: Card
    tiles: tuple[str, ...]
    length: int  # how many of them the word takes
    instruction: str = "Build the word from these tiles."

    @property
    def clues(self) -> tuple[str, ...]:
        return Question(self.card, "").clues.clues[:1]


class SortColumn(NamedTuple):
    heading: str
    words: tuple[str, ...]


@dataclass
class Sorting(Awaiting[int]):
    """Put the word in a column. The reply is the column's number, counting from 0."""

    card: Card
    columns: tuple[SortColumn, ...]
    shown: str  # the word, with a blank for any letters that would give its column away
    message: str  # about the last try
    was_right: bool | None = None  # the last try; None before the first
    ruled_out: int | None = None  # the column that was just tried for this word

    @property
    def clues(self) -> tuple[str, ...]:
        """A word with a blank in it needs its meaning."""
        if self.shown == self.card.word.text:
            return ()
        return Question(self.card, "").clues.clues[:1]


@dataclass
class SortedWords(Awaiting[None]):
    """Look over the finished sort."""

    columns: tuple[SortColumn, ...]
    message: str


@dataclass
class Summary:
    """The last step."""

    headline: str
    detail: str
    learned: tuple[str, ...] = ()  # the words that were written right, at whichever try
    misses: tuple[Verdict, ...] = ()  # a test's, which were not corrected as it went
    again: str = ""  # the label of a button that starts the activity again, if that makes sense
    tricky: tuple[str, ...] = ()  # the words that were worked on, but not yet written right
    has_puzzle: bool = False  # a round of hangman follows, as a treat


Step = Guessing | Study | Question | Verdict | Tiles | Sorting | SortedWords | Summary
Asking = Generator[Step, object, R]  # a part of an activity, and what it comes to
Steps = Asking[Summary]


def show(step: Awaiting[R]) -> Asking[R]:
    """`reply = yield from show(step)`. `Turn.reply` holds front ends to the reply's type."""
    return cast(R, (yield cast(Step, step)))


def unknown_step(step: NoReturn) -> NoReturn:
    """The last case of a match: mypy rejects the call unless every kind of step has its own."""
    raise TypeError(f"Not a step: {step!r}")
