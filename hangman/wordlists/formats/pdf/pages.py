"""Reads every page, and refuses a file whose words are pictures or cannot be decoded."""

from hangman.core.refusal import Refusal
from hangman.wordlists import limits
from hangman.wordlists.formats.pdf import ligatures, outline, pieces
from hangman.wordlists.formats.pdf.content import Painter
from hangman.wordlists.formats.pdf.glyphs import UNKNOWN
from hangman.wordlists.formats.pdf.objects import Objects
from hangman.wordlists.formats.pdf.pieces import PrintedPage
from hangman.wordlists.notices import Notice, SkipReason, Topic
from hangman.wordlists.rows import Row, Skipped, Source

_MOST_ON_A_LINE = 500
_ADVICE = "Use the document that it was made from, or type the words into a text file."


def rows(source: Source) -> list[Row]:
    objects = Objects(source)
    painter = Painter(objects)
    drawings = [painter.draw(page) for page in objects.pages]
    guessed = ligatures.settle(
        [scrap for page in drawings for scraps in page.by_angle.values() for scrap in scraps]
    )
    pages: list[PrintedPage] = []
    for number, drawing in enumerate(drawings, 1):
        source.on_progress()
        pages.append(pieces.printed_page(drawing, number))
        if any(len(line) > _MOST_ON_A_LINE for line in pages[-1].lines):
            raise limits.TooManyWords
    pictured = [page for page, drawn in zip(pages, drawings, strict=True) if drawn.has_picture]
    if _is_garbled(pages):
        raise Refusal(
            f"{source.name} is a PDF whose text cannot be decoded: "
            f"its fonts do not say which letters they show. {_ADVICE}"
        )
    found = outline.rows(pages, source)
    if not any(page.lines for page in pages):
        cause = "a scan or a picture of its words" if pictured else "blank, or its words are drawn"
        raise Refusal(f"{source.name} is a PDF with no text to read: it is {cause}. {_ADVICE}")
    if guessed:
        found.append(Notice(Topic.LETTERS_GUESSED, tuple(guessed)))
    unread = (page.number for page in pictured if not page.lines)
    return found + [Skipped(f"page {n}", "the whole page", SkipReason.PICTURE) for n in unread]


def _is_garbled(pages: list[PrintedPage]) -> bool:
    """Whether too many glyphs are unknown, or so many are punctuation that the fonts are wrong."""
    text = "".join(piece.text for page in pages for line in page.lines for piece in line)
    letters = sum(map(str.isalpha, text))
    odd = sum(map(text.count, '!"#$%&+<>@\\^`{}~'))
    return text.count(UNKNOWN) > letters / 8 or odd > max(letters / 2, 10)
