"""Sharing a database's rows with other computers, through a folder or a file."""
