"""A damaged database offers its latest good copy."""

from datetime import date
from pathlib import Path

from hangman.store.backups import copies


def test_the_window_offers_the_latest_copy_and_keeps_the_damaged_file(launch, database, add_unit):
    add_unit("Birds", "heron")
    copies.keep_todays(database, date(2026, 9, 4))
    damaged = Path(database.path).read_bytes()[:9000]
    player = launch()
    Path(database.path).write_bytes(damaged)
    player.main.go_home()
    player.wait_for(lambda: player.window.grab_current())
    player.window.grab_current().ok.invoke()
    player.settle()
    (kept,) = Path(database.path).parent.glob("class-damaged-*.db")
    assert kept.read_bytes() == damaged
    player.window.grab_current().ok.invoke()
    player.choose("Game", "New")
    assert (player.letters.count("_"), player.window.warning["text"]) == (5, "")
