"""The theme as ttk styles. Loaded after the first paint, which uses no ttk widget."""

import tkinter as tk
from functools import cache
from math import hypot
from tkinter import ttk
from typing import Any

from hangman.ui.kit import theme
from hangman.ui.kit.shapes import blend
from hangman.ui.kit.theme import (
    ACCENT,
    ACCENT_DARK,
    ACCENT_SOFT,
    BAR,
    CARD,
    GROUND,
    INK,
    LINE,
    MUTED,
)

_Face = tuple[str, str]
_RIGHT, _WRONG = (theme.RIGHT_SOFT, theme.RIGHT), (theme.WRONG_SOFT, theme.WRONG_SOFT)
_CHOSEN = theme.GOLD, theme.GOLD_DARK

# A button's style: its text color, then (fill, edge) when at rest, pointed at, and disabled.
_BUTTONS: dict[str, tuple[str, _Face, _Face, _Face]] = {
    "TButton": (ACCENT, (CARD, ACCENT), (ACCENT_SOFT, ACCENT), (GROUND, LINE)),
    "Accent.TButton": (CARD, (ACCENT, ACCENT), (ACCENT_DARK, ACCENT_DARK), (GROUND, LINE)),
    "Chosen.TButton": (INK, _CHOSEN, _CHOSEN, (GROUND, LINE)),
    "Done.TButton": (theme.RIGHT, _RIGHT, (theme.CARD, theme.RIGHT), (GROUND, LINE)),
    "Key.TButton": (INK, (CARD, LINE), (ACCENT_SOFT, ACCENT), (GROUND, LINE)),
    "Right.Key.TButton": (theme.RIGHT, _RIGHT, _RIGHT, _RIGHT),
    "Wrong.Key.TButton": (theme.WRONG, _WRONG, _WRONG, _WRONG),
}


def apply(root: tk.Tk) -> None:
    style = ttk.Style(root)
    style.theme_use("clam")
    body, bold, gap = theme.font(root), theme.font(root, bold=True), theme.px(root, theme.GAP)
    edges = {"bordercolor": LINE, "lightcolor": GROUND, "darkcolor": GROUND}
    field = {"fieldbackground": CARD, "lightcolor": CARD, "padding": gap // 2}
    styles: dict[str, dict[str, object]] = {
        ".": {"background": GROUND, "foreground": INK, "font": body, "troughcolor": BAR, **edges}
        | {"selectbackground": ACCENT, "selectforeground": CARD, "focuscolor": INK}
        | {"insertcolor": INK},
        "Heading.TLabel": {"font": theme.font(root, theme.HEADING, bold=True)},
        "Muted.TLabel": {"foreground": MUTED},
        "Error.TLabel": {"foreground": theme.WRONG},
        "TButton": {"font": bold, "padding": (gap // 2, 0), "width": -6, "anchor": "center"},
        "TEntry": field,
        "TSpinbox": field | {"arrowsize": 2 * gap, "background": BAR},
        "TCombobox": field | {"arrowsize": 2 * gap, "background": BAR},
        "TCheckbutton": {"padding": gap // 4},
        "TScrollbar": {"background": LINE, "arrowsize": 2 * gap, "gripcount": 0},
        "TProgressbar": {"background": ACCENT, "lightcolor": ACCENT, "darkcolor": ACCENT},
        "TNotebook.Tab": {"padding": (2 * gap, gap // 2), "background": BAR, "font": bold},
        "Treeview": {"background": CARD, "fieldbackground": CARD, "rowheight": 3 * gap + 2},
        "Heading": {"background": BAR, "font": bold, "relief": "flat"},
    }
    for name, options in styles.items():
        style.configure(name, None, **options)
    style.map(".", background=[], selectbackground=[], selectforeground=[])
    style.map("TEntry", bordercolor=[("focus", ACCENT)], lightcolor=[("focus", ACCENT)])
    style.map("TCombobox", background=[("active", ACCENT_SOFT)], foreground=[("disabled", MUTED)])
    style.map("TCombobox", fieldbackground=[("disabled", GROUND)])
    style.map("TNotebook.Tab", background=[("selected", GROUND)], foreground=[("selected", ACCENT)])
    style.map("TNotebook.Tab", padding=[])
    style.map("Treeview", background=[("selected", ACCENT)], foreground=[("selected", CARD)])
    for name in ("TButton", "Accent.TButton"):
        prepare(root, name)


def prepare(root: tk.Misc, name: str) -> None:
    """Make a button's style, when it is first wanted: each takes some milliseconds."""
    style = ttk.Style(root)
    if name not in _BUTTONS or f"{name}.face" in style.element_names():
        return
    color, rest, pointed, disabled = _BUTTONS[name]
    radius = theme.px(root, 9)
    style.element_create(
        f"{name}.face",
        "image",
        _face(root, radius, *rest),
        ("disabled", _face(root, radius, *disabled)),
        ("active", "focus", _face(root, radius, pointed[0], theme.GOLD, 3)),
        ("focus", _face(root, radius, rest[0], theme.GOLD, 3)),
        ("active", _face(root, radius, *pointed)),
        border=radius,
        padding=(radius // 2, radius * 3 // 4),
        width=2 * radius,
        height=2 * radius,
        sticky="nsew",
    )
    label: Any = [("Button.padding", {"sticky": "nsew", "children": [("Button.label", {})]})]
    style.layout(name, [(f"{name}.face", {"sticky": "nsew", "children": label})])
    style.configure(name, foreground=color)
    style.map(name, background=[], foreground=[("disabled", color if rest == disabled else MUTED)])


def _face(root: tk.Misc, radius: int, fill: str, edge: str, weight: float = 1.5) -> str:
    """A smooth rounded rectangle for ttk to stretch. It is opaque, which Tk draws much faster."""
    name = f"face{fill}{edge}{weight}"
    if name in root.image_names():
        return name
    thickness = weight * theme.density(root)

    @cache
    def color(distance: float) -> bytes:
        depth = radius - distance
        rgb = blend(blend(GROUND, edge, depth + 0.5), fill, depth - thickness + 0.5)
        return bytes.fromhex(rgb[1:])

    # ttk repeats the middle to fill a button, so a large one is drawn in few steps.
    middle = 8 * radius
    offsets = [radius - step - 0.5 for step in range(radius)]
    rows = []
    for down in (*offsets, 0):
        corner = [color(hypot(across, down)) for across in offsets]
        rows.append(b"".join(corner + [color(down)] * middle + corner[::-1]))
    side = middle + 2 * radius
    pixels = b"".join(rows[:-1] + [rows[-1]] * middle + rows[-2::-1])
    ppm = b"P6 %d %d 255 %b" % (side, side, pixels)
    root.tk.call("image", "create", "photo", name, "-format", "ppm", "-data", ppm)
    return name
