"""The parts of a Windows Python, python.org's or conda's, to ship, and their licenses."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from tools.windows.imports import imported_by

_UNUSED_EXTENSIONS = re.compile(r"_test|_ctypes_test|xx|_ssl|_remote_debugging|.*_d\.pyd")
_UNUSED_PACKAGES = {
    *("__pycache__", "site-packages", "test", "tests", "idlelib", "ensurepip", "venv", "lib2to3"),
    *("distutils", "turtledemo", "pydoc_data", "unittest", "_pyrepl", "xmlrpc", "wsgiref"),
}
_PART_OF_WINDOWS = re.compile(r"api-ms-win-|ucrtbase")  # since Windows 10


class BuildFailed(Exception):
    pass


def binaries(python: Path) -> dict[str, Path]:
    """The programs, the extension modules, and every library of theirs that Windows lacks."""
    for needed in ("python.exe", "pythonw.exe", "DLLs/_tkinter.pyd", "Lib/tkinter"):
        if not (python / needed).exists():
            raise BuildFailed(f"{python} is not a Windows Python with Tk: it has no {needed}.")
    places = (python / "Library" / "bin", python / "DLLs", python)
    libraries = {file.name.lower(): file for place in places for file in place.glob("*.dll")}
    waiting = [python / "python.exe", python / "pythonw.exe"]
    waiting += [f for f in python.glob("DLLs/*.pyd") if not _UNUSED_EXTENSIONS.match(f.name)]
    found: dict[str, Path] = {}
    while waiting:
        file = waiting.pop()
        if file.name in found:
            continue
        found[file.name] = file
        for name in map(str.lower, imported_by(file)):
            if name in libraries and not _PART_OF_WINDOWS.match(name):
                waiting.append(libraries[name])
    return found


def tcl_scripts(python: Path) -> dict[str, Path]:
    """Under tcl/, where _tkinter looks first."""
    return {
        f"tcl/{file.relative_to(python / place).as_posix()}": file
        for place in ("tcl", "Library/lib")
        for pattern in ("tcl[89]*/**/*", "tk[89]*/**/*", "libt*.zip")
        for file in (python / place).glob(pattern)
        if file.is_file() and not {"demos", "tzdata"} & set(file.relative_to(python).parts)
    }


def standard_library(python: Path) -> Iterator[tuple[str, Path]]:
    for file in sorted(python.glob("Lib/**/*.py")):
        name = file.relative_to(python / "Lib")
        if not _UNUSED_PACKAGES & set(name.parts):
            yield name.as_posix(), file


def is_conda(python: Path) -> bool:
    return (python / "conda-meta").is_dir()


def licenses(python: Path, shipped: list[Path]) -> dict[str, bytes]:
    """For each part that a shipped file belongs to, its terms, by the name to give them."""
    if is_conda(python):
        return _conda_licenses(python, shipped)
    # LICENSE.txt covers Microsoft's runtime, OpenSSL and Tcl/Tk. Only the manual's page has the
    # notices of expat, libmpdec, mimalloc and the other code that is built into Python.
    sources = {"Python.txt": "LICENSE.txt", "Python's parts.html": "Doc/html/license.html"}
    for source in sources.values():
        if not (python / source).exists():
            raise BuildFailed(f"{python} has no {source}, so it cannot be passed on.")
    return {name: (python / source).read_bytes() for name, source in sources.items()}


def _conda_licenses(python: Path, shipped: list[Path]) -> dict[str, bytes]:
    names = {file.relative_to(python).as_posix() for file in shipped}
    found = {}
    for record in sorted(python.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        if names.isdisjoint(package["files"]):
            continue
        unpacked = Path(package["extracted_package_dir"], "info")
        if not unpacked.is_dir():
            raise BuildFailed(f"The license of {package['name']} was in {unpacked}, which is gone.")
        # SQLite has no file: it is in the public domain.
        texts = [f"{package['name']} {package['version']}: {package['license']}".encode()]
        for file in sorted(unpacked.glob("licenses/**/*")):
            if file.is_file() and file.suffix.lower() not in (".rtf", ".docx"):
                texts.append(file.read_bytes())
        found[f"{package['name']}.txt"] = b"\r\n\r\n".join(texts)
    return found
