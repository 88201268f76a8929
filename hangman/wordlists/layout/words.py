"""One word: taking off what is written around it, and saying why some text is not one."""

import re
import unicodedata
from collections.abc import Sequence

from hangman.core.units import LONGEST_WORD, has_letters
from hangman.wordlists.layout.headings import UNIT_WORDS
from hangman.wordlists.layout.phrases import ABBREVIATION
from hangman.wordlists.notices import SkipReason

BULLETS = "•◦▪▫‣⁃●○■□◆◇❖☐☑☒✓✔➢➤►▶→·§\uf0a7\uf0b7\uf0d8\uf0fc"
_MARKER = re.compile(
    rf"(?:[(#]?(?P<number>\d{{1,6}})(?: ?[.):\]]+(?!\d)| [-–—](?= |$))|#(?P<hashed>\d{{1,6}}) "
    rf"|\(?(?:[a-z]|[ivx]{{2,5}})[.)] |\(?[A-Z]\) |[{BULLETS}]|[-*+–—](?= |$)) ?(?:\[[ xX]?\] )?"
)
# These could be part of a word (7 up, 3-D, E. coli, -ing), unless most lines start with one.
_BARE_MARKER = re.compile(
    r"(?P<number>\d{1,6})(?: |-(?=\D)|(?=[a-z]{3})|$)|(?:[A-Z]|[IVX]{2,5})\. |o |[-–]"
)
_MARKS = '*†‡^~_"“”„«»‹›[]|,;:…¹²³⁴⁵⁶⁷⁸⁹⁰\ufe0f\u200d ' + BULLETS
_LOOKALIKES = str.maketrans(
    {"‐": "-", "‑": "-", "‒": "-", "–": "-", "−": "-", "‘": "’", "`": "'", "´": "'", "′": "'"}
    | {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
)
# UTF-8 that some program read as Windows-1252.
_GARBLED = re.compile("[ÃÂ][\x80-\xbfŒœŠšŸŽžƒˆ˜–-™]|â€|[a-z][ÃÂ]|\ufffd")
_ADDRESS = re.compile(r"\w\.(com|org|net|edu|gov|uk|jpe?g|png|gif|mp3|pdf|docx?|txt|html?)$", re.I)
_LATIN = "[a-zA-Zß-öø-ž]+"
_PLAIN = re.compile(
    rf"(?!(?i:{UNIT_WORDS}|page|p|pg|seite|total)[\d-])"
    rf"{_LATIN}(?:[0-9][a-zA-Z0-9]*|(?:['’-]{_LATIN})*)"
)
_LONGEST_RAW = 200


def is_plain(text: str) -> bool:
    """Whether the text is a word just as it stands. Most are, and are spared every other rule."""
    if len(text) > LONGEST_WORD:
        return False
    return (text.isascii() and text.isalpha()) or bool(_PLAIN.fullmatch(text))


def unmark(text: str, bare_too: bool = False) -> tuple[int | None, str]:
    """A list item's number (0 for a bullet, None for no marker), and its text.

    With `bare_too`, a marker that could be part of a word counts too, as in "1 cat" or "-cat".
    """
    marker = _MARKER.match(text)
    if not marker and bare_too:
        marker = _BARE_MARKER.match(text)
    if not marker:
        return None, text
    number, rest = _number_in(marker), text[marker.end() :]
    typed_after_bullet = None if number else _MARKER.match(rest)
    if typed_after_bullet:
        return _number_in(typed_after_bullet), rest[typed_after_bullet.end() :]
    return number, rest


def _number_in(marker: re.Match[str]) -> int:
    return int(marker[marker.lastgroup]) if marker.lastgroup else 0


def without_marker(text: str, bare_too: bool = False) -> str:
    """The text without its list number or bullet."""
    return unmark(text, bare_too)[1]


def has_marker(text: str) -> bool:
    """Whether the text starts with a list number or a bullet."""
    return bool(_MARKER.match(text))


def marker_kind(text: str) -> str:
    """How a line is marked: "1" for a number, "a" for a letter, its bullet, or else nothing."""
    number, _ = unmark(text)
    if number is None:
        return ""
    if number:
        return "1"
    return "a" if text[0].isalpha() else text[0]


def have_bare_markers(texts: Sequence[str]) -> bool:
    """Whether most lines start alike: with a dash, or counting on as 1 2 or A. B. do."""
    if any(re.match(r"1 \D+ 2 \D+ 3 ", text[:_LONGEST_RAW]) for text in texts):
        return True
    letters = [text[:2].rstrip(".") if text[1:3] == ". " else "-" for text in texts]
    if "A B C D" in " ".join(letters):
        return True  # one straight after another, so they are not headings
    starts = [marker[0].strip(" .") for marker in map(_BARE_MARKER.match, texts) if marker]
    numbers = {int(start.rstrip("-")) for start in starts if start[0].isdigit()}
    if numbers and sum(bool(number) for number, _ in map(unmark, texts)) > len(texts) / 2:
        return True  # a number has lost its dot
    counts_on = any(number + 1 in numbers for number in numbers)
    is_lettered = {"A", "B"} <= set(starts) or {"I", "II"} <= set(starts)
    is_dashed = set(starts) <= {"-", "–", "o"} and len(starts) > 0.8 * len(texts)
    return (counts_on or is_lettered or is_dashed) and len(starts) >= max(2, len(texts) / 2)


def bare(text: str) -> str:
    """The word in some tidy text, without marks, quotes, a period or dots between syllables."""
    word = text[:_LONGEST_RAW].translate(_LOOKALIKES)
    symbols = "".join(point for point in word if unicodedata.category(point) in ("So", "Sk", "Co"))
    before = ""
    while word != before:
        before = word
        word = re.sub(r"\[\d+\]$|\([*+-]+\)$|^- | [-—]$|(?<=\w)[·•‧∙](?=\w)", "", word)
        word = word.strip(_MARKS + symbols)
        if len(word) > 2 and word[0] + word[-1] in ("''", "’’", "()"):
            word = word[1:-1]
        if not ABBREVIATION.search(word):
            word = word.rstrip(".")
    return word


def unplayable(word: str) -> SkipReason | None:
    """Why the game could not use a word at all, or None if it could."""
    if not has_letters(word):
        return SkipReason.NO_LETTERS
    return SkipReason.TOO_LONG if len(word) > LONGEST_WORD else None


def fault(word: str, written: str) -> SkipReason | None:
    """Why `word`, the bare form of what was `written`, is not a word. None if it is one."""
    if _GARBLED.search(written):
        return SkipReason.GARBLED
    reason = unplayable(word if len(written) <= _LONGEST_RAW else written)
    if reason:
        return reason
    if re.search(r"(^| )-\w|\w-$", word):
        return SkipReason.WORD_PART
    if _ADDRESS.search(word):
        return SkipReason.ADDRESS
    if "_" in word or re.search(r"^_+[^\W_]|[^\W_]_{1,4}$", written):
        return SkipReason.BLANK
    if not all(map(_may_be_in_a_word, word)):
        return SkipReason.SYMBOL
    if not word.isascii() and any(map(_mixes_alphabets, re.split("[ -]", word))):
        return SkipReason.MIXED_ALPHABETS
    return None


def _may_be_in_a_word(character: str) -> bool:
    """Whether a character is a letter, an accent, a digit or one of a few signs."""
    return character in " -'’.&\u200c\u200d" or unicodedata.category(character)[0] in "LMN"


def _mixes_alphabets(word: str) -> bool:
    scripts = {unicodedata.name(point, "?").split()[0] for point in word if point.isalpha()}
    return len(scripts & {"LATIN", "CYRILLIC", "GREEK"}) > 1
