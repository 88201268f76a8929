"""What an import did, or would do, as the lines that the command prints."""

from collections.abc import Iterable, Iterator

from hangman.app.teacher.add_words import import_notices
from hangman.app.teacher.add_words.import_wording import sentence
from hangman.app.teacher.add_words.importing import Import, Outcome
from hangman.core.refusal import Refusal
from hangman.wordlists.notices import Doubt, Notice, SkipReason, Topic

_ADVICE = {
    Doubt.KEPT: 'If it is a title, end it with ":".',
    Doubt.NOT_KEPT: "To keep every line, use --columns word.",
    Doubt.SPLIT_AT_SPACES: "To keep each line whole, use --columns word.",
    Doubt.KEPT_WHOLE: "To split at spaces, use --columns words.",
    Doubt.SECOND_SPELLING: "For two words, use --columns words.",
    Doubt.TWO_WORDS: "For one word, write OR between them.",
    Doubt.MEANING_BELOW: "If they are words, use --columns word.",
    Doubt.NAMED_LIST: "For a word and its meaning, use --columns word,hint.",
    Doubt.LIST_AS_MEANING: "For words, put the heading on a line of its own.",
    Doubt.COLUMN_OF_CLUES: "If every cell is a word, use --columns words.",
    Doubt.COLUMNS_OF_WORDS: "For meanings, use --columns word,hint.",
    Doubt.COLUMNS_OF_LISTS: "For words and meanings, use --columns header,word,hint.",
    Topic.ENCODING_GUESSED: "If accents look wrong, use --encoding.",
    Topic.ENCODING_MIXED: "If need be, use --encoding.",
    Topic.LEFT_OVER: "To remove such words, use --replace.",
}
_UNINDENTED = (
    Topic.NEW_UNIT,
    Topic.OLD_UNIT,
    Topic.THIS_WEEK,
    Topic.WOULD_BE_THIS_WEEK,
    Topic.GIVEN,
    Topic.WOULD_BE_GIVEN,
    Topic.PLANNED,
    Topic.STAYS,
)
_EXAMPLE = """A good file has one word on each line, with a meaning if you like:

    Week 3
    otter - a river animal
    heron"""
_MOST_IN_A_REFUSAL = 12


def report_lines(outcome: Outcome, dry_run: bool = False) -> Iterator[str]:
    return _lines(import_notices.of_outcome(outcome, dry_run), len(outcome.imported.files) > 1)


def no_words(imported: Import) -> Refusal:
    name = imported.wordless.name if imported.wordless else ""
    notices = import_notices.of_files(imported)
    said = [f"  {_said(n)}" for n in notices if n.file == name and n.kind is not Topic.NO_WORDS]
    return Refusal(
        "\n".join([f"No words were found in {name}.", *said[:_MOST_IN_A_REFUSAL], _EXAMPLE])
    )


def _lines(notices: Iterable[Notice], of_several_files: bool) -> Iterator[str]:
    file = ""
    for notice in notices:
        if import_notices.is_doubt(notice):
            where = f" {notice.file}" if of_several_files and notice.file else ""
            yield f"Check{where}: {_said(notice)}"
        elif notice.file:
            if notice.file != file:
                file = notice.file
                yield f"In {file}:"
            yield f"  {'' if isinstance(notice.kind, SkipReason) else 'Note: '}{_said(notice)}"
        elif notice.kind in _UNINDENTED or notice.kind is Topic.PARTLY_CHECKED:
            yield _said(notice)
        else:
            yield f"  {_said(notice)}"


def _said(notice: Notice) -> str:
    return f"{sentence(notice)} {_ADVICE.get(notice.kind, '')}".rstrip()
