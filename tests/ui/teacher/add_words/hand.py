"""A hand on the mouse, over a document view. It counts its clicks and drags."""

from hangman.ui.teacher.add_words.document_text import LOOKS


class Hand:
    def __init__(self, teacher, view):
        self.teacher, self.view, self.actions = teacher, view, 0

    def click(self, word, nth=0):
        self._act(self.teacher.tap, self.view.text, *self._point(self._index(word, nth)))

    def drag(self, first, last, offer, nth=0, last_nth=0):
        text = self.view.text
        x, y = self._point(self._index(first, nth))
        text.event_generate("<Button-1>", x=x, y=y)
        text.event_generate("<B1-Motion>", x=x + 8, y=y)
        x, y = self._point(self._index(last, last_nth))
        text.event_generate("<B1-Motion>", x=x, y=y)
        self._act(text.event_generate, "<ButtonRelease-1>", x=x, y=y)
        self.button(offer)

    def head(self, column, offer, table=0):
        line = self.view.document.tables[table].head_line + 1
        heads = self.view.text.get(f"{line}.0", f"{line}.end").split("\t")
        character = sum(len(head) + 1 for head in heads[:column]) + 1
        self._act(self.teacher.tap, self.view.text, *self._point(f"{line}.{character}"))
        self.button(offer)

    def button(self, label):
        self._act(self.teacher.click, label)

    def tick(self, table, row):
        self._act(self.teacher.tap_cell, table, row, 0)

    def painted(self, look):
        assert look in LOOKS
        text = self.view.text
        ends = text.tag_ranges(look)
        return [text.get(start, stop) for start, stop in zip(ends[::2], ends[1::2], strict=True)]

    def _act(self, action, *arguments, **options):
        self.actions += 1
        action(*arguments, **options)
        self.teacher.settle()

    def _index(self, word, nth):
        tokens = self.view.document.tokens
        return self.view.text.index_of([n for n, t in enumerate(tokens) if t.text == word][nth])

    def _point(self, index):
        self.view.text.see(index)
        self.view.text.update()
        x, y, width, height = self.view.text.bbox(index)
        return x + width // 2, y + height // 2
