"""Speech on Linux and macOS: one short-lived program for each phrase, fed on standard input."""

import os
import re
import signal
import subprocess
from contextlib import suppress
from threading import Event

from hangman.speech.engine import Mute, watch

# Each language's standard voice. The list also has joke voices, which sort first in English.
MAC_VOICES = re.compile(
    "Alice|Alva|Am[eé]lie|Anna|Daniel|Joana|Karen|Luciana|Melina|Milena|Moira|M[oó]nica|Paulina"
    "|Rishi|Samantha|Thomas|Xander|Zosia"
)
MAC_LISTING = re.compile(r"^(.+?)\s+([a-z]{2,3})[_-](\w+)\s+#", re.MULTILINE)


class Espeak:
    """Linux's espeak-ng, which itself falls back from a country to its language."""

    def __init__(self, language: str) -> None:
        self._voice = language.lower()

    def probe(self, hush: Event) -> None:
        self.speak(" ", False, hush)  # even a blank opens the audio device

    def speak(self, text: str, slow: bool, hush: Event) -> None:
        rate = "95" if slow else "140"
        command = ["espeak-ng", "--stdin", "-b", "1", "-v", self._voice, "-s", rate]
        _, complaints = _run(command, text, hush)
        # With no audio device it still exits 0. ALSA's own lines also appear when all is well.
        if re.search("^error:", complaints, re.MULTILINE | re.IGNORECASE):
            raise Mute

    def close(self) -> None:
        """No program outlives its phrase."""


class Say:
    """macOS's say, with the installed voice that is nearest to the language."""

    def __init__(self, language: str) -> None:
        self._language, _, self._country = language.partition("-")
        self._voice = ""

    def probe(self, hush: Event) -> None:
        listing, _ = _run(["say", "-v", "?"], "", hush)
        voices = [
            (country != self._country, not MAC_VOICES.match(name), name)
            for name, language, country in MAC_LISTING.findall(listing)
            if language == self._language
        ]
        if not voices:
            raise Mute
        self._voice = min(voices)[-1]
        self.speak(" ", False, hush)

    def speak(self, text: str, slow: bool, hush: Event) -> None:
        _run(["say", "-v", self._voice, "-r", "100" if slow else "160", "-f", "-"], text, hush)

    def close(self) -> None:
        """No program outlives its phrase."""


def _run(command: list[str], text: str, hush: Event) -> tuple[str, str]:
    """Give the text to a program and return its output and errors; both empty if hushed."""
    # Both programs obey what stands between [[ and ]].
    line = re.sub(r"[\[\]]", " ", text) + "\n"
    pipe = subprocess.PIPE
    # A session of its own keeps Ctrl+C from it, and lets a wrapper's children be ended with it.
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
    ) as program:
        try:
            # Sent here, because communicate() forgets unsent input once it has timed out.
            feed, program.stdin = program.stdin, None
            assert feed
            with suppress(BrokenPipeError), feed:
                feed.write(line.encode())
            for seconds in watch(text, hush):
                try:
                    output, errors = program.communicate(timeout=seconds)
                except subprocess.TimeoutExpired:
                    continue
                if program.returncode:
                    raise Mute
                return output.decode(errors="replace"), errors.decode(errors="replace")
        finally:
            if program.returncode is None:
                # macOS answers "not permitted" for a group whose only member has just ended.
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(program.pid, signal.SIGKILL)
    return "", ""
