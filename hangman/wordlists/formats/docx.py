"""Word documents: paragraphs, tables and text boxes, as they read with all changes accepted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hangman.wordlists.formats import archive, markup
from hangman.wordlists.formats.flow import Flow, is_footnote_mark
from hangman.wordlists.formats.markup import Attributes, Event
from hangman.wordlists.rows import TITLE, Row, Source

_DOCUMENT = re.compile(r"word/document\d*\.xml")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted text, old formatting, tab stops, ruby, and the second copy of each text box.
_UNSEEN = {"del", "moveFrom", "pPrChange", "rPrChange", "tcPrChange", "tabs", "rt", "Fallback"}


@dataclass(frozen=True)
class _Look:
    level: int | None = None
    listed: bool = False
    nested: bool = False
    bold: bool = False
    struck: bool = False
    hidden: bool = False
    raised: bool = False
    runs_on: bool = False  # a drop cap, or a paragraph whose end mark was deleted

    @property
    def list_depth(self) -> int:
        if not self.listed:
            return 0
        return 2 if self.nested else 1

    def changed_by(self, tag: str, attributes: Attributes) -> "_Look":
        value = attributes.get("val", "")
        on = value not in ("0", "false", "off")
        match tag:
            case "outlineLvl":
                level = markup.whole_number(value, 9)
                return replace(self, level=level + 1 if level < 9 else None)
            case "numId":
                return replace(self, listed=on)
            case "ilvl":
                return replace(self, nested=on)
            case "b":
                return replace(self, bold=on)
            case "strike" | "dstrike":
                return replace(self, struck=on or (self.struck and tag == "dstrike"))
            case "vanish":
                return replace(self, hidden=on)
            case "framePr":
                return replace(self, runs_on=attributes.get("dropCap") in ("drop", "margin"))
            case "vertAlign":
                return replace(self, raised=value == "superscript")
        return self


def recognizes(source: Source) -> bool:
    return any(map(_DOCUMENT.fullmatch, archive.names(source)))


def read(source: Source) -> Iterator[Row]:
    package = archive.Archive(source)
    styles = _styles(package.optional_events("word/styles.xml"))
    stream = package.events(next(filter(_DOCUMENT.fullmatch, package.names)))
    return _Body(stream, styles).rows()


class _Body:
    """Follows the tags of a document's body, and writes what they show into a flow."""

    def __init__(self, stream: Iterator[Event], styles: dict[str, _Look]) -> None:
        self._stream = stream
        self._styles = styles
        self._flow = Flow()
        self._paragraphs = [_Look()]  # a text box puts paragraphs inside a paragraph
        self._spans = [1]  # how many columns each open cell covers
        self._run = _Look()
        self._in_text = False
        self._in_header_row = False

    def rows(self) -> Iterator[Row]:
        for tag, attributes, text in self._stream:
            if not tag:
                self._write(text)
            elif tag == "/p":
                self._end_paragraph()
                yield from self._flow.take()
            elif tag in _UNSEEN:
                markup.pass_over(self._stream)
            else:
                self._follow_text_tag(tag)
                self._follow_layout_tag(tag, attributes)
        self._flow.end_unfinished()
        yield from self._flow.take()

    def _write(self, text: str) -> None:
        run = self._run
        if self._in_text and not run.hidden and not (run.raised and is_footnote_mark(text)):
            self._flow.write(text, run.bold, run.struck)

    def _end_paragraph(self) -> None:
        look = self._paragraphs.pop()
        if not look.runs_on:
            self._flow.end_paragraph(look.level, look.list_depth)

    def _follow_text_tag(self, tag: str) -> None:
        match tag:
            case "t" | "/t":
                self._in_text = tag == "t"
            case "r":
                self._run = self._paragraphs[-1]
            case "rPr":
                self._run = _look(self._stream, "/rPr", self._run, self._styles)
            case "p":
                self._paragraphs.append(_Look())
            case "pPr":
                self._paragraphs[-1] = _look(self._stream, "/pPr", _Look(), self._styles)
            case _ if tag in _CHARACTERS:
                self._flow.write(_CHARACTERS[tag])

    def _follow_layout_tag(self, tag: str, attributes: Attributes) -> None:
        """Follow the tags of tables and text boxes."""
        flow = self._flow
        match tag:
            case "tbl":
                flow.end_unfinished()
                flow.start_table()
            case "tblHeader":
                self._in_header_row = attributes.get("val") not in ("0", "false", "off")
            case "gridBefore":
                flow.end_cell(markup.whole_number(attributes.get("val"), 1))
            case "tc":
                self._spans.append(1)
            case "gridSpan":
                self._spans[-1] = markup.whole_number(attributes.get("val"), 1)
            case "/tc":
                flow.end_unfinished()
                flow.end_cell(self._spans.pop())
            case "/tr":
                flow.end_row(self._in_header_row)
                self._in_header_row = False
            case "/tbl":
                flow.end_table()
            case "txbxContent":
                flow.start_box()
            case "/txbxContent":
                flow.end_unfinished()
                flow.end_box()


def _look(stream: Iterator[Event], end: str, look: _Look, styles: dict[str, _Look]) -> _Look:
    """The look after one list of paragraph or run properties."""
    for tag, attributes, _ in stream:
        if tag == end:
            break
        if tag == "rPr":  # within pPr, that is only the paragraph's end mark
            look = replace(look, runs_on=_is_deleted(stream) or look.runs_on)
        elif tag in _UNSEEN:
            markup.pass_over(stream)
        elif tag in ("pStyle", "rStyle"):
            name = attributes.get("val", "")
            look = styles.get(name) or _named(name, look)
        else:
            look = look.changed_by(tag, attributes)
    return look


def _is_deleted(stream: Iterator[Event]) -> bool:
    deleted = False
    for tag, _, _ in stream:
        if tag == "/rPr":
            break
        if tag in ("del", "moveFrom"):
            deleted = True
        if tag in _UNSEEN:
            markup.pass_over(stream)
    return deleted


def _styles(stream: Iterator[Event]) -> dict[str, _Look]:
    """Each style's look, by its ID. IDs are in the user's language, but names are English."""
    styles: dict[str, _Look] = {}
    current = ""
    for tag, attributes, _ in stream:
        if tag == "style":
            current = attributes.get("styleId", "")
            styles[current] = _Look()
        elif not current:
            continue
        elif tag == "name":
            styles[current] = _named(attributes.get("val", ""), styles[current])
        elif tag == "basedOn" and styles[current] == _Look():
            styles[current] = styles.get(attributes.get("val", ""), _Look())
        else:
            styles[current] = styles[current].changed_by(tag, attributes)
    return styles


def _named(name: str, look: _Look) -> _Look:
    """The look, changed by what a style's name says: a heading, a title or a list."""
    name = name.lower().replace(" ", "")
    heading = re.fullmatch(r"heading([1-9])", name)
    if heading:
        return replace(look, level=int(heading[1]))
    if name in ("title", "subtitle"):
        return replace(look, level=TITLE)
    if name.startswith(("listnumber", "listbullet")):
        return replace(look, listed=True)
    return look
