"""Launch beside an empty Tk window, alternately in one run, and what an idle window costs."""

import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.benchmarks.reports import make_class

ROOT = Path(__file__).resolve().parents[2]
RUNS = 21
IDLE_SECONDS = 5
TEN_CLASS_YEARS = 1_000_000

# Both programs start with this. It reports the first two paints, and the start of the event loop.
_WATCH = """
import os, time, tkinter
update, mainloop, marks = tkinter.Misc.update, tkinter.Misc.mainloop, set()
def mark(name, root):
    update(root)
    root.winfo_pointerxy()  # a round trip: the X server has drawn it all
    if name not in marks:
        marks.add(name)
        now = time.time()
        status = open("/proc/self/status").read() if os.path.exists("/proc/self") else "VmRSS: 0"
        print(name, now, status.split("VmRSS:")[1].split()[0], flush=True)
def ready(root, n=0):
    mark("ready", root)
    if os.environ.get("PLAY"):
        root.nametowidget(root.nametowidget(root["menu"]).entrycget("Game", "menu")).invoke("New")
        mark("played", root)
    if idle := float(os.environ.get("IDLE_SECONDS", 0)):
        root.after(2000, lambda: print("idle", time.process_time(), 0, flush=True))
        root.after(2000 + int(idle * 1000), root.quit)
        mainloop(root)
        print("woken", time.process_time(), 0, flush=True)
    os._exit(0)
tkinter.Misc.update = lambda root: mark("whole" if "painted" in marks else "painted", root)
tkinter.Misc.mainloop = ready
"""
_EMPTY = "root = tkinter.Tk(); root.geometry('500x500'); root.update(); root.mainloop()"
_GAME = "import runpy; runpy.run_module('hangman', run_name='__main__')"
_PLAY = f"os.environ['PLAY'] = '1'; {_GAME}"


def _launch(program: str, *arguments: str) -> dict[str, tuple[float, int]]:
    """For each mark, its time and the resident memory in kB."""
    started = time.time()
    command = [sys.executable, "-c", _WATCH + program, *arguments]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    marks = map(str.split, output.splitlines())
    return {name: (float(moment) - started, int(memory)) for name, moment, memory in marks}


def _beside_empty(database: str) -> Iterator[tuple[str, str]]:
    _launch(_GAME, "--db", database)  # makes the database and the bytecode
    runs = defaultdict(list)
    for _ in range(RUNS):
        runs["empty"].append(_launch(_EMPTY)["painted"])
        for name, figures in _launch(_PLAY, "--db", database).items():
            runs[name].append(figures)
    medians = {name: tuple(map(median, zip(*run, strict=True))) for name, run in runs.items()}
    empty_seconds, empty_memory = medians["empty"]
    titles = {
        "empty": "empty window",
        "painted": "form painted",
        "whole": "whole first screen",
        "ready": "ready to play",
        "played": "first round, if Play is pressed at once",
    }
    for name, (seconds, memory) in medians.items():
        figure = f"{seconds * 1000:.0f} ms ({seconds / empty_seconds:.2f}x)"
        if memory:
            figure += f", {memory / 1024:.1f} MB ({memory / empty_memory:.2f}x)"
        yield titles[name], figure


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        starter, decade = f"{folder}/starter.db", f"{folder}/decade.db"
        make_class(decade, TEN_CLASS_YEARS)
        for title, database in (("starter units", starter), ("1,000,000 results", decade)):
            for what, figure in _beside_empty(database):
                yield f"{title}, {what}", figure
        waiting = f"os.environ['IDLE_SECONDS'] = '{IDLE_SECONDS}'; {_GAME}"
        marks = _launch(waiting, "--db", starter)
        used = marks["woken"][0] - marks["idle"][0]
        yield f"processor time in {IDLE_SECONDS} idle seconds", f"{used * 1000:.1f} ms"
