"""Today's Practice: this week's unknown words, a few older ones, and hangman for a treat."""

from collections.abc import Iterable

from hangman.app.practice import harder, teaching
from hangman.app.practice.cards import Card, cards_of
from hangman.app.practice.review import begun_cards
from hangman.app.practice.steps import Asking, Question, Steps, Summary, Verdict
from hangman.app.practice.turn import Turn
from hangman.core.results import WRONG

MOST_ANSWERS = 28
MOST_OLDER = 10
MOST_UNLEARNED = 8  # with this many of the week's words missed, no new one is begun
_MOST_BROUGHT_BACK = 3
_FIRST_CHECKS = 2
_STRONG = 0.8  # the share of a list that a strong speller has right


def steps(turn: Turn) -> Steps:
    unit = turn.dealer.unit()
    week = cards_of(unit)
    begun = [card for card in week if turn.standing(card).attempts]
    unlearned = {card.key for card in begun if turn.standing(card).status == WRONG}
    shaky = sorted(
        (card for card in begun if _needs_work(turn, card)),
        key=lambda card: turn.standing(card).weakness,
    )
    new = [card for card in week if not turn.standing(card).attempts][:MOST_ANSWERS]
    older = _older(turn, {card.key for card in shaky + new})
    plan = shaky + new + older
    is_strong = len(begun) - len(unlearned) >= _STRONG * len(week)
    wants_more = any(turn.met_today(card) for card in week) and not shaky + new
    if not plan or (wants_more and is_strong):
        plan = (harder.cards(turn, unit) if is_strong else []) or older or _weakest(turn, week)

    verdicts: list[Verdict] = []
    while plan and _room(turn):
        turn.cards = [verdict.card for verdict in verdicts] + plan[: _room(turn)]
        card = plan.pop(0)
        is_first = not verdicts
        if card in new and len(unlearned) >= MOST_UNLEARNED and not (wants_more or is_first):
            continue
        verdict = yield from teaching.practice(turn, Question(card, "Write the word."))
        verdicts.append(verdict)
        turn.done += 1
        if verdict.right:
            unlearned.discard(card.key)
        elif card.unit is unit:
            unlearned.add(card.key)
    turn.cards = [verdict.card for verdict in verdicts]
    return (yield from _finish(turn, verdicts))


def _room(turn: Turn) -> int:
    """How many more words can be begun, if none is missed."""
    return max(0, MOST_ANSWERS - teaching.MOST_ANSWERS + 1 - turn.written)


def _needs_work(turn: Turn, card: Card) -> bool:
    """One of this week's words comes in every day's turn, until it is mastered."""
    at = turn.standing(card)
    return not at.known and (at.is_due(turn.today) or not (at.mastered or turn.met_today(card)))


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


def _weakest(turn: Turn, cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: turn.standing(card).weakness)[: harder.WORDS_A_TURN]


def _finish(turn: Turn, verdicts: list[Verdict]) -> Asking[Summary]:
    learned = [verdict.card for verdict in verdicts if verdict.right]
    missed = [verdict.card for verdict in verdicts if not verdict.right]
    for card in missed[: min(_MOST_BROUGHT_BACK, MOST_ANSWERS - turn.written)]:
        if (yield from teaching.bring_back(turn, card)).right:
            learned.append(card)
    if verdicts and not turn.visit.pupil.support.no_guessing:
        treat = (missed or _weakest(turn, learned))[0]
        yield from teaching.play(turn, treat, "A treat to finish: it is one of today's words.")
    count = len(verdicts)
    detail = f"You worked on {count} word{'s' * (count != 1)}."
    texts = tuple(card.word.text for card in learned)
    return Summary("Done for today", detail, texts, again="More")
