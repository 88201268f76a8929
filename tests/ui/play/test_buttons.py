"""The form's right column: Play, Practice, Hint and Solve, and the box that stands over it."""

import sys
import tkinter as tk
from collections import Counter
from tkinter import font, messagebox, ttk

import pytest

from hangman import speech
from hangman.ui.kit import theme
from hangman.ui.kit.keys import even_rows
from hangman.ui.play import classic

REAL_BOX = messagebox.askyesno
BOX = ".__tk__messagebox"


@pytest.fixture
def player(launch, add_unit):
    add_unit("Birds", ("heron", "a wading bird", "A heron stood still."), "zorp")
    player = launch()
    player.plays_again = None  # as Escape does, so that a finished round stays
    return player


def buttons(player):
    return [made["text"] for made in player.widgets(ttk.Button)]


def test_the_column_has_play_and_practice_between_rounds_and_hint_and_solve_in_one(player):
    assert buttons(player) == ["Play", "Practice"]
    player.click("Play")
    assert buttons(player) == ["Hint", "Solve"]
    player.click("Hint")
    player.type("h")
    assert (player.letters, "a wading bird" in player.text) == ("h____", True)
    player.choose("Game", "Give Up")
    player.wait_for(lambda: player.questions)
    assert buttons(player) == ["Play", "Practice"]


def test_before_the_box_there_is_no_button_and_nothing_that_the_box_says(player, monkeypatch):
    monkeypatch.setattr(classic, "PAUSE_SECONDS", 60)
    monkeypatch.setattr(speech.Voice, "available", True)
    player.click("Play")
    player.click("Hint")
    player.type("heron")
    player.wait_for(lambda: player.main.voice.said)
    assert player.main.voice.said == [(("heron",), False)]
    assert buttons(player) == []
    assert ("You won" in player.text, "wading" in player.text) == (False, False)
    assert player.message == "Words found: 1 of 1"
    player.choose("Game", "New")
    player.choose("Game", "Give Up")
    assert player.message == "Words found: 1 of 2"


def marked_letters(player):
    labels = player.form.word.winfo_children()
    return "".join(label["text"] for label in labels if label["background"] == theme.GOLD)


def test_a_round_ends_with_its_pattern_marked_or_a_near_miss_corrected(player, add_unit):
    add_unit("Tch", "catch", "sketch", "pitch", "hutch", "match")
    player.click("Play")
    player.type("cath")
    player.wait_for(lambda: marked_letters(player))
    assert marked_letters(player) == "tch"
    player.choose("Game", "New")
    for wrong in ("banana", "skech"):
        player.click("Solve")
        player.type(f"{wrong}\n")
    assert "was close" not in player.text
    player.choose("Game", "Give Up")
    player.wait_for(lambda: "“skech” was close." in player.text)
    assert player.clipped() == []


def test_no_grade_level_shows_above_a_round(player, add_unit):
    add_unit("Grade 2: Long a", "rain")
    player.click("Play")
    assert ("Long a" in player.text, "Grade" in player.text) == (True, False)


def test_a_wrong_solve_costs_a_guess_and_is_listed_and_a_right_one_wins(player):
    player.click("Play")
    player.click("Solve")
    player.type("\nherron\n")
    assert {"Wrong tries: herron", "Guesses left: 6"} <= set(player.text.splitlines())
    player.type("h")
    player.choose("Game", "Solve…")
    player.type("xyz")
    player.press("Key-Escape")
    player.type("e")
    assert (player.letters, "Guesses left: 6" in player.text) == ("he___", True)
    player.press("Control-Key-e")
    player.type("heron\n")
    player.wait_for(lambda: player.questions)
    assert player.questions == [
        ("You won! Do you want to play again?", "heron: a wading bird", "heron")
    ]


def test_a_word_is_solved_by_mouse_alone(player):
    player.choose("Options", "On-Screen Letters")
    for text in ("Play", "e", "Solve", *"herx", "Backspace", *"on", "Check"):
        player.click(text)
    player.wait_for(lambda: "You won" in player.message)


def test_the_solve_box_takes_no_emoji(player):
    player.click("Play")
    player.click("Solve")
    for key in ("h", "\N{GRINNING FACE}", "e", "\b"):
        player.main.screen.press(key)
    assert [box.get() for box in player.widgets(tk.Entry)] == ["h"]


def test_give_up_finishes_the_drawing(player, monkeypatch):
    shown = []
    player.click("Play")
    monkeypatch.setattr(player.form.easel, "show", lambda _, *stage: shown.append(stage))
    player.choose("Game", "Give Up")
    assert shown[0] == (7, 7, ())


@pytest.mark.parametrize("voice", [True, False])
def test_no_clue_is_in_italics_and_only_a_voice_reads_them(player, monkeypatch, voice):
    monkeypatch.setattr(speech.Voice, "available", None)  # still being looked for
    for text in ("Play", "Hint", "Hint"):
        player.click(text)
    assert "Read Aloud" not in buttons(player)
    monkeypatch.setattr(speech.Voice, "available", voice)
    player.wait_for(lambda: not player.main.screen._probe.is_set)
    assert ("Read Aloud" in buttons(player)) == voice
    slants = {
        label["text"]: font.Font(label, font=label["font"]).actual("slant")
        for label in player.widgets(tk.Label)
    }
    assert (slants["a wading bird"], slants["“A _____ stood still.”"]) == ("roman", "roman")


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="the box is the system's own there")
@pytest.mark.parametrize("size", ["500x500", "1920x1050"])
def test_the_box_leaves_the_picture_and_word_clear_and_escape_keeps_them(player, monkeypatch, size):
    monkeypatch.setattr(messagebox, "askyesno", REAL_BOX)
    window, form, places = player.window, player.form, []
    window.geometry(size)

    def escape():
        if not window.tk.call("grab", "current"):
            window.after(20, escape)
            return
        window.update()
        places.extend(int(window.tk.call("winfo", n, BOX)) for n in ("rootx", "rooty", "height"))
        window.tk.call("focus", "-force", f"{BOX}.yes")
        window.tk.call("event", "generate", f"{BOX}.yes", "<Escape>")

    player.click("Play")
    escape()
    player.type("heron")
    player.wait_for(lambda: places)
    x, y, height = places
    assert x >= form.canvas.winfo_rootx() + form.canvas.winfo_width()
    assert y + height <= form.word.winfo_rooty()
    assert (player.main.closed, player.letters) == (False, "heron")
    player.click("Play")
    assert player.letters == "____"


@pytest.mark.parametrize("count", [1, 26, 28, 31, 33, 49, 61])
def test_the_on_screen_letters_have_no_orphan_row(count):
    keys = [str(number) for number in range(count)]
    rows = even_rows(keys, 1.7)
    assert [key for row in rows for key in row] == keys
    lengths = Counter(map(len, rows))
    assert max(lengths) - min(lengths) <= 1


@pytest.mark.parametrize("size", ["400x400", "500x500", "1024x570", "1920x1030"])
def test_nothing_on_the_form_is_clipped(player, monkeypatch, size):
    monkeypatch.setattr(speech.Voice, "available", True)
    player.window.geometry(size)
    for step in ("Play", "Hint", "Solve", "New by Level…", "Generate Game", "Solve", "Give Up"):
        assert player.clipped() == []
        if step.endswith("…"):
            player.choose("Game", step)
        else:
            player.click(step)
    assert player.clipped() == []


def test_a_click_takes_the_slider_to_the_nearest_level(player):
    player.choose("Game", "New by Level…")
    (slider,) = player.widgets(tk.Scale)
    x = slider.winfo_width() - 30
    slider.event_generate("<Button-1>", x=x, y=9, rootx=slider.winfo_rootx() + x)
    assert "Hard: 6 letters" in player.text


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="only X11 loses a key's release")
def test_an_enter_counts_though_the_last_ones_release_was_lost(player):
    player.click("Play")
    for word, moment in (("herron", 1000), ("heron", 3000)):
        player.click("Solve")
        player.type(word)
        player.window.focus_get().event_generate("<Key-Return>", time=moment)
        player.settle()
    player.wait_for(lambda: "You won" in player.message)
