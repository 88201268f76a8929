"""Shows a round's picture and its wrong letters on the form's Canvas."""

from __future__ import annotations

import time
import tkinter as tk
from collections.abc import Iterator, Sequence

from hangman import shipped
from hangman.ui.kit import theme
from hangman.ui.kit.picture_field import BAND_TOP, FIELD
from hangman.ui.kit.zoom import Zoom

TYPE_CHECKING = False  # importing typing would hold up the first paint
if TYPE_CHECKING:
    from hangman.ui.pictures.scene_player import Scene, ScenePlayer

LETTER_POINTS = 19  # the wrong letters' largest size, on a picture of its usual size
# The room that they have, in the field's units.
LETTER_ROOM = (FIELD - 20, FIELD - BAND_TOP - 2)
LETTERS_IN_A_ROW = 11


def image_name(picture: str, misses: int, allowed: int) -> str:
    """The file in images/ of a stage that ships ready made, or nothing."""
    if picture == "gallows" and not misses:
        return "farm.png"
    return f"Hangman-{misses - 1}.png" if (picture, allowed) == ("gallows", 7) else ""


class Easel:
    def __init__(self, canvas: tk.Canvas, zoom: Zoom) -> None:
        self._canvas = canvas
        self._zoom = zoom
        self._side = min(canvas.winfo_reqwidth(), canvas.winfo_reqheight())
        if canvas.winfo_ismapped():
            self._side = min(canvas.winfo_width(), canvas.winfo_height())
        self._shown: tuple[str, int, int, tuple[str, ...]] | None = None
        self._won_at: float | None = None
        self._images: dict[str, tk.PhotoImage | None] = {}
        self._player: ScenePlayer | None = None  # The first paint does without one.
        canvas.configure(background=theme.GROUND)  # It shows at the picture's round corners.
        canvas.bind("<Configure>", self._resize, add=True)

    def show(self, picture: str, misses: int, allowed: int, wrong: Sequence[str]) -> None:
        before, self._shown = self._shown, (picture, misses, allowed, tuple(wrong))
        if self._shown != before:
            if before and before[1:] != self._shown[1:]:  # Choosing another picture keeps a win.
                self._won_at = None
            if self._player and before and before[0] != picture:
                self._player.start_over(self._side)
            self._repaint()
        elif self._player:
            self._player.give_way()

    def celebrate(self, moving: bool = True) -> None:
        """Play the picture's win scene, or show only its end. That stays until the next round."""
        self._won_at = time.monotonic() if moving else float("-inf")
        self._repaint()

    def rest(self) -> None:
        """Put the win away, for a round that begins."""
        if self._won_at is not None:
            self._won_at = None
            self._repaint()

    def _resize(self, event: tk.Event[tk.Canvas]) -> None:
        side = min(event.width, event.height)
        if side != self._side:
            self._side = side
            if self._player:
                self._player.start_over(side)
            self._repaint()

    def _repaint(self) -> None:
        if self._shown is None:
            return
        picture, misses, allowed, wrong = self._shown
        self._canvas.delete("image")
        self._canvas.delete("wrong")
        image = self._image(picture, misses, allowed) if self._won_at is None else None
        if image:
            self._canvas.create_image(0, 0, image=image, anchor="nw", tags="image")
        if self._player or misses or not image:
            self._paint(picture, misses, allowed, covered=bool(image))
        if wrong:
            self._write([letter.lower() for letter in wrong])

    def _paint(self, picture: str, misses: int, allowed: int, covered: bool) -> None:
        from hangman.ui.pictures import scenes
        from hangman.ui.pictures.actors import actor
        from hangman.ui.pictures.scene_player import ScenePlayer

        def coming() -> Iterator[Scene]:
            if misses < allowed and self._won_at is None:
                if not self._image(picture, misses + 1, allowed):
                    yield [actor(scenes.scene(picture, misses + 1, allowed))]
                yield scenes.win(picture)
            if not self._image(picture, 0, allowed):  # for the next round
                yield [actor(scenes.scene(picture, 0, allowed))]

        player = self._player = self._player or ScenePlayer(self._canvas, self._side)
        if covered:
            player.clear()
        elif self._won_at is None:
            player.show([actor(scenes.scene(picture, misses, allowed))])
        else:
            player.show(scenes.win(picture), self._won_at)
        player.prepare(coming)

    def _image(self, picture: str, misses: int, allowed: int) -> tk.PhotoImage | None:
        name = image_name(picture, misses, allowed) if self._side == FIELD else ""
        if name and name not in self._images:
            self._images[name] = self._load(f"images/{name}")
        return self._images.get(name)

    def _load(self, name: str) -> tk.PhotoImage | None:
        """The image, unless it is missing, damaged or of another size."""
        try:
            image = tk.PhotoImage(master=self._canvas, data=shipped.read(name), format="png")
        except (OSError, tk.TclError):
            return None
        return image if image.width() == image.height() == FIELD else None

    def _write(self, letters: Sequence[str]) -> None:
        """Write the letters in the band, in one row or two, as large as will fit."""
        scale = self._side / FIELD
        half = len(letters) if len(letters) <= LETTERS_IN_A_ROW else (len(letters) + 1) // 2
        text = "\n".join(" ".join(row) for row in (letters[:half], letters[half:]) if row)
        room = LETTER_ROOM[0] * scale, LETTER_ROOM[1] * scale
        largest = round(LETTER_POINTS * scale / self._zoom.factor)
        self._canvas.create_text(
            FIELD / 2 * scale,
            (BAND_TOP + FIELD) / 2 * scale,
            text=text,
            width=room[0],
            font=self._zoom.fitting_font(text, room, largest, bold=True, letters=True),
            fill=theme.INK,
            justify="center",
            tags="wrong",
        )
