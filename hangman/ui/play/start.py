"""The form with no game: at launch, and whenever the pupil changes."""

from hangman.app.play import kept
from hangman.core.game.round import USUAL_MISSES
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import ButtonRow, Offer
from hangman.ui.play import form
from hangman.ui.play.form_screen import FormScreen, FormShell

_RESUME = 287, 143, 196, 38


class StartScreen(FormScreen):
    def __init__(self, shell: FormShell, note: str = "") -> None:
        super().__init__(shell)
        self._note = note

    def enter(self) -> None:
        shell, stage = self.shell, self.form
        stage.show_start()
        stage.note.show(self._note)
        stage.focus_set()
        if shell.visit.pupil.id and not self._note:
            hello = f"Hello, {shell.visit.pupil.name}!"
            self.own(stage.caption(form.NOTE, hello, theme.LETTER, theme.ACCENT, bold=True))
            advice = "Press Practice to start."
            if shell.visit.waiting_test():
                advice = "Your teacher has a test for you. Press Practice."
                stage.message.show(advice)
            self.narrate(hello, advice)
        if kept.text(shell.visit):
            self._offer_to_resume()
        self.use_column().offer(*self.ways_on())
        shell.show_meadow()

    def show(self) -> None:
        super().show()
        self.form.easel.show(self.shell.picture, 0, USUAL_MISSES, ())

    def _offer_to_resume(self) -> None:
        from hangman.app.play.moves import interrupted_game

        def resume() -> None:
            self.shell.visit.refuse_in_test()
            if game:
                self.shell.open_game(game)

        game = interrupted_game(self.shell.visit)
        if game:
            self.form.message.show("Your last round was not finished. You can resume it.")
            self.own(ButtonRow(self.form, _RESUME)).offer(Offer("Resume", resume))
