"""Finding the token of a document that the pointer or an arrow key means."""

from hangman.wordlists.document import Document

_TALLEST_ROW = 40  # lines
_MOST_LINES_SKIPPED = 500  # by Up and Down, in search of a word


def nearest_on_line(document: Document, line: int, character: int) -> int | None:
    """The line's token that is nearest to a character. In a table, it must be in its column."""
    tokens = document.tokens
    column = document.lines[line].count("\t", 0, character)

    def distance(token: int) -> int:
        first = tokens[token].left
        last = first + len(tokens[token].text) - 1
        return max(first - character, character - last, 0)

    candidates = [
        token
        for token in _on_line(document, line)
        if tokens[token].cell.table is None or tokens[token].cell.column == column
    ]
    return min(candidates, key=distance, default=None)


def lines_away(document: Document, token: int, lines: int) -> int:
    """The token in the same column, so many lines down or up, or on the next line with one."""
    here = document.tokens[token]

    def distance_across(other: int) -> tuple[int, int]:
        there = document.tokens[other]
        return abs(here.cell.column - there.cell.column), abs(here.left - there.left)

    step = 1 if lines > 0 else -1
    line = min(max(here.line + lines, 0), len(document.lines) - 1)
    for _ in range(_MOST_LINES_SKIPPED):
        if not 0 <= line < len(document.lines):
            break
        candidates = _on_line(document, line)
        if candidates:
            return min(candidates, key=distance_across)
        line += step
    return token


def _on_line(document: Document, line: int) -> list[int]:
    nearby = document.tokens_on(line - _TALLEST_ROW, line + 1)
    return [token for token in nearby if document.tokens[token].line == line]
