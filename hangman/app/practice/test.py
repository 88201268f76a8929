"""Spelling Test: the whole unit in shuffled order, with no marks until the end.

It is the teacher's test if one is waiting, and otherwise practice. Either carries on if cut off.
"""

from collections.abc import Sequence

from hangman.app.practice.cards import Card
from hangman.app.practice.open_test import askable
from hangman.app.practice.steps import Question, Steps, Summary, Verdict
from hangman.app.practice.turn import Turn
from hangman.core.english.prompts import clues, words_in
from hangman.core.letters import key
from hangman.core.results import RIGHT, Result
from hangman.core.units import Unit

_MOST_HIDDEN = 100  # of the words to come: a list that long is no test to cheat at


def steps(turn: Turn) -> Steps:
    test = turn.teachers_test
    unit = test.unit if test else turn.dealer.unit()
    cards = askable(unit, turn.can_hear)
    earlier = test.waiting.answers if test else _cut_off(turn, unit, cards)
    turn.id = test.waiting.turn if test else earlier[0].sitting if earlier else turn.id
    answers = {key(answer.word): answer for answer in earlier}
    answered = [card for card in cards if card.key in answers]
    verdicts = [_marked(turn, card, answers[card.key]) for card in answered]
    to_ask = _in_order([card for card in cards if card.key not in answers], turn)
    turn.cards, turn.done = answered + to_ask, len(answered)
    for place, card in enumerate(to_ask):
        secrets = tuple(later.word.text for later in to_ask[place : place + _MOST_HIDDEN])
        question = Question(card, f"Number {turn.done + 1} of {len(cards)}.", secrets=secrets)
        verdicts.append((yield from turn.ask(question)))
        turn.done += 1
    if test:
        turn.visit.finish_test(test.waiting)
    return _summary(verdicts, len(unit.words) - len(cards), is_graded=test is not None)


def _cut_off(turn: Turn, unit: Unit, cards: Sequence[Card]) -> Sequence[Result]:
    """The answers of today's last practice test on this unit, if it was not finished."""
    wanted = turn.activity.id, unit.name, turn.today.isoformat(), ""
    own = [r for r in turn.history if (r.activity, r.unit, r.day, r.test_id) == wanted]
    last = max(own, key=lambda result: result.at, default=None)
    answers = [result for result in own if last and result.sitting == last.sitting]
    is_finished = {card.key for card in cards} <= {key(answer.word) for answer in answers}
    return () if is_finished else answers


def _marked(turn: Turn, card: Card, answer: Result) -> Verdict:
    return turn.mark(card, card.word.text if answer.outcome == RIGHT else answer.typed)


def _in_order(cards: list[Card], turn: Turn) -> list[Card]:
    """A word that is in another's clue comes first, so that the clue can be shown whole."""
    turn.visit.rng.shuffle(cards)
    in_clues = {word for card in cards for clue in clues(card.word) for word in words_in(clue)}
    return sorted(cards, key=lambda card: card.key not in in_clues)


def _summary(verdicts: Sequence[Verdict], left_out: int, is_graded: bool) -> Summary:
    right = tuple(verdict.card.word.text for verdict in verdicts if verdict.right)
    misses = tuple(verdict for verdict in verdicts if not verdict.right)
    missing = "1 word was" if left_out == 1 else f"{left_out} words were"
    note = f"{missing} left out, with no clue and no voice." if left_out else ""
    if not verdicts:
        return Summary("This test needs a voice", f"{note} Ask your teacher, or try Learn.")
    cheer = "Today's Practice will help with the tricky ones." if misses else "Every one right!"
    said = "Your teacher's test is done." if is_graded else "That was a practice test."
    detail = " ".join(filter(None, (said, note or cheer)))
    return Summary(f"You spelled {len(right)} of {len(verdicts)}", detail, right, misses)
