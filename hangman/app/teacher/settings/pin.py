"""The teacher's PIN. It keeps curious pupils out of the desk, not anyone who has the file."""

import hashlib
import hmac
import os

from hangman.core.letters import tidy
from hangman.core.refusal import Refusal
from hangman.store.database import Connection
from hangman.store.school import settings

SHORTEST = 4
_ROUNDS = 100_000


def save(db: Connection, pin: str, again: str) -> None:
    if len(tidy(pin)) < SHORTEST:
        raise Refusal(f"A PIN needs at least {SHORTEST} digits or letters.")
    if tidy(pin) != tidy(again):
        raise Refusal("The two PINs are not the same.")
    settings.save(db, pin=_hashed(pin, os.urandom(16).hex()))


def matches(pin: str, stored: str) -> bool:
    salt, _, _ = stored.partition("$")
    return hmac.compare_digest(_hashed(pin, salt).encode(), stored.encode())


def _hashed(pin: str, salt: str) -> str:
    secret = tidy(pin).encode(errors="replace")
    return f"{salt}${hashlib.pbkdf2_hmac('sha256', secret, salt.encode(), _ROUNDS).hex()}"
