"""Show who needs help with which words, and gather results from other computers."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from datetime import date, datetime

from hangman import console
from hangman.app.teacher.settings import syncing
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.pupils import Pupil
from hangman.core.school.weeks import read_day
from hangman.core.units import Unit
from hangman.report import as_csv, as_html, as_text, class_report, pupil_report
from hangman.report.class_work import ClassWork
from hangman.report.cohort import Cohort
from hangman.report.gradebook import Gradebook, Term
from hangman.report.tables import Page
from hangman.store import held, odd_rows
from hangman.store.database import Connection, Database
from hangman.store.files import refuse_unwritable, write_whole
from hangman.store.location import database_path
from hangman.store.school import classes, level_checks, plans


def parser() -> argparse.ArgumentParser:
    found = argparse.ArgumentParser(
        prog="hangman-report", description=__doc__, epilog="As a FILE, - means standard output."
    )
    add = found.add_argument
    add("--db", metavar="FILE", help="the database (default: the one that the game uses)")
    add("--class", metavar="NAME", dest="class_name", help="which class (default: the first)")
    add("--group", metavar="NAME", help="only this group of the class")
    add("--unit", metavar="NAME", help="only this unit (default: this week's, then the others)")
    add("--pupil", metavar="NAME", help="only this pupil: their page to send home")
    add("--csv", metavar="FILE", help="write one row per pupil and word, for a spreadsheet")
    add("--html", metavar="FILE", help="write the report and each pupil's page, for printing")
    add("--gradebook", metavar="FILE", help="write each pupil's pretests and tests by week, as CSV")
    add("--levels", metavar="FILE", help="write each pupil's level from the level check, as CSV")
    add("--home", metavar="FILE", help="write the page for practice at home, for this week's unit")
    add("--from", metavar="YYYY-MM-DD", dest="first", help="only tests from this day")
    add("--to", metavar="YYYY-MM-DD", dest="last", help="only tests up to this day")
    add(
        "--merge",
        metavar="OTHER.db",
        nargs="+",
        action="extend",
        help="gather pupils and results from other computers' files, which are left as they are",
    )
    return found


def main(argv: Sequence[str] | None = None) -> int:
    usage = parser()
    options = usage.parse_args(argv)
    files = _files(options)
    if len({path if path == "-" else os.path.abspath(path) for path in files}) < len(files):
        usage.error("each file to write needs a different name")
    if options.merge and options.pupil is not None:
        usage.error("merge first, then ask for the pupil")  # an unknown name must change nothing
    if "" in files:
        usage.error("name the file to write, or give - for standard output")
    try:
        first = date.min if options.first is None else read_day(options.first)
        last = date.max if options.last is None else read_day(options.last)
    except Refusal as refusal:
        usage.error(str(refusal))
    if first > last:
        usage.error("--from is later than --to")
    # A year's results are a great many tuples and no cycles; looking for some slows the report.
    gc.disable()
    try:
        return console.run(lambda: _run(options, Term(first, last)))
    finally:
        gc.enable()


def _files(options: argparse.Namespace) -> list[str]:
    paths = options.csv, options.html, options.gradebook, options.levels, options.home
    return [path for path in paths if path is not None]


def _run(options: argparse.Namespace, term: Term) -> None:
    database = Database(database_path(options.db))
    files = _files(options)
    for path in files:
        _check_destination(path)
    for line in syncing.before_command(database, creating=False):
        print(line, file=sys.stderr)
    held.take_up(database)
    news = sys.stderr if "-" in files else sys.stdout
    if options.merge:
        print(*map(as_text.safe, _merge(database, options)), sep="\n", file=news)
        if not files and options.unit is None:
            return
    _report(database, options, term)
    for path in files:
        if path != "-":
            print(f"Wrote {os.path.abspath(path)}", file=news)


def _merge(database: Database, options: argparse.Namespace) -> list[str]:
    """Gather the other files, and return what to tell the teacher."""
    from hangman.app.teacher import questions
    from hangman.report.merge_summary import sentences
    from hangman.store.sync.merge import merge

    if (options.unit, options.class_name, options.group) != (None, None, None):
        with database.reading() as db:
            _subject(db, options)  # an unknown name must change nothing
    said = sentences(merge(database, options.merge))
    with database.reading() as db:
        return said + questions.for_command(db, datetime.now())


def _report(database: Database, options: argparse.Namespace, term: Term) -> None:
    """Write each file that was asked for, or with none, print the report."""
    files = _files(options)
    with database.reading() as db:
        _warn_of_odd_rows(db)
        audience, unit_id = _subject(db, options)
        if files and set(files) <= {options.gradebook, options.levels, options.home}:
            cohort = Cohort(db, date.today(), audience)
        else:
            shows_pupils = bool(files) or options.pupil is not None
            cohort = ClassWork(
                db, date.today(), audience, unit_id, whole=not unit_id, old_rounds=shows_pupils
            )
        levels = level_checks.latest_placements(db, cohort.pupils) if options.levels else {}
        pupil = None if options.pupil is None else cohort.pupil_called(options.pupil)
        if options.home:
            page = _practice_page(db, cohort, unit_id, pupil)
    if options.home:
        _write(options.home, page, "utf-8")
    if options.gradebook:
        text = as_csv.gradebook(Gradebook(cohort, term, unit_id), pupil)
        _write(options.gradebook, text, "utf-8-sig")  # Excel needs the BOM
    if options.levels:
        text = as_csv.levels([pupil] if pupil else cohort.pupils, levels)
        _write(options.levels, text, "utf-8-sig")
    if isinstance(cohort, ClassWork):
        _report_work(cohort, cohort.units.get(unit_id), pupil, options, term)


def _report_work(
    work: ClassWork, unit: Unit | None, pupil: Pupil | None, options: argparse.Namespace, term: Term
) -> None:
    """Write or print the reports that go word by word."""
    if options.csv:
        _write(options.csv, as_csv.words(work, pupil), "utf-8-sig")
    if options.html:
        pages = [] if pupil else _class_pages(work, unit, term)
        pages += pupil_report.pages(work, unit, term, pupil)
        _write(options.html, as_html.render(pages), "utf-8")
    if _files(options):
        return
    if pupil:
        print(as_text.render(pupil_report.pages(work, unit, term, pupil)), end="")
    else:
        print(as_text.render(_class_pages(work, unit, term)), end="")


def _practice_page(db: Connection, cohort: Cohort, unit_id: int, pupil: Pupil | None) -> str:
    """For the unit that was named, or else the pupil's, or else the report's first."""
    from hangman.app.teacher.printing import handouts  # it is slow to load

    if pupil and not unit_id:
        unit_id = cohort.timetable.unit_on(pupil, cohort.today)
    if not unit_id:
        weeks_units = ClassWork(db, cohort.today, cohort.audience).weeks_units
        if not weeks_units:
            raise Refusal("There is no unit to make a practice page of. Add words first.")
        unit_id = weeks_units[0].id
        if len(weeks_units) > 1:
            choice = f'The page is for "{weeks_units[0].name}". For another, use --group or --unit.'
            print(as_text.safe(choice), file=sys.stderr)
    return handouts.page_for_practice(db, cohort.audience.class_id, unit_id, pupil)


def _warn_of_odd_rows(db: Connection) -> None:
    found = odd_rows.find(db)
    if found:
        from hangman.report import sync_summary  # it loads all of sync

        for line in sync_summary.odd_rows(found):
            print(as_text.safe(line), file=sys.stderr)


def _class_pages(work: ClassWork, unit: Unit | None, term: Term) -> list[Page]:
    """The report on one unit, or else the whole report and the gradebook."""
    pages = class_report.pages(work, unit)
    if unit:
        return pages
    book = Gradebook(work, term)
    return pages + book.pages() if book.columns else pages


def _subject(db: Connection, options: argparse.Namespace) -> tuple[Audience, int]:
    """Whom the report is of, and the ID of its one unit, or 0."""
    school, name, group = classes.load(db), options.class_name, options.group
    class_id = school.class_id() if name is None else school.class_called(name).id
    group_id = "" if group is None else school.group_called(class_id, group).id
    unit_id = 0 if options.unit is None else plans.find_unit(db, options.unit, class_id).id
    return Audience(class_id, group_id), unit_id


def _check_destination(path: str) -> None:
    """Refuse now what would fail later, so that a refusal leaves nothing merged or half written."""
    if path == "-":
        return
    folder = os.path.dirname(os.path.abspath(path))
    if os.path.exists(path) and not os.path.isfile(path):
        raise Refusal(f"{path} is a folder or a device. Name a file, or - for standard output.")
    if not os.path.isdir(folder):
        raise Refusal(f"{path} could not be written: the folder {folder} does not exist.")
    refuse_unwritable(path)


def _write(path: str, text: str, encoding: str) -> None:
    if path == "-":
        sys.stdout.buffer.write(text.encode("utf-8"))
    else:
        write_whole(path, text.encode(encoding))


if __name__ == "__main__":
    sys.exit(main())
