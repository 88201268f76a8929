"""What each column holds: by its name if it has one, and else by how its cells look."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from hangman import bank
from hangman.core.units import has_letters
from hangman.wordlists.layout import clues, headers, headings, items, phrases, words
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.pieces import Role
from hangman.wordlists.rows import Cells

_CODE = re.compile(
    rf"\(?{clues.PART_OF_SPEECH}\)?|true|false|yes|no|[xyn]|easy|medium|hard|der|die|das|n/?a|#.*"
    r"|[a-c][12]|[a-z]{0,2}[-_]?\d+[a-z]?|/.+/|\[.+\]|https?://.*|.*\.(mp3|wav|ogg|png|jpe?g|gif)",
    re.I,
)
_CJK = re.compile("[\u2e80-\u9fff\uac00-\ud7af]")

Roles = dict[int, Role]  # by the column's index


class Script(Enum):
    PLAIN = auto()
    ACCENTED = auto()
    OTHER_ALPHABET = auto()


@dataclass(frozen=True)
class ColumnSample:
    index: int
    cells: list[str]  # the first that are not empty

    def share(self, rule: Callable[[str], object]) -> float:
        """The part of the cells, from 0 to 1, of which the rule is true."""
        return sum(bool(rule(cell)) for cell in self.cells) / len(self.cells)

    @cached_property
    def size(self) -> int:
        """The median number of words in a cell. Each Chinese character counts as one more."""
        texts = [words.without_marker(cell).partition(" (")[0] for cell in self.cells]
        sizes = sorted(phrases.size(text) + len(_CJK.findall(text[:50])) for text in texts)
        return sizes[len(sizes) // 2]

    @cached_property
    def is_numbers(self) -> bool:
        return self.share(lambda cell: not has_letters(words.without_marker(cell)[:20])) > 0.7

    @cached_property
    def is_words(self) -> bool:
        def is_short(cell: str) -> bool:
            return not phrases.is_meaning(cell) or clues.is_pair(words.without_marker(cell))

        return self.size <= 2 and self.share(is_short) > 0.65 and not self.is_filler

    @cached_property
    def is_filler(self) -> bool:
        """Whether it holds numbers, parts of speech, ticks, pronunciations or links."""
        return self.is_numbers or self.share(lambda cell: _CODE.fullmatch(cell[:200])) > 0.8

    @property
    def is_single_words(self) -> bool:
        return self.is_words and self.size == 1

    @property
    def is_lists(self) -> bool:
        """Whether most cells hold several words between commas."""
        return self.share(lambda cell: len(items.listed(cell)) > 2) > 0.7

    @property
    def repeats(self) -> bool:
        return len(self.cells) > 3 and len(set(self.cells)) <= len(self.cells) / 2

    @property
    def runs_down(self) -> bool:
        """Whether it is a list from top to bottom: numbered, or in alphabetical order."""
        is_sorted = len(self.cells) > 3 and self.cells == sorted(self.cells, key=str.lower)
        return is_sorted or self.share(words.has_marker) > 0.6

    @property
    def script(self) -> Script:
        if self.share(lambda cell: not re.search("[a-zA-Z]", cell)) > 0.5:
            return Script.OTHER_ALPHABET
        if self.share(lambda cell: re.search("[À-ž]", cell)) > 0.1:
            return Script.ACCENTED
        return Script.PLAIN


def sample(rows: Sequence[Cells]) -> list[ColumnSample]:
    """A sample of each column that holds anything."""
    cells: dict[int, list[str]] = {}
    for count, row in enumerate(rows):
        for index, cell in enumerate(row.cells):
            if cell and (count < SAMPLE or index not in cells):
                cells.setdefault(index, []).append(" ".join(cell[:500].split()))
    return [ColumnSample(index, cells[index]) for index in sorted(cells)]


def named_roles(names: Sequence[str], rows: Sequence[Cells]) -> Roles:
    """The roles that a header gives. Words or meanings that it does not name are guessed."""
    roles = {index: role for index, role in enumerate(headers.roles_in(names)) if role}
    columns = sample(rows[:SAMPLE])
    unknown = [column for column in columns if column.index not in roles and not column.is_filler]
    if Role.WORD not in roles.values():
        if any(column.is_lists for column in columns):
            guessed = guessed_roles(rows, may_be_one_list=False)
            if Role.HEADING in guessed.values():
                return guessed
        word_column = _word_column(unknown)
        if word_column:
            roles[word_column.index] = Role.WORD
    roles |= _more_words_under_one_name(names, unknown, roles)
    if Role.MEANING not in roles.values():
        roles |= _unknown_meanings(names, unknown, roles)
    return roles


def _more_words_under_one_name(
    names: Sequence[str], unknown: list[ColumnSample], roles: Roles
) -> Roles:
    """Where "Words" stands over three columns or more, those with no name hold words too."""
    named = {index for index, name in enumerate(names) if name}
    unnamed = [column for column in unknown if column.index not in named and column.is_single_words]
    if set(roles.values()) == {Role.WORD} and len(roles) + len(unnamed) > 2:
        return _all_words(unnamed)
    return {}


def _unknown_meanings(names: Sequence[str], unknown: list[ColumnSample], roles: Roles) -> Roles:
    """The first column of long cells under the header holds meanings, unless its cells repeat."""
    for column in unknown:
        if column.index < len(names) and column.index not in roles and column.size > 2:
            return {} if column.repeats else {column.index: Role.MEANING}
    return {}


def guessed_roles(rows: Sequence[Cells], may_be_one_list: bool) -> Roles:
    """The roles of a table with no header. On a page, two columns may well be one list."""
    columns = sample(rows)
    roles = {
        column.index: Role.HEADING for column in columns if column.share(headings.starts_unit) > 0.7
    }
    texts = _text_columns([column for column in columns if column.index not in roles])
    has_lists = any(column.is_lists for column in texts)
    if has_lists and not roles and texts[0].share(_is_about_spelling) > 0.5:
        roles[texts.pop(0).index] = Role.HEADING
    lists = _columns_of_whole_lists(texts, has_units=bool(roles))
    if lists:
        return roles | _all_words(lists)
    if len(texts) > 1 and _names_units(texts[0], texts[1], rows):
        roles[texts.pop(0).index] = Role.HEADING
    if _is_grid(texts, may_be_one_list or _each_follows_numbers(texts, columns)):
        return roles | _all_words(texts)
    return roles | (_pairs_side_by_side(texts) or _word_and_clues(texts, rows))


def _all_words(columns: list[ColumnSample]) -> Roles:
    return {column.index: Role.WORD for column in columns}


def _text_columns(columns: list[ColumnSample]) -> list[ColumnSample]:
    """The columns that are not filler, or failing those the first that has letters."""
    lettered = [column for column in columns if not column.is_numbers]
    return [column for column in lettered if not column.is_filler] or lettered[:1]


def _columns_of_whole_lists(texts: list[ColumnSample], has_units: bool) -> list[ColumnSample]:
    """The columns with a list in each cell, if those are the table's words and not meanings."""
    if any(column.is_words for column in texts):
        return []
    lists = [column for column in texts if column.is_lists]
    return lists if has_units or lists == texts else []


def _each_follows_numbers(texts: list[ColumnSample], columns: list[ColumnSample]) -> bool:
    numbers = {column.index for column in columns if column.is_numbers}
    return all(column.index - 1 in numbers for column in texts)


def _pairs_side_by_side(texts: list[ColumnSample]) -> Roles:
    """The roles of word, meaning, word, meaning, if the columns take turns in that way."""
    lefts, rights = texts[::2], texts[1::2]
    if len(texts) not in (4, 6, 8) or any(column.is_words for column in rights):
        return {}
    if not all(column.is_words for column in lefts):
        return {}
    return _all_words(lefts) | {column.index: Role.MEANING for column in rights}


def _word_and_clues(texts: list[ColumnSample], rows: Sequence[Cells]) -> Roles:
    """One column of words, and at most one for each kind of clue. Longer texts choose first."""
    word_column = _word_column(texts)
    if not word_column:
        return {}
    roles = {word_column.index: Role.WORD}
    for column in sorted(texts, key=lambda column: column.is_words):
        if column is not word_column:
            role = _clue_role(column, word_column, rows)
            if role not in roles.values():
                roles[column.index] = role
    return roles


def _is_about_spelling(cell: str) -> bool:
    return headings.is_about_words(cell) or headings.sounds_like_a_title(cell)


def _names_units(first: ColumnSample, second: ColumnSample, rows: Sequence[Cells]) -> bool:
    """Whether the first column repeats a few names, or gives each once above empty cells."""

    def is_name(cell: str) -> bool:
        return cell.endswith(":") or headings.is_label(cell) or " " in headings.group_in(cell)

    if not (second.is_words or second.is_lists) or second.repeats:
        return False
    is_sparse = len(first.cells) <= len(second.cells) / 2 and first.cells[0] in rows[0].cells
    return first.repeats or (is_sparse and not first.runs_down) or first.share(is_name) > 0.7


def _is_grid(texts: list[ColumnSample], may_be_one_list: bool) -> bool:
    """Whether every column holds words. Two columns are more often words and translations."""
    if len(texts) < 2 or len({column.script is Script.OTHER_ALPHABET for column in texts}) > 1:
        return False
    if all(column.runs_down for column in texts):
        return True
    alike = [column for column in texts if column.is_words and not column.repeats]
    are_nearly_alike = len(alike) > 1 and texts[-1].share(words.is_plain) > 0.3
    if len(alike) < len(texts) and not are_nearly_alike:
        return False
    if len(texts) > 2:
        return True
    left, right = texts
    are_equally_english = abs(left.share(bank.knows) - right.share(bank.knows)) < 0.7
    is_one_language = left.script is right.script and are_equally_english
    return is_one_language and may_be_one_list and right.share(phrases.is_meaning) < 0.2


def _word_column(texts: list[ColumnSample]) -> ColumnSample | None:
    """The first column of short cells, unless a later one is plainly more like words."""
    shortest = min((column.size for column in texts), default=0)
    for column in texts:
        is_wordy = column.share(phrases.starts_small) > 0.5 and column.script is texts[-1].script
        reads_as_meanings = is_wordy or column.share(phrases.is_meaning) > 0.5
        longest_allowed = shortest if reads_as_meanings else max(2, shortest)
        if column.size <= min(4, longest_allowed):
            return column
    return None


def _clue_role(column: ColumnSample, word_column: ColumnSample, rows: Sequence[Cells]) -> Role:
    """What a column holds, judged by comparing its cells with the words beside them."""
    pairs = []
    for row in rows[:SAMPLE]:
        word, clue = row.cell(word_column.index), row.cell(column.index)
        if word and clue:
            pairs.append((words.without_marker(word), clue))
    if sum(phrases.is_sentence_for(word, clue) for word, clue in pairs) > len(pairs) / 2:
        return Role.SENTENCE
    if pairs and all(phrases.sound_alike(word, clue) for word, clue in pairs):
        has_homophones = any(phrases.are_one_word(word, clue) is False for word, clue in pairs)
        return Role.WORD if has_homophones else Role.SPELLING
    return Role.MEANING
