import pytest

from hangman.core.learning import garden
from hangman.core.learning.creatures import KINDS, Creature
from hangman.core.learning.garden import Bed, Growth, Plant
from hangman.core.results import RIGHT, Evidence
from hangman.store.school import class_tests
from hangman.ui.kit.raster import Area, bounds, render
from hangman.ui.pictures import creatures, meadow, plants
from hangman.ui.practice import growth
from hangman.ui.practice.garden_view import GardenView
from hangman.ui.practice.home_meadow import HomeMeadow


def look(shapes):
    return render(shapes, Area(-45, -85, 90, 90), "#FFFFFF", samples=1).pixels


def open_garden(player):
    player.choose("Practice", "My Garden")
    (view,) = player.widgets(GardenView)
    return view


def is_all_painted(canvas):
    images = [item for item in canvas.find_all() if canvas.type(item) == "image"]
    return all(canvas.itemcget(item, "image") for item in images) and not canvas.find_withtag(
        "sketch"
    )


@pytest.mark.parametrize("variety", range(0, len(plants.VARIETIES), 5))
def test_every_step_of_growth_can_be_seen_and_fits_its_row(variety):
    stages = [plants.plant(variety, step) for step in range(garden.FULL_GROWN + 1)]
    for step in range(1, len(stages)):
        changed = sum(
            a != b for a, b in zip(look(stages[step - 1]), look(stages[step]), strict=True)
        )
        assert changed > 3 * 60, step
        assert -bounds(stages[step]).top <= plants.height(step) + 5


def test_even_seedlings_differ():
    seedlings = {look(plants.plant(variety, 1)) for variety in range(len(plants.VARIETIES))}
    assert len(seedlings) == len(plants.VARIETIES)


def test_every_creature_and_gift_has_a_picture():
    assert set(creatures.CREATURES) == set(KINDS)
    bare = meadow.meadow(460, 200, 1, [])
    assert all(meadow.meadow(460, 200, 1, [gift]) != bare for gift in garden.GIFTS.values())


def test_a_long_garden_is_drawn_as_it_scrolls_into_view(launch, add_unit):
    words = [f"{a}{b}orp" for a in "bcdfghjklm" for b in "aeiouy"]
    add_unit("Long", *words)
    player = launch()
    player.sign_in("Ana")
    visit, unit = player.main.visit, player.main.dealer.unit()
    for word in words:
        visit.record(
            "learn", "Long", word, word, RIGHT, Evidence.RECALL, global_unit=unit.global_id
        )
    view = open_garden(player)
    assert "1 day of practice · 60 plants · 1 wildflower · 1 friend" in player.text
    assert "Pip the rabbit" in player.text
    assert words[0] in player.text
    assert words[-1] not in player.text
    player.press(*["Next"] * 8)
    assert words[-1] in player.text
    player.wait_for(lambda: is_all_painted(view))
    assert player.clipped() == []


def test_no_word_shows_while_a_test_waits(launch, add_unit, database, clock):
    unit_id = add_unit("Birds", "heron", "wren")
    player = launch()
    player.sign_in("Ana")
    open_garden(player)
    assert "heron" in player.text
    with database.writing() as db:
        class_tests.add(db, unit_id, clock().date())
    open_garden(player)
    assert "heron" not in player.text
    assert "hidden until you finish your test" in player.text


def test_what_grew_springs_up_and_then_stands_still(launch, add_unit, monkeypatch):
    monkeypatch.setattr(growth, "SECONDS", 0.1)
    add_unit("Birds", "heron")
    player = launch()
    grown = Growth([Plant("heron", 14)], [Bed("b", "Birds", [], [], Creature(2))], [], 3)
    strip = growth.GrowthStrip(player.main.body, (16, 16, 468, 110), grown, moving=True)
    player.settle()
    assert "Hazel the hedgehog moved in! 1 plant grew in your garden." in player.text
    player.wait_for(lambda: is_all_painted(strip) and not player.window.tk.call("after", "info"))
    for thing in range(3):
        _, top, _, bottom = strip.bbox(f"thing{thing}")
        assert 0 <= top < bottom <= strip.winfo_height()


def finish_unit(player, add_unit, name, word):
    add_unit(name, word)
    unit = player.main.dealer.unit()
    what = "learn", name, word, word, RIGHT, Evidence.RECALL
    player.main.visit.record(*what, global_unit=unit.global_id)


def test_a_guests_garden_shows_no_words(launch, add_unit):
    player = launch()
    finish_unit(player, add_unit, "Birds", "heron")
    open_garden(player)
    assert ("1 plant" in player.text, "heron" in player.text) == (True, False)


def test_the_form_shows_a_pupils_meadow_without_words_or_counts_and_it_opens(launch, add_unit):
    player = launch()
    player.sign_in("Ana")
    finish_unit(player, add_unit, "Birds", "heron")
    player.main.go_home()
    player.wait_for(lambda: player.widgets(HomeMeadow))
    assert "heron" not in player.text
    assert not any(map(str.isdigit, player.text))
    player.widgets(HomeMeadow)[0].event_generate("<Button-1>", x=9, y=9)
    player.settle()
    assert "Ana’s Garden" in player.text
    player.choose("Practice", "I'm Done")
    player.wait_for(lambda: not player.window.tk.call("after", "info"))
    assert player.widgets(HomeMeadow) == []


def test_a_creature_answers_a_click_and_becomes_the_companion(launch, add_unit):
    player = launch()
    player.sign_in("Ana")
    finish_unit(player, add_unit, "Birds", "heron")
    finish_unit(player, add_unit, "Trees", "oak")
    view = open_garden(player)
    assert player.main.visit.companion == 1
    player.wait_for(lambda: is_all_painted(view))
    left, top, right, bottom = view.bbox(view.find_withtag("creature2")[0])
    for event in ("<Motion>", "<Button-1>", "<ButtonRelease-1>"):
        view.event_generate(event, x=(left + right) // 2, y=(top + bottom) // 2)
    player.settle()
    assert "Hi, I'm Hazel!" in player.text
    player.click("Take Hazel Along")
    player.choose("Options", "Picture", "Rocket")
    player = launch()
    assert player.main.picture == "gallows"
    player.sign_in("Ana")
    assert (player.main.visit.companion, player.main.picture) == (2, "rocket")


def test_a_child_who_leaves_a_test_as_a_guest_sees_none_of_it_in_the_garden(
    launch, add_unit, database, clock
):
    unit_id = add_unit("Birds", "heron", "wren")
    with database.writing() as db:
        class_tests.add(db, unit_id, clock().date())
    player = launch()
    player.sign_in("Ana")
    player.click("Practice")
    player.type("a\n")
    player.choose("Practice", "I'm Done")
    player.click("Leave")
    open_garden(player)
    assert ("heron" in player.text, "wren" in player.text) == (False, False)
    player.choose("Game", "New")
    assert player.letters == "_____"
