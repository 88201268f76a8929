"""Many large buttons, such as a class's names, in pages if there are too many for one."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from tkinter import ttk

from hangman.ui.kit import styles, theme
from hangman.ui.kit.buttons import Offer, StageButton, button
from hangman.ui.kit.stage import Stage

_NARROWEST, _SHORTEST, _TALLEST = 128, 40, 76  # of a button, in design units
_GAP = 6
_MORE = "More…"


class ButtonGrid(Stage):
    def __init__(self, stage: Stage, on_pick: Callable[[int], object]) -> None:
        super().__init__(stage, stage.zoom, (1, 1))
        self._on_pick = on_pick
        self._texts: Sequence[str] = ()
        self._room = 1.0, 1.0
        self._stressed = False
        self._checked: Sequence[int] = ()
        self._buttons: list[StageButton] = []

    def show(
        self,
        texts: Sequence[str],
        room: tuple[float, float],
        stressed: bool = False,
        checked: Sequence[int] = (),
    ) -> None:
        """A button for each text, in so many design units. `on_pick` is given the text's place.

        The buttons at the `checked` places have a check mark.
        """
        wanted = texts, room, stressed, checked
        if wanted != (self._texts, self._room, self._stressed, self._checked):
            self._texts, self._room, self._stressed, self._checked = wanted
            self._show_page(0)

    def focus_first(self) -> None:
        if self._buttons:
            self._buttons[0].focus_set()

    def _show_page(self, start: int) -> None:
        while self._buttons:
            self._buttons.pop().destroy()
        if not self._texts:
            return
        width, height = self._room
        most_columns = max(1, int(width // _NARROWEST))
        most_rows = int(height // _SHORTEST)
        count = min(len(self._texts), most_columns * most_rows)
        columns = min(most_columns, max(most_columns // 2 + 1, ceil(count / (most_rows - 2))))
        wide = width / columns
        tall = min(_TALLEST, height / ceil(count / columns))
        offers = self._offers(start, count)
        looks = self._styles(offers, wide, tall)
        for index, offer in enumerate(offers):
            row, column = divmod(index, columns)
            x, y = column / columns, row * tall / height
            made = button(self, (x, y, (wide - _GAP) / width, (tall - _GAP) / height), offer)
            made.configure(style=looks[index])
            for key, step in {"Left": -1, "Right": 1, "Up": -columns, "Down": columns}.items():
                made.bind(f"<{key}>", partial(self._focus, index + step))
            self._buttons.append(made)

    def _offers(self, start: int, count: int) -> list[Offer]:
        """A page of so many buttons. If there are more texts, its last button turns the page."""
        total = len(self._texts)
        if total <= count:
            return [self._offer(place) for place in range(total)]
        end = min(total, start + count - 1)
        more = Offer(_MORE, partial(self._turn_to, end % total))
        return [*map(self._offer, range(start, end)), more]

    def _offer(self, place: int) -> Offer:
        text = theme.displayable(self._texts[place])
        if place in self._checked:
            text = f"{theme.TICK} {text}"
        return Offer(text, partial(self._on_pick, place))

    def _styles(self, offers: Sequence[Offer], wide: float, tall: float) -> list[str]:
        """A style for each button, in which its text fits. One long name shrinks no other."""
        edge = theme.px(self, 12)  # which does not grow with the zoom
        room = self.zoom.px(wide - 2 * _GAP) - edge, self.zoom.px(tall - _GAP) - edge - 2
        sizes = [self.zoom.fitting_points(offer.text, room, theme.TITLE, True) for offer in offers]
        usual = sorted(sizes)[len(sizes) // 4]
        looks = [
            (min(size, usual), self._base_style(offer))
            for size, offer in zip(sizes, offers, strict=True)
        ]
        names = {look: self._style(*look, width=room[0]) for look in set(looks)}
        return [names[look] for look in looks]

    def _base_style(self, offer: Offer) -> str:
        if self._stressed:
            return "Accent.TButton"
        return "Done.TButton" if offer.text.startswith(theme.TICK) else "TButton"

    def _style(self, points: int, base: str, width: int) -> str:
        styles.prepare(self, base)
        name = f"Grid{points}.{base}"
        font = self.zoom.font(points, bold=True)
        look = {"font": font, "wraplength": width, "justify": "center", "padding": 0, "width": 0}
        ttk.Style(self).configure(name, None, **look)
        return name

    def _turn_to(self, start: int) -> None:
        self._show_page(start)
        self.focus_first()

    def _focus(self, index: int, _event: object) -> None:
        if 0 <= index < len(self._buttons):
            self._buttons[index].focus_set()
