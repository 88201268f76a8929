"""From a key, an answer or New to its repaint, in the real window."""

import gc
import tempfile
import time
import tkinter as tk
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median, quantiles
from string import ascii_lowercase

from hangman.app.launch import first_visit
from hangman.ui.pictures import PICTURES
from hangman.ui.play.round_screen import RoundScreen
from hangman.ui.practice.question import QuestionScreen
from hangman.ui.practice.verdict import VerdictScreen
from hangman.ui.shell.main import Main
from hangman.ui.shell.window import Window
from tools.benchmarks.launch import TEN_CLASS_YEARS
from tools.benchmarks.reports import make_class

KEYS = 1000
ANSWERS = 300
_KEY_GAP = 0.02  # faster than any child types
_ANSWER_GAP = 0.3  # and faster than any child reads


def _repaint(window: Window, action: Callable[[], object]) -> float:
    """Milliseconds from an action until it is on the screen."""
    started = time.perf_counter()
    action()
    window.update()
    window.winfo_pointerxy()  # a round trip: the X server has drawn it all
    return (time.perf_counter() - started) * 1000


def _pause(window: Window, seconds: float) -> None:
    """Let the window work as it does between a child's keys."""
    over = tk.BooleanVar(window)
    window.after(round(seconds * 1000), over.set, True)
    window.wait_variable(over)


def _press(main: Main, key: str) -> float:
    focus = main.window.focus_lastfor() or main.window
    focus.focus_force()
    main.window.update()
    return _repaint(main.window, partial(focus.event_generate, f"<{key}>"))


def _play(main: Main) -> tuple[list[float], list[float]]:
    """Milliseconds for each key and for each New, with every picture in turn."""
    window, rng = main.window, Random(1)
    keys: list[float] = []
    news: list[float] = []
    while len(keys) < KEYS:
        main.choose_picture(list(PICTURES)[len(keys) * len(PICTURES) // KEYS])
        _pause(window, _ANSWER_GAP)
        news.append(_repaint(window, partial(main.command, "new")))
        for letter in rng.sample(ascii_lowercase, 26):
            if isinstance(main.screen, RoundScreen) and main.screen.in_play:
                _pause(window, _KEY_GAP)
                keys.append(_press(main, letter))
    return keys, news


def _practice(main: Main) -> list[float]:
    """Milliseconds for each Enter in Today's Practice, where one first try in four is wrong."""
    rng = Random(1)
    enters: list[float] = []
    while len(enters) < ANSWERS:
        screen = main.screen
        if not isinstance(screen, QuestionScreen | VerdictScreen):
            main.command("practice")
            main.window.update()
            continue
        if isinstance(screen, QuestionScreen):
            word = screen.step.card.word.text
            is_missed = not screen.step.just_shown and rng.random() < 0.25
            screen.box.insert(0, word[:-1] if is_missed else word)
        _pause(main.window, _ANSWER_GAP)
        enters.append(_press(main, "Return"))
    return enters


def _described(times: list[float]) -> str:
    return f"median {median(times):.1f} ms, 99% within {quantiles(times, n=100)[-1]:.1f} ms"


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        make_class(f"{folder}/decade.db", TEN_CLASS_YEARS)
        for title, name, large in (
            ("starter units", "starter", False),
            ("1,000,000 results", "decade", False),
            ("full screen with on-screen letters", "starter", True),
        ):
            yield from measure_in(title, f"{folder}/{name}.db", large)


def measure_in(title: str, database: str, large: bool) -> Iterator[tuple[str, str]]:
    window = Window()
    window.dress()
    main = Main(window, first_visit(database, None, "Benchmark", 1))
    main.set_options(full_screen=large, keys=large, listen=False)
    if large:  # where there is no window manager to do it
        window.geometry(f"{window.winfo_screenwidth()}x{window.winfo_screenheight()}+0+0")
    window.update()
    gc.disable()  # as in the window's own event loop
    keys, news = _play(main)
    answers = _practice(main)
    gc.enable()
    title = f"{title} ({window.winfo_width()}x{window.winfo_height()})"
    main.quit()
    yield f"{title}, key", _described(keys)
    yield f"{title}, answer", _described(answers)
    yield f"{title}, New", _described(news)
