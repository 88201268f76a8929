"""Finding a word's entry: its own, its American spelling's, or its base word's."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from hangman.bank import endings, files
from hangman.core.english.bank_entry import BankEntry
from hangman.core.letters import key, plain
from hangman.core.units import Word

_SAMPLE = 40  # words of a list, to judge its language by
_NOT_FOR_NOUNS = ("est", "er", "ly", "ness")  # a hamper is no kind of ham
_ADDS_A_SYLLABLE = re.compile(r"(?:[td]ed|(?:[sxzcg]|[cs]h)es|ing|est|er|[^bdgpt]ly|ness)$")


class MissingClues(NamedTuple):
    homophones: list[Word]  # with no sentence: said alone, each could be another word
    bare: list[Word]  # with neither a meaning nor a sentence


def entry(text: str) -> BankEntry | None:
    text = plain(text)
    if not text.isascii():
        return None
    return files.headword(text) or _british(key(text)) or _inflected(key(text))


def knows(text: str) -> bool:
    return files.is_headword(key(text)) or entry(text) is not None


def with_clues(word: Word, among: Sequence[Word] = ()) -> Word:
    """The word, with the bank's meaning and sentence where the teacher gave none.

    `among` is its list: French "pain" must not get the English clue.
    """
    if (word.hint and word.sentence) or is_foreign(among):
        return word
    found = entry(word.text)
    if found is None:
        return word
    return replace(word, hint=word.hint or found.meaning, sentence=word.sentence or found.sentence)


def missing_clues(words: Sequence[Word], most_checked: int) -> MissingClues:
    """Which of a list's first words need a clue that neither the teacher nor the bank gives."""
    missing = MissingClues([], [])
    for word in words[:most_checked]:
        clued = with_clues(word, words)
        if clued.sentence:
            continue
        if _has_homophone(clued):
            missing.homophones.append(clued)
        elif not clued.hint:
            missing.bare.append(clued)
    return missing


def without_clues(words: Sequence[Word]) -> list[Word]:
    """The words that need a clue: homophones with no sentence, then others with no clue at all."""
    missing = missing_clues(words, len(words))
    return missing.homophones + missing.bare


def _has_homophone(word: Word) -> bool:
    found = entry(word.text)
    return found is not None and bool(found.sounds_like)


def is_foreign(words: Sequence[Word]) -> bool:
    """Whether a list has accents, and the bank knows under half of its words."""
    sample = [plain(word.text) for word in words[:_SAMPLE]]
    return not all(map(str.isascii, sample)) and 2 * sum(map(knows, sample)) < len(sample)


def _british(word: str) -> BankEntry | None:
    """An entry for a British spelling, made from that of the American one."""
    found = files.headword(files.american_spellings().get(word, ""))
    if found is None:
        return None
    return found._replace(
        word=word,
        syllables=_cut_like(word, found),
        parts=found.parts if all(part in word for part in found.parts) else (),
        sentence=re.sub(rf"(?i)\b{re.escape(found.word)}\b", word, found.sentence),
    )


def _cut_like(word: str, model: BankEntry) -> tuple[str, ...]:
    """Syllables for another spelling: cuts after the difference move with the word's end."""
    pairs = enumerate(zip(word, model.word.lower(), strict=False))
    difference = next((place for place, (ours, theirs) in pairs if ours != theirs), len(word))
    shift = len(word) - len(model.word)
    cuts = list(accumulate(map(len, model.syllables[:-1])))
    cuts = [cut + shift if cut > difference else cut for cut in cuts]
    syllables = (word[start:stop] for start, stop in pairwise([0, *cuts, len(word)]))
    return tuple(filter(None, syllables))


def _inflected(word: str) -> BankEntry | None:
    """An entry for a word with a regular ending, made from that of its base word."""
    for base, ending in endings.splits(word):
        found = files.headword(base) or _british(base)
        if not found or not _takes(found, ending):
            continue
        # The bank has "beginning", so "begining" is no word.
        if any(map(files.is_headword, endings.spellings(base, ending))):
            continue
        twins = tuple(endings.spellings(twin, ending) for twin in found.sounds_like)
        return BankEntry(
            word,
            _syllables(word, found, ending),
            (*(found.parts or (found.word,)), ending),
            f"{found.meaning} (with the ending -{ending})",
            "",
            tuple(forms[0] for forms in twins if forms),
            found.two_ways,
        )
    return None


def _takes(base: BankEntry, ending: str) -> bool:
    """Whether the word can have this ending."""
    if base.parts[-1:] in (("s",), ("es",), ("ed",), ("est",), ("ly",)):
        return False
    return ending not in _NOT_FOR_NOUNS or not base.meaning.startswith(("A ", "An ", "The "))


def _syllables(word: str, base: BankEntry, ending: str) -> tuple[str, ...]:
    front = base.syllables[:-1]
    last = word[len("".join(front)) :]
    is_like_aches = ending == "s" and word == f"{base.word}s" and base.word.endswith("che")
    if is_like_aches or not _ADDS_A_SYLLABLE.search(word):
        return (*front, last)
    cut = -len(ending)
    if ending == "s" or len(word) > len(base.word) + len(ending):
        cut -= 1  # box/es, hop/ping
    return tuple(filter(None, (*front, last[:cut], last[cut:])))
