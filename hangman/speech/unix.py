"""Speech on Linux and macOS: one short-lived program for each phrase, fed on standard input."""

import os
import re
import shutil
import signal
import subprocess
import tempfile
import unicodedata
from contextlib import ExitStack, suppress
from threading import Event

from hangman.speech import lexicon
from hangman.speech.engine import FAILURES, Mute, watch
from hangman.speech.languages import best_first, nearest

# Each language's standard voice. The list also has joke voices, which sort first in English.
MAC_VOICES = re.compile(
    "Alice|Alva|Am[eé]lie|Anna|Daniel|Joana|Karen|Luciana|Melina|Milena|Moira|M[oó]nica|Paulina"
    "|Rishi|Samantha|Thomas|Xander|Zosia"
)
MAC_LISTING = re.compile(r"^(.+?)\s+([a-z]{2,3})[_-](\w+)\s+#", re.MULTILINE)
# Clearest first. Its others are a talking clock and a voice of telephone quality.
FLITE_VOICES = {
    "Flite: American man": "rms",
    "Flite: American woman": "slt",
    "Flite: Scottish man": "awb",
}
_PLAIN_MARKS = str.maketrans("‘’“”–—", "''\"\"-,")


class Flite:
    """Linux's flite, which is far clearer than espeak-ng but has only English."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._voice = ""

    def voices(self, hush: Event) -> list[str]:
        if not self._language.startswith("en-"):
            return []
        listing, _ = _run(["flite", "-lv"], "", hush)
        return [name for name, voice in FLITE_VOICES.items() if voice in listing.split()]

    def probe(self, voice: str, hush: Event) -> None:
        self._voice = FLITE_VOICES[voice]
        self.speak(" ", False, hush)

    def speak(self, text: str, slow: bool, hush: Event) -> None:
        text = text.translate(_PLAIN_MARKS)
        # It knows no accents. Without them it would say "resume" for "résumé".
        if any(character.isalpha() and not character.isascii() for character in text):
            with suppress(*FAILURES):
                Espeak(self._language).speak(text, slow, hush)
                return
        text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
        stretch = f"duration_stretch={1.6 if slow else 1.1}"
        command = ["flite", "-voice", self._voice, "--setf", stretch]
        text, corrections = lexicon.corrected(text)
        with ExitStack() as files:
            if corrections:
                added = files.enter_context(tempfile.NamedTemporaryFile("w", encoding="ascii"))
                added.write(corrections)
                added.flush()
                command += ["-add_lex", added.name]
            _, complaints = _run([*command, "-f", "-"], text, hush)
        if re.search("^(audio|pulse).*failed", complaints, re.MULTILINE):  # yet it exits 0
            raise Mute

    def close(self) -> None:
        """No program outlives its phrase."""


class Espeak:
    """Linux's espeak-ng, which itself falls back from a country to its language."""

    def __init__(self, language: str) -> None:
        self._voice = nearest(language).lower()

    def voices(self, hush: Event) -> list[str]:
        return ["eSpeak"] if shutil.which("espeak-ng") else []

    def probe(self, voice: str, hush: Event) -> None:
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
    """macOS's say."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._voice = ""

    def voices(self, hush: Event) -> list[str]:
        listing, _ = _run(["say", "-v", "?"], "", hush)
        found = [(name, "-".join(code)) for name, *code in MAC_LISTING.findall(listing)]
        found.sort(key=lambda voice: (not MAC_VOICES.match(voice[0]), voice[0]))
        return best_first(self._language, found)

    def probe(self, voice: str, hush: Event) -> None:
        self._voice = voice
        self.speak(" ", False, hush)

    def speak(self, text: str, slow: bool, hush: Event) -> None:
        _run(["say", "-v", self._voice, "-r", "100" if slow else "160", "-f", "-"], text, hush)

    def close(self) -> None:
        """No program outlives its phrase."""


def _run(command: list[str], text: str, hush: Event) -> tuple[str, str]:
    """Give the text to a program and return its output and errors; both empty if hushed."""
    # espeak-ng and say obey what stands between [[ and ]].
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
