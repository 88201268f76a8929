"""High scores for any game. They carry no names: children are not ranked against each other."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from hangman.app.classroom import Classroom, new_id
from hangman.core.seal import seal, unseal
from hangman.store.rows import ScoreRow
from hangman.store.school import sealed_scores

SHOWN = 10
_PURPOSE = "high score 1"


class Score(NamedTuple):
    figures: tuple[float, ...]  # lower is better, and an earlier figure outweighs a later one
    day: str


def add(classroom: Classroom, table: str, figures: Sequence[float]) -> None:
    """Keep a score in a table such as "hangman Easy", if it is among the best."""
    top = best(classroom, table)
    if len(top) < SHOWN or tuple(figures) < top[-1].figures:
        entry = [table, list(figures), classroom.today.isoformat(), new_id()]
        classroom.writer.put(ScoreRow(seal(_PURPOSE, json.dumps(entry))))


def best(classroom: Classroom, table: str) -> list[Score]:
    waiting = [row.sealed for row in classroom.writer.waiting_of(ScoreRow)]
    found = []
    for sealed in {*waiting, *classroom.read(sealed_scores.sealed, otherwise=[])}:
        text = unseal(_PURPOSE, sealed)
        if text:
            name, figures, day, _ = json.loads(text)
            if name == table:
                found.append(Score(tuple(figures), day))
    return sorted(found)[:SHOWN]
