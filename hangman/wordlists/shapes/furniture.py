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
    r"|nom|prénom|classe|datum|klasse|nombre|fecha|betreff|objet|asunto)"
)
_FIELD = re.compile(rf"{_FIELDS}(?: ?#)?(?: ?:| [-–—] | ?(?=_{{2}}|\.{{4}}|…)) ?(.*)", re.I)
_PERSON = r"(?:Mrs?|Ms|Miss|Mx|Dr|Mme|Frau|Herr|Sra?)\.? [A-Z]"
_FIELD_VALUE = re.compile(rf"$|[_.…/\d(]|{_PERSON}|(?i:{headings.WEEKDAY})|.*@")
_RULES = (
    (r"[-–— ]*(?i:page|p\.|pg\.?|seite|página) ?\d+( ?(of|/|von|de|sur) ?\d+)?[-–— ]*$", "is a page number"),
    (r"(?i:(grand )?total|count|sum)( \w+)?:? ?\d+( \w+)?$|\(?\d+ (?i:words|rows|items|terms|points)\)?$", "is a total"),
    (r"(?i:https?://|www\.)\S+$|\S+@\S+\.\S+$", "is an address"),
    (r"©|\(c\) \d|(?i:copyright (©|\(c\)|\d)|all rights reserved)", "is a copyright line"),
    (r"(?i:(created|exported|generated|updated|printed|prepared|posted|made) (on|by|at|from|with|\d))", "says where the file came from"),
    (r"(Dear|Hi|Hello|Hey|Good (morning|afternoon|evening)|Bonjour|Chers|Liebe|Hallo|Hola)( [^,:–-]{1,40}([,:!].*)?|[,!])$", "is a greeting"),
    (rf"(By |by )?{_PERSON}[^,:]*(,.*)?$", "is someone's name"),
    (r"Sent from my |Get Outlook for |On .* wrote:$|[- ]*(?i:forwarded|original) (?i:message)", "is part of an email"),
    (r"\(?(?i:continued|cont\.)( \w+)*\)$|\*+ ?=|(?i:end of (list|report|file))\W*$", "is a remark"),
)  # fmt: skip
_COMPILED = [(re.compile(pattern), reason) for pattern, reason in _RULES]
_SIGN_OFF = re.compile(
    r"(?=[A-Z])(?i:((many|kind|best|warm|warmest|with) )?(thanks|thank you|regards|wishes)"
    r"( (again|so much))?|(yours )?(sincerely|truly|faithfully)|best|cheers|warmly|love"
    r"|all the best|cordialement|saludos|viele grüße)[,!.]?|--"
)
_TIP = re.compile(r"(?:(?:Spelling|This week['’]s) )?(?i:rule|tip|focus|pattern|skill): (.+)")


def reason(text: str, defines_capitals: bool = False) -> str | None:
    """Why the line is furniture. In a list of "Word: meaning", "Test: an exam" is not."""
    text = text[:300]
    if field := _FIELD.match(text):
        is_blank = not re.search(r"[^\W_]", field[1])
        is_filled_in = not defines_capitals or _FIELD_VALUE.match(field[1])
        if (is_blank and ":" in text) or (text[0].isupper() and is_filled_in):
            return "is a label, not a word"
    if re.fullmatch(r"[A-Z][^:]*: ?_{3,}.*", text) and not defines_capitals:
        return "is a label, not a word"
    if text[0].isupper() and phrases.is_instruction(text.partition(": ")[2].capitalize()):
        return None if defines_capitals else "is an instruction"
    return next((reason for rule, reason in _COMPILED if rule.match(text)), None)


def defines_a_capital(text: str) -> bool:
    """Whether it is like "Otter: a river animal", with a word that is no usual label."""
    is_pair = re.match(r"[A-Z][\w'’-]*(: | [-–—] )\w", text)
    return bool(is_pair) and not _FIELD.match(text) and not re.match(headings.WEEKDAY, text, re.I)


def is_sign_off(text: str) -> bool:
    """Alone, "Sincerely" and "Best" may be spelling words."""
    return len(text) < 30 and not text.isalpha() and bool(_SIGN_OFF.fullmatch(text))


def tip(text: str) -> str | None:
    match = _TIP.fullmatch(text) if text[0].isupper() else None
    return match[1] if match else None
