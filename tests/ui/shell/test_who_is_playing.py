import tkinter as tk
from datetime import datetime
from tkinter import ttk

import pytest

from hangman.app.practice import ACTIVITIES, MORE_PRACTICE
from hangman.store.school import class_list, class_tests, classes, plans, settings
from hangman.ui.kit import buttons
from hangman.ui.kit.button_grid import ButtonGrid


@pytest.fixture
def enroll(database, add_unit):
    add_unit("Birds", ("owl", "a night bird", ""), "wren")

    def enroll(*names, class_name="", **choices):
        with database.writing() as db:
            class_id = classes.add_class(db, class_name) if class_name else ""
            class_list.add(db, list(names), datetime(2026, 9, 1), class_id)
            settings.save(db, class_id, **choices)

    return enroll


def names(player):
    return [b["text"] for grid in player.widgets(ButtonGrid) for b in grid.winfo_children()]


def ask(player):
    player.choose("Practice", "Who Is Playing…")
    return player


def playing(player):
    return player.window.pupil["text"].removeprefix("Playing: ")


def test_a_name_is_one_click_and_done_goes_back_to_guest(launch, enroll):
    enroll("Anna", "Ben")
    player = ask(launch())
    plain = player.window.pupil["background"]
    player.click("Ben")
    assert (playing(player), "Hello, Ben!" in player.text) == ("Ben", True)
    assert player.window.pupil["background"] != plain
    player.choose("Practice", "I'm Done")
    assert (playing(player), player.window.pupil["background"]) == ("Guest", plain)


@pytest.mark.parametrize("activity", ["practice", "learn", "review", "sort", "test"])
def test_every_activity_asks_for_the_name_first(launch, enroll, activity):
    enroll("Ben")
    player = launch(asks_name=True)
    submenu = ["More Practice"] if ACTIVITIES[activity] in MORE_PRACTICE else []
    player.choose("Practice", *submenu, ACTIVITIES[activity].title)
    home = player.main.screen
    player.click("Cancel")
    assert player.main.screen is home


def test_a_guest_who_declines_is_not_asked_again(launch, enroll):
    player = launch(asks_name=True)
    player.choose("Practice", "More Practice", "Review")
    player.click("Stay a Guest")
    player.choose("Game", "New")
    player.choose("Practice", "More Practice", "Learn")
    assert (playing(player), player.widgets(tk.Toplevel)) == ("Guest", [])


def test_part_of_a_name_picks_the_one_pupil_who_matches(launch, enroll, sql):
    enroll("Caleb Reed", "Cara Lee")
    player = ask(launch())
    player.type("Ca\n")
    assert "More than one name" in player.text
    player.type("leb\n")
    assert playing(player) == "Caleb Reed"
    player.main.quit()
    assert sql("SELECT count(*) FROM Pupils") == [(2,)]


def test_a_new_name_is_typed_on_the_letters_and_asks_first(launch, enroll):
    enroll("Anna")
    player = ask(launch())
    player.click("New Name")
    for key in ("A", "n", "m", "Backspace", "n", "That's Me", "Cancel"):
        player.click(key)
    assert [pupil.name for pupil in player.main.classroom.roster()] == ["Anna"]
    player.click("That's Me")
    player.click("Yes, Add Me")
    assert (playing(player), player.widgets(tk.Toplevel)) == ("Ann", [])


def test_a_locked_list_takes_no_new_name_and_can_be_in_order_of_surname(launch, enroll):
    enroll("Ana Young", "Zoe Abel", locked=True, by_surname=True)
    player = ask(launch())
    assert (names(player), player.can_click("New Name")) == (["Zoe Abel", "Ana Young"], False)
    player.type("Ben\n")
    assert ("“Ben” is not on the class list" in player.text, playing(player)) == (True, "Guest")


def test_several_classes_add_one_click(launch, enroll):
    enroll("Sam", "Ana", class_name="Oak")
    enroll("Sam", class_name="Elm")
    player = ask(launch())
    assert names(player) == ["Oak", "Elm"]
    player.click("Elm")
    assert names(player) == ["Sam"]
    player.click("Sam")
    assert player.main.visit.class_id == player.main.classroom.school().class_called("Elm").id
    assert names(ask(player)) == ["Oak", "Elm"]


def test_thirty_five_names_show_at_once_and_more_come_in_pages(launch, enroll):
    enroll("Aurelia Featherstonehaugh", *(f"Pupil {n}" for n in range(11, 45)))
    player = ask(launch())
    assert (len(names(player)), player.clipped()) == (35, [])
    player.click("Cancel")
    enroll(*(f"Pupil {n}" for n in range(45, 70)))
    seen = set(names(ask(player)))
    player.click("More…")
    assert len(seen | set(names(player))) == 61


def test_menus_names_and_dialogs_grow_with_the_window(launch, enroll):
    enroll("Ben")
    player = launch()

    def heights():
        found = [
            player.menu("Game", "").winfo_reqheight(),
            ask(player).button("Ben").winfo_height(),
        ]
        player.click("Cancel")
        for path in (("Game", "High Scores"), ("Game", "Two Players…"), ("Words", "Choose Unit…")):
            player.choose(*path)
            (dialog,) = player.widgets(tk.Toplevel)
            assert dialog.winfo_height() < dialog.winfo_screenheight()
            assert player.clipped() == []
            found += [dialog.winfo_height(), player.widgets(ttk.Button, dialog)[0].winfo_width()]
            player.press("Key-Escape")
        return found

    usual = heights()
    player.window.geometry("1000x1000")
    player.wait_for(lambda: player.window.zoom.scale > 1.9)
    assert all(large > 1.35 * small for large, small in zip(heights(), usual, strict=True))
    player.window.geometry("500x500")
    player.wait_for(lambda: player.window.zoom.scale == 1)
    assert heights() == usual


def test_two_clicks_lead_from_launch_to_the_first_word(launch, enroll):
    enroll("Anna", "Ben")
    player = launch(asks_name=True)
    player.click("Practice")
    player.click("Ben")
    assert (playing(player), "Today's Practice" in player.text) == ("Ben", True)
    assert [box["state"] for box in player.widgets(tk.Entry)] == ["normal"]


def test_the_practice_button_opens_a_waiting_test(launch, enroll, database, clock):
    enroll("Ben")
    with database.writing() as db:
        today = clock().date()
        class_tests.add(db, plans.this_week(db, today), today)
    player = launch(asks_name=True)
    player.click("Practice")
    player.click("Ben")
    player.type("zzz\n")
    assert len(player.main.visit.waiting_test().sitting.answered) == 1


def test_signing_out_closes_the_question(launch):
    player = launch()
    player.choose("Practice", "Who Is Playing…")
    assert len(player.widgets(tk.Toplevel)) == 1
    player.main.sign_out()
    assert player.widgets(tk.Toplevel) == []


def test_a_double_click_and_a_typed_name_never_sign_in_another_child(launch, enroll, monkeypatch):
    monkeypatch.setattr(buttons, "_DOUBLE_CLICK_SECONDS", 60)
    enroll("Ana", "Ben")
    player = ask(launch())
    for event in ("<Enter>", "<Button-1>", "<ButtonRelease-1>"):
        player.button("Ben").event_generate(event, x=5, y=5)
    player.press("Key-Return")
    assert playing(player) == "Guest"
    player.button("Ben").focus_force()
    player.type("ana\n")
    assert playing(player) == "Ana"
