"""Decrypting a secured PDF that opens with no password and permits its text to be copied."""

import hashlib
from typing import Any

from hangman.wordlists.formats.pdf.ciphers import BLOCK, aes_decrypt, aes_encrypt, rc4
from hangman.wordlists.formats.pdf.syntax import Dictionary

# The PDF standard pads every password to 32 bytes with these, so this is the empty one.
_NO_PASSWORD = bytes.fromhex("28BF4E5E4E758A4164004E56FFFA01082E2E00B6D0683E802F0CA9FE6453697A")
_MAY_COPY = 1 << 4  # among the permissions


class NeedsPassword(Exception):
    """The file does not open without a password or a certificate."""


class CopyingForbidden(Exception):
    """The file opens, but its author does not permit its text to be copied."""


class Decrypter:
    def __init__(self, settings: Dictionary, file_id: bytes) -> None:
        """`settings` is the file's Encrypt dictionary, with its references resolved."""
        if settings.get("Filter") != "Standard":
            raise NeedsPassword
        if settings["R"] >= 5:
            self._key = _aes_256_key(settings)
        else:
            self._key = _older_key(settings, file_id)
        if not int(settings["P"]) & _MAY_COPY:
            raise CopyingForbidden
        self._stream_method = _method(settings, "StmF")
        self._string_method = _method(settings, "StrF")

    def stream(self, data: bytes, number: int, generation: int) -> bytes:
        """Decrypt the stream of the object that has this number and generation."""
        return self._decrypt(data, self._stream_method, number, generation)

    def strings(self, value: Any, number: int, generation: int) -> Any:
        """The same value, with every string in it decrypted."""
        if isinstance(value, bytes):
            return self._decrypt(value, self._string_method, number, generation)
        if isinstance(value, list):
            return [self.strings(item, number, generation) for item in value]
        if isinstance(value, dict):
            return {key: self.strings(item, number, generation) for key, item in value.items()}
        return value

    def _decrypt(self, data: bytes, method: str, number: int, generation: int) -> bytes:
        if method == "None":
            return data
        if method == "AESV3":
            return _aes_unpadded(self._key, data)
        seed = self._key + number.to_bytes(3, "little") + generation.to_bytes(2, "little")
        if method == "AESV2":
            return _aes_unpadded(_md5(seed + b"sAlT"), data)
        return rc4(_md5(seed)[: len(seed)], data)


def _method(settings: Dictionary, use: str) -> str:
    """The standard's name for the cipher of streams or of strings. "V2" is RC4."""
    if settings.get("V", 0) < 4:
        return "V2"
    crypt_filter = settings.get("CF", {}).get(settings.get(use), {})
    return str(crypt_filter.get("CFM", "None"))


def _aes_unpadded(key: bytes, data: bytes) -> bytes:
    padded = aes_decrypt(key, data[:BLOCK], data[BLOCK:])
    if not padded:
        return b""
    return padded[: -padded[-1]]


def _older_key(settings: Dictionary, file_id: bytes) -> bytes:
    """The file's key under revisions 2 to 4, which use RC4 or AES-128."""
    revision = settings["R"]
    length = {2: 5, 3: int(settings.get("Length", 40)) // 8, 4: 16}[revision]
    permissions = (int(settings["P"]) % 2**32).to_bytes(4, "little")
    seed = _NO_PASSWORD + settings["O"][:32] + permissions + file_id
    if revision == 4 and not settings.get("EncryptMetadata", True):
        seed += b"\xff" * 4
    key = _md5(seed)[:length]
    if revision == 2:
        proof = rc4(key, _NO_PASSWORD)
    else:
        for _ in range(50):
            key = _md5(key)[:length]
        proof = _md5(_NO_PASSWORD + file_id)
        for count in range(20):
            proof = rc4(bytes(byte ^ count for byte in key), proof)
    if not settings["U"].startswith(proof):
        raise NeedsPassword
    return key


def _aes_256_key(settings: Dictionary) -> bytes:
    """The file's key under revisions 5 and 6."""
    user = settings["U"]
    proof, proof_salt, key_salt = user[:32], user[32:40], user[40:48]
    if _hash_of_no_password(proof_salt, settings["R"]) != proof:
        raise NeedsPassword
    key = _hash_of_no_password(key_salt, settings["R"])
    return aes_decrypt(key, bytes(BLOCK), settings["UE"][:32])


def _hash_of_no_password(salt: bytes, revision: int) -> bytes:
    digest = hashlib.sha256(salt).digest()
    if revision == 5:
        return digest
    rounds = 0
    while True:
        mixed = aes_encrypt(digest[:BLOCK], digest[BLOCK : 2 * BLOCK], digest * 64)
        algorithm = ("sha256", "sha384", "sha512")[sum(mixed[:BLOCK]) % 3]
        digest = hashlib.new(algorithm, mixed).digest()
        rounds += 1
        if rounds >= 64 and mixed[-1] <= rounds - 32:
            return digest[:32]


def _md5(data: bytes) -> bytes:
    return hashlib.md5(data, usedforsecurity=False).digest()
