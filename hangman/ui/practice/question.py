"""The step in which the pupil writes the word."""

import tkinter as tk
from collections.abc import Callable

from hangman.app.practice.steps import FLASH_SECONDS, LONGEST_ANSWER, PASS, Prompt, Question
from hangman.core.english.prompts import discreet
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import ButtonRow, check_box, on_enter
from hangman.ui.kit.clue_card import ClueCard
from hangman.ui.kit.dialog import confirm
from hangman.ui.kit.guess_box import WordBox
from hangman.ui.practice.step_screen import BUTTONS, StepScreen

_CARD = 16, 88, 468, 140
_PROBE_SECONDS = 0.05
_VOICE_CHECK_SECONDS = 2


class QuestionScreen(StepScreen[Question, str]):
    def enter(self) -> None:
        super().enter()
        stage, step = self.stage, self.step
        self._prompt: Prompt | None = None
        self.hides_words = bool(step.secrets)
        self.instruct(step.instruction)
        self._clues = ClueCard(stage, _CARD, theme.HEADING, theme.ACCENT_SOFT)
        self._clues.show("One moment…", "")
        self._word = stage.caption(None, "", theme.HUGE, bold=True, letters=True)
        self._word.configure(background=theme.ACCENT_SOFT)
        self._length = stage.caption((16, 230, 468, 22), "", theme.BODY, theme.MUTED)
        self._make_box()
        self._message = stage.caption((16, 370, 468, 38), color=theme.MUTED)
        row = ButtonRow(stage, BUTTONS)
        row.add("Skip" if step.copying else "I Don't Know", lambda: self.go_on(PASS))
        self._main_button = row.add("", self._check, main=True)
        self._helps = helps = ButtonRow(stage, (13, 256, 474, 40))
        self._repeat = helps.add("Repeat", self._again)
        self._slower = helps.add("Slower", lambda: self._again(slow=True))
        self._listen = tk.BooleanVar(stage, self.shell.options.listen)
        self._choice = helps.hold(
            check_box(helps, None, "Use the voice", self._listen, self._choose)
        )
        for control in (self._repeat, self._slower, self._choice):
            helps.reveal(control, False)
        self._voice_check = self.alarm(self._present)
        self._flash_over = self.alarm(self._cover)
        self._cover()
        self._present()

    def show(self) -> None:
        self.shell.keys.show_writing(card.word.text for card in self.turn.cards)

    def press(self, key: str) -> None:
        self.box.type(key)

    def may_leave(self, then: Callable[[], object]) -> None:
        if self.hides_words:
            text = "Leave the test? Your answers so far are kept, and you can carry on later."
            confirm(self.stage.winfo_toplevel(), "Leave the test?", text, "Leave", then)
        else:
            then()

    def _make_box(self) -> None:
        self.box = box = WordBox(self.stage, self.stage.zoom, LONGEST_ANSWER)
        self.stage.put(box, (16, 306, 468, 60))
        for sequence in ("<<Paste>>", "<<PasteSelection>>"):
            box.bind(sequence, self._refuse_paste)
        on_enter(box, self._check)

    def _present(self) -> None:
        """Give the prompt that suits the voice as it is now: being probed, working or silent."""
        available = self.shell.voice.available
        if available is not False:
            self._voice_check.set(_VOICE_CHECK_SECONDS if available else _PROBE_SECONDS)
        # A test never shows a word, so one with no clue can only be heard.
        by_ear = bool(self.step.secrets) and not self.step.clues.clues
        listening = by_ear or self._listen.get()
        if available is None and listening:
            return
        prompt = self.step.prompt(listening=bool(available) and listening)
        flashes = bool(prompt.word) and not self.step.copying
        self._helps.reveal(self._repeat, bool(available) or flashes)
        self._helps.reveal(self._slower, bool(available) and not flashes)
        self._helps.reveal(self._choice, bool(available) and not by_ear)
        if prompt == self._prompt:
            return
        self._prompt = prompt
        self._show_clues(prompt)
        again = "Repeat" if prompt.speech else "Show Again" if flashes else "Read Aloud"
        self._repeat.configure(text=again)
        self._cover()
        if prompt.speech or flashes:
            self._again()

    def _show_clues(self, prompt: Prompt) -> None:
        meaning, sentence = prompt.meaning, prompt.sentence
        if prompt.speech and not prompt.clues:
            meaning = "Listen, then write the word."
        elif not prompt.clues:
            silenced = "The voice has stopped. Ask your teacher."
            meaning = silenced if self.step.secrets else "The word is covered."
        self._clues.show(meaning, sentence)
        self._length.show(prompt.length)

    def _again(self, slow: bool = False) -> None:
        prompt = self._prompt
        if prompt is None:
            return
        if prompt.word and not self.step.copying:
            self._flash(prompt.word)
        else:
            self.box.focus_set()
            self.read_aloud(*(prompt.speech or prompt.clues or self.step.card.dictation), slow=slow)

    def _choose(self) -> None:
        self.shell.voice.stop()
        self.shell.set_options(listen=self._listen.get())
        self._present()

    def _flash(self, word: str) -> None:
        self._show_word(word)
        self.box.configure(state="disabled")
        self._main_button.configure(text="Cover It")
        self._main_button.focus_set()
        if not self.shell.visit.pupil.support.no_flash:
            self._flash_over.set(FLASH_SECONDS)

    def _cover(self) -> None:
        self._flash_over.cancel()
        self._show_word("")
        self.box.configure(state="normal")
        self._main_button.configure(text="Next" if self.step.secrets else "Check")
        if self.step.copying:
            self._show_word(self.step.card.word.text)
        else:
            self._reword(self.stage)
        self.box.focus_set()

    def _show_word(self, word: str) -> None:
        self._word.show(word)
        self.stage.put(self._word, _CARD if word else None)

    def _reword(self, parent: tk.Misc) -> None:
        """Keep the word out of the screen's own captions, as when it is "repeat"."""
        for widget in parent.winfo_children():
            if "text" in widget.keys():  # noqa: SIM118 (a widget is no mapping)
                widget["text"] = discreet(str(widget["text"]), [self.step.card.word.text])
            self._reword(widget)

    def _check(self) -> None:
        if self.box["state"] == "disabled":
            self._cover()
        elif self.box.get().strip():
            self.go_on(self.box.get())
        else:
            self._say("Write the word in the box first.")
            self.box.focus_set()

    def _refuse_paste(self, _: object) -> str:
        self._say("No pasting here: type it yourself.")
        return "break"

    def _say(self, message: str) -> None:
        self._message.show(discreet(message, [self.step.card.word.text]))
