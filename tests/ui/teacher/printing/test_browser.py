"""A page is printed from the browser."""

import os
import webbrowser

import pytest

from hangman.core.refusal import Refusal
from hangman.ui.teacher.printing.browser import browse


def test_with_no_browser_the_teacher_is_told_where_the_page_is(tmp_path, monkeypatch):
    def no_program(path):
        raise OSError("No application is associated with this file.")

    monkeypatch.setattr(webbrowser, "open", lambda url: False)
    monkeypatch.setattr(os, "startfile", no_program, raising=False)
    page = tmp_path / "Zoë" / "printable.html"
    with pytest.raises(Refusal) as refusal:
        browse(page)
    assert str(page) in str(refusal.value)
