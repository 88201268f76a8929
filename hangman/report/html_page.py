"""The HTML file that reports and printables share: self-contained, and made for A4 and Letter."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

# Sheets are laid out for the narrower of the two papers (A4) and the shorter (Letter). No meaning
# rests on color, as most schools print in black and white.
_STYLE = """
@page { margin: 14mm }
* { box-sizing: border-box }
html { color: #2B2A33; font: 10pt/1.3 "Segoe UI", "Helvetica Neue", "DejaVu Sans", sans-serif;
  print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { margin: 0 }
.sheet ~ .sheet { break-before: page }
header { border-bottom: 2pt solid #0B6E75; padding-bottom: 2mm; margin-bottom: 3mm }
h1 { font-size: 19pt; line-height: 1.15; margin: 0; overflow-wrap: anywhere }
h1.long { font-size: 14pt }
header p { margin: 1mm 0 0; color: #0B6E75; font-weight: 600 }
h2 { font-size: 12pt; color: #0B6E75; margin: 5mm 0 1mm; break-after: avoid;
  overflow-wrap: anywhere }
p { margin: 1.5mm 0; overflow-wrap: anywhere }
table { width: 100%; border-collapse: collapse }
tr { break-inside: avoid }
th, td { text-align: left; padding: .7mm 3mm .7mm 0; overflow-wrap: break-word }
thead th { font-size: 8.5pt; vertical-align: bottom; border-bottom: 1pt solid #2B2A33 }
aside { display: none }
@media screen {
  html { background: #F3EFE6 }
  .sheet { background: white; max-width: 210mm; margin: 8mm auto; padding: 14mm;
    border-radius: 2mm; box-shadow: 0 1px 5px #2B2A3340; overflow-x: auto }
  aside { display: block; max-width: 210mm; margin: 8mm auto -6mm; font-size: 11pt }
}
"""
_LONGEST_LARGE_TITLE = 34  # letters that fit on one line


class PaperSheet(NamedTuple):
    """What starts on a new piece of paper. Only the body is HTML."""

    title: str
    subtitle: str
    body: str
    note: str = ""  # for the teacher: it shows above the sheet on screen, and is not printed
    style: str = ""  # a CSS class
    language: str = "en"


def document(
    title: str, style: str, sheets: Iterable[PaperSheet], notes: Iterable[str] = ()
) -> str:
    """The notes show at the top on screen, and are not printed."""
    body = "".join([*map(_note, notes), *map(_article, sheets)])
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>{_STYLE}{style}</style>\n</head>\n"
        f"<body>\n{body}</body>\n</html>\n"
    )


def table(kind: str, columns: Iterable[str], rows: Iterable[str]) -> str:
    """A table from the HTML of its headings and of each row's cells."""
    head = "".join(f'<th scope="col">{column}</th>' for column in columns)
    head = f"<thead><tr>{head}</tr></thead>" if head else ""
    body = "".join(f"<tr>{row}</tr>\n" for row in rows)
    return f'<table class="{kind}">{head}\n<tbody>\n{body}</tbody></table>\n'


def _note(text: str) -> str:
    return f"<aside><p>{escape(text)}</p></aside>\n" if text else ""


def _article(sheet: PaperSheet) -> str:
    size = ' class="long"' if len(sheet.title) > _LONGEST_LARGE_TITLE else ""
    header = f"<h1{size}>{escape(sheet.title)}</h1><p>{escape(sheet.subtitle)}</p>"
    classes = f"sheet {sheet.style}".strip()
    return (
        f'{_note(sheet.note)}<article class="{classes}" lang="{sheet.language}">\n'
        f"<header>{header}</header>\n{sheet.body}\n</article>\n"
    )
