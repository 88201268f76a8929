"""Add Words: a teacher's list, how it was read, and who gets it."""
