"""A saved email (.eml), or a web page saved as one file (.mht), which is built the same way."""

import re
from collections.abc import Iterator

from hangman.wordlists.formats import decoding, text, webpage
from hangman.wordlists.notices import Notice, Topic
from hangman.wordlists.rows import TITLE, Heading, Row, Source

_HEADER = re.compile(r"[\w-]+:|From ")
_MIME = re.compile(rb"^(MIME-Version|Content-Type): ", re.I | re.M)


def recognizes(source: Source) -> bool:
    headers = re.split(rb"\n\r?\n", source.data[:65536], maxsplit=1)[0]
    return bool(_HEADER.match(decoding.opening(source)) and _MIME.search(headers))


def read(source: Source) -> Iterator[Row]:
    import email.policy  # slow to import, and seldom needed

    try:
        message = email.message_from_bytes(source.data, policy=email.policy.default)
        subject = re.sub(r"^((re|fwd?): *)+", "", str(message["subject"] or ""), flags=re.I)
        attached = list(filter(None, (part.get_filename() for part in message.walk())))
        body = message.get_body(("html", "plain"))
        content = body.get_payload(decode=True) if body else b""
        charset = body.get_content_charset() if body else None
    except Exception as error:  # the parser documents no list of what bad headers make it raise
        raise source.damaged() from error
    for name in attached:
        yield Notice(Topic.ATTACHMENT, (str(name),))
    if subject:
        yield Heading("the subject", subject, TITLE)
    if body and isinstance(content, bytes):
        written = yield from decoding.decode(Source(source.name, content, source.encoding), charset)
        if body.get_content_subtype() == "html":
            yield from webpage.rows_in(written, source)
        else:
            yield from text.rows_in(written)
