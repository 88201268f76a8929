"""A list that runs along its lines between commas, freed of what is typed into it or after it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from hangman.wordlists.layout import headings, phrases
from hangman.wordlists.notices import SkipReason
from hangman.wordlists.pieces import Piece, left_out
from hangman.wordlists.rows import Line

_LONGEST_LINE = 2000
_WORD = r"[^\W\d_][\w'’-]*"
_LABEL_IN_MID_LINE = re.compile(
    rf"(?:[a-z]{{2}}[.,;]|, {_WORD}) +"
    rf"(?=(?i:(?:{headings.EXTRAS})(?: words?)?|(?:spelling|vocabulary) words): *\w)"
)
_PERIOD_FOR_COMMA = re.compile(rf"(?:^|(?<=[,:] ))({_WORD})\. ?(?=({_WORD})(?:,|\.?\s*$))")
_REMARK_AT_END = re.compile(
    rf"((?:.*, {_WORD}, (?:and )?|\d+[.)] ){_WORD})[ ,]+(\(?(?:\+ ?\d|\*|plus |and \d).* .* .*)"
)
_QUOTED = rf'"({_WORD}(?: {_WORD})?)"'
_QUOTED_WORDS = re.compile(rf"\s*(?:{_QUOTED},\s*)*{_QUOTED},?\s*")


def mend(lines: list[Line]) -> Iterator[Line | Piece]:
    """Return the lines, with each running list on a line of its own and parted by commas."""
    for line in _without_quotes(lines):
        if _may_need_mending(line.text):
            for part in _split_at_labels(line):
                yield from _without_remark(_with_commas(part))
        else:
            yield line


def _may_need_mending(text: str) -> bool:
    """Whether a line has a label, several commas or a number. Most are spared the slow rules."""
    if " " not in text or "\t" in text or len(text) > _LONGEST_LINE:
        return False
    return ":" in text or text.count(", ") > 1 or text[0].isdecimal()


def _without_quotes(lines: list[Line]) -> Iterator[Line]:
    """Join quoted words into one list, if all their lines but the last end in a comma."""
    for are_quoted, group in groupby(lines, lambda line: bool(_QUOTED_WORDS.fullmatch(line.text))):
        run = list(group)
        if are_quoted and _is_carried_on(run):
            found = [word for line in run for word in re.findall(_QUOTED, line.text)]
            yield replace(run[0], text=", ".join(found))
        else:
            yield from run


def _is_carried_on(lines: list[Line]) -> bool:
    *earlier, last = (line.text.rstrip().endswith(",") for line in lines)
    return bool(earlier) and all(earlier) and not last


def _split_at_labels(line: Line) -> Iterator[Line]:
    """Start a new line at each label such as "Bonus words:"."""
    start = 0
    for label in _LABEL_IN_MID_LINE.finditer(line.text):
        yield replace(line, text=line.text[start : label.end()].rstrip(" ,;"))
        start = label.end()
    yield replace(line, text=line.text[start:])


def _with_commas(line: Line) -> Line:
    """Turn a period between two single words of a list into the comma that was meant."""

    def mended(match: re.Match[str]) -> str:
        before, after = match.groups()
        is_marker = re.fullmatch(r"\w|[ivx]+", before)
        is_new_sentence = before[0].isupper() != after[0].isupper()
        is_address = after in ("com", "org", "net", "edu")
        if is_marker or is_new_sentence or is_address or phrases.ABBREVIATION.search(before + "."):
            return match[0]
        return f"{before}, "

    if line.text.count(", ") < 2:
        return line
    return replace(line, text=_PERIOD_FOR_COMMA.sub(mended, line.text))


def _without_remark(line: Line) -> Iterator[Line | Piece]:
    """Part a remark such as "+2 of your own" from the last word, and leave it out."""
    match = _REMARK_AT_END.fullmatch(line.text)
    if match:
        yield replace(line, text=match[1])
        yield left_out(line.place, match[2].strip(), SkipReason.SENTENCE)
    else:
        yield line
