"""What the screens of a practice turn share: the step, the way on, the picture and the buttons."""

import tkinter as tk
from collections.abc import Callable, Iterator, Mapping
from typing import Generic, TypeVar

from hangman.app.practice.steps import R
from hangman.app.practice.turn import Turn
from hangman.core.learning.building import STEPS
from hangman.ui.kit.buttons import Offer
from hangman.ui.kit.screen import Screen
from hangman.ui.kit.stage import Box
from hangman.ui.pictures.scene_player import Scene
from hangman.ui.play.form_screen import FormShell
from hangman.ui.practice import turn_stage
from hangman.ui.practice.turn_picture import building_scene, picture_to_build, win_scene
from hangman.ui.practice.turn_stage import TurnStage

S = TypeVar("S")

_LEFT, _BESIDE_PICTURE, _RIGHT = 16, 128, 484


class StepScreen(Screen, Generic[S, R]):
    shell: FormShell

    def __init__(self, shell: FormShell, turn: Turn, step: S, go_on: Callable[[R], None]) -> None:
        super().__init__(shell)
        self.turn, self.step, self.go_on = turn, step, go_on

    def enter(self) -> None:
        self.stage = self.use(TurnStage, self.shell.body)
        self.stage.place(relwidth=1, relheight=1)
        self.stage.title.show(self.turn.title)

    def show(self) -> None:
        # The keys stay as they are for writing, so that they neither jump about nor flash.
        self.shell.keys.show_writing(card.word.text for card in self.turn.cards)
        self.stage.trail.show(self.turn, self.shell.options.motion)
        self.show_picture()
        self.stage.buttons.offer(*self.offered())

    def offered(self) -> list[Offer]:
        """The buttons at the bottom."""
        return []

    def on_key(self, event: "tk.Event[tk.Misc]") -> None:
        """Enter presses the main button, wherever the focus is but on another button."""
        self.stage.small_picture.give_way()
        self.stage.large_picture.give_way()
        main = self.stage.buttons.main
        if event.keysym not in ("Return", "KP_Enter"):
            super().on_key(event)
        elif main and not self.stage.nametowidget(".").is_repeat(event):
            main.invoke()

    def lay_out(self, boxes: Mapping[tk.Widget, Box]) -> None:
        """Show these of the stage's widgets, with the title, the trail and the buttons."""
        stage = self.stage
        frame = {
            stage.title: turn_stage.TITLE,
            stage.trail: turn_stage.TRAIL,
            stage.buttons: turn_stage.BUTTONS,
        }
        stage.lay_out({**frame, **boxes})

    def beside_picture(self, y: float, height: float) -> Box:
        """A box to the right of the small picture, or right across where there is none."""
        left = _BESIDE_PICTURE if self.turn.has_picture else _LEFT
        return left, y, _RIGHT - left, height

    @property
    def picture(self) -> str:
        return picture_to_build(self.turn, self.shell.chosen_picture)

    def show_picture(self) -> None:
        """It is small, so that the word stays the main thing."""
        stage = self.stage
        stage.large_picture.place_forget()
        if self.turn.has_picture:
            stage.small_picture.show(building_scene(self.picture, self.turn.built))
            stage.large_picture.prepare(self.coming_scenes)
        else:
            stage.small_picture.place_forget()

    def coming_scenes(self) -> Iterator[Scene]:
        """What the large picture may show next."""
        turn = self.turn
        yield building_scene(self.picture, turn.next_step)
        if turn.next_step == STEPS:
            yield win_scene(self.picture, turn.visit.companion)

    def voice_offers(self, label: str, *texts: str) -> list[Offer]:
        """A button that says the texts. There is none until the voice is known to work."""

        def say() -> None:
            self.read_aloud(*texts)
            self.stage.buttons.focus_main()  # so that Enter goes on, and does not read again

        self.follow_voice()
        return [Offer(label, say, "speaker")] if self.has_voice else []

    def focus_main(self) -> None:
        self.stage.buttons.offer(*self.offered())
        self.stage.buttons.focus_main()
