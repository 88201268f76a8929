"""A word's meaning and its sentence, each in a style of its own."""

from hangman.ui.kit import theme
from hangman.ui.kit.stage import Box, Stage

_WHOLE = 0.02, 0, 0.96, 1


class ClueCard(Stage):
    """The meaning is colored, and the sentence is in quotation marks."""

    def __init__(
        self, stage: Stage, box: Box | None, points: int = theme.LARGE, ground: str = theme.GROUND
    ) -> None:
        super().__init__(stage, stage.zoom, (1, 1))
        self.configure(background=ground)
        self._meaning = self.caption(None, "", points, theme.ACCENT_DARK)
        self._sentence = self.caption(None, "", points, theme.INK)
        self._shown = "", ""
        stage.put(self, box)

    def show(self, meaning: str, sentence: str) -> None:
        if (meaning, sentence) == self._shown:
            return
        self._shown = meaning, sentence
        self._meaning.show(meaning)
        if sentence and not any(mark in sentence for mark in '“”"'):
            sentence = f"“{sentence}”"
        self._sentence.show(sentence)
        if meaning and sentence:
            self.put(self._meaning, (0.02, 0, 0.96, 0.5))
            self.put(self._sentence, (0.02, 0.5, 0.96, 0.5))
        else:
            self.put(self._meaning, _WHOLE if meaning else None)
            self.put(self._sentence, _WHOLE if sentence else None)
