"""Syncing through a folder that some other service carries between computers.

Read the files that are new; publish what no file holds; and, when files pile up or hold a pupil who
has gone, publish their facts in one and delete them. Each step is safe to repeat or to cut short.
"""

import os
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from datetime import datetime
from typing import NamedTuple

from hangman.core.refusal import Refusal
from hangman.store import undo
from hangman.store.backups import erasing, school_year
from hangman.store.database import Connection, Database
from hangman.store.migrations import steps as migrations
from hangman.store.school import classes, pupils
from hangman.store.sync import facts, sync_file, sync_state
from hangman.store.sync import reconcile as meeting
from hangman.store.sync.file_contents import Contents
from hangman.store.sync.sync_file import Flaw, FlawedFile
from hangman.store.sync.sync_state import MOST_RESULTS, KnownFile

MOST_FILES = 60


class Synced(NamedTuple):
    folder: str
    edits: int  # to anything but results, that came from other computers
    results: int
    sent: int  # files
    met: meeting.Met
    archive: str  # where this computer's year went, if another had begun a new one
    last_year: int  # results that went to the archive, as their pupils had
    flawed: dict[str, Flaw]  # by file name; only those that have not been told of before
    warning: str  # usually empty; see erasing.finish
    unsent: Refusal | None  # why this computer's changes are still waiting


class FolderPreview(NamedTuple):
    classes: dict[str, list[str]]  # the pupils' names, by their class's
    heard: dict[str, str]
    files: int


def preview(folder: str) -> FolderPreview:
    """Whose folder it is, to see before joining. Nothing is changed."""
    names, heard = sync_file.listing(folder), dict[str, str]()
    with closing(sqlite3.connect(":memory:")) as db:
        migrations.create(db)
        for name in names:
            with suppress(FlawedFile):
                contents = sync_file.read(folder, name)
                offered = contents.todays_facts(db)
                facts.take(db, (f for f in offered if f.table not in ("Words", "Places")))
                heard |= {who: max(at, heard.get(who, "")) for who, at in contents.heard.items()}
        pupils.join_namesakes(db, pupils.roster(db))
        found = {
            each.name: [pupil.name for pupil in pupils.roster(db, each.id)]
            for each in classes.load(db).classes
        }
    return FolderPreview(found, heard, len(names))


def join(database: Database, folder: str, now: datetime) -> Synced:
    """Sync with this folder, now and from now on. A missing database is made."""
    folder = os.path.abspath(os.path.expanduser(folder))
    if not folder.isprintable():
        raise Refusal(f"The folder {folder!a} has a character that cannot be stored.")
    is_empty = not sync_file.listing(folder)
    with database.writing(create=True) as db:
        migrations.begin_stamping(db)
        sync_state.choose_folder(db, folder, is_empty)
    return _Sync(database, now).run(joining=True)


def stop(database: Database) -> None:
    """The database and the folder each keep what they have."""
    with database.writing() as db:
        sync_state.choose_folder(db, "", is_empty=False)


def sync(database: Database, now: datetime) -> Synced:
    return _Sync(database, now).run(joining=False)


class _Sync:
    def __init__(self, database: Database, now: datetime) -> None:
        self._database, self._now = database, now
        with database.reading() as db:
            self._folder, _, self._told = sync_state.status(db)
            self._known, self._circles = sync_state.files(db), sync_state.circles(db)
        if not self._folder:
            raise Refusal("This computer has no sync folder yet. Name one, such as E:\\Spelling.")
        self._sizes = sync_file.listing(self._folder)
        self._flawed: dict[str, Flaw] = {}
        self._edits = self._results = 0
        self._met, self._archive = meeting.Met([], [], []), ""

    def run(self, joining: bool) -> Synced:
        new = self._unread()
        if not joining and len(new) == len(self._sizes):
            self._check_is_ours(new)
        self._receive(new)
        self._receive([name for name in self._unread() if name not in new])  # see PupilReturned
        last_year = school_year.sweep(self._database)
        sent, unsent = 0, None
        try:
            sent = self._send()
        except Refusal as refusal:
            unsent = refusal
        copies = filter(sync_file.is_copy, self._sizes)
        flawed = dict.fromkeys(copies, Flaw.COPY) | self._flawed
        if flawed != self._told:
            with self._database.writing() as db:
                sync_state.note_flaws(db, flawed)
        untold = {name: flaw for name, flaw in flawed.items() if self._told.get(name) != flaw}
        news = self._edits, self._results, sent, self._met, self._archive, last_year
        return Synced(self._folder, *news, untold, erasing.finish(self._database), unsent)

    def _unread(self) -> list[str]:
        return [name for name in sorted(self._sizes) if not self._is_as_known(name)]

    def _is_as_known(self, name: str) -> bool:
        return name in self._known and self._known[name].size == self._sizes.get(name)

    def _check_is_ours(self, names: list[str]) -> None:
        """Another teacher's stick may have been given the same drive letter."""
        strange = False
        for _, contents in self._read(names):
            if not self._circles.isdisjoint(contents.circles):
                return
            strange = True
        if strange and self._circles:
            raise Refusal(
                f"The sync folder {self._folder} now holds other computers' classes, so nothing "
                "was synced. Is it the right stick? If so, choose the folder again."
            )

    def _read(self, names: list[str]) -> Iterator[tuple[str, Contents]]:
        for name in names:
            try:
                yield name, sync_file.read(self._folder, name)
                self._flawed.pop(name, None)
            except FlawedFile as trouble:
                if os.path.lexists(os.path.join(self._folder, name)):
                    self._flawed[name] = trouble.flaw
                else:  # another computer has just replaced it
                    self._sizes.pop(name, None)

    def _batches(self, names: list[str]) -> Iterator[list[tuple[str, Contents]]]:
        batch, size = [], 0
        for name, contents in self._read(names):
            batch.append((name, contents))
            if (size := size + contents.size) >= MOST_RESULTS:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch

    def _receive(self, names: list[str], skipped: Collection[str] = ()) -> None:
        before, news = None, self._edits + self._results
        for batch in self._batches(names):
            with self._database.writing() as db:
                offered = (fact for _, contents in batch for fact in contents.todays_facts(db))
                today = self._now.date()
                self._archive += school_year.archive_before(self._database, db, offered, today)
                before = before or meeting.before(db)
                for name, contents in batch:
                    edits, added = sync_state.take(db, name, self._sizes[name], contents, skipped)
                    self._edits, self._results = self._edits + edits, self._results + added
                self._known = sync_state.files(db)
        if before and self._edits + self._results > news:
            with self._database.writing() as db:
                undo.readmit_pupils_with_work(db)
                meeting.meet_words(db)
                met = meeting.meet(db, before, self._now)
            self._met = meeting.Met(*(old + new for old, new in zip(self._met, met, strict=True)))

    def _send(self) -> int:
        self._forget_lost()
        with self._database.reading() as db:
            departed = sync_state.departed(db)
            replaced = self._to_replace(db, departed)
            wanted = replaced or sync_state.has_news(db, self._now)
        written = []
        if wanted:
            sync_file.check_writable(self._folder)
            self._receive(replaced, departed)  # so that every fact of theirs counts as theirs
            self._forget_lost()
            replaced = [name for name in replaced if name in self._known]
            with self._database.writing() as db:
                written = list(sync_state.claim(db, replaced, self._now))
            for name, data in written:
                sync_file.write(self._folder, name, data)
        leftovers = [name for name, file in self._known.items() if file.facts < 0]
        if stuck := [n for n in replaced + leftovers if not sync_file.remove(self._folder, n)]:
            self._flawed |= dict.fromkeys(stuck, Flaw.UNDELETABLE)
        if replaced or len(stuck) < len(leftovers):
            with self._database.writing() as db:
                sync_state.mark_replaced(db, stuck)
                sync_state.forget(db, set(replaced + leftovers) - set(stuck))
        return len(written)

    def _forget_lost(self) -> None:
        lost = [n for n in self._known if n in self._flawed or not self._is_as_known(n)]
        if lost:
            with self._database.writing() as db:
                sync_state.forget(db, lost)
            self._known = {name: file for name, file in self._known.items() if name not in lost}

    def _to_replace(self, db: Connection, departed: set[str]) -> list[str]:
        files = {name: file for name, file in self._known.items() if file.facts >= 0}
        stale = {name for name, file in files.items() if not departed.isdisjoint(file.owners)}
        files = {name: file for name, file in files.items() if file.version > 1}
        held = sum(file.facts for file in files.values())
        if (
            held > 2 * MOST_RESULTS
            and self._edits + self._results
            and held > 3 * sync_state.count_rows(db)
        ):
            return sorted(files)  # several computers have rewritten the same files at once
        return sorted(stale | _small(files))


def _small(files: dict[str, KnownFile]) -> set[str]:
    """When there are many, the smallest, up to one that is larger than all before it together.

    So a fact is rewritten only a few times in its life, and a full file never.
    """
    sizes = sorted((f.facts, name) for name, f in files.items() if f.facts < MOST_RESULTS // 2)
    chosen, total = set[str](), 0
    for size, name in sizes if len(sizes) > MOST_FILES else ():
        if len(chosen) > MOST_FILES // 2 and size > total:
            break
        chosen.add(name)
        total += size
    return chosen
