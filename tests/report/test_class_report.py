from datetime import date

import pytest

from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.report import class_report, hardest
from hangman.report.__main__ import main as report
from hangman.store.school import class_list, results
from hangman.store.school.results import ResultReader

MONDAY, FRIDAY = date(2020, 9, 7), date(2020, 9, 11)


def names(table):
    return [row[0] for row in table.rows]


def titles(school):
    return [page.title for page in class_report.pages(school.work())]


def test_the_grid_shows_every_status(school):
    for _ in range(3):
        school.sit("Ana", "heron")
    school.sit("Ana", "robin sparrow/sparow")
    school.sit("Ben", "heron", "learn", seen=True)
    school.pupil("Ben", word_limit=2)
    assert school.table("Students and words").rows == [
        ("Ana", "mastered", "right", "wrong", "not tried"),
        ("Ben", "seen", "not tried", "not given", "not given"),
    ]


def test_who_needs_help_comes_first_and_the_worst_at_the_top(school):
    school.sit("Ana", "heron/herron robin sparrow eagle")
    school.sit("Ben", "heron/herron robin/robbin sparrow")
    school.sit("Cy", "heron/herron")
    school.sit("Cy", "heron")
    first, second, *_ = class_report.pages(school.work())[0].tables
    assert (first.title, second.title) == ("Needs help", "Has not practiced")
    assert first.rows == [("Ben", "2 of 3", "heron, robin"), ("Ana", "1 of 4", "heron")]


def test_one_slip_in_many_words_is_nearly_there(school):
    unit = school.unit("Six", "aa bb cc dd ee ff")
    school.sit("Ana", "aa/a bb cc dd ee ff", unit="Six")
    work = school.work(unit)
    table = class_report.needs_help(work, work.units[unit])
    assert (table.rows, table.note) == ([], "Nearly there: Ana (aa).")


def test_hangman_is_not_spelling_and_guests_are_nobody(school):
    school.sit("Ana", "heron robin", "play", outcome="won")
    school.sit(None, "heron/herron")
    school.pupil("Ben")
    rows = school.table("Has not practiced").rows
    assert rows == [("Ana", "2 rounds", "Sep 8"), ("Ben", "none", "never")]
    assert school.table("Hardest words").rows == school.table("Test scores").rows == []


def test_the_command_counts_this_weeks_rounds_though_it_reads_no_others(school, capsys):
    school.sit("Ana", "heron robin", "play", outcome="won")
    assert report(["--db", school.database.path]) == 0
    assert "2 rounds" in capsys.readouterr().out


def test_pupils_answer_only_for_the_words_that_they_were_given(school):
    school.pupil("Ana", unit_id=school.unit("Pets", "cat dog"))
    school.pupil("Ben", word_limit=2)
    school.pupil("Cy")
    school.sit("Ana", "cat/kat", unit="Pets")
    school.sit("Ben", "heron robin")
    school.sit("Ben", "eagle/eegle", "review")
    assert titles(school) == ["Birds", "Pets"]
    assert [row[0] for row in school.table("Has not practiced").rows] == ["Cy"]
    assert school.table("Needs help").rows == []
    assert school.table("Practice tests").rows[0][:2] == ("Ben", "2/2")
    assert school.table("Needs help", page=1).rows == [("Ana", "1 of 1", "cat")]
    assert school.table("Has not practiced", page=1).rows == []


def test_hardest_words_show_what_was_typed_and_the_kind_of_slip(school):
    school.sit("Ana", "sparrow/sparow eagle/eagel")
    school.sit("Ben", "sparrow/sparow eagle")
    school.sit("Cy", "sparrow/", "paper")
    school.sit("Ana", "eagle")
    assert school.table("Hardest words").rows == [
        ("sparrow", "3", "3 of 3", "sparow (2)", "Letters left out"),
        ("eagle", "0", "1 of 2", "eagel", "Letters swapped"),
    ]


def test_hardest_words_name_a_pattern_that_was_missed_in_two_of_them(school):
    unit = school.unit("Doing", "running stopped hoping")
    school.sit("Ana", "running/runing stopped/stoped hoping/hopeing", unit="Doing")
    work = school.work(unit)
    assert [(row[0], row[-1]) for row in hardest.table(work, work.units[unit]).rows] == [
        ("running", "Doubling before a suffix"),
        ("stopped", "Doubling before a suffix"),
        ("hoping", "Extra letters"),
    ]


def test_fridays_mark_stands_whatever_the_pupil_does_on_monday(school):
    school.paper("Ana", "heron/ robin/ sparrow eagle", FRIDAY)
    school.sit("Ana", "heron robin sparrow eagle")
    school.pupil("Ana", word_limit=2)
    school.pupil("Ben")
    table = school.table("Test scores")
    assert (table.rows, table.note) == ([("Ana", "", "2/4", "Sep 11")], "No test yet: Ben.")
    assert school.table("Practice tests").rows == [("Ana", "4/4", "4/4", "1", "Sep 12")]


def test_a_pretest_is_not_practice_and_nor_is_what_came_before_it(school):
    school.sit("Cy", "heron", "learn")
    for name in ("Ana", "Ben", "Cy"):
        school.paper(name, "heron robin/", date(2020, 9, 9), pretest=True)
    school.sit("Ben", "robin", "learn", seen=True)
    assert names(school.table("Has not practiced")) == ["Ana", "Cy"]


def test_harder_words_in_place_of_a_known_list_are_practice(school):
    school.sit("Ana", "ostrich", "practice", unit="Harder words")
    school.pupil("Ben")
    work = school.work(school.birds)
    assert names(class_report.not_practiced(work, work.units[school.birds])) == ["Ben"]


@pytest.mark.parametrize("of_group", [False, True])
def test_moving_pupils_does_not_change_an_old_units_report(school, of_group):
    school.pupil("Ana", group="Red")
    school.sit("Ana", "heron/herron robin")
    school.pupil("Ben", group="Red")

    def report():
        red = school.work().school.groups[0]
        work = school.work(school.birds, Audience(red.class_id, red.id * of_group))
        return class_report.needs_help(work, work.units[school.birds]).rows

    assert report() == [("Ana", "1 of 2", "heron")]
    school.sit("Ben", "heron")
    school.pupil("Ana", school.unit("Pets", "cat dog"), group="Blue")
    assert report() == [("Ana", "1 of 2", "heron")]


def test_mashing_and_a_struck_turn_spoil_no_record(school):
    school.sit("Ana", "heron robin")
    school.sit("Ana", "cat/x heron/x dog/x", "review")
    school.sit("Ana", "robin/robbin", "review")
    ana = school.pupil("Ana")
    with school.database.writing() as db:
        last = max(results.of_pupil(db, ana), key=lambda result: result.at)
        results.strike(db, ana, last.sitting)
    for work in (school.work(), school.work(school.birds)):
        unit = work.units[school.birds]
        assert class_report.grid(work, unit).rows[0][1:3] == ("right", "right")
        assert hardest.table(work, unit).rows == []


def test_one_units_report_reads_no_other_class_and_no_other_word_of_earlier_weeks(
    school, monkeypatch
):
    school.unit("Pets", "cat dog heron")
    school.sit("Ana", "cat dog Heron/herron", unit="Pets")
    school.sit("Ben", "robin")
    school.sql("INSERT INTO Classes (ID, Name, Position) VALUES ('first', 'A', 0), ('b', 'B', 1)")
    ben = school.pupil("Ben")
    school.sql("UPDATE Memberships SET ClassID = 'b' WHERE PupilID = ?", ben.id)
    school.plan(school.birds, date(2020, 11, 30))
    read, original = [], ResultReader._on_screen

    def watched(*arguments):
        read.extend(found := original(*arguments))
        return found

    monkeypatch.setattr(ResultReader, "_on_screen", watched)
    (record,) = school.work(school.birds).records
    assert ([result.word for result in read], record.standing("heron").status) == (
        ["Heron"],
        "wrong",
    )


def test_a_removed_pupil_is_in_no_report_until_brought_back(school):
    school.sit("Ana", "heron/herron")
    ana = school.pupil("Ana")
    school.pupil("Ben")
    for change, listed in ((class_list.remove, []), (class_list.bring_back, ["Ana"])):
        with school.database.writing() as db:
            change(db, [ana], FRIDAY)
        assert names(school.table("Needs help")) == listed


def test_a_test_that_was_cut_off_or_flashed_does_not_look_perfect(school):
    school.sit("Ana", "heron robin")
    school.sit("Ana", "heron robin sparrow eagle", seen=True)
    assert school.table("Practice tests").rows[0][1:3] == ("2/4 (2 answered)", "4/4 (4 seen)")


def test_scores_follow_a_renamed_unit(school):
    school.paper("Ana", "heron robin sparrow eagle", FRIDAY)
    school.sql("UPDATE Units SET Description = 'Week 1'")
    assert school.table("Test scores").rows[0][:3] == ("Ana", "", "4/4")


def test_scores_do_not_pass_to_new_words_under_an_old_name(school):
    school.paper("Ana", "heron robin sparrow eagle", FRIDAY)
    school.sql("UPDATE Words SET Word = Word || 's' WHERE Word <> 'heron'")
    assert school.table("Test scores").rows == []


def test_other_units_get_a_line_each_if_anyone_has_answered_them(school):
    pets = school.unit("Pets", "cat dog")
    school.unit("Untouched", "cat trout pike")
    school.paper("Ana", "cat/ dog/", MONDAY, pets, pretest=True)
    school.paper("Ana", "cat/ dog", date(2020, 9, 9), pets)
    assert school.table("At a glance", page=1).rows == [("Pets", "Sep 9", "1", "0%", "50%", "cat")]


def test_with_no_unit_set_the_one_practiced_last_comes_first(school):
    school.sql("DELETE FROM Plans")
    school.unit("Pets", "cat dog")
    assert titles(school) == ["Birds"]
    school.sit("Ana", "heron")
    school.sit("Ana", "cat", unit="Pets")
    assert titles(school) == ["Pets", "Other units"]


def test_the_words_missed_most_become_a_unit_with_a_free_name(school):
    with pytest.raises(Refusal, match="No word has been missed"):
        hardest.missed_most(school.work())
    school.unit("Tricky words, December 3", "cat")
    school.sql("UPDATE Words SET Hint = 'A red breast' WHERE Word = 'robin'")
    school.sit("Ana", "heron/x robin/x eagle")
    school.sit("Ben", "robin/x")
    unit = hardest.missed_most(school.work())
    assert unit.name == "Tricky words, December 3 (2)"
    assert [(w.text, w.hint) for w in unit.words] == [("robin", "A red breast"), ("heron", "")]
