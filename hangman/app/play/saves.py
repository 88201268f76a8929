"""The saved game: a line that names the format, then the game, scrambled and with a checksum."""

import json
import os
from dataclasses import asdict, replace

from hangman.app.play.game import LEVEL, PLAY, TWO_PLAYER, Game
from hangman.core.game.round import Round
from hangman.core.refusal import Refusal
from hangman.core.seal import seal, unseal
from hangman.core.units import Word
from hangman.store.files import write_whole

EXTENSION = ".hangman"
VERSION = 2
MODES = (PLAY, LEVEL, TWO_PLAYER)
_TITLE = "Hangman saved game, format "
_LARGEST = 1_000_000


def to_text(game: Game) -> str:
    title = f"{_TITLE}{VERSION}"
    return f"{title}\n{seal(title, json.dumps(asdict(game)))}\n"


def from_text(text: str, name: str) -> Game:
    title, _, sealed = text.partition("\n")
    title = title.strip()
    version = title.removeprefix(_TITLE)
    if version == title:
        raise Refusal(f"{name} is not a saved Hangman game.")
    if version.isdecimal() and int(version[:9]) > VERSION:
        raise Refusal(f"{name} was saved by a newer Hangman. Upgrade Hangman to load it.")
    try:
        game = json.loads(unseal(title, sealed.strip()) or "")
        kept = game["round"]
        kept["word"]["also"] = tuple(kept["word"].get("also", ()))
        kept["wrong_tries"] = tuple(kept.get("wrong_tries", ()))
        kept.update(word=Word(**kept["word"]), guesses=tuple(kept["guesses"]))
        game.update(round=Round(**kept), wins=tuple(game["wins"]))
        return Game(**game)
    except (ValueError, TypeError, KeyError) as error:
        raise Refusal(f"{name} is damaged or was changed, so it cannot be loaded.") from error


def save(game: Game, path: str) -> None:
    write_whole(path, to_text(game).encode("ascii"))


def load(path: str) -> Game:
    name = os.path.basename(path)
    try:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            return replace(from_text(file.read(_LARGEST), name), loaded=True)
    except OSError as error:
        raise Refusal(f"{name} could not be read: {error.strerror}.") from error
