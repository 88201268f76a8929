"""Plain text, CSV and Markdown. The layout finds the delimiter, as it does in any text."""

import re
from collections.abc import Iterator
from itertools import islice

from hangman.wordlists.formats import decoding
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.rows import Cells, Heading, Line, Row, Skipped, Source

_HEADING = re.compile(r"(#{1,6}) +([^\t,;|].*)")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_TABLE_RULE = re.compile(r"[|+:= -]+")
_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\([^()]*\)")
_EMPHASIS = re.compile(r"(\*\*|`)(?=\w)([^*`]+)\1|(?<!\w)(__?|\*)(?=[^\W_])([^*_]*[^\s*_])\3(?!\w)")
_BOLD_START = re.compile(r"(?:[-*+] |\d+[.)] )?\*\*[^*]+\*\*")
_STRUCK = re.compile(r"~~[^~]+~~")
_FRONT_MATTER = re.compile(
    r"\s*---\n(?=(?:.*\n)*?(?:title|tags|date):)(?:[\w-]+:.*\n|[ -] .*\n)+---"
)
_LONGEST_MARKED = 10_000
_MARKUP = re.compile(r"[#*_`|~\[\\]")


def recognizes(source: Source) -> bool:
    return True


def read(source: Source) -> Iterator[Row]:
    text = yield from decoding.decode(source)
    yield from rows_in(text)


def rows_in(text: str) -> Iterator[Row]:
    """The rows of some text. Each is held back by one, since an underline makes it a heading."""
    held: Row | None = None
    starts_paragraph = True
    for place, line in _without_front_matter(text):
        if len(line) > _LONGEST_MARKED or not (_MARKUP.search(line) or line[:3] in ("---", "===")):
            row: Row | None = Line(place, line if line.strip() else "")
        elif _UNDERLINE.fullmatch(line.strip()) and starts_paragraph and _could_be_a_heading(held):
            assert isinstance(held, Line)
            held = Heading(held.place, held.text, 1 if "=" in line else 2)
            row = Line(place, "")
        else:
            struck = _STRUCK.search(line)
            if struck:
                yield Skipped(place, struck[0], SkipReason.CROSSED_OUT)
            row = _markdown(place, _STRUCK.sub("", line))
        if row:
            starts_paragraph = not isinstance(held, Line) or not held.text
            if held:
                yield held
            held = row
    if held:
        yield held


def _could_be_a_heading(row: Row | None) -> bool:
    if not isinstance(row, Line) or not row.text or row.text.islower():
        return False
    return not re.search(r"\t|   |[,;|]|^\W|^\d+[.)]", row.text)


def _without_front_matter(text: str) -> Iterator[tuple[str, str]]:
    front = _FRONT_MATTER.match(re.sub(r"\r\n?", "\n", text[:2000]))
    if not front:
        return decoding.lines(text)
    front_lines = list(decoding.lines(front[0]))
    return islice(decoding.lines(text), len(front_lines), None)


def _markdown(place: str, line: str) -> Row | None:
    bare = line.strip()
    if bare.startswith(("```", "~~~")):
        return Line(place, "")
    if _TABLE_RULE.fullmatch(bare) and "-" in bare and ("|" in bare or "+" in bare):
        return None
    heading = _HEADING.fullmatch(bare)
    if heading:
        return Heading(place, _plain(heading[2].rstrip("# ")), len(heading[1]))
    if bare.startswith("|"):
        cells = re.split(r"(?<!\\)\|", bare[1:].removesuffix("|"))
        bold = all(cell.strip().startswith("**") for cell in cells if cell.strip())
        cells = [re.sub(r"<br ?/?>", "\n", _plain(cell)) for cell in cells]
        return Cells(place, cells, bold, on_page=True)
    bold_start = _BOLD_START.match(bare)
    return Line(place, _plain(line), _plain(bold_start[0]) if bold_start else "")


def _plain(text: str) -> str:
    text = _LINK.sub(lambda link: "" if link[1] else link[2], text)
    text = _EMPHASIS.sub(lambda marked: marked[2] or marked[4], text)
    return re.sub(r"\\([|*_.#-])", r"\1", text)
