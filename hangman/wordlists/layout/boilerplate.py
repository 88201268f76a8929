"""What surrounds the words on a worksheet, a web page or an email, and is never one of them."""

import re

from hangman.wordlists.layout import headings
from hangman.wordlists.notices import SkipReason

_FIELD = (
    r"(?:(?:first|last|full|your|student|pupil|child|parent|guardian|teacher|test|due|today)"
    r"(?:['’]?s)?[ /]){0,2}(?:name|date|class|teacher|score|total|mark|grade|period|room|school"
    r"|signature|signed|initials|student|pupil|due|test|quiz|subject|from|to|cc|sent|re|notes?|nb"
    r"|ps|reminder|remember|homework|directions|instructions|source|author|title|year|term|week"
    r"|phone|e-?mail|tags|labels|dictation|story|topic|theme|number|maths?|reading|spelling"
    r"|science|grammar|phonics"
    r"|(?:created|exported|generated|updated|printed|posted)(?: on| by| at)?"
    r"|nom|prénom|classe|datum|klasse|nombre|fecha)"
)
_PERSON = r"(?:Mrs?|Ms|Miss|Mx|Dr|Mme|Frau|Herr|Sra?)\.? [A-Z]"
_BEFORE_VALUE = r" ?:| [-–—] | ?(?=__|\.{4}|…|\d+/)"
_VALUE = rf"$|[_.…]|\d+(?:$|[/.-]\d| ?/)|{_PERSON}|(?i:{headings.WEEKDAY})|.*@"
GREETING = re.compile(
    r"(Dear|Hi|Hello|Hey|Good (morning|afternoon|evening)|Bonjour|Chers|Liebe|Hallo|Hola)"
    r"( [^,:–-]{1,40}([,:!].*)?|[,!])$"
)
SIGN_OFF = re.compile(
    r"(?=[A-Z])(?i:((many|kind|best|warm|warmest|with) )?(thanks|thank you|regards|wishes)"
    r"( (again|so much))?|(yours )?(sincerely|truly|faithfully)|best|cheers|warmly|love"
    r"|all the best|have a \w+ (day|week|weekend)|cordialement|saludos|viele grüße)[,!.]?|--"
)
TIP = re.compile(
    r"(?=[A-Z])(?:Spelling |This week['’]s )?(?i:rule|tip|focus|pattern|skill|objective"
    r"|phoneme|grapheme)s?(?::| \d+ ?[-–—:]) ?(.+)"
)
_RULES = [
    (reason, re.compile(pattern))
    for reason, pattern in (
        (SkipReason.LABEL, rf"(?i:{_FIELD})(?: ?#)?(?:{_BEFORE_VALUE}) ?(?:{_VALUE})"),
        (SkipReason.LABEL, r"(?i)((grand )?total|count)( \w+)?:? ?\d+( \w+)?$"),
        (SkipReason.LABEL, r"(?i)\(?\d+ (words|points)\)?$"),
        (SkipReason.LABEL, rf"([Bb]y )?{_PERSON}[^,:]*(,.*)?$"),
        (SkipReason.LABEL, rf"(Due|Test\w*|Quiz|Set|Hand in) (\w+ ){{0,2}}(?i:{headings.WEEKDAY})"),
        (
            SkipReason.LABEL,
            r"(Created|Exported|Generated|Updated|Printed|Posted) (on|by|at|from|\d)|Source: [A-Z]",
        ),
        (
            SkipReason.PAGE_MARGIN,
            r"(?i)[-– ]*(page|p\.|pg\.?|seite) ?\d+( ?(of|/|von) ?\d+)?[-– ]*$",
        ),
        (SkipReason.PAGE_MARGIN, r"(?i)©|\(c\) \d|copyright (©|\(c\)|\d)|all rights reserved"),
        (SkipReason.PAGE_MARGIN, r"[*†]+ ?(=|.*\b(words?|denotes|indicates|means)\b)"),
        (SkipReason.PAGE_MARGIN, r"//|; ?\w+ \w+$"),
        (SkipReason.ADDRESS, r"(?i)(https?://|www\.)\S+$|\S+@\S+\.\S+$"),
        (SkipReason.LETTER, rf"{GREETING.pattern}|Sent from my |On .* wrote:$"),
        (SkipReason.SENTENCE, r"(?i)look\W+(say\W+)?cover\W+write(\W+(and )?check)?\W*$"),
        (SkipReason.SENTENCE, r"(Good [Ll]uck|Have [Ff]un|Well [Dd]one|The End)\W*$"),
        (
            SkipReason.SENTENCE,
            rf"(?i){headings.WEEKDAY}( night)?(:| [-–—]) .*"
            r"\b(order|sentences|test|quiz|writ(e|ing)|practi[cs]e|times|review|homework|study)\b",
        ),
    )
]


def reason(text: str) -> SkipReason | None:
    """Why a line such as "Name: ____" or "Page 2" is left out. None if it is no such line."""
    for found, rule in _RULES:
        if rule.match(text[:300]):
            return found
    return None


def is_field(name: str) -> bool:
    """Whether a name is that of a blank on a form, as "Date" and "Theme" are."""
    return name[:1].isupper() and bool(re.fullmatch(f"{_FIELD}:?", name[:60], re.I))
