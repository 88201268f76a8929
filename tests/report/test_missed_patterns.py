"""The patterns that pupils keep missing, and the unit that practices one."""

from datetime import timedelta

import pytest

from hangman import bank
from hangman.bank.levels import level_of
from hangman.core.english.analysis import analyze
from hangman.core.english.patterns import DOUBLING
from hangman.core.refusal import Refusal
from hangman.report import class_report, missed_patterns, pupil_report
from hangman.report.pattern_unit import pattern_unit

DOUBLED = "hopping sitting running stopped swimming planned shopping"
SPELLINGS = "stoped for stopped, runing for running, siting for sitting"


@pytest.fixture
def school(school):
    school.unit("Doing", f"{DOUBLED} hoping smiling making riding")
    return school


def rows(school):
    return missed_patterns.page(school.work()).tables[0].rows


def miss_doubling(school, name):
    school.sit(name, "hopping sitting/siting", unit="Doing")
    school.sit(name, "running/runing stopped/stoped", unit="Doing")


def test_each_pattern_lists_who_keeps_missing_it_with_their_own_spellings(school):
    miss_doubling(school, "Ana")
    miss_doubling(school, "Ben")
    school.sit("Ben", "swimming/swiming planned shopping/shoping", unit="Doing")
    school.sit("Ben", "making hoping/hopeing smiling/smileing riding/rideing", unit="Doing")
    school.sit("Cleo", DOUBLED, unit="Doing")
    page = class_report.pages(school.work())[1]
    assert page.title == "Spelling patterns"
    assert [row[:3] for row in page.tables[0].rows] == [
        (DOUBLING.name, "Ana", "wrong in 3 of 4 words"),
        ("", "Ben", "wrong in 5 of 7 words"),
        ("Dropping e", "Ben", "wrong in 3 of 4 words"),
    ]
    assert page.tables[0].rows[0][3] == SPELLINGS


def test_nobody_is_named_on_fewer_than_four_different_words(school):
    for _ in range(3):
        school.sit("Ana", "running/runing stopped/stoped sitting/siting", unit="Doing")
    assert rows(school) == []
    assert "Spelling patterns" not in [page.title for page in class_report.pages(school.work())]


def test_a_few_misses_among_many_right_words_are_no_pattern(school):
    miss_doubling(school, "Ana")
    school.sit("Ana", "swimming planned shopping", unit="Doing")
    assert rows(school) == []


@pytest.mark.parametrize("typed", ["sopped", "", "qwerty"])
def test_a_word_that_went_wrong_elsewhere_is_no_miss_of_its_pattern(school, typed):
    school.sit("Ana", f"hopping sitting/siting running/runing stopped/{typed}", unit="Doing")
    assert rows(school) == []


@pytest.mark.parametrize("evidence", ["retry", "just seen", "recognition"])
def test_only_a_first_try_from_memory_is_counted(school, evidence):
    miss_doubling(school, "Ana")
    school.sql("UPDATE Results SET Evidence = ? WHERE Word = 'stopped'", evidence)
    assert rows(school) == []


def test_learning_the_missed_words_by_heart_does_not_clear_the_pattern(school):
    miss_doubling(school, "Ana")
    school.sit("Ana", "sitting running stopped", unit="Doing")
    assert [row[2] for row in rows(school)] == ["wrong in 3 of 4 words"]


def test_old_misses_stop_counting(school):
    miss_doubling(school, "Ana")
    school.moment += timedelta(weeks=9)
    school.sit("Ana", "making", unit="Doing")
    assert rows(school) == []


def test_a_french_list_has_no_english_patterns(school):
    school.unit("French", "pomme belle botte nappe chatte")
    school.sit("Ana", "pomme/pome belle/bele botte/bote nappe/nape chatte/chate", unit="French")
    assert rows(school) == []


def test_the_page_home_has_the_childs_own_pattern_and_its_tip(school):
    miss_doubling(school, "Ana")
    school.sit("Ben", "running/runing", unit="Doing")
    ana, ben = pupil_report.pages(school.work())
    advice = ana.tables[-1].note.partition(f"“{DOUBLING.name}” ({SPELLINGS}). ")[2]
    assert advice.startswith("Look at “")
    assert "double" in advice
    assert "pattern" not in ben.tables[-1].note


def test_the_page_homes_heading_and_tip_are_true_of_the_words(school):
    school.unit("Odd", "friends said again any")
    school.sit("Ana", "friends/frends again/agen any/eny said/sed", unit="Odd")
    (ana,) = pupil_report.pages(school.work())
    assert "“Words to know by heart” (sed for said" in ana.tables[-1].note
    assert ana.tables[-1].note.endswith("is spelled “ai”.")


def test_a_patterns_unit_has_the_missed_words_more_like_them_and_the_tip(school):
    miss_doubling(school, "Ana")
    unit, missed, pupils = pattern_unit(school.work(), DOUBLING.name)
    words = [word.text for word in unit.words]
    assert (unit.name, unit.tip) == ("Doubling before a suffix, December 3", DOUBLING.tip)
    assert (words[:missed], len(set(words))) == (["stopped", "running", "sitting"], 12)
    assert pupils == ["Ana"]
    for word in words:
        assert abs(level_of(word) - level_of("running")) < 2
        assert DOUBLING in [feature.pattern for feature in analyze(word, bank.entry).features]


def test_a_unit_of_homophones_has_the_twins_that_were_written(school):
    school.unit("Twins", "weight piece plain meet")
    school.sit("Ana", "meet weight/wait piece/peace plain/plane", unit="Twins")
    unit = pattern_unit(school.work(), "Homophones").unit
    assert " ".join(word.text for word in unit.words) == "plain piece weight plane peace wait"


def test_no_unit_is_made_for_a_pattern_that_nobody_misses(school):
    with pytest.raises(Refusal, match="Nobody is missing “Dropping e”"):
        pattern_unit(school.work(), "Dropping e")
