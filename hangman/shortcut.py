"""The command that puts a shortcut to this copy of the game on the desktop."""

import argparse
import ctypes
import importlib.metadata
import os
import plistlib
import re
import shlex
import struct
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from hangman import com, console, shipped
from hangman.app.practice import ACTIVITIES
from hangman.core.refusal import Refusal
from hangman.store.files import write_whole
from hangman.store.location import database_path, user_folder

# Every shortcut carries this, which is how one of ours is told from a file of the same name.
DESCRIPTION = "Classroom spelling practice"
PACKAGE = Path(shipped.PACKAGE)
ROOT = PACKAGE.parent  # the checkout, site-packages, or the zipapp itself


class Launch(NamedTuple):
    command: list[str]
    folder: Path


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="hangman-shortcut", description="Put a shortcut to Hangman on the desktop."
    )
    parser.add_argument("--db", metavar="FILE", help="the database that it opens")
    parser.add_argument("--unit", metavar="NAME", help="the unit that it opens")
    parser.add_argument("--activity", choices=ACTIVITIES, help="the activity that it opens")
    parser.add_argument("--name", default="Hangman", help="what it is called (default: Hangman)")
    parser.add_argument("--folder", help="where to put it, instead of the desktop")
    options = parser.parse_args(argv)
    return console.run(lambda: print(f"Made the shortcut {_make(options)}"))


def _make(options: argparse.Namespace) -> Path:
    if not re.fullmatch(r'[^\x00-\x1f\\/:*?"<>|.\s][^\x00-\x1f\\/:*?"<>|]*', options.name):
        raise Refusal(
            f"A shortcut cannot be called {options.name!r}: a name starts with no dot or space,"
            ' and has none of \\ / : * ? " < > |'
        )
    passed = {
        "--db": options.db and database_path(options.db),
        "--unit": options.unit,
        "--activity": options.activity,
    }
    # Joined with =, a unit may start with a hyphen.
    launch = _launch([f"{option}={value}" for option, value in passed.items() if value])
    suffix, write = KINDS.get(sys.platform, KINDS["linux"])
    folder = Path(os.path.abspath(os.path.expanduser(options.folder or _desktop())))
    path = folder / f"{options.name}{suffix}"
    try:
        if path.exists() and not _is_ours(path):
            raise Refusal(f"{path} is not a Hangman shortcut, so it stays. Choose another --name.")
        folder.mkdir(parents=True, exist_ok=True)
        write(path, launch)
    except OSError as error:
        raise Refusal(f"{path} could not be made: {error.strerror}.") from error
    return path


def _launch(arguments: list[str]) -> Launch:
    """How to start this very copy, with no console on Windows."""
    python = Path(sys.executable)
    windowless = python.with_name("pythonw.exe")
    if windowless.exists():
        python = windowless
    if ROOT.is_file():
        return Launch([str(python), str(ROOT), *arguments], ROOT.parent)
    for copy in importlib.metadata.distributions(name="classroom-hangman", path=[str(ROOT)]):
        for file in copy.files or ():
            script = os.path.abspath(file.locate())
            if file.name in ("hangman-window", "hangman-window.exe") and os.path.exists(script):
                return Launch([script, *arguments], ROOT)
    return Launch([str(python), "-m", "hangman", *arguments], ROOT)


def _desktop() -> Path:
    if sys.platform == "win32":
        # Asked for, because schools and OneDrive move it.
        buffer = ctypes.create_unicode_buffer(260)
        if ctypes.windll.shell32.SHGetFolderPathW(None, 0x10, None, 0, buffer) == 0:
            return Path(buffer.value)
    home = Path.home()
    settings = Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config", "user-dirs.dirs")
    try:
        # Linux names the folder in the user's language.
        named = re.findall(r'^XDG_DESKTOP_DIR="(.+)"', os.fsdecode(settings.read_bytes()), re.M)
    except OSError:
        named = []
    return Path(named[-1].replace("$HOME", str(home))) if named else home / "Desktop"


def _is_ours(path: Path) -> bool:
    file = path / "Contents" / "Info.plist" if path.is_dir() else path
    data = file.read_bytes() if file.exists() else b""
    return any(DESCRIPTION.encode(encoding) in data for encoding in ("utf-8", "utf-16-le"))


def _icon_file(name: str) -> str:
    """A lasting path to an icon. A zipapp's goes beside it, where every account can see it."""
    for images in (PACKAGE / "images", ROOT / "images"):
        if os.path.isfile(images / name):
            return str(images / name)
    copy, data = f"Hangman-{name}", shipped.read(f"images/{name}")
    path = str(ROOT.parent / copy)
    try:
        write_whole(path, data)
    except Refusal:
        os.makedirs(user_folder(), exist_ok=True)
        path = os.path.join(user_folder(), copy)
        write_whole(path, data)
    return path


def _write_desktop_entry(path: Path, launch: Launch) -> None:
    """By freedesktop.org's Desktop Entry Specification: arguments are quoted, then the value."""
    quoted = (re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") for word in launch.command)
    values = {
        "Type": "Application",
        "Name": path.stem,
        "Comment": DESCRIPTION,
        "Exec": " ".join(f'"{word}"' for word in quoted),
        "Path": str(launch.folder),
        "Icon": _icon_file("icon.png"),
        "Terminal": "false",
        "Categories": "Education;",
    }
    escapes = str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"})
    lines = [f"{key}={value.translate(escapes)}\n" for key, value in values.items()]
    write_whole(str(path), os.fsencode("".join(["[Desktop Entry]\n", *lines])))
    path.chmod(0o755)


def _write_app_bundle(path: Path, launch: Launch) -> None:
    """The smallest application that the Finder opens without a Terminal window."""
    about = {
        "CFBundleName": path.stem,
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "launch",
        "CFBundleIconFile": "icon.icns",
        "CFBundleGetInfoString": DESCRIPTION,
        # Without it, an Apple-silicon Mac asks for Rosetta to run a script.
        "LSArchitecturePriority": ["arm64", "x86_64"],
    }
    folder, command = shlex.quote(str(launch.folder)), shlex.join(launch.command)
    files = {
        "Info.plist": plistlib.dumps(about),
        "Resources/icon.icns": _icns(shipped.read("images/icon.ico")),
        "MacOS/launch": os.fsencode(f"#!/bin/sh\ncd {folder} && exec {command}\n"),
    }
    for name, data in files.items():
        file = path / "Contents" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(str(file), data)
    (path / "Contents" / "MacOS" / "launch").chmod(0o755)


def _icns(ico: bytes) -> bytes:
    """The .ico's 256-pixel PNG, whose width is written as 0, in Apple's wrapping."""
    entries = struct.iter_unpack("<B7xII", ico[6 : 6 + 16 * ico[4]])
    png = next(ico[start : start + size] for width, size, start in entries if width == 0)
    return struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic08", len(png) + 8) + png


def _write_shell_link(path: Path, launch: Launch) -> None:
    """By Windows' own ShellLink object. Not through PowerShell, which schools lock down."""
    shell_link, i_shell_link, i_persist_file = (
        f"{first:08x}-0000-0000-c000-000000000046" for first in (0x21401, 0x214F9, 0x10B)
    )
    link = com.create(shell_link, i_shell_link)
    link.call(20, launch.command[0])  # SetPath
    link.call(11, subprocess.list2cmdline(launch.command[1:]))  # SetArguments
    link.call(9, str(launch.folder))  # SetWorkingDirectory
    link.call(7, DESCRIPTION)  # SetDescription
    link.call(17, _icon_file("icon.ico"), 0)  # SetIconLocation
    link.cast(i_persist_file).call(6, str(path), 1)  # Save


KINDS: dict[str, tuple[str, Callable[[Path, Launch], None]]] = {
    "linux": (".desktop", _write_desktop_entry),
    "darwin": (".app", _write_app_bundle),
    "win32": (".lnk", _write_shell_link),
}

if __name__ == "__main__":
    sys.exit(main())
