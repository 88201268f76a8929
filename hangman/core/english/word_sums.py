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
        if word.startswith(form, start):
            end = start + len(form)
            later = pieces(word, rest, end)
            if later:
                return (WordPart(part, start, end, change), *later)
    return ()


def written(word: str, word_parts: Sequence[WordPart]) -> str:
    """The sum as a teacher writes it on the board, such as "hop + p + ing = hopping"."""
    if not word_parts:
        return ""
    terms = [_term(piece, word[piece.start : piece.end]) for piece in word_parts]
    return f"{' + '.join(terms)} = {word}"


def _term(piece: WordPart, form: str) -> str:
    """One part of a sum, with the change that gives it the `form` that it has in the word."""
    match piece.change:
        case Joining.DOUBLE:
            return f"{piece.part} + {form[-1]}"
        case Joining.DROP_E:
            return f"{piece.part} − e"
        case Joining.Y_TO_I:
            return f"{piece.part} − y + i"
        case Joining.F_TO_V:
            return f"{piece.part} − {piece.part[len(form) - 1 :]} + v"
    return piece.part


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
