"""A round on the form: what every mode of play has in common."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from hangman.app.play.moves import Play
from hangman.core.game.round import USUAL_MISSES, Round
from hangman.core.game.stopwatch import minutes_and_seconds
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import ButtonRow, Offer, button, enable
from hangman.ui.kit.clue_card import ClueCard
from hangman.ui.kit.stage import Stage
from hangman.ui.kit.ticker import Ticker
from hangman.ui.play import form
from hangman.ui.play.form_screen import FormScreen, FormShell
from hangman.ui.play.solve_box import SolveBox

if TYPE_CHECKING:
    from hangman.app.practice.cards import Card
    from hangman.app.practice.round_lesson import RoundLesson

_LESSON_SECONDS = 0.05  # The last key's repaint goes first.


class RoundControls:
    """What a round adds to the form."""

    def __init__(self, stage: Stage) -> None:
        assert isinstance(stage, form.Form)
        self._form = stage
        self.guess = button(stage, None, Offer("Guess", stage.box.submit, main=True))
        self.clues = ClueCard(stage, None)
        self.read = ButtonRow(stage, None)
        self.tries = stage.caption(None, "", theme.BODY, theme.MUTED)
        self.lesson = stage.caption(None, "", theme.LARGE)
        self.lesson.configure(background=theme.GOLD_SOFT)
        self.ticker = Ticker(self.guess, self._show_time)

    def put_away(self) -> None:
        self.ticker.follow(None)
        self.clues.show("", "")
        self.tries.show("")
        self.lesson.show("")
        self._form.word.clear()
        for widget in (self.guess, self.clues, self.read, self.tries, self.lesson):
            widget.place_forget()

    def _show_time(self, seconds: float) -> None:
        self._form.timer.show(f"Time: {minutes_and_seconds(seconds)}")


class RoundScreen(FormScreen):
    """A mode is a subclass that adds its own controls, and says what follows a round."""

    always_confirms = False  # a guess counts only on Guess or Enter, whatever the option
    word_title = ""  # above the word, until there is a wrong try to list there
    teaches = True  # the round ends with its word spoken and its pattern marked

    def __init__(self, shell: FormShell, play: Play | None) -> None:
        super().__init__(shell)
        self.play = play
        self._solving: SolveBox | None = None
        self._lesson: RoundLesson | None = None

    def enter(self) -> None:
        stage = self.form
        stage.box.on_guess = lambda text: self.move(lambda play: play.guess(text))
        self._controls = self.use(RoundControls, stage)
        self.buttons = self.button_holder()
        if self.play:
            if not self.play.is_own:
                self.play.message = "This is not your own game, so it does not count."
            self.play.keep()
            stage.box.focus_set()
            self.narrate(self.play.message, *self.notes(self.play.round), "Guess a letter.")

    @property
    def in_play(self) -> bool:
        return self.play is not None and not self.play.round.over

    @property
    def awaits_box(self) -> bool:
        """Whether the play-again box follows, which gives the outcome and the meaning itself."""
        return False

    @property
    def picture(self) -> str:
        return self.shell.picture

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

        name = saving.save(self.shell, self.play.game) if self.play else ""
        if name and self.showing:
            self.form.message.show(f"Saved as {name}")
            self._focus_box()

    def finished(self) -> None:
        """The round has just ended."""

    def button_holder(self) -> ButtonRow:
        """The place for Hint and Solve, and for the buttons between rounds."""
        return self.use_column()

    def card(self, play: Play) -> Card:
        from hangman.app.practice.cards import Card  # which a round does without until its end

        word = play.round.word
        return Card(word, self.shell.dealer.unit_of(word, play.game.title))

    def notes(self, round_: Round) -> tuple[str, str]:
        """The meaning and the sentence that hints have given."""
        return round_.meaning_and_sentence

    def ending(self) -> tuple[str, str]:
        """The message of a round that is over, and its color."""
        assert self.play
        tally = self.play.tally if self.teaches else ""
        if self.play.round.won:
            return f"{theme.TICK} You won! {tally or 'Well done.'}", theme.RIGHT
        said = "You gave up." if self.play.round.gave_up else "You lost this time."
        return f"{said} {tally or 'Here is the word.'}", theme.INK

    def spoken_ending(self) -> str:
        """What is read aloud after the word and its lesson."""
        message, _ = self.ending()
        return message.removeprefix(f"{theme.TICK} ")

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
            self._controls.guess.invoke()

    def solve(self) -> None:
        """Take the whole word in place of a letter."""
        if self.play and self.in_play and not self._solving:
            self.play.message = ""
            self._solving = self.own(SolveBox(self.form, form.WRITING, self._check, self._cancel))
            self.narrate("Write the word.")
            self.show()

    def move(self, make: Callable[[Play], object]) -> None:
        if self.play is None or not self.in_play:
            return
        notes_before = self.notes(self.play.round)
        make(self.play)
        round_ = self.play.round
        if not round_.over:
            self.show()
            new_notes = [note for note in self.notes(round_) if note not in notes_before]
            self.narrate(self.play.message, *new_notes)
            return
        self._stop_solving()
        self.show()
        if round_.won:
            self.form.easel.celebrate(self.shell.options.motion)
        if self.teaches:
            self.alarm(self._teach).set(_LESSON_SECONDS)
        else:
            self.narrate(self.spoken_ending())
        self.shell.changed()
        self.finished()

    def show(self) -> None:
        shell, stage = self.shell, self.form
        self._show_guess_box()
        self.buttons.offer(*self._offered())
        is_timed = self.play and shell.options.timer
        self._controls.ticker.follow(self.play.stopwatch if self.play and is_timed else None)
        if not is_timed:
            stage.timer.show("")
        if self.play is None:
            self._controls.put_away()
            stage.easel.show(self.picture, 0, USUAL_MISSES, ())
            shell.keys.show_idle()
            return
        round_ = self.play.round
        stage.show(round_, self._lesson.places if self._lesson else ())
        stage.easel.show(self.picture, round_.drawn, round_.allowed_misses, round_.misses)
        if self._solving:
            shell.keys.show_writing([round_.word.text])
        else:
            shell.keys.show_round(round_)
        if round_.over:
            self._show_end(round_)
        else:
            self._show_in_play(self.play)

    def _offered(self) -> list[Offer]:
        if self._solving:
            return [
                Offer("Check", self._check, self.icon("check"), main=True),
                Offer("Cancel", self._cancel, self.icon("back")),
            ]
        if self.in_play:
            return [
                Offer("Hint", self._give_hint, self.icon("bulb")),
                Offer("Solve", self.solve, self.icon("pencil")),
            ]
        return self.ways_on()

    def _show_guess_box(self) -> None:
        stage, guess = self.form, self._controls.guess
        confirming = self.always_confirms or self.shell.options.confirm
        if confirming != stage.box.confirming:
            stage.box.confirming = confirming
            stage.box.set("")
        if self._solving:
            stage.put(stage.box, None)
        else:
            stage.put(stage.box, form.BOX_BESIDE_BUTTON if confirming else form.BOX_ALONE)
        has_button = confirming and not self._solving
        stage.put(guess, form.GUESS_BUTTON if has_button else None)
        enable(guess, has_button and self.in_play)

    def _show_in_play(self, play: Play) -> None:
        stage, controls = self.form, self._controls
        price = "A wrong try costs a guess." if self._solving else ""
        stage.message.show(play.message or price, theme.INK)
        notes = self.notes(play.round)
        controls.clues.show(*notes)
        can_read = self._offer_reading(notes)
        stage.put(controls.clues, form.NOTE_BESIDE_BUTTON if can_read else form.NOTE)
        stage.put(controls.lesson, None)
        tries = ", ".join(play.round.wrong_tries)
        title = f"Wrong tries: {tries}" if tries else self.word_title
        controls.tries.show(title, theme.WRONG if tries else theme.MUTED)
        stage.put(controls.tries, form.WORD_CAPTION if title else None)
        stage.put(stage.word, form.WORD_BELOW_CAPTION if title else form.WORD)

    def _show_end(self, round_: Round) -> None:
        stage, controls = self.form, self._controls
        stage.message.show(*self.ending())
        meaning = "" if self.awaits_box else round_.word.hint
        lesson = self._lesson.text if self._lesson else ""
        can_read = self._offer_reading(() if self.awaits_box else (meaning, lesson))
        controls.clues.show(meaning, "")
        controls.lesson.show(lesson)
        stage.put(controls.clues, form.MEANING_AT_END if meaning else None)
        lesson_box = form.LESSON
        if can_read:
            lesson_box = form.LESSON_BESIDE_BUTTON
            stage.put(controls.read, form.LESSON_BUTTON)
        elif meaning:
            lesson_box = form.LESSON_BELOW_MEANING
        stage.put(controls.lesson, lesson_box if lesson else None)
        stage.put(controls.tries, None)
        stage.put(stage.word, form.WORD_BELOW_CAPTION)

    def _offer_reading(self, texts: tuple[str, ...]) -> bool:
        """Show Read Aloud if there is something to read and a voice, and say whether it shows."""
        if any(texts):
            self.follow_voice()
        can_read = any(texts) and self.has_voice
        row = self._controls.read
        if can_read:
            row.offer(Offer("Read Aloud", partial(self._read, texts), self.icon("speaker")))
        self.form.put(row, form.NOTE_BUTTON if can_read else None)
        return can_read

    def _teach(self) -> None:
        from hangman.app.practice.round_lesson import round_lesson

        assert self.play
        card = self.card(self.play)
        self._lesson = round_lesson(card, self.play.round)
        self.show()
        if self.narrates:
            self.narrate(card.dictation[0], self._lesson.text, self.spoken_ending())
        elif self.shell.options.listen:
            self.shell.voice.say(card.dictation[0])

    def _focus_box(self) -> None:
        (self._solving or self.form).box.focus_set()

    def _give_hint(self) -> None:
        self._focus_box()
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

    def _read(self, texts: tuple[str, ...]) -> None:
        self.read_aloud(*texts)
        if self.in_play:
            self._focus_box()
        else:
            self.buttons.focus_main()
