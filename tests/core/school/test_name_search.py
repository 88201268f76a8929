import pytest

from hangman.core.school.name_search import matching

NAMES = ["Ann", "Anna Bell", "Caleb Reed", "Diana Ross", "José Núñez", "Finn O'Neil", "Mary-Kate 2"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("", NAMES),
        ("Caleb", ["Caleb Reed"]),
        ("reed c", ["Caleb Reed"]),
        ("ANN", ["Ann"]),
        ("an", ["Ann", "Anna Bell"]),
        ("ana", []),
        ("jose nu", ["José Núñez"]),
        ("oneil", ["Finn O'Neil"]),
        ("kate", ["Mary-Kate 2"]),
        ("Caleb Cole", []),
        ("?", []),
    ],
)
def test_a_name_is_found_by_the_starts_of_its_words(typed, found):
    assert matching(typed, NAMES) == found
