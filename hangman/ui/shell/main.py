"""What the window's screens share: the visit, the options, and which screen is showing."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from hangman.app import options
from hangman.app.dealer import Dealer
from hangman.app.speaker import Speaker
from hangman.app.visit import Visit
from hangman.core.refusal import Refusal
from hangman.core.school.classes import SchoolClass
from hangman.core.school.pupils import GUEST, Pupil
from hangman.store.database import Damaged
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.keys import Keys
from hangman.ui.kit.screen import Screen
from hangman.ui.pictures import PICTURES
from hangman.ui.play.form_screen import FormScreen
from hangman.ui.play.start import StartScreen
from hangman.ui.shell import commands, menu_entries
from hangman.ui.shell.window import Window

if TYPE_CHECKING:
    from hangman.app.play.game import Game
    from hangman.speech import Voice

IDLE_SECONDS = 5 * 60
_WATCH_SECONDS = 0.25
_SYNC_WATCH_SECONDS = 5.0  # a folder that is out of reach is tried only every few minutes
_AFTER_PAINT_SECONDS = 0.02


def run(window: Window, start_visit: Callable[[], Visit], activity: str | None) -> None:
    main = Main(window, _first_visit(window, start_visit), activity)
    if activity:
        window.after_idle(main.command, activity)
    try:
        window.mainloop()
    finally:
        main.close()


def _first_visit(window: Window, start_visit: Callable[[], Visit]) -> Visit:
    try:
        return start_visit()
    except Refusal as refusal:
        from hangman.ui.kit.dialog import tell

        print(refusal, file=sys.stderr, flush=True)
        mended: list[str] = []
        if isinstance(refusal, Damaged):
            from hangman.ui.shell.recovery import offer_copy

            question = offer_copy(window, refusal.path, mended.append)
            if question:
                window.wait_window(question)
        # Someone who double-clicked has no terminal to read the cause in.
        title = "Damaged Database" if mended else "Hangman cannot start"
        window.wait_window(tell(window, title, mended[0] if mended else str(refusal)))
        if not mended:
            raise SystemExit(1) from refusal
    return _first_visit(window, start_visit)


class Main:
    """The Shell of every screen."""

    screen: Screen

    def __init__(self, window: Window, visit: Visit, activity: str | None = None) -> None:
        """The activity, if any, is what a shortcut opens for each pupil who gives their name."""
        self.window = window
        self.body, self.form = window.body, window.form
        self.classroom = visit.classroom
        self.options = options.load(self.classroom)
        self.keys = Keys(window, window.zoom, lambda key: self.screen.press(key))
        self.kept: dict[object, Any] = window.kept
        self.closed = False
        self._copy_offered = False
        self._launch_activity = activity
        self._launch_unit = visit.chosen_unit
        self.speaker = Speaker(self.options.voice, lambda name: self.set_options(voice=name))
        self._class_was_named = bool(self.classroom.class_id)
        self.screen = Screen(self)
        self._idle = Alarm(window, self.sign_out)
        self._watch = Alarm(window, self._show_warning)
        self._seat(visit)
        window.menu_bar.fill(menu_entries.menus(self))
        self._bind()
        self._apply_options()

    @property
    def picture(self) -> str:
        choices = (self.chosen_picture, self.options.picture, *PICTURES)
        return next(name for name in choices if name in PICTURES)

    @property
    def chosen_picture(self) -> str:
        own = self.visit.choices.picture if self.visit.pupil.id else self.options.picture
        return self.settings.picture if self.settings.picture in PICTURES else own

    @property
    def voice(self) -> Voice:
        return self.speaker.voice(self.settings.voice)

    @property
    def classes_to_ask(self) -> list[SchoolClass]:
        """None where there is only one, or the shortcut names one."""
        classes = [] if self._class_was_named else self.classroom.school().classes
        return classes if len(classes) > 1 else []

    def show(self, screen: Screen) -> None:
        left, self.screen = self.screen, screen
        self.body.focus_set()  # A key that comes at once must not go to a widget that has gone.
        left.leave()
        self.speaker.stop()
        if isinstance(left, FormScreen):
            self.form.reset()
        if isinstance(screen, FormScreen):
            self.form.place(relwidth=1, relheight=1)
        else:
            self.form.place_forget()
        pupil = self.visit.pupil
        self.window.show_pupil(screen.footer or f"Playing: {pupil.name}", bool(pupil.id))
        self._show_keys()
        screen.showing = True
        screen.enter()
        for kept in left.in_use:
            if kept not in screen.in_use:
                kept.put_away()
        screen.show()
        self.changed()

    def go_home(self, note: str = "") -> None:
        self.read_settings()
        self.show(StartScreen(self, note))

    def read_settings(self) -> None:
        with self.classroom.reading_together():
            self.settings = self.visit.settings()
            self.visit.read_choices()

    def show_meadow(self) -> None:
        def show() -> None:
            from hangman.ui.practice.home_meadow import show_meadow

            show_meadow(self.screen, self.form)
            self.screen.alarm(commands.load_practice).set(commands.PAUSE_SECONDS)

        if self.visit.pupil.id:
            self.screen.alarm(show).set(_AFTER_PAINT_SECONDS)

    def choose_picture(self, name: str) -> None:
        """A pupil's choice follows them between computers. A guest's stays with this one."""
        if self.visit.pupil.id:
            self.visit.choose(picture=name)
            self._apply_options()
        else:
            self.set_options(picture=name)

    def open_game(self, game: Game) -> None:
        commands.open_game(self, game)

    def command(self, name: str) -> None:
        commands.run(self, name)

    def changed(self) -> None:
        self.window.menu_bar.refresh()
        self._show_warning()

    def set_options(self, **changes: Any) -> None:
        chosen = self.options._replace(**changes)
        if chosen != self.options:
            self.options = chosen
            options.save(self.classroom, chosen)
            self._apply_options()

    def sign_in(self, pupil: Pupil, activity: str | None = None) -> None:
        """Seat a pupil, and open the activity that they asked for, or else the shortcut's."""
        # A unit that a guest chose is kept for the name that they then give, but no further.
        unit = self._launch_unit if self.visit.pupil.id else self.visit.chosen_unit
        for window in self.window.winfo_children():
            if isinstance(window, tk.Toplevel):
                window.destroy()
        self.visit.end()
        self.speaker.close()  # a voice that failed gets another try
        self._seat(Visit(self.classroom, self.visit.rng, pupil, unit))
        if pupil.id and not activity:
            activity = self._launch_activity
        if activity:
            self.stays_guest = not pupil.id
            # As an event of its own: the two together would hold the window too long.
            self.screen.alarm(lambda: self.command(activity)).set(0)

    def sign_out(self) -> None:
        self.sign_in(GUEST)

    def quit(self) -> None:
        self.screen.leave()
        self.window.destroy()
        self.close()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self.speaker.close()
            self.classroom.close()

    def _seat(self, visit: Visit) -> None:
        self.visit = visit
        self.stays_guest = False
        self.dealer = Dealer(visit)
        self.window.use_large_text(visit.pupil.support.large_text)
        self._stay_awake()
        note = ""
        with self.classroom.reading_together():
            try:
                # Have the names and the words in memory before they are needed.
                self.classroom.roster()
                self.dealer.unit()
            except Refusal as refusal:
                note = str(refusal)
            self.go_home(note)

    def _bind(self) -> None:
        window = self.window
        window.protocol("WM_DELETE_WINDOW", lambda: self.command("quit"))
        # Windows sends this as it signs out, and may then delete the account's files.
        window.protocol("WM_SAVE_YOURSELF", self.quit)
        window.narrate = lambda *texts: self.screen.narrate(*texts)
        window.bind("<Key>", lambda event: self.screen.on_key(event))
        window.bind("<Escape>", lambda _: self.set_options(full_screen=False))
        window.pupil.bind("<Button-1>", lambda _: self.command("who"))
        modifiers = ["Control", "Alt"]
        if window.tk.call("tk", "windowingsystem") == "aqua":
            window.createcommand("::tk::mac::Quit", lambda: self.command("quit"))
            modifiers.append("Command")
        for modifier in modifiers:  # Alt+G carries a g, which is no guess
            window.bind(f"<{modifier}-Key>", lambda _: None)
        for sequence in ("<KeyRelease>", "<ButtonRelease>"):
            window.bind_all(sequence, lambda _: self._stay_awake(), add=True)

    def _apply_options(self) -> None:
        self.window.show_full_screen(self.options.full_screen)
        self._show_keys()
        self.screen.show()
        self.changed()

    def _show_keys(self) -> None:
        self.window.show_side(self.keys if self.options.keys or self.screen.needs_keys else None)

    def _stay_awake(self) -> None:
        if self.visit.pupil.id and not self.closed:
            self._idle.set(IDLE_SECONDS)
        else:
            self._idle.cancel()

    def _show_warning(self) -> None:
        unwritten = self.classroom.writer.waiting()
        warning = self.classroom.warning or self.classroom.reading_warning()
        sync_warning = self.classroom.sync_warning(self.visit.pupil)
        trouble_is_over = self.window.warning["text"] and not (warning or sync_warning)
        if trouble_is_over and isinstance(self.screen, StartScreen):
            self.form.note.show("")
        self.window.show_warning(warning or sync_warning)
        if unwritten or warning or self.classroom.upkeep.busy:
            self._watch.set(_WATCH_SECONDS)
        elif sync_warning:
            self._watch.set(_SYNC_WATCH_SECONDS)
        self._offer_copy_if_damaged()

    def _offer_copy_if_damaged(self) -> None:
        if self.classroom.damaged and not self._copy_offered and self.window.winfo_viewable():
            from hangman.ui.shell.recovery import offer_copy

            self._copy_offered = True
            offer_copy(self.window, self.classroom.path, self._after_recovery)

    def _after_recovery(self, said: str) -> None:
        from hangman.ui.kit.dialog import tell

        self.classroom.upkeep.damage = None
        self.classroom.upkeep.sync_soon()
        self.go_home()
        self.window.after_idle(tell, self.window, "Damaged Database", said)
