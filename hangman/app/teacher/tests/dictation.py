"""Where a dictation to the class has got to. No word is on show until the answers are asked for."""

from hangman import bank
from hangman.core.english.prompts import discreet
from hangman.core.units import Unit, Word

ANSWERS_A_PAGE = 24


class Dictation:
    def __init__(self, unit: Unit) -> None:
        self.total = len(unit.words)
        self.number = 0  # 0 before the first word, and total + 1 after the last
        self.page: int | None = None  # of the answers, once they are shown
        self._words = unit.words

    @property
    def word(self) -> Word | None:
        return self._words[self.number - 1] if 0 < self.number <= self.total else None

    @property
    def finished(self) -> bool:
        return self.number > self.total

    @property
    def speech(self) -> tuple[str, ...]:
        return bank.dictation(self.word, self._words) if self.word else ()

    @property
    def answers(self) -> list[tuple[int, str]]:
        if self.page is None:
            return []
        first = self.page * ANSWERS_A_PAGE
        words = self._words[first : first + ANSWERS_A_PAGE]
        return [(number, word.text) for number, word in enumerate(words, first + 1)]

    @property
    def can_go_on(self) -> bool:
        """One press too many never shows the answers: that takes reveal()."""
        if self.page is None:
            return not self.finished
        return (self.page + 1) * ANSWERS_A_PAGE < self.total

    def discreet(self, text: str) -> str:
        """The screen's own text without any word that gives one away, such as "Answers"."""
        return text if self.page is not None else discreet(text, (w.text for w in self._words))

    def go_on(self) -> None:
        if not self.can_go_on:
            return
        if self.page is None:
            self.number += 1
        else:
            self.page += 1

    def go_back(self) -> None:
        if self.page is None:
            self.number = max(0, self.number - 1)
        else:
            self.page = self.page - 1 if self.page else None

    def reveal(self) -> None:
        if self.finished and self.page is None:
            self.page = 0
