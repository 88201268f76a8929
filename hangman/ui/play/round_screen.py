"""A round on the form: what every mode of play has in common."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial

from hangman.app.play.moves import Play
from hangman.core.game.round import USUAL_MISSES, Round
from hangman.core.game.stopwatch import minutes_and_seconds
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import ButtonColumn, ButtonRow, button, enable
from hangman.ui.kit.clue_card import ClueCard
from hangman.ui.kit.ticker import Ticker
from hangman.ui.play import form
from hangman.ui.play.form_screen import FormScreen, FormShell, Offer
from hangman.ui.play.solve_box import SolveBox


class RoundScreen(FormScreen):
    """A mode is a subclass that adds its own controls, and says what follows a round."""

    always_confirms = False  # a guess counts only on Guess or Enter, whatever the option
    word_title = ""  # above the word, until there is a wrong try to list there

    def __init__(self, shell: FormShell, play: Play | None) -> None:
        super().__init__(shell)
        self.play = play
        self._solving: SolveBox | None = None
        self._buttons: ButtonColumn | ButtonRow | None = None
        self._offered: list[str] = []

    def enter(self) -> None:
        stage = self.form
        stage.box.on_guess = lambda text: self.move(lambda play: play.guess(text))
        self._guess = self.own(button(stage, None, "Guess", stage.box.submit, main=True))
        self._clues = self.own(ClueCard(stage, None))
        self._read = self.own(ButtonRow(stage, None))
        self._read.add("Read Aloud", self._read_clues)
        self._tries = self.own(stage.caption(None, "", theme.BODY, theme.MUTED))
        self._ticker = Ticker(self._guess, self._show_time)
        if self.play:
            if not self.play.is_own:
                self.play.message = "This is not your own game, so it does not count."
            self.play.keep()
            stage.box.focus_set()

    @property
    def in_play(self) -> bool:
        return self.play is not None and not self.play.round.over

    def offers(self) -> Mapping[str, Callable[[], object]]:
        if self.play is None or not self.in_play:
            return {}
        offers: dict[str, Callable[[], object]] = {"hint": self._give_hint, "solve": self.solve}
        offers["give up"] = partial(self.move, Play.give_up)
        if self.play.can_be_saved:
            offers["save"] = self.save
        return offers

    def save(self) -> None:
        from hangman.ui.play import saving

        if self.play and (name := saving.save(self.shell, self.play.game)) and self.showing:
            self.form.message.show(f"Saved as {name}")
            (self._solving or self.form).box.focus_set()

    def finished(self) -> None:
        """The round has just ended."""

    def button_holder(self) -> ButtonColumn | ButtonRow:
        """An empty place for Hint and Solve, or for the buttons between rounds."""
        return ButtonColumn(self.form, form.CHOICES)

    def focus_buttons(self) -> None:
        if self._buttons:
            self._buttons.winfo_children()[0].focus_set()

    def leave(self) -> None:
        if self.play:
            self.play.keep()
        super().leave()

    def press(self, key: str) -> None:
        if self._solving:
            self._solving.box.type(key)
        else:
            self.form.box.selection_range(0, "end")
            self.form.box.type(key)

    def on_key(self, event: tk.Event[tk.Misc]) -> None:
        super().on_key(event)
        if event.keysym in ("Return", "KP_Enter") and event.widget is not self.form.box:
            self._guess.invoke()

    def solve(self) -> None:
        """Take the whole word in place of a letter."""
        if self.play and self.in_play and not self._solving:
            self.play.message = ""
            self._solving = self.own(SolveBox(self.form, form.WRITING, self._check, self._cancel))
            self.show()

    def move(self, make: Callable[[Play], object]) -> None:
        if self.play is None or not self.in_play:
            return
        make(self.play)
        if self.play.round.over:
            self._stop_solving()
        self.show()
        if self.play.round.over:
            if self.play.round.won:
                self.form.easel.celebrate()
            self.shell.changed()
            self.finished()

    def show(self) -> None:
        shell, stage = self.shell, self.form
        confirming = self.always_confirms or shell.options.confirm
        if confirming != stage.box.confirming:
            stage.box.confirming = confirming
            stage.box.set("")
        guessing = not self._solving
        box = form.BOX_BESIDE_BUTTON if confirming else form.BOX_ALONE
        stage.put(stage.box, box if guessing else None)
        stage.put(self._guess, form.GUESS_BUTTON if confirming and guessing else None)
        enable(self._guess, confirming and guessing and self.in_play)
        self._ticker.follow(self.play.stopwatch if self.play and shell.options.timer else None)
        if not shell.options.timer:
            stage.timer.show("")
        self._show_buttons()
        if self.play is None:
            stage.easel.show(shell.picture, 0, USUAL_MISSES, ())
            shell.keys.show_idle()
            return
        round_ = self.play.round
        stage.show(round_)
        stage.easel.show(shell.picture, round_.drawn, round_.allowed_misses, round_.misses)
        if self._solving:
            shell.keys.show_writing([round_.word.text])
            stage.message.show("A wrong try costs a guess.", theme.INK)
        else:
            shell.keys.show_round(round_)
        if self.play.message or guessing:
            stage.message.show(*_message(self.play))
        self._show_clues(round_)
        self._show_tries(round_)

    def notes(self, round_: Round) -> tuple[str, str]:
        """The meaning and the sentence under the message: the hints so far, or at the end."""
        return (round_.word.hint, "") if round_.over else round_.meaning_and_sentence

    def _show_buttons(self) -> None:
        offers: list[Offer]
        if self._solving:
            offers = [("Check", self._check, True), ("Cancel", self._cancel, False)]
        elif self.in_play:
            offers = [("Hint", self._give_hint, False), ("Solve", self.solve, False)]
        else:
            offers = self.ways_on()
        if (texts := [text for text, _, _ in offers]) != self._offered:
            self._offered = texts
            if self._buttons:
                self.disown(self._buttons)
            self._buttons = None
            if offers:
                self._buttons = self.own(self.button_holder())
                for offer in offers:
                    self._buttons.add(*offer)

    def _show_clues(self, round_: Round) -> None:
        notes = self.notes(round_)
        self._clues.show(*notes)
        if any(notes):
            self.follow_voice()
        can_read = any(notes) and self.has_voice
        self.form.put(self._clues, form.NOTE_BESIDE_BUTTON if can_read else form.NOTE)
        self.form.put(self._read, form.NOTE_BUTTON if can_read else None)

    def _show_tries(self, round_: Round) -> None:
        tries = ", ".join(round_.wrong_tries)
        title = f"Wrong tries: {tries}" if tries else self.word_title
        self._tries.show(title, theme.WRONG if tries else theme.MUTED)
        if title:
            self.form.put(self._tries, form.WORD_CAPTION)
            self.form.put(self.form.word, form.WORD_BELOW_CAPTION)

    def _give_hint(self) -> None:
        (self._solving or self.form).box.focus_set()
        self.move(Play.hint)

    def _check(self) -> None:
        if self._solving is None or self.play is None:
            return
        text, before = self._solving.box.get(), self.play.round
        self.move(lambda play: play.solve(text))
        if self._solving and self.play.round == before:  # refused, so it can be put right
            self._solving.box.focus_set()
        elif self._solving:
            self._cancel()

    def _cancel(self) -> None:
        self._stop_solving()
        self.show()

    def _stop_solving(self) -> None:
        if self._solving:
            self.form.box.set("")
            self.form.box.focus_set()
            self.disown(self._solving)
            self._solving = None

    def _read_clues(self) -> None:
        if self.play:
            self.read_aloud(*self.notes(self.play.round))
        if self.in_play:
            (self._solving or self.form).box.focus_set()

    def _show_time(self, seconds: float) -> None:
        self.form.timer.show(f"Time: {minutes_and_seconds(seconds)}")


def _message(play: Play) -> tuple[str, str]:
    round_ = play.round
    if round_.won:
        return f"{theme.TICK} You won! Well done.", theme.RIGHT
    if round_.gave_up:
        return "You gave up. Here is the word.", theme.INK
    if round_.over:
        return "You lost this time. Here is the word.", theme.INK
    return play.message, theme.INK
