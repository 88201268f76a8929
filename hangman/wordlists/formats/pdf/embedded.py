"""What an embedded font file says of its own characters, for a PDF that does not say."""

import re
import struct
from collections.abc import Iterator
from itertools import islice

from hangman.wordlists.formats.pdf import glyphs

_MOST_CHARACTERS = 70_000


def type1_encoding(program: bytes) -> dict[int, str]:
    entries = re.findall(rb"dup (\d{1,3}) ?/([\w.]+) put", program.partition(b"eexec")[0])
    return {int(code): glyphs.named(name.decode()) for code, name in entries}


def truetype_characters(program: bytes) -> dict[int, str]:
    """The character of each glyph number, by reading the font's Unicode table backwards."""
    characters: dict[int, str] = {}
    try:
        for code, glyph in islice(_mapped(program), _MOST_CHARACTERS):
            if glyph and code >= 32:
                characters.setdefault(glyph, chr(code))
    except (struct.error, ValueError):
        return {}
    return characters


def _mapped(program: bytes) -> Iterator[tuple[int, int]]:
    """Each character's code and its glyph number, from the font's "cmap" table of format 4."""

    def shorts(at: int, count: int) -> tuple[int, ...]:
        return struct.unpack_from(f">{count}H", program, at)

    directory = program[: 12 + 16 * shorts(4, 1)[0]]
    (start,) = struct.unpack_from(">I", directory, directory.index(b"cmap") + 8)
    for entry in range(shorts(start + 2, 1)[0]):
        platform, kind, offset = struct.unpack_from(">HHI", program, start + 4 + 8 * entry)
        table = start + offset
        if (platform == 0 or (platform, kind) == (3, 1)) and shorts(table, 1)[0] == 4:
            count = shorts(table + 6, 1)[0] // 2
            lasts = shorts(table + 14, count)
            firsts, deltas, jumps = (shorts(table + 16 + 2 * count * n, count) for n in (1, 2, 3))
            for at, first in enumerate(firsts):
                listed = table + 16 + 6 * count + 2 * at + jumps[at]
                for code in range(first, min(lasts[at], 0xFFFE) + 1):
                    glyph = shorts(listed + 2 * (code - first), 1)[0] if jumps[at] else code
                    yield code, glyph and (glyph + deltas[at]) % 65536
            return
