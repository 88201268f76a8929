"""Going back to an automatic copy, when the database is damaged."""

import os
from datetime import datetime
from typing import NamedTuple

from hangman.store.backups import backup
from hangman.store.database import Database


class Offer(NamedTuple):
    database: Database
    copy: str

    @property
    def question(self) -> str:
        made = datetime.fromtimestamp(os.path.getmtime(self.copy))
        return (
            f"The database {self.database.path} is damaged. Please fetch your teacher.\n\n"
            f"There is a good copy from {made:%A, %B} {made.day}, {made:%Y, %H:%M}. Go back to it? "
            "The damaged file is kept. If this computer syncs, the newer work comes back by itself."
        )

    def accept(self) -> str:
        """Gives the path of the damaged file, unless it was empty."""
        return backup.restore(self.database, self.copy, datetime.now())


def offer(path: str) -> Offer | None:
    database = Database(path)
    copy = backup.latest_good_copy(database)
    return Offer(database, copy) if copy else None
