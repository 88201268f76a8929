from itertools import islice, pairwise
from random import Random

import pytest

from hangman.core.learning.creatures import KINDS, Creature, arrivals
from hangman.core.learning.garden import FULL_BLOOM, FULL_GROWN, Plant, Plot, garden, growth
from hangman.core.results import LOST, RIGHT, WON, WRONG, Evidence, Result

PLOTS = {"birds": Plot("Birds", ("heron", "wren")), "trees": Plot("Trees", ("oak", "wren"))}


class Diary(list):
    def write(self, day, word, typed=None, unit="birds", evidence=Evidence.RECALL, turn=None):
        typed = word if typed is None else typed
        outcomes = (WON, LOST) if evidence is Evidence.GAME else (RIGHT, WRONG)
        date, number = f"2026-{9 + day // 28:02}-{1 + day % 28:02}", f"{len(self):05}"
        what = "learn", unit.title(), word, typed, outcomes[typed != word], evidence, unit
        self.append(Result(number, turn or f"day {day}", "ana", f"{date}T{number}", date, *what))

    def garden(self, plots=PLOTS, current=""):
        return garden(self, plots, current)

    def grew_in(self, turn):
        return growth(garden([r for r in self if r.sitting != turn], PLOTS), self.garden())


@pytest.fixture
def diary():
    return Diary()


def test_a_plant_grows_once_for_each_day_that_its_word_is_written_right(diary):
    diary.write(0, "heron", "herron")
    assert diary.garden().plants == {"heron": Plant("heron", 0)}
    diary.write(0, "heron", evidence=Evidence.RETRY)
    diary.write(1, "heron", evidence=Evidence.JUST_SEEN)
    diary.write(2, "heron", "hern")
    diary.write(3, "heron", evidence=Evidence.RECOGNITION)
    diary.write(4, "heron", evidence=Evidence.GAME)
    assert diary.garden().plants == {"heron": Plant("heron", 2)}
    assert diary.garden().days == 4


def test_a_turn_with_no_right_answer_and_no_new_word_still_opens_a_wildflower(diary):
    diary.write(0, "heron", "hern")
    assert (
        diary.grew_in("day 0").line == "You planted 1 seed in your garden. A new wildflower opened."
    )
    diary.write(0, "heron", "herin", turn="again")
    assert diary.grew_in("again").line == "A new wildflower opened in your garden."


def test_mashing_grows_nothing(diary):
    for word in ("heron", "wren", "oak"):
        diary.write(0, word, "x")
    assert diary.garden()[1:] == ({}, 0, 0)
    assert diary.grew_in("day 0").line == ""


def test_finishing_a_unit_brings_the_next_creature(diary):
    diary.write(0, "oak", unit="trees")
    diary.write(0, "heron")
    assert diary.garden().creatures == []
    diary.write(1, "wren")
    assert {bed.name: bed.creature.kind for bed in diary.garden().beds} == {
        "Trees": "rabbit",
        "Birds": "hedgehog",
    }
    assert "Pip the rabbit" in diary.grew_in("day 1").line
    diary.write(2, "wren")
    assert diary.grew_in("day 2").finished == []


def test_a_unit_that_only_shares_words_gets_no_bed_and_no_creature(diary):
    diary.write(0, "heron")
    diary.write(0, "wren")
    plots = PLOTS | {"short": Plot("Short", ("wren",))}
    assert [bed.name for bed in diary.garden(plots).beds] == ["Birds"]
    assert [bed.creature for bed in diary.garden(plots, "short").beds] == [None, Creature(1)]


def test_a_deleted_unit_keeps_its_bed_and_its_creature(diary):
    diary.write(0, "heron")
    diary.write(0, "wren")
    assert diary.garden({"birds": Plot("", ())}) == diary.garden()


def test_no_later_turn_takes_anything_away_and_the_order_of_arrival_is_nothing(diary):
    rng, before = Random(1), diary.garden()
    for turn in range(80):
        unit = rng.choice(list(PLOTS))
        for word in rng.choices(PLOTS[unit].words, k=4):
            typed = rng.choice([word, word[:-1], "", "x", "x", "x"])
            diary.write(turn // 2, word, typed, unit, rng.choice(list(Evidence)), f"turn {turn}")
        after = diary.garden()
        assert all(
            after.plants[word].growth >= plant.growth for word, plant in before.plants.items()
        )
        assert set(after.creatures) >= set(before.creatures)
        assert after.days >= before.days
        assert after.wildflowers >= before.wildflowers
        before = after
    assert len(after.creatures) == 2
    assert "rainbow" in after.gifts
    assert garden(rng.sample(diary, len(diary)), PLOTS) == after


def test_a_word_blooms_alike_whether_it_was_known_or_learned_after_misses(diary):
    diary.write(0, "heron")
    for day in range(3):
        diary.write(day, "wren", "ren")
        diary.write(day, "wren", evidence=Evidence.RETRY)
    diary.write(3, "wren")
    assert [plant.growth for plant in diary.garden().plants.values()] == [FULL_BLOOM] * 2
    diary.write(26, "heron")
    diary.write(26, "wren")
    assert [plant.growth for plant in diary.garden().plants.values()] == [FULL_GROWN] * 2


def test_new_kinds_of_creature_keep_coming_all_year_and_each_has_its_own_name():
    year = list(islice(arrivals(), 36))
    assert len({creature.first_name for creature in year}) == 36
    new_kind_weeks = [week for week, creature in enumerate(year, 1) if not creature.generation]
    assert (len(new_kind_weeks), new_kind_weeks[-1]) == (len(KINDS), 35)
    assert max(later - week for week, later in pairwise(new_kind_weeks)) <= 4
    assert len(set(islice(arrivals(), 200))) == 200


def test_a_creature_that_came_under_the_released_order_stays_and_does_not_come_twice(diary):
    diary.write(0, "heron")
    diary.write(0, "wren")
    diary.write(1, "oak", unit="trees")
    for number, name in (
        (1, "Pip the rabbit"),
        (10, "Pebble the turtle"),
        (14, "Conker the hedgehog"),
    ):
        plots = PLOTS | {"birds": PLOTS["birds"]._replace(creature=number)}
        kept, new = diary.garden(plots).creatures
        assert (kept, kept.name) == (Creature(number), name)
        assert new != kept


def test_a_pupil_who_never_reaches_a_units_last_word_gets_its_creature_on_the_third_day(diary):
    for day in (0, 1):
        diary.write(day, "heron", evidence=Evidence.RETRY)
    assert diary.garden().creatures == []
    diary.write(3, "heron", evidence=Evidence.RETRY)
    assert diary.grew_in("day 3").line.startswith("Pip the rabbit moved in!")


def test_work_on_a_computer_with_a_slow_clock_keeps_its_place(diary):
    for unit in ("birds", "trees"):
        for word in PLOTS[unit].words:
            diary.write(0, word, unit=unit)
    in_truth = diary.garden()
    slow = {"day": "2020-01-01", "follows": diary[1].at}
    diary[2:] = [each._replace(at=f"2020-01-01T{each.id}", **slow) for each in diary[2:]]
    assert diary.garden().beds == in_truth.beds
