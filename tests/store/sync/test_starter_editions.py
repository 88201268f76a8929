"""A lab that has an earlier starter year meets a new computer, which has today's."""

from hangman.app import ready_made
from hangman.store.school import editing, units

EARLIER = ["Vowel pairs", "Compound words", "Greek roots"]


def test_the_new_starter_year_follows_the_labs_own_and_does_not_alternate_with_it(computer):
    lab, new = computer("lab"), computer("new")
    for number, name in enumerate(EARLIER, start=1):
        lab.sql("INSERT INTO Units (Description, Collection) VALUES (?, 'Grade 5')", name)
        lab.sql("INSERT INTO Words (UnitID, Word) VALUES (?, ?)", number, name.split()[0])
    new.do(ready_made.add_starter)
    lab.join()
    new.join()
    lab.sync()
    starter = [unit.name for unit in ready_made.units_of(ready_made.STARTER)]
    assert list(lab.words()) == list(new.words()) == EARLIER + starter


def test_moving_a_starter_unit_changes_only_the_two_that_trade_places(computer):
    new = computer("new")
    new.do(ready_made.add_starter)
    before = set(new.sql("SELECT ID, Position FROM Units"))
    new.do(editing.move_unit, new.do(units.listings)[3].id, 1)
    assert len(set(new.sql("SELECT ID, Position FROM Units")) - before) == 2
