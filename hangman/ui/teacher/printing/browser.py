"""Handing a page to the browser, which does the printing."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from tkinter import filedialog

from hangman.app.teacher.printing import printouts
from hangman.ui.help import browse
from hangman.ui.kit.dialog import confirm, front
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import ask_paths


def open_printout(desk: Desk, written: Future[Path]) -> None:
    def start(path: Path) -> None:
        desk.say("The page is opening in your browser. Print it from there.")
        desk.jobs.when(
            desk.worker.aside(browse, path),
            lambda opened: None if opened else _offer_copy(desk, path),
            desk.refuse,
        )

    desk.jobs.when(written, start, desk.refuse)


def _offer_copy(desk: Desk, path: Path) -> None:
    desk.say("")
    text = "No browser could be opened. You can save the page, and print it on another computer."
    # The file dialog comes once the question has gone.
    later = partial(desk.jobs.when, desk.worker.run(path.read_bytes), failed=desk.refuse)
    confirm(
        front(desk.window) or desk.window,
        "Print",
        text,
        "Save…",
        lambda: later(partial(_save, desk)),
    )


def _save(desk: Desk, page: bytes) -> None:
    options = {
        "title": "Save Page",
        "initialfile": "Spelling.html",
        "defaultextension": ".html",
    }
    for path in ask_paths(desk, filedialog.asksaveasfilename, **options):
        job = desk.worker.run(printouts.save_as, desk.worker.database, path, page)
        desk.change(job, desk.say)
