"""The child process that speaks through Windows' SAPI, by the protocol in windows.py.

Its first line is "list", which prints each voice as JSON, or else a voice's token ID as JSON. The
IDs and the methods' places are those of sapi54.h.
"""

import base64
import ctypes
import json
import locale
import queue
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress

from hangman import com

# Each is a class, then its interface.
_VOICE = "96749377-3391-11d2-9ee3-00c04f797396", "6c44df74-72b9-4992-a1ec-ef996e0422d4"
_TOKEN = "ef411752-3736-4cb4-9c8c-8ef4ccb58efe", "14056589-e16c-11d2-bb90-00c04f8ee6c0"
_CATEGORY = "a910187f-0c7a-45ac-92cc-59edafb77b53", "2d3d3845-39af-4850-bbf9-40b49780011d"
_SET_VOICE, _SPEAK, _SET_RATE, _SET_VOLUME, _WAIT_UNTIL_DONE = 18, 20, 28, 30, 32
_GET_STATUS = 22
_GET_STRING, _OPEN_KEY, _SET_ID, _GET_ID, _ENUM_TOKENS = 6, 9, 15, 16, 18
_ITEM, _GET_COUNT = 7, 8
_ASYNC, _PURGE, _NOT_XML = 0x1, 0x2, 0x10
_POLL_INTERVAL = 20  # milliseconds

# The voices that Settings adds come first: they are newer and clearer.
CATEGORIES = [
    rf"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\{key}\Voices" for key in ("Speech_OneCore", "Speech")
]


def main() -> None:
    first = sys.stdin.readline().strip()
    if first == "list":
        for voice in installed_voices():
            print(json.dumps(voice))
        print("done", flush=True)
    else:
        serve(_open_voice(json.loads(first)), sys.stdin)


def installed_voices() -> Iterator[dict[str, str]]:
    for place in CATEGORIES:
        with suppress(OSError):  # Windows may have no such key
            category, count = com.create(*_CATEGORY), ctypes.c_uint32()
            category.call(_SET_ID, place, 0)
            tokens = category.get(_ENUM_TOKENS, None, None)
            tokens.call(_GET_COUNT, ctypes.byref(count))
            for index in range(count.value):
                with suppress(OSError, ValueError):  # a voice that was half removed
                    yield _describe(tokens.get(_ITEM, index))


def _describe(token: com.Interface) -> dict[str, str]:
    attributes = token.get(_OPEN_KEY, "Attributes")
    language = int(attributes.text(_GET_STRING, "Language").split(";")[0], 16)  # such as "409;9"
    return {
        "name": attributes.text(_GET_STRING, "Name"),
        "language": locale.windows_locale.get(language, "").replace("_", "-"),
        "token": token.text(_GET_ID),
    }


def _open_voice(token_id: str) -> com.Interface:
    voice, token = com.create(*_VOICE), com.create(*_TOKEN)
    token.call(_SET_ID, None, token_id, 0)
    voice.call(_SET_VOICE, token)
    return voice


def serve(voice: com.Interface, lines: Iterable[str]) -> None:
    """Prove the voice in silence, then speak each line until the next one cuts it short."""
    voice.call(_SET_VOLUME, 0)
    voice.call(_SPEAK, "a", _NOT_XML, None)  # it fails where there is no audio device
    voice.call(_SET_VOLUME, 100)
    print("done", flush=True)
    waiting: queue.SimpleQueue[str | None] = queue.SimpleQueue()

    def read() -> None:
        for line in lines:
            waiting.put(line.strip())
        waiting.put(None)

    threading.Thread(target=read, daemon=True).start()
    for line in filter(None, iter(waiting.get, None)):
        rate, text = line.split(" ")
        voice.call(_SET_RATE, int(rate))
        voice.call(_SPEAK, base64.b64decode(text).decode(), _ASYNC | _NOT_XML, None)
        while voice.call(_WAIT_UNTIL_DONE, _POLL_INTERVAL):
            if not waiting.empty():
                voice.call(_SPEAK, None, _PURGE, None)
                break
        else:
            _check(voice)
        print("done", flush=True)


def _check(voice: com.Interface) -> None:
    """Raise OSError if the phrase was not heard, as when the headphones have been pulled out."""
    status = (ctypes.c_int32 * 13)()  # SPVOICESTATUS, whose third field is hrLastResult
    voice.call(_GET_STATUS, status, None)
    if status[2] < 0:
        raise OSError(status[2], "SAPI could not speak")
