"""Reading and changing a school's words, classes, plans, tests and results."""
