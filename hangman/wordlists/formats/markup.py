"""XML as a stream of events, in little memory and with no entity definitions."""

from collections.abc import Iterable, Iterator
from typing import NoReturn
from xml.parsers import expat

from hangman.core.refusal import Refusal
from hangman.wordlists.rows import Source

Attributes = dict[str, str]
# ("p", attributes, "") opens an element, ("/p", {}, "") closes it, and ("", {}, text) is text.
Event = tuple[str, Attributes, str]

CHUNK = 256 * 1024
_DEEPEST = 500
_LONGEST_TEXT = 10_000
_NONE: Attributes = {}


class _LocalNames(dict[str, str]):
    """Names without their prefix, which each program is free to choose."""

    def __missing__(self, name: str) -> str:
        if len(self) > 10_000:
            raise expat.ExpatError("no document has so many different names")
        self[name] = name.rpartition(":")[2]
        return self[name]


def events(source: Source, chunks: Iterable[bytes]) -> Iterator[Event]:
    found: list[Event] = []
    local = _LocalNames()
    depth = 0

    def start(name: str, attributes: Attributes) -> None:
        nonlocal depth
        depth += 1
        if depth > _DEEPEST:
            raise source.damaged()
        if attributes:
            attributes = {local[key]: value for key, value in attributes.items()}
        found.append((local[name], attributes, ""))

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        found.append(("/" + local[name], _NONE, ""))

    def refuse_entities(*_: object) -> NoReturn:
        raise Refusal(
            f"{source.name} uses XML entity definitions, which are not read. "
            "Open it in the program that made it and save it again."
        )

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda text: found.append(("", _NONE, text))
    parser.EntityDeclHandler = refuse_entities
    parser.SkippedEntityHandler = refuse_entities  # else caf&eacute; would be read as caf
    try:
        for chunk in chunks:
            source.on_progress()
            _feed(parser, chunk)
            yield from found
            found.clear()
        _feed(parser, b"")
    except expat.ExpatError as error:
        raise source.damaged() from error
    yield from found


def _feed(parser: expat.XMLParserType, chunk: bytes) -> None:
    try:
        parser.Parse(chunk, not chunk)
    except (LookupError, ValueError) as error:  # it declares an encoding that expat lacks
        raise expat.ExpatError(error) from error


def pass_over(stream: Iterator[Event]) -> str:
    """Read to the end of the element that has just opened, and give the text directly in it."""
    depth, text = 1, ""
    for tag, _, characters in stream:
        if not tag:
            if depth == 1 and len(text) < _LONGEST_TEXT:
                text += characters
        elif tag[0] != "/":
            depth += 1
        else:
            depth -= 1
            if depth == 0:
                break
    return text


def whole_number(text: str | None, default: int) -> int:
    return int(text) if text and len(text) < 12 and text.isdecimal() else default
