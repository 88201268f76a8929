"""The words in a part of a document that the teacher has pointed at, as marks in no list yet."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from hangman.core.letters import tidy
from hangman.core.units import Word, check_word
from hangman.wordlists import applying, locating, marking, reading
from hangman.wordlists.document import WORD, Document
from hangman.wordlists.layout import phrases, words
from hangman.wordlists.marking import MarkedWord
from hangman.wordlists.notices import Doubt
from hangman.wordlists.pieces import Columns, Piece, Role
from hangman.wordlists.rows import Cells, Line, Row, Source

_JOINS_WORDS = re.compile(r"-|\.? ")


def word_at(document: Document, token: int) -> MarkedWord:
    """The clicked word, with any parts that hyphens join to it."""
    start, stop = token, token + 1
    while _is_hyphenated(document, start - 1):
        start -= 1
    while _is_hyphenated(document, stop - 1):
        stop += 1
    span = range(start, stop)
    return MarkedWord(_word(document.text_of(span)), span)


def each_word(document: Document, tokens: Sequence[int]) -> list[MarkedWord]:
    found = {mark.span: mark for mark in (word_at(document, token) for token in tokens)}
    return list(found.values())


def phrase(document: Document, tokens: Sequence[int]) -> MarkedWord:
    """The tokens as one word. Hyphens stay, and anything else between them becomes a space."""
    text = document.tokens[tokens[0]].text
    for token in tokens[1:]:
        gap = _gap_after(document, token - 1)
        text += gap if _JOINS_WORDS.fullmatch(gap) else " "
        text += document.tokens[token].text
    return MarkedWord(_word(text), range(tokens[0], tokens[-1] + 1))


def read(
    document: Document, tokens: Sequence[int], columns: Columns | None = None
) -> list[MarkedWord]:
    """Read the selected text alone. The teacher has vouched for it, so what is doubtful is kept."""
    rows = list(_rows(document, tokens))
    found = reading.interpret(Source("The selection", b""), rows, columns or Columns())
    for piece in found.pieces:
        _keep_if_doubted(piece)
    spans = locating.locate(document, tokens, found.pieces, lambda token: str(token.cell.row))
    marks = marking.marks_of(applying.apply(found.pieces, ""), spans)
    marks += marking.likely_marks(document, found, spans)
    located = [mark._replace(is_doubtful=False) for mark in marks if mark.span]
    return located or each_word(document, tokens)


def _keep_if_doubted(piece: Piece) -> None:
    if piece.doubt is not Doubt.NOT_KEPT:
        return
    text = words.bare(words.without_marker(piece.text))
    if phrases.size(text) <= 3 and not words.fault(text, text):
        piece.text, piece.role, piece.reason = text, Role.WORD, None


def _rows(document: Document, tokens: Sequence[int]) -> Iterator[Row]:
    """The selected text as lines and cells, with a gap wherever the document has an empty line."""
    for row, in_row in groupby(tokens, lambda token: document.tokens[token].cell.row):
        if row and not document.lines[row - 1].strip():
            yield Line("", "")
        by_column = groupby(in_row, lambda token: document.tokens[token].cell.column)
        texts = {column: _selected_text(document, list(run)) for column, run in by_column}
        if len(texts) > 1:
            yield Cells(str(row), [texts.get(column, "") for column in range(max(texts) + 1)])
        else:
            (text,) = texts.values()
            yield from (Line(str(row), line) for line in text.split("\n"))


def _selected_text(document: Document, tokens: list[int]) -> str:
    """The text of some tokens of one cell. At the cell's ends, numbers and signs come too."""
    first, last = document.tokens[tokens[0]], document.tokens[tokens[-1]]
    text = first.cell.text
    start, stop = first.start, last.stop
    if not WORD.search(text, 0, start):
        start = 0
    else:
        number = re.search(r"\d+[.)] ?$", text[max(0, start - 8) : start])
        if number:
            start -= len(number[0])
    if not WORD.search(text, stop):
        stop = len(text)
    return text[start:stop]


def _gap_after(document: Document, token: int) -> str:
    """What stands between a token and the next. The end of a cell counts as a line break."""
    if not 0 <= token < len(document.tokens) - 1:
        return "\n"
    first, second = document.tokens[token], document.tokens[token + 1]
    return first.cell.text[first.stop : second.start] if first.cell is second.cell else "\n"


def _is_hyphenated(document: Document, token: int) -> bool:
    """Whether a token and the next are one word: "well-known" is, but "Words-heron" is not."""
    if _gap_after(document, token) != "-":
        return False
    first, second = document.tokens[token].text, document.tokens[token + 1].text
    return len(first) == 1 or first[0].islower() == second[0].islower()


def _word(text: str) -> Word:
    word = words.bare(tidy(text))
    check_word(word)
    return Word(word)
