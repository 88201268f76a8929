"""The bank's text files, one for each first letter. Each is read when it is first needed.

A line is word|syl/la/bles|part+part|meaning|sentence|notes. A line or a file that cannot be read
is passed over, and costs only its clues.
"""

import re
from functools import cache
from string import ascii_lowercase

from hangman import shipped
from hangman.core.english.bank_entry import BankEntry
from hangman.core.letters import key

_FIELDS = 6


def headword(text: str) -> BankEntry | None:
    """The word's own entry. Where capitals tell two apart, as May and may, they count."""
    word_key = key(text)
    lines = _lines(word_key[:1]).get(word_key)
    if not lines:
        return None
    line = next((line for line in lines if line.startswith(f"{text}|")), lines[0])
    return parse(line)._replace(sounds=_sounds(word_key[0]).get(word_key, ""))


def is_headword(word_key: str) -> bool:
    return word_key in _lines(word_key[:1])


def words() -> list[str]:
    """Every headword, in alphabetical order."""
    groups = (lines for letter in ascii_lowercase for lines in _lines(letter).values())
    return [line.partition("|")[0] for lines in groups for line in lines]


@cache
def american_spellings() -> dict[str, str]:
    """The headword for each British spelling, which may begin with another letter (kerb)."""
    found: dict[str, str] = {}
    for text in map(_text, ascii_lowercase):
        for match in re.finditer(r"uk (?<=[|; ]uk )([^|;\r\n]+)[^|\n]*$", text, re.MULTILINE):
            line_start = text.rfind("\n", 0, match.start()) + 1
            word = text[line_start : match.start()].partition("|")[0]
            found |= {key(british): word for british in match[1].split(",")}
    return found


def parse(line: str) -> BankEntry:
    word, syllables, parts, meaning, sentence, notes = line.split("|")
    remarks = [note.strip() for note in notes.split(";")]
    twins = [note.removeprefix("like ").split(",") for note in remarks if note.startswith("like ")]
    return BankEntry(
        word,
        _syllables(syllables if syllables.replace("/", "") == word else word),
        tuple(filter(None, parts.split("+"))),
        meaning,
        sentence,
        tuple(twin.strip() for group in twins for twin in group),
        "two ways" in remarks,
    )


def _syllables(marked: str) -> tuple[str, ...]:
    """A space or a hyphen ends a syllable too, and stays with it."""
    return tuple(filter(None, re.split("/|(?<=[ -])", marked)))


def _lines(letter: str) -> dict[str, list[str]]:
    return _index(letter) if letter and letter in ascii_lowercase else {}


@cache
def _index(letter: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for line in _text(letter).splitlines():
        if line.count("|") == _FIELDS - 1 and line.isprintable() and "\ufffd" not in line:
            found.setdefault(line.partition("|")[0].lower(), []).append(line)
    return found


@cache
def _sounds(letter: str) -> dict[str, str]:
    """The chunks of each word, which tools/make_sounds.py writes."""
    rows = (line.partition("|") for line in _text(letter, "sounds").splitlines())
    return {word: chunks for word, _, chunks in rows}


def _text(letter: str, folder: str = "bank") -> str:
    try:
        return shipped.read(f"db/{folder}/{letter}.txt").decode("utf-8-sig", "replace")
    except Exception:  # a damaged zipapp raises zlib's errors as well as OSError
        return ""
