"""What a format's reader is given, and what it yields. A place is such as "line 12"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hangman.core.refusal import Refusal
from hangman.wordlists.notices import Notice, SkipReason

SHEET = -1  # heading levels above a document's own 1 to 9
TITLE = 0
UNSTYLED = 10  # plain text that only its wording or its position makes a heading
# What a reader puts before a list item that the document marks itself, by how deep it is.
BULLET, SUB_BULLET = "• ", "◦ "


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes
    encoding: str | None = None
    on_progress: Callable[[], None] = lambda: None  # called often; may raise, to cancel

    def damaged(self) -> Refusal:
        return Refusal(
            f"{self.name} is damaged or incomplete. "
            "Open it in the program that made it and save it again."
        )


@dataclass(slots=True)
class Line:
    """A line or paragraph of running text. An empty one is a gap."""

    place: str
    text: str
    bold: str = ""  # as much of the start of the text as is bold
    on_page: bool = False  # from a document, where columns are often mere layout
    in_grid: bool = False  # it was a cell, so it is a list item as surely as if it had a bullet


@dataclass(slots=True)
class Cells:
    """A row of a table. One with no cells is a gap."""

    place: str
    cells: Sequence[str]
    bold: bool = False  # or marked as a header, or merged across the table
    on_page: bool = False
    delimiter: str = ""  # the punctuation that it was split at, with any space after that

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def text(self) -> str:
        return " ".join(self.filled).replace("\n", " ")

    @property
    def as_written(self) -> str:
        return (self.delimiter or " ").join(self.filled)

    def cell(self, column: int) -> str:
        """The text in a column, which is empty if the row stops short of it."""
        return self.cells[column] if column < len(self.cells) else ""

    def join_from(self, column: int) -> None:
        """Undo the splitting from one cell onwards."""
        if len(self.cells) > column + 1:
            rest = self.delimiter.join(filter(None, self.cells[column:]))
            self.cells = [*self.cells[:column], rest]


@dataclass(slots=True, eq=False)
class Heading:
    place: str
    text: str
    level: int


@dataclass(slots=True)
class ExportedWord:
    """A row of the program's own export, in which nothing is left to guess."""

    place: str
    unit: str
    word: str
    hint: str
    sentence: str
    tip: str
    also: Sequence[str]
    heading: str


@dataclass(frozen=True, slots=True)
class Skipped:
    place: str
    text: str
    reason: SkipReason


Row = Line | Cells | Heading | ExportedWord | Skipped | Notice
