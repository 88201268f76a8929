"""Character maps: how a string divides into codes, and the text or glyph that each stands for."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

from hangman.wordlists.formats.pdf import glyphs
from hangman.wordlists.formats.pdf.syntax import operations

T = TypeVar("T")


class Ranges(Generic[T]):
    """Values for runs of codes. They are never spelled out, as one run can cover billions."""

    def __init__(self, runs: list[tuple[int, int, T]]) -> None:
        self._single = {first: value for first, last, value in runs if first == last}
        self._runs = sorted((run for run in runs if run[0] < run[1]), key=lambda run: run[0])
        self._firsts = [run[0] for run in self._runs]

    def find(self, code: int) -> tuple[T, int] | None:
        """The value of the code's run, and how far into that run the code is."""
        if code in self._single:
            return self._single[code], 0
        at = bisect_right(self._firsts, code)
        if at:
            first, last, value = self._runs[at - 1]
            if code <= last:
                return value, code - first
        return None


class CharacterMap:
    def __init__(self, data: bytes = b"") -> None:
        self._spaces: list[tuple[bytes, bytes]] = []
        runs: list[tuple[int, int, Any]] = []
        for operator, values, _ in operations(data):
            if operator == b"endcodespacerange":
                self._spaces = [*self._spaces, *zip(values[::2], values[1::2], strict=False)][:100]
            elif operator in (b"endbfchar", b"endcidchar"):
                pairs = zip(values[::2], values[1::2], strict=False)
                runs += [(number(code), number(code), value) for code, value in pairs]
            elif operator in (b"endbfrange", b"endcidrange"):
                for low, high, value in zip(values[::3], values[1::3], values[2::3], strict=False):
                    if isinstance(value, list):
                        runs += [(code, code, one) for code, one in enumerate(value, number(low))]
                    else:
                        runs.append((number(low), number(high), value))
        self._ranges = Ranges(runs)
        self._lengths = {len(low) for low, _ in self._spaces} or {2}

    def codes(self, string: bytes) -> Iterable[bytes]:
        if self._lengths == {2}:
            return [string[at : at + 2] for at in range(0, len(string), 2)]
        return self._mixed_codes(string)

    def _mixed_codes(self, string: bytes) -> Iterator[bytes]:
        at = 0
        while at < len(string):
            fitting = (len(low) for low, high in self._spaces if low[0] <= string[at] <= high[0])
            length = next(fitting, 2)
            yield string[at : at + length]
            at += length

    def glyph(self, code: int) -> int:
        found = self._ranges.find(code)
        return int(found[0]) + found[1] if found else code

    def text(self, code: int) -> str:
        found = self._ranges.find(code)
        if not found:
            return ""
        value, offset = found
        if isinstance(value, str):
            return glyphs.named(value)
        text: str = value[:64].rjust(2, b"\0").decode("utf-16-be", "replace")
        return text[:-1] + chr(min(ord(text[-1]) + offset, 0x10FFFF))


def number(code: bytes) -> int:
    return int.from_bytes(code[:4], "big")
