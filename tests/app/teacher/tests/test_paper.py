"""Marks from a test on paper."""

from copy import deepcopy
from datetime import date, timedelta
from functools import partial
from random import Random

import pytest

from hangman.app.teacher.tests import paper_test
from hangman.app.visit import Visit
from hangman.core.refusal import Refusal
from hangman.core.units import Unit, Word
from hangman.report.cohort import Cohort
from hangman.store.backups import backup
from hangman.store.database import Database
from hangman.store.school import class_list, class_tests, editing, plans, pupils, results, units
from hangman.store.sync.merge import merge

ALL_RIGHT, ABSENT = "all right", "absent"


@pytest.fixture
def mark(database, clock):
    """Opens a test's marks, presses the cells, passes the rest unless told not to, and saves."""

    def mark(*cells, days_ago=0, rest=True, unit_id=1, on=database):
        today = clock().date()
        with on.writing() as db:
            test = class_tests.add(db, unit_id, today - timedelta(days_ago), on_paper=True)
            marking = paper_test.marking(db, test.id, today)
            opened = deepcopy(marking)
            for row, place in cells:
                paper = marking.papers[row]
                press = {ALL_RIGHT: paper.toggle_all_right, ABSENT: paper.toggle_absent}
                press.get(place, partial(paper.tick, place))()
            for paper in marking.waiting if rest else ():
                paper.toggle_all_right()
            paper_test.save(db, marking, opened, clock())
        return [each.score or each.otherwise for each in marking.papers]

    return mark


def stored(database):
    with database.reading() as db:
        return {pupil.name: sorted(results.of_pupil(db, pupil)) for pupil in pupils.roster(db)}


def test_marks_are_unaided_results_in_one_sitting_a_pupil_and_none_for_the_absent(database, mark):
    assert mark((0, 1), (2, ABSENT)) == ["2/3", "3/3", ""]
    ada, ben, cleo = stored(database).values()
    assert {r.word: r.outcome for r in ada} == {"heron": "right", "egret": "wrong", "wren": "right"}
    assert {(r.activity, r.evidence, r.typed) for r in ada + ben} == {("paper", "recall", "")}
    assert len({r.sitting for r in ada}) == 1
    assert ada[0].sitting != ben[0].sitting
    assert cleo == []


def test_saving_again_changes_nothing_even_after_renaming_the_unit(database, mark):
    mark((0, 1), (2, ABSENT))
    before = stored(database)
    assert mark() == ["2/3", "3/3", ""]
    assert stored(database) == before
    with database.writing() as db:
        editing.describe_unit(db, 1, "Waders", "")
    mark()
    assert [len(rows) for rows in stored(database).values()] == [3, 3, 0]


def test_a_correction_replaces_the_marks_and_an_old_copy_cannot_undo_it(database, mark, tmp_path):
    mark((0, 1))
    backup.back_up(database, str(tmp_path / "old.db"))
    mark((0, 1), (0, 2))
    merge(database, [str(tmp_path / "old.db")])
    assert [r.word for r in stored(database)["Ada"] if r.outcome == "wrong"] == ["wren"]


def test_no_paper_counts_until_it_has_been_looked_at(database, mark):
    assert mark((0, 1), (1, 0), (1, 0), rest=False) == ["2/3", "", ""]
    assert [len(rows) for rows in stored(database).values()] == [3, 0, 0]
    assert mark((2, ALL_RIGHT), rest=False) == ["2/3", "", "3/3"]


def test_papers_are_marked_with_the_words_that_were_tested(database, mark, sql):
    mark((0, 1), rest=False)
    sql("UPDATE Words SET Word = Word || 's' WHERE UnitID = 1")
    mark((1, 2))
    assert [r.word for r in stored(database)["Ben"] if r.outcome == "wrong"] == ["wren"]


def test_a_pupil_who_came_since_can_be_marked_but_is_not_passed_with_the_rest(
    database, mark, clock
):
    clock.pass_days(3)
    with database.writing() as db:
        class_list.add(db, ["Dev"], clock())
    assert mark(days_ago=3) == ["3/3", "3/3", "3/3", "new"]
    assert mark((3, 0), days_ago=3)[3] == "2/3"


def test_a_paper_keeps_its_words_when_the_unit_or_the_support_changes(database, mark, sql):
    mark((0, 2))
    sql("DELETE FROM Words WHERE Word = 'wren'")
    sql("INSERT INTO Words (UnitID, Word) VALUES (1, 'owl')")
    with database.writing() as db:
        class_list.set_support(db, pupils.roster(db), word_limit=1)
    assert mark((1, 0)) == ["2/3", "2/3", "3/3"]


def test_saving_again_after_a_merge_keeps_another_computers_marks_for_its_own_unit(
    database, mark, clock, tmp_path
):
    other = Database(str(tmp_path / "other.db"))
    database.copy_to(other.path)
    for computer, words in ((database, "cat dog"), (other, "oak elm ash")):
        with computer.writing() as db:
            unit_id = units.add(db, Unit(words, tuple(map(Word, words.split()))))
        mark((0, 0), unit_id=unit_id, on=computer)
    merge(database, [other.path])
    mark((1, 1), unit_id=unit_id)
    with database.reading() as db:
        cohort = Cohort(db, clock().date())
    assert {mark.score for mark in cohort.marks(cohort.pupils[0])} == {"1/2", "2/3"}


def test_a_missed_word_comes_back_in_review(mark, classroom, clock):
    mark((0, 1), days_ago=1)
    standing = Visit(classroom, Random(1), classroom.pupil_called("Ada")).standings()["egret"]
    assert (standing.status, standing.is_due(clock().date())) == ("wrong", True)


def test_only_those_who_had_the_unit_are_listed_each_with_their_own_words(database, mark):
    with database.writing() as db:
        ada, ben, _ = pupils.roster(db)
        class_list.set_support(db, [ada], word_limit=2)
        plans.use_now(db, 2, date(2020, 1, 6), ben.id)
    assert mark((0, 2)) == ["2/2", "3/3"]
    assert [len(rows) for rows in stored(database).values()] == [2, 0, 3]
    assert mark(unit_id=2) == ["1/1"]


def test_two_names_merged_after_marking_keep_one_paper(database, mark, clock):
    mark((0, 1))
    with database.writing() as db:
        ada, ben, _ = pupils.roster(db)
        class_list.join(db, ben, [ada])
    assert len(mark()) == 2
    assert len(stored(database)["Ben"]) == 3


@pytest.mark.parametrize(("size", "why"), [(0, "no words"), (paper_test.MOST_WORDS + 1, "at most")])
def test_an_empty_or_huge_unit_is_not_for_paper(database, size, why):
    with database.writing() as db:
        unit_id = units.add(db, Unit("Odd", tuple(Word(f"w{n}") for n in range(size))))
        with pytest.raises(Refusal, match=why):
            paper_test.unit_for_paper(db, unit_id)


def test_a_bare_word_is_printed_and_dictated_with_the_starter_units_sentence(database, add_unit):
    unit_id = add_unit("Bare", "believe")
    with database.reading() as db:
        (word,) = paper_test.unit_for_paper(db, unit_id).words
    assert "believe" in word.sentence
