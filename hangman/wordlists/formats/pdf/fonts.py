"""Fonts: the text that a string of codes shows, and how much room it takes."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from hangman.wordlists.formats.pdf import cmaps, embedded, glyphs, ligatures, widths
from hangman.wordlists.formats.pdf.cmaps import CharacterMap, Ranges
from hangman.wordlists.formats.pdf.objects import Objects
from hangman.wordlists.formats.pdf.syntax import Dictionary, Stream

_BOLD = re.compile(r"bold|black|heavy|demi|cmbx|sfbx|-bd|-medi(tal)?$", re.I)
_PICTURES = re.compile(r"dings|dingbats|awesome|icons", re.I)
_BYTES = [bytes([code]) for code in range(256)]
_SYMBOLIC, _FORCE_BOLD = 1 << 2, 1 << 18
# The predefined maps whose codes are those of a character set, by a part of their names.
_CHARACTER_SETS = {
    "UCS2": "utf-16-be", "UTF16": "utf-16-be", "RKSJ": "cp932", "GBK": "gbk", "GB-EUC": "gbk",
    "B5": "cp950", "KSC": "cp949",
}  # fmt: skip


class GlyphRun(NamedTuple):
    """One glyph, or several with no space among them."""

    text: str
    width: float  # as a share of the font's size
    glyphs: int
    stretches: bool  # word spacing applies to it


class Font(ABC):
    def __init__(
        self, objects: Objects, font: Dictionary, described: Dictionary, unknown: Iterator[int]
    ) -> None:
        self._unknown = unknown  # numbers for the glyphs of unknown meaning, across all fonts
        self._objects = objects
        self._descriptor: Dictionary = objects.get(described, "FontDescriptor", {})
        self._name = str(objects.get(font, "BaseFont") or objects.get(self._descriptor, "FontName"))
        self._unicode = self._map(objects.get(font, "ToUnicode"))
        self._flags = int(objects.get(self._descriptor, "Flags", 0))
        self._glyphs: dict[bytes, GlyphRun] = {}
        self._runs: dict[bytes, list[GlyphRun]] = {}
        self.height = 1.0  # of its letters, as a share of the size that the page asks for
        self.bold = bool(
            _BOLD.search(self._name)
            or self._flags & _FORCE_BOLD
            or objects.get(self._descriptor, "FontWeight", 0) >= 600
        )

    def glyphs(self, string: bytes) -> list[GlyphRun]:
        return [self._glyphs.get(code) or self._glyph(code) for code in self._codes(string)]

    def runs(self, string: bytes) -> list[GlyphRun]:
        """The string's words and spaces."""
        if string in self._runs:
            return self._runs[string]
        runs = []
        text, width, count = "", 0.0, 0
        for glyph in self.glyphs(string):
            letters, room, _, stretches = glyph
            if letters == " " or stretches:
                if count:
                    runs.append(GlyphRun(text, width, count, False))
                runs.append(glyph)
                text, width, count = "", 0.0, 0
            else:
                text += letters
                width += room
                count += 1
        if count:
            runs.append(GlyphRun(text, width, count, False))
        if len(string) <= 8:  # kerning cuts text into scraps that recur
            self._runs[string] = runs
        return runs

    def _glyph(self, code: bytes) -> GlyphRun:
        text = glyphs.plain(self._unicode.text(cmaps.number(code)))
        if glyphs.UNKNOWN in text:
            text = glyphs.plain(self._text(code))
        is_symbol = text == glyphs.UNKNOWN and "Symbol" in self._name
        if is_symbol or (_PICTURES.search(self._name) and text != " "):
            text = "•"
        elif text == glyphs.UNKNOWN:
            text = ligatures.stand_in(next(self._unknown))
        self._glyphs[code] = GlyphRun(text, self._width(cmaps.number(code), text), 1, code == b" ")
        return self._glyphs[code]

    def _map(self, stream: Any) -> CharacterMap:
        return CharacterMap(self._objects.unpack(stream) if isinstance(stream, Stream) else b"")

    def _program(self, key: str) -> bytes:
        stream = self._objects.get(self._descriptor, key)
        return self._objects.unpack(stream) if stream else b""

    @abstractmethod
    def _codes(self, string: bytes) -> Iterable[bytes]: ...

    @abstractmethod
    def _text(self, code: bytes) -> str:
        """What the code stands for when no ToUnicode map says."""

    @abstractmethod
    def _width(self, code: int, text: str) -> float: ...


class _SimpleFont(Font):
    """A byte for each glyph: Type 1, TrueType and Type 3."""

    def __init__(self, objects: Objects, font: Dictionary, unknown: Iterator[int]) -> None:
        super().__init__(objects, font, font, unknown)
        self._encoding = objects.get(font, "Encoding", {})
        self._widths: dict[int, Any] = dict(
            enumerate(objects.array(font, "Widths"), int(objects.get(font, "FirstChar", 0)))
        )
        self._missing = objects.get(self._descriptor, "MissingWidth", 0)
        self._is_drawn = objects.get(font, "Subtype") == "Type3"
        self._unit = objects.array(font, "FontMatrix")[0] if self._is_drawn else 0.001
        if self._is_drawn and any(self._widths.values()):
            used = sorted(filter(None, self._widths.values()))
            # Such a font may be drawn at any scale, but a letter is about half as wide as tall.
            height = abs(2 * used[len(used) // 2] * self._unit)
            self.height = 1.0 if 0.4 < height < 2.6 else height

    def _codes(self, string: bytes) -> Iterable[bytes]:
        return map(_BYTES.__getitem__, string)

    def _text(self, code: bytes) -> str:
        return self._characters.get(code[0], "")

    def _width(self, code: int, text: str) -> float:
        if not self._widths:
            return widths.standard(self._name, text) / 1000
        return float(self._widths.get(code, self._missing) * self._unit)

    @cached_property
    def _characters(self) -> dict[int, str]:
        encoding = self._encoding
        if isinstance(encoding, str):
            return glyphs.encoding(encoding)
        base = self._objects.get(encoding, "BaseEncoding")
        table = glyphs.encoding(base) if base else self._own_encoding()
        code = 0
        for item in self._objects.array(encoding, "Differences"):
            if isinstance(item, str):
                # TeX's bitmap fonts name each glyph for its ASCII code.
                table[code] = chr(code) if item == f"a{code}" and code < 127 else glyphs.named(item)
                code += 1
            else:
                code = int(item)
        return table

    def _own_encoding(self) -> dict[int, str]:
        table = embedded.type1_encoding(self._program("FontFile"))
        if table:
            return table
        if self._flags & _SYMBOLIC and "FontFile2" in self._descriptor:
            # A subset that numbers its glyphs as it meets them leaves no code unused.
            first, last = min(self._widths, default=0), max(self._widths, default=0)
            is_renumbered = all(self._widths.values()) and first != 32 and last < 255
            return {} if is_renumbered else glyphs.encoding("WinAnsiEncoding")
        return {} if self._is_drawn or self._name == "Symbol" else glyphs.encoding("")


class _CompositeFont(Font):
    """Type 0, whose codes are mostly two bytes."""

    def __init__(self, objects: Objects, font: Dictionary, unknown: Iterator[int]) -> None:
        self._descendant = objects.array(font, "DescendantFonts")[0]
        super().__init__(objects, font, self._descendant, unknown)
        encoding = objects.get(font, "Encoding")
        self._encoding = self._map(encoding)
        name = encoding if isinstance(encoding, str) else ""
        self._codec = next((codec for part, codec in _CHARACTER_SETS.items() if part in name), "")
        runs = []
        items = iter(objects.array(self._descendant, "W"))
        for first in items:
            second: Any = next(items, [])
            if isinstance(second, list):
                objects.spend(len(second))
                runs += [(glyph, glyph, width) for glyph, width in enumerate(second, int(first))]
            else:
                runs.append((int(first), int(second), next(items, 0)))
        self._widths = Ranges(runs)

    def _codes(self, string: bytes) -> Iterable[bytes]:
        if self._codec:
            return (c.encode(self._codec, "replace") for c in string.decode(self._codec, "replace"))
        return self._encoding.codes(string)

    def _text(self, code: bytes) -> str:
        if self._codec:
            return code.decode(self._codec, "replace")
        glyph = self._encoding.glyph(cmaps.number(code))
        if self._glyph_numbers:
            glyph = cmaps.number(self._glyph_numbers[2 * glyph : 2 * glyph + 2])
        return self._characters.get(glyph, "")

    def _width(self, code: int, text: str) -> float:
        if self._codec:  # its widths go by glyph numbers that only Adobe's tables give
            return 0.5 if text < "\u1100" else 1.0
        found = self._widths.find(self._encoding.glyph(code))
        width = found[0] if found else self._descendant.get("DW", 1000)
        return float(self._objects.resolve(width) / 1000)

    @cached_property
    def _glyph_numbers(self) -> bytes:
        stream = self._objects.get(self._descendant, "CIDToGIDMap")
        return self._objects.unpack(stream) if isinstance(stream, Stream) else b""

    @cached_property
    def _characters(self) -> dict[int, str]:
        return embedded.truetype_characters(self._program("FontFile2"))


def load(objects: Objects, font: Dictionary, unknown: Iterator[int]) -> Font:
    if objects.get(font, "Subtype") == "Type0":
        return _CompositeFont(objects, font, unknown)
    return _SimpleFont(objects, font, unknown)
