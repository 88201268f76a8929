"""A spelling test on paper: the pupils' numbered lines, and the script that the teacher reads."""

from collections import defaultdict
from collections.abc import Sequence
from html import escape
from math import ceil

from hangman.core.units import Word
from hangman.report import printables
from hangman.report.copies import Copy, ListToPrint, copies
from hangman.report.html_page import PaperSheet

_LINES_A_SHEET = 30
_MOST_IN_ONE_COLUMN = 12
_HEIGHT_OF_LINES = 180  # in millimeters, as is the next
_TALLEST_LINE = 17

STYLE = """
.lines { columns: 2; column-gap: 12mm }
.lines.few { columns: 1; width: 70% }
.lines p { display: flex; align-items: end; gap: 2mm; margin: 0; font-size: 1.2em;
  break-inside: avoid }
.lines .number { width: 2.2em }
.score { text-align: right; font-size: 1.3em; margin-top: 10mm }
.turns tbody { break-inside: avoid; border-bottom: 1pt solid #2B2A33 }
.turns .group { width: 21%; font-size: .9em; font-weight: 700; overflow-wrap: anywhere }
.turns td { padding-block: .6mm }
.turns .word { width: 22% }
.answers { columns: 3; margin: 0; padding: 0; list-style-position: inside; font-size: 11pt;
  overflow-wrap: anywhere }
"""


def sheets(lists: Sequence[ListToPrint]) -> list[PaperSheet]:
    """The pupils' sheets, then the script. Several lists share one script, and have a key."""
    found = [sheet for each in lists for copy in copies(each) for sheet in _answer_sheets(copy)]
    if len(lists) > 1:
        return [*found, _script_in_turns(lists), _key(lists)]
    return found + [_script(each) for each in lists]


def _answer_sheets(copy: Copy) -> list[PaperSheet]:
    numbers = _numbers(copy)
    how = "Listen, then write each word."
    if numbers[-1] > len(numbers):
        how = "Listen, and write a word only when you hear one of your numbers."
    found = []
    for part in printables.even_parts(numbers, _LINES_A_SHEET):
        body = printables.name_line(copy) + _lines(part)
        if part[-1] == numbers[-1]:
            body += f'<p class="score">Score: ______ / {len(numbers)}</p>'
        # The unit's name may hold its words or its rule, so this sheet goes without it.
        found.append(printables.pupils_sheet(copy, how, body)._replace(title="Spelling test"))
    return found


def _numbers(copy: Copy) -> list[int]:
    """Each word's number in the whole unit, which is the one that the teacher calls out."""
    given = set(copy.words)
    return [number for number, word in enumerate(copy.unit.words, 1) if word in given]


def _lines(numbers: Sequence[int]) -> str:
    if len(numbers) <= _MOST_IN_ONE_COLUMN:
        style, rows = "lines few", len(numbers)
    else:
        style, rows = "lines", ceil(len(numbers) / 2)
    height = min(_TALLEST_LINE, _HEIGHT_OF_LINES // rows)
    lines = "".join(
        f'<p style="height: {height}mm"><span class="number">{number}.</span>'
        '<span class="blank"></span></p>'
        for number in numbers
    )
    return f'<div class="{style}">{lines}</div>'


def _script(word_list: ListToPrint) -> PaperSheet:
    how = "<p>Say the number and the word, read the sentence, then say the word again.</p>"
    notes = _support_notes(word_list)
    rows = [
        printables.list_row(number, word, _sentence(word), notes[number])
        for number, word in enumerate(word_list.unit.words, 1)
    ]
    body = how + printables.list_table(rows)
    name = "Teacher's script and key"
    return printables.teachers_sheet(word_list.unit.name, word_list.who, name, body)


def _script_in_turns(lists: Sequence[ListToPrint]) -> PaperSheet:
    """Every list's first word, then every list's second. One group writes while the next hears."""
    how = (
        "<p>Say whose word it is, its number and the word. Read the sentence, then say the word "
        "again. Go on to the next group while they write.</p>"
    )
    longest = max(len(word_list.unit.words) for word_list in lists)
    turns: defaultdict[int, str] = defaultdict(str)
    for word_list in lists:
        notes = _support_notes(word_list)
        words = word_list.unit.words
        who = word_list.who or word_list.unit.name
        for number, word in enumerate(words, 1):
            end = "<b>That is their last word.</b>" if number == len(words) < longest else ""
            row = printables.list_row(number, word, _sentence(word), notes[number], end)
            turns[number] += f'<tr><td class="group">{escape(who)}</td>{row}</tr>\n'
    bodies = "".join(f"<tbody>{turn}</tbody>" for turn in turns.values())
    body = f'{how}<table class="list tight turns">{bodies}</table>'
    return printables.teachers_sheet("Spelling test", "", "Teacher's script for every group", body)


def _key(lists: Sequence[ListToPrint]) -> PaperSheet:
    body = ""
    for word_list in lists:
        heading = " - ".join(filter(None, [word_list.who, word_list.unit.name]))
        words = "".join(f"<li>{escape(_spellings(word))}</li>" for word in word_list.unit.words)
        body += f'<h2>{escape(heading)}</h2><ol class="answers">{words}</ol>'
    return printables.teachers_sheet("Spelling test", "", "Key", body)


def _spellings(word: Word) -> str:
    return " or ".join([word.text, *word.also])


def _sentence(word: Word) -> str:
    also = f" (Also right: {', '.join(word.also)}.)" if word.also else ""
    return escape((word.sentence or word.hint) + also)


def _support_notes(word_list: ListToPrint) -> defaultdict[int, str]:
    """By a word's number, who skips it and who stops after it, as HTML."""
    skipping = defaultdict(list)
    stopping = defaultdict(list)
    for copy in copies(word_list):
        numbers = set(_numbers(copy))
        last = max(numbers)
        for number in set(range(1, last)) - numbers:
            skipping[number].append(copy.pupil)
        if last < len(word_list.unit.words):
            stopping[last].append(copy.pupil)
    notes: defaultdict[int, str] = defaultdict(str)
    for number, names in skipping.items():
        notes[number] += f"<b>Not for {escape(', '.join(names))}.</b> "
    for number, names in stopping.items():
        verb = "stops" if len(names) == 1 else "stop"
        notes[number] += f"<b>{escape(', '.join(names))} {verb} after this word.</b>"
    return notes
