"""The lines under one heading as items. Each is read the way that most of them are written."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from hangman import bank
from hangman.core.units import has_letters
from hangman.wordlists.layout import clues, headings, items, phrases, words
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.notices import Doubt, SkipReason
from hangman.wordlists.pieces import Columns, Piece, Role, left_out
from hangman.wordlists.rows import Line

# Ways to part a word from its meaning that would be mistakes on one line alone: what most lines
# must look like, and then how each is split.
_WEAK_PAIRS = [
    (re.compile(sign), re.compile(rule))
    for sign, rule in (
        (r"\w+-\w+ \w", r"([\w-]+)-(\w+ .+)"),
        (r"[A-Za-z][a-z]{2,}\. [A-Z]\S* ", r"([\w'’ -]+)\. (.+)"),
        (r"[A-Z]{3,} [a-z]", r"([A-Z][A-Z' -]+) ([a-z].*)"),
        (r"[A-Z]\S+( [a-z]+){0,2} [A-Z][a-z]*( [a-z]+){3}[^.!?]*$", r"(.+?) ([A-Z]\w* [a-z].*)"),
        (r"\w+ (n|v|adj|adv) \w", r"(.+?) (?:n|v|adj|adv) (.+)"),
        (r"(?!write|read|use|make|take|have)[a-z]+ (?i:an?|to) \w+ \w", r"(\S+) (\S+ .+)"),
    )
]
_WORD_LABEL = re.compile(rf"^(?=[A-Z])(?i:({headings.EXTRAS})( word)?|word)(:| [-–—]) (?=\S+$)")
_PLAIN_PAIR = re.compile(r"([a-z]+) [-–—] ([^,;]+)")  # spared every other rule
_TIGHT_PAIR = re.compile(rf"(\w+) ?-(?!{clues.SUFFIX} )(\w.*)")
_DANGLES = re.compile(r"(,|\b(an?|the|of|to|and|or|in|on|for|with|that|is|are|be))$")
_LONG_LINE = 45


@dataclass(slots=True, eq=False)
class Item:
    """A line that holds words, unless it turns out to be unlike its neighbors."""

    line: Line
    number: int | None  # 0 for a bullet
    pieces: list[Piece]
    after_gap: bool

    def has(self, role: Role) -> bool:
        return any(piece.role is role for piece in self.pieces)


class LineReader:
    def __init__(self, rows: list[Line | Piece], columns: Columns) -> None:
        self._rows, self._columns = rows, columns
        lines = [row for row in rows[:SAMPLE] if isinstance(row, Line) and row.text]
        more = [row.text for row in rows[: 5 * SAMPLE] if isinstance(row, Line) and row.text]
        self._bare_markers = words.have_bare_markers(more)
        texts = [words.unmark(line.text, self._bare_markers)[1] for line in lines]
        grammar = [text for text in texts if re.fullmatch(clues.PART_OF_SPEECH, text, re.I)]
        self._grammar = grammar if len(set(grammar)) < len(grammar) - 1 else []  # under each word
        texts = [text for text in texts if text not in self._grammar]
        longer = [text for text in texts if not text.isalpha()]

        def most(answers: Iterable[object], at_least: int) -> bool:
            return sum(map(bool, answers)) >= max(at_least, 0.6 * len(texts))

        guessing = bool(longer) and not columns
        self._lists = columns.all_words or most(map(items.listed, longer), 3)
        self._pairs = most(map(clues.split, longer), 1)
        self._title_case = most(map(str.istitle, texts), 1)
        self._bold_words = most((line.text.startswith(line.bold + " ") for line in lines), 2)
        self._weak = next((r for s, r in _WEAK_PAIRS if most(map(s.match, longer), 2)), None)
        self._sub_marker = _marker_of_meanings(lines)
        runs = groupby((r.text for r in rows[:SAMPLE] if isinstance(r, Line)), bool)
        blocks = [list(block) for is_text, block in runs if is_text]
        may_explain = guessing and not any(map(_opens_with_list, blocks))
        self._cards = may_explain and _are_cards(blocks)
        self._explained = self._cards or (may_explain and _take_turns(texts))
        self._explained |= guessing and bool(self._sub_marker)
        self._spaced = guessing and not self._explained and _are_runs(texts)
        # Two words on a line may be two columns, or a line break that was lost among single words.
        self._in_twos = most((t.count(" ") == 1 for t in texts), 2) and not self._spaced
        self._in_ones = most(map(str.isalpha, texts), 5)
        marked = set(texts) - {line.text for line in lines}
        orders = sum(phrases.is_instruction(x) or phrases.is_personal(x) for x in marked)
        self._lists_tasks = guessing and not self._pairs and orders > max(1, 0.5 * len(marked))
        self._labels = _repeated_labels(longer)
        self._latest: Item | Piece | None = None  # what the latest line with any text became
        self._above = ""  # the text of the line directly above

    def read(self) -> Iterator[Item | Piece]:
        for at, row in enumerate(self._rows):
            if isinstance(row, Piece):
                self._latest = row
                yield row
            elif row.text and (found := self._line(row, at)):
                self._latest = found
                yield found
            self._above = row.text if isinstance(row, Line) else ""

    def _line(self, line: Line, at: int) -> Item | Piece | None:
        latest, place = self._latest, line.place
        is_bare = isinstance(latest, Item) and len(latest.pieces) == 1 and not self._grammar
        if is_bare and not (self._sub_marker or self._cards) and words.is_plain(line.text):
            return Item(line, None, [Piece(place, line.text, Role.WORD)], not self._above)
        number, text = words.unmark(line.text, self._bare_markers)
        if not text.strip("_ "):
            return None
        if isinstance(latest, Item) and not number:
            if (more := self._part_of(latest, line, text, number is None)) is not None:
                latest.pieces += more
                return None
        elif number is None and self._finishes_sentence(at):
            return left_out(place, text, SkipReason.SENTENCE)
        pieces = []
        parts = items.numbered(number, text, self._bare_markers) if number else [(0, text)]
        for its_number, part in parts:
            found = self._item(line, part, number is not None) if part.strip("_ ") else []
            for piece in found:
                piece.number = its_number
            pieces += found
        if len(pieces) == 1 and pieces[0].role is Role.LEFT_OUT:
            if number and has_letters(text) and not (phrases.ends_sentence(text) or "_" in text):
                pieces[0].doubt = Doubt.NOT_KEPT
            return pieces[0]
        return Item(line, number, pieces, not self._above) if pieces else None

    def _item(self, line: Line, text: str, marked: bool) -> list[Piece]:
        place = line.place
        if self._pairs and (pair := _PLAIN_PAIR.fullmatch(text)):
            return items.word(place, pair[1], pair[2])
        if marked and self._lists_tasks and text[0].isupper():
            return [left_out(place, text, SkipReason.SENTENCE)]
        if words.is_plain(text):
            return [Piece(place, text, Role.WORD)]
        if marked or text.startswith("Word: "):
            text = _WORD_LABEL.sub("", text)
        elif self._above.endswith(","):
            text = re.sub(r"^(\w+) and (\w+)\.?$", r"\1, \2", text)
        if parts := self._unseparated_pair(line, text):
            return items.word(place, *parts)
        if self._is_run(text):
            found = [piece for word in phrases.split_run(text) for piece in items.word(place, word)]
            found[0].doubt = None if self._columns else Doubt.SPLIT_AT_SPACES
            return found
        vouched = bool(self._columns) and not phrases.is_instruction(text)
        vouched |= self._pairs and marked and bool(clues.split(text)) and "_" not in text
        found = items.read(place, text, vouched, self._lists)
        if len(found) == 1 and found[0].role is Role.WORD and not marked and not self._columns:
            is_odd = self._in_ones and text.islower() and not bank.knows(text)
            if ((self._in_twos or is_odd) and " " in text) or phrases.is_run(text):
                found[0].doubt = Doubt.KEPT_WHOLE
        elif found[-1].role is Role.MEANING and len(items.listed(found[-1].text)) > 3:
            found[-1].doubt = Doubt.LIST_AS_MEANING
        return found

    def _unseparated_pair(self, line: Line, text: str) -> tuple[str, str] | None:
        """A word and its meaning with no clear separator between them."""
        bold = words.unmark(line.bold)[1]
        if self._bold_words and bold and text.startswith(bold + " "):
            word, meaning = bold, text[len(bold) + 1 :]
        elif self._weak and not self._columns and (match := self._weak.fullmatch(text)):
            word, meaning = match.groups()
        elif self._pairs and (match := _TIGHT_PAIR.fullmatch(text)) and " " in text:
            word, meaning = match.groups() if not clues.split(text) else (text, "")
        else:
            return None
        pair = clues.split(text)
        is_separated = pair is not None and len(pair[0]) <= len(word)
        return None if is_separated or phrases.is_instruction(text) else (word, meaning)

    def _is_run(self, text: str) -> bool:
        if self._columns.all_words:
            return not (items.listed(text) or clues.split(text) or phrases.ends_sentence(text))
        if self._spaced and (self._title_case or not text.istitle()):
            is_short_end = re.fullmatch(r"[\w'’-]+ [\w'’-]+", text) and text != text.capitalize()
            return bool(is_short_end) or phrases.is_run(text, True)
        is_long = phrases.size(text) > 5 and text[0].islower()
        return is_long and not self._columns and phrases.is_run(text)

    def _finishes_sentence(self, at: int) -> bool:
        """Whether the line carries on a sentence that the margin broke."""
        above, latest = self._above, self._latest
        is_left_out = isinstance(latest, Piece) and latest.role is Role.LEFT_OUT
        if not (is_left_out and above) or above[-1] in ":_" or phrases.ends_sentence(above):
            return False
        ahead = takewhile(lambda row: isinstance(row, Line) and row.text, self._rows[at : at + 12])
        texts = [row.text for row in ahead]
        rest = texts[: next((n for n, x in enumerate(texts, 1) if phrases.ends_sentence(x)), 0)]
        starts_list = len(items.listed(texts[0])) > 2 and not above.endswith(",")
        if rest and not starts_list and not any(map(marker, rest)):
            is_wrapped = sum(" " in text for text in [above, *rest]) >= len(rest) / 2
            if is_wrapped and (len(rest) == 1 or rest[-1][0].islower()):
                return True
        is_item = self._spaced or items.listed(texts[0]) or clues.split(texts[0])
        return len(above) > _LONG_LINE and " " in texts[0] and not is_item

    def _part_of(self, item: Item, line: Line, text: str, unmarked: bool) -> list[Piece] | None:  # noqa: C901
        """The line's pieces, if it belongs to the item above."""
        place, word = line.place, item.pieces[0].text
        has_meaning, has_sentence = item.has(Role.MEANING), item.has(Role.SENTENCE)
        if spelling := re.fullmatch(r"\(?OR (\S+?)\)?", text):
            return [Piece(place, words.bare(spelling[1]), Role.SPELLING)]
        if (text[0] in "([/" and not clues.without_grammar(text)) or text in self._grammar:
            return []
        if text.startswith(": "):  # a list of definitions in Markdown
            return clues.read(place, word, text[2:])
        if label := clues.LABEL.match(text):
            clue = text[label.end() :]
            role = Role.SENTENCE if label["sentence"] else Role.MEANING
            if not clue or not (self._pairs and has_meaning) or phrases.uses(word, clue):
                return [Piece(place, clue, role)] if clue else []
        if text.partition(":")[0] in self._labels:
            return [left_out(place, text, SkipReason.LABEL, Doubt.NOT_KEPT)]
        is_sub_point = bool(self._sub_marker) and marker(line.text) == self._sub_marker
        is_sub_point |= self._cards and bool(self._above)
        if clues.is_pair(text) and not is_sub_point and not text.endswith(")"):
            return None
        if unmarked and (has_meaning or has_sentence) and self._runs_on(item, text):
            return [Piece(place, text, item.pieces[-1].role)]
        is_awaited = self._explained or bool(re.search(r" /[^/ ]+/", item.line.text[:100]))
        is_example = phrases.ends_sentence(text) or (is_awaited and has_meaning)
        is_example &= not (has_sentence or "___" in text or phrases.is_instruction(text))
        if is_example and phrases.size(text) > 2 and phrases.uses(word, text):
            return [Piece(place, text, Role.SENTENCE)]
        is_long = phrases.is_meaning(text) or phrases.ends_sentence(text)
        if is_awaited and not has_meaning and not has_sentence:
            if is_sub_point or is_long or phrases.size(text) > phrases.size(word):
                found = clues.read(place, word, text)
                for piece in found[:1]:
                    piece.doubt = None if is_sub_point else Doubt.MEANING_BELOW
                return found
        elif is_awaited and (is_sub_point or (is_long and not items.listed(text))):
            return [left_out(place, text, SkipReason.SENTENCE)]
        return None

    def _runs_on(self, item: Item, text: str) -> bool:
        above = self._above
        if not above or phrases.ends_sentence(above) or not text[0].islower():
            return False
        if item.pieces[-1].role not in (Role.MEANING, Role.SENTENCE) or above.endswith(":"):
            return False
        if item.number or _DANGLES.search(above[-10:]):
            return not above.endswith(")")
        return self._pairs and len(above) > (_LONG_LINE if " " in text else 70)


def marker(text: str) -> str:
    """Its kind of list marker: "1", "a", a bullet or none."""
    number, _ = words.unmark(text)
    return "" if number is None else "1" if number else "a" if text[0].isalpha() else text[0]


def _marker_of_meanings(lines: list[Line]) -> str:
    """In a list of two levels, the marker of the second, if that explains the first."""
    markers = [marker(line.text) for line in lines]
    top = next(filter(None, markers), "")
    below = Counter(second for first, second in pairwise(markers) if first == top)
    sub, count = max(below.items(), key=lambda each: each[1], default=("", 0))
    if not top or sub in ("", top) or count < max(2, 0.6 * markers.count(top)):
        return ""
    points = [words.unmark(line.text)[1] for line in lines if marker(line.text) == sub]
    long = (clues.LABEL.match(p) or (phrases.size(p) > 2 and not clues.is_pair(p)) for p in points)
    return sub if sum(map(bool, long)) >= len(points) / 2 else ""


def _opens_with_list(block: list[str]) -> bool:
    """If so, the short blocks around it are a newsletter's sections, and no flash cards."""
    first = block[1] if block[1:] and headings.is_about_words(block[0]) else block[0]
    return len(items.listed(first)) > 2 and not phrases.is_meaning(first.partition(",")[0])


def _are_cards(blocks: list[list[str]]) -> bool:
    """Whether the lines come in twos between gaps, and the second is mostly a meaning."""
    twos = [block for block in blocks if len(block) == 2 and not clues.split(block[0])]
    meanings = sum(phrases.size(below) > phrases.size(word) + 1 for word, below in twos)
    return len(twos) >= max(3, len(blocks) - 2) and meanings > len(twos) / 2


def _take_turns(texts: list[str]) -> bool:
    """Whether most short lines are followed by a meaning, as flash cards are."""

    def is_short(text: str) -> bool:
        head, rest = clues.split(text) or (text, "")
        is_word = phrases.size(head) < 3 and not (phrases.is_meaning(head) or "," in head)
        return is_word and not (phrases.ends_sentence(text) or clues.without_grammar(rest))

    texts = [text for text in texts if not clues.LABEL.fullmatch(text)]
    below = [below for text, below in pairwise([*texts, ""]) if is_short(text)]
    longer = [x for x in below if " " in x and not (is_short(x) or clues.is_pair(x))]
    longer = [text for text in longer if not phrases.is_personal(text)]
    meanings = sum(phrases.is_meaning(text) or phrases.ends_sentence(text) for text in longer)
    return len(longer) >= max(2, 0.7 * len(below)) and meanings >= max(2, len(longer) / 2)


def _are_runs(texts: list[str]) -> bool:
    """Three words may be a great white shark, unless every line but the last has as many."""
    plain = [t for t in texts if phrases.is_run(t) or not (phrases.is_prose(t) and t[0].isupper())]
    plain = [t for t in plain if not phrases.ends_sentence(t) and not _is_title(t, len(plain))]
    is_run = list(map(phrases.is_run, plain))
    if any(run and phrases.size(text) > 3 for run, text in zip(is_run, plain, strict=True)):
        return sum(is_run) >= 0.4 * len(plain)
    # Phrases may be in order of their first words, but not of their second words too.
    seconds = [text.partition(" ")[2] for text in plain if text.count(" ") == 1]
    if len(seconds) > max(4, len(plain) - 2) and plain == sorted(plain):
        return seconds == sorted(set(seconds))
    return bool(plain) and all(is_run if len(plain) < 3 else is_run[:-1])


def _is_title(text: str, among: int) -> bool:
    """As "Oak Hill School" is, alone above a heading. Days and months are no title."""
    if not text[:1].isupper() or all(map(headings.is_day_or_month, text.split(maxsplit=20))):
        return False
    return headings.sounds_like_a_title(text) or (among < 3 and 2 < phrases.size(text) < 5)


def _repeated_labels(texts: list[str]) -> set[str]:
    """What starts a line under one word after another, as "French:" may."""
    heads = [text.partition(":")[0] for text in texts if ": " in text[:30]]
    counts = Counter(head for above, head in pairwise(["", *heads]) if head != above)
    once = sum(count == 1 for count in counts.values())
    return {head for head, count in counts.items() if count > 1 and count >= once / 2} - {"Word"}
