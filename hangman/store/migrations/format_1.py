"""Carrying a format 1 file's rows into format 2.

A lab's clones of one file are upgraded on different days, and must still agree. So nothing here
reads the clock or draws a random number: every new ID derives from what the file holds.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.core.letters import key
from hangman.core.results import LOST, WON, WRONG, Evidence
from hangman.core.school.classes import ALWAYS, FIRST_CLASS
from hangman.core.school.ids import JOINED, derived_id
from hangman.core.units import STARTER_COLLECTION, content_id
from hangman.store.migrations import schema
from hangman.store.tables import LOWEST, day_of

_TABLES = "Units", "Words", "Pupils", "Results", "Places", "Settings", "Scores"
# The starter units that format 1 shipped with. Today's are different ones.
_STARTER_NAMES = (
    "Short vowels before ck, tch, dge",
    "Long a: ai and ay",
    "Long e: ee and ea",
    "Long o: oa and ow",
    "Long i: igh and y",
    "Vowel pairs: oi, oy, ou, ow",
    "Vowel pairs: au and aw",
    "Vowels with r: er, ir, ur",
    "Compound words",
    "Endings: -le, -el, -al",
    "Soft c and soft g",
    "Plurals: -es, -ies, -ves",
    "Doubling before a suffix",
    "Dropping the silent e",
    "Changing y to i",
    "Silent letters: kn, wr, gn",
    "Silent letters: b, h, l, t",
    "Prefixes: un-, re-, dis-, mis-",
    "Suffixes: -ful, -less, -ness",
    "Homophones",
    "Endings: -er, -or, -ar",
    "The f sound: ph and gh",
    "Choosing ie or ei",
    "Double consonants in the middle",
    "Prefixes: pre-, sub-, inter-",
    "Endings: -ture and -sure",
    "Endings: -tion and -sion",
    "Prefixes: in-, im-, il-, ir-",
    "Suffixes: -able and -ible",
    "The k sound spelled ch",
    "Ending: -ous",
    "Endings: -ance and -ence",
    "Number prefixes",
    "Latin roots",
    "Greek roots",
    "Often-misspelled words",
    "Challenge words",
)


class _Work(NamedTuple):
    """That a pupil worked on a unit on some day."""

    day: date
    pupil_id: str
    unit: str  # its global ID


class _Mark(NamedTuple):
    """One word of a marked paper."""

    at: str
    word: str
    outcome: str


def upgrade(db: Connection) -> None:
    """Turn a format 1 file into format 2, inside the open transaction."""
    _set_aside(db)
    schema.run(db, "db/format-2.sql")
    _carry_over(db)


def erase(db: Connection, pupil_id: str) -> None:
    """Erase a pupil from a copy that stays in format 1."""
    db.execute("DELETE FROM Results WHERE PupilID = ?", (pupil_id,))
    db.execute("DELETE FROM Places WHERE PupilID = ?", (pupil_id,))
    db.execute("REPLACE INTO Pupils (ID) VALUES (?)", (pupil_id,))


def _set_aside(db: Connection) -> None:
    db.execute("PRAGMA legacy_alter_table = ON")  # a view made by hand keeps the tables' names
    db.execute("DROP TRIGGER IF EXISTS UnitDeleted")
    db.execute("DROP TRIGGER IF EXISTS ErasedPupilsStayErased")
    db.execute("DROP INDEX IF EXISTS ResultsByPupil")
    for name in _TABLES:
        db.execute(f"ALTER TABLE {name} RENAME TO Old{name}")


def _carry_over(db: Connection) -> None:
    _units(db)
    _pupils(db)
    _results(db)
    _papers(db)
    _plans(db)
    for statement in (
        "INSERT INTO Scores SELECT Sealed FROM OldScores",
        "INSERT OR IGNORE INTO Settings (Name, Value) SELECT Name, Value FROM OldSettings"
        " WHERE Name NOT IN ('this_week', 'year_start')",
        "INSERT INTO Years (At) SELECT Value FROM OldSettings"
        " WHERE Name = 'year_start' AND Value != ''",
        "INSERT OR IGNORE INTO Places (PupilID, Track, GlobalUnit, Place)"
        " SELECT PupilID, Track, GlobalID, Place FROM OldPlaces JOIN Units ON ID = UnitID",
        "INSERT OR IGNORE INTO Places (PupilID, Track, Reached) SELECT PupilID, Track, GlobalID"
        " FROM OldPlaces JOIN Units ON ID = Place WHERE Track = 'unit'",
        "UPDATE Pupils SET Year = coalesce((SELECT At FROM Years), '')",
        "DROP TABLE temp.Homes",
        "PRAGMA secure_delete = ON",
        *(f"DROP TABLE Old{name}" for name in _TABLES),
    ):
        db.execute(statement)


def held_result(values: Sequence[Any]) -> tuple[Any, ...]:
    """The values of a result that the first release was holding, with today's evidence."""
    *rest, outcome, unaided, seen = values
    if outcome in (WON, LOST):
        evidence = Evidence.GAME
    elif unaided:
        evidence = Evidence.RECALL
    elif seen:
        evidence = Evidence.JUST_SEEN
    else:
        evidence = Evidence.RETRY
    return *rest, outcome, evidence.value


def _units(db: Connection) -> None:
    order = "ORDER BY Position IS NULL, Position, ID"
    starters = set(map(key, _STARTER_NAMES))
    taken: set[str] = set()
    rows = db.execute(
        f"SELECT ID, CAST(Description AS TEXT), CAST(Tip AS TEXT) FROM OldUnits {order}"
    )
    for position, (unit_id, name, tip) in enumerate(rows.fetchall()):
        texts = ", ".join(f"CAST({c} AS TEXT)" for c in ("Word", "Hint", "Sentence", "SayAs"))
        words = db.execute(
            f"SELECT ID, {texts} FROM OldWords WHERE UnitID = ? {order}", (unit_id,)
        ).fetchall()
        global_id = content_id(name, (text for _id, text, *_clues in words))
        while global_id in taken:
            global_id = derived_id(global_id)
        taken.add(global_id)
        collection = STARTER_COLLECTION if key(name) in starters else ""
        db.execute(
            "INSERT INTO Units VALUES (?, ?, ?, ?, ?, ?)",
            (unit_id, name, tip, position, collection, global_id),
        )
        db.executemany(
            "INSERT INTO Words (ID, Word, Hint, Sentence, SayAs, UnitID, Position)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            ((*word, unit_id, place) for place, word in enumerate(words)),
        )


def _pupils(db: Connection) -> None:
    """Format 1 had no joins: IDs with equal names were one pupil, with the first one's support."""
    db.execute("INSERT INTO Departures (PupilID) SELECT ID FROM OldPupils WHERE Name IS NULL")
    namesakes: defaultdict[str, list[str]] = defaultdict(list)
    for pupil_id, name, named_at, *support in db.execute(
        "SELECT ID, CAST(Name AS TEXT), CAST(NamedAt AS TEXT), WordLimit, LargeText, NoFlash"
        " FROM OldPupils WHERE Name IS NOT NULL ORDER BY rowid"
    ).fetchall():
        db.execute("INSERT INTO Pupils VALUES (?, ?, ?, '')", (pupil_id, name, named_at))
        # Between clones, the later name still wins.
        stamp = "Pupils", pupil_id, _milliseconds(named_at)
        db.execute("INSERT INTO Changes VALUES (?, ?, ?, NULL)", stamp)
        if any(support) and not namesakes[key(name)]:
            db.execute("INSERT INTO Supports VALUES (?, ?, ?, ?, 0)", (pupil_id, *support))
        namesakes[key(name)].append(str(pupil_id))
    for ids in namesakes.values():
        first, *others = sorted(ids)
        joins = ((first, other, JOINED) for other in others)
        db.executemany("INSERT INTO PupilJoins VALUES (?, ?, ?)", joins)


def _results(db: Connection) -> None:
    db.execute(
        "CREATE TEMP TABLE Homes (Unit TEXT, Word TEXT, GlobalUnit, PRIMARY KEY (Unit, Word))"
    )
    db.executemany("INSERT OR IGNORE INTO Homes VALUES (?, ?, ?)", _homes(db))
    db.execute(
        "INSERT INTO Results SELECT ID, Sitting, PupilID, At, Day, Activity, Unit, Word, Typed,"
        " Outcome, CASE WHEN Outcome IN ('won', 'lost') THEN 'game' WHEN Unaided THEN 'recall'"
        " WHEN Seen THEN 'just seen' ELSE 'retry' END, coalesce(GlobalUnit, ''), '', NULL"
        " FROM OldResults LEFT JOIN Homes USING (Unit, Word) WHERE Activity != 'paper'"
    )


def _homes(db: Connection) -> list[tuple[str, str, str]]:
    """Each unit's name and word that results have, with the global ID of the unit that it means.

    That is the unit of the same name, or else one that seems to be it, renamed.
    """
    holders = defaultdict(set)  # the units that have a word, by the word's key
    named = {}
    for global_id, name, word in db.execute(
        "SELECT GlobalID, Description, Word FROM Units JOIN Words ON UnitID = Units.ID"
        " ORDER BY Units.Position DESC"
    ):
        holders[key(word)].add(global_id)
        named[key(name)] = global_id
    met = defaultdict(list)
    for name, word in db.execute("SELECT DISTINCT Unit, Word FROM OldResults"):
        if isinstance(name, str) and isinstance(word, str):
            met[name].append(word)
    homes = []
    for name, words in met.items():
        home = named.get(key(name)) or _holder_of_most(words, holders)
        homes += [(name, word, home) for word in words]
    return homes


def _holder_of_most(words: list[str], holders: defaultdict[str, set[str]]) -> str:
    """The unit that has more than half of these words, or an empty string."""
    shares = Counter(unit for word in words for unit in holders[key(word)])
    majorities = [unit for unit, share in shares.items() if 2 * share > len(words)]
    return max(majorities, key=lambda unit: (shares[unit], unit), default="")


def _papers(db: Connection) -> None:
    papers: defaultdict[tuple[str, str], list[_Mark]] = defaultdict(list)
    for pupil_id, day, unit, global_unit, *mark in db.execute(
        "SELECT PupilID, Day, CAST(Unit AS TEXT), coalesce(GlobalUnit, ''), CAST(At AS TEXT),"
        " CAST(Word AS TEXT), Outcome FROM OldResults LEFT JOIN Homes USING (Unit, Word)"
        " WHERE Activity = 'paper' AND PupilID IS NOT NULL ORDER BY OldResults.rowid"
    ).fetchall():
        test_id = derived_id("test", FIRST_CLASS, "", key(unit), day, False)
        db.execute(
            "INSERT OR IGNORE INTO Tests (ID, GlobalUnit, Unit, Day, OnPaper)"
            " VALUES (?, ?, ?, ?, 1)",
            (test_id, global_unit, unit, day),
        )
        papers[pupil_id, test_id].append(_Mark(*mark))
    for (pupil_id, test_id), marks in papers.items():
        at = min(mark.at for mark in marks)
        words = "\n".join(dict.fromkeys(mark.word for mark in marks))
        missed = "\n".join(sorted({mark.word for mark in marks if mark.outcome == WRONG}))
        paper = pupil_id, test_id, at, words, missed
        db.execute("INSERT INTO Papers VALUES (?, ?, ?, ?, ?)", paper)


def _plans(db: Connection) -> None:
    """Plan this week's unit, pupils' own, and earlier weeks', each from when it was first used."""
    own_units = dict(
        db.execute(
            "SELECT OldPupils.ID, GlobalID FROM OldPupils JOIN Units ON Units.ID = UnitID"
            " WHERE Name IS NOT NULL"
        )
    )
    work = _work(db)
    plans = {(FIRST_CLASS, day): unit for day, unit in _class_plans(db, work, own_units)}
    for pupil_id, unit in own_units.items():
        theirs = [each for each in work if each.pupil_id == pupil_id]
        days = [each.day for each in theirs if each.unit == unit]
        plans[pupil_id, min(days, default=_day_after(theirs))] = unit
    rows = ((owner, day.isoformat(), unit) for (owner, day), unit in plans.items())
    db.executemany("INSERT INTO Plans VALUES (?, ?, ?, 0)", rows)


def _work(db: Connection) -> list[_Work]:
    found = []
    for text, pupil_id, unit in db.execute(
        "SELECT DISTINCT Day, PupilID, GlobalUnit FROM OldResults JOIN Homes USING (Unit, Word)"
        " WHERE GlobalUnit != '' AND Activity NOT IN ('review', 'level')"
    ):
        day = day_of(text)
        if day:
            found.append(_Work(day, pupil_id, unit))
    return found


def _class_plans(
    db: Connection, work: list[_Work], own_units: dict[str, str]
) -> list[tuple[date, str]]:
    """The class's units, each with its first day. There are none if no unit was this week's."""
    row = db.execute(
        "SELECT GlobalID FROM Units JOIN OldSettings ON Name = 'this_week' AND Value = ID"
    ).fetchone()
    if row is None:
        return []
    (this_weeks,) = row
    plans = []
    last_unit = ""
    for week in _by_week([each for each in work if own_units.get(each.pupil_id) != each.unit]):
        unit = _most_used(week, last_unit)
        if unit != last_unit:
            plans.append((min(each.day for each in week if each.unit == unit), unit))
            last_unit = unit
    if last_unit != this_weeks:
        plans.append((_day_after(work), this_weeks))
    return plans


def _by_week(work: list[_Work]) -> list[list[_Work]]:
    weeks = defaultdict(list)
    for each in sorted(work, key=lambda each: each.day):
        monday = each.day - timedelta(each.day.weekday())
        weeks[monday].append(each)
    return list(weeks.values())


def _most_used(week: list[_Work], last_unit: str) -> str:
    """The unit that most pupils used in a week. A tie goes against the week before's."""
    users = defaultdict(set)
    for each in week:
        users[each.unit].add(each.pupil_id)
    return max(users, key=lambda unit: (len(users[unit]), unit != last_unit, unit))


def _day_after(work: list[_Work]) -> date:
    """The day after the last of this work, or the earliest of all days if there is none."""
    if not work:
        return ALWAYS
    last = max(each.day for each in work)
    return last if last == date.max else last + timedelta(1)


def _milliseconds(moment: str) -> int:
    with suppress(ValueError, OverflowError, OSError):
        return max(LOWEST, int(datetime.fromisoformat(moment[:-1] + "+00:00").timestamp() * 1000))
    return LOWEST
