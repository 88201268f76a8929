"""The Settings page."""

from pathlib import Path

from hangman.store.backups import backup
from hangman.store.database import Database
from hangman.store.school import class_list, pupils, settings, units


def test_settings_are_saved_at_once_and_rule_the_game(teacher):
    teacher.open("Settings")
    for label in ("Always: Rocket", "15", "Always open"):
        teacher.pick(label)
    teacher.more("Spelling and Voice…")
    teacher.pick("French (France)")
    teacher.click("Hear")
    assert teacher.desk.voice.language == "fr-FR"
    teacher.click("Close")
    teacher.click("Close")
    player = teacher.player
    player.choose("Game", "New")
    assert (player.main.picture, player.main.screen.play.round.allowed_misses) == ("rocket", 15)
    assert player.offers("Practice", "Minesweeper Break")


def test_a_chosen_voice_is_heard_at_once_and_kept_on_this_computer(teacher, launch):
    teacher.open("Settings").more("Spelling and Voice…")
    teacher.pick("Bert")
    assert (teacher.desk.voice.name, len(teacher.desk.voice.said)) == ("Bert", 1)
    teacher.click("Close")
    teacher.click("Close")
    assert launch().main.options.voice == "Bert"
    assert b"Bert" not in Path(teacher.database.path).read_bytes()


def test_a_setting_that_could_not_be_saved_goes_back(teacher):
    teacher.open("Settings")
    with teacher.locked_out():
        teacher.pick("Always open")
        assert "locked by another program" in teacher.text
    assert teacher.page.form.choices["minesweeper"].value == "earned"


def test_the_pin_guards_the_desk_until_it_is_removed(teacher):
    teacher.open("Settings").click("Set PIN…")
    teacher.press(*(f"Key-{digit}" for digit in "0074"), "Return")
    teacher.type("0074\n")
    teacher.click("Close")
    teacher.player.sign_in("Ada")
    teacher.open().type("74\n")
    assert "That is not the PIN." in teacher.text
    assert teacher.player.main.visit.pupil.name == "Ada"
    for label in (*"0074", "OK"):
        teacher.click(label)
    assert teacher.player.main.visit.pupil.name == "Guest"
    teacher.open("Settings").more("Remove PIN")
    assert teacher.read(settings.load).pin == ""


def test_a_backup_is_restored_after_asking_even_over_a_damaged_database(teacher, tmp_path):
    teacher.will_choose(tmp_path / "copy.db")
    teacher.open("Settings").more("Back Up…")
    Path(teacher.database.path).write_bytes(b"scribble" * 1000)
    assert "damaged" in teacher.open("Words").text
    teacher.open("Settings").more("Restore…")
    teacher.click("Restore")
    assert "class-damaged-2026-09-07.db" in teacher.text
    assert len(teacher.read(units.listings)) == 2


def test_merge_gathers_another_computers_pupils_or_says_why_not(teacher, tmp_path, clock):
    other = Database(str(tmp_path / "lab.db"))
    teacher.will_choose(other.path)
    teacher.open("Settings").more("Merge…")
    assert "There is no file" in teacher.text
    teacher.click("OK")
    backup.back_up(teacher.database, other.path)
    with other.writing() as db:
        class_list.add(db, ["Dev"], clock())
    teacher.more("Merge…")
    assert "New students: Dev." in teacher.text
    assert len(teacher.read(pupils.roster)) == 4
