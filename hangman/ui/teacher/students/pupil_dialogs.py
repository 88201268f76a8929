"""Adding, moving, merging and separating pupils, and setting their support."""

from collections.abc import Callable
from concurrent.futures import Future
from difflib import SequenceMatcher
from functools import partial
from typing import Any, TypeVar

from hangman.app.teacher.students import roster
from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.audience import Audience
from hangman.core.school.names import ClassList
from hangman.core.school.pupils import Pupil
from hangman.report.tables import counted, listed, short_date
from hangman.store.school import class_list
from hangman.ui.kit import theme
from hangman.ui.kit.controls import Choice, Tick, gap
from hangman.ui.kit.table import ListColumn, Row, RowList
from hangman.ui.kit.text_box import PasteBox
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, open_large, open_when
from hangman.ui.teacher.page import unit_choices

T = TypeVar("T")

_WORD_LIMITS = range(1, 41)


class AddDialog(JobDialog[list[str]]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Add Pupils", "Add")
        self.where = Choice[Audience](self.buttons, 20)
        whole, *groups = desk.overview.audiences
        self.where.show([(whole[0], "No group"), *groups], None)
        if groups:
            self.where.pack(side="left", padx=(0, gap(self, 2)), before=self.ok)
        self.pasted = PasteBox(self.body, "Class list", self._preview)
        self.pasted.pack_propagate(False)
        self.pasted.configure(width=theme.px(self, 270))
        self.pasted.pack(side="left", fill="y", padx=(0, gap(self, 1.5)))
        empty = "Paste your class list,\nor type one name a line."
        self.names = RowList(self.body, [ListColumn("Name", 170), ListColumn("", 320)], empty)
        self.names.pack(fill="both", expand=True)
        # The clipboard may hold anything, such as this week's words, so typing replaces it.
        self.pasted.box.tag_add("sel", "1.0", "end-1c")
        open_large(self, self.pasted.box, 900, 560)
        self._preview()

    def work(self) -> Future[list[str]]:
        where = self.where.value or Audience()
        return self.worker.write(roster.add, self.pasted.text, self.desk.now(), *where)

    def done(self, answer: list[str]) -> None:
        self.desk.say(f"Added {counted(len(answer), 'pupil')}.")

    def _preview(self) -> None:
        job = self.worker.read(roster.preview, self.pasted.text, self.desk.overview.class_id)
        self.desk.jobs.latest(self, job, self._show, self.complain)

    def _show(self, found: ClassList) -> None:
        self.error.pack_forget()
        skipped = [((text, f"Skipped. {why}"), "wrong") for text, why in found.skipped]
        rows = skipped + [((name, ""), "") for name in found.names]
        self.names.show(Row(place, *row) for place, row in enumerate(rows))
        self.ok.configure(
            text=f"Add {counted(len(found.names), 'Pupil')}" if found.names else "Add"
        )


class MoveDialog(JobDialog[None]):
    def __init__(self, desk: Desk, who: list[Pupil]) -> None:
        super().__init__(desk, "Move to a Group", "Move")
        self._who, overview = who, desk.overview
        self.add_text(listed([pupil.name for pupil in who], 5), "Strong.TLabel")
        places = [*overview.audiences[1:], (Audience(overview.class_id), "No group")]
        for other in (each for each in overview.school.classes if each.id != overview.class_id):
            places.append((Audience(other.id), f"The class {other.label}"))
            groups = overview.school.groups_of(other.id)
            places += [(Audience(other.id, g.id), f"{other.label}, {g.name}") for g in groups]
        self.where = self.add_choice("Move to", places)
        self.name = self.add_field("Or to a new group, called", width=36)
        note = "They have that group's unit from today. Their earlier weeks stay as they were."
        if any(pupil.id in overview.own_units for pupil in who):
            note += " A unit of their own comes first, until you take it off under Support."
        self.add_text(note, "Muted.TLabel")
        self.open(self.where if overview.groups else self.name)

    def work(self) -> Future[None]:
        name, here = self.name.text.strip(), Audience(self.desk.overview.class_id)
        where = here if name else self.where.value or here
        return self.worker.write(roster.move, self._who, where, name, self.desk.now().date())

    def done(self, answer: None) -> None:
        self.desk.say(f"Moved {counted(len(self._who), 'pupil')}.")


class SeparateDialog(JobDialog[None]):
    """Undoes a join, whether the teacher made it or two computers' equal names did."""

    def __init__(self, desk: Desk, pupil: Pupil, aliases: list[class_list.Alias]) -> None:
        super().__init__(desk, "Separate", "Separate")
        self._pupil = pupil
        self.add_text(f"{pupil.name} is {len(aliases)} records joined.", "Strong.TLabel")
        labels = [
            f"{counted(each.results, 'result')}"
            + f", {short_date(each.first_day)} to {short_date(each.last_day)}" * bool(each.results)
            + ", first on this computer" * (each.id == pupil.id)
            for each in aliases
        ]
        offered = zip((each.id for each in aliases), labels, strict=True)
        self.alias = self.add_choice("Which is another child?", offered, aliases[-1].id)
        self.name = self.add_field("That child's name", width=36)
        self.open(self.name)

    def work(self) -> Future[None]:
        what = self._pupil, self.alias.value or "", self.name.text
        return self.worker.write(class_list.separate, *what)

    def done(self, answer: None) -> None:
        self.desk.say("They are two pupils now, each with their own results.")


def separate(desk: Desk, pupil: Pupil) -> None:
    open_when(
        desk, desk.worker.read(class_list.aliases, pupil), partial(SeparateDialog, desk, pupil)
    )


class JoinDialog(JobDialog[None]):
    """Two or more ticked pupils become one. With only one, the other is picked here."""

    def __init__(self, desk: Desk, group: list[Pupil]) -> None:
        super().__init__(desk, "Merge Names", "Merge")
        self._group = group
        names = listed([pupil.name for pupil in group], 6)
        if len(group) == 1:
            self.add_text(f"{names} is the same child as:", "Strong.TLabel")
            others = [pupil for pupil in desk.overview.pupils if pupil not in group]
            likeliest = max(others, key=lambda other: _likeness(other.name, names))
        else:
            self.add_text(f"These are one child: {names}. Keep the name:", "Strong.TLabel")
            others, likeliest = group, group[0]
        self.kept = Choice[Pupil](self.body, 36)
        self.kept.show(((pupil, pupil.name) for pupil in others), likeliest)
        self.kept.pack(fill="x", pady=(0, gap(self)))
        self.add_text(
            "All their results go under the name chosen here. Separate… undoes it.",
            "Muted.TLabel",
        )
        self.open(self.kept)

    def work(self) -> Future[None]:
        if (kept := self.kept.value) is None:
            raise Refusal("Choose the name to keep.")
        others = [pupil for pupil in self._group if pupil != kept]
        return self.worker.write(class_list.join, kept, others)

    def done(self, answer: None) -> None:
        self.desk.say("Their results are now under one name.")


class SupportDialog(JobDialog[None]):
    """What differs within a group stays as it is, unless the teacher changes it."""

    def __init__(self, desk: Desk, group: list[Pupil]) -> None:
        super().__init__(desk, "Support", "Save")
        self._group = group
        self.add_text(listed([pupil.name for pupil in group], 5), "Strong.TLabel")
        units = {0: "Their group's or the class's" if desk.overview.groups else "The class's"}
        units |= dict(unit_choices(desk.overview))
        sizes = sorted({*_WORD_LIMITS, *(pupil.support.word_limit for pupil in group)} - {0})
        limits = {0: "All of them"} | {size: f"The first {size}" for size in sizes}
        self.controls: dict[str, Choice[int | None] | Tick] = {
            "unit_id": self._choice("Unit", units, lambda p: desk.overview.own_units.get(p.id, 0)),
            "word_limit": self._choice("Words", limits, lambda p: p.support.word_limit),
            "large_text": self._tick("Larger text", lambda p: p.support.large_text),
            "no_flash": self._tick(
                "No timed flash: words stay until hidden", lambda p: p.support.no_flash
            ),
            "no_guessing": self._tick(
                "No guessing: Learn leaves the hangman out", lambda p: p.support.no_guessing
            ),
        }
        self.open(self.controls["unit_id"])

    def work(self) -> Future[None]:
        values: dict[str, Any] = {name: control.value for name, control in self.controls.items()}
        changes = {name: value for name, value in values.items() if value is not None}
        return self.worker.write(roster.set_support, self._group, self.desk.now().date(), **changes)

    def done(self, answer: None) -> None:
        self.desk.say(f"Saved the support of {counted(len(self._group), 'pupil')}.")

    def _shared(self, part: Callable[[Pupil], T]) -> T | None:
        values = {part(pupil) for pupil in self._group}
        return values.pop() if len(values) == 1 else None

    def _choice(
        self, label: str, offered: dict[int, str], part: Callable[[Pupil], int]
    ) -> Choice[int | None]:
        shared = self._shared(part)
        mixed = [(None, "As each has now")] if shared is None else []
        return self.add_choice(label, [*mixed, *offered.items()], shared)

    def _tick(self, label: str, part: Callable[[Pupil], bool]) -> Tick:
        shared = self._shared(part)
        tick = Tick(self.body, label + " (some have this)" * (shared is None), shared)
        tick.pack(anchor="w")
        return tick


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, key(one), key(other)).ratio()
