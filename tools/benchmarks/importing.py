"""Importing 100,000 words, and a long PDF, with the seed command: its time and peak memory."""

import itertools
import os
import string
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

SEED = Path(__file__).resolve().parents[2] / "db" / "seed.py"
WORDS = 100_000
PAGES = 100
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
        file = Path(folder, "words.pdf")
        file.write_bytes(long_pdf())
        seconds, memory = min(_import(file) for _ in range(RUNS))
        yield (
            f"Import a PDF of {PAGES} pages, 100 numbered words on each",
            f"{seconds:.2f} s{memory}",
        )


def long_pdf() -> bytes:
    """Four columns and a page number on each page, with every letter placed by itself."""
    kids = " ".join(f"{3 + 2 * page} 0 R" for page in range(PAGES))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {PAGES}/MediaBox[0 0 612 792]"
        "/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>>>>>".encode(),
    ]
    words = enumerate(_words())
    for page in range(PAGES):
        drawn = f"BT /F 11 Tf 300 30 Td ({page + 1}) Tj ET\n"
        for at, word in itertools.islice(words, 100):
            letters = "2".join(f"({letter})" for letter in f"{at + 1}. {word}")
            drawn += f"BT {50 + at % 100 // 25 * 135} {720 - at % 25 * 24} Td [{letters}] TJ ET\n"
        packed = zlib.compress(drawn.encode())
        objects += [
            b"<</Type/Page/Parent 2 0 R/Contents %d 0 R>>" % (4 + 2 * page),
            b"<</Filter/FlateDecode/Length %d>>stream\n%b\nendstream" % (len(packed), packed),
        ]
    data, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    trailer = b"trailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n"
    return data + table + trailer % (len(objects) + 1, len(data))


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
            busy = usage.ru_utime + usage.ru_stime
            memory = f" ({busy:.2f} s of CPU), {usage.ru_maxrss / per_megabyte:.0f} MB"
    if process.returncode:
        raise RuntimeError(f"The import of {file} failed.")
    return time.perf_counter() - start, memory
