"""LibreOffice documents: paragraphs, lists, tables and text boxes."""

import re
from collections.abc import Iterator

from hangman.wordlists.formats import markup, opendocument
from hangman.wordlists.formats.flow import Flow
from hangman.wordlists.formats.opendocument import Style
from hangman.wordlists.rows import TITLE, Row, Source

_PLAIN = Style()
_WHITE_SPACE = re.compile(r"[ \t\r\n]+")


def recognizes(source: Source) -> bool:
    return opendocument.is_kind(source, "text")


def read(source: Source) -> Iterator[Row]:  # noqa: C901
    styles, stream = opendocument.open_body(source)
    flow = Flow()
    looks: list[Style] = []  # of the open paragraphs and spans
    paragraphs: list[tuple[int | None, int]] = []  # each open one's level and list depth
    starts_item = header = False
    depth = 0
    for tag, attributes, text in stream:
        match tag:
            case "":
                if looks and looks[-1].shows(text):
                    flow.write(_WHITE_SPACE.sub(" ", text), looks[-1].bold, looks[-1].struck)
            case "p" | "h":
                looks.append(styles.get(attributes.get("style-name", ""), _PLAIN))
                level = markup.whole_number(attributes.get("outline-level"), 1)
                untitled = level if tag == "h" else None
                paragraphs.append((TITLE if looks[-1].title else untitled, depth * starts_item))
                starts_item = False
            case "/p" | "/h":
                looks.pop()
                flow.end_paragraph(*paragraphs.pop())
                yield from flow.take()
            case "span":
                style = styles.get(attributes.get("style-name", ""), _PLAIN)
                looks.append(looks[-1] if looks and style == _PLAIN else style)
            case "/span":
                looks.pop()
            case "s" | "tab" | "line-break":
                flow.write(opendocument.spacing(tag, attributes))
            case "list" | "/list":
                depth += 1 if tag == "list" else -1
            case "list-item":
                starts_item = True
            case "table":
                flow.start_table()
            case "table-header-rows" | "/table-header-rows":
                header = tag == "table-header-rows"
            case "/table-cell" | "/covered-table-cell":
                flow.end_cell()
            case "/table-row":
                flow.end_row(header)
            case "/table":
                flow.end_table()
            case "text-box" | "custom-shape":
                flow.start_box()
            case "/text-box" | "/custom-shape":
                flow.end_box()
            case _ if tag in opendocument.UNSEEN or tag == "table-of-content":
                markup.pass_over(stream)
    yield from flow.take()
