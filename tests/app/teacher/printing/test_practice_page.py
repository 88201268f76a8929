"""The practice page, as a file and in a browser."""

import json
import os
import re
import subprocess
from html import escape
from pathlib import Path

import pytest

from hangman.app.teacher.printing import practice_page
from hangman.core.units import Unit, Word
from hangman.report import __main__ as report
from hangman.store.school import class_list
from hangman.store.school.settings import Settings

RAIN = Unit(
    "Grade 3: Long a",
    (
        Word("rain", "Water from clouds", "The rain fell."),
        Word("gray", "Between black and white", "A gray cat.", also=("grey",)),
        Word("paint", "Color for a brush", "We paint a wall."),
        Word("play", "Have fun", "We play ball."),
    ),
)
TRAP = '</script><!--<img src=x onerror="alert(1)"> $data & \u2028ñ'
LOCAL = {"lang": "en-US", "localService": True}


def page(unit=RAIN, **settings):
    return practice_page.render(unit, unit.words, Settings(**settings))


def one_word(text, **settings):
    unit = Unit("Week 1", (Word(text, "A clue"), Word("cat")))
    return practice_page.render(unit, unit.words[:1], Settings(**settings))


def words_in(html):
    data = json.loads(re.search('type="application/json">(.*?)</script>', html)[1])
    return [word["text"] for word in data["words"]]


def speech(*voices):
    """A stand-in for the browser's speech. It notes in `said` what it is asked to say."""
    return f"""
        window.said = [];
        window.voices = {json.dumps(voices)};
        window.SpeechSynthesisUtterance = function (text) {{ this.text = text; }};
        Object.defineProperty(window, "speechSynthesis", {{value: {{
            getVoices: () => voices, speak: (utterance) => said.push(utterance), cancel() {{}},
        }}}});
    """


def asked(browser):
    return next(word for word in RAIN.words if word.hint in browser.text)


def test_the_page_loads_stores_and_sends_nothing_and_has_no_level_or_game():
    outside = r"https?:|src=|href=|url\(|@import|fetch|XMLHttp|Storage|cookie|<form"
    assert not re.search(f"(?i){outside}|grade|hangman|gallows|italic", page())


def test_a_teachers_text_cannot_end_the_script():
    html = page(Unit(TRAP, (Word("cat" + TRAP, TRAP, TRAP, TRAP, (TRAP,)),), TRAP))
    assert (html.count("</script>"), html.count("<img"), html.count("<!--")) == (2, 0, 0)
    assert words_in(html) == ["cat" + TRAP]
    assert html.isascii()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ([], ["heron", "egret", "wren"]),
        (["--unit", "fish"], ["perch"]),
        (["--group", "Red"], ["perch"]),
        (["--pupil", "Ben"], ["heron", "egret"]),
    ],
)
def test_the_command_writes_the_page_and_names_nobody(room, tmp_path, options, words):
    room.give("Red", 2, "Cleo")
    room.write(class_list.set_support, [room.pupil("Ben")], word_limit=2)
    path = tmp_path / "home.html"
    assert report.main(["--db", room.database.path, "--home", str(path), *options]) == 0
    html = path.read_text("utf-8")
    assert words_in(html) == words
    assert not re.search(r"\b(Ada|Ben|Cleo|Red)\b", html)


def test_the_command_refuses_a_unit_with_no_words(room, tmp_path, capsys):
    room.unit("Empty", "")
    path = tmp_path / "home.html"
    assert report.main(["--db", room.database.path, "--home", str(path), "--unit", "Empty"]) == 1
    assert "has no words" in capsys.readouterr().err
    assert not path.exists()


@pytest.mark.slow
def test_the_script_passes_eslint():
    rules = Path(__file__).with_name("eslintrc.json")
    script = Path(practice_page.__file__).with_suffix(".js")
    command = ["eslint", "--no-eslintrc", "--config", rules, "--format=unix", script]
    # Debian's eslint keeps its modules where only Debian's own build of Node looks.
    environment = os.environ | {"NODE_PATH": "/usr/share/nodejs:/usr/lib/nodejs"}
    done = subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
class TestInABrowser:
    def test_with_no_voice_a_child_reads_clues_and_meets_a_missed_word_again(self, browser):
        browser.open(page(), speech())
        browser.type("\t\n")
        missed = asked(browser)
        assert "_____" in browser.text
        assert not re.search(f"{missed.text}|Listen|Hear|Long a", browser.text)
        browser.type("\nzzz\n")  # an empty answer is no answer
        assert f"You wrote zzz The word is {missed.text}" in browser.text
        assert "Long a is often" in browser.text
        marked = browser.value("document.querySelector('#spelling-spelling mark').textContent")
        assert marked in ("ai", "ay")
        browser.type("\n")
        answered = []
        for _ in RAIN.words:
            answered.append(asked(browser))
            browser.type(f"{answered[-1].text}\n")
            assert "Correct!" in browser.text
            browser.type("\n")
        assert (set(answered), answered[-1]) == (set(RAIN.words), missed)
        assert f"first try: 3 of 4. Practice these again soon: {missed.text}" in browser.text
        browser.type("\n")
        assert "0 of 4 right" in browser.text

    def test_with_a_voice_a_child_hears_the_word_and_can_work_by_touch(self, browser):
        browser.open(page(), speech(LOCAL))
        browser.tap("Start Practice")
        word = asked(browser)
        browser.tap("Slowly")
        said = browser.value("said.map((each) => [each.text, each.rate])")
        assert [text for text, _ in said] == [word.text, word.sentence, word.text] * 2
        assert said[-1][1] < said[0][1]
        browser.type(word.text)
        browser.tap("Check")
        browser.tap("Next")
        browser.tap("Show Me")
        assert "1 of 4 right Look closely. This word will come back. The word is" in browser.text

    @pytest.mark.parametrize(
        "preload",
        [
            speech({**LOCAL, "localService": False}),
            speech({**LOCAL, "lang": "de-DE"}),
            "Object.defineProperty(window, 'speechSynthesis', {value: undefined})",
        ],
        ids=["online", "foreign", "no speech"],
    )
    def test_an_unfit_voice_is_not_used(self, browser, preload):
        browser.open(page(), preload)
        browser.type("\t\n")
        assert "Write the word." in browser.text
        assert browser.value("window.said || []") == []

    def test_it_runs_with_the_browsers_own_speech_whatever_that_has(self, browser):
        browser.open(one_word("rain"))
        browser.type("\t\nrain\n")
        assert "Correct!" in browser.text

    def test_a_late_voice_is_used_and_one_that_fails_gives_way_to_looking(self, browser):
        browser.open(page(Unit("Made up", (Word("zorp"),))), speech())
        browser.value(f"voices.push({json.dumps(LOCAL)})")
        browser.type("\t\n")
        assert ("Listen" in browser.text, "zorp" in browser.text) == (True, False)
        browser.value("said[0].onerror({error: 'synthesis-failed'})")
        assert "Look at this word, and say it. zorp" in browser.text
        browser.type("\n")
        assert "zorp" not in browser.text
        browser.type("zorp\n")
        assert "Correct!" in browser.text

    @pytest.mark.parametrize(
        ("word", "typed", "settings", "is_right"),
        [
            ("rain", " RAIN ", {}, True),
            ("Texas", "texas", {}, False),
            ("Texas", "texas", {"ignore_capitals": True}, True),
            ("café", "cafe", {}, False),
            ("café", "cafe", {"ignore_accents": True}, True),
            ("café", "café", {"ignore_accents": True}, True),
            ("don't", "don’t", {}, True),
            ("don't", "dont", {}, False),
            ("ice cream", "ice  cream", {}, True),
        ],
    )
    def test_answers_are_marked_as_in_class(self, browser, word, typed, settings, is_right):
        browser.open(one_word(word, **settings), speech())
        browser.type(f"\t\n{typed}\n")
        assert ("Correct!" in browser.text) is is_right

    def test_a_second_spelling_is_right(self, browser):
        browser.open(practice_page.render(RAIN, RAIN.words[1:2], Settings()), speech())
        browser.type("\t\ngrey\n")
        assert "Correct!" in browser.text

    def test_users_text_stays_text_and_fits_a_phone(self, browser):
        browser.open(page(Unit(TRAP, (Word("w" * 60, TRAP),), TRAP)), speech())
        for keys in ("", "\t\n", "<img src=x>\n"):
            browser.type(keys)
            assert '<img src=x onerror="alert(1)">' in browser.text
            assert browser.value("document.documentElement.scrollWidth") <= 320
        assert "You wrote <img src=x>" in browser.text
        assert browser.value("document.images.length") == 0

    def test_the_browser_is_told_not_to_help_with_spelling(self, browser):
        browser.open(page(), speech())
        names = "['spellcheck', 'autocorrect', 'autocapitalize', 'autocomplete']"
        values = f"{names}.map((name) => document.querySelector('input').getAttribute(name))"
        assert browser.value(values) == ["false", "off", "none", "off"]

    def test_it_runs_in_an_embed_box_that_allows_only_scripts(self, browser):
        frame = f'<iframe sandbox="allow-scripts" srcdoc="{escape(one_word("rain"))}"></iframe>'
        browser.open(frame)
        browser.call("/frame", id=0)
        browser.type("\t")
        browser.wait_for("document.activeElement.id === 'spelling-start'")
        browser.type("\n")
        browser.wait_for("document.activeElement.id === 'spelling-answer'")
        browser.type("rain\n")
        browser.wait_for("document.activeElement.id === 'spelling-next'")
        assert "Correct!" in browser.text

    def test_without_its_script_it_is_a_study_list(self, browser):
        browser.open(page(), scripts=False)
        assert browser.text.startswith("Long a Look at each word and say it.")
        assert browser.text.endswith("play Have fun We play ball.")
        assert "Start" not in browser.text
