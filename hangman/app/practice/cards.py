"""A word made ready for practice: its clues, its patterns, and how answers to it are marked."""

from dataclasses import dataclass
from functools import cached_property

from hangman import bank
from hangman.bank.lessons import lesson_of
from hangman.bank.list_patterns import take_apart, taught_patterns
from hangman.core.english.analysis import Analysis
from hangman.core.english.patterns import Pattern
from hangman.core.letters import key
from hangman.core.units import Unit, Word


@dataclass(frozen=True)
class Card:
    listed: Word  # as the teacher gave it
    unit: Unit

    @property
    def key(self) -> str:
        return key(self.listed.text)

    @cached_property
    def word(self) -> Word:
        return bank.with_clues(self.listed, self.unit.words)

    @cached_property
    def analysis(self) -> Analysis:
        return take_apart(self.listed.text, self.unit)

    @property
    def pieces(self) -> tuple[str, ...]:
        """The word in syllables and as a word sum, where it has more than one of either."""
        syllables, word_sum = self.analysis.syllables, self.analysis.word_sum
        pieces = []
        if len(syllables) > 1:
            pieces.append(" · ".join(syllable.strip(" -") for syllable in syllables))
        if word_sum:
            pieces.append(word_sum)
        return tuple(pieces)

    @property
    def tip(self) -> str:
        """The teacher's, or else that of the pattern which this word shares with its list."""
        lesson = lesson_of(self.unit)
        if lesson and self.listed.text in lesson.by_heart:
            return "This is an everyday word to know by heart."
        if self.unit.tip:
            return self.unit.tip
        return self._patterns[0].tip if self.highlight else ""

    @property
    def highlight(self) -> tuple[int, ...]:
        """The places of the letters that show the list's pattern."""
        features = self.analysis.features
        return tuple(p for f in features if f.pattern in self._patterns for p in f.highlight)

    @property
    def dictation(self) -> tuple[str, ...]:
        """What the voice says to ask for the word."""
        return bank.dictation(self.listed, self.unit.words)

    @property
    def only_in_sentence(self) -> bool:
        """The voice does not say it alone, so a listener needs the sentence with its blank too."""
        return bool(self.word.sentence) and len(self.dictation) == 2

    @cached_property
    def _patterns(self) -> tuple[Pattern, ...]:
        return taught_patterns(self.unit)


def cards_of(unit: Unit) -> list[Card]:
    return [Card(word, unit) for word in unit.words]
