"""Imports point one way, and the first screen loads only what it needs."""

import ast
import functools
import graphlib
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SOURCES = sorted((ROOT / "hangman").rglob("*.py"))
# A part may import its own modules, and those of a part with a lower number.
LAYERS = {"core": 0, "shipped": 0, "com": 0, "bank": 1, "speech": 1, "store": 2, "wordlists": 2}
LAYERS |= {"report": 3, "console": 3, "app": 4, "ui": 5, "terminal": 5}
COMMANDS = 6
# The rooms that each room may import.
_ANY_FEATURE = ("kit", "pictures", "help")
ROOMS = {
    "app": {"play": (), "practice": ("play",), "teacher": ("play", "practice")},
    "ui": {
        "kit": (),
        "pictures": ("kit",),
        "help": ("kit", "pictures"),
        "play": _ANY_FEATURE,
        "practice": (*_ANY_FEATURE, "play"),
        "teacher": _ANY_FEATURE,
        "minesweeper": _ANY_FEATURE,
        "shell": (*_ANY_FEATURE, "play", "practice", "teacher", "minesweeper"),
    },
}


@functools.cache
def imports(path):
    names = []
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return names


def part_of(path):
    return path.relative_to(ROOT).with_suffix("").parts[1]


def offenders(is_wrong):
    return [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in SOURCES
        for name in imports(path)
        if is_wrong(path, name.split("."))
    ]


def test_imports_point_one_way():
    def is_wrong(path, name):
        if name[0] != "hangman" or name[1] in (part_of(path), "__version__"):
            return False
        own = COMMANDS if path.name == "__main__.py" else LAYERS.get(part_of(path), COMMANDS)
        return LAYERS.get(name[1], COMMANDS) >= own

    assert offenders(is_wrong) == []


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def test_no_import_runs_in_a_circle():
    """Lazy and typing-only imports count too."""
    modules = {module_of(path): path for path in SOURCES}
    graph = {
        module: {name if name in modules else name.rpartition(".")[0] for name in imports(path)}
        for module, path in modules.items()
    }
    assert "hangman.ui.practice.turn_screens" in graph["hangman.ui.shell.commands"]
    graphlib.TopologicalSorter(graph).prepare()  # raises CycleError, which names the circle


@pytest.mark.parametrize("part", ROOMS)
def test_a_room_knows_only_the_rooms_below_it(part):
    def is_wrong(path, name):
        own = module_of(path).split(".")
        if own[1:2] != [part] or name[:2] != own[:2] or name[2:3] == own[2:3]:
            return False
        rooms = ROOMS[part]
        return name[2] in rooms and name[2] not in rooms.get(own[2], ())

    assert offenders(is_wrong) == []


def test_the_kit_knows_no_feature():
    def is_wrong(path, name):
        return "kit" in path.parts and name[1:2] == ["app"] and name[2] in ROOMS["app"]

    assert offenders(is_wrong) == []


def test_a_class_name_means_one_thing():
    names = Counter(
        name
        for path in SOURCES
        for name in re.findall(r"(?m)^class ([A-Z]\w*)", path.read_text("utf-8"))
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_only_the_standard_library_is_used():
    assert offenders(lambda _, name: name[0] not in {*sys.stdlib_module_names, "hangman"}) == []


@pytest.mark.parametrize(
    ("module", "parts"), [("sqlite3", {"store"}), ("tkinter", {"ui", "minesweeper", "__main__"})]
)
def test_sqlite_and_tk_stay_in_their_own_parts(module, parts):
    assert offenders(lambda path, name: name[0] == module and part_of(path) not in parts) == []


def test_all_sql_is_in_the_store():
    runs_sql = [path for path in SOURCES if re.search(r"\.execute\w*\(", path.read_text("utf-8"))]
    assert set(map(part_of, runs_sql)) == {"store"}


def loaded_by(module):
    script = f"import sys, {module}; print(*sys.modules)"
    command = [sys.executable, "-S", "-c", script]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout


def test_the_first_paint_waits_for_no_slow_import():
    loaded = set(loaded_by("hangman.__main__, hangman.ui.shell.window").split())
    assert loaded & {"dataclasses", "pathlib", "sqlite3", "tkinter.ttk", "typing"} == set()


def test_a_feature_is_not_loaded_until_it_is_opened():
    loaded = loaded_by("hangman.ui.shell.main")
    for feature in (
        "ui.minesweeper",
        "ui.teacher",
        "ui.practice",
        "ui.play.round_screen",
        "bank",
        "report",
        "speech",
        "app.teacher",
    ):
        assert f"hangman.{feature}" not in loaded


def test_no_widget_overwrites_what_tkinter_knows_it_by():
    taken = [
        f"{path.name}: {node.attr}"
        for path in SOURCES
        if "ui" in path.parts
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and node.attr in ("_name", "_w", "children", "master", "tk")
    ]
    assert taken == []
