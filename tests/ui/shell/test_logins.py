"""What a child sees of the sync folder, and what happens when Windows signs them out."""

from datetime import datetime

import pytest

from hangman.store.database import Database
from hangman.store.sync import exchange


@pytest.fixture
def folder(database, add_unit, tmp_path):
    add_unit("Birds", "owl")
    folder = tmp_path / "shared"
    folder.mkdir()
    exchange.join(database, str(folder), datetime.now())
    return folder


def win_as_ada(player):
    player.plays_again = True
    player.sign_in("Ada")
    player.choose("Game", "New")
    player.type("owl")
    player.wait_for(lambda: player.questions)


def test_signing_out_of_windows_sends_the_childs_work(launch, folder, tmp_path):
    player = launch()
    win_as_ada(player)
    player.window.tk.eval(player.window.protocol("WM_SAVE_YOURSELF"))
    assert player.main.closed
    teachers = Database(str(tmp_path / "teacher.db"))
    assert exchange.join(teachers, str(folder), datetime.now()).results == 1


def test_a_child_is_told_while_their_work_cannot_be_sent(launch, folder):
    player = launch()
    upkeep = player.main.classroom.upkeep
    player.wait_for(lambda: not upkeep.busy)
    away = folder.rename(folder.with_name("away"))
    win_as_ada(player)
    upkeep.sync_soon()
    player.main.changed()
    player.wait_for(lambda: "has not reached your teacher yet" in player.text)
    assert player.clipped() == []
    away.rename(folder)
    upkeep.sync_soon()
    player.main.changed()
    player.wait_for(lambda: "has not reached" not in player.text)


def test_an_empty_account_keeps_the_desk_shut_until_it_knows_the_pin(
    launch, database, tmp_path, monkeypatch
):
    (tmp_path / "class.db").unlink()
    monkeypatch.setenv("HANGMAN_SYNC", str(tmp_path / "not there"))
    player = launch()
    player.wait_for(lambda: "words have not reached this computer" in player.text)
    player.choose("Game", "New")
    assert "There are no words yet" in player.text
    player.choose("Options", "Teacher…")
    assert "The desk opens once this computer has synced" in player.text
