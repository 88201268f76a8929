"""The teacher's answers to questions, each stored under the ID that it concerns."""

from hangman.store import changes, tables
from hangman.store.database import Connection
from hangman.store.rows import AnswerRow


def load(db: Connection, question: str) -> dict[str, str]:
    """Every answer to one kind of question, by the ID concerned."""
    return {row.subject: row.answer for row in tables.ANSWERS.rows(db, "Question = ?", question)}


def taken_back(db: Connection, question: str) -> set[str]:
    """The IDs about which an answer was given, and then undone."""
    ending = tables.SEPARATOR + question
    undone = (fact.key for fact in changes.read(db, ["Answers"]) if fact.values is None)
    return {key.removesuffix(ending) for key in undone if key.endswith(ending)}


def save(db: Connection, question: str, subject: str, answer: str) -> None:
    tables.ANSWERS.put(db, AnswerRow(subject, question, answer))
