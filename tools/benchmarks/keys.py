"""From a key to its repaint, and from New to its repaint, in the real window."""

import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median, quantiles
from string import ascii_lowercase

from hangman.app.launch import first_visit
from hangman.ui.pictures import PICTURES
from hangman.ui.play.classic import new_game
from hangman.ui.play.round_screen import RoundScreen
from hangman.ui.shell.main import Main
from hangman.ui.shell.window import Window
from tools.benchmarks.launch import TEN_CLASS_YEARS
from tools.benchmarks.reports import make_class

KEYS = 1000
_KEY_GAP = 0.02  # faster than any child types


def _repaint(window: Window, action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    window.update()
    window.winfo_pointerxy()  # a round trip: the X server has drawn it all
    return (time.perf_counter() - started) * 1000


def _play(main: Main) -> tuple[list[float], list[float]]:
    """Milliseconds for each key and for each New, with every picture in turn."""
    window, rng = main.window, Random(1)
    keys: list[float] = []
    news: list[float] = []
    while len(keys) < KEYS:
        main.set_options(picture=list(PICTURES)[len(keys) * len(PICTURES) // KEYS])
        news.append(_repaint(window, partial(new_game, main)))
        main.form.box.focus_force()
        window.update()
        for letter in rng.sample(ascii_lowercase, 26):
            if isinstance(main.screen, RoundScreen) and main.screen.in_play:
                time.sleep(_KEY_GAP)
                keys.append(_repaint(window, partial(main.form.box.event_generate, f"<{letter}>")))
    return keys, news


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        make_class(f"{folder}/decade.db", TEN_CLASS_YEARS)
        for title, name, large in (
            ("starter units", "starter", False),
            ("1,000,000 results", "decade", False),
            ("full screen with on-screen letters", "starter", True),
        ):
            window = Window()
            window.dress()
            main = Main(window, first_visit(f"{folder}/{name}.db", None, "Benchmark", 1))
            main.set_options(full_screen=large, keys=large)
            if large:  # where there is no window manager to do it
                window.geometry(f"{window.winfo_screenwidth()}x{window.winfo_screenheight()}+0+0")
            window.update()
            keys, news = _play(main)
            size = f"{window.winfo_width()}x{window.winfo_height()}"
            main.quit()
            slow = quantiles(keys, n=100)[-1]
            yield (
                f"{title} ({size}), key",
                f"median {median(keys):.1f} ms, 99% within {slow:.1f} ms",
            )
            yield f"{title} ({size}), New", f"median {median(news):.1f} ms"
