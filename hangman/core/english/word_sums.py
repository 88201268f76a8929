"""A word as the sum of its parts, and what changes where they meet: hop + p + ing."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple


class Joining(Enum):
    """What happens to a part when the next is added."""

    NONE = auto()
    DOUBLE = auto()
    DROP_E = auto()
    Y_TO_I = auto()
    F_TO_V = auto()


class WordPart(NamedTuple):
    """A part, and the letters of the whole word that stand for it."""

    part: str
    start: int
    end: int
    change: Joining = Joining.NONE


def pieces(word: str, parts: Sequence[str], start: int = 0) -> tuple[WordPart, ...]:
    """Where each part lies in the word. Empty if they do not add up to it by the usual changes."""
    if not parts:
        return ()
    part, rest = parts[0], list(parts[1:])
    if rest == ["s"] and word.endswith("es") and not word.endswith(f"{part}s"):
        rest = ["es"]  # as in boxes, babies and knives
    if not rest:
        return (WordPart(part, start, len(word)),) if word[start:] == part else ()
    for form, change in _forms(part, rest[0]):
        if word.startswith(form, start) and (later := pieces(word, rest, start + len(form))):
            return (WordPart(part, start, start + len(form), change), *later)
    return ()


def written(word: str, sum_: Sequence[WordPart]) -> str:
    """As a teacher writes it on the board."""
    terms = []
    for piece in sum_:
        form = word[piece.start : piece.end]
        terms.append(
            {
                Joining.DOUBLE: f"{piece.part} + {form[-1:]}",
                Joining.DROP_E: f"{piece.part} − e",
                Joining.Y_TO_I: f"{piece.part} − y + i",
                Joining.F_TO_V: f"{piece.part} − {piece.part[len(form) - 1 :]} + {form[-1:]}",
            }.get(piece.change, piece.part)
        )
    return f"{' + '.join(terms)} = {word}" if terms else ""


def _forms(part: str, following: str) -> Iterator[tuple[str, Joining]]:
    yield part, Joining.NONE
    if following[:1] in "aeiouy" and part[-1:] not in "aeiouy":
        yield part + part[-1], Joining.DOUBLE
    if part.endswith("e"):
        yield part[:-1], Joining.DROP_E
    if part.endswith("y"):
        yield part[:-1] + "i", Joining.Y_TO_I
    if part.endswith(("f", "fe")):
        yield part[: part.rindex("f")] + "v", Joining.F_TO_V
