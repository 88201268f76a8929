"""Excel workbooks: each visible sheet's name and cells, as the teacher sees them."""

import datetime
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass

from hangman.wordlists import limits
from hangman.wordlists.formats import archive, markup
from hangman.wordlists.formats.flow import is_footnote_mark
from hangman.wordlists.formats.markup import Event
from hangman.wordlists.formats.sheet import WIDEST, Sheet
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.rows import Row, Skipped, Source

_YES = ("1", "true")
_DATE_FORMATS = {str(number) for number in (14, 15, 16, 17, 22)}
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*/>')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]*(?:/>|></row>)')
_NUMBER = re.compile(r"-?\d{1,20}(\.\d{1,30})?(E[-+]?\d{1,2})?", re.I)
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")


@dataclass(frozen=True)
class _Style:
    bold: bool = False
    struck: bool = False
    date: bool = False
    decimals: int | None = None


# Text, or runs of it, each with whether it is crossed out: None leaves that to the cell's style.
_Text = str | list[tuple[str, bool | None]]


@dataclass
class _Book:
    source: Source
    strings: list[_Text]
    styles: dict[str, _Style]
    epoch: datetime.date = datetime.date(1899, 12, 30)

    def shown(self, value: _Text, kind: str, style: _Style) -> _Text:
        if not isinstance(value, str):
            return value
        if kind == "s" and value:
            index = markup.whole_number(value.strip(), len(self.strings))
            if index >= len(self.strings):
                raise self.source.damaged()
            return self.strings[index]
        if kind == "b" and value:
            return "true" if value in _YES else "false"
        if kind == "n" and style.date and re.fullmatch(r"\d{1,5}(\.\d*)?", value):
            return str(self.epoch + datetime.timedelta(int(float(value))))
        if kind == "n" and _NUMBER.fullmatch(value):
            # The file has 17 digits, of which Excel shows 15 at most.
            return format(float(value), ".15g" if style.decimals is None else f".{style.decimals}f")
        return value


def recognizes(source: Source) -> bool:
    return "xl/workbook.xml" in archive.names(source)


def read(source: Source) -> Iterator[Row]:
    package = archive.Archive(source)
    parts = {"sharedStrings": "xl/sharedStrings.xml", "styles": "xl/styles.xml"}
    for tag, attributes, _ in package.events("xl/_rels/workbook.xml.rels"):
        if tag == "Relationship":
            path = posixpath.normpath(posixpath.join("/xl", attributes.get("Target", "")))[1:]
            parts[attributes.get("Id", "")] = path
            parts[posixpath.basename(attributes.get("Type", ""))] = path
    book = _Book(
        source,
        _shared_strings(package.optional_events(parts["sharedStrings"])),
        _styles(package.optional_events(parts["styles"])),
    )
    for tag, attributes, _ in package.events("xl/workbook.xml"):
        if tag == "workbookPr" and attributes.get("date1904") in _YES:
            book.epoch = datetime.date(1904, 1, 1)
        elif tag == "sheet":
            sheet = Sheet(attributes.get("name", ""))
            if attributes.get("state", "visible") != "visible":
                yield sheet.hidden()
                continue
            yield sheet.heading()
            chunks = package.chunks(parts.get(attributes.get("id", ""), ""))
            yield from _rows(markup.events(source, map(_without_empties, chunks)), sheet, book)


def _without_empties(chunk: bytes) -> bytes:
    """The sheet's XML without empty rows. Formatting a column can leave a million of them."""
    return _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", chunk))


def _rows(stream: Iterator[Event], sheet: Sheet, book: _Book) -> Iterator[Row]:
    cells: dict[int, str] = {}
    number = column = 0
    hidden = bold = False
    plain = _Style()
    for tag, attributes, _ in stream:
        if tag == "c":
            column = _column(attributes.get("r", ""), column + 1)
            style = book.styles.get(attributes.get("s", "0"), plain)
            value = book.shown(_text(stream, "/c"), attributes.get("t", "n"), style)
            text, struck = _kept_and_struck(value, style)
            if struck:
                yield Skipped(sheet.place(number), struck, SkipReason.CROSSED_OUT)
            if text.strip():
                cells[column] = text
                bold &= style.bold
        elif tag == "row":
            number = markup.whole_number(attributes.get("r"), number + 1)
            column = -1
            hidden = attributes.get("hidden") in _YES
            bold = True
        elif tag == "/row" and cells:
            yield from sheet.row(number, cells, hidden, bold)
            cells = {}
        elif tag == "col" and attributes.get("hidden") in _YES:
            first = markup.whole_number(attributes.get("min"), 1)
            sheet.hide_columns(first - 1, markup.whole_number(attributes.get("max"), first))


def _column(reference: str, default: int) -> int:
    """The index of a cell's column: 0 for A7, and 27 for AB7."""
    number = 0
    for letter in reference.rstrip("0123456789")[:3]:
        number = number * 26 + ord(letter) % 32
    return min(number - 1 if number else default, WIDEST)


def _text(stream: Iterator[Event], end: str) -> _Text:
    """A value or a string of rich-text runs, without its formula or phonetic guide."""
    runs: list[tuple[str, bool | None]] = []
    struck: bool | None = None
    wanted = raised = is_styled = False
    for tag, attributes, text in stream:
        if tag == end:
            break
        if not tag:
            if wanted and not (raised and is_footnote_mark(text)):
                runs.append((_unescaped(text), struck))
            continue
        wanted = tag in ("v", "t")
        if tag == "rPh":
            markup.pass_over(stream)
        elif tag == "r":
            struck, raised = None, False
        elif tag in ("rPr", "strike"):
            struck = tag == "strike" and attributes.get("val", "1") in _YES
            is_styled = True
        elif tag == "vertAlign":
            raised = attributes.get("val") == "superscript"
    return runs if is_styled else "".join([text for text, _ in runs])


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


def _kept_and_struck(value: _Text, style: _Style) -> tuple[str, str]:
    """What stands in the cell, and what is crossed out."""
    if isinstance(value, str):
        return ("", value) if style.struck else (value, "")
    runs = [(text, style.struck if struck is None else struck) for text, struck in value]
    standing = "".join(text for text, struck in runs if not struck)
    return standing, "".join(text for text, struck in runs if struck)


def _shared_strings(stream: Iterator[Event]) -> list[_Text]:
    strings = []
    for tag, _, _ in stream:
        if tag == "si":
            strings.append(_text(stream, "/si"))
            if len(strings) > limits.MOST_CELLS:
                raise limits.TooManyWords
    return strings


def _styles(stream: Iterator[Event]) -> dict[str, _Style]:
    dates = set(_DATE_FORMATS)
    decimals = {"1": 0, "2": 2}
    fonts: list[set[str]] = []
    styles: dict[str, _Style] = {}
    for tag, attributes, _ in stream:
        if tag in ("cellStyleXfs", "dxfs"):
            markup.pass_over(stream)
        elif tag == "numFmt":
            code = re.sub(r'"[^"]*"|\[[^\[\]]*\]|\\.', "", attributes.get("formatCode", ""))
            if re.search("[dy]", code, re.I):
                dates.add(attributes.get("numFmtId", ""))
            elif re.fullmatch(r"0\.0{1,9}", code):
                decimals[attributes.get("numFmtId", "")] = len(code) - 2
        elif tag == "font":
            fonts.append(set())
        elif tag in ("b", "strike") and fonts and attributes.get("val", "1") in _YES:
            fonts[-1].add(tag)
        elif tag == "xf":
            index = markup.whole_number(attributes.get("fontId"), 0)
            font = fonts[index] if index < len(fonts) else set()
            shape = attributes.get("numFmtId", "")
            styles[str(len(styles))] = _Style(
                "b" in font, "strike" in font, shape in dates, decimals.get(shape)
            )
    return styles
