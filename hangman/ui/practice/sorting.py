"""Word Sort's steps: a word to put under its heading, and the finished sort."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from hangman.app.practice.steps import SortColumn, SortedWords, Sorting
from hangman.app.practice.turn import Turn
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import Offer, StageButton, enable
from hangman.ui.kit.stage import Box, Stage
from hangman.ui.practice import turn_stage
from hangman.ui.practice.step_screen import StepScreen
from hangman.ui.practice.turn_picture import building_scene

_LONGEST_IN_A_QUARTER = 11  # letters of a word, in one of four columns
_MOST_LISTED = 7  # A longer pile runs on in lines.
_WIDTH, _HEIGHT = 474, 100  # The board's own units: its height is in hundredths.


class _Column:
    """A heading, the button that chooses it, and the words that are under it."""

    def __init__(self, board: Stage) -> None:
        self.heading = board.caption(None, "", theme.TITLE, theme.CARD, bold=True)
        self.heading.configure(background=theme.ACCENT)
        self.button = StageButton(board, Offer("", lambda: None))
        self.pile = board.caption(None, letters=True)
        self.pile.configure(background=theme.CARD, anchor="n", pady=2)
        for part in (self.heading, self.pile):
            part.bind("<Button-1>", lambda _: self.button.invoke())
        self._has_button = False

    def show(self, content: SortColumn, offer: Offer | None, is_out: bool, as_list: bool) -> None:
        heading, words = content
        self.heading.show(f"{theme.CROSS} {heading}" if is_out else heading)
        self.heading.configure(background=theme.MUTED if is_out else theme.ACCENT)
        self._has_button = offer is not None
        if offer:
            self.button.offer(offer)
        enable(self.button, self._has_button and not is_out)
        separator = "\n" if as_list and len(words) <= _MOST_LISTED else ", "
        self.pile.show(separator.join(words))

    def put(self, board: Stage, box: Box, band: float) -> None:
        """`band` is the height of the heading, and of the button."""
        x, y, width, height = box
        above_pile = 2 * band if self._has_button else band
        board.put(self.heading, (x, y, width, band))
        board.put(self.button, (x, y + band, width, band) if self._has_button else None)
        board.put(self.pile, (x, y + above_pile, width, height - above_pile))


class SortBoard(Stage):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, stage.zoom, (_WIDTH, _HEIGHT))
        self._stage = stage
        self._columns: list[_Column] = []

    def show(
        self,
        turn: Turn,
        columns: Sequence[SortColumn],
        box: Box,
        choose: Callable[[int], None] | None = None,
        ruled_out: int | None = None,
    ) -> None:
        self._stage.put(self, box)
        while len(self._columns) < len(columns):
            self._columns.append(_Column(self))
        for spare in self._columns[len(columns) :]:
            for widget in (spare.heading, spare.button, spare.pile):
                self.put(widget, None)
        is_narrow = all(len(card.key) <= _LONGEST_IN_A_QUARTER for card in turn.cards)
        rows = 1 if len(columns) == 4 and is_narrow else ceil(len(columns) / 3)
        across = ceil(len(columns) / rows)
        wide, tall = _WIDTH / across, _HEIGHT / rows
        _, _, _, board_height = box
        band = (38 if rows == 1 else 28) * _HEIGHT / board_height
        for number, content in enumerate(columns):
            column = self._columns[number]
            row, place = divmod(number, across)
            offer = Offer(f"Here ({number + 1})", partial(choose, number)) if choose else None
            column.show(content, offer, number == ruled_out, as_list=rows == 1)
            column.put(self, (place * wide, row * tall, wide - 6, tall - 2), band)

    def put_away(self) -> None:
        self.place_forget()
        for column in self._columns:
            column.pile.show("")


class SortingScreen(StepScreen[Sorting, int]):
    def enter(self) -> None:
        super().enter()
        stage, step = self.stage, self.step
        if step.was_right is None:
            stage.instruction.show(step.message, theme.INK)
        elif step.was_right:
            stage.instruction.show(f"{theme.TICK} {step.message}", theme.RIGHT)
        else:
            stage.instruction.show(f"{theme.CROSS} {step.message}", theme.WRONG)
        is_retry = step.ruled_out is not None
        stage.word.configure(background=theme.WRONG_SOFT if is_retry else theme.ACCENT_SOFT)
        stage.word.show(step.shown)
        stage.note.show("".join(step.clues))
        stage.lay_out(
            {
                stage.title: turn_stage.TITLE,
                stage.trail: turn_stage.TRAIL,
                stage.instruction: self.beside_picture(60, 44),
                stage.word: self.beside_picture(106, 60),
                stage.note: (16, 168, 468, 26),
            }
        )
        board = self.use(SortBoard, stage)
        board.show(self.turn, step.columns, (16, 198, 474, 270), self.go_on, step.ruled_out)
        stage.focus_set()
        if self.narrates:
            self.narrate(step.message, step.card.dictation[0])
        elif self.shell.options.listen:
            self.shell.voice.say(step.card.dictation[0])

    def press(self, key: str) -> None:
        if key in "123456789"[: len(self.step.columns)] and int(key) - 1 != self.step.ruled_out:
            self.go_on(int(key) - 1)

    def show_picture(self) -> None:
        stage = self.stage
        stage.large_picture.place_forget()
        stage.small_picture.show(building_scene(self.picture, self.turn.built))
        stage.small_picture.prepare(lambda: [building_scene(self.picture, self.turn.next_step)])


class SortedScreen(StepScreen[SortedWords, None]):
    def enter(self) -> None:
        super().enter()
        stage, message = self.stage, self.step.message
        self.lay_out({})
        tip = stage.caption(self.beside_picture(62, 104), f"★ {message}", color=theme.GOLD_DARK)
        self.own(tip).configure(background=theme.GOLD_SOFT)
        self.use(SortBoard, stage).show(self.turn, self.step.columns, (16, 172, 474, 242))
        self.focus_main()
        self.narrate(message)

    def offered(self) -> list[Offer]:
        return [
            *self.voice_offers("Read Aloud", self.step.message),
            Offer("Cover Them", lambda: self.go_on(None), "cover", main=True),
        ]
