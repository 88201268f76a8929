"""A word and what is written after it: its part of speech, its meaning and its sentence."""

import re

from hangman.wordlists.shapes import phrases

PART_OF_SPEECH = (
    r"(?:n|v|vb|vt|vi|adj|adv|prep|pron|conj|interj|pl|noun|verb|adjective|adverb|preposition"
    r"|pronoun|conjunction|interjection|plural|phrase|nf|nm|m|f)\.?"
)
_PARTS = rf"{PART_OF_SPEECH}(?:[,/ ]+{PART_OF_SPEECH}){{0,3}}"
_SEPARATOR = re.compile(
    r" [-–—=→|]+>? | -(?=\w+ )|(?<=\w)[-–] | ?(?:—|--+|=>?|->|→|：|\.{3,}|…+) ?| ?:(?!//) ?"
    r"|(?<=\w)–(?=\w+ )| (?=[(\[]|/[^/ ]+/)|,? (?=(?:n|v|adj|adv|prep)\.(?![a-z]))"
    rf"|(?=\({_PARTS}\))|(?<=[a-z]) ?(?=[\u3040-\u9fff\uac00-\ud7af])"
)
_GRAMMAR = re.compile(
    rf"(?:[(\[]{_PARTS}[)\]]|(?:n|v|adj|adv|prep)\.|{_PARTS}(?= ?[-–—:] )|/[^/]{{1,60}}/"
    r"|\[[^\]]{1,60}\]|\([^ ()]{1,60}\)(?= ?[-–—:(]| \w))[ ,:–—-]*",
    re.I,
)
_BEFORE_SENTENCE = re.compile(
    r"[ (]+(?:example|ex|e\.g|sentence)(?:\.?:|\.) ?| [-–—|] |(?<=[.;]) | (?=[\"“(])", re.I
)
LABEL = re.compile(
    r"^(?:definition|def|meaning|hint|clue|(?P<sentence>example|(?:example )?sentence)) ?: ?",
    re.I,
)
_NOTHING = re.compile(r"[\W_]*|n/?a|#[\w/]+[!?]?|null|nan", re.I)
_LONGEST_HEAD = 80


def split(text: str) -> tuple[str, str] | None:
    """The text before and after the first separator, such as a dash, a colon or a bracket."""
    separator = _SEPARATOR.search(text, 1, _LONGEST_HEAD + 20)
    if separator and separator.start() <= _LONGEST_HEAD:
        head, rest = text[: separator.start()].rstrip(), text[separator.end() :]
        if _is_one_sentence(head, rest):
            return None
        return _split_at_sentence(head + text[separator.start() :]) or (head, rest)
    return _split_at_sentence(text)


def _is_one_sentence(head: str, rest: str) -> bool:
    """As exercises are: "She (has, have) a dog." and "The ...... swam away." """
    if not head[:1].isupper() or not phrases.ends_sentence(rest):
        return False
    offers_choice = re.match(r"\([^()]*(,|/| or )[^()]*\)", rest) and not re.match(
        rf"\({_PARTS}\)", rest
    )
    return bool(offers_choice) or (phrases.starts_small(head) and not rest[:1].isupper())


def _split_at_sentence(text: str) -> tuple[str, str] | None:
    """A spelling test's script: "because. I left because it rained." """
    word, _, rest = text.partition(" ")
    word = word.removesuffix(".")
    opens = rest.lstrip('"“')[:1].isupper() and word.isalpha()
    if opens and (word.islower() or word.isupper() or text.startswith(word + ".")):
        return (word, rest) if phrases.is_sentence_for(word, rest.replace("_", "")) else None
    return None


def clues(word: str, text: str) -> tuple[str, str]:
    """The hint and the sentence in what follows a word."""
    text = _unwrapped(without_grammar(text).strip("_ "))
    for separator in _BEFORE_SENTENCE.finditer(text[:1000]):
        hint, sentence = text[: separator.start()], _unwrapped(text[separator.end() :])
        if phrases.is_sentence_for(word, sentence) and not phrases.is_sentence_for(word, hint):
            return hint.rstrip(";"), sentence
    if phrases.is_sentence_for(word, text):
        return "", text
    return or_nothing(text), ""


def without_grammar(text: str) -> str:
    """The text after any part of speech and pronunciation."""
    for _ in range(3):
        if not (grammar := _GRAMMAR.match(text)):
            break
        text = text[grammar.end() :]
    return text


def or_nothing(clue: str) -> str:
    """The clue, unless it only stands for an empty cell, as N/A and a dash do."""
    return "" if len(clue) < 9 and _NOTHING.fullmatch(clue) else clue


def _unwrapped(text: str) -> str:
    if text[:1] + text[-1:] in ("()", '""', "“”") and text[0] not in text[1:-1]:
        return text[1:-1]
    return text.removesuffix(")") if "(" not in text else text
