"""The form with no game: at launch, and whenever the pupil changes."""

from hangman.app.play import kept
from hangman.core.game.round import USUAL_MISSES
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import ButtonColumn, ButtonRow
from hangman.ui.play import form
from hangman.ui.play.form_screen import FormScreen, FormShell

_RESUME = 287, 143, 196, 38


class StartScreen(FormScreen):
    def __init__(self, shell: FormShell, note: str = "") -> None:
        super().__init__(shell)
        self._note = note

    def enter(self) -> None:
        shell, stage = self.shell, self.form
        stage.note.show(self._note)
        stage.focus_set()
        if shell.visit.pupil.id and not self._note:
            hello = f"Hello, {shell.visit.pupil.name}!"
            self.own(stage.caption(form.NOTE, hello, theme.LETTER, theme.ACCENT, bold=True))
        if kept.text(shell.visit):
            self._offer_to_resume()
        choices = self.own(ButtonColumn(stage, form.CHOICES))
        for text, command, main in self.ways_on():
            choices.add(text, command, main)

    def show(self) -> None:
        super().show()
        self.form.easel.show(self.shell.picture, 0, USUAL_MISSES, ())

    def _offer_to_resume(self) -> None:
        from hangman.app.play.moves import interrupted_game

        if game := interrupted_game(self.shell.visit):
            self.form.message.show("Your last round was not finished. You can resume it.")
            row = self.own(ButtonRow(self.form, _RESUME))
            row.add("Resume", lambda: self.shell.open_game(game))
