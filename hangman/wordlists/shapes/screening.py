"""Lines of text sorted into headings, furniture, and those that may hold words."""

import re
from collections.abc import Iterator

from hangman.core.letters import tidy
from hangman.wordlists.rows import UNSTYLED, Heading, Line, Note, Row, Skipped, Tip
from hangman.wordlists.shapes import furniture, headings, lists, phrases, words

SAMPLE = 300
_QUOTING = re.compile(r"^(> ?)+|^'(?=[-=+@])")
_LABELLED = re.compile(r"(.{1,120}?)(?: ?: ?| [-–—] )(.+)")
_INTRODUCED = re.compile(r"(.{0,80}\b(?:words|spellings)\b.{0,40}? (?:are|will be)) (.+)", re.I)
_LONGEST_SIGNATURE = 5


def screen(lines: list[Line]) -> Iterator[Row]:
    """The lines that come out are tidy."""
    for line in lines:
        if not (line.text.isascii() and line.text.isalpha()):
            line.text = _bare(line.text)
            line.bold = tidy(line.bold)
    return _Screen(lines).rows()


def _bare(text: str) -> str:
    text = _QUOTING.sub("", tidy(text))
    if len(text) > 2 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        return text[1:-1].replace('""', '"').strip()
    return text


class _Screen:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        sample = [line for line in lines[:SAMPLE] if line.text]
        self._defines_capitals = sum(furniture.defines_a_capital(x.text) for x in sample) >= 2
        self._bold_is_rare = sum(line.bold == line.text for line in sample) <= len(sample) / 2
        self._lists_have_names = sum(_is_named_list(line.text) for line in sample) >= 2
        self._ends_in_commas = sum(x.text.endswith(",") for x in sample) > max(2, len(sample) / 2)

    def rows(self) -> Iterator[Row]:
        signature = 0
        for index, line in enumerate(self._lines):
            text = line.text
            if signature and text and text[0].isupper() and not self._is_heading(line):
                signature -= 1
                yield Skipped(line.place, text, "is part of a signature")
            elif not text or (text.isalpha() and not line.bold):
                yield line
            elif furniture.is_sign_off(text) and not self._ends_in_commas:
                signature = _LONGEST_SIGNATURE * (text != "--" or index > 2)
                yield Skipped(line.place, text, "is part of a signature")
            else:
                signature = 0
                yield from self._sorted(line, index)

    def _sorted(self, line: Line, index: int) -> Iterator[Row]:
        number, text = words.unmark(line.text)
        if number is not None:
            is_heading = text[:1].isupper() and (
                headings.is_numbered(text) or text.endswith("ords:")
            )
            yield from self._sorted(Line(line.place, text), index) if is_heading else [line]
        elif labelled := self._labelled_words(text, index):
            label, rest = labelled
            if phrases.is_prose(label) and not headings.is_numbered(label):
                yield Skipped(line.place, label, "introduces the words")
            else:
                yield Heading(line.place, label, UNSTYLED)
            if self._lists_have_names and _is_named_list(text):
                yield Note(
                    'Lines like "Name: a, b, c" were read as a heading and its words. '
                    "For a word and its meaning, use --columns word,hint."
                )
            yield Line(line.place, "• " + rest if " " not in rest else rest)
        elif (tip := furniture.tip(text)) and not self._defines_capitals:
            yield Tip(line.place, tip)
        elif (reason := furniture.reason(text, self._defines_capitals)) and not _is_unit(text):
            yield Skipped(line.place, text, reason)
        elif self._is_heading(line):
            yield Heading(line.place, text, UNSTYLED)
        else:
            yield line

    def _is_heading(self, line: Line) -> bool:
        text = line.text
        if headings.is_numbered(text) or headings.is_dated(text):
            return True
        labelled = _LABELLED.match(text)
        if headings.is_label(labelled[1] if labelled else text) and not lists.items(text):
            return True
        if phrases.is_prose(text.rstrip(":")) or lists.items(text):
            return False
        is_bold = self._bold_is_rare and line.bold == text and not text[0].islower()
        is_decorated = re.fullmatch(r"([-=*~#]{2,}) ?\w.*\w ?\1|\[[^\[\]]+\]", text)
        return is_bold or bool(is_decorated) or (text.endswith(":") and not text[0].islower())

    def _labelled_words(self, text: str, index: int) -> tuple[str, str] | None:
        """The two parts of "Week 3: cat, dog, pig" and "This week's words are cat, dog, pig"."""
        label, _, rest = text.rpartition(": ")
        if not label and (match := _LABELLED.match(text) or _INTRODUCED.match(text)):
            label, rest = match.groups()
        if not label or len(label) > 300:
            return None
        items = lists.items(words.unmark(rest)[1]) or _spaced(rest)
        if headings.is_numbered(label) or headings.is_dated(label):
            is_list = len(items) > 1 and not self._is_subtitle(items, label, index)
            return (label, rest) if is_list else None
        is_single = " " not in label
        if is_single and (
            label[0].islower() or (self._defines_capitals and not _is_named_list(text))
        ):
            return (label, rest) if label.lower() == "words" and len(items) > 2 else None
        if re.match(headings.EXTRAS, label, re.I) and headings.is_generic(label):
            return (label, rest) if items or " " not in rest else None
        introduces = headings.is_about_words(label) or re.search(
            r"\b(list|following|these)\b", label
        )
        is_named = self._lists_have_names and _is_named_list(text)
        is_tip = furniture.tip(text)
        return (label, rest) if (introduces and items and not is_tip) or is_named else None

    def _is_subtitle(self, items: list[str], label: str, index: int) -> bool:
        """In "Unit 4: ie, ei, igh" the items only describe the words that come below."""
        if any(item.startswith("-") or item.endswith("-") for item in items):
            return True
        below = next((x.text for x in self._lines[index + 1 : index + 4] if x.text), "")
        if headings.is_about_words(label) and len(items) > 2:
            return False
        if not below:
            return index > len(self._lines) - 4 and len(items) < 3
        is_entry = not (self._is_heading(Line("", below)) or phrases.is_prose(below))
        is_more = bool(lists.items(below)) and max(map(len, items)) > 4
        return (
            len(items) < 6
            and (is_entry or bool(lists.items(below)))
            and not (
                is_more
                or (_LABELLED.match(below) and headings.is_numbered(below.partition(":")[0]))
            )
        )


def _is_unit(text: str) -> bool:
    """Whether it is "Week: 3" or "Subject: Spelling list 4", which name a unit though labels."""
    return bool(re.match(r"(?i)(week|subject|title):", text)) and headings.is_numbered(text)


def _spaced(text: str) -> list[str]:
    is_run = phrases.size(text) > 3 and text[0].islower() and phrases.is_run_of_words(text)
    return text.split(maxsplit=SAMPLE) if is_run and not headings.is_about_words(text) else []


def _is_named_list(text: str) -> bool:
    """Whether it is like "Animals: cat, dog, pig, hen": longer than a list of synonyms."""
    label, _, rest = text.partition(": ")
    if not rest or not label[:1].isupper() or phrases.size(label) > 3 or furniture.reason(text):
        return False
    items = lists.items(rest) or []
    return len(items) > 2 and sum(" " in item for item in items) <= len(items) / 4
