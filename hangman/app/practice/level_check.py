"""The level check: words that were never taught, each chosen by the answers so far.

It gives no feedback, and tells the pupil no score and no level.
"""

from collections.abc import Collection, Sequence
from itertools import islice
from random import Random

from hangman import bank
from hangman.app import sequence
from hangman.app.practice.cards import Card
from hangman.app.practice.steps import LONGEST_ANSWER, Question, Steps, Summary, show
from hangman.app.practice.turn import Turn
from hangman.bank import levels
from hangman.core.english.prompts import words_in
from hangman.core.learning import placement
from hangman.core.learning.placement import CheckAnswer, WantedWord
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.results import stamp
from hangman.core.units import Unit, Word
from hangman.store.rows import CheckAnswerRow, LevelRow
from hangman.store.school import level_checks
from hangman.store.school.level_checks import PER_YEAR
from hangman.store.writes import NewPupil

_WELCOME = "Some words are easy, some are hard. Just try."
_REACHES = (0.25, 0.5, 1, 2, 10)  # in years from the wanted level; each is tried if the last fails
_GENTLE_CHOICES = 12  # a gentle word is the shortest of this many


def steps(turn: Turn) -> Steps:
    waiting = turn.level_check
    assert waiting is not None
    visit = turn.visit
    writer = visit.classroom.writer
    turn.id = waiting.sitting or turn.id
    answers = list(waiting.answers)
    used = _used_words(turn, answers)
    language = visit.settings().voice
    turn.count_words_left = lambda: placement.MOST_WORDS - turn.done - 1
    # In case the database was replaced since they signed in.
    writer.put(NewPupil(visit.pupil.id, visit.pupil.name, "", visit.pupil.class_id))
    while wanted := placement.next_word(answers):
        # Seeded by the sitting, so that a check that is cut off carries on at the same word.
        word = _choose(wanted, used, Random(f"{turn.id} {len(answers)}"), language)
        card = Card(Word(word), Unit("", (Word(word),)))
        turn.done = len(answers)
        instruction = f"Number {len(answers) + 1}." if answers else f"Number 1. {_WELCOME}"
        question = Question(card, instruction, secrets=(word,))
        typed = (yield from show(question))[:LONGEST_ANSWER]
        is_right = turn.mark(card, typed).right
        difficulty = levels.ratings()[word].level
        now = stamp(visit.classroom.now())
        heard = not question.by_clues
        answers.append(CheckAnswer(word, difficulty, typed, is_right, heard, now))
        used |= _shown_with(word)
        writer.put(_answer_row(turn, waiting.test.id, answers))
    turn.done = placement.MOST_WORDS
    writer.put(_level_row(turn, waiting.test.id, answers))
    if not writer.has_kept_everything():
        advice = "This computer has no room for your answers. Do not close Hangman."
        return Summary("Please get your teacher", advice)
    return Summary("All done. Thank you!", "This helps your teacher choose good words for you.")


def _used_words(turn: Turn, answers: Sequence[CheckAnswer]) -> set[str]:
    """Words that the pupil may have been taught, or has just seen on the screen."""
    visit = turn.visit
    used = set(words_in(f"{turn.title} Number {_WELCOME}"))
    used |= visit.classroom.read(level_checks.familiar_words, visit.pupil, otherwise=set())
    used |= {key(result.word) for result in turn.history}
    for answer in answers:
        used |= _shown_with(answer.word)
    return used


def _shown_with(word: str) -> set[str]:
    """A word, and those of its clues."""
    entry = bank.entry(word)
    return {word, *words_in(f"{entry.meaning} {entry.sentence}")} if entry else {word}


def _choose(wanted: WantedWord, used: Collection[str], rng: Random, language: str) -> str:
    for reach in _REACHES:
        lowest, highest = wanted.difficulty - reach, wanted.difficulty + reach
        words = sequence.untaught_words(lowest, highest, rng, language)
        fresh = (word for word in words if word not in used)
        choices = list(islice(fresh, _GENTLE_CHOICES if wanted.is_gentle else 1))
        if choices:
            return min(choices, key=len)
    raise Refusal("Every word of the word bank is in a list already. Please tell your teacher.")


def _answer_row(turn: Turn, test_id: str, answers: Sequence[CheckAnswer]) -> CheckAnswerRow:
    answer = answers[-1]
    return CheckAnswerRow(
        pupil_id=turn.visit.pupil.id,
        sitting=turn.id,
        word=answer.word,
        test_id=test_id,
        number=len(answers),
        level=round(answer.difficulty * PER_YEAR),
        typed=answer.typed,
        correct=answer.right,
        heard=answer.heard,
        at=answer.at,
    )


def _level_row(turn: Turn, test_id: str, answers: Sequence[CheckAnswer]) -> LevelRow:
    found = placement.estimate(answers)
    now = turn.visit.classroom.now()
    return LevelRow(
        pupil_id=turn.visit.pupil.id,
        sitting=turn.id,
        test_id=test_id,
        at=stamp(now),
        day=now.date().isoformat(),
        level=round(found.level * PER_YEAR),
        error=round(found.error * PER_YEAR),
        by_clues=placement.was_by_clues(answers),
    )
