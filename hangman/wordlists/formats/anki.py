"""Anki's "Notes in Plain Text": lines such as #separator:tab, then fields that may hold HTML."""

import html
import re
from collections.abc import Iterator

from hangman.wordlists import limits
from hangman.wordlists.formats import decoding
from hangman.wordlists.layout.delimited import split_lines
from hangman.wordlists.rows import Cells, Line, Row, Source

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column)"
    r":(.*)"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_BREAK = re.compile(r"</?(br|div|p|li)\b[^<>]*>", re.I)
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")


def recognizes(source: Source) -> bool:
    return bool(_SETTING.match(decoding.opening(source)))


def read(source: Source) -> Iterator[Row]:
    text = yield from decoding.decode(source)
    settings, lines = _settings_and_notes(text)
    separator = settings.get("separator", "tab")
    separator = _SEPARATORS.get(separator.strip().lower(), separator[:1] or "\t")
    special = {
        int(value) - 1: name
        for name, value in settings.items()
        if name.endswith(" column") and re.fullmatch(r"\s*[0-9]{1,4}\s*", value)
    }
    yield Cells("the header", ("word", "hint", "sentence", "unit"))
    for row in split_lines(lines, separator):
        yield _note(row, special, settings.get("deck", ""))


def _settings_and_notes(text: str) -> tuple[dict[str, str], list[Line]]:
    """The settings at the top of the file, and the lines below them."""
    settings: dict[str, str] = {}
    lines: list[Line] = []
    for place, line in decoding.lines(text):
        setting = _SETTING.match(line)
        if setting and not lines:
            settings[setting[1]] = setting[2]
        elif line.strip():
            lines.append(Line(place, line))
            if len(lines) > limits.MOST_ROWS:
                raise limits.TooManyWords
    return settings, lines


def _note(row: Cells, special: dict[int, str], deck: str) -> Cells:
    """A note as word, hint, sentence and unit. `special` names the columns that are no fields."""
    fields = []
    for column, cell in enumerate(row.cells):
        if column not in special:
            fields.append(_plain(cell))
        elif special[column] == "deck column":
            deck = cell
    word, hint, *others = (*fields, "", "")
    sentence = next((other for other in others if f" {word}".lower() in other.lower()), "")
    unit = "" if deck == "Default" else deck.replace("::", ": ")
    return Cells(row.place, (word, hint, sentence, unit))


def _plain(field: str) -> str:
    return html.unescape(_MARKUP.sub("", _BREAK.sub(" ", field))).strip()
