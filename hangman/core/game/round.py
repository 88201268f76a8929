"""One round of hangman, as a value."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from hangman.core.english.prompts import clues
from hangman.core.letters import characters, letter_of, letters_in, tidy
from hangman.core.refusal import Refusal
from hangman.core.units import LONGEST_WORD, Word

USUAL_MISSES = 7


class Slot(NamedTuple):
    """One character of the word, and whether the player has earned the sight of it."""

    character: str
    found: bool


@dataclass(frozen=True)
class Round:
    word: Word
    allowed_misses: int = USUAL_MISSES
    guesses: tuple[str, ...] = ()
    clues_given: int = 0
    letters_given: int = 0  # hints that revealed a letter, each at the price of a guess
    gave_up: bool = False
    wrong_tries: tuple[str, ...] = ()  # at the whole word, each at the price of a guess
    solved: bool = False

    @cached_property
    def letters(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(letters_in(self.word.text)))

    @property
    def misses(self) -> tuple[str, ...]:
        return tuple(letter for letter in self.guesses if letter not in self.letters)

    @property
    def unfound(self) -> tuple[str, ...]:
        if self.solved:
            return ()
        return tuple(letter for letter in self.letters if letter not in self.guesses)

    @property
    def blanks(self) -> int:
        return sum(not slot.found for slot in self.slots)

    @property
    def guesses_used(self) -> int:
        return len(self.misses) + len(self.wrong_tries) + self.letters_given

    @property
    def drawn(self) -> int:
        """How many of the picture's steps show. Giving up finishes it."""
        return self.allowed_misses if self.gave_up else self.guesses_used

    @property
    def guesses_left(self) -> int:
        return self.allowed_misses - self.guesses_used

    @property
    def hints(self) -> int:
        return self.clues_given + self.letters_given

    @property
    def clues(self) -> tuple[str, ...]:
        """The meaning and the sentence, as far as hints have given them."""
        return clues(self.word)[: self.clues_given] if self.clues_given else ()

    @property
    def meaning_and_sentence(self) -> tuple[str, str]:
        """The word's meaning and its sentence, each empty until a hint has given it."""
        given = list(self.clues)
        meaning = given.pop(0) if given and clues(replace(self.word, sentence="")) else ""
        return meaning, "".join(given)

    @property
    def has_more_clues(self) -> bool:
        return self.clues_given < len(clues(self.word))

    @property
    def won(self) -> bool:
        return not self.unfound

    @property
    def over(self) -> bool:
        return self.won or self.gave_up or self.guesses_left <= 0

    @property
    def slots(self) -> list[Slot]:
        unfound = self.unfound
        return [Slot(c, letter_of(c) not in unfound) for c in characters(self.word.text)]

    def guess(self, text: str) -> Round:
        """The round after a guess. Anything but one new letter is refused, and costs nothing."""
        self._check_in_play()
        typed = characters(tidy(text))
        if not typed:
            raise Refusal("Type a letter first.")
        if len(typed) > 1:
            raise Refusal("One letter at a time, please.")
        letter = letter_of(typed[0])
        if letter is None:
            raise Refusal("That is not a letter. Try one from A to Z.")
        if letter in self.guesses:
            raise Refusal(f"You already tried “{letter}”. Pick another letter.")
        return replace(self, guesses=(*self.guesses, letter))

    def solve(self, text: str) -> Round:
        """The round after a try at the whole word. As in a guess, only its letters count."""
        self._check_in_play()
        text = tidy(text)
        letters = letters_in(text)
        if letters in map(letters_in, (self.word.text, *self.word.also)):
            return replace(self, solved=True)
        if len(letters) < min(2, len(self.letters)):
            raise Refusal("Write the whole word first.")
        if len(text) > LONGEST_WORD:
            raise Refusal("That is too long to be the word.")
        if letters in map(letters_in, self.wrong_tries):
            raise Refusal(f"You already tried “{text}”.")
        return replace(self, wrong_tries=(*self.wrong_tries, text))

    def hint(self) -> Round:
        """First the meaning, then the sentence, then a letter for a guess (never the last one)."""
        self._check_in_play()
        if self.has_more_clues:
            return replace(self, clues_given=self.clues_given + 1)
        if self.guesses_left == 1:
            raise Refusal("A letter costs a guess, and this is your last. You can do it!")
        guesses = (*self.guesses, self.unfound[0])
        return replace(self, guesses=guesses, letters_given=self.letters_given + 1)

    def give_up(self) -> Round:
        self._check_in_play()
        return replace(self, gave_up=True)

    def _check_in_play(self) -> None:
        if self.over:
            raise Refusal("This round is over.")
