"""Review: the words that are due, from all units, weakest first."""

from datetime import date

from hangman.app.practice.steps import Question, Steps, Summary
from hangman.app.practice.turn import Turn, card
from hangman.core.letters import key
from hangman.core.units import Unit, Word

WORDS_A_TURN = 10


def steps(turn: Turn) -> Steps:
    today, known = turn.sitting.classroom.today, turn.sitting.standings()
    # A word in two units is asked once, from the later: the teacher's own, after the starter units.
    words: dict[str, tuple[Word, Unit]] = {
        name: (word, unit)
        for unit in turn.dealer.all_units()
        for word in unit.words
        if (name := key(word.text)) in known
    }
    dates = {name: day for name in words if (day := known[name].due)}
    due = sorted((name for name in dates if dates[name] <= today), key=lambda n: known[n].weakness)
    if not due:
        yield Summary("Nothing to review today", _when(min(dates.values(), default=None), today))
        return
    turn.cards = [card(*words[name]) for name in due[:WORDS_A_TURN]]
    remembered, missed, misses = [], [], []
    for each in turn.cards:
        verdict = yield from turn.practice(each, Question(each.word, "Write the word."), first=True)
        if verdict.right:
            remembered.append(each.word.text)
            turn.done += 1
        else:
            missed.append(each)
            misses.append(verdict)
    yield from turn.bring_back(missed)
    waiting = len(due) - len(turn.cards)
    yield Summary(
        f"You remembered {len(remembered)} of {len(turn.cards)}" if remembered else "Good effort!",
        f"Another Review has {waiting} more for you." if waiting else "That is all for today.",
        tuple(remembered),
        tuple(misses),
    )


def _when(due: date | None, today: date) -> str:
    if due is None:
        return "Try Learn or Spelling Test first. Their words come back here the next day."
    days = (due - today).days
    when = "tomorrow" if days == 1 else f"in {days} days, on {due:%A, %B} {due.day}"
    return f"Your next words are due {when}."
