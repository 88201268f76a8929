"""How the lines under one heading are written, which decides how a doubtful one is read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from hangman.wordlists.rows import Line
from hangman.wordlists.shapes import headings, lists, meanings, phrases, words
from hangman.wordlists.shapes.roles import Columns

# Ways to part a word from its meaning that would be mistakes on one line alone: what most lines
# must look like, and then how each is split.
_WEAK_PAIRS = [
    (re.compile(sign), re.compile(rule))
    for sign, rule in (
        (r"\w+-\w+ \w", r"([\w-]+)-(\w+ .+)"),
        (r"[a-z]{3,}\. [A-Z]", r"([\w'’ -]+)\. (.+)"),
        (r"[A-Z]{3,} [a-z]", r"([A-Z][A-Z' -]+) ([a-z].*)"),
        (r"\w+ (n|v|adj|adv) \w", r"(.+?) (?:n|v|adj|adv) (.+)"),
        (r"(?!write|read|use|make|take|have)[a-z]+ (?i:an?|to) \w+ \w", r"(\S+) (\S+ .+)"),
    )
]


@dataclass(frozen=True)
class Habits:
    doubtful_markers: bool  # 1 cat / 2 dog
    spaced: bool  # cat dog pig hen
    title_case: bool  # Monday Tuesday Wednesday
    two_words: bool  # sea lion / polar bear
    lists: bool  # 1. to, too / 2. hear, here
    pairs: bool  # otter - a river animal
    bold_words: bool  # **otter** a river animal
    weak_pairs: re.Pattern[str] | None  # otter a river animal
    meanings_below: bool  # otter / a river animal


def of(lines: list[Line], columns: Columns) -> Habits:
    """What the teacher said with --columns leaves fewer habits to guess."""
    doubtful = words.has_doubtful_markers([line.text for line in lines])
    texts = [words.unmark(line.text, doubtful)[1] for line in lines]
    longer = [text for text in texts if not text.isalpha()]

    def most(answers: Iterable[object], at_least: int) -> bool:
        return sum(map(bool, answers)) >= max(at_least, 0.6 * len(texts))

    guessing = bool(longer) and not columns
    meanings_below = guessing and _take_turns(texts)
    return Habits(
        doubtful_markers=doubtful,
        spaced=columns.all_words or (guessing and not meanings_below and _are_spaced(texts)),
        title_case=most(map(str.istitle, texts), 1),
        two_words=guessing and _are_all_two_words(texts) and not _are_spaced(texts),
        lists=columns.all_words or most(map(lists.items, longer), 3),
        pairs=most(map(meanings.split, longer), 1),
        bold_words=most((line.text.startswith(line.bold + " ") for line in lines), 2),
        weak_pairs=next(
            (rule for sign, rule in _WEAK_PAIRS if most(map(sign.match, longer), 2)), None
        ),
        meanings_below=meanings_below,
    )


def _are_spaced(texts: list[str]) -> bool:
    """Three words may be a great white shark, unless every line but the last has three."""
    plain = [text for text in texts if not phrases.ends_sentence(text)]
    plain = [text for text in plain if not _could_be_a_title(text, plain)]
    is_run = list(map(phrases.is_run_of_words, plain))
    if any(run and phrases.size(text) > 3 for run, text in zip(is_run, plain, strict=True)):
        return sum(is_run) >= 0.4 * len(plain)
    if _are_two_sorted_columns(plain):
        return True
    return bool(plain) and all(is_run if len(plain) < 3 else is_run[:-1])


def _could_be_a_title(text: str, among: list[str]) -> bool:
    """As "Oak Hill School" could, alone above a heading. Days and months are no title."""
    if not text[:1].isupper() or all(map(headings.is_day_or_month, text.split(maxsplit=20))):
        return False
    return headings.sounds_like_a_title(text) or (len(among) < 3 and 2 < phrases.size(text) < 5)


def _are_two_sorted_columns(texts: list[str]) -> bool:
    """Phrases may be in order of their first words, but not of their second words too."""
    seconds = [text.partition(" ")[2] for text in texts if " " in text]
    is_sorted = texts == sorted(texts) and seconds == sorted(set(seconds))
    return len(seconds) > 4 and _are_all_two_words(texts) and is_sorted


def _are_all_two_words(texts: list[str]) -> bool:
    return len(texts) > 1 and all(re.fullmatch(r"\w+ \w+", text) for text in texts[:-1])


def _take_turns(texts: list[str]) -> bool:
    """Whether words and meanings alternate, as in flash cards copied from a web page."""
    turns = sum(_explains(below, word) for word, below in pairwise(texts))
    return turns >= max(2, 0.4 * len(texts)) and sum(map(phrases.is_meaning, texts)) >= max(
        2, turns / 2
    )


def _explains(below: str, word: str) -> bool:
    if phrases.size(word) > 2 or phrases.size(below) <= phrases.size(word):
        return False
    if phrases.is_personal(below):
        return False
    pair = meanings.split(below)
    return not lists.items(word) and (pair is None or phrases.size(pair[0]) > 2)
