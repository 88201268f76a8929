"""The XML parts of a zipped document, unpacked piece by piece and within the size limit."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from hangman.wordlists import limits
from hangman.wordlists.formats import markup
from hangman.wordlists.rows import Source

# zipfile lets all of these out of a damaged archive.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, KeyError)
# Office uses only these two, and zipfile unpacks the others without bound.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def names(source: Source) -> list[str]:
    """The names of the parts of a zip file. Any other file has none."""
    return Archive(source).names if source.data.startswith(b"PK\3\4") else []


class Archive:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._unpacked = 0
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(source.data))
        except _DAMAGE as error:
            raise source.damaged() from error
        if sum(member.file_size for member in self._zip.infolist()) > limits.LARGEST_UNPACKED:
            raise limits.too_large_unpacked(source.name)
        self.names = self._zip.namelist()

    def events(self, name: str) -> Iterator[markup.Event]:
        return markup.events(self._source, self.chunks(name))

    def optional_events(self, name: str) -> Iterator[markup.Event]:
        return self.events(name) if name in self.names else iter(())

    def chunks(self, name: str) -> Iterator[bytes]:
        try:
            if self._zip.getinfo(name).compress_type not in _METHODS:
                raise zipfile.BadZipFile(name)
            with self._zip.open(name) as member:
                while chunk := member.read(markup.CHUNK):
                    self._unpacked += len(chunk)  # a workbook can name one part many times
                    if self._unpacked > limits.LARGEST_UNPACKED:
                        raise limits.too_large_unpacked(self._source.name)
                    yield chunk
        except _DAMAGE as error:
            raise self._source.damaged() from error
