"""The game's command: `python -m hangman`, or `hangman` once installed."""

from __future__ import annotations

import argparse
import gc
import sys
from collections.abc import Iterator
from functools import partial

from hangman import __version__, console
from hangman.core.refusal import Refusal

TYPE_CHECKING = False  # importing typing would hold up the first paint
if TYPE_CHECKING:
    from hangman.ui.shell.window import Window

_GET_TK = {
    "linux": "install Python's Tk (on Debian or Ubuntu: sudo apt install python3-tk)",
    "darwin": "use python.org's Python, or with Homebrew's: brew install python-tk",
    "win32": 'run Python\'s installer again, choose Modify and tick "tcl/tk"',
}


class _ActivityIds:
    """Loaded only if the option is given or explained, so that the first paint does not wait."""

    def __iter__(self) -> Iterator[str]:
        from hangman.app.practice import ACTIVITIES

        return iter(ACTIVITIES)


def main(argv: list[str] | None = None) -> int:
    return console.run(lambda: _start(_parser().parse_args(argv)))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hangman",
        description="Play and practice spelling.",
        formatter_class=partial(argparse.HelpFormatter, width=78),  # asking costs a slow import
    )
    add = parser.add_argument
    add("--db", metavar="FILE", help="the database to use")
    add("--unit", metavar="NAME", help="play this unit, not this week's")
    add("--pupil", metavar="NAME", help="who is playing; a new name is added")
    add("--class", metavar="NAME", dest="class_name", help="which class, where there are several")
    activity = add("--activity", help="open this practice at once")
    activity.choices = _ActivityIds()  # only now, or argparse would list them to check its help
    add("--seed", metavar="N", type=int, help="make the random choices repeatable")
    add("--text", action="store_true", help="play in the terminal, with no window")
    add("--version", action="version", version=f"Hangman {__version__}")
    return parser


def _start(options: argparse.Namespace) -> None:
    if options.text and not console.can_ask():
        raise Refusal("Text mode needs a console, and Hangman was started without one.")
    gc.disable()  # loading makes no garbage, and the window collects its own
    window = None if options.text else _paint_window()

    # Only now, with the form on the screen, is the rest of the program loaded.
    from hangman.app.launch import first_visit

    sit = partial(
        first_visit,
        options.db,
        options.unit,
        options.pupil,
        options.seed,
        class_name=options.class_name,
    )
    if window:
        from hangman.ui.shell import main as in_window
        from hangman.ui.shell.first_sync import show_progress

        sit = partial(sit, on_progress=partial(show_progress, window))
        in_window.run(window, sit, options.activity)
    else:
        from hangman import terminal

        gc.enable()
        terminal.run(sit(timeout=terminal.LOCK_TIMEOUT), options.activity)


def _paint_window() -> Window | None:
    try:
        from tkinter import TclError
    except ImportError:
        _do_without_window(
            "This Python has no tkinter", _GET_TK.get(sys.platform, _GET_TK["linux"])
        )
        return None
    from hangman.ui.shell.window import Window

    try:
        window = Window()
    except TclError as error:
        cause = str(error).splitlines()[0]
        if sys.platform == "win32":  # there is always a screen, so Tk's files are at fault
            _do_without_window(f"Tk could not start ({cause})", "install Python or Hangman again")
        else:
            _do_without_window(f"There is no screen ({cause})", "start Hangman from a desktop")
        return None
    window.update()
    window.finish_first_screen()
    return window


def _do_without_window(cause: str, cure: str) -> None:
    if not console.can_ask():
        raise Refusal(f"{cause}. For the window, {cure}.")
    print(f"{cause}, so play is in text. For the window, {cure}.", file=sys.stderr)


if __name__ == "__main__":
    sys.exit(main())
