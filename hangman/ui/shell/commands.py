"""What each menu entry or button opens. A feature is loaded when it is first chosen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Protocol

from hangman.app.classroom import Classroom
from hangman.app.speaker import Speaker
from hangman.core.game.levels import LEVELS
from hangman.core.school.classes import SchoolClass
from hangman.core.school.pupils import Pupil
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.screen import Screen
from hangman.ui.play.form_screen import FormShell
from hangman.ui.shell.window import Window

if TYPE_CHECKING:
    from hangman.app.play.game import Game

PAUSE_SECONDS = 0.1  # after which what is showing has been painted


class Host(FormShell, Protocol):
    """What the commands need beyond a screen's shell."""

    window: Window
    screen: Screen
    classroom: Classroom
    speaker: Speaker
    stays_guest: bool  # they chose to practice without a name

    @property
    def classes_to_ask(self) -> list[SchoolClass]: ...

    def sign_in(self, pupil: Pupil, activity: str | None = None) -> None: ...

    def sign_out(self) -> None: ...

    def read_settings(self) -> None: ...

    def choose_picture(self, name: str) -> None: ...

    def quit(self) -> None: ...


def run(host: Host, name: str) -> None:
    """Do a command, or start the activity that has this ID."""
    offers = host.screen.offers()
    if name in offers:
        offers[name]()
    elif name in _IN_PLACE:
        _IN_PLACE[name](host)
    elif name == "new":
        with host.classroom.reading_together():  # A connection takes longer than New's reads.
            _leave_for(host, name)
    else:
        _leave_for(host, name)


def _leave_for(host: Host, name: str) -> None:
    if name in _LEAVING and name not in _SHOWING_NO_WORDS:
        host.visit.refuse_in_test()
    if name != "quit":
        host.read_settings()
    command = _LEAVING.get(name, partial(_practice, name))
    host.screen.may_leave(partial(command, host))


def open_game(host: Host, game: Game) -> None:
    from hangman.app.play.game import LEVEL, TWO_PLAYER
    from hangman.ui.play.classic import ClassicScreen

    if game.mode == LEVEL:
        _levels(host, game)
    elif game.mode == TWO_PLAYER:
        from hangman.ui.play.two_players import TwoPlayerScreen

        host.show(TwoPlayerScreen(host, game))
    else:
        host.show(ClassicScreen(host, game))


def _new(host: Host) -> None:
    from hangman.ui.play.classic import new_game

    new_game(host)


def _practice(activity: str, host: Host) -> None:
    """The name is asked first, since what a guest does can never be given to a pupil."""
    if host.visit.pupil.id or host.stays_guest:
        from hangman.ui.practice.turn_screens import start

        start(host, activity)
    else:
        _choose_pupil(host, activity)


def _choose_pupil(host: Host, activity: str | None = None) -> None:
    from hangman.ui.shell.who_is_playing import WhoIsPlaying

    sign_in = partial(host.sign_in, activity=activity)
    names = WhoIsPlaying(host, host.classes_to_ask, sign_in, offer_guest=bool(activity))
    Alarm(names, load_practice).set(PAUSE_SECONDS)


def load_practice() -> None:
    """Load its modules in a pause, so that the click that starts a turn does not wait for them."""
    import_module("hangman.ui.practice.turn_screens")
    import_module("hangman.app.practice.today")


def _minesweeper(host: Host) -> None:
    from hangman.ui.minesweeper.window import MinesweeperWindow

    for window in host.window.winfo_children():
        if isinstance(window, MinesweeperWindow):
            window.deiconify()
            window.lift()
            window.focus_force()
            return
    MinesweeperWindow(host.window, host.classroom, host.visit.rng, host.visit.start_board)


def _levels(host: Host, game: Game | None = None) -> None:
    from hangman.ui.play.levels import LevelScreen

    host.show(LevelScreen(host, game))


def _two_players(host: Host) -> None:
    from hangman.ui.play.two_players import SecretDialog

    SecretDialog(host)


def _class_game(host: Host) -> None:
    from hangman.ui.play.class_setup import ClassChoiceScreen, ClassSetupScreen

    if host.visit.pupil.id:  # or being idle would end the game
        chosen = host.visit.chosen_unit
        host.sign_out()
        host.visit.chosen_unit = chosen
    classes = host.classes_to_ask
    host.show(ClassChoiceScreen(host, classes) if classes else ClassSetupScreen(host))


def _load(host: Host) -> None:
    from hangman.ui.play import saving

    saving.load(host)


def _high_scores(host: Host) -> None:
    from hangman.ui.kit.high_scores import HighScores
    from hangman.ui.play.round_screen import RoundScreen

    tables = {level.name: f"hangman {level.name}" for level in LEVELS}
    play = host.screen.play if isinstance(host.screen, RoundScreen) else None
    level = play.game.level if play else None
    HighScores(host.window, host.classroom, tables, level, ("Misses", "Hints"))


def _choose_unit(host: Host) -> None:
    from hangman.ui.shell.unit_chooser import UnitChooser

    UnitChooser(host)


def _garden(host: Host) -> None:
    from hangman.ui.practice.garden_screen import GardenScreen

    host.show(GardenScreen(host))


def _teacher(host: Host) -> None:
    from hangman.ui.teacher.opening import open_desk

    def on_close() -> None:
        if not host.closed:
            host.visit.chosen_unit = 0  # so that New plays what the teacher has just set
            host.sign_out()

    on_play = partial(host.command, "new")
    open_desk(host.window, host.classroom, host.speaker, host.sign_out, on_close, on_play)


def _how_to_play(host: Host) -> None:
    from hangman.ui.help import open_how_to_play

    open_how_to_play(host.window, host.picture)


def _about(host: Host) -> None:
    from hangman.ui.kit.dialog import about

    about(host.window, "Hangman", host.classroom.path)


_IN_PLACE: dict[str, Callable[[Host], object]] = {
    "high scores": _high_scores,
    "minesweeper": _minesweeper,
    "help": _how_to_play,
    "about": _about,
}

# These may leave the screen that is showing, so it is asked first.
_LEAVING: dict[str, Callable[[Host], object]] = {
    "new": _new,
    "levels": _levels,
    "two players": _two_players,
    "class game": _class_game,
    "load": _load,
    "quit": lambda host: host.quit(),
    "units": _choose_unit,
    "who": _choose_pupil,
    "garden": _garden,
    "done": lambda host: host.sign_out(),
    "teacher": _teacher,
}
_SHOWING_NO_WORDS = ("quit", "who", "done", "teacher")
