"""What a heading's wording says: that it numbers a unit, gives a date, or could be on any list."""

import re
from typing import NamedTuple

from hangman.wordlists.layout import phrases

UNIT_WORDS = (
    r"week|wk|unit|list|lesson|woche|lektion|liste|einheit|semaine|le[çc]on|unit[ée]|semana"
    r"|lecci[oó]n|lista|unidad"
)
_LESSER_UNIT_WORDS = (
    r"set|module|chapter|test|quiz|day|stage|step|session|sort|group|level|part|book|section|topic"
    r"|theme|round|spellings?|words|vocabulary|vocab|kapitel|s[ée]rie|dict[ée]e|chapitre|tema"
)
_WIDE_WORDS = r"term|year|grade|semester|quarter|autumn|spring|summer|fall|klasse|p[ée]riode|grado"
_SPELLED = (
    r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven"
    r"|eigh|nine)teen|twenty|thirty"
)
_NUMBER = (
    r"(?:no\.? ?|number |n[°º] ?|nr\.? ?|# ?)?"
    rf"(?:\d+[a-z]?|{_SPELLED}|(?-i:[A-Z]|[IVX]+))\b(?!['’])"
)
_NUMBERED = re.compile(
    rf"\b(?:(?P<unit>{UNIT_WORDS})(?:s (?=\d)|[.:_-]? |[_-]?(?=[\d#]))"
    rf"|(?P<lesser>{_LESSER_UNIT_WORDS}) "
    rf"|(?P<wide>{_WIDE_WORDS}) ){_NUMBER}|\b(?:\d+(?:st|nd|rd|th|\.)|first|second|third) "
    r"(?P<ordinal>week|woche)\b|\b\d+(?:st|nd|rd|th) (?P<wide_ordinal>grade)\b",
    re.I,
)
_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|january|february|march|april|june|july"
    r"|august|september|october|november|december|janvier|f[ée]vrier|mars|avril|mai|juin|januar"
    r"|februar|m[äa]rz|juni|oktober|dezember|(?:sept|nov|d[ée]c)embre|octobre|enero|febrero|marzo"
    r"|abril|mayo|junio|(?:sept|nov|dic)iembre|octubre)\b\.?"
)
WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th|er|\.)?"
DATE = re.compile(
    rf"\b(?:{_MONTH} (?:\d{{4}}|{_DAY})|{_DAY}[ -](?:of |de )?{_MONTH}"
    r"|\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}|\d{1,2}/\d{1,2})(?!\w)",
    re.I,
)
_WEEK_OF = re.compile(
    r"\b(week (of|beginning|commencing|ending|starting)|w/[bce]|semaine du)\b", re.I
)
_LIST_WORDS = (
    r"words|spellings|spelling|wordlist|vocabulary|vocab|mots|\w*w[öo]rter|vokabeln|palabras"
)
EXTRAS = r"challenge|bonus|review|revision|extra|extension|tricky|sight"
_WORD_THINGS = rf"word (list|bank|wall|study|work)|({EXTRAS})/({EXTRAS})"
_ABOUT_WORDS = re.compile(rf"\b({_LIST_WORDS}|{_WORD_THINGS})\b", re.I)
_GENERIC = re.compile(
    rf"{_LIST_WORDS}|{EXTRAS}|word|lists?|bank|wall|study|work|test|quiz|homework|practi[cs]e|this"
    r"|week(ly|s)?|s|my|our|your|the|of|for|to|and|learn|new|basic|core|key|high|frequency|common"
    r"|exception|pattern|main|regular|optional|super|star|heart|so|far|all|groups"
    r"|sheet|page|table|data|date|export"
    r"|untitled|document|are|is|here|here's|next|know|liste|de|la|semaine|der|woche|lista|semana",
    re.I,
)
_TITLE_WORD = re.compile(
    r"\b(sounds?|vowels?|consonants?|letters|prefix(es)?|suffix(es)?|endings?|patterns?|homophones"
    r"|plurals?|nouns|verbs|adjectives|adverbs|phonics|digraphs|blends|syllables?|roots|grade|group"
    r"|class|school|elementary|primary|academy|homework|worksheet|newsletter|list|test|spelling"
    r"|(long|short|silent|soft|hard) \w)\b",
    re.I,
)
_PATTERN = re.compile(
    r"(?i)-\w{1,6}|\w{1,6}-|\w[_-]e|/\w{1,3}/|(long|short|silent|soft|hard) \w\w?"
    r"|singular|plural|oddballs?"
)
_COLOR = r"(?:red|blue|green|yellow|orange|purple)"
_GROUP = re.compile(
    rf"(?=[A-Z])(?i:(?:{_COLOR}(?:,? and | ?[/&,] ?))*{_COLOR}(?: (?:group|team|table)s?|$)"
    r"|(?!word|letter|sound|all )(?:[\w'’]+ ){1,2}(?-i:Group|GROUP)|group \w+"
    r"|(?:approaching|below|on|above|beyond)[ -]level)"
)
_OWNER = re.compile(
    r"(?:Mr?s?\.? |Miss )?\b(?!The |Our |This )[A-Z][\w'’]* (?i:class|group|team)\b"
)
_LONGEST = 150


class Numbering(NamedTuple):
    counts_by: str  # such as "week"
    is_unit: bool  # and not something wider, as a term or a year is


def numbering(text: str) -> Numbering | None:
    """What a heading counts. Of several things, as in "Term 2, Week 3", it is the narrowest."""
    found = list(_NUMBERED.finditer(text[:_LONGEST]))
    for kind in ("unit", "ordinal", "lesser", "wide", "wide_ordinal"):
        counted = [match[kind].lower() for match in found if match[kind]]
        if counted:
            return Numbering(counted[-1], is_unit=not kind.startswith("wide"))
    return None


def is_numbered(text: str) -> bool:
    """Whether plain text is a heading such as "Week 3" or "Silent letters, List 12"."""
    if text.isalpha() or len(text) > _LONGEST:
        return False
    match = _NUMBERED.search(text)
    if not match:
        return False
    before, after = text[: match.start()], text[match.end() :]
    if match["unit"] is None and match[0].islower() and not match[0][-1].isdigit():
        return False  # day one, step two
    if re.match(r" [a-z]", after) and _goes_on_as_a_sentence(after.partition(":")[0]):
        return False
    if not re.search(r"[^\W\d]", before) or is_generic(before):
        return True
    is_title = before[0].isupper() or before[0].isdigit()
    is_sentence = phrases.ends_sentence(text) or phrases.is_instruction(text)
    return is_title and match[0][0].isupper() and not is_sentence


def _goes_on_as_a_sentence(rest: str) -> bool:
    has_verb = re.match(r"( \w+)? (is|are|was|were|will|has|have|starts|begins) \w", rest)
    return bool(has_verb) or phrases.ends_sentence(rest)


def leading_number(text: str) -> str:
    """The "Week 3" that the text starts with, if it does."""
    match = _NUMBERED.match(text[:_LONGEST])
    return match[0] if match and match["unit"] else ""


def name_in(sentence: str) -> str:
    """A short name from a sentence about a list: its number, its date or whom it is for."""
    sentence = sentence[: 2 * _LONGEST]
    numbered = [match[0] for match in _NUMBERED.finditer(sentence)]
    if numbered:
        name = ", ".join(numbered)
        return name[0].upper() + name[1:]
    date = DATE.search(sentence)
    if date:
        return f"Week of {date[0]}" if _WEEK_OF.search(sentence) else date[0]
    owner = _OWNER.search(sentence)
    return owner[0] if owner else ""


def shortened(heading: str) -> str:
    """Cut a sentence such as "Here are the words for Week 5" down to "Week 5"."""
    opening = _NUMBERED.split(heading[:_LONGEST], maxsplit=1)[0]
    has_verb = re.search(r"\b(is|are|will|have|has|please)\b", opening, re.I)
    if has_verb or heading.endswith((" are", " is")):
        return name_in(heading) or heading
    return heading


def numbers_a_unit(text: str) -> bool:
    """Whether the text mentions "Week 3" or "List 12" anywhere."""
    return any(match["unit"] for match in _NUMBERED.finditer(text[:_LONGEST]))


def names_a_week(text: str) -> bool:
    """Whether the text mentions "the week of May 3" anywhere."""
    return bool(_WEEK_OF.search(text[:_LONGEST]) and DATE.search(text[:_LONGEST]))


def names_extras(text: str) -> bool:
    """Whether the text speaks of bonus, challenge or review words."""
    return bool(re.search(rf"\b({EXTRAS})\b", text[:_LONGEST], re.I))


def is_dated(text: str) -> bool:
    """Whether the text is "Week of Sept 8", or dates and nothing more."""
    if len(text) > _LONGEST or not DATE.search(text):
        return False
    rest = re.sub(WEEKDAY, "", DATE.sub("", text), flags=re.I)
    rest = re.sub(r"\d(st|nd|rd|th)\b", "", rest)
    return bool(_WEEK_OF.search(text) and not phrases.ends_sentence(text)) or is_generic(rest)


def starts_unit(text: str) -> bool:
    return is_numbered(text) or is_dated(text)


def is_day_or_month(word: str) -> bool:
    return bool(re.fullmatch(f"{WEEKDAY}|{_MONTH}", word, re.I))


def is_generic(text: str) -> bool:
    """Whether the text could stand over any list, as "Spelling Words" and "Challenge" could."""
    return all(map(_GENERIC.fullmatch, re.findall(r"[^\W\d_]+", text[:_LONGEST])))


def is_about_words(text: str) -> bool:
    return bool(_ABOUT_WORDS.search(text[:_LONGEST]))


def is_label(text: str) -> bool:
    """Whether the text introduces words, as "Challenge words" and "Spelling test" do."""
    if not re.search("[ /]", text) or not is_about_words(text) or phrases.size(text) > 10:
        return False
    if phrases.ends_sentence(text) or (phrases.is_instruction(text) and not is_generic(text)):
        return False
    return is_generic(text) or not text[0].islower() or bool(re.search(r"\bwords\b", text))


def is_pattern(text: str) -> bool:
    """Whether the text names a spelling pattern: "-tion", "a_e", "Long a"."""
    return bool(_PATTERN.fullmatch(text))


def group_in(text: str) -> str:
    """The "Red Group" of "Red Group words", if the heading starts with a group of pupils."""
    match = _GROUP.match(text[:_LONGEST])
    return match[0] if match and not re.match(r"\w", text[match.end() :]) else ""


def sounds_like_a_title(text: str) -> bool:
    """Whether a capitalized phrase is more likely "Silent Letters" than "New York"."""
    return " " in text and bool(_TITLE_WORD.search(text))
