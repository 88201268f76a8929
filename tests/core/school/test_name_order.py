from hangman.core.school.name_order import in_order
from hangman.core.school.pupils import Pupil

NAMES = ["Zoe Adams Jr.", "Émile", "Ana de la Cruz", "Brown, Tom", "Fay Lee", "Bo Lee"]


def ordered(by_surname):
    return [pupil.name for pupil in in_order((Pupil(name, "") for name in NAMES), by_surname)]


def test_by_first_name_an_accent_does_not_go_last():
    assert ordered(False)[2:5] == ["Brown, Tom", "Émile", "Fay Lee"]


def test_by_surname_particles_count_and_suffixes_do_not():
    assert ordered(True) == [
        *("Zoe Adams Jr.", "Brown, Tom", "Ana de la Cruz", "Émile", "Bo Lee", "Fay Lee")
    ]
