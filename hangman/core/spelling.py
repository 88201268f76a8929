"""Marking a whole-word answer, and lining it up with the right spelling."""

from typing import Literal, NamedTuple

from hangman.core.letters import characters, plain
from hangman.core.units import Unit

Kind = Literal["same", "missing", "extra", "swapped", "wrong"]

# One letter too many and one too few ("neccesary") is likelier than two wrong ones.
_COSTS = {"same": 0, "missing": 2, "extra": 2, "swapped": 3, "wrong": 3}


class Mark(NamedTuple):
    """One column of a correction. A missing letter has no `typed`, an extra one no `right`."""

    kind: Kind
    typed: str
    right: str


def capitals_count(unit: Unit) -> bool:
    """A capital is meant where most of the unit does without; else it is only the list's style."""
    return 2 * sum(word.text == word.text.lower() for word in unit.words) >= len(unit.words)


def align(answer: str, word: str, capitals: bool) -> list[Mark]:
    """The fewest slips that turn the word into the answer, column by column."""
    typed, right = characters(plain(answer)), characters(plain(word))

    def same(t: int, r: int) -> bool:
        if capitals and right[r].isupper():
            return typed[t] == right[r]
        return _small(typed[t]) == _small(right[r])

    def steps(t: int, r: int) -> list[list[Mark]]:
        """The ways to go on from typed[t:] and right[r:], likeliest first."""
        found = []
        if t < len(typed) and r < len(right):
            found.append([Mark("same" if same(t, r) else "wrong", typed[t], right[r])])
            if t + 1 < len(typed) and r + 1 < len(right) and same(t, r + 1) and same(t + 1, r):
                found.append([Mark("swapped", typed[t + i], right[r + i]) for i in (0, 1)])
        if r < len(right):
            found.append([Mark("missing", "", right[r])])
        if t < len(typed):
            found.append([Mark("extra", typed[t], "")])
        return found

    best: dict[tuple[int, int], tuple[int, list[Mark]]] = {}
    for t in range(len(typed), -1, -1):
        for r in range(len(right), -1, -1):
            ways = []
            for step in steps(t, r):
                after = t + sum(bool(m.typed) for m in step), r + sum(bool(m.right) for m in step)
                cost, rest = best[after]
                ways.append((cost + _COSTS[step[0].kind], step + rest))
            best[t, r] = min(ways, key=lambda way: way[0], default=(0, []))
    return best[0, 0][1]


def describe(marks: list[Mark]) -> list[str]:
    """Each slip in words, for a screen reader or a voice."""
    said = []
    columns = iter(marks)
    for mark in columns:
        if mark.kind == "swapped":
            said.append(f"swap {_name(mark.typed)} and {_name(next(columns).typed)}")
        elif mark.kind == "missing":
            said.append(f"add {_name(mark.right)}")
        elif mark.kind == "extra":
            said.append(f"take out {_name(mark.typed)}")
        elif mark.kind == "wrong":
            said.append(f"change {_name(mark.typed)} to {_name(mark.right)}")
    return said


def _small(character: str) -> str:
    return character.lower().replace("ς", "σ")


def _name(character: str) -> str:
    names = {" ": "a space", "'": "an apostrophe", "-": "a hyphen"}
    return f"capital {character}" if character.isupper() else names.get(character, f"“{character}”")
