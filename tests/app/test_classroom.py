import threading

from hangman.store.backups import copies
from hangman.store.database import Database
from hangman.store.school import pupils, units


def test_reads_that_share_a_connection_ask_once_and_later_ones_ask_again(classroom, add_unit):
    asked = []

    def count_units(db):
        asked.append(db)
        return len(units.listings(db))

    with classroom.reading_together():
        before = classroom.read(count_units)
        assert classroom.read(count_units) == before
    assert len(asked) == 1
    add_unit("Birds", "wren")
    with classroom.reading_together():
        assert classroom.read(count_units) == before + 1


def test_an_answer_given_during_the_daily_copy_locks_no_read_out(classroom, add_unit, monkeypatch):
    copying, may_finish = threading.Event(), threading.Event()

    def long_copy(database, today):
        with database.reading() as db:
            units.listings(db)
            copying.set()
            may_finish.wait(20)

    monkeypatch.setattr(copies, "keep_todays", long_copy)
    add_unit("Birds", "wren")
    classroom.upkeep.copy_soon()
    assert copying.wait(20)
    ada = classroom.pupil_called("Ada")
    classroom.writer.settle(0.2)  # time enough for the writer to reach its commit
    try:
        with Database(classroom.path, 0, waits_for_itself=False).reading() as db:
            assert [unit.name for unit in units.listings(db)] == ["Birds"]
    finally:
        may_finish.set()
    classroom.writer.settle(20)
    assert [pupil.id for pupil in classroom.read(pupils.roster)] == [ada.id]
