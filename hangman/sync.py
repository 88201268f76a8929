"""Share words, classes and results with other computers, through a folder that they all reach."""

import argparse
import sys
from collections.abc import Sequence
from datetime import datetime

from hangman import console
from hangman.report import as_text, sync_summary
from hangman.store.database import Database
from hangman.store.location import database_path
from hangman.store.sync import exchange as sync


def main(argv: Sequence[str] | None = None) -> int:
    return console.run(lambda: _run(argv))


def _run(argv: Sequence[str] | None) -> None:
    parser = argparse.ArgumentParser(prog="hangman-sync", description=__doc__)
    add = parser.add_argument
    add("folder", metavar="FOLDER", nargs="?", help="remembered, so it is needed only once")
    add("--db", metavar="FILE", help="the database (default: the one that the game uses)")
    add("--stop", action="store_true", help="forget the folder; nothing is deleted")
    options = parser.parse_args(argv)
    if options.folder == "" or (options.folder and options.stop):
        parser.error("give either a folder's name or --stop")
    database, now = Database(database_path(options.db)), datetime.now()
    if options.stop:
        sync.stop(database)
        print("This computer no longer syncs.")
        return
    synced = (
        sync.join(database, options.folder, now) if options.folder else sync.sync(database, now)
    )
    print(*map(as_text.safe, sync_summary.sentences(synced)), sep="\n")
    if synced.unsent:
        raise synced.unsent


if __name__ == "__main__":
    sys.exit(main())
