"""One item of a list as pieces: a word with its spellings and clues, or several words."""

import re

from hangman.wordlists import limits
from hangman.wordlists.layout import clues, headings, phrases, words
from hangman.wordlists.notices import Doubt, SkipReason
from hangman.wordlists.pieces import Piece, Role, left_out

_DOTS = words.BULLETS.replace("→", "")
_BETWEEN = re.compile(
    rf"[,;，、|](?![^()]{{0,80}}\))| [{_DOTS}*/](?= )|(?<=\w\w)[/\\] ?(?=\w\w)(?![^()]{{0,80}}\))"
)
_EITHER = re.compile(r"(?P<first>\S+),? \(?(?P<or>or|OR) (?P<second>[^\s()]+)\)?")
_REMARK_IN_BRACKETS = re.compile(r" ?\([^()]*\)\.?$")
_ENDING = re.compile(r"([a-zA-Z]{3,60})(\((?!(?:n|v|adj|adv|noun|verb)\))[a-z]{1,5}\))\**")
_WORD_SUM = re.compile(r"[\w'’-]+(?: ?[+−] ?[\w'’-]+){1,5} ?(?:=|→|->) ?(?=\w)")
_TRAILING_LABEL = re.compile(rf" (?=[A-Z])(?i:{headings.EXTRAS}) [Ww]ords:?$")
_NEXT_NUMBER = re.compile(r"[,;]? \(?(\d{1,4})[.)] ?(?=[^\W\d]|_|$)")
_NEXT_BARE_NUMBER = re.compile(r"[,;]? (\d{1,4})[.)]? (?=[^\W\d])")


def read(
    place: str, text: str, expects_word: bool = False, among_lists: bool = False
) -> list[Piece]:
    """The pieces of one line or cell.

    `expects_word` says that a word should stand here, so it takes more to leave the text out.
    `among_lists` says that the items around this one each hold several words.
    """
    if words.is_plain(text):
        return [Piece(place, text, Role.WORD)]
    word_sum = _WORD_SUM.match(text)  # hop + ing = hopping
    if word_sum:
        text = text[word_sum.end() :]
    for written, clue in ((text, ""), clues.split(text) or (text, "")):
        spellings = _spellings(place, written, among_lists)
        if spellings:
            return spellings + clues.read(place, spellings[0].text, clue)
    parts = listed(text)
    if not parts:
        return _single(place, text, expects_word)
    pieces = []
    for part in parts:
        pieces += _single(place, words.without_marker(part), expects_word)
    if len(parts) == 2 and not among_lists and phrases.sound_alike(*parts):
        pieces[0].doubt = Doubt.TWO_WORDS
    return pieces


def word(place: str, text: str, clue: str = "", expects_word: bool = False) -> list[Piece]:
    """The pieces of one word and its clue, or one piece that says why it is left out."""
    ending = _ENDING.fullmatch(text)
    if ending:  # joining the two could misspell it, as with happy(er)
        return [*word(place, ending[1], clue), left_out(place, text, SkipReason.ENDING)]
    bare = text
    if not words.is_plain(text):
        bare = words.bare(text)
        reason = _reason_against(bare, text, expects_word)
        if reason:
            return [left_out(place, f"{text} - {clue}" if clue else text, reason)]
    pieces = [Piece(place, bare, Role.WORD)]
    if clue:
        pieces += clues.read(place, bare, clue)
    return pieces


def _reason_against(bare: str, written: str, expects_word: bool) -> SkipReason | None:
    if phrases.is_prose(written, expects_word):
        return SkipReason.SENTENCE
    fault = words.fault(bare, written)
    if fault or expects_word:
        return fault
    is_count = bare.islower() and re.match(r"\d+ |.* \d+$", bare)  # 12 votes
    return SkipReason.LABEL if is_count or headings.DATE.search(bare) else None


def _single(place: str, text: str, expects_word: bool) -> list[Piece]:
    """The pieces of some text that holds at most one word, perhaps with a clue after it."""
    pair = None
    if not words.is_plain(text):
        pair = clues.split(text) or _split_at_comma(text)
    if not pair:
        return word(place, text, "", expects_word)
    head, clue = pair
    if " " in head and re.fullmatch(r"\w+['’]\w+", clue):
        head, clue = clue, head  # we are - we're
    is_defined = text[0].islower() and phrases.is_meaning(clue[:12])
    pieces = word(place, head, clue, expects_word or is_defined)
    if pieces[0].role is Role.LEFT_OUT:
        pieces[0].text = text
    return pieces


def _split_at_comma(text: str) -> tuple[str, str] | None:
    """Split "otter, a river animal" into its two parts, but not "However, the otter swam." """
    head, _, rest = text.partition(";" if ";" in text[:30] else ",")
    head, rest = head.strip(), rest.strip()
    if not rest or phrases.size(head) > 2 or not phrases.is_meaning(rest):
        return None
    is_long = phrases.size(rest) > 7
    is_sentence = head[:1].isupper() and (phrases.ends_sentence(rest) or is_long)
    if is_sentence or (" " in head and is_long):
        return None
    return head, rest


def _spellings(place: str, text: str, among_lists: bool) -> list[Piece]:
    """The pieces of "colour, color" or "grey OR gray", but none for "their, there"."""
    either = _EITHER.fullmatch(text)
    parts = [either["first"], either["second"]] if either else _BETWEEN.split(text, 3)
    first, *others = (words.bare(part.strip()) for part in parts)
    if len(others) not in (1, 2) or any(words.fault(each, each) for each in (first, *others)):
        return []
    if either and (either["or"] == "OR" or "(" in text):  # the teacher says that they are one word
        return _word_with_spellings(place, first, others)
    if not all(phrases.sound_alike(first, other) for other in others):
        return []
    answers = {phrases.are_one_word(first, other) for other in others}
    if answers == {True}:
        return _word_with_spellings(place, first, others)
    may_guess = either or (not among_lists and re.search("[,;]", text))
    if False in answers or not may_guess:
        return []
    return _word_with_spellings(place, first, others, Doubt.SECOND_SPELLING)


def _word_with_spellings(
    place: str, first: str, others: list[str], doubt: Doubt | None = None
) -> list[Piece]:
    spellings = [Piece(place, other, Role.SPELLING, doubt=doubt) for other in others]
    return [Piece(place, first, Role.WORD), *spellings]


def listed(text: str) -> list[str]:
    """The words of "red, green, and blue". Empty for a phrase, a sentence or a meaning."""
    parts = _BETWEEN.split(text, limits.MOST_WORDS + 1)
    if len(parts) > limits.MOST_WORDS:
        raise limits.TooManyWords
    if len(parts) == 1:
        return _homophones_around_or(text)
    parts = [part for part in map(str.strip, parts) if re.search(r"\w", part)]
    if len(parts) < 2 or text.endswith(("!", "?")) or "://" in text:
        return []
    last = re.sub(r"^(and|or|&) ", "", parts.pop())
    last_two = re.fullmatch(r"(\S+) (?:and|or|&) (\S+)", last)
    if last_two and " " not in parts[-1]:
        parts += last_two.groups()
    else:
        parts.append(last)
    return parts if _are_list_words(parts, text) else []


def _homophones_around_or(text: str) -> list[str]:
    either = _EITHER.fullmatch(text)
    if either and phrases.sound_alike(either["first"], either["second"]):
        return [either["first"], either["second"]]
    return []


def _are_list_words(parts: list[str], text: str) -> bool:
    """Whether the parts between a text's commas are words, and not clauses or a meaning."""
    heads = [_REMARK_IN_BRACKETS.sub("", part[:200]).rstrip(".") for part in parts[: limits.SAMPLE]]
    if clues.split(heads[0]) or clues.SLASHED.fullmatch(text) or phrases.is_prose(heads[0]):
        return False
    sizes = [phrases.size(head) for head in heads]
    if text.endswith(".") and sizes.count(1) < max(3, 0.6 * len(heads)):
        return False
    if phrases.is_meaning(heads[1]) and not phrases.is_meaning(heads[0]) and len(parts) < 6:
        return False
    wordy = sum(phrases.is_prose(head) or phrases.is_meaning(head) for head in heads)
    return wordy <= len(heads) / 4 or max(sizes) <= 3


def numbered(number: int, text: str, bare: bool) -> list[tuple[int, str]]:
    """The numbers and items of "1. cat 6. dog", given the first number and all that follows it.

    `bare` says that the numbers may have no dot after them.
    """
    next_number = _NEXT_BARE_NUMBER if bare else _NEXT_NUMBER
    parts = next_number.split(text, limits.MOST_WORDS + 1)
    numbers = [number, *map(int, parts[1::2])]
    texts = [_TRAILING_LABEL.sub("", part) for part in parts[::2]]  # it heads the next column
    if len(texts) > 1 and numbers == sorted(numbers) and _are_items(texts[:50]):
        return list(zip(numbers, texts, strict=True))
    return [(number, _TRAILING_LABEL.sub("", text))]


def _are_items(texts: list[str]) -> bool:
    """Whether the texts between numbers are items, as those of "1. bank: 1. a slope" are not."""

    def is_unlike_an_item(text: str) -> bool:
        pair = clues.split(text.rstrip("_ "))
        if pair and not pair[1]:
            return True  # it ends with a separator, so the next number starts its meaning
        head = pair[0] if pair else text
        return phrases.is_prose(head) or phrases.is_meaning(head[:9])

    return sum(map(is_unlike_an_item, texts)) <= len(texts) // 4
