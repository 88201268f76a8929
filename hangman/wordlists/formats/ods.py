"""LibreOffice spreadsheets: each visible sheet's name and cells."""

from collections.abc import Iterator

from hangman.wordlists.formats import markup, opendocument
from hangman.wordlists.formats.markup import Attributes, Event
from hangman.wordlists.formats.opendocument import Style
from hangman.wordlists.formats.sheet import WIDEST, Sheet
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.rows import Row, Skipped, Source

_PLAIN = Style()


def recognizes(source: Source) -> bool:
    return opendocument.is_kind(source, "spreadsheet")


def read(source: Source) -> Iterator[Row]:
    styles, stream = opendocument.open_body(source)
    for tag, attributes, _ in stream:
        if tag in opendocument.UNSEEN:
            markup.pass_over(stream)
        elif tag == "table":
            sheet = Sheet(attributes.get("name", ""))
            if styles.get(attributes.get("style-name", ""), _PLAIN).hidden:
                markup.pass_over(stream)
                yield sheet.hidden()
            else:
                yield sheet.heading()
                yield from _rows(stream, sheet, styles)


def _rows(stream: Iterator[Event], sheet: Sheet, styles: dict[str, Style]) -> Iterator[Row]:
    """The sheet's rows. A run of empty rows or cells is only counted, and never spelled out."""
    cells: dict[int, str] = {}
    number, column, repeats = 1, 0, 1
    hidden = bold = False
    for tag, attributes, _ in stream:
        if tag in ("table-cell", "covered-table-cell"):
            style = styles.get(attributes.get("style-name", ""), _PLAIN)
            text, struck = _text(stream, tag, attributes, style, styles)
            end = column + markup.whole_number(attributes.get("number-columns-repeated"), 1)
            if struck.strip():
                yield Skipped(sheet.place(number), struck, SkipReason.CROSSED_OUT)
            if text.strip() and tag == "table-cell":
                cells.update(dict.fromkeys(range(column, min(end, WIDEST)), text))
                bold &= style.bold
            column = end
        elif tag == "table-row":
            repeats = markup.whole_number(attributes.get("number-rows-repeated"), 1)
            cells = {}
            column = 0
            hidden = _is_hidden(attributes)
            bold = True
        elif tag == "/table-row":
            for repeat in range(repeats if cells else 0):
                yield from sheet.row(number + repeat, cells, hidden, bold)
            number += repeats
        elif tag == "table-column":
            end = column + markup.whole_number(attributes.get("number-columns-repeated"), 1)
            if _is_hidden(attributes):
                sheet.hide_columns(column, end)
            column = end
        elif tag == "/table":
            return


def _is_hidden(attributes: Attributes) -> bool:
    return attributes.get("visibility", "visible") != "visible"


def _text(
    stream: Iterator[Event], cell: str, attributes: Attributes, own: Style, styles: dict[str, Style]
) -> tuple[str, str]:
    """What stands in the cell, and what is crossed out."""
    parts: list[str] = []
    struck: list[str] = []
    looks = [own]
    in_paragraph = False
    for tag, inner, text in stream:
        if tag == "/" + cell:
            break
        if tag in opendocument.UNSEEN or tag in ("frame", "custom-shape"):
            markup.pass_over(stream)
        elif tag == "p":
            in_paragraph = True
        elif tag == "/p":
            in_paragraph = False
            parts.append("\n")
        elif tag == "span":
            looks.append(styles.get(inner.get("style-name", ""), looks[-1]))
        elif tag == "/span":
            looks.pop()
        elif in_paragraph and looks[-1].shows(text):
            written = text or opendocument.spacing(tag, inner)
            if looks[-1].struck:
                struck.append(written)
            else:
                parts.append(written)
    # A boolean shows in the user's language, but was typed as the English word.
    shown = attributes.get("boolean-value") or "".join(parts).removesuffix("\n")
    return shown, "".join(struck)
