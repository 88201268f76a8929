"""Which unit a pupil is on, and which word comes next."""

from collections import defaultdict
from dataclasses import replace

from hangman.app.visit import Visit
from hangman.core.game.deck import Deck
from hangman.core.game.levels import CHALLENGE_UNIT, Level, is_challenge
from hangman.core.refusal import Refusal
from hangman.core.units import Unit, Word, has_letters
from hangman.store.school import units

HOW_TO_ADD_WORDS = (
    "There are no words yet. A teacher can add some under Options > Teacher…, "
    "or with db/seed.py (hangman-seed once installed)."
)


class Dealer:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._classroom = visit.classroom
        self._decks: defaultdict[object, Deck] = defaultdict(lambda: Deck(visit.rng))
        self._last: Unit | None = None
        self.notice = ""  # about the unit that was last dealt from

    def unit(self) -> Unit:
        """The unit that the pupil is on."""
        return self._first_playable(self._route())

    def all_units(self) -> list[Unit]:
        """Every unit that has words. Without the database, only the one that the pupil is on."""
        try:
            return [
                unit for unit in map(_playable, self._classroom.read(units.load_all)) if unit.words
            ]
        except Refusal:
            return [self.unit()]

    def next_word(self, shuffle: bool) -> tuple[Unit, Word]:
        """The next word in order, wrapping round. Shuffled, a unit still lasts as many rounds."""
        route = self._route()
        unit = self._first_playable(route)
        place = self._visit.place("play", unit.id)
        if not 0 <= place < len(unit.words):
            self._visit.move("play", unit.id, 0)
            unit = self._first_playable(route[1:] + route[:1])
            place = self._visit.place("play", unit.id)
            if not 0 <= place < len(unit.words):
                place = 0
        if len(route) > 1:
            self._visit.move("unit", 0, unit.id)
        self._visit.move("play", unit.id, place + 1)
        word = self._decks[unit.id].draw(unit.words) if shuffle else unit.words[place]
        return unit, _with_clues(word, unit)

    def level_word(self, level: Level, own_words: bool) -> tuple[Unit, Word]:
        """A word for a level game, and its unit."""
        if own_words:
            sources = [unit for unit in self.all_units() if not is_challenge(unit.name)]
        else:
            sources = [self._challenge_unit()]
        pool = level.pool(word for unit in sources for word in unit.words)
        if not pool:
            where = "The class's units have" if own_words else f"“{CHALLENGE_UNIT}” has"
            raise Refusal(f"{where} no words of {level.letters} letters. Try another level.")
        word = self._decks[level, own_words].draw(pool)
        unit = next(unit for unit in sources if word in unit.words)
        return unit, _with_clues(word, unit)

    def unit_of(self, word: Word, unit_name: str) -> Unit:
        """The unit that a round's word came from. For a loaded game, one of that word alone."""
        if self._last and self._last.name == unit_name:
            return self._last
        return Unit(unit_name, (word,))

    def _route(self) -> list[int]:
        """The units to play, from the current one: one that is set, or else all in order."""
        listings = [listing for listing in self._classroom.read(units.listings) if listing.size]
        ids = [listing.id for listing in listings]
        for unit_id in (self._visit.chosen_unit, self._visit.planned_unit()):
            if unit_id in ids:
                return [unit_id]
        route = [listing.id for listing in listings if not is_challenge(listing.name)]
        reached = self._visit.place("unit")
        start = route.index(reached) if reached in route else 0
        return route[start:] + route[:start]

    def _first_playable(self, route: list[int]) -> Unit:
        complaint = HOW_TO_ADD_WORDS
        # Going through all units, stay on the last one if the next is out of reach.
        spare = self._last if len(route) > 1 else None
        for unit_id in route:
            stored = self._classroom.read(units.load, unit_id, otherwise=spare)
            if stored is None:
                continue
            unit = _playable(stored)
            if unit.words:
                self._last = unit
                odd = next((w.text for w in stored.words if not has_letters(w.text)), None)
                self.notice = "" if odd is None else f"“{odd}” has no letters, so it is left out."
                return replace(unit, words=self._visit.pupil.support.words_of(unit))
            complaint = f"No word in “{stored.name}” has any letters to guess."
        raise Refusal(complaint)

    def _challenge_unit(self) -> Unit:
        from hangman.app import ready_made

        shipped = next(
            unit for unit in ready_made.units_of(ready_made.STARTER) if is_challenge(unit.name)
        )
        for listing in self._classroom.read(units.listings, otherwise=[]):
            if is_challenge(listing.name) and listing.size:
                return self._classroom.read(units.load, listing.id, otherwise=shipped) or shipped
        return shipped


def _with_clues(word: Word, unit: Unit) -> Word:
    from hangman import bank  # which launch does without

    return bank.with_clues(word, unit.words)


def _playable(unit: Unit) -> Unit:
    """Without what another SQLite tool may have put there: a "word" with no letters."""
    return replace(unit, words=tuple(word for word in unit.words if has_letters(word.text)))
