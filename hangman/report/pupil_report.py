"""One pupil's page, to send home. It names no other child, and fits one sheet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from textwrap import shorten

from hangman import bank
from hangman.core.learning.schedule import DAYS_TO_MASTER, MASTERED, NOT_TRIED, SEEN
from hangman.core.letters import key
from hangman.core.results import RIGHT, WRONG
from hangman.core.school.class_tests import Kind
from hangman.core.school.grades import Grade, State
from hangman.core.school.pupils import Pupil
from hangman.core.unit_titles import title
from hangman.core.units import Unit
from hangman.report import missed_patterns, score_tables
from hangman.report.class_work import ClassWork
from hangman.report.gradebook import WHOLE_YEAR, Gradebook, Term
from hangman.report.hardest import shown
from hangman.report.languages import ENGLISH, SPANISH, Language
from hangman.report.record import Record
from hangman.report.tables import LONGEST_IN_FULL, Page, Table

# These limits keep the page to one sheet.
_MOST_WORDS = 26  # in two columns, and half as many in one
_FEW_WORDS = 8  # more are set in two columns
_LONGEST_IN_A_HALF = 16  # letters of a word, or of its misspellings together
_MOST_WEEKS = 6
_LONGEST_UNIT_NAME = 60  # and half as long beside a week
_MOST_PRACTICE_TESTS = 2
_MOST_OLDER_WORDS = 12
_MOST_EXAMPLES = 3

_STATUSES = {
    MASTERED: "mastered",
    RIGHT: "right from memory",
    SEEN: "right after seeing it",
    WRONG: "needs practice",
    NOT_TRIED: "not tried yet",
}


def pages(
    work: ClassWork,
    unit: Unit | None = None,
    term: Term = WHOLE_YEAR,
    only: Pupil | None = None,
    language: Language = ENGLISH,
) -> list[Page]:
    """A page for each pupil; with a unit, for each who was given it or has tried it.

    Without a unit, the work must have been read whole. The language is that of every pupil whose
    support does not ask for Spanish.
    """
    book = Gradebook(work, term)
    found = []
    for record in [work.record(only)] if only else work.present:
        if only or unit is None or work.given(record, unit) or unit.id in record.answered:
            own_language = SPANISH if record.pupil.support.spanish else language
            found.append(_PupilReport(work, book, record, own_language, for_home=True).page(unit))
    return found


def tables_for_teacher(
    work: ClassWork, record: Record, unit: Unit | None, term: Term = WHOLE_YEAR
) -> list[Table]:
    """What the page for home says, in English, with every word and week and units' whole names."""
    return _PupilReport(work, Gradebook(work, term), record, ENGLISH, for_home=False).tables(unit)


def to_practice(work: ClassWork, record: Record) -> list[str]:
    """The words that a pupil missed and has not got right since, the latest first.

    A word that their shortened list leaves out is not among them. Nor is one that is in no unit
    any longer, since it may have been a typo or a wrong paste, unless the bank knows it and the
    unit in which it was answered is still there.
    """
    listed: set[str] = set()
    given: set[str] = set()
    for unit in work.units.values():
        listed.update(key(word.text) for word in unit.words)
        given.update(key(word.text) for word in record.pupil.support.words_of(unit))
    words = []
    for word_key, word in record.missed.items():
        if word_key in listed:
            is_theirs = word_key in given
        else:
            homes = (record.has_answered_in(word, unit.global_id) for unit in work.units.values())
            is_theirs = any(homes) and bank.knows(word)
        if is_theirs and record.standing(word).status == WRONG:
            words.append(word)
    return sorted(words, key=lambda word: record.standing(word).last_day, reverse=True)


class _PupilReport:
    def __init__(
        self, work: ClassWork, book: Gradebook, record: Record, language: Language, for_home: bool
    ) -> None:
        self._work = work
        self._book = book
        self._record = record
        self._language = language
        self._text = language.text
        self._for_home = for_home

    def page(self, unit: Unit | None) -> Page:
        advice = self._text(
            "For five minutes a day, say a few of these words, and have your child write each one "
            "from memory. Check it together, and let them try a missed word again later."
        )
        tables = [Table(self._text("How to help"), (), [], advice), *self.tables(unit)]
        day = self._language.long_date(self._work.today)
        subtitle = f"{self._text('Spelling report')} - {day}"
        name = self._record.pupil.name
        return Page(name, subtitle, tables, one_sheet=True, language=self._language.code)

    def tables(self, unit: Unit | None) -> list[Table]:
        """The pupil's unit, or the one named, and how the term is going."""
        work = self._work
        answered = self._record.answered
        latest_first = sorted(answered, key=lambda unit_id: answered[unit_id].last, reverse=True)
        begun = [work.units[unit_id] for unit_id in latest_first if unit_id in work.units]
        own = work.units.get(work.unit_now(self._record.pupil))
        chosen = unit or own or next(iter([*begun, *work.weeks_units]), None)
        tables = [self._words(chosen)] if chosen else []
        tables.append(self._scores())
        practice = self._practice_tests([unit] if unit else begun)
        if practice.rows:
            tables.append(practice)
        if chosen and not unit and self._record.standings:
            tables.append(self._year(chosen))
        return tables

    def _words(self, unit: Unit) -> Table:
        record = self._record
        given = set(self._work.given(record, unit))
        in_full = len(given) <= LONGEST_IN_FULL
        words = []
        for word in unit.words:
            is_given = word.text in given
            is_left_out = self._for_home and bool(given) and not is_given
            if (is_given and in_full) or (record.standing(word.text).attempts and not is_left_out):
                words.append(word.text)
        notes = []
        if not in_full:
            tried = "{tried:,} of {given:,} words tried."
            notes.append(self._text(tried, tried=len(words), given=len(given)))
        elif not words:
            notes.append(self._text("These words were not given."))
        in_halves = len(words) > _FEW_WORDS and max(map(len, words)) <= _LONGEST_IN_A_HALF
        listed = self._that_fit(words, _MOST_WORDS if in_halves else _MOST_WORDS // 2)
        if len(listed) < len(words):
            cut = "{shown} of {words} are shown, with those that need practice first."
            count = self._language.counted(len(words), "word")
            notes.append(self._text(cut, shown=len(listed), words=count))
        if words:
            notes += self._notes_on(words)
        grades = self._work.marks_on(record.pupil, unit)
        has_bare_score = any(grade.work.mark and grade.work.mark.score for grade in grades)
        return Table(
            title(unit.name) if self._for_home else unit.name,
            self._headings("Word", "How it is going", "Times right", "Misspelled as"),
            [self._word_row(word, has_bare_score) for word in listed],
            " ".join(notes),
            stressed=frozenset(word for word in listed if record.standing(word).status == WRONG),
            in_halves=in_halves,
        )

    def _that_fit(self, words: list[str], most: int) -> list[str]:
        if not self._for_home or len(words) <= most:
            return words
        return sorted(words, key=lambda word: self._record.standing(word).status != WRONG)[:most]

    def _word_row(self, word: str, has_bare_score: bool) -> tuple[str, ...]:
        """With a score that was typed whole, the word was tried but nobody recorded how it went."""
        standing = self._record.standing(word)
        status = _STATUSES[standing.status]
        if standing.status == NOT_TRIED and has_bare_score:
            status = "not recorded"
        latest = list(dict.fromkeys(map(shown, reversed(self._record.misspellings(word)))))
        misspelled = ", ".join(latest[:2])
        if self._for_home and len(misspelled) > _LONGEST_IN_A_HALF:
            misspelled = latest[0]
        right = ""
        if standing.attempts:
            right = self._text("{part} of {whole}", part=standing.correct, whole=standing.attempts)
        return word, self._text(status), right, misspelled

    def _notes_on(self, words: Sequence[str]) -> list[str]:
        mastery = "A word is mastered once it is right from memory on {days} different days."
        notes = [self._text(mastery, days=DAYS_TO_MASTER)]
        won, played = self._record.hangman(words)
        if played:
            hangman = "Hangman is counted apart: {won} of {rounds} won."
            rounds = self._language.counted(played, "round")
            notes.append(self._text(hangman, won=won, rounds=rounds))
        return notes

    def _scores(self) -> Table:
        pupil = self._record.pupil
        weeks = self._book.weeks_of(pupil)
        rows = [self._week_row(week, grades) for week, grades in weeks.items()]
        chart = tuple(
            scores._replace(label=self._language.short_date(week))
            for week, scores in zip(weeks, self._book.chart_of(pupil), strict=True)
        )
        notes = [self._averages()] if rows else [self._text("No test yet.")]
        if self._for_home and len(rows) > _MOST_WEEKS:
            cut = "The table has the latest {shown} of {weeks} weeks."
            notes.append(self._text(cut, shown=_MOST_WEEKS, weeks=len(rows)))
            rows = rows[-_MOST_WEEKS:]
        columns = self._headings("Week", "Unit", "Pretest", "Test")
        if not any(pretest for _, _, pretest, _ in rows):
            columns = self._headings("Week", "Unit", "Test")
            rows = [(week, unit, test) for week, unit, _, test in rows]
        return Table(self._scores_title(), columns, rows, " ".join(notes).strip(), chart=chart)

    def _scores_title(self) -> str:
        first, last = self._book.term
        parts = [self._text("Test scores")]
        if first != date.min:
            parts.append(self._text("from {day}", day=self._language.long_date(first)))
        if last != date.max:
            parts.append(self._text("to {day}", day=self._language.long_date(last)))
        return " ".join(parts)

    def _week_row(self, week: date, grades: Sequence[Grade]) -> tuple[str, ...]:
        names = dict.fromkeys(self._work.unit_name(grade.test) for grade in grades)
        pretests = [self._score(grade) for grade in grades if grade.test.kind is Kind.PRETEST]
        tests = [self._score(grade) for grade in grades if grade.test.kind is Kind.TEST]
        day = self._language.short_date(week)
        return (
            day,
            self._unit_names(names, _LONGEST_UNIT_NAME // 2),
            ", ".join(pretests),
            ", ".join(tests),
        )

    def _score(self, grade: Grade) -> str:
        if self._for_home and grade.state is not State.SCORED:
            return self._text(grade.state.value)
        return grade.score

    def _averages(self) -> str:
        pretests, tests = self._book.averages([self._record.pupil])
        averages = []
        if pretests:
            averages.append(self._text("{share} in pretests", share=pretests))
        if tests:
            averages.append(self._text("{share} in tests", share=tests))
        return self._text("Average: {averages}.", averages=", ".join(averages)) if averages else ""

    def _practice_tests(self, units: Sequence[Unit]) -> Table:
        rows: list[tuple[str, ...]] = []
        for unit in units:
            cells = score_tables.practice_cells(self._work, self._record, unit, self._language)
            if cells:
                rows.append((self._unit_names([unit.name], _LONGEST_UNIT_NAME), *cells))
        note = self._text(score_tables.PRACTICE_NOTE)
        if self._for_home and len(rows) > _MOST_PRACTICE_TESTS:
            cut = "These are the latest {shown} of {units} units."
            note += " " + self._text(cut, shown=_MOST_PRACTICE_TESTS, units=len(rows))
            rows = rows[:_MOST_PRACTICE_TESTS]
        columns = self._headings("Unit", *score_tables.PRACTICE_COLUMNS)
        return Table(self._text("Practice tests"), columns, rows, note)

    def _year(self, current: Unit) -> Table:
        tally = Counter(standing.status for standing in self._record.standings.values())
        tried = self._language.counted(tally.total() - tally[NOT_TRIED], "word")
        counts = [self._text("{words} tried", words=tried)]
        known = tally[RIGHT] + tally[MASTERED]
        if known:
            counts.append(self._text("{count} right from memory", count=known))
        if tally[MASTERED]:
            counts.append(self._text("{count} of them mastered", count=tally[MASTERED]))
        sentences = [", ".join(counts) + ".", self._older_words(current), self._pattern()]
        return Table(self._text("This year"), (), [], " ".join(filter(None, sentences)))

    def _older_words(self, current: Unit) -> str:
        in_unit = {key(word.text) for word in current.words}
        older = [word for word in to_practice(self._work, self._record) if key(word) not in in_unit]
        if not older:
            return ""
        words = ", ".join(older[:_MOST_OLDER_WORDS])
        more = len(older) - _MOST_OLDER_WORDS
        if more > 0:
            words = self._text("{words} and {count} more", words=words, count=more)
        return self._text("Other words to practice: {words}.", words=words)

    def _pattern(self) -> str:
        """The pattern that they miss most, with what there is to learn about it in their words."""
        advice = missed_patterns.for_home(self._work, self._record)
        if advice is None:
            return ""
        examples = ", ".join(
            self._text("{typed} for {word}", typed=shown(miss.typed), word=miss.word)
            for miss in advice.misses[:_MOST_EXAMPLES]
        )
        sentence = "The pattern to work on is “{pattern}” ({examples}). {tip}"
        return self._text(sentence, pattern=advice.heading, examples=examples, tip=advice.tip)

    def _headings(self, *english: str) -> tuple[str, ...]:
        return tuple(map(self._text, english))

    def _unit_names(self, names: Iterable[str], longest: int) -> str:
        if not self._for_home:
            return ", ".join(names)
        return shorten(", ".join(map(title, names)), longest, placeholder="…")
