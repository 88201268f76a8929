"""Share words, classes and results with other computers, through a folder that they all reach."""

import argparse
import sys
from collections.abc import Sequence
from datetime import datetime

from hangman import console
from hangman.app.teacher import questions
from hangman.report import as_text, sync_summary
from hangman.store import held
from hangman.store.database import Database
from hangman.store.location import database_path
from hangman.store.sync import computers_folder, exchange, sync_state


def main(argv: Sequence[str] | None = None) -> int:
    return console.run(lambda: _run(argv))


def _run(argv: Sequence[str] | None) -> None:
    options = _options(argv)
    database, now = Database(database_path(options.db)), datetime.now()
    held.take_up(database)
    if options.stop:
        exchange.stop(database)
        print("This computer no longer syncs.")
        return
    if options.folder:
        synced = exchange.join(database, options.folder, now)
    else:
        computers_folder.adopt(database, creating=True)
        synced = exchange.sync(database, now)
    with database.reading() as db:
        warnings = sync_summary.computer_warnings(sync_state.heard(db), now)
        asked = questions.for_command(db, now)
    for sentence in sync_summary.sentences(synced) + warnings + asked:
        print(as_text.safe(sentence))
    if synced.unsent:
        raise synced.unsent


def _options(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="hangman-sync", description=__doc__)
    add = parser.add_argument
    add("folder", metavar="FOLDER", nargs="?", help="remembered, so it is needed only once")
    add("--db", metavar="FILE", help="the database (default: the one that the game uses)")
    add("--stop", action="store_true", help="forget the folder; nothing is deleted")
    options = parser.parse_args(argv)
    if options.folder == "" or (options.folder and options.stop):
        parser.error("give either a folder's name or --stop")
    return options


if __name__ == "__main__":
    sys.exit(main())
