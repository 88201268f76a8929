"""Scrambling with a checksum. It deters peeking and editing; it is not security."""

import binascii


def seal(purpose: str, text: str) -> str:
    data = text.encode("utf-8")
    checksum = binascii.crc32(purpose.encode() + data)
    sealed = checksum.to_bytes(4, "big") + _scramble(data, checksum)
    return binascii.b2a_base64(sealed, newline=False).decode("ascii")


def unseal(purpose: str, sealed: str) -> str | None:
    """The text, or None if it was changed or was sealed for another purpose."""
    try:
        raw = binascii.a2b_base64(sealed)
        text = _scramble(raw[4:], int.from_bytes(raw[:4], "big")).decode("utf-8")
    except ValueError:
        return None
    return text if seal(purpose, text) == sealed else None


def _scramble(data: bytes, state: int) -> bytes:
    """Its own inverse. The generator is spelled out because stored files depend on it."""
    scrambled = bytearray(data)
    for index in range(len(scrambled)):
        state = (state * 1664525 + 1013904223) % 2**32
        scrambled[index] ^= state >> 24
    return bytes(scrambled)
