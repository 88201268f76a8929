from datetime import datetime
from random import Random

import pytest

from hangman.app.visit import Visit
from hangman.core.results import Evidence
from hangman.store.school import class_list, classes, plans, units
from hangman.ui.kit import theme

HOPPING = ("hopping", "jumping on one foot", "She is hopping.")


def start(player, *choices):
    player.choose("Game", "Class Game…")
    for text in (*choices, "Start"):
        player.click(text)
    return player.main.screen


def dealt(screen):
    return sorted(word.text for word in screen.game.words)


def test_a_game_by_keyboard_shows_the_pattern_and_records_nothing(launch, add_unit, sql):
    add_unit("Endings", HOPPING)
    player = launch()
    player.sign_in("Ana")
    player.choose("Game", "Class Game…")
    player.type("3\npx")
    screen = player.main.screen
    assert (screen.game.scores, "Purple's turn" in player.text) == ((2, 0, 0), True)
    player.press("Key-BackSpace", "Key-question")
    assert {"Orange's turn", "jumping on one foot", "Solve it for 10"} <= set(
        player.text.split("\n")
    )
    player.type("\nhoping\n\nhopping\n")
    for text in ("Purple got it! +10", "jumping on one foot", "Doubling before a suffix"):
        assert text in player.text
    marked = [
        w["text"]
        for w in player.widgets(under=screen.stage)
        if w.winfo_class() == "Label" and w["background"] == theme.GOLD
    ]
    assert marked == ["p", "p"]  # the join
    player.type("\n")
    assert "Purple wins!" in player.text
    player.main.quit()
    assert sql("SELECT * FROM Results") == sql("SELECT * FROM Places") == []


def test_a_game_by_board_alone_can_be_undone_and_asks_before_it_is_left(launch, add_unit):
    add_unit("Made up", "zorp")
    player = launch()
    screen = start(player, "4 Teams")
    for text in ("z", "Solve", *"zorp", "Check", "Undo"):
        player.click(text)
    assert (screen.game.scores, screen.game.team) == ((1, 0, 0, 0), 1)
    player.choose("Game", "New")
    player.click("Cancel")
    player.choose("Game", "Give Up")
    player.click("Who Won?")
    assert "Blue wins!" in player.text
    player.click("Finish")
    assert (player.main.keys.winfo_ismapped(), "Playing: Guest" in player.text) == (False, True)


def test_the_hardest_words_are_those_that_this_class_missed(launch, add_unit, database, classroom):
    unit_id = add_unit("Birds", "heron", "wren", "eagle")
    player = launch()
    start(player, "Hardest Words")
    assert "No word has been missed yet" in player.text
    with database.writing() as db:
        unit, other = units.load(db, unit_id), classes.add_class(db, "Oak")
        elm = classes.add_class(db, "Elm")
    for class_id, word, typed in (
        (other, "wren", "ren"),
        (elm, "heron", "herron"),
        (elm, "eagle", "eagle"),
    ):
        classroom.class_id = class_id
        visit = Visit(classroom, Random(1), classroom.pupil_called("Ana"))
        outcome = "right" if typed == word else "wrong"
        visit.record(
            "test", "Birds", word, typed, outcome, Evidence.RECALL, global_unit=unit.global_id
        )
    classroom.writer.settle()
    assert dealt(start(player, "Elm", "Hardest Words")) == ["heron"]


def test_this_weeks_words_include_each_groups(launch, add_unit, database, clock):
    add_unit("Birds", "heron", "wren")
    fish = add_unit("Fish", "cod", "Wren", this_week=False)
    add_unit("Later", "ant", this_week=False)
    with database.writing() as db:
        group = classes.add_group(db, "", "Red")
        class_list.add(db, ["Ana"], datetime(2026, 9, 1), "", group)
        plans.use_now(db, fish, clock().date(), group)
    assert sorted(map(str.lower, dealt(start(launch())))) == ["cod", "heron", "wren"]


@pytest.mark.parametrize("size", ["616x400", "770x500", "1920x1030"])
def test_nothing_is_clipped(launch, add_unit, size):
    add_unit("Long", ("responsibilities", "things that you must do " * 3, "A long one " * 6))
    player = launch()
    start(player, "4 Teams")
    player.window.geometry(size)
    for text in ("Hint", "Hint", "Solve", "Check", "Cancel", "Give Up", "Who Won?", "Play Again"):
        player.click(text)
        assert player.clipped() == []
