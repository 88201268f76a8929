"""Every activity, in the window by keyboard, in the window by mouse, and in text."""

import builtins
import re
from random import Random

import pytest

from hangman import terminal
from hangman.app.classroom import Classroom
from hangman.app.practice import ACTIVITIES
from hangman.app.practice.steps import Question, Sorting, Tiles
from hangman.app.visit import Visit
from hangman.ui.practice.guessing import GuessingScreen
from hangman.ui.practice.summary import SummaryScreen

WORDS = ("rain", "day", "mail", "say", "wait", "may")
PROMPTS = "Your spelling:|Your choice:|Guess a letter:|Press Enter.*"


def spelled(word):
    """One word is always wrong, so that every step of teaching it is met."""
    return "rane" if word == "rain" else word


def in_window(player, label, by_mouse):
    def write(text):
        if by_mouse:
            for letter in text:
                player.click(letter)
        else:
            player.type(text)

    def go_on():
        buttons = [b for b in player.widgets() if b.winfo_class() == "TButton"]
        main = next(b for b in buttons if "Accent" in str(b["style"]))
        player.click(main["text"]) if by_mouse else player.type("\n")

    path = [label] if label == "Today's Practice" else ["More Practice", label]
    player.choose("Practice", *path)
    while not isinstance(screen := player.main.screen, SummaryScreen):
        assert isinstance(screen, GuessingScreen) or player.clipped() == []
        if isinstance(screen, GuessingScreen):
            write(screen.play.round.letters)
        elif isinstance(step := screen.step, Question):
            write(spelled(step.card.word.text))
        elif isinstance(step, Tiles):
            for number in range(step.length):
                screen._tiles[number].invoke() if by_mouse else player.type(str(number + 1))
        elif isinstance(step, Sorting):
            number = 2 if step.ruled_out == 0 else 1
            player.click(f"Here ({number})") if by_mouse else player.type(str(number))
            continue
        go_on()
    assert player.clipped() == []


def in_text(visit, activity, monkeypatch, capsys):
    """This pupil knows only what is printed."""
    word, letters = "", []

    def answer():
        nonlocal word, letters
        printed = capsys.readouterr().out
        prompt = printed.splitlines()[-1]
        assert re.fullmatch(PROMPTS, prompt)
        if clue := re.findall(r"clue (\d)", printed):
            word = WORDS[int(clue[-1])]
            letters = list(dict.fromkeys(word))
        if prompt == "Guess a letter:" and activity == "practice":
            raise EOFError  # at the puzzle, which the window only offers
        if prompt == "Guess a letter:":
            return letters.pop(0)
        if prompt == "Your spelling:":
            assert clue
            return spelled(word)
        if prompt == "Your choice:":
            return "2" if "Not that one" in printed else "1"
        return ""

    monkeypatch.setattr(builtins, "input", answer)
    terminal.run(visit, activity)


@pytest.mark.parametrize("activity", ACTIVITIES.values(), ids=ACTIVITIES)
def test_each_front_end_records_the_same_answers(
    activity, launch, add_unit, database, clock, sql, monkeypatch, capsys
):
    add_unit("Long a", *((word, f"clue {n}", "") for n, word in enumerate(WORDS)))
    names = "Keys", "Mouse", "Text"

    def sit(name):
        classroom = Classroom(database.path, clock)
        return Visit(classroom, Random(1), classroom.pupil_called(name))

    if activity.id == "review":
        for name in names:
            in_text(sit(name), "test", monkeypatch, capsys)
        clock.pass_days(1)
    for name in names[:2]:
        player = launch()
        player.sign_in(name)
        player.main.set_options(keys=name == "Mouse")
        in_window(player, activity.title, by_mouse=name == "Mouse")
        player.main.quit()
    in_text(sit("Text"), activity.id, monkeypatch, capsys)

    query = (
        "SELECT Word, Typed, Outcome, Evidence FROM Results JOIN Pupils ON Pupils.ID = PupilID"
        " WHERE Name = ? AND Activity = ? ORDER BY At"
    )
    keys, mouse, text = (sql(query, name, activity.id) for name in names)
    assert keys == mouse == text
    assert len(text) >= 5
