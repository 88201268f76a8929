"""LibreOffice documents: paragraphs, lists, tables and text boxes."""

import re
from collections.abc import Iterator

from hangman.wordlists.formats import markup, opendocument
from hangman.wordlists.formats.flow import Flow
from hangman.wordlists.formats.markup import Attributes
from hangman.wordlists.formats.opendocument import Style
from hangman.wordlists.rows import TITLE, Row, Source

_PLAIN = Style()
_WHITE_SPACE = re.compile(r"[ \t\r\n]+")


def recognizes(source: Source) -> bool:
    return opendocument.is_kind(source, "text")


def read(source: Source) -> Iterator[Row]:
    styles, stream = opendocument.open_body(source)
    body = _Body(styles)
    for tag, attributes, text in stream:
        if not tag:
            body.write(text)
        elif tag in ("/p", "/h"):
            body.end_paragraph()
            yield from body.flow.take()
        elif tag in opendocument.UNSEEN or tag == "table-of-content":
            markup.pass_over(stream)
        else:
            body.follow_text_tag(tag, attributes)
            body.follow_layout_tag(tag)
    yield from body.flow.take()


class _Body:
    """Follows the tags of a document's body, and writes what they show into a flow."""

    def __init__(self, styles: dict[str, Style]) -> None:
        self.flow = Flow()
        self._styles = styles
        self._looks: list[Style] = []  # of the open paragraphs and spans
        self._paragraphs: list[tuple[int | None, int]] = []  # each open one's level and list depth
        self._list_depth = 0
        self._starts_item = False
        self._in_header_rows = False

    def write(self, text: str) -> None:
        if self._looks and self._looks[-1].shows(text):
            look = self._looks[-1]
            self.flow.write(_WHITE_SPACE.sub(" ", text), look.bold, look.struck)

    def end_paragraph(self) -> None:
        self._looks.pop()
        self.flow.end_paragraph(*self._paragraphs.pop())

    def follow_text_tag(self, tag: str, attributes: Attributes) -> None:
        match tag:
            case "p" | "h":
                self._start_paragraph(tag, attributes)
            case "span":
                style = self._style(attributes)
                if self._looks and style == _PLAIN:
                    style = self._looks[-1]
                self._looks.append(style)
            case "/span":
                self._looks.pop()
            case "s" | "tab" | "line-break":
                self.flow.write(opendocument.spacing(tag, attributes))

    def follow_layout_tag(self, tag: str) -> None:
        """Follow the tags of lists, tables and text boxes."""
        match tag:
            case "list":
                self._list_depth += 1
            case "/list":
                self._list_depth -= 1
            case "list-item":
                self._starts_item = True
            case "table":
                self.flow.start_table()
            case "table-header-rows" | "/table-header-rows":
                self._in_header_rows = tag == "table-header-rows"
            case "/table-cell" | "/covered-table-cell":
                self.flow.end_cell()
            case "/table-row":
                self.flow.end_row(self._in_header_rows)
            case "/table":
                self.flow.end_table()
            case "text-box" | "custom-shape":
                self.flow.start_box()
            case "/text-box" | "/custom-shape":
                self.flow.end_box()

    def _start_paragraph(self, tag: str, attributes: Attributes) -> None:
        style = self._style(attributes)
        level = None
        if style.title:
            level = TITLE
        elif tag == "h":
            level = markup.whole_number(attributes.get("outline-level"), 1)
        self._looks.append(style)
        self._paragraphs.append((level, self._list_depth if self._starts_item else 0))
        self._starts_item = False

    def _style(self, attributes: Attributes) -> Style:
        return self._styles.get(attributes.get("style-name", ""), _PLAIN)
