"""The ttk styles that only the desk uses."""

import tkinter as tk
from tkinter import ttk
from typing import Any

from hangman.ui.kit import theme, tick_box
from hangman.ui.kit.controls import gap


def add_styles(desk: tk.Misc) -> None:
    tick_box.fit(desk)
    style = ttk.Style(desk)
    bold = theme.font(desk, bold=True)
    small = theme.font(desk, theme.SMALL)
    small_bold = theme.font(desk, theme.SMALL, bold=True)
    no_edge = dict.fromkeys(("bordercolor", "lightcolor", "darkcolor"), theme.GROUND)
    styles: dict[str, dict[str, Any]] = {
        "Strong.TLabel": {"font": bold},
        "Good.TLabel": {"foreground": theme.RIGHT},
        "Small.Muted.TLabel": {"font": small},
        "Cell.TEntry": {"padding": (gap(desk, 0.25), 0)},
        "Desk.TNotebook": no_edge,
        "Desk.TNotebook.Tab": {
            "padding": (gap(desk, 2), gap(desk, 0.6)),
            "focuscolor": theme.GOLD,
            "bordercolor": theme.GROUND,
        },
        "Desk.Treeview": {"lightcolor": theme.CARD},
        "Desk.Treeview.Heading": {"font": small_bold},
        "Segment.Toolbutton": {
            "font": bold,
            "padding": (gap(desk, 1.5), gap(desk, 0.6)),
            "relief": "flat",
            "foreground": theme.ACCENT,
        },
        # What stands on a white card.
        "White.TFrame": {"background": theme.CARD},
        "White.TLabel": {"background": theme.CARD, "font": small},
        "Muted.White.TLabel": {"foreground": theme.MUTED},
        "Error.White.TLabel": {"foreground": theme.WRONG},
        "Good.White.TLabel": {"foreground": theme.RIGHT},
        "Topic.White.TLabel": {"foreground": theme.MUTED, "font": small_bold},
    }
    for name, options in styles.items():
        style.configure(name, None, **options)
    tab = [("selected", theme.ACCENT), ("active", theme.ACCENT_SOFT), ("!selected", theme.BAR)]
    style.map("Desk.TNotebook.Tab", background=tab, lightcolor=tab, darkcolor=tab)
    style.map("Desk.TNotebook.Tab", foreground=[("selected", theme.CARD)])
    segment = [("selected", theme.ACCENT_SOFT), ("active", theme.BAR)]
    style.map("Segment.Toolbutton", background=segment, relief=[])
    style.map("Segment.Toolbutton", foreground=[("!selected", theme.MUTED)])
    style.map("Segment.Toolbutton", font=[("focus !selected", (*bold, "underline"))])
    style.map("Desk.Treeview", background=[("selected", theme.ACCENT_SOFT)])
    style.map("Desk.Treeview", foreground=[("selected", theme.ACCENT_DARK)])
    for name in ("Desk.Treeview", "Desk.TCombobox"):  # an edge shows where the keys will go
        focused = [("focus", theme.ACCENT)]
        style.map(name, bordercolor=focused, lightcolor=focused)
