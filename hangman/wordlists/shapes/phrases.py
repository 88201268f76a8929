"""Telling a word or short phrase from a meaning, a sentence and a run of separate words."""

import re

from hangman.core.letters import key

# Words that hold a sentence together, in the languages that headers are known in.
_GLUE = re.compile(
    r"the|an?|of|to|and|or|in|on|for|with|at|by|as|from|that|not"
    r"|le|la|les|une?|des?|du|et|der|die|das|und|eine?|zu|mit|el|los|las|una|y|que|con|para"
)
# A phrase to be learnt (make the bed) seldom has one of these; a remark nearly always does.
_CHATTY = re.compile(
    r"please|th(is|ese)|your?|we|our|will|is|are|was|were|each|every|should|must|i|my|they|he|she"
    r"|it|has|have|had|can|be|est|sont|vous|nous|ist|sind|bitte|wir|son|está"
)
_SMALL = re.compile(f"{_GLUE.pattern}|{_CHATTY.pattern}|his|her|but|all|do|if|so|no|up|me|us|him")
_JOINS = re.compile(f"{_GLUE.pattern}|please|th(is|ese)|your|we|i|will|is|are|each|every")
_INSTRUCTION = re.compile(
    r"(write|read|practi[cs]e|learn|study|use|look|say|copy|spell|circle|underline|choose|put|sort"
    r"|fill|complete|draw|find|match|remember|bring|return|ask|review|cover|check|sign|click"
    r"|print|download|see|have|keep|make|take|try|pick|unscramble|don[’']t|do) ",
    re.I,
)
_STARTS_MEANING = re.compile(
    r"(an?|the|to|of|not|very|some(one|thing|body)|having|being|when|used|able|full|without) \w",
    re.I,
)
_ENDS_SENTENCE = re.compile(r"[.!?…][\"”’')]?$")
_LONGEST_PHRASE = 5


def size(text: str) -> int:
    """How many words some tidy text has."""
    return text.count(" ") + 1


def ends_sentence(text: str) -> bool:
    return bool(_ENDS_SENTENCE.search(text[-2:]))


def starts_small(text: str) -> bool:
    """Whether its first word is one such as "the" or "she"."""
    return bool(_SMALL.fullmatch(text.partition(" ")[0].lower()))


def is_instruction(text: str) -> bool:
    if size(text) < 3 or not _INSTRUCTION.match(text):
        return False
    return text[0].isupper() or bool(re.search(r"\b(words?|times|sentences?|order)\b", text))


def is_prose(text: str, vouched: bool = False) -> bool:
    """Whether it is a sentence. In a column that is named for words, it takes more to say so."""
    count = size(text)
    if vouched:
        return count > _LONGEST_PHRASE + 2 or (count > 2 and ends_sentence(text))
    if count == 1:
        return text.endswith("!")
    if count > _LONGEST_PHRASE or is_instruction(text):
        return True
    if count > 3 and re.match(r"(An?|The) [a-z]", text):
        return True
    if ends_sentence(text) and (count > 2 or text[0].isupper()):
        return True
    return count > 2 and any(map(_CHATTY.fullmatch, _tokens(text)))


def is_personal(text: str) -> bool:
    """Whether it is a teacher speaking to the class, as no meaning is."""
    return (is_instruction(text) and text[0].isupper() and ends_sentence(text)) or bool(
        re.match(r"(We|Our|Please|I|Students|Children|This week|Next week) ", text)
    )


def is_meaning(text: str) -> bool:
    """Whether it reads more like a word's meaning than like another word."""
    return size(text) > 3 or bool(_STARTS_MEANING.match(text))


def is_sentence_for(word: str, text: str) -> bool:
    """Whether it is a sentence that uses the word, or a form of it, or leaves a blank for it."""
    if text.count(" ") < 2 or not (ends_sentence(text) or text[0].isupper()):
        return False
    word = key(word)
    stem = word[:-1] if len(word) > 4 and word[-1] in "ey" else word
    forms = (f" {stem}",) if len(word) > 3 else (f" {word} ", f" {word}s ")
    spaced = " " + re.sub(r"[^\w'-]+", " ", key(text)) + " "
    return "___" in text or any(form in spaced for form in forms)


def is_run_of_words(text: str, among_others: bool = False) -> bool:
    """Whether it is separate words with only spaces between, as text copied from a PDF is."""
    if size(text) < 3 or re.search(r"[.,;:!?()=_]| (\W|\d+) ", text) or is_instruction(text):
        return False
    tokens = _tokens(text[:2000])
    if sum(len(token) == 1 for token in tokens) > len(tokens) / 2:
        return False  # a row of a word search
    small = sum(bool(_SMALL.fullmatch(token)) for token in tokens)
    joins = _SMALL if text[0].isupper() else _JOINS
    joining = sum(bool(joins.fullmatch(token)) for token in tokens)
    is_lenient = text[0].islower() and (among_others or not {"the", "a", "of", "is"} & set(tokens))
    is_alphabetical = len(tokens) > 5 and tokens == sorted(tokens)
    is_sight_words = (
        len(set(tokens)) == len(tokens) > 4 and small >= 0.8 * len(tokens) and text[0].islower()
    )
    return joining <= len(tokens) / (5 if is_lenient else 10) or is_alphabetical or is_sight_words


def _tokens(text: str) -> list[str]:
    return text.lower().split()
