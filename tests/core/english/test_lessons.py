"""Every sentence that a child can be told is held to every bank word that can receive it."""

import re
from collections import defaultdict

import pytest

from hangman import bank
from hangman.core.english import roots
from hangman.core.english.analysis import analyze
from hangman.core.english.chunks import SILENT, UNSURE
from hangman.core.english.explaining import NEVER_TAUGHT
from hangman.core.english.lessons import lesson
from hangman.core.english.pattern_table import BY_NAME, PATTERNS
from hangman.core.english.reasons import EVERY_SOUND, explain
from hangman.core.english.sound_patterns import LONG_VOWEL_PATTERNS
from hangman.core.english.spelling import Strictness, align

WORDS = [analyze(word, bank.entry) for word in bank.words()]


def letters(word, feature):
    return "".join(word.text[place] for place in feature.places).lower()


def before(word, feature):
    return word.text[: feature.places[0]].lower()


def after(word, feature):
    return word.text[feature.places[-1] + 1 :].lower()


def chunk(word, feature):
    return next(chunk for chunk in word.chunks if chunk.end > feature.places[0])


def previous(word, feature):
    return word.chunks[word.chunks.index(chunk(word, feature)) - 1]


def is_heard_in_relative(word, feature):
    relative = analyze(feature.base, bank.entry)
    theirs = [each for each in relative.chunks if each.start in feature.places]
    is_clear = all(each.sound not in (SILENT, "@") for each in theirs)
    return is_clear and relative.text.startswith(before(word, feature) + letters(word, feature))


def has_stress_on_its_end(word, feature):
    vowels = [each for each in analyze(feature.base, bank.entry).chunks if each.is_vowel]
    return vowels[-1].stressed


# What a sentence says, and how to tell from the word that it is so.
CLAIMS = {
    "ends in one vowel and one consonant": lambda w, f: re.search(
        "(^|[^aeiou]|qu)[aeiou][^aeiou]$", f.base
    ),
    "double the|doubles its": lambda w, f: f.base + f.base[-1] in w.text.lower(),
    "You stress the last part": has_stress_on_its_end,
    "Drop the e": lambda w, f: f.base[-1] == "e" and letters(w, f)[1] in "aeiouy",
    "ends in a consonant and y": lambda w, f: re.search("[^aeiou]y$", f.base),
    "y changes to i": lambda w, f: f.base[:-1] + "i" in w.text.lower(),
    "changes to v": lambda w, f: "f" in f.base[-2:] and letters(w, f)[0] == "v",
    "just as it is|Write all of": lambda w, f: w.text.lower().startswith(f.base),
    "That makes “ll”": lambda w, f: "lly" in w.text,
    "and then add (just )?“e?s”": lambda w, f: w.text.lower().startswith(f.base + f.spelling),
    "“ed” is added": lambda w, f: letters(w, f) == "ed",
    "two words joined": lambda w, f: all(bank.knows(piece.part) for piece in w.pieces[:2]),
    "Write the prefix": lambda w, f: w.text.lower().startswith(f.spelling),
    "short for two words": lambda w, f: len(bank.entry(w.text).parts) == 2,
    "long e sound of this ending": lambda w, f: chunk(w, f).sound == "E",
    "sound at the end|” at the end|part at the end": lambda w, f: not after(w, f),
    "at the start": lambda w, f: not before(w, f),
    "“er” sound": lambda w, f: chunk(w, f).sound == "er",
    "“ul” sound": lambda w, f: not chunk(w, f).stressed and "l" in letters(w, f),
    "hard to hear": lambda w, f: not chunk(w, f).stressed,
    "related word": is_heard_in_relative,
    "After a w sound": lambda w, f: before(w, f).endswith(("w", "wh", "qu")),
    "silent e": lambda w, f: any(
        (each.text, each.sound) == ("e", SILENT) and each.start in f.places for each in w.chunks
    ),
    "makes the . long": lambda w, f: chunk(w, f).sound == letters(w, f)[0].upper(),
    "” .* is silent": lambda w, f: chunk(w, f).sound == SILENT,
    "in “..” is silent": lambda w, f: len(chunk(w, f).sound) == 1,
    "listen for each sound": lambda w, f: all(
        each.sound not in (SILENT, UNSURE) for each in w.chunks if each.start in f.places
    ),
    "double letter|two letters: ": lambda w, f: len(set(letters(w, f))) == 1,
    "fter (a|the) short": lambda w, f: previous(w, f).sound in tuple("aeiou"),
    "Before e, i or y": lambda w, f: after(w, f)[0] in "eiy",
    "After w,": lambda w, f: before(w, f).endswith("w"),
    "At the end of a word": lambda w, f: not after(w, f),
    "Before l,": lambda w, f: after(w, f)[0] == "l",
    "keeps the c soft": lambda w, f: previous(w, f).sound == "s",
    "keeps the g soft": lambda w, f: previous(w, f).sound == "j",
    "hardly ever end in v": lambda w, f: before(w, f).endswith("v"),
    "After c,": lambda w, f: before(w, f).endswith("c") and chunk(w, f).sound == "E",
    "i before e": lambda w, f: letters(w, f).startswith("ie"),
    "“aw” sound": lambda w, f: letters(w, f)[0] in "ao" and len(letters(w, f)) > 1,
    "“oy” sound": lambda w, f: letters(w, f) in ("oi", "oy"),
    "has the root": lambda w, f: letters(w, f) == f.spelling,
}


@pytest.fixture(scope="module")
def told():
    """Each word's features that can be taught, with what is said of them."""
    return [
        (word, feature, lesson(feature, word))
        for word in WORDS
        for feature in word.features
        if feature.places and feature.pattern not in NEVER_TAUGHT
    ]


@pytest.mark.parametrize("claim", CLAIMS)
def test_what_a_lesson_says_is_true_of_every_word_that_gets_it(told, claim):
    says = re.compile(claim).search
    reached = [(word, feature) for word, feature, text in told if says(text)]
    assert reached
    assert [word.text for word, feature in reached if not CLAIMS[claim](word, feature)] == []


def test_the_letters_that_a_lesson_says_a_word_has_are_in_it(told):
    spelled = re.compile("(?:spelled|has|is) (?:with )?(?:just )?“([a-z]+)”")
    wrong = [
        (word.text, text)
        for word, _, text in told
        if any(quoted not in word.text.lower() for quoted in spelled.findall(text))
    ]
    assert wrong == []


def test_every_bank_word_has_its_sounds():
    assert [word for word in bank.words() if not bank.entry(word).sounds] == []


def test_no_chunk_crosses_a_space_or_a_hyphen():
    phrases = [*WORDS, analyze("going to", bank.entry), analyze("two oysters", bank.entry)]
    assert [c for word in phrases for c in word.chunks if re.search(".[ -]|[ -].", c.text)] == []
    assert "oi" not in [chunk.sound for chunk in analyze("going to", bank.entry).chunks]


def test_no_one_is_told_to_listen_for_a_silent_letter():
    for word in WORDS:
        for silent in (c for c in word.chunks if c.sound == SILENT and c.text not in "e' -"):
            answer = word.text[: silent.start] + word.text[silent.end :]
            reason = explain(word, align(answer, word.chunks, Strictness(False)), bank.entry)
            assert "isten for" not in " ".join(reason.sentences), answer


def test_every_pattern_is_in_the_table_once_and_in_many_words():
    words_with = defaultdict(set)
    for word in WORDS:
        for feature in word.features:
            words_with[feature.pattern].add(word.text)
    assert len(BY_NAME) == len(PATTERNS)
    assert [pattern.name for pattern in PATTERNS if len(words_with[pattern]) < 12] == []


def test_a_root_is_in_each_of_its_words():
    table = roots.LATIN | roots.GREEK
    assert [w for name, root in table.items() for w in root.words.split() if name not in w] == []


def test_a_vowel_that_a_silent_e_makes_long_in_a_part_is_never_taught_as_a_lone_letter(told):
    lone = []
    for word, feature, text in told:
        if feature.pattern not in LONG_VOWEL_PATTERNS or len(feature.spelling) > 1:
            continue
        for piece in word.pieces[:-1]:
            place = feature.places[0] - piece.start
            own = analyze(piece.part, bank.entry).features
            is_split = any("_" in each.spelling and each.places[0] == place for each in own)
            if is_split and f"Think of “{piece.part}”" not in text:
                lone.append(word.text)
    assert lone == []


def test_no_word_is_said_to_have_every_sound_without_the_e_that_its_vowel_needs():
    praised = []
    for word in WORDS:
        for needed in re.finditer("(?<![aeiou])[aiou][^aeiouwxy](e)[sd]?$", word.text):
            vowel = next(each for each in word.chunks if each.end > needed.start())
            if vowel.sound in ("A", "I", "O", "U", "air", UNSURE):
                answer = word.text[: needed.start(1)] + word.text[needed.end(1) :]
                marks = align(answer, word.chunks, Strictness(False))
                if explain(word, marks, bank.entry).praise == EVERY_SOUND:
                    praised.append(answer)
    assert praised == []
