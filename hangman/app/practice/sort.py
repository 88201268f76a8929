"""Word Sort: put the unit's words under their headings, and then write a few from memory."""

from hangman.app.practice import teaching
from hangman.app.practice.cards import Card, cards_of
from hangman.app.practice.steps import (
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
    placed: list[list[Card]] = [[] for _ in sort.headings]
    misplaced: list[Card] = []

    def columns() -> tuple[SortColumn, ...]:
        words = (tuple(card.word.text for card in column) for column in placed)
        return tuple(map(SortColumn, sort.headings, words))

    message = "Which group does it belong in?"
    for card in cards:
        text, home = card.word.text, sort.columns[card.listed.text]
        choice = yield from show(Sorting(card, columns(), message))
        turn.record(card, sort.headings[choice], choice == home, Evidence.RECOGNITION)
        if choice != home:
            misplaced.append(card)
            choice = yield from show(Sorting(card, columns(), "Not that one. Look again."))
        placed[home].append(card)
        turn.done += 1
        message = f"{'Yes, ' * (choice == home)}“{text}” goes under “{sort.headings[home]}”."
    tip = unit.tip or (sort.pattern.tip if sort.pattern else "What is the same in each group?")
    yield from show(SortedWords(columns(), tip))

    # The ones that were hard to place, and then one from each column in turn.
    by_row = sorted(cards, key=lambda card: placed[sort.columns[card.listed.text]].index(card))
    to_write = sorted(by_row, key=lambda card: card not in misplaced)[:WORDS_TO_WRITE]
    turn.cards = cards + to_write
    verdicts = []
    for card in to_write:
        verdicts.append(
            (yield from teaching.practice(turn, Question(card, "Write it from memory.")))
        )
        turn.done += 1
    return Summary(
        "All sorted!",
        f"You placed {len(cards) - len(misplaced)} of {len(cards)} on the first try.",
        tuple(verdict.card.word.text for verdict in verdicts if verdict.right),
        tuple(verdict for verdict in verdicts if not verdict.right),
        again="Sort Again",
    )
