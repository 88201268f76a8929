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


def read(source: Source) -> Iterator[Row]:  # noqa: C901
    package = archive.Archive(source)
    styles = _styles(package.optional_events("word/styles.xml"))
    stream = package.events(next(filter(_DOCUMENT.fullmatch, package.names)))
    flow = Flow()
    paragraphs = [_Look()]  # a text box puts paragraphs inside a paragraph
    spans = [1]
    run = _Look()
    in_text = header = False
    for tag, attributes, text in stream:
        match tag:
            case "":
                if in_text and not run.hidden and not (run.raised and is_footnote_mark(text)):
                    flow.write(text, run.bold, run.struck)
            case "t" | "/t":
                in_text = tag == "t"
            case "r":
                run = paragraphs[-1]
            case "rPr":
                run = _look(stream, "/rPr", run, styles)
            case "p":
                paragraphs.append(_Look())
            case "pPr":
                paragraphs[-1] = _look(stream, "/pPr", _Look(), styles)
            case "/p":
                look = paragraphs.pop()
                if not look.runs_on:
                    flow.end_paragraph(look.level, look.listed * (1 + look.nested))
                yield from flow.take()
            case "tbl":
                flow.end_unfinished()
                flow.start_table()
            case "tblHeader":
                header = attributes.get("val") not in ("0", "false", "off")
            case "gridBefore":
                flow.end_cell(markup.whole_number(attributes.get("val"), 1))
            case "tc":
                spans.append(1)
            case "gridSpan":
                spans[-1] = markup.whole_number(attributes.get("val"), 1)
            case "/tc":
                flow.end_unfinished()
                flow.end_cell(spans.pop())
            case "/tr":
                flow.end_row(header)
                header = False
            case "/tbl":
                flow.end_table()
            case "txbxContent":
                flow.start_box()
            case "/txbxContent":
                flow.end_unfinished()
                flow.end_box()
            case _ if tag in _CHARACTERS:
                flow.write(_CHARACTERS[tag])
            case _ if tag in _UNSEEN:
                markup.pass_over(stream)
    flow.end_unfinished()
    yield from flow.take()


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
        deleted |= tag in ("del", "moveFrom")
        if tag in _UNSEEN:
            markup.pass_over(stream)
    return deleted


def _styles(stream: Iterator[Event]) -> dict[str, _Look]:
    """Looks by style id. Ids are in the user's language, but the names are always English."""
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
    name = name.lower().replace(" ", "")
    if heading := re.fullmatch(r"heading([1-9])", name):
        return replace(look, level=int(heading[1]))
    if name in ("title", "subtitle"):
        return replace(look, level=TITLE)
    return replace(look, listed=True) if name.startswith(("listnumber", "listbullet")) else look
