"""One list item or one cell of a column of words, as entries or as a reason for skipping it."""

import re
from collections.abc import Iterator

from hangman.wordlists.rows import Entry, Note, Row, Skipped
from hangman.wordlists.shapes import lists, meanings, phrases, words

SENTENCE = "is a sentence, not a word"
_ENDING = re.compile(
    r"(?:^|(?<=, ))([a-zA-Z]{3,60})\((?!(?:n|v|adj|adv|noun|verb)\))[a-z]{1,5}\)(?=[,*]|$)"
)


def one(place: str, text: str, meaning: str = "", vouched: bool = False) -> Entry | Skipped:
    """The entry for one word. It is vouched for if a header says that its column holds words."""
    shown = f"{text} - {meaning}" if meaning else text
    if phrases.is_prose(text, vouched):
        return Skipped(place, shown, SENTENCE)
    try:
        word = words.clean(text)
    except words.NotAWord as reason:
        return Skipped(place, shown, str(reason))
    return Entry(place, word, *meanings.clues(word, meaning)) if meaning else Entry(place, word)


def read(place: str, text: str, vouched: bool = False, variants: bool = False) -> Iterator[Row]:
    """A word, a word and its meaning, or several. With `variants`, "color, colour" is one."""
    if words.is_plain(text):
        yield Entry(place, text)
    elif ending := _ENDING.search(text):
        # Joining the two could misspell the result, as with happy(er).
        yield Skipped(
            place, ending[0], f'is an ending for "{ending[1]}", which was kept without it'
        )
        yield from read(place, _ENDING.sub(r"\1", text), vouched, variants)
    elif items := lists.items(text):
        if variants and lists.are_spellings_of_one_word(items):
            yield _with_meaning(place, items[0], vouched)
            yield Skipped(place, ", ".join(items[1:]), f'is another spelling of "{items[0]}"')
            yield Note("Only the first of two spellings was kept. For both, use --columns words.")
        else:
            yield from (_with_meaning(place, words.unmark(x)[1], vouched) for x in items)
    else:
        yield _with_meaning(place, text, vouched)


def _with_meaning(place: str, text: str, vouched: bool) -> Entry | Skipped:
    pair = None if words.is_plain(text) else meanings.split(text) or _split_at_comma(text)
    if pair and "," in pair[0] and lists.are_spellings_of_one_word(pair[0].split(",")):
        pair = pair[0].partition(",")[0], pair[1]
    entry = one(place, *pair, vouched) if pair else one(place, text, "", vouched)
    return Skipped(place, text, entry.reason) if isinstance(entry, Skipped) else entry


def _split_at_comma(text: str) -> tuple[str, str] | None:
    """As in "otter, a river animal", but not "However, the otter swam away." """
    word, _, rest = (part.strip() for part in text.partition(";" if ";" in text[:30] else ","))
    if not rest or phrases.size(word) > 2 or not phrases.is_meaning(rest):
        return None
    is_prose = word[:1].isupper() and (phrases.ends_sentence(rest) or phrases.size(rest) > 7)
    return None if is_prose or (" " in word and phrases.size(rest) > 7) else (word, rest)
