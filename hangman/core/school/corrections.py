"""A teacher's corrections of her own typos, and what they mean for answers already given."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.results import RIGHT, WRONG, Evidence, Result


class Typo(NamedTuple):
    global_unit: str
    old: str
    new: str


class Corrections:
    def __init__(self, typos: Iterable[Typo] = ()) -> None:
        self._new: dict[str, dict[str, str]] = {}
        for typo in typos:
            self._new.setdefault(typo.global_unit, {})[key(typo.old)] = typo.new

    def __bool__(self) -> bool:
        return bool(self._new)

    def word(self, global_unit: str, text: str) -> str:
        """How a word of this unit is spelled today."""
        return self.spellings(global_unit, text)[-1]

    def spellings(self, global_unit: str, text: str) -> list[str]:
        """This spelling, then each that has taken its place. The last is today's."""
        found = [text]
        new = self._new.get(global_unit)
        while new and key(found[-1]) in new:
            following = new[key(found[-1])]
            if following in found:  # two computers each corrected the other's spelling
                return [text]
            found.append(following)
        return found

    def old_spellings(self, global_unit: str) -> list[str]:
        """The keys of the spellings that have been corrected in this unit."""
        return list(self._new.get(global_unit, ()))

    def applied(self, result: Result) -> Result:
        """A result as it reads today.

        In an answer to a typo, both spellings count as right. Neither counts as recall, since the
        child was shown the typo, so the word comes up again in practice.
        """
        spellings = self.spellings(result.global_unit, result.word)
        if len(spellings) == 1:
            return result
        result = result._replace(word=spellings[-1])
        if result.outcome in (RIGHT, WRONG) and key(result.typed) in map(key, spellings):
            result = result._replace(typed=result.word, outcome=RIGHT)
        if result.outcome == RIGHT and result.evidence is Evidence.RECALL:
            result = result._replace(evidence=Evidence.JUST_SEEN)
        return result


def respelled(text: str, old: str, new: str) -> str:
    """A sentence or a tip with a word corrected in it.

    One that has both spellings is left alone, because it may be about the difference.
    """
    if re.search(_whole_word(new), text, re.IGNORECASE):
        return text

    def replacement(found: re.Match[str]) -> str:
        if found[0][0].isupper() and not old[0].isupper():
            return new[0].upper() + new[1:]
        return new

    return re.sub(_whole_word(old), replacement, text, flags=re.IGNORECASE)


def looks_like_typo(old: str, new: str) -> bool:
    """Whether two spellings are near enough for one to be a slip for the other."""
    from difflib import SequenceMatcher  # too slow to import at launch

    old, new = key(old), key(new)
    return sorted(old) == sorted(new) or SequenceMatcher(None, old, new).ratio() >= 0.7


def _whole_word(text: str) -> str:
    return rf"(?<!\w){re.escape(text)}(?!\w)"
