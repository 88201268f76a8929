"""The __main__.py of Hangman.pyz: the game, or the command that the first argument names."""

import sys

COMMANDS = {
    "seed": "hangman.seed",
    "report": "hangman.report.__main__",
    "minesweeper": "hangman.minesweeper.__main__",
    "shortcut": "hangman.shortcut",
}

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit(f"Hangman needs Python 3.10 or later; {sys.executable} is older.")
    arguments = sys.argv[1:]
    if arguments in (["-h"], ["--help"]):
        print(f"Other commands, each with its own --help: Hangman.pyz {' | '.join(COMMANDS)}\n")
    named = arguments and arguments[0] in COMMANDS
    module = COMMANDS[arguments.pop(0)] if named else "hangman.__main__"
    __import__(module)
    sys.exit(sys.modules[module].main(arguments))
