"""Lines that say by their wording what they are: headings, tips, labels and a letter's frame."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from hangman import bank
from hangman.core.letters import tidy
from hangman.wordlists.layout import boilerplate, clues, headings, items, phrases, words
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.notices import Doubt, SkipReason
from hangman.wordlists.pieces import Piece, Role, left_out
from hangman.wordlists.rows import BULLET, SUB_BULLET, Line

# What a reply, a spreadsheet or a chat puts before the text.
_QUOTING = re.compile(r"^(> ?)+|^'(?=[-=+@])|^\[[\d/., ]*\d:\d\d[^]]{0,20}\] [^:]{1,40}: ")
_INDENTED_BULLET = re.compile(r"^\s{2,}[-*+•] ")
_DECORATED = re.compile(r"([-=*~#]{2,}) ?\w.{0,100}\w ?\1|\[[^\[\]]+\]")
_INTRODUCTIONS = [
    re.compile(pattern)
    for pattern in (
        r"(.{0,200}\b(?i:words|spellings)\b.{0,80}?),? (?:e\.g\.?,?|such as:?) (.+)",
        r"(.{1,300}): (.+)",
        r"(\D{1,60}) (1\. ?[^\W\d].*)",
        r"(.{1,120}?)(?::(?!//)| ?(?:--|[-–—]) )(.+)",
        r"(.{0,80}\b(?i:words|spellings)\b.{0,40}? (?:are|will be))[;,]? (.+)",
    )
]
_PLAIN_ITEM = re.compile(r"\d+\. [a-z]+|(?!page|week|unit|list)[a-z]+ [-–—] [a-z]+ [a-z ]+")
_POINTS_AHEAD = re.compile(r"\b(list|following|these|follows)\b", re.I)
_BETWEEN_SENTENCES = re.compile(r"(?<=\w[\w”’\"][.!?]) (?:E\.g\.?,? |(?=[A-Z(]))|(?<=[.!?]\)) ")


def sort_out(lines: list[Line]) -> Iterator[Line | Piece]:
    """Turn headings, tips and labels into pieces. The other lines are tidied and passed on."""
    for line in lines:
        if line.text and not (line.text.isascii() and line.text.isalnum()):
            line.text = _cleaned(line.text)
            if line.bold:
                line.bold = _cleaned(line.bold)
    if _is_double_spaced(lines):  # then gaps say nothing
        lines = [line for line in lines if line.text]
    for above, line in pairwise(lines):
        if above.text.endswith("-") and " " in above.text:
            _mend_broken_word(above, line)
    return _Sorter([part for line in lines for part in _split_around_lists(line)]).rows()


def _is_double_spaced(lines: list[Line]) -> bool:
    has_gap_below = [not below.text for line, below in pairwise(lines[:SAMPLE]) if line.text]
    return len(has_gap_below) > 2 and sum(has_gap_below) >= 0.9 * len(has_gap_below)


def _cleaned(text: str) -> str:
    """The text made tidy, without a reply's ">" or the quotes that CSV puts around a line."""
    text = _QUOTING.sub("", tidy(_INDENTED_BULLET.sub(SUB_BULLET, text)))
    if len(text) > 2 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        return text[1:-1].replace('""', '"').strip()
    return text


def _mend_broken_word(above: Line, line: Line) -> None:
    """Join "beauti-" to "ful" on the next line. The hyphen goes if the bank knows the word."""
    start = above.text.rpartition(" ")[2].removesuffix("-")
    rest = re.match(r"[a-z]+", line.text)
    if "://" in start:
        above.text += line.text
        line.text = ""
    elif rest and start.isalpha() and not headings.is_about_words(above.text):
        if bank.knows(start + rest[0]):
            above.text = above.text.removesuffix("-")
        above.text += rest[0]
        line.text = line.text[rest.end() :].lstrip(",; ")


def _split_around_lists(line: Line) -> list[Line]:
    """A paragraph's sentences as lines, if one of them is a list of words."""
    if line.text.count(",") < 2:
        return [line]
    sentences = _BETWEEN_SENTENCES.split(line.text)
    if len(sentences) < 2:
        return [line]
    start = words.without_marker(sentences[0]).partition(", ")[0]
    is_definition = clues.is_pair(start) and not headings.is_numbered(start)
    if is_definition or not any(map(_holds_list, sentences[:SAMPLE])):
        return [line]
    texts = (text if _holds_list(text) else text.rstrip(".") + "." for text in sentences)
    return [replace(line, text=text) for text in texts]


def _holds_list(sentence: str) -> bool:
    _, rest = _split_label(sentence)
    return len(items.listed(rest)) > 2


def _split_label(text: str) -> tuple[str, str]:
    """Split "Week 3: cat, dog" into its label and the rest. The label is empty if there is none."""
    for rule in _INTRODUCTIONS:
        match = rule.match(text)
        if match:
            return match[1], re.sub(r"^\(\d+ words\) ", "", match[2])
    label = headings.leading_number(text)
    if label:
        return label, text[len(label) :].lstrip(",; ")
    return "", text


def _words_in(text: str) -> list[str]:
    """The words after a label, whether they are numbered or parted by spaces or commas."""
    number, rest = words.unmark(text)
    numbered = items.numbered(number, rest, bare=False) if number else []
    if len(numbered) > 1:
        return [item for _, item in numbered]
    is_spaced = phrases.size(text) > 3 and text[0].islower() and phrases.is_run(text)
    if is_spaced and not headings.sounds_like_a_title(text) and not headings.is_about_words(text):
        return text.split(maxsplit=10)
    return items.listed(rest)


def _is_named_list(text: str) -> bool:
    """Whether the text is like "Animals: cat, dog, pig"."""
    label, rest = _split_label(text)
    is_a_word = label.islower() and words.is_plain(re.sub(clues.IN_BRACKETS, "", label))
    if is_a_word or not 0 < len(label.split()) < 5:
        return False
    found = items.listed(rest)
    is_a_name = ":" in text or headings.sounds_like_a_title(label) or headings.group_in(label)
    fewest = 3 if is_a_name and not boilerplate.is_field(label) else 5
    return len(found) >= fewest and sum(" " in item for item in found) <= len(found) / 4


def _defines_a_capital(text: str) -> bool:
    """Whether the text is like "Otter: a river animal", and not like "Date: May 3"."""
    pair = re.match(r"([A-Z][\w'’-]*)(: | [-–—] )\w", text)
    if not pair or boilerplate.is_field(pair[1]):
        return False
    return not (boilerplate.TIP.match(text) or boilerplate.reason(text))


class _Sorter:
    """Tells what each line is, in the light of how the first lines are written."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        sample = [line.text for line in lines[:SAMPLE] if line.text]
        texts = [text for text in sample if not text.isalpha()]
        named_lists = sum(map(_is_named_list, texts))
        definitions = sum(map(_defines_a_capital, texts)) - named_lists
        self._defines_capitals = definitions > 1 and definitions >= len(sample) / 4
        self._has_pairs = sum(map(clues.is_pair, texts)) >= len(sample) / 4
        self._lists_have_names = named_lists > max(1, definitions)
        self._ends_in_commas = sum(text.endswith(",") for text in texts) > max(2, len(sample) / 2)
        self._is_letter = any(map(boilerplate.GREETING.match, texts))

    def rows(self) -> Iterator[Line | Piece]:
        signature_end = 0
        for index, line in enumerate(self._lines):
            text = line.text
            if not text.islower() and index >= signature_end and self._signs_off(text, index):
                signature_end = self._end_of_signature(index)
            if text and index < signature_end:
                yield left_out(line.place, text, SkipReason.LETTER)
            elif not text or words.is_plain(text) or _PLAIN_ITEM.fullmatch(text):
                yield line
            else:
                yield from self._sort(line, index)

    def _signs_off(self, text: str, index: int) -> bool:
        """Whether a line closes a letter. A bare "Sincerely" does so only near a letter's end."""
        is_near_the_end = self._is_letter and index > len(self._lines) - 9
        if not (text.endswith((",", "!", "-")) or is_near_the_end):
            return False
        return not self._ends_in_commas and bool(boilerplate.SIGN_OFF.fullmatch(text))

    def _end_of_signature(self, start: int) -> int:
        """The index after a signature, which runs to a gap or to anything that looks like words."""
        texts = [line.text for line in self._lines[start : start + 6]]
        length = 2 if texts[0].endswith(",") and texts[1:2] == [""] else 1
        for text in texts[length:]:
            is_heading = headings.is_about_words(text) or headings.is_numbered(text)
            if is_heading or not text[:1].isupper():
                break
            length += 1
        return start + length

    def _sort(self, line: Line, index: int) -> Sequence[Line | Piece]:
        """What one line becomes: a tip, a heading, a label and its words, nothing, or itself."""
        number, text = words.unmark(line.text)
        if number is not None:
            if line.text[0] == "*" and boilerplate.reason(line.text):
                text = line.text  # a footnote
            elif not _is_marked_heading(text, number):
                return [line]
        tip = boilerplate.TIP.fullmatch(text if self._has_pairs else text[:1].upper() + text[1:])
        if tip and not self._defines_capitals:
            return [Piece(line.place, tip[1], Role.TIP)]
        if clues.LABEL.match(text):
            return [line]
        label, rest = _split_label(text)
        if label and self._heads_words(label, rest, index):
            return [self._label_piece(line.place, label), _line_after_label(line.place, rest)]
        reason = boilerplate.reason(text)
        if reason and not _is_heading_like_a_field(text):
            return [left_out(line.place, text, reason)]
        if _is_heading(text, label) or self._has_subtitle(label):
            return [Piece(line.place, text, Role.HEADING)]
        return [line]

    def _label_piece(self, place: str, label: str) -> Piece:
        if phrases.is_prose(label) and not headings.is_numbered(label):
            return left_out(place, label, SkipReason.SENTENCE)
        doubt = Doubt.NAMED_LIST if self._lists_have_names and " " not in label else None
        return Piece(place, label, Role.HEADING, doubt=doubt)

    def _has_subtitle(self, label: str) -> bool:
        """Whether the label starts a heading like "Vocabulary - Words to Know"."""
        return label.istitle() and headings.is_about_words(label) and not self._defines_capitals

    def _heads_words(self, label: str, rest: str, index: int) -> bool:
        """Whether what follows the label is words, and not a meaning or a subtitle."""
        found = _words_in(rest)
        if headings.starts_unit(label):
            return len(found) > 1 and not _is_subtitle(label, found, self._text_below(index))
        if self._may_name_a_list(label) and _is_named_list(self._lines[index].text):
            return True
        letters = label.strip("-/").lower()
        if _are_in_every_word(letters, found):
            is_stem = len(letters) > 2 and all(item.startswith(label) for item in found)
            return not is_stem  # "ai: rain, train", but not "run: runs, running"
        if " " not in label and (label[0].islower() or self._defines_capitals):
            return label in ("words", "Spelling", "Spellings") and len(found) > 2
        if re.match(headings.EXTRAS, label, re.I) and headings.is_generic(label):
            return bool(found) or " " not in words.without_marker(rest)
        return bool(found) and bool(headings.is_about_words(label) or _POINTS_AHEAD.search(label))

    def _text_below(self, index: int) -> str:
        return next((line.text for line in self._lines[index + 1 : index + 4] if line.text), "")

    def _may_name_a_list(self, label: str) -> bool:
        is_title = headings.sounds_like_a_title(label) or (label.istitle() and " " in label)
        return (self._lists_have_names or is_title) and not self._defines_capitals


def _are_in_every_word(letters: str, found: list[str]) -> bool:
    return len(found) > 1 and len(letters) < 6 and all(letters in item.lower() for item in found)


def _line_after_label(place: str, text: str) -> Line:
    """A lone word gets a bullet, since its label has shown that it is an item."""
    is_lone_word = " " not in text and not text[:1].isdigit()
    return Line(place, BULLET + text if is_lone_word else text)


def _is_marked_heading(text: str, number: int) -> bool:
    """Whether the text after a bullet or a number is a heading, as in "1. Week 3"."""
    label = _split_label(text)[0] or text
    is_heading = headings.is_numbered(label) or (":" in text and headings.is_label(label))
    has_more_items = number and len(items.numbered(number, text, bare=False)) > 1
    return text[:1].isupper() and is_heading and not has_more_items


def _is_heading_like_a_field(text: str) -> bool:
    """Whether the text is like "Week: 3" or "Homework:", which only look like a form's blanks."""
    is_week = text.lower().startswith("week:") and headings.is_numbered(text)
    return is_week or (text.endswith(":") and headings.is_generic(text))


def _is_heading(text: str, label: str) -> bool:
    if phrases.size(text) > 14 and not headings.is_numbered(label):
        return False
    if headings.starts_unit(text):
        return True
    is_slashed_title = text[:1].isupper() and " " not in text and "/" in text  # Review/Challenge
    if items.listed(text) and not is_slashed_title:
        return False
    if headings.is_label(label or text) or (" " in text and _names_group_or_pattern(text)):
        return True
    if phrases.is_prose(text.rstrip(":")) or text[0].islower():
        return False
    return text[-1] == ":" or bool(_DECORATED.fullmatch(text))


def _names_group_or_pattern(text: str) -> bool:
    has_sound = re.match(r"\w+ [\w ]+ /\w{1,2}/", text)  # Words with /ai/
    return headings.group_in(text) == text or headings.is_pattern(text) or bool(has_sound)


def _is_subtitle(label: str, found: list[str], below: str) -> bool:
    """Whether the items after a label only describe the words below, as in "Unit 4: ie, ei"."""
    if any(item.startswith("-") or item.endswith("-") for item in found):
        return True
    if headings.is_numbered(below) and headings.numbering(below) != headings.numbering(label):
        return all(item.istitle() for item in found)  # Theme 4, and then Week 1
    may_be_words = below and not (headings.is_numbered(below) or headings.is_label(below))
    if len(found) > 5 or not may_be_words or boilerplate.reason(below):
        return False
    if items.listed(below):
        return max(map(len, found)) < 4 or any(map(headings.sounds_like_a_title, found))
    return len(found) < 3 or not (phrases.is_prose(below) or headings.is_about_words(label))
