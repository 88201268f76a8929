"""What differs between systems and versions of Tk, held to be the same."""

import sys
import tkinter as tk
from pathlib import Path

import pytest

from hangman.shipped import PACKAGE
from hangman.ui.kit import full_screen, theme
from hangman.ui.kit.controls import Choice
from hangman.ui.kit.placing import on_screen
from hangman.ui.kit.scrolling import ScrollArea
from hangman.ui.kit.stage import Zoom

# One notch down, and on Tk 9 also 48 pixels down on a touchpad: each is three lines.
DOWN = [("<MouseWheel>", -120)] + [("<TouchpadScroll>", -48 & 0xFFFF)] * (tk.TkVersion >= 9)


@pytest.mark.parametrize(("sequence", "delta"), DOWN)
def test_the_wheel_and_the_touchpad_scroll_a_canvas(root, sequence, delta):
    canvas = ScrollArea(root)
    canvas.configure(width=100, height=100, yscrollincrement=10, borderwidth=0)
    canvas.pack()
    root.update()
    canvas.set_height(5000)
    canvas.event_generate(sequence, delta=delta)
    assert canvas.canvasy(0) == 30


@pytest.mark.parametrize(("sequence", "delta"), DOWN)
def test_scrolling_past_a_drop_down_changes_nothing(root, sequence, delta):
    picked = []
    choice = Choice(root, 8, picked.append)
    choice.show([(n, str(n)) for n in range(9)], 4)
    choice.pack()
    root.update()
    for _ in range(10):
        choice.event_generate(sequence, delta=delta)
    root.update()
    assert (choice.value, picked) == (4, [])


@pytest.mark.parametrize(("version", "size"), [(8.6, 16), (9.0, 12)])
def test_text_on_a_mac_makes_up_for_the_72_dpi_of_older_tk(root, monkeypatch, version, size):
    """A simulation: it checks the sizes that are asked for."""
    monkeypatch.setattr(theme, "sys", type("sys", (), {"platform": "darwin"}))
    monkeypatch.setattr(theme, "_on_x11", lambda _: False)
    monkeypatch.setattr(tk, "TkVersion", version)
    assert theme.font(root, 12)[1] == Zoom(root).font(12)["size"] == size
    assert theme.font(root, -12)[1] == -12


def test_full_screen_covers_another_monitor_and_comes_back(root, monkeypatch):
    """The second monitor is simulated, as a part of the first."""
    monkeypatch.setattr(full_screen, "_other_monitor", lambda _: "640x480+100+50")
    root.geometry("300x200+120+90")
    root.update()
    full_screen.show_full_screen(root, True)
    root.update()
    assert (root.geometry(), root.overrideredirect()) == ("640x480+100+50", True)
    full_screen.show_full_screen(root, False)
    root.update()
    assert (root.geometry(), bool(root.overrideredirect())) == ("300x200+120+90", False)


@pytest.mark.skipif(sys.platform != "win32", reason="asks Windows for the monitor")
def test_on_the_main_monitor_full_screen_is_left_to_tk(root):
    root.geometry("+50+50")
    full_screen.show_full_screen(root, True)
    assert (root.attributes("-fullscreen"), bool(root.overrideredirect())) == (1, False)


@pytest.mark.parametrize(("x", "y"), [(9000, 10), (-900, 10), (10, -900), (10, 9000)])
def test_a_window_on_another_monitor_is_left_there(root, x, y):
    assert on_screen(root, x, y, 400, 300) == f"+{x}+{y}"


@pytest.mark.parametrize(
    ("text", "home"), [('"-fullscreen"', "full_screen.py"), ('"<MouseWheel>"', "scrolling.py")]
)
def test_what_differs_between_systems_is_done_in_one_place(text, home):
    sources = Path(PACKAGE).rglob("*.py")
    assert [path.name for path in sources if text in path.read_text("utf-8")] == [home]
