"""Columns that are made with tabs, or lined up with runs of spaces."""

import re
from collections import Counter
from collections.abc import Iterator

from hangman.wordlists import limits
from hangman.wordlists.rows import Cells, Line, Row, Skipped
from hangman.wordlists.shapes import headings, phrases
from hangman.wordlists.shapes.words import BULLETS

# The gap after a list's marker, around a dash or after a full stop separates no columns.
_MARKER = rf"\(?\d{{1,6}}[.)]|\(?[a-z][.)]|[{BULLETS}*-]|^o(?=\t)"
_MARKER_GAP = re.compile(rf"(?:^|(?<=\t)|(?<=  ))({_MARKER})[ \t]+(?=\S)")
_DASH_GAP = re.compile(r"(?<=\S)(?:[ \t]+([-–—=])[ \t]+|:[ \t]+)(?=\S)")
_SENTENCE_GAP = re.compile(r"(?<=[.,;!?]) {2}(?=\S)")
_ONLY_TRUE_GAPS = re.compile(r"[\w']{2,}(?:[ \t][\w']+,?)*\.?")
_COUNT = re.compile(r"(?<=\S) +(?=\d+\s*$)")
_BANNER = re.compile(rf"\s*({headings.UNIT_WORDS}) \d+(?: \1 \d+)+\s*", re.I)
_SAMPLE = 200


def tabulate(lines: list[Line]) -> Iterator[Row]:
    """A table that is typed among other text ends where a gap and a heading begin another."""
    start = 0
    for at in range(1, len(lines)):
        if not lines[at - 1].text.strip() and _starts_afresh(lines[at], lines[start]):
            yield from _stretch(lines[start : at - 1])
            yield lines[at - 1]
            start = at
    yield from _stretch(lines[start:])


def _starts_afresh(line: Line, first: Line) -> bool:
    return "\t" not in first.text and headings.is_numbered(" ".join(line.text[:200].split()))


def _stretch(lines: list[Line]) -> Iterator[Row]:
    banner = next((at for at, x in enumerate(lines[:_SAMPLE]) if _BANNER.fullmatch(x.text)), None)
    if banner is None:
        yield from _by_gaps(lines)
    else:
        yield from _by_gaps(lines[:banner])
        yield from _under_spaced_banner(lines[banner:])


def _under_spaced_banner(lines: list[Line]) -> Iterator[Row]:
    """A table copied from a PDF: "Week 1 Week 2", then "cat pig", with only single spaces."""
    width = 0
    unclear: list[Row] = []
    for line in lines:
        is_banner = _BANNER.fullmatch(line.text)
        cells = re.findall(r"\S+ \d+" if is_banner else r"(?:\d+[.)] +)?\S+", line.text[:2000])
        width = len(cells) if is_banner else width
        if len(cells) == width and not phrases.ends_sentence(line.text.strip()):
            yield Cells(line.place, cells)
        elif cells:
            unclear.append(Skipped(line.place, line.text, "does not have one word for each column"))
    yield from unclear


def _by_gaps(lines: list[Line]) -> Iterator[Row]:
    gapped = {
        at: _without_false_gaps(text)
        for at, line in enumerate(lines)
        if "\t" in (text := line.text.replace("\xa0", " ").strip(" ")) or "  " in text
    }
    if _end_in_counts(lines[:_SAMPLE]):
        gapped = {at: _COUNT.sub("\t", x.text) for at, x in enumerate(lines) if x.text.islower()}
    gap = re.compile(r"\t| {2,}" if _two_spaces_are_a_gap(gapped, lines) else r"\t| {3,}")
    rows = {at: _split(text, gap) for at, text in gapped.items()}
    wide = [at for at, cells in rows.items() if sum(bool(cell.strip()) for cell in cells) > 1]
    start, stop = (wide[0], wide[-1] + 1) if wide else (0, 0)
    yield from lines[:start]
    for at, line in enumerate(lines[start:stop], start):
        is_bold = line.bold.strip() == line.text.strip()
        is_layout = line.on_page or "\t" not in line.text
        yield Cells(line.place, rows.get(at, [line.text]), is_bold, is_layout)
    yield from lines[stop:]


def _end_in_counts(lines: list[Line]) -> bool:
    """Whether it is a list of frequencies: "the 5000"."""
    texts = [line.text.strip() for line in lines if line.text.strip()]
    return sum(bool(re.fullmatch(r"[a-z'-]+ +\d+", text)) for text in texts) > max(
        1, 0.6 * len(texts) - 1
    )


def _split(text: str, gap: re.Pattern[str]) -> list[str]:
    """Between tabs, a run of spaces is only a slip."""
    has_tabs = "\t" in text.strip()
    cells = text.split("\t", limits.MOST_WORDS) if has_tabs else gap.split(text, limits.MOST_WORDS)
    if len(cells) > limits.MOST_WORDS:
        raise limits.TooManyWords
    return cells


def _without_false_gaps(text: str) -> str:
    if _ONLY_TRUE_GAPS.fullmatch(text):
        return text
    text = _MARKER_GAP.sub(r"\1 ", re.sub(" {4,}", "   ", text))
    if not text.startswith("-"):
        text = _DASH_GAP.sub(lambda gap: f" {gap[1]} " if gap[1] else ": ", text)
    return _SENTENCE_GAP.sub(" ", text)


def _two_spaces_are_a_gap(gapped: dict[int, str], lines: list[Line]) -> bool:
    """They may only be a slip of the thumb, unless most lines have as many of them."""
    counts = Counter(len(re.findall(" {2,}", text)) for at, text in gapped.items() if at < _SAMPLE)
    filled = sum(bool(line.text.strip()) for line in lines[:_SAMPLE])
    usual, often = max(counts.items(), key=lambda each: each[1], default=(0, 0))
    return usual > 0 and often >= 0.6 * filled and (often > 1 or usual > 1)
