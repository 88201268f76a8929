"""Lists of two levels: words with their meanings as sub-points, or topics with their words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from hangman.wordlists.rows import Line
from hangman.wordlists.shapes import meanings, phrases, words

_SAMPLE = 300


def flattened(lines: list[Line]) -> list[Line]:
    kinds = [_marker_kind(line.text) for line in lines[:_SAMPLE] if line.text]
    top = next(filter(None, kinds), "")
    below_tops = Counter(kinds[at + 1] for at, kind in enumerate(kinds[:-1]) if kind == top)
    sub, count = max(below_tops.items(), key=lambda each: each[1], default=("", 0))
    if not top or sub in ("", top) or count < max(2, 0.6 * kinds.count(top)):
        return lines
    groups: list[list[Line]] = []
    for line in lines:
        if groups and _marker_kind(line.text) == sub and _marker_kind(groups[-1][0].text) == top:
            groups[-1].append(line)
        elif line.text or not groups or _marker_kind(groups[-1][0].text) != top:
            groups.append([line])
    points = [words.unmark(line.text)[1] for group in groups[:_SAMPLE] for line in group[1:]]
    explains = sum(map(_explains, points)) >= len(points) / 2
    return [line for group in groups for line in _flat(group, explains)]


def _marker_kind(text: str) -> str:
    number, _ = words.unmark(text)
    if number is None:
        return ""
    return "1" if number else "a" if text[0].isalpha() else text[0]


def _explains(point: str) -> bool:
    pair = meanings.split(point)
    is_entry = pair is not None and phrases.size(pair[0]) < 3
    return bool(meanings.LABEL.match(point)) or (phrases.size(point) > 2 and not is_entry)


def _flat(group: list[Line], explains: bool) -> Iterator[Line]:
    first, *points = group
    if points and explains:
        clues = (meanings.LABEL.sub("", words.unmark(point.text)[1]) for point in points)
        yield replace(first, text=" - ".join([first.text.rstrip(":"), *clues]))
    elif len(points) > 1 and not (topic := words.unmark(first.text)[1]).islower():
        yield replace(first, text=topic.rstrip(":") + ":")
        yield from points
    else:
        yield from group
