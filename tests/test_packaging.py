"""The wheel holds the whole program, and works installed far from the checkout."""

import os
import shutil
import subprocess
import sys
import tarfile
import venv
import zipfile
from pathlib import Path

import pytest

from hangman import __version__
from tools import build_pyz

ROOT = Path(__file__).resolve().parent.parent
SOURCES = {"hangman": "hangman", "db": "hangman/db", "images": "hangman/images"}


def run(*command, cwd, **options):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=300, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def tree():
    """Every file of the program, by its installed name."""
    return {
        f"{installed}/{file.relative_to(ROOT / folder).as_posix()}"
        for folder, installed in SOURCES.items()
        for file in (ROOT / folder).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts and not file.name.startswith(".")
    }


def build(kind, source):
    """The backend is called directly, so nothing is downloaded."""
    code = f"from setuptools import build_meta; build_meta.build_{kind}('dist')"
    run(sys.executable, "-c", code, cwd=source)
    [built] = (source / "dist").iterdir()
    return built


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist of a copy, which proves both and leaves the checkout clean."""
    folder = tmp_path_factory.mktemp("build")
    for name in SOURCES:
        shutil.copytree(ROOT / name, folder / "copy" / name)
    for name in ("setup.cfg", "pyproject.toml", "MANIFEST.in", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder / "copy")
    with tarfile.open(build("sdist", folder / "copy")) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(folder / "sdist")
    [source] = (folder / "sdist").iterdir()
    return build("wheel", source)


@pytest.fixture(scope="module")
def scripts(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("a school")
    venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    options = ["--no-index", "--no-compile", "--disable-pip-version-check"]
    run(scripts / "python", "-m", "pip", "install", *options, wheel, cwd=folder)
    return scripts


def test_the_wheel_holds_every_file_of_the_tree_in_one_package(wheel):
    with zipfile.ZipFile(wheel) as zipped:
        assert {name for name in zipped.namelist() if ".dist-info/" not in name} == tree()
    assert wheel.name == f"classroom_hangman-{__version__}-py3-none-any.whl"


def test_the_zipapp_holds_the_same():
    assert {name for name, _ in build_pyz.contents()} == tree()


def test_installed_a_teacher_seeds_a_unit_and_a_pupil_wins_it(scripts, tmp_path):
    run(scripts / "hangman-seed", "--unit", "Birds", "--words", "heron", cwd=tmp_path)
    played = run(
        scripts / "hangman", "--text", "--pupil", "Ada", input="h\ne\nr\no\nn\n", cwd=tmp_path
    )
    assert "You won!" in played
    assert "Ada" in run(scripts / "hangman-report", cwd=tmp_path)


def test_installed_the_starter_units_are_found(scripts, tmp_path):
    assert "Challenge words" in run(scripts / "hangman-seed", cwd=tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="reads a .desktop file")
def test_installed_the_shortcut_uses_the_entry_point_without_a_console(scripts, tmp_path):
    run(scripts / "hangman-shortcut", "--folder", tmp_path, cwd=tmp_path)
    lines = (tmp_path / "Hangman.desktop").read_text().splitlines()
    values = dict(line.split("=", 1) for line in lines[1:])
    assert values["Exec"] == f'"{scripts / "hangman-window"}"'
    assert Path(values["Icon"]).is_relative_to(scripts.parent)
    assert Path(values["Icon"]).is_file()
    assert __version__ in run(scripts / "hangman-window", "--version", cwd=tmp_path)
