"""Rich Text, as WordPad, TextEdit, Word and LibreOffice save it."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hangman.wordlists.formats.flow import Flow, is_footnote_mark
from hangman.wordlists.rows import TITLE, Row, Source

_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?"  # a control word
    rb"|\\'([0-9a-fA-F]{2})"  # a byte
    rb"|(\\.|[{}])"  # a control symbol or a brace
    rb"|([^\\{}\r\n]+)",
    re.S,
)
_CHARACTERS = {
    "tab": "\t", "line": "\n", "emdash": "—", "endash": "–", "bullet": "•", "lquote": "‘",
    "rquote": "’", "ldblquote": "“", "rdblquote": "”", "emspace": " ", "enspace": " ",
    "\\~": " ", "\\_": "-", "\\\\": "\\", "\\{": "{", "\\}": "}", "\\\t": "\t",
}  # fmt: skip
_UNSEEN = re.compile(
    r"\\\*|fonttbl|colortbl|stylesheet|info|pict|object|(header|footer)[lrf]?|footnote|fldinst"
    r"|listtext|pntext|sp|shprslt|nonshppict|nonesttables|NeXTGraphic|xe|tc"
)
_CODE_PAGES = {
    77: "mac_roman", 128: "cp932", 129: "cp949", 134: "gbk", 136: "cp950", 161: "cp1253",
    162: "cp1254", 163: "cp1258", 177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251",
    222: "cp874", 238: "cp1250",
}  # fmt: skip
_STYLE = re.compile(rb"\{\\s(\d{1,5})\\[^{};]{0,999}?(?:heading ([1-9])|title);", re.I)
_DEEPEST = 500


@dataclass(frozen=True)
class _Group:
    """The formatting in force between an opening brace and its closing one."""

    unseen: bool = False
    hidden: bool = False
    bold: bool = False
    struck: bool = False
    raised: bool = False
    drop_cap: bool = False
    font: int = 0
    fallback: int = 1  # how many characters stand in for each \u, for older programs
    level: int | None = None
    depth: int = 0  # in lists
    in_table: bool = False
    box: bool = False


def recognizes(source: Source) -> bool:
    return source.data[:20].lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{\\rtf")


def read(source: Source) -> Iterator[Row]:
    return _Reader(source).rows()


class _Reader:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._flow = Flow()
        self._group = _Group()
        self._outer: list[_Group] = []
        self._code_page = "cp1252"
        self._font_pages: dict[int, str] = {}
        self._levels = {
            int(style[1]): int(style[2] or TITLE) for style in _STYLE.finditer(source.data)
        }
        self._bytes = bytearray()  # not yet decoded: a character can take two
        self._to_skip = 0
        self._high_surrogate = ""
        self._has_bullet = self._table_open = False

    def rows(self) -> Iterator[Row]:
        data = self._source.data
        position, count = data.index(b"{"), 0
        while token := _TOKEN.search(data, position):
            position = token.end()
            count += 1
            word, number, byte, symbol, text = token.groups()
            if byte or text:
                self._collect(text or bytes([int(byte, 16)]))
            elif word == b"bin":
                position += max(int(number or 0), 0)
            else:
                self._flush()
                self._follow_control_word((word or symbol).decode("latin-1"), int(number or 1))
                if not self._outer:
                    self._end_paragraph()
                    self._flow.end_table()
                    yield from self._flow.take()
                    return
            if not count % 4096:
                self._source.on_progress()
                yield from self._flow.take()
        raise self._source.damaged()

    def _collect(self, text: bytes) -> None:
        if not self._group.unseen:
            self._bytes += text[self._to_skip :]
        self._to_skip = max(self._to_skip - len(text), 0)

    def _flush(self) -> None:
        if self._bytes:
            code_page = self._font_pages.get(self._group.font, self._code_page)
            self._write(self._bytes.decode(self._source.encoding or code_page, "replace"))
            self._bytes.clear()

    def _write(self, text: str) -> None:
        group = self._group
        if not (group.unseen or group.hidden or (group.raised and is_footnote_mark(text))):
            self._flow.write(text.replace("\u2028", "\n"), group.bold, group.struck)

    def _follow_control_word(self, word: str, number: int) -> None:
        self._to_skip = 0
        if word == "{":
            self._outer.append(self._group)
            if len(self._outer) > _DEEPEST:
                raise self._source.damaged()
        elif word == "}":
            closed, self._group = self._group, self._outer.pop()
            if closed.box and not self._group.box:
                self._flow.end_box()
        elif word == "u":
            self._write_code(number % 65536)
            self._to_skip = self._group.fallback
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        elif _UNSEEN.fullmatch(word):
            if word in ("listtext", "pntext") and not self._group.unseen:
                self._has_bullet = True
            self._group = replace(self._group, unseen=True)
        else:
            self._set_text_look(word, number)
            self._set_paragraph_look(word, number)
            if not self._group.unseen:
                self._end_part(word)

    def _write_code(self, code: int) -> None:
        if 0xD800 <= code < 0xDC00:
            self._high_surrogate = chr(code)
        else:
            pair, self._high_surrogate = self._high_surrogate + chr(code), ""
            self._write(pair.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))

    def _set_text_look(self, word: str, number: int) -> None:
        group = self._group
        match word:
            case "ansicpg" | "mac":
                self._set_code_page("mac_roman" if word == "mac" else f"cp{number}")
            case "fcharset" if number in _CODE_PAGES:
                self._font_pages[group.font] = _CODE_PAGES[number]
            case "f":
                group = replace(group, font=number)
            case "uc":
                group = replace(group, fallback=max(number, 0))
            case "b":
                group = replace(group, bold=bool(number))
            case "strike" | "striked":
                group = replace(group, struck=bool(number))
            case "v" | "deleted":
                group = replace(group, hidden=bool(number))
            case "super" | "up" | "sub" | "nosupersub":
                group = replace(group, raised=word in ("super", "up") and number > 0)
            case "plain":
                group = replace(group, bold=False, struck=False, hidden=False, raised=False)
        self._group = group

    def _set_paragraph_look(self, word: str, number: int) -> None:
        group = self._group
        match word:
            case "dropcapli":
                group = replace(group, drop_cap=True)
            case "pard":
                group = replace(group, level=None, depth=0, in_table=False, drop_cap=False)
            case "s":
                group = replace(group, level=self._levels.get(number))
            case "outlinelevel" if 0 <= number < 9:
                group = replace(group, level=number + 1)
            case "ls":
                group = replace(group, depth=max(group.depth, 1))
            case "ilvl" if number > 0:
                group = replace(group, depth=2)
            case "intbl":
                group = replace(group, in_table=True)
            case "shptxt" if not group.box:
                group = replace(group, unseen=False, box=True)
                self._flow.start_box()
        self._group = group

    def _set_code_page(self, name: str) -> None:
        try:
            self._code_page = codecs.lookup(name).name
        except LookupError:
            self._code_page = "ascii"  # other bytes then show as damage, not as wrong letters

    def _end_part(self, word: str) -> None:
        if word in ("par", "\\\n", "\\\r", "sect", "page", "column", "nestcell"):
            if not self._group.hidden and not self._group.drop_cap:
                self._end_paragraph()
        elif word == "cell":
            self._group = replace(self._group, in_table=True)
            self._end_paragraph()
            self._flow.end_cell()
        elif word == "row":
            self._flow.end_row()

    def _end_paragraph(self) -> None:
        group = self._group
        if group.in_table != self._table_open and not group.box:
            self._table_open = group.in_table
            if group.in_table:
                self._flow.start_table()
            else:
                self._flow.end_table()
        depth = max(group.depth, 1) if self._has_bullet else group.depth
        self._flow.end_paragraph(group.level, depth)
        self._has_bullet = False
