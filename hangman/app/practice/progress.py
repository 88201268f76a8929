"""A pupil's own garden, and what a turn has added to it."""

from typing import NamedTuple

from hangman.app.dealer import Dealer
from hangman.app.visit import Visit
from hangman.core.learning.garden import Garden, Growth, Plot, garden, growth
from hangman.core.refusal import Refusal
from hangman.core.results import Evidence, Result
from hangman.core.units import Unit, has_letters
from hangman.store.database import Connection
from hangman.store.school import pupils, units

MOST_TRICKY = 8
# A result does not say how many words its unit had. So a creature that has come is noted on this
# track, and stays when the teacher adds words to its unit or lifts a word limit.
_TRACK = "creature"


class Progress(NamedTuple):
    garden: Garden
    tricky: list[str]  # missed, and not yet spelled right from memory since
    why_no_words: str  # for the pupil, if the garden may not show its words


def own_garden(visit: Visit, dealer: Dealer) -> Garden:
    """With a bed for the unit that the pupil is on."""
    history = visit.history()
    try:
        current = [dealer.unit()]
    except Refusal:  # With every unit deleted, the garden is still theirs.
        if not history:
            raise
        current = []
    stored = _stored_units(visit, history) | {unit.global_id: unit for unit in current}
    plots = _plots(visit, stored)
    grown = garden(history, plots, current[0].global_id if current else "")
    _note_creatures(visit, grown, stored, plots)
    return grown


def progress(visit: Visit, dealer: Dealer) -> Progress:
    grown = own_garden(visit, dealer)
    if not visit.pupil.id:  # A child in the middle of a test could look as a guest.
        return Progress(grown, [], "Pick your name to grow a garden with your own words.")
    if visit.waiting_test():
        return Progress(grown, [], "Your words are hidden until you finish your test.")
    shaky = [
        (standing.weakness, grown.plants[word].word)
        for word, standing in visit.standings().items()
        if word in grown.plants and standing.correct < standing.attempts and not standing.right_days
    ]
    return Progress(grown, [word for _, word in sorted(shaky)[:MOST_TRICKY]], "")


def just_grew(visit: Visit, turn: str) -> Growth:
    """What the results of one turn have added."""
    history = visit.history()
    after, plots = _grow(visit, history)
    return growth(garden((result for result in history if result.sitting != turn), plots), after)


def find_companion(visit: Visit, history: list[Result]) -> None:
    """For a turn that begins before the pupil's meadow has been drawn."""
    if not visit.companion:
        _grow(visit, history)


def _grow(visit: Visit, history: list[Result]) -> tuple[Garden, dict[str, Plot]]:
    stored = _stored_units(visit, history)
    plots = _plots(visit, stored)
    grown = garden(history, plots)
    _note_creatures(visit, grown, stored, plots)
    return grown, plots


def _stored_units(visit: Visit, history: list[Result]) -> dict[str, Unit]:
    """Only those that the pupil has worked at, however many the database holds."""
    worked_at = frozenset(r.global_unit for r in history if r.evidence is not Evidence.GAME) - {""}
    stored = visit.classroom.read(_load, worked_at, otherwise={})
    visit.classroom.forget(_load, worked_at)
    return stored


def _load(db: Connection, global_ids: frozenset[str]) -> dict[str, Unit]:
    """One that has been deleted comes with no name and no words."""
    finder = units.UnitFinder(db)
    return {unit: units.load(db, finder.find(unit)[0]) or Unit("") for unit in global_ids}


def _plots(visit: Visit, stored: dict[str, Unit]) -> dict[str, Plot]:
    places = visit.classroom.read(pupils.places, visit.pupil, otherwise={})
    words_of = visit.pupil.support.words_of
    return {
        global_id: Plot(
            unit.name,
            tuple(word.text for word in words_of(unit) if has_letters(word.text)),
            places.get((_TRACK, unit.id), 0),
        )
        for global_id, unit in stored.items()
    }


def _note_creatures(
    visit: Visit, grown: Garden, stored: dict[str, Unit], plots: dict[str, Plot]
) -> None:
    """Keep each creature that has come. The first is the companion, until another is chosen."""
    if grown.creatures:
        visit.first_creature = grown.creatures[0].number
    for bed in grown.beds:
        if bed.creature and stored[bed.unit].id and not plots[bed.unit].creature:
            visit.move(_TRACK, stored[bed.unit].id, bed.creature.number)
