"""What a child is told about a slip that no pattern explains: where it is, and what is right."""

from collections.abc import Sequence

from hangman.core.english import slips
from hangman.core.english.analysis import Analysis
from hangman.core.english.chunks import SILENT, UNSURE, WEAK, Chunk
from hangman.core.english.describing import how_it_is_spelled, part_at, sound_name, spoken, where
from hangman.core.english.slips import Slip, Weight
from hangman.core.english.sounding import lacks_r
from hangman.core.english.spelling import Mark, named

_MOST_SOUNDS_NAMED = 3


def pointer(slip: Slip, word: Analysis, answer: str) -> str:
    """One idea about the slip."""
    mark = slip.marks[0]
    chunk = slips.chunk_at(word, mark)
    if slip.kind == slips.SWAPPED or (mark.right and chunk is None):
        return _order(slip.marks, word, answer)
    if chunk is None:
        return _extra("".join(mark.typed for mark in slip.marks), mark.start, word, answer)
    if not mark.typed:
        return _missing(chunk, slip.weight, word)
    if slip.kind == slips.REVERSED:
        return (
            f"The letters b and d are easy to mix up. The one {where(word, mark.start, mark.end)} "
            f"is “{mark.right[0].lower()}”. Think of “bed”: b first, d last."
        )
    return _wrong(mark.typed.lower(), chunk, word)


def unheard_sounds(missing: Sequence[Mark], word: Analysis) -> str:
    """One idea about several sounds for which nothing was written."""
    start = f"Some sounds are missing. Say it slowly: {spoken(word)}."
    letters = list(dict.fromkeys(f"“{mark.right}”" for mark in missing))
    if len(letters) > _MOST_SOUNDS_NAMED:
        return f"{start} Write something for each sound that you say."
    listed = letters.pop()
    if letters:
        listed = f"{', '.join(letters)} and {listed}"
    return f"{start} Listen for the sounds that are spelled {listed}."


def lost_syllable(mark: Mark, word: Analysis) -> str:
    """For a weak vowel that was left out, and its syllable with it."""
    return (
        f"A syllable is missing. Say it slowly: {spoken(word)}. "
        f"The vowel {where(word, mark.start, mark.end)} is spelled “{mark.right}”."
    )


def _order(marks: Sequence[Mark], word: Analysis, answer: str) -> str:
    right, answer = word.text.lower(), answer.lower()
    if right != answer and sorted(right) == sorted(answer):
        moved = [place for place, letter in enumerate(right) if letter != answer[place]]
        start, end = moved[0], moved[-1] + 1
        return (
            "You have the right letters, but some changed places. "
            f"The order is “{right[start:end]}”, not “{answer[start:end]}”."
        )
    mark = next(mark for mark in marks if mark.right)
    place = where(word, mark.start, mark.end)
    if mark.typed:
        return f"Check the order {place}. It is “{mark.right}”, not “{mark.typed}”."
    return f"The {_name(mark.right)} is in the wrong place. It goes {place}."


def _extra(typed: str, start: int, word: Analysis, answer: str) -> str:
    before, after = word.text[:start], word.text[start:]
    if typed == " ":
        if " " not in word.text:
            return "It is all one word, with no space."
        return f"There is no space between “{before}” and “{after}”."
    if not typed.isalpha() and len(typed) == 1:
        return f"Take out the {_name(typed)} {where(word, start, start)}."
    times = len(word.text) - len(before.rstrip(typed[0]) + after.lstrip(typed[0]))
    if times and len(set(typed)) == 1 and typed[0] * (times + 1) in answer:
        return f"Write the “{typed[0]}” just {'once' if times == 1 else 'twice'} here."
    if not after:
        return f"It ends with {named(word.chunks[-1].text)}, with no “{typed}” after that."
    if not before:
        return f"It starts with {named(word.chunks[0].text)}, with nothing before that."
    return (
        f"Say it slowly: {spoken(word)}. "
        f"There is no “{typed}” between “{before.strip()}” and “{after.strip()}”."
    )


def _missing(chunk: Chunk, weight: Weight, word: Analysis) -> str:
    place = where(word, chunk.start, chunk.end)
    if not chunk.text.isalpha():
        return f"It needs {named(chunk.text)} {place}."
    if chunk.sound == SILENT:
        return f"The “{chunk.text}” {place} is silent, but you must write it."
    if weight != Weight.UNHEARD or (chunk.sound == UNSURE and not chunk.stressed):
        return (
            f"The “{chunk.text}” {place} is easy to miss. "
            f"Say it the way it is spelled: {spoken(word)}."
        )
    start = f"A sound is missing. Say it slowly: {spoken(word)}."
    if chunk.is_consonant and chunk.sound in (chunk.text.lower(), "ng"):
        return f"{start} Listen for the “{chunk.text}” {place}."
    return f"{start} Listen for {sound_name(chunk)} {place}. It is spelled “{chunk.text}”."


def _wrong(typed: str, chunk: Chunk, word: Analysis) -> str:
    right, place = chunk.text, where(word, chunk.start, chunk.end)
    if typed == 2 * right.lower():
        return f"There is only one “{right}” {place}."
    if not right.isalpha():
        return f"It needs {named(right)} {place}."
    if chunk.sound == SILENT:
        return f"The letter {place} is a silent “{right}”, not {named(typed)}."
    if lacks_r(typed, chunk):
        return (
            f"A sound is missing. Say it slowly: {spoken(word)}. "
            f"Listen for the “r”. The part {place} is spelled “{right}”."
        )
    if chunk.sound == WEAK:
        return f"The vowel {place} is hard to hear. It is spelled “{right}”, not {named(typed)}."
    part = part_at(word, chunk.start)
    is_in_base = word.text.startswith(part) and chunk.end <= len(part) < len(word.text)
    if chunk.sound == UNSURE and is_in_base and len(part) > 2:
        return (
            f"Start with “{part}”, which has “{right}”, not {named(typed)}. "
            f"Then add the rest: {word.word_sum}."
        )
    if chunk.sound in (UNSURE, "ed", "es"):
        return f"Look hard at the part {place}. It is spelled “{right}”, not {named(typed)}."
    return how_it_is_spelled(chunk, word, typed)


def _name(letters: str) -> str:
    """What to call some letters after the word "the": "space", and not "a space"."""
    return named(letters).removeprefix("a ").removeprefix("an ")
