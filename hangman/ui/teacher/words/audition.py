"""Letting the teacher hear a word, or learn why that cannot be done."""

from hangman import bank
from hangman.core.units import Word
from hangman.speech import LANGUAGES
from hangman.ui.teacher.desk import Desk


def audition(desk: Desk, word: Word) -> None:
    """Say the word and its sentence as pupils will hear them."""
    voice = desk.voice
    voice.say(*bank.dictation(word)[:-1])
    desk.jobs.when(
        desk.worker.aside(voice.wait),
        lambda heard: None if heard else desk.refuse(no_voice(desk)),
        desk.refuse,
    )


def no_voice(desk: Desk) -> str:
    language = desk.overview.settings.voice
    return (
        f"This computer has no voice for {LANGUAGES.get(language, language)}, or no sound. "
        "Students are shown a word's meaning and sentence instead. Your technician can add a voice."
    )
