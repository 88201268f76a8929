"""How the picture of a turn is built: every finished word adds to it, and the last completes it."""

STEPS = 28  # no turn has more words


def next_step(built: int, words_left: int) -> int:
    """How many steps are built once a word is finished, with so many words still to come."""
    fair_share = (STEPS - built) // (words_left + 1)
    return min(STEPS, built + max(1, fair_share))
