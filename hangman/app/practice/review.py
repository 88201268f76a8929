"""Review: the words that are due, from all units, weakest first."""

from datetime import date

from hangman.app.practice import teaching
from hangman.app.practice.cards import Card
from hangman.app.practice.steps import Question, Steps, Summary
from hangman.app.practice.turn import Turn
from hangman.core.letters import key

WORDS_A_TURN = 10


def steps(turn: Turn) -> Steps:
    if not turn.history:
        turn.visit.history()  # refuses if it cannot be read, which is not "nothing to review"
    begun = begun_cards(turn)
    due = [card for card in begun if turn.standing(card).is_due(turn.today)]
    if not due:
        dates = filter(None, (turn.standing(card).due for card in begun))
        return Summary("Nothing to review today", _when(min(dates, default=None), turn.today))
    turn.cards = sorted(due, key=lambda card: turn.standing(card).weakness)[:WORDS_A_TURN]
    missed = []
    for card in turn.cards:
        verdict = yield from teaching.practice(turn, Question(card, "Write the word."))
        if not verdict.right:
            missed.append(card)
        if turn.is_out_of_time:
            break
    yield from teaching.bring_back(turn, missed)
    has_more = len(due) > len(turn.first_tries)
    return turn.sum_up("Review done!", "More" if has_more else "")


def begun_cards(turn: Turn) -> list[Card]:
    """Every word that the pupil has met and that some unit still has."""
    if not turn.standings:
        return []
    # A word in two units is asked once, from the later: the teacher's own, after the starter units.
    cards = {}
    for unit in turn.dealer.all_units():
        for word in unit.words:
            word_key = key(word.text)
            if word_key in turn.standings:
                cards[word_key] = Card(word, unit)
    return list(cards.values())


def _when(due: date | None, today: date) -> str:
    if due is None:
        return "Try Today's Practice. Its words come back here when they are due."
    days = (due - today).days
    when = "tomorrow" if days == 1 else f"in {days} days, on {due:%A, %B} {due.day}"
    return f"Your next words are due {when}."
