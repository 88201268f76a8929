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
        dates = [day for card in begun if (day := turn.standing(card).due)]
        return Summary("Nothing to review today", _when(min(dates, default=None), turn.today))
    turn.cards = sorted(due, key=lambda card: turn.standing(card).weakness)[:WORDS_A_TURN]
    remembered, misses = [], []
    for card in turn.cards:
        verdict = yield from teaching.practice(turn, Question(card, "Write the word."))
        if verdict.right:
            remembered.append(card.word.text)
            turn.done += 1
        else:
            misses.append(verdict)
    for miss in misses:
        yield from teaching.bring_back(turn, miss.card)
        turn.done += 1
    return Summary(
        f"You remembered {len(remembered)} of {len(turn.cards)}" if remembered else "Good effort!",
        "That is all for today.",
        tuple(remembered),
        tuple(misses),
        again="More" if len(due) > len(turn.cards) else "",
    )


def begun_cards(turn: Turn) -> list[Card]:
    """Every word that the pupil has met and that some unit still has."""
    # A word in two units is asked once, from the later: the teacher's own, after the starter units.
    cards = {
        name: Card(word, unit)
        for unit in (turn.dealer.all_units() if turn.standings else ())
        for word in unit.words
        if (name := key(word.text)) in turn.standings
    }
    return list(cards.values())


def _when(due: date | None, today: date) -> str:
    if due is None:
        return "Try Today's Practice. Its words come back here when they are due."
    days = (due - today).days
    when = "tomorrow" if days == 1 else f"in {days} days, on {due:%A, %B} {due.day}"
    return f"Your next words are due {when}."
