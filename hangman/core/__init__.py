"""The rules. Nothing here reads a file, a database, the clock or the screen."""
