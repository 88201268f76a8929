"""The first clue of a run, from a checkout and from the zipapp."""

import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.build_pyz import ROOT, archive

RUNS = 11
# A word of the largest file, and one that has to be sought in every file.
WORDS = {"its own entry": "squirrel", "a British form": "colours"}
_SCRIPT = """
import sys, time, tracemalloc
place, word, what = sys.argv[1:]
sys.path.insert(0, place)
import hangman.shipped, hangman.core.english.prompts
from hangman.core.units import Word
if what == "memory":
    tracemalloc.start()
start = time.perf_counter()
from hangman import bank
assert bank.with_clues(Word(word)).hint
print(tracemalloc.get_traced_memory()[1] / 1e6 or (time.perf_counter() - start) * 1000)
"""


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        zipapp = Path(folder, "Hangman.pyz")
        zipapp.write_bytes(archive())
        for name, place in (("checkout", ROOT), ("zipapp", zipapp)):
            for kind, word in WORDS.items():
                time = statistics.median(_run(place, word, "time") for _ in range(RUNS))
                yield f"{name}, {kind}", f"{time:.1f} ms, {_run(place, word, 'memory'):.1f} MB"


def _run(place: Path, word: str, what: str) -> float:
    command = [sys.executable, "-I", "-c", _SCRIPT, str(place), word, what]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)
