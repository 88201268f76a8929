"""Questions for the teacher, where the program cannot know, as after a merge.

They are worked out from the data each time. Only her answers are stored, as ordinary changes that
sync and can be undone. Until she answers, nothing is joined, archived or dropped.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple, TypeVar

from hangman.app.teacher.tests import answers, typos
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.ids import APART
from hangman.core.school.pupils import Pupil
from hangman.report.tables import counted, listed, short_date
from hangman.store.backups import late_work, school_year
from hangman.store.database import Connection
from hangman.store.school import class_list, classes, identities, pupils, years
from hangman.store.sync import first_class, leftovers

T = TypeVar("T")

_MOST_ASKED_SINGLY = 3  # more questions of one kind are asked as one
_MOST_NAMED = 4
_MOST_PAPERS_NAMED = 20


class OpenQuestion(NamedTuple):
    kind: str
    subjects: tuple[str, ...]  # the IDs concerned
    sentence: str
    yes: str  # the labels of its two buttons
    no: str


class _Answerable(NamedTuple):
    """A question, with what each answer does in the transaction that it was read in."""

    question: OpenQuestion
    if_yes: Callable[[], object]
    if_no: Callable[[], object]


def pending(db: Connection, now: datetime) -> list[OpenQuestion]:
    """The questions that are open, in the order in which to ask them."""
    return [each.question for each in _open_questions(db, now)]


def about_typos(db: Connection, now: datetime) -> list[OpenQuestion]:
    """Just the questions that correcting a word can open."""
    return [each.question for each in _about_marked_typos(db, now)]


def answer(db: Connection, question: OpenQuestion, yes: bool, now: datetime) -> None:
    """Store the teacher's choice of a question's first button (yes) or its second."""
    for each in _open_questions(db, now):
        if (each.question.kind, each.question.subjects) == (question.kind, question.subjects):
            act = each.if_yes if yes else each.if_no
            act()
            return
    raise Refusal("That question has changed, or was answered on another computer.")


def for_command(db: Connection, now: datetime) -> list[str]:
    """The open questions as a command prints them. Empty if there is none."""
    return as_lines(pending(db, now))


def as_lines(asked: Sequence[OpenQuestion]) -> list[str]:
    lines = [f"Question: {question.sentence}" for question in asked]
    if lines:
        lines.append("Answer on the This Week page of the teacher's desk. Until then, all is kept.")
    return lines


def _open_questions(db: Connection, now: datetime) -> Iterator[_Answerable]:
    yield from _about_classes(db, now)
    yield from _about_latecomers(db)
    yield from _about_namesakes(db)
    yield from _about_late_work(db, now)
    yield from _about_leftover_units(db)
    yield from _about_leftover_papers(db)
    yield from _about_marked_typos(db, now)


def _about_classes(db: Connection, now: datetime) -> Iterator[_Answerable]:
    for stray in first_class.strays(db):
        sentence = (
            f"Is the class with no name, which has {_names(stray.pupils)}, "
            f"the same class as {stray.nearest.name}?"
        )
        ids = stray.unnamed.id, stray.nearest.id
        yield _Answerable(
            OpenQuestion("class", ids, sentence, "One Class", "Two Classes"),
            partial(class_list.merge_classes, db, stray.nearest.id, stray.unnamed.id, now.date()),
            partial(classes.confirm, db, stray.unnamed.id),
        )


def _about_latecomers(db: Connection) -> Iterator[_Answerable]:
    """Pupils who were added on a computer that had not heard of the new school year."""
    if not years.begun(db):
        return
    school_years, roster = years.SchoolYears(db), pupils.roster(db)
    in_doubt = [pupil for pupil in roster if school_years.is_in_doubt(pupil)]
    sure = {(pupil.class_id, key(pupil.name)) for pupil in roster if pupil not in in_doubt}
    alike = defaultdict(list)
    for pupil in in_doubt:
        alike[pupil.class_id, school_year.was_active_since(db, pupil)].append(pupil)
    for (class_id, is_active), similar in alike.items():
        since = "active since it began" if is_active else "with nothing dated since it began"
        for batch in _batches(similar):
            lead = f"A computer that missed the new school year had {_names(batch)}, {since}"
            if len(batch) > 1:
                ask = "are they this year's students?"
            elif (class_id, key(batch[0].name)) in sure:
                ask = f"is that this year's {batch[0].name}, or a student from last year?"
            else:
                ask = "is that one of this year's students?"
            yield _Answerable(
                OpenQuestion("year", _ids(batch), f"{lead}: {ask}", "This Year's", "Last Year's"),
                partial(school_year.mark_as_this_years, db, batch),
                partial(school_year.mark_as_last_years, db, batch),
            )


def _about_namesakes(db: Connection) -> Iterator[_Answerable]:
    """Two of one name in a class, who were added on either side of a new year that was undone."""
    if not years.any_was_undone(db):
        return
    school_years, joins = years.SchoolYears(db), identities.pupil_joins(db)
    namesakes = defaultdict(list)
    for pupil in pupils.roster(db):
        if not school_years.is_in_doubt(pupil):
            namesakes[pupil.class_id, key(pupil.name)].append(pupil)
    pairs = [
        (first, other)
        for first, *others in namesakes.values()
        for other in others
        if joins.join(first.id, other.id)
    ]

    def join(batch: list[tuple[Pupil, Pupil]]) -> None:
        for older, newer in batch:
            class_list.join(db, newer, [older])

    def keep_apart(batch: list[tuple[Pupil, Pupil]]) -> None:
        for older, newer in batch:
            class_list.record_join(db, older.id, newer.id, APART)

    for batch in _batches(pairs):
        twice = [newer for _, newer in batch]
        ask = "is that one child?" if len(batch) == 1 else "is each of them one child?"
        sentence = f"The class list has {_names(twice)} twice, from different school years: {ask}"
        yield _Answerable(
            OpenQuestion("namesakes", _ids(twice), sentence, "One Child", "Two Children"),
            partial(join, batch),
            partial(keep_apart, batch),
        )


def _about_late_work(db: Connection, now: datetime) -> Iterator[_Answerable]:
    for batch in _batches(late_work.find(db, now)):
        whose = [work.pupil for work in batch]
        days = [result.day for work in batch for result in work.results]
        sentence = (
            f"Work has come in under last year's {_names(whose)} "
            f"({counted(len(days), 'result')}, the last dated {max(days)}): "
            "which school year does it belong to?"
        )
        yield _Answerable(
            OpenQuestion("work", _ids(whose), sentence, "This Year", "Last Year"),
            partial(_for_each, partial(late_work.give_to_this_year, db, now=now), batch),
            partial(_for_each, partial(late_work.leave_in_last_year, db), batch),
        )


def _about_leftover_units(db: Connection) -> Iterator[_Answerable]:
    found = leftovers.find_units(db)
    for leftover in found:
        unit, twin = leftover
        if twin:
            extra, missing = (
                leftovers.words_only_in(unit, twin),
                leftovers.words_only_in(twin, unit),
            )
            differences = [f"with {_quoted(extra)}"] if extra else []
            differences += [f"without {_quoted(missing)}"] if missing else []
            how = " and ".join(differences) or "with the same words"
            sentence = f"Another computer had its own “{unit.name}”, {how}: is that an old copy?"
            yield _Answerable(
                OpenQuestion("old copy", (unit.global_id,), sentence, "Old Copy", "Keep Both"),
                partial(leftovers.drop_unit, db, leftover),
                partial(leftovers.keep_unit, db, leftover),
            )
    for batch in _batches([leftover for leftover in found if leftover.twin is None]):
        names = _quoted([leftover.unit.name for leftover in batch])
        it = "it" if len(batch) == 1 else "them"
        sentence = f"Another computer had {names}, and the first one did not: did you delete {it}?"
        ids = tuple(leftover.unit.global_id for leftover in batch)
        yield _Answerable(
            OpenQuestion("unit", ids, sentence, "Delete", "Keep"),
            partial(_for_each, partial(leftovers.drop_unit, db), batch),
            partial(_for_each, partial(leftovers.keep_unit, db), batch),
        )


def _about_leftover_papers(db: Connection) -> Iterator[_Answerable]:
    for leftover in leftovers.find_papers(db):
        test = f"“{leftover.test.unit}” on {short_date(str(leftover.test.day))}"
        sentence = (
            f"Another computer had a marked paper of {leftover.pupil.name}'s for {test}, "
            "and the first one did not: was that an absence?"
        )
        ids = leftover.pupil.id, leftover.paper.test_id
        yield _Answerable(
            OpenQuestion("paper", ids, sentence, "Absent", "Keep the Mark"),
            partial(leftovers.drop_paper, db, leftover),
            partial(leftovers.keep_paper, db, leftover),
        )


def _about_marked_typos(db: Connection, now: datetime) -> Iterator[_Answerable]:
    for typo in typos.find(db):
        test = typo.test
        names = listed([pupil.name for pupil in typo.pupils], _MOST_PAPERS_NAMED)
        sentence = (
            f"Before you corrected “{typo.word}”, it was marked wrong for {names} in the "
            f"{test.kind.value} of {short_date(str(test.day))}. They may have spelled it right. "
            "Throw the word out of that test, for everyone?"
        )
        yield _Answerable(
            OpenQuestion(typos.QUESTION, (typo.id,), sentence, "Throw It Out", "Keep the Marks"),
            partial(answers.throw_out, db, test.id, typo.word, now.date()),
            partial(typos.keep_marks, db, typo),
        )


def _batches(things: list[T]) -> list[list[T]]:
    """A few things one at a time, or many all together."""
    if len(things) > _MOST_ASKED_SINGLY:
        return [things]
    return [[thing] for thing in things]


def _for_each(act: Callable[[T], object], things: list[T]) -> None:
    for thing in things:
        act(thing)


def _ids(who: Sequence[Pupil]) -> tuple[str, ...]:
    return tuple(pupil.id for pupil in who)


def _names(who: Sequence[Pupil]) -> str:
    return listed([pupil.name for pupil in who], _MOST_NAMED)


def _quoted(texts: Sequence[str]) -> str:
    return listed([f"“{text}”" for text in texts], _MOST_NAMED)
