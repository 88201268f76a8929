"""Add Words with a PDF of 100 pages: opening it, and one click on a word. Painting is not timed."""

import tempfile
import time
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from hangman.app.teacher.add_words import previewing
from hangman.app.teacher.add_words.assigning import Delivery
from hangman.store.database import Database
from hangman.ui.teacher.add_words.highlighter import highlights
from hangman.wordlists import remarking
from hangman.wordlists.sources import Origin
from tools.benchmarks.importing import PAGES, long_pdf


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.pdf")
        path.write_bytes(long_pdf())
        progress = previewing.ImportProgress()

        start = time.process_time()
        draft = previewing.read(Origin((str(path),)), [], progress)
        yield f"Add Words: read a PDF of {PAGES} pages", _since(start)

        start = time.process_time()
        marking = remarking.toggle(draft.marking, draft.marking.marks[0].span.start)
        highlights(marking, ())
        yield "Add Words: new highlights after a click in it", _since(start)

        start = time.process_time()
        choices = previewing.Choices(Delivery(date.today()))
        database = Database(str(Path(folder, "words.db")))
        previewing.preview(database, draft._replace(marking=marking), choices, progress)
        yield "Add Words: the list beside it, worked out in the background", _since(start)


def _since(start: float) -> str:
    return f"{1000 * (time.process_time() - start):,.0f} ms of CPU"
