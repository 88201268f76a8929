"""The gradebook for a spreadsheet: one row per pupil and word."""

import csv
import io
from collections.abc import Sequence

from hangman.core.letters import tidy
from hangman.core.units import Unit
from hangman.report.gradebook import Gradebook, Record
from hangman.wordlists.export import escape

HEADER = (
    *("pupil", "unit", "word", "attempts", "correct", "status"),
    *("given", "last_misspelling", "hangman_rounds", "hangman_wins"),
)


def render(book: Gradebook, units: Sequence[Unit], records: Sequence[Record]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(HEADER)
    for record in records:
        for unit in units:
            who = escape(tidy(record.pupil.name)), escape(unit.name)
            given = len(book.given(record, unit))
            for place, word in enumerate(word.text for word in unit.words):
                at, typed = record.standing(word), record.misspellings(word)
                won, played = record.hangman([word])
                spelling = at.attempts, at.correct, at.status, "yes" if place < given else "no"
                last = escape(tidy(typed[-1])) if typed else ""
                writer.writerow((*who, escape(word), *spelling, last, played, won))
    return text.getvalue()
