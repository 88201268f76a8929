"""What a child sees a unit called. A unit's name may hold a grade level, and its title does not."""

import re

_LEVEL = (
    r"\b(?:(?:grade|gr\.?|level|(?:england )?years?) ?\d{1,2}(?:(?:\.|-| and )\d)?"
    r"|(?:\d(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth)[ -]grade)\b"
)
# A level anywhere in a name, with the brackets and punctuation that set it apart.
_LEVEL_IN_NAME = re.compile(
    rf"^Stretch:|\(\s*{_LEVEL}\s*\)|[\s:,\-–—]*{_LEVEL}[\s:,\-–—]*", re.IGNORECASE
)
_DOLCH = re.compile(r"Dolch: (.+) (\d+)")
_DOLCH_SETS = {
    "pre-primer": "A",
    "primer": "B",
    "first grade": "C",
    "second grade": "D",
    "third grade": "E",
}


def title(unit_name: str) -> str:
    """The name for a pupil's screen or page: "Grade 3: Long a" becomes "Long a"."""
    dolch = _DOLCH.fullmatch(unit_name)
    if dolch and dolch[1] in _DOLCH_SETS:
        return f"Sight words {_DOLCH_SETS[dolch[1]]}{dolch[2]}"
    if not shows_level(unit_name):
        return unit_name
    rest = " ".join(_LEVEL_IN_NAME.sub(" ", unit_name).split()) or "Spelling words"
    return rest[0].upper() + rest[1:]


def shows_level(name: str) -> bool:
    """Whether the name of a unit or a group would tell a child their grade level."""
    return _LEVEL_IN_NAME.search(name) is not None
