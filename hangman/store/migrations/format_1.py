"""Carrying a format 1 file's rows into format 2.

A lab's clones of one file are upgraded on different days, and must still agree. So nothing here
reads the clock or draws a random number: every new ID derives from what the file holds.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from sqlite3 import Connection
from typing import Any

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
    """A result that the earlier release was holding, as it is written now."""
    *rest, outcome, unaided, seen = values
    answer = Evidence.RECALL if unaided else Evidence.JUST_SEEN if seen else Evidence.RETRY
    return *rest, outcome, (Evidence.GAME if outcome in (WON, LOST) else answer).value, "", ""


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
        global_id = content_id(name, (word[1] for word in words))
        while global_id in taken:
            global_id = derived_id(global_id)
        taken.add(global_id)
        db.execute(
            "INSERT INTO Units VALUES (?, ?, ?, ?, ?, ?)",
            (unit_id, name, tip, position, STARTER_COLLECTION * (key(name) in starters), global_id),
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
    """The unit of each word that was met: that of its name, or else one that it was renamed to."""
    holders, named = defaultdict(set), {}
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
        home = named.get(key(name))
        if not home:
            shares = Counter(unit for word in words for unit in holders[key(word)])
            most = [(share, unit) for unit, share in shares.items() if 2 * share > len(words)]
            home = max(most, default=(0, ""))[1]
        homes += [(name, word, home) for word in words]
    return homes


def _papers(db: Connection) -> None:
    papers: defaultdict[tuple[str, str], list[Sequence[Any]]] = defaultdict(list)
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
        papers[pupil_id, test_id].append(mark)
    for whose, marks in papers.items():
        words = dict.fromkeys(word for _, word, _ in marks)
        missed = sorted({word for _, word, outcome in marks if outcome == WRONG})
        values = min(at for at, _, _ in marks), "\n".join(words), "\n".join(missed)
        db.execute("INSERT INTO Papers VALUES (?, ?, ?, ?, ?)", (*whose, *values))


def _plans(db: Connection) -> None:
    """This week's unit and pupils' own, each since it was first used; earlier weeks by results."""
    own = dict(
        db.execute(
            "SELECT OldPupils.ID, GlobalID FROM OldPupils JOIN Units ON Units.ID = UnitID"
            " WHERE Name IS NOT NULL"
        )
    )
    work = [
        (day, pupil_id, unit)
        for text, pupil_id, unit in db.execute(
            "SELECT DISTINCT Day, PupilID, GlobalUnit FROM OldResults JOIN Homes USING (Unit, Word)"
            " WHERE GlobalUnit != '' AND Activity NOT IN ('review', 'level')"
        )
        if (day := day_of(text))
    ]
    current = db.execute(
        "SELECT GlobalID FROM Units JOIN OldSettings ON Name = 'this_week' AND Value = ID"
    ).fetchone()
    plans = {}
    if current:
        weeks = _weeks([each for each in work if own.get(each[1]) != each[2]])
        if not weeks or weeks[-1][1] != current[0]:
            weeks.append((_after(day for day, _, _ in work), current[0]))
        plans = {(FIRST_CLASS, day): unit for day, unit in weeks}
    for pupil_id, unit in own.items():
        theirs = [(day, used) for day, whose, used in work if whose == pupil_id]
        began = [day for day, used in theirs if used == unit]
        plans[pupil_id, min(began, default=_after(day for day, _ in theirs))] = unit
    rows = ((owner, day.isoformat(), unit) for (owner, day), unit in plans.items())
    db.executemany("INSERT INTO Plans VALUES (?, ?, ?, 0)", rows)


def _weeks(work: list[tuple[date, str, str]]) -> list[tuple[date, str]]:
    """Each week's unit is the one that most pupils used, from the day on which the first did."""
    weeks: defaultdict[object, defaultdict[str, list[tuple[date, str]]]]
    weeks = defaultdict(lambda: defaultdict(list))
    for day, pupil_id, unit in sorted(work, key=lambda each: (each[0], each[2])):
        weeks[day.isocalendar()[:2]][unit].append((day, pupil_id))
    found: list[tuple[date, str]] = []
    for uses in weeks.values():
        last = found[-1][1] if found else ""
        _, _, unit = max((len({who for _, who in uses[u]}), u != last, u) for u in uses)
        if unit != last:
            found.append((uses[unit][0][0], unit))
    return found


def _after(days: Iterable[date]) -> date:
    last = max(days, default=None)
    return min(last, date.max - timedelta(1)) + timedelta(1) if last else ALWAYS


def _milliseconds(moment: str) -> int:
    with suppress(ValueError, OverflowError, OSError):
        return max(LOWEST, int(datetime.fromisoformat(moment[:-1] + "+00:00").timestamp() * 1000))
    return LOWEST
