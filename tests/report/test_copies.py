from hangman.core.school.pupils import Pupil
from hangman.core.units import Unit, Word
from hangman.report.copies import ListToPrint, copies


def test_a_shared_sheet_is_headed_by_a_group_but_never_by_childrens_names():
    unit, pupils = Unit("Birds", (Word("wren"),)), [Pupil("Ada", "1"), Pupil("Ben", "2")]
    assert copies(ListToPrint(unit, pupils, "Red"))[0].group == "Red"
    assert copies(ListToPrint(unit, pupils, "Red, Ben"))[0].group == ""
