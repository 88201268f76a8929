"""Making a finished dialog larger, to match a window that fills the screen."""

import tkinter as tk
from tkinter import ttk
from typing import Any

from hangman.ui.kit import theme
from hangman.ui.kit.placing import FRAME_HEIGHT
from hangman.ui.kit.stage import Stage

_STEP = 0.25  # each size needs ttk styles of its own, which cannot be deleted


def room_to_grow(dialog: tk.Toplevel, scale: float) -> float:
    """This scale, or as much of it as the screen has room for."""
    if scale < 1 + _STEP:
        return 1
    dialog.update_idletasks()
    across, down = dialog.winfo_reqwidth(), dialog.winfo_reqheight()
    stage = _stage_in(dialog)
    if stage:  # it is at the window's scale already
        across, down = across // 4, down - stage.winfo_reqheight()
    room = dialog.winfo_screenheight() - theme.px(dialog, FRAME_HEIGHT)
    if stage:
        room -= stage.winfo_reqheight()
    scale = min(scale, dialog.winfo_screenwidth() / across, room / down)
    return max(1, scale // _STEP * _STEP)


def enlarge(parent: tk.Misc, scale: float) -> None:
    """Scale the text, sizes and padding of all that is in a widget. A stage scales itself."""
    if scale == 1:
        return
    for widget in parent.winfo_children():
        if isinstance(widget, tk.Widget) and widget.winfo_manager() == "pack":
            info = widget.pack_info()
            across, down = (_times(widget, pad, scale) for pad in (info["padx"], info["pady"]))
            widget.pack_configure({"padx": across, "pady": down})
        if isinstance(widget, ttk.Widget):
            _enlarge_themed(widget, scale)
        if not isinstance(widget, Stage):
            enlarge(widget, scale)


def _stage_in(parent: tk.Misc) -> Stage | None:
    found = (w if isinstance(w, Stage) else _stage_in(w) for w in parent.winfo_children())
    return next(filter(None, found), None)


def _enlarge_themed(widget: ttk.Widget, scale: float) -> None:
    if isinstance(
        widget, ttk.Frame | ttk.Scrollbar | ttk.Progressbar | ttk.Separator | ttk.Panedwindow
    ):
        return  # These have no text.
    usual = str(widget["style"]) or widget.winfo_class()
    larger = f"Times{round(scale * 100)}.{usual}"
    inner_part = {"TNotebook": ".Tab", "Treeview": ".Heading"}.get(widget.winfo_class(), "")
    for part in {"", inner_part}:
        _make_style(widget, larger + part, usual + part, scale)
    widget["style"] = larger
    if isinstance(widget, ttk.Entry):
        widget["font"] = _font(widget, widget["font"], scale)
    elif isinstance(widget, ttk.Label) and str(widget["wraplength"]):
        widget["wraplength"] = _times(widget, widget["wraplength"], scale)[0]
    elif isinstance(widget, ttk.Checkbutton):
        from hangman.ui.kit import tick_box

        tick_box.fit(widget, larger, scale)
    elif isinstance(widget, ttk.Treeview):
        for column in ("#0", *widget["columns"]):
            widget.column(column, width=round(int(widget.column(column, "width")) * scale))


def _make_style(widget: tk.Misc, larger: str, usual: str, scale: float) -> None:
    styles = ttk.Style(widget)
    if styles.configure(larger):  # It is made already, and configuring it redraws every widget.
        return
    options: dict[str, Any] = {"font": _font(widget, styles.lookup(usual, "font"), scale)}
    for name in ("padding", "rowheight"):
        size = styles.lookup(usual, name)
        if size:
            options[name] = _times(widget, size, scale)
    styles.configure(larger, None, **options)


def _font(widget: tk.Misc, font: object, scale: float) -> tuple[object, ...]:
    family, size, weight = (
        widget.tk.call("font", "actual", font, option) for option in ("-family", "-size", "-weight")
    )
    return family, round(int(size) * scale), weight


def _times(widget: tk.Misc, sizes: object, scale: float) -> tuple[int, ...]:
    """One size or several, in any of Tk's units."""
    each = sizes if isinstance(sizes, tuple) else str(sizes).split()
    return tuple(round(widget.winfo_pixels(str(size)) * scale) for size in each)
