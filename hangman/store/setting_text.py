"""A setting's value as the text that is stored. Its type is that of its default."""

from collections.abc import Iterable

from hangman.store.shared_table import Row

_MOST_DIGITS = 9


def as_text(value: int | str) -> str:
    if isinstance(value, bool):
        return "1" if value else "0"
    return str(value)


def with_stored(defaults: Row, stored: Iterable[tuple[str, str]]) -> Row:
    """The defaults, changed by each stored name and text in turn. An unknown name is ignored."""
    values = defaults._asdict()
    for name, text in stored:
        if name in values:
            values[name] = _parsed(text, getattr(defaults, name))
    return defaults._make(values.values())


def _parsed(text: str, default: int | str) -> int | str:
    """The value of a text. A number that is not above zero means the default."""
    if isinstance(default, str):
        return text
    if isinstance(default, bool):
        return text == "1"
    if text.isdecimal():
        return int(text[:_MOST_DIGITS]) or default
    return default
