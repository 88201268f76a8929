"""A Class Game on the projector, run from the keyboard or the board."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from hangman.app.practice.cards import Card
from hangman.app.practice.round_lesson import pattern_lesson
from hangman.core.game.class_game import ClassGame
from hangman.core.refusal import Refusal
from hangman.ui.kit import theme
from hangman.ui.kit.buttons import ButtonRow, Offer
from hangman.ui.kit.clue_card import ClueCard
from hangman.ui.kit.dialog import confirm
from hangman.ui.kit.screen import StageScreen
from hangman.ui.kit.stage import Box
from hangman.ui.pictures.easel import Easel
from hangman.ui.play.form_screen import FormShell
from hangman.ui.play.scoreboard import Scoreboard
from hangman.ui.play.solve_box import SolveBox
from hangman.ui.play.word_panel import WordPanel

_PICTURE, _PICTURE_CENTER = 184, (102, 178)
_LARGEST_LETTERS = 48  # points
_PROMPT, _NEWS, _WRITING = (202, 86, 290, 38), (202, 124, 290, 50), (206, 88, 282, 84)
_STATUS, _CLUES = (202, 176, 290, 96), (202, 128, 290, 144)
_WORD, _BELOW_WORD = (8, 276, 484, 80), (8, 358, 484, 62)
_WINNERS = 202, 86, 290, 184
_BUTTONS = 5, 423, 490, 42


class ClassGameScreen(StageScreen):
    shell: FormShell
    needs_keys = True
    footer = "Enter: solve, next    ?: hint    Backspace: undo"

    def __init__(
        self, shell: FormShell, cards: Sequence[Card], teams: int, again: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self._cards, self._again = cards, again
        self.game = ClassGame.begin([card.word for card in cards], teams, shell.settings.misses)
        self._refusal = ""
        self._solving: SolveBox | None = None

    def enter(self) -> None:
        super().enter()
        stage = self.stage
        self._board = Scoreboard(stage, (6, 6, 488, 74), len(self.game.scores))
        self._canvas = tk.Canvas(stage, width=_PICTURE, height=_PICTURE)
        self._easel = Easel(self._canvas, stage.zoom)
        self._prompt = stage.caption(None, "", theme.LETTER, bold=True)
        self._news = stage.caption(None, "", theme.TITLE)
        self._status = stage.caption(None, "", theme.TITLE, theme.MUTED)
        self._clues = ClueCard(stage, None, theme.TITLE)
        self._word = WordPanel(stage, stage.zoom, _LARGEST_LETTERS)
        self._below = stage.caption(None, "", theme.TITLE)
        self._played = stage.caption(None, "", theme.TITLE, bold=True, letters=True)
        self._buttons = ButtonRow(stage, _BUTTONS, theme.LARGE)
        stage.bind("<Configure>", self._place_canvas)
        stage.focus_set()

    def offers(self) -> Mapping[str, Callable[[], object]]:
        if self.game.ended or self.game.round.over:
            return {}
        hint, give_up = partial(self._move, ClassGame.hint), partial(self._move, ClassGame.give_up)
        return {"hint": hint, "solve": self._solve, "give up": give_up}

    def may_leave(self, then: Callable[[], object]) -> None:
        if self.game.ended or not any(self.game.scores):
            then()
        else:
            confirm(self.stage, "Class Game", "Leave the game? Its points are lost.", "Leave", then)

    def press(self, key: str) -> None:
        if self._solving:
            self._solving.box.type(key)
        elif key == "?" and self.offers():
            self._move(ClassGame.hint)
        elif self.offers():
            self._move(lambda game: game.guess(key))

    def on_key(self, event: "tk.Event[tk.Misc]") -> None:
        if self._solving or event.keysym not in ("BackSpace", "Return", "KP_Enter"):
            super().on_key(event)
        elif self.stage.nametowidget(".").is_repeat(event):
            return
        elif event.keysym == "BackSpace":
            self._move(ClassGame.undo)
        elif not self.game.ended:
            next(offer for offer in self._offers() if offer.main).command()

    def show(self) -> None:
        game, round_ = self.game, self.game.round
        if game.ended:
            self._show_winners()
        elif round_.over:
            self._show_answer()
        else:
            self._show_turn()
        drawn, wrong = (0, ()) if game.ended else (round_.drawn, round_.misses)
        self._easel.show(self.shell.picture, drawn, round_.allowed_misses, wrong)
        self._buttons.offer(*self._offers())
        (self._solving.box if self._solving else self.stage).focus_set()

    def _offers(self) -> list[Offer]:
        def move(text: str, make: Callable[[ClassGame], ClassGame], main: bool = False) -> Offer:
            return Offer(text, partial(self._move, make), main=main)

        undo, end = move("Undo", ClassGame.undo), move("End Game", ClassGame.end)
        if self._solving:
            return [Offer("Cancel", self._cancel), Offer("Check", self._check, main=True)]
        if self.game.ended:
            finish = Offer("Finish", self.shell.go_home)
            return [undo, finish, Offer("Play Again", self._again, main=True)]
        if self.game.round.over and self.game.on_last_word:
            return [undo, move("Who Won?", ClassGame.end, main=True)]
        if self.game.round.over:
            return [undo, end, move("Next Word", ClassGame.next_word, main=True)]
        helps = move("Give Up", ClassGame.give_up), move("Hint", ClassGame.hint)
        return [undo, end, *helps, Offer("Solve", self._solve, main=True)]

    def _show_turn(self) -> None:
        game, round_ = self.game, self.game.round
        name, color, _ = theme.TEAMS[game.team]
        self._board.show(game.scores, [game.team])
        self._prompt.show(f"{name}'s turn", color)
        self._news.show(self._refusal or _news(game), theme.INK)
        lines = [
            f"Word {game.place + 1} of {len(game.words)}",
            f"Guesses left: {round_.guesses_left}",
            f"Solve it for {game.solving_is_worth}",
        ]
        if self._solving and self._refusal:
            lines = [self._refusal]
        elif round_.wrong_tries:
            lines.append(f"Not: {', '.join(round_.wrong_tries)}")
        self._status.show("\n".join(lines))
        self._clues.show(*round_.meaning_and_sentence)
        self._word.show(round_.slots, reveal=False)
        asking: dict[tk.Widget, Box]
        asking = {} if self._solving else {self._prompt: _PROMPT, self._news: _NEWS}
        self._lay_out(
            {**asking, self._status: _STATUS, self._word: _WORD, self._clues: _BELOW_WORD}
        )
        if self._solving:
            self.shell.keys.show_writing([round_.word.text])
        else:
            self.shell.keys.show_round(round_)

    def _show_answer(self) -> None:
        game, round_ = self.game, self.game.round
        finder = [game.before.team] if round_.won and game.before else []
        self._board.show(game.scores, finder)
        if finder:
            name, color, _ = theme.TEAMS[finder[0]]
            self._prompt.show(f"{name} got it! +{game.gained}", color)
        else:
            self._prompt.show("Here is the word", theme.INK)
        self._clues.show(round_.word.hint, round_.word.sentence)
        lesson = pattern_lesson(self._cards[game.place])
        whole_word = [(slot.character, True) for slot in round_.slots]
        self._word.show(whole_word, reveal=False, marked=lesson.places)
        self._below.show(lesson.text)
        self._lay_out(
            {
                self._prompt: _PROMPT,
                self._clues: _CLUES,
                self._word: _WORD,
                self._below: _BELOW_WORD,
            }
        )
        self.shell.keys.show_idle()

    def _show_winners(self) -> None:
        game = self.game
        names = [theme.TEAMS[team][0] for team in game.leaders]
        self._board.show(game.scores, game.leaders)
        if len(names) == 1:
            self._prompt.show(f"{names[0]} wins!", theme.TEAMS[game.leaders[0]][1])
        else:
            self._prompt.show(f"It is a tie: {', '.join(names[:-1])} and {names[-1]}!", theme.INK)
        played = game.words[: game.place + 1 if game.round.over else game.place]
        self._played.show(", ".join(word.text for word in played))
        self._lay_out({self._prompt: _WINNERS, self._played: (8, 278, 484, 140)})
        self.shell.keys.show_idle()

    def _lay_out(self, boxes: Mapping[tk.Widget, Box]) -> None:
        """Show these parts, and no others."""
        texts = self._prompt, self._news, self._status, self._below, self._played
        for part in (*texts, self._clues, self._word):
            self.stage.put(part, boxes.get(part))

    def _move(self, make: Callable[[ClassGame], ClassGame]) -> None:
        try:
            self.game, self._refusal = make(self.game), ""
        except Refusal as refusal:
            self._refusal = str(refusal)
        else:
            self._stop_solving()
            self._easel.rest()
        self.show()
        if not self._refusal and (self.game.round.won or self.game.ended):
            self._easel.celebrate(self.shell.options.motion)
        self.shell.changed()

    def _solve(self) -> None:
        if not self._solving:
            title = f"{theme.TEAMS[self.game.team][0]}, spell the word"
            self._solving = SolveBox(self.stage, _WRITING, self._check, self._cancel, title)
            self._refusal = ""
            self.show()

    def _check(self) -> None:
        if self._solving:
            text = self._solving.box.get()
            self._move(lambda game: game.solve(text))

    def _cancel(self) -> None:
        self._stop_solving()
        self._refusal = ""
        self.show()

    def _stop_solving(self) -> None:
        if self._solving:
            self.stage.focus_set()
            self._solving.destroy()
            self._solving = None

    def _place_canvas(self, _: object) -> None:
        self.stage.put_square(self._canvas, _PICTURE_CENTER, _PICTURE)


def _news(game: ClassGame) -> str:
    """What the last move did."""
    before, round_ = game.before, game.round
    if before is None or before.place != game.place or before.team == game.team:
        return "Guess a letter, or solve."
    name = theme.TEAMS[before.team][0]
    if round_.wrong_tries != before.round.wrong_tries:
        return f"It is not “{round_.wrong_tries[-1]}”."
    letter = round_.guesses[-1]
    return f"{name} found “{letter}”: +{game.gained}" if game.gained else f"There is no “{letter}”."
