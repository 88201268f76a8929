"""Practice in the window: one screen for each kind of step."""

from collections.abc import Callable
from dataclasses import replace

from hangman.app.practice import ACTIVITIES, puzzle
from hangman.app.practice.progress import find_companion
from hangman.app.practice.steps import (
    Awaiting,
    Guessing,
    Question,
    R,
    SortedWords,
    Sorting,
    Study,
    Summary,
    Tiles,
    Verdict,
    unknown_step,
)
from hangman.app.practice.turn import Turn
from hangman.ui.kit.screen import Screen
from hangman.ui.play.form_screen import FormShell
from hangman.ui.practice.guessing import GuessingScreen
from hangman.ui.practice.question import QuestionScreen
from hangman.ui.practice.sorting import SortedScreen, SortingScreen
from hangman.ui.practice.study import StudyScreen
from hangman.ui.practice.summary import SummaryScreen
from hangman.ui.practice.tiles import TilesScreen
from hangman.ui.practice.verdict import CorrectionScreen, RightScreen


def start(shell: FormShell, activity: str) -> None:
    def can_hear() -> bool:
        return shell.options.listen and shell.voice.wait()

    with shell.visit.classroom.reading_together():
        turn = Turn(ACTIVITIES[activity], shell.visit, shell.dealer, can_hear)
        find_companion(shell.visit, turn.history)
    shell.show(_screen(shell, turn))


def _screen(shell: FormShell, turn: Turn) -> Screen:
    def replying(step: Awaiting[R]) -> Callable[[R], None]:
        def go_on(reply: R) -> None:
            turn.reply(step, reply)
            shell.show(_screen(shell, turn))

        return go_on

    step = turn.step
    match step:
        case Guessing():
            return GuessingScreen(shell, turn, step, replying(step))
        case Study():
            return StudyScreen(shell, turn, step, replying(step))
        case Question():
            return QuestionScreen(shell, turn, step, replying(step))
        case Verdict():
            kind = RightScreen if step.right else CorrectionScreen
            return kind(shell, turn, step, replying(step))
        case Tiles():
            return TilesScreen(shell, turn, step, replying(step))
        case Sorting():
            return SortingScreen(shell, turn, step, replying(step))
        case SortedWords():
            return SortedScreen(shell, turn, step, replying(step))
        case Summary():
            return SummaryScreen(shell, turn, step, lambda _: _play_puzzle(shell, turn, step))
        case _:
            return unknown_step(step)


def _play_puzzle(shell: FormShell, turn: Turn, summary: Summary) -> None:
    """The treat at the end of a turn, after which its summary shows again."""

    def go_back(_: None) -> None:
        shell.show(SummaryScreen(shell, turn, replace(summary, has_puzzle=False), go_back))

    step = puzzle.deal(turn)
    if step:
        shell.show(GuessingScreen(shell, turn, step, go_back))
    else:
        go_back(None)
