"""Going back to an automatic copy, when the database is damaged."""

from datetime import datetime
from typing import NamedTuple

from hangman.store.backups import backup
from hangman.store.database import Database


class CopyOffer(NamedTuple):
    database: Database
    copy: backup.GoodCopy

    @property
    def question(self) -> str:
        day = self.copy.last_day
        work = f", with work up to {day:%A, %B} {day.day}, {day.year}" if day else ""
        return (
            f"The database {self.database.path} is damaged. Please fetch your teacher.\n\n"
            f"There is a good copy{work}. Go back to it? "
            "The damaged file is kept. If this computer syncs, the newer work comes back by itself."
        )

    def accept(self) -> str:
        """Put the copy in place. Gives the path of the damaged file, unless that was empty."""
        return backup.restore(self.database, self.copy.path, datetime.now())


def offer(path: str) -> CopyOffer | None:
    database = Database(path)
    copy = backup.latest_good_copy(database, datetime.now())
    return CopyOffer(database, copy) if copy else None
