"""Running text to entries. A line is read by the habits of the lines under the same heading."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hangman.wordlists import limits
from hangman.wordlists.rows import Entry, Heading, Line, Note, Row, Skipped
from hangman.wordlists.shapes import entries, lists, meanings, phrases, screening, words
from hangman.wordlists.shapes.roles import Columns

_FIELD = re.compile(r"(word|definition|meaning|hint|clue|example|sentence|e\.g\.) ?: ?(.+)", re.I)
_WRAPPED_AT = 50  # a line this long may have been broken by the margin
_SPLIT = "Words were split at spaces. To keep each line whole, use --columns word."
_WHOLE = "Each line was kept whole as a phrase. To split at spaces, use --columns words."
_BELOW = "Every other line was read as the meaning of the word above. If not, use --columns word."


@dataclass(frozen=True)
class _Habits:
    doubtful_markers: bool  # 1 cat / 2 dog
    spaced: bool  # cat dog pig hen
    phrases: bool  # sea lion / polar bear
    lists: bool  # 1. to, too / 2. hear, here
    pairs: bool  # otter - a river animal
    bold_words: bool  # **otter** a river animal
    bare_pairs: bool  # otter a river animal
    meanings_below: bool  # otter / a river animal


def read(lines: list[Line], columns: Columns) -> Iterator[Row]:
    block: list[Row] = []
    for row in screening.screen(lines):
        if isinstance(row, Heading):
            yield from _Block(block, columns).rows()
            block = []
            yield row
        else:
            block.append(row)
    yield from _Block(block, columns).rows()


def _habits(lines: list[Line], columns: Columns) -> _Habits:
    doubtful = words.has_doubtful_markers([line.text for line in lines])
    texts = [words.unmark(line.text, doubtful)[1] for line in lines]
    plain = [text for text in texts if not phrases.ends_sentence(text)]
    runs = [phrases.size(text) for text in plain if phrases.is_run_of_words(text)]
    in_threes = len(runs) >= max(len(plain) - 1, 1) and phrases.size(plain[0]) == 3
    has_long_runs = len(runs) >= len(plain) / 2 and max(runs, default=0) > 3

    def most(count: int, least: int = 2) -> bool:
        return count >= max(least, 0.6 * len(texts))

    bare_pairs = most(sum(_is_bare_pair(text) for text in texts))
    meanings_below = not columns and _alternates(texts)
    return _Habits(
        doubtful_markers=doubtful,
        spaced=columns.all_words
        or (
            not (columns or meanings_below)
            and (
                has_long_runs
                or ((in_threes and len(runs) != len(plain) - 1) or (in_threes and len(runs) > 1))
            )
        ),
        phrases=len(texts) > 2 and all(re.fullmatch(r"\w+ \w+", text) for text in texts[:-1]),
        lists=columns.all_words or most(sum(bool(lists.items(text)) for text in texts), 3),
        pairs=most(sum(bool(meanings.split(text)) for text in texts), 1),
        bold_words=most(sum(line.text.startswith(line.bold + " ") for line in lines)),
        bare_pairs=bare_pairs and not columns,
        meanings_below=meanings_below,
    )


def _is_bare_pair(text: str) -> bool:
    word, _, rest = text.partition(" ")
    return word.islower() and word.isalpha() and bool(re.match(r"(?i)(an?|to) \w+ \w", rest))


def _alternates(texts: list[str]) -> bool:
    """Whether words and meanings take turns, as in flash cards copied from a web page."""
    turns = sum(
        phrases.size(word) <= 2 and phrases.size(below) > phrases.size(word)
        and not meanings.split(below) and not lists.items(word)
        for word, below in zip(texts, texts[1:], strict=False)
    )  # fmt: skip
    explained = sum(map(phrases.is_meaning, texts))
    return turns >= max(2, 0.4 * len(texts)) and explained >= max(turns / 2, 2)


class _Block:
    def __init__(self, block: list[Row], columns: Columns) -> None:
        self._block = block
        self._columns = columns
        sample = [row for row in block[: screening.SAMPLE] if isinstance(row, Line) and row.text]
        self._habits = _habits(sample, columns)
        self._above: Row | None = None  # what the line above became
        self._above_text = ""
        self._last: Entry | None = None  # the entry that a line below may add to

    def rows(self) -> Iterator[Row]:
        if self._habits.phrases and not self._columns and not self._habits.doubtful_markers:
            yield Note(_WHOLE)
        for row in self._block:
            if not isinstance(row, Line) or not row.text:
                self._above, self._above_text = row, ""
                yield row
                continue
            for found in self._read(row):
                if not isinstance(found, Note):
                    self._above = found
                    self._last = found if isinstance(found, Entry) else None
                yield found
            self._above_text = row.text

    def _read(self, line: Line) -> Iterator[Row]:
        number, text = words.unmark(line.text, self._habits.doubtful_markers)
        if number is None and self._continues_prose(text):
            yield Skipped(line.place, text, "is a sentence, not a word")
        elif not text.strip("_ "):
            return
        elif self._last and self._adds_to(self._last, text, number):
            if self._habits.meanings_below:
                yield Note(_BELOW)
        elif number:
            for its_number, item in lists.numbered(number, text, self._habits.doubtful_markers):
                for row in self._item(line, item, marked=True) if item.strip("_ ") else ():
                    if isinstance(row, Entry):
                        row.number = its_number
                    yield row
        else:
            yield from self._item(line, text, marked=number is not None)

    def _item(self, line: Line, text: str, marked: bool) -> Iterator[Row]:
        habits, place = self._habits, line.place
        if (field := _FIELD.fullmatch(text)) and field[1] == "Word" and " " not in field[2]:
            text, marked = field[2], True
        bold = words.unmark(line.bold)[1]
        pair = None if text.isalpha() else meanings.split(text)
        found: list[Row]
        if text.isalpha():
            found = [entries.one(place, text)]
        elif habits.bold_words and bold and not pair and text.startswith(bold + " "):
            found = [entries.one(place, bold, text[len(bold) + 1 :])]
        elif habits.bare_pairs and not pair and phrases.size(text) > 2:
            found = [entries.one(place, *text.partition(" ")[::2])]
        elif self._is_spaced(text):
            tokens = text.split(maxsplit=limits.MOST_WORDS)
            found = [entries.one(place, token) for token in tokens]
            found += [] if self._columns else [Note(_SPLIT)]
        elif pair and not (marked or habits.pairs) and _is_remark(text, pair[0]):
            found = [Skipped(place, text, "is a remark, not a word")]
        elif phrases.size(text) > 3 and not (marked or pair or self._columns or lists.items(text)):
            found = (
                list(entries.read(place, text))
                if "," in text or ";" in text
                else [_long(place, text)]
            )
        else:
            vouched = bool(self._columns) and not phrases.is_instruction(text)
            found = list(entries.read(place, text, vouched, variants=marked and not habits.lists))
        if not marked and len(found) == 1 and isinstance(found[0], Entry):
            found[0].loose = not (pair and habits.pairs)
        return iter(found)

    def _is_spaced(self, text: str) -> bool:
        if self._columns.all_words:
            return not (lists.items(text) or meanings.split(text) or phrases.ends_sentence(text))
        if len(set(text.split(maxsplit=8))) == 1 and phrases.size(text) > 2:
            return True  # written out three times, for practice
        if not self._habits.spaced:
            is_long = phrases.size(text) > 5 and text[0].islower() and not self._columns
            return is_long and phrases.is_run_of_words(text)
        is_short_end = re.fullmatch(r"[\w'’-]+ [\w'’-]+", text) and not text.istitle()
        return bool(is_short_end) or phrases.is_run_of_words(text)

    def _continues_prose(self, text: str) -> bool:
        """Whether it is the rest of a sentence that the margin broke."""
        above = self._above_text
        if not isinstance(self._above, Skipped) or phrases.size(above) < 6:
            return False
        if phrases.ends_sentence(above) or above.endswith((":", "_")):
            return False
        return phrases.ends_sentence(text) or (
            len(above) > _WRAPPED_AT
            and " " in text
            and not lists.items(text)
            and not meanings.split(text)
            and not self._habits.spaced
        )

    def _adds_to(self, entry: Entry, text: str, number: int | None) -> bool:
        """Give the entry this line if it is its meaning or its sentence, and say whether it was."""
        habits = self._habits
        if number:
            return False
        field = _FIELD.fullmatch(text)
        if (
            field
            and field[1].lower() != "word"
            and (
                (field[1][0].isupper() and not entry.hint)
                or not habits.pairs
                or (field[1][0].isupper() and phrases.is_sentence_for(entry.text, field[2]))
            )
        ):
            if field[1].lower() in ("example", "sentence", "e.g."):
                entry.sentence = field[2]
            else:
                entry.hint = field[2]
        elif number is None and entry.hint and self._is_wrapped(entry, text):
            entry.hint += " " + text
        elif " " not in text:
            return False
        elif (
            not entry.sentence
            and phrases.is_sentence_for(entry.text, text)
            and self._may_be_sentence(entry, text)
        ):
            entry.sentence = text
        elif (
            habits.meanings_below
            and not entry.hint
            and (phrases.size(text) > phrases.size(entry.text))
        ):
            entry.hint, entry.sentence = meanings.clues(entry.text, text)
        else:
            return False
        return True

    def _may_be_sentence(self, entry: Entry, text: str) -> bool:
        pair = meanings.split(text)
        is_next_entry = pair and phrases.size(pair[0]) < 3
        return not is_next_entry and not phrases.is_instruction(text) and "___" not in text

    def _is_wrapped(self, entry: Entry, text: str) -> bool:
        """Whether it is the rest of a meaning, broken by the margin or in mid-phrase."""
        above = self._above_text
        if self._above is not entry or not above or phrases.ends_sentence(above):
            return False
        if not text[0].islower() or meanings.split(text):
            return False
        dangles = re.search(r"(,| (an?|the|of|to|or|and|that|with|in|for))$", above)
        return (
            bool(dangles)
            or bool(entry.number)
            or (
                len(above) > _WRAPPED_AT and self._habits.pairs and (len(above) > 68 or " " in text)
            )
        )


def _is_remark(text: str, head: str) -> bool:
    """Among bare words, "Focus skill: long a" is about the list and not in it."""
    return head[:1].isupper() and text[len(head) :].lstrip().startswith(":")


def _long(place: str, text: str) -> Row:
    """Four or five words with no number before them are an idiom only if in lower case."""
    if text[0].islower() or text.istitle():
        return entries.one(place, text)
    return Skipped(place, text, "is a sentence, not a word")
