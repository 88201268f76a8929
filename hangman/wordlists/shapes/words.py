"""One word: taking off what is written around it, and saying why some text is not one."""

import re
import unicodedata
from collections.abc import Sequence

from hangman.core.units import LONGEST_WORD, has_letters
from hangman.wordlists.rows import Skipped
from hangman.wordlists.shapes.headings import UNIT_WORDS

BULLETS = "•◦▪▫‣⁃●○■□◆◇❖☐☑☒✓✔➢➤►▶→·§\uf0a7\uf0b7\uf0d8\uf0fc"
_MARKER = re.compile(
    rf"(?:[(#]?(?P<number>\d{{1,6}})(?: ?[.):\]]+(?!\d)| [-–—](?= |$))|#(?P<hashed>\d{{1,6}}) "
    rf"|\(?(?:[a-z]|[ivx]{{2,5}})[.)] |\(?[A-Z]\) |[{BULLETS}]|[-*+–—](?= |$)) ?(?:\[[ xX]?\] )?"
)
# These could be part of a word (7 up, 3-D, E. coli, -ing), unless most lines start with one.
_DOUBTFUL_MARKER = re.compile(
    r"(?P<number>\d{1,6})(?: |-(?=\D)|(?=[a-z]{3})|$)|(?:[A-Z]|[IVX]{2,5})\. |o |[-–]"
)
_MARKS = '*†‡^~_"“”„«»‹›[]|,;:…¹²³⁴⁵⁶⁷⁸⁹⁰\ufe0f\u200d ' + BULLETS
_LOOKALIKES = str.maketrans(
    {"‐": "-", "‑": "-", "‒": "-", "–": "-", "−": "-", "‘": "’", "`": "'", "´": "'", "′": "'"}
    | {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
)
_ABBREVIATION = re.compile(
    r"(Mr|Mrs|Ms|Dr|St|Jr|Sr|Prof|Ave|Rd|Blvd|Mt|etc|vs|Jan|Feb|Aug|Sept|Oct|Nov|Dec|Mon|Tues"
    r"|Thurs|Fri|oz|lb|ft|(\w\.)+\w)\."
)
# UTF-8 that some program read as Windows-1252.
_GARBLED = re.compile("[ÃÂ][\x80-\xbfŒœŠšŸŽžƒˆ˜–-™]|â€|[a-z][ÃÂ]|\ufffd")
_ADDRESS = re.compile(r"\w\.(com|org|net|edu|gov|uk|jpe?g|png|gif|mp3|pdf|docx?|txt|html?)$", re.I)
_CONFUSABLE_SCRIPTS = {"LATIN", "CYRILLIC", "GREEK"}
_LATIN = "[a-zA-Zß-öø-ž]+"
_PLAIN = re.compile(
    rf"(?!(?i:{UNIT_WORDS}|page|p|pg|seite|total)[\d-])"
    rf"{_LATIN}(?:[0-9][a-zA-Z0-9]*|(?:['’-]{_LATIN})*)"
)
_LONGEST_RAW = 200


class NotAWord(Exception):
    """The message is the reason, as it reads after the text: "has no letters"."""


def is_plain(text: str) -> bool:
    """Whether it is a word just as it stands. Most are, and are spared every other rule."""
    if len(text) > LONGEST_WORD:
        return False
    return (text.isascii() and text.isalpha()) or bool(_PLAIN.fullmatch(text))


def unmark(text: str, doubtful_too: bool = False) -> tuple[int | None, str]:
    """A list item's number (0 for a bullet, None for no marker), and its text."""
    marker = _MARKER.match(text) or (_DOUBTFUL_MARKER.match(text) if doubtful_too else None)
    if not marker:
        return None, text
    number, rest = int(marker[marker.lastgroup]) if marker.lastgroup else 0, text[marker.end() :]
    if not number and (typed := _MARKER.match(rest)):  # typed after an automatic bullet
        return int(typed[typed.lastgroup]) if typed.lastgroup else 0, rest[typed.end() :]
    return number, rest


def has_doubtful_markers(texts: Sequence[str]) -> bool:
    """Whether most lines start alike: with a dash, or counting on as 1 2 or A. B. do."""
    if len(texts) == 1:
        return bool(re.match(r"1 \D+ 2 \D+ 3 ", texts[0][:_LONGEST_RAW]))
    starts = [marker[0].strip(" .") for text in texts if (marker := _DOUBTFUL_MARKER.match(text))]
    numbers = {int(start.rstrip("-")) for start in starts if start[0].isdigit()}
    counts_on = any(number + 1 in numbers for number in numbers)
    is_lettered = {"A", "B"} <= set(starts) or {"I", "II"} <= set(starts)
    is_dashed = set(starts) <= {"-", "–", "o"} and len(starts) > 0.8 * len(texts)
    return (counts_on or is_lettered or is_dashed) and len(starts) >= max(2, len(texts) / 2)


def unplayable(place: str, text: str) -> Skipped | None:
    if not has_letters(text):
        return Skipped(place, text, "has no letters")
    if len(text) > LONGEST_WORD:
        return Skipped(place, text, f"is longer than {LONGEST_WORD} characters")
    return None


def clean(text: str) -> str:
    """The word in some tidy text, without marks, quotes or a full stop. Or raise NotAWord."""
    if is_plain(text):
        return text
    if _GARBLED.search(text):
        raise NotAWord("has a letter that was garbled when the file was saved")
    word = _without_marks(text[:_LONGEST_RAW].translate(_LOOKALIKES))
    if skipped := unplayable("", word if len(text) <= _LONGEST_RAW else text):
        raise NotAWord(skipped.reason)
    if re.search(r"(^| )-\w|\w-$", word):
        raise NotAWord("is a part of a word")
    if _ADDRESS.search(word):
        raise NotAWord("is a file's name or an address")
    leads_to_blank = "___" in text and " " in word and word[0].isupper() and not word.istitle()
    if "_" in word or leads_to_blank or re.search(r"^_+[^\W_]|[^\W_]_{1,4}$", text):
        raise NotAWord("has a blank to fill in")
    if re.match(r"\d+( |[a-z]{3})|.* \d+$", word) and word.islower():
        raise NotAWord("has a number that may not be part of the word")
    for point in word:
        if point not in " -'’.&\u200c\u200d" and unicodedata.category(point)[0] not in "LMN":
            raise NotAWord(f'has a "{point if point.isprintable() else "?"}" in it')
    if not word.isascii() and any(map(_mixes_alphabets, re.split("[ -]", word))):
        raise NotAWord("mixes letters of different alphabets")
    return word


def _without_marks(text: str) -> str:
    symbols = "".join(point for point in text if unicodedata.category(point) in ("So", "Sk", "Co"))
    word, before = text, ""
    while word != before:
        before = word
        word = re.sub(r"\[\d+\]$|\(\*+\)$|^- | [-—]$", "", word).strip(_MARKS + symbols)
        if len(word) > 2 and word[0] + word[-1] in ("''", "’’", "()"):
            word = word[1:-1]
        if not _ABBREVIATION.fullmatch(word):
            word = word.rstrip(".")
    return word


def _mixes_alphabets(word: str) -> bool:
    scripts = {unicodedata.name(point, "?").split()[0] for point in word if point.isalpha()}
    return len(scripts & _CONFUSABLE_SCRIPTS) > 1
