"""Lines that would pass for words alone, but that their surroundings show to be titles or names.

Only a line with no number, bullet or list around it is ever in doubt.
"""

import re
from collections.abc import Iterator

from hangman.wordlists.rows import SHEET, UNSTYLED, Entry, Heading, Note, Row, Skipped
from hangman.wordlists.shapes import headers, headings
from hangman.wordlists.shapes.roles import Role
from hangman.wordlists.shapes.runs import Run, Runs, heads_lower_case, is_capital

_MOST_STRAYS = 4  # any more together are a list of names
_APART = "stands apart from the list; to keep it, use --columns word"
_LABEL = re.compile(
    rf"{headings.EXTRAS}|spellings?|vocabulary|words|homework|instructions|directions|activities"
    r"|sentences",
    re.I,
)
_ALSO_A_WORD = re.compile(r"(?i:front|answer|correct)|terms?|spelling|vocabulary")


def without_strays(rows: list[Row]) -> list[Row]:
    rows = list(_without_lone_headers(rows))
    loose = (row for row in rows if isinstance(row, Entry) and row.loose)
    if not any(is_capital(entry) or " " in entry.text for entry in loose):
        return rows
    runs = Runs(rows)
    verdicts = {id(entry): row for run in runs.all for entry, row in _verdicts(run, runs)}
    rows = [verdicts.get(id(row), row) for row in rows]
    titles = (row for row in verdicts.values() if isinstance(row, Heading))
    if title := next((row.text for row in titles if not _LABEL.fullmatch(row.text)), ""):
        rows.append(Note(f'"{title}" was read as a title. To keep it, use --columns word.'))
    first = runs.all[0].entries[0]
    if id(first) not in verdicts and _could_be_a_title(runs.all[0]):
        rows.append(Note(f'"{first.text}" was read as a word. If it is a title, end it with ":".'))
    return rows


def _without_lone_headers(rows: list[Row]) -> Iterator[Row]:
    """A single column's header: "word" before any other, or "Word" under a heading."""
    starts_sheet = starts_section = True
    for row in rows:
        if isinstance(row, Heading):
            starts_section = True
            starts_sheet |= row.level == SHEET
        elif isinstance(row, Entry):
            is_first = starts_sheet or (starts_section and is_capital(row))
            starts_sheet = starts_section = False
            if is_first and _is_header(row):
                yield Note(
                    f'"{row.text}" in {row.place} was taken as a header. '
                    "To keep it as a word, use --columns word."
                )
                continue
        yield row


def _is_header(entry: Entry) -> bool:
    if entry.hint:  # Word - Definition
        return not entry.number and headers.is_sure([entry.text, *entry.hint.split(" - ")])
    if entry.loose and entry.text.istitle() and headers.is_sure(entry.text.split()):
        return True
    is_name = entry.loose and headers.role_of(entry.text) is Role.WORD
    return is_name and not _ALSO_A_WORD.fullmatch(entry.text)


def _verdicts(run: Run, runs: Runs) -> Iterator[tuple[Entry, Row]]:
    """Each stray of the run, with what it really is."""
    entries = run.entries
    if not entries[0].loose:
        return
    if runs.are_scraps:
        yield entries[0], Skipped(entries[0].place, entries[0].text, _APART)
        return
    could_be_strays = len(entries) <= _MOST_STRAYS and all(map(is_capital, entries))
    if could_be_strays and any(rule(run, runs) for rule in _RULES):
        for entry in entries:
            leads = entry is entries[-1] and isinstance(run.after, Entry)
            is_heading = leads or _LABEL.fullmatch(entry.text)
            yield entry, _heading(entry) if is_heading else Skipped(entry.place, entry.text, _APART)
        return
    titles = _count_titles(run, runs)
    for at, entry in enumerate(entries):
        if at < titles or (is_capital(entry) and _heads_words_below(at, entries, runs)):
            yield entry, _heading(entry)
        elif runs.has_index_letters and len(entry.text) == 1 and is_capital(entry):
            yield entry, Skipped(entry.place, entry.text, "is a letter of the index")


def _heads_words_below(at: int, entries: list[Entry], runs: Runs) -> bool:
    """In the midst of lower-case words: "Challenge", "Blue Group", or one of several topics."""
    text = entries[at].text
    if not runs.mostly_lower:
        return False
    if _LABEL.fullmatch(text) or headings.sounds_like_a_title(text):
        return True
    return runs.has_topics and heads_lower_case(entries, at)


def _heading(entry: Entry) -> Heading:
    return Heading(entry.place, entry.text, UNSTYLED)


def _is_outside_a_marked_list(run: Run, runs: Runs) -> bool:
    """Its heading's other words have numbers, meanings or commas."""
    if runs.firm_under[run.heading] < 2:
        return False
    carries_on = isinstance(run.before, Entry) and not run.after_gap and not run.before.number
    return not carries_on or (run.has_phrase and not isinstance(run.after, Entry))


def _is_above_the_first_heading(run: Run, runs: Runs) -> bool:
    is_top = run.heading is None or run.heading.level == SHEET
    if not is_top or run is runs.all[-1] or runs.runs_under[run.heading] > 3:
        return False
    is_odd = run.has_phrase or runs.mostly_lower or len(run.entries) == 1
    return is_odd and runs.runs_under[run.heading] < len(runs.all) and not runs.double_spaced


def _heads_the_next_run(run: Run, runs: Runs) -> bool:
    if len(run.entries) > 1 or runs.double_spaced or runs.count < 3 or not run.is_set_off:
        return False
    return isinstance(run.after, Entry) or (run is runs.all[0] and _heads_prose(run))


def _is_unlike_the_list(run: Run, runs: Runs) -> bool:
    """A few names set off from a list of single or lower-case words."""
    if not run.is_set_off or runs.runs_under[run.heading] < 2:
        return False
    is_odd_phrase = run.has_phrase and runs.mostly_single
    if runs.double_spaced:
        return is_odd_phrase and runs.mostly_lower and run in (runs.all[0], runs.all[-1])
    is_among_skipped = run.is_beside_prose or (run.after_gap and isinstance(run.after, Skipped))
    return is_odd_phrase or (is_among_skipped and runs.mostly_lower and len(run.entries) == 1)


def _sounds_like_titles(run: Run, runs: Runs) -> bool:
    is_titles = all(headings.sounds_like_a_title(entry.text) for entry in run.entries)
    return is_titles and run.is_set_off and len(run.entries) < 3


_RULES = (
    _is_outside_a_marked_list,
    _is_above_the_first_heading,
    _heads_the_next_run,
    _is_unlike_the_list,
    _sounds_like_titles,
)


def _heads_prose(run: Run) -> bool:
    return isinstance(run.after, Skipped) and " " in run.after.text


def _count_titles(run: Run, runs: Runs) -> int:
    """How many lines at the head of a run, with no gap below them, are its titles."""
    entries = run.entries
    if runs.runs_have_names and len(entries) > 2:
        return 1
    count = 0
    while run.is_set_off and count < min(3, len(entries) - 1):
        if not _is_title(entries[count], entries[count + 1 : count + 50], runs):
            break
        count += 1
    return count


def _is_title(entry: Entry, below: list[Entry], runs: Runs) -> bool:
    if not is_capital(entry):
        return False
    is_shouted = entry.text.isupper() and len(entry.text) > 4
    has_peers = any(" " in other.text and is_capital(other) for other in below[2:])
    is_phrase = bool(re.match(r"[\w'’]+ ", entry.text))
    is_odd_phrase = is_phrase and runs.mostly_single and len(below) > 2 and not has_peers
    is_odd = runs.mostly_lower and (is_shouted or is_odd_phrase)
    return is_odd or headings.sounds_like_a_title(entry.text)


def _could_be_a_title(run: Run) -> bool:
    first, *rest = run.entries[:50]
    is_only_capital = is_capital(first) and len(rest) > 1 and not any(map(is_capital, rest))
    return first.loose and is_only_capital and (run.heading is None or run.heading.level == SHEET)
