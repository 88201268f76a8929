"""KHangMan's and Parley's vocabulary files, in versions 1 and 2 of KVTML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from hangman.wordlists import limits
from hangman.wordlists.formats import decoding, markup
from hangman.wordlists.rows import TITLE, Cells, Heading, Row, Source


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


def read(source: Source) -> Iterator[Row]:  # noqa: C901
    data = source.data
    stream = markup.events(
        source, (data[at : at + markup.CHUNK] for at in range(0, len(data), markup.CHUNK))
    )
    cards: dict[str, _Card] = {}
    card = _Card()
    title, lesson, in_lessons = "", "", False
    old_lessons: dict[str, str] = {}
    for tag, attributes, _ in stream:
        match tag:
            case "kvtml":
                title = attributes.get("title", "")
            case "title":
                title = markup.pass_over(stream)
            case "lessons" | "/lessons":
                in_lessons = tag == "lessons"
            case "name" if in_lessons:
                lesson = markup.pass_over(stream)
            case "entry" if in_lessons:
                cards.get(attributes.get("id", ""), _Card()).lesson = lesson
            case "entryid" if in_lessons:
                cards.get(markup.pass_over(stream).strip(), _Card()).lesson = lesson
            case "desc":
                old_lessons[attributes.get("no", "")] = markup.pass_over(stream)
            case "entry" | "e":
                card = _Card(lesson=old_lessons.get(attributes.get("m", ""), ""))
                cards[attributes.get("id", f"#{len(cards)}")] = card
                if len(cards) > limits.MOST_ROWS:
                    raise limits.TooManyWords
            case "text" | "o" | "t":
                card.texts.append(markup.pass_over(stream).strip())
            case "comment" if len(card.texts) == 1:
                card.comment = markup.pass_over(stream)
            case "example" if len(card.texts) == 1:
                card.example = markup.pass_over(stream)
            case "identifiers" | "wordtypes" | "leitnerboxes" | "synonym" | "antonym" | "tense":
                markup.pass_over(stream)
            case "conjugation" | "declension" | "comparison" | "multiplechoice" | "falsefriend":
                markup.pass_over(stream)
    if title.strip():
        yield Heading("the title", title, TITLE)
    yield Cells("the header", ("word", "hint", "sentence", "unit"))
    # Cards in no lesson go first, or they would take the lesson of the row above.
    for number, card in sorted(enumerate(cards.values(), 1), key=lambda each: bool(each[1].lesson)):
        yield Cells(f"entry {number}", card.cells())
