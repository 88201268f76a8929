"""Writes that the database refused, which wait in the user's own folder until it takes them."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress

from hangman.core.refusal import Refusal
from hangman.core.seal import seal, unseal
from hangman.store import writes
from hangman.store.database import Database
from hangman.store.device import Device
from hangman.store.writes import Write

_SEAL = "held writes 1"  # an earlier release's writes are told apart by their shape
_PREFIX = "held-"


def new_name() -> str:
    return f"{_PREFIX}{os.urandom(8).hex()}.dat"


def save(device: Device, name: str, waiting: Iterable[Write]) -> bool:
    """Put the writes in a file, and return whether there was room."""
    return device.write(name, seal(_SEAL, json.dumps(list(map(writes.as_held, waiting)))))


def load(device: Device) -> dict[str, list[Write]]:
    """The writes that are waiting, by the name of their file."""
    found = {}
    for name in device.names():
        text = unseal(_SEAL, device.read(name)) if name.startswith(_PREFIX) else None
        if text:
            found[name] = [writes.from_held(kind, values) for kind, values in json.loads(text)]
    return found


def take_up(database: Database) -> None:
    """Store whatever is waiting, if the database will take it now. Each command calls this."""
    device = Device(database.path)
    waiting = load(device)
    if not waiting:
        return
    with suppress(Refusal):
        with database.writing() as db:
            for batch in waiting.values():
                writes.apply(db, batch)
        for name, batch in load(device).items():
            if batch == waiting.get(name):  # a game that is open may have added to its file
                device.write(name, "")
