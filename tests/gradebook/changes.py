"""The model's side of the teacher's actions that change several entries of the notebook."""

from itertools import count

from tests.gradebook.model import DELETED, WITHDRAWN, latest

PUT_BACK = "unit", "word", "plan", "place", "last year", "withdrawn", "new year"


def set_test(book, test):
    """The same test set on two computers is one, and one set again after a deletion is new."""
    what = test.kind, str(test.day), test.audience.room + test.audience.group, test.unit
    words = " ".join(sorted(book.words(test.unit)))  # it goes by its unit as that is now
    keys = ((*what, words, number) for number in count())
    key = next(key for key in keys if book.test(key) is None)
    book.notes.write(("test", key), test)
    return key


def mark(book, child, key, value):
    """Saving a mark brings back its test, even if that is deleted on another computer."""
    book.notes.write(("mark", child, key), value)
    book.notes.write(("hidden", key), "")
    book.notes.change(("excused", child, key), None)


def allow_retake(book, child, key):
    for number in book.sittings(child, key):
        book.notes.write(("replaced", child, number), True)
    if book.notes.get("mark", child, key):
        book.notes.write(("mark", child, key), "")
    book.notes.change(("make-up", child, key), book.today)


def close(book, key):
    book.notes.write(("test", key), book.test(key)._replace(closed=True))
    for child in book.children():
        if book.notes.get("make-up", child, key):
            book.notes.write(("make-up", child, key), book.today.min)


def plan(book, owner, day, unit):
    """Give a unit from a day on, or with None, cancel what is planned for that day."""
    old = book.plans(owner).get(day)
    book.notes.write(("plan", owner, day), unit)
    if old:
        remove_unsat_tests(book, old)


def remove_unsat_tests(book, unit):
    for key, test in book.tests().items():
        if test.unit == unit and test.day >= book.today and not book.is_taken(key):
            book.notes.write(("hidden", key), WITHDRAWN)


def undo(book):
    """Put back the entries that are still as the last step left them. Gives the step's name."""
    notes = book.notes
    name, changed = notes.steps.pop()
    added = [heading[1] for heading in changed if heading[0] == "child"]
    for child in added:
        if notes.get("child", child) and not book.has_any_work(child):
            notes.write(("withdrawn", child), True)
    added += [heading[1] for heading in changed if heading[0] == "erased"]  # by a Restore
    for heading, (old, new) in changed.items():
        kind, subject = heading[:2]
        is_kept = subject in added or kind in ("sitting", "answer", "practice", "erased")
        if is_kept or notes.get(*heading) != new:
            continue
        if kind != "test" or old is not None:
            notes.write(heading, old)
        elif not book.is_taken(subject) and not notes.get("hidden", subject):
            notes.write(("hidden", subject), WITHDRAWN)
    return name


def erase(book, child):
    notes = book.notes
    notes.write(("erased", child), True)
    notes.forget_erased()


def begin_new_year(book, room, number):
    """The children and their tests go out of sight. The current plans stay."""
    for child in book.children():
        if book.place(child, book.today).room == room:
            book.notes.write(("last year", child), True)
    past = [
        key
        for key, test in book.tests().items()
        if test.audience.room == room and test.day <= book.today
    ]
    book.notes.write(("new year", number), past)
    for key in past:
        book.notes.write(("hidden", key), DELETED)
    for owner in book.notes.under("plan"):
        plans = book.plans(owner)
        current, _ = latest(plans, book.today)
        for since in plans:
            if owner.room == room and current and since < current:
                book.notes.write(("plan", owner, since), None)


def restore(book, saved, with_erased):
    """Put back words, plans and class lists, and bring back whatever is missing."""
    notes = book.notes
    for number, tests in notes.under("new year").items():
        if saved.get("new year", number) is None:
            undo_new_year(notes, saved, tests)
    children = saved.under("child")
    for child in children:
        if with_erased:
            notes.change(("erased", child), None)
    notes.learn_from(saved)
    for heading in {**saved.entries, **notes.entries}:
        kind, subject = heading[:2]
        is_known = subject in children or saved.get(*heading)
        came_since = kind in ("place", "last year", "withdrawn") and not is_known
        if kind == "unit" and not saved.get(*heading):
            notes.change(heading, False)
        elif kind == "word" and not saved.get("unit", subject):
            continue
        elif kind in PUT_BACK and not came_since:
            notes.change(heading, saved.get(*heading))
        elif kind == "hidden":
            if saved.get("test", subject) and not saved.get(*heading) and notes.get(*heading):
                notes.write(heading, "")
        elif kind == "mark" and notes.get(*heading) is None:
            notes.change(heading, saved.get(*heading))
    notes.forget_erased()


def undo_new_year(notes, saved, tests):
    for child in notes.under("last year"):
        notes.change(("last year", child), saved.get("last year", child))
    for key in tests:
        notes.change(("hidden", key), "")
