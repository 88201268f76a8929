"""Several words on one line: between commas, or each after its own number."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from hangman.wordlists import limits
from hangman.wordlists.shapes import headings, meanings, phrases
from hangman.wordlists.shapes.words import BULLETS

_DOTS = BULLETS.replace("→", "")
_BETWEEN = re.compile(rf"[,;，、|](?![^()]{{0,80}}\))| [{_DOTS}*/](?= )|(?<=\w\w)/(?=\w\w)")
_EITHER = re.compile(r"(\S+) (?:or|OR) (\S+)")
_FULL_STOP = re.compile(r"\.(?= [A-Z])")
_TRAILING_LABEL = re.compile(rf" (?=[A-Z])(?i:{headings.EXTRAS}) [Ww]ords:?$")
_NEXT_NUMBER = re.compile(r"[,;]? \(?(\d{1,4})[.)] ?(?=[^\W\d]|_|$)")
_NEXT_BARE_NUMBER = re.compile(r"[,;]? (\d{1,4})[.)]? (?=[^\W\d])")


def items(text: str) -> list[str] | None:
    """The words of "red, green, and blue". None for a phrase, a sentence or a meaning."""
    stop = _FULL_STOP.search(text) if "," in text and phrases.ends_sentence(text) else None
    if stop and len(listed := _items(text[: stop.end()]) or []) > 2:
        return [*listed, text[stop.end() + 1 :]]  # a remark after the list
    return _items(text)


def _items(text: str) -> list[str] | None:
    parts = _BETWEEN.split(text, limits.MOST_WORDS + 1)
    if len(parts) == 1:
        either = _EITHER.fullmatch(text)
        return (
            list(either.groups()) if either and are_spellings_of_one_word(either.groups()) else None
        )
    if len(parts) > limits.MOST_WORDS:
        raise limits.TooManyWords
    parts = [part for part in map(str.strip, parts) if re.search(r"\w", part)]
    if len(parts) < 2:
        return None
    parts[-1:] = _last_items(parts)
    heads = [re.sub(r" ?\([^()]*\)\.?$", "", part[:200]).rstrip(".") for part in parts[:200]]
    if meanings.split(heads[0]) or phrases.is_prose(heads[0]) or text.endswith(("!", "?")):
        return None
    sizes = [phrases.size(head) for head in heads]
    if are_spellings_of_one_word(heads) and max(sizes) < 5:
        return parts
    unlike = sum(phrases.is_prose(head) or phrases.is_meaning(head) for head in heads)
    if text.endswith(".") and sizes.count(1) < max(3, 0.6 * len(parts[:200])):
        return None
    if phrases.is_meaning(heads[1]) and not phrases.is_meaning(heads[0]) and len(parts) < 6:
        return None
    return parts if unlike <= len(heads) / 4 or max(sizes) <= 3 else None


def _last_items(parts: list[str]) -> list[str]:
    last = re.sub(r"^(and|or|&) ", "", parts[-1])
    pair = re.fullmatch(r"(\S+) (?:and|or|&) (\S+)", last)
    return list(pair.groups()) if pair and " " not in parts[-2] else [last]


def numbered(number: int, text: str, bare: bool) -> list[tuple[int, str]]:
    """The items of "1. cat 6. dog", given the first number and all that follows it."""
    parts = (_NEXT_BARE_NUMBER if bare else _NEXT_NUMBER).split(text, limits.MOST_WORDS + 1)
    numbers = [number, *map(int, parts[1::2])]
    texts = [_TRAILING_LABEL.sub("", part) for part in parts[::2]]  # it heads the next column
    if len(texts) > 1 and numbers == sorted(numbers) and all(map(_is_item, texts[:50])):
        return list(zip(numbers, texts, strict=True))
    return [(number, _TRAILING_LABEL.sub("", text))]


def _is_item(text: str) -> bool:
    head, meaning = meanings.split(text) or (text, "more")
    is_whole = bool(meaning) or text.endswith("_")  # not so in "1. bank: 1. a slope 2. a shop"
    return is_whole and not (phrases.is_meaning(head) or phrases.is_prose(head))


def are_spellings_of_one_word(parts: Sequence[str]) -> bool:
    first, *others = (part[:80].lower() for part in parts)
    return len(others) < 3 and all(
        SequenceMatcher(None, first, other).ratio() >= 0.6 for other in others
    )
