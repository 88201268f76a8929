"""PDFs that are secured, filled in, or written with hybrid tables."""

import shutil
import subprocess

import pytest

from hangman.core.refusal import Refusal
from hangman.wordlists.formats.pdf import ciphers
from tests.wordlists.formats.pdf.samples import column, pdf, shown, stream, text, with_table

WORDS = ["heron", "otter", "badger"]
PAGE = column(72, 100, WORDS)
CIPHERS = {
    "RC4 40": ["40"],
    "RC4 128": ["128", "--use-aes=n"],
    "RC4 128 in a crypt filter": ["128", "--force-V4", "--cleartext-metadata"],
    "AES 128": ["128", "--use-aes=y"],
    "AES 256, first form": ["256", "--force-R5"],
    "AES 256": ["256"],
}


def field(top, value, more=""):
    return f"<</Subtype/Widget/FT/Tx/Rect[72 {772 - top} 300 {792 - top}]/V{value}{more}>>"


@pytest.fixture
def secured(tmp_path):
    """Secures a PDF with qpdf, which shares no code with the reader."""
    if not shutil.which("qpdf"):
        pytest.skip("qpdf is not installed")

    def secured(data, *how, password=""):
        (tmp_path / "plain.pdf").write_bytes(data)
        options = ["--allow-weak-crypto", "--warning-exit-0", "--object-streams=generate"]
        encrypt = ["--encrypt", password, "owner", *how, "--"]
        command = ["qpdf", *options, *encrypt, tmp_path / "plain.pdf", "-"]
        return subprocess.run(command, capture_output=True, check=True).stdout

    return secured


@pytest.mark.parametrize("how", CIPHERS.values(), ids=CIPHERS)
def test_a_pdf_that_is_secured_against_editing_is_read(secured, how):
    no_editing = "--modify=n" if how == ["40"] else "--modify=none"
    assert shown(secured(pdf(PAGE), *how, no_editing)) == WORDS


@pytest.mark.parametrize("how", CIPHERS.values(), ids=CIPHERS)
def test_a_pdf_with_a_password_is_refused(secured, how):
    with pytest.raises(Refusal, match="needs a password"):
        shown(secured(pdf(PAGE), *how, password="secret"))


def test_a_pdf_that_forbids_copying_is_refused_with_advice(secured):
    with pytest.raises(Refusal, match=r"does not allow its text to be copied\. Type the words"):
        shown(secured(pdf(PAGE), "128", "--use-aes=y", "--extract=n"))


def test_aes_gives_the_standards_own_example():
    key, plain = bytes(range(32)), bytes.fromhex("00112233445566778899aabbccddeeff")
    encrypted = bytes.fromhex("8ea2b7ca516745bfeafc49904b496089")
    assert ciphers.aes_encrypt(key, bytes(16), plain) == encrypted
    assert ciphers.aes_decrypt(key, bytes(16), encrypted) == plain


def test_a_filled_form_with_no_stored_appearances_gives_its_values():
    fields = [
        field(90, "(heron)"),
        field(110, "<FEFF00630061006600E9>"),
        field(130, r"(don\220t)"),
        field(150, "(hidden)", "/F 2"),
        field(150, "/Yes", "/FT/Btn"),
    ]
    assert shown(pdf("", page=f"/Annots[{''.join(fields)}]")) == ["heron", "café", "don’t"]


def test_a_field_of_many_lines_follows_the_pages_own_text():
    form = pdf(text(72, 87, "Week 1"), page="/Annots[" + field(90, r"(heron\rotter)") + "]")
    assert shown(form) == ["Week 1", "heron", "otter"]


def test_a_secured_form_gives_its_values(secured):
    form = pdf("", page=f"/Annots[{field(90, '(heron)')}]")
    assert shown(secured(form, "128", "--use-aes=y")) == ["heron"]


@pytest.mark.parametrize("hidden", ["0000000000 65535 f", "0000000000 00000 n"])
def test_a_hybrid_file_gives_the_objects_that_only_its_stream_lists(hidden):
    packed = pdf(PAGE, packed=True)
    stream_at = int(packed.split()[-2])
    table = f"xref\n1 3\n{hidden} \n{hidden} \n{hidden} \n"
    trailer = f"trailer\n<</Root 1 0 R/XRefStm {stream_at}>>\nstartxref\n{len(packed) + 1}\n%%EOF"
    assert shown(packed + f"\n{table}{trailer}".encode()) == WORDS


def test_pages_that_the_tables_leave_out_are_searched_for():
    update = with_table(pdf(PAGE), {9: stream("")}, "/Root 1 0 R")  # it names no earlier table
    assert shown(update) == WORDS
