"""The test command: python3 tests/run.py [arguments for pytest]

On a new machine it installs what the tests need: system packages where it has the right to, and
the pinned tools in .venv. It then runs ruff, mypy and pytest, on Linux on a screen of their own.
"""

from __future__ import annotations

import configparser
import glob
import os
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

INSTALLERS = {
    "apt-get": [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends"]],
    "dnf": [["dnf", "install", "-y"]],
    "pacman": [["pacman", "-S", "--needed", "--noconfirm"]],
}


class Need(NamedTuple):
    name: str
    present: Callable[[], object]
    packages: dict[str, str]  # by installer
    essential: bool = False  # without the others, only some tests fail or are skipped


def imports(module: str) -> bool:
    """Asked of a new process, so that the answer changes once a package is installed."""
    return output_of([sys.executable, "-c", f"import {module}"]) is not None


def output_of(command: list[str]) -> str | None:
    """What a command prints, or None if it fails."""
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return done.stdout.decode(errors="replace")


def needs() -> list[Need]:
    everywhere = [
        Need("venv", lambda: imports("ensurepip"), {"apt-get": "python3-venv"}, essential=True),
        Need(
            "tkinter",
            lambda: imports("tkinter"),
            {"apt-get": "python3-tk", "dnf": "python3-tkinter", "pacman": "tk"},
            essential=True,
        ),
    ]
    on_linux = [
        Need(
            "Xvfb",
            lambda: shutil.which("Xvfb"),
            {"apt-get": "xvfb", "dnf": "xorg-x11-server-Xvfb", "pacman": "xorg-server-xvfb"},
            essential=not os.environ.get("DISPLAY"),
        ),
        Need(
            "the DejaVu fonts",
            lambda: glob.glob("/usr/share/fonts/**/DejaVuSans.ttf", recursive=True),
            {"apt-get": "fonts-dejavu-core", "dnf": "dejavu-sans-fonts", "pacman": "ttf-dejavu"},
        ),
        Need(
            "espeak-ng", lambda: shutil.which("espeak-ng"), dict.fromkeys(INSTALLERS, "espeak-ng")
        ),
        Need(
            "the US word list",
            Path("/usr/share/dict/american-english").exists,
            {"apt-get": "wamerican", "pacman": "words"},
        ),
    ]
    return everywhere + on_linux if sys.platform == "linux" else everywhere


def install_commands(missing: list[Need]) -> list[list[str]]:
    installer = next(filter(shutil.which, INSTALLERS), "")
    packages = [need.packages[installer] for need in missing if installer in need.packages]
    if not packages:
        return []
    *first, last = INSTALLERS[installer]
    return [*first, last + packages]


def provide_system_packages() -> None:
    missing = [need for need in needs() if not need.present()]
    if commands := install_commands(missing):
        sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
        if not sudo or output_of([*sudo, "true"]) is not None:
            for command in commands:
                run([*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *command])
            missing = [need for need in missing if not need.present()]
    if not missing:
        return
    print(f"The tests need {', '.join(need.name for need in missing)}.", file=sys.stderr)
    if commands := install_commands(missing):
        cure = " && ".join(shlex.join(["sudo", *command]) for command in commands)
        print(f"To install: {cure}", file=sys.stderr)
    elif sys.platform == "darwin":
        version = "{}.{}".format(*sys.version_info)
        print(f"With Homebrew's Python: brew install python-tk@{version}", file=sys.stderr)
    elif sys.platform == "win32":
        print('Run Python\'s installer, choose Modify and tick "tcl/tk".', file=sys.stderr)
    if any(need.essential for need in missing):
        sys.exit(1)
    print("Going on without; some tests may fail.", file=sys.stderr)


def provide_tools() -> None:
    """Make .venv unless this Python has already made it, and bring it to the pinned versions."""
    found = output_of([str(PYTHON), "-c", "import pip, sys; print(sys.version)"]) or ""
    if found.strip() != sys.version and not run([sys.executable, "-m", "venv", "--clear", VENV]):
        sys.exit(f"{VENV} could not be made.")
    settings = configparser.ConfigParser()
    settings.read(ROOT / "setup.cfg", encoding="utf-8")
    pins = settings["options.extras_require"]["dev"].split()
    # With exact versions in place, pip does not ask the network.
    if not run([PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *pins]):
        sys.exit("The development tools could not be installed. The first run needs the network.")


@contextmanager
def screen() -> Iterator[None]:
    """A private screen on Linux: tests take the keyboard focus, and some need room."""
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        yield
        return
    # -displayfd picks a free display and prints its number once it is ready.
    options = "-displayfd 1 -screen 0 1920x1080x24 -dpi 96 -nolisten tcp -noreset"
    with subprocess.Popen(
        ["Xvfb", *options.split()], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            if not (number := server.stdout.readline().strip()):
                sys.exit(f"The virtual screen did not start. To see why, run: Xvfb {options}")
            os.environ["DISPLAY"] = f":{number}"
            yield
        finally:
            server.terminate()


def run(command: list[str | Path]) -> bool:
    print("$", shlex.join(map(str, command)), flush=True)
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def main(pytest_arguments: list[str]) -> int:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit(f"Hangman needs Python 3.10 or later; {sys.executable} is older.")
    # Leave by the usual way when told to end, so that the screen ends too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    provide_system_packages()
    provide_tools()
    checks = {
        "ruff check": ["ruff", "check"],
        "ruff format": ["ruff", "format", "--check"],
        "mypy": ["mypy", "--strict"],
        "pytest": ["pytest", *pytest_arguments],
    }
    with screen():
        failed = [name for name, check in checks.items() if not run([PYTHON, "-m", *check])]
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped.")
