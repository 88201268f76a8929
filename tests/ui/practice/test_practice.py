from datetime import date
from tkinter import ttk
from tkinter.font import Font

import pytest

from hangman import speech
from hangman.core.units import Unit, Word
from hangman.store.school import class_tests, plans, units
from hangman.ui.kit import buttons
from hangman.ui.kit.stage import Caption
from hangman.ui.practice import question
from hangman.ui.shell import main

OWL = ("owl", "a night bird", "An owl hoots.")


@pytest.fixture
def voiced(launch, monkeypatch):
    monkeypatch.setattr(speech.Voice, "available", True)


def test_idleness_signs_out_and_the_round_waits_for_its_own_pupil(launch, add_unit, monkeypatch):
    add_unit("Birds", OWL)
    player = launch()
    player.sign_in("Ana")
    player.choose("Game", "New")
    player.type("w")
    monkeypatch.setattr(main, "IDLE_SECONDS", 0.01)
    player.press("KeyRelease-w")
    player.wait_for(lambda: "Playing: Guest" in player.text)
    assert "not finished" not in player.text
    monkeypatch.setattr(main, "IDLE_SECONDS", 300)
    player.sign_in("ANA")
    player.click("Resume")
    assert player.letters == "_w_"


def test_learn_plays_shows_covers_corrects_and_brings_back(launch, add_unit):
    add_unit("Birds", OWL, tip="Listen for ow.")
    player = launch()
    player.choose("Practice", "More Practice", "Learn")
    player.type("owl\n")
    assert all(text in player.text for text in (*OWL, "Listen for ow."))
    player.click("Cover It")
    assert "owl" not in player.text
    player.type("\n")
    assert "Write the word in the box first." in player.text
    player.type("wol\n")
    assert "You wrote" in player.text
    player.type("\nowl\n")
    assert "You fixed it!" in player.text
    player.type("\n")
    assert "tricky one again" in player.text
    assert not player.offers("Practice", "Minesweeper Break")
    player.type("owl\n\n")
    assert "✓ owl" in player.text
    assert player.offers("Practice", "Minesweeper Break")


def test_a_spoken_test_says_word_sentence_word_and_shows_nothing(launch, add_unit, voiced):
    add_unit("Birds", OWL)
    player = launch()
    player.choose("Practice", "More Practice", "Spelling Test")
    player.click("Repeat")
    player.click("Slower")
    dictated = ("owl", "An owl hoots.", "owl")
    assert player.main.voice.said == [(dictated, False), (dictated, False), (dictated, True)]
    assert "night bird" not in player.text
    player.click("Use the voice")
    assert "“An _____ hoots.”" in player.text
    player.click("Read Aloud")
    assert player.main.voice.said[-1][0] == (
        "a night bird",
        "An _____ hoots.",
        "It starts with O and has 1 syllable.",
    )
    player.type("oul\n")
    assert "You spelled 0 of 1" in player.text


def test_a_voice_that_fails_gives_way_to_the_clues(launch, add_unit, voiced, monkeypatch):
    monkeypatch.setattr(question, "_VOICE_CHECK_SECONDS", 0.01)
    add_unit("Birds", OWL)
    player = launch()
    player.choose("Practice", "More Practice", "Spelling Test")
    player.main.voice.available = False
    player.wait_for(lambda: "a night bird" in player.text)


@pytest.mark.parametrize("no_flash", [0, 1])
def test_a_bare_word_is_flashed_and_cannot_be_copied(launch, add_unit, sql, monkeypatch, no_flash):
    monkeypatch.setattr(question, "FLASH_SECONDS", 0 if no_flash else 60)
    sql("INSERT INTO Pupils (ID, Name) VALUES ('ana', 'Ana')")
    sql("INSERT INTO PupilSettings VALUES ('ana', 'no_flash', ?)", no_flash)
    add_unit("Bare", "quokka")
    player = launch()
    player.sign_in("Ana")
    player.choose("Practice", "Today's Practice")
    player.type("qu")
    assert ("quokka" in player.text, player.main.screen.box.get()) == (True, "")
    player.click("Cover It")
    monkeypatch.setattr(question, "FLASH_SECONDS", 0)
    player.click("Show Again")
    assert ("quokka" in player.text) == bool(no_flash)


def test_paste_is_off_and_the_on_screen_keys_can_write_anything(launch, add_unit):
    add_unit("Odd", ("O'k é-x", "a made-up word", ""), ("a", "one", ""), ("b", "two", ""))
    player = launch()
    player.choose("Options", "On-Screen Letters")
    player.choose("Practice", "More Practice", "Spelling Test")
    player.window.clipboard_append("pasted")
    player.press("<Paste>", "<PasteSelection>")
    for key in ("Caps", "O", "'", "k", "Space", "é", "-", "z", "Backspace", "x"):
        player.click(key)
    assert player.main.screen.box.get() == "O'k é-x"


def test_my_progress_shows_only_this_pupils_words(launch, add_unit):
    add_unit("Birds", OWL)
    player = launch()
    player.sign_in("Ana")
    player.choose("Practice", "More Practice", "Spelling Test")
    player.click("I Don't Know")
    player.choose("Practice", "My Garden")
    assert "Tricky words: owl" in player.text
    player.sign_in("Ben")
    player.choose("Practice", "My Garden")
    assert "Ben’s Garden\nPress Practice to plant your first words." in player.text
    assert "Tricky" not in player.text


def test_large_text_enlarges_the_window_for_that_pupil_only(launch, sql):
    sql("INSERT INTO Pupils (ID, Name) VALUES ('ana', 'Ana')")
    sql("INSERT INTO PupilSettings VALUES ('ana', 'large_text', 1)")
    player = launch()
    player.sign_in("Ana")
    player.wait_for(lambda: player.window.zoom.scale > 1.2)
    player.choose("Practice", "I'm Done")
    player.wait_for(lambda: player.window.zoom.scale == 1)


def test_a_double_click_or_a_held_enter_does_not_skip_a_screen(launch, add_unit, monkeypatch):
    monkeypatch.setattr(buttons, "_DOUBLE_CLICK_SECONDS", 60)
    add_unit("Birds", OWL, ("wren", "a small bird", ""))
    player = launch()
    player.choose("Practice", "More Practice", "Spelling Test")
    for event in ("<Enter>", "<Button-1>", "<ButtonRelease-1>"):
        player.button("I Don't Know").event_generate(event, x=9, y=9)
    assert "Number 1 of 2." in player.text
    player.choose("Practice", "More Practice", "Learn")
    player.click("Leave")
    player.type("owl")
    on_x11 = player.window.tk.call("tk", "windowingsystem") == "x11"
    held = [("KeyRelease", 630), ("Key", 630)] if on_x11 else [("Key", 600), ("Key", 630)]
    for event, moment in [("KeyRelease", 50), ("Key", 100), *held]:
        player.window.focus_get().event_generate(f"<{event}-Return>", time=moment)
        player.settle()
    assert "Look carefully" in player.text
    if on_x11:  # the release of a quick tap is lost with the screen that it ended
        player.window.focus_get().event_generate("<Key-Return>", time=2000)
        player.wait_for(lambda: "from memory" in player.text)


def test_the_screens_own_captions_do_not_give_the_word_away(launch, add_unit, voiced):
    add_unit("Prefixes", "repeat")
    player = launch()
    player.choose("Practice", "More Practice", "Spelling Test")
    labels = [button["text"] for button in player.widgets(ttk.Button)]
    assert ("Again" in labels, "Repeat" in labels) == (True, False)


def test_a_shortcuts_activity_opens_again_for_the_pupil_who_gives_their_name(launch, add_unit):
    add_unit("Birds", OWL)
    player = launch("test")
    player.sign_in("Ana")
    assert {"Number 1 of 1.", "Playing: Ana"} <= set(player.text.splitlines())


def test_a_test_asks_before_it_is_left_shows_no_garden_and_carries_on(launch, add_unit):
    add_unit("Birds", OWL, ("wren", "a small bird", ""))
    player = launch()
    player.choose("Practice", "More Practice", "Spelling Test")
    player.type("oul\n")
    assert not player.offers("Practice", "My Garden")
    player.press("Control-n")
    player.click("Cancel")
    assert "Number 2 of 2." in player.text
    player.choose("Game", "New")
    player.click("Leave")
    player.choose("Practice", "More Practice", "Spelling Test")
    assert "Number 2 of 2." in player.text


def test_nothing_shows_words_while_the_teachers_test_is_unfinished(
    launch, add_unit, database, clock
):
    unit_id = add_unit("Birds", OWL, ("wren", "a small bird", ""))
    with database.writing() as db:
        class_tests.add(db, unit_id, clock().date())
    player = launch()
    player.sign_in("Ana")
    player.click("Practice")
    player.type("oul\n")
    player = launch()
    player.sign_in("Ana")
    for entry in (("Game", "New"), ("Practice", "My Garden"), ("Words", "Choose Unit…")):
        player.choose(*entry)
        assert "Finish your teacher's test first" in player.text
        player.click("OK")
    player.click("Practice")
    assert "Number 2 of 2." in player.text


def test_a_word_with_no_clue_is_only_heard_in_a_test(launch, add_unit, voiced):
    add_unit("Odd", "zorp")
    player = launch()
    player.choose("Practice", "More Practice", "Spelling Test")
    labels = [control["text"] for control in player.widgets((ttk.Button, ttk.Checkbutton))]
    assert ("zorp" in player.text, "Use the voice" in labels) == (False, False)


def test_with_no_voice_there_are_no_voice_buttons(launch, add_unit):
    add_unit("Birds", OWL)
    player = launch()
    player.choose("Practice", "Today's Practice")
    assert [b["text"] for b in player.widgets((ttk.Button, ttk.Checkbutton))] == [
        "I Don't Know",
        "Check",
    ]
    player.click("I Don't Know")
    assert [button["text"] for button in player.widgets(ttk.Button)][-1:] == ["Cover It"]
    assert ("That's okay" in player.text, "You wrote" in player.text) == (True, False)


def test_word_sort_is_offered_only_where_the_words_sort(launch, add_unit):
    def state_when_opened():
        menu = player.menu("Practice", "More Practice", "Word Sort")
        menu.tk.call(menu["postcommand"])
        return str(menu.entrycget("Word Sort", "state"))

    add_unit("Birds", OWL)
    player = launch()
    assert state_when_opened() == "disabled"
    add_unit("Long a", "rain", "day", "mail", "say", "wait", "may")
    assert state_when_opened() == "normal"


def test_a_sorted_word_is_never_broken_across_lines(launch, database):
    words = (Word(f"misinterpretations{n}", heading=f"Group {n % 3}") for n in range(6))
    with database.writing() as db:
        plans.use_now(db, units.add(db, Unit("Long", tuple(words))), date(2020, 1, 6))
    player = launch()
    player.choose("Practice", "More Practice", "Word Sort")
    player.type("123")
    piles = [each for each in player.widgets(Caption) if each["anchor"] == "n" and each["text"]]
    widths = [Font(font=pile["font"]).measure(pile["text"].split()[0]) for pile in piles]
    assert 0 < max(widths) <= piles[0].winfo_width()
