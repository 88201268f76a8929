"""The end of a turn: the win scene and what grew, or else a test's plain list of words."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from hangman.app.practice import TODAYS_PRACTICE
from hangman.app.practice.progress import just_grew
from hangman.app.practice.steps import Summary, Verdict
from hangman.app.practice.turn import Turn
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import Offer
from hangman.ui.kit.scrolling_canvas import ScrollingCanvas
from hangman.ui.kit.stage import Box
from hangman.ui.pictures.scene_player import SCENE_SECONDS
from hangman.ui.play.form_screen import FormShell
from hangman.ui.practice import correction
from hangman.ui.practice.garden_screen import GardenScreen
from hangman.ui.practice.growth import GrowthStrip
from hangman.ui.practice.step_screen import StepScreen
from hangman.ui.practice.turn_picture import win_scene

_GROWTH_SECONDS = 0.05  # The garden is worked out once the screen has been painted.
_MARGIN = 10
_MOST_IN_A_COLUMN = 8  # More words than this shrink into two columns, unless one is too long.
_LONGEST_IN_HALF = 15
_MOST_IN_LARGE_TYPE = 6


class SummaryScreen(StepScreen[Summary, None]):
    def __init__(
        self, shell: FormShell, turn: Turn, summary: Summary, play_puzzle: Callable[[None], None]
    ) -> None:
        super().__init__(shell, turn, summary, play_puzzle)
        self._has_won = turn.has_picture and turn.built > 0
        self._win = win_scene(self.picture, turn.visit.companion) if self._has_won else []

    def enter(self) -> None:
        super().enter()
        stage, summary = self.stage, self.step
        stage.praise.show(summary.headline, theme.ACCENT)
        stage.message.show(summary.detail, theme.INK)
        stage.lay_out(self._boxes())
        if summary.learned or summary.tricky or summary.misses:
            stage.sheet.show(self._draw)
        stage.other_buttons.offer(*self._other_offers())
        self.focus_main()
        if summary.learned or summary.tricky or summary.misses:
            stage.sheet.focus_set()  # One Enter too many must not take the screen away unseen.
        self.narrate(summary.headline, summary.detail, *self._spoken_corrections())
        if self._has_won:
            self.alarm(self._show_growth).set(_GROWTH_SECONDS)
            self.alarm(self._offer_enter).set(SCENE_SECONDS)

    def offered(self) -> list[Offer]:
        command = self.shell.command
        done = Offer("I'm Done", partial(command, "done"), "door")
        play = Offer("Play", partial(command, "new"), "play")
        if self.step.has_puzzle:
            return [done, play, Offer("Puzzle", partial(self.go_on, None), "star", main=True)]
        if self._has_won:
            return [done, play._replace(main=True)]
        return [done, Offer("Practice", partial(command, TODAYS_PRACTICE.id), "pencil", main=True)]

    def on_key(self, event: "tk.Event[tk.Misc]") -> None:
        """Here Enter presses only a button that has the focus."""

    def show_picture(self) -> None:
        stage = self.stage
        stage.small_picture.place_forget()
        if self._has_won:
            stage.large_picture.show(self._win, self.shell.options.motion)
        else:
            stage.large_picture.place_forget()

    def _spoken_corrections(self) -> list[str]:
        spoken = []
        for miss in self.step.misses:
            spoken += [miss.card.dictation[0], *correction.sentences(miss, all_of_them=False)]
        return spoken

    def _other_offers(self) -> list[Offer]:
        shell, offers = self.shell, []
        if self.step.again:
            offers.append(
                Offer(self.step.again, partial(shell.command, self.turn.activity.id), "more")
            )
        offers.append(Offer("My Garden", self._open_garden, "flower"))
        if self.turn.written and shell.visit.has_board(shell.settings):
            offers.append(Offer("Minesweeper", partial(shell.command, "minesweeper"), "flag"))
        return offers

    def _boxes(self) -> dict[tk.Widget, Box]:
        stage, summary = self.stage, self.step
        boxes: dict[tk.Widget, Box] = {
            stage.other_buttons: (13, 378, 474, 40),
            stage.buttons: (13, 421, 474, 44),
        }
        if self._has_won:
            boxes[stage.praise] = 16, 10, 468, 46
            boxes[stage.message] = 248, 62, 236, 40
            boxes[stage.sheet] = 248, 104, 236, 182
        elif summary.learned or summary.tricky or summary.misses:
            boxes[stage.praise] = 16, 6, 468, 44
            boxes[stage.message] = 16, 50, 468, 46
            boxes[stage.sheet] = 16, 100, 468, 270
        else:
            boxes[stage.praise] = 16, 110, 468, 46
            boxes[stage.message] = 16, 160, 468, 90
        return boxes

    def _open_garden(self) -> None:
        """A pupil whose puzzle is still to come returns to it."""
        shell = self.shell
        if not self.step.has_puzzle:
            shell.command("garden")
            return

        def go_back() -> None:
            shell.show(SummaryScreen(shell, self.turn, self.step, self.go_on))

        shell.show(GardenScreen(shell, go_back))

    def _offer_enter(self) -> None:
        if str(self.stage.tk.call("focus")) == str(self.stage.sheet):
            self.stage.buttons.focus_main()

    def _show_growth(self) -> None:
        shell = self.shell
        if shell.visit.classroom.writer.has_no_room:  # What grew would be gone by tomorrow.
            return
        growth = just_grew(shell.visit, self.turn.id)
        if growth.line:
            strip = GrowthStrip(self.stage, (16, 292, 468, 82), growth, shell.options.motion)
            self.own(strip).bind("<Button-1>", lambda _: self._open_garden())
            self.narrate(self.step.headline, self.step.detail, growth.line)

    def _draw(self, sheet: ScrollingCanvas, width: float) -> float:
        summary = self.step
        y = 6.0
        for miss in summary.misses:
            y = _draw_miss(sheet, miss, y, width)
        words = [(f"{theme.TICK} {word}", theme.RIGHT) for word in summary.learned]
        words += [(f"★ {word}", theme.GOLD_DARK) for word in summary.tricky]
        if not words:
            return y
        longest = max((text for text, _ in words), key=len)
        usual = theme.SMALL if self._has_won and len(words) > _MOST_IN_LARGE_TYPE else theme.LARGE
        room = width - _MARGIN
        columns = max(1, int(room // (sheet.measure(longest, usual) + 12)))
        if len(words) > _MOST_IN_A_COLUMN and len(longest) <= _LONGEST_IN_HALF:
            columns = max(2, columns)
        points = sheet.fitting_points(longest, room / columns - 2, usual)
        for place, (text, color) in enumerate(words):
            row, column = divmod(place, columns)
            spot = _MARGIN + column * room / columns, y + row * 2 * points
            sheet.write(*spot, text, points, color, bold=True, letters=True)
        return y + (row + 1) * 2 * points + 4


def _draw_miss(sheet: ScrollingCanvas, miss: Verdict, top: float, width: float) -> float:
    """The right spelling comes first, so that no wrong one is ever the last thing in view."""
    word, room = miss.card.word.text, width - 2 * _MARGIN
    points = sheet.fitting_points(word, room, theme.TITLE)
    y = top + sheet.write(_MARGIN, top, word, points, theme.ACCENT, bold=True, letters=True)
    left = _MARGIN + sheet.measure(word, points) + 16
    wrote = f"You wrote: {miss.typed}"
    if miss.attempted and sheet.measure(wrote, theme.BODY) <= width - left:
        sheet.write(left, (top + y) / 2, wrote, theme.BODY, theme.MUTED, anchor="w")
    for text in correction.sentences(miss, all_of_them=False):
        y += sheet.write(_MARGIN, y, text, theme.BODY, width=room)
    sheet.stroke(complex(_MARGIN, y + 6), complex(width - _MARGIN, y + 6), theme.LINE, 1)
    return y + 12
