import os
import subprocess
import sys
from pathlib import Path

import pytest

from hangman.store.school import classes, pupils

ROOT = Path(__file__).parent.parent


@pytest.fixture
def run(database, tmp_path):
    def run(*arguments, lines=(), start=("-m", "hangman"), **environment):
        return subprocess.run(
            [sys.executable, *start, "--db", database.path, *arguments],
            input="".join(f"{line}\n" for line in lines),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=ROOT,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
            timeout=60,
        )

    return run


def test_a_round_is_won_then_lost_and_both_are_recorded(run, add_unit, sql):
    add_unit("Birds", ("owl", "a night bird", ""), "wren")
    done = run("--text", lines=[*"o7owl", "y", *"abcdfgh", "n"])
    assert done.returncode == 0
    for line in ("Word: o _ _", "not a letter", "already tried", "owl: a night bird", "You won!"):
        assert line in done.stdout
    assert done.stdout.endswith("\nYou lost. Do you want to play again? (y/n)\n")
    assert sql("SELECT Word, Outcome FROM Results") == [("owl", "won"), ("wren", "lost")]


def test_a_test_whose_answers_had_no_room_does_not_end_as_a_success(run, add_unit):
    add_unit("Birds", ("owl", "a night bird", ""))
    no_room = (
        "import sys; from hangman.__main__ import main;"
        "from hangman.store import database, device;"
        "database.Database.writing = None; device.Device.write = lambda *_: False;"
        "sys.exit(main())"
    )
    done = run(
        "--text", "--pupil", "Ana", "--activity", "test", lines=["owl"], start=("-c", no_room)
    )
    assert "Press Enter once there is room" in done.stdout
    assert (done.returncode, "The answers were not saved" in done.stderr) == (1, True)


def test_hint_and_give_up(run, add_unit):
    add_unit("Birds", ("owl", "a night bird", "An owl hoots."))
    output = run("--text", lines=["hint", "hint", "hint", "Give Up"]).stdout
    places = [output.index(text) for text in ("night bird", "An _____ hoots.", "o _ _", "You lost")]
    assert places == sorted(places)


def test_the_end_of_input_quits_cleanly_and_the_round_can_be_resumed(run, add_unit):
    add_unit("Birds", "owl", "wren")
    done = run("--text", lines="w")
    assert (done.returncode, done.stderr) == (0, "")
    resumed = run("--text", lines=["resume", "o", "l", "y"]).stdout
    assert "Word: _ w _" in resumed
    assert "Word: _ _ _ _" in resumed.partition("You won!")[2]


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="these always have a screen")
def test_with_no_screen_it_says_so_in_one_line_and_goes_on_in_text(run, add_unit):
    add_unit("Birds", "owl")
    done = run(lines="owl", DISPLAY="")
    assert len(done.stderr.splitlines()) == 1
    assert "no screen" in done.stderr
    assert "You won!" in done.stdout


def test_with_no_tkinter_it_names_the_cure_and_goes_on_in_text(run, add_unit):
    add_unit("Birds", "owl")
    script = "import sys; sys.modules['_tkinter'] = None; import hangman.__main__ as m; m.main()"
    done = run(lines="owl", start=("-c", script))
    assert {"win32": "tcl/tk", "darwin": "python-tk"}.get(sys.platform, "python3-tk") in done.stderr
    assert "You won!" in done.stdout


def test_a_console_code_page_cannot_crash_it(run, add_unit):
    add_unit("Слова", "дом")
    done = run("--text", lines=["x", "give up"], PYTHONIOENCODING="cp437")
    assert (done.returncode, done.stderr) == (0, "")


def test_refusals_name_the_cause_and_exit_1(run, add_unit, sql):
    empty = run("--text")
    assert (empty.returncode, "db/seed.py" in empty.stderr) == (1, True)
    add_unit("Birds", "owl")
    unknown = run("--text", "--unit", "Brids", "--pupil", "Ana")
    assert (unknown.returncode, 'Did you mean "Birds"?' in unknown.stderr) == (1, True)
    assert sql("SELECT * FROM Pupils") == []
    assert run("--activity", "dance").returncode == 2


def test_a_spelling_test_reads_one_answer_a_line_and_never_shows_a_word_early(run, add_unit, sql):
    add_unit("Birds", ("owl", "not an owlet", "An owl hoots."), ("wren", "a small bird", ""))
    done = run("--text", "--activity", "test", "--pupil", "Ana", lines=["owl"] * 3)
    before, _, after = done.stdout.partition("You spelled 1 of 2")
    assert before.count("That is a different word. Try again.") == 1
    assert "owl" not in before
    assert "wren" not in before
    assert "The word is wren" in after
    assert sql("SELECT count(*) FROM Results JOIN Pupils ON Pupils.ID = PupilID") == [(2,)]


def test_learn_corrects_a_miss_and_brings_it_back(run, add_unit):
    add_unit("Birds", ("owl", "a night bird", ""), tip="Ow can say ou.")
    lines = [*"owl", "", "wol", "", "owl", "owl"]
    output = run("--text", "--activity", "learn", lines=lines).stdout
    for text in ("Tip: Ow can say ou.", "The word is owl.", "tricky one again", "right: owl"):
        assert text in output
    assert "due tomorrow" in run("--text", "--activity", "review").stdout


def test_solve_asks_for_the_word_and_lists_a_wrong_try(run, add_unit, sql):
    add_unit("Birds", "heron")
    output = run("--text", lines=["solve", "", "solve herron", "Solve", "Heron", "n"]).stdout
    assert output.count("Your spelling:\n") == 2
    assert "Guesses left: 6. Wrong tries: herron.\n" in output
    assert sql("SELECT Typed, Outcome FROM Results") == [("herron", "won")]


def test_class_says_whose_list_the_pupil_is_on_and_pupil_is_exact(run, add_unit, database):
    add_unit("Birds", "owl")
    with database.writing() as db:
        classes.add_class(db, "Oak")
        elm = classes.add_class(db, "Elm")
    for name in ("Caleb Reed", "Caleb"):
        assert f"Hello, {name}!" in run("--text", "--class", "elm", "--pupil", name).stdout
    with database.reading() as db:
        assert [pupil.name for pupil in pupils.roster(db, elm)] == ["Caleb", "Caleb Reed"]
    unknown = run("--text", "--class", "Ash")
    assert (unknown.returncode, '"Oak", "Elm"' in unknown.stderr) == (1, True)


def test_a_pupil_can_pass_or_leave_and_neither_is_a_misspelling(run, add_unit, sql):
    add_unit("Birds", "heron", "robin", "finch", "owl")
    for leave in (["?", "skip", "quit"], ["!"]):
        done = run("--text", "--activity", "test", "--pupil", "Ana", lines=[*leave, "owl"])
        assert (done.returncode, "You spelled" in done.stdout) == (0, False)
    assert sql("SELECT Typed FROM Results") == [("",), ("",)]


def test_quit_is_an_answer_when_it_is_the_word(run, add_unit):
    add_unit("Qu", "quit")
    assert "1 of 1" in run("--text", "--activity", "test", lines=["quit"]).stdout.split("Your")[1]


def test_at_a_keyboard_one_enter_too_many_gives_no_word_up(run, add_unit, sql):
    add_unit("Birds", ("owl", "a night bird", ""))
    at_a_keyboard = (
        "import sys; from hangman import terminal; from hangman.__main__ import main;"
        "terminal._on_screen = lambda: True; sys.exit(main())"
    )
    arguments = "--text", "--pupil", "Ana", "--activity", "test"
    done = run(*arguments, lines=["", "owl"], start=("-c", at_a_keyboard))
    assert "Write the word, or type ? to pass." in done.stdout
    assert sql("SELECT Typed FROM Results") == [("owl",)]
