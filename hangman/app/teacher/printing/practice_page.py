"""The practice page: one HTML file with which a child practices a unit at home.

It names nobody, stores nothing and loads nothing. Its script only shows what is prepared here.
"""

import json
from collections.abc import Sequence
from html import escape
from itertools import groupby
from string import Template

from hangman import shipped
from hangman.app.practice.cards import Card
from hangman.bank import list_patterns
from hangman.core.english import prompts
from hangman.core.english.speaking import for_voice
from hangman.core.english.spelling import capitals_count, unaccented
from hangman.core.letters import characters, plain
from hangman.core.unit_titles import title
from hangman.core.units import Unit, Word
from hangman.store.school.settings import Settings


def render(unit: Unit, words: Sequence[Word], settings: Settings) -> str:
    """The page for these words of a unit. It is ASCII, so it can be pasted into any site."""
    cards = [Card(word, unit) for word in words]
    data = {
        "language": settings.voice.lower(),
        "ignoreAccents": settings.ignore_accents,
        "words": [_question(card, settings) for card in cards],
    }
    tip = list_patterns.tip(unit)
    page = Template(_shipped("practice_page.html")).substitute(
        title=escape(title(unit.name)),
        tip=f'<p class="tip">{escape(tip)}</p>' if tip else "",
        entries="\n".join(map(_list_entry, cards)),
        data=json.dumps(data).replace("<", "\\u003c"),  # so that no text can end the element
        script=_shipped("practice_page.js"),
    )
    return page.encode("ascii", "xmlcharrefreplace").decode("ascii")


def _shipped(name: str) -> str:
    return shipped.read(f"app/teacher/printing/{name}").decode("utf-8")


def _question(card: Card, settings: Settings) -> dict[str, object]:
    """What the script needs to ask for a word, and to show its correction."""
    clues = prompts.clues(card.word)
    outline = prompts.outline(card.word.text, len(card.analysis.syllables)) if clues else ""
    return {
        "text": card.word.text,
        "accepted": _accepted(card, settings),
        "dictation": [for_voice(phrase) for phrase in card.dictation],
        "clues": clues,
        "outline": prompts.discreet(outline, [card.word.text]),
        "pieces": card.pieces,
        "tip": card.tip,
    }


def _accepted(card: Card, settings: Settings) -> list[str]:
    """The right spellings, with only the capitals and the accents that an answer must have."""
    spellings = [plain(text) for text in (card.word.text, *card.word.also)]
    if settings.ignore_capitals or not capitals_count(card.unit):
        spellings = [text.lower() for text in spellings]
    if settings.ignore_accents:
        spellings = [unaccented(text) for text in spellings]
    return spellings


def _list_entry(card: Card) -> str:
    clues = "".join(
        f"<p>{escape(text)}</p>" for text in (card.word.hint, card.word.sentence) if text
    )
    return f'<li><span class="word">{_with_pattern_marked(card)}</span>{clues}</li>'


def _with_pattern_marked(card: Card) -> str:
    highlight = card.highlight
    letters = enumerate(characters(card.word.text))
    runs = []
    for is_marked, run in groupby(letters, key=lambda letter: letter[0] in highlight):
        text = escape("".join(letter for _, letter in run))
        runs.append(f"<mark>{text}</mark>" if is_marked else text)
    return "".join(runs)
