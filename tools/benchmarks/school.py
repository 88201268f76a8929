"""A class's year, and a whole school in one file: how long the window takes, and is held."""

import gc
import multiprocessing
import sys
import tempfile
import time
from _tkinter import DONT_WAIT
from collections.abc import Callable, Iterator
from functools import partial

from hangman.app.launch import first_visit
from hangman.app.teacher.reports.report_choices import GRADEBOOK
from hangman.ui.shell.main import Main
from hangman.ui.shell.window import Window
from hangman.ui.teacher.desk_window import DeskWindow
from hangman.ui.teacher.reports.page import ReportsPage
from tools.benchmarks.reports import PUPILS, YEAR, make_class

CLASSES = 10
RESULTS = 1_000_000
PAUSE_SECONDS = 0.5  # between two clicks


def _timed(window: Window, *steps: Callable[[], object]) -> str:
    """Each step is followed until the window has nothing left to do or wait for."""
    start, held = time.perf_counter(), 0.0
    for step in steps:
        window.after_idle(step)
        quiet = 0
        while quiet < 2:  # an answer may only now cause the next question
            was_busy, seconds = _one_event(window)
            held = max(held, seconds)
            desk = _desk(window)
            quiet = 0 if was_busy or (desk and not desk.jobs.idle) else quiet + 1
    end = time.perf_counter()
    while time.perf_counter() < end + PAUSE_SECONDS:  # work that was put off can hold it too
        held = max(held, _one_event(window)[1])
    taken = f"{end - start:.2f} s, held for at most {held * 1000:.0f} ms"
    if sys.platform != "linux":
        return taken
    import resource

    return f"{taken}, {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB so far"


def _one_event(window: Window) -> tuple[bool, float]:
    """Handle an event, or else rest. Gives whether there was one, and how long it took."""
    before = time.perf_counter()
    if window.tk.dooneevent(DONT_WAIT):
        return True, time.perf_counter() - before
    time.sleep(0.001)
    return False, 0.0


def _desk(window: Window) -> DeskWindow | None:
    children: list[object] = [*window.children.values()]
    return next((child for child in children if isinstance(child, DeskWindow)), None)


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        year = _made(f"{folder}/year.db", YEAR, classes=1)
        school = _made(f"{folder}/school.db", RESULTS, CLASSES)
        gc.disable()  # as the main loop does
        yield "A class's year", f"{PUPILS} pupils, {YEAR:,} results"
        yield from _use(year)
        yield "A school", f"{CLASSES} classes, {CLASSES * PUPILS} pupils, {RESULTS:,} results"
        yield from _use(school)


def _made(path: str, results: int, classes: int) -> str:
    """Made in another process, so that this one's peak memory is the program's own."""
    context = multiprocessing.get_context("spawn")
    maker = context.Process(target=make_class, args=(path, results, classes - 1))
    maker.start()
    maker.join()
    return path


def _use(path: str) -> Iterator[tuple[str, str]]:
    window = Window()
    window.dress()
    main = Main(window, first_visit(path, None, None, 1))
    window.update()
    pupil = main.classroom.pupil_called("Pupil 15")
    yield "  Signing in", _timed(window, lambda: main.sign_in(pupil))
    yield "  Today's Practice", _timed(window, lambda: main.command("practice"))
    other = main.classroom.pupil_called("Pupil 16")
    yield "  A name, then practice", _timed(window, lambda: main.sign_in(other, "practice"))
    yield "  Opening the desk", _timed(window, main.sign_out, lambda: main.command("teacher"))
    desk = _desk(window)
    assert desk
    for label in ("Words", "Students", "Settings", "Tests", "This Week", "Reports"):
        yield f"  {label}", _timed(window, partial(desk.show_page, label))
    page = desk.page
    assert isinstance(page, ReportsPage)
    yield "  The gradebook", _timed(window, lambda: page.show_report(GRADEBOOK))
    main.quit()
