"""What a column can hold, and the --columns option that says so outright."""

import re
from dataclasses import dataclass
from enum import Enum

from hangman.core.refusal import Refusal


class Role(Enum):
    WORD = "word"
    HINT = "hint"
    SENTENCE = "sentence"
    UNIT = "unit"
    GROUP = "group"  # a level or a topic: the unit, unless another column is
    TIP = "tip"
    NUMBER = "number"
    SKIP = "skip"


@dataclass(frozen=True)
class Columns:
    """What the teacher said of the columns. It is false if they said nothing."""

    roles: tuple[Role, ...] = ()
    all_words: bool = False
    header: bool = False

    def __bool__(self) -> bool:
        return bool(self.roles) or self.all_words

    @classmethod
    def parse(cls, text: str | None) -> "Columns":
        if text is None:
            return cls()
        names = [name.strip() for name in re.split(r"\s*,\s*|\s+", text.strip().lower())]
        header = names[0] == "header"
        names = names[header:]
        if names == ["words"]:
            return cls(all_words=True, header=header)
        known = {role.value: role for role in Role if role is not Role.GROUP}
        known |= dict.fromkeys(("", "-", "_", "ignore"), Role.SKIP)
        known |= dict.fromkeys(("meaning", "definition"), Role.HINT)
        if "word" not in names or not all(name in known for name in names):
            raise Refusal(
                f'--columns "{text}" is not understood. Name each column in order as word, hint, '
                "sentence, unit, tip or skip, with at least one word, as in --columns hint,word. "
                "If everything is a word, use --columns words."
            )
        return cls(tuple(known[name] for name in names), header=header)


def spell(roles: dict[int, Role], width: int) -> str:
    """The roles of the first columns, as --columns takes them."""
    plain = {Role.GROUP: Role.UNIT, Role.NUMBER: Role.SKIP}
    in_order = (roles.get(at, Role.SKIP) for at in range(min(width, 20)))
    return ",".join(plain.get(role, role).value for role in in_order)
