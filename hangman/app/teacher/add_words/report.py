"""All that an import has to say, as sentences. The command prints them, and the desk shows some."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from hangman import bank
from hangman.app.teacher.add_words.assigning import Given
from hangman.app.teacher.add_words.importing import Import, ListFile, Outcome
from hangman.app.teacher.add_words.unit_update import Change
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.units import Unit
from hangman.report.tables import counted, day_name, listed
from hangman.wordlists import checks
from hangman.wordlists.applying import Applied
from hangman.wordlists.likely import likely_words
from hangman.wordlists.notices import Doubt, SkipReason, Topic, quoted
from hangman.wordlists.pieces import Piece, TableReading

_MOST_QUOTED = 12
_MOST_LISTED = 1000  # every word of any ordinary list
_MOST_APART = 6  # more skipped texts of one kind than this are told in one line
_MOST_IN_A_REFUSAL = 12
_MOST_WAITING = 3
_EXAMPLE = """A good file has one word on each line, with a meaning if you like:

    Week 3
    otter - a river animal
    heron"""


def report_lines(outcome: Outcome, dry_run: bool = False) -> Iterator[str]:
    """Doubts, each file's remarks, each unit's changes, and last the words that were left out."""
    imported = outcome.imported
    for file, applied in imported.files:
        where = f" {file.name}" if len(imported.files) > 1 else ""
        doubts = [*_doubts(file), *_doubts_about_units(file, applied)]
        yield from (f"Check{where}: {doubt}" for doubt in doubts)
    yield from (f"Check: {warning}" for warning in _spelling_warnings(imported))
    for change in outcome.changes:
        yield from (f"Check: {warning}" for warning in revived_typos(change))
    yield from _remarks_by_file(imported)
    yield from _unit_reports(outcome)
    yield from given_lines(outcome.given, dry_run)
    yield from _units_not_given(outcome)
    for file, _ in imported.files:
        yield from _left_out_words(file)


def no_words(imported: Import) -> Refusal:
    """The refusal of a file in which no words were found, with what was found in their place."""
    file, applied = next(each for each in imported.files if each[0] is imported.wordless)
    remarks = [*_left_out_words(file), *_doubts(file), *_skipped(file, applied), *_notes(file)]
    indented = [f"  {remark}" for remark in remarks[:_MOST_IN_A_REFUSAL]]
    return Refusal("\n".join([f"No words were found in {file.name}.", *indented, _EXAMPLE]))


def given_lines(given: Iterable[Given], dry_run: bool = False) -> Iterator[str]:
    """Who gets which unit and when, and what that replaces."""
    for each in given:
        if each.stays:
            yield f'{each.who} stays on "{each.unit}".'
        elif each.start:
            yield f'For {each.who or "the class"}, "{each.unit}" starts on {day_name(each.start)}.'
        else:
            whose = f" for {each.who}" if each.who else ""
            yield f'This week\'s unit{whose} {"would be" if dry_run else "is now"} "{each.unit}".'
        if each.replaces:
            yield f'  It {"would take" if dry_run else "takes"} the place of "{each.replaces}".'


def syllable_warnings(units: Iterable[Unit]) -> Iterator[str]:
    for unit in units:
        example = checks.marked_syllables(unit)
        if example:
            yield (
                f'Students will have to type the hyphens in "{unit.name}", as in {quoted(example)}.'
                " If they only mark syllables, take them out of the list."
            )


def revived_typos(change: Change) -> Iterator[str]:
    for typo in change.revived:
        yield (
            f'You had corrected {quoted(typo)} in "{change.name}". Adding it again withdraws that '
            "correction, so only this spelling counts in the answers that students gave to it."
        )


def _doubts(file: ListFile) -> Iterator[str]:
    for table in file.reading.tables:
        if table.doubt:
            yield f"{table.doubt.sentence} {_top_row(table)} ({table.place}). {table.doubt.advice}"
    doubted: defaultdict[Doubt, list[Piece]] = defaultdict(list)
    for piece in file.reading.pieces:
        if piece.doubt:
            doubted[piece.doubt].append(piece)
    for doubt, pieces in doubted.items():
        yield f"{doubt.sentence}: {_texts(pieces)} ({_places(pieces)}). {doubt.advice}"
    for notice in file.reading.notices:
        if notice.kind is Topic.LETTERS_GUESSED:
            yield notice.sentence


def _doubts_about_units(file: ListFile, applied: Applied) -> Iterator[str]:
    """Signs that the words were all read, but may have been put into the wrong units."""
    odd_names = [quoted(unit.name) for unit in checks.oddly_named(applied)]
    if odd_names:
        yield (
            "Read as a unit, but is named unlike the others, and may not be spelling words: "
            f"{listed(odd_names, _MOST_QUOTED)}. To leave a list out, use Add Words at the desk."
        )
    titles = checks.possible_titles(applied)
    if titles:
        yield (
            f"Kept, but is unlike the words below it, and may be their title: {_texts(titles)} "
            f"({_places(titles)}). If so, take it out of the list and use --replace."
        )
    repeats = checks.repeated_numbers(file.reading.pieces)
    if repeats:
        yield (
            f"Read as one list, but its numbers repeat, starting with {_texts(repeats)} "
            f"({_places(repeats)}). For several lists, put each one's words under its own heading."
        )


def _spelling_warnings(imported: Import) -> Iterator[str]:
    for typo, meant in imported.typos.items():
        yield f'{quoted(typo)} may be a slip for "{meant}". It was kept as it is.'
    yield from syllable_warnings(imported.units)


def _remarks_by_file(imported: Import) -> Iterator[str]:
    earlier_units: set[str] = set()
    for file, applied in imported.files:
        notes = [*_notes(file), *_naming_notes(applied, imported.chosen_name, earlier_units)]
        remarks = [*_skipped(file, applied), *(f"Note: {note}" for note in notes)]
        if remarks:
            yield f"In {file.name}:"
            yield from (f"  {remark}" for remark in remarks)
        earlier_units.update(key(unit.name) for unit in applied.units)


def _skipped(file: ListFile, applied: Applied) -> Iterator[str]:
    table_places = {table.place for table in file.reading.tables}
    skipped: defaultdict[SkipReason, list[Piece]] = defaultdict(list)
    for piece in file.reading.pieces:
        reason = piece.reason or applied.unused.get(piece)
        if not reason or piece.doubt:
            continue
        is_told_with_table = reason is SkipReason.HEADER and piece.place in table_places
        if not is_told_with_table:
            skipped[reason].append(piece)
    for reason, pieces in skipped.items():
        by_text = defaultdict(list)
        for piece in pieces:
            by_text[piece.text].append(piece)
        if len(by_text) > _MOST_APART:
            count = counted(len(pieces), "piece")
            yield f"Skipped {count}, as each {reason.value}: {_texts(pieces)}."
            continue
        for text, alike in by_text.items():
            yield f"Skipped {_places(alike)}: {quoted(text)} {reason.value}."


def _notes(file: ListFile) -> Iterator[str]:
    header_places = {
        piece.place
        for piece in file.reading.pieces
        if piece.reason is SkipReason.HEADER and not piece.doubt
    }
    headed = {
        _top_row(table): table for table in file.reading.tables if table.place in header_places
    }
    for header, table in headed.items():
        roles = ",".join(role.value for role in table.roles[:20])
        yield f"{header} was taken as a header, and the columns as {roles}."
    for notice in file.reading.notices:
        if notice.is_about_encoding:
            yield f"{notice.sentence} If accents look wrong, use --encoding."
        elif notice.kind is not Topic.LETTERS_GUESSED:
            yield notice.sentence


def _naming_notes(applied: Applied, chosen: str | None, earlier_units: set[str]) -> Iterator[str]:
    if not applied.units:
        yield "No words were found in it."
    elif chosen and not any(unit.name.startswith(chosen) for unit in applied.units):
        yield f'It names its own units, so the name "{chosen}" was not used.'
    joined = [quoted(unit.name) for unit in applied.units if key(unit.name) in earlier_units]
    if joined:
        yield f"Its words joined those of an earlier file in {listed(joined, _MOST_QUOTED)}."


def _unit_reports(outcome: Outcome) -> Iterator[str]:
    imported = outcome.imported
    bonus_words = defaultdict(list)
    for _, applied in imported.files:
        for each in applied.listed:
            if each.is_bonus:
                bonus_words[each.unit].append(each.word.text)
    if sum(len(unit.words) for unit in imported.units) > checks.MOST_CHECKED:
        checked = f"the first {checks.MOST_CHECKED:,} words"
        yield f"Only {checked} were checked for slips and missing clues."
    room = checks.MOST_CHECKED
    for unit, change in zip(imported.units, outcome.changes, strict=True):
        yield (
            f'{"New unit" if change.is_new else "Unit"} "{change.name}": {change.added:,} added, '
            f"{change.updated:,} updated, {change.unchanged:,} unchanged."
        )
        if unit.name in imported.groups:
            yield f"  It is for the group {quoted(imported.groups[unit.name])}."
        yield from (f"  {line}" for line in _details(change, bonus_words[unit.name], room))
        room = max(0, room - len(change.words))


def _details(change: Change, bonus_words: list[str], most_checked: int) -> Iterator[str]:
    missing = bank.missing_clues(change.words, most_checked)
    homophones = [word.text for word in missing.homophones]
    bare = [word.text for word in missing.bare]
    named = {
        "Words": [" or ".join((word.text, *word.also)) for word in change.words],
        "Bonus words, which are tested and graded like the rest": bonus_words,
        "No sentence, though another word sounds the same": homophones,
        "No meaning or sentence, here or in the word bank": bare,
        "Removed": change.removed,
    }
    for label, texts in named.items():
        if texts:
            yield f"{label}: {listed(texts, _MOST_LISTED)}"
    if change.new_tip:
        yield "The tip changed."
    if change.new_order:
        yield "The order of the words changed."
    if change.left_over:
        yield (
            f"Also in the unit, but not in this list: {listed(change.left_over, _MOST_LISTED)}. "
            "To remove such words, use --replace."
        )


def _units_not_given(outcome: Outcome) -> Iterator[str]:
    """Say so if only the first of several new units became this week's."""
    given = {each.unit for each in outcome.given if not each.stays}
    waiting = [change for change in outcome.changes if change.is_new and change.name not in given]
    if given and waiting:
        names = listed([quoted(change.name) for change in waiting], _MOST_WAITING)
        yield f"Left for later: {names}. To make another unit this week's, use --current NAME."


def _left_out_words(file: ListFile) -> Iterator[str]:
    texts = [likely.text for likely in likely_words(file.reading)]
    if texts:
        yield (
            f"Check: These look like list words, but were left out of {file.name}: "
            f"{', '.join(texts)}. To add any, use --unit and --words."
        )


def _top_row(table: TableReading) -> str:
    return quoted(", ".join(top for top in table.tops[:20] if top))


def _texts(pieces: list[Piece]) -> str:
    texts = list(dict.fromkeys(piece.text for piece in pieces))
    texts[:_MOST_QUOTED] = map(quoted, texts[:_MOST_QUOTED])  # the rest are only counted
    return listed(texts, _MOST_QUOTED)


def _places(pieces: list[Piece]) -> str:
    if len(pieces) == 1:
        return pieces[0].place
    return f"{pieces[0].place} and {len(pieces) - 1:,} more"
