"""A marked list in a document view: its colors, and what clicks, drags and column heads do."""

import tkinter as tk
from collections.abc import Callable, Collection
from functools import partial

from hangman.ui.teacher.add_words.document_view import DocumentView, Highlight
from hangman.ui.teacher.add_words.offer_box import TextOffer
from hangman.wordlists import column_roles, remarking, selecting
from hangman.wordlists.document import Column, Document
from hangman.wordlists.marking import MarkedText, MarkedWord
from hangman.wordlists.pieces import Role

Edit = Callable[[MarkedText], MarkedText]

_LONGEST_PHRASE = 8  # words
_MOST_MOVES = 3  # lists that the selection can be moved to; with more, none is offered
_HEADS = {
    Role.WORD: "Words",
    Role.MEANING: "Meanings",
    Role.SENTENCE: "Sentences",
    Role.HEADING: "Lists",
    Role.SPELLING: "Spellings",
    Role.GROUP: "Groups",
    Role.SORT_HEADING: "Headings",
    Role.TIP: "Tips",
}


class Highlighter:
    def __init__(self, parent: tk.Misc, on_edit: Callable[[Edit], object]) -> None:
        self._on_edit = on_edit
        self._marking = MarkedText(Document(), "")
        self._highlights: dict[int, Highlight] = {}
        self._roles: dict[Column, Role] = {}
        self.view = DocumentView(parent, self)

    def show(self, marking: MarkedText, typos: Collection[str]) -> None:
        self._marking = marking
        self._highlights = highlights(marking, typos)
        self._roles = column_roles.roles(marking)
        self.view.show(marking.document)

    def reveal_list(self, list_index: int) -> None:
        """Scroll to the first word of a list, or with none to the first that was left out."""
        marks = [mark for mark in self._marking.marks if mark.list_index == list_index]
        for mark in (*marks, *self._marking.likely):
            if mark.taken and mark.span:
                self.view.reveal(mark.span.start)
                return

    def highlight_at(self, token: int) -> Highlight | None:
        return self._highlights.get(token)

    def word_clicked(self, token: int) -> None:
        self._on_edit(partial(remarking.toggle, token=token))

    def offers_for_selection(self, tokens: list[int]) -> list[TextOffer]:
        document = self._marking.document
        read = partial(selecting.read, document, tokens)
        offers = [
            self._offer("Only These", remarking.take_only, read),
            self._offer("These Too", remarking.take, read),
        ]
        if 1 < len(tokens) <= _LONGEST_PHRASE and tokens[-1] - tokens[0] < len(tokens):
            phrase = partial(selecting.phrase, document, tokens)
            offers.append(self._offer("One Phrase", remarking.take, lambda: [phrase()]))
        if len(tokens) > 1:
            each_word = partial(selecting.each_word, document, tokens)
            offers.append(self._offer("Each Word Separately", remarking.take, each_word))
        offers.append(self._offer("A New List", remarking.take_as_new_list, read))
        offers += self._moves(read)
        leave = partial(remarking.leave, tokens=tokens)
        return [*offers, TextOffer("Leave Out", partial(self._on_edit, leave))]

    def column_label(self, column: Column) -> str:
        return _HEADS.get(self._roles.get(column, Role.LEFT_OUT), "Not used")

    def offers_for_column(self, column: Column) -> list[TextOffer]:
        def role_offer(label: str, role: Role) -> TextOffer:
            edit = partial(column_roles.with_role, column=column, role=role)
            return TextOffer(label, partial(self._on_edit, edit))

        words = partial(column_roles.words_in, self._marking, column)
        return [
            role_offer("Words", Role.WORD),
            role_offer("Meanings", Role.MEANING),
            role_offer("Sentences", Role.SENTENCE),
            self._offer("Only These Words", remarking.take_only, words),
            self._offer("A New List", remarking.take_as_new_list, words),
            role_offer("Names of Lists", Role.HEADING),
            role_offer("Leave Out", Role.LEFT_OUT),
        ]

    def _moves(self, read: Callable[[], list[MarkedWord]]) -> list[TextOffer]:
        units = self._marking.units
        if not 1 < len(units) <= _MOST_MOVES:
            return []
        return [
            self._offer(f"Move to {unit.name}", partial(remarking.take, list_index=index), read)
            for index, unit in units.items()
        ]

    def _offer(
        self,
        label: str,
        change: Callable[[MarkedText, list[MarkedWord]], MarkedText],
        find: Callable[[], list[MarkedWord]],
    ) -> TextOffer:
        """An offer to make a change with some words, which are found only if it is chosen."""
        return TextOffer(label, lambda: self._on_edit(lambda marking: change(marking, find())))


def highlights(marking: MarkedText, typos: Collection[str]) -> dict[int, Highlight]:
    """Each token's highlight. Where two highlights meet, the later of these is shown."""
    found = [Highlight("clue", clue.span) for mark in marking.in_use for clue in mark.clues]
    found += [Highlight("likely", mark.span) for mark in marking.likely]
    found += [
        Highlight(_look(marking, mark, typos), mark.span) for mark in marking.marks if mark.taken
    ]
    return {token: highlight for highlight in found for token in highlight.span}


def _look(marking: MarkedText, mark: MarkedWord, typos: Collection[str]) -> str:
    if not marking.is_in_use(mark):
        return "unticked"
    if mark.word.text in typos:
        return "typo"
    return "doubtful" if mark.is_doubtful else "word"
