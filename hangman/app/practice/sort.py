"""Word Sort: put the unit's words under their headings, and then write a few from memory."""

from hangman.app.practice import teaching
from hangman.app.practice.cards import Card, cards_of
from hangman.app.practice.steps import (
    Asking,
    Question,
    SortColumn,
    SortedWords,
    Sorting,
    Steps,
    Summary,
    show,
)
from hangman.app.practice.turn import Turn
from hangman.bank.list_patterns import word_sort
from hangman.core.english.sorts import WordSort
from hangman.core.learning.hidden_pattern import hide_pattern
from hangman.core.results import Evidence

MOST_SORTED = 24
WORDS_TO_WRITE = 4


def steps(turn: Turn) -> Steps:
    unit = turn.dealer.unit()
    sort = word_sort(unit)
    if sort is None:
        return Summary("No sort for this list", "Its words do not fall into groups.")
    cards = [card for card in cards_of(unit) if card.listed.text in sort.columns]
    cards = turn.visit.rng.sample(cards, min(len(cards), MOST_SORTED))
    turn.cards = cards + cards[:WORDS_TO_WRITE]
    piles = _Piles(sort)
    yield from _sort(turn, cards, piles)
    tip = unit.tip or _tip(sort)
    yield from show(SortedWords(piles.columns(), tip))

    to_write = piles.hardest_first()[:WORDS_TO_WRITE]
    turn.cards = cards + to_write
    for card in to_write:
        yield from teaching.practice(turn, Question(card, "Write it from memory."))
        if turn.is_out_of_time:
            break
    placed = len(piles.cards)
    note = f"You placed {placed - len(piles.misplaced)} of {placed} on the first try."
    return turn.sum_up(
        "All sorted!" if placed == len(cards) else "Well sorted!", "Sort Again", note
    )


class _Piles:
    """The words that have been put under their headings so far."""

    def __init__(self, sort: WordSort) -> None:
        self.headings = sort.headings
        self.cards: list[Card] = []
        self.misplaced: list[Card] = []  # at the first try
        self._homes = sort.columns

    def home(self, card: Card) -> int:
        return self._homes[card.listed.text]

    def pile(self, column: int) -> list[Card]:
        return [card for card in self.cards if self.home(card) == column]

    def columns(self) -> tuple[SortColumn, ...]:
        return tuple(
            SortColumn(heading, tuple(card.word.text for card in self.pile(column)))
            for column, heading in enumerate(self.headings)
        )

    def hardest_first(self) -> list[Card]:
        """The words that were misplaced, and then one from each column in turn."""

        def rank(card: Card) -> tuple[bool, int]:
            return card not in self.misplaced, self.pile(self.home(card)).index(card)

        return sorted(self.cards, key=rank)


def _sort(turn: Turn, cards: list[Card], piles: _Piles) -> Asking[None]:
    message = "Which group does it belong in?"
    was_right = None
    for card in cards:
        text, home = card.word.text, piles.home(card)
        heading = piles.headings[home]
        step = Sorting(card, piles.columns(), hide_pattern(text, heading), message, was_right)
        choice = yield from show(step)
        turn.record(card, piles.headings[choice], choice == home, Evidence.RECOGNITION)
        if choice != home:
            piles.misplaced.append(card)
            message = "Not that one. Here is the whole word. Look again."
            choice = yield from show(Sorting(card, step.columns, text, message, False, choice))
        piles.cards.append(card)
        turn.finish_word()
        was_right = choice == home
        message = f"“{text}” goes under “{heading}”."
        if was_right:
            message = f"Yes, {message}"
        if turn.is_out_of_time:
            return


def _tip(sort: WordSort) -> str:
    return sort.pattern.tip if sort.pattern else "What is the same in each group?"
