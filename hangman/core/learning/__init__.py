"""What a pupil has learned: the schedule, levels and the garden."""
