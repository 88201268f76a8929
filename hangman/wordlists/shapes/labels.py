"""Lines that give a heading and its words together, such as "Week 3: cat, dog, pig"."""

import re

from hangman.wordlists.shapes import furniture, headings, lists, phrases, words

_DASHED = re.compile(r"(.{1,120}?)(?:: ?| [-–—] )(.+)")
_INTRODUCED = re.compile(r"(.{0,80}\b(?:words|spellings)\b.{0,40}? (?:are|will be)) (.+)", re.I)
_POINTS_AHEAD = re.compile(r"\b(list|following|these|follows)\b", re.I)


def split(text: str) -> tuple[str, str]:
    """The label and what follows it; or nothing, and all the text."""
    label, _, rest = text.rpartition(": ")
    if not label and (match := _DASHED.match(text) or _INTRODUCED.match(text)):
        return match[1], match[2]
    if not label and (number := headings.leading_number(text)):
        label, rest = number, text[len(number) :].lstrip(",; ")
    return (label, rest) if 0 < len(label) <= 300 else ("", text)


def heads_words(label: str, rest: str, below: str) -> bool:
    """Whether the rest is words, and not a meaning or a subtitle. `below` is the next line."""
    items = _items(rest)
    if headings.is_numbered(label) or headings.is_dated(label):
        return len(items) > 1 and not _is_subtitle(label, items, below)
    if _is_pattern_of(label, items):
        return True
    if " " not in label and label[0].islower():
        return label == "words" and len(items) > 2  # not "review: look, check, study"
    if re.match(headings.EXTRAS, label, re.I) and headings.is_generic(label):
        return bool(items) or " " not in rest
    return bool(items) and bool(headings.is_about_words(label) or _POINTS_AHEAD.search(label))


def is_named_list(text: str) -> bool:
    """Whether it is like "Animals: cat, dog, pig"."""
    label, _, rest = text.partition(": ")
    if not rest or not label[:1].isupper() or phrases.size(label) > 3 or furniture.reason(text):
        return False
    items = lists.items(rest) or []
    return len(items) > 2 and sum(" " in item for item in items) <= len(items) / 4


def _is_pattern_of(label: str, items: list[str]) -> bool:
    """As in "ai: rain, train, paint", but not "run: runs, running, runner"."""
    letters = label.strip("-/").lower()
    is_in_all = len(items) > 1 and all(letters in item.lower() for item in items)
    is_stem = len(letters) > 2 and label.isalpha() and all(x.startswith(letters) for x in items)
    return is_in_all and len(letters) < 6 and not is_stem


def _items(text: str) -> list[str]:
    number, first = words.unmark(text)
    if number and len(numbered := lists.numbered(number, first, bare=False)) > 1:
        return [item for _, item in numbered]
    is_spaced = phrases.size(text) > 3 and text[0].islower() and phrases.is_run_of_words(text)
    if is_spaced and not headings.sounds_like_a_title(text) and not headings.is_about_words(text):
        return text.split(maxsplit=10)
    return lists.items(first) or []


def _is_subtitle(label: str, items: list[str], below: str) -> bool:
    """In "Unit 4: ie, ei, igh" the items only describe the words that come below."""
    if any(item.startswith("-") or item.endswith("-") for item in items):
        return True
    if len(items) > 5 or not below or headings.is_numbered(below) or headings.is_label(below):
        return False
    if lists.items(below):
        return max(map(len, items)) < 4 or any(map(headings.sounds_like_a_title, items))
    return len(items) < 3 or not (phrases.is_prose(below) or headings.is_about_words(label))
