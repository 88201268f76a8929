"""The teacher's changes to a marking: taking words, leaving them, and moving them between lists."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from hangman.core.letters import key
from hangman.core.units import Word
from hangman.wordlists import selecting
from hangman.wordlists.document import Column
from hangman.wordlists.layout import headings
from hangman.wordlists.marking import MarkedText, MarkedWord, WordList
from hangman.wordlists.pieces import Role

_LINES_UP_TO_HEADING = 4


def toggle(marking: MarkedText, token: int) -> MarkedText:
    """Leave the word at a token if it is taken, and take it otherwise."""
    clicked = [mark for mark in marking.marks if token in mark.span]
    in_use = [mark for mark in clicked if marking.is_in_use(mark)]
    if in_use:
        # A word that is written twice in one list would otherwise stay in it.
        listing = _listing(in_use[0])
        return leave_where(marking, lambda mark: _listing(mark) == listing)
    known = clicked or [mark for mark in marking.likely if token in mark.span]
    return take(marking, known[:1] or [selecting.word_at(marking.document, token)])


def toggle_list(marking: MarkedText, index: int | None) -> MarkedText:
    """Tick or untick one list. With None, untick all, or tick all if none is ticked."""
    if index is not None:
        old = marking.lists[index]
        return marking.with_list(index, old._replace(ticked=not old.ticked))
    ticked = not marking.units
    return replace(marking, lists=tuple(each._replace(ticked=ticked) for each in marking.lists))


def take(
    marking: MarkedText, found: Sequence[MarkedWord], list_index: int | None = None
) -> MarkedText:
    """Take words, each into the given list or else the list of the nearest word."""
    if not found:
        return marking
    if list_index is None and not any(mark.span for mark in marking.in_use):
        marking, list_index = _with_home_for(marking, found)
    neighbors = _Neighbors(marking)
    earlier = {mark.span: mark for mark in marking.marks}
    placed = []
    for mark in found:
        old = earlier.get(mark.span)
        if old is None:
            mark = neighbors.place(mark)
        elif marking.lists[old.list_index].ticked:
            mark = _retaken(old, mark)
        else:
            mark = neighbors.place(_retaken(old, mark))
        placed.append(mark if list_index is None else mark._replace(list_index=list_index))
    return _with_marks(marking, placed)


def take_only(marking: MarkedText, found: Sequence[MarkedWord]) -> MarkedText:
    """Take these words, and leave all others."""
    covered = {token for mark in found for token in mark.span}
    lists_here = {mark.list_index for mark in marking.marks if not covered.isdisjoint(mark.span)}
    lists = [
        each._replace(ticked=True) if index in lists_here else each
        for index, each in enumerate(marking.lists)
    ]
    marking = replace(marking, lists=tuple(lists), likely=())
    return take(leave_where(marking, lambda mark: covered.isdisjoint(mark.span)), found)


def take_as_new_list(marking: MarkedText, found: Sequence[MarkedWord]) -> MarkedText:
    if not found:
        return marking
    marking = _with_new_list(marking, found)
    return take(marking, found, len(marking.lists) - 1)


def leave(marking: MarkedText, tokens: Collection[int]) -> MarkedText:
    """Leave every word that has one of these tokens."""
    selected = set(tokens)
    likely = tuple(mark for mark in marking.likely if selected.isdisjoint(mark.span))
    marking = replace(marking, likely=likely)
    return leave_where(marking, lambda mark: not selected.isdisjoint(mark.span))


def leave_where(marking: MarkedText, is_left: Callable[[MarkedWord], bool]) -> MarkedText:
    marks = (mark._replace(taken=False) if is_left(mark) else mark for mark in marking.marks)
    return replace(marking, marks=tuple(marks))


def respell(marking: MarkedText, typo: str, meant: str) -> MarkedText:
    """Correct a word wherever it is listed. It keeps its capital, if it has one."""
    if typo[0].isupper():
        meant = meant.upper() if typo.isupper() else meant[0].upper() + meant[1:]
    marks = [
        mark._replace(word=_respelled(mark.word, meant)) if mark.word.text == typo else mark
        for mark in marking.marks
    ]
    return replace(marking, marks=tuple(marks))


def without_capitals(marking: MarkedText, words: Collection[str]) -> MarkedText:
    """Write these words in lower case, wherever they are listed."""
    marks = []
    for mark in marking.marks:
        if mark.word.text in words:
            mark = mark._replace(word=replace(mark.word, text=mark.word.text.lower()))
        marks.append(mark)
    return replace(marking, marks=tuple(marks))


def without_clue(mark: MarkedWord, role: Role) -> MarkedWord:
    clues = tuple(clue for clue in mark.clues if clue.role is not role)
    if role is Role.SPELLING:
        return mark._replace(word=replace(mark.word, also=()), clues=clues)
    return mark._replace(word=with_clue_text(mark.word, role, ""), clues=clues)


def with_clue_text(word: Word, role: Role, text: str) -> Word:
    return replace(word, hint=text) if role is Role.MEANING else replace(word, sentence=text)


def _respelled(word: Word, meant: str) -> Word:
    """The word with its spelling corrected, in its own sentence too."""
    return replace(word, text=meant, sentence=word.sentence.replace(word.text, meant))


def _listing(mark: MarkedWord) -> tuple[int, str]:
    return mark.list_index, key(mark.word.text)


def _retaken(old: MarkedWord, new: MarkedWord) -> MarkedWord:
    """A word keeps its place and its correction, and its clues unless it now has others."""
    if new.clues:
        old = old._replace(word=replace(new.word, text=old.word.text), clues=new.clues)
    return old._replace(taken=True, is_doubtful=False)


def _with_marks(marking: MarkedText, placed: list[MarkedWord]) -> MarkedText:
    """Put in new marks. No text is part of two words, or both a word and another's whole clue."""
    as_words = {token for mark in placed for token in mark.span}
    as_clues = {token for mark in placed for clue in mark.clues for token in clue.span}
    used = as_words | as_clues
    kept = [mark for mark in marking.marks if used.isdisjoint(mark.span)]
    marks = [_without_clues_in(mark, as_words) for mark in (*kept, *placed)]
    likely = tuple(mark for mark in marking.likely if used.isdisjoint(mark.span))
    return replace(marking, marks=tuple(sorted(marks, key=lambda mark: mark.order)), likely=likely)


def _without_clues_in(mark: MarkedWord, tokens: set[int]) -> MarkedWord:
    for clue in mark.clues:
        if 2 * len(tokens.intersection(clue.span)) > len(clue.span):
            mark = without_clue(mark, clue.role)
    return mark


def _with_home_for(
    marking: MarkedText, found: Sequence[MarkedWord]
) -> tuple[MarkedText, int | None]:
    """A list for the first words to be taken, unless they go back to where they were."""
    in_ticked = {mark.span for mark in marking.marks if marking.lists[mark.list_index].ticked}
    if all(mark.span in in_ticked for mark in found):
        return marking, None
    marking = _with_new_list(marking, found)
    return marking, len(marking.lists) - 1


def _with_new_list(marking: MarkedText, found: Sequence[MarkedWord]) -> MarkedText:
    """Add an empty list, named after a heading just above the words if no other list is."""
    used = {key(marking.lists[index].name) for index in marking.words}
    name = _heading_above(marking, found[0].span[0])
    if not name or key(name) in used:
        name = marking.default_name
    number = 2
    while key(name) in used:
        name = f"{marking.default_name} ({number})"
        number += 1
    return replace(marking, lists=(*marking.lists, WordList(name)))


def _heading_above(marking: MarkedText, token: int) -> str:
    """The nearest "Week 3" before a token. In a table, only its own column is searched."""
    document = marking.document
    own = document.tokens[token]
    above = document.tokens_on(own.cell.row - _LINES_UP_TO_HEADING, own.cell.row)
    cells = dict.fromkeys(document.tokens[each].cell for each in reversed(above))
    texts = [cell.text for cell in cells if cell.column == own.cell.column]
    for text in [own.cell.text[: own.start], *texts]:
        if headings.numbering(text):
            return headings.name_in(text)
    return ""


class _Neighbors:
    """Finds the taken word beside which a new one belongs."""

    def __init__(self, marking: MarkedText) -> None:
        self._document = marking.document
        self._marks = sorted(
            (mark for mark in marking.in_use if mark.span), key=lambda mark: mark.span.start
        )
        in_columns: defaultdict[Column | None, list[MarkedWord]] = defaultdict(list)
        for mark in self._marks:
            in_columns[self._document.column_of(mark.span.start)].append(mark)
        # Where a column holds one list, its new words join that and not the list beside it.
        self._columns = {
            column: marks
            for column, marks in in_columns.items()
            if column and len({mark.list_index for mark in marks}) == 1
        }
        self._last_rank = marking.marks[-1].order[0] if marking.marks else 0

    def place(self, mark: MarkedWord) -> MarkedWord:
        token = mark.span.start
        column = self._document.column_of(token)
        marks = self._columns.get(column, self._marks) if column else self._marks
        if not marks:
            return mark._replace(order=(self._last_rank + 1, token))
        index = bisect_left(marks, token, key=lambda each: each.span.start)
        line = self._document.tokens[token].line
        nearest = min(
            marks[max(0, index - 1) : index + 1],
            key=lambda each: abs(self._document.tokens[each.span.start].line - line),
        )
        rank, distance = nearest.order
        order = rank, distance + token - nearest.span.start
        return mark._replace(list_index=nearest.list_index, order=order)
