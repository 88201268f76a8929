from hangman.store.school import units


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
