"""Every row of the word bank keeps the promises that docs/architecture.md makes."""

import os
import re
from pathlib import Path

import pytest

from hangman.bank import files
from hangman.core.english.prompts import blank_out

FOLDER = Path(__file__).parents[2] / "db" / "bank"
DICTIONARY = Path("/usr/share/dict/american-english")
PAGES = {path.stem: path.read_text("ascii").splitlines() for path in sorted(FOLDER.glob("*.txt"))}
LINES = [line for lines in PAGES.values() for line in lines]
ENTRIES = [files.parse(line) for line in LINES]
NOT_IN_THE_DICTIONARY = {*"""
    backflip bagpiper bathwater beanstalk bendable bendy blowhole blowholes capful cheerleading
    clownfish cocker coinlike corkboard cyan doglike eelgrass flutelike froglike fudgy goed
    grandbaby gumball hardworking henhouse jellylike jibber lifter litterers peregrine plantlike
    rooflike seawater sleeplike soother sparkly starship sweatband tagger unclearly uncurled
    unmixed whiplike windless
""".split()}  # fmt: skip  # noqa: SIM905
UNFIT = re.compile(r"\b(murder\w*|suicide|corpse|beer|sex\w*|stupid|idiot|hell|damn)\b")


def words_in(text):
    return re.findall(r"[a-z]+(?:'[a-z]+)?", text.lower())


def times_in(text, word):
    """A short word does not give itself away inside a longer one."""
    pattern = re.escape(word) if len(word) > 3 else rf"(?<!\w){re.escape(word)}(?!\w)"
    return len(re.findall(pattern, text, re.IGNORECASE))


def test_each_file_holds_its_letters_words_once_and_in_order():
    assert len(PAGES) == 26
    for letter, lines in PAGES.items():
        words = [line.partition("|")[0] for line in lines]
        assert {word[0].lower() for word in words} == {letter}
        assert words == sorted(set(words), key=lambda word: (word.lower(), word.swapcase()))


def test_every_line_is_found_by_its_word():
    assert len(ENTRIES) > 10_000
    assert [entry.word for entry in ENTRIES if files.headword(entry.word)[:5] != entry[:5]] == []


def test_syllables_join_to_make_the_word():
    fields = [line.split("|") for line in LINES]
    assert [word for word, cut, *_ in fields if cut.replace("/", "") != word or "//" in cut] == []


def test_a_word_has_no_parts_or_at_least_two():
    assert [entry.word for entry in ENTRIES if len(entry.parts) == 1] == []


def test_notes_are_of_the_three_kinds():
    notes = {note.strip() for line in LINES for note in line.split("|")[-1].split(";")}
    assert [n for n in notes if not re.fullmatch(r"|two ways|(like|uk) [\w', .-]+", n)] == []


def test_a_meaning_is_short_and_does_not_hold_its_word():
    assert [e for e in ENTRIES if not 0 < len(e.meaning) <= 70 or times_in(e.meaning, e.word)] == []


def test_a_sentence_is_whole_and_holds_the_word_once():
    assert [e for e in ENTRIES if not re.fullmatch(r'["A-Z].{8,78}[.!?]"?', e.sentence)] == []
    assert [e for e in ENTRIES if times_in(e.sentence, e.word) != 1] == []


def test_no_sentence_is_a_frame_that_serves_two_words_of_one_length():
    frames = {(blank_out(e.sentence, e.word), len(e.syllables)) for e in ENTRIES}
    assert len(frames) == len(ENTRIES)


def test_words_with_one_meaning_differ_in_syllables():
    seen = {}
    clues = [(seen.setdefault((e.meaning, len(e.syllables)), e.word), e.word) for e in ENTRIES]
    assert [(first, word) for first, word in clues if first != word] == []


def test_a_clue_shows_neither_a_homophone_nor_the_british_spelling():
    others = {entry.word: {twin.lower() for twin in entry.sounds_like} for entry in ENTRIES}
    for british, word in files.american_spellings().items():
        others[word].add(british)
    assert [e for e in ENTRIES if others[e.word] & {*words_in(f"{e.meaning} {e.sentence}")}] == []


def test_homophones_name_each_other():
    twins = {e.word.lower(): set() for e in ENTRIES}
    for entry in ENTRIES:
        twins[entry.word.lower()] |= {twin.lower() for twin in entry.sounds_like}
    assert [(a, b) for a in twins for b in twins[a] if a not in twins.get(b, {a})] == []


def test_clues_hold_nothing_unfit_for_a_classroom():
    assert [e for e in ENTRIES if UNFIT.search(f"{e.word} {e.meaning} {e.sentence}".lower())] == []


@pytest.mark.skipif(not DICTIONARY.exists() and not os.environ.get("CI"), reason="no dictionary")
def test_clues_are_spelled_right():
    known = set(DICTIONARY.read_text("utf-8").lower().split()) | {e.word.lower() for e in ENTRIES}
    clues = " ".join(f"{entry.meaning} {entry.sentence}" for entry in ENTRIES)
    small = set(re.findall(r"(?<![\w'-])[a-z]{3,}(?![\w'-])", clues))
    assert {
        word for word in small - known if word.removesuffix("s") not in known
    } <= NOT_IN_THE_DICTIONARY
