import pytest

from hangman.core.refusal import Refusal
from hangman.store.school import class_tests


@pytest.fixture
def open_test(database, clock):
    def open_test(unit_id):
        with database.writing() as db:
            return class_tests.add(db, unit_id, clock().date())

    return open_test


def test_a_test_is_shuffled_and_marks_nothing_until_the_end(pupil, birds, sql):
    taken = pupil.take("test", missing=["owl"])
    assert (sorted(taken.asked) == sorted(birds), taken.asked == birds) == (True, False)
    assert set(taken.kinds) == {"Question"}
    assert taken.summary.headline == "You spelled 6 of 7"
    assert [(miss.typed, miss.card.word.text) for miss in taken.summary.misses] == [("owle", "owl")]
    assert sql("SELECT DISTINCT TestID FROM Results") == [("",)]


def test_a_test_taken_again_at_once_counts_as_just_seen(pupil, birds):
    pupil.take("test", missing=birds)
    pupil.take("test")
    assert {at.status for at in pupil.visit.standings().values()} == {"wrong"}


def test_a_test_that_is_cut_off_carries_on(pupil, birds, sql):
    first = pupil.take("test", missing=birds, most=2)
    assert not pupil.visit.start_board()
    rest = pupil.take("test")
    assert sorted(first.asked + rest.asked) == sorted(birds)
    assert (rest.steps[0].instruction, rest.summary.headline) == (
        "Number 3 of 7.",
        "You spelled 5 of 7",
    )
    assert sql("SELECT count(DISTINCT Sitting) FROM Results") == [(1,)]


def test_mashing_under_a_classmates_name_leaves_their_record_as_it_was(pupil, clock):
    pupil.take("test")
    clock.pass_days(1)
    before = pupil.visit.standings()
    pupil.take("test", spell=lambda _: "x")
    pupil.take("learn", spell=lambda _: "asdf")
    assert pupil.visit.standings() == before


def test_a_word_with_no_clue_and_no_voice_is_left_out_and_counted(pupil, add_unit):
    add_unit("Odd", "zorp", "blicket", "heron")
    taken = pupil.take("test")
    assert (taken.asked, "2 words were left out" in taken.summary.detail) == (["heron"], True)
    assert len(pupil.take("test", listening=True).asked) == 2  # it carries on with those two


def test_no_clue_shows_a_word_that_is_still_to_come(pupil, add_unit):
    add_unit("Pets", ("cat", "It runs from a dog"), ("dog", "It chases a cat"), ("pet", "A cat"))
    taken = pupil.take("test")
    shown = [" ".join(step.prompt(listening=False).clues) for step in taken.steps]
    assert (shown[0].count("…"), shown[2].startswith("A cat")) == (1, True)


def test_practice_opens_the_teachers_test_once(pupil, add_unit, open_test, sql):
    test = open_test(add_unit("Fish", "trout", "salmon", this_week=False))
    taken = pupil.take("practice", missing=["trout"])
    assert (sorted(taken.asked), taken.summary.headline) == (
        ["salmon", "trout"],
        "You spelled 1 of 2",
    )
    assert pupil.take("practice").summary.headline == "Done for today"
    pupil.take("test")
    assert sql("SELECT Evidence FROM Results WHERE TestID = ?", test.id) == [("recall",)] * 2


def test_a_begun_test_comes_before_anything_that_would_show_its_words(
    pupil, add_unit, open_test, learner
):
    open_test(add_unit("Fish", "trout", "salmon", "shark"))
    pupil.visit.refuse_in_test()
    first = pupil.take("test", most=1)
    later = learner("Ana")
    with pytest.raises(Refusal, match="test first"):
        later.visit.refuse_in_test()
    rest = later.take("learn")
    assert (set(rest.kinds), len({*first.asked, *rest.asked})) == ({"Question"}, 3)
    later.visit.refuse_in_test()


def test_a_test_that_this_computer_cannot_give_waits_and_blocks_nothing(pupil, add_unit, open_test):
    open_test(add_unit("Odd", "zorp"))
    assert pupil.take("test").summary.headline == "This test needs a voice"
    assert pupil.take("practice").summary.headline == "Done for today"
    assert pupil.begin("practice", listening=True).teachers_test
