"""The window with a database that is locked, read-only, on a full disk or removed."""

import contextlib
import os
import sys
import tkinter as tk

import pytest


@contextlib.contextmanager
def read_only(path):
    """By the header's write version, since file permissions do not stop an administrator."""

    def set_version(value):
        with open(path, "r+b") as file:
            file.seek(18)
            file.write(bytes([value]))

    set_version(3)
    yield
    set_version(1)


@contextlib.contextmanager
def full_disk(path):
    if sys.platform == "win32":
        pytest.skip("Windows has no limit on file size to stand in for a full disk")
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextlib.contextmanager
def removed(path):
    os.rename(path, path + ".away")
    yield
    assert not os.path.exists(path)
    os.rename(path + ".away", path)


@pytest.fixture(params=["locked", "read-only", "full", "missing"])
def fault(request, database, lock):
    others = {"read-only": read_only, "full": full_disk, "missing": removed}
    cause = request.param
    return cause, lock if cause == "locked" else lambda: others[cause](database.path)


def test_play_goes_on_it_is_said_once_and_results_are_saved_later(launch, add_unit, sql, fault):
    cause, broken = fault
    add_unit("Animals", "cat", "dog", ("hen", "a bird", ""))
    player = launch()
    with broken():
        player.sign_in("Ana")
        player.choose("Game", "New")
        for number, word in enumerate(["cat", "dog"], 1):
            player.type(word)
            player.wait_for(lambda number=number: len(player.questions) == number)
        player.choose("Practice", "More Practice", "Spelling Test")
        player.click("I Don't Know")
        player.wait_for(lambda: cause in player.text)
        assert player.text.count("Results are not being saved") == 1
        assert player.widgets(tk.Toplevel) == []
    player.wait_for(lambda: "not being saved" not in player.text)
    outcomes = sql(
        "SELECT Name, Outcome FROM Results JOIN Pupils ON Pupils.ID = PupilID ORDER BY At"
    )
    assert outcomes == [("Ana", "won"), ("Ana", "won"), ("Ana", "wrong")]


def test_results_held_at_quit_are_saved_by_the_next_launch(launch, add_unit, sql, lock, home):
    add_unit("Animals", "cat")
    player = launch()
    player.plays_again = False
    with lock():
        player.choose("Game", "New")
        player.type("cat")
        player.wait_for(lambda: player.main.closed)
    assert sql("SELECT Outcome FROM Results") == []
    launch().main.quit()
    assert sql("SELECT Outcome FROM Results") == [("won",)]
    assert list(home.rglob("held-*")) == []


def test_a_database_that_is_locked_at_launch_is_named_and_used_once_it_is_free(
    launch, add_unit, lock
):
    add_unit("Animals", "cat")
    with lock():
        player = launch()
        assert "locked by another program" in player.text
    player.wait_for(lambda: "locked" not in player.text)
    player.choose("Game", "New")
    assert player.letters == "___"


def test_what_is_not_in_memory_is_refused_and_never_made_up(launch, add_unit, lock):
    add_unit("Birds", "heron")
    add_unit("Animals", "cat")
    player = launch()
    player.choose("Words", "Choose Unit…")
    with lock():
        player.type("birds\n")
        assert "locked by another program" in player.text
        player.press("Key-Escape")
        player.choose("Practice", "More Practice", "Review")
        assert "locked by another program" in player.text
        assert "Nothing to review" not in player.text


def test_a_database_damaged_in_mid_game_is_named(launch, add_unit, database):
    add_unit("Animals", "cat")
    player = launch()
    with open(database.path, "r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 20_000)
    player.choose("Game", "New")
    assert (player.letters, "damaged" in player.text) == ("___", True)
