"""The __main__.py of Hangman.pyz: the game, or the command that the first argument names."""

import os
import sys

COMMANDS = {
    "seed": "hangman.seed",
    "report": "hangman.report.__main__",
    "sync": "hangman.sync",
    "minesweeper": "hangman.minesweeper",
    "shortcut": "hangman.shortcut",
}

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit(f"Hangman needs Python 3.10 or later; {sys.executable} is older.")
    if os.name == "nt" and sys.flags.isolated:
        # The Windows build has its own Tk, which another program's settings would hide.
        os.environ.pop("TCL_LIBRARY", None)
        os.environ.pop("TK_LIBRARY", None)
    arguments = sys.argv[1:]
    if arguments in (["-h"], ["--help"]):
        print(f"Other commands, each with its own --help: Hangman.pyz {' | '.join(COMMANDS)}\n")
    module = "hangman.__main__"
    if arguments and arguments[0] in COMMANDS:
        sys.argv[0] += f" {arguments[0]}"  # the name that its help and examples show
        module = COMMANDS[arguments.pop(0)]
    __import__(module)
    sys.exit(sys.modules[module].main(arguments))
