"""Follows a page's drawing instructions, to learn what text it shows and where."""

import itertools
import math
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any

from hangman.wordlists import limits
from hangman.wordlists.formats.pdf import borders, fonts, glyphs
from hangman.wordlists.formats.pdf.fonts import Font
from hangman.wordlists.formats.pdf.objects import Objects
from hangman.wordlists.formats.pdf.scraps import TOUCHING, Drawing
from hangman.wordlists.formats.pdf.syntax import DEEPEST, Dictionary, Stream, operations

_Matrix = tuple[float, ...]

_IDENTITY: _Matrix = (1, 0, 0, 1, 0, 0)
_STROKED, _INVISIBLE = 2, 3
_UNSHOWN_NOTE = 2 | 32  # an annotation's Hidden and NoView flags
_COST_OF_A_FORM = 1000  # in bytes, so that forms which use forms soon reach the limit
_MOST_SCRAPS = 1_000_000
_FIELD_TEXT_SIZE = 11  # in points, for a field that has no stored appearance
_LONGEST_STRING = 100_000
_SETTINGS = {
    b"Tc": "letter_spacing", b"Tw": "word_spacing", b"Tz": "stretch", b"TL": "leading",
    b"Ts": "rise", b"Tr": "mode",
}  # fmt: skip
_TEXT_OPERATORS = frozenset((b"Tj", b"TJ", b"Td", b"TD", b"Tm", b"BT", b"T*", b"'", b'"'))
_STROKES = frozenset((b"S", b"s", b"B", b"B*", b"b", b"b*"))
_PATHS = _STROKES | {b"m", b"l", b"c", b"v", b"y", b"re", b"h", b"f", b"F", b"f*", b"n"}
# Where PDF's own encoding of text differs from Latin-1.
_PDF_PUNCTUATION = dict(enumerate("•†‡…—–ƒ⁄‹›−‰„“”‘’‚™ﬁﬂŁŒŠŸŽıłœšž", 0x80))
_MOST_SEGMENTS = 50_000  # on a page


@dataclass(slots=True)
class _State:
    matrix: _Matrix = _IDENTITY
    font: Font | None = None
    size: float = 0
    letter_spacing: float = 0
    word_spacing: float = 0
    stretch: float = 100
    leading: float = 0
    rise: float = 0
    mode: float = 0


class Painter:
    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._fonts: dict[int, Font] = {}
        self._textless: set[Stream] = set()
        self._scraps = 0
        self._unknown = itertools.count()
        self._drawing = Drawing((0, 0, 0, 0))
        self._state = _State()
        self._line = _IDENTITY
        self._advance = 0.0  # along the line
        self._shapes: list[list[borders.Point]] = []  # of the path that is not yet painted
        self._actual: str | None = None  # what the page says that the coming glyphs spell

    def draw(self, page: Dictionary) -> Drawing:
        objects = self._objects
        box = objects.array(page, "CropBox") or objects.array(page, "MediaBox") or [0, 0, 612, 792]
        self._scraps += self._drawing.count
        self._drawing, self._state = Drawing(_ordered(box)), _State()
        resources = objects.get(page, "Resources", {})
        if "Contents" in page and page["Contents"] and objects.get(page, "Contents") is None:
            raise ValueError("the page's contents are missing")
        self._run(b"\n".join(map(objects.unpack, objects.array(page, "Contents"))), resources, 0)
        for note in objects.array(page, "Annots"):
            if note and objects.get(note, "Subtype") in ("Widget", "FreeText"):
                self._draw_typing(note, resources)
        if not self._drawing.count:
            self._drawing.segments = []
        return self._drawing

    def _draw_typing(self, note: Dictionary, resources: Dictionary) -> None:
        """Draw what was typed into a form's field, or onto the page in a viewer."""
        objects = self._objects
        if int(objects.get(note, "F", 0)) & _UNSHOWN_NOTE:
            return
        count_before = self._drawing.count
        form = objects.get(objects.get(note, "AP", {}), "N")
        if isinstance(form, Stream):
            x, y, _, _ = _ordered(objects.array(note, "Rect"))
            left, low, right, high = objects.array(form.entries, "BBox") or (0, 0, 0, 0)
            own = tuple(objects.array(form.entries, "Matrix")) or _IDENTITY
            corners = [_times((1, 0, 0, 1, *at), own)[4:] for at in ((left, low), (right, high))]
            left, low, _, _ = _ordered([*corners[0], *corners[1]])
            self._state = _State((1, 0, 0, 1, x - left, y - low))
            self._draw_form(form, resources, 1)
        if self._drawing.count == count_before:
            self._draw_value(note)

    def _draw_value(self, field: Dictionary) -> None:
        """Draw the text of a field that leaves its appearance to the viewer."""
        objects = self._objects
        field = objects.get(field, "Parent", {}) | field
        value = objects.get(field, "V")
        if not isinstance(value, bytes) or objects.get(field, "FT") not in ("Tx", "Ch"):
            return
        left, low, _, high = _ordered(objects.array(field, "Rect"))
        lines = _text_of(value).splitlines()
        baseline = high - _FIELD_TEXT_SIZE
        if len(lines) == 1:
            baseline = (low + high) / 2 - _FIELD_TEXT_SIZE / 3
        for line in lines:
            right = left + len(line) * _FIELD_TEXT_SIZE / 2
            self._drawing.add(line, left, right, -baseline, _FIELD_TEXT_SIZE, False, 0)
            baseline -= _FIELD_TEXT_SIZE * 1.2

    def _run(self, data: bytes, resources: Dictionary, depth: int) -> None:
        saved: list[_State] = []
        for operator, values, _ in operations(data, 0, self._objects.source.on_progress):
            if operator in _PATHS:
                self._trace(operator, values)
            elif operator in _TEXT_OPERATORS:
                self._follow_text(operator, values)
            elif operator == b"q":
                saved.append(copy(self._state))
                if len(saved) > 100 * DEEPEST:
                    raise ValueError("nested too deeply")
            elif operator == b"Q" and saved:
                self._state = saved.pop()
            elif operator == b"Do":
                form = self._resource(resources, "XObject", values[0])
                self._draw_form(form, resources, depth + 1)
            elif operator == b"ID":
                self._drawing.has_picture = True
            else:
                self._follow_setting(operator, values, resources)

    def _follow_text(self, operator: bytes, values: list[Any]) -> None:
        """Follow an operator that shows text, or moves to where the next text goes."""
        state = self._state
        if operator == b"Tj":
            self._show(values[-1:])
        elif operator == b"TJ":
            self._show(values[-1])
        elif operator in (b"Td", b"TD"):
            across, up = values
            self._move(across, up)
            if operator == b"TD":
                state.leading = -up
        elif operator in (b"Tm", b"BT"):
            self._line = tuple(values) or _IDENTITY
            self._advance = 0
        else:  # the three that start a new line
            if operator == b'"':
                state.word_spacing, state.letter_spacing = values[:2]
            self._move(0, -state.leading)
            self._show(values[-1:])

    def _follow_setting(self, operator: bytes, values: list[Any], resources: Dictionary) -> None:
        state = self._state
        if operator == b"Tf":
            name, state.size = values[:2]
            state.font = self._font(self._resource(resources, "Font", name))
        elif operator == b"cm":
            state.matrix = _times(tuple(values), state.matrix)
        elif operator in _SETTINGS:
            setattr(state, _SETTINGS[operator], values[-1])
        elif operator == b"BDC" and isinstance(values[-1], dict):
            self._actual = _actual_text(values[-1].get("ActualText"))
        elif operator == b"EMC":
            self._actual = None
        elif operator == b"gs":
            settings = self._resource(resources, "ExtGState", values[0]) or {}
            chosen = self._objects.array(settings, "Font")
            if chosen:
                font, state.size = chosen[:2]
                state.font = self._font(font)

    def _trace(self, operator: bytes, values: list[float]) -> None:
        """Follow an operator that adds to the path, closes it, paints it or drops it."""
        shapes = self._shapes
        if len(shapes) + len(self._drawing.segments) > _MOST_SEGMENTS:
            shapes.clear()
        elif operator == b"re" and len(values) == 4:
            x, y, width, height = values
            x1, y1 = x + width, y + height
            shapes.append([(x, y), (x1, y), (x1, y1), (x, y1), (x, y)])
        elif len(values) > 1:
            if operator != b"l" or not shapes:  # a curve is no border, so it only moves the pen
                shapes.append([])
            if len(shapes[-1]) < DEEPEST:
                shapes[-1].append((values[-2], values[-1]))
        elif operator == b"h":
            if shapes:
                shapes[-1] += shapes[-1][:1]
        else:
            if operator != b"n":
                self._paint_path(is_stroked=operator in _STROKES)
            shapes.clear()

    def _paint_path(self, is_stroked: bool) -> None:
        a, b, c, d, e, f = self._state.matrix
        for shape in self._shapes:
            if len(shape) > 1:
                points = [(x * a + y * c + e, x * b + y * d + f) for x, y in shape]
                self._drawing.segments += borders.segments(points, is_stroked)

    def _resource(self, resources: Dictionary, kind: str, name: str) -> Any:
        return self._objects.get(self._objects.get(resources, kind, {}), name)

    def _font(self, font: Dictionary | None) -> Font | None:
        if font is not None and id(font) not in self._fonts:
            self._fonts[id(font)] = fonts.load(self._objects, font, self._unknown)
        return self._fonts.get(id(font))

    def _draw_form(self, form: Stream, resources: Dictionary, depth: int) -> None:
        objects = self._objects
        if depth > DEEPEST:
            raise ValueError("nested too deeply")
        objects.spend(_COST_OF_A_FORM)
        if objects.get(form.entries, "Subtype") == "Image" or form in self._textless:
            self._drawing.has_picture = True
            return
        data = objects.unpack(form)
        if b"BT" not in data and b"Do" not in data:  # clip art, which is slow to follow
            self._textless.add(form)
            return
        outer, self._state = self._state, copy(self._state)
        own = tuple(objects.array(form.entries, "Matrix")) or _IDENTITY
        self._state.matrix = _times(own, outer.matrix)
        self._run(data, objects.get(form.entries, "Resources", resources), depth)
        self._state = outer

    def _move(self, x: float, y: float) -> None:
        a, b, c, d, e, f = self._line
        self._line = (a, b, c, d, x * a + y * c + e, x * b + y * d + f)
        self._advance = 0

    def _show(self, items: list[Any]) -> None:
        state, drawing = self._state, self._drawing
        font = state.font
        if font is None:
            if any(items):
                raise ValueError("text is shown in no font")
            return
        a, b, c, d, x, y = _times(self._line, state.matrix)
        em, spacing, stretch = state.size, state.letter_spacing, state.stretch / 100
        scale = math.hypot(a, b)
        if not scale * em * stretch:
            return
        size = abs((a * d - b * c) / scale * em) * font.height
        scale = math.copysign(scale, em * stretch)
        cos, sin = a / scale, b / scale
        angle = round(math.degrees(math.atan2(sin, cos))) % 360
        x, y = x + c * state.rise, y + d * state.rise
        start, baseline = x * cos + y * sin, x * sin - y * cos
        x0, y0, x1, y1 = drawing.box
        bold, advance = font.bold or state.mode == _STROKED, self._advance
        is_seen = state.mode != _INVISIBLE and size > 0.5
        for item in items:
            if not isinstance(item, bytes):
                advance -= item / 1000 * em * stretch
                continue
            if len(item) > _LONGEST_STRING or self._scraps + drawing.count > _MOST_SCRAPS:
                raise limits.TooManyWords
            runs = font.runs(item)
            is_gap = _spacing_is_a_gap(abs(spacing / em), runs)
            for text, width, count, stretches in font.glyphs(item) if is_gap else runs:
                before = advance
                advance += (width * em + count * spacing + stretches * state.word_spacing) * stretch
                if self._actual is not None:
                    text, self._actual = self._actual, ""
                    if not text:
                        drawing.extend(start + advance * scale, angle)
                        continue
                if text == " ":
                    drawing.spaces += 1
                elif is_seen and x0 - size < x + a * before < x1 and y0 < y + b * before < y1:
                    end = before + width * em * stretch if is_gap else advance
                    left, right = start + before * scale, start + end * scale
                    drawing.add(text, left, right, baseline, size, bold, angle)
        self._advance = advance


def _spacing_is_a_gap(ems: float, runs: Sequence[fonts.GlyphRun]) -> bool:
    """Whether letter spacing is being used as a short way to write a gap between words."""
    return ems > TOUCHING and (ems > 0.6 or sum(run.glyphs for run in runs) < 3)


def _text_of(string: bytes) -> str:
    """Decode a string that is text for people, and not a font's codes."""
    if string.startswith(b"\xfe\xff"):
        return string.decode("utf-16", "replace")
    if string.startswith(b"\xef\xbb\xbf"):
        return string.decode("utf-8-sig", "replace")
    return string.decode("latin-1").translate(_PDF_PUNCTUATION)


def _actual_text(string: Any) -> str | None:
    """The stated text of a ligature or an accented letter. Longer text has no positions."""
    if not isinstance(string, bytes):
        return None
    text = string.decode("utf-16" if string.startswith(b"\xfe\xff") else "ascii", "replace")
    is_letters = len(text) <= 4 and text[:1].isalpha() and glyphs.UNKNOWN not in text
    return glyphs.plain(text) if is_letters else None


def _ordered(box: list[float]) -> tuple[float, float, float, float]:
    x0, y0, x1, y1 = box
    return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


def _times(first: _Matrix, second: _Matrix) -> _Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = second
    return (
        a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j,
        e * g + f * i + k, e * h + f * j + m,
    )  # fmt: skip
