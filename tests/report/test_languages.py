import ast
import inspect
from string import Formatter

from hangman.report import printables, pupil_report, score_tables
from hangman.report.languages import SPANISH


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def is_translated(call):
    return getattr(call.func, "attr", getattr(call.func, "id", "")) in {
        "text",
        "_text",
        "_headings",
    }


def test_each_translation_has_the_values_of_its_english():
    for english, spanish in SPANISH.translations.items():
        assert fields(spanish) == fields(english)


def test_every_text_that_goes_home_has_its_spanish():
    texts = {score_tables.PRACTICE_NOTE, *score_tables.PRACTICE_COLUMNS}
    for module in (printables, pupil_report, score_tables):
        for node in ast.walk(ast.parse(inspect.getsource(module))):
            if isinstance(node, ast.Call) and is_translated(node):
                texts.update(each.value for each in node.args if isinstance(each, ast.Constant))
            elif module is pupil_report and isinstance(node, ast.Assign):
                texts.add(getattr(node.value, "value", ""))
    texts = {text for text in texts if text and isinstance(text, str)}
    assert len(texts) > 30
    assert texts <= set(SPANISH.translations)
