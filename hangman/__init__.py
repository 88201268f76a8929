"""Hangman: offline spelling practice for a classroom desktop."""

__version__ = "3.0.0"
