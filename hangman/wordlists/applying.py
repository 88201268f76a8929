"""Applying a reading: its pieces become units, each with its name, its tip and no word twice."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from hangman.core.letters import key
from hangman.core.units import Unit, Word
from hangman.wordlists.layout import headings
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.outline import Section
from hangman.wordlists.pieces import OF_A_WORD, Piece, Role
from hangman.wordlists.rows import SHEET


@dataclass(frozen=True)
class Applied:
    units: list[Unit]
    groups: dict[str, str] = field(default_factory=dict)  # the group that a unit is for, by name
    unused: dict[Piece, SkipReason] = field(default_factory=dict)  # repeats, and idle headings
    names: dict[Piece, str] = field(default_factory=dict)  # the unit, at each section's first word


@dataclass(slots=True)
class _Part:
    """What stands directly under one heading."""

    section: Section
    heading: Piece | None = None
    words: list[tuple[Piece, Word]] = field(default_factory=list)
    tip: str = ""


def apply(pieces: list[Piece], default: str, chosen: str | None = None) -> Applied:
    """`chosen` names the only unit there is, or else the words that have no heading."""
    parts = _parts(pieces)
    namers = {part.section: part.section.namer() for part in parts if part.words}
    names = _names(set(namers.values()), default, chosen)
    sorts = _sort_headings(namers, names)
    applied = Applied([])
    words: dict[str, dict[str, Word]] = {}
    firsts: dict[str, str] = {}
    tips: dict[str, str] = {}
    tip = ""  # one above a heading waits for that heading's words
    for part in parts:
        tip = part.tip or tip
        if not part.words:
            continue
        namer = namers[part.section]
        name = firsts.setdefault(key(names[namer]), names[namer])
        applied.names[part.words[0][0]] = name
        if group := next((each.group for each in namer.path() if each.group), "") if namer else "":
            applied.groups[name] = group
        tips[name], tip = tips.get(name) or tip, ""
        kept, heading = words.setdefault(name, {}), sorts.get(part.section)
        for piece, word in _by_number(part.words):
            word = replace(word, heading=heading) if heading and not word.heading else word
            if (first := kept.setdefault(its_key := key(word.text), word)) is not word:
                kept[its_key], applied.unused[piece] = filled(first, word), SkipReason.REPEAT
    used: set[Section | None] = {*sorts}
    for namer, name in names.items():
        used.update(
            each for each in (namer.path() if namer else ()) if each is namer or each.name in name
        )
    for part in parts:
        section = part.section
        if part.heading and section not in used and section.level != SHEET:
            is_empty = section.is_unit and not section.has_words
            applied.unused[part.heading] = (
                SkipReason.EMPTY_HEADING if is_empty else SkipReason.TITLE
            )
    applied.units.extend(Unit(n, tuple(kept.values()), tips[n]) for n, kept in words.items())
    return applied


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


def with_their_clues(pieces: list[Piece]) -> Iterator[tuple[Piece, list[Piece]]]:
    """Each piece that stands alone, with the spellings and clues that belong to it."""
    word = Role.WORD  # an enum is slow to look in, and this is done for every piece
    owner: list[Piece] = []
    held: list[tuple[Piece, list[Piece]]] = []
    for piece in pieces:
        role = piece.role
        if role in OF_A_WORD and held:
            owner.append(piece)
            continue
        if role is word or piece.was_word:
            yield from held
            held, owner = [], []
            held.append((piece, owner))
        else:
            held.append((piece, []))
    yield from held


def word_of(piece: Piece, clues: list[Piece], heading: str = "") -> Word:
    hint = sentence = ""
    also: tuple[str, ...] = ()
    for clue in clues:
        if clue.role is Role.MEANING:
            hint = f"{hint} {clue.text}"[:2000] if hint else clue.text
        elif clue.role is Role.SENTENCE:
            sentence = f"{sentence} {clue.text}"[:2000] if sentence else clue.text
        elif clue.text and clue.text != piece.text and clue.text not in also:
            also += (clue.text,)
    return Word(piece.text, hint, sentence, also=also, heading=heading)


def _parts(pieces: list[Piece]) -> list[_Part]:
    parts = [part := _Part(Section())]
    sort_heading = ""
    for piece, clues in with_their_clues(pieces):
        if piece.role is Role.WORD:
            if not part.words:
                part.section.gain_words()
            part.words.append((piece, word_of(piece, clues, sort_heading)))
        elif piece.role is Role.HEADING or piece.role is Role.GROUP:
            parts.append(part := _Part(part.section.followed_by(piece), piece))
            sort_heading = ""
        elif piece.role is Role.SORT_HEADING:
            sort_heading = piece.text
        elif piece.role is Role.TIP:
            part.tip = part.tip or piece.text
    return parts


def _by_number(words: list[tuple[Piece, Word]]) -> list[tuple[Piece, Word]]:
    """A list that is numbered down several columns reads in number order."""
    places = [at for at, (piece, _) in enumerate(words) if piece.number]
    numbers = {words[at][0].number for at in places}
    # Numbers that repeat belong to several lists, and those with gaps may be marks or ranks.
    if len(numbers) == len(places) > 0:
        shares_rows = len({words[at][0].place for at in places}) < len(places)
        if shares_rows or max(numbers) - min(numbers) < len(numbers):
            in_order = sorted((words[at] for at in places), key=lambda each: each[0].number)
            for at, each in zip(places, in_order, strict=True):
                words[at] = each
    return words


def _names(
    namers: set[Section | None], default: str, chosen: str | None
) -> dict[Section | None, str]:
    """Week 1 of two terms becomes "Term 1: Week 1" and "Term 2: Week 1"."""
    paths: dict[Section | None, list[str]] = {}
    for namer in namers:
        path = [each.name for each in reversed(namer.path()) if not each.is_label] if namer else []
        if namer and namer.parent and namer.recurs:
            above = namer.parent.namer()
            path[-1] = f"{above.name if above else chosen or default}: {namer.name}"
        paths[namer] = path or [chosen or default]
    namesakes: defaultdict[str, list[Section | None]] = defaultdict(list)
    for namer, path in paths.items():
        namesakes[key(path[-1])].append(namer)
    names = {}
    for group in namesakes.values():
        shared = set.intersection(*(set(paths[namer][:-1]) for namer in group))
        for namer in group:
            *wider, last = paths[namer]
            names[namer] = ": ".join([*(p for p in wider if p not in shared and p != last), last])
    is_only = chosen and len({key(name) for name in names.values()}) == 1
    return dict.fromkeys(names, chosen) if chosen and is_only else names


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
