"""What each column holds, judged from its cells where no header says."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hangman.core.units import has_letters
from hangman.wordlists.rows import Cells
from hangman.wordlists.shapes import headings, meanings, phrases, words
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
    def is_foreign(self) -> bool:
        return self.share(lambda cell: not re.search("[a-zA-Z]", cell)) > 0.5


def sample(rows: Sequence[Cells]) -> list[Column]:
    """The columns that hold anything."""
    cells: dict[int, list[str]] = {}
    for count, row in enumerate(rows):
        for at, cell in enumerate(row.cells):
            if cell and (count < SAMPLE or at not in cells):
                cells.setdefault(at, []).append(" ".join(cell[:500].split()))
    return [Column(at, cells[at]) for at in sorted(cells)]


def guess_roles(rows: Sequence[Cells], known: dict[int, Role]) -> dict[int, Role]:
    """The known roles, and one for each other column. There is no WORD if none looks like it."""
    roles = dict(known)
    texts: list[Column] = []
    for column in sample(rows):
        if column.at in known:
            continue
        if column.is_numbers:
            roles[column.at] = Role.NUMBER
        elif column.is_units:
            roles[column.at] = Role.UNIT
        else:
            roles[column.at] = Role.SKIP
            texts.append(column)
    texts = [column for column in texts if not column.is_codes] or texts[:1]
    if not known and len(texts) > 1 and _names_groups(texts[0], texts[1], rows):
        roles[texts.pop(0).at] = Role.UNIT
    if not texts:
        return roles
    if not known and (side_by_side := _side_by_side(texts, rows[0].on_page)):
        return roles | side_by_side
    word = _word_column(texts)
    if word:
        roles[word.at] = Role.WORD
        others = [column for column in texts if column is not word]
        if not known:
            roles |= _clue_roles(word, others, rows)
    return roles


def _names_groups(first: Column, second: Column, rows: Sequence[Cells]) -> bool:
    """Whether the first column repeats a few names, or gives each once above empty cells."""
    if not second.is_words or second.repeats:
        return False
    is_sparse = len(first.cells) <= len(second.cells) / 2 and first.cells[0] in rows[0].cells
    is_row_name = first.share(lambda cell: cell.endswith(":") or headings.is_label(cell)) > 0.7
    return first.repeats or is_sparse or (is_row_name and not first.is_words)


def _side_by_side(texts: list[Column], on_page: bool) -> dict[int, Role] | None:
    """A grid of words, or several pairs of word and meaning."""
    if len(texts) < 2 or len({column.is_foreign for column in texts}) > 1:
        return None
    if all(column.is_words and not column.repeats for column in texts):
        first, second = texts[:2]
        accents = {column.share(str.isascii) == 1 for column in texts}
        is_one_list = len(first.cells) > 3 and all(
            column.cells == sorted(column.cells, key=str.lower) for column in (first, second)
        )
        if len(texts) > 2 or is_one_list or (on_page and len(accents) == 1):
            return {column.at: Role.WORD for column in texts}
    if len(texts) > 2 and all(column.size <= 2.5 and not column.repeats for column in texts):
        if (
            all(column.share(phrases.is_meaning) < 0.2 for column in texts)
            and len(texts[0].cells) < 3
        ):
            return {column.at: Role.WORD for column in texts}
    pairs = list(zip(texts[::2], texts[1::2], strict=False))
    if len(texts) == 2 * len(pairs) > 2 and all(a.is_words and not b.is_words for a, b in pairs):
        return {a.at: Role.WORD for a, _ in pairs} | {b.at: Role.HINT for _, b in pairs}
    return None


def _word_column(texts: list[Column]) -> Column | None:
    """The first column of short cells, unless a later one is plainly more like words."""
    shortest = min(texts, key=lambda column: column.size)
    for column in texts:
        reads_as_meanings = column.share(phrases.is_meaning) > 0.5 and shortest.size < column.size
        if column.size <= max(2.2, shortest.size) and column.size <= 4.5 and not reads_as_meanings:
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
