"""Which of this program's threads has a database locked, so that no other program is blamed."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple


class _Lock(NamedTuple):
    path: str
    thread: int
    writing: bool


_released_at: dict[_Lock, float] = {}  # infinite while the lock is held


@contextmanager
def holding(path: str, writing: bool) -> Iterator[None]:
    """Note that this thread is reading or writing a database."""
    lock = _Lock(path, threading.get_ident(), writing)
    _released_at[lock] = math.inf
    try:
        yield
    finally:
        _released_at[lock] = time.monotonic()


def held_since(path: str, moment: float, writing: bool) -> bool:
    """Whether another thread has held that kind of lock on a database since a moment."""
    for lock, released_at in _released_at.copy().items():
        is_anothers = lock.thread != threading.get_ident()
        if is_anothers and lock.path == path and lock.writing == writing and released_at >= moment:
            return True
    return False
