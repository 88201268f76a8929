"""KHangMan's and Parley's vocabulary files, in versions 1 and 2 of KVTML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from hangman.wordlists import limits
from hangman.wordlists.formats import decoding, markup
from hangman.wordlists.formats.markup import Attributes, Event
from hangman.wordlists.rows import TITLE, Cells, Heading, Row, Source

_UNWANTED = {
    *("identifiers", "wordtypes", "leitnerboxes", "synonym", "antonym", "tense"),
    *("conjugation", "declension", "comparison", "multiplechoice", "falsefriend"),
}


@dataclass
class _Card:
    texts: list[str] = field(default_factory=list)  # one for each language
    comment: str = ""
    example: str = ""
    lesson: str = ""

    def cells(self) -> tuple[str, ...]:
        word, translation, *_ = (*self.texts, "", "")
        return word, translation or self.comment, self.example, self.lesson


def recognizes(source: Source) -> bool:
    opening = decoding.opening(source)
    return opening.startswith("<") and bool(re.search(r"<(!DOCTYPE )?kvtml\b", opening))


def read(source: Source) -> Iterator[Row]:
    data = source.data
    chunks = (data[at : at + markup.CHUNK] for at in range(0, len(data), markup.CHUNK))
    deck = _Deck(markup.events(source, chunks))
    if deck.title.strip():
        yield Heading("the title", deck.title, TITLE)
    yield Cells("the header", ("word", "hint", "sentence", "unit"))
    # Cards in no lesson go first, or they would take the lesson of the row above.
    numbered = enumerate(deck.cards.values(), 1)
    for number, card in sorted(numbered, key=lambda each: bool(each[1].lesson)):
        yield Cells(f"entry {number}", card.cells())


class _Deck:
    """A file's title and its cards, by their IDs."""

    def __init__(self, stream: Iterator[Event]) -> None:
        self.title = ""
        self.cards: dict[str, _Card] = {}
        self._stream = stream
        self._card = _Card()
        self._old_lessons: dict[str, str] = {}  # version 1 names them first, by number
        for tag, attributes, _ in stream:
            self._follow(tag, attributes)

    def _follow(self, tag: str, attributes: Attributes) -> None:
        match tag:
            case "kvtml":
                self.title = attributes.get("title", "")
            case "title":
                self.title = self._text()
            case "lessons":
                self._read_lessons()
            case "desc":
                self._old_lessons[attributes.get("no", "")] = self._text()
            case "entry" | "e":
                self._start_card(attributes)
            case "text" | "o" | "t":
                self._card.texts.append(self._text().strip())
            case "comment" if len(self._card.texts) == 1:
                self._card.comment = self._text()
            case "example" if len(self._card.texts) == 1:
                self._card.example = self._text()
            case _ if tag in _UNWANTED:
                markup.pass_over(self._stream)

    def _start_card(self, attributes: Attributes) -> None:
        self._card = _Card(lesson=self._old_lessons.get(attributes.get("m", ""), ""))
        self.cards[attributes.get("id", f"#{len(self.cards)}")] = self._card
        if len(self.cards) > limits.MOST_ROWS:
            raise limits.TooManyWords

    def _read_lessons(self) -> None:
        """Read the lessons of version 2, which come after the cards and list their IDs."""
        lesson = ""
        for tag, attributes, _ in self._stream:
            if tag == "/lessons":
                return
            if tag == "name":
                lesson = self._text()
            elif tag == "entry":
                self.cards.get(attributes.get("id", ""), _Card()).lesson = lesson
            elif tag == "entryid":
                self.cards.get(self._text().strip(), _Card()).lesson = lesson

    def _text(self) -> str:
        """The text of the element that has just opened."""
        return markup.pass_over(self._stream)
