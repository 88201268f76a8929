"""What a pupil is told about an answer. It varies, so that it is still read in the tenth week."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from hangman.core.english.mashing import is_a_try
from hangman.core.letters import key

_RIGHT = ("Correct!", "That's it!", "You got it!", "Well spelled!", "Exactly!", "Every letter!")
_PUT_RIGHT = ("Now you have it!", "You fixed it!", "That's the way!", "You stuck with it!")
_MISSED = ("Not quite. Look closely.", "Not yet. See what differs.", "Not quite. Here is how.")
_CLOSER = ("Closer! Look once more.", "That is closer. Keep going!")


def headline(word: str, answers: Sequence[str], right: bool, count: int) -> str:
    """For the last of this turn's answers to a word. `count` is how many answers came before."""
    typed = answers[-1]
    if right:
        return _in_turn(_RIGHT if len(answers) == 1 else _PUT_RIGHT, count)
    if not typed.strip():
        return "That's okay. Here it is."
    if len(answers) > 1 and is_closer(typed, answers[-2], word):
        return _in_turn(_CLOSER, count)
    return _in_turn(_MISSED, count)


def after_copying(word: str, typed: str, right: bool) -> str:
    if right:
        said = "Well copied!"
    elif not typed.strip():
        said = "That's okay."
    elif is_a_try(typed, word):
        said = "Good effort."
    else:
        said = "That is not the word."
    return f"{said} We will come back to it."


def is_closer(typed: str, earlier: str, word: str) -> bool:
    """Whether a real try is more like the word than an earlier answer was."""
    if not earlier.strip() or not is_a_try(typed, word):
        return False
    return likeness(typed, word) > likeness(earlier, word)


def likeness(typed: str, word: str) -> float:
    """From 0 for nothing in common to 1 for the word itself."""
    return SequenceMatcher(None, key(typed), key(word)).ratio()


def _in_turn(sayings: Sequence[str], count: int) -> str:
    return sayings[count % len(sayings)]
