"""What a child sees a unit called. A unit's name may hold a grade level, and its title does not."""

import re

_GRADE = re.compile(r"(?:Grade \d|Stretch|Years \d and \d|England Years \d-\d): (?=\S)")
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
    grade = _GRADE.match(unit_name)
    if grade is None:
        return unit_name
    rest = unit_name[grade.end() :]
    return rest[0].upper() + rest[1:]
