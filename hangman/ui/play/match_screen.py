"""The fuller form that level games and two-player games share."""

from hangman.app.play.moves import Play
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import ButtonRow, Offer, enable
from hangman.ui.play import form
from hangman.ui.play.round_screen import RoundScreen


class MatchScreen(RoundScreen):
    always_confirms = True
    word_title = "The word"

    def enter(self) -> None:
        super().enter()
        self._guessed = self.own(self.form.caption(form.GUESSED, points=theme.BODY))
        self.form.put(self.form.heading, None)
        row = self.own(ButtonRow(self.form, form.LOWER_ROW))
        self._extras = row.offer(
            Offer("Give Up", lambda: self.move(Play.give_up)), Offer("Save", self.save)
        )

    def show(self) -> None:
        super().show()
        if self.play:
            guesses = " ".join(self.play.round.guesses)
            self._guessed.show(f"Letters guessed:\n{guesses or 'none yet'}")
        for control in self._extras:
            enable(control, self.in_play)

    def icon(self, name: str) -> str:
        return ""  # These buttons are too narrow for one.

    def button_holder(self) -> ButtonRow:
        return self.own(ButtonRow(self.form, form.UPPER_ROW))
