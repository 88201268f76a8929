"""RC4 and AES, as far as reading a secured PDF needs them. The standard library has neither."""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from operator import getitem, xor

BLOCK = 16  # bytes

# For each of a block's 16 places, what each byte there adds to the round's result.
_RoundTables = list[list[int]]
_MIX, _UNMIX, _NO_MIX = (2, 1, 1, 3), (14, 9, 13, 11), (1, 0, 0, 0)


def rc4(key: bytes, data: bytes) -> bytes:
    """Encrypt or decrypt, which are the same."""
    state = list(range(256))
    j = 0
    for i in range(256):
        j = (j + state[i] + key[i % len(key)]) % 256
        state[i], state[j] = state[j], state[i]
    result = bytearray(data)
    i = j = 0
    for place in range(len(result)):
        i = (i + 1) % 256
        j = (j + state[i]) % 256
        state[i], state[j] = state[j], state[i]
        result[place] ^= state[(state[i] + state[j]) % 256]
    return bytes(result)


def aes_encrypt(key: bytes, first_vector: bytes, data: bytes) -> bytes:
    """Encrypt whole blocks in CBC mode, with no padding."""
    encrypt = _block_cipher(_round_keys(key), _substitution(), 1, _MIX)
    previous = _number(first_vector)
    result = bytearray()
    for block in _blocks(data):
        previous = encrypt(block ^ previous)
        result += _bytes(previous)
    return bytes(result)


def aes_decrypt(key: bytes, first_vector: bytes, data: bytes) -> bytes:
    """Decrypt whole blocks in CBC mode. Any padding is left on."""
    first, *middle, last = _round_keys(key)
    unmix = _round_tables(bytes(range(256)), 0, _UNMIX)
    keys = [last, *(_apply(unmix, each) for each in reversed(middle)), first]
    inverse = bytes(map(_substitution().index, range(256)))
    decrypt = _block_cipher(keys, inverse, -1, _UNMIX)
    previous = _number(first_vector)
    result = bytearray()
    for block in _blocks(data):
        result += _bytes(decrypt(block) ^ previous)
        previous = block
    return bytes(result)


def _block_cipher(
    keys: Sequence[int], substitution: bytes, shift: int, mix: tuple[int, ...]
) -> Callable[[int], int]:
    """AES's rounds on one block. Decrypting is the same steps with other keys and tables."""
    usual_round = _round_tables(substitution, shift, mix)
    last_round = _round_tables(substitution, shift, _NO_MIX)
    first_key, *middle_keys, last_key = keys

    def cipher(block: int) -> int:
        block ^= first_key
        for key in middle_keys:
            block = _apply(usual_round, block) ^ key
        return _apply(last_round, block) ^ last_key

    return cipher


def _apply(tables: _RoundTables, block: int) -> int:
    parts: map[int] = map(getitem, tables, _bytes(block))
    return reduce(xor, parts)


@cache
def _round_tables(substitution: bytes, shift: int, mix: tuple[int, ...]) -> _RoundTables:
    """One round as look-ups: substitute each byte, shift its row, and mix its column."""
    products = [[_multiply(byte, factor) for factor in mix] for byte in substitution]
    tables = []
    for place in range(BLOCK):
        column, row = divmod(place, 4)
        bits_after_column = 32 * (3 - (column - shift * row) % 4)
        columns = (bytes(each[(down - row) % 4] for down in range(4)) for each in products)
        tables.append([_number(mixed) << bits_after_column for mixed in columns])
    return tables


def _round_keys(key: bytes) -> list[int]:
    words = [key[start : start + 4] for start in range(0, len(key), 4)]
    length, constant = len(words), 1
    while len(words) < 4 * (length + 7):
        word = words[-1]
        if len(words) % length == 0:
            word = (word[1:] + word[:1]).translate(_substitution())
            word = bytes([word[0] ^ constant]) + word[1:]
            constant = _multiply(constant, 2)
        elif length == 8 and len(words) % length == 4:
            word = word.translate(_substitution())
        words.append(bytes(map(xor, words[-length], word)))
    return _blocks(b"".join(words))


@cache
def _substitution() -> bytes:
    """AES's S-box: each byte's inverse in the field, then a fixed scrambling of its bits."""
    powers = [1]
    for _ in range(255):
        powers.append(_multiply(powers[-1], 3))
    inverses = {0: 0} | dict(zip(powers, reversed(powers), strict=True))
    box = bytearray()
    for byte in range(256):
        spread = reduce(xor, (inverses[byte] << bits for bits in range(5)))
        box.append((spread ^ spread >> 8 ^ 0x63) & 0xFF)
    return bytes(box)


def _multiply(first: int, second: int) -> int:
    """The product of two bytes in AES's finite field."""
    product = 0
    while second:
        if second & 1:
            product ^= first
        first <<= 1
        if first > 0xFF:
            first ^= 0x11B
        second >>= 1
    return product


def _blocks(data: bytes) -> list[int]:
    starts = range(0, len(data) - BLOCK + 1, BLOCK)
    return [_number(data[start : start + BLOCK]) for start in starts]


def _number(data: bytes) -> int:
    return int.from_bytes(data, "big")


def _bytes(block: int) -> bytes:
    return block.to_bytes(BLOCK, "big")
