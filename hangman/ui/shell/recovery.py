"""Offering the latest good copy of a damaged database."""

import tkinter as tk
from collections.abc import Callable

from hangman.app import recovery
from hangman.ui.kit.dialog import Dialog, confirm


def offer_copy(window: tk.Misc, path: str, then: Callable[[str], object]) -> Dialog | None:
    """None if there is no copy. Once it is in place, `then` is given a sentence that says so."""
    offer = recovery.offer(path)
    if offer is None:
        return None

    def accept() -> None:
        kept = offer.accept()
        where = f" The damaged file is kept as {kept}." if kept else ""
        then(f"The good copy is back.{where}")

    return confirm(window, "Damaged Database", offer.question, "Use the Copy", accept)
