"""What a child is told about one pattern in one word.

Every sentence must be true of every word that can receive it. tests/core/english/test_lessons.py
holds them to the whole bank.
"""

from collections.abc import Callable

from hangman.core.english import patterns, roots, sound_patterns
from hangman.core.english.analysis import VOWEL_WITH_SILENT_E, Analysis
from hangman.core.english.chunks import SHORT_VOWELS, Chunk
from hangman.core.english.describing import (
    how_it_is_spelled,
    instead_of,
    part_at,
    sound_name,
    spoken,
    where,
)
from hangman.core.english.features import Feature
from hangman.core.english.patterns import Pattern
from hangman.core.english.word_sums import Joining

_LONGEST_LEARNED_WHOLE = 4  # letters
# By pattern, or by pattern and spelling. `lesson` fills in the {names}.
_SENTENCES: dict[Pattern | tuple[Pattern, str], str] = {
    patterns.CONTRACTIONS: "It is short for two words. The apostrophe goes where letters were "
    "left out: {word}.",
    patterns.Y_TO_I: "“{base}” ends in a consonant and y, so the y changes to i before “{ending}”.",
    patterns.F_TO_V: "The f of “{base}” changes to v before “{ending}”.",
    patterns.JUST_ADD: "Keep “{base}” just as it is, and then add the ending.",
    (patterns.JUST_ADD, "keep l"): "Write all of “{base}”, and then add “ly”. That makes “ll”.",
    patterns.COMPOUNDS: "It is two words joined into one: {parts}. Keep every letter of each.",
    patterns.ED: "The ending “ed” is added to “{base}”. It is spelled “ed”, whether it "
    "sounds like t, d or id.",
    (patterns.PLURALS, "s"): "Write “{base}”, and then add just “s”.",
    (patterns.PLURALS, "es"): "Write “{base}”, and then add “es”.",
    patterns.PREFIXES: "Write the prefix “{part}”, and then the whole of “{rest}”.",
    patterns.SUFFIXES: "The ending is “{part}”. It keeps that spelling from word to word.",
    (patterns.SUFFIXES, "ful"): "The ending “ful” is spelled with a u and just one l.",
    (patterns.SUFFIXES, "y"): "The long e sound of this ending is spelled with just “y”.",
    patterns.OUS: "The ending is spelled “{part}”, as it is in many describing words.",
    (patterns.ABLE, "able"): "“able” and “ible” sound alike. This word has “able”, with an a.",
    (patterns.ABLE, "ible"): "“able” and “ible” sound alike. This word has “ible”, with an i.",
    patterns.ANT: "The vowel in this ending is hard to hear. This word has “{part}”.",
    patterns.ARY: "The vowel before the r is easy to miss or mix up. This word has “{part}”.",
    patterns.LE: "The “ul” sound {near_end} is spelled “{part}” in this word.",
    patterns.ER: "The “er” sound {near_end} is spelled “{part}” in this word{instead}.",
    patterns.UNSTRESSED_ENDINGS: "The vowel in this ending is hard to hear. It is spelled "
    "“{part}”. Say it the way it is spelled: {spoken}.",
    patterns.HARD_TO_HEAR: "The vowel {where} is hard to hear. It is “{part}”{instead}. Say it the "
    "way it is spelled: {spoken}.",
    (patterns.RELATED_WORDS, "vowel"): "Think of the related word “{base}”, where you can hear "
    "the “{letters}”. It is the same in “{word}”.",
    (patterns.RELATED_WORDS, "consonant"): "Think of the related word “{base}”, where you can hear "
    "the “{letters}”. It stays in “{word}”.",
    sound_patterns.A_AFTER_W: "After a w sound, this vowel sound is often spelled “{part}”. "
    "This word has “{part}”{instead}.",
    sound_patterns.SILENT_E: "It needs its silent e. That e makes the {part[0]} long.",
    sound_patterns.BLENDS: "Say it slowly, and listen for each sound in “{part}”.",
    sound_patterns.DOUBLE_CONSONANTS: "In this word, {sound} {where} is written with two "
    "letters: “{part}”.",
    (sound_patterns.SOFT_C_G, "c"): "The “s” sound {where} is spelled “c”. Before e, i or y, "
    "a c can make that sound.",
    (sound_patterns.SOFT_C_G, "g"): "The “j” sound {where} is spelled “g”. Before e, i or y, "
    "a g can make that sound.",
    (sound_patterns.K_SOUND, "qu"): "The “kw” sound is spelled “qu”. The q needs its u.",
    (sound_patterns.K_SOUND, "x"): "One letter, “x”, makes the “ks” sound here.",
    (sound_patterns.DIGRAPHS, "wh"): "The w sound is spelled “wh” here. The h is easy to miss.",
    (sound_patterns.NG, "nk"): "The “nk” sound is spelled with just an n and a k.",
    sound_patterns.FINAL_E: "The “e” {where} is silent, but you must write it.",
    (sound_patterns.FINAL_E, "ve"): "English words hardly ever end in v, so a silent e follows it.",
    (sound_patterns.FINAL_E, "ce"): "The silent e keeps the c soft, so that it sounds like s.",
    (sound_patterns.FINAL_E, "ge"): "The silent e keeps the g soft, so that it sounds like j.",
    (sound_patterns.FRENCH_SPELLINGS, "et"): "As in French, the long a sound at the end is “et”.",
    sound_patterns.BY_HEART: "This word has a part to learn by heart: {sound} {where} is "
    "spelled “{part}”{instead}.",
}
# In any other pair of letters, the first is the silent one.
_SILENT_LETTER = {"gu": "u", "sc": "c", "rh": "h", "gh": "h", "mb": "b", "mn": "n"}


def lesson(feature: Feature, word: Analysis, typed: str = "") -> str:
    """One idea about the feature. `typed` is what the pupil wrote for it, if that is known."""
    pattern, part = feature.pattern, feature.spelling
    if pattern in _BY_RULE:
        text = _BY_RULE[pattern](feature, word, typed)
        if text:
            return text
    sentence = _SENTENCES.get((pattern, part)) or _SENTENCES.get(pattern)
    chunk = _chunk(feature, word)
    if sentence is None:
        return how_it_is_spelled(chunk, word, typed)
    letters = "".join(word.text[place] for place in feature.places).lower()
    is_whole = typed and typed != part and ("_" in part or part == chunk.text.lower())
    return sentence.format(
        part=part,
        letters=letters,
        base=feature.base,
        word=word.text,
        parts=" + ".join(piece.part for piece in word.pieces[:2]),
        ending=word.text[feature.places[-1] :],
        rest=word.text[len(part) :],
        sound=sound_name(chunk),
        instead=instead_of(typed) if is_whole else "",
        where=where(word, chunk.start, chunk.end),
        near_end="at the end" if feature.places[-1] == len(word.text) - 1 else "near the end",
        spoken=spoken(word),
    )


def _chunk(feature: Feature, word: Analysis) -> Chunk:
    return next(chunk for chunk in word.chunks if chunk.end > feature.places[0])


def _doubling(feature: Feature, word: Analysis, typed: str) -> str:
    base, letter = feature.base, feature.base[-1]
    end = feature.places[0]
    own = [chunk for chunk in word.chunks if end - len(base) <= chunk.start < end]
    stresses = [chunk.stressed for chunk in own if chunk.is_vowel]
    rule = f"ends in one vowel and one consonant, so double the {letter} before the ending."
    if len(stresses) == 1:
        return f"“{base}” {rule}"
    if stresses[-1:] == [True] and stresses.count(True) == 1:
        return f"You stress the last part of “{base}”. That part {rule}"
    return f"“{base}” doubles its {letter} before this ending."


def _dropping_e(feature: Feature, word: Analysis, typed: str) -> str:
    rule = f"Drop the e of “{feature.base}” before an ending that starts with a vowel."
    letter = feature.base[-2]
    vowels = [chunk for chunk in word.chunks if chunk.end == feature.places[0]]
    if typed != 2 * letter:
        return rule
    if vowels and vowels[0].sound == vowels[0].text.upper():
        vowel = vowels[0].text.lower()
        return (
            f"“{typed}” would make the {vowel} short. “{feature.base}” has a long {vowel}, "
            f"so drop its e and keep just one {letter}."
        )
    return f"{rule} Keep just one {letter}."


def _after_short_vowel(feature: Feature, word: Analysis, typed: str) -> str:
    chunk = _chunk(feature, word)
    if _short_vowel_before(chunk, word):
        return f"Right after a short vowel, {sound_name(chunk)} is often spelled “{chunk.text}”."
    return ""


def _double_consonant(feature: Feature, word: Analysis, typed: str) -> str:
    chunk = _chunk(feature, word)
    vowel = _short_vowel_before(chunk, word)
    if vowel and vowel.text.lower() == vowel.sound:
        return f"After the short {vowel.sound}, this word has a double letter: “{chunk.text}”."
    return ""


def _short_vowel_before(chunk: Chunk, word: Analysis) -> Chunk | None:
    for vowel in word.chunks:
        if vowel.end == chunk.start and vowel.stressed and len(vowel.text) == 1:
            return vowel if vowel.sound in SHORT_VOWELS else None
    return None


def _c_or_k(feature: Feature, word: Analysis, typed: str) -> str:
    chunk, part = _chunk(feature, word), feature.spelling
    following = word.text[chunk.end : chunk.end + 1].lower()
    if (part, typed) == ("k", "c") and following in ("e", "i", "y"):
        return f"Before {following}, a c would sound like s. So the “k” sound is spelled “k” here."
    if (part, typed) == ("k", "ck") and not _short_vowel_before(chunk, word):
        return "“ck” is for right after one short vowel. Here the “k” sound is just “k”."
    is_ic = len(word.syllables) > 1 and word.text[chunk.start - 1 :] in ("ic", "ics")
    if is_ic and typed in ("k", "ck"):
        return "At the end of a longer word, the part that sounds like “ick” is often “ic”."
    return ""


def _er_sound(feature: Feature, word: Analysis, typed: str) -> str:
    part, chunk = feature.spelling, _chunk(feature, word)
    if part == "or" and word.text[: chunk.start].lower().endswith("w"):
        instead = instead_of(typed)
        return f"After w, the “er” sound is often spelled “or”. This word has “or”{instead}."
    if {part, typed} <= {"er", "ir", "ur"}:
        place = where(word, chunk.start, chunk.end)
        return f"“{part}” and “{typed}” sound alike. This word has “{part}” {place}."
    return ""


def _a_before_l(feature: Feature, word: Analysis, typed: str) -> str:
    if feature.spelling != "a":
        return ""
    return f"Before l, this vowel sound is often spelled “a”. This word has “a”{instead_of(typed)}."


def _ie_or_ei(feature: Feature, word: Analysis, typed: str) -> str:
    chunk = _chunk(feature, word)
    if feature.spelling == "ie":
        return "This word has “ie”, with i before e."
    if chunk.sound == "A":
        return "For the long a sound, the e comes first: “ei”."
    if word.text[: chunk.start].lower().endswith("c"):
        return "After c, the long e sound is “ei”, with the e first."
    return "This word breaks the usual rule. It has “ei”, with the e first."


def _silent_letter(feature: Feature, word: Analysis, typed: str) -> str:
    part, chunk = feature.spelling, _chunk(feature, word)
    if len(part) > 1:
        letter = _SILENT_LETTER.get(part, part[0])
        return f"The {letter} in “{part}” is silent, but you must write it."
    return f"The “{part}” {where(word, chunk.start, chunk.end)} is silent, but you must write it."


def _blend(feature: Feature, word: Analysis, typed: str) -> str:
    part = feature.spelling
    if typed and typed in "aeiouy":
        return f"The sounds of “{part}” blend together, with no “{typed}” between them."
    if part in ("tr", "dr") and typed[:1] in ("c", "t", "j", "g") and "r" not in typed:
        like = "chr" if part == "tr" else "jr"
        return f"The blend “{part}” can sound like “{like}”, but it is {part[0]} and then r."
    return ""


def _short_vowel(feature: Feature, word: Analysis, typed: str) -> str:
    part = feature.spelling
    if typed == f"{part}_e":
        return f"The {part} is short, so there is no e at the end. A silent e would make it long."
    place = where(word, feature.places[0], feature.places[0] + 1)
    return f"Listen for the short {part} sound {place}. It is spelled “{part}”{instead_of(typed)}."


def _long_vowel(feature: Feature, word: Analysis, typed: str) -> str:
    if feature.base:
        sound = sound_name(_chunk(feature, word))
        return (
            f"Think of “{feature.base}”, where {sound} is spelled with “{feature.spelling}” and "
            f"an e at the end. It keeps that “{feature.spelling}” here: {word.word_sum}."
        )
    if feature.spelling == "y" and feature.places[0] == len(word.text) - 1:
        sound = sound_name(_chunk(feature, word))
        return f"At the end of a word, {sound} is often “y”. This word has “y”{instead_of(typed)}."
    if "_" not in feature.spelling:
        return ""
    vowel, sound = feature.spelling[0], sound_name(_chunk(feature, word))
    return f"In this word, {sound} is spelled with “{vowel}” and a silent e: “{feature.spelling}”."


def _ed(feature: Feature, word: Analysis, typed: str) -> str:
    before = next(piece for piece in word.pieces if piece.end == feature.places[0])
    base = feature.base
    always = "The ending is spelled “ed”, whether it sounds like t, d or id."
    if before.change == Joining.Y_TO_I:
        return f"Change the y of “{base}” to i, and then add “ed”. {always}"
    if before.change != Joining.DROP_E or typed not in ("d", "t"):
        return ""
    vowel = [chunk for chunk in word.chunks if chunk.is_vowel and chunk.start < before.end][-1]
    rest = word.text[vowel.start : before.end].lower() + "e"
    needs_its_e = vowel.sound == rest[0].upper() or rest == "are" or rest[0] == "y"
    if not (needs_its_e and VOWEL_WITH_SILENT_E.fullmatch(rest)):
        return ""
    text = (
        f"It is “{base}” + “ed”, with just one e. "
        f"The “{rest[0]}” needs that e to sound as it does in “{base}”."
    )
    return f"{text} {always}" if typed == "t" else text


def _by_heart(feature: Feature, word: Analysis, typed: str) -> str:
    """A little word is learned whole, also where it is part of a longer one."""
    chunk, little = _chunk(feature, word), part_at(word, feature.places[0])
    if len(little) > _LONGEST_LEARNED_WHOLE or not little.isalpha() or little not in word.text:
        return ""
    start = "This is a word" if little == word.text else f"It has “{little}” in it, a word"
    whole = f"{start} to learn by heart: {'-'.join(little)}."
    if chunk.sound == "w u":
        return f"{whole} You hear a w in “{little}”, but you do not write one."
    if chunk.text == little:
        return whole
    return f"{whole} Here {sound_name(chunk)} is spelled “{chunk.text}”{instead_of(typed)}."


def _root(feature: Feature, word: Analysis, typed: str) -> str:
    root = (roots.LATIN | roots.GREEK)[feature.spelling]
    return f"It has the root “{feature.spelling}”, which means “{root.meaning}”."


# Lessons that depend on more than the pattern's spelling. Where one gives "", _SENTENCES is used.
_BY_RULE: dict[Pattern, Callable[[Feature, Analysis, str], str]] = {
    patterns.DOUBLING: _doubling,
    patterns.ED: _ed,
    sound_patterns.BY_HEART: _by_heart,
    patterns.DROPPING_E: _dropping_e,
    sound_patterns.CK: _after_short_vowel,
    sound_patterns.DOUBLE_CONSONANTS: _double_consonant,
    sound_patterns.IE_EI: _ie_or_ei,
    sound_patterns.SILENT_LETTERS: _silent_letter,
    sound_patterns.ER_IR_UR: _er_sound,
    sound_patterns.K_SOUND: _c_or_k,
    sound_patterns.AU_AW: _a_before_l,
    sound_patterns.BLENDS: _blend,
    sound_patterns.SHORT_VOWELS: _short_vowel,
    sound_patterns.LONG_A: _long_vowel,
    sound_patterns.LONG_E: _long_vowel,
    sound_patterns.LONG_I: _long_vowel,
    sound_patterns.LONG_O: _long_vowel,
    sound_patterns.LONG_U: _long_vowel,
    roots.LATIN_ROOTS: _root,
    roots.GREEK_ROOTS: _root,
}
