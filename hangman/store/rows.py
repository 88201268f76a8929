"""A typed row for each shared table. db/schema.sql explains the columns.

A field gives its column's name: pupil_id is PupilID. The key's fields come first. A field's default
is what a row gets when it comes from a release that lacks the column.
"""

from typing import NamedTuple


class UnitRow(NamedTuple):
    global_id: str
    description: str
    tip: str = ""
    position: int = 0
    collection: str = ""
    hidden: bool = False


class WordRow(NamedTuple):
    unit_id: int
    word: str
    hint: str = ""
    sentence: str = ""
    say_as: str = ""
    position: int = 0
    also: str = ""
    heading: str = ""


class UnitJoinRow(NamedTuple):
    a: str
    b: str
    joined: int = 1


class CorrectionRow(NamedTuple):
    global_unit: str
    old: str
    new: str


class PupilRow(NamedTuple):
    id: str
    name: str
    added_at: str
    year: str = ""
    last_name: str = ""
    since: str = "0001-01-01"


class PupilJoinRow(NamedTuple):
    a: str
    b: str
    joined: int = 1


class PupilSettingRow(NamedTuple):
    pupil_id: str
    name: str
    value: str = ""


class DepartureRow(NamedTuple):
    pupil_id: str
    how: str = "erased"


class YearRow(NamedTuple):
    at: str
    number: int = 1
    last_result: str = ""
    classes: str = ""
    tests: str = ""


class AnswerRow(NamedTuple):
    subject: str
    question: str
    answer: str = ""


class ClassRow(NamedTuple):
    id: str
    name: str
    position: int = 1
    hidden: bool = False


class ClassJoinRow(NamedTuple):
    a: str
    b: str


class GroupRow(NamedTuple):
    id: str
    class_id: str
    name: str
    position: int = 1
    hidden: bool = False


class MembershipRow(NamedTuple):
    pupil_id: str
    since: str
    class_id: str = "first"
    group_id: str = ""
    removed: bool = False


class PlanRow(NamedTuple):
    owner: str
    since: str
    global_unit: str = ""
    ahead: bool = True


class SettingRow(NamedTuple):
    name: str
    class_id: str = ""
    value: str = ""


class HolidayRow(NamedTuple):
    monday: str


class ResultRow(NamedTuple):
    id: str
    sitting: str
    pupil_id: str
    at: str
    day: str
    activity: str = ""
    unit: str = ""
    word: str = ""
    typed: str = ""
    outcome: str = ""
    evidence: str = "game"
    global_unit: str = ""
    test_id: str = ""
    follows: str = ""


class ClassTestRow(NamedTuple):
    id: str
    class_id: str
    group_id: str
    global_unit: str
    unit: str
    day: str
    kind: str = "test"
    on_paper: bool = False
    unit_day: str = ""
    ahead: bool = False
    closed: bool = False
    routine: bool = False


class HiddenTestRow(NamedTuple):
    test_id: str
    how: str = ""


class WordRulingRow(NamedTuple):
    test_id: str
    word: str
    ruling: str
    spelling: str = ""


class SittingRow(NamedTuple):
    pupil_id: str
    sitting: str
    part: str
    test_id: str = ""
    words: str = ""


class GivenTestRow(NamedTuple):
    pupil_id: str
    test_id: str
    day: str = ""
    on_screen: bool = False


class CheckAnswerRow(NamedTuple):
    pupil_id: str
    sitting: str
    word: str
    test_id: str = ""
    number: int = 0
    level: int = 0
    typed: str = ""
    correct: bool = False
    heard: bool = False
    at: str = ""


class LevelRow(NamedTuple):
    pupil_id: str
    sitting: str
    test_id: str = ""
    at: str = ""
    day: str = ""
    level: int = 0
    error: int = 0
    by_clues: bool = False


class PaperRow(NamedTuple):
    pupil_id: str
    test_id: str
    at: str = ""
    words: str = ""
    missed: str = ""
    typed: str = ""
    points: int = 0
    out_of: int = 0
    replaced: bool = False


class RulingRow(NamedTuple):
    pupil_id: str
    ruling: str
    subject: str


class PlaceRow(NamedTuple):
    pupil_id: str
    track: str
    global_unit: str = ""
    place: int = 0
    reached: str = ""


class ScoreRow(NamedTuple):
    sealed: str
