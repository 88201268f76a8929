"""What pupils wrote in a test, and the teacher's rulings on its words."""

from collections import Counter, defaultdict
from datetime import date
from typing import NamedTuple

from hangman.app.teacher.tests.paper_test import words_of
from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.results import RIGHT, Result
from hangman.core.school.audience import Audience
from hangman.core.school.class_tests import PAPER, ClassTest
from hangman.core.school.grades import NO_WORK, State
from hangman.core.school.pupils import Pupil
from hangman.report.cohort import Cohort
from hangman.store.database import Connection
from hangman.store.school import class_tests, rulings
from hangman.store.school.results import ResultReader


class Attempt(NamedTuple):
    """A pupil's sitting, or the teacher's mark."""

    sitting_id: str  # empty for the mark
    label: str  # as "On screen, 14 of 17 right, counts"
    answers: list[Result]
    accepted: frozenset[str]  # the IDs of answers that the teacher accepted for this pupil alone


class Spelling(NamedTuple):
    """A way in which a word was written, other than the right one."""

    text: str
    names: list[str]  # of those who wrote it
    accepted: bool


class WordScore(NamedTuple):
    """How the class did with one word."""

    word: str
    missed: int
    asked: int
    thrown_out: bool
    spellings: list[Spelling]  # the commonest first


def by_sitting(db: Connection, test: ClassTest, pupil: Pupil) -> dict[str, list[Result]]:
    """The first answer to each word, in order, by sitting ID. A marked paper's ID is empty."""
    return _by_sitting(ResultReader(db), test, pupil)


def _by_sitting(reader: ResultReader, test: ClassTest, pupil: Pupil) -> dict[str, list[Result]]:
    sittings = reader.first_answers(pupil, test.id).values()
    return {"" if each[0].activity == PAPER else each[0].sitting: each for each in sittings}


def attempts(db: Connection, test_id: str, pupil: Pupil, today: date) -> list[Attempt]:
    """The one that counts first. Those that a retake replaced are here too."""
    test = class_tests.get(db, test_id)
    grade = Cohort.of_pupil(db, today, pupil).grade(pupil, test_id)
    work = grade.work if grade else NO_WORK
    standing = {sitting.id: sitting.is_finished(test) for sitting in work.sittings}
    if work.mark:
        standing[""] = True
    counting = None
    if grade and grade.state is State.SCORED:
        counting = grade.sitting.id if grade.sitting else ""
    accepted = frozenset(rulings.subjects(db, rulings.ACCEPTED))
    found = []
    for sitting_id, answers in by_sitting(db, test, pupil).items():
        if sitting_id == counting:
            use = "counts"
        elif sitting_id not in standing:
            use = "set aside for a retake"
        else:
            use = "does not count" if standing[sitting_id] else "unfinished"
        how = "On screen" if sitting_id else "Your mark"
        right = sum(answer.outcome == RIGHT for answer in answers)
        label = f"{how}, {right} of {len(answers)} right: {use}"
        found.append(Attempt(sitting_id, label, answers, accepted))
    return sorted(found, key=lambda attempt: attempt.sitting_id != counting)


def word_scores(db: Connection, test_id: str, today: date) -> list[WordScore]:
    """Each of the test's words, from the sittings and the marks that count."""
    test = class_tests.get(db, test_id)
    cohort = Cohort(db, today, Audience(test.audience.class_id))
    words = {key(word.text): word.text for word in words_of(db, cohort, test).words}
    asked: Counter[str] = Counter()
    missed: Counter[str] = Counter()
    writers: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for word, spelling in test.accepted:
        writers[word][spelling] = []
    for pupil, answer in _counting_answers(db, cohort, test):
        word = key(answer.word)
        words.setdefault(word, answer.word)
        asked[word] += 1
        if answer.outcome != RIGHT:
            missed[word] += 1
        spelling = key(answer.typed)
        if spelling and (answer.outcome != RIGHT or (word, spelling) in test.accepted):
            writers[word].setdefault(spelling, []).append(pupil.name)
    found = []
    for word, text in words.items():
        spellings = [
            Spelling(spelling, names, (word, spelling) in test.accepted)
            for spelling, names in writers[word].items()
        ]
        spellings.sort(key=lambda spelling: (-len(spelling.names), spelling.text))
        found.append(WordScore(text, missed[word], asked[word], word in test.thrown_out, spellings))
    return found


def _counting_answers(
    db: Connection, cohort: Cohort, test: ClassTest
) -> list[tuple[Pupil, Result]]:
    reader = ResultReader(db)
    found = []
    for pupil in cohort.members:
        grade = cohort.grade(pupil, test.id)
        if grade and not grade.work.excused:
            sitting_id = grade.sitting.id if grade.sitting else ""
            if sitting_id or grade.work.mark:
                own = _by_sitting(reader, test, pupil).get(sitting_id, [])
                found += [(pupil, answer) for answer in own]
    return found


def throw_out(db: Connection, test_id: str, word: str, today: date, thrown: bool = True) -> None:
    """Make a word count for nobody, or count again. A typed score is not changed."""
    test = class_tests.get(db, test_id)
    if thrown:
        counting = {
            key(each.word) for each in word_scores(db, test_id, today) if not each.thrown_out
        }
        if counting <= {key(word)}:
            raise Refusal("That is the test's last word. Delete the test instead.")
    class_tests.rule_on_word(db, test, word, class_tests.THROWN_OUT, "", thrown)


def accept_spelling(
    db: Connection, test_id: str, word: str, spelling: str, accepted: bool = True
) -> None:
    """Make a spelling right for everyone who writes it in this test, or wrong again."""
    if not tidy(spelling):
        raise Refusal("A blank answer cannot be accepted. Throw out the word instead.")
    test = class_tests.get(db, test_id)
    class_tests.rule_on_word(db, test, word, class_tests.ACCEPTED, spelling, accepted)
