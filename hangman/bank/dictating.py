"""What the voice says to ask for a word, wherever it is asked."""

import re
from collections.abc import Sequence
from dataclasses import replace

from hangman.bank.lookup import entry, is_foreign, with_clues
from hangman.core.english import prompts
from hangman.core.units import Word


def dictation(word: Word, among: Sequence[Word] = ()) -> tuple[str, ...]:
    """The word, its sentence and the word again. `among` is the word's list.

    A word that is said two ways, as "wind" is, is said only in its sentence.
    """
    word = with_clues(word, among)
    found = None if is_foreign(among) else entry(word.text.lower())
    # A voice spells "US" out. That is right only for a word such as "TV".
    if found:
        is_initials = found.word.isupper()
    else:
        is_list_in_capitals = len(among) > 1 and all(other.text.isupper() for other in among)
        is_initials = not is_list_in_capitals
    if word.text.isupper() and not is_initials:
        small = word.text.lower()
        sentence = re.sub(rf"\b{re.escape(word.text)}\b", lambda _: small, word.sentence)
        word = replace(word, text=small, sentence=sentence)
    is_shouted = word.sentence.upper() == word.sentence.replace(word.text, word.text.upper())
    if is_shouted:
        word = replace(word, sentence=word.sentence.capitalize())
    return prompts.dictation(word, two_ways=bool(found and found.two_ways))
