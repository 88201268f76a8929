"""How most of the lines under one heading are written, which decides how each of them is read."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import NamedTuple

from hangman.wordlists.layout import clues, headings, items, phrases, words
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.pieces import Columns, Piece
from hangman.wordlists.rows import Line


class _WeakPair(NamedTuple):
    """A way to part a word from its meaning that would be a mistake on one line alone."""

    sign: str  # what most lines must start like
    split: str  # its two groups are the word and the meaning


_WEAK_PAIRS = (
    _WeakPair(r"\w+-\w+ \w", r"([\w-]+)-(\w+ .+)"),
    _WeakPair(r"[A-Za-z][a-z]{2,}\. [A-Z]\S* ", r"([\w'’ -]+)\. (.+)"),
    _WeakPair(r"[A-Z]{3,} [a-z]", r"([A-Z][A-Z' -]+) ([a-z].*)"),
    _WeakPair(
        r"[A-Z]\S+( [a-z]+){0,2} [A-Z][a-z]*( [a-z]+){3}[^.!?]*$", r"(.+?) ([A-Z]\w* [a-z].*)"
    ),
    _WeakPair(r"\w+ (n|v|adj|adv) \w", r"(.+?) (?:n|v|adj|adv) (.+)"),
    _WeakPair(r"(?!write|read|use|make|take|have)[a-z]+ (?i:an?|to) \w+ \w", r"(\S+) (\S+ .+)"),
)
_PART_OF_SPEECH = re.compile(clues.PART_OF_SPEECH, re.I)


class Habits:
    """What the first lines of a section have in common."""

    def __init__(self, rows: list[Line | Piece], columns: Columns) -> None:
        self.bare_markers = words.have_bare_markers(
            [line.text for line in _filled_lines(rows[: 5 * SAMPLE])]
        )
        lines = _filled_lines(rows[:SAMPLE])
        texts = [words.without_marker(line.text, self.bare_markers) for line in lines]
        self.grammar_lines = _grammar_lines(texts)
        texts = [text for text in texts if text not in self.grammar_lines]
        self._line_count = len(texts)
        longer = [text for text in texts if not text.isalpha()]  # than one word

        self.several_words = columns.all_words or self._most(map(items.listed, longer), 3)
        self.single_words = self._most(map(str.isalpha, texts), 5)
        self.title_case = self._most(map(str.istitle, texts), 1)
        self.pairs = self._most(map(clues.split, longer), 1)  # a word, a separator and a clue
        self.weak_pair = self._weak_pair(longer)
        self.bold_words = self._most((line.text.startswith(line.bold + " ") for line in lines), 2)
        self.meaning_marker = _marker_of_meanings(lines)
        self.repeated_labels = _repeated_labels(longer)

        self.cards = False  # a word, its meaning on the next line, and then a gap
        self.meanings_below = False  # as cards, as sub-points, or on every other line
        self.spaced_words = False  # several on a line, with only spaces between them
        self.marked_tasks = False  # the numbered or bulleted lines are things to do
        if longer and not columns:
            self._guess_layout(rows[:SAMPLE], texts)
        has_one_space = (text.count(" ") == 1 for text in texts)
        self.two_words = self._most(has_one_space, 2) and not self.spaced_words

    def _most(self, answers: Iterable[object], at_least: int) -> bool:
        """Whether an answer is true for most of the lines, and for at least so many."""
        return sum(map(bool, answers)) >= max(at_least, 0.6 * self._line_count)

    def _weak_pair(self, texts: list[str]) -> re.Pattern[str] | None:
        for pair in _WEAK_PAIRS:
            if self._most(map(re.compile(pair.sign).match, texts), 2):
                return re.compile(pair.split)
        return None

    def _guess_layout(self, rows: list[Line | Piece], texts: list[str]) -> None:
        written = [row.text for row in rows if isinstance(row, Line)]
        blocks = [list(block) for is_text, block in groupby(written, bool) if is_text]
        # Short blocks around a list are a newsletter's sections, and not flash cards.
        if not any(map(_opens_with_list, blocks)):
            self.cards = _are_cards(blocks)
            self.meanings_below = self.cards or _take_turns(texts)
        if self.meaning_marker:
            self.meanings_below = True
        self.spaced_words = not self.meanings_below and _are_runs(texts)
        marked = set(texts) - set(filter(None, written))
        tasks = sum(phrases.is_instruction(text) or phrases.is_personal(text) for text in marked)
        self.marked_tasks = not self.pairs and tasks > max(1, 0.5 * len(marked))


def _filled_lines(rows: list[Line | Piece]) -> list[Line]:
    return [row for row in rows if isinstance(row, Line) and row.text]


def _grammar_lines(texts: list[str]) -> set[str]:
    """Lines such as "noun", if they repeat so often that one must stand under each word."""
    found = list(filter(_PART_OF_SPEECH.fullmatch, texts))
    repeats = len(found) - len(set(found))
    return set(found) if repeats > 1 else set()


def _marker_of_meanings(lines: list[Line]) -> str:
    """In a list of two levels, the marker of the second, if that explains the first."""
    markers = [words.marker_kind(line.text) for line in lines]
    top = next(filter(None, markers), "")
    below_top = Counter(second for first, second in pairwise(markers) if first == top)
    if not top or not below_top:
        return ""
    sub, count = below_top.most_common(1)[0]
    if sub in ("", top) or count < max(2, 0.6 * markers.count(top)):
        return ""
    points = [
        words.without_marker(line.text) for line in lines if words.marker_kind(line.text) == sub
    ]
    return sub if sum(map(_could_explain, points)) >= len(points) / 2 else ""


def _could_explain(point: str) -> bool:
    return bool(clues.LABEL.match(point)) or (phrases.size(point) > 2 and not clues.is_pair(point))


def _opens_with_list(block: list[str]) -> bool:
    """Whether some lines start with words between commas, after any heading about words."""
    has_heading = len(block) > 1 and headings.is_about_words(block[0])
    first = block[1] if has_heading else block[0]
    return len(items.listed(first)) > 2 and not phrases.is_meaning(first.partition(",")[0])


def _are_cards(blocks: list[list[str]]) -> bool:
    """Whether the lines come in twos between gaps, and the second is mostly a meaning."""
    twos = [block for block in blocks if len(block) == 2 and not clues.split(block[0])]
    meanings = sum(phrases.size(below) > phrases.size(word) + 1 for word, below in twos)
    return len(twos) >= max(3, len(blocks) - 2) and meanings > len(twos) / 2


def _take_turns(texts: list[str]) -> bool:
    """Whether most lines that hold only a word are followed by a meaning."""
    texts = [text for text in texts if not clues.LABEL.fullmatch(text)]
    below_words = [below for text, below in pairwise([*texts, ""]) if _is_lone_word(text)]
    longer = list(filter(_could_be_clue, below_words))
    meanings = sum(phrases.is_meaning(text) or phrases.ends_sentence(text) for text in longer)
    return len(longer) >= max(2, 0.7 * len(below_words)) and meanings >= max(2, len(longer) / 2)


def _is_lone_word(text: str) -> bool:
    """Whether a line is a word or two, with at most a part of speech or a pronunciation."""
    head, rest = clues.split(text) or (text, "")
    is_word = phrases.size(head) < 3 and not (phrases.is_meaning(head) or "," in head)
    return is_word and not (phrases.ends_sentence(text) or clues.without_grammar(rest))


def _could_be_clue(text: str) -> bool:
    return " " in text and not (
        _is_lone_word(text) or clues.is_pair(text) or phrases.is_personal(text)
    )


def _are_runs(texts: list[str]) -> bool:
    """Whether the lines are separate words between spaces, and not phrases.

    Three words may be "great white shark", unless every line but the last has as many.
    """
    texts = [text for text in texts if not _is_capitalized_prose(text)]
    count = len(texts)
    texts = [text for text in texts if not (phrases.ends_sentence(text) or _is_title(text, count))]
    runs = list(filter(phrases.is_run, texts))
    if any(phrases.size(text) > 3 for text in runs):
        return len(runs) >= 0.4 * len(texts)
    # Phrases may be in order of their first words, but not of their second words too.
    seconds = [text.partition(" ")[2] for text in texts if text.count(" ") == 1]
    if len(seconds) > max(4, len(texts) - 2) and texts == sorted(texts):
        return seconds == sorted(set(seconds))
    full_lines = texts if len(texts) < 3 else texts[:-1]
    return bool(texts) and all(map(phrases.is_run, full_lines))


def _is_capitalized_prose(text: str) -> bool:
    return not phrases.is_run(text) and phrases.is_prose(text) and text[0].isupper()


def _is_title(text: str, line_count: int) -> bool:
    """Whether a line is like "Oak Hill School". A row of days or months is not."""
    if not text[:1].isupper() or all(map(headings.is_day_or_month, text.split(maxsplit=20))):
        return False
    return headings.sounds_like_a_title(text) or (line_count < 3 and 2 < phrases.size(text) < 5)


def _repeated_labels(texts: list[str]) -> set[str]:
    """The labels that start a line under one word after another, as "French:" may."""
    heads = [text.partition(":")[0] for text in texts if ": " in text[:30]]
    counts = Counter(head for above, head in pairwise(["", *heads]) if head != above)
    once = sum(count == 1 for count in counts.values())
    return {head for head, count in counts.items() if count > 1 and count >= once / 2} - {"Word"}
