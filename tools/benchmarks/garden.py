"""Opening My Garden: until its words show and it takes input, and until every plant is there."""

import tempfile
import time
import tkinter as tk
from collections.abc import Iterator
from statistics import median

from hangman.app.launch import first_visit
from hangman.core.units import Unit
from hangman.store.database import Database
from hangman.store.school import units
from hangman.ui.practice.garden_view import GardenView
from hangman.ui.shell.main import Main
from hangman.ui.shell.window import Window
from tools.benchmarks.reports import make_class

CLASS_YEAR = 100_000
MANY_UNITS = 5000
RUNS = 5


def _open(main: Main) -> tuple[float, float]:
    """Milliseconds of processor time."""
    window, started = main.window, time.process_time()
    main.command("garden")
    window.update_idletasks()
    shown = time.process_time()
    window.update()
    while _is_painting(window):
        window.tk.dooneevent()
    return (shown - started) * 1000, (time.process_time() - started) * 1000


def _is_painting(widget: tk.Misc) -> bool:
    if isinstance(widget, GardenView):
        return widget.figures.work.is_busy
    return any(map(_is_painting, widget.winfo_children()))


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("year", "many"):
            make_class(f"{folder}/{name}.db", CLASS_YEAR)
        with Database(f"{folder}/many.db").writing() as db:
            words = units.load_all(db)[0].words
            for number in range(MANY_UNITS):
                units.add(db, Unit(f"List {number}", words))
        for title, name, size in (
            ("a year's words", "year", "500x500"),
            ("a year's words", "year", "1920x1080"),
            (f"the same among {MANY_UNITS:,} units", "many", "500x500"),
        ):
            window = Window()
            window.dress()
            main = Main(window, first_visit(f"{folder}/{name}.db", None, "Pupil 15", 1))
            window.geometry(size)
            window.update()
            shown, whole = map(median, zip(*(_open(main) for _ in range(RUNS)), strict=True))
            main.quit()
            yield f"{title} ({size})", f"shown in {shown:.0f} ms, whole in {whole:.0f} ms"
