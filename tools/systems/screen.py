"""A private screen on Linux: tests take the keyboard focus, and some need room."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def screen() -> Iterator[dict[str, str]]:
    """The environment for a program that is to use it."""
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        yield dict(os.environ)
        return
    # -displayfd picks a free display and prints its number once it is ready.
    options = "-displayfd 1 -screen 0 1920x1080x24 -dpi 96 -nolisten tcp -noreset"
    with subprocess.Popen(
        ["Xvfb", *options.split()], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().strip()
            if not number:
                sys.exit(f"The virtual screen did not start. To see why, run: Xvfb {options}")
            yield {**os.environ, "DISPLAY": f":{number}"}
        finally:
            server.terminate()
