"""Opening the desk, behind the PIN if there is one."""

import tkinter as tk
from collections.abc import Callable

from hangman.app.classroom import Classroom
from hangman.app.speaker import Speaker
from hangman.core.refusal import Refusal
from hangman.store.school.settings import load as load_settings
from hangman.ui.teacher.desk_window import DeskWindow
from hangman.ui.teacher.settings.pin import PinDialog


def open_desk(
    parent: tk.Misc,
    classroom: Classroom,
    speaker: Speaker,
    on_open: Callable[[], object],
    on_close: Callable[[], object],
    on_play: Callable[[], object] = lambda: None,
) -> None:
    """Ask for the PIN if there is one, call on_open, and show the desk.

    on_play follows on_close when the teacher leaves by an import's Add and Play.
    """

    def enter() -> None:
        on_open()
        DeskWindow(parent, classroom, speaker, on_close, on_play)

    if classroom.awaits_first_sync():
        classroom.upkeep.sync_soon()
        raise Refusal(
            "The desk opens once this computer has synced, since only then is it known whether "
            f"there is a PIN. {classroom.upkeep.trouble}"
        )
    # Not classroom.settings(): its defaults for a database out of reach would have no PIN.
    class_id = classroom.school().class_id(classroom.class_id)
    stored = classroom.read(load_settings, class_id).pin
    if stored:
        PinDialog(parent, stored, enter)
    else:
        enter()
