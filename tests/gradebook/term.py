"""A random term in a small school. Each event is done in Hangman and noted in the model."""

from collections import Counter
from datetime import datetime, timedelta
from itertools import count
from random import Random

from hangman.app.practice.steps import Question, Summary, Tiles
from hangman.app.teacher.add_words import importing
from hangman.app.teacher.add_words.assigning import Delivery
from hangman.app.teacher.settings import new_year, restore
from hangman.app.teacher.tests import answers, one_student, paper_test, set_tests
from hangman.app.teacher.this_week import planning
from hangman.app.teacher.words import correcting
from hangman.core.school.class_tests import Kind
from hangman.core.units import Word
from hangman.store import undo
from hangman.store.backups import backup, erasing
from hangman.store.school import class_list, class_tests, classes, pupils, units
from tests.gradebook import changes
from tests.gradebook.computer import Computer, find_audience, find_pupil, find_unit
from tests.gradebook.model import (
    ABSENT,
    DAY,
    DELETED,
    PRETEST,
    TEST,
    Child,
    ClassTest,
    Gradebook,
    Paper,
    Place,
    Score,
    Sitting,
)
from tests.gradebook.notebook import Notebook

ROOMS = "5A", "5B"
GROUP = "Red"
NAMES = "Ada Ben Cleo Dev Eva Finn Gus Hana Ivo Jo Kai Lena Milo Nia Omar Pia Raj Sam Tess Uma"
WORDS = """heron egret perch trout maple birch cloud storm river ocean planet rocket garden window
pencil basket candle dragon forest island jungle kitten ladder magnet napkin orange pocket rabbit
saddle tunnel valley walnut yellow zipper bridge castle desert engine feather hammer"""
TYPOS = {"recieve": "receive", "freind": "friend", "becuase": "because", "wierd": "weird"}
EVENTS_A_DAY = 14
EVERY_WORD = 100
# How often each event is tried, against the others.
EVENTS = {
    "sync": 22,
    "use_a_computer": 26,
    "a_battery_dies": 2,
    "give_a_list": 3,
    "plan_a_list": 3,
    "cancel_a_plan": 1,
    "correct_a_typo": 2,
    "replace_a_word": 1,
    "replace_a_list": 0.5,
    "delete_a_unit": 1,
    "child_joins": 2,
    "child_changes_group": 2,
    "child_changes_class": 1,
    "child_leaves": 1,
    "child_returns": 1,
    "set_a_test": 8,
    "mark_papers": 4,
    "type_a_score": 2,
    "remove_a_mark": 1,
    "excuse": 1,
    "open_a_make_up": 2,
    "allow_a_retake": 1,
    "throw_out_a_word": 1,
    "accept_a_spelling": 1,
    "change_a_kind": 1,
    "change_a_day": 1,
    "close_a_test": 1,
    "delete_a_test": 2,
    "undo": 4,
    "back_up": 2,
    "restore": 1,
    "begin_a_new_year": 0.5,
    "erase": 0.5,
    "clone": 0.5,
    "wipe": 0.5,
}
# An event that has not happened yet is tried more often. These are, until something comes of them.
LEADS_TO = {"a_battery_dies": "a resumed sitting", "open_a_make_up": "a make-up"}


class Disagreement(AssertionError):
    """Hangman says one thing, and the model another."""


class NotNow(Exception):
    """There is nothing for an event to happen to."""


class Term:
    def __init__(self, folder, seed):
        self.seed, self.rng = seed, Random(seed)
        self.time = datetime(2026, 9, 7, 8)
        self.numbers = count(1)
        self.story = []
        self.seen = Counter()  # the events that happened, and the kinds of grade compared
        self.pupil_ids, self.test_ids, self.sitting_numbers = {}, {}, {}
        self.folder = folder / "shared"
        self.folder.mkdir(parents=True)
        self.folder_notes = Notebook()
        self.desks = [Computer(folder, f"desk of {room}", self.now) for room in ROOMS]
        self.lab = Computer(folder, "lab", self.now)
        self.slow = Computer(folder, "slow", self.now, days_off=-2000)
        self.fast = Computer(folder, "fast", self.now, days_off=400)
        self.computers = [*self.desks, self.lab, self.slow, self.fast]

    def now(self):
        self.time += timedelta(seconds=1)
        return self.time

    @property
    def today(self):
        return self.time.date()

    def run(self, school_days, events=EVENTS):
        self.start_apart()
        for _ in range(school_days):
            for name in self.rng.choices(list(events), list(events.values()), k=EVENTS_A_DAY):
                self.happen(name)
            overdue = [name for name in events if not self.seen[LEADS_TO.get(name, name)]]
            for name in self.rng.sample(overdue, min(len(overdue), 4)):
                self.happen(name)
            days = 3 if self.today.weekday() == 4 else 1
            self.time = self.time.replace(hour=8) + days * DAY
        self.sync_all()
        for computer in self.computers:
            self.compare(computer)

    def start_apart(self):
        """Two teachers begin on their own, each with a Sam, and then share a folder."""
        for desk, room in zip(self.desks, ROOMS, strict=True):
            with desk.database.writing() as db:
                classes.rename_class(db, "first", room)
                classes.add_group(db, "first", GROUP)
            self.add_children(desk, Place(room), ["Sam", *self.free_names(3)])
            self.give_a_list(desk, Place(room))
            self.set_a_test(desk, Place(room), self.today)
            self.mark_papers(desk)
            desk.join(self.folder)
            self.sync(desk)
        for test in desk.read(class_tests.load):  # their IDs are settled by the first sync
            (key,) = [key for key in self.test_ids if key[3] == test.unit]
            self.test_ids[key] = test.id
        for computer in self.computers:
            computer.join(self.folder)
            self.sync(computer)
        self.seen["two teachers"] += 1

    def happen(self, name):
        self.time += timedelta(minutes=5)
        if name in ("sync", "use_a_computer"):
            computer = self.pick(self.computers)
        elif name in ("type_a_score", "remove_a_mark", "delete_a_test"):
            computer = self.pick([*self.desks, self.lab, self.slow])
        else:
            computer = self.pick([*self.desks, self.lab])
        self.story.append(f"{len(self.story)}. {self.time:%a %d %H:%M}, {computer}: {name}")
        try:
            getattr(self, name)(computer)
        except NotNow:
            self.story.pop()
            return
        self.seen[name] += 1
        self.compare(computer)

    def tell(self, *details):
        if self.story:
            self.story[-1] += " " + " ".join(map(str, details))

    def pick(self, things):
        things = list(things)
        if not things:
            raise NotNow
        return self.rng.choice(things)

    def book(self, computer):
        return Gradebook(computer.notes, self.today, self.test_ids.get)

    def step(self, computer):
        return computer.step(f"Step {len(self.story)}.{next(self.numbers)}")

    # Comparing

    def agree(self, what, in_hangman, in_model):
        if in_hangman != in_model:
            lines = [*self.story, f"Seed {self.seed}: {what}"]
            lines += [f"  Hangman: {in_hangman}", f"  The model: {in_model}"]
            raise Disagreement("\n".join(lines))

    def compare(self, computer):
        book = self.book(computer)
        children = {pupil_id: child for child, pupil_id in self.pupil_ids.items()}
        keys = {test_id: key for key, test_id in self.test_ids.items()}
        for room in ROOMS:
            grades, not_practiced = computer.report(room, self.today)
            expected = book.grades(room)
            where = f"in {room} on {computer}"
            self.agree(f"the class {where}", sorted(map(children.get, grades)), sorted(expected))
            for child, boxes in expected.items():
                shown = {keys[id_]: box for id_, box in grades[self.pupil_ids[child]].items()}
                for key in {*shown, *boxes}:
                    self.agree(f"{child} in {key} {where}", shown.get(key), boxes.get(key))
                self.seen.update("a score" if "/" in text else text for *_, text in boxes.values())
            self.agree(f"not practiced {where}", not_practiced, book.not_practiced(room))
            self.seen["not practiced"] += len(not_practiced)

    # Computers

    def sync(self, computer):
        computer.sync()
        computer.notes.learn_from(self.folder_notes)
        self.folder_notes.learn_from(computer.notes)

    def sync_all(self):
        for computer in self.computers * 2:
            self.sync(computer)

    def clone(self, computer):
        """Another computer gets a copy of this one's disk, and loses what it had not sent."""
        other = self.pick(each for each in (self.lab, self.slow, self.fast) if each is not computer)
        self.tell("to", other)
        other.become_clone_of(computer)

    def wipe(self, computer):
        computer.wipe()
        computer.join(self.folder)
        self.sync(computer)

    def back_up(self, computer):
        backup.back_up(computer.database, str(computer.path.with_name("saved.db")))
        computer.backup = computer.notes.copy()

    def restore(self, computer):
        if computer.backup is None:
            raise NotNow
        with_erased = self.rng.random() < 0.5
        self.tell("with erased" if with_erased else "")
        if with_erased and set(computer.notes.under("erased")) & set(
            computer.backup.under("child")
        ):
            # No rule says whether a computer that missed the erasure keeps the child's later work.
            self.sync_all()
            self.seen["an erased child brought back"] += 1
        path = str(computer.path.with_name("saved.db"))
        restore.restore(computer.database, path, computer.now(), with_erased)
        with computer.notes.step("Restore"):
            changes.restore(self.book(computer), computer.backup, with_erased)

    def undo(self, computer):
        if not computer.notes.steps:
            raise NotNow
        with computer.database.writing() as db:
            undone = undo.take_back(db)
        self.tell(undone.sentence)
        name = changes.undo(self.book(computer))
        if undone.name != "A change to several students":  # Erase takes names out of steps
            self.agree("the step undone", undone.name, name)

    # Words and plans

    def some_place(self):
        return Place(self.pick(ROOMS), self.pick(["", "", GROUP]))

    def give_a_list(self, computer, owner=None, start=None):
        owner = owner or self.some_place()
        unit = f"List {next(self.numbers)}"
        words = [*self.rng.sample(WORDS.split(), 3), self.pick(TYPOS)]
        self.tell(unit, *words, owner)
        with self.step(computer) as db:
            delivery = Delivery(self.today, find_audience(db, owner.room, owner.group), start)
            imported = importing.read_words(words, unit)
            importing.write(db, imported, replace=False, keep_current=False, delivery=delivery)
            computer.notes.write(("unit", unit), True)
            for word in words:
                computer.notes.write(("word", unit, word), True)
            changes.plan(self.book(computer), owner, start or self.today, unit)

    @property
    def next_monday(self):
        return self.today + (7 - self.today.weekday()) * DAY

    def plan_a_list(self, computer):
        self.give_a_list(computer, start=self.next_monday)

    def cancel_a_plan(self, computer):
        book = self.book(computer)
        owners = [Place(room, group) for room in ROOMS for group in ("", GROUP)]
        owner = self.pick(each for each in owners if self.next_monday in book.plans(each))
        self.tell(owner)
        with self.step(computer) as db:
            audience = find_audience(db, owner.room, owner.group)
            planning.clear(db, audience.owner, self.today, self.next_monday)
            changes.plan(book, owner, self.next_monday, None)

    def correct_a_typo(self, computer):
        book = self.book(computer)
        found = [(unit, typo) for unit in book.units() for typo in TYPOS]
        unit, typo = self.pick([(unit, typo) for unit, typo in found if typo in book.words(unit)])
        self.tell(unit, typo)
        with self.step(computer) as db:
            correcting.correct(db, typo, TYPOS[typo], unit)
            computer.notes.write(("correction", unit, typo), TYPOS[typo])
            computer.notes.write(("word", unit, typo), None)
            computer.notes.write(("word", unit, TYPOS[typo]), True)

    def replace_a_word(self, computer):
        book = self.book(computer)
        unit = self.pick(book.units())
        old = self.pick(word for word in WORDS.split() if word in book.words(unit))
        new = self.pick(word for word in WORDS.split() if word not in book.words(unit))
        self.tell(unit, old, new)
        with self.step(computer) as db:
            unit_id = find_unit(db, unit)
            ids = {word.text: word_id for word_id, word in units.words_of(db, unit_id).items()}
            correcting.save_word(db, unit_id, ids[old], Word(new), is_correction=False)
            computer.notes.write(("word", unit, old), None)
            computer.notes.write(("word", unit, new), True)

    def replace_a_list(self, computer):
        book = self.book(computer)
        owner = self.some_place()
        unit = self.pick(unit for unit in book.plans(owner).values() if book.words(unit))
        old = list(computer.notes.under("word", unit))
        new = self.rng.sample([word for word in WORDS.split() if word not in old], 4)
        self.tell(unit, *new)
        with self.step(computer) as db:
            delivery = Delivery(self.today, find_audience(db, owner.room, owner.group))
            imported = importing.read_words(new, unit)
            importing.write(db, imported, replace=True, keep_current=True, delivery=delivery)
            for word in old:
                computer.notes.write(("word", unit, word), None)
            for word in new:
                computer.notes.write(("word", unit, word), True)

    def delete_a_unit(self, computer):
        unit = self.pick(self.book(computer).units())
        self.tell(unit)
        with self.step(computer) as db:
            units.remove(db, find_unit(db, unit))
            computer.notes.write(("unit", unit), False)

    # Children

    def free_names(self, how_many):
        first = self.rng.sample(NAMES.split(), how_many)
        return [f"{name} {next(self.numbers)}" for name in first]

    def add_children(self, computer, place, names):
        self.tell(*names, place)
        with self.step(computer) as db:
            class_id, group_id = find_audience(db, place.room, place.group)
            class_list.add(db, names, computer.now(), class_id, group_id)
            ids = {pupil.name: pupil.id for pupil in pupils.roster(db, class_id)}
            for name in names:
                child = Child(name, next(self.numbers))
                self.pupil_ids[child] = ids[name]
                computer.notes.write(("child", child), self.today)
                computer.notes.write(("place", child, self.today), place)

    def child_joins(self, computer):
        self.add_children(computer, self.some_place(), self.free_names(1))

    def some_child(self, computer):
        child = self.pick(self.book(computer).roster(Place(self.pick(ROOMS))))
        self.tell(child)
        return child, self.book(computer).place(child, self.today)

    def pupil(self, db, child):
        return find_pupil(db, self.pupil_ids[child])

    def move(self, computer, child, place):
        self.tell("to", place)
        with self.step(computer) as db:
            audience = find_audience(db, place.room, place.group)
            class_list.move(db, [self.pupil(db, child)], *audience, self.today)
            computer.notes.write(("place", child, self.today), place)

    def child_changes_group(self, computer):
        child, place = self.some_child(computer)
        self.move(computer, child, Place(place.room, "" if place.group else GROUP))

    def child_changes_class(self, computer):
        child, place = self.some_child(computer)
        if child.name == "Sam":  # the other class has one, so the desk asks for another name
            raise NotNow
        self.move(computer, child, Place(self.pick(set(ROOMS) - {place.room})))

    def child_leaves(self, computer):
        child, place = self.some_child(computer)
        with self.step(computer) as db:
            class_list.remove(db, [self.pupil(db, child)], self.today)
            computer.notes.write(("place", child, self.today), place._replace(has_left=True))

    def child_returns(self, computer):
        book = self.book(computer)
        child = self.pick(c for c in book.children() if book.place(c, self.today).has_left)
        self.tell(child)
        place = book.place(child, self.today)._replace(has_left=False)
        with self.step(computer) as db:
            class_list.bring_back(db, [self.pupil(db, child)], self.today)
            computer.notes.write(("place", child, self.today), place)

    def erase(self, computer):
        child, _ = self.some_child(computer)
        assert erasing.erase(computer.database, [computer.read(self.pupil, child)]) == ""
        changes.erase(self.book(computer), child)

    def begin_a_new_year(self, computer):
        """The new class has a child with the name of one of last year's."""
        child, place = self.some_child(computer)
        class_id = computer.read(find_audience, place.room).class_id
        new_year.begin(computer.database, computer.now(), class_id)
        with computer.notes.step("New School Year"):
            changes.begin_new_year(self.book(computer), place.room, next(self.numbers))
        if self.rng.random() < 0.3:
            self.undo(computer)
        else:
            self.add_children(computer, Place(place.room), [child.name, *self.free_names(3)])

    # Tests

    def set_a_test(self, computer, audience=None, day=None):
        book = self.book(computer)
        audience = audience or self.some_place()
        day = day or self.pick([self.today] * 4 + [self.today + DAY, self.next_monday])
        unit = book.plan(self.pick(book.roster(audience)), day)[1]
        if not unit or not book.words(unit):
            raise NotNow
        kind, on_paper = self.pick([TEST, TEST, PRETEST]), self.rng.random() < 0.35
        if any(test[:4] == (kind, day, audience, unit) for test in book.tests().values()):
            raise NotNow
        test = ClassTest(kind, day, audience, unit, on_paper)
        with self.step(computer) as db:
            whom = find_audience(db, audience.room, audience.group)
            what = find_unit(db, unit), Kind(kind), day, self.today, on_paper
            (made,) = set_tests.set_tests(db, whom, *what)
            key = changes.set_test(book, test)
        self.tell(key)
        self.agree(f"the ID of {key}", made.id, self.test_ids.setdefault(key, made.id))

    def some_test(self, computer):
        """One of the latest that have begun."""
        tests = self.book(computer).tests()
        begun = [key for key in tests if tests[key].day <= self.today]
        key = self.pick(sorted(begun, key=lambda key: (tests[key].day, key))[-5:])
        self.tell(key)
        return key

    def some_box(self, computer, is_wanted=lambda child, key: True):
        book, key = self.book(computer), self.some_test(computer)
        there = [child for child in book.who_has(key) if self.is_there(computer, child)]
        child = self.pick(child for child in there if is_wanted(child, key))
        self.tell(child)
        return child, key

    def mark_papers(self, computer):
        book = self.book(computer)
        _, key = self.some_box(computer)
        if not book.words(book.test(key).unit):
            raise NotNow
        children = {pupil_id: child for child, pupil_id in self.pupil_ids.items()}
        with self.step(computer) as db:
            opened = paper_test.marking(db, self.test_ids[key], self.today)
            grid = paper_test.marking(db, self.test_ids[key], self.today)
            for paper in grid.waiting:
                if self.rng.random() < 0.7:
                    mark = self.mark_paper(grid, paper)
                    self.tell(paper.pupil.name, mark)
                    changes.mark(book, children[paper.pupil.id], key, mark)
            paper_test.save(db, grid, opened, computer.now())

    def mark_paper(self, grid, paper):
        if self.rng.random() < 0.25:
            paper.toggle_absent()
            return ABSENT
        missed = [place for place in paper.given - paper.thrown_out if self.rng.random() < 0.3]
        for place in missed:
            paper.tick(place)
        if not missed:
            paper.toggle_all_right()
        words = frozenset(grid.words[place] for place in paper.given)
        return Paper(words, frozenset(grid.words[place] for place in missed))

    def type_a_score(self, computer):
        child, key = self.some_box(computer)
        score = Score(self.rng.randint(0, 17), 17)
        if computer.notes.get("mark", child, key) == score:
            raise NotNow
        self.tell(score)
        with self.step(computer) as db:
            pupil, text = self.pupil(db, child), f"{score.right}/17"
            one_student.type_score(db, self.test_ids[key], pupil, text, computer.now())
            changes.mark(self.book(computer), child, key, score)

    def remove_a_mark(self, computer):
        child, key = self.some_box(computer, lambda *box: computer.notes.get("mark", *box))
        with self.step(computer) as db:
            one_student.remove_mark(db, self.test_ids[key], self.pupil(db, child), computer.now())
            computer.notes.write(("mark", child, key), None)

    def excuse(self, computer):
        child, key = self.some_box(computer, lambda *box: not computer.notes.get("excused", *box))
        with self.step(computer) as db:
            one_student.excuse(db, self.test_ids[key], [self.pupil(db, child)])
            computer.notes.write(("excused", child, key), True)

    def open_a_make_up(self, computer):
        book = self.book(computer)
        child, key = self.some_box(computer, lambda *box: book.grade(*box) in ("owed", "absent"))
        if book.test(key).unit not in book.units() or book.is_offered(child, key):
            raise NotNow
        with self.step(computer) as db:
            one_student.give_make_up(db, self.test_ids[key], [self.pupil(db, child)], self.today)
            computer.notes.change(("make-up", child, key), self.today)
        if self.rng.random() < 0.7:
            self.click_practice(computer, child, EVERY_WORD)

    def allow_a_retake(self, computer):
        book = self.book(computer)
        child, key = self.some_box(computer, lambda *box: "/" in book.grade(*box))
        if book.test(key).unit not in book.units():
            raise NotNow
        with self.step(computer) as db:
            one_student.allow_retake(db, self.test_ids[key], self.pupil(db, child), self.today)
            changes.allow_retake(book, child, key)

    def throw_out_a_word(self, computer):
        book, key = self.book(computer), self.some_test(computer)
        if computer.notes.under("thrown out", key):
            raise NotNow
        word = self.pick(sorted(book.words(book.test(key).unit)))
        self.tell(word)
        with self.step(computer) as db:
            answers.throw_out(db, self.test_ids[key], word, self.today)
            computer.notes.write(("thrown out", key, word), True)

    def accept_a_spelling(self, computer):
        book, key = self.book(computer), self.some_test(computer)
        word = self.pick(word for word in WORDS.split() if word in book.words(book.test(key).unit))
        self.tell(word)
        with self.step(computer) as db:
            answers.accept_spelling(db, self.test_ids[key], word, word + "e")
            computer.notes.change(("accepted", key, word + "e"), True)

    def change_a_day(self, computer):
        """A test is put off until tomorrow."""
        book, key = self.book(computer), self.some_test(computer)
        test = book.test(key)._replace(day=self.today + DAY, closed=False)
        if not any(book.plan(c, test.day)[1] == test.unit for c in book.roster(test.audience)):
            raise NotNow
        with self.step(computer) as db:
            what = Kind(test.kind), test.day, test.on_paper, self.today
            set_tests.change(db, self.test_ids[key], *what)
            computer.notes.write(("test", key), test)

    def change_a_kind(self, computer):
        key = self.some_test(computer)
        test = computer.notes.get("test", key)
        kind = PRETEST if test.kind == TEST else TEST
        with self.step(computer) as db:
            what = Kind(kind), test.day, test.on_paper, self.today
            set_tests.change(db, self.test_ids[key], *what)
            computer.notes.write(("test", key), test._replace(kind=kind))

    def close_a_test(self, computer):
        key = self.some_test(computer)
        test = computer.notes.get("test", key)
        if test.on_paper or self.book(computer).is_over(test):
            raise NotNow
        with self.step(computer) as db:
            set_tests.close(db, self.test_ids[key])
            changes.close(self.book(computer), key)

    def delete_a_test(self, computer):
        key = self.some_test(computer)
        with self.step(computer) as db:
            set_tests.delete(db, self.test_ids[key])
            computer.notes.write(("hidden", key), DELETED)

    # A child at a computer

    def use_a_computer(self, computer):
        child, _ = self.some_child(computer)
        self.click_practice(computer, child, self.pick([0, 1, 3, *[EVERY_WORD] * 6]))

    def a_battery_dies(self, computer):
        """It dies two words into a test, and the child goes to another computer, or returns."""
        child, _ = self.some_box(computer, self.book(computer).is_offered)
        other = self.pick([computer, *self.computers])
        self.sync(computer)
        self.sync(other)
        if self.is_there(computer, child):
            self.click_practice(computer, child, 2)
        if self.is_there(other, child):
            self.tell("and then", other)
            self.click_practice(other, child, EVERY_WORD)

    def is_there(self, computer, child):
        book = self.book(computer)
        return child in book.children() and not book.place(child, self.today).has_left

    def click_practice(self, computer, child, most_answers):
        """They get a test if one is waiting."""
        book = self.book(computer)
        if not any(map(book.words, book.units())):
            return
        with computer.turn(self.pupil_ids[child], "practice", Random(self.rng.random())) as turn:
            keys = {test_id: key for key, test_id in self.test_ids.items()}
            key = keys[turn.teachers_test.test.id] if turn.teachers_test else None
            self.tell(key)
            if not computer.error:
                due = self.tests_due(book, child)
                self.agree("the test given", key, key if key in due else due)
            if key:
                self.sit(computer, child, key, turn, most_answers)
            else:
                self.practice(computer, child, turn)
        if computer.error:
            self.seen["a test by a wrong clock" if key else "practice by a wrong clock"] += 1

    def tests_due(self, book, child):
        offered = [key for key in book.tests() if book.is_offered(child, key)]
        newest = max((book.test(key).day for key in offered), default=None)
        return [key for key in offered if book.test(key).day == newest] or [None]

    def sit(self, computer, child, key, turn, most_answers):
        book, notes = self.book(computer), computer.notes
        number = self.sitting_numbers.setdefault(turn.id, next(self.numbers))
        if notes.under("answer", child, number):
            self.seen["a resumed sitting"] += 1
        if not notes.get("sitting", child, number):
            words = book.counting(key, book.words(book.test(key).unit))
            notes.write(("sitting", child, number), Sitting(key, frozenset(words)))
        if notes.get("make-up", child, key):
            self.seen["a make-up"] += 1
        self.tell("sitting", number)
        for answered in count():
            if not isinstance(turn.step, Question):
                break
            if answered == most_answers:
                self.seen["an abandoned sitting"] += 1
                return
            word = turn.step.card.word.text
            due = book.unanswered(child, number)
            self.agree("the word asked", word, word if word in due else due)
            typed = self.pick([word, word, TYPOS.get(word, word), word + "e"])
            self.tell(f"{word}:{typed}")
            turn.reply(turn.step, typed)
            notes.write(("answer", child, number, computer.now()), (word, typed))
        self.agree("the words not asked", set(), book.unanswered(child, number))

    def practice(self, computer, child, turn):
        """They write two words, whichever the program chooses."""
        words = []
        while len(words) < 2 and not isinstance(turn.step, Summary):
            reply = None
            if isinstance(turn.step, Question):
                reply = turn.step.card.word.text
                words.append((reply, turn.step.card.unit.name))
            elif isinstance(turn.step, Tiles):
                reply = tuple(range(turn.step.length))
            turn.reply(turn.step, reply)
        self.tell(*words)
        if words:
            computer.notes.write(("practice", child, computer.now()), frozenset(words))
            self.seen["practice"] += 1
