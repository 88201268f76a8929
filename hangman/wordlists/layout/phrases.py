"""Telling a word or short phrase from a meaning, a sentence and a run of separate words."""

import re
import unicodedata

from hangman import bank
from hangman.core.letters import key
from hangman.wordlists import limits

# Words that hold a sentence together, in the languages that headers are known in.
_GLUE = re.compile(
    r"the|an?|of|to|and|or|in|on|for|with|at|by|as|from|that|not"
    r"|le|la|les|une?|des?|du|et|der|die|das|und|eine?|zu|mit|el|los|las|una|y|que|con|para"
)
# A phrase to be learned (make the bed) seldom has one of these; a remark nearly always does.
_CHATTY = re.compile(
    r"please|th(is|ese)|your?|we|our|will|is|are|was|were|each|every|should|must|i|my|they|he|she"
    r"|it|has|have|had|can|be|est|sont|vous|nous|ist|sind|bitte|wir|son|está"
)
_SMALL = re.compile(f"{_GLUE.pattern}|{_CHATTY.pattern}|his|her|but|all|do|if|so|no|up|me|us|him")
_JOINS = re.compile(f"{_GLUE.pattern}|please|th(is|ese)|your|we|i|will|is|are|each|every")
_INSTRUCTION = re.compile(
    r"(write|read|practi[cs]e|learn|study|use|look|say|copy|spell|circle|underline|choose|put|sort"
    r"|fill|complete|draw|find|match|remember|bring|return|ask|review|cover|check|sign|click"
    r"|print|download|see|go to|add|have|keep|make|take|try|pick|unscramble|don[’']t|do) ",
    re.I,
)
_STARTS_MEANING = re.compile(
    r"(an?|the|to|of|not|very|some(one|thing|body)|having|being|when|used|able|full|without) \w",
    re.I,
)
ABBREVIATION = re.compile(
    r"\b(Mr|Mrs|Ms|Dr|St|Jr|Sr|Prof|Ave|Rd|Blvd|Mt|Co|Inc|Ltd|etc|vs|Jan|Feb|Aug|Sept|Oct|Nov|Dec"
    r"|Mon|Tues|Thurs|Fri|oz|lb|ft|(\w\.)+\w)\.$"
)
_ENDS_SENTENCE = re.compile(r"[.!?…][\"”’')]?$")
_LONGEST_PHRASE = 5
_SAME_SOUNDS = str.maketrans("kqzj", "ccsg", "aeiouyh -'’")


def size(text: str) -> int:
    """How many words some tidy text has."""
    return text.count(" ") + 1


def ends_sentence(text: str) -> bool:
    return bool(_ENDS_SENTENCE.search(text[-2:]))


def starts_small(text: str) -> bool:
    """Whether the text's first word is one such as "the" or "she"."""
    return bool(_SMALL.fullmatch(text.partition(" ")[0].lower()))


def is_instruction(text: str) -> bool:
    """Whether the text tells pupils what to do, as "Write each word twice" does."""
    if size(text) < 3 or not _INSTRUCTION.match(text):
        return False
    return text[0].isupper() or bool(re.search(r"\b(words?|times|sentences?|order)\b", text))


def is_prose(text: str, expects_word: bool = False) -> bool:
    """Whether the text is a sentence. Where a word is expected, it takes more to say so."""
    count = size(text)
    if expects_word:
        is_closed = ends_sentence(text) and not ABBREVIATION.search(text[-12:])
        return (count > 2 and is_closed) or count > _LONGEST_PHRASE + 3
    if count == 1:
        return text.endswith("!")
    is_closed = ends_sentence(text) and not (text.istitle() and ABBREVIATION.search(text[-12:]))
    if is_closed and (count > 2 or text[0].isupper()):
        return True
    if count > _LONGEST_PHRASE or is_instruction(text):
        return True
    if count > 3 and re.match(r"(An?|The) [a-z]", text):
        return True
    return count > 2 and any(map(_CHATTY.fullmatch, text.lower().split()))


def is_personal(text: str) -> bool:
    """Whether the text is a teacher speaking to the class, as no meaning is."""
    if is_instruction(text) and text[0].isupper() and ends_sentence(text):
        return True
    return bool(re.match(r"(We|Our|Please|I|Students|Children|This week|Next week) ", text))


def is_meaning(text: str) -> bool:
    """Whether the text reads more like a word's meaning than like another word."""
    return size(text) > 3 or bool(_STARTS_MEANING.match(text))


def uses(word: str, text: str) -> bool:
    """Whether the text has the word, or a form of it, or leaves a blank for it."""
    word = key(word)
    stem = word[:-1] if len(word) > 4 and word[-1] in "ey" else word
    forms = (f" {stem}",) if len(word) > 3 else (f" {word} ", f" {word}s ")
    spaced = " " + re.sub(r"[^\w'-]+", " ", key(text)) + " "
    return "___" in text or any(form in spaced for form in forms)


def is_sentence_for(word: str, text: str) -> bool:
    return size(text) > 2 and (ends_sentence(text) or text[0].isupper()) and uses(word, text)


def is_run(text: str, among_runs: bool = False) -> bool:
    """Whether the text is separate words with only spaces between, as copied from a PDF."""
    if size(text) < 3 or re.search(r"[.,;:!?()=_‘“]|(^| )(\W|\d+) ", text) or is_instruction(text):
        return False
    tokens = text[:2000].lower().split()
    if sum(len(token) == 1 for token in tokens) > len(tokens) / 2 or bank.knows(text[:80]):
        return False  # a row of a word search, or one phrase
    if len(tokens) > 5 and tokens == sorted(tokens):
        return True
    if text[0].islower() and _never_repeats(tokens):
        return True
    joining_words = _SMALL if text[0].isupper() else _JOINS
    joining = sum(bool(joining_words.fullmatch(token)) for token in tokens)
    is_lenient = text[0].islower() and (among_runs or not {"the", "a", "of", "is"} & set(tokens))
    return joining <= len(tokens) / (5 if is_lenient else 10)


def _never_repeats(tokens: list[str]) -> bool:
    """Whether so many words, or so many small ones, are all different that they are no prose."""
    different = len(set(tokens))
    small = sum(bool(_SMALL.fullmatch(token)) for token in tokens)
    are_sight_words = different == len(tokens) > 4 and small >= 0.8 * len(tokens)
    return are_sight_words or different > max(25, 0.95 * len(tokens))


def split_run(text: str) -> list[str]:
    """The words between spaces. Two that the bank knows as one, like "ice cream", stay so."""
    found: list[str] = []
    for token in text.split(maxsplit=limits.MOST_WORDS + 1):
        if 0 < len(found) < limits.SAMPLE and bank.knows(f"{found[-1]} {token}"):
            found[-1] += f" {token}"
        else:
            found.append(token)
    return found


def sound_alike(first: str, second: str) -> bool:
    """Whether two texts have the same consonants, as spellings of one word nearly always do."""

    def consonants(text: str) -> str:
        bare = unicodedata.normalize("NFD", text.lower()).replace("ph", "f").replace("ç", "c")
        letters = re.sub(r"[\u0300-\u036f]|ugh|(?<=o)w$", "", bare).translate(_SAME_SOUNDS)
        return re.sub(r"(.)\1+", r"\1", letters.replace("s", "c"))

    if size(first) != size(second):
        return False
    ours = consonants(first[:80])
    return bool(ours) and ours == consonants(second[:80])


def are_one_word(first: str, second: str) -> bool | None:
    """Whether two spellings that sound alike are one word. None if the bank cannot say."""
    if key(first) == key(second):
        return True
    one, other = bank.entry(first), bank.entry(second)
    return one.meaning == other.meaning if one and other else None
