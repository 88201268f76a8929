"""The step in which the pupil sees and hears the word."""

from hangman.app.practice.steps import Study
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import Offer
from hangman.ui.kit.scrolling_canvas import ScrollingCanvas
from hangman.ui.practice import correction
from hangman.ui.practice.step_screen import StepScreen

_INSTRUCTION = "Look carefully at every letter."


class StudyScreen(StepScreen[Study, None]):
    def enter(self) -> None:
        super().enter()
        stage, card = self.stage, self.step.card
        stage.instruction.show(_INSTRUCTION, theme.INK)
        stage.clues.show(card.word.hint, card.word.sentence)
        boxes = {
            stage.instruction: self.beside_picture(60, 28),
            stage.sheet: (16, 172, 468, 164 if card.tip else 238),
        }
        if card.word.hint or card.word.sentence:
            boxes[stage.clues] = self.beside_picture(90, 76)
        self.lay_out(boxes)
        stage.sheet.show(self._draw)
        if card.tip:
            tip = stage.caption((16, 342, 468, 68), f"★ {card.tip}", theme.LARGE, theme.GOLD_DARK)
            self.own(tip).configure(background=theme.GOLD_SOFT)
        self.focus_main()
        if self.narrates:
            self.narrate(_INSTRUCTION, *self._everything())
        elif self.shell.options.listen:
            self.shell.voice.say(*filter(None, self._everything()))

    def offered(self) -> list[Offer]:
        return [
            *self.voice_offers("Read Aloud", *self._everything()),
            *self.voice_offers("Say the Word", self.step.card.dictation[0]),
            Offer("Cover It", lambda: self.go_on(None), "cover", main=True),
        ]

    def _everything(self) -> list[str]:
        card = self.step.card
        spoken = card.dictation
        return [spoken[0], card.word.hint, *spoken[1:-1], card.tip]

    def _draw(self, sheet: ScrollingCanvas, width: float) -> float:
        card = self.step.card
        bottom = correction.draw_word(sheet, card.analysis.text, card.highlight, 4, width)
        return correction.draw_pieces(sheet, card, bottom, width)
