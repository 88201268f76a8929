"""The same play and practice in plain lines of text, which a screen reader can follow."""

import contextlib
import os
import sys
import time

from hangman.app import options
from hangman.app.dealer import Dealer
from hangman.app.play.game import PLAY
from hangman.app.play.moves import Play, interrupted_game, next_game
from hangman.app.practice import ACTIVITIES, puzzle
from hangman.app.practice.cards import Card
from hangman.app.practice.open_test import open_test
from hangman.app.practice.progress import just_grew
from hangman.app.practice.round_lesson import round_lesson
from hangman.app.practice.steps import (
    FLASH_SECONDS,
    PASS,
    Guessing,
    Question,
    SortColumn,
    SortedWords,
    Sorting,
    Study,
    Summary,
    Tiles,
    Verdict,
    unknown_step,
)
from hangman.app.practice.turn import Turn
from hangman.app.speaker import Speaker
from hangman.app.visit import Visit
from hangman.core.english.mashing import is_a_try
from hangman.core.english.prompts import discreet
from hangman.core.letters import characters, key, tidy
from hangman.core.refusal import Refusal
from hangman.core.unit_titles import title
from hangman.speech import Voice

LOCK_TIMEOUT = 6.0  # seconds to wait for a locked database: there is no window to keep alive
# Neither has a letter, so neither can be a spelling word.
_PASS, _LEAVE = "?", "!"
_SAID_IN_WORDS = {"skip": _PASS, "pass": _PASS, "quit": _LEAVE, "exit": _LEAVE}


def run(visit: Visit, activity: str | None) -> None:
    terminal = _Terminal(visit)
    is_pupils_work = bool(activity and visit.pupil.id)
    try:
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            if visit.pupil.id:
                print(f"Hello, {visit.pupil.name}!")
            if activity:
                terminal.practice(activity)
                if is_pupils_work:
                    terminal.wait_for_room()
            else:
                terminal.play()
    finally:
        terminal.close()
    if is_pupils_work and visit.classroom.writer.has_no_room:
        raise Refusal("The answers were not saved, because there was no room for them anywhere.")


class _Terminal:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._classroom = visit.classroom
        self._dealer = Dealer(visit)
        self._options = options.load(visit.classroom)
        self._speaker = Speaker(self._options.voice)
        self._voice: Voice | None = None
        self._warned = False

    def close(self) -> None:
        self._speaker.close()
        self._classroom.close()
        self._warn()
        sync_warning = self._classroom.sync_warning(self._visit.pupil)
        if sync_warning:
            print(sync_warning, file=sys.stderr)

    def wait_for_room(self) -> None:
        """Stay open while some answers could be kept nowhere, since the writer keeps trying."""
        while not self._classroom.writer.has_kept_everything():
            self._read("Press Enter once there is room for your answers.")

    def play(self) -> None:
        self._refuse_in_test()
        interrupted = interrupted_game(self._visit)
        commands = "hint, solve, give up or quit"
        if interrupted and interrupted.mode == PLAY:
            commands += ". To carry on with your last round, type resume"
        print(f"Type a letter and press Enter. You can also type {commands}.")
        upcoming = None  # the game that was dealt, while an interrupted one is being finished
        while True:
            game = upcoming or next_game(self._visit, self._dealer, self._options.shuffle)
            play, upcoming = Play(self._visit, game), None
            print(*filter(None, (f"Unit: {title(game.title)}", self._dealer.notice)), sep="\n")
            while not play.round.over:
                text = self._ask_for_move(play)
                if key(text) == "resume" and interrupted and interrupted.mode == PLAY:
                    play, upcoming, interrupted = Play(self._visit, interrupted), play.game, None
                    print(f"Unit: {title(play.game.title)}", *play.round.clues, sep="\n")
                else:
                    _move(play, text)
            print(f"The word was {play.answer}")
            word = play.round.word
            self._teach(Card(word, self._dealer.unit_of(word, play.game.title)), play)
            print(play.tally)
            self._classroom.writer.settle()
            if not self._says_yes(play.question):
                return

    def _refuse_in_test(self) -> None:
        """A test that cannot go on at this computer is put off, and does not block the game."""
        if self._visit.waiting_test():
            self._start_voice()
            open_test(self._visit, self._can_hear, is_wanted=False)
        self._visit.refuse_in_test()

    def _start_voice(self) -> None:
        if self._options.listen:
            self._voice = self._speaker.voice(self._visit.settings().voice)

    def practice(self, activity: str) -> None:
        self._start_voice()
        turn = Turn(ACTIVITIES[activity], self._visit, self._dealer, self._can_hear)
        secrets = [card.word.text for card in turn.cards]
        print(discreet(turn.title, secrets))
        if turn.cards:
            print(discreet(f"Type {_PASS} to pass, or {_LEAVE} to leave.", secrets))
        while True:
            step = turn.step
            match step:
                case Guessing():
                    self._guess(step)
                    turn.reply(step, None)
                case Study():
                    self._study(step)
                    turn.reply(step, None)
                case Question():
                    turn.reply(step, self._question(step))
                case Verdict():
                    self._verdict(step)
                    turn.reply(step, None)
                case Tiles():
                    turn.reply(step, self._tiles(step))
                case Sorting():
                    print(step.message, f"Sort this word: {step.shown}", *step.clues, sep="\n")
                    self._say(step.card.dictation[:1])
                    turn.reply(step, self._choice([column.heading for column in step.columns]))
                case SortedWords():
                    print(*map(_listed, step.columns), step.message, sep="\n")
                    self._cover()
                    turn.reply(step, None)
                case Summary():
                    return self._finish(turn, step)
                case _:
                    unknown_step(step)

    def _finish(self, turn: Turn, summary: Summary) -> None:
        treat = puzzle.deal(turn) if summary.has_puzzle else None
        if treat:
            self._guess(treat)
        _sum_up(summary, just_grew(self._visit, turn.id).line if turn.written else "")

    def _says_yes(self, question: str) -> bool:
        answer = ""
        while answer not in ("y", "yes", "n", "no", "quit"):
            answer = key(self._read(f"{question} (y/n)"))
        return answer.startswith("y")

    def _teach(self, card: Card, play: Play) -> None:
        lesson = round_lesson(card, play.round)
        if lesson.text:
            print(lesson.text)
        self._say(card.dictation[:1])

    def _can_hear(self) -> bool:
        return self._voice is not None and self._voice.wait()

    def _guess(self, step: Guessing) -> None:
        play = step.play
        print(*filter(None, (step.instruction, step.clue)), *play.round.clues, sep="\n")
        while not play.round.over:
            _move(play, self._ask_for_move(play))
        print(f"{'You found it: ' if play.round.won else 'Good try. It is '}{play.round.word.text}")
        self._teach(step.card, play)

    def _study(self, step: Study) -> None:
        card, word = step.card, step.card.word
        self._say(card.dictation)
        print(f"The word is {word.text}: {_spelled(word.text)}")
        labeled = {
            "In pieces": "; ".join(card.pieces),
            "Meaning": word.hint,
            "Sentence": word.sentence,
            "Tip": card.tip,
            "Look at": " ".join(card.analysis.text[place] for place in card.highlight),
        }
        for label, text in labeled.items():
            if text:
                print(f"{label}: {text}")
        self._cover()

    def _question(self, question: Question) -> str:
        word = question.card.word.text
        print(discreet(question.instruction, [word, *question.secrets]))
        prompt = question.prompt(self._can_hear())
        self._say(prompt.speech)
        # Text has no Repeat button, so a listener has the clues as well.
        for clue in question.clues.clues:
            print(clue)
        if prompt.word:
            print(f"Look at this word: {prompt.word}", flush=True)
        if prompt.word and not question.copying and _on_screen():
            if self._visit.pupil.support.no_flash:
                self._cover()
            else:
                time.sleep(FLASH_SECONDS)
                _clear_screen()
        answer = self._read("Your spelling:")
        while not answer.strip() and _on_screen():  # One Enter too many must not give a word up.
            print(f"Write the word, or type {_PASS} to pass.")
            answer = self._read("Your spelling:")
        command = key(answer)
        if command in _SAID_IN_WORDS and not is_a_try(answer, word):
            command = _SAID_IN_WORDS[command]
        if command == _LEAVE:
            raise EOFError
        return PASS if command == _PASS else answer

    def _verdict(self, verdict: Verdict) -> None:
        print(verdict.headline)
        if not verdict.right:
            _correct(verdict)
        if verdict.covered_next or not verdict.right:
            self._cover()

    def _tiles(self, step: Tiles) -> tuple[int, ...]:
        print(step.instruction, *step.clues, sep="\n")
        chosen: list[int] = []
        while len(chosen) < step.length:
            left = [number for number in range(len(step.tiles)) if number not in chosen]
            built = [step.tiles[number] for number in chosen] + ["_"] * (step.length - len(chosen))
            print("So far:", *built)
            chosen.append(left[self._choice([step.tiles[n].strip() or "space" for n in left])])
        return tuple(chosen)

    def _choice(self, choices: list[str]) -> int:
        """The place of the choice, which is made by its number."""
        numbers = [str(number) for number in range(1, len(choices) + 1)]
        print(*map("{}. {}".format, numbers, choices), sep="\n")
        while True:
            answer = key(self._read("Your choice:"))
            if answer in numbers:
                return numbers.index(answer)
            if _SAID_IN_WORDS.get(answer, answer) == _LEAVE:
                raise EOFError
            print(f"Type a number from 1 to {len(choices)}.")

    def _cover(self) -> None:
        self._read("Press Enter to cover it.")
        if _on_screen():
            _clear_screen()

    def _say(self, phrases: tuple[str, ...]) -> None:
        if self._voice and phrases:
            self._voice.say(*phrases)

    def _ask_for_move(self, play: Play) -> str:
        round_ = play.round
        slots = (slot.character.replace(" ", "/") if slot.found else "_" for slot in round_.slots)
        print(f"Word: {' '.join(slots)} ({round_.blanks} to find)")
        wrong = f" Wrong letters: {', '.join(round_.misses)}." if round_.misses else ""
        tries = f" Wrong tries: {', '.join(round_.wrong_tries)}." if round_.wrong_tries else ""
        print(f"Guesses left: {round_.guesses_left}.{wrong}{tries}")
        text = self._read("Guess a letter:")
        return f"solve {self._read('Your spelling:')}" if key(text) == "solve" else text

    def _read(self, prompt: str) -> str:
        self._warn()
        # Piped answers are not echoed, so the prompt then ends its own line.
        print(prompt, end=" " if sys.stdin.isatty() else "\n", flush=True)
        return input()

    def _warn(self) -> None:
        warning = self._classroom.warning
        if warning and not self._warned:
            self._warned = True
            print(warning, file=sys.stderr)


def _move(play: Play, text: str) -> None:
    command, given = key(text), play.round.clues
    if command in ("quit", _LEAVE):
        raise EOFError
    if command in ("hint", "?"):
        play.hint()
    elif command in ("give up", "giveup"):
        play.give_up()
    elif command.partition(" ")[0] == "solve":
        play.solve(tidy(text).partition(" ")[2])
    else:
        play.guess(text)
    for line in filter(None, (play.message, *play.round.clues[len(given) :])):
        print(line)


def _correct(verdict: Verdict) -> None:
    card = verdict.card
    if verdict.attempted:
        widths = [max(len(mark.typed), len(mark.right)) for mark in verdict.marks]
        columns = list(zip(verdict.marks, widths, strict=True))
        print("You wrote:", *((mark.typed or "_").ljust(width) for mark, width in columns))
        print("It is:    ", *(mark.right.ljust(width) for mark, width in columns))
    print(f"The word is {card.word.text}.", *(verdict.reason.sentences if verdict.reason else ()))
    if card.pieces:
        print("In pieces:", "; ".join(card.pieces))


def _sum_up(summary: Summary, growth: str) -> None:
    print(summary.headline)
    if summary.learned:
        print("Spelled right:", ", ".join(summary.learned))
    if summary.tricky:
        print("To come back to:", ", ".join(summary.tricky))
    for miss in summary.misses:
        _correct(miss)
    print(*filter(None, (summary.detail, growth)), sep="\n")


def _listed(column: SortColumn) -> str:
    return f"{column.heading}: {', '.join(column.words)}"


def _spelled(word: str) -> str:
    return " ".join(characters(word))


def _on_screen() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _clear_screen() -> None:
    if sys.platform == "win32":
        os.system("cls")  # an older console prints escape codes as they are
    else:
        print(end="\033[2J\033[3J\033[H", flush=True)
