"""Sheets for a unit, to hand out on paper."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from math import ceil
from random import Random
from typing import NamedTuple

from hangman.bank.list_patterns import tip, word_sort
from hangman.core.english import wordsearch
from hangman.core.english.sorts import WordSort
from hangman.core.units import Unit, Word
from hangman.report import html_page

_PUZZLE_WORDS = 25
_TEST_LINES = 30
_CARDS_A_ROW, _CARDS_A_SHEET = 3, 30
_LETTERS_A_CARD = 12  # at full size
_NAME_LINE = '<p class="who"><span>Name</span><i></i><span>Date</span><i></i></p>'

_STYLE = """
.who { display: flex; gap: 2mm; margin: 7mm 0 4mm; font-size: 11pt }
.who i { flex: 1; border-bottom: .75pt solid }
.who i:first-of-type { flex: 2.2; margin-right: 4mm }
.tip { border: 1pt solid #0B6E75; border-radius: 2mm; padding: 2mm 3mm; margin: 3mm 0 }
.word, .letters, .find, .cards { font-family: Verdana, "DejaVu Sans", sans-serif }
.word { font-size: 12.5pt; font-weight: 700 }
.number { width: 9mm; color: #0B6E75; font-weight: 700; text-align: right; white-space: nowrap }
.list td { border-bottom: .5pt solid #C9C7CF; height: 9.6mm; line-height: 1.2;
  padding-block: .4mm }
.list .word { width: 28% }
.list .clue { font-size: 9.5pt; overflow-wrap: anywhere }
.list .clue > * { display: block }
small { display: block; font: 7pt/1.1 "Segoe UI", "Helvetica Neue", "DejaVu Sans", sans-serif;
  overflow-wrap: anywhere }
.cover th { width: 21%; padding-left: 2mm }
.cover th:first-child { width: 37% }
.cover td { border: .5pt solid #77757F; height: 9.3mm; padding: 0 2mm; line-height: 1.1 }
.cover td + td::after { content: ""; display: block; width: 3mm; height: 3mm; margin-left: auto;
  border: .5pt solid #77757F }
.cover td:first-child { border-right: 1.5pt dashed #2B2A33; font-weight: 400; font-size: 12pt }
.lines { columns: 2; column-gap: 12mm }
.lines.few { columns: 1; width: 70% }
.lines p { display: flex; align-items: end; gap: 2mm; margin: 0; font-size: 12pt;
  break-inside: avoid }
.lines i { flex: 1; border-bottom: .75pt solid }
.score { text-align: right; font-size: 13pt; margin-top: 10mm }
.letters { width: auto; margin: 4mm auto; border: 1.5pt solid #0B6E75 }
.letters td { padding: 0; text-align: center; line-height: 1; width: 1.75em; height: 1.75em }
.puzzle { position: relative; width: fit-content; margin: auto }
.puzzle svg { position: absolute; inset: 0; width: 100%; height: 100% }
.puzzle rect { fill: none; stroke: #0B6E75; stroke-width: .05 }
.spare { color: #A9A7B0 }
.find { display: flex; flex-wrap: wrap; gap: 1.5mm 0; padding: 0; margin: 0; list-style: none;
  font-size: 11pt }
.find li { min-width: 25%; max-width: min-content; padding-right: 3mm; white-space: nowrap }
.find small { white-space: normal }
.find li::before { content: ""; display: inline-block; width: 3mm; height: 3mm;
  border: .75pt solid; margin-right: 2mm }
.cards, .sorted { table-layout: fixed; margin-top: 4mm }
.cards td { border: .75pt dashed #77757F; height: 20.5mm; padding: 0 2mm; text-align: center;
  font-size: 19pt; line-height: 1.1; overflow-wrap: anywhere }
.cards .long { font-size: 14pt }
.cards b { display: block; border: 2pt solid #0B6E75; border-radius: 2mm; padding: 2mm 1mm;
  background: #DDEFF0 }
.sorted thead th:first-child { width: 30% }
.sorted tbody tr > * { font-size: 12pt; padding-block: 2.5mm; vertical-align: top;
  border-bottom: .5pt solid #C9C7CF }
"""


class Handout(NamedTuple):
    """What starts on a new piece of paper. Only the body is HTML."""

    title: str
    subtitle: str
    body: str


def study_list(unit: Unit) -> list[Handout]:
    rows = (_entry(n, word, word.hint, word.sentence) for n, word in enumerate(unit.words, 1))
    return [Handout(unit.name, "Study list", _tip(tip(unit)) + html_page.table("list", (), rows))]


def look_cover_write_check(unit: Unit) -> list[Handout]:
    return [Handout(unit.name, "Look, cover, write, check", _NAME_LINE + _cover(unit.words))]


def homework(name: str, words: Sequence[Word]) -> Handout:
    return Handout(name, "Spelling homework: your own words to practice", _cover(words))


def spelling_test(unit: Unit) -> list[Handout]:
    """The pupils' numbered sheet, then the teacher's script, which is also the key."""
    total = len(unit.words)
    sheets = []
    for start in range(0, total, _TEST_LINES):
        numbers = range(start + 1, min(start + _TEST_LINES, total) + 1)
        few = len(numbers) <= 12
        height = min(17, 180 // (len(numbers) if few else ceil(len(numbers) / 2)))
        lines = "".join(
            f'<p style="height: {height}mm"><span class="number">{n}.</span><i></i></p>'
            for n in numbers
        )
        score = f'<p class="score">Score: ______ / {total}</p>' if numbers[-1] == total else ""
        body = f'{_NAME_LINE}<div class="lines{" few" * few}">{lines}</div>{score}'
        # The unit's name may hold its words or its rule, so the pupils' sheet goes without it.
        sheets.append(Handout("Spelling test", "Listen, then write each word.", body))
    how = "<p>Say the number and the word, read the sentence, then say the word again.</p>"
    script = (_entry(n, w, "", w.sentence or w.hint) for n, w in enumerate(unit.words, 1))
    key = how + html_page.table("list", (), script)
    return [*sheets, Handout(unit.name, "Teacher's script and key", key)]


def word_search(unit: Unit) -> list[Handout]:
    """Puzzles, then their keys. A unit always gives the same ones, so a lost key can be remade."""
    words = [word.text for word in unit.words]
    rng, count = Random("\n".join(words)), ceil(len(words) / _PUZZLE_WORDS)
    puzzles, keys = [], []
    for part in range(count):
        share = words[part * len(words) // count : (part + 1) * len(words) // count]
        puzzle = wordsearch.make(share, rng)
        title = "Word search" + (f" {part + 1} of {count}" if count > 1 else "")
        clued = (word for word in unit.words if word.text in puzzle.hidden)
        items = "".join(f"<li>{escape(w.text)}{_meaning(w)}</li>" for w in clued)
        find = f'<ul class="find">{items}</ul>'
        how = "<p>Words go across, down, or slanting down. None goes backward.</p>"
        puzzles.append(Handout(unit.name, title, _NAME_LINE + how + _square(puzzle, False) + find))
        if puzzle.left_out:
            find += f"<p>These did not fit: {escape(', '.join(puzzle.left_out))}.</p>"
        keys.append(Handout(unit.name, f"{title}: key", _square(puzzle, True) + find))
    return puzzles + keys


def sort_cards(unit: Unit) -> list[Handout]:
    """Headings and words to cut out, then the key. Nothing for words that do not sort."""
    if (sort := word_sort(unit)) is None:
        return []
    words = list(sort.columns)
    Random("\n".join(words)).shuffle(words)  # so that the sheet does not give the sort away
    cards = [_card(heading, is_heading=True) for heading in sort.headings]
    cards += [_card(word, is_heading=False) for word in words]
    how = "<p>Cut along the dashed lines. Lay out the headings, and put each word under one.</p>"
    sheets = []
    for start in range(0, len(cards), _CARDS_A_SHEET):
        share = cards[start : start + _CARDS_A_SHEET]
        share += ["<td></td>"] * (-len(share) % _CARDS_A_ROW)
        rows = ("".join(share[n : n + _CARDS_A_ROW]) for n in range(0, len(share), _CARDS_A_ROW))
        sheets.append(Handout(unit.name, "Word sort", how + html_page.table("cards", (), rows)))
    return [*sheets, Handout(unit.name, "Word sort: key", _sort_key(unit, sort))]


TEST, SORT = "Print the Test", "Word sort cards"
PRINTABLES: dict[str, Callable[[Unit], list[Handout]]] = {
    "Study list": study_list,
    "Look, cover, write, check": look_cover_write_check,
    "Word search": word_search,
    SORT: sort_cards,
    TEST: spelling_test,
}


def for_each(kind: str, shares: Iterable[tuple[str, Unit]]) -> str:
    """One file with each unit's sheets, which say whom they are for if that is given."""
    return document(
        sheet._replace(subtitle=" - ".join(filter(None, [who, sheet.subtitle])))
        for who, unit in shares
        for sheet in PRINTABLES[kind](unit)
    )


def document(handouts: Iterable[Handout]) -> str:
    return html_page.document("Spelling", _STYLE, (html_page.sheet(*each) for each in handouts))


def _cover(words: Iterable[Word]) -> str:
    how = "<p>Look at the word and say it. Cover it. Write it from memory. Check each letter.</p>"
    columns = ("Look, then cover", "Write and check", "Again", "Once more")
    rows = (f'<td class="word">{escape(w.text)}{_meaning(w)}</td>' + "<td></td>" * 3 for w in words)
    return how + html_page.table("cover", columns, rows)


def _card(text: str, is_heading: bool) -> str:
    kind = ' class="long"' * (len(text) > _LETTERS_A_CARD)
    return (
        f"<td{kind}><b>{escape(text)}</b></td>" if is_heading else f"<td{kind}>{escape(text)}</td>"
    )


def _sort_key(unit: Unit, sort: WordSort) -> str:
    rows = (
        f'<th scope="row">{escape(heading)}</th>'
        f"<td>{escape(', '.join(w for w, home in sort.columns.items() if home == column))}</td>"
        for column, heading in enumerate(sort.headings)
    )
    key = _tip(unit.tip or (sort.pattern.tip if sort.pattern else ""))
    key += html_page.table("sorted", ("Heading", "Words"), rows)
    if left_out := [word.text for word in unit.words if word.text not in sort.columns]:
        key += f"<p>These are not in the sort, and have no card: {escape(', '.join(left_out))}.</p>"
    return key


def _meaning(word: Word) -> str:
    return f"<small>{escape(word.hint)}</small>" if word.hint else ""


def _tip(text: str) -> str:
    return f'<p class="tip"><b>Tip:</b> {escape(text)}</p>' if text else ""


def _entry(number: int, word: Word, meaning: str, sentence: str) -> str:
    return (
        f'<td class="number">{number}.</td><td class="word">{escape(word.text)}</td>'
        f'<td class="clue"><span>{escape(meaning)}</span><em>{escape(sentence)}</em></td>'
    )


def _square(puzzle: wordsearch.Puzzle, solved: bool) -> str:
    size = len(puzzle.grid)
    used = {cell for cells in puzzle.hidden.values() for cell in cells}
    rows = (
        "".join(
            f'<td class="spare">{letter}</td>'
            if solved and (row, column) not in used
            else f"<td>{letter}</td>"
            for column, letter in enumerate(letters)
        )
        for row, letters in enumerate(puzzle.grid)
    )
    rings = "".join(map(_ring, puzzle.hidden.values()))
    overlay = f'<svg viewBox="0 0 {size} {size}">{rings}</svg>' if solved else ""
    letter_mm = min(7.0, 125 / size / 1.75)
    grid = html_page.table("letters", (), rows)
    return f'<div class="puzzle" style="font-size: {letter_mm:.2f}mm">{grid}{overlay}</div>'


def _ring(cells: list[wordsearch.Cell]) -> str:
    """The loop that a pencil would draw round a word."""
    (top, left), (bottom, right) = cells[0], cells[-1]
    length = abs(complex(right - left, bottom - top))
    angle = 0 if top == bottom else 90 if left == right else 45
    return (
        f'<rect x="-.4" y="-.4" width="{length + 0.8:.2f}" height=".8" rx=".4"'
        f' transform="translate({left + 0.5} {top + 0.5}) rotate({angle})"/>'
    )
