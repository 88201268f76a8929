import random
import time
from tkinter import ttk

import pytest

from hangman import __version__
from hangman.app import high_scores
from hangman.core.minesweeper.board import Board, Tile
from hangman.core.minesweeper.size import LEVELS, Size
from hangman.ui.kit.dialog import Dialog, front
from hangman.ui.minesweeper import window as window_module
from hangman.ui.minesweeper.sprites import Face, Light, paint, tile_shapes
from hangman.ui.minesweeper.window import MinesweeperWindow

# The second row is all mines, so the top row opens tile by tile, and the bottom in one flood.
MINES = [*range(8, 16), 16, 17]


def descendants(widget):
    for child in widget.winfo_children():
        yield child
        yield from descendants(child)


class Player:
    """Uses the window through its events and menus, and reads it from its widgets."""

    def __init__(self, root, window):
        self.root, self.window, self.field, self.panel = root, window, window.field, window.panel
        self.wait_for(self.field.winfo_viewable)

    @property
    def board(self):
        return self.window.game.board

    def wait_for(self, condition):
        deadline = time.monotonic() + 10
        self.root.update()
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.002)
            self.root.update()

    def settle(self):
        self.wait_for(lambda: not self.field.rippling)

    def pointer(self, tile, *events):
        x, y = self.field.center(tile)
        for event in events:
            self.field.event_generate(event, x=x, y=y)

    def click(self, *tiles):
        for tile in tiles:
            self.pointer(tile, "<Button-1>", "<ButtonRelease-1>", "<Leave>")
        self.settle()

    def right_click(self, *tiles):
        for tile in tiles:
            self.pointer(tile, "<Button-3>", "<ButtonRelease-3>")
        self.settle()

    def press(self, *keys):
        self.field.focus_force()
        self.root.update()
        for key in keys:
            self.field.event_generate(f"<{key}>")
        self.settle()

    def menu(self, title):
        return self.root.nametowidget(self.window.menu_bar.entrycget(title, "menu"))

    def choose(self, title, label):
        self.menu(title).invoke(label)
        self.root.update()

    def win(self):
        self.click(63, *(tile for tile in range(24) if tile not in MINES))

    @property
    def dialogs(self):
        return [widget for widget in descendants(self.window) if isinstance(widget, Dialog)]

    def pop_up(self):
        self.wait_for(lambda: self.dialogs)
        labels = [w for w in descendants(self.dialogs[-1]) if isinstance(w, ttk.Label)]
        return " ".join(str(label["text"]) for label in labels)

    def answer(self, *texts):
        dialog = self.dialogs[0]
        for box, text in zip(dialog.boxes, texts, strict=True):
            box.delete(0, "end")
            box.insert(0, text)
        dialog.ok.invoke()
        self.root.update()

    def _items(self, tile, kind):
        x, y = self.field.center(tile)
        return [i for i in self.field.find_overlapping(x, y, x, y) if self.field.type(i) == kind]

    def number(self, tile):
        return "".join(self.field.itemcget(item, "text") for item in self._items(tile, "text"))

    def shows(self, tile, look, light=Light.NONE):
        (item,) = self._items(tile, "image")
        name, call = self.field.itemcget(item, "image"), self.root.tk.call
        wanted = paint(self.field, tile_shapes(look, light), int(call("image", "width", name)))
        return call(name, "data") == call(wanted, "data")

    @property
    def face(self):
        shown = str(self.panel.face["image"])
        return next(face for face, image in self.panel.faces.items() if str(image) == shown)


@pytest.fixture
def open_window(root, classroom, monkeypatch):
    def deal(size, rng):
        return Board(size, rng, MINES if size == LEVELS["Beginner"] else ())

    monkeypatch.setattr(window_module, "Board", deal)
    for pause in ("LOOK_SECONDS", "REST_SECONDS", "ENDING_SECONDS"):
        monkeypatch.setattr(window_module, pause, 0.005)
    return lambda *gate: Player(root, MinesweeperWindow(root, classroom, random.Random(1), *gate))


@pytest.fixture
def player(open_window):
    return open_window()


def timers(root):
    return root.tk.splitlist(root.tk.call("after", "info"))


def test_a_flood_ripples_outward_and_ends_with_every_number_drawn(player):
    player.pointer(63, "<Button-1>", "<ButtonRelease-1>")
    assert player.number(24) == ""
    player.settle()
    assert (player.number(24), player.number(23), player.number(40)) == ("2", "2", "")
    assert player.shows(40, 0)
    assert player.shows(0, Tile.COVERED)


def test_a_click_redraws_only_its_own_tile(player):
    def canvas():
        field = player.field
        return {i: field.itemcget(i, "image") for i in field.find_all() if field.type(i) == "image"}

    before = canvas()
    player.click(3)
    assert len(canvas().items() - before.items()) == 1


def test_right_click_and_control_click_cycle_the_marks(player):
    player.right_click(8)
    assert (player.shows(8, Tile.FLAG), player.panel.mines["text"]) == (True, "9")
    player.pointer(8, "<Control-Button-1>", "<ButtonRelease-1>")
    assert (player.shows(8, Tile.QUESTION), player.panel.mines["text"]) == (True, "10")
    player.right_click(8)
    assert player.shows(8, Tile.COVERED)


def test_in_flag_mode_taps_flag_tiles_and_still_clear_around_a_number(player):
    player.click(0)
    player.panel.flag.invoke()
    player.click(8, 9, 0)
    assert (player.board.flags, player.number(1)) == ({8, 9}, "3")


def test_a_new_game_leaves_flag_mode_so_that_the_first_tap_opens(player):
    player.panel.flag.invoke()
    player.panel.face.invoke()
    player.click(0)
    assert player.number(0) == "2"


def test_arrows_space_and_f_play(player):
    player.press(*["Up"] * 9, "Left", "space", "Down", "F")
    assert (player.board.numbers, player.board.flags) == ({3: 3}, {11})
    left, top, right, bottom = player.field.coords("cursor")
    assert ((left + right) / 2, (top + bottom) / 2) == player.field.center(11)


def test_the_keys_reach_the_board_when_the_window_is_brought_back(player):
    player.root.focus_force()
    player.root.update()
    player.window.focus_force()
    player.wait_for(lambda: player.root.focus_get() is player.field)


def test_the_tile_under_the_pointer_is_lit(player):
    player.pointer(5, "<Motion>")
    player.pointer(6, "<Motion>")
    assert player.shows(6, Tile.COVERED, Light.POINTED)
    assert player.shows(5, Tile.COVERED)


def test_the_face_is_nervous_while_pressing_and_sliding_off_opens_nothing(player):
    player.pointer(8, "<Button-1>")
    assert (player.face, player.shows(8, Tile.COVERED, Light.PRESSED)) == (Face.NERVOUS, True)
    player.field.event_generate("<ButtonRelease-1>", x=-5, y=-5)
    assert (player.face, player.board.started) == (Face.HAPPY, False)


def test_a_loss_shows_the_mines_stops_everything_and_the_face_restarts(player):
    player.right_click(0)
    player.click(1, 8)
    assert "You lost." in player.pop_up()
    assert player.shows(8, Tile.EXPLODED)
    assert player.shows(17, Tile.MINE)
    assert player.shows(0, Tile.WRONG_FLAG)
    player.dialogs[0].close()
    player.click(2)
    player.press("Control-t", "Control-p")
    assert (player.face, player.number(2), timers(player.root)) == (Face.LOST, "", ())
    player.panel.face.invoke()
    assert (player.face, player.number(1), player.panel.mines["text"]) == (Face.HAPPY, "", "10")


def test_an_unaided_win_is_a_high_score_that_is_stored_scrambled(player, classroom, database):
    player.win()
    assert "You won!" in player.pop_up()
    assert "best Beginner time" in player.pop_up()
    assert player.face is Face.WON
    player.dialogs[0].close()
    player.choose("Game", "High Scores")
    tables = [w for w in descendants(player.dialogs[0]) if isinstance(w, ttk.Treeview)]
    assert [len(table.get_children()) for table in tables] == [1, 0, 0]
    classroom.writer.settle()
    with database.reading() as db:
        ((stored,),) = db.execute("SELECT CAST(Sealed AS TEXT) FROM Scores")
    assert "Beginner" not in stored


@pytest.mark.parametrize("end", [lambda player: player.win(), lambda player: player.click(1, 8)])
def test_the_pop_up_leaves_the_whole_board_in_view(player, end):
    end(player)
    player.pop_up()
    (dialog,) = player.dialogs
    assert dialog.winfo_rootx() + dialog.winfo_width() <= player.field.winfo_rootx()


def test_high_scores_open_at_the_level_in_play(player):
    player.choose("Game", "New Expert Game")
    player.choose("Game", "High Scores")
    (tabs,) = [w for w in descendants(player.dialogs[0]) if isinstance(w, ttk.Notebook)]
    assert tabs.tab("current", "text") == "Expert"


def test_a_slower_win_is_not_called_the_best(player, classroom):
    high_scores.add(classroom, "minesweeper Beginner", [-1])
    player.win()
    assert "best" not in player.pop_up()


def test_a_hint_lights_its_tile_says_why_and_costs_the_high_score(player, classroom):
    player.click(63)
    player.choose("Game", "Hint")
    assert "The circled 2 touches only 2 covered tiles" in player.panel.text["text"]
    assert sum(player.shows(tile, Tile.COVERED, Light.MINED) for tile in MINES) == 1
    assert sum(player.shows(tile, 0, Light.CIRCLED) for tile in range(16, 32)) == 1
    player.press("f")
    assert len(player.board.flags.intersection(MINES)) == 1
    player.win()
    assert "You won!" in player.pop_up()
    assert high_scores.best(classroom, "minesweeper Beginner") == []


def test_autoplay_lights_a_tile_before_playing_it_and_plays_to_the_end(player, classroom):
    player.click(63)
    player.panel.autoplay.invoke()
    assert sum(player.shows(tile, Tile.COVERED, Light.MINED) for tile in MINES) == 1
    assert not player.board.flags
    assert "You won!" in player.pop_up()
    assert high_scores.best(classroom, "minesweeper Beginner") == []


@pytest.mark.parametrize(
    "stop",
    [
        lambda player: player.panel.autoplay.invoke(),
        lambda player: player.choose("Game", "Autoplay"),
        lambda player: player.press("Escape"),
        lambda player: player.click(8),
        lambda player: player.press("F2"),
    ],
    ids=["button", "menu", "escape", "click", "restart"],
)
def test_autoplay_stops_at_once(player, monkeypatch, stop):
    monkeypatch.setattr(window_module, "LOOK_SECONDS", 60)
    player.choose("Game", "Autoplay")
    assert player.panel.autoplay["text"] == "Stop"
    stop(player)
    assert player.panel.autoplay["text"] == "Autoplay"
    assert (player.board.started, timers(player.root)) == (False, ())


@pytest.mark.parametrize(
    ("level", "size"),
    [("Beginner", (8, 8, 10)), ("Intermediate", (16, 16, 40)), ("Expert", (16, 31, 99))],
)
def test_each_level_has_its_size(player, level, size):
    player.choose("Game", f"New {level} Game")
    assert player.board.size == Size(*size)
    assert player.panel.mines["text"] == str(size[2])


@pytest.mark.parametrize("shape", [(50, 50), (1, 50), (50, 1), (16, 31)])
def test_any_board_fits_a_small_screen(player, monkeypatch, shape):
    player.root.geometry("+700+350")
    player.root.update()
    monkeypatch.setattr(player.window, "winfo_screenwidth", lambda: 1024)
    monkeypatch.setattr(player.window, "winfo_screenheight", lambda: 600)
    player.choose("Game", "New Custom Game…")
    player.answer(*shape, 20)
    window, field = player.window, player.field
    player.wait_for(lambda: window.winfo_width() == window.winfo_reqwidth())
    assert player.board.size == Size(*shape, 20)
    assert window.winfo_rootx() + window.winfo_width() <= 1024 + 4  # A frame's edge.
    assert window.winfo_rooty() + window.winfo_height() <= 600
    left, top, right, bottom = field.bbox("all")
    assert 0 <= left < right <= field.winfo_width()
    assert 0 <= top < bottom <= field.winfo_height()
    assert right - left >= 10 * shape[1]


@pytest.mark.parametrize(
    ("entry", "wrong", "words", "right", "size"),
    [
        ("Set Number of Mines…", ["64"], "from 1 to 63", ["63"], Size(8, 8, 63)),
        ("Grid Size…", ["3", "3"], "10 mines do not fit", ["3", "4"], Size(3, 4, 10)),
    ],
)
def test_a_wrong_option_gets_a_pop_up_and_changes_nothing(player, entry, wrong, words, right, size):
    player.click(0)
    player.choose("Options", entry)
    player.answer(*wrong)
    assert len(player.dialogs) == 2
    assert words in player.pop_up()
    assert (player.board.size.level, player.number(0)) == ("Beginner", "2")
    player.dialogs[-1].close()
    player.answer(*right)
    assert (player.board.size, player.board.started, player.dialogs) == (size, False, [])


@pytest.mark.parametrize(
    "begin", [lambda player: player.click(0), lambda player: player.choose("Game", "Autoplay")]
)
def test_with_no_board_left_it_says_how_to_earn_one(open_window, begin):
    player = open_window([False, True].pop)
    player.choose("Game", "New Expert Game")
    player.click(0)
    assert player.board.started
    player.panel.face.invoke()
    begin(player)
    assert "Finish another turn of practice" in player.pop_up()
    assert (player.board.started, timers(player.root)) == (False, ())


def test_only_the_running_clock_keeps_a_timer(player):
    assert timers(player.root) == ()
    player.click(0)
    assert len(timers(player.root)) == 1
    player.wait_for(lambda: player.panel.time["text"] != "0:00")


@pytest.mark.parametrize("tile", [63, 8], ids=["in play", "just lost"])
def test_no_timer_or_image_outlives_the_window(root, open_window, tile):
    images = set(root.image_names())
    player = open_window()
    player.pointer(tile, "<Button-1>", "<ButtonRelease-1>")
    player.panel.autoplay.invoke()
    assert len(timers(root)) >= 2
    player.menu("Game").invoke("Exit")
    root.update_idletasks()
    assert (timers(root), set(root.image_names())) == ((), images)


def test_the_longest_messages_fit_their_card(player):
    player.window.start(Size(2, 5, 2))
    player.board.numbers.update({0: 1, 1: 1})
    player.right_click(*range(2, 10))
    player.choose("Game", "Hint")
    text = player.panel.text
    assert "the other 1" in text["text"]
    assert "flag off" in text["text"]
    assert text.winfo_height() == text.winfo_reqheight()
    assert text.winfo_width() == text.winfo_reqwidth()


def test_help_opens_its_page_and_about_names_the_program(player):
    player.choose("Help", "How To Play")
    page = front(player.window)
    assert page.title() == "How To Play Minesweeper"
    assert "A 3 touches three." in [label["text"] for label in page.text.winfo_children()]
    page.close()
    player.choose("Help", "About")
    assert f"Minesweeper {__version__}" in player.pop_up()
