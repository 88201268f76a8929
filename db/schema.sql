-- The current format of a Hangman database. These two statements make a playable unit:
--   INSERT INTO Units (Description) VALUES ('Birds');
--   INSERT INTO Words (UnitID, Word) VALUES (last_insert_rowid(), 'heron');
--
-- A number called ID or UnitID means something in this file only. A text ID is the same on every
-- computer. Days are local dates, as 2026-09-14; moments (At) are in UTC.

PRAGMA application_id = 1212239431; -- "HANG"
PRAGMA user_version = 3;

-- WORDS

-- Units and words play in order of Position. A row that is added without one goes last.
CREATE TABLE Units (
    ID          INTEGER PRIMARY KEY AUTOINCREMENT,
    Description TEXT NOT NULL,
    Tip         TEXT NOT NULL DEFAULT '',
    Position    INTEGER DEFAULT NULL,
    Collection  TEXT NOT NULL DEFAULT '', -- the ready-made one that it came from
    GlobalID    TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16)))),
    Hidden      INTEGER NOT NULL DEFAULT 0 -- deleted by the teacher
);

CREATE TABLE Words (
    ID       INTEGER PRIMARY KEY AUTOINCREMENT,
    UnitID   INTEGER NOT NULL REFERENCES Units (ID),
    Word     TEXT NOT NULL,
    Hint     TEXT NOT NULL DEFAULT '',
    Sentence TEXT NOT NULL DEFAULT '',
    SayAs    TEXT NOT NULL DEFAULT '',
    Position INTEGER DEFAULT NULL,
    Also     TEXT NOT NULL DEFAULT '', -- second spellings, one on each line
    Heading  TEXT NOT NULL DEFAULT ''  -- in a word sort
);
CREATE INDEX UnitsByName ON Units (Description COLLATE NOCASE);
CREATE INDEX UnitsInOrder ON Units (Position);
CREATE INDEX WordsInOrder ON Words (UnitID, Position);
CREATE INDEX WordsBySpelling ON Words (UnitID, Word);

CREATE TRIGGER UnitGoesLast AFTER INSERT ON Units WHEN NEW.Position IS NULL BEGIN
    UPDATE Units SET Position = (SELECT coalesce(max(Position) + 1, 0) FROM Units)
    WHERE ID = NEW.ID;
END;

CREATE TRIGGER WordGoesLast AFTER INSERT ON Words WHEN NEW.Position IS NULL BEGIN
    UPDATE Words
    SET Position = coalesce((SELECT max(Position) FROM Words WHERE UnitID = NEW.UnitID) + 1, 0)
    WHERE ID = NEW.ID;
END;

-- A trigger, not a cascade: most SQLite tools leave foreign keys off.
CREATE TRIGGER UnitTakesItsWords BEFORE DELETE ON Units BEGIN
    DELETE FROM Words WHERE UnitID = OLD.ID;
END;

-- Two global IDs, A before B, are one unit (Joined 1) or are never to become one (0).
CREATE TABLE UnitJoins (
    A      TEXT NOT NULL,
    B      TEXT NOT NULL,
    Joined INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (A, B)
) WITHOUT ROWID;

-- A typo that the teacher has corrected. Wherever Old was stored for this unit, New is read.
CREATE TABLE Corrections (
    GlobalUnit TEXT NOT NULL,
    Old        TEXT NOT NULL, -- in lower case
    New        TEXT NOT NULL,
    PRIMARY KEY (GlobalUnit, Old)
) WITHOUT ROWID;

-- PUPILS

CREATE TABLE Pupils (
    ID       TEXT PRIMARY KEY NOT NULL DEFAULT (lower(hex(randomblob(16)))),
    Name     TEXT NOT NULL,
    AddedAt  TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%f', 'now') || '000Z'),
    Year     TEXT NOT NULL DEFAULT '', -- the At of the last new year that their computer knew of
    LastName TEXT NOT NULL DEFAULT '', -- which part of Name it is, if that is known
    Since    TEXT NOT NULL DEFAULT '0001-01-01' -- the day on which they were added
);

-- Two IDs, A before B, are one child by the teacher's word (Joined 1) or by their equal names (2),
-- or are two children who are never to be joined (0).
CREATE TABLE PupilJoins (
    A      TEXT NOT NULL,
    B      TEXT NOT NULL,
    Joined INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (A, B)
) WITHOUT ROWID;

-- A pupil's own settings, such as larger text. A missing row means the default.
CREATE TABLE PupilSettings (
    PupilID TEXT NOT NULL,
    Name    TEXT NOT NULL,
    Value   TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (PupilID, Name)
) WITHOUT ROWID;

-- All that is left of a pupil who was 'erased', or 'archived' with a school year. One whose adding
-- was undone is 'withdrawn', and comes back if any work of theirs turns up.
CREATE TABLE Departures (
    PupilID TEXT NOT NULL,
    How     TEXT NOT NULL DEFAULT 'erased',
    PRIMARY KEY (PupilID, How)
) WITHOUT ROWID;

-- Each time that the teacher began a new school year. The highest Number is the latest.
CREATE TABLE Years (
    At         TEXT PRIMARY KEY NOT NULL,
    Number     INTEGER NOT NULL DEFAULT 1,
    LastResult TEXT NOT NULL DEFAULT '', -- the At of the old year's
    Classes    TEXT NOT NULL DEFAULT '', -- the IDs that it reached, one on each line; '' for all
    Tests      TEXT NOT NULL DEFAULT ''  -- the IDs of the tests that it hid, one on each line
) WITHOUT ROWID;

-- The teacher's answer to a question, where no other row records it. Subject is the ID concerned.
CREATE TABLE Answers (
    Subject  TEXT NOT NULL,
    Question TEXT NOT NULL,
    Answer   TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (Subject, Question)
) WITHOUT ROWID;

-- CLASSES AND PLANS

-- A database begins with one class, whose ID is 'first'. A class that has pupils but no row has no
-- name. Classes of one name are one, and so are a class's groups of one name.
CREATE TABLE Classes (
    ID       TEXT PRIMARY KEY NOT NULL DEFAULT (lower(hex(randomblob(16)))),
    Name     TEXT NOT NULL,
    Position INTEGER NOT NULL DEFAULT 1,
    Hidden   INTEGER NOT NULL DEFAULT 0 -- deleted by the teacher
) WITHOUT ROWID;

-- Two IDs, A before B, are one class.
CREATE TABLE ClassJoins (
    A TEXT NOT NULL,
    B TEXT NOT NULL,
    PRIMARY KEY (A, B)
) WITHOUT ROWID;

CREATE TABLE ClassGroups (
    ID       TEXT PRIMARY KEY NOT NULL DEFAULT (lower(hex(randomblob(16)))),
    ClassID  TEXT NOT NULL DEFAULT 'first',
    Name     TEXT NOT NULL,
    Position INTEGER NOT NULL DEFAULT 1,
    Hidden   INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- Where a pupil is from a day on. A pupil with no row is in the first class.
CREATE TABLE Memberships (
    PupilID TEXT NOT NULL,
    Since   TEXT NOT NULL DEFAULT '0001-01-01',
    ClassID TEXT NOT NULL DEFAULT 'first',
    GroupID TEXT NOT NULL DEFAULT '',
    Removed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (PupilID, Since)
) WITHOUT ROWID;

-- The unit of a class, a group or a pupil from a day on. With no unit, the owner has none of its own.
CREATE TABLE Plans (
    Owner      TEXT NOT NULL DEFAULT 'first',
    Since      TEXT NOT NULL DEFAULT (date('now', 'localtime')),
    GlobalUnit TEXT NOT NULL DEFAULT '',
    Ahead      INTEGER NOT NULL DEFAULT 1, -- 0: it began when it was made, whatever a clock says
    PRIMARY KEY (Owner, Since)
) WITHOUT ROWID;

-- A missing row means the default.
CREATE TABLE Settings (
    Name    TEXT NOT NULL,
    Value   TEXT NOT NULL DEFAULT '',
    ClassID TEXT NOT NULL DEFAULT '', -- '' for one that all classes share
    PRIMARY KEY (Name, ClassID)
) WITHOUT ROWID;

-- The weeks in which there is no school.
CREATE TABLE Holidays (
    Monday TEXT PRIMARY KEY NOT NULL
) WITHOUT ROWID;

-- WHAT PUPILS DO

-- Facts, never updated. Unit and Word are text, so deleting a unit loses no history.
CREATE TABLE Results (
    ID         TEXT PRIMARY KEY NOT NULL DEFAULT (lower(hex(randomblob(16)))),
    Sitting    TEXT NOT NULL DEFAULT '', -- shared by the results of one turn or test
    PupilID    TEXT DEFAULT NULL,        -- NULL for a guest
    At         TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%f', 'now') || '000Z'),
    Day        TEXT NOT NULL DEFAULT (date('now', 'localtime')),
    Activity   TEXT NOT NULL DEFAULT '',
    Unit       TEXT NOT NULL DEFAULT '', -- its name at the time
    Word       TEXT NOT NULL DEFAULT '',
    Typed      TEXT NOT NULL DEFAULT '', -- the answer, or a round's guesses
    Outcome    TEXT NOT NULL DEFAULT '', -- won or lost for a round; right or wrong for an answer
    Evidence   TEXT NOT NULL DEFAULT 'game', -- recall, just seen, retry, recognition or game
    GlobalUnit TEXT NOT NULL DEFAULT '',
    TestID     TEXT NOT NULL DEFAULT '', -- the teacher's test that it is part of
    Follows    TEXT NOT NULL DEFAULT '', -- a far later At that its computer had already seen
    File       INTEGER DEFAULT NULL,     -- as Changes.File
    Extra      TEXT NOT NULL DEFAULT ''  -- as Changes.Extra
);
CREATE INDEX ResultsByDay ON Results (PupilID, Day);
CREATE INDEX ResultsByWord ON Results (PupilID, Word COLLATE NOCASE);
CREATE INDEX ResultsInTests ON Results (PupilID, TestID, Sitting, Word, At, Outcome)
    WHERE TestID != '';
CREATE INDEX ResultsByFile ON Results (File) WHERE PupilID IS NOT NULL;
-- Rows that are passed over, so it is usually empty. The condition is ODD in store/school/results.py.
CREATE INDEX OddResults ON Results (ID) WHERE NOT (
    Evidence IN ('recall', 'just seen', 'retry', 'recognition', 'game')
    AND max(ID, Sitting, At, Day, Activity, Unit, Word, Typed, Outcome, Evidence, GlobalUnit, TestID,
        Follows) < x''
);

-- The teacher's tests. Nothing else makes a grade. A test is for those who were in its class or
-- group on its Day, and had its unit on UnitDay. UnitDay is 'all' if the unit was in no plan, and
-- empty if an earlier release set the test. A level check has no unit: with 'all' it is for its
-- class or group, and otherwise only for those in GivenTests.
CREATE TABLE Tests (
    ID         TEXT PRIMARY KEY NOT NULL DEFAULT (lower(hex(randomblob(16)))),
    ClassID    TEXT NOT NULL DEFAULT 'first',
    GroupID    TEXT NOT NULL DEFAULT '',
    GlobalUnit TEXT NOT NULL DEFAULT '',
    Unit       TEXT NOT NULL DEFAULT '', -- its name at the time
    Day        TEXT NOT NULL DEFAULT (date('now', 'localtime')),
    Kind       TEXT NOT NULL DEFAULT 'test', -- or pretest, or level check
    OnPaper    INTEGER NOT NULL DEFAULT 0,
    UnitDay    TEXT NOT NULL DEFAULT '',
    Ahead      INTEGER NOT NULL DEFAULT 0, -- 0: it opened when it was set, whatever a clock says
    Closed     INTEGER NOT NULL DEFAULT 0,
    Routine    INTEGER NOT NULL DEFAULT 0  -- the class's routine set it
) WITHOUT ROWID;
CREATE INDEX TestsByClass ON Tests (ClassID);

-- A test that was 'deleted', or 'withdrawn' with its planned unit. Saving a mark makes How empty.
CREATE TABLE HiddenTests (
    TestID TEXT PRIMARY KEY NOT NULL,
    How    TEXT NOT NULL DEFAULT ''
) WITHOUT ROWID;

-- For everyone in a test, a word is 'thrown out', or a spelling of it is 'accepted'.
CREATE TABLE WordRulings (
    TestID   TEXT NOT NULL,
    Word     TEXT NOT NULL,
    Ruling   TEXT NOT NULL,
    Spelling TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (TestID, Word, Ruling, Spelling)
) WITHOUT ROWID;

-- Each time that a pupil began or carried on a test on screen. Its answers are in Results.
CREATE TABLE Sittings (
    PupilID TEXT NOT NULL,
    Sitting TEXT NOT NULL,
    Part    TEXT NOT NULL, -- an ID that sorts by time
    TestID  TEXT NOT NULL DEFAULT '',
    Words   TEXT NOT NULL DEFAULT '', -- one on each line, in the order in which they are asked
    PRIMARY KEY (PupilID, Sitting, Part)
) WITHOUT ROWID;
CREATE INDEX SittingsByTest ON Sittings (TestID);

-- A test that was given to one pupil, as a make-up or a retake is.
CREATE TABLE GivenTests (
    PupilID  TEXT NOT NULL,
    TestID   TEXT NOT NULL,
    Day      TEXT NOT NULL DEFAULT '',
    OnScreen INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (PupilID, TestID)
) WITHOUT ROWID;

-- The answers of a level check. They are kept apart from Results, so that none enters review or a
-- grade. Here and in Levels, a Level is in hundredths: 350 is halfway through Grade 3.
CREATE TABLE CheckAnswers (
    PupilID TEXT NOT NULL,
    Sitting TEXT NOT NULL,
    Word    TEXT NOT NULL,
    TestID  TEXT NOT NULL DEFAULT '',
    Number  INTEGER NOT NULL DEFAULT 0, -- in the sitting, from 1
    Level   INTEGER NOT NULL DEFAULT 0, -- the word's, when it was asked
    Typed   TEXT NOT NULL DEFAULT '',
    Correct INTEGER NOT NULL DEFAULT 0,
    Heard   INTEGER NOT NULL DEFAULT 0, -- 0: the pupil had only the word's clues
    At      TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (PupilID, Sitting, Word)
) WITHOUT ROWID;

-- What each finished level check found.
CREATE TABLE Levels (
    PupilID TEXT NOT NULL,
    Sitting TEXT NOT NULL,
    TestID  TEXT NOT NULL DEFAULT '',
    At      TEXT NOT NULL DEFAULT '',
    Day     TEXT NOT NULL DEFAULT '',
    Level   INTEGER NOT NULL DEFAULT 0,
    Error   INTEGER NOT NULL DEFAULT 0, -- one standard error, in hundredths too
    ByClues INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (PupilID, Sitting)
) WITHOUT ROWID;

-- The teacher's mark: a paper's words, a bare score, or with neither an absence.
CREATE TABLE Papers (
    PupilID  TEXT NOT NULL,
    TestID   TEXT NOT NULL,
    At       TEXT NOT NULL DEFAULT '',
    Words    TEXT NOT NULL DEFAULT '', -- one on each line, as in Missed and Typed
    Missed   TEXT NOT NULL DEFAULT '',
    Typed    TEXT NOT NULL DEFAULT '', -- the answers of a test taken under another child's name
    Points   INTEGER NOT NULL DEFAULT 0,
    OutOf    INTEGER NOT NULL DEFAULT 0,
    Replaced INTEGER NOT NULL DEFAULT 0, -- by a retake
    PRIMARY KEY (PupilID, TestID)
) WITHOUT ROWID;
CREATE INDEX PapersByTest ON Papers (TestID);

-- The Subject is a sitting that was 'struck' or 'retaken', a result 'accepted', a test from which
-- the pupil is 'excused', a test that they are 'spared' because they moved on its day and kept
-- their own, or a sitting that an earlier release 'finished'.
CREATE TABLE Rulings (
    PupilID TEXT NOT NULL,
    Ruling  TEXT NOT NULL,
    Subject TEXT NOT NULL,
    PRIMARY KEY (PupilID, Ruling, Subject)
) WITHOUT ROWID;
CREATE INDEX RulingsByKind ON Rulings (Ruling);

-- How far each pupil has come. On the tracks "play" and "learn", Place counts the unit's words
-- passed. The track "unit" has no GlobalUnit, and Reached is the unit that New has come to.
CREATE TABLE Places (
    PupilID    TEXT NOT NULL DEFAULT '', -- '' for a guest
    Track      TEXT NOT NULL DEFAULT 'play',
    GlobalUnit TEXT NOT NULL DEFAULT '',
    Place      INTEGER NOT NULL DEFAULT 0,
    Reached    TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (PupilID, Track, GlobalUnit)
) WITHOUT ROWID;

-- High scores, scrambled and with a checksum, so that an edited one is ignored.
CREATE TABLE Scores (
    Sealed TEXT PRIMARY KEY NOT NULL
) WITHOUT ROWID;

-- MERGING AND SYNC

-- When each row above, results aside, was last changed. A stamp whose row is gone is a tombstone.
-- hangman/store/tables.py gives each table the triggers that report to Changed.
CREATE TABLE Changes (
    TableName TEXT NOT NULL,
    Key       TEXT NOT NULL,
    Stamp     INTEGER NOT NULL,
    File      INTEGER DEFAULT NULL, -- the row of SyncFiles that holds it; NULL: not yet published
    Extra     TEXT NOT NULL DEFAULT '', -- JSON: the values that only a later release understands
    PupilID   TEXT NOT NULL DEFAULT '', -- whose row it is, if only a later release has its table
    PRIMARY KEY (TableName, Key)
) WITHOUT ROWID;

-- A stamp is the time in milliseconds, but always after the one that it replaces.
CREATE VIEW Changed AS SELECT TableName, Key FROM Changes;
CREATE TRIGGER Stamping INSTEAD OF INSERT ON Changed BEGIN
    INSERT INTO Changes (TableName, Key, Stamp)
    VALUES (NEW.TableName, NEW.Key, CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER))
    ON CONFLICT (TableName, Key) DO UPDATE SET Stamp = max(excluded.Stamp, Stamp + 1), File = NULL;
END;

-- The sync folder's files that this database has read or written. These rows are never synced.
CREATE TABLE SyncFiles (
    ID        INTEGER PRIMARY KEY AUTOINCREMENT,
    Name      TEXT NOT NULL UNIQUE,
    Size      INTEGER NOT NULL DEFAULT 0, -- in bytes
    Facts     INTEGER NOT NULL DEFAULT 0,
    Pupils    TEXT NOT NULL DEFAULT '',   -- the IDs that it has something of, one on each line
    Format    INTEGER NOT NULL DEFAULT 1,
    Writer    TEXT NOT NULL DEFAULT '',   -- the computer's name
    Replaces  TEXT NOT NULL DEFAULT '',   -- the files that it makes needless, one on each line
    WrittenOn TEXT NOT NULL DEFAULT ''    -- the day, if this database wrote it
);

-- What this database knows of itself, such as its sync folder. Never synced.
CREATE TABLE Notes (
    Name  TEXT PRIMARY KEY NOT NULL,
    Value TEXT NOT NULL DEFAULT ''
) WITHOUT ROWID;

-- What was passed over while a pupil was gone must be read again when a restore brings them back.
CREATE TRIGGER PupilReturned AFTER DELETE ON Departures BEGIN
    UPDATE SyncFiles SET Size = -1 WHERE instr(Pupils, OLD.PupilID);
END;

-- UNDO

-- The teacher's latest actions on this computer. These rows are never synced.
CREATE TABLE UndoSteps (
    ID   INTEGER PRIMARY KEY AUTOINCREMENT,
    Name TEXT NOT NULL,
    Run  TEXT NOT NULL DEFAULT '' -- steps in a row that share one count as one of those kept
);

-- Each shared row that a step changed. Its values are JSON, or NULL where there was no such row.
CREATE TABLE UndoRows (
    StepID    INTEGER NOT NULL,
    TableName TEXT NOT NULL,
    Key       TEXT NOT NULL,
    OldValues TEXT DEFAULT NULL,
    NewValues TEXT DEFAULT NULL,
    PRIMARY KEY (StepID, TableName, Key)
) WITHOUT ROWID;

CREATE TRIGGER StepTakesItsRows BEFORE DELETE ON UndoSteps BEGIN
    DELETE FROM UndoRows WHERE StepID = OLD.ID;
END;

-- An erasure reaches the rows of a later release, and the steps, whose names may be the pupil's.
CREATE TRIGGER PupilErased AFTER INSERT ON Departures
WHEN NEW.How = 'erased' AND NEW.PupilID != '' BEGIN
    DELETE FROM Changes WHERE PupilID = NEW.PupilID;
    UPDATE UndoSteps SET Name = 'A change to several students'
    WHERE ID IN (SELECT StepID FROM UndoRows WHERE instr(Key, NEW.PupilID));
    DELETE FROM UndoRows WHERE instr(Key, NEW.PupilID);
    DELETE FROM UndoSteps WHERE ID NOT IN (SELECT StepID FROM UndoRows);
END;
