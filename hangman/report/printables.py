"""Sheets of words to hand out on paper, and the teacher's keys to them."""

from collections.abc import Iterable, Sequence
from html import escape
from math import atan2, ceil, degrees, hypot
from random import Random
from typing import TypeVar

from hangman.bank.list_patterns import tip, word_sort
from hangman.core.english import wordsearch
from hangman.core.english.sorts import WordSort
from hangman.core.school.pupils import Pupil
from hangman.core.unit_titles import title
from hangman.core.units import Word
from hangman.report import html_page
from hangman.report.copies import Copy, ListToPrint, copies
from hangman.report.html_page import PaperSheet
from hangman.report.languages import ENGLISH, Language

T = TypeVar("T")

_STUDY_ROWS = 26
_COVER_ROWS = 20  # with less room, a child could not write in the boxes
_LARGE_ROWS = 10  # of either kind, in larger text
_MOST_FOR_HOMEWORK = 15
_PUZZLE_WORDS = 25
_LARGE_PUZZLE_WORDS = 12
_CARDS_A_ROW = 3
_CARDS_A_SHEET = 30
_LETTERS_A_CARD = 12  # at full size
_MOST_ROOMY_ROWS = 16  # a longer list is set more tightly, so that 25 words fit one sheet

# Whatever a child reads is sized in em, so that it grows on a sheet with larger text.
STYLE = """
.large { font-size: 14pt }
.who { display: flex; align-items: end; gap: 2mm; margin: 6mm 0 3mm; font-size: 1.1em }
.blank { flex: 1; border-bottom: .75pt solid }
.who .name { flex: 2.2; margin-right: 4mm }
.tip { border: 1pt solid #0B6E75; border-radius: 2mm; padding: 1.5mm 3mm; margin: 2mm 0 }
.word, .letters, .find, .cards { font-family: Verdana, "DejaVu Sans", sans-serif }
.word { font-size: 1.25em; font-weight: 700 }
.number { width: 9mm; color: #0B6E75; font-weight: 700; text-align: right; white-space: nowrap }
.list td { border-bottom: .5pt solid #C9C7CF; height: 11.5mm; line-height: 1.2;
  padding-block: .4mm }
.list .word { width: 26% }
.list .clue { overflow-wrap: anywhere }
.list .clue > * { display: block }
.list.tight td { height: 7.8mm; line-height: 1.1; padding-block: .25mm }
.tight .clue { font-size: .9em }
.tight .word { font-size: 1.15em }
small { display: block; font: .65em/1.1 "Segoe UI", "Helvetica Neue", "DejaVu Sans", sans-serif;
  overflow-wrap: anywhere }
.cover th { width: 21%; padding-left: 2mm; font-size: .85em }
.cover th:first-child { width: 37% }
.cover td { border: .5pt solid #77757F; height: 12mm; padding: 0 2mm; line-height: 1.1 }
.cover td + td::after { content: ""; display: block; width: 3mm; height: 3mm; margin-left: auto;
  border: .5pt solid #77757F }
.cover td:first-child { border-right: 1.5pt dashed #2B2A33; font-weight: 400 }
.cover.tight td { height: 9.5mm }
.cover.tight th { width: 19% }
.cover.tight th:first-child { width: 43% }
.large .cover td { height: 17mm }
.letters { width: auto; margin: 4mm auto; border: 1.5pt solid #0B6E75 }
.letters td { padding: 0; text-align: center; line-height: 1; width: 1.75em; height: 1.75em }
.large .letters td { font-size: 1.25em; width: 1.4em; height: 1.4em }
.puzzle { position: relative; width: fit-content; margin: auto }
.puzzle svg { position: absolute; inset: 0; width: 100%; height: 100% }
.puzzle rect { fill: none; stroke: #0B6E75; stroke-width: .05 }
.spare { color: #A9A7B0 }
.find { display: flex; flex-wrap: wrap; gap: 1.2mm 0; padding: 0; margin: 0; list-style: none;
  font-size: 1.1em }
.find li { min-width: 33.3%; max-width: min-content; padding-right: 3mm; white-space: nowrap }
.find small { white-space: normal }
.find li::before { content: ""; display: inline-block; width: 3mm; height: 3mm;
  border: .75pt solid; margin-right: 2mm }
.cards, .sorted { table-layout: fixed; margin-top: 4mm }
.cards td { border: .75pt dashed #77757F; height: 20.5mm; padding: 0 2mm; text-align: center;
  font-size: 19pt; line-height: 1.1; overflow-wrap: anywhere }
.large .cards td { font-size: 22pt }
.cards td.long { font-size: 14pt }
.large .cards td.long { font-size: 16pt }
.cards b { display: block; border: 2pt solid #0B6E75; border-radius: 2mm; padding: 2mm 1mm;
  background: #DDEFF0; font-size: .85em }
.sorted thead th:first-child { width: 30% }
.sorted tbody tr > * { font-size: 12pt; padding-block: 2.5mm; vertical-align: top;
  border-bottom: .5pt solid #C9C7CF }
"""


def study_lists(lists: Sequence[ListToPrint]) -> list[PaperSheet]:
    sheets = []
    for word_list in lists:
        for copy in copies(word_list, translated=True):
            sheets += _study_list(copy)
    return sheets


def look_cover_write_check(lists: Sequence[ListToPrint]) -> list[PaperSheet]:
    sheets = []
    for word_list in lists:
        for copy in copies(word_list):
            for table in _cover_tables(copy.words, copy.is_large):
                body = name_line(copy) + table
                sheets.append(pupils_sheet(copy, "Look, cover, write, check", body))
    return sheets


def homework(pupil: Pupil, words: Sequence[Word]) -> PaperSheet:
    """One sheet, with the first of the words, and no more than the pupil's lists have."""
    is_large = pupil.support.large_text
    most = _LARGE_ROWS if is_large else _MOST_FOR_HOMEWORK
    most = min(most, pupil.support.word_limit or most)
    (body,) = _cover_tables(words[:most], is_large)
    subtitle = "Spelling homework: your own words to practice"
    style = "large" if is_large else ""
    return PaperSheet(pupil.name, subtitle, body, f"For {pupil.name} only", style)


def word_searches(lists: Sequence[ListToPrint]) -> list[PaperSheet]:
    """Puzzles, then their keys. The same words give the same ones, so a lost key can be remade."""
    puzzles = []
    keys = []
    for word_list in lists:
        for copy in copies(word_list):
            rng = Random("\n".join(word.text for word in copy.words))
            parts = even_parts(copy.words, _LARGE_PUZZLE_WORDS if copy.is_large else _PUZZLE_WORDS)
            for number, words in enumerate(parts, 1):
                name = f"Word search {number} of {len(parts)}" if len(parts) > 1 else "Word search"
                puzzle = wordsearch.make([word.text for word in words], rng)
                puzzles.append(_puzzle(copy, name, puzzle))
                keys.append(_puzzle_key(copy, name, puzzle))
    return puzzles + keys


def sort_cards(lists: Sequence[ListToPrint]) -> list[PaperSheet]:
    """Headings and words to cut out, then the keys. Nothing for a list that does not sort."""
    cards = []
    keys = []
    for word_list in lists:
        sort = word_sort(word_list.unit)
        if sort is not None:
            for copy in copies(word_list):
                cards += _card_sheets(copy, sort)
            keys.append(_sort_key(word_list, sort))
    return cards + keys


def pupils_sheet(copy: Copy, name: str, body: str) -> PaperSheet:
    """A sheet for a child, headed by the unit's title and whom it is for."""
    subtitle = " - ".join(filter(None, [copy.pupil or copy.group, name]))
    style = "large" if copy.is_large else ""
    return PaperSheet(title(copy.unit.name), subtitle, body, copy.note, style, copy.language.code)


def teachers_sheet(heading: str, who: str, name: str, body: str) -> PaperSheet:
    return PaperSheet(heading, " - ".join(filter(None, [who, name])), body, "For you")


def name_line(copy: Copy) -> str:
    """Lines for a name and the date. A pupil's own copy has their name in its heading."""
    if copy.pupil:
        return ""
    return (
        '<p class="who"><span>Name</span><span class="blank name"></span>'
        '<span>Date</span><span class="blank"></span></p>'
    )


def list_table(rows: Sequence[str]) -> str:
    return html_page.table("list tight" if len(rows) > _MOST_ROOMY_ROWS else "list", (), rows)


def list_row(number: int, word: Word, *clues: str) -> str:
    """A row of a list_table. The clues are HTML, and each gets a line."""
    lines = "".join(f"<span>{clue}</span>" for clue in clues if clue)
    return (
        f'<td class="number">{number}.</td><td class="word" lang="en">{escape(word.text)}</td>'
        f'<td class="clue" lang="en">{lines}</td>'
    )


def even_parts(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """The fewest parts of at most so many items, all of nearly the same size."""
    count = ceil(len(items) / most)
    return [items[n * len(items) // count : (n + 1) * len(items) // count] for n in range(count)]


def _study_list(copy: Copy) -> list[PaperSheet]:
    text = copy.language.text
    how = text(
        "Say each word and read its sentence. Then cover it, write it, and check each letter."
    )
    rows = [
        list_row(number, word, escape(word.hint), escape(word.sentence))
        for number, word in enumerate(copy.words, 1)
    ]
    top = f"<p>{how}</p>{_tip(tip(copy.unit), copy.language)}"
    parts = even_parts(rows, _LARGE_ROWS if copy.is_large else _STUDY_ROWS)
    return [pupils_sheet(copy, text("Study list"), top + list_table(part)) for part in parts]


def _cover_tables(words: Sequence[Word], is_large: bool) -> list[str]:
    """The instructions and the boxes to write in, for each sheet that the words need."""
    how = "<p>Look at the word and say it. Cover it. Write it from memory. Check each letter.</p>"
    columns = ("Look, then cover", "Write and check", "Again", "Once more")
    boxes = "<td></td>" * 3
    tables = []
    for part in even_parts(words, _LARGE_ROWS if is_large else _COVER_ROWS):
        rows = (f'<td class="word">{_with_meaning(word)}</td>{boxes}' for word in part)
        style = "cover tight" if len(part) > _MOST_ROOMY_ROWS else "cover"
        tables.append(how + html_page.table(style, columns, rows))
    return tables


def _card_sheets(copy: Copy, sort: WordSort) -> list[PaperSheet]:
    words = [word.text for word in copy.words if word.text in sort.columns]
    Random("\n".join(words)).shuffle(words)  # so that the sheet does not give the sort away
    cards = [_card(heading, f"<b>{escape(heading)}</b>") for heading in sort.headings]
    cards += [_card(word, escape(word)) for word in words]
    how = "<p>Cut along the dashed lines. Lay out the headings, and put each word under one.</p>"
    sheets = []
    for start in range(0, len(cards), _CARDS_A_SHEET):
        share = cards[start : start + _CARDS_A_SHEET]
        share += ["<td></td>"] * (-len(share) % _CARDS_A_ROW)
        rows = ("".join(share[n : n + _CARDS_A_ROW]) for n in range(0, len(share), _CARDS_A_ROW))
        sheets.append(pupils_sheet(copy, "Word sort", how + html_page.table("cards", (), rows)))
    return sheets


def _card(text: str, html: str) -> str:
    if len(text) > _LETTERS_A_CARD:
        return f'<td class="long">{html}</td>'
    return f"<td>{html}</td>"


def _sort_key(word_list: ListToPrint, sort: WordSort) -> PaperSheet:
    unit = word_list.unit
    rows = []
    for column, heading in enumerate(sort.headings):
        words = ", ".join(word for word, home in sort.columns.items() if home == column)
        rows.append(f'<th scope="row">{escape(heading)}</th><td>{escape(words)}</td>')
    body = _tip(unit.tip or (sort.pattern.tip if sort.pattern else ""))
    body += html_page.table("sorted", ("Heading", "Words"), rows)
    left_out = ", ".join(word.text for word in unit.words if word.text not in sort.columns)
    if left_out:
        body += f"<p>These are not in the sort, and have no card: {escape(left_out)}.</p>"
    return teachers_sheet(unit.name, word_list.who, "Word sort: key", body)


def _with_meaning(word: Word) -> str:
    meaning = f"<small>{escape(word.hint)}</small>" if word.hint else ""
    return escape(word.text) + meaning


def _tip(text: str, language: Language = ENGLISH) -> str:
    if not text:
        return ""
    return f'<p class="tip"><b>{language.text("Tip:")}</b> {escape(text)}</p>'


def _puzzle(copy: Copy, name: str, puzzle: wordsearch.Puzzle) -> PaperSheet:
    how = "<p>Words go across, down, or slanting down. None goes backward.</p>"
    find = _words_to_find(_with_meaning(w) for w in copy.words if w.text in puzzle.hidden)
    return pupils_sheet(copy, name, name_line(copy) + how + _square(puzzle, solved=False) + find)


def _puzzle_key(copy: Copy, name: str, puzzle: wordsearch.Puzzle) -> PaperSheet:
    body = _square(puzzle, solved=True) + _words_to_find(map(escape, sorted(puzzle.hidden)))
    if puzzle.left_out:
        body += f"<p>These did not fit: {escape(', '.join(puzzle.left_out))}.</p>"
    return teachers_sheet(copy.unit.name, copy.pupil or copy.group, f"{name}: key", body)


def _words_to_find(items: Iterable[str]) -> str:
    return '<ul class="find">' + "".join(f"<li>{item}</li>" for item in items) + "</ul>"


def _square(puzzle: wordsearch.Puzzle, solved: bool) -> str:
    size = len(puzzle.grid)
    used = {cell for cells in puzzle.hidden.values() for cell in cells}
    rows = []
    for row, letters in enumerate(puzzle.grid):
        cells = ""
        for column, letter in enumerate(letters):
            kind = ' class="spare"' if solved and (row, column) not in used else ""
            cells += f"<td{kind}>{escape(letter)}</td>"
        rows.append(cells)
    square = html_page.table("letters", (), rows)
    if solved:
        rings = "".join(map(_ring, puzzle.hidden.values()))
        square += f'<svg viewBox="0 0 {size} {size}">{rings}</svg>'
    side_mm = 135 if len(puzzle.hidden) <= _LARGE_PUZZLE_WORDS else 112
    letter_mm = min(7.0, side_mm / size / 1.75)
    return f'<div class="puzzle" style="font-size: {letter_mm:.2f}mm">{square}</div>'


def _ring(cells: list[wordsearch.Cell]) -> str:
    """The loop that a pencil would draw round a word."""
    top, left = cells[0]
    bottom, right = cells[-1]
    length = hypot(right - left, bottom - top)
    angle = degrees(atan2(bottom - top, right - left))
    return (
        f'<rect x="-.4" y="-.4" width="{length + 0.8:.2f}" height=".8" rx=".4"'
        f' transform="translate({left + 0.5} {top + 0.5}) rotate({angle:.0f})"/>'
    )
