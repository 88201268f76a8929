"""Learn: five words, each guessed from its meaning, studied, covered, written and checked."""

from hangman.app.practice import teaching
from hangman.app.practice.cards import cards_of
from hangman.app.practice.steps import Question, Steps, Study, Summary, show
from hangman.app.practice.turn import Turn
from hangman.core.results import RIGHT

WORDS_A_TURN = 5


def steps(turn: Turn) -> Steps:
    visit, unit = turn.visit, turn.dealer.unit()
    cards, start = cards_of(unit), visit.place("learn", unit.id)
    places = sorted(range(len(cards)), key=lambda place: place < start)
    unknown = [place for place in places if turn.standing(cards[place]).last_recall != RIGHT]
    # Guests share one history, and one who knows the unit must not close it to the rest.
    if unknown or visit.pupil.id:
        places = unknown
    places = places[:WORDS_A_TURN]
    if not places:
        return Summary("You know them all!", "Today's Practice has harder words for you.")
    turn.cards = [cards[place] for place in places]
    missed = []
    for place, card in zip(places, turn.cards, strict=True):
        # With no meaning to go on, the guessing would be blind.
        if card.word.hint and not visit.pupil.support.no_guessing:
            yield from teaching.play(turn, card, "First, find the word that has this meaning.")
        yield from show(Study(card))
        question = Question(card, "Write it from memory.", just_shown=True)
        verdict = yield from teaching.practice(turn, question)
        visit.move("learn", unit.id, place + 1)
        if not verdict.right:
            missed.append(card)
        if turn.is_out_of_time:
            break
    yield from teaching.bring_back(turn, missed)
    return turn.sum_up("All done!", "More", "These words come back tomorrow.")
