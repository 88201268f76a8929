"""A list has "recieve" in it, a pretest is given, and then the word is corrected."""

import pytest

from hangman.app.dealer import Dealer
from hangman.app.practice import ACTIVITIES, progress, review
from hangman.app.practice.turn import Turn
from hangman.app.teacher import questions
from hangman.app.teacher.printing import handouts
from hangman.app.teacher.printing.handouts import Handout, Order
from hangman.app.teacher.tests import answers
from hangman.app.teacher.this_week import summary
from hangman.app.teacher.words import correcting
from hangman.core.school.class_tests import Kind
from hangman.core.school.grades import TeachersMark
from hangman.report.__main__ import main as report
from hangman.seed import main as seed
from hangman.store.school import class_list, marks, plans

NAMES = "Ada", "Ben", "Cleo", "Dev", "Eve"


@pytest.fixture
def pretest(room):
    """Ada types the typo, Ben the real word, and Cleo neither. Dev's paper has it wrong."""
    room.write(class_list.add, ["Dev", "Eve"], room.clock())
    room.write(plans.use_now, room.unit("Week 2", "recieve ceiling"), room.today)
    room.write(lambda db: db.execute("UPDATE Words SET Hint = 'Clue ' || ID"))
    (test,) = room.set_tests(Kind.PRETEST)
    for name, typed in (("Ada", "recieve"), ("Ben", "receive"), ("Cleo", "reseev")):
        turn = begin(room, name, "practice")
        for _ in range(2):
            word = turn.step.card.word.text
            turn.reply(turn.step, typed if word == "recieve" else word)
    room.classroom.writer.settle()
    room.mark_in(test, Dev=["recieve"], Eve=["ceiling"])
    return test


def begin(room, name, activity):
    visit = room.visit(name)
    return Turn(ACTIVITIES[activity], visit, Dealer(visit), lambda: False)


def scores(room):
    return [room.scores(name)[0] for name in NAMES]


def correct(room):
    room.write(correcting.correct, "recieve", "receive")
    return room.read(questions.pending, room.clock())


def everything_shown(room, test, capsys):
    """The text of each place where the word could appear, by the place's name."""
    order = Order(list(Handout), "first", room.today)
    shown = {
        "sheets": room.read(handouts.write, order).read_text("utf-8"),
        "practice page": room.read(handouts.page_for_practice, "first", test.unit_id),
        "this week": repr(room.read(summary.read, "first", room.today)),
        "test's words": repr(room.read(answers.word_scores, test.id, room.today)),
        "scores": " ".join(score.note for score in room.sheet(test).scores),
    }
    for options in ([], ["--csv", "-"], ["--html", "-"], ["--pupil", "Cleo"]):
        assert report(["--db", room.database.path, *options]) == 0
        shown[f"report {options}"] = capsys.readouterr().out
    for name in NAMES:
        turn = begin(room, name, "review")
        shown[f"{name}'s garden"] = repr(progress.progress(turn.visit, turn.dealer))
        shown[f"{name}'s review"] = repr([card.word for card in review.begun_cards(turn)])
        attempts = room.read(answers.attempts, test.id, turn.visit.pupil, room.today)
        shown[f"{name}'s answers"] = repr(attempts)
    return shown


def test_the_typo_is_everywhere_until_it_is_corrected_and_then_nowhere(room, pretest, capsys):
    room.clock.pass_days(3)
    before = everything_shown(room, pretest, capsys)
    assert [place for place, text in before.items() if "recieve" not in text] == []
    correct(room)
    after = everything_shown(room, pretest, capsys)
    assert [place for place, text in after.items() if "recieve" in text.lower()] == []
    assert [place for place, text in after.items() if "receive" not in text] == []


def test_nobody_loses_a_mark_on_screen_or_once_the_word_is_thrown_out_on_paper(room, pretest):
    assert scores(room) == ["2/2", "1/2", "1/2", "1/2", "1/2"]
    (question,) = correct(room)
    assert scores(room) == ["2/2", "2/2", "1/2", "1/2", "1/2"]
    assert "“receive”, it was marked wrong for Dev in the pretest" in question.sentence
    room.write(questions.answer, question, True, room.clock())
    assert scores(room) == ["1/1", "1/1", "1/1", "1/1", "0/1"]
    assert room.read(questions.pending, room.clock()) == []


def test_the_question_goes_when_the_marks_are_kept(room, pretest):
    (question,) = correct(room)
    room.write(questions.answer, question, False, room.clock())
    assert (room.scores("Dev"), room.read(questions.pending, room.clock())) == (["1/2"], [])


def test_a_paper_marked_since_the_correction_is_not_asked_about(room, pretest):
    correct(room)
    room.mark_in(pretest, Dev=["receive"])
    assert room.read(questions.pending, room.clock()) == []


def test_the_real_word_typed_under_another_name_is_right_too(room, pretest):
    mark = TeachersMark(
        ("recieve", "ceiling"), frozenset(["recieve"]), typed=("receive", "ceiling")
    )
    room.write(marks.save, pretest, room.pupil("Dev"), mark, room.clock())
    assert (correct(room), room.scores("Dev")) == ([], ["2/2"])


def test_the_seed_script_names_the_papers(room, pretest, capsys):
    assert seed(["--db", room.database.path, "--correct", "recieve", "receive"]) == 0
    assert "marked wrong for Dev" in capsys.readouterr().out
