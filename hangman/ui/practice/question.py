"""The step in which the pupil writes the word."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from hangman.app.practice.steps import FLASH_SECONDS, PASS, Prompt, Question
from hangman.core.english.prompts import discreet
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import Offer
from hangman.ui.kit.dialog import confirm
from hangman.ui.kit.stage import Box
from hangman.ui.practice.step_screen import StepScreen

_PROBE_SECONDS = 0.05
_VOICE_CHECK_SECONDS = 2


class QuestionScreen(StepScreen[Question, str]):
    def enter(self) -> None:
        super().enter()
        stage, step = self.stage, self.step
        self.box = stage.box
        self.hides_words = bool(step.secrets)
        self._prompt: Prompt | None = None  # None until it is known whether there is a voice
        self._had_voice: bool | None = None
        self._is_flashing = False
        stage.title.show(self._discreet(self.turn.title))
        stage.instruction.show(self._discreet(step.instruction), theme.INK)
        stage.word.configure(background=theme.ACCENT_SOFT)
        stage.message.show("", theme.MUTED)
        stage.listening.set(self.shell.options.listen)
        stage.listen.configure(text=self._discreet("Use the voice"))
        stage.on_listen = self._choose_listening
        stage.on_paste = partial(self._tell, "No pasting here: type it yourself.")
        self.box.configure(state="normal")
        self.box.delete(0, "end")
        self._voice_check = self.alarm(self._look_again)
        self._flash_over = self.alarm(self._cover)
        self._present()
        if not self._is_flashing:
            self.box.focus_set()

    def show(self) -> None:
        super().show()
        stage, prompt = self.stage, self._prompt or Prompt()
        shows_word = self._is_flashing or self.step.copying
        stage.word.show(self.step.card.word.text if shows_word else "")
        stage.clues.show(self._discreet(self._meaning()), prompt.sentence)
        stage.note.show(prompt.length)
        helps = self._helps()
        stage.helps.offer(*helps)
        boxes: dict[tk.Widget, Box] = {
            stage.instruction: self.beside_picture(60, 32),
            stage.word if shows_word else stage.clues: self.beside_picture(94, 150),
            stage.note: self.beside_picture(246, 48),
            stage.box: (16, 300, 468, 62),
            stage.message: (16, 368, 468, 42),
        }
        if helps and self.turn.has_picture:
            boxes[stage.helps] = 16, 170, 104, 39 * len(helps)
        elif helps:
            boxes[stage.helps] = 364, 91, 120, 52 * len(helps)
            boxes[stage.word if shows_word else stage.clues] = 16, 94, 340, 150
        if self.has_voice and not self._is_by_ear:
            boxes[stage.listen] = 12, 258, 146, 28
            boxes[stage.note] = 160, 246, 324, 48
        self.lay_out(boxes)

    def offered(self) -> list[Offer]:
        if self._is_flashing:
            main = Offer("Cover It", self._cover, "cover", main=True)
        elif self.step.secrets:
            main = Offer("Next", self._check, "next", main=True)
        else:
            main = Offer("Check", self._check, "check", main=True)
        give_up = Offer("I Don't Know", self._pass, "question")
        if self.step.copying:
            give_up = Offer("Skip", self._pass, "next")
        return self._reworded([give_up, main])

    def press(self, key: str) -> None:
        self.box.type(key)

    def leave(self) -> None:
        self.box.delete(0, "end")
        super().leave()

    def may_leave(self, then: Callable[[], object]) -> None:
        if self.hides_words:
            text = "Leave the test? Your answers so far are kept, and you can carry on later."
            confirm(self.stage, "Leave the test?", self._discreet(text), "Leave", then)
        else:
            then()

    @property
    def _is_by_ear(self) -> bool:
        """A test never shows a word, so one with no clue can only be heard."""
        return bool(self.step.secrets) and not self.step.clues.clues

    @property
    def _flashes(self) -> bool:
        return bool(self._prompt and self._prompt.word) and not self.step.copying

    def _look_again(self) -> None:
        before = self._prompt, self._had_voice
        self._present()
        if (self._prompt, self._had_voice) != before:
            self.show()

    def _present(self) -> None:
        """Give the prompt that suits the voice as it is now: being probed, working or silent."""
        available = self._had_voice = self.shell.voice.available
        if available is not False:
            self._voice_check.set(_VOICE_CHECK_SECONDS if available else _PROBE_SECONDS)
        listening = self._is_by_ear or self.stage.listening.get()
        if available is None and listening:
            return
        prompt = self.step.prompt(listening=bool(available) and listening)
        if prompt == self._prompt:
            return
        self._prompt = prompt
        if self._is_flashing:
            self._cover()
        if self._flashes:
            self._flash()
        elif self.narrates:
            self.narrate(self.step.instruction, *(prompt.speech or prompt.clues))
        elif prompt.speech:
            self.read_aloud(*prompt.speech)

    def _meaning(self) -> str:
        """The prompt's meaning, or what stands in its place when there is no clue."""
        prompt = self._prompt
        if prompt is None:
            return "One moment…"
        if prompt.clues:
            return prompt.meaning
        if prompt.speech:
            return "Listen, then write the word."
        if self.step.secrets:
            return "The voice has stopped. Ask your teacher."
        return "The word is covered."

    def _helps(self) -> list[Offer]:
        if self._flashes:
            return self._reworded([Offer("Show Again", self._flash)])
        if self._prompt is None or not self.has_voice:
            return []
        again = Offer("Read Aloud", self._say)
        if self._prompt.speech:
            again = Offer("Repeat", self._say, "speaker")
        return self._reworded([again, Offer("Slower", self._say_slowly, "turtle")])

    def _say(self, slow: bool = False) -> None:
        prompt = self._prompt or Prompt()
        self.box.focus_set()
        self.read_aloud(*(prompt.speech or prompt.clues or self.step.card.dictation), slow=slow)

    def _say_slowly(self) -> None:
        self._say(slow=True)

    def _choose_listening(self) -> None:
        self.shell.voice.stop()
        self.shell.set_options(listen=self.stage.listening.get())
        self._look_again()
        if not self._is_flashing:
            self.box.focus_set()

    def _flash(self) -> None:
        self._is_flashing = True
        self.box.configure(state="disabled")
        self.show()
        self.stage.buttons.focus_main()
        if not self.shell.visit.pupil.support.no_flash:
            self._flash_over.set(FLASH_SECONDS)

    def _cover(self) -> None:
        self._flash_over.cancel()
        self._is_flashing = False
        self.box.configure(state="normal")
        self.show()
        self.box.focus_set()

    def _check(self) -> None:
        if self.box.get().strip():
            self.go_on(self.box.get())
        else:
            self._tell("Write the word in the box first.")
            self.box.focus_set()

    def _pass(self) -> None:
        self.go_on(PASS)

    def _tell(self, message: str) -> None:
        self.stage.message.show(self._discreet(message))
        self.narrate(message)

    def _discreet(self, text: str) -> str:
        """The screen's own wording without the word that is asked for, as when it is "repeat"."""
        return text if self.step.copying else discreet(text, [self.step.card.word.text])

    def _reworded(self, offers: list[Offer]) -> list[Offer]:
        return [offer._replace(text=self._discreet(offer.text)) for offer in offers]
