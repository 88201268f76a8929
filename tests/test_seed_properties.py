"""What must hold for any units and any damage. The seeds are fixed, so a failure repeats."""

import io
import random
import zipfile

import pytest

from hangman.app.teacher import seeding
from hangman.app.teacher.add_words import importing
from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.units import LONGEST_WORD, Unit, Word, check_word, has_letters
from hangman.seed import main
from hangman.store.database import Database
from hangman.store.school import units
from hangman.wordlists.pieces import Columns
from tests.wordlists import samples
from tests.wordlists.test_layouts import CASES

PIECES = [
    *"=+-@'\",;|#*\\<>()[]{}_:.!?/",
    *["", " ", "  ", "\t", "\n", "\n\n", " - ", "1. ", "12", "• ", "____", "**", "sep=;"],
    *["cat", "Dog", "é", "ß", "кот", "猫", "’", "Week 3", "word", "hint", "unit", "TRUE", "N/A"],
    *["Challenge words", "Name", "Thanks,", "a river animal", "Sept 8", "The cat sat."],
]


def any_text(chance, most=5):
    return "".join(chance.choices(PIECES, k=chance.randint(0, most)))


def any_units(chance):
    found = {}
    for _ in range(chance.randint(1, 5)):
        texts = (tidy(any_text(chance)) for _ in range(12))
        playable = {key(t): t for t in texts if has_letters(t) and len(t) <= LONGEST_WORD}
        words = tuple(
            Word(
                text,
                tidy(any_text(chance)),
                tidy(any_text(chance)),
                also=tuple(chance.sample(["gray", "=x", "a, b"], chance.choice([0, 0, 0, 2]))),
                heading=chance.choice(["", "", "", "-ck", tidy(any_text(chance))]),
            )
            for text in playable.values()
        )
        if words and (name := tidy(any_text(chance))):
            found[key(name)] = Unit(name, words, tidy(any_text(chance)))
    return list(found.values()) or any_units(chance)


def stored(database):
    with database.reading() as db:
        return units.load_all(db)


@pytest.mark.parametrize("seed", range(40))
def test_an_export_imports_back_to_the_same_units(seed, database, tmp_path):
    original, path = any_units(random.Random(seed)), str(tmp_path / "out.csv")
    with database.writing() as db:
        for unit in original:
            units.add(db, unit)
    seeding.carry_out(database, seeding.Request(export=path))
    other = Database(str(tmp_path / "other.db"))
    files = importing.read(importing.load_files([path]), Columns())
    seeding.carry_out(other, seeding.Request(importing.gather(files)))
    assert stored(other) == original


ROWS = [["Week", "Word", "Meaning"], ["1", "café", "a place"], ["2", "otter", "an animal"]]
ODS_TABLE = (
    f'<table:table table:name="a">{"".join(samples.ods_row(*r) for r in ROWS)}</table:table>'
)
WHOLE = {
    "docx": samples.docx(samples.paragraph("Week 1", "Heading1"), "cat", samples.table(ROWS)),
    "xlsx": samples.xlsx({"Week 1": ROWS, "Two": '<row r="1"><c r="A1" t="b"><v>1</v></c></row>'}),
    "ods": samples.opendocument("spreadsheet", ODS_TABLE),
    "odt": samples.opendocument("text", "<text:h>Week 1</text:h><text:p>cat</text:p>" + ODS_TABLE),
    "rtf": rb"{\rtf1\ansicpg1252{\info A}{\b Week 1}\par caf\'e9\par\intbl c\u97?t\cell\row}",
    "html": b"<html><h1>Week 1</h1><ul><li>cat</ul><table><tr><td>dog<td>a pet</table></html>",
    "kvtml": b'<?xml version="1.0" encoding="UTF-8"?><kvtml><e><o>cat</o><t>pet</t></e></kvtml>',
    "eml": b"Subject: Week 1\nContent-Type: text/plain; charset=utf-8\n\ncat\ndog\n",
    "anki": b"#separator:tab\n#deck column:1\nPets\tcat\ta pet\n",
    "export": b'unit,word,hint,sentence,tip\r\nWeek 1,cat,"a, pet",,\r\n',
    "utf-16": "word,hint\ncafé,a place\n".encode("utf-16"),
}


def damaged(data, chance):
    """In a zip file, the damage is as often to the XML inside, which the checksum then accepts."""
    if data.startswith(b"PK") and chance.random() < 0.5:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        name = chance.choice(list(parts))
        return samples.zipped(parts | {name: damaged(parts[name], chance)})
    start = chance.randrange(len(data))
    stop = chance.choice([start, start + 1, start + chance.randrange(30), len(data)])
    copied = data[chance.randrange(len(data)) :][: chance.randrange(30)]
    return data[:start] + chance.choice([b"", chance.randbytes(1), copied]) + data[stop:]


def read_or_refuse(content, columns=None):
    try:
        found = samples.read(content, columns=columns)
    except Refusal:
        return
    for unit in found.units:
        assert unit.name
        assert unit.words
        for word in unit.words:
            check_word(word.text)
            assert word.text == tidy(word.text)


@pytest.mark.parametrize("kind", WHOLE)
def test_a_damaged_file_gives_playable_words_or_a_refusal(kind):
    chance = random.Random(kind)
    assert samples.read(WHOLE[kind]).units
    for _ in range(200):
        read_or_refuse(damaged(WHOLE[kind], chance))


@pytest.mark.parametrize("columns", [None, "word", "words", "hint,word", "header,unit,word,tip"])
def test_any_text_gives_playable_words_or_a_refusal(columns):
    chance = random.Random(str(columns))
    lines = [line for text, _ in CASES.values() for line in text.splitlines()]
    for _ in range(300):
        start = chance.randrange(len(lines))
        mixed = lines[start : start + 6] + [any_text(chance, 8) for _ in range(3)]
        read_or_refuse("\n".join(chance.sample(mixed, chance.randint(1, len(mixed)))), columns)


@pytest.mark.parametrize("kind", ["docx", "xlsx", "ods", "odt", "rtf", "kvtml"])
def test_a_file_that_was_cut_short_imports_nothing_even_from_the_file_before_it(
    kind, database, tmp_path, capsys
):
    good, cut = tmp_path / "good.txt", tmp_path / f"cut.{kind}"
    good.write_text("cat")
    for length in random.Random(kind).sample(range(len(WHOLE[kind])), 15):
        cut.write_bytes(WHOLE[kind][:length])
        assert main(["--db", database.path, str(good), str(cut)]) == 1
        assert f"cut.{kind}" in capsys.readouterr().err
    assert stored(database) == []
