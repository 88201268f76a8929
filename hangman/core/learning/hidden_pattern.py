"""Hiding the letters that would let a word be sorted without thinking about its spelling."""

import re

_BLANK = "___"  # as long for every heading, so that its length tells nothing
_EXPLANATION = re.compile(r" as in | like | says | for | after |[(:=]")
_LETTER_GROUP = re.compile(r"-?[a-z_]+-?")


def hide_pattern(word: str, heading: str) -> str:
    """The word with a blank for the letters that its heading names: ske___ for "tch".

    A heading that names no letters of the word, such as "Long a", leaves it whole.
    """
    for letters in _letter_groups(heading):
        hidden = _hide(word, letters)
        if hidden != word and any(map(str.isalpha, hidden)):
            return hidden
    return word


def _letter_groups(heading: str) -> list[str]:
    """The spellings in a heading such as "ai", "oi, oy", "Ends in -ck" or "ch as in chin"."""
    lead = _EXPLANATION.split(heading.lower())[0]
    lead = re.sub(r"^(?:silent|soft|hard|add) | (?:first|last)$", "", lead)
    parts = [part for part in re.split(r"[\s,/]+(?:(?:or|and) )?", lead) if part]
    is_a_phrase = len(parts) > 1 and not re.search(r"[,/]| or | and ", lead)
    if is_a_phrase:
        parts = [part for part in parts if "-" in (part[0], part[-1])]
    return sorted(filter(_LETTER_GROUP.fullmatch, parts), key=len, reverse=True)


def _hide(word: str, letters: str) -> str:
    split_vowel = re.fullmatch(r"([aeiouy])[_-]e", letters)
    if split_vowel:  # The final e goes too, or it would tell.
        return re.sub(rf"(?i){split_vowel[1]}[^aeiou]{{1,2}}e", _BLANK, word, count=1)
    places = list(re.finditer(re.escape(letters.strip("-")), word, re.IGNORECASE))
    if not places:
        return word
    found = places[0] if letters.endswith("-") else places[-1]
    return word[: found.start()] + _BLANK + word[found.end() :]
