"""What each column of a marked table holds, and the teacher's changes to that."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import groupby

from hangman.core.letters import tidy
from hangman.wordlists import remarking, selecting
from hangman.wordlists.document import Column
from hangman.wordlists.layout import headings
from hangman.wordlists.marking import ClueSpan, MarkedText, MarkedWord, WordList
from hangman.wordlists.pieces import Columns, Role


def roles(marking: MarkedText) -> dict[Column, Role]:
    """What most of each column is marked as, unless the teacher has said that it holds clues."""
    document = marking.document
    if not document.tables:
        return {}
    counts: defaultdict[Column | None, Counter[Role]] = defaultdict(Counter)
    for mark in marking.in_use:
        for role, span in (ClueSpan(Role.WORD, mark.span), *mark.clues):
            if span:
                counts[document.column_of(span.start)][role] += 1
    found = {column: count.most_common(1)[0][0] for column, count in counts.items() if column}
    return {**marking.chosen_roles, **found}


def words_in(marking: MarkedText, column: Column) -> list[MarkedWord]:
    """Every cell below the column's heading, as a word."""
    tokens = _body(marking, column)
    return selecting.read(marking.document, tokens, Columns((Role.WORD,))) if tokens else []


def with_role(marking: MarkedText, column: Column, role: Role) -> MarkedText:
    """Take a column as words, meanings, sentences or the names of lists, or leave it out."""
    marking = _without_clues_from(marking, column)
    if marking.chosen_roles.get(column) in (Role.HEADING, Role.GROUP):
        marking = _in_one_list(marking, column.table)
    chosen = {other: held for other, held in marking.chosen_roles.items() if other != column}
    if role is Role.WORD:
        marking = remarking.take(marking, words_in(marking, column))
    else:
        marking = remarking.leave(marking, marking.document.tokens_in(column))
        chosen[column] = role
    marking = replace(marking, chosen_roles=chosen)
    for other, held in chosen.items():
        if other.table == column.table and held in (Role.MEANING, Role.SENTENCE):
            marking = _with_clues_from(marking, other, held)
    return _with_lists_from(marking, column) if role is Role.HEADING else marking


def _body(marking: MarkedText, column: Column) -> list[int]:
    tokens = marking.document.tokens
    return [
        token
        for token in marking.document.tokens_in(column)
        if token not in marking.headings and not headings.starts_unit(tokens[token].cell.text)
    ]


def _without_clues_from(marking: MarkedText, column: Column) -> MarkedText:
    marks = []
    for mark in marking.marks:
        for clue in mark.clues:
            if clue.span and marking.document.column_of(clue.span.start) == column:
                mark = remarking.without_clue(mark, clue.role)
        marks.append(mark)
    return replace(marking, marks=tuple(marks))


def _with_clues_from(marking: MarkedText, column: Column, role: Role) -> MarkedText:
    """Give each cell to the nearest word on its left, or else to the first word of its row."""
    document = marking.document
    marks = list(marking.marks)
    in_row = defaultdict(list)
    for index, mark in enumerate(marks):
        if mark.span and marking.is_in_use(mark):
            in_row[document.tokens[mark.span.start].cell.row].append((mark.span.start, index))
    cells = groupby(document.tokens_in(column), lambda token: document.tokens[token].cell)
    for cell, run in cells:
        tokens = list(run)
        candidates = in_row[cell.row]
        if not candidates:
            continue
        on_left = [each for each in candidates if each[0] < tokens[0]]
        _, index = max(on_left) if on_left else min(candidates)
        mark = remarking.without_clue(marks[index], role)
        marks[index] = mark._replace(
            word=remarking.with_clue_text(mark.word, role, tidy(cell.text)),
            clues=(*mark.clues, ClueSpan(role, range(tokens[0], tokens[-1] + 1))),
        )
    return replace(marking, marks=tuple(marks))


def _in_one_list(marking: MarkedText, table: int) -> MarkedText:
    """Put all of a table's words in one new list."""
    marks = []
    for mark in marking.marks:
        if mark.span and marking.document.tokens[mark.span.start].cell.table == table:
            mark = mark._replace(list_index=len(marking.lists))
        marks.append(mark)
    lists = (*marking.lists, WordList(marking.default_name))
    return replace(marking, lists=lists, marks=tuple(marks))


def _with_lists_from(marking: MarkedText, column: Column) -> MarkedText:
    """Put each row's words in the list that the column names. An empty cell means "as above"."""
    document = marking.document
    lists = list(marking.lists)
    indexes: dict[str, int] = {}
    index_of_row = {}
    name = ""
    for row in document.tables[column.table].rows:
        cells = [document.lines[line].split("\t")[column.number] for line in row]
        name = tidy(" ".join(cells)) or name
        if name and name not in indexes:
            indexes[name] = len(lists)
            lists.append(WordList(f"Unit {name}" if name.isdecimal() else name))
        if name:
            index_of_row[row.start] = indexes[name]
    marks = []
    for mark in marking.marks:
        row_number = document.tokens[mark.span.start].cell.row if mark.span else -1
        marks.append(mark._replace(list_index=index_of_row.get(row_number, mark.list_index)))
    return replace(marking, lists=tuple(lists), marks=tuple(marks))
