"""The test command: python3 tests/run.py [options] [arguments for pytest]

On a new machine it installs what the tests need: system packages where it has the right to, and
the pinned tools in .venv. It then runs ruff, mypy and pytest, on Linux on a screen of their own.

The options run pytest on other systems instead, and --everywhere runs all that CI does. They need
Debian and micromamba, and keep what they set up in ~/.cache/hangman-tests.
"""

from __future__ import annotations

import argparse
import configparser
import glob
import os
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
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
TK9_LIBRARIES = {"Xft": "libxft2", "Xss": "libxss1"}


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
        Need("qpdf", lambda: shutil.which("qpdf"), dict.fromkeys(INSTALLERS, "qpdf")),
        Need("flite", lambda: shutil.which("flite"), dict.fromkeys(INSTALLERS, "flite")),
        Need(
            "the US word list",
            Path("/usr/share/dict/american-english").exists,
            {"apt-get": "wamerican", "pacman": "words"},
        ),
    ]
    return everywhere + on_linux if sys.platform == "linux" else everywhere


def needs_of(systems: Sequence[str]) -> list[Need]:
    """What the other systems need besides. Each is a file or a program, and its packages."""
    wanted = {"micromamba": ""} if set(systems) - {"slow"} else {}
    if "slow" in systems:
        wanted |= {"chromium": "chromium", "chromedriver": "chromium-driver", "eslint": "eslint"}
    if "tk9" in systems:
        wanted |= {"gcc": "gcc", "patchelf": "patchelf", "xz": "xz-utils"}
        wanted |= {"/usr/include/stdio.h": "libc6-dev", "/usr/include/X11/Xlib.h": "libx11-dev"}
        wanted |= {f"/usr/lib/*/lib{name}.so.*": package for name, package in TK9_LIBRARIES.items()}
    if "wine" in systems or "installer" in systems:
        wanted |= {"wine": "wine", "/usr/lib/wine/wine64": "wine64", "makensis": "nsis"}
        wanted |= {"/usr/share/wine/fonts/tahoma.ttf": "fonts-wine", "xdotool": "xdotool"}
    return [
        Need(
            package or name,
            partial(glob.glob if "/" in name else shutil.which, name),
            {"apt-get": package} if package else {},
            essential=True,
        )
        for name, package in wanted.items()
    ]


def install_commands(missing: list[Need]) -> list[list[str]]:
    installer = next(filter(shutil.which, INSTALLERS), "")
    packages = [need.packages[installer] for need in missing if installer in need.packages]
    if not packages:
        return []
    *first, last = INSTALLERS[installer]
    return [*first, last + packages]


def provide_system_packages(systems: Sequence[str] = ()) -> None:
    missing = [need for need in needs() + needs_of(systems) if not need.present()]
    commands = install_commands(missing)
    if commands:
        sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
        if not sudo or output_of([*sudo, "true"]) is not None:
            for command in commands:
                run([*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *command])
            missing = [need for need in missing if not need.present()]
    if not missing:
        return
    print(f"The tests need {', '.join(need.name for need in missing)}.", file=sys.stderr)
    commands = install_commands(missing)
    if commands:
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


def run(command: list[str | Path]) -> bool:
    print("$", shlex.join(map(str, command)), flush=True)
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def side_by_side() -> list[str]:
    """Pytest's options for using every core, where each process can have a screen of its own."""
    if sys.platform == "linux" and shutil.which("Xvfb"):
        return ["--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"]
    return []


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit(f"Hangman needs Python 3.10 or later; {sys.executable} is older.")
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False
    )
    add = partial(parser.add_argument, dest="systems", default=[])
    add("--tk9", action="append_const", const="tk9", help="Linux Python with Tk 9")
    add("--wine", action="append_const", const="wine", help="Windows Python, under Wine")
    add("--installer", action="append_const", const="installer", help="Setup.exe, under Wine")
    add("--slow", action="append_const", const="slow", help="the slow tests, on this Python")
    add("--python", action="append", metavar="3.N", help="that version; may be repeated")
    parser.add_argument(
        "--everywhere", action="store_true", help="the usual checks and the first four"
    )
    options, for_pytest = parser.parse_known_args(arguments)
    systems = options.systems
    if options.everywhere:
        systems = ["wine", "tk9", "slow", "installer", *systems]
    systems = list(dict.fromkeys(systems))
    if systems and sys.platform != "linux":
        sys.exit("The other systems can be set up only on Linux.")
    # Leave by the usual way when told to end, so that the screens end too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # The tests start hundreds of programs, each of which would compile the source afresh.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    provide_system_packages(systems)
    provide_tools()
    sys.path.insert(0, str(ROOT))

    failed = []
    if options.everywhere or not systems:
        checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy", "--strict"]]
        failed += [" ".join(check) for check in checks if not run([PYTHON, "-m", *check])]
    if systems:
        from tools.systems.suites import run_suites

        failed += run_suites(systems, PYTHON, for_pytest, here_too=options.everywhere)
    elif not run([PYTHON, "-m", "pytest", *side_by_side(), *for_pytest]):
        failed.append("pytest")
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped.")
