"""The Minesweeper window: its menus, and the game that the field and the panel show."""

import random
import tkinter as tk
from collections.abc import Callable
from functools import partial

from hangman.app import high_scores
from hangman.app.classroom import Classroom
from hangman.app.play.minesweeper import MinesweeperGame
from hangman.core.minesweeper.board import Board
from hangman.core.minesweeper.size import LEVELS, LONGEST_SIDE, Size
from hangman.core.minesweeper.solver import Move
from hangman.core.refusal import Refusal
from hangman.ui.help import HelpWindow
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.dialog import Dialog, about, tell
from hangman.ui.kit.high_scores import HighScores
from hangman.ui.kit.menus import SEPARATOR, MenuBar, MenuEntry
from hangman.ui.kit.placing import FRAME_HEIGHT, place_over
from hangman.ui.kit.ticker import Ticker
from hangman.ui.minesweeper import panel
from hangman.ui.minesweeper.explain import ending, explain, status
from hangman.ui.minesweeper.field import BORDER, Minefield, light_of
from hangman.ui.minesweeper.gestures import Controls
from hangman.ui.minesweeper.help_pictures import illustration
from hangman.ui.minesweeper.size_dialog import SizeDialog
from hangman.ui.minesweeper.sprites import Face, Light

# Autoplay lights a tile, plays it, and rests: a second in all.
LOOK_SECONDS, REST_SECONDS = 0.7, 0.3
# Long enough to see the board's last ripple before the pop-up comes.
ENDING_SECONDS = 0.7

_SCORE_TABLES = {level: f"minesweeper {level}" for level in LEVELS}
_SMALLEST_TILE, _USUAL_TILE, _SMALL_BOARD_TILE = 8, 34, 48


class MinesweeperWindow(tk.Toplevel):
    def __init__(
        self,
        parent: tk.Misc,
        classroom: Classroom,
        rng: random.Random,
        may_start: Callable[[], bool] = lambda: True,
    ) -> None:
        """`may_start` spends a board at each game's first reveal, or says that none is left."""
        super().__init__(parent)
        self.withdraw()
        self.title("Minesweeper")
        self._classroom, self._rng, self._may_start = classroom, rng, may_start
        self.game = MinesweeperGame(Board(LEVELS["Beginner"], rng), may_start)
        self._move: Move | None = None  # The hint on show, or what Autoplay is about to play.
        self._record = False
        self._autoplay = Alarm(self, self._autoplay_step)
        self._ending = Alarm(self, self._announce)

        self.panel = panel.Panel(
            self, self._restart, self._toggle_flagging, self._hint, self._toggle_autoplay
        )
        self.field = Minefield(self, self.game.board)
        self.panel.pack(side="left", anchor="n")
        self.field.pack(fill="both", expand=True)
        self._controls = Controls(self.field, self._reveal, self._mark, self._show_face)
        self._ticker = Ticker(self, self.panel.show_time)
        self.menu_bar = MenuBar(self, ("&Game", "&Options", "&Help"))
        self.menu_bar.fill(self._menus())
        self.field.bind("<F2>", lambda _: self._restart())
        self.field.bind("<Escape>", lambda _: self._stop_helping())
        self.bind("<FocusIn>", self._on_focus)

        self._fit()
        self._restart()
        self.deiconify()
        self.field.focus_force()

    def _menus(self) -> list[list[MenuEntry]]:
        def playing() -> bool:
            return not self.game.board.over

        game = [
            MenuEntry(f"New &{level} Game", partial(self.start, size), level[0])
            for level, size in LEVELS.items()
        ]
        game += [
            MenuEntry("New &Custom Game…", self._ask_custom),
            SEPARATOR,
            MenuEntry("&Hint", self._hint, "T", playing),
            MenuEntry(
                "&Autoplay", self._toggle_autoplay, "P", playing, lambda: self._autoplay.is_set
            ),
            SEPARATOR,
            MenuEntry("High &Scores", self._show_scores),
            SEPARATOR,
            MenuEntry("E&xit", self.destroy, "W"),
        ]
        options = [
            MenuEntry("Set Number of &Mines…", self._ask_mines),
            MenuEntry("&Grid Size…", self._ask_grid),
        ]
        guides = [
            MenuEntry("&How To Play", self._open_help, "F1"),
            MenuEntry("&About", lambda: about(self, "Minesweeper", self._classroom.path)),
        ]
        return [game, options, guides]

    def start(self, size: Size) -> None:
        before = self.game.board.size
        self.game = MinesweeperGame(Board(size, self._rng), self._may_start)
        self._ending.cancel()
        self.field.start(self.game.board)
        self._controls.flagging = False
        self._controls.aim(size.step(0, size.rows // 2, size.columns // 2))
        self._stop_helping()
        if (size.rows, size.columns) != (before.rows, before.columns):
            self._fit()

    def _restart(self) -> None:
        self.start(self.game.board.size)

    def _fit(self) -> None:
        """Give the window the size that suits the board, and keep all of it on the screen."""
        size, beside = self.game.board.size, self.panel.winfo_reqwidth()
        across, down = size.columns + BORDER, size.rows + BORDER
        room_across = self.winfo_screenwidth() - beside - theme.px(self, theme.GAP)
        room_down = self.winfo_screenheight() - theme.px(self, FRAME_HEIGHT)
        liked = min(max(panel.HEIGHT / down, _USUAL_TILE), _SMALL_BOARD_TILE)
        side = int(min(theme.px(self, liked), room_across / across, room_down / down))
        self.field.configure(width=int(side * across) + 1, height=int(side * down) + 1)
        least = min(side, theme.px(self, _SMALLEST_TILE))
        tallest = max(self.panel.winfo_reqheight(), int(least * down) + 1)
        self.minsize(beside + int(least * across) + 1, tallest)
        self.geometry("")
        place_over(self, self.master)

    def _on_focus(self, _event: object) -> None:
        """The keys belong to the board, even when the window itself is given the focus."""
        if str(self.tk.call("focus")) == str(self):
            self.field.focus_set()

    def _reveal(self, tile: int) -> None:
        self._take_turn(tile, self.game.reveal)

    def _mark(self, tile: int) -> None:
        self._take_turn(tile, self.game.board.cycle_mark)

    def _take_turn(self, tile: int, action: Callable[[int], None]) -> None:
        if self._autoplay.is_set:  # The click was to stop it, and the board may just have changed.
            self._stop_helping()
        elif not self.game.board.over:
            self._play(tile, partial(action, tile))

    def _play(self, tile: int, action: Callable[[], None]) -> None:
        self._move = None
        try:
            action()
        except Refusal as refusal:
            self._autoplay.cancel()
            tell(self, "Time to Practice", str(refusal))
        if self.game.board.over:
            self._finish()
        self.field.show(tile)
        self._show()

    def _finish(self) -> None:
        self._autoplay.cancel()
        self.field.point_at(None)
        self._record = False
        level = self.game.scored_level
        if level:
            table, figures = _SCORE_TABLES[level], (round(self.game.watch.seconds, 2),)
            self._record = all(
                figures < old.figures for old in high_scores.best(self._classroom, table)
            )
            high_scores.add(self._classroom, table, figures)
        self._ending.set(ENDING_SECONDS)

    def _announce(self) -> None:
        heading, text = ending(self.game, self._record)
        dialog = Dialog(self, "Minesweeper", cancel=None)
        width = panel.WIDTH - 3 * theme.MARGIN  # It lies over the panel, and never over the board.
        dialog.add_text(heading, "Heading.TLabel", width)
        dialog.add_text(text, width=width)
        if self.game.scored_level and self._classroom.warning:
            dialog.add_text(self._classroom.warning, "Error.TLabel", width)
        dialog.open(over=self.panel)

    def _hint(self) -> None:
        self._autoplay.cancel()
        self._advise()

    def _advise(self) -> None:
        self._move = self.game.advise()
        self._controls.aim(self._move.tile)
        self._show()

    def _toggle_autoplay(self) -> None:
        if self._autoplay.is_set:
            self._stop_helping()
        else:
            self._move = None
            self._autoplay_step()

    def _autoplay_step(self) -> None:
        if self._move is None:
            self._autoplay.set(LOOK_SECONDS)
            self._advise()
        else:
            self._autoplay.set(REST_SECONDS)
            self._play(self._move.tile, partial(self.game.play, self._move))

    def _stop_helping(self) -> None:
        self._autoplay.cancel()
        self._move = None
        self._show()

    def _toggle_flagging(self) -> None:
        self._controls.flagging = not self._controls.flagging
        self._show()

    def _show(self) -> None:
        board, move = self.game.board, self._move
        flagging, autoplaying = self._controls.flagging, self._autoplay.is_set
        self.field.highlight(move)
        if move:
            self.panel.show_message(explain(move, board, move.tile in board.flags), light_of(move))
        elif not autoplaying:  # Autoplay's last reason stays up, to give time to read it.
            tone = Light.NONE
            if board.won:
                tone = Light.SAFE
            elif board.lost:
                tone = Light.MINED
            self.panel.show_message(status(self.game, flagging), tone)
        self.panel.show_state(board.mines_left, flagging, autoplaying, board.over)
        self._show_face(held=False)
        self._ticker.follow(self.game.watch)
        self.menu_bar.refresh()

    def _show_face(self, held: bool) -> None:
        if self.game.board.won:
            face = Face.WON
        elif self.game.board.lost:
            face = Face.LOST
        elif held:
            face = Face.NERVOUS
        else:
            face = Face.HAPPY
        self.panel.show_face(face)

    def _ask_custom(self) -> None:
        size = self.game.board.size
        advice = f"A board can have up to {LONGEST_SIDE} rows and {LONGEST_SIDE} columns."
        fields = {"Rows": size.rows, "Columns": size.columns, "Mines": size.mines}
        SizeDialog(self, "New Custom Game", advice, fields, Size.typed, self.start)

    def _ask_mines(self) -> None:
        size = self.game.board.size
        advice = f"This board can have from 1 to {len(size.tiles) - 1} mines."
        fields = {"Mines": size.mines}
        SizeDialog(self, "Set Number of Mines", advice, fields, size.with_mines, self.start)

    def _ask_grid(self) -> None:
        size = self.game.board.size
        advice = f"Up to {LONGEST_SIDE} each way. The number of mines stays {size.mines}."
        fields = {"Rows": size.rows, "Columns": size.columns}
        SizeDialog(self, "Grid Size", advice, fields, size.with_grid, self.start)

    def _show_scores(self) -> None:
        HighScores(self, self._classroom, _SCORE_TABLES, self.game.board.size.level)

    def _open_help(self) -> None:
        HelpWindow(self, "minesweeper", illustration)
