"""How a level is put into words, wherever the teacher sees one."""

from collections.abc import Sequence

from hangman.core.learning.placement import HIGHEST_LEVEL, LOWEST_LEVEL, Placement, growth
from hangman.report.tables import short_date

WHAT_A_LEVEL_IS = (
    "A level is the place in this program's ready-made lists where teaching should start: 3.5 is "
    "halfway through Grade 3. It is not a standardized score or a diagnosis."
)
NO_VOICE_WARNING = (
    "A computer with no voice asks from clues. That tests vocabulary too, and will place English "
    "learners too low. Such a level is marked as found by clues."
)
BY_CLUES = "by clues"


def level_text(placement: Placement) -> str:
    """As "3.5", or as "3.5 by clues"."""
    number = f"{placement.level:.1f}"
    return f"{number} {BY_CLUES}" if placement.by_clues else number


def growth_text(before: Placement, after: Placement) -> str:
    """What can be claimed of the change between two checks."""
    change = growth(before, after)
    since = f"since {short_date(str(before.day))}"
    if change is None:
        return "Not compared: only one of the two checks had a voice"
    if change > 0:
        return f"Up {change:.1f} {since}"
    if change < 0:
        return f"Down {-change:.1f} {since}"
    if before.level == after.level and after.level in (LOWEST_LEVEL, HIGHEST_LEVEL):
        return "At the end of the scale, where the check cannot show a change"
    return f"No change {since} beyond the check's own error"


def growth_up_to(placements: Sequence[Placement], latest: Placement) -> str:
    """The growth since the first earlier check that can be compared. Empty for a first check."""
    earlier = placements[: placements.index(latest)]
    if not earlier:
        return ""
    alike = (each for each in earlier if each.by_clues == latest.by_clues)
    return growth_text(next(alike, earlier[-1]), latest)
