"""An import as the teacher's desk makes one: read, preview, apply, cancel."""

import itertools
from pathlib import Path

import pytest

from hangman.app.teacher.add_words import importing
from hangman.app.teacher.add_words.report import report_lines
from hangman.core.refusal import Refusal
from hangman.core.units import Unit, Word
from hangman.store.database import Database
from hangman.store.school import imports, units
from hangman.wordlists import limits
from hangman.wordlists.pieces import Columns


@pytest.fixture
def database(tmp_path):
    """A database that the first import makes."""
    return Database(str(tmp_path / "class.db"))


def stored(database):
    with database.reading() as db:
        return units.load_all(db)


def apply(database, reading, replace=False, keep_current=False, progress=importing.quietly):
    with database.writing(create=True) as db:
        return importing.write(db, reading, replace, keep_current, progress)


def text(content):
    return importing.gather(importing.read([importing.load_text(content)], Columns()))


def files(*paths, progress=importing.quietly):
    loaded = importing.load_files(map(str, paths), progress=progress)
    return importing.gather(importing.read(loaded, Columns()))


def rehearse(database, reading):
    with imports.rehearsal(database, create=True) as db:
        return importing.write(db, reading, False, False)


def pasted(database, content, **options):
    return apply(database, text(content), **options)


def test_a_preview_says_what_applying_does_and_writes_nothing(database):
    pasted(database, "Week 1\ncat\ndgo")
    before = Path(database.path).read_bytes()
    reading = text("Week 1\ncat - a pet\ndog\nWeek 2\nhen")
    preview = rehearse(database, reading)
    assert Path(database.path).read_bytes() == before
    assert apply(database, reading) == preview
    assert list(report_lines(preview)) == [
        'Unit "Week 1": 1 added, 1 updated, 0 unchanged.',
        "  Words: cat, dog",
        "  Also in the unit, but not in this list: dgo. To remove such words, use --replace.",
        'New unit "Week 2": 1 added, 0 updated, 0 unchanged.',
        "  Words: hen",
        'This week\'s unit is now "Week 2".',
        '  It takes the place of "Week 1".',
    ]


def test_a_preview_makes_no_database(tmp_path):
    outcome = rehearse(Database(str(tmp_path / "new.db")), text("cat"))
    assert outcome.changes[0].added == 1
    assert list(tmp_path.iterdir()) == []


def test_a_bare_list_keeps_the_hints_and_replace_makes_the_unit_equal(database):
    pasted(database, "Week 1\nRule: short a\ncat - a pet\nhat\nbat")
    pasted(database, "WEEK 1\nrat\nbat\ncat")
    words = (Word("cat", "a pet"), Word("hat"), Word("bat"), Word("rat"))
    assert stored(database) == [Unit("Week 1", words, "short a")]
    outcome = pasted(database, "Week 1\nmat\nbat\ncat", replace=True)
    assert stored(database) == [Unit("Week 1", (Word("mat"), Word("bat"), Word("cat")))]
    assert outcome.changes[0].removed == ["hat", "rat"]
    pasted(database, "Week 1\nsat")
    assert [word.text for word in stored(database)[0].words] == ["mat", "bat", "cat", "sat"]


def test_replace_keeps_how_a_word_is_spoken(database):
    with database.writing(create=True) as db:
        units.add(db, Unit("Week 1", (Word("read", say_as="red"),)))
    pasted(database, "Week 1\nread - looked at a book", replace=True)
    assert stored(database)[0].words == (Word("read", "looked at a book", say_as="red"),)


class Cancelled(Exception):
    pass


def test_cancelling_at_any_moment_changes_nothing(database, tmp_path):
    pasted(database, "Week 1\ncat")
    before = stored(database)
    path = tmp_path / "list.txt"
    path.write_text("Week 1\ndog\nWeek 2\n" + "".join(f"spell{n}\n" for n in range(2500)))
    seen = []

    def attempt(cancel_at):
        calls = itertools.count()

        def progress(doing):
            if next(calls) == cancel_at:
                seen.append(doing.split()[0])
                raise Cancelled

        reading = files(path, progress=progress)
        apply(database, reading, progress=progress)

    for cancel_at in itertools.count():
        try:
            attempt(cancel_at)
        except Cancelled:
            assert stored(database) == before
        else:
            break
    assert seen.count("Reading") > 5
    assert seen.count("Saving") > 2


def test_a_folder_is_read_in_natural_order_without_its_clutter(tmp_path):
    (tmp_path / "term 2").mkdir()
    for name in ("week10.txt", "week2.txt", "term 2/week1.txt"):
        (tmp_path / name).write_text("cat")
    for name in ("~$list.docx", ".DS_Store", "Thumbs.db", "desktop.ini"):
        (tmp_path / name).write_bytes(b"\0\1")
    reading = files(tmp_path)
    assert [unit.name for unit in reading.units] == ["week1", "week2", "week10"]


def test_files_that_name_the_same_unit_are_joined_and_it_is_said(database, tmp_path):
    (tmp_path / "a.txt").write_text("Week 1\ncat\ndog")
    (tmp_path / "b.txt").write_text("week 1\ncat - a pet")
    reading = files(tmp_path / "*.txt")
    assert reading.units == [Unit("Week 1", (Word("cat", "a pet"), Word("dog")))]
    assert list(report_lines(rehearse(database, reading)))[:2] == [
        f"In {tmp_path / 'b.txt'}:",
        '  Note: Its words joined those of an earlier file in "week 1".',
    ]


def test_the_limit_on_words_is_for_all_the_files_together(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WORDS", 3)
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_text("cat\ndog")
    with pytest.raises(Refusal, match="at most 3 words"):
        files(tmp_path)


def test_a_folders_file_with_no_words_is_named_and_the_others_are_read(database, tmp_path):
    folder = tmp_path / "lists"
    folder.mkdir()
    (folder / "week1.txt").write_text("cat")
    (folder / "notes.txt").write_text("The test is on Friday.")
    said = list(report_lines(apply(database, files(folder))))
    assert said[0] == f"In {folder / 'notes.txt'}:"
    assert "  Note: No words were found in it." in said
    assert stored(database) == [Unit("week1", (Word("cat"),))]
    assert files(folder / "week1.txt", folder / "notes.txt").wordless.name.endswith("notes.txt")


@pytest.mark.parametrize(
    ("content", "left_out"),
    [
        ('Nov. 2- Lesson 1 "The Lost Kite"-heron, otter, badger, stoat, vole', "heron"),
        (
            "Spelling:  practice tonight.  The words are heron, otter, badger, stoat, and vole. "
            "Quiz on Friday.\n\nReading:  Bring a library book on Monday.",
            "heron, otter, badger, stoat, vole",
        ),
        (
            "Week 1\nTest 3 May\tWeek 2\nTest 10 May\nheron\tstoat\notter\tvole\nbadger\tnewt",
            "stoat, vole, newt",
        ),
    ],
)
def test_the_last_line_names_the_likely_words_that_were_left_out(database, content, left_out):
    last = list(report_lines(pasted(database, content)))[-1]
    assert f"left out of the pasted text: {left_out}. To add" in last


def test_a_letters_prose_is_not_taken_for_likely_words(database):
    letter = "Dear families,\nPlease send boots, gloves, scarves and hats.\nWeek 2\nheron\notter"
    assert not any("look like" in line for line in report_lines(pasted(database, letter)))


def test_bonus_words_are_named(database):
    said = report_lines(pasted(database, "Week 1\nheron\notter\nBonus words\nkestrel\nplover"))
    assert "  Bonus words, which are tested and graded like the rest: kestrel, plover" in said


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("This week we are working on Unit 7, so please practice these words at home:", "Unit 7"),
        ("Here are our words for the week of October 5:", "Week of October 5"),
    ],
)
def test_an_emails_sentence_gives_a_short_name(sentence, name):
    assert text(f"Hi all,\n\n{sentence}\nheron\notter\nbadger").units[0].name == name
