"""What is written after a word: its pronunciation, its part of speech, a meaning, a sentence."""

import re

from hangman.wordlists.layout import phrases
from hangman.wordlists.pieces import Piece, Role

PART_OF_SPEECH = (
    r"(?:n|v|vb|vt|vi|adj|adv|prep|pron|conj|interj|pl|noun|verb|adjective|adverb|preposition"
    r"|pronoun|conjunction|interjection|plural|phrase|nf|nm|m|f)\.?"
)
_PARTS = rf"{PART_OF_SPEECH}(?:[,/ ]+{PART_OF_SPEECH}){{0,3}}"
IN_BRACKETS = rf" ?\({_PARTS}\)"
SLASHED = re.compile(r"(\S+) / ([^/ ]+ [^/]+)")  # one slash, before a phrase
_VERSUS = r"v\. [A-Z][\w.]*(?: (?:of|[A-Z][\w.]*))*(?:$|:| [-–—(])"
SUFFIX = r"(?:e?s|ed|ing|ly|er|est|ful|less|ness|ment|[st]ion|ous|[ai]ble)"
_SEPARATOR = re.compile(
    rf" [-–—=→|]+>? | [-–](?=\w+;? )(?!{SUFFIX} )|(?<=\w)[-–] "
    r"| ?(?:—|--+|=>?|->|→|：|\.{3,}|…+) ?| ?:(?!//) ?"
    rf"|(?<=\w)–(?=\w+ )| (?=[(\[]|/[^/ ]+/)|,? (?!{_VERSUS})(?=(?:n|v|adj|adv|prep)\.(?![a-z]))"
    rf"|(?=\({_PARTS}\))|(?<=[a-z]) ?(?=[\u3040-\u9fff\uac00-\ud7af])"
)
_GRAMMAR = re.compile(
    rf"(?:[(\[]{_PARTS}[)\]]|(?:n|v|adj|adv|prep)\.|{_PARTS}(?= ?[-–—:] )|/[^/]{{1,60}}/"
    r"|\S{0,30}[ˈːəɪ]\S{0,30}(?<![,;])|\[[^\]]{1,60}\]|\([^ ()]{1,60}\)(?= ?[-–—:(]| \w)"
    r"|\((?=\w*-\w*-|\S*(?-i:[A-Z]{2}))\w+(?:-\w+)+\)$)[ ,:–—-]*",
    re.I | re.A,
)
_BEFORE_SENTENCE = re.compile(
    r"[ (]+(?:example|ex|e\.g|sentence)(?:\.?:|\.) ?| [-–—|] |(?<=[.;]) | (?=[\"“(])", re.I
)
LABEL = re.compile(
    r"(?:definition|def|meaning|hint|clue|(?P<sentence>example|(?:example |sample )?sentence))"
    r" ?: ?",
    re.I,
)
_PLACEHOLDER = re.compile(r"[\W_]*|n/?a|#[\w/]+[!?]?|null|nan", re.I)
_LONGEST_HEAD = 80


def split(text: str) -> tuple[str, str] | None:
    """The text before and after the first separator, such as a dash, a colon or a bracket."""
    slashed = SLASHED.fullmatch(text)
    if slashed:
        return slashed[1], slashed[2]
    separator = _SEPARATOR.search(text, 1, _LONGEST_HEAD + 40)
    if separator and separator.start() <= _LONGEST_HEAD:
        head, rest = text[: separator.start()].rstrip(), text[separator.end() :]
        if _is_one_sentence(head, rest):
            return None
        return head, rest
    return _split_at_sentence(text)


def is_pair(text: str) -> bool:
    """Whether the text is a word or two, then a separator, and then more."""
    pair = split(text)
    return pair is not None and phrases.size(pair[0]) < 3


def _is_one_sentence(head: str, rest: str) -> bool:
    """Whether the two parts are one sentence, as in the exercise "She (has, have) a dog." """
    if not head[:1].isupper() or not phrases.ends_sentence(rest):
        return False
    is_aside = rest[0] == "(" and phrases.size(head) > 2 and not head.istitle()
    is_choice = re.match(r"\([^()]*(,|/| or )[^()]*\)", rest)
    if (is_aside or is_choice) and not re.match(rf"\({_PARTS}\)", rest):
        return True
    return phrases.starts_small(head) and phrases.size(head) < 3 and not rest[:1].isupper()


def _split_at_sentence(text: str) -> tuple[str, str] | None:
    """Split a line of a spelling test's script: "because. I left because it rained." """
    word, _, rest = text.partition(" ")
    word = word.removesuffix(".")
    if not word.isalpha() or not rest.lstrip('"“')[:1].isupper():
        return None
    stands_apart = word.islower() or word.isupper() or text.startswith(word + ".")
    if stands_apart and phrases.is_sentence_for(word, rest.replace("_", "")):
        return word, rest
    return None


def read(place: str, word: str, text: str) -> list[Piece]:
    """The pieces for the meaning and the sentence in what follows a word."""
    meaning, sentence = _meaning_and_sentence(word, _unwrapped(without_grammar(text).strip("_ ")))
    pieces = []
    if unless_placeholder(meaning):
        pieces.append(Piece(place, meaning, Role.MEANING))
    if sentence:
        pieces.append(Piece(place, sentence, Role.SENTENCE))
    return pieces


def _meaning_and_sentence(word: str, text: str) -> tuple[str, str]:
    for separator in _BEFORE_SENTENCE.finditer(text[:1000]):
        before, after = text[: separator.start()], _unwrapped(text[separator.end() :])
        if phrases.is_sentence_for(word, after) and not phrases.is_sentence_for(word, before):
            return before.rstrip(";"), after
    if phrases.is_sentence_for(word, text):
        return "", text
    return text, ""


def without_grammar(text: str) -> str:
    """The text after any part of speech and pronunciation."""
    for _ in range(4):
        grammar = _GRAMMAR.match(text)
        if not grammar:
            break
        text = text[grammar.end() :]
    return text


def unless_placeholder(clue: str) -> str:
    """The clue, unless it only stands for an empty cell, as N/A and a dash do."""
    return "" if len(clue) < 9 and _PLACEHOLDER.fullmatch(clue) else clue


def _unwrapped(text: str) -> str:
    """The text without brackets or quotes around it, or a closing bracket that has no partner."""
    if text[:1] + text[-1:] in ("()", '""', "“”") and text[0] not in text[1:-1]:
        return text[1:-1]
    return text.removesuffix(")") if "(" not in text else text
