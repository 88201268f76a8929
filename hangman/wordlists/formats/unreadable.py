"""Kinds of file that cannot be read, each refused by name with what to do instead."""

import os
import re
from collections.abc import Iterator

from hangman.core.refusal import Refusal
from hangman.wordlists.formats import archive, decoding
from hangman.wordlists.rows import Row, Source

_PASTE = "Open it, copy the words, and paste them into a text file."
_PICTURE = "a picture", "Type the words into a text file, one on each line."
_LOCKED = "protected by a password", "Open it and save a copy without the password."
_OLD_WORD = "an old Word file (.doc)", "Open it in Word and save it as .docx."
_OLD_EXCEL = "an old Excel file (.xls)", "Open it in Excel and save it as .xlsx."
_SLIDES = "a slide show", _PASTE
_APPLE = "an Apple Pages or Numbers file", "Open it and use File > Export To > Word or Excel."
_GOOGLE = "a link to a Google document", "Open it and use File > Download > Word or Excel."
_ARCHIVE = "a compressed archive", "Unpack it, and give the files or their folder."

_BY_START = (
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0|RIFF....WEBP", _PICTURE),
    (rb"....ftyp(hei|mif|avif)", _PICTURE),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ", _ARCHIVE),
    (rb"SQLite format 3\0", ("a database", "To take words from one, use --db and --export.")),
    (rb"bplist0", ("a Safari web archive", _PASTE)),
)
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_BY_STREAM = {
    "EncryptedPackage": _LOCKED,
    "__substg1.0": ("an Outlook message", _PASTE),
    "WordDocument": _OLD_WORD,
    "PowerPoint Document": _SLIDES,
    "Workbook": _OLD_EXCEL,
}
_BY_EXTENSION = {
    ".doc": _OLD_WORD,
    ".xls": _OLD_EXCEL,
    **dict.fromkeys((".pages", ".numbers"), _APPLE),
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".gif", ".bmp", ".heic", ".webp"), _PICTURE),
}
_BY_MEMBER = {
    "Index": _APPLE,
    "index.xml": _APPLE,
    "ppt/": _SLIDES,
    "content.xml": _SLIDES,
    "xl/workbook.bin": ("a binary Excel file (.xlsb)", _OLD_EXCEL[1]),
    "collection.anki": ("an Anki package", "In Anki, export it as Notes in Plain Text."),
}
_BY_TEXT = (
    (r'\{.*"doc_id"', _GOOGLE),
    (r'\{\s*"|\[\s*[\[{"]', ("a JSON file", "Save the words as CSV or as plain text.")),
    (r"(<\?xml.*)?<svg", _PICTURE),
    (r"<\?xml", ("an XML file of an unknown kind", "Save it as .xlsx, .docx or plain text.")),
)


def recognizes(source: Source) -> bool:
    return _kind(source) is not None


def read(source: Source) -> Iterator[Row]:
    raise _refusal(source, _kind(source) or _LOCKED)


def locked(source: Source) -> Refusal:
    return _refusal(source, _LOCKED)


def _refusal(source: Source, kind: tuple[str, str]) -> Refusal:
    what, advice = kind
    link = "and" if kind is _LOCKED else "which"
    return Refusal(f"{source.name} is {what}, {link} cannot be read. {advice}")


def _kind(source: Source) -> tuple[str, str] | None:
    data = source.data
    by_extension = _BY_EXTENSION.get(os.path.splitext(source.name)[1].lower())
    if data.startswith(_COMPOUND_FILE):
        streams = (kind for name, kind in _BY_STREAM.items() if name.encode("utf-16-le") in data)
        return next(streams, by_extension or ("an old or password-protected Office file", _PASTE))
    names = archive.names(source)
    if names:
        if "encrypted-package" in names:
            return _LOCKED
        for start, kind in _BY_MEMBER.items():
            if any(name.startswith(start) for name in names):
                return kind
        return _APPLE if by_extension is _APPLE else _ARCHIVE
    for signature, kind in _BY_START:
        if re.match(signature, data, re.S):
            return kind
    opening = decoding.opening(source)
    if by_extension and "\0" in opening:
        return by_extension
    return next((kind for pattern, kind in _BY_TEXT if re.match(pattern, opening, re.S)), None)
