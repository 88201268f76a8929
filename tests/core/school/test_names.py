import pytest

from hangman.core.school.names import read

FULL = ["Ana Lee", "Ben O'Neill", "Chloé de la Cruz"]
FIRST = ["Ana", "Ben", "Chloé"]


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
        ("Student Name\nLee, Ana\nO'Neill, Ben", FULL[:2]),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
        ("", []),
    ],
)
def test_a_class_list_is_read_however_it_was_copied(text, names):
    assert read(text).names == names


def test_what_is_skipped_comes_with_its_reason():
    found = read(f"Names\nSam\nSAM\n???\nGuest\n{'x' * 50}")
    assert found.names == ["Sam"]
    reasons = ["heading", "twice", "not a name", "not a name", "at most 40"]
    assert all(part in why for part, (_, why) in zip(reasons, found.skipped, strict=True))
