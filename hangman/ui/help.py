"""Shows a page of hangman/help/ in a window of its own, with its pictures.

A page is plain text. Blank lines separate its paragraphs, and *stars* make words bold. These marks
begin a line that stands alone:

    # The title          1. A step              | A term | What it means
    ## A heading         ! A tip                [a picture's name] Its caption / a second line
"""

import re
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from hangman import shipped
from hangman.ui.kit import sprite, theme
from hangman.ui.kit.dialog import Dialog
from hangman.ui.kit.picture_field import FIELD
from hangman.ui.kit.scrolling import on_wheel
from hangman.ui.kit.shapes import Shape
from hangman.ui.pictures.actors import frame
from hangman.ui.pictures.scenes import scene, win

# Gives a picture's shapes from its name in the page. A shape FIELD wide fills a caption's width.
Illustrator = Callable[[str], Sequence[Shape]]

_PICTURE_WIDTH = 150
_TERM_WIDTH = 180
_LINE_HEIGHT = 26
_MARKED_LINE = re.compile(r"(#+|\d\.|!|\||\[.+?\]) (.*)")


def open_how_to_play(parent: tk.Misc, picture: str) -> None:
    """Show the game's help, illustrated with the picture that the pupil plays with."""
    HelpWindow(parent, "how-to-play", partial(_round_picture, picture))


def _round_picture(picture: str, name: str) -> Sequence[Shape]:
    """The shapes for a name such as "won" or "2 misses"."""
    if name == "won":
        return frame(win(picture), 1)
    return scene(picture, int(name.split()[0]), 7)


class HelpWindow(Dialog):
    def __init__(self, parent: tk.Misc, page: str, illustrator: Illustrator) -> None:
        lines = shipped.read(f"help/{page}.txt").decode().splitlines()
        super().__init__(parent, lines[0].removeprefix("# "), ok="Close", cancel=None)
        self.resizable(True, True)
        self._illustrator = illustrator
        self._sprites: list[sprite.Sprite] = []
        lines_that_fit = (self.winfo_screenheight() - theme.px(self, 220)) // self._px(_LINE_HEIGHT)
        self.text = self._add_text_area(lines=min(lines_that_fit, 24))
        self._add_styles()
        self.open(self.text)  # while it is empty, so that placing it waits for no layout of text
        for paragraph in "\n".join(lines).split("\n\n"):
            self._write_paragraph(paragraph.splitlines())
        self.text.configure(state="disabled")

    def destroy(self) -> None:
        super().destroy()
        self._sprites.clear()  # left to the garbage collector, they could go on another thread

    def _px(self, size: float) -> int:
        return theme.px(self, size * self.dialog_scale)

    def _font(self, points: int, bold: bool = False) -> tuple[str, int, str]:
        return theme.font(self, round(points * self.dialog_scale), bold)

    def _add_text_area(self, lines: int) -> tk.Text:
        text = tk.Text(
            self.body,
            wrap="word",
            width=60,
            height=lines,
            font=self._font(theme.BODY),
            relief="flat",
            highlightthickness=0,
            padx=self._px(theme.MARGIN),
            pady=self._px(theme.GAP),
            spacing2=self._px(2),
            spacing3=self._px(theme.GAP),
            cursor="arrow",
            takefocus=True,
        )
        bar = ttk.Scrollbar(self.body, command=text.yview)
        text.configure(yscrollcommand=bar.set)
        bar.pack(side="right", fill="y")
        text.pack(fill="both", expand=True)
        # Left alone, the arrows would move an unseen cursor and not the page.
        text.bind("<Up>", lambda _: self._scroll(-2))
        text.bind("<Down>", lambda _: self._scroll(2))
        on_wheel(text, self._scroll)
        return text

    def _add_styles(self) -> None:
        style = self.text.tag_configure
        gap, term = self._px(theme.GAP), self._px(_TERM_WIDTH)
        style("bold", font=self._font(theme.BODY, bold=True))
        style("#", font=self._font(theme.LETTER, bold=True), foreground=theme.ACCENT)
        style("##", font=self._font(theme.HEADING, bold=True), foreground=theme.ACCENT)
        style("##", spacing1=2 * gap)
        style("step", lmargin1=gap, lmargin2=4 * gap, tabs=4 * gap)
        style("term", lmargin2=term, tabs=term)
        style("tip", background=theme.GOLD_SOFT, lmargincolor=theme.GOLD_SOFT, spacing1=gap)
        style("tip", lmargin1=gap, lmargin2=gap)

    def _write_paragraph(self, lines: list[str]) -> None:
        marked = [match for match in map(_MARKED_LINE.fullmatch, lines) if match]
        if not marked:
            self._write_line(" ".join(lines), "plain")
        for match in marked:
            self._write_marked(mark=match[1], words=match[2])
        if lines[0].startswith("["):
            self.text.insert("end", "\n")

    def _write_marked(self, mark: str, words: str) -> None:
        if mark.startswith("["):
            self._add_picture(mark[1:-1], caption=words.replace(" / ", "\n"))
        elif mark.startswith("#"):
            self._write_line(words, mark)
        elif mark == "!":
            self._write_line(words, "tip")
        elif mark == "|":
            term, meaning = words.split(" | ")
            self._write_line(f"*{term}*\t{meaning}", "term")
        else:
            self._write_line(f"{mark}\t{words}", "step")

    def _write_line(self, line: str, style: str) -> None:
        for number, run in enumerate(f"{line}\n".split("*")):
            between_stars = number % 2 == 1
            self.text.insert("end", run, (style, "bold") if between_stars else (style,))

    def _add_picture(self, name: str, caption: str) -> None:
        width = self._px(_PICTURE_WIDTH)
        picture = sprite.from_shapes(self, self._illustrator(name), width / FIELD)
        self._sprites.append(picture)
        label = tk.Label(
            self.text,
            image=picture.image,
            text=caption,
            compound="top",
            width=width,
            wraplength=width,
            font=self._font(theme.SMALL),
            background=theme.CARD,
            pady=self._px(3),
        )
        on_wheel(label, self._scroll)
        self.text.window_create("end", window=label, align="top", padx=self._px(theme.GAP))

    def _scroll(self, lines: int, sideways: bool = False) -> str:
        if not sideways:
            self.text.yview_scroll(lines * self._px(_LINE_HEIGHT), "pixels")
        return "break"
