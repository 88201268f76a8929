"""The practice activities, as data. Launch reads this table, so it imports none of their code."""

from typing import NamedTuple

from hangman.core.results import Evidence


class Activity(NamedTuple):
    id: str  # the value of --activity, and what its results are stored under
    label: str  # in the Practice menu, with & before its key
    steps: str  # the module here whose `steps(turn)` yields what the pupil sees
    evidence: Evidence  # what its answers are, when nothing has helped
    is_test: bool = False  # it has no picture, and shows none of its words until the end

    @property
    def title(self) -> str:
        return self.label.replace("&", "")


TODAYS_PRACTICE = Activity("practice", "T&oday's Practice", "today", Evidence.RECALL)
LEARN = Activity("learn", "&Learn", "learn", Evidence.JUST_SEEN)
REVIEW = Activity("review", "&Review", "review", Evidence.RECALL)
WORD_SORT = Activity("sort", "Word &Sort", "sort", Evidence.JUST_SEEN)
TEST = Activity("test", "Spelling &Test", "test", Evidence.RECALL, is_test=True)
# Only the teacher can start this one, so it is in no menu. A child never sees the word "level".
LEVEL_CHECK = Activity("check", "Word Check", "level_check", Evidence.RECALL, is_test=True)

MORE_PRACTICE = (LEARN, REVIEW, WORD_SORT, TEST)
ACTIVITIES = {each.id: each for each in (TODAYS_PRACTICE, *MORE_PRACTICE)}
