"""A voice that never keeps its caller waiting: the system's program runs on a thread of its own."""

import queue
import sys
import threading
import unicodedata
from contextlib import ExitStack, closing, suppress
from typing import NamedTuple

from hangman.core.english.speaking import for_voice
from hangman.speech.engine import FAILURES, Engine, Mute

PAUSE = 0.5  # seconds between phrases


class Utterance(NamedTuple):
    phrases: list[str]
    slow: bool
    hush: threading.Event


class Voice:
    """Speaks in one language, such as "en-GB": as the wanted voice, or the best that works."""

    def __init__(self, language: str, wanted: str = "") -> None:
        self.names: list[str] = []  # this computer's voices for the language, once probed
        self.name = ""  # the one that speaks
        self.available: bool | None = None  # None while probing; False for good after a failure
        self._probed = threading.Event()
        self._closed = threading.Event()
        self._hush = threading.Event()  # the latest utterance's
        self._waiting: queue.SimpleQueue[Utterance | None] = queue.SimpleQueue()
        self._thread = threading.Thread(
            target=self._serve, args=(language, wanted), name="speech", daemon=True
        )
        self._thread.start()

    def wait(self) -> bool:
        """Block until the probe is over, and tell whether there is a voice."""
        self._probed.wait()
        return bool(self.available)

    def say(self, *phrases: str, slow: bool = False) -> None:
        """Stop what is being said, and say these with a pause between them.

        They can be just as a screen shows them, with blanks and quoted letters.
        """
        self.stop()
        if self.available is not False:
            self._hush = threading.Event()
            spoken = [text for text in map(_plain, map(for_voice, phrases)) if text]
            self._waiting.put(Utterance(spoken, slow, self._hush))

    def stop(self) -> None:
        self._hush.set()

    def close(self) -> None:
        """Fall silent for good. No program is left when this returns."""
        self._closed.set()
        self.stop()
        self._waiting.put(None)
        self._thread.join()

    def _serve(self, language: str, wanted: str) -> None:
        try:
            with suppress(*FAILURES), ExitStack() as engines:
                opened = [engines.enter_context(closing(each)) for each in _engines(language)]
                engine = self._choose(opened, wanted)
                self.available = not self._closed.is_set()
                self._probed.set()
                for phrases, slow, hush in iter(self._waiting.get, None):
                    for index, phrase in enumerate(phrases):
                        if not hush.wait(PAUSE if index else 0):
                            engine.speak(phrase, slow, hush)
        finally:
            self.available = False
            self._probed.set()

    def _choose(self, engines: list[Engine], wanted: str) -> Engine:
        offered: dict[str, Engine] = {}
        for engine in engines:
            with suppress(*FAILURES):
                offered |= dict.fromkeys(engine.voices(self._closed), engine)
        self.names = list(offered)
        for name in sorted(offered, key=lambda name: name != wanted):
            if not self._closed.is_set():
                with suppress(*FAILURES):
                    offered[name].probe(name, self._closed)
                    self.name = name
                    return offered[name]
        raise Mute


def _engines(language: str) -> list[Engine]:
    """The system's speech programs, best first. None is started until it is asked something."""
    if sys.platform == "win32":
        from hangman.speech.windows import PowerShell, Sapi

        return [Sapi(language), PowerShell(language)]
    from hangman.speech.unix import Espeak, Flite, Say

    return [Say(language)] if sys.platform == "darwin" else [Flite(language), Espeak(language)]


def _plain(phrase: str) -> str:
    """One line with no control characters, which espeak-ng would take for commands."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in phrase)
    return " ".join("".join(kept).split())
