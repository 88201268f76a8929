"""A PDF's numbered objects, found through its cross-reference tables, and its tree of pages."""

import re
from collections.abc import Iterator
from typing import Any

from hangman.wordlists import limits
from hangman.wordlists.formats.pdf import filters
from hangman.wordlists.formats.pdf.security import Decrypter
from hangman.wordlists.formats.pdf.syntax import DEEPEST, Dictionary, Reference, Stream, operations
from hangman.wordlists.rows import Source

_OBJECT = re.compile(rb"\s*(\d{1,10})\s+(\d{1,5})\s+obj")
_LANDMARK = re.compile(rb"(?<!\d)(\d{1,10})\s{1,4}\d{1,5}\s{1,4}obj|trailer(?=\s{0,9}<<)")
_END_OF_STREAM = re.compile(rb"\s{0,4}endstream")
_INHERITED = ("Resources", "MediaBox", "CropBox")
_MOST_OBJECTS = 2_000_000
_COST_OF_DECRYPTING = 10  # for each byte, since it is that much slower than unpacking


class Objects:
    def __init__(self, source: Source) -> None:
        self.source = source
        self._data = source.data[source.data.index(b"%PDF") :]
        self._spent = 0
        self._offsets: dict[int, int] = {}
        self._containers: dict[int, int] = {}  # the object stream that holds each of the others
        self._known: dict[int, Any] = {}
        self._contents: dict[int, dict[int, bytes]] = {}
        self._trailer: Dictionary = {}
        self._decrypter: Decrypter | None = None
        if b"%%EOF" not in self._data.rstrip(b"\0 \r\n")[-4096:]:
            raise ValueError("the file is cut short")
        try:
            self._read_tables()
            self._unlock()
            self.pages = self._read_pages()
        except (ValueError, LookupError, TypeError, AttributeError):
            self._search()
            self.pages = self._read_pages()

    def resolve(self, value: Any) -> Any:
        """The object that a reference stands for. Any other value is itself."""
        if not isinstance(value, Reference):
            return value
        if value.number not in self._known:
            self._known[value.number] = None  # what an object that depends on itself finds
            self._known[value.number] = self.resolve(self._load(value.number))
        return self._known[value.number]

    def get(self, holder: Dictionary, key: str, default: Any = None) -> Any:
        value = self.resolve(holder.get(key))
        return default if value is None else value

    def array(self, holder: Dictionary, key: str) -> list[Any]:
        """An entry that is an array, a single value or absent, as a list."""
        value = self.get(holder, key, [])
        return list(map(self.resolve, value)) if isinstance(value, list) else [value]

    def unpack(self, stream: Stream) -> bytes:
        data = stream.packed
        settings = self.array(stream.entries, "DecodeParms")
        self.spend(len(data))
        if self._decrypter:
            self.spend(len(data) * _COST_OF_DECRYPTING)
            data = self._decrypter.stream(data, stream.number, stream.generation)
        for at, name in enumerate(self.array(stream.entries, "Filter")):
            setting = settings[at] if at < len(settings) else None
            data = filters.unpack(data, name, setting or {}, limits.LARGEST_UNPACKED - self._spent)
            self.spend(len(data))
        return data

    def spend(self, size: int) -> None:
        """Count bytes each time they are read, since a small file can use one stream endlessly."""
        self.source.on_progress()
        self._spent += size
        if self._spent > limits.LARGEST_UNPACKED:
            raise limits.too_large_unpacked(self.source.name)

    def _unlock(self) -> None:
        """Get ready to decrypt the file's objects, if it is secured."""
        settings = self.get(self._trailer, "Encrypt")
        if settings:
            file_id = next(iter(self.array(self._trailer, "ID")), b"")
            self._decrypter = Decrypter({key: self.get(settings, key) for key in settings}, file_id)
            self._known.clear()

    def _read_pages(self) -> list[Dictionary]:
        tree = self.get(self.get(self._trailer, "Root"), "Pages")
        pages = list(self._leaves(tree, {}, set(), 0))
        if len(pages) < self.get(tree, "Count", 1):
            raise ValueError("pages are missing")
        return pages

    def _leaves(
        self, node: Dictionary, inherited: Dictionary, seen: set[int], depth: int
    ) -> Iterator[Dictionary]:
        if depth > DEEPEST or id(node) in seen:
            raise ValueError("the pages are not a tree")
        seen.add(id(node))
        if "Kids" not in node:
            yield inherited | node
        inherited = inherited | {key: node[key] for key in _INHERITED if key in node}
        for kid in self.array(node, "Kids"):
            yield from self._leaves(kid, inherited, seen, depth + 1)

    def _load(self, number: int) -> Any:
        offset = self._offsets.get(number)
        if offset:
            return self._object_at(offset)
        if number in self._containers:
            written = self._contained(self._containers[number])[number]
            return _values_in(written)[0]
        return None

    def _contained(self, container: int) -> dict[int, bytes]:
        if container not in self._contents:
            stream = self.resolve(Reference(container))
            data, first = self.unpack(stream), int(self.get(stream.entries, "First"))
            index = list(map(int, _values_in(data[:first])))
            starts = [first + offset for offset in index[1::2]]
            if starts != sorted(starts):
                raise ValueError("objects overlap")
            spans = zip(index[::2], starts, [*starts[1:], len(data)], strict=False)
            self._contents[container] = {number: data[start:end] for number, start, end in spans}
        return self._contents[container]

    def _object_at(self, offset: int) -> Any:
        data = self._data
        head = _OBJECT.match(data, offset)
        if not head:
            raise ValueError("no object is there")
        number, generation = int(head[1]), int(head[2])
        operator, values, start = next(operations(data, head.end(), self.source.on_progress))
        self.spend(start - offset)
        if self._decrypter:
            values = self._decrypter.strings(values, number, generation)
        if operator != b"stream":
            return values[0] if values else None
        start += 2 if data.startswith(b"\r\n", start) else 1
        end = start + int(self.get(values[0], "Length", 0))
        if end < start or not _END_OF_STREAM.match(data, end):
            end = data.index(b"endstream", start)
        self.spend(end - start)
        return Stream(values[0], data[start:end], number, generation)

    def _read_tables(self) -> None:
        """Read the cross-reference tables. The newest comes first, and what it says stands."""
        data = self._data
        waiting = [int(data[data.rindex(b"startxref") + 9 :].split(maxsplit=1)[0])]
        seen = set()
        while waiting:
            offset = waiting.pop()
            if offset not in seen:
                seen.add(offset)
                is_stream = _OBJECT.match(data, offset)
                trailer = self._read_stream(offset) if is_stream else self._read_table(offset)
                self._trailer = trailer | self._trailer
                waiting += [int(trailer[key]) for key in ("Prev", "XRefStm") if key in trailer]
        for number, offset in self._offsets.items():
            head = _OBJECT.match(data, offset)
            if offset and not (head and int(head[1]) == number):
                raise ValueError("the table is wrong")
        self._known.clear()

    def _read_table(self, offset: int) -> Dictionary:
        number = 0
        for operator, values, end in operations(self._data, offset, self.source.on_progress):
            if operator in (b"n", b"f"):
                number = int(values[-4]) if len(values) > 2 else number + 1
                place = int(values[-2])
                # A hybrid file gives no place for the objects that only its stream lists.
                if operator == b"n" and place and number not in self._containers:
                    self._offsets.setdefault(number, place)
            elif operator not in (b"xref", b"trailer"):
                self.spend(end - offset)
                return dict(values[-1])
        raise ValueError("the table has no trailer")

    def _read_stream(self, offset: int) -> Dictionary:
        stream = self._object_at(offset)
        if not isinstance(stream, Stream):
            raise ValueError("no table is there")
        data, entries = self.unpack(stream), stream.entries
        first, second, third = map(int, entries["W"])
        size = first + second + third
        if size <= 0 or len(data) // size + len(self._offsets) > _MOST_OBJECTS:
            raise ValueError("too many objects")
        index = list(map(int, entries.get("Index") or [0, entries["Size"]]))
        runs = zip(index[::2], index[1::2], strict=True)
        numbers = (number for start, count in runs for number in range(start, start + count))
        for number, at in zip(numbers, range(0, len(data), size), strict=False):
            kind = int.from_bytes(data[at : at + first], "big") if first else 1
            if kind in (1, 2) and number not in self._offsets and number not in self._containers:
                place = int.from_bytes(data[at + first : at + first + second], "big")
                if kind == 1:
                    self._offsets[number] = place
                else:
                    self._containers[number] = place
        return entries

    def _search(self) -> None:
        """Find the objects without the tables, which careless programs get wrong."""
        self._containers, self._contents, self._known = {}, {}, {}
        self._decrypter = None
        marks = list(_LANDMARK.finditer(self._data))
        self._offsets = {int(mark[1]): mark.start() for mark in marks if mark[1]}
        containers = []
        for mark, following in zip(marks, [*marks[1:], None], strict=True):
            end = following.start() if following else len(self._data)
            head = self._data[mark.end() : end].partition(b"stream")[0]
            if not mark[1] or re.search(rb"/XRef\b", head):
                self._trailer |= _values_in(head)[0]
            elif b"/ObjStm" in head:
                containers.append(int(mark[1]))
        self._unlock()
        for container in containers:
            for number in self._contained(container):
                if self._offsets.get(number, 0) < self._offsets[container]:
                    self._offsets.pop(number, None)
                    self._containers[number] = container


def _values_in(data: bytes) -> list[Any]:
    """The values that are written before the first operator."""
    _, values, _ = next(operations(data))
    return values
