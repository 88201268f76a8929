"""Measure the program's speed: python tools/benchmark.py [NAME...]

Each NAME is a module in tools/benchmarks; with none, all are run. Those that open a window need
a screen.
"""

import argparse
import compileall
import multiprocessing
import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    known = sorted(path.stem for path in (ROOT / "tools" / "benchmarks").glob("[a-z]*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or known
    unknown = set(names).difference(known)
    if unknown:
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    sys.path.insert(0, str(ROOT))
    # Users have cached bytecode from their second launch on.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    compileall.compile_dir(ROOT / "hangman", quiet=1)
    print(
        f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores",
        flush=True,
    )
    with tempfile.TemporaryDirectory() as home:  # keeps the user's own options out of it
        os.environ.update(USERPROFILE=home, XDG_DATA_HOME=home)
        if sys.platform == "darwin":
            os.environ["HOME"] = home
        for name in names:
            # A process for each: a child's peak memory starts from that of its parent.
            process = multiprocessing.get_context("spawn").Process(target=_run, args=[name])
            process.start()
            process.join()
            if process.exitcode:
                sys.exit(f"The benchmark {name} failed.")


def _run(name: str) -> None:
    print(f"\n{name}")
    for what, figure in import_module(f"tools.benchmarks.{name}").measure():
        print(f"  {what}: {figure}", flush=True)


if __name__ == "__main__":
    main()
