"""Learn: five words, each guessed, studied, covered, written and checked."""

from hangman.app.game import Game
from hangman.app.play import Play
from hangman.app.practice.steps import Guessing, Question, Steps, Study, Summary
from hangman.app.practice.turn import Turn, card
from hangman.core.letters import key
from hangman.core.results import RIGHT
from hangman.core.review import Standing
from hangman.core.round import Round

WORDS_A_TURN = 5


def steps(turn: Turn) -> Steps:
    sitting, unit = turn.sitting, turn.dealer.unit()
    known, start = sitting.standings(), sitting.place("learn", unit.id)
    places = [
        place
        for place in sorted(range(len(unit.words)), key=lambda place: place < start)
        if known.get(key(unit.words[place].text), Standing()).last_unaided != RIGHT
    ][:WORDS_A_TURN]
    if not places:
        yield Summary("You know them all!", "You spelled every word of this unit from memory.")
        return
    turn.cards = [card(unit.words[place], unit) for place in places]
    allowed_misses = sitting.classroom.settings().misses
    learned, missed = [], []
    for place, each in zip(places, turn.cards, strict=True):
        game = Game(turn.activity, Round(each.word, allowed_misses), unit.name)
        yield Guessing(Play(sitting, game, turn.id))
        yield Study(each.word, unit.tip)
        question = Question(each.word, "Write it from memory.", just_shown=True)
        verdict = yield from turn.practise(each, question, first=True)
        sitting.move("learn", unit.id, place + 1)
        if verdict.right:
            learned.append(each.word.text)
            turn.done += 1
        else:
            missed.append(each)
    verdicts = yield from turn.bring_back(missed)
    learned += [verdict.word.text for verdict in verdicts if verdict.right]
    misses = tuple(verdict for verdict in verdicts if not verdict.right)
    headline = "Well done!" if learned else "Good effort!"
    yield Summary(headline, "Review brings these words back tomorrow.", tuple(learned), misses)
