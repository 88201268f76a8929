"""Spelling Test: the whole unit in shuffled order, with no marks until the end.

It is the teacher's test if one is waiting, and otherwise practice. Either carries on if cut off.
"""

from collections.abc import Iterable, Sequence

from hangman.app.practice.cards import Card, cards_of
from hangman.app.practice.open_test import OpenTest, askable
from hangman.app.practice.steps import Asking, Question, Steps, Summary, Verdict
from hangman.app.practice.turn import Turn
from hangman.core.english.prompts import clues, words_in
from hangman.core.letters import key
from hangman.core.results import RIGHT, Result
from hangman.core.units import Unit

_MOST_HIDDEN = 100  # of the words to come: a list that long is no test to cheat at


def steps(turn: Turn) -> Steps:
    if turn.teachers_test:
        return _teachers_test(turn, turn.teachers_test)
    return _practice_test(turn)


def _teachers_test(turn: Turn, waiting: OpenTest) -> Steps:
    """The sitting stores its words in order, so it carries on at the same word on any computer."""
    sitting = waiting.sitting
    cards = cards_of(waiting.unit)
    answered: frozenset[str] = frozenset()
    if sitting:
        turn.id = sitting.id
        answered = sitting.answered
    done = [card for card in cards if card.key in answered]
    remaining = [card for card in cards if card.key not in answered]
    to_ask = askable(remaining, turn.can_hear)
    if not (sitting and sitting.words):
        to_ask = _in_order(to_ask, turn)
        cards = done + to_ask
    if to_ask:
        turn.visit.tests.begin_part(waiting.test, turn.id, [card.word.text for card in cards])
    earlier = _verdicts(turn, done, (each for each in turn.history if each.sitting == turn.id))
    verdicts = yield from _ask(turn, done, to_ask, len(cards))
    if len(done) + len(to_ask) < len(cards) or not cards:
        turn.visit.tests.put_off(waiting.test)
        advice = "Finish your teacher's test on a computer that can say its words."
        return Summary("The rest of this test needs a voice", advice)
    if not turn.visit.classroom.writer.has_kept_everything():
        advice = "This computer has no room for your answers. Do not close Hangman."
        return Summary("Please get your teacher", advice)
    left_out = len(waiting.unit.words) - len(cards)
    return _summary(earlier + verdicts, left_out, "Your teacher's test is done.")


def _practice_test(turn: Turn) -> Steps:
    unit = turn.dealer.unit()
    cards = askable(cards_of(unit), turn.can_hear)
    answers = _cut_off(turn, unit, cards)
    if answers:
        turn.id = answers[0].sitting
    answered = {key(answer.word) for answer in answers}
    done = [card for card in cards if card.key in answered]
    to_ask = _in_order([card for card in cards if card.key not in answered], turn)
    earlier = _verdicts(turn, done, answers)
    verdicts = yield from _ask(turn, done, to_ask, len(cards))
    return _summary(earlier + verdicts, len(unit.words) - len(cards), "That was a practice test.")


def _ask(turn: Turn, done: list[Card], to_ask: list[Card], total: int) -> Asking[list[Verdict]]:
    turn.cards = done + to_ask
    turn.done = len(done)
    verdicts = []
    for place, card in enumerate(to_ask):
        secrets = tuple(later.word.text for later in to_ask[place : place + _MOST_HIDDEN])
        question = Question(card, f"Number {turn.done + 1} of {total}.", secrets=secrets)
        verdicts.append((yield from turn.ask(question)))
        turn.done += 1
    return verdicts


def _cut_off(turn: Turn, unit: Unit, cards: Sequence[Card]) -> list[Result]:
    """The answers of today's last practice test on this unit, if it was not finished."""
    wanted = turn.activity.id, unit.name, turn.today.isoformat(), ""
    own = [r for r in turn.history if (r.activity, r.unit, r.day, r.test_id) == wanted]
    if not own:
        return []
    last = max(own, key=lambda result: result.at)
    answers = [result for result in own if result.sitting == last.sitting]
    is_finished = {card.key for card in cards} <= {key(answer.word) for answer in answers}
    return [] if is_finished else answers


def _verdicts(turn: Turn, cards: list[Card], answers: Iterable[Result]) -> list[Verdict]:
    """For cards that were answered before an interruption. The first answer to each stands."""
    typed: dict[str, str] = {}
    for answer in sorted(answers, key=lambda answer: (answer.at, answer.id)):
        typed.setdefault(key(answer.word), answer.word if answer.outcome == RIGHT else answer.typed)
    return [turn.mark(card, typed[card.key]) for card in cards if card.key in typed]


def _in_order(cards: list[Card], turn: Turn) -> list[Card]:
    """A word that is in another's clue comes first, so that the clue can be shown whole."""
    turn.visit.rng.shuffle(cards)
    in_clues = {word for card in cards for clue in clues(card.word) for word in words_in(clue)}
    return sorted(cards, key=lambda card: card.key not in in_clues)


def _summary(verdicts: Sequence[Verdict], left_out: int, ending: str) -> Summary:
    right = tuple(verdict.card.word.text for verdict in verdicts if verdict.right)
    misses = tuple(verdict for verdict in verdicts if not verdict.right)
    if left_out:
        missing = "1 word was" if left_out == 1 else f"{left_out} words were"
        note = f"{missing} left out, with no clue and no voice."
    elif misses:
        note = "Today's Practice will help with the tricky ones."
    else:
        note = "Every one right!"
    if not verdicts:
        return Summary("This test needs a voice", f"{note} Ask your teacher, or try Learn.")
    return Summary(
        f"You spelled {len(right)} of {len(verdicts)}", f"{ending} {note}", right, misses
    )
