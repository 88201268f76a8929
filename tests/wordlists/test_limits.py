"""Files that are too large, or that claim to be."""

import pytest

from hangman.core.refusal import Refusal
from hangman.wordlists import limits, sources
from tests.wordlists.samples import brief, docx, ods_row, opendocument, read, xlsx


def sheet(rows):
    return opendocument("spreadsheet", f'<table:table table:name="Sheet1">{rows}</table:table>')


def test_a_file_over_the_size_limit_is_refused(tmp_path):
    path = tmp_path / "big.txt"
    with path.open("wb") as file:
        file.truncate(limits.LARGEST_FILE + 1)
    with pytest.raises(Refusal, match="larger than 20 MB"):
        sources.load(str(path))


def test_a_small_file_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_UNPACKED", limits.MEGABYTE)
    with pytest.raises(Refusal, match="1 MB when it is unpacked"):
        read(docx("cat", "<w:p/>" * 200_000))


@pytest.mark.parametrize("between", ["\n", ", ", ",", " ", "\t", ",a hint\n"])
def test_the_most_words_are_read_and_one_more_is_refused(between, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WORDS", 50)
    words = [f"spell{number}" for number in range(51)]
    assert len(read(between.join(words[:50])).units[0].words) == 50
    with pytest.raises(Refusal, match="at most 50 words"):
        read(between.join(words))


def test_entity_definitions_are_refused():
    with pytest.raises(Refusal, match="entity definitions"):
        read('<!DOCTYPE kvtml [<!ENTITY a "cat">]><kvtml><e><o>&a;</o></e></kvtml>')


def test_sheets_that_claim_a_million_empty_rows_are_read():
    empty = (
        '<table:table-row table:number-rows-repeated="1048575">'
        '<table:table-cell table:number-columns-repeated="16384"/></table:table-row>'
    )
    assert brief(read(sheet(ods_row("cat") + empty + ods_row("dog")))) == "cat | dog"
    last = '<row r="1048576"><c r="A1048576" t="str"><v>cat</v></c><c r="XFD1048576"/></row>'
    assert brief(read(xlsx({"Sheet1": f'<dimension ref="A1:XFD1048576"/>{last}'}))) == "cat"


def test_a_sheet_that_claims_a_billion_full_cells_is_refused():
    row = ods_row("cat").replace("-row>", '-row table:number-rows-repeated="1000000">', 1)
    with pytest.raises(Refusal, match="at most 200,000 words"):
        read(sheet(row.replace("-cell>", '-cell table:number-columns-repeated="1000">', 1)))


@pytest.mark.parametrize(
    "content",
    [docx("<w:p>" * 1000 + "</w:p>" * 1000), r"{\rtf1" + "{" * 1000, "<html>" + "<a " * 100_000],
    ids=["docx", "rtf", "html"],
)
def test_endless_nesting_is_refused_as_damage(content):
    with pytest.raises(Refusal, match="damaged"):
        read(content)
