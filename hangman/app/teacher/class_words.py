"""The words for a Class Game. Nothing here writes."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import cache, partial

from hangman.app.dealer import Dealer
from hangman.app.practice.cards import Card, cards_of
from hangman.app.visit import Visit
from hangman.core.learning import schedule
from hangman.core.refusal import Refusal
from hangman.core.results import WRONG
from hangman.core.units import has_letters
from hangman.store.database import Connection
from hangman.store.school import plans, pupils, results, units

MOST_WORDS = 24  # both divide among two, three or four teams
MOST_HARDEST = 12
_RECENT_UNITS = 6


def this_weeks(visit: Visit, dealer: Dealer) -> list[Card]:
    """The words of the chosen unit, or else of the class's and its groups', in random order."""
    classroom, class_id = visit.classroom, visit.class_id
    timetable = classroom.read(plans.timetable, classroom.today)
    owners = class_id, *(group.id for group in classroom.school().groups_of(class_id))
    found = []
    if not visit.chosen_unit:
        planned = filter(None, (timetable.plan_of(classroom.today, owner) for owner in owners))
        found = list(filter(None, (classroom.read(units.load, plan.unit_id) for plan in planned)))
    cards = _distinct(card for unit in found for card in cards_of(unit)) or cards_of(dealer.unit())
    return visit.rng.sample(cards, min(len(cards), MOST_WORDS))


def hardest(visit: Visit) -> list[Card]:
    classroom = visit.classroom
    classroom.writer.settle()
    cards = classroom.read(_hardest, visit.class_id, classroom.today)
    if not cards:
        raise Refusal("No word has been missed yet. Play this week's words instead.")
    return visit.rng.sample(cards, len(cards))


def _hardest(db: Connection, class_id: str, today: date) -> list[Card]:
    """Of the class's recent units: first those that most pupils still get wrong, then ever did."""
    timetable, reader = plans.timetable(db, today), results.ResultReader(db)
    listings = {listing.id: listing.global_id for listing in units.listings(db)}
    load = cache(partial(units.load, db))
    still_wrong: Counter[str] = Counter()
    missed: Counter[str] = Counter()
    answered: set[str] = set()
    for pupil in pupils.roster(db, class_id):
        recent = list(timetable.units_of(pupil, today))[-_RECENT_UNITS:]
        given = [unit for unit in map(load, recent) if unit]
        history = reader.of_words(pupil, given) if given else reader.of(pupil)
        answered.update(result.global_unit for result in history)
        for word, standing in schedule.standings(history, today).items():
            still_wrong[word] += standing.status == WRONG
            missed[word] += standing.correct < standing.attempts
    found = (load(unit) for unit, known in listings.items() if known in answered)
    cards = _distinct(card for unit in found if unit for card in cards_of(unit) if missed[card.key])
    cards.sort(key=lambda card: (-still_wrong[card.key], -missed[card.key]))
    return cards[:MOST_HARDEST]


def _distinct(cards: Iterable[Card]) -> list[Card]:
    return list({card.key: card for card in cards if has_letters(card.listed.text)}.values())
