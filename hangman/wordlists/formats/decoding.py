"""Bytes to text. An encoding that had to be guessed is named, and a hopeless one refused."""

import codecs
import re
from collections.abc import Generator, Iterator

from hangman.core.refusal import Refusal
from hangman.wordlists.notices import Notice, Topic
from hangman.wordlists.rows import Source

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Notepad and Excel save on Windows, on an old Mac, and as "MS-DOS text"; likeliest first.
_LEGACY = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "MS-DOS 850"}
_LOWER = "a-zàáâãäåæçèéêëìíîïñòóôõöøùúûüÿßœ"
_UPPER = "A-ZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜŒ"
_LETTER = _LOWER + _UPPER
# Signs of the wrong code page.
_ODD = re.compile(
    rf"[^\0-\x7f{_LETTER}\xa0\xad‘’‚“”„–—…•·«»¿¡°£€©®™§½¼¾×÷´†²³ºªšž]"
    rf"|(?<=[{_LOWER}])(?![A-Z])[{_UPPER}]"
    rf"|(?<=[{_LETTER}])[‚„†¿¡°£€§½¼¾×÷²³]+(?=[{_LETTER}])"
    rf"|(?<=[{_LOWER}])[‚šž]|(?:(?![a-zA-Z])[{_LETTER}]){{4}}"
)
_CONTROLS = re.compile("[\0-\x08\x0e-\x19\x1b]")
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_SAMPLE = 200_000


def check_encoding(name: str) -> None:
    try:
        "".encode(name)
        b"word".decode(name, "replace")
    except (LookupError, ValueError):
        raise Refusal(
            f'"{name}" is not an encoding. Some are utf-8, utf-16, windows-1252 and mac-roman.'
        ) from None


def opening(source: Source) -> str:
    """The start of the file, well enough decoded to recognize its format."""
    start = source.data[:4096]
    return start.decode(_evident_encoding(start) or "utf-8", "replace").lstrip()


def decode(source: Source, declared: str | None = None) -> Generator[Notice, None, str]:
    """Yield any notices, and return the text. `declared` is the encoding that the file claims."""
    encoding = source.encoding or _evident_encoding(source.data)
    if encoding:
        text = _decode_as(source, encoding)
    else:
        try:
            text = source.data.decode("utf-8")
        except UnicodeDecodeError:
            _refuse_binary(source, source.data[:_SAMPLE].decode("latin-1"))
            if declared:
                text = _decode_as(source, declared)
            else:
                text = yield from _guess(source)
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    _refuse_binary(source, text)
    return text


def lines(text: str) -> Iterator[tuple[str, str]]:
    """Each line's place and text, whatever the line ending. Many empty lines come as one."""
    start = number = 0
    was_blank = False
    while start < len(text):
        end = _LINE_END.search(text, start + _SAMPLE)
        stop = end.end() if end else len(text)
        for line in text[start:stop].replace("\r\r\n", "\n").splitlines():
            number += 1
            is_blank = not line or line.isspace()
            if not (is_blank and was_blank):
                yield f"line {number}", line
            was_blank = is_blank
        start = stop


def _evident_encoding(data: bytes) -> str | None:
    """The encoding that the first bytes show beyond doubt, if they do."""
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    even, odd = data[0:400:2], data[1:400:2]
    for zeros, others, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2 and others.count(0) < len(others) / 10:
            return encoding
    return None


def _decode_as(source: Source, encoding: str) -> str:
    try:
        text = source.data.decode(encoding)
        text.encode("utf-8")  # some codecs let through half a character, which cannot be stored
    except (UnicodeError, LookupError):
        raise Refusal(
            f"{source.name} is damaged, or is not {encoding.removesuffix('-sig')} text. "
            "Save it again as UTF-8, or name its encoding."
        ) from None
    return text


def _guess(source: Source) -> Generator[Notice, None, str]:
    patched = source.data.decode("utf-8", "replace")
    broken = patched.count("\ufffd")
    if len(patched) - len(patched.encode("ascii", "ignore")) >= 2 * broken:
        yield Notice(Topic.ENCODING_MIXED)
        return patched
    foreign = b"\n".join(re.findall(rb".?[\x80-\xff]+.?", source.data[:_SAMPLE]))
    oddness = {name: len(_ODD.findall(foreign.decode(name, "replace"))) for name in _LEGACY}
    best = min(oddness, key=oddness.__getitem__)
    if oddness[best] > (foreign.count(b"\n") + 1) / 4:
        raise Refusal(
            f"{source.name} is not in UTF-8 or a Western encoding, so its letters would be wrong. "
            "Save it as UTF-8, or name its encoding, such as windows-1251."
        )
    yield Notice(Topic.ENCODING_GUESSED, fact=_LEGACY[best])
    return source.data.decode(best, "replace")


def _refuse_binary(source: Source, text: str) -> None:
    if _CONTROLS.search(text):
        raise Refusal(
            f"{source.name} is damaged, or is not a kind of file that can be read. "
            "Save the words as plain text, CSV, .docx or .xlsx."
        )
