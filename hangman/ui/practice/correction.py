"""A miss, drawn: the answer above the word with a shape for each kind of slip, and the reason."""

from collections.abc import Sequence

from hangman.app.practice.cards import Card
from hangman.app.practice.steps import Verdict
from hangman.core.english.spelling import Mark
from hangman.core.letters import characters
from hangman.ui.kit import theme
from hangman.ui.kit.scrolling_canvas import ScrollingCanvas

_LABEL_WIDTH = 84
_NARROWEST = 14
_MARGIN = 14
_BETWEEN = 0.35  # the room between two chunks, in letters
_COLORS = {
    "same": theme.INK,
    "missing": theme.ACCENT,
    "extra": theme.WRONG,
    "swapped": theme.GOLD_DARK,
    "wrong": theme.WRONG,
}


def sentences(miss: Verdict, all_of_them: bool) -> list[str]:
    """A correction's one main idea, or all that it has to say."""
    if miss.reason is None:
        return []
    return miss.reason.sentences if all_of_them else miss.reason.main


def has_more(miss: Verdict) -> bool:
    return bool(miss.card.pieces) or sentences(miss, True) != sentences(miss, False)


def draw_miss(sheet: ScrollingCanvas, miss: Verdict, width: float, in_full: bool) -> float:
    """Draw a correction from the top of the sheet, and give its bottom."""
    card, reason = miss.card, miss.reason
    if miss.attempted:
        y = _draw_marks(sheet, miss.marks, 0, width, 22 if in_full else 30)
    else:
        y = draw_word(sheet, card.analysis.text, reason.places if reason else (), 4, width)
    if in_full:
        y = draw_pieces(sheet, card, y, width)
    for text in sentences(miss, in_full):
        color = theme.RIGHT if reason and text == reason.praise else theme.INK
        room = width - 2 * _MARGIN
        y += 4 + sheet.write(width / 2, y, text, theme.LARGE, color, anchor="n", width=room)
    return y + 4


def draw_word(
    sheet: ScrollingCanvas, word: str, places: Sequence[int], top: float, width: float
) -> float:
    """Draw a word with the letters in those places picked out, and give its bottom."""
    points = sheet.fitting_points(word, width - _MARGIN, theme.HUGE)

    def measure(text: str) -> float:
        return sheet.measure(text, points)

    left, tall = (width - measure(word)) / 2, points * 1.8
    for place in places:
        ends = left + measure(word[:place]), left + measure(word[: place + 1])
        sheet.create_rectangle(ends[0], top, ends[1], top + tall, fill=theme.GOLD_SOFT, width=0)
        sheet.create_rectangle(
            ends[0], top + tall - 4, ends[1], top + tall, fill=theme.GOLD, width=0
        )
    sheet.write(width / 2, top + tall / 2, word, points, anchor="center", bold=True, letters=True)
    return top + tall + 6


def draw_pieces(sheet: ScrollingCanvas, card: Card, top: float, width: float) -> float:
    """Draw the word in syllables and as a word sum, and give the bottom."""
    for line in card.pieces:
        points = sheet.fitting_points(line, width - _MARGIN, theme.LARGE)
        middle = width / 2, top + theme.LARGE
        sheet.write(*middle, line, points, theme.ACCENT, anchor="center", bold=True, letters=True)
        top += 2 * theme.LARGE
    return top + 4


def _draw_marks(
    sheet: ScrollingCanvas, marks: Sequence[Mark], top: float, width: float, widest: float
) -> float:
    sizes = [max(len(characters(m.typed)), len(characters(m.right))) + _BETWEEN for m in marks]
    room = width - _LABEL_WIDTH - 6
    cell = max(_NARROWEST, min(widest, room / sum(sizes)))
    tall, points = cell * 1.7, round(cell * 0.95)
    margin = max(_LABEL_WIDTH, (width - cell * sum(sizes)) / 2)
    left, upper = width, top + tall * 0.85 - 2.5 * tall
    for mark, size in zip(marks, sizes, strict=True):
        if left + size * cell > width:
            left, upper = margin, upper + 2.5 * tall
            for y, label in ((upper, "You wrote"), (upper + tall * 1.1, "It is")):
                sheet.write(margin - 6, y, label, theme.SMALL, theme.MUTED, anchor="e")
        x, half, lower = left + size * cell / 2, size * cell / 2 - 1, upper + tall * 1.1
        _shape(sheet, mark, x, upper, half, tall / 2)
        if mark.kind != "same" and mark.right:
            box = x - half, lower - tall / 2, x + half, lower + tall / 2
            sheet.create_rectangle(box, fill=theme.RIGHT_SOFT, width=0)
        for y, text, color in (
            (upper, mark.typed, _COLORS[mark.kind]),
            (lower, mark.right, theme.RIGHT),
        ):
            sheet.write(x, y, text, points, color, anchor="center", bold=True, letters=True)
        left += size * cell
    return upper + tall * 1.6 + 6


def _shape(
    sheet: ScrollingCanvas, mark: Mark, x: float, y: float, half: float, tall: float
) -> None:
    color = _COLORS[mark.kind]
    if mark.kind == "missing":  # a proofreader's caret
        for side in (-1, 1):
            foot = complex(x + side * tall * 0.45, y + tall * 0.7)
            sheet.stroke(foot, complex(x, y - tall * 0.1), color)
    elif mark.kind == "extra":  # struck out
        sheet.stroke(complex(x - half, y + tall * 0.7), complex(x + half, y - tall * 0.7), color, 2)
    elif mark.kind == "wrong":  # boxed
        box = x - half, y - tall, x + half, y + tall
        sheet.create_rectangle(box, outline=color, fill=theme.WRONG_SOFT, width=sheet.zoom.px(2))
    elif mark.kind == "swapped":  # an arrow from one end to the other
        start, end = (complex(x + side * half * 0.6, y - tall * 0.75) for side in (-1, 1))
        sheet.arrow(start, complex(x, y - tall * 2), end, color)
