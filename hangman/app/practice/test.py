"""Spelling Test: the whole unit in shuffled order, with no marks until the end."""

from hangman.app.practice.steps import Question, Steps, Summary
from hangman.app.practice.turn import Turn, card


def steps(turn: Turn) -> Steps:
    unit = turn.dealer.unit()
    turn.cards = [card(word, unit) for word in unit.words]
    turn.sitting.rng.shuffle(turn.cards)
    total = len(turn.cards)
    verdicts = []
    for each in turn.cards:
        question = Question(each.word, f"Number {turn.done + 1} of {total}.", dictated=True)
        verdicts.append((yield from turn.ask(each, question, first=True)))
        turn.done += 1
    right = tuple(verdict.word.text for verdict in verdicts if verdict.right)
    misses = tuple(verdict for verdict in verdicts if not verdict.right)
    detail = "Learn will help with the tricky ones." if misses else "Every one right. Wonderful!"
    yield Summary(f"You spelled {len(right)} of {total}", detail, right, misses)
