"""What goes wrong with a real lab's folder, disks and clocks."""

import hashlib
import os
import shutil
import tracemalloc
import zlib
from contextlib import contextmanager
from datetime import date, timedelta
from random import Random

import pytest

from hangman import seed
from hangman import sync as sync_command
from hangman.app.classroom import Classroom
from hangman.app.visit import Visit
from hangman.core.learning import schedule
from hangman.core.results import Evidence
from hangman.report import sync_summary
from hangman.report.__main__ import main as report
from hangman.store import held
from hangman.store.backups import erasing
from hangman.store.database import Database, Unavailable
from hangman.store.device import Device
from hangman.store.school import holidays, results
from hangman.store.sync import compaction, exchange, publishing, sync_file, sync_state
from hangman.store.sync.sync_file import Flaw


@pytest.fixture
def lab(computer, monkeypatch):
    """Makes computers that have synced Birds, each under its own name."""

    def lab(*skews):
        pcs = [computer(f"PC-{number}", skew) for number, skew in enumerate(skews)]
        pcs[0].add_unit("Birds", "heron wren")
        pcs[0].answer("Ana", "first")
        for pc in pcs:
            use(pc).join()
        return pcs

    def use(pc):
        monkeypatch.setenv("COMPUTERNAME", pc.path.parent.name)
        return pc

    monkeypatch.setattr(os, "fsync", lambda _: None)
    lab.use = use
    return lab


@pytest.fixture
def written(monkeypatch):
    """The name of the computer that wrote each file, and the file's number of results."""
    written, write = {}, sync_file.write

    def noting(folder, name, data):
        write(folder, name, data)
        written[name] = os.environ["COMPUTERNAME"], len(sync_file.read(folder, name).results)

    monkeypatch.setattr(sync_file, "write", noting)
    return written


@pytest.fixture
def sticky(monkeypatch, written):
    """Each computer may delete only its own files."""
    remove = sync_file.remove

    def own_only(folder, name):
        is_own = name not in written or written[name][0] == os.environ["COMPUTERNAME"]
        return is_own and remove(folder, name)

    monkeypatch.setattr(sync_file, "remove", own_only)


def test_a_folder_where_each_deletes_only_its_own_files_stays_cheap_and_small(
    lab, sticky, written, folder, computer, monkeypatch
):
    monkeypatch.setattr(compaction, "MOST_FILES", 6)
    pcs = lab(0, 0, 0)
    for turn in range(60):
        pc = lab.use(pcs[turn % 3])
        pc.answer("Ana", str(turn))
        assert pc.sync().flawed == {}
        assert len(os.listdir(folder)) < 18
    assert sum(results for _, results in written.values()) < 4 * 60
    new = computer("new")
    new.join()
    assert len(new.work()["Ana"]) == 61


def test_a_file_with_an_erased_pupil_is_named_until_its_owner_deletes_it(lab, sticky):
    owner, teacher = lab(0, 0)
    erasing.erase(teacher.database, [teacher.pupil("Ana")])
    assert list(lab.use(teacher).sync().flawed.values()) == [Flaw.UNDELETABLE]
    assert teacher.sync().sent == 0
    lab.use(owner).sync()
    lab.use(teacher).sync()
    assert teacher.do(sync_state.status).flawed == {}


def test_of_computers_that_see_the_same_pile_only_one_rewrites_it(lab, folder, monkeypatch):
    pcs = lab(0, 0, 0)
    for turn in range(9):
        lab.use(pcs[turn % 3]).answer("Ana", str(turn))
        pcs[turn % 3].sync()
    monkeypatch.setattr(compaction, "MOST_FILES", 6)
    sent = []
    for pc in pcs:
        pc.folder = shutil.copytree(folder, pc.path.with_name("own copy"))
        pc.sql("UPDATE Notes SET Value = ? WHERE Name = 'sync folder'", str(pc.folder))
        sent.append(lab.use(pc).sync().sent)
    assert sent == [1, 0, 0]


@pytest.mark.parametrize("days_later", [0, 20])
@pytest.mark.parametrize("kept_bytes", [0, 100])
def test_a_file_of_zeros_is_sent_again_by_its_writer(lab, folder, days_later, kept_bytes):
    writer, teacher = lab(0, 0)
    before = set(folder.iterdir())
    lab.use(writer).answer("Ana", "second")
    writer.sync()
    (path,) = set(folder.iterdir()) - before
    path.write_bytes(path.read_bytes()[:kept_bytes].ljust(path.stat().st_size, b"\0"))
    assert lab.use(teacher).sync().flawed == {path.name: Flaw.INCOMPLETE}
    writer.now += timedelta(days_later)
    assert lab.use(writer).sync().flawed == {}
    lab.use(teacher).sync()
    assert teacher.work() == {"Ana": ["first", "second"]}
    assert teacher.do(sync_state.status).flawed == {}


def test_the_files_that_a_mac_leaves_are_ignored(lab, folder):
    (pc,) = lab(0)
    for name in os.listdir(folder):
        (folder / f"._{name}").write_bytes(b"\0\5\x16\7" + bytes(4092))
    assert pc.sync().flawed == {}


def test_a_file_that_unpacks_past_the_limit_is_refused_without_unpacking_it(
    lab, folder, monkeypatch
):
    (pc,) = lab(0)
    monkeypatch.setattr(sync_file, "LARGEST", 1_000_000)
    body, name = zlib.compress(b" " * 30_000_000, 1), sync_file.new_name()
    checksum = hashlib.sha256(body).hexdigest().encode()
    (folder / name).write_bytes(b"Hangman sync 2\n" + checksum + b"\n" + body)
    tracemalloc.start()
    synced = pc.sync()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 10_000_000
    assert synced.flawed == {name: Flaw.TOO_LARGE}
    assert "more than 64 MB" in sync_summary.sentences(synced)[-1]


def test_a_long_history_goes_in_parts_and_is_taken_in_with_progress(lab, computer, monkeypatch):
    (pc,) = lab(0)
    for module in (publishing, exchange):
        monkeypatch.setattr(module, "MOST_FACTS", 3)
    pc.add_unit("Fish", "cod eel trout perch pike carp")
    for number in range(7):
        pc.answer("Ana", str(number))
    assert pc.sync().sent == 3
    new, progress = computer("new"), []
    exchange.join(new.database, str(new.folder), new.now, progress.append)
    assert new.everything() == pc.everything()
    assert (len(progress), progress[-1]) == (4, 1)
    assert progress == sorted(progress)


def test_holidays_set_on_two_computers_are_both_kept(lab):
    one, two = lab(0, 0)
    one.do(holidays.set_week, date(2026, 10, 19), True)
    two.do(holidays.set_week, date(2026, 12, 23), True)
    for pc in (one, two, one):
        pc.sync()
    assert (
        one.do(holidays.load) == two.do(holidays.load) == {date(2026, 10, 19), date(2026, 12, 21)}
    )


def test_a_clock_that_is_far_off_is_named_until_it_is_put_right(lab):
    teacher, _silent, slow, fast = lab(0, 0, -1100, 40)

    def warnings():
        lab.use(teacher).sync()
        return sync_summary.computer_warnings(teacher.do(sync_state.heard), teacher.now)

    teacher.now += timedelta(10)
    assert warnings() == [
        "Check the date on this computer and on PC-2 (3 years behind), PC-3 (30 days ahead)."
    ]
    for pc in (slow, fast):
        pc.now = teacher.now
        lab.use(pc).sync()
    assert warnings() == []


def test_a_computer_that_is_no_longer_used_is_not_warned_of_for_ever(lab):
    teacher, _slow, _fast = lab(0, -1100, 900)
    lab.use(teacher).sync()
    heard = teacher.do(sync_state.heard)
    assert sync_summary.computer_warnings(heard, teacher.now + timedelta(30))
    assert not sync_summary.computer_warnings(heard, teacher.now + timedelta(90))


def recall(pc, typed):
    """Ana writes heron on this computer, and the answer is sent."""
    pc.sync()
    classroom = Classroom(str(pc.path), lambda: pc.now)
    visit = Visit(classroom, Random(1), classroom.pupil_called("Ana"))
    outcome = "right" if typed == "heron" else "wrong"
    visit.record("review", "Birds", "heron", typed, outcome, Evidence.RECALL)
    classroom.close()


def status(pc):
    pc.sync()
    work = pc.do(results.of_pupil, pc.pupil("Ana"))
    return schedule.standings(work, pc.now.date())["heron"].status


def test_what_a_slow_computer_had_already_seen_comes_first(lab):
    teacher, slow = lab(0, -1500)
    statuses = []
    for pc, typed in [(teacher, "herron"), *[(slow, "heron")] * 4, (teacher, "hern")]:
        teacher.now += timedelta(1)
        slow.now += timedelta(1)
        recall(pc, typed)
        statuses.append(status(teacher))
    assert statuses == ["wrong", "right", "right", "mastered", "mastered", "wrong"]


def test_a_fast_computers_answer_does_not_disturb_the_order_of_later_ones(lab):
    teacher, other, fast = lab(0, 0, 900)
    teacher.now += timedelta(2)
    recall(fast, "herron")
    recall(teacher, "heron")
    teacher.now += timedelta(2)
    other.now = teacher.now
    other.answer("Ana", "hern")  # it has not heard from the fast one
    other.sync()
    assert status(teacher) == "wrong"


def test_the_accounts_of_one_computer_are_listed_as_one(lab, computer):
    (pc,) = lab(0)
    for account in ("ana", "ben"):
        computer(account).join()
    pc.sync()
    lines = sync_summary.computer_lines(pc.do(sync_state.heard), pc.now)
    assert lines == [("PC-0 (this one)", "today at 12:00", "")]


@pytest.fixture
def full(monkeypatch):
    """A context in which the database has no room, and perhaps the user's own folder has none."""

    def refuse(database, create=False):
        raise Unavailable(database.path, "on a full disk", "")

    @contextmanager
    def full(home_too):
        with monkeypatch.context() as patch:
            patch.setattr(Database, "writing", refuse)
            if home_too:
                patch.setattr(Device, "write", lambda *_: False)
            yield

    return full


def answer_and_quit(pc, name, *answers):
    """Returns whether the program could say, after each answer, that it was kept."""
    classroom, kept = Classroom(str(pc.path), lambda: pc.now), []
    visit = Visit(classroom, Random(1), classroom.pupil_called(name))
    for typed in answers:
        visit.record("test", "Birds", "heron", typed, "wrong", Evidence.RECALL)
        kept.append(classroom.writer.has_kept_everything(30))
    classroom.close()
    return kept


@pytest.mark.parametrize("command", [sync_command.main, report, seed.main])
def test_any_command_takes_up_the_answers_that_were_held(lab, full, command):
    (pc,) = lab(0)
    with full(home_too=False):
        assert answer_and_quit(pc, "Ana", "held") == [True]
    assert pc.work() == {"Ana": ["first"]}
    assert command(["--db", str(pc.path)]) == 0
    assert pc.work() == {"Ana": ["first", "held"]}
    assert Device(str(pc.path)).names() == []


def test_with_no_room_here_answers_go_to_the_sync_folder(lab, full):
    pc, teacher = lab(0, 0)
    with full(home_too=True):
        assert answer_and_quit(pc, "New Name", "one", "two") == [True, True]
    for each in (teacher, pc):
        each.sync()
        assert each.work() == {"Ana": ["first"], "New Name": ["one", "two"]}


def test_answers_that_were_held_go_along_when_the_room_runs_out(lab, full, monkeypatch):
    pc, teacher = lab(0, 0)
    monkeypatch.setattr(held, "save", lambda device, name, batch: len(batch) <= 2)
    with full(home_too=False):
        assert answer_and_quit(pc, "Ana", "one", "two") == [True, True]
    teacher.sync()
    assert teacher.work() == {"Ana": ["first", "one", "two"]}


def test_with_no_room_anywhere_the_program_knows(lab, full, folder):
    (pc,) = lab(0)
    shutil.rmtree(folder)
    with full(home_too=True):
        assert answer_and_quit(pc, "Ana", "lost") == [False]
