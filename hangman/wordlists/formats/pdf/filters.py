"""The ways in which a PDF packs its streams. Each stops soon after it has made `most` bytes."""

import base64
import zlib
from collections.abc import Callable

from hangman.wordlists.formats.pdf.syntax import Dictionary, from_hex

_CLEAR, _END = 256, 257
_MOST_PREDICTED = 8_000_000  # undone byte by byte; only tables of objects are packed so


def unpack(data: bytes, name: str, settings: Dictionary, most: int) -> bytes:
    if name in ("LZWDecode", "LZW"):
        data = _lzw(data, most, int(settings.get("EarlyChange", 1)))
    else:
        data = _FILTERS[name](data, most)
    predictor = settings.get("Predictor", 1)
    if predictor == 1 or len(data) > most:
        return data
    bits = int(settings.get("Colors", 1) * settings.get("BitsPerComponent", 8))
    width = (int(settings.get("Columns", 1)) * bits + 7) // 8
    if not 0 < width <= len(data) <= _MOST_PREDICTED:
        raise ValueError("the rows do not fit the stream")
    if predictor == 2:  # TIFF's only method is PNG's first
        data = b"".join(b"\1" + data[at : at + width] for at in range(0, len(data), width))
    return _without_prediction(data, width, (bits + 7) // 8)


def _flate(data: bytes, most: int) -> bytes:
    inflater = zlib.decompressobj()
    unpacked = inflater.decompress(data, most + 1)
    if data.strip() and not inflater.eof and len(unpacked) <= most:
        # Some programs leave off the checksum. The data itself must still be whole.
        inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        inflater.decompress(data[2:], most + 1)
        if not inflater.eof:
            raise ValueError("the stream is cut short")
    return unpacked


def _ascii85(data: bytes, most: int) -> bytes:
    digits = b"".join(data.split()).removeprefix(b"<~").partition(b"~")[0].replace(b"z", b"!!!!!")
    step = 50_000  # the decoder holds an object for every five digits
    starts = range(0, min(len(digits), 2 * most + step), step)
    return b"".join(base64.a85decode(digits[at : at + step]) for at in starts)


def _run_length(data: bytes, most: int) -> bytes:
    unpacked, at = bytearray(), 0
    while at < len(data) and data[at] != 128 and len(unpacked) <= most:
        length = data[at]
        if length < 128:
            unpacked += data[at + 1 : at + length + 2]
            at += length + 2
        else:
            unpacked += data[at + 1 : at + 2] * (257 - length)
            at += 2
    return bytes(unpacked)


def _lzw(data: bytes, most: int, early: int) -> bytes:
    table = [bytes([byte]) for byte in range(256)] + [b"", b""]
    unpacked, previous = bytearray(), b""
    held = bits = 0
    for byte in data:
        held, bits = held << 8 | byte, bits + 8
        width = min((len(table) + early).bit_length(), 12)
        if bits < width:
            continue
        bits -= width
        code, held = divmod(held, 1 << bits)
        if code == _END or len(unpacked) > most:
            break
        if code == _CLEAR:
            del table[_END + 1 :]
            previous = b""
            continue
        entry = previous + previous[:1] if code == len(table) else table[code]
        if previous and len(table) < 4096:
            table.append(previous + entry[:1])
        unpacked += entry
        previous = entry
    return bytes(unpacked)


def _without_prediction(data: bytes, width: int, step: int) -> bytes:
    """Undo PNG prediction. Each row starts with the number of the method that was used on it."""
    rows, above = bytearray(), bytearray(width)
    for start in range(0, len(data), width + 1):
        method, row = data[start], bytearray(data[start + 1 : start + 1 + width])
        if method:
            _undo_method(method, row, above, step)
        rows += row
        above = row
    return bytes(rows)


def _undo_method(method: int, row: bytearray, above: bytearray, step: int) -> None:
    """Add back to each byte of a row what its neighbors predict. A pixel has `step` bytes."""
    for at in range(len(row)):
        left, corner = (row[at - step], above[at - step]) if at >= step else (0, 0)
        up = above[at]
        if method == 4:
            distances = abs(up - corner), abs(left - corner), abs(left + up - 2 * corner)
            guess = (left, up, corner)[distances.index(min(distances))]
        else:
            guess = (left, up, (left + up) // 2)[method - 1]
        row[at] = (row[at] + guess) % 256


_FILTERS: dict[str, Callable[[bytes, int], bytes]] = {
    **dict.fromkeys(("FlateDecode", "Fl"), _flate),
    **dict.fromkeys(("ASCII85Decode", "A85"), _ascii85),
    **dict.fromkeys(("ASCIIHexDecode", "AHx"), lambda data, _: from_hex(data.partition(b">")[0])),
    **dict.fromkeys(("RunLengthDecode", "RL"), _run_length),
}
