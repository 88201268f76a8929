"""The treat at the end of practice: a round of hangman on a word that has this week's pattern."""

from hangman.app.play.game import Game
from hangman.app.play.moves import Play
from hangman.app.practice.cards import Card, cards_of
from hangman.app.practice.steps import Guessing
from hangman.app.practice.turn import Turn
from hangman.bank import dealing, levels
from hangman.bank.list_patterns import SAMPLE, is_english, taught_spellings
from hangman.core.english.patterns import Pattern
from hangman.core.game.round import Round
from hangman.core.units import Unit, Word

NAME = "Puzzle"
_INSTRUCTION = "A treat! Can you find the mystery word?"
# How many years below and above the list's level to look, and then farther if nothing is there.
_LEVELS_AROUND = ((1.0, 0.5), (3.0, 1.5))
_SHORTEST = 4  # A shorter word is all luck.


def deal(turn: Turn) -> Guessing | None:
    """A word that the pupil has not just written. None if there is no such word to be had."""
    unit = turn.dealer.unit()
    found = _from_bank(turn, unit) or _from_list(turn, unit)
    if found is None:
        return None
    card, clue = found
    game = Game(turn.activity.id, Round(card.word, turn.visit.settings().misses), card.unit.name)
    return Guessing(Play(turn.visit, game, turn.id), card, _INSTRUCTION, clue)


def _from_bank(turn: Turn, unit: Unit) -> tuple[Card, str] | None:
    level = levels.level_of_list(word.text for word in unit.words[:SAMPLE])
    spellings = taught_spellings(unit)
    if level is None or not spellings or not is_english(unit):
        return None
    week = cards_of(unit)
    used = {*turn.first_tries, *(card.key for card in week), *turn.standings}
    language = turn.visit.settings().voice
    # The list's words come with it, so that the lesson at the end is about their shared pattern.
    for below, above in _LEVELS_AROUND:
        for text in dealing.deal(level - below, level + above, turn.visit.rng, language, spellings):
            if text in used or len(text) < _SHORTEST:
                continue
            card = Card(Word(text), Unit(NAME, unit.words))
            clue = _clue(card, week[:SAMPLE], spellings)
            if clue:
                return card, clue
    return None


def _clue(card: Card, week: list[Card], spellings: set[tuple[Pattern, str]]) -> str:
    """The pattern, and a word of the week that spells it in the same way."""
    own = {(feature.pattern, feature.spelling) for feature in card.analysis.features} & spellings
    for example in week:
        if example.key in card.key:  # It would give most of the word away.
            continue
        for feature in example.analysis.features:
            if (feature.pattern, feature.spelling) in own:
                return f"Clue: {feature.pattern.name}, as in “{example.word.text}”."
    return ""


def _from_list(turn: Turn, unit: Unit) -> tuple[Card, str] | None:
    """For a list that the bank knows nothing about, such as one in another language."""
    unasked = [card for card in cards_of(unit) if card.key not in turn.first_tries]
    if not unasked:
        return None
    return turn.visit.rng.choice(unasked), "Clue: it is on this week's list."
