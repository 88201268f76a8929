"""Lines of text sorted into headings, furniture, and those that may hold words."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hangman.core.letters import tidy
from hangman.wordlists.rows import (
    BULLET,
    SUB_BULLET,
    UNSTYLED,
    Heading,
    Line,
    Note,
    Row,
    Skipped,
    Tip,
)
from hangman.wordlists.shapes import furniture, headings, labels, lists, outlines, phrases, words

SAMPLE = 300
_QUOTING = re.compile(r"^(> ?)+|^'(?=[-=+@])")
_INDENTED_BULLET = re.compile(r"^\s{2,}[-*+•] ")
_DECORATED = re.compile(r"([-=*~#]{2,}) ?\w.{0,100}\w ?\1|\[[^\[\]]+\]")
_LONGEST_SIGNATURE = 6
_NAMED = Note(
    'Lines like "Name: a, b, c" were read as a heading and its words. '
    "For a word and its meaning, use --columns word,hint."
)


def screen(lines: list[Line]) -> Iterator[Row]:
    """The lines that come out are tidy."""
    for line in lines:
        if line.text and not (line.text.isascii() and line.text.isalnum()):
            line.text, line.bold = _bare(line.text), line.bold and _bare(line.bold)
    lines = _single_spaced(lines)
    for above, line in pairwise(lines):
        if above.text[-1:] == "-" and (rest := _rest_of_broken_word(above.text, line.text)):
            yield Skipped(line.place, rest, "is a part of a word")
            line.text = line.text[len(rest) :].lstrip(",; ")
    yield from _Screen(outlines.flattened(lines)).rows()


def _single_spaced(lines: list[Line]) -> list[Line]:
    """Where a gap follows nearly every line, as in many emails, gaps say nothing."""
    gaps = [not below.text for line, below in pairwise(lines[:SAMPLE]) if line.text]
    is_double_spaced = len(gaps) > 2 and sum(gaps) >= 0.9 * len(gaps)
    return [line for line in lines if line.text] if is_double_spaced else lines


def _rest_of_broken_word(above: str, text: str) -> str:
    """The "ful" below "beauti-". They are not joined, as the hyphen may be the word's own."""
    rest = re.match(r"[a-z]+", text) if " " in above and above[-2].isalpha() else None
    return rest[0] if rest and not headings.is_about_words(above) else ""


def _bare(text: str) -> str:
    text = _QUOTING.sub("", tidy(_INDENTED_BULLET.sub(SUB_BULLET, text)))
    if len(text) > 2 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        return text[1:-1].replace('""', '"').strip()
    return text


class _Screen:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        sample = [line for line in lines[:SAMPLE] if line.text]
        texts = [line.text for line in sample if not line.text.isalpha()]
        self._bold_is_rare = sum(line.bold == line.text for line in sample) <= len(sample) / 2
        self._lists_have_names = sum(map(labels.is_named_list, texts)) > 1
        self._defines_capitals = sum(map(furniture.defines_a_capital, texts)) > 1
        self._ends_in_commas = sum(text.endswith(",") for text in texts) > max(2, len(sample) / 2)
        self._is_letter = any(map(furniture.is_greeting, texts))

    def rows(self) -> Iterator[Row]:
        signed_until = 0
        for index, line in enumerate(self._lines):
            text = line.text
            if not text.islower() and index >= signed_until and self._signs_off(text, index):
                signed_until = self._end_of_signature(index)
            if text and index < signed_until:
                yield Skipped(line.place, text, "is part of a signature")
            elif not text or (words.is_plain(text) and not line.bold):
                yield line
            else:
                yield from self._sorted(line, index)

    def _signs_off(self, text: str, index: int) -> bool:
        """Alone, "Sincerely" is a spelling word, unless it is near the end of a letter."""
        if text.isalpha() and not (self._is_letter and index > len(self._lines) - 9):
            return False
        return not self._ends_in_commas and furniture.is_sign_off(text)

    def _end_of_signature(self, start: int) -> int:
        """It runs to a gap, or to anything that looks like words."""
        lines = self._lines
        end = start + 1
        if lines[start].text.endswith(",") and end < len(lines) and not lines[end].text:
            end += 1
        while end < min(start + _LONGEST_SIGNATURE, len(lines)):
            text = lines[end].text
            if (
                not text[:1].isupper()
                or headings.is_about_words(text)
                or headings.is_numbered(text)
            ):
                break
            end += 1
        return end

    def _sorted(self, line: Line, index: int) -> Iterator[Row]:
        number, text = words.unmark(line.text)
        if number is not None and line.text[0] == "*" and furniture.reason(line.text):
            text = line.text
        elif number is not None:
            starts_unit = text[:1].isupper() and headings.is_numbered(labels.split(text)[0] or text)
            if not (starts_unit or re.match(r"[A-Z][\w -]* [Ww]ords:", text)):
                yield line
                return
        label, rest = labels.split(text)
        if (tip := furniture.tip(text)) and not self._defines_capitals:
            yield Tip(line.place, tip)
        elif label and self._heads_words(label, rest, index):
            yield from self._labelled(line.place, label, rest)
        elif reason := furniture.reason(text, self._defines_capitals):
            yield Skipped(line.place, text, reason)
        elif self._is_heading(text, label, is_bold=line.bold == line.text):
            yield Heading(line.place, text, UNSTYLED)
        else:
            yield line

    def _heads_words(self, label: str, rest: str, index: int) -> bool:
        if self._lists_have_names and labels.is_named_list(self._lines[index].text):
            return True
        if self._defines_capitals and " " not in label and not label.startswith("Spelling"):
            return False
        below = next((line.text for line in self._lines[index + 1 : index + 4] if line.text), "")
        return labels.heads_words(label, rest, "" if below and furniture.reason(below) else below)

    def _labelled(self, place: str, label: str, rest: str) -> Iterator[Row]:
        if phrases.is_prose(label) and not headings.is_numbered(label):
            yield Skipped(place, label, "introduces the words")
        else:
            yield Heading(place, label, UNSTYLED)
            is_plain_name = not (headings.is_numbered(label) or headings.is_about_words(label))
            if is_plain_name and self._lists_have_names:
                yield _NAMED
        yield Line(place, rest if " " in rest else BULLET + rest)

    def _is_heading(self, text: str, label: str, is_bold: bool) -> bool:
        if headings.is_numbered(text) or headings.is_dated(text):
            return True
        if lists.items(text):
            return False
        if headings.is_label(label or text):
            return True
        if phrases.is_prose(text.rstrip(":")) or text[0].islower():
            return False
        return (
            (is_bold and self._bold_is_rare) or text[-1] == ":" or bool(_DECORATED.fullmatch(text))
        )
