"""Applying a reading: its pieces become units, each with its name, its tip and no word twice."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hangman.core.letters import key
from hangman.core.units import Unit, Word
from hangman.wordlists.layout import headings
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.outline import Section
from hangman.wordlists.pieces import OF_A_WORD, Piece, Role
from hangman.wordlists.rows import SHEET

_BONUS = re.compile(r"\b(bonus|challenge|extra|extension|optional)\b", re.I)
_LONGEST_CLUE = 2000


class Listed(NamedTuple):
    """One place where a file lists a word."""

    piece: Piece
    clues: tuple[Piece, ...]
    word: Word
    unit: str
    is_bonus: bool


@dataclass(frozen=True)
class Applied:
    units: list[Unit]
    groups: dict[str, str]  # the group that a unit is for, by the unit's name
    unused: dict[Piece, SkipReason]  # repeated words, and headings that name nothing
    listed: list[Listed]


class _Entry(NamedTuple):
    piece: Piece
    clues: list[Piece]
    sort_heading: str


@dataclass(slots=True)
class _Part:
    """What stands directly under one heading."""

    section: Section
    heading: Piece | None = None
    entries: list[_Entry] = field(default_factory=list)
    tip: str = ""


def apply(pieces: list[Piece], default: str, chosen: str | None = None) -> Applied:
    """Make units of the pieces. Words under no heading that names a unit get the `default` name.

    A `chosen` name takes the default's place, and also renames the unit if there is only one.
    """
    parts = _parts(pieces)
    namers = {part.section: part.section.namer() for part in parts if part.entries}
    names = _names(list(dict.fromkeys(namers.values())), default, chosen)
    sort_headings = _sort_headings(namers, names)
    listed: list[Listed] = []
    groups: dict[str, str] = {}
    tips: dict[str, str] = {}
    waiting_tip = ""  # one above a heading waits for that heading's words
    for part in parts:
        waiting_tip = part.tip or waiting_tip
        if not part.entries:
            continue
        namer = namers[part.section]
        name = names[namer]
        if namer and namer.nearest_group():
            groups[name] = namer.nearest_group()
        tips[name] = tips.get(name) or waiting_tip
        waiting_tip = ""
        listed += _listed(part, name, sort_headings.get(part.section, ""))
        part.entries.clear()  # `listed` now holds all that they did
    units, unused = _units(listed, tips)
    unused |= _idle_headings(parts, names, sort_headings)
    return Applied(units, groups, unused, listed)


def _listed(part: _Part, unit: str, sort_heading: str) -> list[Listed]:
    is_bonus = bool(_BONUS.search(part.section.name)) and not part.section.is_unit
    listed = []
    for piece, clues, own_heading in _by_number(part.entries):
        word = _word(piece, clues, own_heading or sort_heading)
        listed.append(Listed(piece, tuple(clues), word, unit, is_bonus))
    return listed


def _units(
    listed: list[Listed], tips: dict[str, str]
) -> tuple[list[Unit], dict[Piece, SkipReason]]:
    """Return the units, and the pieces that only repeat a word of their unit."""
    words_in: dict[str, dict[str, Word]] = {name: {} for name in tips}
    repeats = {}
    for each in listed:
        words = words_in[each.unit]
        word_key = key(each.word.text)
        if word_key in words:
            words[word_key] = filled(words[word_key], each.word)
            repeats[each.piece] = SkipReason.REPEAT
        else:
            words[word_key] = each.word
    units = [Unit(name, tuple(words.values()), tips[name]) for name, words in words_in.items()]
    return units, repeats


def _idle_headings(
    parts: list[_Part], names: dict[Section | None, str], sort_headings: dict[Section, str]
) -> dict[Piece, SkipReason]:
    """The headings that are no part of a unit's name, and that head no column of a word sort."""
    used = set(sort_headings)
    for namer, name in names.items():
        if namer:
            used.update(each for each in namer.path() if each is namer or each.name in name)
    idle = {}
    for part in parts:
        section = part.section
        if part.heading and section not in used and section.level != SHEET:
            is_empty = section.is_unit and not section.has_words
            idle[part.heading] = SkipReason.EMPTY_HEADING if is_empty else SkipReason.TITLE
    return idle


def distinct(words: Iterable[Word]) -> tuple[Word, ...]:
    """Each word once, with the clues from all of its listings."""
    found: dict[str, Word] = {}
    for word in words:
        word_key = key(word.text)
        found[word_key] = filled(found[word_key], word) if word_key in found else word
    return tuple(found.values())


def filled(word: Word, other: Word) -> Word:
    """The word, with whatever it lacks taken from another listing of it."""
    return replace(
        word,
        hint=word.hint or other.hint,
        sentence=word.sentence or other.sentence,
        say_as=word.say_as or other.say_as,
        also=word.also or other.also,
        heading=word.heading or other.heading,
    )


def _word(piece: Piece, clues: list[Piece], heading: str) -> Word:
    hint = sentence = ""
    also: tuple[str, ...] = ()
    for clue in clues:
        if clue.role is Role.MEANING:
            hint = _continued(hint, clue.text)
        elif clue.role is Role.SENTENCE:
            sentence = _continued(sentence, clue.text)
        elif clue.text and clue.text != piece.text and clue.text not in also:
            also += (clue.text,)
    return Word(piece.text, hint, sentence, also=also, heading=heading)


def _continued(clue: str, more: str) -> str:
    return f"{clue} {more}"[:_LONGEST_CLUE] if clue else more


def _parts(pieces: list[Piece]) -> list[_Part]:
    part = _Part(Section())
    parts = [part]
    sort_heading = ""
    clues: list[Piece] = []  # of the latest word
    for piece in pieces:
        if piece.role is Role.WORD:
            if not part.entries:
                part.section.gain_words()
            clues = []
            part.entries.append(_Entry(piece, clues, sort_heading))
        elif piece.role in OF_A_WORD:
            clues.append(piece)
        elif piece.was_word:
            clues = []  # its clues are left out with it
        elif piece.role in (Role.HEADING, Role.GROUP):
            part = _Part(part.section.followed_by(piece), piece)
            parts.append(part)
            sort_heading = ""
        elif piece.role is Role.SORT_HEADING:
            sort_heading = piece.text
        elif piece.role is Role.TIP:
            part.tip = part.tip or piece.text
    return parts


def _by_number(entries: list[_Entry]) -> list[_Entry]:
    """The entries in number order, if they are one list that is numbered down several columns."""
    numbered = [entry for entry in entries if entry.piece.number]
    numbers = {entry.piece.number for entry in numbered}
    if not numbers or len(numbers) < len(numbered):
        return entries  # numbers that repeat belong to several lists
    shares_rows = len({entry.piece.place for entry in numbered}) < len(numbered)
    has_gaps = max(numbers) - min(numbers) >= len(numbers)
    if has_gaps and not shares_rows:
        return entries  # the numbers may be marks or ranks
    in_order = iter(sorted(numbered, key=lambda entry: entry.piece.number))
    return [next(in_order) if entry.piece.number else entry for entry in entries]


def _names(
    namers: list[Section | None], default: str, chosen: str | None
) -> dict[Section | None, str]:
    """Each unit's name. Week 1 of two terms becomes "Term 1: Week 1" and "Term 2: Week 1"."""
    paths = {namer: _path_of_names(namer, chosen or default) for namer in namers}
    namesakes: defaultdict[str, list[list[str]]] = defaultdict(list)
    for path in paths.values():
        namesakes[key(path[-1])].append(path)
    shared_by = {
        last: set.intersection(*(set(path[:-1]) for path in group))
        for last, group in namesakes.items()
    }
    names = {}
    spellings: dict[str, str] = {}  # names that differ only in capitals are one unit
    for namer, (*wider, last) in paths.items():
        telling = [name for name in wider if name not in shared_by[key(last)] and name != last]
        name = ": ".join([*telling, last])
        names[namer] = spellings.setdefault(key(name), name)
    if chosen and len(spellings) == 1:
        return dict.fromkeys(names, chosen)
    return names


def _path_of_names(namer: Section | None, default: str) -> list[str]:
    """The names of the sections down to this one, outermost first."""
    if namer is None:
        return [default]
    path = [each.name for each in reversed(namer.path()) if not each.is_label]
    if namer.parent and namer.recurs:
        above = namer.parent.namer()
        path[-1] = f"{above.name if above else default}: {namer.name}"
    return path or [default]


def _sort_headings(
    namers: dict[Section, Section | None], names: dict[Section | None, str]
) -> dict[Section, str]:
    """The sub-headings of each unit that has several, other than "Challenge words" and the like."""
    in_unit: defaultdict[str, list[Section]] = defaultdict(list)
    for section, namer in namers.items():
        is_sub_heading = section is not namer and section.parent and not section.counts_by
        if is_sub_heading and section.level != SHEET and not headings.is_generic(section.name):
            in_unit[names[namer]].append(section)
    several = (found for found in in_unit.values() if len({each.name for each in found}) > 1)
    return {section: section.name for found in several for section in found}
