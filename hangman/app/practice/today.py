"""Today's Practice: this week's unknown words, a few older ones, and a puzzle for a treat."""

from collections.abc import Iterable
from dataclasses import replace

from hangman.app.practice import harder, puzzle, teaching
from hangman.app.practice.cards import Card, cards_of
from hangman.app.practice.review import begun_cards
from hangman.app.practice.steps import Question, Steps
from hangman.app.practice.turn import Turn
from hangman.core.results import WRONG
from hangman.core.units import Unit

MOST_ANSWERS = 28
MOST_OLDER = 10
MOST_UNLEARNED = 8  # with this many of the week's words missed, no new one is begun
_MOST_BROUGHT_BACK = 3
_FIRST_CHECKS = 2
_STRONG = 0.8  # the share of a list that a strong speller has right


def steps(turn: Turn) -> Steps:
    unit = turn.dealer.unit()
    plan = _Plan(turn, unit)
    turn.cards = list(plan.cards)
    turn.count_words_left = lambda: min(len(plan.to_come()), _room(turn))
    instruction = "Write the word."
    if plan.is_harder:
        turn.title = "Harder Words"
        instruction = "A harder word, not on your list!"
    missed = []
    while card := plan.take_next():
        verdict = yield from teaching.practice(turn, Question(card, instruction))
        if not verdict.right:
            missed.append(card)
        if turn.is_out_of_time or not _room(turn):
            break
    yield from teaching.bring_back(
        turn, missed[: min(_MOST_BROUGHT_BACK, MOST_ANSWERS - turn.written)]
    )
    summary = turn.sum_up("Harder words done!" if plan.is_harder else "Done for today", "More")
    guesses = not turn.visit.pupil.support.no_guessing
    return replace(summary, has_puzzle=guesses and puzzle.is_possible(turn, unit))


class _Plan:
    """The words that a turn has still to ask, in order."""

    def __init__(self, turn: Turn, unit: Unit) -> None:
        self._turn = turn
        self._unit = unit
        self._week = week = cards_of(unit)
        begun = [card for card in week if turn.standing(card).attempts]
        shaky = _weakest_first(turn, (card for card in begun if _needs_work(turn, card)))
        new = [card for card in week if not turn.standing(card).attempts][:MOST_ANSWERS]
        older = _older(turn, {card.key for card in shaky + new})
        self._new = {card.key for card in new}
        self._unlearned = {card.key for card in begun if turn.standing(card).status == WRONG}
        self.cards = shaky + new + older
        self.is_harder = False
        if not shaky and not new:
            self._go_beyond_the_week()

    def _go_beyond_the_week(self) -> None:
        """With the week's work done, a strong speller who comes for more gets harder words."""
        turn, week = self._turn, self._week
        is_strong = len(week) - len(self._unlearned) >= _STRONG * len(week)
        wants_more = any(turn.met_today(card) for card in week)
        if is_strong and (wants_more or not self.cards):
            stretch = harder.cards(turn, self._unit)
            self.is_harder = bool(stretch)
            self.cards = stretch or self.cards
        if not self.cards:
            self.cards = _weakest_first(turn, week)[: harder.WORDS_A_TURN]

    def take_next(self) -> Card | None:
        """Remove and return the next word. A new one waits until the pupil has room for it."""
        card = next(iter(self.to_come()), None)
        if card:
            self.cards.remove(card)
        return card

    def to_come(self) -> list[Card]:
        """The words that are left, without the new ones if the pupil has enough to learn."""
        if self._count_unlearned() < MOST_UNLEARNED:
            return self.cards
        return [card for card in self.cards if card.key not in self._new]

    def _count_unlearned(self) -> int:
        """How many of the week's words were missed when they were last asked."""
        unlearned = set(self._unlearned)
        for card in self._week:
            was_right = self._turn.first_tries.get(card.key)
            if was_right:
                unlearned.discard(card.key)
            elif was_right is not None:
                unlearned.add(card.key)
        return len(unlearned)


def _room(turn: Turn) -> int:
    """How many more words can be begun, if none is missed."""
    return max(0, MOST_ANSWERS - teaching.MOST_ANSWERS + 1 - turn.written)


def _needs_work(turn: Turn, card: Card) -> bool:
    """One of this week's words comes in every day's turn, until it is mastered."""
    standing = turn.standing(card)
    if standing.known:
        return False
    return standing.is_due(turn.today) or not (standing.mastered or turn.met_today(card))


def _older(turn: Turn, taken: set[str]) -> list[Card]:
    """Those that have only just come due go first: the rest are forgotten already, or can wait."""
    due = [
        card
        for card in begun_cards(turn)
        if card.key not in taken and turn.standing(card).is_due(turn.today)
    ]
    due.sort(key=lambda card: turn.standing(card).lateness(turn.today))
    checks = [card for card in due if turn.standing(card).known]
    learned = [card for card in due if not turn.standing(card).known]
    # A check of a known word teaches nothing, so only a few go before the words that were learned.
    return (checks[:_FIRST_CHECKS] + learned + checks[_FIRST_CHECKS:])[:MOST_OLDER]


def _weakest_first(turn: Turn, cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: turn.standing(card).weakness)
