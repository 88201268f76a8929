"""The end of a turn: what was learned, and every miss with its correction."""

from hangman.app.practice import TODAYS_PRACTICE
from hangman.app.practice.progress import just_grew
from hangman.app.practice.steps import Summary
from hangman.app.practice.turn import Turn
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import ButtonRow
from hangman.ui.kit.screen import Shell, StageScreen
from hangman.ui.kit.scrolling_canvas import ScrollingCanvas
from hangman.ui.practice import correction
from hangman.ui.practice.growth import GrowthStrip
from hangman.ui.practice.step_screen import BUTTONS, header


class SummaryScreen(StageScreen):
    def __init__(self, shell: Shell, turn: Turn, summary: Summary) -> None:
        super().__init__(shell)
        self._turn, self._summary = turn, summary

    def enter(self) -> None:
        super().enter()
        shell, stage, turn, summary = self.shell, self.stage, self._turn, self._summary
        header(stage, turn)
        listed = bool(summary.learned or summary.misses)
        growth = just_grew(shell.visit, turn.id)
        top = 46 if listed else 110
        stage.caption((16, top, 468, 40), summary.headline, theme.LETTER, theme.ACCENT, bold=True)
        stage.caption((16, top + 40, 468, 36 if listed else 80), summary.detail)
        y = 124 if listed else 250
        if growth.line:
            GrowthStrip(stage, (16, y, 468, 96), growth)
            y += 102
        sheet = ScrollingCanvas(stage, (16, y, 468, 406 - y), self._draw) if listed else None
        row = ButtonRow(stage, BUTTONS)
        if summary.again:
            row.add(summary.again, lambda: shell.command(turn.activity.id))
        if turn.written and shell.visit.has_board(shell.settings):
            row.add("Minesweeper", lambda: shell.command("minesweeper"))
        row.add("I'm Done", lambda: shell.command("done"))
        if turn.written and not turn.activity.is_test:
            onward = row.add("Play", lambda: shell.command("new"), main=True)
        else:
            onward = row.add("Practice", lambda: shell.command(TODAYS_PRACTICE.id), main=True)
        # Not on the button: one Enter too many would take the marks away unread.
        (sheet or onward).focus_set()

    def _draw(self, sheet: ScrollingCanvas, width: float) -> float:
        y = 10.0
        learned, misses = self._summary.learned, self._summary.misses
        columns = 3 if max(map(len, learned), default=0) <= 10 else 2
        for start in range(0, len(learned), columns):
            y += 6 + max(
                sheet.write(
                    14 + column * width / columns,
                    y,
                    f"{theme.TICK} {word}",
                    theme.LARGE,
                    theme.RIGHT,
                    width=width / columns - 12,
                    bold=True,
                    letters=True,
                )
                for column, word in enumerate(learned[start : start + columns])
            )
        for miss in misses:
            if learned or miss is not misses[0]:
                sheet.stroke(12, y + 2, width - 12, y + 2, color=theme.LINE, weight=1)
            y = correction.draw_miss(sheet, miss, y + 2, width, large=False)
        return y + 4
