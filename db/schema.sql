-- The current format of a Hangman database. These two statements make a playable unit:
--   INSERT INTO Units (Description) VALUES ('Birds');
--   INSERT INTO Words (UnitID, Word) VALUES (last_insert_rowid(), 'heron');

PRAGMA application_id = 1212239431; -- "HANG"
PRAGMA user_version = 1;

-- Units and words play in order of Position; those without one follow, in order of ID.
CREATE TABLE Units (
    ID          INTEGER PRIMARY KEY AUTOINCREMENT,
    Description TEXT NOT NULL,
    Tip         TEXT NOT NULL DEFAULT '',
    Position    INTEGER DEFAULT NULL
);

CREATE TABLE Words (
    ID       INTEGER PRIMARY KEY AUTOINCREMENT,
    UnitID   INTEGER NOT NULL REFERENCES Units (ID),
    Word     TEXT NOT NULL,
    Hint     TEXT NOT NULL DEFAULT '',
    Sentence TEXT NOT NULL DEFAULT '',
    SayAs    TEXT NOT NULL DEFAULT '',
    Position INTEGER DEFAULT NULL
);
CREATE INDEX WordsByUnit ON Words (UnitID);

-- A trigger, not a cascade: most SQLite tools leave foreign keys off.
CREATE TRIGGER UnitDeleted BEFORE DELETE ON Units BEGIN
    DELETE FROM Words WHERE UnitID = OLD.ID;
    DELETE FROM Places WHERE UnitID = OLD.ID;
END;

-- Rows whose names differ only in case or spacing are aliases of one pupil, so a child added on
-- two computers is one child after a merge, and joining two pupils is giving them one name.
-- Where two computers disagree on an ID's name, the later NamedAt wins. A row with no name is the
-- tombstone of an erased pupil.
CREATE TABLE Pupils (
    ID        TEXT PRIMARY KEY NOT NULL DEFAULT (lower(hex(randomblob(16)))),
    Name      TEXT DEFAULT NULL,
    NamedAt   TEXT NOT NULL DEFAULT '',    -- UTC, as Results.At
    UnitID    INTEGER NOT NULL DEFAULT 0,  -- their own unit; 0 or a deleted unit: the class's
    WordLimit INTEGER NOT NULL DEFAULT 0,  -- only this many of their unit's words; 0: all
    LargeText INTEGER NOT NULL DEFAULT 0,
    NoFlash   INTEGER NOT NULL DEFAULT 0
);

-- Facts, never updated. (Marking a paper test again on the same day replaces its rows.)
-- Unit and Word are text, so deleting a unit loses no history.
CREATE TABLE Results (
    ID       TEXT PRIMARY KEY NOT NULL DEFAULT (lower(hex(randomblob(16)))),
    Sitting  TEXT NOT NULL DEFAULT '',   -- shared by the results of one turn or test
    PupilID  TEXT DEFAULT NULL,          -- NULL for a guest
    At       TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%f', 'now') || '000Z'),
    Day      TEXT NOT NULL DEFAULT (date('now', 'localtime')),
    Activity TEXT NOT NULL DEFAULT '',   -- play, level, learn, review, test or paper
    Unit     TEXT NOT NULL DEFAULT '',
    Word     TEXT NOT NULL DEFAULT '',
    Typed    TEXT NOT NULL DEFAULT '',   -- the answer, or a round's guesses
    Outcome  TEXT NOT NULL DEFAULT '',   -- won or lost for a round; right or wrong for an answer
    Unaided  INTEGER NOT NULL DEFAULT 0, -- a first try with no help
    Seen     INTEGER NOT NULL DEFAULT 0  -- a first try, but the word had just been shown
);
CREATE INDEX ResultsByPupil ON Results (PupilID);

-- Neither a merge nor a game left open can bring an erased pupil's results back.
CREATE TRIGGER ErasedPupilsStayErased BEFORE INSERT ON Results
WHEN EXISTS (SELECT 1 FROM Pupils WHERE ID = NEW.PupilID AND Name IS NULL) BEGIN
    SELECT RAISE(IGNORE);
END;

-- How far each pupil has come. On the tracks "play" and "learn", Place counts the unit's words
-- passed. On the track "unit" (UnitID 0), it is the ID of the unit that New has reached.
CREATE TABLE Places (
    PupilID TEXT NOT NULL DEFAULT '', -- '' for a guest
    Track   TEXT NOT NULL DEFAULT 'play',
    UnitID  INTEGER NOT NULL DEFAULT 0,
    Place   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (PupilID, Track, UnitID)
) WITHOUT ROWID;

-- The class's settings. A missing row means the default.
CREATE TABLE Settings (
    Name  TEXT PRIMARY KEY NOT NULL,
    Value TEXT NOT NULL DEFAULT ''
) WITHOUT ROWID;

-- High scores, scrambled and with a checksum, so that an edited one is ignored.
CREATE TABLE Scores (
    Sealed TEXT PRIMARY KEY NOT NULL
) WITHOUT ROWID;
