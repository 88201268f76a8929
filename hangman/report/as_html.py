"""Reports as one HTML file."""

from collections.abc import Sequence
from html import escape
from math import ceil

from hangman.report import chart, html_page
from hangman.report.tables import SIGNS, Page, Table

_GRID_WORDS = 25  # as many as fit across A4
_FEW_ROWS = 10  # a table no longer than this is not split between sheets
_FEW_WEEKS = 4  # more than this under a chart are set in two columns
_CHART_LINES = 7
_MOST_ROOMY_LINES = 14  # a page that must fit one sheet is set more tightly if it has more
_SHORT_CELL = 24  # a column of cells no longer than this is not wrapped

STYLE = """
.whole { break-inside: avoid }
mark { background: none; color: inherit; font-weight: 700; border: .75pt solid; border-radius: 2mm;
  padding: 0 1.5mm; margin-left: -1.7mm }
.facts { font-size: 9.5pt }
.facts td, .facts tbody th { border-bottom: .5pt solid #C9C7CF; vertical-align: top }
.facts td { overflow-wrap: anywhere }
.facts .short { white-space: nowrap }
.wide { font-size: 8.5pt; width: auto }
.wide td, .wide thead th + th { text-align: right; width: 12mm; padding: .7mm 0 .7mm 1.5mm }
.wide thead th { font-size: 7.5pt }
.wide .short { white-space: normal; overflow-wrap: normal }
.wide tbody tr:last-child > * { font-weight: 700; border-top: 1pt solid #2B2A33 }
.halves { display: flex; gap: 6mm; align-items: start }
.halves .facts { font-size: 8.5pt }
.halves td, .halves th { padding-block: .3mm }
.halves td:nth-child(4) { white-space: normal; overflow-wrap: break-word }
.halves thead th { font-size: 7.5pt }
.home h2 { margin-top: 3.5mm }
.home .halves { gap: 4mm }
.home .halves .facts { flex: 1; min-width: 0 }
.home .halves td, .home .halves th { padding-right: 1.5mm }
.home .halves td.short { white-space: normal; overflow-wrap: normal }
.home .halves td:nth-child(4) { overflow-wrap: anywhere }
.home mark { margin: 0; padding: 0 .8mm; white-space: nowrap; font-size: .92em }
.full { font-size: 9pt; line-height: 1.1 }
.full h2 { font-size: 11pt; margin-top: 2mm }
.full .facts, .full .halves .facts { font-size: 8pt }
.full td, .full tbody th { padding-block: .25mm }
.full .note { font-size: 7.5pt; margin: 1mm 0 }
.full svg { height: 25mm; width: auto }
svg { display: block; width: 100% }
.note, .key { font-size: 8.5pt; break-before: avoid }
.grid { width: auto; font-size: 9pt; break-inside: avoid; margin-bottom: 2mm }
.grid thead th { padding: 0 0 1.5mm; text-align: center; font-weight: 400; font-size: 9pt }
.grid thead th:first-child { text-align: left; font-weight: 700 }
.grid thead span { writing-mode: vertical-rl; transform: rotate(180deg); max-height: 42mm;
  display: inline-block; text-align: left; line-height: 1.05; vertical-align: bottom }
.grid tbody th { padding: 0 3mm 0 0; border-bottom: .5pt solid #C9C7CF; line-height: 1.1;
  overflow-wrap: anywhere; min-width: 28mm }
.grid td { width: 6.1mm; height: 5.6mm; padding: 0; text-align: center; line-height: 1;
  border: .5pt solid #C9C7CF }
.key span { display: inline-block; margin: 0 4mm 1mm 0 }
.key b { display: inline-block; width: 4.5mm; text-align: center; font-weight: 400;
  border: .5pt solid #C9C7CF; margin-right: 1mm }
.mastered, .right { color: #0B6E75 }
.mastered { background: #DDEFF0 }
.wrong { background: #2B2A33; color: white }
"""


def render(pages: Sequence[Page]) -> str:
    title = pages[0].title if pages else "Spelling report"
    return html_page.document(title, STYLE, map(sheet, pages))


def sheet(page: Page) -> html_page.PaperSheet:
    body = "".join(map(_section, page.tables))
    style = ""
    if page.one_sheet:
        is_full = sum(map(_lines_taken, page.tables)) > _MOST_ROOMY_LINES
        style = "home full" if is_full else "home"
    return html_page.PaperSheet(
        page.title, page.subtitle, body, style=style, language=page.language
    )


def _is_in_halves(table: Table) -> bool:
    return table.in_halves or (bool(table.chart) and len(table.rows) > _FEW_WEEKS)


def _lines_taken(table: Table) -> int:
    lines = ceil(len(table.rows) / 2) if _is_in_halves(table) else len(table.rows)
    return lines + _CHART_LINES if table.chart else lines


def _section(table: Table) -> str:
    body = _rows(table)
    if table.chart:
        body = chart.svg(table.chart, *table.columns[-2:]) + body
    if table.note:
        kind = ' class="note"' if table.rows else ""
        body += f"<p{kind}>{escape(table.note)}</p>"
    one_grid = table.is_grid and len(table.columns) - 1 <= _GRID_WORDS
    kind = ' class="whole"' if one_grid or len(table.rows) <= _FEW_ROWS else ""
    return f"<section{kind}><h2>{escape(table.title)}</h2>\n{body}</section>\n"


def _rows(table: Table) -> str:
    if not table.rows:
        return ""
    if table.is_grid:
        return _grid(table)
    if _is_in_halves(table):
        half = ceil(len(table.rows) / 2)
        left = _facts(table._replace(rows=table.rows[:half]))
        right = _facts(table._replace(rows=table.rows[half:]))
        return f'<div class="halves">{left}{right}</div>'
    return _facts(table)


def _facts(table: Table) -> str:
    widths = [max(map(len, column)) for column in zip(*table.rows, strict=True)]
    first, *kinds = (' class="short"' if width <= _SHORT_CELL else "" for width in widths)
    rows = []
    for name, *cells in table.rows:
        texts = [escape(cell) for cell in cells]
        if name in table.stressed:
            texts[0] = f"<mark>{texts[0]}</mark>"
        rest = "".join(f"<td{kind}>{text}</td>" for kind, text in zip(kinds, texts, strict=True))
        rows.append(f'<th scope="row"{first}>{escape(name)}</th>{rest}')
    style = "facts wide" if table.is_wide else "facts"
    return html_page.table(style, map(escape, table.columns), rows)


def _grid(table: Table) -> str:
    cells = {
        status: f'<td class="{_class(status)}" title="{status}">{sign.symbol}</td>'
        for status, sign in SIGNS.items()
    }
    parts = []
    for start in range(1, len(table.columns), _GRID_WORDS):
        part = slice(start, start + _GRID_WORDS)
        words = (f"<span>{escape(word)}</span>" for word in table.columns[part])
        rows = (
            f'<th scope="row">{escape(row[0])}</th>' + "".join(cells[cell] for cell in row[part])
            for row in table.rows
        )
        parts.append(html_page.table("grid", [escape(table.columns[0]), *words], rows))
    key = "".join(
        f'<span><b class="{_class(status)}">{sign.symbol or "&nbsp;"}</b>{sign.meaning}</span>'
        for status, sign in SIGNS.items()
    )
    return "".join(parts) + f'<p class="key">{key}</p>'


def _class(status: str) -> str:
    return status.replace(" ", "-")
