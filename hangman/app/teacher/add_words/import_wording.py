"""A notice's facts in words. What to do about it is for the command or the desk to add."""

from hangman.report.tables import counted, listed
from hangman.wordlists.notices import Doubt, Notice, SkipReason, Topic

_MOST_QUOTED = 12
_MOST_LISTED = 1000  # every word of any ordinary list

REASONS = {
    SkipReason.CROSSED_OUT: "is crossed out",
    SkipReason.HIDDEN_SHEET: "is a hidden sheet",
    SkipReason.HIDDEN_ROW: "is in a hidden row",
    SkipReason.HIDDEN_COLUMN: "is in a hidden column",
    SkipReason.PAGE_FRAME: "is a link or part of the page's frame",
    SkipReason.PAGE_MARGIN: "is a page number, header or footer",
    SkipReason.PICTURE: "is a picture",
    SkipReason.SIDEWAYS: "is written sideways",
    SkipReason.NO_LETTERS: "has no letters",
    SkipReason.TOO_LONG: "is too long for a word",
    SkipReason.GARBLED: "has a letter that was garbled when the file was saved",
    SkipReason.WORD_PART: "is a part of a word",
    SkipReason.ADDRESS: "is a file's name or an address",
    SkipReason.BLANK: "has a blank to fill in",
    SkipReason.SYMBOL: "has a sign that no word has",
    SkipReason.MIXED_ALPHABETS: "mixes letters of different alphabets",
    SkipReason.ENDING: "was kept without its ending",
    SkipReason.SENTENCE: "is a sentence, not a word",
    SkipReason.LABEL: "is a label, not a word",
    SkipReason.LETTER: "is a greeting or a signature",
    SkipReason.HEADER: "is a header",
    SkipReason.UNLIKE_THE_LIST: "is unlike the words around it",
    SkipReason.EXERCISE: "is part of an exercise",
    SkipReason.OTHER_SECTION: "is under a heading that is not the list's",
    SkipReason.NO_WORD: "has nothing in a column of words",
    SkipReason.NO_COLUMN: "does not fit the table's columns",
    SkipReason.REPEAT: "is already in this unit",
    SkipReason.EMPTY_HEADING: "is a heading with no words under it",
    SkipReason.TITLE: "is a title or a sub-heading",
    SkipReason.CHOSEN: "was your choice",
}
_SENTENCES = {
    Doubt.KEPT: "Kept, but may be a title or a remark: {quoted} ({place}).",
    Doubt.NOT_KEPT: "Not taken as a word, but may be one: {quoted} ({place}).",
    Doubt.SPLIT_AT_SPACES: "Split into words at each space: from {first} ({place}).",
    Doubt.KEPT_WHOLE: "Kept whole, but may be several words: {quoted} ({place}).",
    Doubt.SECOND_SPELLING: "Taken as a second spelling of the word before: {quoted} ({place}).",
    Doubt.TWO_WORDS: "Kept apart from the next word, which may be its second spelling: {quoted}.",
    Doubt.MEANING_BELOW: "Lines were read as the meanings of the words above: {first} ({place}).",
    Doubt.NAMED_LIST: "Read as a heading, and not as a word with its meaning: {quoted} ({place}).",
    Doubt.LIST_AS_MEANING: "Read as a meaning, but may be more words: {quoted} ({place}).",
    Doubt.COLUMN_OF_CLUES: "The table that starts {first} has no header. It was read as {fact}.",
    Doubt.COLUMNS_OF_WORDS: "Both columns of the table that starts {first} were read as words.",
    Doubt.COLUMNS_OF_LISTS: "Each column was read as a list, under the headings {first}.",
    Topic.MISSPELLED: '{first} may be a slip for "{fact}". It was kept as it is.',
    Topic.SYLLABLES: (
        'Pupils will have to type the hyphens in "{fact}", as in {first}. '
        "If they only mark syllables, take them out of the list."
    ),
    Topic.PARTLY_CHECKED: "Only the first {0:,} words were checked for slips and missing clues.",
    Topic.ENCODING_GUESSED: "It was read as {fact}.",
    Topic.ENCODING_MIXED: "Some of it is not UTF-8 like the rest.",
    Topic.LETTERS_GUESSED: "The PDF does not name some letters. Look at the words with {quoted}.",
    Topic.ATTACHMENT: "Its attachment {first} was not read. If the words are there, save that.",
    Topic.COLUMNS: "{first} was taken as a header, and the columns as {fact}.",
    Topic.NAME_UNUSED: 'It names its own units, so the name "{fact}" was not used.',
    Topic.FILES_JOINED: "Its words joined those of an earlier file in {quoted}.",
    Topic.NO_WORDS: "No words were found in it.",
    Topic.NEW_UNIT: 'New unit "{fact}": {0:,} added, {1:,} updated, {2:,} unchanged.',
    Topic.OLD_UNIT: 'Unit "{fact}": {0:,} added, {1:,} updated, {2:,} unchanged.',
    Topic.GROUP: "It is for the group {first}.",
    Topic.WORDS: "Words: {all}",
    Topic.HOMOPHONES_WITHOUT_CLUE: "No sentence, though another word sounds the same: {all}",
    Topic.WITHOUT_CLUE: "No meaning or sentence, here or in the word bank: {all}",
    Topic.NEW_TIP: "The tip changed.",
    Topic.NEW_ORDER: "The order of the words changed.",
    Topic.REMOVED: "Removed: {all}",
    Topic.LEFT_OVER: "Also in the unit, but not in this list: {all}.",
    Topic.THIS_WEEK: 'This week\'s unit is now "{fact}".',
    Topic.WOULD_BE_THIS_WEEK: 'This week\'s unit would be "{fact}".',
    Topic.GIVEN: 'This week\'s unit for {all} is now "{fact}".',
    Topic.WOULD_BE_GIVEN: 'This week\'s unit for {all} would be "{fact}".',
    Topic.PLANNED: 'For {all}, "{fact}" starts on {place}.',
    Topic.STAYS: '{all} stays on "{fact}".',
}


def sentence(notice: Notice) -> str:
    texts = [*map(_quoted, notice.texts[:_MOST_QUOTED]), *notice.texts[_MOST_QUOTED:]]
    quoted, count = listed(texts, _MOST_QUOTED), sum(notice.numbers[:1])
    if not isinstance(notice.kind, SkipReason):
        return _SENTENCES[notice.kind].format(
            *notice.numbers,
            first="".join(texts[:1]),
            quoted=quoted,
            all=listed(notice.texts, _MOST_LISTED),
            fact=notice.fact,
            place=notice.place if count < 2 else f"{notice.place} and {count - 1:,} more",
        )
    if len(texts) > 1:
        return f"Skipped {counted(count, 'piece')}, as each {REASONS[notice.kind]}: {quoted}."
    more = f" and {count - 1:,} more" if count > 1 else ""
    return f"Skipped {notice.place}{more}: {quoted} {REASONS[notice.kind]}."


def _quoted(text: str) -> str:
    text = "".join(point if point.isprintable() else "?" for point in " ".join(text[:200].split()))
    return f'"{text if len(text) <= 60 else text[:57] + "..."}"'
