"""On a page of prose, as a newsletter is, words come in runs. What is in none is not a word."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from hangman import bank
from hangman.wordlists.layout import boilerplate, headings
from hangman.wordlists.layout.looks import is_common_capital, is_known_name
from hangman.wordlists.limits import SAMPLE
from hangman.wordlists.notices import Doubt, SkipReason
from hangman.wordlists.pieces import OF_A_WORD, OVER_WORDS, STATED, Piece, Role, with_role

_REMARKS = (SkipReason.SENTENCE, SkipReason.LABEL, SkipReason.LETTER, SkipReason.UNLIKE_THE_LIST)
_FEWEST_WORDS = 3  # that make a run
_FEWEST_REMARKS = 3  # that make a page of prose
_DEFINES = re.compile(r"[a-z]|(An?|The|To) [a-z]")
_LETTERS = re.compile(r"[a-z]{1,2}|[b-df-hj-np-tv-xz]{3}")


@dataclass(frozen=True)
class _Run:
    """Words that follow one another, with nothing but their clues between them."""

    words: list[Piece]
    pieces: list[Piece]  # the words and their clues
    above: list[Piece]  # the other pieces since the previous run


def leave_out(pieces: list[Piece]) -> None:
    """Leave out the words that are in no list. With little prose around, only doubt them."""
    pieces = pieces[: 10 * SAMPLE]
    is_prose = sum(map(_is_remark, pieces)) >= _FEWEST_REMARKS
    spellings = [piece for piece in pieces if piece.role in (Role.WORD, Role.SPELLING)]
    letters = list(_rows_of_letters(spellings))
    for piece in list(_strays(_runs(pieces))):
        if is_prose:
            piece.leave_out_word(SkipReason.UNLIKE_THE_LIST)
        else:
            piece.doubt = Doubt.KEPT
    for piece in letters:
        piece.leave_out_word(SkipReason.UNLIKE_THE_LIST)


def _is_remark(piece: Piece) -> bool:
    return piece.reason in _REMARKS or (piece.role in OVER_WORDS and piece.doubt is not None)


def _runs(pieces: list[Piece]) -> list[_Run]:
    runs = []
    above: list[Piece] = []
    for is_run, group in groupby(pieces, lambda piece: piece.role in (Role.WORD, *OF_A_WORD)):
        stretch = list(group)
        if is_run:
            runs.append(_Run(with_role(stretch, Role.WORD), stretch, above))
        else:
            above = stretch
    return runs


def _strays(runs: list[_Run]) -> Iterator[Piece]:
    """The words that are no part of a list, in a file whose lists are in lower case."""
    plain_count = sum(_is_plain(word) for run in runs for word in run.words)
    if plain_count < _FEWEST_WORDS:
        return
    in_lists = sum(len(run.words) for run in runs if _is_plain_list(run))
    lists_dominate = in_lists > plain_count * 2 / 3
    follows_list = False
    for run in runs:
        is_list = _is_plain_list(run)
        if is_list:
            yield from _loose_ends(run)
        elif run.words and _is_stray_run(run, lists_dominate, follows_list):
            yield from run.words
        follows_list = is_list


def _is_stray_run(run: _Run, lists_dominate: bool, follows_list: bool) -> bool:
    """Whether a run that is too short, or not in lower case, has nothing to say it is a list."""
    if any(map(_is_plain, run.words)) and all(map(_is_a_word, run.words)):
        is_under_heading = bool(run.above) and run.above[-1].role in OVER_WORDS
        is_announced = is_under_heading or _announces_words(run.above[-2:])
        resumes_list = follows_list and len(run.above) == 1
        return lists_dominate and not (is_announced or resumes_list or run.words[0].number)
    return _is_timetable(run) or not (_announces_words(run.above) or _is_other_list(run))


def _is_plain(word: Piece) -> bool:
    return word.text.islower() and _is_a_word(word)


def _is_a_word(word: Piece) -> bool:
    """Whether it is one word in lower case, or a name or a phrase that is known."""
    return (word.text.islower() and " " not in word.text) or is_known_name(word.text)


def _is_plain_list(run: _Run) -> bool:
    enough = max(_FEWEST_WORDS, len(run.words) / 3)
    return any(map(_is_plain, run.words)) and sum(map(_is_a_word, run.words)) >= enough


def _is_other_list(run: _Run) -> bool:
    """Whether capitals and phrases are a list: numbered, or defined, or mostly single words."""
    clues = [piece for piece in run.pieces if piece.role is not Role.WORD]
    single_words = sum(word.text.isalpha() for word in run.words)
    if not clues and single_words >= max(_FEWEST_WORDS, 0.6 * len(run.words)):
        return True
    defined = sum(clue.role is Role.SENTENCE or bool(_DEFINES.match(clue.text)) for clue in clues)
    numbered = sum(word.number > 0 for word in run.words)
    signs = defined + numbered
    return signs > len(run.words) / 2 and (signs > 1 or run.words[0].number > 0)


def _is_timetable(run: _Run) -> bool:
    """Whether the run is mostly days, subjects and events, each with a note and no definition."""
    slots = sum(
        headings.is_day_or_month(word.text) or boilerplate.is_field(word.text) or " " in word.text
        for word, clue in pairwise(run.pieces)
        if clue.role is Role.MEANING and not _DEFINES.match(clue.text)
    )
    return slots > len(run.words) / 2


def _announces_words(above: list[Piece]) -> bool:
    """Whether the last heading among these pieces says that words follow."""
    for piece in reversed(above):
        if piece.role in OVER_WORDS or piece.reason is SkipReason.HEADER:
            name = piece.text
            numbering = headings.numbering(name)
            is_unit = numbering.is_unit if numbering else piece.level >= STATED
            is_for_words = headings.is_generic(name) or headings.is_about_words(name)
            return is_unit or is_for_words or bool(headings.group_in(name))
    return False


def _loose_ends(run: _Run) -> list[Piece]:
    """The words just before or after a list in lower case that are unlike it."""
    with_meaning = {word for word, after in pairwise(run.pieces) if after.role is Role.MEANING}
    plain = list(filter(_is_plain, run.words))
    is_numbered = all(word.number for word in plain)
    has_no_meanings = with_meaning.isdisjoint(plain)

    def is_loose(word: Piece) -> bool:
        is_odd = (word.doubt is Doubt.KEPT or is_numbered) and not _is_a_word(word)
        return not word.number and (is_odd or (has_no_meanings and word in with_meaning))

    def is_loose_at_end(word: Piece) -> bool:
        is_title_below = word.place != plain[-1].place and is_common_capital(word)
        return is_loose(word) or (is_title_below and not word.number)

    at_start = _up_to_last_loose(run.words, is_loose)
    at_end = _up_to_last_loose(run.words[::-1], is_loose_at_end)
    return at_start + at_end


def _up_to_last_loose(words: list[Piece], is_loose: Callable[[Piece], bool]) -> list[Piece]:
    """Of the words before the first plain one, the last that is loose and all before it."""
    edge = list(takewhile(lambda word: not _is_plain(word), words))
    while edge and not is_loose(edge[-1]):
        edge.pop()
    return edge


def _rows_of_letters(listed: list[Piece]) -> Iterator[Piece]:
    """The pieces of lines such as "sh, ch, ap", if the list is in the bank's language."""
    for _, group in groupby(listed, lambda piece: piece.place):
        row = list(group)
        letters = sum(_is_only_letters(piece.text) for piece in row)
        if letters >= max(2, len(row) / 2) and not row[0].number:
            others = [piece for piece in listed[:SAMPLE] if piece not in row]
            if sum(bank.knows(piece.text) for piece in others) > len(others) / 2:
                yield from row


def _is_only_letters(text: str) -> bool:
    return bool(_LETTERS.fullmatch(text)) and not bank.knows(text)
