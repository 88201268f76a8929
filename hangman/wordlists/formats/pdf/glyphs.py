"""The characters that glyph names and the standard encodings stand for."""

import re
import unicodedata
from html.entities import name2codepoint

UNKNOWN = "\ufffd"

_ASCII_NAMES = """space exclam quotedbl numbersign dollar percent ampersand quotesingle parenleft
parenright asterisk plus comma hyphen period slash zero one two three four five six seven eight
nine colon semicolon less equal greater question at bracketleft backslash bracketright asciicircum
underscore grave braceleft bar braceright asciitilde"""
_NAMED = {
    **dict(zip(_ASCII_NAMES.split(), (chr(c) for c in range(32, 127) if not chr(c).isalpha()),
               strict=True)),
    "quoteleft": "‘", "quoteright": "’", "quotedblleft": "“", "quotedblright": "”",
    "quotesinglbase": "‚", "quotedblbase": "„", "guillemotleft": "«", "guillemotright": "»",
    "guilsinglleft": "‹", "guilsinglright": "›", "endash": "–", "emdash": "—", "bullet": "•",
    "ellipsis": "…", "periodcentered": "·", "exclamdown": "¡", "questiondown": "¿",
    "germandbls": "ß", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "dotlessi": "ı", "Eth": "Ð",
    "Thorn": "Þ", "dcroat": "đ", "Dcroat": "Đ", "schwa": "ə", "copyright": "©", "registered": "®",
    "trademark": "™", "degree": "°", "section": "§", "paragraph": "¶", "daggerdbl": "‡",
    "sterling": "£", "Euro": "€", "multiply": "×", "fraction": "/", "onehalf": "½",
    "ordfeminine": "ª", "ordmasculine": "º", "arrowright": "→", "nbspace": " ", "uni00A0": " ",
    "nonbreakingspace": " ", "sfthyphen": "-", "dieresis": "¨", "circumflex": "ˆ", "caron": "ˇ",
    "cedilla": "¸", "ring": "˚", "macron": "¯", "breve": "˘",
    **{name: name for name in ("ff", "fi", "fl", "ffi", "ffl", "ft", "ti", "tt", "tf", "Th")},
}  # fmt: skip
_ACCENTS = {
    "dieresis": "DIAERESIS", "ring": "RING ABOVE", "slash": "STROKE", "dotaccent": "DOT ABOVE",
    "hungarumlaut": "DOUBLE ACUTE", "commaaccent": "CEDILLA",
}  # fmt: skip
_CODE_PAGES = {"WinAnsiEncoding": "cp1252", "MacRomanEncoding": "mac_roman"}
# Adobe's StandardEncoding where it is not ASCII: runs of characters, by the first one's code.
_STANDARD = {
    39: "’", 96: "‘", 161: "¡¢£/¥ƒ§¤'“«‹›ﬁﬂ", 177: "–†‡·", 182: "¶•‚„”»…‰", 191: "¿",
    193: "`´ˆ˜¯˘˙¨", 202: "˚¸", 205: "˝˛ˇ—", 225: "Æ", 227: "ª", 232: "ŁØŒº", 241: "æ", 245: "ı",
    248: "łøœß",
}  # fmt: skip


def named(name: str) -> str:
    """The text that a glyph's name stands for: é for eacute or uni00E9, and ffi for f_f_i.alt."""
    return "".join(map(_part, name.partition(".")[0].split("_")))


def encoding(name: str) -> dict[int, str]:
    if name in _CODE_PAGES:
        characters = bytes(range(32, 256)).decode(_CODE_PAGES[name], "replace")
        return dict(enumerate(characters.replace("\x7f", "•"), 32))
    table = {code: chr(code) for code in range(32, 127)}
    for first, characters in _STANDARD.items():
        table.update(enumerate(characters, first))
    return table


def plain(text: str) -> str:
    """A glyph's text, with ligatures spelled out and codes that mean nothing marked as such."""
    shown = "".join(map(_plain, text)) or UNKNOWN
    return shown.strip() or " "  # macOS maps a space to every blank character at once


def _plain(character: str) -> str:
    if character.isspace() or character in "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff":
        return " "
    if character in "\xad\u2010\u2011":
        return "-"
    if "\ufb00" <= character <= "\ufefc":
        return unicodedata.normalize("NFKC", character)
    return UNKNOWN if unicodedata.category(character) in ("Cc", "Co", "Cs") else character


def _part(name: str) -> str:
    if name in _NAMED or len(name) == 1:
        return _NAMED.get(name, name)
    if re.fullmatch(r"uni([\dA-F]{4})+", name):
        return bytes.fromhex(name[3:]).decode("utf-16-be", "replace")
    if re.fullmatch(r"u[\dA-F]{4,5}", name):
        return chr(int(name[1:], 16))
    if name in name2codepoint:  # HTML took many of its names from the same place
        return chr(name2codepoint[name])
    case = "CAPITAL" if name[:1].isupper() else "SMALL"
    accent = _ACCENTS.get(name[1:], name[1:])
    try:
        return unicodedata.lookup(f"LATIN {case} LETTER {name[:1]} WITH {accent}".upper())
    except KeyError:
        return UNKNOWN
