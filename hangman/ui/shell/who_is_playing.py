"""Who Is Playing: a large button for each name, and letters for a new one."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from hangman.app.choices import load_choices
from hangman.core.letters import key, tidy
from hangman.core.refusal import Refusal
from hangman.core.school.classes import SchoolClass
from hangman.core.school.name_order import in_order
from hangman.core.school.name_search import matching
from hangman.core.school.pupils import GUEST, LONGEST_NAME, Pupil, checked_name
from hangman.ui.kit import theme
from hangman.ui.kit.button_grid import ButtonGrid
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.dialog import Dialog, confirm
from hangman.ui.kit.guess_box import WordBox
from hangman.ui.kit.keys import Keys
from hangman.ui.kit.screen import Shell
from hangman.ui.kit.stage import SIDE_WIDTH, Stage

_WIDTH, _HEIGHT = 700, 384
_TOP = 56  # the prompt and the box


class WhoIsPlaying(Dialog):
    def __init__(
        self,
        shell: Shell,
        classes: Sequence[SchoolClass],
        sign_in: Callable[[Pupil], object],
        offer_guest: bool = False,
    ) -> None:
        """If there are `classes`, one of them is chosen first."""
        super().__init__(shell.body, "Who Is Playing", "That's Me")
        self._classroom, self._sign_in = shell.visit.classroom, sign_in
        self._classes = {each.label: each.id for each in classes}
        self._choices = list(self._classes)  # classes, and then names
        self._found: list[str] = []
        self._practiced: set[str] = set()  # the names of those who have had their turn today
        self._adding = self._may_add = False
        self._make_stage(shell)
        if offer_guest:
            self._add_button("Stay a Guest", lambda: self._leave(GUEST))
        self._new = self._add_button("New Name", self._new_name)
        if classes:
            self._show()
        else:
            self._show_names()
        self.bind("<Key>", self._on_key)
        self.open(self.box)

    def accept(self) -> None:
        typed, kind = tidy(self.box.get()), "class" if self._classes else "name"
        if not typed:
            raise Refusal(f"Click your {kind}, or type it in the box.")
        if self._adding or not (self._found or self._classes):
            self._add(typed)
        elif len(self._found) == 1:
            self._pick(0)
        else:
            how_many = "More than one" if self._found else "No"
            raise Refusal(f"{how_many} {kind} starts like that. Click yours.")

    def submit(self) -> None:
        """The dialog stays open while a new name is being confirmed."""
        try:
            self.accept()
        except Refusal as refusal:
            self.complain(str(refusal))

    def _make_stage(self, shell: Shell) -> None:
        zoom = shell.body.zoom
        room = self.winfo_screenwidth() / zoom.px(1000) * 1000 - 3 * theme.MARGIN
        self._width = width = min(_WIDTH, room)
        stage = self._stage = Stage(self.body, zoom, (width, _HEIGHT))
        stage.configure(width=zoom.px(width), height=zoom.px(_HEIGHT))
        stage.pack()
        prompt = 0, 0, width / 2 - 8, _TOP - 10
        self._prompt = stage.caption(prompt, "", theme.TITLE, theme.ACCENT, bold=True)
        self._prompt.configure(anchor="w", justify="left")
        self.box = WordBox(stage, zoom, 2 * LONGEST_NAME)
        self.box.on_change = self._show
        stage.put(self.box, (width / 2, 0, width / 2 - 6, _TOP - 10))
        self._grid = ButtonGrid(stage, self._pick)
        self.box.bind("<Down>", lambda _: self._grid.focus_first())
        self._advice = stage.caption(None, "", theme.HEADING, theme.MUTED)
        self._keys = Keys(stage, zoom, self.box.type, _HEIGHT - _TOP)

    def _on_key(self, event: "tk.Event[tk.Misc]") -> None:
        """A letter goes to the box even while a button has the focus, which Enter would press."""
        if event.char.isalpha() and event.widget is not self.box:
            self.box.type(event.char)

    def _add_button(self, text: str, command: Callable[[], object]) -> ttk.Button:
        made = ttk.Button(self.buttons, text=text, command=command)
        made.pack(side="left", after=self.ok, padx=(theme.px(self, theme.GAP), 0))
        return made

    def _show_names(self) -> None:
        settings = self._classroom.settings()
        roster = in_order(self._classroom.roster(), settings.by_surname)
        self._classes, self._choices = {}, [pupil.name for pupil in roster]
        choices = load_choices(self._classroom, (pupil.id for pupil in roster))
        today = self._classroom.today.isoformat()
        self._practiced = {
            pupil.name for pupil in roster if choices[pupil.id].practiced_on == today
        }
        self._may_add = not settings.locked
        self._adding = self._may_add and not roster
        self._keys.show_writing(["a", *self._choices])
        self.box.delete(0, "end")
        self._show()
        self.box.focus_set()

    def _show(self) -> None:
        typed = self.box.get()
        self._found = matching(typed, self._choices)
        shown = self._found if typed.strip() or not self._adding else []
        letters = self._adding or (not shown and self._may_add)
        width = self._width - SIDE_WIDTH if letters else self._width
        room = width, _HEIGHT - _TOP
        picked = len(shown) == 1 and bool(typed.strip()) and not self._adding
        self._prompt.show(self._prompt_text(letters))
        checked = [place for place, name in enumerate(shown) if name in self._practiced]
        self._grid.show(shown, room, picked, checked)
        self._stage.put(self._grid, (0, _TOP, *room))
        if self._may_add:
            self._advice.show("New here? Type your name, then press That's Me.")
        else:
            self._advice.show("No name starts like that. Check the spelling, or ask your teacher.")
        self._stage.put(self._advice, None if shown else (0, _TOP, *room))
        self._stage.put(self._keys, (room[0] + 6, _TOP, SIDE_WIDTH, room[1]) if letters else None)
        self._keys.capitalize(not typed or typed.endswith((" ", "-")))
        enable(self._new, self._may_add)
        self.error.pack_forget()

    def _prompt_text(self, has_letters: bool) -> str:
        if self._classes:
            return "Click your class"
        return "Type your name" if has_letters else "Click your name"

    def _new_name(self) -> None:
        self._adding = True
        self._show()
        self.box.focus_set()
        if self.box.get().strip():
            self.submit()

    def _pick(self, place: int) -> None:
        if self._classes:
            self._classroom.class_id = self._classes[self._found[place]]
            self._show_names()
        else:
            self._leave(self._classroom.pupil_called(self._found[place]))

    def _add(self, typed: str) -> None:
        name = checked_name(typed)

        def add() -> None:
            self._leave(self._classroom.pupil_called(name))

        if not self._may_add or key(name) in map(key, (*self._choices, GUEST.name)):
            add()  # which a locked list refuses
        else:
            question = f"“{name}” is not on the class list. Is that how your name is spelled?"
            confirm(self, "New Name", question, "Yes, Add Me", add)

    def _leave(self, pupil: Pupil) -> None:
        self.close()
        self._sign_in(pupil)
