"""The scraps of text that a page draws, each with its place, joined as they arrive."""

import unicodedata
from dataclasses import dataclass, field

from hangman.wordlists.formats.pdf.borders import Segment

# Distances are in ems: shares of the font's size.
TOUCHING = 0.13
_LONGEST = 1000
_ACCENTS = dict(
    zip("`´ˆ˜¯˘¨˚ˇ¸", "\u0300\u0301\u0302\u0303\u0304\u0306\u0308\u030a\u030c\u0327", strict=True)
)


@dataclass(slots=True)
class Scrap:
    """Some drawn text, mostly one word. It is measured as if upright, and y grows downward."""

    text: str
    left: float
    right: float
    y: float  # of the baseline
    size: float
    bold: bool
    order: int  # in which the page draws them
    spaces: int  # drawn before it


@dataclass
class Drawing:
    """What is on one page."""

    box: tuple[float, float, float, float]
    by_angle: dict[int, list[Scrap]] = field(default_factory=dict)
    segments: list[Segment] = field(default_factory=list)
    has_picture: bool = False
    count: int = 0
    spaces: int = 0
    _previous: tuple[str, float, float] = ("", 0, 0)

    def add(
        self, text: str, left: float, right: float, y: float, size: float, bold: bool, angle: int
    ) -> None:
        scraps = self.by_angle.setdefault(angle, [])
        spaces, self.spaces = self.spaces, 0
        previous, self._previous = self._previous, (text, left, y)
        if scraps and not spaces and len(scraps[-1].text) < _LONGEST:
            last = scraps[-1]
            gap, drop = (left - last.right) / size, (y - last.y) / size
            if text == previous[0] and abs(left - previous[1]) + abs(y - previous[2]) < size / 12:
                return  # drawn twice, for an outline or for weight
            if -0.25 < gap < TOUCHING and -0.15 < drop < 0.15:
                last.text += text
                last.right = right
                last.bold &= bold
                return
            overlaps = -1 < gap < 0 and abs(drop) < 0.5
            accented = _accented(last.text, text) if overlaps else ""
            if accented:
                last.text = accented
                last.right = max(right, last.right)
                last.y = max(y, last.y)
                return
            is_drop_cap = len(last.text) == 1 and last.text.isupper() and last.size > 1.8 * size
            if is_drop_cap and -0.25 < gap < 0.8 and -last.size / size < drop < -0.5:
                text, left = scraps.pop().text + text, last.left
        self.count += 1
        scraps.append(Scrap(text, left, right, y, size, bold, self.count, spaces))

    def extend(self, right: float, angle: int) -> None:
        """Make room in the last scrap for a glyph that adds no text of its own."""
        scraps = self.by_angle.get(angle)
        if scraps:
            scraps[-1].right = max(scraps[-1].right, right)


def _accented(before: str, after: str) -> str:
    """Join an accent to its letter, which TeX draws as two glyphs in one place."""
    if before[-1] in _ACCENTS:
        joined = before[:-1] + after[0].replace("ı", "i") + _ACCENTS[before[-1]] + after[1:]
    elif after[0] in _ACCENTS or unicodedata.combining(after[0]):
        joined = before + _ACCENTS.get(after[0], after[0]) + after[1:]
    else:
        return ""
    return unicodedata.normalize("NFC", joined)
