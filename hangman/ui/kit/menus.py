"""Menus from tables, with mnemonics, accelerators, and entries that know when they apply."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from hangman.ui.kit import theme

_SMALLEST_GROWTH = 0.2


class MenuEntry:
    def __init__(
        self,
        label: str,
        command: Callable[[], object] = lambda: None,
        key: str = "",
        enabled: Callable[[], bool] | None = None,
        checked: Callable[[], bool] | None = None,
        choices: Sequence[MenuEntry] = (),
        offered: Callable[[], bool] | None = None,
    ) -> None:
        """In the label, & comes before the mnemonic. The key is F11, or N for Ctrl+N or Command-N.

        An entry with `checked` shows a mark. One with `choices` opens a menu of them.
        `offered` works like `enabled`, but is asked only when the menu opens, since it is slow.
        """
        self.label, self.command, self.key = label, command, key
        self.enabled, self.checked, self.choices = enabled, checked, choices
        self.offered = offered

    def run(self, _event: object = None) -> str:
        if self.enabled is None or self.enabled():
            self.command()
        return "break"


SEPARATOR = MenuEntry("")


class MenuBar(tk.Menu):
    def __init__(self, window: tk.Tk | tk.Toplevel, titles: Iterable[str]) -> None:
        """Only the titles, which is all that a first paint needs; fill() adds the entries."""
        super().__init__(window, borderwidth=0)
        self._window = window
        self._scale = 1.0
        self._changing: list[tuple[tk.Menu, int, MenuEntry, tk.BooleanVar]] = []
        self._menus = [tk.Menu(self) for _ in titles]
        for title, menu in zip(titles, self._menus, strict=True):
            menu.configure(postcommand=partial(self.refresh, menu))
            self.add_cascade(_labeled(title) | {"menu": menu})
        window.configure(menu=self)

    def fill(self, menus: Iterable[Sequence[MenuEntry]]) -> None:
        """The entries of each menu, in the order of the titles."""
        for menu, entries in zip(self._menus, menus, strict=True):
            self._add(menu, entries)
        self.refresh()
        if self._scale != 1:
            self._resize(self)

    def grow(self, scale: float) -> None:
        """Follow the window's zoom, but only in steps: a taller bar makes the window smaller."""
        if scale < 1 + _SMALLEST_GROWTH / 2:
            scale = 1
        is_back_to_usual = scale == 1 and self._scale != 1
        if is_back_to_usual or abs(scale - self._scale) >= _SMALLEST_GROWTH:
            self._scale = scale
            self._resize(self)

    def refresh(self, opening: tk.Menu | None = None) -> None:
        for menu, index, entry, mark in self._changing:
            if entry.checked:
                mark.set(entry.checked())
            enabled = entry.enabled is None or entry.enabled()
            if enabled and menu is opening and entry.offered:
                enabled = entry.offered()
            if enabled == (str(menu.entrycget(index, "state")) == "disabled"):
                menu.entryconfigure(index, state="normal" if enabled else "disabled")

    def _add(self, menu: tk.Menu, entries: Sequence[MenuEntry], one_of: bool = False) -> None:
        for index, entry in enumerate(entries):
            options = _labeled(entry.label)
            mark = tk.BooleanVar(self)
            if entry.key:
                options["accelerator"] = self._bind_key(entry)
            if entry is SEPARATOR:
                menu.add_separator()
            elif entry.choices:
                choices = tk.Menu(menu)
                choices.configure(postcommand=partial(self.refresh, choices))
                self._add(choices, entry.choices, one_of=True)
                menu.add_cascade(options | {"menu": choices})
            elif entry.checked and one_of:
                menu.add_radiobutton(options | {"command": entry.run, "variable": mark, "value": 1})
            elif entry.checked:
                menu.add_checkbutton(options | {"command": entry.run, "variable": mark})
            else:
                menu.add_command(options | {"command": entry.run})
            if entry.enabled or entry.checked or entry.offered:
                self._changing.append((menu, index, entry, mark))

    def _resize(self, menu: tk.Misc) -> None:
        menu["font"] = theme.font(self, round(theme.BODY * self._scale))
        menu["activeborderwidth"] = theme.px(self, 3 * self._scale) - 3  # Tk's padding is fixed
        for inner in menu.children.values():
            self._resize(inner)

    def _bind_key(self, entry: MenuEntry) -> str:
        """Bind the entry's key, and give its name for the menu."""
        if len(entry.key) > 1:
            self._window.bind(f"<{entry.key}>", entry.run)
            return entry.key
        on_mac = self.tk.call("tk", "windowingsystem") == "aqua"
        for key in (entry.key.lower(), entry.key.upper()):  # with and without Caps Lock
            self._window.bind(f"<{'Command' if on_mac else 'Control'}-Key-{key}>", entry.run)
        return f"Command-{entry.key}" if on_mac else f"Ctrl+{entry.key}"


def _labeled(label: str) -> dict[str, object]:
    options: dict[str, object] = {"label": label.replace("&", "")}
    if "&" in label:
        options["underline"] = label.index("&")
    return options
