import tkinter as tk
from tkinter import filedialog, ttk

import pytest


@pytest.fixture
def player(launch, add_unit):
    add_unit("Challenge words", "lighthouse", "elephant", ("zigzag", "a crooked line", ""))
    add_unit("Birds", "falcon")
    return launch()


@pytest.fixture
def file(tmp_path, monkeypatch):
    path = tmp_path / "game.hangman"
    for name in ("asksaveasfilename", "askopenfilename"):
        monkeypatch.setattr(filedialog, name, lambda **_: str(path))
    return path


def level(player, steps):
    player.choose("Game", "New by Level…")
    player.press(*["Key-Right"] * steps)
    player.click("Generate Game")


def controls(player):
    (slider,) = player.widgets(tk.Scale)
    buttons = ("Generate Game", "Guess", "Give Up", "Save")
    return [slider["state"] != "disabled", *map(player.can_click, buttons)]


@pytest.mark.parametrize(
    ("steps", "name", "word", "misses"),
    [(0, "Easy", "lighthouse", 10), (1, "Medium", "elephant", 7), (2, "Hard", "zigzag", 4)],
)
def test_a_level_is_lost_exactly_at_its_last_miss(player, steps, name, word, misses):
    level(player, steps)
    assert f"{name}: {len(word)} letters" in player.text
    for letter in "bcdfjkmqvw"[:misses]:
        assert controls(player) == [False, False, True, True, True]
        player.type(letter + "\n")
    assert (player.letters, "You lost" in player.message) == (word, True)
    assert controls(player) == [True, True, False, False, False]


def test_a_level_guess_counts_only_on_enter_and_each_slip_has_its_own_message(player):
    level(player, 2)
    player.type("z")
    assert player.letters == "______"
    player.click("Guess")
    messages = set()
    for text in ("", "ab", "7", "z"):
        player.type(text + "\n")
        messages.add(player.message)
    assert (len(messages), player.letters) == (4, "z__z__")
    assert "Guesses left: 4" in player.text


def test_a_won_level_is_a_high_score_and_asks_no_question(player):
    level(player, 2)
    player.type("x\nz\ni\ng\na\n")
    player.choose("Game", "High Scores")
    (tabs,) = player.widgets(ttk.Notebook)
    assert tabs.tab("current", "text") == "Hard"
    hard = tabs.nametowidget(tabs.select())
    (row,) = hard.rows
    assert (row.cells[1], row.cells[2], row.cells[-1]) == ("1", "0", "2026-09-07")
    assert player.questions == []


def test_the_check_box_takes_the_classs_own_words(player):
    player.choose("Game", "New by Level…")
    player.press("Key-Right", "Key-Right")
    player.click("Use our class's words")
    player.click("Generate Game")
    player.click("Give Up")
    assert player.letters == "falcon"


def test_the_check_box_grows_and_shrinks_with_the_window(player):
    player.choose("Game", "New by Level…")
    (box,) = player.widgets(ttk.Checkbutton)

    def side():
        return int(box.tk.call("image", "height", f"{box['style']}.mark0"))

    usual = side()
    player.main.window.geometry("1000x1000")
    player.wait_for(lambda: side() > 1.8 * usual)
    player.main.window.geometry("500x500")
    player.wait_for(lambda: side() == usual)


def test_a_saved_level_game_loads_with_its_guesses_hints_and_level(player, launch, file):
    level(player, 2)
    player.type("z\nx\n")
    player.choose("Game", "Hint")
    player.click("Save")
    player = launch()
    player.choose("Game", "Load…")
    assert player.letters == "z__z__"
    for text in ("Hard", "a crooked line", "Guesses left: 3", "z x"):
        assert text in player.text


def test_a_foreign_file_is_refused_and_the_game_goes_on(player, file):
    file.write_text("my homework")
    player.choose("Game", "New")
    player.type("f")
    player.choose("Game", "Load…")
    assert "game.hangman is not a saved Hangman game." in player.text
    player.type("\na")
    assert player.letters == "fa____"


def test_two_players_keep_the_word_secret_then_swap(player):
    player.choose("Game", "Two Players…")
    player.type("42\n")
    assert "no letters" in player.text
    secret = player.widgets(ttk.Entry)[0]
    assert secret["show"]
    player.click("Show")
    assert not secret["show"]
    secret.delete(0, "end")
    player.type("ox cart\n")
    assert (player.letters, "cart" in player.text) == ("__ ____", False)
    player.type("".join(f"{letter}\n" for letter in "oxcartz"))
    assert player.main.screen.play.round.guesses == tuple("oxcart")
    assert "Player 1 has 0, Player 2 has 1" in player.text
    player.click("Swap Turns")
    player.type("hen\n")
    assert "Player 1 guesses" in player.text


def test_two_players_asks_the_setter_about_a_misspelled_word(player):
    player.choose("Game", "Two Players…")
    player.type("becuase\n")
    assert "Did you mean “because”?" in player.text
    secret = player.widgets(ttk.Entry)[0]
    secret.delete(0, "end")
    player.type("zorp\n")
    assert "Is it spelled right?" in player.text
    player.type("\n")
    assert player.letters == "____"
