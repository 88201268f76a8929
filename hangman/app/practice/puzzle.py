"""The treat at the end of practice: a round of hangman on a word that has this week's pattern."""

from collections.abc import Iterator

from hangman.app.play.game import Game
from hangman.app.play.moves import Play
from hangman.app.practice.cards import Card, cards_of
from hangman.app.practice.steps import Guessing
from hangman.app.practice.turn import Turn
from hangman.bank import dealing, levels
from hangman.bank.list_patterns import SAMPLE, is_english, taught_spellings
from hangman.core.english.patterns import HOMOPHONES, RELATED_WORDS, Pattern
from hangman.core.english.prompts import clues
from hangman.core.game.round import Round
from hangman.core.units import Unit, Word

NAME = "Puzzle"
_INSTRUCTION = "A treat! Can you find the mystery word?"
# How many years below and above the list's level to look, and then farther if nothing is there.
_LEVELS_AROUND = ((1.0, 0.5), (3.0, 1.5))
_SHORTEST = 4  # A shorter word is all luck.
# Two words can share one of these and no letter, so naming it would not help.
_WITHOUT_LETTERS = HOMOPHONES, RELATED_WORDS


def is_possible(turn: Turn, unit: Unit) -> bool:
    """Whether there is a word that the pupil has not just written."""
    return is_english(unit) or bool(_unasked(turn, unit))


def deal(turn: Turn) -> Guessing | None:
    """The round. None if there is no word to be had."""
    unit = turn.dealer.unit()
    found = _from_bank(turn, unit) or _from_list(turn, unit)
    if found is None:
        return None
    card, clue = found
    game = Game(turn.activity.id, Round(card.word, turn.visit.settings().misses), card.unit.name)
    return Guessing(Play(turn.visit, game, turn.id), card, _INSTRUCTION, clue)


def _from_bank(turn: Turn, unit: Unit) -> tuple[Card, str] | None:
    """A word with the week's pattern. If the bank has none, any word, with its meaning as clue."""
    if not is_english(unit):
        return None
    week, spellings = cards_of(unit)[:SAMPLE], taught_spellings(unit)
    if spellings:
        for card in _new_words(turn, unit, spellings):
            clue = _clue(card, week, spellings)
            if clue:
                return card, clue
    for card in _new_words(turn, unit, set()):
        return card, _meaning_clue(card)
    return None


def _new_words(turn: Turn, unit: Unit, spellings: set[tuple[Pattern, str]]) -> Iterator[Card]:
    """Bank words near the list's level that the pupil has never met."""
    level = levels.level_of_list(word.text for word in unit.words[:SAMPLE])
    if level is None:
        return
    met = {*turn.first_tries, *turn.standings, *(card.key for card in cards_of(unit))}
    language = turn.visit.settings().voice
    for below, above in _LEVELS_AROUND:
        for text in dealing.deal(level - below, level + above, turn.visit.rng, language, spellings):
            if text not in met and len(text) >= _SHORTEST:
                # With the list's words, the lesson at the round's end is about their pattern.
                yield Card(Word(text), Unit(NAME, unit.words))


def _clue(card: Card, week: list[Card], spellings: set[tuple[Pattern, str]]) -> str:
    """The pattern, and a word of the week that spells it in the same way."""
    own = {(feature.pattern, feature.spelling) for feature in card.analysis.features} & spellings
    for example in week:
        if example.key in card.key:  # It would give most of the word away.
            continue
        for feature in example.analysis.features:
            if (feature.pattern, feature.spelling) not in own:
                continue
            if feature.pattern in _WITHOUT_LETTERS:
                return _meaning_clue(card)
            like = f"the same pattern as “{example.word.text}”"
            return f"Clue: it has {like} ({feature.pattern.name})."
    return ""


def _meaning_clue(card: Card) -> str:
    return f"Clue: {clues(card.word)[0]}"


def _from_list(turn: Turn, unit: Unit) -> tuple[Card, str] | None:
    """For a list that the bank knows nothing about, such as one in another language."""
    unasked = _unasked(turn, unit)
    if not unasked:
        return None
    return turn.visit.rng.choice(unasked), "Clue: it is on this week's list."


def _unasked(turn: Turn, unit: Unit) -> list[Card]:
    return [card for card in cards_of(unit) if card.key not in turn.first_tries]
