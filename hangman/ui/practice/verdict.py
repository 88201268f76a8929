"""The steps that say whether an answer was right, and teach the word if not."""

import tkinter as tk

from hangman.app.practice.steps import Verdict
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import Offer
from hangman.ui.kit.scrolling_canvas import ScrollingCanvas
from hangman.ui.kit.stage import Box
from hangman.ui.practice import correction
from hangman.ui.practice.step_screen import StepScreen
from hangman.ui.practice.turn_picture import building_scene


class VerdictScreen(StepScreen[Verdict, None]):
    def way_on(self) -> Offer:
        if self.step.covered_next:
            return Offer("Cover It", self._go_on, "cover", main=True)
        return Offer("Next", self._go_on, "next", main=True)

    def _go_on(self) -> None:
        self.go_on(None)


class RightScreen(VerdictScreen):
    """A right answer, beside the picture that it has added to."""

    def enter(self) -> None:
        super().enter()
        stage, step = self.stage, self.step
        stage.praise.show(f"{theme.TICK} {step.headline}", theme.RIGHT)
        stage.word.configure(background=theme.RIGHT_SOFT)
        stage.word.show(step.card.word.text)
        stage.message.show(step.card.word.sentence, theme.INK)
        boxes: dict[tk.Widget, Box] = {
            stage.praise: (16, 62, 468, 224),
            stage.word: (16, 294, 468, 66),
            stage.message: (16, 364, 468, 48),
        }
        if self.turn.has_picture:
            boxes[stage.praise] = 248, 62, 236, 84
            boxes[stage.cheer] = 248, 146, 236, 140
            stage.cheer.show(self.turn.visit.companion, self.shell.options.motion)
        self.lay_out(boxes)
        self.focus_main()
        self.narrate(step.headline, step.card.dictation[0])

    def offered(self) -> list[Offer]:
        spoken = *self.step.card.dictation[:-1], self.step.headline
        return [*self.voice_offers("Read Aloud", *spoken), self.way_on()]

    def show_picture(self) -> None:
        if not self.turn.has_picture:
            super().show_picture()
            return
        scene = building_scene(self.picture, self.turn.built)
        self.stage.small_picture.place_forget()
        self.stage.small_picture.prepare(lambda: [scene])
        self.stage.large_picture.show(scene)


class CorrectionScreen(VerdictScreen):
    """A miss, with one idea about it. The rest is a click away."""

    def enter(self) -> None:
        super().enter()
        stage = self.stage
        self._shows_all = False
        stage.instruction.show(self.step.headline, theme.INK)
        self.lay_out(
            {stage.instruction: self.beside_picture(62, 104), stage.sheet: (16, 172, 468, 238)}
        )
        stage.sheet.show(self._draw)
        self.focus_main()
        self.narrate(self.step.headline, *self._spoken())

    def offered(self) -> list[Offer]:
        offers = self.voice_offers("Read Aloud", *self._spoken())
        if correction.has_more(self.step) and not self._shows_all:
            offers.append(Offer("Tell Me More", self._show_all, "more"))
        return [*offers, self.way_on()]

    def _spoken(self) -> list[str]:
        return [self.step.card.dictation[0], *correction.sentences(self.step, self._shows_all)]

    def _show_all(self) -> None:
        self._shows_all = True
        self.stage.sheet.show(self._draw)
        self.focus_main()
        self.narrate(*self._spoken())

    def _draw(self, sheet: ScrollingCanvas, width: float) -> float:
        return correction.draw_miss(sheet, self.step, width, self._shows_all)
