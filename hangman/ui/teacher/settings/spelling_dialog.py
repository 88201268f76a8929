"""The settings that few teachers change: how strictly words are checked, and who speaks them."""

from hangman.core.units import Word
from hangman.speech import Voice
from hangman.store.school import settings
from hangman.ui.kit.controls import Choice, add_button
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import LiveDialog, open_large
from hangman.ui.teacher.settings.choices import RARE, SettingsForm
from hangman.ui.teacher.words.audition import audition

_ENGLISH = Word("necessary", sentence="It is necessary to listen closely.")
_ANY_LANGUAGE = Word("1, 2, 3")


class SpellingDialog(LiveDialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Spelling and Voice")
        self.form = SettingsForm(self.body, desk, RARE, self.change)
        self.form.pack(fill="x")
        place = self.form.add_line("Voice", "For this computer only.")
        self.voices = Choice[str](place, 8, self._choose_voice)
        self.voices.pack(side="left", fill="x", expand=True)
        add_button(place, "Hear", self._hear)
        self._picked = ""  # a voice that was chosen, until it is known whether it works
        self.form.show(desk.overview.settings)
        open_large(self, self.form.choices[RARE[0].field], 780, 340)
        self._look_for_voices()

    def refresh(self) -> None:
        self.ask(self.worker.read(settings.load, self.desk.overview.class_id), self._show)

    def _show(self, stored: settings.Settings) -> None:
        self.form.show(stored)
        self._look_for_voices()

    def _look_for_voices(self) -> None:
        voice = self.desk.voice
        if voice.available is None:
            self.voices.show([("", self._picked or "Looking for voices…")], "")
        started = self.worker.aside(voice.wait)
        self.desk.jobs.latest(self, started, lambda _: self._list(voice), self.complain, "voices")

    def _list(self, voice: Voice) -> None:
        if voice.available and voice.names:
            self.voices.show([(name, name) for name in voice.names], voice.name)
        else:
            self.voices.show([("", "None on this computer")], "")
        if self._picked not in ("", voice.name) and voice.available:
            self.complain(f"{self._picked} does not work on this computer, so {voice.name} speaks.")
        self._picked = ""

    def _choose_voice(self, name: str) -> None:
        if name:
            self._picked = name
            self.error.pack_forget()
            self.desk.choose_voice(name)
            self._look_for_voices()
            self._hear()

    def _hear(self) -> None:
        is_english = self.desk.overview.settings.voice.startswith("en")
        audition(self.desk, _ENGLISH if is_english else _ANY_LANGUAGE)
