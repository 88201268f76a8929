"""My Progress: the pupil's garden."""

from hangman.app.practice.progress import Progress, progress
from hangman.core.learning.garden import counted
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import ButtonRow
from hangman.ui.kit.screen import Shell, StageScreen
from hangman.ui.practice.garden_view import GardenView


class ProgressScreen(StageScreen):
    def __init__(self, shell: Shell) -> None:
        self._progress = progress(shell.visit, shell.dealer)
        super().__init__(shell)

    def enter(self) -> None:
        super().enter()
        shell, stage, pupil = self.shell, self.stage, self.shell.visit.pupil
        title = f"{pupil.name}’s Garden" if pupil.id else "My Garden"
        stage.caption((8, 2, 484, 28), title, theme.HEADING, theme.ACCENT, bold=True)
        stage.caption((8, 29, 484, 22), _tally(self._progress), theme.SMALL, theme.INK)
        GardenView(stage, (8, 54, 484, 364), self._progress).focus_set()
        hint = "Each day that you write a word right, its plant grows."
        if self._progress.hides_words:
            hint = "Your words are hidden until you finish your test."
        stage.caption((8, 422, 244, 44), hint, theme.SMALL, theme.MUTED)
        buttons = ButtonRow(stage, (258, 424, 236, 40))
        buttons.add("Practice", lambda: shell.command("practice"), main=True)
        buttons.add("Finish", shell.go_home)


def _tally(progress: Progress) -> str:
    garden = progress.garden
    if not garden.days:
        return "Press Practice to plant your first words."
    counts = {
        "plant": len(garden.plants),
        "wildflower": garden.wildflowers,
        "friend": len(garden.creatures),
    }
    parts = [counted(number, noun) for noun, number in counts.items() if number]
    return " · ".join([f"{counted(garden.days, 'day')} of practice", *parts])
