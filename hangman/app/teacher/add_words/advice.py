"""What the desk says beside a marked list: warnings, one-click fixes, and when each list starts."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from hangman import bank
from hangman.app.teacher.add_words import report
from hangman.app.teacher.add_words.assigning import Given
from hangman.app.teacher.add_words.previewing import Preview
from hangman.report.tables import counted, day_name, listed
from hangman.wordlists import remarking
from hangman.wordlists.marking import MarkedText

_MOST_NAMED = 12
_MOST_TYPOS = 3  # the next is offered when one of these is fixed
_MOST_SHOWN = 300  # words of one list


class Note(NamedTuple):
    text: str
    is_warning: bool = True
    button: str = ""
    fix: Callable[[MarkedText], MarkedText] | None = None


class Schedule(NamedTuple):
    starts: str
    who: str = ""
    replaces: str = ""


class WordLine(NamedTuple):
    word: str
    clue: str
    is_from_bank: bool


def notes(preview: Preview, list_index: int) -> list[Note]:
    """What to check before adding. Notes about single words are for the list that is in view."""
    return [
        *_typos(preview),
        *_left_out(preview.draft.marking),
        *_about_marks(preview.draft.marking, list_index),
        *_about_capitals(preview.draft.marking, list_index),
        *_about_unit(preview, list_index),
        *(Note(notice.sentence) for notice in preview.draft.notices),
    ]


def notes_with_no_words(preview: Preview) -> list[Note]:
    marking = preview.draft.marking
    if not marking.document.tokens:
        return [Note("Your words will appear here.", is_warning=False)]
    how = Note("No words are highlighted. Drag over your list, and choose Only These.")
    return [how, *_left_out(marking), *(Note(each.sentence) for each in preview.draft.notices)]


def count(preview: Preview) -> str:
    units = preview.outcome.imported.units
    words = counted(sum(len(unit.words) for unit in units), "word")
    return f"{words} in {len(units):,} lists" if len(units) > 1 else words


def word_lines(marking: MarkedText, list_index: int) -> list[WordLine]:
    words = marking.words.get(list_index, ())
    lines = []
    for word in words[:_MOST_SHOWN]:
        spellings = " or ".join((word.text, *word.also))
        own_clue = " / ".join(clue for clue in (word.hint, word.sentence) if clue)
        clue = own_clue or bank.with_clues(word, words).hint
        lines.append(WordLine(spellings, clue, is_from_bank=not own_clue))
    return lines


def schedule(preview: Preview, list_index: int) -> Schedule:
    change = preview.change_of(list_index)
    if change is None:
        return Schedule("Not added")
    given = [each for each in preview.outcome.given if each.unit == change.name and not each.stays]
    if not given:
        return Schedule("Not planned")
    who = ", ".join(each.who or "The class" for each in given)
    replaced = dict.fromkeys(each.replaces for each in given if each.replaces)
    return Schedule(_start(preview, given[0]), who, ", ".join(replaced))


def summary(preview: Preview) -> str:
    """One or two sentences on what Add will do to this week and the plan."""
    outcome = preview.outcome
    if not outcome.changes:
        return ""
    given = [each for each in outcome.given if not each.stays]
    if not given:
        return "This week's words stay as they are."
    first = given[0]
    start = _start(preview, first)
    when = "now" if start == "Now" else f"on {start}"
    staying = groups_staying(outcome.given)
    everyone = "the rest of the class" if staying else "the class"
    sentence = f"“{first.unit}” starts {when} for {first.who or everyone}"
    if preview.choices.delivery.includes_groups:
        return f"{sentence}, in place of what any group has then."
    if first.replaces:
        sentence += f", in place of “{first.replaces}”"
    return f"{sentence}. {staying}".strip()


def groups_staying(given: Sequence[Given]) -> str:
    """A sentence that names every group that does not get the class's new unit, if any."""
    staying = [each for each in given if each.stays]
    if len(staying) == 1:
        return f"{staying[0].who} stays on “{staying[0].unit}”."
    if staying:
        return f"{listed([each.who for each in staying], 6)} keep their own units."
    return ""


def _start(preview: Preview, given: Given) -> str:
    if given.start is None or given.start == preview.choices.delivery.today:
        return "Now"
    return day_name(given.start)


def _typos(preview: Preview) -> Iterator[Note]:
    for typo, meant in list(preview.outcome.imported.typos.items())[:_MOST_TYPOS]:
        fix = partial(remarking.respell, typo=typo, meant=meant)
        yield Note(f"“{typo}” may be a typo.", button=f"Change to “{meant}”", fix=fix)


def _left_out(marking: MarkedText) -> Iterator[Note]:
    if marking.likely:
        named = listed([mark.word.text for mark in marking.likely], _MOST_NAMED)
        button = "Take It" if len(marking.likely) == 1 else "Take Them"
        fix = partial(remarking.take, found=marking.likely)
        yield Note(f"Left out, but may belong: {named}.", button=button, fix=fix)


def _about_marks(marking: MarkedText, list_index: int) -> Iterator[Note]:
    marks = [mark for mark in marking.in_use if mark.list_index == list_index]
    doubtful = [f"“{mark.word.text}”" for mark in marks if mark.is_doubtful]
    if doubtful:
        yield Note(f"Check the underlined: {listed(doubtful, _MOST_NAMED)}.")
    bonus = [mark.word.text for mark in marks if mark.is_bonus]
    if bonus and len(bonus) < len(marks):
        fix = partial(
            remarking.leave_where,
            is_left=lambda mark: mark.is_bonus and mark.list_index == list_index,
        )
        text = f"Bonus words are tested and graded like the rest: {listed(bonus, _MOST_NAMED)}."
        yield Note(text, is_warning=False, button="Leave Them Out", fix=fix)


def _about_capitals(marking: MarkedText, list_index: int) -> Iterator[Note]:
    """A word processor gives every item of a numbered list a capital. Names must keep theirs."""
    words = [word.text for word in marking.words.get(list_index, ())]
    if len(words) > _MOST_SHOWN:
        return
    needless = [word for word in words if word[0].isupper() and _is_common_word(word)]
    if 2 * len(needless) > len(words):
        fix = partial(remarking.without_capitals, words=needless)
        text = f"Students will see these with capitals: {listed(needless, 3)}."
        yield Note(text, is_warning=False, button="Use Lower Case", fix=fix)


def _is_common_word(text: str) -> bool:
    """Whether the bank writes a word in lower case, or each word of a phrase."""
    entries = [bank.entry(part) for part in re.split("[ -]", text)]
    return all(entry and entry.word.islower() for entry in entries)


def _about_unit(preview: Preview, list_index: int) -> Iterator[Note]:
    change = preview.change_of(list_index)
    if change is None:
        return
    yield from map(Note, report.revived_typos(change))
    if change.removed:
        yield Note(f"Removed from “{change.name}”: {listed(change.removed, _MOST_NAMED)}.")
    elif change.left_over:
        yield Note(
            f"“{change.name}” exists, and keeps {listed(change.left_over, _MOST_NAMED)}. "
            "For a new unit, change the name."
        )
    elif not change.is_new:
        added = counted(change.added, "word")
        yield Note(f"“{change.name}” exists, and gains {added}.", is_warning=False)
    yield from map(Note, report.syllable_warnings([preview.draft.marking.units[list_index]]))
    if len(change.words) > _MOST_SHOWN:
        return  # too many to look up after each click
    missing = bank.missing_clues(change.words, _MOST_SHOWN)
    if missing.homophones:
        named = listed([word.text for word in missing.homophones], _MOST_NAMED)
        text = f"These sound like other words, so give each a sentence under Words: {named}."
        yield Note(text, is_warning=False)
    if missing.bare:
        named = listed([word.text for word in missing.bare], _MOST_NAMED)
        yield Note(f"No meaning or sentence yet: {named}.", is_warning=False)
