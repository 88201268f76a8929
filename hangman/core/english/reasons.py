"""Why an answer is wrong: the one thing that matters, in a child's words."""

from collections.abc import Container, Sequence
from itertools import accumulate
from typing import NamedTuple

from hangman.core.english import patterns, slips
from hangman.core.english.analysis import Analysis, Feature, LookUp, analyze
from hangman.core.english.chunks import SILENT, UNSURE
from hangman.core.english.patterns import Pattern
from hangman.core.english.spelling import Mark, describe, named
from hangman.core.letters import key

EVERY_SOUND = "Good listening: you have every sound."

_MOST_SLIPS_NAMED = 3
_MOST_ALIKE = 2


class SpellingReason(NamedTuple):
    text: str
    slip: str  # the pattern's name, or else one of the kinds in `core.slips`
    pattern: Pattern | None = None
    places: tuple[int, ...] = ()  # the letters of the word that it is about
    alike: tuple[str, ...] = ()  # other words that are spelled that way, the closest first
    praise: str = ""
    also: str = ""  # the answer's other slips

    @property
    def sentences(self) -> list[str]:
        alike = f"Words like it: {', '.join(self.alike[:_MOST_ALIKE])}." if self.alike else ""
        return [text for text in (self.praise, self.text, alike, self.also) if text]


def explain(
    word: Analysis, marks: Sequence[Mark], look_up: LookUp, secrets: Container[str] = ()
) -> SpellingReason:
    """For a wrong answer, as `spelling.align` lines it up. No secret's key is an example."""
    reason = _reason(word, marks, look_up)
    return reason._replace(alike=tuple(w for w in reason.alike if key(w) not in secrets))


def _reason(word: Analysis, marks: Sequence[Mark], look_up: LookUp) -> SpellingReason:
    answer = "".join(mark.typed for mark in marks)
    wrong = [mark for mark in marks if mark.kind != "same"]
    kind, missed, feature = slips.main_slip(word, marks, look_up)
    if kind in (slips.NO_ANSWER, slips.FAR_OFF):
        return _start_afresh(word, kind, look_up)
    if kind == slips.CAPITALS:
        capitals = " and ".join(named(c) for c in word.text if c.isupper())
        return SpellingReason(f"It needs a {capitals}.", kind, praise="Every letter is right.")
    if kind == slips.ACCENTS or not word.english:
        text = "Look at the accents. " * (kind == slips.ACCENTS) + _steps(wrong)
        return SpellingReason(text, kind, places=slips.places_of(wrong))
    if feature and feature.pattern is patterns.HOMOPHONES:
        return _homophone(word, answer, look_up)
    others = [mark for mark in wrong if mark not in missed]
    if feature:
        reason = _teach(feature, word, look_up, missed[0])
        others = [mark for mark in others if not _goes_with(feature, mark, word)]
    else:
        reason = SpellingReason(_point(missed[0], kind, word), kind, places=slips.places_of(missed))
    praise = EVERY_SOUND * slips.sounds_right(answer, word, look_up)
    return reason._replace(also=_also(others), praise=praise)


def introduce(word: Analysis, look_up: LookUp) -> SpellingReason | None:
    """What is most worth knowing about a word that no one has tried yet."""
    dull = (patterns.HOMOPHONES, patterns.JUST_ADD, patterns.HARD_TO_HEAR)
    feature = next((feature for feature in word.features if feature.pattern not in dull), None)
    return _teach(feature, word, look_up) if feature else None


def _start_afresh(word: Analysis, slip: str, look_up: LookUp) -> SpellingReason:
    text = "Take it one piece at a time."
    if reason := introduce(word, look_up):
        return reason._replace(text=f"{text} {reason.text}", slip=slip, pattern=None)
    return SpellingReason(f"{text} Say each piece as you look at it.", slip)


def _homophone(word: Analysis, answer: str, look_up: LookUp) -> SpellingReason:
    entry = look_up(word.text)
    assert entry  # only the bank knows a word's twins
    twin = next(twin for twin in entry.sounds_like if key(twin) == key(answer))
    theirs = look_up(twin)
    that = f"“{twin}”: {_lowered(theirs.meaning)}" if theirs else f"“{twin}”, another word"
    text = f"That is {that}. This is “{word.text}”: {_lowered(entry.meaning)}."
    pattern = patterns.HOMOPHONES
    return SpellingReason(text, pattern.name, pattern, praise="It sounds just the same.")


def _lowered(meaning: str) -> str:
    return meaning[:1].lower() + meaning[1:]


def _goes_with(feature: Feature, slip: Mark, word: Analysis) -> bool:
    """The e of "wate" is part of one wrong way to spell the vowel, not a second slip."""
    at_end = (slip.kind, slip.typed, slip.start) == ("extra", "e", len(word.text))
    return at_end and feature.spelling[:1] in "aeiou" and feature.places[-1] >= slip.start - 3


def _teach(
    feature: Feature, word: Analysis, look_up: LookUp, slip: Mark | None = None
) -> SpellingReason:
    pattern, part = feature.pattern, feature.spelling
    replaced = slip and slip.kind != "missing" and slip.right.lower() == part
    text = pattern.reason_for(part).format(
        part=part,
        base=feature.base,
        instead=f", not “{slip.typed}”" if slip and replaced else "",
        spoken="-".join(word.syllables) or word.text,
    )
    alike = []
    own = _setting(word, feature)
    for example in pattern.examples.get(part, ()):
        if key(example) in (key(word.text), *(piece.part for piece in word.pieces)):
            continue
        other = analyze(example, look_up)
        for theirs in (f for f in other.features if (f.pattern, f.spelling) == (pattern, part)):
            if not pattern.sounds or _sound_at(other, theirs) == _sound_at(word, feature):
                alike.append((-len(own & _setting(other, theirs)), example))
    closest = dict.fromkeys(example for _, example in sorted(alike, key=lambda pair: pair[0]))
    return SpellingReason(text, pattern.name, pattern, feature.highlight, tuple(closest))


def _setting(word: Analysis, feature: Feature) -> set[str]:
    """What lies around a pattern, by which one example is closer than another."""
    before, after = word.text[: feature.places[0]], word.text[feature.places[-1] + 1 :]
    is_later = any(vowel in before for vowel in "aeiou")
    return {f"before {before[-1:]}", f"after {after[:1]}", f"later {is_later}"}


def _sound_at(word: Analysis, feature: Feature) -> str:
    return next((c.sound for c in word.chunks if c.start in feature.places), "")


def _point(slip: Mark, kind: str, word: Analysis) -> str:
    """Where there is no rule: the part to remember."""
    syllable = _syllable(word, min(slip.start, len(word.text) - 1))
    where = f" in “{syllable}”" if len(syllable) > len(slip.right) else ""
    right, typed = named(slip.right), named(slip.typed)
    if slip.kind == "extra":
        if slip.typed == " ":
            return "It is all one word, with no space."
        if times := _run_beside(slip, word):
            return f"Write the {typed} just {'once' if times == 1 else 'twice'} here."
        if slip.start == len(word.text):
            return f"It ends with {named(word.chunks[-1].text)}, with no {slip.typed} after that."
        if not slip.start:
            return f"It starts with {named(word.chunks[0].text)}, with nothing before that."
        before, after = word.text[slip.start - 1], word.text[slip.start]
        return f"Say it slowly. Nothing comes between the {before} and the {after}."
    if slip.kind == "swapped":
        return f"The letters are right, but their order is {right}, not {typed}."
    if slip.kind == "missing":
        sound = next(chunk.sound for chunk in word.chunks if chunk.start == slip.start)
        if sound not in (SILENT, UNSURE):
            return f"Say it slowly, and listen for the {right}{where}."
        return (
            f"The part to remember is the {right}{where}."
            if slip.right.isalpha()
            else (f"It needs {right}.")
        )
    if kind == slips.REVERSED:
        return f"b and d are easy to mix up. This one is {right}. Think of “bed”: b first, d last."
    if slip.typed.lower() == 2 * slip.right.lower():
        return f"There is only one {right} here."
    return f"The part to remember is the {right}{where}. You wrote {typed} there."


def _run_beside(extra: Mark, word: Analysis) -> int:
    """How many times the word has the extra letter just there."""
    before, after = word.text[: extra.start], word.text[extra.start :]
    return len(word.text) - len(before.rstrip(extra.typed) + after.lstrip(extra.typed))


def _syllable(word: Analysis, place: int) -> str:
    if len(word.syllables) < 2:
        return ""
    ends = accumulate(map(len, word.syllables))
    return next(text for text, end in zip(word.syllables, ends, strict=True) if place < end)


def _also(wrong: Sequence[Mark]) -> str:
    if not wrong:
        return ""
    if len(wrong) >= _MOST_SLIPS_NAMED:
        return "Then check the other pieces, one at a time."
    return f"Also {', and '.join(describe(wrong))}."


def _steps(wrong: Sequence[Mark]) -> str:
    if len(wrong) > _MOST_SLIPS_NAMED:
        return "Look at each letter in turn."
    steps = ", then ".join(describe(wrong))
    return f"{steps[:1].upper()}{steps[1:]}."
