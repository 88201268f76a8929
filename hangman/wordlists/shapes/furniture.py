"""What surrounds the words on a worksheet, a web page or an email, and is never one of them."""

import re

from hangman.wordlists.shapes import headings, phrases

_FIELDS = (
    r"(?:(?:first|last|full|your|student|pupil|child|parent|guardian|teacher|test|due|today)"
    r"(?:['’]?s)?[ /]){0,2}(?:name|date|class|teacher|score|total|mark|grade|period|room|school"
    r"|signature|signed|initials|student|pupil|due|test|quiz|subject|from|to|cc|bcc|sent|re|fwd?"
    r"|attachments?|importance|reply-to|notes?|nb|ps|p\.s\.|reminder|remember|homework|directions"
    r"|instructions|source|author|title|year|term|week|phone|tel|e-?mail|tags|story|topic|theme"
    r"|(?:created|exported|generated|updated|printed|prepared|posted)(?: on| by| at)?|number"
    r"|maths?|reading|writing|science|social studies|grammar|phonics"
    r"|nom|prénom|classe|datum|klasse|nombre|fecha|betreff|objet|asunto)"
)
_FIELD = re.compile(rf"{_FIELDS}(?: ?#)?(?: ?:| [-–—] | ?(?=_{{2}}|\.{{4}}|…)) ?(.*)", re.I)
_FIELD_NAME = re.compile(rf"{_FIELDS}:?", re.I)
_PERSON = r"(?:Mrs?|Ms|Miss|Mx|Dr|Mme|Frau|Herr|Sra?)\.? [A-Z]"
_FIELD_VALUE = re.compile(rf"$|[_.…/\d(]|{_PERSON}|(?i:{headings.WEEKDAY})|.*@")
_GREETING = re.compile(
    r"(Dear|Hi|Hello|Hey|Good (morning|afternoon|evening)|Bonjour|Chers|Liebe|Hallo|Hola)"
    r"( [^,:–-]{1,40}([,:!].*)?|[,!])$"
)
_PATTERNS = {
    "is a page number": r"(?i)[-– ]*(page|p\.|pg\.?|seite|página) ?\d+( ?(of|/|von) ?\d+)?[-– ]*$",
    "is a total": (
        r"(?i)((grand )?total|count|sum)( \w+)?:? ?\d+( \w+)?$"
        r"|\(?\d+ (words|rows|items|terms|points)\)?$"
    ),
    "is an address": r"(?i)(https?://|www\.)\S+$|\S+@\S+\.\S+$",
    "is a copyright line": r"(?i)©|\(c\) \d|copyright (©|\(c\)|\d)|all rights reserved",
    "says where the file came from": (
        r"(Created|Exported|Generated|Updated|Printed|Prepared|Posted) (on|by|at|from|with|\d)"
    ),
    "is a greeting": _GREETING.pattern,
    "is someone's name": rf"([Bb]y )?{_PERSON}[^,:]*(,.*)?$",
    "is part of an email": (
        r"Sent from my |Get Outlook for |On .* wrote:$|[- ]*(Forwarded|Original) [Mm]essage"
    ),
    "is a task for a day": (
        rf"(?i){headings.WEEKDAY}( night)?(:| [-–—]) .*"
        r"\b(order|sentences|test|quiz|writ(e|ing)|practi[cs]e|times|review|homework|study)\b"
    ),
    "is about a date": rf"(Due|Test\w*|Quiz|Set|Hand in) (\w+ ){{0,2}}(?i:{headings.WEEKDAY})",
    "is an instruction": r"(?i)look\W+(say\W+)?cover\W+write(\W+(and )?check)?\W*$",
    "is part of a web page's frame": (
        r"(About Us|Contact Us|Log In|Sign (In|Up)|Privacy Policy|Terms of (Use|Service)"
        r"|Skip to (main )?content)$"
    ),
    "is a comment": r"//|; ?\w+ \w+$",
    "is a footnote": r"[*†]+ ?(=|.*\b(words?|denotes|indicates|means)\b)",
    "is a remark": (
        r"\(?[Cc]ont(inued|\.)( \w+)*\)$|End of (list|report|file)\W*$"
        r"|(Good [Ll]uck|Have [Ff]un|Well [Dd]one|Happy [Ss]pelling|The End)\W*$"
    ),
}
_RULES = {reason: re.compile(pattern) for reason, pattern in _PATTERNS.items()}
_SIGN_OFF = re.compile(
    r"(?=[A-Z])(?i:((many|kind|best|warm|warmest|with) )?(thanks|thank you|regards|wishes)"
    r"( (again|so much))?|(yours )?(sincerely|truly|faithfully)|best|cheers|warmly|love"
    r"|all the best|cordialement|saludos|viele grüße)[,!.]?|--"
)
_TIP = re.compile(r"(?:(?:Spelling|This week['’]s) )?(?i:rule|tip|focus|pattern|skill): (.+)")


def reason(text: str, defines_capitals: bool = False) -> str | None:
    """Why the line is furniture. In a list of "Word: meaning", "Test: an exam" is not."""
    text = text[:300]
    if re.match(r"(?i)(week|subject|title):", text) and headings.is_numbered(text):
        return None  # it names a unit
    if _starts_with_field(text, defines_capitals):
        return "is a label, not a word"
    after_colon = text.partition(": ")[2].capitalize()
    if not defines_capitals and text[:1].isupper() and phrases.is_instruction(after_colon):
        return "is an instruction"
    return next((reason for reason, rule in _RULES.items() if rule.match(text)), None)


def _starts_with_field(text: str, defines_capitals: bool) -> bool:
    field = _FIELD.match(text)
    if not field:
        return not defines_capitals and bool(re.match(r"[A-Z][^:]*: ?___", text))
    if ":" in text and not re.search(r"[^\W_]", field[1]):
        return True
    return text[:1].isupper() and (not defines_capitals or bool(_FIELD_VALUE.match(field[1])))


def is_field(name: str, value: str) -> bool:
    """Whether two cells are like "Test date" and "Friday"."""
    return bool(_FIELD_VALUE.match(value[:100]) and _FIELD_NAME.fullmatch(name))


def defines_a_capital(text: str) -> bool:
    """Whether it is like "Otter: a river animal", with a word that is no usual label."""
    is_pair = re.match(r"[A-Z][\w'’-]*(: | [-–—] )\w", text)
    labels = (_FIELD, _TIP, _RULES["is a task for a day"])
    return bool(is_pair) and not any(label.match(text) for label in labels)


def is_greeting(text: str) -> bool:
    return bool(_GREETING.match(text[:300]))


def is_sign_off(text: str) -> bool:
    return len(text) < 30 and bool(_SIGN_OFF.fullmatch(text))


def tip(text: str) -> str | None:
    match = _TIP.fullmatch(text) if text[:1].isupper() else None
    return match[1] if match else None
