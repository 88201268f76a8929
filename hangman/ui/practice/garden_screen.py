"""My Garden: the pupil's plants and creatures, and the choice of a companion."""

from collections.abc import Callable
from functools import partial

from hangman.app.practice.progress import progress
from hangman.core.learning.creatures import Creature
from hangman.core.learning.garden import Garden, counted
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import ButtonRow, Offer
from hangman.ui.kit.screen import Shell, StageScreen
from hangman.ui.practice.garden_view import GardenView

_SAYINGS = ("That tickles!", "I like it here!", "Wheee!", "You grew all this!", "Again, again!")


class GardenScreen(StageScreen):
    def __init__(self, shell: Shell, go_back: Callable[[], object] | None = None) -> None:
        """Without `go_back`, it is left for the first screen."""
        super().__init__(shell)
        self._go_back = go_back
        self._progress = progress(shell.visit, shell.dealer)
        self._greeted: Creature | None = None
        self._clicks = 0

    def enter(self) -> None:
        super().enter()
        stage, pupil, garden = self.stage, self.shell.visit.pupil, self._progress.garden
        title = f"{pupil.name}’s Garden" if pupil.id else "My Garden"
        stage.caption((8, 2, 484, 28), title, theme.HEADING, theme.ACCENT, bold=True)
        stage.caption((8, 29, 484, 22), _tally(garden), theme.SMALL)
        self._view = GardenView(stage, (8, 54, 484, 344), self._progress, self._greet)
        self._view.bind("<Left>", partial(self._greet_neighbor, -1))
        self._view.bind("<Right>", partial(self._greet_neighbor, 1))
        self._view.focus_set()
        hint = "Write a word right and it grows. Remember it for more flowers."
        if garden.creatures:
            hint = "Click a friend to say hello, or to take one along to practice."
        hint = self._progress.why_no_words or hint
        stage.caption((8, 399, 484, 23), hint, theme.SMALL, theme.MUTED)
        self._buttons = ButtonRow(stage, (5, 423, 490, 42))
        self.narrate(title, hint)

    def show(self) -> None:
        super().show()
        shell = self.shell
        companion = shell.visit.companion
        self._view.mark_companion(companion)
        way_out = Offer("Finish", shell.go_home, "house")
        if self._go_back:
            way_out = Offer("Back", self._go_back, "back")
        offers = [
            way_out,
            Offer("Practice", partial(shell.command, "practice"), "pencil", main=True),
        ]
        if self._greeted and self._greeted.number != companion:
            take = partial(self._take_along, self._greeted)
            offers.insert(0, Offer(f"Take {self._greeted.first_name} Along", take, "heart"))
        self._buttons.offer(*offers)

    def _greet(self, creature: Creature) -> None:
        words = f"Hi, I'm {creature.first_name}!"
        if creature == self._greeted:
            words = _SAYINGS[self._clicks % len(_SAYINGS)]
            self._clicks += 1
        self._say(creature, words)

    def _greet_neighbor(self, step: int, _event: object) -> None:
        creatures = self._progress.garden.creatures
        if creatures:
            place = creatures.index(self._greeted) + step if self._greeted else 0
            self._greet(creatures[place % len(creatures)])

    def _take_along(self, creature: Creature) -> None:
        self.shell.visit.choose(companion=creature.number)
        self._say(creature, "Let's go together!")
        self._view.focus_set()

    def _say(self, creature: Creature, words: str) -> None:
        self._greeted = creature
        self._view.greet(creature, words, self.shell.options.motion)
        self.narrate(words)
        self.show()


def _tally(garden: Garden) -> str:
    if not garden.days:
        return "Press Practice to plant your first words."
    counts = {
        "plant": len(garden.plants),
        "wildflower": garden.wildflowers,
        "friend": len(garden.creatures),
    }
    parts = [counted(number, noun) for noun, number in counts.items() if number]
    return " · ".join([f"{counted(garden.days, 'day')} of practice", *parts])
