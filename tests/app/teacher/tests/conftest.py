import pytest


@pytest.fixture(autouse=True)
def clues(sql):
    """So that the units can be tested on a computer with no voice."""
    sql("UPDATE Words SET Hint = 'Animal number ' || ID")
