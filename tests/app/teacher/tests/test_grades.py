"""Which score counts, and how the teacher puts one right."""

from copy import deepcopy
from random import Random

import pytest

from hangman.app.classroom import Classroom
from hangman.app.dealer import Dealer
from hangman.app.practice import TEST, TODAYS_PRACTICE
from hangman.app.practice.steps import Question
from hangman.app.practice.turn import Turn
from hangman.app.teacher.students import adding, roster
from hangman.app.teacher.tests import answers, copying, one_student, paper_test, set_tests
from hangman.app.visit import Visit
from hangman.core.refusal import Refusal
from hangman.core.school.grades import TeachersMark
from hangman.core.school.names import ListedName
from hangman.report import as_text, class_report, pupil_report
from hangman.report.class_work import ClassWork
from hangman.store.database import Database
from hangman.store.school import class_list, corrections, marks, plans, results, units
from hangman.store.sync.merge import merge


@pytest.fixture
def test(room):
    return room.set_tests()[0]


@pytest.fixture
def elsewhere(room, test, tmp_path, clock):
    """A second computer that has the test, and hears nothing more."""
    database = Database(str(tmp_path / "other.db"))
    room.database.copy_to(database.path)
    other = type(room)(database, Classroom(database.path, clock), clock)
    yield other
    other.classroom.close()


def start(room, name, seed=1, voice=False, activity=TEST):
    visit = Visit(room.classroom, Random(seed), room.pupil(name))
    return Turn(activity, visit, Dealer(visit), lambda: voice)


def write(room, name, **typed):
    """Take the test, with every word right but these."""
    turn = start(room, name)
    while isinstance(turn.step, Question):
        word = turn.step.card.word.text
        turn.reply(turn.step, typed.get(word, word))


def type_score(room, test, name, text):
    return room.write(one_student.type_score, test.id, room.pupil(name), text, room.clock())


def test_a_resumed_test_asks_the_same_word_on_any_computer(room, test, elsewhere):
    first = start(room, "Ada")
    first.reply(first.step, first.step.card.word.text)
    room.classroom.writer.settle()
    merge(elsewhere.database, [room.database.path])
    asked = {start(elsewhere, "Ada", seed).step.card.key for seed in range(6)}
    assert asked == {first.step.card.key}


def test_an_interrupted_test_is_no_grade_until_it_is_finished(room, test):
    room.practice("Ada", "")
    assert room.sheet(test).progress.endswith("0 of 3 finished, 1 unfinished")
    room.practice("Ada", "e", "")
    ada = room.sheet(test).scores[0]
    assert (ada.text, ada.note.partition(" Missed")[0]) == ("2/3", "Taken in 2 parts.")


def test_a_sitting_keeps_its_words_whatever_becomes_of_the_unit(room, test, sql):
    room.practice("Ada", "")
    sql("DELETE FROM Words")
    sql("INSERT INTO Words (UnitID, Word, Hint) VALUES (1, 'owl', 'It hoots')")
    room.write(class_list.set_support, [room.pupil("Ada")], word_limit=1)
    turn = start(room, "Ada", voice=True)
    while isinstance(turn.step, Question):
        turn.reply(turn.step, turn.step.card.word.text)
    assert room.scores("Ada") == ["3/3"]


def test_a_pupil_who_only_looked_at_a_wrong_list_gets_the_one_that_replaced_it(room, test, sql):
    start(room, "Ada")
    room.classroom.writer.settle()
    sql("DELETE FROM Words")
    sql("INSERT INTO Words (UnitID, Word, Hint) VALUES (1, 'owl', 'It hoots')")
    write(room, "Ada")
    assert (room.visit("Ada").waiting_test(), room.scores("Ada")) == (None, ["1/1"])


def test_a_test_that_the_database_cannot_take_is_not_offered_again(room, test):
    room.visit("Ada").waiting_test()
    with room.database.writing():
        write(room, "Ada")
        assert room.visit("Ada").waiting_test() is None


def test_a_sitting_that_needs_a_voice_to_finish_says_so_and_blocks_no_practice(room, sql):
    (test,) = room.set_tests(unit_id=room.unit("Odd", "zorp blick"))
    first = start(room, "Ada", voice=True)
    first.reply(first.step, "x")
    silent = start(room, "Ada")
    assert silent.step.headline == "The rest of this test needs a voice"
    silent.visit.refuse_in_test()
    assert Turn(TODAYS_PRACTICE, silent.visit, silent.dealer).teachers_test is None
    assert room.sheet(test).scores[0].text == "unfinished"


def test_a_pupil_is_sent_for_the_teacher_if_the_answers_could_be_kept_nowhere(
    room, test, monkeypatch
):
    monkeypatch.setattr(room.classroom.writer, "has_kept_everything", lambda: False)
    turn = start(room, "Ada")
    while isinstance(turn.step, Question):
        turn.reply(turn.step, "x")
    assert turn.step.headline == "Please get your teacher"


@pytest.mark.parametrize("on_paper", [False, True])
def test_a_computer_that_died_in_a_test_does_not_spoil_the_grade(room, test, elsewhere, on_paper):
    elsewhere.practice("Ada", "e", "e")
    if on_paper:
        type_score(room, test, "Ada", "2/3")
    else:
        room.practice("Ada", "", "", "e")
    merge(room.database, [elsewhere.database.path])
    assert room.scores("Ada") == ["2/3"]


def test_of_two_finished_sittings_the_first_counts(room, test, elsewhere, clock):
    elsewhere.practice("Ada", "e", "e", "")
    clock.pass_days(1)
    room.practice("Ada", "", "", "")
    merge(room.database, [elsewhere.database.path])
    assert room.scores("Ada") == ["1/3"]
    assert "Taken twice" in room.sheet(test).scores[0].note


def test_marks_keep_a_test_that_was_deleted_on_another_computer(room, test, elsewhere):
    room.write(set_tests.delete, test.id)
    elsewhere.write(set_tests.delete, test.id)  # as a sync may, while the marking grid is open
    with pytest.raises(Refusal, match="deleted"):
        type_score(elsewhere, test, "Ada", "3")
    elsewhere.mark_in(test, Ada=["wren"])
    merge(room.database, [elsewhere.database.path])
    assert room.scores("Ada") == ["2/3"]


def test_the_same_test_set_on_two_computers_is_one(room, elsewhere):
    assert room.set_tests(unit_id=2) == elsewhere.set_tests(unit_id=2)


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        *(("14/17", "14/17"), (" 14 / 17 ", "14/17"), ("14 of 17", "14/17"), ("2", "2/3")),
        *(("0", "0/3"), ("82%", "82/100"), ("A", "absent"), ("excused", "excused")),
    ],
)
def test_a_score_can_be_typed(room, test, typed, score):
    assert type_score(room, test, "Ada", typed) == score
    assert room.scores("Ada") == [score]


@pytest.mark.parametrize(
    "typed", ["18/17", "4", "0/0", "-1", "2.5", "101%", "B+", "1/2/3", "9" * 99]
)
def test_what_is_no_score_is_refused(room, test, typed):
    with pytest.raises(Refusal, match="score"):
        type_score(room, test, "Ada", typed)


def test_the_teachers_mark_outranks_a_sitting_until_she_removes_it(room, test):
    room.practice("Ada", "e", "e", "")
    type_score(room, test, "Ada", "3/3")
    assert room.scores("Ada") == ["3/3"]
    room.write(one_student.remove_mark, test.id, room.pupil("Ada"), room.clock())
    assert room.scores("Ada") == ["1/3"]


def test_an_absence_is_made_up_weeks_later(room, test, clock):
    type_score(room, test, "Ada", "absent")
    clock.pass_days(20)
    room.write(one_student.give_make_up, test.id, [room.pupil("Ada")], room.today)
    ada, ben, cleo = map(room.pupil, ("Ada", "Ben", "Cleo"))
    assert room.sheet(test).debts == {"Make-up open": [ada], "Not taken": [ben, cleo]}
    room.practice("Ada", "", "", "e")
    assert room.scores("Ada") == ["2/3"]


@pytest.mark.parametrize("on_paper", [False, True])
def test_a_retake_replaces_the_score(room, test, on_paper):
    if on_paper:
        room.mark_in(test, Ada=["wren", "egret"])
    else:
        room.practice("Ada", "e", "e", "")
    room.write(one_student.allow_retake, test.id, room.pupil("Ada"), room.today)
    assert room.scores("Ada") == ["not taken"]
    room.practice("Ada", "", "", "e")
    assert room.scores("Ada") == ["2/3"]
    attempts = room.read(answers.attempts, test.id, room.pupil("Ada"), room.today)
    assert [each.label.partition(": ")[2] for each in attempts] == [
        "counts",
        "set aside for a retake",
    ]


def test_excusing_one_pupil_keeps_their_score_for_later(room, test):
    room.practice("Ada", "", "", "e")
    room.write(one_student.excuse, test.id, [room.pupil("Ada"), room.pupil("Ben")])
    assert room.visit("Ben").waiting_test() is None
    room.write(one_student.excuse, test.id, [room.pupil("Ada")], excused=False)
    assert (room.scores("Ada"), room.scores("Ben")) == (["2/3"], ["excused"])


def test_a_test_under_another_childs_name_goes_to_the_right_child(room, test):
    write(room, "Ada", wren="ren")
    ada, ben = room.pupil("Ada"), room.pupil("Ben")
    (attempt,) = room.read(answers.attempts, test.id, ada, room.today)
    room.write(one_student.give_to_another, test.id, ada, attempt.sitting_id, ben, room.clock())
    assert (room.scores("Ada"), room.scores("Ben")) == (["not taken"], ["2/3"])
    assert room.read(results.of_pupil, ada) == []
    assert [r.typed for r in room.read(results.of_pupil, ben) if r.outcome == "wrong"] == ["ren"]
    assert (bool(room.visit("Ada").waiting_test()), room.visit("Ben").waiting_test()) == (
        True,
        None,
    )


def test_a_thrown_out_word_counts_for_nobody_and_is_not_asked(room, test):
    write(room, "Ada", wren="ren")
    room.mark_in(test, Ben=["heron", "wren"])
    room.write(answers.throw_out, test.id, "wren", room.today)
    write(room, "Cleo", wren="ren")
    assert [score.text for score in room.sheet(test).scores] == ["2/2", "1/2", "2/2"]
    room.write(answers.throw_out, test.id, "wren", room.today, thrown=False)
    assert [score.text for score in room.sheet(test).scores] == ["2/3", "1/3", "2/2"]


def test_the_last_word_cannot_be_thrown_out(room):
    (fish,) = room.set_tests(unit_id=2)
    with pytest.raises(Refusal, match="last word"):
        room.write(answers.throw_out, fish.id, "perch", room.today)


def test_an_accepted_spelling_is_right_for_everyone_who_writes_it_even_later(room, test):
    write(room, "Ada", wren="ren")
    write(room, "Ben", wren="rin")
    room.write(answers.accept_spelling, test.id, "wren", "ren")
    write(room, "Cleo", wren="Ren")
    assert [score.text for score in room.sheet(test).scores] == ["3/3", "2/3", "3/3"]
    wren = room.read(answers.word_scores, test.id, room.today)[2]
    assert wren.spellings == [("ren", ["Ada", "Cleo"], True), ("rin", ["Ben"], False)]
    room.write(answers.accept_spelling, test.id, "wren", "ren", accepted=False)
    assert room.scores("Ada") == ["2/3"]


def test_an_accepted_answer_counts_and_a_struck_sitting_does_not(room, test):
    write(room, "Ada", wren="ren")
    ada = room.pupil("Ada")
    (miss,) = (r for r in room.read(results.of_pupil, ada) if r.outcome == "wrong")
    room.write(results.accept, ada, miss.id)
    assert room.scores("Ada") == ["3/3"]
    room.write(results.strike, ada, miss.sitting)
    assert room.scores("Ada") == ["not taken"]


def test_a_correction_reaches_grades_and_a_sitting_under_way(room, sql):
    sql("UPDATE Words SET Word = 'rwen' WHERE Word = 'wren'")
    (test,) = room.set_tests()
    write(room, "Ada", rwen="wren")
    room.practice("Ben", "")
    room.mark_in(test, Cleo=["rwen"])
    room.write(corrections.record, 1, "rwen", "wren")
    write(room, "Ben")
    sheet = room.sheet(test)
    assert [score.text for score in sheet.scores] == ["3/3", "3/3", "2/3"]
    assert {word for score in sheet.scores for word in score.grade.words} == {
        *("heron", "egret", "wren")
    }


def test_copied_scores_have_a_row_for_every_child_by_last_name(room, clock):
    room.write(class_list.rename, room.pupil("Ada"), "Ada Young")
    room.write(class_list.rename, room.pupil("Ben"), "Ben Moss")
    room.write(class_list.rename, room.pupil("Cleo"), "=Cleo Abbot")
    room.give("Red", 2, "=Cleo Abbot")
    birds, _ = sorted(room.set_tests(), key=lambda test: test.unit)
    room.practice("Ada Young", "", "", "e")
    room.practice("=Cleo Abbot", "")
    lines = room.read(copying.lines, birds.id, room.today)
    assert copying.as_text(lines, False, with_others=True, with_names=False) == "1\n\n2\n"
    assert copying.as_text(lines, True, with_others=False, with_names=True) == (
        "'=Cleo Abbot\t\nBen Moss\t\nAda Young\t67\n"
    )


def test_of_two_answers_to_a_word_in_one_sitting_the_first_counts(room, test, elsewhere, clock):
    room.practice("Ada", "")
    merge(elsewhere.database, [room.database.path])
    room.practice("Ada", "", "e")
    clock.pass_days(1)
    elsewhere.practice("Ada", "e", "")
    merge(room.database, [elsewhere.database.path])
    (sitting,) = room.sheet(test).scores[0].grade.work.sittings
    assert (room.scores("Ada"), sitting.missed) == (["2/3"], {sitting.words[2]})


@pytest.fixture
def as_released(sql):
    """Make the tests and their sittings as an upgrade leaves those of format 2."""

    def as_released():
        sql("UPDATE Tests SET UnitDay = ''")
        sql("DELETE FROM Sittings")

    return as_released


def test_a_sitting_that_an_earlier_release_began_carries_on(room, test, as_released):
    room.practice("Ada", "e")
    as_released()
    room.practice("Ada", "", "")
    assert room.scores("Ada") == ["2/3"]


def test_a_closed_test_of_an_earlier_release_does_not_hold_up_practice(room, test, as_released):
    room.practice("Ada", "e")
    room.write(set_tests.close, test.id)
    as_released()
    assert room.visit("Ada").waiting_test() is None


def test_a_make_up_of_an_earlier_release_still_takes_the_absences_place(
    room, test, as_released, clock
):
    type_score(room, test, "Ada", "absent")
    type_score(room, test, "Ben", "3")
    clock.pass_days(3)
    room.mark(1, Ada=["wren"])
    as_released()
    assert (room.scores("Ada"), room.scores("Ben")) == (["2/3"], ["3/3"])


def test_marking_starts_from_what_was_done_on_screen(room, test):
    first = start(room, "Ada")
    slip = first.step.card.word.text
    write(room, "Ada", **{slip: "x"})
    begun = start(room, "Ben")
    begun.reply(begun.step, "x")
    room.classroom.writer.settle()
    with room.database.reading() as db:
        marking = paper_test.marking(db, test.id, room.classroom.today)
    ada, ben = marking.papers[:2]
    assert [marking.words[place] for place in ada.missed] == [slip]
    assert (ben.otherwise, len(ben.missed), ben in marking.waiting) == ("unfinished", 1, False)
    size, opened = len(marking.words), deepcopy(ada)
    other = min(ada.given - ada.missed)
    ada.tick(other)
    assert ada.score == f"{size - 2}/{size}"
    ada.tick(other)
    assert ada == opened


def test_the_page_for_home_is_true_of_a_begun_test_with_a_typed_score(room, test, clock):
    begun = start(room, "Ada")
    begun.reply(begun.step, "x")
    room.classroom.writer.settle()
    ada = room.pupil("Ada")
    with room.database.writing() as db:
        marks.save(db, test, ada, TeachersMark(score=(2, 3)), clock())
        work = ClassWork(db, room.classroom.today, whole=True)
    page = as_text.render(pupil_report.pages(work, only=ada))
    assert "not recorded" in page
    assert "not tried yet" not in page
    assert "Practice tests" not in page


@pytest.mark.parametrize("is_marked", [True, False])
def test_a_child_who_is_moved_on_a_test_day_keeps_their_test_and_gets_no_other(room, is_marked):
    red = room.give("Red", 2, "Cleo")
    tests = {test.unit: test for test in room.set_tests(on_paper=True)}
    if is_marked:
        room.mark_in(tests["Birds"], Ada=["wren"])

    def names(unit):
        return [score.pupil.name for score in room.sheet(tests[unit]).scores]

    room.write(roster.move, [room.pupil("Ada")], red, "", room.today)
    assert (names("Birds"), names("Fish"), room.unit_of("Ada")) == (["Ada", "Ben"], ["Cleo"], 2)
    room.write(one_student.add_student, tests["Fish"].id, room.pupil("Ada"), room.today)
    assert names("Fish") == ["Ada", "Cleo"]


def test_a_low_score_needs_help_even_if_its_wrong_words_are_not_known(room, test, clock):
    write(room, "Cleo", heron="zzz", egret="zzz", wren="zzz")
    for name, score in (("Ada", "2/3"), ("Ben", "3/3")):
        room.write(one_student.type_score, test.id, room.pupil(name), score, clock())
    work = room.read(ClassWork, room.today)
    rows = class_report.needs_help(work, work.weeks_units[0]).rows
    assert rows == [("Ada", "scored 2/3", ""), ("Cleo", "scored 0/3", "")]


def test_the_words_of_a_deleted_unit_do_not_go_home(room):
    shopping = room.unit("Shopping", "milk bananas")
    room.write(plans.use_now, shopping, room.today)
    room.practice("Ada", "z")

    def to_practice():
        work = room.read(ClassWork, room.today, None, 0, True)
        return pupil_report.to_practice(work, work.record(room.pupil("Ada")))

    assert to_practice() == ["milk"]
    room.write(units.remove, shopping)
    assert to_practice() == []


def test_a_move_by_the_command_spares_the_groups_test_and_the_classs_twin_of_it(room, clock):
    red = room.give("Red", 2, "Cleo")
    room.set_tests(audience=red)
    room.set_tests()
    with room.database.writing() as db:
        list(adding.enroll(db, [ListedName(0, "Ada")], clock(), red, dry_run=False))
    assert [offer.test.unit for offer in room.visit("Ada").tests.offers()] == ["Birds"]


def test_a_begun_test_that_cannot_go_on_here_blocks_no_later_visit(room):
    room.set_tests(unit_id=room.unit("Odd", "zorp blick"))
    first = start(room, "Ada", voice=True)
    first.reply(first.step, "x")
    later = start(room, "Ada", activity=TODAYS_PRACTICE)
    assert (later.teachers_test, type(later.step)) == (None, Question)
    later.visit.refuse_in_test()


def test_an_accepted_spelling_reaches_a_test_that_was_taken_under_another_name(room, test, clock):
    paper = TeachersMark(("heron", "wren"), frozenset({"wren"}), typed=("heron", "ren"))
    room.write(marks.save, test, room.pupil("Ada"), paper, clock())
    room.write(answers.accept_spelling, test.id, "wren", "ren")
    assert room.scores("Ada") == ["2/2"]
