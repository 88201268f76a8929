import re

import pytest

from hangman.app import ready_made
from hangman.core.unit_titles import title


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Grade 3: Long a", "Long a"),
        ("Stretch: Hidden vowels", "Hidden vowels"),
        ("Dolch: second grade 4", "Sight words D4"),
        ("Years 3 and 4: list 2", "List 2"),
        ("Week 3: animals", "Week 3: animals"),
        ("Grade 3: ", "Spelling words"),
        ("grade 2 - week 4", "Week 4"),
        ("3rd Grade list 12", "List 12"),
        ("Week 4 (Level 2.5)", "Week 4"),
        ("Week 4, second grade", "Week 4"),
        ("New Year 2027", "New Year 2027"),
        ("Upgrade 3", "Upgrade 3"),
    ],
)
def test_a_title_is_the_name_without_its_grade(name, shown):
    assert title(name) == shown


@pytest.mark.parametrize("collection", ready_made.COLLECTIONS, ids=lambda each: each.name)
def test_a_collections_titles_differ_and_show_no_level(collection):
    titles = [title(unit.name) for unit in ready_made.units_of(collection)]
    assert len(set(titles)) == len(titles)
    assert [each for each in titles if re.search("(?i)grade|year|primer|stretch", each)] == []
