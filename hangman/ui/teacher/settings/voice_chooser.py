"""Choosing among this computer's voices, and hearing each."""

from tkinter import ttk

from hangman.core.units import Word
from hangman.speech import Voice
from hangman.ui.kit.controls import Choice, add_button
from hangman.ui.teacher.page import DeskPage
from hangman.ui.teacher.words.audition import audition

_ENGLISH = Word("necessary", sentence="It is necessary to listen closely.")
_ANY_LANGUAGE = Word("1, 2, 3")


class VoiceChooser:
    def __init__(self, row: ttk.Frame, page: DeskPage) -> None:
        self._page, self._desk = page, page.desk
        self._choice: Choice[str] = Choice(row, 8, self._choose)
        self._choice.pack(side="left", fill="x", expand=True)
        self._picked = ""  # until it is known whether that voice works
        add_button(row, "Hear", self._hear)

    def show(self) -> None:
        voice = self._desk.voice
        if voice.available is None:
            self._choice.show([("", self._picked or "Looking for voices…")], "")
        self._page.ask("voices", self._page.worker.aside(voice.wait), lambda _: self._list(voice))

    def _list(self, voice: Voice) -> None:
        names = voice.names if voice.available else []
        self._choice.show([(n, n) for n in names] or [("", "None on this computer")], voice.name)
        picked, self._picked = self._picked, ""
        if picked and picked == voice.name:
            self._desk.say("Saved for this computer.")
        elif picked and voice.available:
            self._desk.refuse(f"{picked} does not work on this computer, so {voice.name} speaks.")

    def _choose(self, name: str) -> None:
        if name:
            self._picked = name
            self._desk.choose_voice(name)
            self.show()
            self._hear()

    def _hear(self) -> None:
        english = self._desk.overview.settings.voice.startswith("en")
        audition(self._desk, _ENGLISH if english else _ANY_LANGUAGE)
