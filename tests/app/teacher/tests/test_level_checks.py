"""The level check, from setting it to the groups that come of it."""

import csv
import io
from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest

from hangman import bank, seed
from hangman.app import ready_made
from hangman.app.classroom import Classroom
from hangman.app.dealer import Dealer
from hangman.app.practice import LEARN, LEVEL_CHECK, TEST, TODAYS_PRACTICE
from hangman.app.practice.steps import Question, Summary
from hangman.app.practice.turn import Turn
from hangman.app.teacher.reports import child_level, report_choices
from hangman.app.teacher.reports.report_choices import ReportChoice
from hangman.app.teacher.students import level_groups
from hangman.app.teacher.students.level_groups import NewGroup
from hangman.app.teacher.tests import level_checks, set_tests
from hangman.app.teacher.this_week import level_news, planning, summary
from hangman.app.visit import Visit
from hangman.bank import levels
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.routine import Routine
from hangman.report import __main__ as report
from hangman.report.cohort import Cohort
from hangman.store import undo
from hangman.store.database import Database
from hangman.store.school import class_list, classes, plans, routine, units
from hangman.store.school.level_checks import latest_placements
from hangman.store.sync.merge import merge


def set_check(room, *only, audience=None, days_ahead=0):
    day = room.today + timedelta(days_ahead)
    who = [room.pupil(name) for name in only]
    return room.write(level_checks.set_check, audience or Audience(), day, room.today, who)


def begin(room, name, activity=TODAYS_PRACTICE, classroom=None):
    visit = Visit(classroom or room.classroom, Random(1), room.pupil(name))
    return Turn(activity, visit, Dealer(visit))


def answer(turn, ability, count=99, voice=True):
    """Spell the words up to a level, and change the first vowel of the rest. Returns the words."""
    words = []
    while isinstance(turn.step, Question) and len(words) < count:
        turn.step.prompt(voice)
        word = turn.step.card.word.text
        words.append(word)
        vowel = next(letter for letter in word if letter in "aeiouy")
        wrong = word.replace(vowel, "o" if vowel == "u" else "u", 1)
        turn.reply(turn.step, word if levels.ratings()[word].level <= ability else wrong)
    return words


def take(room, name, ability, **how):
    turn = begin(room, name)
    assert turn.activity == LEVEL_CHECK
    return answer(turn, ability, **how)


def level_of(room, name):
    pupil = room.pupil(name)
    found = room.read(latest_placements, [pupil]).get(pupil.id)
    return found and found.level


def offered_to(room):
    return [name for name in ("Ada", "Ben", "Cleo") if begin(room, name).activity == LEVEL_CHECK]


def test_nobody_gets_a_check_until_it_is_set_and_each_gets_it_once(room, clock):
    assert offered_to(room) == []
    set_check(room, days_ahead=1)
    assert offered_to(room) == []
    clock.pass_days(1)
    take(room, "Ada", 4)
    assert offered_to(room) == ["Ben", "Cleo"]
    assert begin(room, "Ben", LEARN).activity == LEARN
    take(room, "Ben", 4, count=3)
    clock.pass_days(7)
    assert offered_to(room) == ["Ben"]


def test_a_check_can_be_for_a_group_or_for_one_child(room):
    set_check(room, audience=room.give("Red", 2, "Cleo"))
    set_check(room, "Ada")
    assert offered_to(room) == ["Ada", "Cleo"]
    set_check(room)
    take(room, "Cleo", 3)
    assert offered_to(room) == ["Ada", "Ben"]


def test_a_child_who_joins_during_its_week_gets_it(room, clock):
    set_check(room)
    clock.pass_days(2)
    room.write(class_list.add, ["Zoe"], clock())
    assert begin(room, "Zoe").activity == LEVEL_CHECK


def test_it_asks_only_words_and_tells_no_score(room):
    set_check(room)
    turn = begin(room, "Ada")
    words = answer(turn, 4)
    assert isinstance(turn.step, Summary)
    assert 20 < len(set(words)) == len(words) <= 30
    assert (turn.step.learned, turn.step.misses) == ((), ())
    assert not any(map(str.isdigit, turn.step.headline + turn.step.detail))
    assert level_of(room, "Ada") == pytest.approx(3.5, abs=0.5)


def test_its_words_were_never_taught_and_differ_the_next_time(room, clock):
    own = [word for word, rating in levels.ratings().items() if rating.level == 4.0]
    room.unit("Mine", " ".join(own))
    taught = {
        w.text for c in ready_made.COLLECTIONS for u in ready_made.units_of(c) for w in u.words
    }
    set_check(room)
    first = take(room, "Ada", 4.2)
    clock.pass_days(1)
    set_check(room)
    second = take(room, "Ada", 4.2)
    assert set(first).isdisjoint(second)
    assert set(first + second).isdisjoint(taught.union(own))
    assert not any(bank.entry(word).sounds_like for word in first + second)


def test_it_carries_on_at_the_same_word_on_another_computer(room, clock, tmp_path):
    set_check(room)
    turn = begin(room, "Ada")
    before = answer(turn, 5, count=10)
    room.classroom.writer.settle()
    other = Database(str(tmp_path / "other.db"))
    with other.writing(create=True):
        pass
    merge(other, [room.database.path])
    with closing(Classroom(other.path, clock)) as elsewhere:
        after = answer(begin(room, "Ada", classroom=elsewhere), 5)
    assert after[0] == turn.step.card.word.text
    assert len(set(before + after)) == len(before + after) <= 30
    merge(room.database, [other.path])
    assert level_of(room, "Ada") == pytest.approx(4.5, abs=0.5)
    assert offered_to(room) == ["Ben", "Cleo"]


def test_it_is_no_grade_and_nothing_of_it_enters_review_or_goes_home(room):
    choice = ReportChoice(room.today, Audience(), pupil=room.pupil("Ada"))
    before = room.read(report_choices.print_for_home, choice).read_text("utf-8")
    set_check(room, "Ada")
    take(room, "Ada", 3)
    assert (room.scores("Ada"), room.sheets(), room.visit("Ada").history()) == ([], [], [])
    assert room.read(report_choices.print_for_home, choice).read_text("utf-8") == before


def test_a_begun_test_goes_before_it(room, clock):
    room.set_tests()
    room.practice("Ada", "")
    clock.pass_days(1)
    set_check(room)
    assert [begin(room, name).activity for name in ("Ada", "Ben")] == [TEST, LEVEL_CHECK]


def test_a_level_does_not_move_when_the_bank_is_rated_again(room, monkeypatch):
    set_check(room)
    take(room, "Ada", 4)
    before = level_of(room, "Ada")
    monkeypatch.setattr(levels, "ratings", dict)
    assert level_of(room, "Ada") == before


def test_the_childs_page_has_their_level_growth_and_own_spellings(room, clock):
    set_check(room)
    take(room, "Ada", 2.5)
    take(room, "Ben", 4)
    clock.pass_days(120)
    set_check(room)
    take(room, "Ada", 4.5)
    take(room, "Ben", 4)
    history, ready, _ = room.read(child_level.tables, room.pupil("Ada"))
    assert history.rows[0][2].startswith("Up ")
    assert "not a standardized score or a diagnosis" in history.note
    assert " for " in ready.rows[0][2]
    ben = room.read(level_checks.sheets, "first", room.today)[1].lines[1]
    assert ben.note == "No change since Sep 7 beyond the check's own error"


def test_a_check_taken_by_the_wrong_child_can_be_taken_again(room):
    check = set_check(room)
    first = take(room, "Ada", 6)
    room.classroom.writer.settle()
    room.write(level_checks.take_again, check.id, room.pupil("Ada"), room.today)
    assert level_of(room, "Ada") is None
    assert set(first).isdisjoint(take(room, "Ada", 3))
    assert level_of(room, "Ada") < 3.5


def test_deleting_a_check_hides_its_levels_and_undoing_its_setting_destroys_none(room):
    with undo.recorded(room.database, "Set").writing() as db:
        check = level_checks.set_check(db, Audience(), room.today, room.today)
    take(room, "Ada", 3)
    room.classroom.writer.settle()
    room.write(undo.take_back)
    assert level_of(room, "Ada")
    room.write(set_tests.delete, check.id)
    assert (level_of(room, "Ada"), offered_to(room)) == (None, [])


def test_a_check_whose_week_is_over_is_refused(room):
    with pytest.raises(Refusal, match="Choose Tuesday, September 1 or later"):
        set_check(room, days_ahead=-7)


def test_the_commands_set_it_and_write_the_levels(room, clock, capsys, tmp_path):
    clock.pass_days((date.today() - room.today).days)
    room.write(class_list.add, ["Zoe"], clock() - timedelta(1))
    assert seed.main(["--db", room.database.path, "--level-check", str(room.today)]) == 0
    assert "will place English learners too low" in capsys.readouterr().out
    take(room, "Zoe", 99, voice=False)
    room.classroom.writer.settle()
    assert report.main(["--db", room.database.path, "--levels", str(tmp_path / "l.csv")]) == 0
    rows = list(csv.reader(io.StringIO((tmp_path / "l.csv").read_text("utf-8-sig"))))
    assert rows[0] == ["pupil", "level", "checked", "note"]
    assert rows[-1] == ["Zoe", "7.9", str(room.today), "by clues"]


def suggested(room):
    return [pupil.name for pupil in room.read(summary.read, "first", room.today).levels.new_pupils]


def test_this_week_suggests_it_for_a_new_class_and_later_for_a_new_child(room, clock):
    assert suggested(room) == ["Ada", "Ben", "Cleo"]
    room.practice("Cleo", "")
    set_check(room, "Ada")
    assert suggested(room) == ["Ben", "Cleo"]
    take(room, "Ada", 3)
    room.write(level_news.put_away, [room.pupil("Ben").id])
    clock.pass_days(60)
    room.write(class_list.add, ["Zoe"], clock())
    assert suggested(room) == ["Zoe"]


@pytest.fixture
def groups(room):
    set_check(room)
    take(room, "Ada", 2.5)
    take(room, "Ben", 5.5)
    proposal = room.read(level_groups.propose, "first", room.today)
    assert list(proposal.groups.values()) == [0, 1]
    assert proposal.has_own_lists
    return [
        NewGroup("Blue", [room.pupil("Ada")], 2.0),
        NewGroup("Green", [room.pupil("Ben")], 5.0),
    ]


def test_one_step_makes_the_groups_and_plans_their_years_round_the_breaks(room, groups, clock):
    room.write(planning.toggle_holiday, date(2026, 9, 21), room.today)
    before = room.read(units.listings)
    with undo.recorded(room.database, "Groups").writing() as db:
        level_groups.make(db, "first", groups, (room.today, date(2027, 6, 15)), room.today)
    blue = room.read(plans.timetable, room.today).plans_of(room.pupil("Ada").group_id)
    assert [str(plan.since) for plan in blue[:3]] == ["2026-09-07", "2026-09-14", "2026-09-28"]
    names = [room.read(units.load, plan.unit_id).name for plan in blue]
    assert names == [unit.name for unit in ready_made.units_of(ready_made.find("Grade 2"))]
    assert room.read(units.load, room.unit_of("Ben")).collection == "Grade 5"
    assert room.unit_of("Cleo") == 1
    room.write(undo.take_back)
    assert (room.read(classes.load).groups, room.read(units.listings)) == ([], before)
    assert (room.unit_of("Ada"), room.pupil("Ada").group_id) == (1, "")


def test_with_her_own_lists_only_the_groups_are_made(room, groups):
    before = room.read(units.listings), room.read(plans.timetable, room.today).plans
    room.write(level_groups.make, "first", groups, None, room.today)
    assert (room.read(units.listings), room.read(plans.timetable, room.today).plans) == before
    assert [group.name for group in room.read(classes.load).groups] == ["Blue", "Green"]


def test_a_child_checked_later_is_proposed_for_the_nearest_group(room, groups):
    room.write(level_groups.make, "first", groups, (room.today, date(2027, 6, 15)), room.today)
    take(room, "Cleo", 2.4)
    (proposal,) = room.read(summary.read, "first", room.today).shares[0].proposed_moves
    assert proposal.move.label == "Move to Blue"


@pytest.mark.parametrize("days", [1, 3, 4])
def test_a_child_keeps_their_old_groups_unit_and_test_until_the_new_year_begins(room, clock, days):
    room.give("Red", 2, "Ada")
    room.write(routine.save, "first", Routine(test=True, pretest=True), room.today)
    clock.pass_days(days)

    def tests():
        ada = room.pupil("Ada")
        grades = room.read(Cohort.of_pupil, room.today, ada).grades(ada)
        return [grade.test.id for grade in grades if grade.test.day < date(2026, 9, 14)]

    before, year = tests(), (date(2026, 9, 14), date(2026, 10, 15))
    room.write(
        level_groups.make, "first", [NewGroup("Blue", [room.pupil("Ada")], 2.0)], year, room.today
    )
    assert (len(before), tests(), room.unit_of("Ada")) == (2, before, 2)
    clock.pass_days(7)
    assert room.read(units.load, room.unit_of("Ada")).collection == "Grade 2"
