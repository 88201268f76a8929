"""What a Voice asks of each system's speech program."""

import time
from collections.abc import Iterator
from threading import Event
from typing import Protocol

POLL_INTERVAL = 0.02  # seconds between looks at a program that is speaking
TIMEOUT = 4.0  # seconds that a program may take beyond the time its text needs
SLOWEST = 0.4  # seconds for one character, well beyond the slow rate


class Mute(Exception):
    """Nothing can be heard: no voice for the language, no audio device, or a stuck program."""


# OSError: the program is missing, forbidden or gone. ValueError: a NUL in its options.
FAILURES = (Mute, OSError, ValueError)


class Engine(Protocol):
    """Called from one thread. Calls block, end soon after `hush` is set, and may raise Mute."""

    def voices(self, hush: Event) -> list[str]:
        """Its voices for the language, best first, by names that a teacher can read."""

    def probe(self, voice: str, hush: Event) -> None:
        """Take one of them, and prove without a sound that it would be heard."""

    def speak(self, text: str, slow: bool, hush: Event) -> None: ...

    def close(self) -> None: ...


def watch(text: str, hush: Event, timeout: float = TIMEOUT) -> Iterator[float]:
    """Short waits, until hushed. Mute once the text has taken longer than speech can."""
    deadline = time.monotonic() + timeout + SLOWEST * len(text)
    while not hush.is_set():
        if time.monotonic() > deadline:
            raise Mute
        yield POLL_INTERVAL
