"""A child's level, their growth and what they are ready to learn, for the teacher's eyes only."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from hangman.app import sequence
from hangman.core.english.patterns import Pattern
from hangman.core.learning.placement import CheckAnswer, Placement
from hangman.core.school.pupils import Pupil
from hangman.report import levels
from hangman.report.hardest import shown
from hangman.report.missed_patterns import TriesByPattern, pattern_tries, spellings, wrong_in
from hangman.report.tables import Table, long_date
from hangman.store.database import Connection
from hangman.store.school.level_checks import CheckReader

MOST_PATTERNS = 4


def tables(db: Connection, pupil: Pupil) -> list[Table]:
    """The level, the patterns to learn, and every answer. Empty until a check is finished."""
    reader = CheckReader(db)
    placements = reader.placements(pupil)
    if not placements:
        return []
    answers = reader.work(pupil)[placements[-1].test_id].answers
    return [_levels(placements), _ready_to_learn(pupil, answers), _answers(answers)]


def _levels(placements: Sequence[Placement]) -> Table:
    latest = placements[-1]
    rows: list[tuple[str, ...]] = [
        (long_date(each.day), levels.level_text(each), levels.growth_up_to(placements, each))
        for each in reversed(placements)
    ]
    first_unit = sequence.steps_from(latest.level)[0].unit
    note = f"Start at “{first_unit.name}”. {levels.WHAT_A_LEVEL_IS}"
    if latest.by_clues:
        note += " This check went by clues, without a voice, so it tested vocabulary too."
    columns = ("Checked", "Level", "Growth on words never taught")
    if len(rows) == 1:
        return Table(f"Level {rows[0][1]}", (), [], f"Checked on {rows[0][0]}. {note}")
    return Table(f"Level {rows[0][1]}", columns, rows, note)


def _ready_to_learn(pupil: Pupil, answers: Sequence[CheckAnswer]) -> Table:
    """The patterns missed twice or more, then those missed once, each in teaching order."""
    tries: TriesByPattern = defaultdict(list)
    for answer in answers:
        for pattern, one in pattern_tries(pupil.name, answer.word, answer.typed, answer.right):
            tries[pattern].append(one)
    misses = {pattern: sum(not one.right for one in own) for pattern, own in tries.items()}
    ready = [pattern for pattern in _teaching_order() if misses.get(pattern)]
    ready.sort(key=lambda pattern: misses[pattern] < 2)
    rows: list[tuple[str, ...]] = [
        (pattern.name, wrong_in(tries[pattern]), spellings(tries[pattern]))
        for pattern in _with_own_evidence(ready, tries)[:MOST_PATTERNS]
    ]
    note = "" if rows else "The answers in this check do not point to any one pattern."
    return Table("Ready to learn", ("Pattern", "In the check", "Their spellings"), rows, note)


def _with_own_evidence(patterns: list[Pattern], tries: TriesByPattern) -> list[Pattern]:
    """Without any pattern whose misspellings are all listed under earlier ones."""
    found = []
    listed: set[str] = set()
    for pattern in patterns:
        words = {one.word for one in tries[pattern] if not one.right}
        if not words <= listed:
            found.append(pattern)
            listed |= words
    return found


def _answers(answers: Sequence[CheckAnswer]) -> Table:
    right = [each.word for each in answers if each.right]
    wrong = [
        f"{shown(each.typed)} for {each.word}" for each in answers if each.typed and not each.right
    ]
    passed = [each.word for each in answers if not each.typed]
    kinds = {"Right": right, "Wrong": wrong, "Did not know": passed}
    rows: list[tuple[str, ...]] = [(kind, ", ".join(own)) for kind, own in kinds.items() if own]
    note = "The check looks for words that are just too hard, so every child misses many."
    return Table("Words in the latest check", ("Answer", "Words"), rows, note)


@cache
def _teaching_order() -> list[Pattern]:
    return list(dict.fromkeys(pattern for step in sequence.steps() for pattern in step.patterns))
