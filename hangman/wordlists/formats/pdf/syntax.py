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
    rb"(?P<numbers>[-+.\d][-+.\d\s]{0,99}(?![-+.\d])|[-+.\d]+)"
    rb"|(?P<word>" + _REGULAR + rb"+)"
    rb"|\((?P<plain_string>[^()\\]*)\)"
    rb"|<(?P<hex_string>[\da-fA-F\s]*)>"
    rb"|/(?P<name>" + _REGULAR + rb"*)"
    rb"|(?P<opening>\[|<<)"
    rb"|(?P<closing>\]|>>)"
    rb"|(?P<string>\()"
    rb"|%[^\r\n]*|[{}]|\Z"
    rb"|(?P<mistake>.))",
    re.S,
)
_IN_STRING = re.compile(rb"\\.|[()]", re.S)
_ESCAPE = re.compile(rb"\\(?:([0-7]{1,3})|\r\n?|\n|(.))", re.S)
_ESCAPED = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b"b": b"\b", b"f": b"\f"}
_CONSTANTS = {b"true": True, b"false": False, b"null": None}
_NOT_OPERATORS = {b"R", *_CONSTANTS}
_END_OF_IMAGE = re.compile(rb"[\s>]EI(?=\s[\s -~]{10}|[\s -~]*\Z)")


class Reference(NamedTuple):
    number: int


@dataclass(eq=False)
class Stream:
    entries: Dictionary
    packed: bytes
    number: int  # of its object. This and the generation are part of a secured file's key.
    generation: int


def operations(
    data: bytes, position: int = 0, on_progress: Callable[[], None] = lambda: None
) -> Iterator[tuple[bytes, list[Any], int]]:
    """Each operator, the values before it, and where it ends. The last operator is empty."""
    values: list[Any] = []
    outer: list[list[Any]] = []  # the values before each array or dictionary that is still open
    count = 0
    while position < len(data):
        token = _TOKEN.match(data, position)
        assert token  # the pattern matches any byte
        position = token.end()
        count += 1
        if count % 8192 == 0:
            on_progress()
            if len(values) > _MOST_OPERANDS:
                raise ValueError("no operator takes so much")
        kind = token.lastgroup
        if kind == "word" and token[kind] not in _NOT_OPERATORS:
            if not outer:
                yield token[kind], values, position
                values = []
                if token[kind] == b"ID":
                    position = _after_image(data, position)
        elif kind in ("opening", "closing"):
            values = _nest(token[kind], values, outer)
        elif kind == "string":
            string, position = _string(data, position)
            values.append(string)
        elif kind:
            _add_value(kind, token[kind], values)
    if outer:
        raise ValueError("an array or dictionary never ends")
    yield b"", values, position


def _add_value(kind: str, written: bytes, values: list[Any]) -> None:
    if kind == "numbers":
        values += map(_number, written.split())
    elif kind == "name":
        values.append(_name(written))
    elif kind == "plain_string":
        values.append(written)
    elif kind == "hex_string":
        values.append(from_hex(written))
    elif kind == "mistake":
        raise ValueError("a stray delimiter")
    elif written == b"R":
        values[-2:] = [Reference(int(values[-2]))]
    else:
        values.append(_CONSTANTS[written])


def _nest(bracket: bytes, values: list[Any], outer: list[list[Any]]) -> list[Any]:
    """Open or close an array or a dictionary, and return the list that now takes values."""
    if bracket in (b"[", b"<<"):
        outer.append(values)
        if len(outer) > DEEPEST:
            raise ValueError("nested too deeply")
        return []
    around = outer.pop()
    if bracket == b"]":
        around.append(values)
    else:
        around.append(dict(zip(values[::2], values[1::2], strict=False)))
    return around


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
        if mark[0] == b"(":
            depth += 1
        elif mark[0] == b")":
            depth -= 1
        if not depth:
            return _ESCAPE.sub(_unescaped, data[start : mark.start()]), mark.end()
    raise ValueError("a string never ends")


def _unescaped(escape: re.Match[bytes]) -> bytes:
    if escape[1]:
        return bytes([int(escape[1], 8) % 256])
    return _ESCAPED.get(escape[2], escape[2] or b"")


def _after_image(data: bytes, start: int) -> int:
    """Where an inline picture ends. It gives no length, so this is an EI followed by text."""
    end = _END_OF_IMAGE.search(data, start)
    if end:
        return end.end()
    return data.index(b"EI", start) + 2
