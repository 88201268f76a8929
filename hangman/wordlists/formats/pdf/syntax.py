"""The notation that a PDF's objects, page contents and character maps all share.

A name is a str, a string is bytes, and arrays and dictionaries are Python's own.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

Dictionary = dict[str, Any]

DEEPEST = 100
_MOST_OPERANDS = 1_000_000
_REGULAR = rb"[^\s\0()<>\[\]{}/%]"
_TOKEN = re.compile(
    rb"[\s\0]*(?:"
    rb"([-+.\d][-+.\d\s]{0,99}(?![-+.\d])|[-+.\d]+)"  # 1: numbers
    rb"|(" + _REGULAR + rb"+)"  # 2: an operator
    rb"|\(([^()\\]*)\)"  # 3: a string with nothing special in it
    rb"|<([\da-fA-F\s]*)>"  # 4: a hexadecimal string
    rb"|/(" + _REGULAR + rb"*)"  # 5: a name
    rb"|(\[|<<)|(\]|>>)"  # 6 and 7
    rb"|(\()"  # 8: any other string
    rb"|%[^\r\n]*|[{}]|\Z|(.))",  # 9: a mistake
    re.S,
)
_IN_STRING = re.compile(rb"\\.|[()]", re.S)
_ESCAPE = re.compile(rb"\\(?:([0-7]{1,3})|\r\n?|\n|(.))", re.S)
_ESCAPED = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b"b": b"\b", b"f": b"\f"}
_CONSTANTS = {b"true": True, b"false": False, b"null": None}
_END_OF_IMAGE = re.compile(rb"[\s>]EI(?=\s[\s -~]{10}|[\s -~]*\Z)")


class Reference(NamedTuple):
    number: int


@dataclass(eq=False)
class Stream:
    entries: Dictionary
    packed: bytes
    number: int  # of its object. This and the generation are part of a secured file's key.
    generation: int


def operations(  # noqa: C901
    data: bytes, position: int = 0, pulse: Callable[[], None] = lambda: None
) -> Iterator[tuple[bytes, list[Any], int]]:
    """Each operator, the values before it, and where it ends. The last operator is empty."""
    values: list[Any] = []
    outer: list[list[Any]] = []
    match, count = _TOKEN.match, 0
    while position < len(data) and (token := match(data, position)):
        position, kind, count = token.end(), token.lastindex, count + 1
        if not count % 8192:
            pulse()
            if len(values) > _MOST_OPERANDS:
                raise ValueError("no operator takes so much")
        if kind == 1:
            try:
                values += list(map(float, token[1].split()))
            except ValueError:
                values += map(_number, token[1].split())
        elif kind == 2:
            word = token[2]
            if word == b"R":
                values[-2:] = [Reference(int(values[-2]))]
            elif word in _CONSTANTS:
                values.append(_CONSTANTS[word])
            elif not outer:
                yield word, values, position
                values = []
                if word == b"ID":
                    position = _after_image(data, position)
        elif kind == 3:
            values.append(token[3])
        elif kind == 4:
            values.append(from_hex(token[4]))
        elif kind == 5:
            values.append(_name(token[5]))
        elif kind == 6:
            outer.append(values)
            values = []
            if len(outer) > DEEPEST:
                raise ValueError("nested too deeply")
        elif kind == 7:
            inner, values = values, outer.pop()
            is_array = token[7] == b"]"
            values.append(inner if is_array else dict(zip(inner[::2], inner[1::2], strict=False)))
        elif kind == 8:
            string, position = _string(data, position)
            values.append(string)
        elif kind == 9:
            raise ValueError("a stray delimiter")
    if outer:
        raise ValueError("an array or dictionary never ends")
    yield b"", values, position


def from_hex(digits: bytes) -> bytes:
    digits = b"".join(digits.split())
    return bytes.fromhex(digits.decode() + "0" * (len(digits) % 2))


def _number(written: bytes) -> float:
    try:
        return float(written)
    except ValueError:  # such as 0.0-5, which viewers take for nothing
        return 0.0


def _name(written: bytes) -> str:
    if b"#" in written:
        written = re.sub(rb"#([\da-fA-F]{2})", lambda code: from_hex(code[1]), written)
    return written.decode("latin-1")


def _string(data: bytes, start: int) -> tuple[bytes, int]:
    depth = 1
    for mark in _IN_STRING.finditer(data, start):
        depth += (mark[0] == b"(") - (mark[0] == b")")
        if not depth:
            return _ESCAPE.sub(_unescaped, data[start : mark.start()]), mark.end()
    raise ValueError("a string never ends")


def _unescaped(escape: re.Match[bytes]) -> bytes:
    if escape[1]:
        return bytes([int(escape[1], 8) % 256])
    return _ESCAPED.get(escape[2], escape[2] or b"")


def _after_image(data: bytes, start: int) -> int:
    """An inline picture does not give its length: it ends at an EI that is followed by text."""
    if end := _END_OF_IMAGE.search(data, start):
        return end.end()
    return data.index(b"EI", start) + 2
