"""Running text to entries. A line is read by the habits of the lines under the same heading."""

import re
from collections.abc import Iterable, Iterator

from hangman.wordlists import limits
from hangman.wordlists.rows import Entry, Heading, Line, Note, Row, Skipped
from hangman.wordlists.shapes import (
    continuations,
    entries,
    habits,
    headings,
    lists,
    meanings,
    phrases,
    screening,
    words,
)
from hangman.wordlists.shapes.roles import Columns

_EXTRA = re.compile(rf"^(?=[A-Z])(?i:({headings.EXTRAS})( word)?)(:| [-–—]) (?=\S+$)")
_LAST_TWO = re.compile(r"^(\w+) and (\w+)\.?$")  # of a list that runs on from the line above
_SPLIT = Note("Words were split at spaces. To keep each line whole, use --columns word.")
_WHOLE = Note("Each line was kept whole as a phrase. To split at spaces, use --columns words.")
_BELOW = Note("Lines were read as the meanings of the words above. If not, use --columns word.")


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


class _Block:
    def __init__(self, block: list[Row], columns: Columns) -> None:
        self._block = block
        self._columns = columns
        sample = [row for row in block[: screening.SAMPLE] if isinstance(row, Line) and row.text]
        self._habits = habits.of(sample, columns)
        self._latest: Row | None = None  # what the latest line with any text became
        self._above = ""  # the text of the line directly above

    def rows(self) -> Iterator[Row]:
        if self._habits.two_words:
            yield _WHOLE
        for row in self._block:
            if not isinstance(row, Line) or not row.text:
                found: Iterable[Row] = (row,)
            elif words.is_plain(row.text) and not self._awaits_more():
                found = (Entry(row.place, row.text, loose=True),)
            else:
                found = self._read(row)
            for each in found:
                if isinstance(each, (Entry, Skipped)):
                    self._latest = each
                yield each
            self._above = row.text if isinstance(row, Line) else ""

    def _awaits_more(self) -> bool:
        """Whether even a plain word could be the end of the meaning above."""
        return isinstance(self._latest, Entry) and bool(self._latest.hint)

    def _read(self, line: Line) -> Iterator[Row]:
        number, text = words.unmark(line.text, self._habits.doubtful_markers)
        above = self._above if number is None else ""
        latest = self._latest
        if not text.strip("_ "):
            return
        if number:
            yield from self._numbered(line, number, text)
        elif isinstance(latest, Skipped) and continuations.finishes_prose(
            text, above, self._habits
        ):
            yield Skipped(line.place, text, entries.SENTENCE)
        elif isinstance(latest, Entry) and continuations.add_to(latest, text, above, self._habits):
            if self._habits.meanings_below:
                yield _BELOW
        elif number == 0 or re.fullmatch(r"Word: \S+", text):
            yield from self._item(line, text.removeprefix("Word: "), marked=True)
        else:
            yield from self._unmarked(line)

    def _numbered(self, line: Line, number: int, text: str) -> Iterator[Row]:
        for its_number, item in lists.numbered(number, text, self._habits.doubtful_markers):
            for row in self._item(line, item, marked=True) if item.strip("_ ") else ():
                if isinstance(row, Entry):
                    row.number = its_number
                yield row

    def _unmarked(self, line: Line) -> list[Row]:
        found = self._item(line, line.text, marked=False)
        if len(found) == 1 and isinstance(entry := found[0], Entry):
            if not self._columns and (reason := self._remark(line.text, entry)):
                return [Skipped(line.place, line.text, reason)]
            entry.loose = not (entry.hint and self._habits.pairs)
        return found

    def _remark(self, text: str, entry: Entry) -> str | None:
        """With no number before it, a line with a capital may be about the list and not in it."""
        if not text[0].isupper():
            return None
        is_defined = " " not in entry.text and re.match("(an?|the|to) ", entry.hint)
        if not (self._habits.pairs or is_defined) and text.startswith(entry.text + ":"):
            return "is a remark, not a word"  # Story this week: Cinderella
        is_wordy = phrases.size(entry.text) > 3 and not entry.text.istitle()
        return entries.SENTENCE if is_wordy else None

    def _item(self, line: Line, text: str, marked: bool) -> list[Row]:
        place = line.place
        if words.is_plain(text):
            return [Entry(place, text)]
        if marked and not self._habits.pairs:
            text = _EXTRA.sub("", text)
        if self._above.endswith(",") and not marked:
            text = _LAST_TWO.sub(r"\1, \2", text)
        if pair := self._unseparated_pair(line, text):
            return [entries.one(place, *pair)]
        if self._is_spaced(text):
            tokens = text.split(maxsplit=limits.MOST_WORDS + 1)
            found: list[Row] = [entries.one(place, token) for token in tokens]
            return found if self._columns else [*found, _SPLIT]
        vouched = bool(self._columns) and not phrases.is_instruction(text)
        return list(entries.read(place, text, vouched, variants=marked and not self._habits.lists))

    def _unseparated_pair(self, line: Line, text: str) -> tuple[str, str] | None:
        """A word and its meaning with no clear separator between them."""
        bold = words.unmark(line.bold)[1]
        rule = self._habits.weak_pairs
        if self._habits.bold_words and bold and text.startswith(bold + " "):
            word, meaning = bold, text[len(bold) + 1 :]
        elif rule and not self._columns and (match := rule.fullmatch(text)):
            word, meaning = match.groups()
        else:
            return None
        pair = meanings.split(text)
        is_separated = pair is not None and len(pair[0]) <= len(word)
        return None if is_separated or phrases.is_instruction(text) else (word, meaning)

    def _is_spaced(self, text: str) -> bool:
        if self._columns.all_words:
            return not (lists.items(text) or meanings.split(text) or phrases.ends_sentence(text))
        if phrases.size(text) > 1 and len(set(text.split(maxsplit=8))) == 1:
            return phrases.size(text) > 2  # written out three times, for practice
        if self._habits.spaced:
            if text.istitle() and not self._habits.title_case:
                return False
            is_short_end = re.fullmatch(r"[\w'’-]+ [\w'’-]+", text)
            return bool(is_short_end) or phrases.is_run_of_words(text, among_others=True)
        is_long = phrases.size(text) > 5 and text[0].islower()
        return is_long and not self._columns and phrases.is_run_of_words(text)
