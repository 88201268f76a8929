from datetime import date, timedelta

from hangman.report import as_html, as_text, pupil_report
from hangman.report.languages import SPANISH


def page_of(school, name):
    work = school.work()
    return pupil_report.pages(work, only=work.pupil_called(name))[0]


def test_the_page_home_has_the_words_the_tests_and_no_other_child(school):
    school.unit("Pets", "cat dog")
    school.sit("Ana", "cat/kat dog", unit="Pets")
    school.sit("Ana", "heron robin/robbin")
    school.sit("Ana", "heron", "play", outcome="lost")
    school.sit("Benedict", "heron/hairon")
    page = page_of(school, "ana")
    advice, words, _, tests, year = page.tables
    assert (advice.title, advice.note.count(".")) == ("How to help", 2)
    assert words.rows[:3] == [
        ("heron", "right from memory", "1 of 1", ""),
        ("robin", "needs practice", "0 of 1", "robbin"),
        ("sparrow", "not tried yet", "", ""),
    ]
    assert "0 of 1 round won" in words.note
    assert [row[:2] for row in tests.rows] == [("Birds", "1/4 (2 answered)"), ("Pets", "1/2")]
    assert year.note == "4 words tried, 2 right from memory. Other words to practice: cat."
    html = as_html.render([page])
    assert "<mark>needs practice</mark>" in html
    assert ("Benedict" in html, "hairon" in html) == (False, False)


def test_the_page_home_has_only_the_pupils_own_words(school):
    school.pupil("Ana", unit_id=school.unit("Pets", "cat dog fish"), word_limit=2)
    words = page_of(school, "Ana").tables[1]
    assert (words.title, [row[0] for row in words.rows]) == ("Pets", ["cat", "dog"])


def test_the_page_home_charts_every_week_of_the_term(school):
    for week in range(12):
        monday = date(2020, 9, 7) + timedelta(weeks=week)
        school.paper("Ana", "heron/ robin/ sparrow eagle", monday, pretest=True)
        school.paper("Ana", "heron/ robin sparrow eagle" * (week != 3), monday + timedelta(4))
    at_home = page_of(school, "Ana").tables[2]
    assert (len(at_home.rows), len(at_home.chart)) == (6, 12)
    assert at_home.note.endswith("The table has the latest 6 of 12 weeks.")
    work = school.work()
    term = pupil_report.tables_for_teacher(work, work.present[0], None)[1]
    assert (len(term.rows), term.note) == (12, "Average: 50% in pretests, 75% in tests.")
    assert term.rows[2:4] == [
        ("Sep 21", "Birds", "2/4", "3/4"),
        ("Sep 28", "Birds", "2/4", "absent"),
    ]
    assert term.chart[2:4] == (("Sep 21", 0.5, 0.75), ("Sep 28", 0.5, None))
    assert as_html.render([page_of(school, "Ana")]).count("<circle") == 12 + 11 + 2  # and the key


def test_a_long_list_goes_home_in_two_columns(school):
    school.pupil("Ana", unit_id=school.unit("Nine", "ant bee cat dog elk fox gnu hen jay"))
    left, right = as_html.render([page_of(school, "Ana")]).split("<table")[1:]
    assert ("elk" in left, "fox" in right) == (True, True)


def test_the_page_home_shows_no_grade_level(school):
    unit_id = school.unit("Grade 2: Pets", "cat dog")
    school.pupil("Ana", unit_id=unit_id)
    school.sit("Ana", "cat dog/dogg", unit="Grade 2: Pets")
    school.paper("Ana", "cat dog", date(2020, 9, 11), unit_id)
    text = as_text.render([page_of(school, "Ana")])
    assert (text.count("Pets"), text.count("Grade")) == (3, 0)


def test_of_a_list_too_long_for_one_sheet_the_missed_words_go_home(school):
    words = [f"w{a}{b}d" for a in "aeiou" for b in "bcdfghjk"]
    school.pupil("Ana", unit_id=school.unit("Long", " ".join(words)))
    school.sit("Ana", "wukd/wuckd", unit="Long")
    table = page_of(school, "Ana").tables[1]
    assert (len(table.rows), table.rows[0][0]) == (26, "wukd")
    assert table.note.startswith("26 of 40 words are shown")


def test_the_page_home_is_in_spanish_for_one_family_or_for_all(school):
    school.pupil("Ana", spanish=True)
    school.pupil("Ben")
    school.sit("Ana", "heron robin/robbin")
    school.paper("Ana", "", date(2020, 9, 11))
    ana, ben = pupil_report.pages(school.work())
    assert ana.subtitle == "Informe de ortografía en inglés - 3 de diciembre de 2020"
    assert ana.tables[1].rows[1] == ("robin", "falta práctica", "0 de 1", "robbin")
    assert ana.tables[2].rows == [("7 sep", "Birds", "ausente")]
    assert ben.tables[0].title == "How to help"
    assert pupil_report.pages(school.work(), language=SPANISH)[1].tables[0].title == "Cómo ayudar"
