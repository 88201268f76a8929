"""The old name of Add Words, until This Week calls `dialog.add_words`."""

from hangman.ui.teacher.add_words.dialog import add_words

ImportDialog = add_words
