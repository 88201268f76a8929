"""The ready-made years are a sequence: a unit teaches what it states, and each year is harder."""

import re
from dataclasses import replace
from itertools import islice, pairwise
from random import Random
from statistics import mean

import pytest

from hangman import bank
from hangman.app import ready_made, sequence
from hangman.app.practice.cards import cards_of
from hangman.bank import dealing, levels
from hangman.bank.lessons import lesson_of
from hangman.bank.list_patterns import shared_pattern, word_sort
from hangman.core.units import Word
from tests.bank.patterns import patterns_of

STEPS = sequence.steps()
UNITS = {step.unit.name: step.unit for step in STEPS}
# The hundred commonest words, after Edward Fry.
FIRST_HUNDRED = """
    the of and a to in is you that it he was for on are as with his they I at be this have from or
    one had by word but not what all were we when your can said there use an each which she do how
    their if will up other about out many then them these so some her would make like him into time
    has look two more write go see number no way could people my than first water been call who oil
    its now find long down day did get come made may part
"""
# Patterns of a kind of word, which the table cannot find in every word of that kind.
MIXED = ("Words to know by heart", "French spellings")
# What a tip says of every word of its unit, for the tips that a word could contradict.
CLAIMS = {
    "Grade 1: Double letters (ff, ll, ss)": "^[^aeiou]*[aeiou](ff|ll|ss)$",
    "Grade 1: Ending (ck)": "[^aeiou][aeiou]ck$",
    "Grade 1: Long a (ai and ay)": "ai.|ay$",
    "Grade 1: Long o (oa and ow)": "oa.|ow$",
    "Grade 2: Three-letter blends": "^s[cpt][lr]",
    "Grade 2: Long a (ai and ay)": "ai.|ay$",
    "Grade 2: Vowel pairs (ou and ow)": "ou.|ow[nl]?$",
    "Grade 2: Vowel pairs (oi and oy)": "oi.|oy$",
    "Grade 2: The sound in jaw": "aw|al",
    "Grade 2: Silent letters": "^kn|^wr|mb$",
    "Grade 3: Endings (tch and dge)": "[^aeiou][aeiou](tch|dge)$",
    "Grade 3: Silent letters": "^kn|^wr|gn|alf$",
    "Grade 3: Vowel pairs (ou and ow)": "ou[a-z]|ow([nl]?$|e[rl]$)",
    "Grade 3: Doubling or dropping": r"(.)\1(ed|ing)$|^(?!com|lov|giv).*[aeiou][^aeiou](ed|ing)$",
    "Grade 4: Vowel pairs in longer words": "o[iyuw]|a[uw]",
    "Grade 4: Adding -ed and -ing": "(ed|ing)$",
    "When to write ie or ei": "(?<!c)ie|cei|^(sleigh|veil|reign|beige|vein)$",
    "Keeping or dropping the e": "[^e](able|ing)$|e(ment|ly)$",
    "Four ways to say not": "^(in[^mplr]|im[mp]|ill|irr)",
    "From -t and -te to -tion": "tion$",
    "Grade 6: Endings (-ation and -ication)": "ation$",
    "Grade 6: The prefix ad- in disguise": r"^a(.)\1",
    "Grade 6: The prefixes com- and sub-": r"^(co|su)(.)\2",
}


def taught_words(unit):
    return [word.text for word in unit.words if word.text not in lesson_of(unit).by_heart]


def words_of_year(grade):
    year = [step.unit for step in STEPS if int(step.place) == grade]
    return [word.text.lower() for unit in year for word in unit.words]


def test_every_unit_of_every_year_has_a_place_a_pattern_and_a_tip():
    years = [ready_made.units_of(ready_made.find(name)) for name in sequence.YEARS]
    shipped = [unit for year in years for unit in year if unit.name != "Challenge words"]
    assert [step.unit for step in STEPS] == shipped
    sizes = [sum(int(step.place) == grade for step in STEPS) for grade in range(1, 8)]
    assert sizes == [30, 30, 30, 30, 36, 30, 18]
    assert all(earlier.place < later.place for earlier, later in pairwise(STEPS))
    assert all(step.unit.tip and shared_pattern(step.unit) is step.patterns[0] for step in STEPS)


def test_teaching_starts_at_the_unit_of_a_level():
    grade_3 = ready_made.units_of(ready_made.find("Grade 3"))
    assert sequence.steps_from(3.5)[0].unit == grade_3[15]
    assert sequence.steps_from(0.2) == STEPS
    assert sequence.steps_from(12) == STEPS[-1:]


@pytest.mark.parametrize("grade", range(2, 8))
def test_a_year_is_a_step_up(grade):
    words = words_of_year(grade)
    earlier = {word for before in range(1, grade) for word in words_of_year(before)}
    assert sum(word in earlier for word in words) < 0.05 * len(words)
    assert mean(map(len, words)) > mean(map(len, words_of_year(min(grade - 1, 5))))


def test_the_first_two_years_teach_the_commonest_words_a_few_each_week():
    early = {*words_of_year(1), *words_of_year(2)}
    assert set(FIRST_HUNDRED.lower().split()) - early == set()
    assert max(len(lesson_of(step.unit).by_heart) for step in STEPS) == 2


def test_most_of_a_units_words_have_its_patterns_or_a_place_in_its_sort():
    lacking = {}
    for step in STEPS:
        words = taught_words(step.unit)
        shown = {word for column in lesson_of(step.unit).sort.values() for word in column}
        names = {pattern.name for pattern in step.patterns}
        without = [w for w in words if w not in shown and names.isdisjoint(patterns_of(w))]
        if len(without) > len(words) / 2 and step.patterns[0].name not in MIXED:
            lacking[step.unit.name] = without
    assert lacking == {}


@pytest.mark.parametrize("name", CLAIMS)
def test_a_tip_is_true_of_every_word(name):
    assert [word for word in taught_words(UNITS[name]) if not re.search(CLAIMS[name], word)] == []


def test_an_everyday_word_is_not_given_the_tip_of_its_units_pattern():
    unit = UNITS["Grade 1: Short a (-at, -an)"]
    tips = {card.listed.text: card.tip for card in cards_of(unit)}
    assert "spelled a" in tips["cat"]
    assert tips["the"] == "This is an everyday word to know by heart."


def test_a_unit_sorts_as_it_states_or_not_at_all():
    for unit in UNITS.values():
        stated, sort = lesson_of(unit).sort, word_sort(unit)
        if not stated:
            assert sort is None, unit.name
            continue
        placed = [(word, sort.headings[column]) for word, column in sort.columns.items()]
        assert placed == [(word, heading) for heading in stated for word in stated[heading]]
        assert len(placed) >= 0.8 * len(taught_words(unit)), unit.name


def test_a_heading_that_is_a_spelling_is_in_each_of_its_words():
    wrong = []
    for unit in UNITS.values():
        for heading, words in lesson_of(unit).sort.items():
            if re.fullmatch("-?[a-z_]{1,5}", heading) and heading not in ("one", "other"):
                letters = heading.lstrip("-").replace("_", ".")
                is_contraction = "'" in words[0]
                wrong += [w for w in words if not is_contraction and not re.search(letters, w)]
    assert wrong == []


def test_blends_sort_by_blend_and_roots_by_root():
    assert word_sort(UNITS["Grade 2: Three-letter blends"]).headings == ("scr", "spl", "spr", "str")
    assert word_sort(UNITS["Roots: graph and phon"]).headings == ("graph", "phon")


def test_a_teachers_edits_to_a_ready_made_unit_count_in_its_sort():
    unit = UNITS["Grade 1: Long a (ai and ay)"]
    only_ai = replace(unit, words=tuple(word for word in unit.words if "ay" not in word.text))
    assert word_sort(only_ai) is None
    headed = replace(unit, words=(Word("rain", heading="wet"), Word("day", heading="dry")))
    assert word_sort(headed).headings == ("wet", "dry")


@pytest.mark.parametrize("language", ["en-US", "en-GB"])
def test_every_half_year_has_enough_untaught_words_for_several_checks(language):
    collections = map(ready_made.units_of, ready_made.COLLECTIONS)
    listed = {word.text for year in collections for unit in year for word in unit.words}
    for lowest in (half / 2 for half in range(2, 16)):
        words = list(islice(sequence.untaught_words(lowest, lowest + 0.5, Random(1), language), 40))
        assert len(words) == 40, lowest
        assert [word for word in words if word in listed or bank.entry(word).sounds_like] == []
        assert all(lowest <= levels.level_of(word) < lowest + 0.5 for word in words)


def test_every_unit_before_grade_6_has_harder_words():
    for step in STEPS:
        if step.place < 6:
            words = list(islice(dealing.harder_than(step.unit, Random(1), "en-US"), 8))
            assert len(words) >= 4, step.unit.name
            assert min(map(levels.level_of, words)) > step.place
