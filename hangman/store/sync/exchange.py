"""Syncing through a folder that some other service carries between computers.

Read the files that are new, and publish what no file holds. When files pile up or hold a pupil who
has gone, publish their facts again and delete them. Each step is safe to repeat or to cut short.
"""

import os
import sqlite3
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from typing import NamedTuple

from hangman.core.refusal import Refusal
from hangman.store import location, notes, undo
from hangman.store.backups import erasing
from hangman.store.database import Connection, Database
from hangman.store.migrations import steps
from hangman.store.school import classes, pupils, settings
from hangman.store.sync import (
    compaction,
    computers,
    computers_folder,
    facts,
    first_class,
    publishing,
    reconcile,
    sync_file,
    sync_state,
)
from hangman.store.sync.computers import Computers
from hangman.store.sync.file_contents import VERSION, Contents
from hangman.store.sync.sync_file import Flaw, FlawedFile
from hangman.store.sync.sync_state import MOST_FACTS

# Called, on the thread that syncs, with the part of the new files that is taken in, from 0 to 1.
OnProgress = Callable[[float], object]


class Synced(NamedTuple):
    folder: str
    edits: int  # to anything but results, that came from other computers
    results: int
    sent: int  # files
    roster: reconcile.RosterChanges
    flawed: dict[str, Flaw]  # by file name; only those that have not been told of before
    warning: str  # usually empty; see erasing.finish
    unsent: Refusal | None  # why this computer's changes are still waiting


class FolderPreview(NamedTuple):
    classes: dict[str, list[str]]  # the pupils' names, by their class's
    heard: Computers
    files: int
    has_pin: bool


def preview(folder: str) -> FolderPreview:
    """Whose folder it is, to see before joining. Nothing is changed."""
    names = list(sync_file.listing(folder))
    with _classes_in(folder, names) as (db, heard):
        reconcile.settle_pupils(db, before={})
        found = {
            each.name: [pupil.name for pupil in pupils.roster(db, each.id)]
            for each in classes.load(db).classes
        }
        has_pin = bool(settings.load(db).pin)
    return FolderPreview(found, heard, len(names), has_pin)


@contextmanager
def _classes_in(folder: str, names: list[str]) -> Iterator[tuple[Connection, Computers]]:
    """A database in memory with these files' classes and pupils, and the computers they name."""
    heard: Computers = {}
    with closing(sqlite3.connect(":memory:")) as db:
        steps.create(db)
        for name in names:
            with suppress(FlawedFile):
                contents = sync_file.read(folder, name)
                offered = contents.todays_facts(db)
                facts.take(db, (fact for fact in offered if fact.table not in ("Words", "Places")))
                heard = computers.merged(heard, contents.heard)
        yield db, heard


def join(
    database: Database, folder: str, now: datetime, on_progress: OnProgress | None = None
) -> Synced:
    """Sync with this folder, now and from now on. A missing database is made.

    A ~ or a variable in the folder's path is kept, and is filled in each time that it is used.
    """
    path = location.expanded(folder)
    if path == folder or not os.path.isabs(path):
        folder = path = os.path.abspath(path)
    if not folder.isprintable():
        raise Refusal(f"The folder {folder!a} has a character that cannot be stored.")
    names = list(sync_file.listing(path))
    with database.writing(create=True) as db:
        steps.begin_stamping(db)
        has_own = first_class.is_in_use(db) or settings.has_chosen_pin(db)
        is_first_meeting = has_own and not sync_state.origins(db)
    with (
        _classes_in(path, names if is_first_meeting else []) as (theirs, _),
        database.writing() as db,
    ):
        if is_first_meeting and not sync_state.origins(db):
            if first_class.is_in_use(db):
                first_class.give_real_id(db, theirs)
            if settings.load(theirs).pin:
                settings.give_way_on_pin(db)
        sync_state.choose_folder(db, folder, is_empty=not names)
    return _Exchange(database, now, on_progress).run()


def stop(database: Database) -> None:
    """Stop syncing. The database and the folder each keep what they have."""
    with database.writing() as db:
        sync_state.choose_folder(db, "", is_empty=False)
        computers_folder.never_adopt(db)


def sync(database: Database, now: datetime, on_progress: OnProgress | None = None) -> Synced:
    """Sync with the folder that this database has joined, or is waiting to join."""
    with database.reading() as db:
        folder_to_join = notes.get(db, notes.FOLDER_TO_JOIN)
    if folder_to_join:
        return join(database, folder_to_join, now, on_progress)
    exchange = _Exchange(database, now, on_progress)
    exchange.refuse_strange_folder()
    return exchange.run()


class _Exchange:
    """One sync."""

    def __init__(self, database: Database, now: datetime, on_progress: OnProgress | None) -> None:
        self._database = database
        self._now = now
        self._on_progress = on_progress
        with database.reading() as db:
            status = sync_state.status(db)
            self._known = sync_state.files(db)
            self._origins = sync_state.origins(db)
            self._is_first = bool(notes.get(db, notes.AWAITS_FIRST_SYNC))
            self._is_first_today = not sync_state.has_published(db, now.date())
        if not status.folder:
            raise Refusal("This computer has no sync folder yet. Name one, such as E:\\Spelling.")
        self._folder = location.expanded(status.folder)
        self._sizes = sync_file.listing(self._folder)
        self._told = status.flawed
        self._flawed: dict[str, Flaw] = {}
        self._edits = 0
        self._results = 0
        self._roster = reconcile.RosterChanges([], [], [], [])

    def refuse_strange_folder(self) -> None:
        """Refuse another teacher's stick, which may have been given the same drive letter."""
        if not self._origins or any(map(self._is_as_known, self._sizes)):
            return
        is_strange = False
        for _, contents in self._read(sorted(self._sizes)):
            if not self._origins.isdisjoint(contents.origins):
                return
            is_strange = True
        if is_strange:
            raise Refusal(
                f"The sync folder {self._folder} now holds other computers' classes, so nothing "
                "was synced. Is it the right stick? If so, choose the folder again."
            )

    def run(self) -> Synced:
        new = self._unread()
        self._receive(new, on_progress=self._on_progress)
        # A pupil may have been brought back, which makes their files unread: see PupilReturned.
        self._receive(sorted(set(self._unread()) - set(new)))
        if self._is_first:
            with self._database.writing() as db:
                notes.put(db, notes.AWAITS_FIRST_SYNC, "")
        sent, unsent = 0, None
        try:
            sent = self._send()
        except Refusal as refusal:
            unsent = refusal
        return Synced(
            folder=self._folder,
            edits=self._edits,
            results=self._results,
            sent=sent,
            roster=self._roster,
            flawed=self._note_flaws(),
            warning=erasing.finish(self._database),
            unsent=unsent,
        )

    def _is_as_known(self, name: str) -> bool:
        return name in self._known and self._known[name].size == self._sizes.get(name)

    def _unread(self) -> list[str]:
        unneeded = self._superseded()
        return [n for n in sorted(self._sizes) if not self._is_as_known(n) and n not in unneeded]

    def _superseded(self) -> set[str]:
        """The files that are still in the folder, though one that replaces them is there too."""
        whole = (file for name, file in self._known.items() if self._is_as_known(name))
        return {name for file in whole for name in file.replaces if name in self._sizes}

    def _read(self, names: list[str]) -> Iterator[tuple[str, Contents]]:
        """The files that can be used. The flaws of the others are noted."""
        for name in names:
            try:
                yield name, sync_file.read(self._folder, name)
                self._flawed.pop(name, None)
            except FlawedFile as trouble:
                if os.path.lexists(os.path.join(self._folder, name)):
                    self._flawed[name] = trouble.flaw
                else:  # another computer has just replaced it
                    self._sizes.pop(name, None)

    def _batches(self, names: list[str]) -> Iterator[dict[str, Contents]]:
        """The files' contents by name, in as many as suit one transaction."""
        batch: dict[str, Contents] = {}
        size = 0
        for name, contents in self._read(names):
            batch[name] = contents
            size += contents.size
            if size >= MOST_FACTS:
                yield batch
                batch, size = {}, 0
        if batch:
            yield batch

    def _receive(
        self, names: list[str], skipped: Collection[str] = (), on_progress: OnProgress | None = None
    ) -> None:
        """Merge these files, except the rows of the skipped pupils."""
        before = None
        news_before = self._edits + self._results
        bytes_taken, bytes_in_all = 0, sum(self._sizes[name] for name in names)
        for batch in self._batches(names):
            with self._database.writing() as db:
                if before is None:
                    before = reconcile.names(db)
                    first_class.note_own(db)
                self._take(db, batch, skipped)
            bytes_taken += sum(self._sizes[name] for name in batch)
            if on_progress:
                on_progress(bytes_taken / max(1, bytes_in_all))
        if before is not None and self._edits + self._results > news_before:
            with self._database.writing() as db:
                undo.readmit_pupils_with_work(db)
                changed = reconcile.settle_pupils(db, before)
                reconcile.settle_words(db)
            for so_far, more in zip(self._roster, changed, strict=True):
                so_far.extend(more)

    def _take(self, db: Connection, batch: dict[str, Contents], skipped: Collection[str]) -> None:
        for name, contents in batch.items():
            edits, results = sync_state.take(db, name, self._sizes[name], contents, skipped)
            self._edits += edits
            self._results += results
        sync_state.note_senders(db, batch.values())
        self._known = sync_state.files(db)

    def _send(self) -> int:
        """Publish, delete the needless files, and return how many were written."""
        spoiled = self._own_spoiled_files()
        self._flawed |= dict.fromkeys(spoiled, Flaw.INCOMPLETE)
        self._forget_lost()
        with self._database.reading() as db:
            erased = erasing.erased(db)
            replaced = self._to_replace(db, erased)
            has_news = publishing.has_news(db, self._now)
        written = 0
        if replaced or spoiled or has_news:
            sync_file.check_writable(self._folder)
            # Reading them again marks each of their facts as theirs, so that it is sent again.
            self._receive(replaced, erased)
            self._forget_lost()
            written = self._publish([name for name in replaced if name in self._known], spoiled)
        self._delete_superseded(erased)
        return written

    def _own_spoiled_files(self) -> list[str]:
        """Check the files that were written here: today's each time, and all of them once a day."""
        today = self._now.date().isoformat()
        own = {name: file.written_on for name, file in self._known.items() if file.written_on}
        due = [name for name, day in own.items() if self._is_first_today or day == today]
        present = filter(self._is_as_known, due)
        return [name for name in present if sync_file.is_spoiled(self._folder, name)]

    def _forget_lost(self) -> None:
        lost = {name for name in self._known if name in self._flawed or not self._is_as_known(name)}
        if lost:
            with self._database.writing() as db:
                sync_state.forget(db, lost)
            self._known = {name: file for name, file in self._known.items() if name not in lost}

    def _to_replace(self, db: Connection, erased: set[str]) -> list[str]:
        """Only an erasure replaces a sync 1 file, since its writer would send it again."""
        superseded = self._superseded()
        needed = {name: file for name, file in self._known.items() if name not in superseded}
        current = {name: file for name, file in needed.items() if file.version == VERSION}
        chosen = {name for name, file in needed.items() if not erased.isdisjoint(file.owners)}
        has_received = self._edits or self._results
        if has_received and compaction.mostly_repeats(current, sync_state.count_rows(db)):
            return sorted(chosen.union(current))
        return sorted(chosen | compaction.piled_up(current))

    def _publish(self, replaced: list[str], spoiled: list[str]) -> int:
        # A file that nobody has been able to delete stays named, if what named it is replaced.
        inherited = {old for name in replaced for old in self._known[name].replaces}
        replaces = sorted(inherited.intersection(self._sizes).union(replaced, spoiled))
        with self._database.writing() as db:
            new_files = []
            if any(self._known[name].version == 1 for name in replaced):
                new_files.append(publishing.erasures_in_sync_1(db))
            sync_state.mark_unsent(db, replaced)
            new_files += publishing.claim(db, replaces, self._now)
            self._known = sync_state.files(db)
        for name, data in new_files:
            sync_file.write(self._folder, name, data)
            self._sizes[name] = len(data)
        return len(new_files)

    def _delete_superseded(self, erased: set[str]) -> None:
        """Every computer tries, since some folders let an account delete only its own files."""
        deleted = []
        for name in self._superseded():
            self._flawed.pop(name, None)
            if sync_file.remove(self._folder, name):
                del self._sizes[name]
                deleted.append(name)
            elif name in self._known and not erased.isdisjoint(self._known[name].owners):
                self._flawed[name] = Flaw.UNDELETABLE
        if deleted:
            with self._database.writing() as db:
                sync_state.forget(db, deleted)

    def _note_flaws(self) -> dict[str, Flaw]:
        """Record what is wrong with the folder's files, and return what is newly so."""
        copies = filter(sync_file.is_copy, self._sizes)
        flawed = dict.fromkeys(copies, Flaw.COPY) | self._flawed
        if flawed != self._told:
            with self._database.writing() as db:
                sync_state.note_flaws(db, flawed)
        return {name: flaw for name, flaw in flawed.items() if self._told.get(name) != flaw}
