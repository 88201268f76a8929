"""What a reading has to say about a file. Each kind of remark is defined here with its wording."""

from dataclasses import dataclass
from enum import Enum


class SkipReason(Enum):
    """Why a piece of a file is left out. Each value completes a sentence about the piece."""

    CROSSED_OUT = "is crossed out"
    HIDDEN_SHEET = "is a hidden sheet"
    HIDDEN_ROW = "is in a hidden row"
    HIDDEN_COLUMN = "is in a hidden column"
    PAGE_FRAME = "is a link or part of the page's frame"
    PAGE_MARGIN = "is a page number, header or footer"
    PICTURE = "is a picture"
    SIDEWAYS = "is written sideways"
    NO_LETTERS = "has no letters"
    TOO_LONG = "is too long for a word"
    GARBLED = "has a letter that was garbled when the file was saved"
    WORD_PART = "is a part of a word"
    ADDRESS = "is a file's name or an address"
    BLANK = "has a blank to fill in"
    SYMBOL = "has a sign that no word has"
    MIXED_ALPHABETS = "mixes letters of different alphabets"
    ENDING = "was kept without its ending"
    SENTENCE = "is a sentence, not a word"
    LABEL = "is a label, not a word"
    LETTER = "is a greeting or a signature"
    HEADER = "is a header"
    UNLIKE_THE_LIST = "is unlike the words around it"
    EXERCISE = "is part of an exercise"
    OTHER_SECTION = "is under a heading that is not the list's"
    NO_WORD = "has nothing in a column of words"
    NO_COLUMN = "does not fit the table's columns"
    REPEAT = "is already in this unit"
    EMPTY_HEADING = "is a heading with no words under it"
    TITLE = "is a title or a sub-heading"


class Doubt(Enum):
    """What was decided about a piece that can be read in two ways.

    Each has a sentence about it, and the advice that the command gives for choosing otherwise.
    """

    KEPT = "Kept, but may be a title or a remark", 'If it is a title, end it with ":".'
    NOT_KEPT = "Not taken as a word, but may be one", "To keep every line, use --columns word."
    SPLIT_AT_SPACES = (
        "Split into words at each space, starting with",
        "To keep each line whole, use --columns word.",
    )
    KEPT_WHOLE = "Kept whole, but may be several words", "To split at spaces, use --columns words."
    SECOND_SPELLING = (
        "Taken as a second spelling of the word before",
        "For two words, use --columns words.",
    )
    TWO_WORDS = (
        "Kept apart from the next word, which may be its second spelling",
        "For one word, write OR between them.",
    )
    MEANING_BELOW = (
        "Read as the meaning of the word above",
        "If they are words, use --columns word.",
    )
    NAMED_LIST = (
        "Read as a heading, and not as a word with its meaning",
        "For a word and its meaning, use --columns word,hint.",
    )
    LIST_AS_MEANING = (
        "Read as a meaning, but may be more words",
        "For words, put the heading on a line of its own.",
    )
    COLUMN_OF_CLUES = (
        "Not every column was read as words, in the table with no header that starts",
        "If every cell is a word, use --columns words.",
    )
    COLUMNS_OF_WORDS = (
        "Both columns were read as words, in the table that starts",
        "For meanings, use --columns word,hint.",
    )
    COLUMNS_OF_LISTS = (
        "Each column was read as a list, under the headings",
        "For words and meanings, use --columns header,word,hint.",
    )

    def __init__(self, sentence: str, advice: str) -> None:
        self.sentence = sentence
        self.advice = advice


class Topic(Enum):
    """What a format's reader may remark about a whole file, with a place for its details."""

    ENCODING_GUESSED = "It was read as {fact}."
    ENCODING_MIXED = "Some of it is not UTF-8 like the rest."
    LETTERS_GUESSED = "The PDF does not name some letters. Look at the words with {texts}."
    ATTACHMENT = "Its attachment {texts} was not read. If the words are there, save that."


@dataclass(frozen=True, slots=True)
class Notice:
    kind: Topic
    texts: tuple[str, ...] = ()
    fact: str = ""

    @property
    def sentence(self) -> str:
        return self.kind.value.format(texts=", ".join(map(quoted, self.texts)), fact=self.fact)

    @property
    def is_about_encoding(self) -> bool:
        return self.kind in (Topic.ENCODING_GUESSED, Topic.ENCODING_MIXED)


def quoted(text: str) -> str:
    """Some of a file's text in quotes, short and safe to print."""
    text = " ".join(text[:200].split())
    text = "".join(character if character.isprintable() else "?" for character in text)
    if len(text) > 60:
        text = text[:57] + "..."
    return f'"{text}"'
