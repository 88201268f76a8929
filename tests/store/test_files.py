"""Every file that the program saves goes through write_whole."""

import os
import sys
from pathlib import Path

import pytest

from hangman.core.refusal import Refusal
from hangman.store.files import write_whole

unix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and named pipes")


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "words.csv"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(Refusal, match="No space left"):
        write_whole(str(path), b"new")
    assert (path.read_bytes(), os.listdir(tmp_path)) == (b"old", ["words.csv"])


def test_a_database_is_never_replaced_whatever_its_name(database, tmp_path):
    copy = tmp_path / "room 4"
    copy.write_bytes(before := Path(database.path).read_bytes())
    with pytest.raises(Refusal, match="room 4 is a database"):
        write_whole(str(copy), b"a saved game")
    assert copy.read_bytes() == before


@unix
def test_a_link_stays_a_link(tmp_path):
    link, target = tmp_path / "link", tmp_path / "target"
    link.symlink_to(target)
    write_whole(str(link), b"new")
    assert (link.is_symlink(), target.read_bytes()) == (True, b"new")


@unix
def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(str(pipe), b"new")
        assert reader.read() == b"new"
