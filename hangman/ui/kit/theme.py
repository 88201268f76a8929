"""The look: colors, fonts and sizes. Sizes everywhere are pixels at 96 dpi, passed through px()."""

import sys
import tkinter as tk
import unicodedata

GROUND = "#FFF8EC"
CARD = "#FFFFFF"
BAR = "#F6EAD3"
LINE = "#DDCFB4"
INK = "#2B2A33"
MUTED = "#625D6B"
ACCENT = "#0B6E75"
ACCENT_DARK = "#08545A"
ACCENT_SOFT = "#D9EFEC"
RIGHT = "#17692F"
RIGHT_SOFT = "#DCF3DD"
WRONG = "#AE2419"
WRONG_SOFT = "#FDE3DE"
GOLD = "#F5B82E"
GOLD_DARK = "#7A5200"
GOLD_SOFT = "#FFF0C7"
HIGHLIGHTER = "#FFE27A"
LEAF = "#4CAF5A"

# A class game's teams: the name, the color, and a pale ground of it.
TEAMS = (
    ("Blue", "#1559C2", "#DCE9FC"),
    ("Orange", "#A84300", "#FFE5CF"),
    ("Purple", "#5B2DA0", "#EBE1FA"),
    ("Green", RIGHT, RIGHT_SOFT),
)

# Font sizes, in points.
SMALL, BODY, LARGE, HEADING, TITLE, LETTER, HUGE = 10, 11, 13, 14, 17, 22, 32
SMALLEST = 7

GAP = 8
MARGIN = 16

TICK, CROSS = "✓", "✗"
EMPTY_BOX, TICKED_BOX = "☐", "☒"
_OWN_SYMBOLS = TICK + CROSS + EMPTY_BOX + TICKED_BOX + "●○★▸▾"


def _on_x11(widget: tk.Misc) -> bool:
    return bool(widget.tk.call("tk", "windowingsystem") == "x11")


def text_family(widget: tk.Misc) -> str:
    return "DejaVu Sans" if _on_x11(widget) else "Verdana"


def letter_family(widget: tk.Misc) -> str:
    """For words to be spelled: I, l and 1 all differ."""
    return "DejaVu Sans Mono" if _on_x11(widget) else "Verdana"


def font_size(widget: tk.Misc, points: float) -> int:
    """The size to ask Tk for. A negative one is in pixels, and stays.

    On macOS, Tk 8.6 draws a point as one pixel, not the 4/3 that the design counts on.
    """
    if points > 0 and sys.platform == "darwin" and tk.TkVersion < 8.7 and not _on_x11(widget):
        points *= 4 / 3
    return round(points)


def font(
    widget: tk.Misc, points: int = BODY, bold: bool = False, letters: bool = False
) -> tuple[str, int, str]:
    family = letter_family(widget) if letters else text_family(widget)
    return family, font_size(widget, points), "bold" if bold else "normal"


def quiet_font(widget: tk.Misc) -> tuple[str, int, str]:
    """For text that the program supplied, beside the user's own."""
    return text_family(widget), font_size(widget, SMALL), "italic"


def density(widget: tk.Misc) -> float:
    """Real pixels for each pixel at 96 dpi, in the quarter steps that systems use."""
    return max(1.0, round(widget.winfo_fpixels("1i") / 96 * 4) / 4)


def px(widget: tk.Misc, size: float) -> int:
    return round(size * density(widget))


def displayable(text: str) -> str:
    """The text without emoji, which can crash Tk on X11. Pass users' text through this."""
    if text.isascii():
        return text
    return "".join(
        character
        for character in text
        if character < "\u2300"
        or character in _OWN_SYMBOLS
        or (unicodedata.category(character) not in ("So", "Sk", "Cs") and character != "\ufe0f")
    )


def _follow_font_density(root: tk.Tk) -> None:
    """A high-density Linux desktop enlarges fonts while the screen still claims 96 dpi."""
    digit = int(root.tk.call("font", "measure", font(root, LETTER, True, True), "0"))
    pixels_a_point = digit / (0.6 * LETTER)  # a monospaced digit is 0.6 of the font's size wide
    if pixels_a_point > 1.15 * root.winfo_fpixels("1p"):
        root.tk.call("tk", "scaling", pixels_a_point)


def apply(root: tk.Tk) -> None:
    """Give the classic widgets their defaults. styles.py does the same for the ttk ones."""
    if _on_x11(root):
        _follow_font_density(root)
    root.configure(background=GROUND)
    for pattern, value in {
        "Font": font(root),
        "Background": GROUND,
        "Foreground": INK,
        "highlightBackground": LINE,
        "highlightColor": ACCENT,
        "selectBackground": ACCENT,
        "selectForeground": CARD,
        "insertBackground": INK,  # macOS would make it white in dark mode
        "insertOffTime": 0,  # a blinking cursor would keep an idle window busy
        "Canvas.highlightThickness": 0,
        "Entry.Background": CARD,
        "Listbox.Background": CARD,
        "Text.Background": CARD,
        "Menu.Background": BAR,
        "Menu.activeBackground": ACCENT,
        "Menu.activeForeground": CARD,
        "Menu.activeBorderWidth": px(root, 3) - 3,  # Tk's own padding does not grow with density
        "Menu.disabledForeground": "#948D99",
        "Menu.selectColor": ACCENT,
        "Menu.relief": "flat",
        "Menu.tearOff": 0,
        "Dialog.msg.font": font(root, LARGE, bold=True),
        "Dialog.msg.wrapLength": "4.5i",
        "Dialog.dtl.wrapLength": "4.5i",
    }.items():
        # ttk widgets take these two from their styles, which an option would override.
        classes = _CLASSIC if pattern in ("Font", "Background", "Foreground") else ("",)
        for name in classes:
            root.option_add(f"*{name}.{pattern}" if name else f"*{pattern}", value)


_CLASSIC = ("Toplevel", "Frame", "Label", "Entry", "Canvas", "Listbox", "Text", "Menu")

# Minesweeper. A cover is its top, then its lower lip. The numbers run from 1 to 8.
TILE_COVER = ("#8CCFC9", "#56A8A4")
TILE_POINTED = ("#BDE9E3", "#6DB9B4")
TILE_SAFE = ("#9BE39B", RIGHT)
TILE_MINED = ("#FFB3A6", WRONG)
TILE_GUESS = ("#FFD970", GOLD_DARK)
TILE_NUMBERS = ("#1559C2", RIGHT, "#C0271A", "#5B2DA0", GOLD_DARK, ACCENT, INK, MUTED)
FLAG = "#D62F20"
FACE = ("#FFD04D", "#E0A012")
