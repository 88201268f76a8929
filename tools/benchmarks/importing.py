"""Importing 100,000 words with the seed command: the whole process's time and peak memory."""

import itertools
import os
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

SEED = Path(__file__).resolve().parents[2] / "db" / "seed.py"
WORDS = 100_000
RUNS = 3
# A teacher's header goes through every rule; the program's own export goes through none.
FILES = {
    "CSV with unit, hint and sentence": (
        "Week,Word,Meaning,Sentence",
        'Week {unit},{word},"a made-up thing, number {number}",We saw the {word} today.',
    ),
    "CSV of word and hint, no header": ("", "{word},a made-up thing of size {number}"),
    "its own export": (
        "unit,word,hint,sentence,tip",
        "Week {unit},{word},a made-up thing,We saw the {word} today.,",
    ),
    "text, one word a line": ("", "{word}"),
}


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "words.csv")
        for name, (header, row) in FILES.items():
            with file.open("w", encoding="utf-8") as stream:
                stream.write(header and header + "\n")
                for number, word in enumerate(_words()):
                    stream.write(row.format(unit=number // 200, word=word, number=number) + "\n")
            seconds, memory = min(_import(file) for _ in range(RUNS))
            yield f"Import {WORDS:,} words: {name}", f"{seconds:.2f} s{memory}"


def _words() -> Iterator[str]:
    letters = itertools.product(string.ascii_lowercase, repeat=4)
    return ("spel" + "".join(ending) for ending in itertools.islice(letters, WORDS))


def _import(file: Path) -> tuple[float, str]:
    database = file.with_suffix(".db")
    database.unlink(missing_ok=True)
    command = [sys.executable, str(SEED), "--db", str(database), str(file)]
    start, memory = time.perf_counter(), ""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        if sys.platform != "win32":
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            per_megabyte = 1024 * 1024 if sys.platform == "darwin" else 1024
            memory = f", {usage.ru_maxrss / per_megabyte:.0f} MB"
    if process.returncode:
        raise RuntimeError(f"The import of {file} failed.")
    return time.perf_counter() - start, memory
