"""Every picture counts any number of misses, and the easel shows it faithfully."""

import itertools
import string
import subprocess
import sys
import time
import tkinter as tk

import pytest

from hangman import shipped
from hangman.ui.kit import theme
from hangman.ui.kit.picture_field import BAND_TOP, FIELD
from hangman.ui.kit.raster import render_field
from hangman.ui.kit.shapes import Oval, Stroke, flatten
from hangman.ui.kit.zoom import Zoom
from hangman.ui.pictures import PICTURES, scene_player
from hangman.ui.pictures.actors import frame
from hangman.ui.pictures.easel import Easel
from hangman.ui.pictures.scenes import scene, win

every_picture = pytest.mark.parametrize("picture", PICTURES)


def pixels(picture, misses, allowed, size=128):
    rows = render_field(scene(picture, misses, allowed), size, samples=1).rows
    return [row[x : x + 4] for row in rows for x in range(0, len(row), 4)]


def luminance(rgb):
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in rgb]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


class Stage:
    """An easel on a real Canvas."""

    def __init__(self, root):
        self.root = root
        self.canvas = tk.Canvas(root, width=FIELD, height=FIELD, highlightthickness=0)
        self.easel = Easel(self.canvas, Zoom(root))
        self.resize(FIELD)

    def resize(self, side):
        self.root.geometry("600x600")
        self.root.deiconify()
        self.canvas.place(x=0, y=0, width=side, height=side)
        self.root.update()

    def items(self, kind):
        return [item for item in self.canvas.find_all() if self.canvas.type(item) == kind]

    def settle(self, timers=frozenset()):
        """Wait until the easel has nothing left to do."""
        deadline = time.monotonic() + 30
        while self.timers() - timers:
            assert time.monotonic() < deadline
            self.root.update()
            time.sleep(0.001)

    def kinds(self):
        return [self.canvas.type(item) for item in self.canvas.find_all()]

    def timers(self):
        return set(self.root.tk.splitlist(self.root.tk.call("after", "info")))


@pytest.fixture
def stage(root):
    return Stage(root)


def test_the_table_of_pictures_loads_no_picture():
    code = "import sys, hangman.ui.pictures; print([m for m in sys.modules if 'pictures.' in m])"
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=f"{shipped.PACKAGE}/..", capture_output=True, text=True
    )
    assert result.stdout.strip() == "[]"


@every_picture
def test_every_miss_changes_the_shapes_whatever_the_allowance(picture):
    for allowed in range(1, 27):
        stages = {tuple(scene(picture, misses, allowed)) for misses in range(allowed + 1)}
        assert len(stages) == allowed + 1


@every_picture
@pytest.mark.parametrize(("allowed", "least"), [(4, 80), (7, 80), (10, 40), (26, 10)])
def test_every_miss_can_be_seen(picture, allowed, least):
    stages = [pixels(picture, misses, allowed) for misses in range(allowed + 1)]
    for miss, (before, after) in enumerate(itertools.pairwise(stages), 1):
        # Only a strong change of color counts: a sky that warms a little is not enough.
        changed = sum(
            a != b and max(abs(x - y) for x, y in zip(a, b, strict=True)) > 30
            for a, b in zip(before, after, strict=True)
        )
        assert changed >= least, f"miss {miss}"


def colorfulness(shapes):
    data = render_field(shapes, 64, "#FFFFFF", samples=1).pixels[: 3 * 64 * BAND_TOP // 4]
    return sum(max(data[at : at + 3]) - min(data[at : at + 3]) for at in range(0, len(data), 3))


@every_picture
def test_a_loss_is_always_the_same_and_far_duller_than_a_win(picture):
    assert colorfulness(scene(picture, 7, 7)) < 0.7 * colorfulness(frame(win(picture), 1))
    if picture != "balloons":  # whose sky holds one balloon for each miss
        assert len({scene(picture, allowed, allowed) for allowed in range(1, 27)}) == 1


@every_picture
@pytest.mark.parametrize("allowed", [1, 4, 7, 10, 26])
def test_nothing_is_cut_off_by_the_edge(picture, allowed):
    for misses in {0, allowed // 2, allowed - 1, allowed}:
        for shape in scene(picture, misses, allowed):
            if isinstance(shape, Oval):
                points, reach = [complex(shape.x, shape.y)], complex(shape.rx, shape.ry)
            else:
                points = flatten(shape.curve, 0.5)
                reach = (0.5 + 0.5j) * shape.width if isinstance(shape, Stroke) else 0
            for point in points:
                low, high = point - reach, point + reach
                assert min(low.real, low.imag) > -0.01, shape
                assert max(high.real, high.imag) < FIELD + 0.01, shape


@every_picture
@pytest.mark.parametrize("misses", [0, 3, 7])
def test_the_band_is_plain_and_ink_reads_well_on_it(picture, misses):
    band = pixels(picture, misses, 7)[BAND_TOP // 2 * 128 :]
    (color,) = {pixel[:3] for pixel in band if pixel[3]}
    assert (luminance(color) + 0.05) / (luminance(bytes.fromhex(theme.INK[1:])) + 0.05) >= 4.5


def test_an_unknown_picture_is_never_the_gallows():
    assert scene("../dragon", 3, 7) == scene("snowman", 3, 7)


def test_miss_k_shows_image_k_minus_one(stage):
    for miss in range(1, 8):
        stage.easel.show("gallows", miss, 7, "bcdfghj"[:miss])
        (item,) = stage.items("image")
        file = tk.PhotoImage(master=stage.root, data=shipped.read(f"images/Hangman-{miss - 1}.png"))
        shown = stage.canvas.itemcget(item, "image")
        assert stage.root.tk.eval(f"{shown} data") == stage.root.tk.eval(f"{file} data")


@pytest.mark.parametrize(("picture", "allowed"), [("gallows", 4), ("snowman", 10), ("rocket", 7)])
def test_other_games_are_sketched_at_once_then_smooth_with_the_next_miss_ready(
    stage, picture, allowed
):
    timers = stage.timers()
    stage.easel.show(picture, 2, allowed, [])
    assert len(stage.canvas.find_all()) == len(scene(picture, 2, allowed))
    stage.settle(timers)
    assert stage.kinds() == ["image"]
    stage.easel.show(picture, 3, allowed, "x")
    assert stage.kinds() == ["image", "text"]
    shown = stage.canvas.itemcget(stage.items("image")[0], "image")
    smooth = render_field(scene(picture, 3, allowed), FIELD, theme.GROUND).ppm()
    smooth = tk.PhotoImage(master=stage.root, data=smooth)
    assert stage.root.tk.eval(f"{shown} data") == stage.root.tk.eval(f"{smooth} data")


def test_the_first_picture_is_smooth_and_starts_no_work(stage):
    timers = stage.timers()
    stage.easel.show("gallows", 0, 1, [])
    assert (stage.kinds(), stage.timers()) == (["image"], timers)


@pytest.mark.parametrize("fault", ["missing", "empty", "text", "cut short", "another size"])
def test_a_bad_image_file_is_drawn_from_shapes(stage, monkeypatch, fault):
    files = {
        "empty": b"",
        "text": b"not a picture",
        "cut short": shipped.read("images/Hangman-2.png")[:3000],
        "another size": shipped.read("images/icon.png"),
    }

    def read(name):
        if fault == "missing":
            raise FileNotFoundError(name)
        return files[fault]

    monkeypatch.setattr(shipped, "read", read)
    images = stage.root.image_names()
    stage.easel.show("gallows", 3, 7, [])
    assert len(stage.canvas.find_all()) == len(scene("gallows", 3, 7))
    assert stage.root.image_names() == images


def test_the_picture_follows_the_canvas_as_it_grows_and_shrinks(stage):
    stage.easel.show("gallows", 2, 7, "xy")
    stage.resize(560)
    assert not stage.items("image")
    assert stage.canvas.bbox("all") == pytest.approx((0, 0, 560, 560), abs=3)
    stage.resize(FIELD)
    assert len(stage.items("image")) == 1


@pytest.mark.parametrize("side", [184, 256, 560])
@pytest.mark.parametrize("wrong", ["Q", "mwqgjdb", "mwжшщюфыæœßøð", string.ascii_lowercase])
def test_wrong_letters_are_all_written_inside_the_band(stage, side, wrong):
    stage.resize(side)
    stage.easel.show("balloons", len(wrong), 26, wrong)
    (item,) = stage.items("text")
    assert stage.canvas.itemcget(item, "text").split() == list(wrong.lower())
    left, top, right, bottom = stage.canvas.bbox(item)
    assert 0 <= left < right <= side
    assert BAND_TOP * side // FIELD <= top < bottom <= side
    assert bottom - top >= side / 20


def test_showing_the_same_again_touches_nothing(stage):
    stage.easel.show("snowman", 1, 7, ["x"])
    stage.easel.celebrate()
    items = stage.canvas.find_all()
    stage.easel.show("snowman", 1, 7, ("x",))
    assert stage.canvas.find_all() == items


def test_round_after_round_piles_up_no_images(stage):
    counts = []
    for _ in range(2):
        for misses in range(8):
            stage.easel.show("gallows", misses, 7, [])
        counts.append(len(stage.root.image_names()))
    assert counts[0] == counts[1]


@every_picture
def test_a_win_moves_then_stands_still_and_smooth_under_the_letters(stage, monkeypatch, picture):
    monkeypatch.setattr(scene_player, "SCENE_SECONDS", 0.3)
    timers = stage.timers()
    stage.easel.show(picture, 1, 7, "x")
    stage.easel.celebrate()
    layers = [f"layer{index}" for index in range(5)]
    start = [stage.canvas.bbox(layer)[0] for layer in layers]
    stage.settle(timers)
    assert [stage.canvas.bbox(layer)[0] for layer in layers] != pytest.approx(start, abs=4)
    assert stage.kinds() == ["image"] * len(win(picture)) + ["text"]
    assert [stage.canvas.gettags(item) for item in stage.items("image")] == [
        (f"layer{index}",) for index in range(len(win(picture)))
    ]


def test_a_new_round_puts_away_a_win_that_had_no_miss(stage):
    stage.easel.show("gallows", 0, 7, [])
    stage.easel.celebrate()
    stage.easel.rest()
    assert stage.kinds() == ["image"]


def test_the_next_picture_stops_the_win_scene(stage):
    timers = stage.timers()
    stage.easel.show("rocket", 2, 7, "xy")
    stage.easel.celebrate()
    stage.easel.show("rocket", 0, 7, [])
    assert len(stage.canvas.find_all()) == len(scene("rocket", 0, 7))
    stage.settle(timers)
    assert stage.canvas.bbox("all") == (0, 0, FIELD, FIELD)


def test_closing_in_mid_celebration_leaves_no_timer(stage):
    timers = stage.timers()
    stage.easel.show("rocket", 0, 7, [])
    stage.easel.celebrate()
    stage.canvas.destroy()
    assert stage.timers() == timers
