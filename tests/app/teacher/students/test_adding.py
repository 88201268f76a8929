"""Class lists as people copy them and as schools' programs export them. All names are invented."""

from pathlib import Path

import pytest

from hangman.app.teacher.students import adding
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.store.school import pupils
from hangman.wordlists import class_lists
from hangman.wordlists.sources import Origin
from tests.wordlists.samples import docx, table, xlsx

FULL = ["Ana Lee", "Ben O'Neill", "Chloé de la Cruz"]
FIRST = ["Ana", "Ben", "Chloé"]
TWO = [("Tola Brindle", "Brindle"), ("Ivo Quill", "Quill")]


def read(text, known=()):
    return adding.read(Origin(text=text), known)


def ticked(draft):
    return [(entry.name, entry.last_name) for entry in draft.ticked]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ana\r\n\r\n Ben \nChloé\n", FIRST),
        ("1. Ana\n2) Ben\n3 Chloé", FIRST),
        ("1.\tAna\n2.\tBen\n3.\tChloé", FIRST),
        ("• Ana\n- Ben\n* Chloé", FIRST),
        ("Ana, Ben, and Chloé", FIRST),
        ("Ana, Ben and Chloé", FIRST),
        ("Ana,\nBen,\nChloé", FIRST),
        ("Ana; Ben; Chloé", FIRST),
        ("Ana\tBen\tChloé", FIRST),
        ("Ana, Ben", FIRST[:2]),
        ("Name\nAna\nBen\nChloé", FIRST),
        ("Room 12\nStudents:\nAna\nBen\nChloé", FIRST),
        ("Ana, Ben, Chloé,\nDev, Eve", [*FIRST, "Dev", "Eve"]),
        ("Ana, Ben, Chloé\nDev, Eve, Fay", [*FIRST, "Dev", "Eve", "Fay"]),
        ("Ana Lee, Ben Wu\nCy Day, Di Fox", ["Ana Lee", "Ben Wu", "Cy Day", "Di Fox"]),
        ("Lee, Ana\nO'Neill, Ben\nde la Cruz, Chloé", FULL),
        ("1. Lee, Ana\n2. O'Neill, Ben\n3. de la Cruz, Chloé", FULL),
        ("Lee, Ana; O'Neill, Ben; de la Cruz, Chloé", FULL),
        ('"Lee, Ana"\n"O\'Neill, Ben"\n"de la Cruz, Chloé"', FULL),
        ("King, Jr., Sam\nLee, Ana", ["Sam King Jr.", "Ana Lee"]),
        ("Ana\tLee\nBen\tO'Neill\nChloé\tde la Cruz", FULL),
        ("7\tAna\tLee\tF\n8\tBen\tO'Neill\tM\n9\tChloé\tde la Cruz\tF", FULL),
        ("Ana\tMs Fox\nBen\tMs Fox\nChloé\tMs Fox", FIRST),
        ("Lee, Ana\t5A\nO'Neill, Ben\t5A\nde la Cruz, Chloé\t5B", FULL),
        ("7,Ana Lee,a@x.org\n8,Ben O'Neill,b@x.org\n9,Chloé de la Cruz,c@x.org", FULL),
        ("ID\tLast Name\tFirst Name\n1\tLee\tAna\n2\tO'Neill\tBen\n3\tde la Cruz\tChloé", FULL),
        ("Grade 5\nSurname;Name\nLee;Ana\nO'Neill;Ben\nde la Cruz;Chloé", FULL),
        ('Teacher,Student Name\nFox,"Lee, Ana"\nFox,"O\'Neill, Ben"', FULL[:2]),
        ("Last, First\nLee, Ana\nO'Neill, Ben", FULL[:2]),
        ("#,Name,#,Name\n1,Ana Lee,3,Chloé de la Cruz\n2,Ben O'Neill,,", FULL),
        (
            "ID   Name         Teacher\n11   Lee, Ana     Fox, Di\n12   O'Neill, Ben  Fox, Di",
            FULL[:2],
        ),
        ("11   Lee, Ana      Fox, Di\n12   O'Neill, Ben  Fox, Di", FULL[:2]),
        ("Teachers\nDi Fox\nStudents\nAna Lee\nBen O'Neill (invited)", FULL[:2]),
        ("Name,Active\nAna,Y\nDev,N\nBen,Y", FIRST[:2]),
        ("Name,Withdrawal Date\nDev,9/1/2026\nAna,\nBen,", FIRST[:2]),
        ("Name,ExitDate\nDev,9/1/2026\nAna,6/9/2027\nBen,6/9/2027", FIRST[:2]),
        ("Student Name\nLee, Ana\nO'Neill, Ben", FULL[:2]),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
        ("Ana\nChristian\nBen", ["Ana", "Christian", "Ben"]),
        ("Ana\tLee\nBen\tChild\nCy\tDay", ["Ana Lee", "Ben Child", "Cy Day"]),
        ("1. Ana Lee\t3. Chloé de la Cruz\n2. Ben O'Neill", FULL),
        ("Student ID,Last Name,First Name,Date of Birth", []),
        ("LEE Ana\nDE LA CRUZ Chloé", ["Ana LEE", "Chloé DE LA CRUZ"]),
        ("", []),
    ],
)
def test_a_class_list_is_read_however_it_was_copied(text, names):
    assert [entry.name for entry in read(text).ticked] == names


EXPORTS = {
    "an unknown header": "Preferred Surname,Preferred Forename,Reg\nBrindle,Tola,4B\nQuill,Ivo,4B",
    "one name column": "LastFirst\tStudent_Number\nBrindle, Tola\t101\nQuill, Ivo\t102",
    "French": "Prénom;Nom\nTola;Brindle\nIvo;Quill",
    "French in one column": "Nom et prénom;Classe\nBrindle Tola;CM1\nQuill Ivo;CM1",
    "German": "Name;Vorname;Klasse\nBrindle;Tola;4b\nQuill;Ivo;4b",
    "Spanish": 'Apellidos,Nombre\nBrindle,Tola\n"Quill",Ivo',
    "a language that is not known": "Ad;Soyad;No\nTola;Brindle;11\nIvo;Quill;12",
    "a gradebook's extra rows": (
        "Last Name,First Name,Quiz\nPoints,,10\nBrindle,Tola,9\nQuill,Ivo,8\nClass average,,8.5"
    ),
    "a gradebook with whole names": (
        'Student,ID,SIS User ID,Section\n    Points Possible,,,\n"Brindle, Tola",1,s1,4B\n'
        '"Quill, Ivo",2,s2,4B\n"Student, Test",3,,4B'
    ),
    "staff among the pupils": (
        "role,givenName,familyName\nteacher,Rhea,Pemberly\nstudent,Tola,Brindle\nstudent,Ivo,Quill"
    ),
    "a pupil who has left": (
        "First,Last,Status\nTola,Brindle,Active\nOda,Fenn,Withdrawn\nIvo,Quill,Active"
    ),
    "names with addresses": "Tola Brindle <a@example.org>; Ivo Quill <b@example.org>",
    "quoted names with addresses": '"Brindle, Tola" <a@example.org>, "Quill, Ivo" <b@example.org>',
    "a line break in a quoted cell": 'First,Last\n"Tola\n",Brindle\nIvo,Quill',
    "parents' and teachers' columns": (
        "Teacher Last Name,Parent First Name,Last Login,Student First,Middle Name,Student Last\n"
        "Pemberly,Oda,May,Tola,Mae,Brindle\nPemberly,Ren,June,Ivo,,Quill"
    ),
    "legal and preferred names": (
        "Legal Forename,Preferred Forename,Legal Surname\nOmotola,Tola,Brindle\nIvor,Ivo,Quill"
    ),
    "preferred names for only some": (
        "first_name,last_name,preferred_name\nTola,Brindle,\nIvo,Quill,Vo"
    ),
    "a report with titles and a footer": (
        "Class List,,\nMs Pemberly,,\n,,\n#,Student Name,DOB\n"
        '1,"Brindle, Tola",1/2/2016\n2,"Quill, Ivo",3/4/2016\nTotal students: 2,,'
    ),
    "a header on each page": "First\tLast\nTola\tBrindle\nFirst\tLast\nIvo\tQuill",
    "no header, semicolons": "Tola;Brindle\nIvo;Quill",
    "no header, other facts": "101,Tola,Brindle,F,4B\n102,Ivo,Quill,M,4B",
    "no header, with roles": "student,Tola,Brindle\nteacher,Rhea,Fox\nstudent,Ivo,Quill",
    "a header of two rows": "Student Name,,Grade\nLast,First,\nBrindle,Tola,4\nQuill,Ivo,4",
    "a comma with no quotes": "Name,Grade\nBrindle, Tola,4\nQuill, Ivo,4",
    "no header, with groups": "Tola Brindle,Red\nIvo Quill,Blue",
    "parents among the pupils": (
        "Role,Name\nparent,Oda Fenn\nstudent,Tola Brindle\nguardian,Ren Lee\nstudent,Ivo Quill"
    ),
    "columns of spaces": "Name            ID\nBrindle, Tola   101\nQuill, Ivo      102",
    "copied from a PDF": "1 Brindle, Tola 100234 F\n2 Quill, Ivo 100235 M",
    "the order in brackets": "Name (Last, First)\nBrindle, Tola\nQuill, Ivo",
    "a stated delimiter": "sep=;\nFirst;Last\nTola;Brindle\nIvo;Quill",
}


@pytest.mark.parametrize("shape", EXPORTS)
def test_an_export_gives_its_pupils_and_their_last_names(shape):
    assert ticked(read(EXPORTS[shape])) == TWO


ROWS = [["Surname", "Forename"], ["Brindle", "Tola"], ["Quill", "Ivo"]]


@pytest.mark.parametrize(
    "content",
    [
        xlsx({"About": [["Made on Monday"]], "4B": [["Class 4B"], [], *ROWS]}),
        xlsx({"Sheet1": [[",".join(row)] for row in ROWS]}),
        docx("Our class", table(ROWS)),
        "\r\n".join(map("\t".join, ROWS)).encode("utf-16"),
    ],
    ids=["sheets", "CSV in one column", "Word", "Unicode text"],
)
def test_a_file_is_read_as_its_paste_would_be(content, tmp_path):
    (tmp_path / "class").write_bytes(content)
    assert ticked(adding.read(Origin((str(tmp_path / "class"),)))) == TWO


@pytest.mark.parametrize(
    "text", ["Brindle\tTola\nQuill\tIvo", "Brindle Tola\nQuill Ivo", "Tola, Brindle\nIvo, Quill"]
)
def test_first_and_last_names_can_be_swapped(text):
    draft = read(text)
    assert ticked(adding.RosterDraft(draft.grid, draft.columns.swapped())) == TWO


def test_each_row_that_is_left_out_has_its_reason():
    draft = read(f"Names\nSam\nSAM\nAda\nMrs Fox\n???\nGuest\n{'x' * 50}", known=["ada"])
    reasons = ["", "twice", "Already", "teacher", "not a name", "not a name", "at most 40"]
    assert all(part in entry.doubt for part, entry in zip(reasons, draft.entries, strict=True))
    assert ticked(draft) == [("Sam", "")]
    assert ticked(draft.with_rows(range(8), True)) == [("Sam", ""), ("Mrs Fox", "Fox")]


def test_only_the_name_and_the_last_name_are_stored(database, clock):
    draft = read("Last,First,Email,ID\nVan Brindle,Tola,tola@example.org,99887766")
    with database.writing() as db:
        adding.add(db, draft.ticked, clock(), Audience())
        stored = [(pupil.name, pupil.last_name) for pupil in pupils.roster(db)]
    assert ("Tola Van Brindle", "Van Brindle") in stored
    data = Path(database.path).read_bytes()
    assert b"example.org" not in data
    assert b"99887766" not in data


def test_a_list_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="at most 1,000 names"):
        read("Eli\n" * (class_lists.MOST_ROWS + 1))
