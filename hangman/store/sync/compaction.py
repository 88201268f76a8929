"""Choosing the sync files to replace by fewer, so that the folder stays quick to read."""

from collections.abc import Collection

from hangman.store.sync.computers import this_computer
from hangman.store.sync.sync_state import MOST_FACTS, KnownFile

MOST_FILES = 60
_WAIT_GROWTH = 4  # each computer in line waits for this many times the files of the one before


def piled_up(files: dict[str, KnownFile]) -> set[str]:
    """The small files that this computer should replace now. Usually there are none.

    They are the smallest, up to one that is larger than all before it together. So a fact is
    rewritten only a few times in its life, and a full file never.
    """
    small = sorted((file.facts, name) for name, file in files.items())
    small = [(size, name) for size, name in small if size < MOST_FACTS // 2]
    chosen: set[str] = set()
    total = 0
    for size, name in small:
        if len(chosen) > MOST_FILES // 2 and size > total:
            break
        chosen.add(name)
        total += size
    place = _place_in_line([files[name] for name in chosen])
    return chosen if len(small) > MOST_FILES * _WAIT_GROWTH**place else set()


def mostly_repeats(files: dict[str, KnownFile], rows: int) -> bool:
    """Whether this computer should replace every file, as they hold its rows many times over."""
    held = sum(file.facts for file in files.values())
    if held <= 2 * MOST_FACTS:
        return False
    return held > 3 * rows * (1 + _place_in_line(files.values()))


def _place_in_line(files: Collection[KnownFile]) -> int:
    """This computer's place, from 0, among those that wrote the files.

    If files arrive late, every computer sees the same pile, and all would rewrite it. So they line
    up by name, and a later one acts only when those before it seem to have gone.
    """
    own = this_computer()
    return len({file.writer for file in files if file.writer < own})
