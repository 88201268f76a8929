"""Every sheet takes one piece of paper, on Letter and on A4, in a class that fills them."""

from datetime import timedelta

import pytest

from hangman.app.teacher.printing import handouts
from hangman.app.teacher.printing.handouts import Handout, Order
from hangman.core.results import Evidence
from hangman.core.school.class_tests import Kind
from hangman.store.school import class_list, plans, units

LONG_NAME = "Maximiliana Wolfeschlegel-Montgomery Awe"
WORDS = """
    information celebration population education imagination invitation explanation operation
    conversation organization communication multiplication transportation investigation decision
    division television permission discussion expression conclusion explosion direction attention
    collection
"""


@pytest.fixture
def full_year(room):
    """Thirty weeks of tests, and 25 long words that were all missed, as were many before them."""
    room.write(class_list.add, [LONG_NAME], room.clock() - timedelta(300))
    room.write(class_list.set_support, [room.pupil(LONG_NAME)], spanish=True)
    room.write(class_list.set_support, [room.pupil("Ben")], word_limit=10, large_text=True)
    room.write(class_list.set_support, [room.pupil("Cleo")], large_text=True)
    name = "Grade 5: Endings -tion and -sion in longer words, part"
    unit_ids = [
        room.unit(f"{name} {n}", "running stopped hopping sitting bigger") for n in range(4)
    ]
    unit_ids.append(room.unit(f"{name} 5", WORDS))
    room.write(plans.use_now, unit_ids[-1], room.today)
    for week in range(30):
        for kind in (Kind.PRETEST, Kind.TEST):
            (test,) = room.set_tests(kind, None, unit_ids[week % 4], -7 * week - 7, on_paper=True)
            room.mark_in(test, **{LONG_NAME: ["running", "bigger"][: week % 3]})
    for pupil in (LONG_NAME, "Ben"):
        visit = room.visit(pupil)
        for unit in (room.read(units.load, unit_id) for unit_id in unit_ids):
            for word in unit.words[: 25 if len(unit.words) > 5 else 4]:
                answer = word.text, word.text[:-4] + word.text[-3:], "wrong", Evidence.RECALL
                visit.record("test", unit.name, *answer, global_unit=unit.global_id)
    return room


@pytest.mark.slow
def test_no_sheet_runs_over(full_year, browser):
    order = Order(list(Handout), "first", full_year.today)
    html = full_year.read(handouts.write, order).read_text("utf-8")
    assert html.count("<article") > 15
    browser.open(html)
    assert browser.count_pages("Letter") == browser.count_pages("A4") == html.count("<article")
