"""The system's voice."""

from hangman.speech.languages import LANGUAGES
from hangman.speech.voice import Voice

__all__ = ["LANGUAGES", "Voice"]
