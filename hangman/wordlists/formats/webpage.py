"""A saved web page: its main text, without the menus and trimmings around it."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser

from hangman.wordlists.formats import decoding, elements, markup
from hangman.wordlists.formats.elements import Element
from hangman.wordlists.formats.flow import Flow, is_footnote_mark
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.rows import Row, Source

_START = re.compile(
    r"(<\?xml[^>]*>\s*)?<(!--|!doctype html|(html|head|body|meta|table|[uod]l|h[1-6]|p|div"
    r"|section|article|main|title|style|script|link|span|font|center)[\s>])",
    re.I,
)
_CHARSET = re.compile(r"""charset=["']?([\w-]+)""", re.I)
_VOID = {"br", "hr", "img", "input", "meta", "link", "col", "wbr", "source", "area", "base"}
_BLOCK = re.compile(
    r"p|div|li|[uod]l|d[dt]|h[1-6]|pre|table|t[rdh]|caption|section|article|main|blockquote"
    r"|center|header|footer|nav|aside|form|body|hr|summary|details|figure"
)
_LONG_CODE = re.compile(r"&#\d{10,};?")  # too large for a character, and maybe for int()
# Inline elements that a style sheet sets out as separate boxes.
_TILE = re.compile(r"word|chip|pill|tile|item|card", re.I)
# A tag that opens closes these, if they were left open.
_CLOSES = {
    "li": ("li",), "p": ("p",), "dt": ("dt", "dd"), "dd": ("dt", "dd"),
    "td": ("td", "th"), "th": ("td", "th"), "tr": ("tr",),
}  # fmt: skip
_DEEPEST = 200
_MOST_IN_A_TAG = 20_000  # spaces and brackets


def recognizes(source: Source) -> bool:
    return bool(_START.match(decoding.opening(source)))


def read(source: Source) -> Iterator[Row]:
    charset = _CHARSET.search(decoding.opening(source))
    declared = charset[1].lower() if charset else None
    # As in a browser, a page that claims Latin-1 means Windows-1252.
    text = yield from decoding.decode(source, "cp1252" if declared == "iso-8859-1" else declared)
    yield from rows_in(text, source)


def rows_in(text: str, source: Source) -> Iterator[Row]:
    text = _LONG_CODE.sub("\ufffd", text)
    page = _Page(elements.main_name(text))
    try:
        for start in range(0, len(text), markup.CHUNK):
            source.on_progress()
            page.feed(text[start : start + markup.CHUNK])
            yield from page.flow.take()
            if page.is_stuck(_MOST_IN_A_TAG):
                raise source.damaged()
        if page.is_stuck(100):
            raise source.damaged()
        if not page.rawdata.startswith("<!--"):  # as in a browser, that comment runs to the end
            page.close()
    except AssertionError as error:  # how the parser rejects a malformed <![
        raise source.damaged() from error
    page.close_from(1)
    page.end_paragraph()
    yield from page.flow.take()


class _Page(HTMLParser):
    def __init__(self, main: str) -> None:
        super().__init__()
        self.flow = Flow()
        self._open = [Element(in_main=not main)]
        self._main = main
        self._tile = ""  # the classes of the inline element that has just closed
        self._runs: list[tuple[str, Element]] = []
        self._listed = False

    def is_stuck(self, most: int) -> bool:
        """Whether it waits on a tag that never ends, which the parser would rescan for hours."""
        waiting = self.rawdata
        is_tag = self._open[-1].tag not in ("script", "style") and not waiting.startswith("<!--")
        return is_tag and waiting.startswith("<") and sum(map(waiting.count, "< \t\n")) > most

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._close_implied(tag)
        if self._open[-1].unseen and tag in _VOID:
            return
        if tag == "br":
            self._runs.append(("\n", self._open[-1]))
        elif tag == "dd":
            self._runs.append((" – ", self._open[-1]))
        elif _BLOCK.fullmatch(tag):
            self.end_paragraph()
        if tag in _VOID or len(self._open) > _DEEPEST:
            return
        attributes = {name: value or "" for name, value in attrs}
        self._open.append(elements.inside(self._open[-1], tag, attributes, self._main))
        if self._tile and self._tile == self._open[-1].names:
            self._runs.append(("\n", self._open[-1]))
        self._tile = ""
        if tag == "li" or "mso-list:l" in attributes.get("style", ""):
            self._listed = True
        if tag == "table":
            self.flow.start_table()

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                self.close_from(depth)
                return

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        if not data.isspace():
            self._tile = ""
        if not element.unseen and not (element.raised and (element.link or is_footnote_mark(data))):
            text = data if element.verbatim else re.sub(r"[ \t\r\n]+", " ", data)
            if self._runs and self._runs[-1][0].endswith((" ", "\n")) and not element.verbatim:
                text = text.lstrip(" ")
            if text:
                self._runs.append((text, element))

    def close_from(self, depth: int) -> None:
        while len(self._open) > depth:
            element = self._open.pop()
            is_tile = element.tag in ("span", "a") and _TILE.search(element.names)
            self._tile = element.names if is_tile else ""
            if _BLOCK.fullmatch(element.tag) and element.tag != "dt":
                self.end_paragraph()
            if element.tag in ("td", "th"):
                self.flow.end_cell(element.span)
            elif element.tag == "tr":
                self.flow.end_row()
            elif element.tag == "table":
                self.flow.end_table()
            elif element.tag in ("ul", "ol"):
                self.flow.end_paragraph()
            elif element.tag == "li":
                self._listed = False

    def end_paragraph(self) -> None:
        runs, self._runs = self._runs, []
        whole = "".join(text for text, _ in runs)
        worded = [element for text, element in runs if any(map(str.isalnum, text))]
        if not worded:
            if "\n" in whole or "\xa0" in whole:
                self.flow.end_paragraph()
            return
        is_trimming = all(element.trimming or not element.in_main for element in worded)
        if is_trimming or self._is_menu(whole, worded):
            self.flow.skip(whole, SkipReason.PAGE_FRAME)
        else:
            for text, element in runs:
                self.flow.write(text, element.bold, element.struck)
            depth = max(worded[0].lists, 1) if self._listed else 0
            self.flow.end_paragraph(worded[0].level, depth)
        self._listed = False

    def _is_menu(self, text: str, worded: list[Element]) -> bool:
        """Whether a paragraph is a menu. A list's words may be links too, but have no capitals."""
        if not all(element.link for element in worded) or text.islower():
            return False
        is_in_cell = any(element.tag in ("td", "th") for element in self._open)
        return worded[0].level is None and (len(worded) > 2 or not is_in_cell)

    def _close_implied(self, tag: str) -> None:
        if self._open[-1].tag == "p" and _BLOCK.fullmatch(tag):
            self.close_from(len(self._open) - 1)
        if tag not in _CLOSES:
            return
        for depth in range(len(self._open) - 1, 0, -1):
            outer = self._open[depth].tag
            if outer in _CLOSES[tag]:
                self.close_from(depth)
                return
            if outer == "table" or (outer in ("ul", "ol", "dl") and tag[0] != "t"):
                return
