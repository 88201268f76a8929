"""The teacher's command, from its arguments to the database."""

import csv
import io
import os
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest

from hangman import bank
from hangman import seed as command
from hangman.app import ready_made
from hangman.store.database import Database
from hangman.store.school import plans, pupils, settings, units

ROOT = Path(__file__).parent.parent


class Teacher:
    def __init__(self, capsys):
        self._capsys = capsys
        self.database = Database("class.db")

    def __call__(self, *arguments, status=0):
        """What the command printed: its output, or its refusal."""
        assert command.main(["--db", "class.db", *arguments]) == status
        printed = self._capsys.readouterr()
        return printed.err if status else printed.out

    @property
    def units(self):
        with self.database.reading() as db:
            return {unit.name: [word.text for word in unit.words] for unit in units.load_all(db)}

    @property
    def this_week(self):
        with self.database.reading() as db:
            unit = units.load(db, plans.this_week(db, date.today()))
        return unit and unit.name


@pytest.fixture
def seed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Teacher(capsys)


def script(*arguments, cwd, given=None, **environment):
    return subprocess.run(
        [sys.executable, ROOT / "db" / "seed.py", "--db", "class.db", *arguments],
        cwd=cwd,
        input=given,
        capture_output=True,
        env=os.environ | environment,
        check=True,
    )


def test_with_no_arguments_it_makes_the_starter_units_and_later_only_lists(seed):
    assert seed.database.path in seed()
    assert list(seed.units) == [unit.name for unit in ready_made.units_of(ready_made.STARTER)]
    assert seed.this_week is None
    seed("--remove", "challenge words")
    assert "36 units, 540 words." in seed()


def test_words_given_to_a_new_database_are_its_only_words_until_starter(seed):
    said = seed("--unit", "Birds", "--words", "heron,", "sea gull, wren")
    assert 'This week\'s unit is now "Birds".' in said
    assert seed.units == {"Birds": ["heron", "sea gull", "wren"]}
    seed("--starter")
    assert len(seed.units) == 1 + len(ready_made.units_of(ready_made.STARTER))
    assert seed.this_week == "Birds"


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["--starter"],
        ["w.txt"],
        ["w.txt", "--replace"],
        ["w.txt", "--current", "w", "--reset-pin"],
    ],
)
def test_running_it_twice_changes_nothing(seed, arguments):
    Path("w.txt").write_text("cat - a pet\ndog")
    seed(*arguments)
    before = Path("class.db").read_bytes()
    seed(*arguments)
    assert Path("class.db").read_bytes() == before


def test_the_first_new_unit_becomes_this_weeks_unless_told_otherwise(seed):
    Path("w.txt").write_text("Week 1\ncat\nWeek 2\ndog")
    seed("w.txt")
    assert seed.this_week == "Week 1"
    seed("--unit", "Week 2", "--words", "hen")
    seed("--unit", "Week 3", "--keep-current", "--words", "pig")
    assert seed.this_week == "Week 1"
    seed("--current", "week 3")
    assert "Week 3 (1 word)  <- this week" in seed("--list")


def test_a_dry_run_says_everything_and_writes_nothing(seed):
    Path("w.txt").write_text("Name: ____\ncat")
    said = seed("w.txt", "--dry-run", "--export", "out.csv")
    assert 'Skipped line 1: "Name: ____" is a label' in said
    assert "nothing was written" in said
    assert os.listdir() == ["w.txt"]
    seed("w.txt")
    assert 'Removed "w"' in seed("--remove", "w", "--dry-run")
    assert seed.units == {"w": ["cat"]}


def test_removing_or_replacing_a_unit_keeps_the_results(seed):
    seed("--unit", "Pets", "--words", "cat")
    with seed.database.writing() as db:
        db.execute("INSERT INTO Results (Unit, Word) VALUES ('Pets', 'cat')")
    seed("--unit", "Pets", "--replace", "--words", "dog")
    seed("--remove", "Pets")
    assert seed.units == {}
    with seed.database.reading() as db:
        assert db.execute("SELECT Unit, Word FROM Results").fetchall() == [("Pets", "cat")]


def test_reset_pin_clears_the_pin(seed):
    seed("--words", "cat")
    with seed.database.writing() as db:
        settings.save(db, pin="salted")
    seed("--reset-pin")
    with seed.database.reading() as db:
        assert settings.load(db).pin == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["good.txt", "bad.pdf"], "bad.pdf is damaged"),
        (["good.txt", "missing.txt"], "no file named missing.txt"),
        (["empty.txt"], "No words were found in empty.txt"),
        (["good.txt", "--encoding", "klingon"], '"klingon" is not an encoding'),
        (["good.txt", "--encoding", "base64"], '"base64" is not an encoding'),
        (["good.txt", "--unit", " "], "cannot be empty"),
        (["good.txt", "--current", "Pest"], 'Did you mean "Pets"?'),
        (["good.txt", "--export", "nowhere/out.csv"], "could not be written"),
        (["--export", "class.db"], "is the database itself"),
        (["--export", "out.xlsx"], "End it with .csv"),
        (["--remove", "Pets", "--remove", "Birds"], 'no unit called "Birds"'),
        (["--words", "dog", "123"], '"123" has no letters'),
        (["--words", "dog", "a" * 61], "longer than 60"),
        (["--words", "caf\udce9"], "cannot be read"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(seed, arguments, cause):
    seed("--unit", "Pets", "--words", "cat")
    for name, text in {"good.txt": "dog", "bad.pdf": "%PDF-1.4", "empty.txt": ""}.items():
        Path(name).write_text(text)
    before = Path("class.db").read_bytes()
    assert cause in seed(*arguments, status=1)
    assert Path("class.db").read_bytes() == before


@pytest.mark.parametrize(
    "arguments", [["--list"], ["--export", "-"], ["none.txt"], ["--current", "x", "--words", "cat"]]
)
def test_a_refusal_makes_no_database(seed, arguments):
    seed(*arguments, status=1)
    assert os.listdir() == []


def test_a_file_that_is_not_a_database_is_left_as_it_is(seed):
    Path("class.db").write_text("my notes " * 100)
    assert "not a Hangman database" in seed("--words", "cat", status=1)
    assert Path("class.db").read_text() == "my notes " * 100


@pytest.mark.parametrize(
    "arguments", [["--replace"], ["--unit", "x"], ["w.txt", "--words", "a"], ["--columns", "word"]]
)
def test_wrong_usage_is_status_2(seed, arguments):
    with pytest.raises(SystemExit, match="2"):
        seed(*arguments)


@pytest.mark.parametrize(
    ("words", "is_warned_of"),
    [
        ("ab-sence am-a-teur cal-en-dar rhyme", True),
        ("well-known", False),
        ("well-known x-ray yo-yo cat dog pig hen", False),
    ],
)
def test_a_list_that_may_be_in_syllables_is_kept_with_a_warning(seed, words, is_warned_of):
    Path("Week 1.txt").write_text("\n".join(words.split()))
    assert ("only mark syllables" in seed("Week 1.txt")) == is_warned_of
    assert seed.units == {"Week 1": words.split()}


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("To pack:\n• hat\n• cup\n\nList 4\n1. owl\n2. hen", 'spelling words: "To pack".'),
        ("Week 1\nantonyms\nhot\ncold\nbeautiful\nugly", 'their title: "antonyms" (line 2)'),
        ("animals\ncat\ndog\nhorse", 'their title: "animals" (line 1)'),
        ("1. cat\n1. owl\n2. dog\n2. hen", 'numbers repeat, starting with "cat" (line 1)'),
    ],
)
def test_a_list_that_may_be_misread_is_added_with_a_doubt(seed, text, doubt):
    Path("list.txt").write_text(text, encoding="utf-8")
    (check,) = [line for line in seed("list.txt").splitlines() if line.startswith("Check")]
    assert doubt in check


@pytest.mark.parametrize(
    "text",
    [
        "Week 1\ncat\ndog\nWeek 2\nhen\npig",
        "Birds:\nowl\nhen\nduck\n\nPets:\ncat\ndog\nfish",
        "nouns\nverbs\nadverbs",
        "elephants\ncats\ndogs",
        "1. synonyms\n2. big\n3. large",
        "1. cat, cats\n2. dog, dogs\n3. hen, hens",
        "1. cat\n2. dog\n3. hen\nBonus words:\n1. owl\n2. pig\n3. fox",
    ],
)
def test_an_ordinary_list_raises_no_doubt(seed, text):
    Path("list.txt").write_text(text, encoding="utf-8")
    assert "Check" not in seed("list.txt")


def test_it_names_the_new_units_that_did_not_become_this_weeks(seed):
    Path("term.txt").write_text("Week 1\ncat\ndog\nWeek 2\nhen\npig", encoding="utf-8")
    assert "for later" not in seed("term.txt", "--dry-run", "--from", "2099-01-05")
    assert "for later" not in seed("term.txt", "--dry-run", "--keep-current")
    assert 'is now "Week 1".\nLeft for later: "Week 2".' in seed("term.txt")
    assert "for later" not in seed("--words", "owl")


def test_an_export_opens_in_excel_and_runs_no_formula(seed):
    seed("--unit", "=Sums", "--words", "café", "@home")
    seed("--unit", "Other", "--words", "cat")
    seed("--export", "out.csv", "--unit", "=sums")
    expected = "unit,word,hint,sentence,tip\r\n'=Sums,café,,,\r\n'=Sums,'@home,,,\r\n"
    assert Path("out.csv").read_bytes() == expected.encode("utf-8-sig")


def test_words_from_standard_input_with_no_name_get_todays(seed, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"cat, dog")))
    seed("-")
    ((name, words),) = seed.units.items()
    assert name.startswith("Words of 2")
    assert words == ["cat", "dog"]


def test_the_script_runs_from_any_folder_and_pipes_lose_no_letters_to_a_code_page(tmp_path):
    script("-", "--unit", "Pets", cwd=tmp_path, given="кот".encode(), PYTHONIOENCODING="cp437")
    done = script("--export", "-", cwd=tmp_path, PYTHONIOENCODING="cp437")
    assert done.stdout.decode() == "unit,word,hint,sentence,tip\r\nPets,кот,,,\r\n"
    assert b"class.db" in done.stderr


def test_the_template_imports_with_nothing_skipped(seed):
    assert "Skipped" not in seed(str(ROOT / "docs" / "word-list-template.csv"))
    assert seed.units == {"Week 1": ["believe", "ceiling", "field"], "Week 2": ["knee", "wrist"]}


def test_ready_made_lists_the_collections_and_adds_one_by_name(seed):
    assert "Dolch (22 units)" in seed("--ready-made")
    seed("--unit", "Birds", "--words", "owl")
    assert "Added 30 Grade 2 units." in seed("--ready-made", "grade-2")
    assert "Birds (1 word)  <- this week" in seed("--list")


def unit_of(seed, name, days_on=0):
    day = date.today() + timedelta(days_on)
    with seed.database.reading() as db:
        (pupil,) = (pupil for pupil in pupils.roster(db) if pupil.name == name)
        unit = units.load(db, plans.timetable(db, day).unit_on(pupil, day))
    return unit and [word.text for word in unit.words]


def test_naming_a_class_or_a_group_makes_it_and_pupils_are_added_or_moved(seed):
    said = seed("--class", "5A", "--pupils", "Ana", "Ben")
    assert 'New class "5A".\nAdded 2 pupils: Ana, Ben.' in said
    said = seed("--group", "Red", "--pupils", "ben", "Cy")
    assert 'New group "Red".\nAdded 1 pupil: Cy.\nMoved to this group: Ben.' in said
    assert "Already there: Ben." in seed("--pupils", "Ben")
    seed("--unit", "Pets", "--words", "cat")
    assert 'for Red is now "Fish"' in seed("--group", "red", "--unit", "Fish", "--words", "cod")
    assert [unit_of(seed, name) for name in ("Ana", "Ben", "Cy")] == [["cat"], ["cod"], ["cod"]]
    assert 'Red stays on "Fish".' in seed("--unit", "Trees", "--words", "oak")
    assert "Fish (1 word)  <- this week for Red" in seed("--list")


def test_only_looking_makes_no_group_and_a_bad_name_no_database(seed):
    assert "at least one letter" in seed("--group", "Red", "--pupils", "Ana", "?", status=1)
    assert seed.database.is_new()
    seed("--pupils", "Ana")
    assert "no group called" in seed("--group", "Red", "--list", status=1)


@pytest.mark.parametrize("option", ["--class", "--group"])
def test_an_import_never_adds_words_to_anothers_unit_of_the_same_name(seed, option):
    for who, name, words in (("X", "Ana", "cat dog"), ("Y", "Ben", "oak elm"), ("Y", "Ben", "ash")):
        seed(option, who, "--pupils", name, "--unit", "Week 3", "--words", *words.split())
    assert (unit_of(seed, "Ana"), unit_of(seed, "Ben")) == (["cat", "dog"], ["oak", "elm", "ash"])
    seed(option, "Z", "--pupils", "Cy", "--unit", "Week 3", "--words", "dog", "cat")
    assert (list(seed.units), unit_of(seed, "Cy")) == (["Week 3", "Week 3 (Y)"], ["cat", "dog"])


def test_from_a_day_several_units_take_a_week_each(seed):
    Path("term.txt").write_text("Week 1\ncat\ndog\n\nWeek 2\noak\nelm\n", "utf-8")
    seed("--pupils", "Ana", "--unit", "Now", "--words", "cod")
    start = date.today() + timedelta(3)
    assert '"Week 2" starts on' in seed("term.txt", "--from", str(start))
    seed("--current", "now", "--from", str(start + timedelta(14)))
    had = [unit_of(seed, "Ana", days)[0] for days in (2, 3, 9, 10, 17)]
    assert had == ["cod", "cat", "cat", "oak", "cod"]
    assert f"Week 1 (2 words)  <- from {start}" in seed("--list")


@pytest.mark.parametrize(
    "options", [("--from", "2026-09-14"), ("--from", "2026-02-30", "--words", "cat")]
)
def test_from_needs_a_real_day_and_something_to_start(seed, options):
    with pytest.raises(SystemExit, match="2"):
        seed(*options)


@pytest.mark.parametrize(
    "shape",
    ["Red Group\tBlue Group\n{}\t{}\n{}\t{}\n", "Red:\n{0}\n{2}\n\nBlue:\n{1}\n{3}\n"],
)
def test_a_column_or_heading_for_each_group_gives_each_its_own_every_week(seed, shape):
    seed("--group", "Red", "--pupils", "Ana")
    seed("--group", "Blue", "--pupils", "Ben")
    for words in (["cat", "heron", "dog", "egret"], ["oak", "maple", "elm", "willow"]):
        Path("spelling.txt").write_text(shape.format(*words), "utf-8")
        seed("spelling.txt")
        assert (unit_of(seed, "Ana"), unit_of(seed, "Ben")) == (words[::2], words[1::2])
    assert "0 added" in seed("spelling.txt")
    assert len(seed.units) == 4


@pytest.mark.parametrize(
    ("content", "trailing"),
    [("cat", ""), ("grey OR gray", ",also"), ("-ck\t-tch\nduck\tmatch", ",also,heading")],
)
def test_an_export_has_trailing_columns_only_when_a_word_needs_them(seed, content, trailing):
    Path("list.txt").write_text(content, encoding="utf-8")
    seed("list.txt")
    assert seed("--export", "-").splitlines()[0] == f"unit,word,hint,sentence,tip{trailing}"


def test_fill_clues_exports_the_banks_clues_and_keeps_the_teachers_own(seed):
    Path("Pets.txt").write_text("cat - my own clue\nzorp", encoding="utf-8")
    seed("Pets.txt")
    assert seed("--export", "-").splitlines()[1] == "Pets,cat,my own clue,,"
    _, cat, zorp = csv.reader(seed("--export", "-", "--fill-clues").splitlines())
    assert (cat[2:4], zorp[2:4]) == (["my own clue", bank.entry("cat").sentence], ["", ""])


def test_a_roster_is_shown_by_a_dry_run_and_then_added_with_its_last_names(seed):
    Path("class.csv").write_text("Last Name,First Name,Quiz\nPoints,,10\nBrindle,Tola,9\n", "utf-8")
    said = seed("--roster", "class.csv", "--dry-run")
    assert 'Would add 1 pupil: Tola Brindle.\nLeft out "Points": ' in said
    assert not Path("class.db").exists()
    seed("--roster", "class.csv", "--group", "Red")
    with seed.database.reading() as db:
        (pupil,) = pupils.roster(db)
    assert (pupil.name, pupil.last_name, bool(pupil.group_id)) == ("Tola Brindle", "Brindle", True)
    assert "Already there: Tola Brindle." in seed("--roster", "class.csv")


def test_a_roster_with_no_header_says_which_order_it_guessed(seed):
    Path("class.txt").write_text("Brindle\tTola\nQuill\tIvo", "utf-8")
    assert '"Tola" was taken as the last name' in seed("--roster", "class.txt")


def test_a_roster_with_no_names_is_refused_and_makes_no_database(seed):
    Path("class.csv").write_text("101,4\n102,5", "utf-8")
    assert "No names were found in class.csv." in seed("--roster", "class.csv", status=1)
    assert not Path("class.db").exists()


def test_a_name_given_twice_gets_the_advice_that_a_paste_gives(seed):
    said = seed("--pupils", "Tola Brindle", "Tola Brindle")
    assert "Added 1 pupil" in said
    assert "If they are two children, add an initial." in said


def test_undo_takes_back_one_call_at_a_time(seed):
    seed("--unit", "Week 1", "--words", "cat")
    seed("--unit", "Week 2", "--words", "dog", "hen")
    assert "Would undo: Add 2 words to Week 2." in seed("--undo", "--dry-run")
    assert "does not go with" in seed("--undo", "--words", "owl", status=1)
    assert "Undone: Add 2 words to Week 2." in seed("--undo")
    assert (seed.units, seed.this_week) == ({"Week 1": ["cat"]}, "Week 1")
    seed("--undo")
    assert "nothing to undo" in seed("--undo", status=1)


def test_of_two_units_with_one_name_each_class_means_its_own(seed):
    seed("--class", "5A", "--unit", "Week 3", "--words", "otter", "heron")
    seed("--class", "5B", "--unit", "Other", "--words", "otter", "lemon")
    with seed.database.writing() as db:  # as a sync may leave them
        db.execute("UPDATE Units SET Description = 'Week 3'")

    def words():
        with seed.database.reading() as db:
            return [" ".join(word.text for word in unit.words) for unit in units.load_all(db)]

    assert "lemon" in seed("--class", "5B", "--unit", "Week 3", "--export", "-")
    seed("--class", "5B", "--unit", "Week 3", "--words", "yak")
    seed("--class", "5B", "--correct", "otter", "otters")
    assert words() == ["otter heron", "otters lemon yak"]
    seed("--class", "5B", "--remove", "Week 3")
    assert words() == ["otter heron"]
    assert "Undone: Remove Week 3" in seed("--class", "5B", "--undo")


def test_a_typo_that_is_added_again_is_said_to_withdraw_its_correction(seed):
    seed("--unit", "Week 1", "--words", "recieve")
    seed("--correct", "recieve", "receive")
    assert "withdraws that correction" in seed("--unit", "Week 1", "--words", "recieve", "otter")
