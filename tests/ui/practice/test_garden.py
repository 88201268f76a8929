import pytest

from hangman.core.learning import garden
from hangman.core.learning.creatures import Creature
from hangman.core.learning.garden import Bed, Growth, Plant
from hangman.core.results import RIGHT, Evidence
from hangman.store.school import class_tests
from hangman.ui.kit.raster import Area, bounds, render
from hangman.ui.pictures import creatures, meadow, plants
from hangman.ui.practice import growth
from hangman.ui.practice.garden_view import GardenView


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
    stages = [plants.plant(variety, step) for step in range(plants.FULL_GROWN + 1)]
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
    assert set(creatures.CREATURES) == set(garden.CREATURES)
    bare = meadow.meadow(460, 1, [])
    assert all(meadow.meadow(460, 1, [gift]) != bare for gift in garden.GIFTS.values())


def test_a_long_garden_is_drawn_as_it_scrolls_into_view(launch, add_unit):
    words = [f"{a}{b}orp" for a in "bcdfghjklm" for b in "aeiouy"]
    add_unit("Long", *words)
    player = launch()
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
    player.press(*["Next"] * 4)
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
    strip = growth.GrowthStrip(player.main.body, (16, 16, 468, 110), grown)
    player.settle()
    assert "Hazel the hedgehog moved in! 1 plant grew in your garden." in player.text
    player.wait_for(lambda: is_all_painted(strip) and not player.window.tk.call("after", "info"))
    for thing in range(3):
        _, top, _, bottom = strip.bbox(f"thing{thing}")
        assert 0 <= top < bottom <= strip.winfo_height()
