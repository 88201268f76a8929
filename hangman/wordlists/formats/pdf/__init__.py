"""PDF: the text of each page, put into reading order by where it stands.

`objects` finds the pages, `content` follows their drawing, `pieces` makes lines of what was drawn,
`blocks` finds columns and tables, and `outline` gives the rows.
"""

import re
import zlib
from collections.abc import Iterator

from hangman.core.refusal import Refusal
from hangman.wordlists.rows import Row, Source

_START = re.compile(rb"\s*%PDF|(?!PK\x03\x04).{0,1000}?%PDF-\d", re.S)
# Any object in the file can be of any type, or absent, and these are how that shows.
_DAMAGE = (
    ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError, zlib.error
)  # fmt: skip


def recognizes(source: Source) -> bool:
    return bool(_START.match(source.data))


def read(source: Source) -> Iterator[Row]:
    """The rows of all the pages. None is given until the whole file has been read."""
    from hangman.wordlists.formats.pdf import pages, security  # slow, and few files are PDFs

    try:
        return iter(pages.rows(source))
    except security.NeedsPassword:
        raise Refusal(
            f"{source.name} is a PDF that needs a password. "
            "Open it with the password, then copy the words and paste them."
        ) from None
    except security.CopyingForbidden:
        raise Refusal(
            f"{source.name} is a PDF whose author does not allow its text to be copied. "
            "Type the words, or ask the author for a copy that is not secured."
        ) from None
    except _DAMAGE as error:
        raise source.damaged() from error
