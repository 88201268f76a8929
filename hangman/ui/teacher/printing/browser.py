"""Handing a page to the browser, which does the printing."""

import os
import sys
import webbrowser
from concurrent.futures import Future
from pathlib import Path

from hangman.core.refusal import Refusal
from hangman.ui.teacher.desk import Desk


def open_printout(desk: Desk, written: Future[Path]) -> None:
    def start(path: Path) -> None:
        desk.say("The page is opening in your browser. Print it from there.")
        desk.jobs.when(desk.worker.aside(browse, path), lambda _: None, desk.refuse)

    desk.jobs.when(written, start, desk.refuse)


def browse(path: Path) -> None:
    """Open a page in the browser. If that fails, the refusal names the file."""
    refusal = Refusal(f"No browser could be opened. Open this file yourself to print it:\n{path}")
    if sys.platform == "win32":
        try:
            os.startfile(path)  # a file URL fails where the account's name has an accent
        except OSError as error:
            raise refusal from error
    elif not webbrowser.open(path.as_uri()):
        raise refusal
