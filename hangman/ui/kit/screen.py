"""A screen: what the window is showing, with the widgets and timers that end when it does."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.stage import Stage

if TYPE_CHECKING:
    from hangman.app.dealer import Dealer
    from hangman.app.options import Options
    from hangman.app.visit import Visit
    from hangman.speech import Voice
    from hangman.store.school.settings import Settings
    from hangman.ui.kit.keys import Keys

_PROBE_SECONDS = 0.05


class Kept(Protocol):
    """Widgets that are made once and serve screen after screen, since making them is slow."""

    def put_away(self) -> None:
        """Hide them, and leave no word on them."""


W = TypeVar("W", bound=tk.Widget)
K = TypeVar("K", bound=Kept)


class Shell(Protocol):
    """All that a screen may ask of the window around it."""

    body: Stage
    kept: dict[object, Any]  # each Kept that has been made, by its class
    keys: Keys
    visit: Visit
    dealer: Dealer
    options: Options
    settings: Settings

    @property
    def voice(self) -> Voice: ...

    def show(self, screen: Screen) -> None:
        """Leave the screen that is showing, and enter this one."""

    def go_home(self, note: str = "") -> None:
        """Show the first screen."""

    def command(self, name: str) -> None:
        """Do as a menu entry does, so that one feature can lead to another without knowing it."""

    def changed(self) -> None:
        """Bring the menus and the status bar up to date."""

    def set_options(self, **changes: Any) -> None: ...


class Screen:
    """Making one changes nothing. It makes its widgets in enter(), once the shell shows it."""

    needs_keys = False  # the on-screen letters show, whatever the option
    footer = ""  # in place of the pupil's name
    hides_words = False  # it is part of a test

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._probe: Alarm | None = None
        self._widgets: list[tk.Widget] = []
        self.in_use: list[Kept] = []
        self.showing = False  # set by the shell

    def enter(self) -> None:
        """Make the widgets."""

    def show(self) -> None:
        """Make the widgets match the state and the options."""
        self.shell.keys.show_idle()

    def offers(self) -> Mapping[str, Callable[[], object]]:
        """The commands that this screen carries out itself, such as "hint", while they apply."""
        return {}

    def may_leave(self, then: Callable[[], object]) -> None:
        """A command would leave this screen. One with something to lose asks first."""
        then()

    def leave(self) -> None:
        self.showing = False
        while self._widgets:
            self._widgets.pop().destroy()

    def use(self, kind: Callable[[Stage], K], stage: Stage) -> K:
        """The window's one instance of a Kept. The shell puts it away once no screen uses it."""
        if kind not in self.shell.kept:
            self.shell.kept[kind] = kind(stage)
        kept: K = self.shell.kept[kind]
        self.in_use.append(kept)
        return kept

    def own(self, widget: W) -> W:
        self._widgets.append(widget)
        return widget

    def disown(self, widget: tk.Widget) -> None:
        """End a widget before the screen ends."""
        self._widgets.remove(widget)
        widget.destroy()

    def alarm(self, ring: Callable[[], object]) -> Alarm:
        """A timer that ends with the screen."""
        return Alarm(self.own(tk.Frame(self.shell.body)), ring)

    def on_key(self, event: tk.Event[tk.Misc]) -> None:
        """Any key in the window. One typed outside the text box still counts."""
        is_character = event.char.strip() and event.char.isprintable()
        if is_character and not isinstance(event.widget, tk.Entry):
            self.press(event.char)

    def press(self, key: str) -> None:
        """A letter from outside the text box: an on-screen key, or a real one."""

    @property
    def has_voice(self) -> bool:
        return bool(self.shell.voice.available)

    def follow_voice(self) -> None:
        """If it is not yet known whether there is a voice, call show() again once it is."""
        if self.shell.voice.available is None:
            self._probe = self._probe or self.alarm(self._on_probe)
            self._probe.set(_PROBE_SECONDS)

    def read_aloud(self, *texts: str, slow: bool = False) -> None:
        if self.shell.voice.available is False:
            self.show()  # the voice has failed since, so its buttons go
        else:
            self.shell.voice.say(*texts, slow=slow)

    @property
    def narrates(self) -> bool:
        """Whether the pupil's support has every instruction and correction read aloud."""
        return self.shell.visit.pupil.support.read_aloud

    def narrate(self, *texts: str) -> None:
        """Read texts aloud, for a pupil who has that support."""
        if self.narrates:
            self.shell.voice.say(*texts)

    def _on_probe(self) -> None:
        if self.shell.voice.available is None:
            self.follow_voice()
        else:
            self.show()


class StageScreen(Screen):
    """A screen with a stage of its own, in place of the form."""

    def enter(self) -> None:
        self.stage = self.own(Stage(self.shell.body, self.shell.body.zoom))
        self.stage.place(relwidth=1, relheight=1)
