"""What Minesweeper says, in a child's words: why a move is right, and how the game stands."""

from typing import NamedTuple

from hangman.app.play.minesweeper import MinesweeperGame
from hangman.core.game.stopwatch import minutes_and_seconds
from hangman.core.minesweeper.solver import Move, Reason, View


class Message(NamedTuple):
    heading: str
    text: str


def status(game: MinesweeperGame, flagging: bool) -> Message:
    board = game.board
    if board.over:
        return Message(ending(game).heading, "Click the face, or press F2, for a new game.")
    if flagging:
        return Message(
            "Flag mode", "Tap a tile to flag it. Turn flag mode off to open tiles again."
        )
    name = board.size.level or f"{board.size.rows} × {board.size.columns}"
    if not board.started:
        return Message(name, "Open every tile that has no mine.\n\nThe first one is always safe.")
    return Message(
        name, "A number tells how many mines touch its tile.\n\nRight-click a mine to flag it."
    )


def ending(game: MinesweeperGame, record: bool = False) -> Message:
    if game.board.lost:
        return Message("You lost.", "That was a mine! The board shows where they all were.")
    text = f"The board was cleared in {minutes_and_seconds(game.watch.seconds)}."
    if record:
        text += f" That is the best {game.scored_level} time yet!"
    elif game.helped and game.board.size.level:
        text += " Win without Hint or Autoplay to get into High Scores."
    return Message("You won!", text)


def explain(move: Move, view: View, flagged: bool) -> Message:
    """`flagged` is whether the player has a flag on the move's tile."""
    if move.is_mine:
        return Message("A mine! Flag it.", _why(move, view))
    heading = "The safest guess" if move.risk else "This tile is safe."
    reason = _why(move, view)
    if flagged:
        reason += " Take its flag off first."
    return Message(heading, reason)


def _why(move: Move, view: View) -> str:
    numbers = [view.numbers[tile] for tile in move.because]
    match move.reason:
        case Reason.FIRST:
            return "The first tile you open is never a mine."
        case Reason.ONE_NUMBER:
            return _one_number(move, *numbers)
        case Reason.TWO_NUMBERS:
            return _two_numbers(move, *numbers)
        case Reason.EVERY_LAYOUT:
            return _every_layout(move)
        case Reason.GUESS:
            return f"No tile is sure to be safe. This one is safe {_chance(move)}."
        case Reason.ROUGH_GUESS:
            return f"There is too much to count here. This tile may be safe {_chance(move)}."


def _one_number(move: Move, number: int) -> str:
    if move.is_mine and number == 1:
        return "The circled 1 touches only one covered tile, so that must be its mine."
    if move.is_mine:
        every = "both" if number == 2 else "all"
        return f"The circled {number} touches only {number} covered tiles, so {every} are mines."
    mines = "its mine" if number == 1 else f"its {number} mines"
    return f"The circled {number} already touches {mines}, so its other tiles are safe."


def _two_numbers(move: Move, needy: int, other: int) -> str:
    first, second = f"the {needy}", f"the {other}"
    if needy == other:
        first, second = f"one {needy}", f"the other {other}"
    if move.is_mine:
        return (
            f"The circled numbers share tiles, but {second} allows too few mines there "
            f"for {first}. So one must be here."
        )
    return (
        f"The circled numbers share tiles. What {first} needs there is all that {second} "
        "needs, so none is left for here."
    )


def _every_layout(move: Move) -> str:
    if not move.because:
        ending = "some are left over to fill this tile" if move.is_mine else "none is left for here"
        return f"Count the mines. Once every number has its own, {ending}."
    ending = "one always lands here" if move.is_mine else "none ever lands here"
    return f"Try every way to fit the mines that are left around the numbers: {ending}."


def _chance(move: Move) -> str:
    # Rounding must not make a guess sound certain.
    return f"about {min(max(round(100 * (1 - move.risk)), 1), 99)} times out of 100"
