"""A turn in the window: its picture, its buttons, and what it reads aloud."""

import tkinter as tk
from itertools import pairwise

import pytest

from hangman import speech
from hangman.core.learning.building import STEPS
from hangman.store.school import class_tests, pupil_settings
from hangman.ui.kit.buttons import StageButton
from hangman.ui.kit.raster import render_field
from hangman.ui.pictures import BUILT_IN_PRACTICE, scenes
from hangman.ui.practice.summary import SummaryScreen
from hangman.ui.practice.turn_picture import TurnPicture

WORDS = ("catch", "sketch", "pitch")


@pytest.fixture
def player(launch, add_unit):
    add_unit("Tch", *WORDS)
    player = launch()
    player.sign_in("Ana")
    return player


def picture_sizes(player):
    return [picture.winfo_width() for picture in player.widgets(TurnPicture)]


@pytest.mark.parametrize("picture", BUILT_IN_PRACTICE)
def test_every_step_of_building_can_be_seen(picture):
    looks = [render_field(scenes.building(picture, n), 104, samples=1) for n in range(STEPS + 1)]
    assert all(one.pixels != other.pixels for one, other in pairwise(looks))


def test_the_picture_is_small_for_writing_and_correction_and_large_when_right(player):
    player.click("Practice")
    assert player.main.screen.picture in BUILT_IN_PRACTICE
    (small,) = picture_sizes(player)
    trail = player.main.screen.stage.trail.winfo_width()
    player.type("cach\n")
    assert picture_sizes(player) == [small]
    player.type("\ncatch\n")
    assert picture_sizes(player)[0] > 2 * small
    assert player.main.screen.stage.trail.winfo_width() == trail
    player.choose("Practice", "More Practice", "Spelling Test")
    assert picture_sizes(player) == []


def test_a_turn_ends_with_every_word_credited_a_puzzle_and_the_way_to_the_garden(player):
    player.click("Practice")
    player.type("cach\n\ncatch\n\nsketch\n\npitch\n\ncach\n\n\n")
    assert isinstance(player.main.screen, SummaryScreen)
    assert all(each in player.text for each in ("★ catch", "✓ sketch", "✓ pitch"))
    player.wait_for(lambda: "Pip the rabbit moved in!" in player.text)
    assert player.clipped() == []
    player.click("My Garden")
    player.click("Back")
    player.click("Puzzle")
    assert ("Clue:" in player.text, player.main.screen.picture != "gallows") == (True, True)
    player.choose("Game", "Give Up")
    player.click("Next")
    player.click("My Garden")
    assert "Ana’s Garden" in player.text
    player.choose("Practice", "Who Is Playing…")
    assert player.can_click("✓ Ana")


def test_with_motion_off_nothing_moves(player, monkeypatch):
    player.choose("Options", "Moving Pictures")
    moves = []
    player.click("Practice")
    player.type("catch\n\nsketch\n\npitch\n\n")
    player.wait_for(lambda: "moved in" in player.text)
    move = tk.Canvas.move

    def note_move(canvas, tag, *offset):
        if isinstance(tag, str):  # A single item is moved when its image is first ready.
            moves.append(tag)
        move(canvas, tag, *offset)

    monkeypatch.setattr(tk.Canvas, "move", note_move)
    player.wait_for(
        lambda: len(player.window.tk.splitlist(player.window.tk.call("after", "info"))) < 3
    )
    assert moves == []


def test_a_correction_has_one_idea_and_the_rest_is_a_click_away(player):
    player.click("Practice")
    player.type("cach\n")
    brief = player.text
    player.click("Tell Me More")
    assert set(brief.splitlines()) < set(player.text.splitlines())
    player.type("\n")
    assert "write it again" in player.text


def test_after_read_aloud_enter_goes_on(player, monkeypatch):
    monkeypatch.setattr(speech.Voice, "available", True)
    player.click("Practice")
    player.type("cach\n")
    player.button("Read Aloud").focus_set()
    player.click("Read Aloud")
    player.type("\n")
    assert "write it again" in player.text


def test_tiles_take_typed_letters(player):
    player.click("Practice")
    player.type("cach\n\ncach\n\n")
    player.type("z")
    assert "No tile fits “z” there." in player.text
    player.type("ca\n")
    assert "Put a tile on every line first." in player.text
    player.type("tch\n")
    assert "You built it!" in player.text


@pytest.fixture
def listener(player, database, monkeypatch):
    """A pupil who has everything read aloud."""
    monkeypatch.setattr(speech.Voice, "available", True)
    player.main.classroom.writer.settle()
    with database.writing() as db:
        pupil_settings.save(db, [player.main.visit.pupil.id], read_aloud=True)
    player.sign_in("Ana")
    return player


def test_the_support_reads_dialogs_and_the_play_again_question(listener):
    said = listener.main.voice.said
    listener.choose("Practice", "More Practice", "Spelling Test")
    listener.choose("Game", "New")
    question, buttons = said[-1][0]
    assert (question in listener.text, buttons) == (True, "Press Leave or Cancel.")
    listener.click("Leave")
    listener.choose("Game", "Give Up")
    listener.wait_for(lambda: listener.questions)
    assert listener.questions[0][0] in [phrases[-1] for phrases, _ in said if phrases]


def test_a_waiting_test_is_announced_and_its_corrections_are_read(listener, database, clock):
    assert "has a test for you" not in listener.text
    with database.writing() as db:
        class_tests.add(db, 1, clock().date())
    listener.sign_in("Ana")
    assert "Your teacher has a test for you." in listener.text
    assert listener.clipped() == []
    listener.click("Practice")
    listener.type("cach\n" * len(WORDS))
    assert set(WORDS) < set(listener.main.voice.said[-1][0])


def test_without_the_support_a_dialog_is_not_read(player):
    player.choose("Practice", "More Practice", "Spelling Test")
    player.choose("Game", "New")
    assert "Leave the test?" in player.text
    assert player.main.voice.said == []


@pytest.mark.parametrize("has_room", [True, False])
def test_nothing_is_said_to_have_grown_if_the_answers_cannot_be_kept(player, monkeypatch, has_room):
    writer = player.main.classroom.writer
    always = property(lambda _: not has_room, lambda *_: None)
    monkeypatch.setattr(type(writer), "has_no_room", always, raising=False)
    player.click("Practice")
    player.type("catch\n\nsketch\n\npitch\n\n")
    player.wait_for(lambda: player.window.focus_get() is player.main.screen.stage.buttons.main)
    assert ("grew in your garden" in player.text) == has_room


def test_the_support_reads_every_step_aloud_and_every_button_has_an_icon(listener):
    player = listener
    player.click("Practice")
    for keys in ("cach\n", "\n", "cach\n", "\n", "catch\n", "\n", "catch\n", "\n"):
        stage = player.main.screen.stage
        shown = stage.praise if stage.praise.winfo_ismapped() else stage.instruction
        assert shown["text"].removeprefix("✓ ") in player.main.voice.said[-1][0]
        assert all(button["image"] for button in player.widgets(StageButton, stage.buttons))
        player.type(keys)


def test_a_tests_summary_never_shows_a_wrong_spelling_above_or_before_the_right_one(player):
    player.choose("Practice", "More Practice", "Spelling Test")
    for _ in WORDS:
        player.type(player.main.screen.step.card.word.text.replace("tch", "ch") + "\n")
    sheet = player.main.screen.stage.sheet
    texts = [item for item in sheet.find_all() if sheet.type(item) == "text"]
    boxes = {sheet.itemcget(item, "text"): sheet.bbox(item) for item in texts}
    for word in WORDS:
        _, top, right, bottom = boxes[word]
        wrong = boxes[f"You wrote: {word.replace('tch', 'ch')}"]
        assert (wrong[0] >= right, top <= wrong[1], wrong[3] <= bottom) == (True, True, True)


def test_turn_after_turn_piles_up_no_widgets(player, add_unit):
    def count(widget):
        return 1 + sum(map(count, widget.children.values()))

    counts = []
    for _ in range(3):
        player.choose("Practice", "More Practice", "Spelling Test")
        player.type("cach\n" * 3)
        player.choose("Practice", "Today's Practice")
        player.type("cach\n\n")
        player.choose("Practice", "More Practice", "Review")
        player.main.go_home()
        player.wait_for(lambda: "My Garden" in player.text)
        counts.append(count(player.window))
    assert counts[1] == counts[2]
