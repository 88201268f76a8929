"""Warning of words that are one slip away from a word in the system's dictionary."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator
from string import ascii_lowercase

PATHS = (
    "/usr/share/dict/words",
    "/usr/share/dict/american-english",
    "/usr/share/dict/british-english",
)
MOST_CHECKED = 500  # unknown words; each has hundreds of slips to look up
_SHORTEST = 4  # nearly any three letters are one slip from a word
_ENDINGS = (("s", ""), ("es", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"), ("ies", "y"))
_BASE_FORMS_ONLY = "walked"  # the dictionary on macOS lacks it, as it does most such forms


def warnings(words: Iterable[str], pulse: Callable[[], None]) -> list[str]:
    """Nothing where there is no dictionary."""
    wanted = list(dict.fromkeys(w for w in words if len(w) >= _SHORTEST and w.isalpha()))
    known = _load() if wanted else {}
    unknown = [word for word in wanted if known and not _is_known(word.lower(), known)]
    if len(unknown) > max(5, 0.6 * len(wanted)):
        # It is in another language, unless it sets wrong spellings beside its own right ones.
        known = {lower: known[lower] for word in wanted if (lower := word.lower()) in known}
        if len(known) < len(unknown) / 10:
            return []
    found = []
    for word in unknown[:MOST_CHECKED]:
        pulse()
        near = (known[slip] for slip in _slips(word.lower()) if slip in known)
        near = (each for each in near if each.islower() or not word.islower())
        if word.isascii() and (nearest := next(near, None)):
            found.append(
                f'"{word}" is not in the dictionary, but "{nearest}" is. It was kept as it is.'
            )
    if len(unknown) > MOST_CHECKED:
        found.append(f"Only the first {MOST_CHECKED} words that the dictionary lacks were checked.")
    return found


def _load() -> dict[str, str]:
    """Each word by its lower case. Of "March" and "march", the second is kept."""
    listed: list[str] = []
    for path in {os.path.realpath(path) for path in PATHS}:
        with contextlib.suppress(OSError), open(path, encoding="utf-8", errors="replace") as file:
            listed += file.read().split()
    return {word.lower(): word for word in sorted(listed, key=str.islower)}


def _is_known(word: str, known: dict[str, str]) -> bool:
    if word in known:
        return True
    return _BASE_FORMS_ONLY not in known and any(
        word.endswith(ending) and word.removesuffix(ending) + base in known
        for ending, base in _ENDINGS
    )


def _slips(word: str) -> Iterator[str]:
    """Likeliest first: swapped, doubled or undoubled, a wrong vowel, then any one letter."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    yield from (a + b[1] + b[0] + b[2:] for a, b in cuts if len(b) > 1)
    yield from (a + b[0] + b for a, b in cuts if b)
    yield from (a + b[1:] for a, b in cuts if b and a[-1:] == b[0])
    yield from (a + v + b[1:] for a, b in cuts if b and b[0] in "aeiou" for v in "aeiou")
    yield from (a + letter + b for a, b in cuts for letter in ascii_lowercase + "'")
    yield from (a + b[1:] for a, b in cuts if b)
    yield from (a + letter + b[1:] for a, b in cuts if b for letter in ascii_lowercase)
