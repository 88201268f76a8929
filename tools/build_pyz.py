"""Build the whole program as one file: python3 tools/build_pyz.py [FOLDER]

It writes Hangman.pyz, and Hangman.pyzw, which Windows opens without a console.
"""

import argparse
import configparser
import contextlib
import io
import py_compile
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def contents() -> Iterator[tuple[str, Path]]:
    """What a wheel holds, by setup.cfg: each file's name once installed, and where it is now."""
    settings = configparser.ConfigParser()
    settings.read(ROOT / "setup.cfg", encoding="utf-8")
    options = settings["options"]
    folders = dict(line.split(" = ") for line in options["package_dir"].strip().splitlines())
    for package in options["packages"].split():
        installed = package.replace(".", "/")
        folder = ROOT / folders.get(package, installed)
        data = settings["options.package_data"].get(package, "")
        for pattern in ["*.py", *data.replace(",", " ").split()]:
            for file in sorted(filter(Path.is_file, folder.glob(pattern))):
                yield f"{installed}/{file.relative_to(folder).as_posix()}", file


def archive() -> bytes:
    """Source with its bytecode, which Python cannot cache inside a zip file.

    Another version of Python passes over the bytecode and compiles the source. Nothing is
    compressed, so that launching does not have to inflate it.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped, tempfile.TemporaryDirectory() as scratch:
        for name, file in [("__main__.py", ROOT / "tools" / "pyz_main.py"), *contents()]:
            # A ZipInfo has a fixed date: the same source always builds the same file.
            zipped.writestr(zipfile.ZipInfo(name), file.read_bytes())
            if name.endswith(".py"):
                bytecode = Path(scratch, "module.pyc")
                py_compile.compile(
                    str(file),
                    str(bytecode),
                    name,
                    doraise=True,
                    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
                )
                zipped.writestr(zipfile.ZipInfo(name + "c"), bytecode.read_bytes())
    return buffer.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description="Build Hangman.pyz and Hangman.pyzw.")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist", help="default: dist")
    folder = parser.parse_args().folder
    zipped = archive()
    # The .pyzw has no #! line: Windows' launcher would follow it to a Python with a console.
    for name, first_line in (("Hangman.pyz", b"#!/usr/bin/env python3\n"), ("Hangman.pyzw", b"")):
        file = folder / name
        try:
            folder.mkdir(parents=True, exist_ok=True)
            file.write_bytes(first_line + zipped)
        except OSError as error:
            sys.exit(f"{file} could not be written: {error.strerror}.")
        with contextlib.suppress(OSError):  # a USB stick may have no permissions to set
            file.chmod(0o755)
        print(f"Built {file}")


if __name__ == "__main__":
    main()
