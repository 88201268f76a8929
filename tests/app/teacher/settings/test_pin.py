import pytest

from hangman.app.teacher.settings import pin
from hangman.core.refusal import Refusal
from hangman.store.school import settings


def stored(database, first, again):
    with database.writing() as db:
        pin.save(db, first, again)
        return settings.load(db).pin


def test_only_the_pin_itself_matches(database):
    hashed = stored(database, "0074", "0074")
    assert [pin.matches(tried, hashed) for tried in ("0074", "74", "", hashed)] == [True] + [
        False
    ] * 3


def test_the_pin_is_salted_and_not_in_the_file(database):
    assert stored(database, "sésame", "sésame") != stored(database, "sésame", "sésame")
    with open(database.path, "rb") as file:
        assert "sésame".encode() not in file.read()


@pytest.mark.parametrize(
    ("first", "again", "why"), [("123", "123", "at least 4"), ("1234", "1243", "not the same")]
)
def test_a_short_or_mistyped_pin_is_refused(database, first, again, why):
    with pytest.raises(Refusal, match=why):
        stored(database, first, again)


def test_a_pin_typed_into_the_settings_table_matches_nothing():
    assert not pin.matches("é123", "é123")
