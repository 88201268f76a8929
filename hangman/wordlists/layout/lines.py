"""The lines under one heading as items. Each is read the way that most of them are written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hangman import bank
from hangman.core.units import has_letters
from hangman.wordlists.layout import clues, headings, items, phrases, words
from hangman.wordlists.layout.habits import Habits
from hangman.wordlists.notices import Doubt, SkipReason
from hangman.wordlists.pieces import Columns, Piece, Role, left_out
from hangman.wordlists.rows import Line

_WORD_LABEL = re.compile(rf"^(?=[A-Z])(?i:({headings.EXTRAS})( word)?|word)(:| [-–—]) (?=\S+$)")
_PLAIN_PAIR = re.compile(r"([a-z]+) [-–—] ([^,;]+)")  # spared every other rule
_TIGHT_PAIR = re.compile(rf"(\w+) ?-(?!{clues.SUFFIX} )(\w.*)")
_UNFINISHED = re.compile(r"(,|\b(an?|the|of|to|and|or|in|on|for|with|that|is|are|be))$")
_PRONUNCIATION = re.compile(r" /[^/ ]+/")
_LONG_LINE = 45
_FULL_LINE = 70
_MOST_WRAPPED_LINES = 12


@dataclass(slots=True, eq=False)
class Item:
    """A line that holds words, unless it turns out to be unlike its neighbors."""

    line: Line
    number: int | None  # 0 for a bullet
    pieces: list[Piece]
    after_gap: bool

    @property
    def word(self) -> str:
        """The text of its first piece."""
        return self.pieces[0].text

    def has(self, role: Role) -> bool:
        return any(piece.role is role for piece in self.pieces)


class LineReader:
    """Reads one section from top to bottom. A line starts an item, or adds to the one above."""

    def __init__(self, rows: list[Line | Piece], columns: Columns) -> None:
        self._rows = rows
        self._columns = columns
        self._habits = habits = Habits(rows, columns)
        self._word_may_be_clue = bool(habits.grammar_lines or habits.meaning_marker or habits.cards)
        self._latest: Item | Piece | None = None  # what the latest line with any text became
        self._above = ""  # the text of the line directly above

    def read(self) -> Iterator[Item | Piece]:
        for index, row in enumerate(self._rows):
            if isinstance(row, Piece):
                self._latest = row
                self._above = ""
                yield row
                continue
            found = self._read_line(row, index) if row.text else None
            if found:
                self._latest = found
                yield found
            self._above = row.text

    def _read_line(self, line: Line, index: int) -> Item | Piece | None:
        """What the line becomes. None if it is blank, or was added to the item above."""
        latest = self._latest
        follows_lone_word = isinstance(latest, Item) and len(latest.pieces) == 1
        if follows_lone_word and not self._word_may_be_clue and words.is_plain(line.text):
            return Item(line, None, [Piece(line.place, line.text, Role.WORD)], not self._above)
        number, text = words.unmark(line.text, self._habits.bare_markers)
        if not text.strip("_ "):
            return None
        if isinstance(latest, Item) and not number:
            more = self._addition_to(latest, line, text, is_marked=number is not None)
            if more is not None:
                latest.pieces += more
                return None
        elif number is None and self._finishes_sentence(index):
            return left_out(line.place, text, SkipReason.SENTENCE)
        return self._new_item(line, number, text)

    def _new_item(self, line: Line, number: int | None, text: str) -> Item | Piece | None:
        """The line as an item, or as one piece if all of it is left out."""
        parts = items.numbered(number, text, self._habits.bare_markers) if number else [(0, text)]
        pieces = []
        for part_number, part in parts:
            if part.strip("_ "):
                for piece in self._pieces(line, part, is_marked=number is not None):
                    piece.number = part_number
                    pieces.append(piece)
        if len(pieces) == 1 and pieces[0].role is Role.LEFT_OUT:
            if number and has_letters(text) and not (phrases.ends_sentence(text) or "_" in text):
                pieces[0].doubt = Doubt.NOT_KEPT
            return pieces[0]
        return Item(line, number, pieces, not self._above) if pieces else None

    def _pieces(self, line: Line, text: str, is_marked: bool) -> list[Piece]:
        """The pieces of a line's text, or of one of the numbered parts of it."""
        place = line.place
        plain_pair = _PLAIN_PAIR.fullmatch(text) if self._habits.pairs else None
        if plain_pair:
            return items.word(place, plain_pair[1], plain_pair[2])
        if is_marked and self._habits.marked_tasks and text[0].isupper():
            return [left_out(place, text, SkipReason.SENTENCE)]
        if words.is_plain(text):
            return [Piece(place, text, Role.WORD)]
        if is_marked or text.startswith("Word: "):
            text = _WORD_LABEL.sub("", text)
        elif self._above.endswith(","):
            text = re.sub(r"^(\w+) and (\w+)\.?$", r"\1, \2", text)
        pair = self._unseparated_pair(line, text)
        if pair:
            return items.word(place, *pair)
        if self._is_run(text):
            return self._split_run(place, text)
        expects_word = self._expects_word(text, is_marked)
        pieces = items.read(place, text, expects_word, self._habits.several_words)
        self._add_doubts(pieces, text, is_marked)
        return pieces

    def _expects_word(self, text: str, is_marked: bool) -> bool:
        """Whether --columns, or a marked line among other pairs, says that a word stands here."""
        if self._columns and not phrases.is_instruction(text):
            return True
        return self._habits.pairs and is_marked and bool(clues.split(text)) and "_" not in text

    def _add_doubts(self, pieces: list[Piece], text: str, is_marked: bool) -> None:
        """Doubt a phrase or a meaning that may really be several words."""
        last = pieces[-1]
        if len(pieces) == 1 and last.role is Role.WORD:
            if not is_marked and not self._columns and self._may_be_several_words(text):
                last.doubt = Doubt.KEPT_WHOLE
        elif last.role is Role.MEANING and len(items.listed(last.text)) > 3:
            last.doubt = Doubt.LIST_AS_MEANING

    def _may_be_several_words(self, text: str) -> bool:
        """Two words on a line may be two columns, or single words whose line break was lost."""
        if " " not in text:
            return False
        is_odd = self._habits.single_words and text.islower() and not bank.knows(text)
        return self._habits.two_words or is_odd or phrases.is_run(text)

    def _unseparated_pair(self, line: Line, text: str) -> tuple[str, str] | None:
        """A word and its meaning with no clear separator between them."""
        pair = self._split_by_habit(line, text)
        if not pair or phrases.is_instruction(text):
            return None
        separated = clues.split(text)
        has_earlier_separator = separated and len(separated[0]) <= len(pair[0])
        return None if has_earlier_separator else pair

    def _split_by_habit(self, line: Line, text: str) -> tuple[str, str] | None:
        habits = self._habits
        bold = words.without_marker(line.bold)
        if habits.bold_words and bold and text.startswith(bold + " "):
            return bold, text[len(bold) + 1 :]
        match = None
        if habits.weak_pair and not self._columns:
            match = habits.weak_pair.fullmatch(text)
        if not match and habits.pairs and " " in text and not clues.split(text):
            match = _TIGHT_PAIR.fullmatch(text)
        return (match[1], match[2]) if match else None

    def _is_run(self, text: str) -> bool:
        """Whether the text is to be split into words at its spaces."""
        if self._columns.all_words:
            return not (items.listed(text) or clues.split(text) or phrases.ends_sentence(text))
        if self._habits.spaced_words and (self._habits.title_case or not text.istitle()):
            is_last_two = re.fullmatch(r"[\w'’-]+ [\w'’-]+", text) and text != text.capitalize()
            return bool(is_last_two) or phrases.is_run(text, among_runs=True)
        is_long = phrases.size(text) > 5 and text[0].islower()
        return is_long and not self._columns and phrases.is_run(text)

    def _split_run(self, place: str, text: str) -> list[Piece]:
        pieces = [piece for word in phrases.split_run(text) for piece in items.word(place, word)]
        if not self._columns:
            pieces[0].doubt = Doubt.SPLIT_AT_SPACES
        return pieces

    def _finishes_sentence(self, index: int) -> bool:
        """Whether the line carries on a left-out sentence that the margin broke."""
        above, latest = self._above, self._latest
        is_left_out = isinstance(latest, Piece) and latest.role is Role.LEFT_OUT
        if not (is_left_out and above) or above[-1] in ":_" or phrases.ends_sentence(above):
            return False
        if _is_wrapped_sentence(above, self._lines_to_sentence_end(index)):
            return True
        text = self._rows[index].text
        is_item = self._habits.spaced_words or items.listed(text) or clues.split(text)
        return len(above) > _LONG_LINE and " " in text and not is_item

    def _lines_to_sentence_end(self, index: int) -> list[str]:
        """The lines from this one to the end of a sentence. Empty if a gap comes first."""
        texts = []
        for row in self._rows[index : index + _MOST_WRAPPED_LINES]:
            if not isinstance(row, Line) or not row.text:
                break
            texts.append(row.text)
            if phrases.ends_sentence(row.text):
                return texts
        return []

    def _addition_to(
        self, item: Item, line: Line, text: str, is_marked: bool
    ) -> list[Piece] | None:
        """The pieces, perhaps none, that the line adds to the item above. None for a new item."""
        labeled = self._labeled_addition(item, line.place, text)
        if labeled is not None:
            return labeled
        is_sub_point = self._is_sub_point(line)
        if clues.is_pair(text) and not is_sub_point and not text.endswith(")"):
            return None
        if not is_marked and self._continues_clue(item, text):
            return [Piece(line.place, text, item.pieces[-1].role)]
        has_pronunciation = bool(_PRONUNCIATION.search(item.line.text[:100]))
        expects_clue = self._habits.meanings_below or has_pronunciation
        if _is_example(item, text, expects_clue):
            return [Piece(line.place, text, Role.SENTENCE)]
        if expects_clue:
            return _expected_clue(item, line.place, text, is_sub_point)
        return None

    def _labeled_addition(self, item: Item, place: str, text: str) -> list[Piece] | None:
        """The pieces of a line that says what it is, as "OR gray" and "Meaning: wet" do."""
        spelling = re.fullmatch(r"\(?OR (\S+?)\)?", text)
        if spelling:
            return [Piece(place, words.bare(spelling[1]), Role.SPELLING)]
        is_only_grammar = text[0] in "([/" and not clues.without_grammar(text)
        if is_only_grammar or text in self._habits.grammar_lines:
            return []
        if text.startswith(": "):  # a list of definitions in Markdown
            return clues.read(place, item.word, text[2:])
        label = clues.LABEL.match(text)
        if label:
            clue = text[label.end() :]
            if not clue:
                return []
            may_be_next_word = self._habits.pairs and item.has(Role.MEANING)  # "hint: a small clue"
            if not may_be_next_word or phrases.uses(item.word, clue):
                return [Piece(place, clue, Role.SENTENCE if label["sentence"] else Role.MEANING)]
        if text.partition(":")[0] in self._habits.repeated_labels:
            return [left_out(place, text, SkipReason.LABEL, Doubt.NOT_KEPT)]
        return None

    def _is_sub_point(self, line: Line) -> bool:
        """Whether the line's marker, or its place on a card, puts it under the word above."""
        marker = self._habits.meaning_marker
        if marker and words.marker_kind(line.text) == marker:
            return True
        return self._habits.cards and bool(self._above)

    def _continues_clue(self, item: Item, text: str) -> bool:
        """Whether the text is the rest of the item's meaning or sentence, broken by the margin."""
        above = self._above
        if not above or phrases.ends_sentence(above) or not text[0].islower():
            return False
        if item.pieces[-1].role not in (Role.MEANING, Role.SENTENCE) or above.endswith(":"):
            return False
        if item.number or _UNFINISHED.search(above[-10:]):
            return not above.endswith(")")
        return self._habits.pairs and len(above) > (_LONG_LINE if " " in text else _FULL_LINE)


def _is_wrapped_sentence(above: str, rest: list[str]) -> bool:
    """Whether some lines that end a sentence read as the rest of the line above them."""
    if not rest or any(map(words.has_marker, rest)):
        return False
    if len(items.listed(rest[0])) > 2 and not above.endswith(","):
        return False
    has_phrases = sum(" " in text for text in [above, *rest]) >= len(rest) / 2
    return has_phrases and (len(rest) == 1 or rest[-1][0].islower())


def _is_example(item: Item, text: str, expects_clue: bool) -> bool:
    """Whether the text is the first sentence that uses the item's word."""
    if not (phrases.ends_sentence(text) or (expects_clue and item.has(Role.MEANING))):
        return False
    if item.has(Role.SENTENCE) or "___" in text or phrases.is_instruction(text):
        return False
    return phrases.size(text) > 2 and phrases.uses(item.word, text)


def _expected_clue(item: Item, place: str, text: str, is_sub_point: bool) -> list[Piece] | None:
    """Read a line where a meaning is expected. One that comes after a clue is left out."""
    is_long = phrases.is_meaning(text) or phrases.ends_sentence(text)
    if item.has(Role.MEANING) or item.has(Role.SENTENCE):
        if is_sub_point or (is_long and not items.listed(text)):
            return [left_out(place, text, SkipReason.SENTENCE)]
        return None
    if not (is_sub_point or is_long or phrases.size(text) > phrases.size(item.word)):
        return None
    pieces = clues.read(place, item.word, text)
    if pieces and not is_sub_point:
        pieces[0].doubt = Doubt.MEANING_BELOW
    return pieces
