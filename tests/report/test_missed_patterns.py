"""The patterns that pupils keep missing, and the unit that practices one."""

import pytest

from hangman import bank
from hangman.bank.levels import level_of
from hangman.core.english.analysis import analyze
from hangman.core.english.patterns import DOUBLING
from hangman.core.refusal import Refusal
from hangman.report import class_report, missed_patterns, pupil_report
from hangman.report.pattern_unit import pattern_unit


@pytest.fixture
def school(school):
    school.unit("Doing", "running hoping jumped")
    school.unit("Done", "stopped smiling planted")
    return school


def rows(school):
    return missed_patterns.page(school.work()).tables[0].rows


def miss_doubling(school, name):
    school.sit(name, "running/runing", unit="Doing")
    school.sit(name, "stopped/stoped", unit="Done")


def test_the_report_names_the_patterns_missed_across_units_and_by_whom(school):
    miss_doubling(school, "Ana")
    miss_doubling(school, "Ben")
    school.sit("Ben", "hoping/hopeing smiling/smileing jumped/jumpt", unit="Doing")
    page = class_report.pages(school.work())[1]
    assert page.title == "Spelling patterns"
    assert page.tables[0].rows == [
        (DOUBLING.name, "Ana, Ben", "stoped for stopped, runing for running"),
        ("Dropping e", "Ben", "smileing for smiling, hopeing for hoping"),
    ]
    assert page.tables[1].rows[0] == ("Ana", "Doubling before a suffix (2 words)")


def test_one_word_missed_again_and_again_is_no_pattern(school):
    for name in ("Ana", "Ana", "Ben"):
        school.sit(name, "running/runing", unit="Doing")
    assert rows(school) == []
    assert "Spelling patterns" not in [page.title for page in class_report.pages(school.work())]


@pytest.mark.parametrize("typed", ["sopped", "", "qwerty"])
def test_a_word_that_went_wrong_elsewhere_says_nothing_of_its_pattern(school, typed):
    school.sit("Ana", f"running/runing stopped/{typed}", unit="Doing")
    assert rows(school) == []


def test_a_wrong_copy_is_not_counted(school):
    miss_doubling(school, "Ana")
    school.sql("UPDATE Results SET Evidence = 'retry' WHERE Word = 'stopped'")
    assert rows(school) == []


def test_only_mastering_a_word_from_memory_clears_its_miss(school):
    miss_doubling(school, "Ana")
    for _ in range(3):
        school.sit("Ana", "running", unit="Doing", seen=True)
    assert len(rows(school)) == 1
    for _ in range(3):
        school.sit("Ana", "running", unit="Doing")
    assert rows(school) == []


def test_only_a_pupils_latest_misses_count(school, monkeypatch):
    monkeypatch.setattr(missed_patterns, "LATEST_WORDS", 3)
    miss_doubling(school, "Ana")
    school.sit("Ana", "hoping/hopeing smiling/smileing", unit="Doing")
    assert [row[0] for row in rows(school)] == ["Dropping e"]


def test_a_french_list_has_no_english_patterns(school):
    school.unit("French", "pomme belle chien maison")
    school.sit("Ana", "pomme/pome belle/bele", unit="French")
    assert rows(school) == []


def test_the_page_home_has_the_childs_own_pattern_and_its_tip(school):
    miss_doubling(school, "Ana")
    school.sit("Ben", "running/runing", unit="Doing")
    ana, ben = pupil_report.pages(school.work())
    examples = "stoped for stopped, runing for running"
    assert ana.tables[-1].note.endswith(f"“{DOUBLING.name}” ({examples}). {DOUBLING.tip}")
    assert "pattern" not in ben.tables[-1].note


def test_a_patterns_unit_has_the_missed_words_more_like_them_and_the_tip(school):
    miss_doubling(school, "Ana")
    unit, missed = pattern_unit(school.work(), DOUBLING.name)
    words = [word.text for word in unit.words]
    assert (unit.name, unit.tip) == ("Doubling before a suffix, December 3", DOUBLING.tip)
    assert (words[:missed], len(set(words))) == (["stopped", "running"], 12)
    for word in words:
        assert abs(level_of(word) - level_of("running")) < 1.5
        assert DOUBLING in [feature.pattern for feature in analyze(word, bank.entry).features]


def test_a_unit_of_homophones_has_the_twins_that_were_written(school):
    school.unit("Twins", "weight piece")
    school.sit("Ana", "weight/wait piece/peace", unit="Twins")
    unit, _ = pattern_unit(school.work(), "Homophones")
    assert [word.text for word in unit.words] == ["piece", "weight", "peace", "wait"]


def test_no_unit_is_made_for_a_pattern_that_nobody_misses(school):
    with pytest.raises(Refusal, match="Nobody is missing “Dropping e”"):
        pattern_unit(school.work(), "Dropping e")
