"""What each column holds, judged from its cells where no header says."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hangman.core.units import has_letters
from hangman.wordlists.rows import Cells
from hangman.wordlists.shapes import headings, lists, meanings, phrases, words
from hangman.wordlists.shapes.roles import Role

SAMPLE = 200
_CODE = re.compile(
    rf"\(?{meanings.PART_OF_SPEECH}\)?|true|false|yes|no|[xyn]|easy|medium|hard|der|die|das|n/?a"
    r"|[a-c][12]|[a-z]{0,2}[-_]?\d+[a-z]?|/.+/|\[.+\]|https?://.*|.*\.(mp3|wav|ogg|png|jpe?g|gif)",
    re.I,
)
_CJK = re.compile("[\u2e80-\u9fff\uac00-\ud7af]")


@dataclass(frozen=True)
class Column:
    at: int
    cells: list[str]  # the first that are not empty

    def share(self, rule: Callable[[str], object]) -> float:
        return sum(bool(rule(cell)) for cell in self.cells) / len(self.cells)

    @property
    def size(self) -> float:
        """How many words its cells have on average. Chinese has about two characters to one."""
        texts = [words.unmark(cell)[1].partition(" (")[0] for cell in self.cells]
        sizes = [phrases.size(text) + len(_CJK.findall(text[:50])) for text in texts]
        return sum(min(size, 8) for size in sizes) / len(sizes)

    @property
    def is_numbers(self) -> bool:
        return self.share(lambda cell: not has_letters(words.unmark(cell)[1][:20])) > 0.7

    @property
    def is_words(self) -> bool:
        return self.size <= 1.6 and self.share(phrases.is_meaning) < 0.2

    @property
    def is_lists(self) -> bool:
        return self.share(lambda cell: len(lists.items(cell) or ()) > 2) > 0.7

    @property
    def is_units(self) -> bool:
        return self.share(lambda cell: headings.is_numbered(cell) or headings.is_dated(cell)) > 0.7

    @property
    def is_codes(self) -> bool:
        """Parts of speech, ticks, pronunciations and links."""
        return self.share(lambda cell: _CODE.fullmatch(cell[:200])) > 0.8

    @property
    def repeats(self) -> bool:
        return len(self.cells) > 3 and len(set(self.cells)) <= len(self.cells) / 2

    @property
    def is_varied_words(self) -> bool:
        return self.is_words and not self.is_filler

    @property
    def is_filler(self) -> bool:
        return self.is_numbers or self.is_codes or self.repeats

    @property
    def is_alphabetical(self) -> bool:
        return len(self.cells) > 3 and self.cells == sorted(self.cells, key=str.lower)

    @property
    def is_marked(self) -> bool:
        return all(words.unmark(cell)[0] is not None for cell in self.cells)

    @property
    def is_foreign(self) -> bool:
        return self.share(lambda cell: not re.search("[a-zA-Z]", cell)) > 0.5


def sample(rows: Sequence[Cells]) -> list[Column]:
    """The columns that hold anything."""
    cells: dict[int, list[str]] = {}
    for count, row in enumerate(rows):
        for at, cell in enumerate(row.cells):
            if cell and (count < SAMPLE or at not in cells) and not (at and _is_label(cell)):
                cells.setdefault(at, []).append(" ".join(cell[:500].split()))
    return [Column(at, cells[at]) for at in sorted(cells)]


def _is_label(cell: str) -> bool:
    """As "Challenge words" may be, part of the way down a grid."""
    return headings.is_label(cell) and headings.is_generic(cell)


def guess_roles(rows: Sequence[Cells], named: dict[int, Role]) -> dict[int, Role]:
    """The roles that a header names, and the likeliest other column for the words, if any."""
    roles, texts = _sorted_out([column for column in sample(rows) if column.at not in named])
    word = _word_column(texts)
    return roles | named | ({word.at: Role.WORD} if word else {})


def guess_all_roles(rows: Sequence[Cells], laid_out: bool) -> dict[int, Role]:
    """A role for each column. `laid_out` says that two columns may well be one list."""
    roles, texts = _sorted_out(sample(rows))
    listing = next((column for column in texts if column.is_lists), None)
    if listing and Role.UNIT in roles.values() and not any(column.is_words for column in texts):
        return roles | {listing.at: Role.WORD}
    if len(texts) > 1 and _names_groups(texts[0], texts[1], rows):
        roles[texts.pop(0).at] = Role.UNIT
    is_numbered_twice = list(roles.values()).count(Role.NUMBER) == len(texts) == 2 and all(
        roles.get(column.at - 1) is Role.NUMBER for column in texts
    )
    if _is_grid(texts, laid_out or is_numbered_twice):
        return roles | {column.at: Role.WORD for column in texts}
    if _is_pairs_side_by_side(texts):
        return roles | {c.at: (Role.WORD, Role.HINT)[at % 2] for at, c in enumerate(texts)}
    if word := _word_column(texts):
        others = [column for column in texts if column is not word]
        roles |= {word.at: Role.WORD} | _clue_roles(word, others, rows)
    return roles


def _sorted_out(columns: list[Column]) -> tuple[dict[int, Role], list[Column]]:
    """The roles that are plain to see, and the columns that could be words or clues."""
    roles = {
        c.at: Role.NUMBER if c.is_numbers else Role.UNIT if c.is_units else Role.SKIP
        for c in columns
    }
    texts = [column for column in columns if roles[column.at] is Role.SKIP]
    return roles, [column for column in texts if not column.is_codes] or texts[:1]


def _names_groups(first: Column, second: Column, rows: Sequence[Cells]) -> bool:
    """Whether the first column repeats a few names, or gives each once above empty cells."""
    if not second.is_words or second.repeats:
        return False
    is_sparse = len(first.cells) <= len(second.cells) / 2 and first.cells[0] in rows[0].cells
    is_row_name = first.share(lambda cell: cell.endswith(":") or headings.is_label(cell)) > 0.7
    return first.repeats or is_sparse or (is_row_name and not first.is_words)


def _is_grid(texts: list[Column], laid_out: bool) -> bool:
    """Three columns of words are all words. Two are more often words and their translations."""
    if len(texts) < 2 or len({column.is_foreign for column in texts}) > 1:
        return False
    whole = Column(0, [cell for column in texts for cell in column.cells])
    is_few = len(texts[0].cells) < 4 and whole.share(phrases.is_meaning) == 0
    if not whole.is_words or not all(is_few or column.is_varied_words for column in texts):
        return False
    if len(texts) > 2 or all(column.is_alphabetical or column.is_marked for column in texts):
        return True
    is_one_language = len({column.share(_has_accent) > 0 for column in texts}) == 1
    return is_one_language and laid_out


def _has_accent(cell: str) -> bool:
    return any(point.isalpha() and not point.isascii() for point in cell)


def _is_pairs_side_by_side(texts: list[Column]) -> bool:
    return len(texts) in (4, 6, 8) and all(c.is_words != at % 2 for at, c in enumerate(texts))


def _word_column(texts: list[Column]) -> Column | None:
    """The first column of short cells, unless a later one is plainly more like words."""
    shortest = min((column.size for column in texts), default=0)
    for column in texts:
        reads_as_meanings = column.share(phrases.is_meaning) > 0.5 and shortest < column.size
        if column.size <= max(2.2, shortest) and column.size <= 4.5 and not reads_as_meanings:
            return column
    return None


def _clue_roles(word: Column, others: list[Column], rows: Sequence[Cells]) -> dict[int, Role]:
    sentences = [column for column in others if _holds_sentences(column.at, word.at, rows)]
    hints = [column for column in others if column not in sentences[:1]]
    hints.sort(key=lambda column: column.is_words)
    return {c.at: Role.SENTENCE for c in sentences[:1]} | {c.at: Role.HINT for c in hints[:1]}


def _holds_sentences(at: int, word_at: int, rows: Sequence[Cells]) -> bool:
    pairs = [
        (words.unmark(row.cells[word_at])[1], row.cells[at])
        for row in rows[:SAMPLE]
        if len(row.cells) > max(at, word_at) and row.cells[at] and row.cells[word_at]
    ]
    return sum(phrases.is_sentence_for(*pair) for pair in pairs) > len(pairs) / 2
