"""What follows a miss: the correction and a second try, then tiles, and last of all copying."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from hangman.app.play.game import Game
from hangman.app.play.moves import Play
from hangman.app.practice import feedback
from hangman.app.practice.cards import Card
from hangman.app.practice.steps import Asking, Guessing, Question, Tiles, Verdict, show
from hangman.app.practice.turn import Turn
from hangman.core.game.round import Round
from hangman.core.results import Evidence

MOST_ANSWERS = 4  # that one word can take
_MOST_TILES = 9  # one for each number key
_MOST_DECOYS = 2


def practice(turn: Turn, question: Question) -> Asking[Verdict]:
    """Ask, and teach the word if it is missed. Gives the first verdict."""
    card = question.card
    first = yield from _try(turn, question)
    if first.right:
        return first
    second = yield from _try(turn, Question(card, "Now write it again.", just_shown=True))
    if second.right:
        return first
    yield from _build(turn, card, second)
    again = Question(card, "Now write it yourself.", just_shown=True)
    third = yield from turn.ask(again)
    if third.right:
        yield from show(third)
        return first
    copied = yield from turn.ask(Question(card, "This one is tricky. Copy it.", copying=True))
    headline = feedback.after_copying(card.word.text, copied.typed, copied.right)
    yield from show(replace(copied, headline=headline))
    return first


def bring_back(turn: Turn, cards: Iterable[Card]) -> Asking[None]:
    """One more try at each word that was missed earlier in the turn, while there is time."""
    for card in cards:
        if turn.is_out_of_time:
            return
        verdict = yield from turn.ask(Question(card, "Here is that tricky one again."))
        yield from show(verdict)


def play(turn: Turn, card: Card, instruction: str) -> Asking[None]:
    """A round of hangman, which starts with the word's meaning."""
    round_ = Round(card.word, turn.visit.settings().misses)
    if card.word.hint:
        round_ = round_.hint()
    game = Game(turn.activity.id, round_, card.unit.name)
    yield from show(Guessing(Play(turn.visit, game, turn.id), card, instruction))


def _try(turn: Turn, question: Question) -> Asking[Verdict]:
    verdict = yield from turn.ask(question)
    yield from show(replace(verdict, covered_next=not verdict.right))
    return verdict


def _build(turn: Turn, card: Card, miss: Verdict) -> Asking[None]:
    step = _tiles(card, miss, turn.visit.rng)
    built = "".join(step.tiles[number] for number in (yield from show(step)))
    verdict = turn.mark(card, built)
    turn.record(card, built, verdict.right, Evidence.RECOGNITION)
    headline = "You built it!" if verdict.right else verdict.headline
    yield from show(replace(verdict, headline=headline, covered_next=True))


def _tiles(card: Card, miss: Verdict, rng: Random) -> Tiles:
    """The word's chunks, and the wrong ones that the pupil has just tried in their place."""
    pieces = [chunk.text for chunk in card.analysis.chunks]
    while len(pieces) > _MOST_TILES - 1:
        at = min(range(len(pieces) - 1), key=lambda at: len(pieces[at] + pieces[at + 1]))
        pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
    tried = (mark.typed for mark in miss.marks if mark.kind in ("wrong", "swapped"))
    decoys = [text for text in dict.fromkeys(tried) if text.isalpha() and text not in pieces]
    tiles = (pieces + decoys[:_MOST_DECOYS])[:_MOST_TILES]
    rng.shuffle(tiles)
    if tiles[: len(pieces)] == pieces:
        tiles.reverse()
    return Tiles(card, tuple(tiles), len(pieces))
