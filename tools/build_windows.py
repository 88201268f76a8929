"""Build Hangman for Windows computers that have no Python.

    python3 tools/build_windows.py WINDOWS_PYTHON [FOLDER]

It writes a Hangman folder that runs from anywhere, and Hangman-Setup.exe. It needs NSIS, and on
any system but Windows it needs Wine, because only that Python can write its own bytecode.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from hangman import __version__  # noqa: E402
from tools.pyz_main import COMMANDS  # noqa: E402
from tools.windows import runtime  # noqa: E402
from tools.windows.runtime import BuildFailed  # noqa: E402

_WINE = [] if os.name == "nt" else ["wine"]
_NOT_TO_PASS_ON = (
    "This Python is conda's, whose license for Microsoft's vcruntime140.dll does not let you pass"
    " it on. Use the build for testing, and python.org's Python for one that you hand out."
)
_SELF_TEST = (
    "import ctypes, hashlib, pyexpat, sqlite3, tkinter, zlib;"
    " tkinter.Tk().destroy(); hashlib.pbkdf2_hmac"
)


def build_folder(python: Path, folder: Path) -> None:
    files = runtime.binaries(python) | runtime.tcl_scripts(python)
    terms = runtime.licenses(python, list(files.values()))
    terms["Hangman.txt"] = (ROOT / "LICENSE").read_bytes()
    terms["NSIS.txt"] = _run(_makensis(), "-LICENSE").encode()
    for name, file in files.items():
        _write(folder / "runtime" / name, file.read_bytes())
    for name, text in terms.items():
        _write(folder / "licenses" / name, text)
    _add_standard_library(python, folder / "runtime")
    _run(*_WINE, folder / "runtime" / "python.exe", "-c", _SELF_TEST)

    _run(*_WINE, python / "python.exe", "-I", "-B", ROOT / "tools" / "build_pyz.py", folder)
    (folder / "Hangman.pyzw").unlink()
    # By the name that hangman-shortcut gives it, so that the uninstaller knows it.
    _write(folder / "Hangman-icon.ico", (ROOT / "images" / "icon.ico").read_bytes())
    for name, first in {"text": "--text", **{name: name for name in COMMANDS}}.items():
        line = f'@"%~dp0runtime\\python.exe" "%~dp0Hangman.pyz" {first} %*\r\n'
        _write(folder / f"hangman-{name}.cmd", line.encode())
    _compile("launcher.nsi", FOLDER=folder, OUTPUT=folder / "Hangman.exe", VERSION=__version__)


def build_setup(folder: Path, setup: Path, version: str = __version__) -> None:
    inside = sorted(folder.rglob("*"), reverse=True)  # a folder comes after what is in it
    lines = []
    for path in inside:
        name = "\\".join(path.relative_to(folder).parts).replace("$", "$$")
        command = "RMDir" if path.is_dir() else "Delete"
        lines.append(f'{command} "$INSTDIR\\{name}"\n')
    size = sum(path.stat().st_size for path in inside) // 1024
    with tempfile.TemporaryDirectory() as scratch:
        removals = Path(scratch, "removals.nsh")
        removals.write_text("".join(lines), "utf-8-sig")
        values = {"FOLDER": folder, "OUTPUT": setup, "REMOVALS": removals}
        _compile("setup.nsi", **values, VERSION=version, KILOBYTES=size)


def _add_standard_library(python: Path, target: Path) -> None:
    """As bytecode in a zip file. The ._pth file keeps out every other Python and its settings."""
    [name] = [file.stem for file in target.glob("python3?*.dll")]
    with tempfile.TemporaryDirectory(dir=target) as scratch:
        for module, file in runtime.standard_library(python):
            _write(Path(scratch, module), file.read_bytes())
        options = ["-q", "-b", "-d", "Lib", "--invalidation-mode=unchecked-hash"]
        _run(*_WINE, python / "python.exe", "-I", "-m", "compileall", *options, scratch)
        with zipfile.ZipFile(target / f"{name}.zip", "w") as zipped:
            for file in sorted(Path(scratch).rglob("*.pyc")):
                entry = zipfile.ZipInfo(file.relative_to(scratch).as_posix())
                zipped.writestr(entry, file.read_bytes())
    _write(target / f"{name}._pth", f"{name}.zip\r\n.\r\n".encode())


def _compile(script: str, **values: object) -> None:
    defines = [f"-D{name}={value}" for name, value in values.items()]
    _run(_makensis(), "-V2", "-WX", *defines, ROOT / "tools" / "windows" / script)


def _makensis() -> str:
    usual = os.path.join(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if found:
        return found
    raise BuildFailed("The build needs NSIS. On Debian or Ubuntu: sudo apt install nsis")


def _run(*command: str | Path) -> str:
    try:
        done = subprocess.run(
            command, input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=600
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BuildFailed(f"{command[0]} could not be run: {error}") from error
    output = done.stdout.decode(errors="replace")
    if done.returncode:
        raise BuildFailed(f"This failed: {' '.join(map(str, command))}\n{output}")
    return output


def _write(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the Hangman folder and Hangman-Setup.exe.")
    parser.add_argument("python", type=Path, help="the folder that holds python.exe")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist", help="default: dist")
    options = parser.parse_args()
    python, dist = options.python.resolve(), options.folder.resolve()
    python = python.parent if python.is_file() else python
    folder, setup = dist / "Hangman", dist / "Hangman-Setup.exe"
    if folder.exists():  # it may hold a class's database by now
        sys.exit(f"{folder} is there already. Move it away, or name another folder.")
    try:
        dist.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=dist) as scratch:
            fresh = Path(scratch, "Hangman")
            build_folder(python, fresh)
            build_setup(fresh, setup)
            fresh.rename(folder)
    except (BuildFailed, OSError) as failure:
        sys.exit(str(failure))
    print(f"Built {folder}\nBuilt {setup}")
    if runtime.is_conda(python):
        print(_NOT_TO_PASS_ON)


if __name__ == "__main__":
    main()
