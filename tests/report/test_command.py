import csv
import io
import os
import re
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from hangman.report.__main__ import main
from hangman.report.as_csv import HEADER
from hangman.shipped import PACKAGE
from hangman.store.database import Database

ROOT = Path(PACKAGE).parent


@pytest.fixture
def report(school, capsys):
    def report(*options, status=0):
        assert main(["--db", school.database.path, *map(str, options)]) == status
        out, err = capsys.readouterr()
        return err if status else out

    return report


@pytest.fixture
def lab(school, tmp_path):
    """Another computer's file, in which Ana has worked."""
    school.sit("Ana", "heron")
    school.sit("Ana", "trout", unit="Fish")
    school.database.copy_to(str(tmp_path / "lab.db"))
    school.sql("DELETE FROM Results")
    school.sql("DELETE FROM Pupils")
    return tmp_path / "lab.db"


def rows(text):
    return list(csv.reader(io.StringIO(text)))


def test_the_text_report_lines_up_its_grid(school, report):
    school.sit("Ana", "heron robin/robbin")
    school.sit("李明", "heron", seen=True)
    text = report()
    assert "      1  2  3  4\nAna   +  X  .  .\n李明  o  .  .  .\n" in text
    assert "1 heron   2 robin" in text


def test_csv_has_a_row_per_pupil_and_word_and_counts_hangman_apart(school, report):
    school.unit("Untouched", "cat")
    school.sit("Ana", "heron/herron robin")
    school.sit("Ana", "heron heron", "play", outcome="won")
    school.pupil("Ben", word_limit=3)
    header, *body = rows(report("--csv", "-"))
    assert ",".join(header[:6]) == "pupil,unit,word,attempts,correct,status"
    assert len(body) == 8
    assert ",".join(body[0]) == "Ana,Birds,heron,1,0,wrong,yes,herron,2,2"
    assert ",".join(body[7]) == "Ben,Birds,eagle,0,0,not tried,no,,0,0"
    narrowed = rows(report("--csv", "-", "--unit", "untouched", "--pupil", "ben"))
    assert [row[:3] for row in narrowed[1:]] == [["Ben", "Untouched", "cat"]]


def test_names_and_answers_stay_text_everywhere(school, report):
    school.sit("=1+1<script>", "heron/@SUM(A1)<img>\x1b[2J")
    row = rows(report("--csv", "-"))[1]
    assert (row[0], row[7][:5]) == ("'=1+1<script>", "'@SUM")
    html = report("--html", "-")
    assert not re.search(r"<script|<link|<img|url\(|@import|https?:", html)
    assert "=1+1&lt;script&gt;" in html
    assert "\x1b" not in report()


def test_files_are_written_for_excel_and_with_a_page_per_pupil(school, report, tmp_path):
    school.pupil("Zoë")
    school.pupil("Ben")
    report("--csv", tmp_path / "a.csv", "--html", tmp_path / "a.html")
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbfpupil,")
    html = (tmp_path / "a.html").read_text("utf-8")
    assert re.findall("<h1>(.*?)</h1>", html) == ["Birds", "Ben", "Zoë"]


def test_a_wide_unit_is_split_and_loses_no_word(school, report):
    words = [f"w{a}{b}d" for a in "aeiou" for b in "bcdfghjklmn"]
    school.unit("Wide", " ".join(words))
    school.pupil("Ana")
    assert re.findall(r"\d+ (w..d)\b", report("--unit", "Wide")) == words
    assert re.findall("<span>(w..d)<", report("--unit", "Wide", "--html", "-")) == words


def test_an_empty_database_says_what_is_missing(school, report):
    assert "no students yet" in report()
    school.sql("DELETE FROM Units")
    assert "no words yet" in report()
    school.pupil("Ana")
    assert rows(report("--csv", "-")) == [list(HEADER)]
    assert "Ana" in report("--html", "-")


def test_an_unknown_name_is_refused_with_the_nearest(school, report):
    school.pupil("Ana Lee")
    assert 'Did you mean "Ana Lee"?' in report("--pupil", "ana", status=1)
    assert 'Did you mean "Birds"?' in report("--unit", "bird", status=1)


def test_a_report_never_makes_or_overwrites_a_database(school, report, tmp_path):
    assert "is a database" in report("--csv", school.database.path, status=1)
    Database(school.database.path).verify()
    assert "missing" in report("--db", tmp_path / "none.db", status=1)
    assert not (tmp_path / "none.db").exists()


def test_merge_says_what_came_and_what_cannot_be_shown(report, lab):
    said = report("--merge", lab)
    assert said.startswith("Merged 1 file: 2 new results.\nNew students: Ana.\n")
    assert '"Fish" (1 result)' in said


def test_merging_does_not_spoil_csv_on_standard_output(report, lab):
    assert rows(report("--merge", lab, "--csv", "-"))[1][:4] == ["Ana", "Birds", "heron", "1"]


@pytest.mark.parametrize(
    "options", [("--unit", "Fish"), ("--html", "no/such.html"), ("--csv", ".")]
)
def test_a_refused_command_merges_nothing(school, report, lab, options):
    report("--merge", lab, *options, status=1)
    assert school.work().records == []


def test_it_runs_as_a_module_in_any_code_page(school):
    school.sit("李明", "heron")
    command = [sys.executable, "-m", "hangman.report", "--db", school.database.path]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    for options, expected in (([], "Needs help"), (["--csv", "-"], "李明")):
        done = subprocess.run(command + options, cwd=ROOT, env=environment, capture_output=True)
        assert (done.returncode, expected.encode() in done.stdout) == (0, True)


def test_an_untried_dictionary_of_a_unit_makes_a_small_page(school, report):
    words = [f"w{n}" for n in range(10_000)]
    school.plan(school.unit("All", " ".join(words)), date(2020, 9, 8))
    for number in range(30):
        school.pupil(f"Pupil {number}")
    school.sit("Pupil 1", "w9999/w999", unit="All")
    html = report("--html", "-")
    assert (len(html) < 100_000, "w9999" in html, "w5000" in html) == (True, True, False)


@pytest.fixture
def term(school):
    """Two weeks. Ben is in a group, with its own unit in the second."""
    fish, pets = school.unit("Fish", "trout pike"), school.unit("Pets", "cat dog")
    school.pupil("Ben", group="Red")
    school.plan(fish, date(2020, 9, 14))
    school.plan(pets, date(2020, 9, 14), "Red")
    school.paper("Ana", "heron/ robin/ sparrow/ eagle", date(2020, 9, 7), pretest=True)
    school.paper("Ana", "heron/ robin sparrow eagle", date(2020, 9, 11))
    school.paper("Ben", "", date(2020, 9, 11))
    school.paper("Ana", "trout/ pike", date(2020, 9, 11), fish, pretest=True)
    school.paper("Ana", "trout pike", date(2020, 9, 18), fish)
    school.paper("Ben", "cat/ dog", date(2020, 9, 18), pets)
    school.sit("Ben", "cat dog", unit="Pets")


def test_the_gradebook_has_a_row_a_pupil_and_each_test_in_its_units_week(term, report):
    assert report("--gradebook", "-").splitlines() == [
        "pupil,group,2020-09-07 pretest,2020-09-07 test,2020-09-14 pretest,2020-09-14 test,"
        "pretest_average,test_average",
        "Ana,,25%,75%,50%,100%,38%,88%",
        "Ben,Red,,absent,,50%,,50%",
    ]


def test_a_paper_that_is_made_up_takes_the_absences_place(term, school, report):
    school.paper("Ben", "heron robin sparrow eagle", date(2020, 9, 11))
    assert rows(report("--gradebook", "-"))[2] == ["Ben", "Red", "", "100%", "", "50%", "", "75%"]


def test_the_gradebook_narrows_to_a_group_and_to_dates(term, report):
    assert [row[0] for row in rows(report("--gradebook", "-", "--group", "red"))[1:]] == ["Ben"]
    narrowed = rows(report("--gradebook", "-", "--from", "2020-09-08", "--to", "2020-09-11"))
    assert narrowed[1] == ["Ana", "", "", "75%", "50%", "", "50%", "75%"]
    assert 'no group called "Blue", only "Red"' in report("--group", "Blue", status=1)
    assert "not in Red, but in no group" in report("--group", "Red", "--pupil", "Ana", status=1)


@pytest.mark.parametrize(
    "options",
    [
        ("--from", "9/14/2020"),
        ("--from", "2020-09-14", "--to", "2020-09-01"),
        ("--csv", "a.csv", "--gradebook", "./a.csv"),
    ],
)
def test_wrong_dates_and_one_file_twice_are_wrong_usage(report, options):
    with pytest.raises(SystemExit, match="2"):
        report(*options)
