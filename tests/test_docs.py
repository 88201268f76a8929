"""The manual is held to the program."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from hangman.report.as_csv import HEADER

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
OPTION = r"--[a-z][a-z-]+"


def text(page):
    return page.read_text(encoding="utf-8")


def section(page, heading):
    return text(page).split(f"\n## {heading}\n")[1].split("\n## ")[0]


@pytest.mark.parametrize(
    ("module", "heading"),
    [
        ("hangman", "Game"),
        ("hangman.seed", "Seed"),
        ("hangman.report", "Reports"),
        ("hangman.minesweeper", "Minesweeper"),
        ("hangman.sync", "Sync"),
        ("hangman.shortcut", "Shortcut"),
    ],
)
def test_every_option_of_a_command_is_in_its_section(module, heading):
    command = [sys.executable, "-m", module, "--help"]
    usage = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    options = set(re.findall(OPTION, usage))
    documented = set(re.findall(OPTION, section(DOCS / "commands.md", heading)))
    assert "--db" in options  # which the page's first paragraph gives for every command
    assert options - documented <= {"--db", "--help"}


def test_every_column_of_the_csv_is_explained():
    reports = section(DOCS / "commands.md", "Reports")
    assert [name for name in HEADER if f"`{name}`" not in reports] == []


@pytest.mark.parametrize("name", ["teachers.md", "lab.md", "playing.md"])
def test_a_guide_names_only_controls_that_exist(name):
    """A control is in bold, as is the path to one. A sentence in bold is not a control."""
    guide = " ".join(text(DOCS / name).split())
    code = "".join(text(path) for path in (ROOT / "hangman").rglob("*.py")).replace("&", "")
    paths = [bold for bold in re.findall(r"\*\*(.+?)\*\*", guide) if not bold.endswith(".")]
    controls = [control for path in paths for control in path.split(" > ")]
    assert len(controls) > 10
    assert [control for control in controls if f'"{control}"' not in code] == []


@pytest.mark.parametrize("name", ["teachers.md", "lab.md"])
def test_the_teachers_pages_use_a_us_teachers_words(name):
    assert re.findall(r"(?i)\b(pupil|surname|tick|holiday|strike)", text(DOCS / name)) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text(page)):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(path), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in text(PAGES[0])] == []


def test_every_file_that_the_architecture_names_exists():
    names = re.findall(r"`([\w./]+(?:\.py|\.sql|\.ini|\.txt|/))`", text(DOCS / "architecture.md"))
    real = [name for name in names if "NAME" not in name]
    assert len(real) > 20
    assert [n for n in real if not ((ROOT / n).exists() or (ROOT / "hangman" / n).exists())] == []
