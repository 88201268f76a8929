"""The cards of This Week: each shows some students' unit, their tests, and how they are doing."""

import tkinter as tk
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import ceil
from tkinter import ttk

from hangman.app.teacher.this_week import right_level
from hangman.app.teacher.this_week.right_level import ProposedMove
from hangman.app.teacher.this_week.week import Share, Week
from hangman.core.school.pupils import Pupil
from hangman.report.tables import counted, listed, short_date
from hangman.ui.kit import theme
from hangman.ui.kit.controls import WrappedLabel, elided, gap, shown, text_width
from hangman.ui.kit.link import Link
from hangman.ui.teacher.desk import Desk

_WIDE = 760  # a card this wide has its students beside the rest, and not under it
_MOST_DOTS = 5
_MOST_COLUMNS = 3
_MOST_WORDS = 8
_NAME_WIDTH = 110  # the least room for a name, where that lets another column fit


class WhitePanel(tk.Frame):
    """A white panel with a thin edge. Its contents go in `inside`."""

    def __init__(self, parent: tk.Misc, edge: str = theme.LINE) -> None:
        super().__init__(parent, background=edge)
        self.inside = ttk.Frame(self, style="White.TFrame", padding=(gap(self, 1.5), gap(self)))
        self.inside.pack(fill="both", expand=True, padx=theme.px(self, 1), pady=theme.px(self, 1))


class ShareCard(WhitePanel):
    def __init__(self, parent: tk.Misc, desk: Desk, week: Week, share: Share, width: int) -> None:
        """`width` is about how many pixels across the card will have."""
        super().__init__(parent)
        self._desk = desk
        self._share = share
        self._font = theme.font(self, theme.SMALL)
        self._is_wide = width >= theme.px(self, _WIDE)
        self._facts = ttk.Frame(self.inside, style="White.TFrame")
        self._roll = ttk.Frame(self.inside, style="White.TFrame")
        if self._is_wide:
            self.inside.columnconfigure((0, 1), weight=1, uniform="halves")
            self._facts.grid(row=0, column=0, sticky="new", padx=(0, gap(self, 3)))
            self._roll.grid(row=0, column=1, sticky="new")
            width //= 2
        else:
            self._facts.pack(fill="x")
            self._roll.pack(fill="x")
        self._room = width - gap(self, 5)
        self._add_unit(among_others=len(week.shares) > 1)
        self._add_tests()
        if not share.pupils:
            if desk.overview.pupils:
                self._add_text("Nobody is in this group yet. Move students here under Students.")
        elif week.is_break:
            self._add_text("This week is a break, so no practice is expected.")
        elif share.unit:
            self._add_help()
            self._add_days_practiced()
        self._add_proposed_moves()

    def _add_unit(self, among_others: bool) -> None:
        share = self._share
        facts = []
        if among_others:
            title = f"{share.who} ({len(share.pupils)})"
            self._add_text(title, "Topic.White.TLabel")
        elif share.pupils:
            facts.append(counted(len(share.pupils), "student"))
        if share.unit:
            name = shown(share.unit.name.removesuffix(f": {share.who}"), 80)
            points = theme.TITLE if self._is_wide else theme.LARGE
            heading = Link(self._facts, name, partial(self._open_unit, share.unit.id), points, True)
            heading.configure(wraplength=self._room)
            heading.pack(anchor="w")
            facts.append(counted(share.unit.size, "word"))
        if share.since:
            facts.append(f"since {short_date(str(share.since))}")
        if facts:
            self._add_text(", ".join(facts))
        if share.warning:
            self._add_text(share.warning, "Error.White.TLabel")
        if share.coming:
            name, day = share.coming
            self._add_text(f"Next: {shown(name, 60)}, on {short_date(str(day))}")
        elif share.unit:
            self._add_text("Nothing is planned after this.")

    def _add_tests(self) -> None:
        if self._share.tests:
            self._add_topic(self._facts, "Tests")
        for test in self._share.tests:
            title = f"{test.title}: mark the papers" if test.needs_marking else test.title
            self._add_link(title, partial(self._desk.show_test, test.test_id))
            self._add_text(test.progress, "White.TLabel")

    def _add_help(self) -> None:
        share = self._share
        self._add_topic(self._facts, "Needs help")
        if share.nobody_started:
            self._add_text("Nobody has started these words yet.")
            return
        if not share.needs_help:
            self._add_text("Nobody so far.")
            return
        pupils = {pupil.name: pupil for pupil in share.pupils}
        table = ttk.Frame(self._facts, style="White.TFrame")
        table.pack(fill="x")
        table.columnconfigure(1, weight=1)
        name_room = min(self._widest_name(share.pupils), self._room * 2 // 5)
        for row, difficulty in enumerate(share.needs_help):
            self._name_link(table, pupils[difficulty.name], name_room).grid(
                row=row, column=0, sticky="nw"
            )
            words = self._fitting_words(difficulty.wrong, self._room - name_room - gap(self, 2))
            if difficulty.score:
                words = f"scored {difficulty.score}"
            wrong = WrappedLabel(table, words, "Error.White.TLabel")
            wrong.grid(row=row, column=1, sticky="ew", padx=(gap(self), 0))

    def _add_days_practiced(self) -> None:
        share = self._share
        self._add_topic(self._roll, "Days practiced")
        table = ttk.Frame(self._roll, style="White.TFrame")
        table.pack(fill="x")
        days_width = text_width(self, "●" * _MOST_DOTS, self._font) + gap(self, 1.5)
        narrowest = min(self._widest_name(share.pupils), theme.px(self, _NAME_WIDTH))
        across = max(1, min(_MOST_COLUMNS, self._room // (narrowest + days_width)))
        name_room = self._room // across - days_width
        down = ceil(len(share.pupils) / across)
        for place, pupil in enumerate(share.pupils):
            column, row = divmod(place, down)
            link = self._name_link(table, pupil, name_room)
            link.configure(takefocus=False)  # the keys reach every child from Reports
            link.grid(row=row, column=2 * column, sticky="w")
            days = share.days_practiced.get(pupil.id, 0)
            style = "Good.White.TLabel" if days else "Muted.White.TLabel"
            label = ttk.Label(table, text=_days_text(days), style=style)
            label.grid(row=row, column=2 * column + 1, sticky="w", padx=(gap(self, 0.75), 0))
            table.columnconfigure(2 * column + 1, weight=1, uniform="days")

    def _add_proposed_moves(self) -> None:
        if self._share.proposed_moves:
            self._add_topic(self._facts, "Right level?")
        for proposal in self._share.proposed_moves:
            self._add_text(proposal.finding, "White.TLabel")
            self._add_link(shown(proposal.move.label), partial(self._move, proposal))
            self._add_link("Leave as is", partial(self._leave, proposal.pupil))

    def _move(self, proposal: ProposedMove) -> None:
        desk, pupil = self._desk, proposal.pupil
        what = pupil, proposal.move, desk.now().date()
        job = desk.worker.change(f"Change {pupil.name}'s words", right_level.make_move, *what)
        desk.change(job, lambda _: desk.say(f"Changed for {pupil.name}, from today."))

    def _leave(self, pupil: Pupil) -> None:
        desk = self._desk
        news = f"No move is proposed for {pupil.name} for {right_level.QUIET_WEEKS} weeks."
        what = pupil, desk.now().date()
        job = desk.worker.change(f"Leave {pupil.name} as is", right_level.leave, *what)
        desk.change(job, lambda _: desk.say(news))

    def _add_topic(self, parent: ttk.Frame, text: str) -> None:
        space = gap(self, 1.5 if self._is_wide else 0.75)
        label = ttk.Label(parent, text=text, style="Topic.White.TLabel")
        label.pack(anchor="w", pady=(space, 0))

    def _add_text(self, text: str, style: str = "Muted.White.TLabel") -> None:
        WrappedLabel(self._facts, shown(text), style).pack(fill="x")

    def _add_link(self, text: str, command: Callable[[], object]) -> None:
        link = Link(self._facts, text, command)
        link.configure(wraplength=self._room)
        link.pack(anchor="w")

    def _name_link(self, parent: tk.Misc, pupil: Pupil, room: int) -> Link:
        name = elided(self, shown(pupil.name), room, self._font)
        return Link(parent, name, partial(self._desk.show_student, pupil.id))

    def _widest_name(self, pupils: Iterable[Pupil]) -> int:
        return max(text_width(self, shown(pupil.name), self._font) for pupil in pupils)

    def _fitting_words(self, words: Sequence[str], room: int) -> str:
        """As many of the words as fit on one line, and how many more there are."""
        for count in range(_MOST_WORDS, 0, -1):
            text = shown(listed(words, count))
            if text_width(self, text, self._font) <= room:
                return text
        return counted(len(words), "word")

    def _open_unit(self, unit_id: int) -> None:
        self._desk.show_unit(unit_id)
        self._desk.show_page("Words")


def _days_text(days: int) -> str:
    if days > _MOST_DOTS:
        return f"{days} days"
    if days:
        return "●" * days
    return "not yet"
