"""The choices that are remembered on this device."""

import json
from typing import NamedTuple

from hangman.app.classroom import Classroom

_FILE = "options.json"


class Options(NamedTuple):
    picture: str = "gallows"
    shuffle: bool = False
    confirm: bool = False
    keys: bool = False
    timer: bool = False
    full_screen: bool = False
    motion: bool = True  # pictures and creatures move
    listen: bool = True  # practice speaks each word, where there is a voice
    voice: str = ""  # which of this computer's voices; the best if empty
    folder: str = ""  # where a game was last saved or loaded


def load(classroom: Classroom) -> Options:
    """What was chosen last. Anything unreadable falls back to its default."""
    try:
        stored = dict(json.loads(classroom.writer.file(_FILE)))
    except (ValueError, TypeError, RecursionError):
        return Options()
    defaults = Options._field_defaults
    usable = [name for name in defaults if type(stored.get(name)) is type(defaults[name])]
    return Options(**{name: stored[name] for name in usable})


def save(classroom: Classroom, options: Options) -> None:
    classroom.writer.put_file(_FILE, json.dumps(options._asdict()))
