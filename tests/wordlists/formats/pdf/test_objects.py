"""How a PDF is put together, and what becomes of one that is broken, locked or too large."""

import base64
import random
import re
import zlib

import pytest

from hangman.core.refusal import Refusal
from hangman.wordlists import formats, limits
from hangman.wordlists.formats.pdf import filters
from hangman.wordlists.rows import Source
from tests.wordlists.formats.pdf.samples import (
    borders,
    column,
    left_out,
    pdf,
    rows,
    shown,
    stream,
    table,
    text,
    with_table,
)
from tests.wordlists.samples import brief, read

WORDS = ["heron", "otter", "badger"]
PAGE = column(72, 200, WORDS)
RAW = PAGE.encode()
PICTURE = stream("x", "/Subtype/Image/Filter/DCTDecode")
USES_X = "/XObject<</X 3 0 R>>"


@pytest.mark.parametrize("packed", [False, True])
def test_a_pdf_is_imported_whatever_its_name(packed):
    assert brief(read(pdf(PAGE, packed=packed), "list.txt")) == "heron | otter | badger"


@pytest.mark.parametrize(
    ("names", "data"),
    [
        ("/FlateDecode", zlib.compress(RAW)),
        ("/FlateDecode", zlib.compress(RAW)[:-4]),
        ("[/ASCII85Decode/FlateDecode]", base64.a85encode(zlib.compress(RAW), wrapcol=40) + b"~>"),
        ("/ASCIIHexDecode", RAW.hex(" ").encode() + b">"),
        ("/RunLengthDecode", b"\xfe " + b"".join(b"\0%c" % byte for byte in RAW) + b"\x80"),
    ],
    ids=["flate", "no checksum", "ascii85", "hex", "run length"],
)
def test_each_filter_is_undone(names, data):
    assert shown(pdf(stream(data, f"/Filter{names}"))) == WORDS


def test_lzw_is_undone():
    packed = bytes.fromhex("800B6050220C0C8501")
    assert filters.unpack(packed, "LZWDecode", {}, 99) == b"-----A---B"


def test_each_predictor_is_undone():
    data = zlib.compress(bytes([1, 5, 1, 2, 1, 1, 3, 1, 1, 4, 1, 1]))
    found = filters.unpack(data, "FlateDecode", {"Predictor": 15, "Columns": 2}, 99)
    assert list(found) == [5, 6, 6, 7, 4, 6, 5, 7]


def test_the_newest_version_of_an_edited_file_is_read():
    first = pdf(text(72, 200, "stale"))
    trailer = f"/Root 1 0 R/Prev {int(first.split()[-2])}"
    assert shown(with_table(first, {4: stream(PAGE)}, trailer)) == WORDS


@pytest.mark.parametrize("packed", [False, True])
def test_wrong_offsets_are_put_right(packed):
    assert shown(pdf(PAGE, packed=packed).replace(b"\n", b"\n% a comment\n", 1)) == WORDS


def test_a_wrong_length_is_put_right():
    assert shown(pdf(re.sub(rb"Length \d+", b"Length 7", stream(PAGE)))) == WORDS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (pdf(PAGE, trailer="/Encrypt<</V 2>>"), "needs a password"),
        (pdf(PAGE, trailer="/Encrypt<</V 2>>", packed=True), "needs a password"),
        (pdf("/X Do", extra=[PICTURE], resources=USES_X), "a scan"),
        (pdf("/X Do 3 Tr " + PAGE, extra=[PICTURE], resources=USES_X), "a scan"),
        (pdf(""), "blank"),
        (pdf(PAGE, font="/Subtype/Type0/Encoding/Identity-H/DescendantFonts[<<>>]"), "decoded"),
        (pdf(PAGE, font="/Subtype/TrueType/FontDescriptor<</Flags 4/FontFile2 null>>"), "decoded"),
        (pdf(column(72, 200, ['!"#$%', "&#!!+", '$"%&#'])), "decoded"),
        (pdf(PAGE, PAGE)[:-200], "damaged"),
        (pdf(PAGE, stream(zlib.compress(RAW)[:-20], "/Filter/FlateDecode")), "damaged"),
        (pdf(PAGE, PAGE).replace(b"Contents 6", b"Contents 9"), "damaged"),
        (pdf(PAGE, PAGE).replace(b"Kids[3 0 R 5", b"Kids[3 0 R 2"), "damaged"),
        (pdf("[" * 1000 + "]" * 1000), "damaged"),
        (pdf("/X Do", extra=[stream("/X Do")], resources=USES_X), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_pdf_that_cannot_be_read_whole_is_refused_by_cause(data, cause):
    with pytest.raises(Refusal, match=f"^list.pdf .*{cause}"):
        rows(data)


def test_a_scanned_page_among_others_is_reported():
    data = pdf(PAGE, "/X Do", extra=[PICTURE], resources=USES_X)
    assert (shown(data), left_out(data)) == (WORDS, ["the whole page"])


def test_unpacking_and_reuse_count_toward_the_size_limit(monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_UNPACKED", limits.MEGABYTE)
    large = pdf(stream(zlib.compress(b" " * 2_000_000), "/Filter/FlateDecode"))
    reused = pdf("/X Do " * 500, extra=[stream("BT ET" + " " * 9000)], resources=USES_X)
    for data in (large, reused):
        with pytest.raises(Refusal, match="1 MB when it is unpacked"):
            rows(data)


def test_reading_can_be_canceled():
    def cancel():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        formats.rows_of(Source("list.pdf", pdf(PAGE), on_progress=cancel))


def fuzz_samples():
    grid = table([72, 200], 200, [["heron", "a tall bird that|stands"], ["otter", "a swimmer"]])
    lists = column(72, 400, ["1. vole", "2. newt"]) + column(300, 400, ["3. pike", "4. toad"])
    coded = "q 1 0 0 1 5 5 cm BT /F 9 Tf 1 Tc 1 0 0 1 72 500 Tm [<00010002>-300<0003>]TJ ET Q /X Do"
    cmap = "1 begincodespacerange<0000><ffff>endcodespacerange"
    cmap += " 1 beginbfrange<0001><0009><0061>endbfrange"
    composite = "/Subtype/Type0/ToUnicode 4 0 R/DescendantFonts[<</W[1[500 500]3 9 500]>>]"
    extra = [stream(text(72, 90, "Week", 20, bold=True), "/Matrix[1 0 0 1 0 0]"), stream(cmap)]
    return [
        pdf(borders([66, 190, 400], [186, 222, 246]) + grid + lists, PAGE + text(300, 770, "2")),
        pdf(grid, PAGE, packed=True),
        pdf(coded, font=composite, extra=extra, resources=USES_X),
    ]


def mutated(data, chance):
    tokens = re.findall(rb"[\d.]+|/?[A-Za-z]+|<<|>>|.", data, re.S)
    odd = [b"0", b"-1", b"9" * 12, b"9" * 400, b"null", b"[]", b"<<>>", b"()", b"2 0 R", b"", b".1"]
    for _ in range(chance.randint(1, 4)):
        noise = chance.choice([chance.choice(odd), chance.choice(tokens), chance.randbytes(2)])
        numbers = [at for at, token in enumerate(tokens) if token.isdigit()]
        tokens[chance.choice(chance.choice([numbers, range(len(tokens))]))] = noise
    return b"".join(tokens)


@pytest.mark.parametrize("seed", range(3))
def test_a_mangled_pdf_is_read_or_refused_and_nothing_else(seed):
    chance, sample, outcomes = random.Random(seed), fuzz_samples()[seed], set()
    for _ in range(300):
        try:
            outcomes.add(bool(read(mutated(sample, chance), "list.pdf")))
        except Refusal:
            outcomes.add(False)
    assert outcomes == {True, False}


@pytest.mark.parametrize("sample", fuzz_samples(), ids=["table", "packed", "composite"])
def test_a_pdf_that_is_cut_short_is_never_read_in_part(sample):
    for length in range(5, len(sample) - 1, 7):
        with pytest.raises(Refusal, match="damaged"):
            rows(sample[:length])


def test_damage_inside_a_packed_page_never_changes_its_words():
    packed = zlib.compress(RAW)
    for at in range(len(packed)):
        broken = packed[:at] + bytes([packed[at] ^ 0x11]) + packed[at + 1 :]
        try:
            found = shown(pdf(text(72, 200, "vole"), stream(broken, "/Filter/FlateDecode")))
        except Refusal:
            continue
        assert found == ["vole", *WORDS]
