"""A teacher's files to units, and units back to a file."""
