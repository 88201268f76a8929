"""Each child has a login of their own, and a technician has set the sync folder once."""

import io
import shutil
from contextlib import closing

import pytest

from hangman import __main__ as game
from hangman import seed, sync
from hangman.app.dealer import Dealer
from hangman.app.launch import first_visit
from hangman.app.play.moves import Play, next_game
from hangman.core.school.pupils import GUEST
from hangman.report import __main__ as report
from hangman.store.backups import backup
from hangman.store.database import Database
from hangman.store.school import pupils, settings, units
from hangman.store.sync import computers_folder


class Lab:
    """Each account has its own home, database and OneDrive. The OneDrives show one folder."""

    def __init__(self, root, monkeypatch):
        self.root, self.monkeypatch = root, monkeypatch
        self.carried = root / "cloud"
        self.carried.mkdir()
        monkeypatch.setenv("HANGMAN_SYNC", "$ONEDRIVE/Spelling")

    def sign_in(self, account, online=True):
        self.home = self.root / account
        self.folder = self.home / "OneDrive" / "Spelling"
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        self.database = Database(str(self.home / "hangman.db"))
        self.monkeypatch.setenv("ONEDRIVE", str(self.folder.parent))
        self.monkeypatch.setenv("HANGMAN_DB", self.database.path)
        if online:
            shutil.copytree(self.carried, self.folder, dirs_exist_ok=True)

    def sign_out(self):
        shutil.copytree(self.folder, self.carried, dirs_exist_ok=True)
        shutil.rmtree(self.folder)

    def read(self, query):
        with self.database.reading() as db:
            return query(db)

    def unit_names(self):
        return [listing.name for listing in self.read(units.listings)]


@pytest.fixture
def lab(tmp_path, monkeypatch):
    lab = Lab(tmp_path, monkeypatch)
    lab.sign_in("teacher")
    assert seed.main(["--unit", "Birds", "--words", "owl", "--pupils", "Ada", "Ben"]) == 0
    with lab.database.writing() as db:
        settings.save(db, pin="salted")
    assert sync.main([]) == 0
    lab.sign_out()
    return lab


def win_a_round(visit):
    play = Play(visit, next_game(visit, Dealer(visit), shuffle=False))
    for letter in "owl":
        play.guess(letter)


def test_an_accounts_first_launch_has_the_teachers_class_and_no_starter_year(lab):
    lab.sign_in("ada")
    shown = []
    visit = first_visit(None, None, None, None, on_progress=shown.append)
    with closing(visit.classroom) as classroom:
        assert [pupil.name for pupil in classroom.roster()] == ["Ada", "Ben"]
        assert classroom.settings().pin == "salted"
        assert not classroom.awaits_first_sync()
    assert lab.unit_names() == ["Birds"]
    assert shown == sorted(shown) != []


def test_a_childs_work_reaches_an_account_that_the_teacher_has_never_used(lab, capsys):
    lab.sign_in("ada")
    visit = first_visit(None, None, "Ada", None)
    with closing(visit.classroom):
        win_a_round(visit)
    lab.sign_out()
    lab.sign_in("teacher at another computer")
    capsys.readouterr()
    assert report.main(["--csv", "-"]) == 0
    assert "Ada,Birds,owl" in capsys.readouterr().out


def test_with_the_folder_out_of_reach_an_empty_account_waits_for_it(lab):
    lab.sign_in("ada", online=False)
    with closing(first_visit(None, None, None, None).classroom) as classroom:
        assert "words have not reached this computer" in classroom.sync_warning(GUEST)
        assert lab.unit_names() == []
        lab.sign_in("ada")
        classroom.upkeep.sync_soon()
        classroom.upkeep.settle(60)
        assert classroom.sync_warning(GUEST) == ""
    assert lab.unit_names() == ["Birds"]


def test_only_a_child_whose_work_is_waiting_is_told_so(lab):
    lab.sign_in("ada")
    visit = first_visit(None, None, "Ada", None)
    with closing(visit.classroom) as classroom:
        classroom.upkeep.settle(60)
        lab.sign_out()
        win_a_round(visit)
        classroom.upkeep.sync_soon()
        classroom.upkeep.settle(60)
        ada, ben = lab.read(pupils.roster)
        assert classroom.sync_warning(ada) == "Your work has not reached your teacher yet."
        assert classroom.sync_warning(ben) == ""


def test_text_mode_says_so_too(lab, monkeypatch, capsys):
    lab.sign_in("ada")
    assert sync.main([]) == 0
    lab.sign_out()
    monkeypatch.setattr("sys.stdin", io.StringIO("o\nw\nl\n"))
    assert game.main(["--text", "--pupil", "Ada"]) == 0
    assert "Your work has not reached your teacher yet." in capsys.readouterr().err


def test_a_mistyped_folder_can_be_put_right(lab, monkeypatch, capsys):
    lab.sign_in("ada")
    monkeypatch.setenv("HANGMAN_SYNC", "$ONEDRIVE/Speling")
    assert sync.main([]) == 1
    assert "Speling" in capsys.readouterr().err
    monkeypatch.setenv("HANGMAN_SYNC", "$ONEDRIVE/Spelling")
    assert sync.main([]) == 0
    assert lab.unit_names() == ["Birds"]


def test_the_seed_script_alone_adds_no_starter_year(lab):
    lab.sign_in("substitute")
    assert seed.main([]) == 0
    assert lab.unit_names() == ["Birds"]


def test_a_dry_run_makes_no_database(lab):
    lab.sign_in("substitute")
    assert seed.main(["--words", "cat", "--dry-run"]) == 0
    assert lab.database.is_new()


def test_a_computer_that_was_told_to_stop_stays_stopped(lab):
    lab.sign_in("teacher")
    assert sync.main(["--stop"]) == 0
    first_visit(None, None, None, None).classroom.close()
    assert not lab.read(computers_folder.syncs)


def test_another_database_or_a_backup_is_never_joined_to_the_folder(lab, monkeypatch, database):
    lab.sign_in("teacher")
    first_visit(database.path, None, None, None).classroom.close()
    with database.reading() as db:
        assert not computers_folder.syncs(db)
    lab.sign_in("archivist")
    backup.back_up(database, lab.database.path)
    first_visit(None, None, None, None).classroom.close()
    assert not lab.read(computers_folder.syncs)
