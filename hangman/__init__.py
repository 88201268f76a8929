"""Hangman: offline spelling practice for a classroom desktop."""

__version__ = "1.0.0"
