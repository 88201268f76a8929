from datetime import date

import pytest

from hangman.core.refusal import Refusal
from hangman.core.school.typed_days import DayFormat, format_like

NEAR = date(2026, 12, 20)


@pytest.mark.parametrize(
    ("sample", "written"),
    [
        ("11/22/33", "9/4/2026"),
        ("22/11/2033", "4/9/2026"),
        ("22.11.2033", "4.9.2026"),
        ("2033-11-22", "2026-09-04"),
        ("2033年11月22日", "2026-09-04"),
    ],
)
def test_a_day_is_written_and_read_as_the_locale_does(sample, written):
    assert format_like(sample).write(date(2026, 9, 4)) == written
    assert format_like(sample).read(written, NEAR) == date(2026, 9, 4)


@pytest.mark.parametrize(
    "typed", ["1/4", "1/4/27", " 01-04-2027 ", "2027-01-04", "Jan 4", "Monday, 4th January 2027"]
)
def test_a_day_can_be_typed_in_many_ways(typed):
    assert DayFormat().read(typed, NEAR) == date(2027, 1, 4)


@pytest.mark.parametrize("typed", ["", "soon", "14/9/2026", "2/30", "4", "1/2/3/4", "9" * 5000])
def test_what_is_no_date_is_refused_with_an_example(typed):
    with pytest.raises(Refusal, match="Type one like 12/20/2026"):
        DayFormat().read(typed, NEAR)
