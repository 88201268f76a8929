"""The rules of a school: classes, pupils, plans, tests and grades."""
