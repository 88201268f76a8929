"""The teacher's command for adding, listing and exporting words: arguments and printing only."""

import argparse
import dataclasses
import io
import sys
from datetime import date
from functools import partial

from hangman import console
from hangman.app import ready_made
from hangman.app.teacher import seeding, unit_lists
from hangman.app.teacher.add_words import importing
from hangman.app.teacher.settings import syncing
from hangman.app.teacher.students import adding
from hangman.core.refusal import Refusal
from hangman.core.school.class_tests import Kind
from hangman.core.school.weeks import read_day
from hangman.store import held
from hangman.store.database import Database
from hangman.store.location import database_path
from hangman.wordlists.pieces import Columns
from hangman.wordlists.reading import collector_paused

_EXAMPLES = """examples:
  %(prog)s week3.docx --dry-run
  %(prog)s week3.docx
  %(prog)s --unit "Week 3" --words otter heron "ice cream"
  %(prog)s --group Red --pupils "Ana Lee" "Ben Ortiz"
  %(prog)s --roster class.xlsx --dry-run
  %(prog)s --group Red --from 2026-09-14 term.docx
  %(prog)s week4.docx --from 2026-09-21 --test 2026-09-25
  %(prog)s --export words.csv"""


def main(argv: list[str] | None = None) -> int:
    return console.run(lambda: _seed(_arguments(argv)))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="Add spelling words to Hangman from the file that you already have.\n"
        "With no arguments: list the units, or make a database with the starter units.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="a word list, a folder of them, or - for input"
    )
    parser.add_argument(
        "--db", metavar="FILE", help="the database, if it is not the one that the game finds"
    )
    parser.add_argument("--undo", action="store_true", help="take back this computer's last change")
    _add_word_options(parser)
    _add_unit_options(parser)
    _add_class_options(parser)
    _add_test_options(parser)
    return parser


def _add_word_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("adding words").add_argument
    add("--words", nargs="+", action="extend", metavar="WORD", help="add these words")
    add("--unit", metavar="NAME", help="the unit to add to, correct or export")
    add("--dry-run", action="store_true", help="show what would happen, and write nothing")
    add("--replace", action="store_true", help="make each unit equal to the file")
    add("--keep-current", action="store_true", help="do not make a new unit this week's")
    add("--encoding", metavar="NAME", help="a text file's encoding, such as windows-1250")
    add("--columns", metavar="LIST", help="what the columns are, such as hint,word; or words")
    add("--starter", action="store_true", help="add the starter units")
    add("--ready-made", nargs="?", const="", metavar="NAME", help="add a collection, or list them")


def _add_unit_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("units").add_argument
    add("--list", action="store_true", help="list the units")
    add("--current", metavar="NAME", help="make this the unit of the week")
    add(
        "--remove",
        action="append",
        default=[],
        metavar="NAME",
        help="remove a unit or a collection",
    )
    add("--correct", nargs=2, metavar=("OLD", "NEW"), help="correct a typo, in grades too")
    add("--export", metavar="FILE", help="write the units as CSV; - is standard output")
    add(
        "--fill-clues", action="store_true", help="export the word bank's clues where none is given"
    )
    add("--reset-pin", action="store_true", help="remove the PIN of the teacher's desk")


def _add_class_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("classes, groups and weeks").add_argument
    add("--class", metavar="NAME", dest="class_name", help="which class (default: the first)")
    add("--group", metavar="NAME", help="the words or the pupils are for this group alone")
    add(
        "--from",
        metavar="YYYY-MM-DD",
        dest="start",
        type=_day,
        help="start on that day; several units take a week each",
    )
    add(
        "--pupils",
        nargs="+",
        action="extend",
        default=[],
        metavar="NAME",
        help="add them to the class, or move them to --group",
    )
    add("--roster", metavar="FILE", help="add the pupils of a class list; - is standard input")


def _add_test_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("tests on screen")
    add = partial(group.add_argument, metavar="YYYY-MM-DD", type=_day, action="append", default=[])
    add("--test", help="set a test for that day, of each unit that is then in use")
    add("--pretest", help="set a pretest in the same way")
    add("--level-check", help="set the check that finds each pupil's level")


def _day(text: str) -> date:
    try:
        return read_day(text)
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(str(refusal)) from None


def _arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = _parser()
    given = parser.parse_intermixed_args(argv)
    for is_broken, message in _rules(given):
        if is_broken:
            parser.error(message)
    return given


def _rules(given: argparse.Namespace) -> list[tuple[object, str]]:
    """Each rule about which options go together: whether it is broken, and what to say if so."""
    has_words = given.files or given.words
    gives_words = has_words or given.starter or given.ready_made
    has_file = given.files or given.roster is not None
    return [
        (given.roster is not None and given.pupils, "give --roster or --pupils, not both"),
        (given.files and given.words, "give files or --words, not both"),
        (given.encoding is not None and not has_file, "--encoding and --columns need a file"),
        (given.columns is not None and not given.files, "--encoding and --columns need a file"),
        (
            (given.replace or given.keep_current) and not has_words,
            "--replace and --keep-current need a file or --words",
        ),
        (
            given.unit is not None and not (has_words or given.correct) and given.export is None,
            "--unit needs a file, --words, --correct or --export; to choose a unit, use --current",
        ),
        (given.fill_clues and given.export is None, "--fill-clues needs --export"),
        (
            given.start and given.current is None and (given.keep_current or not gives_words),
            "--from needs words to add or --current, and does not go with --keep-current",
        ),
    ]


@collector_paused()
def _seed(given: argparse.Namespace) -> None:
    database = Database(database_path(given.db))
    request = _request(given)
    the_rest = dataclasses.replace(request, undo=False, class_name=None, group=None)
    if request.undo and the_rest.changes:
        raise Refusal("--undo takes back the last change, so it does not go with a new one.")
    if given.ready_made == "":
        print(*unit_lists.ready_made_listing(), sep="\n")
        if request.is_empty:
            return
    if not given.dry_run:
        for line in syncing.before_command(database, request.creates or request.is_empty):
            print(line, file=sys.stderr)
    if request.is_empty:
        request = seeding.default_request(database, given.dry_run)
    if not request.dry_run:
        held.take_up(database)
    lines, exported = seeding.carry_out(database, request)
    if request.changes and not request.dry_run:
        lines += syncing.after_command(database)
    _print(lines, exported)


def _request(given: argparse.Namespace) -> seeding.Request:
    imported = _read_words(given)
    return seeding.Request(
        imported,
        replace=given.replace,
        keep_current=given.keep_current,
        collections=_collections(given),
        remove=tuple(given.remove),
        correct=given.correct and (*given.correct, given.unit),
        current=given.current,
        reset_pin=given.reset_pin,
        listing=given.list,
        export=given.export,
        export_unit=None if imported else given.unit,
        fill_clues=given.fill_clues,
        dry_run=given.dry_run,
        class_name=given.class_name,
        group=given.group,
        start=given.start,
        pupils=tuple(given.pupils),
        roster=_read_roster(given),
        undo=given.undo,
        tests=(
            *((Kind.PRETEST, day) for day in given.pretest),
            *((Kind.TEST, day) for day in given.test),
            *((Kind.LEVEL_CHECK, day) for day in given.level_check),
        ),
    )


def _read_words(given: argparse.Namespace) -> importing.Import | None:
    if given.words:
        return importing.read_words(given.words, given.unit)
    if not given.files:
        return None
    if "-" in given.files and sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        print(f"Paste or type the words, then press {end}.", file=sys.stderr)
    loaded = importing.load_files(given.files, given.encoding)
    files = importing.read(loaded, Columns.parse(given.columns))
    return importing.gather(files, given.unit)


def _read_roster(given: argparse.Namespace) -> adding.RosterDraft | None:
    if given.roster is None:
        return None
    return adding.read_for_command(given.roster, given.encoding)


def _collections(given: argparse.Namespace) -> tuple[ready_made.Collection, ...]:
    collections = []
    if given.starter:
        collections.append(ready_made.STARTER)
    if given.ready_made:
        collections.append(ready_made.find(given.ready_made))
    return tuple(collections)


def _print(lines: list[str], exported: str) -> None:
    """Print the report. An export to standard output takes its place, and it goes to stderr."""
    if not exported:
        print(*lines, sep="\n")
        return
    print(*lines, sep="\n", file=sys.stderr)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows pipe would lose letters to its code page, and double each line's ending.
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    print(exported, end="")


if __name__ == "__main__":
    sys.exit(main())
