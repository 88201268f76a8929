"""Computers with wrong clocks make random changes, through a service that is late, repeats
itself and tears files. Once it has caught up, they all agree, and no answer is lost."""

import os
import shutil
from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest

from hangman.app.teacher.settings import new_year
from hangman.app.teacher.words import correcting
from hangman.core.refusal import Refusal
from hangman.core.school.grades import TeachersMark
from hangman.core.units import Word
from hangman.report.__main__ import main as report
from hangman.store import undo
from hangman.store.backups import backup, erasing
from hangman.store.school import (
    class_list,
    class_tests,
    classes,
    editing,
    marks,
    plans,
    pupils,
    results,
    settings,
    units,
)
from hangman.store.sync import compaction, sync_file

NAMES = "Ana", "Ben", "Cy", "Dee", "Eve", "Fay"
LISTS = {"Birds": "heron wren egret owl", "Fish": "cod trout perch", "Trees": "oak ash elm yew"}
SEEDS = int(os.environ.get("HANGMAN_SYNC_SEEDS", "3"))
SLOW_SEEDS = [pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, SEEDS)]


class Service:
    """Carries files and deletions between each computer's own copy of the folder."""

    def __init__(self, folders, rng):
        self.rng = rng
        self.files, self.deleted = {}, set()
        self.given = {folder: set() for folder in folders}

    def collect(self, folder):
        here = set(os.listdir(folder))
        for name in here - self.given[folder]:
            self.files.setdefault(name, (folder / name).read_bytes())
        self.deleted |= self.given[folder] - here
        self.given[folder] = here

    def deliver(self, folder, faithfully=False):
        self.collect(folder)
        for name, data in list(self.files.items()):
            luck = 1 if faithfully else self.rng.random()
            if luck < 0.4:
                continue  # late
            if name in self.deleted and luck > 0.45:
                (folder / name).unlink(missing_ok=True)
            elif luck > 0.55 or not (folder / name).exists():  # a deleted one may come again
                (folder / name).write_bytes(data if luck > 0.55 else data[: len(data) // 2])
        self.given[folder] = set(os.listdir(folder))
        if not faithfully and self.files and self.rng.random() < 0.05:
            name = self.rng.choice(list(self.files))
            self.files[name.replace(".", " (conflicted copy).", 1)] = self.files[name]


class Lab:
    def __init__(self, rng):
        self.rng = rng
        self.answers = {}  # the pupil's ID, by that of each answer that must survive
        self.ever_erased = set()

    def act(self, pc):
        name = self.rng.choice(
            ["turn"] * 8
            + ["words", "edit", "pupil", "pupil", "plan", "test", "setting", "copy"]
            + ["correct", "classes", "year", "reply", "reply"]
        )
        pc.now += timedelta(hours=self.rng.choice([0, 1, 30]))
        with suppress(Refusal):
            getattr(self, name)(
                pc, self.some(pc.do(pupils.everyone)), self.some(pc.do(units.load_all))
            )

    def some(self, things):
        return self.rng.choice(things) if things else None

    def turn(self, pc, pupil, unit):
        if not pupil or self.rng.random() < 0.3:
            pc.do(class_list.add, [self.rng.choice(NAMES)], pc.now)
            pupil = self.some(pc.do(pupils.roster))
        for _ in range(3):
            answer = pc.answer_as(pupil.id, str(self.rng.random()), unit.name if unit else "")
            self.answers[answer] = pupil.id

    def words(self, pc, pupil, unit):
        name = self.rng.choice(list(LISTS))
        if name not in pc.words():
            pc.add_unit(name, LISTS[name] + self.rng.choice(["", " extra", " Extra"]))
        elif self.rng.random() < 0.4:
            pc.do(units.remove, unit.id)

    def edit(self, pc, pupil, unit):
        if unit and (word_id := self.some(list(pc.do(units.words_of, unit.id)))):
            new = Word(self.rng.choice(["robin", "heron", "pike"]), str(self.rng.random()))
            change = self.rng.choice(
                [
                    (editing.save_word, unit.id, self.rng.choice([0, word_id]), new),
                    (editing.remove_words, [word_id]),
                    (editing.move_word, unit.id, word_id, 1),
                    (editing.move_unit, unit.id, -1),
                    (editing.describe_unit, unit.id, self.rng.choice([*LISTS, "More"]), "a tip"),
                ]
            )
            pc.do(*change)

    def pupil(self, pc, pupil, unit):
        if not pupil:
            return
        if self.rng.random() < 0.2:
            self.ever_erased.update(each.id for each in pc.do(class_list.records, pupil))
            assert erasing.erase(pc.database, [pupil]) == ""
            return
        today, name = pc.now.date(), self.rng.choice(NAMES)
        class_id = pc.do(classes.add_class, "5B") if self.rng.random() < 0.2 else pupil.class_id
        group = pc.do(classes.add_group, class_id, self.rng.choice(["Red", "Blue"]))
        change = self.rng.choice(
            [
                (class_list.rename, pupil, name),
                (class_list.move, [pupil], class_id, group, today),
                (class_list.remove, [pupil], today),
                (class_list.join, pupil, [self.some(pc.do(pupils.everyone))]),
                (class_list.separate, pupil, pc.do(class_list.records, pupil)[-1].id, name + " B"),
                (lambda db: class_list.set_support(db, [pupil], word_limit=len(name)),),
            ]
        )
        pc.do(*change)

    def plan(self, pc, pupil, unit):
        if pupil and unit:
            owner = self.rng.choice([pupil.id, pupil.group_id, pupil.class_id])
            pc.do(self.rng.choice([plans.use_now, plans.schedule]), unit.id, pc.now.date(), owner)

    def test(self, pc, pupil, unit):
        if pupil and unit:
            test = self.some(pc.do(class_tests.load)) or pc.do(
                class_tests.add, unit.id, pc.now.date()
            )
            paper = TeachersMark(
                ("heron", "wren"), frozenset(self.rng.sample(["heron", "wren"], 1))
            )
            pc.do(marks.save, test, pupil, self.rng.choice([paper, TeachersMark()]), pc.now)
            if result := self.some(pc.do(results.of_pupil, pupil)):
                pc.do(results.accept, pupil, result.id, self.rng.random() < 0.7)

    def setting(self, pc, pupil, unit):
        pc.do(settings.save, misses=self.rng.randint(3, 15), locked=self.rng.random() < 0.5)

    def correct(self, pc, pupil, unit):
        if unit and unit.words:
            old = self.some(unit.words).text
            pc.do(correcting.correct, old, self.rng.choice([old + "s", "heron"]))

    def classes(self, pc, pupil, unit):
        listed = [each.id for each in pc.do(classes.load).classes]
        change = self.rng.choice(
            [
                (classes.rename_class, self.some(listed), self.rng.choice(["5A", "5B", "5C"])),
                (class_list.merge_classes, self.some(listed), self.some(listed), pc.now.date()),
                (class_list.delete_class, self.some(listed)),
            ]
        )
        pc.step(*change)

    def year(self, pc, pupil, unit):
        if pupil and self.rng.random() < 0.5:
            new_year.begin(pc.database, pc.now, self.rng.choice(["", pupil.class_id]))
        else:
            pc.do(undo.take_back)

    def reply(self, pc, pupil, unit):
        for question in pc.questions()[:1]:
            pc.reply(self.rng.choice([question.yes, question.no]))

    def copy(self, pc, pupil, unit):
        saved = pc.path.with_name("saved.db")
        if not saved.exists() or self.rng.random() < 0.3:
            backup.back_up(pc.database, str(saved))
        else:
            backup.restore(pc.database, str(saved), pc.now)


def stored_answers(path):
    with backup.snapshot(str(path), 1) as db:
        return {answer for (answer,) in db.execute("SELECT ID FROM Results")}


@pytest.mark.parametrize("seed", [0, *SLOW_SEEDS])
def test_all_computers_end_up_the_same_and_no_answer_is_lost(
    seed, computer, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(compaction, "MOST_FILES", 6)
    monkeypatch.setattr(os, "fsync", lambda _: None)
    rng, lab = Random(seed), Lab(Random(seed))
    folders = [tmp_path / f"folder {n}" for n in range(4)]
    service = Service(folders, rng)
    for folder in folders:
        folder.mkdir()
    pcs = [computer(f"pc{n}", skew, folders[n]) for n, skew in enumerate([0, 365, -4000])]
    for step in range(120):
        if step == 10:
            for pc in pcs:
                pc.join()
        if step == 50:  # a disk image of the first, folder and all
            pcs.append(computer("pc3", 0, folders[3]))
            shutil.copy(pcs[0].path, pcs[3].path)
            pcs[3].join()
        pc = rng.choice(pcs)
        lab.act(pc)
        if step > 10 and rng.random() < 0.5:
            service.deliver(pc.folder)
            with suppress(Refusal):
                pc.sync()
            service.collect(pc.folder)

    def is_busy(pc):
        service.deliver(pc.folder, faithfully=True)
        synced = pc.join()
        service.collect(pc.folder)
        return synced.sent or synced.edits or synced.results

    assert any(not sum(map(is_busy, pcs)) for _ in range(8)), "they never settle"
    newcomer = computer("new", 0, folders[0])
    newcomer.join()
    for pc in [*pcs[1:], newcomer]:
        assert pc.everything() == pcs[0].everything()
    if pcs[0].words():
        reports = []
        class_name = newcomer.do(classes.load).classes[0].label
        for pc in pcs:
            assert report(["--db", str(pc.path), "--class", class_name, "--csv", "-"]) == 0
            reports.append(capsys.readouterr().out.splitlines())
            assert reports[-1] == reports[0]

    # An answer that had not been sent when its computer was restored is in the copy that was kept.
    kept = [stored_answers(path) for path in tmp_path.glob("pc*/*before-restore*.db")]
    wanted = {answer for answer, whose in lab.answers.items() if whose not in lab.ever_erased}
    assert wanted <= stored_answers(newcomer.path).union(*kept)
    erased = newcomer.do(erasing.erased)
    for name in os.listdir(folders[0]):
        assert erased.isdisjoint(sync_file.read(str(folders[0]), name).owners)
