"""Making one student of two names, and two students of one."""

from concurrent.futures import Future
from difflib import SequenceMatcher
from functools import partial

from hangman.core.letters import key
from hangman.core.refusal import Refusal
from hangman.core.school.pupils import Pupil
from hangman.report.tables import counted, listed, short_date
from hangman.store.school import class_list
from hangman.ui.kit.controls import Choice, gap
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, open_when


class MergeNamesDialog(JobDialog[None]):
    """Two or more students become one. If only one is given, the other is picked here."""

    def __init__(self, desk: Desk, who: list[Pupil]) -> None:
        super().__init__(desk, "Merge Names", "Merge")
        self._who = who
        names = listed([pupil.name for pupil in who], 6)
        if len(who) == 1:
            self.add_text(f"{names} is the same child as:", "Strong.TLabel")
            offered = [pupil for pupil in desk.overview.pupils if pupil not in who]
            likeliest = max(offered, key=lambda other: _likeness(other.name, names))
        else:
            self.add_text(f"These are one child: {names}. Keep the name:", "Strong.TLabel")
            offered = who
            likeliest = who[0]
        self.kept = Choice[Pupil](self.body, 36)
        self.kept.show(((pupil, pupil.name) for pupil in offered), likeliest)
        self.kept.pack(fill="x", pady=(0, gap(self)))
        self.add_text("All their work goes under the name chosen here.", "Muted.TLabel")
        self.open(self.kept)

    def work(self) -> Future[None]:
        kept = self.kept.value
        if kept is None:
            raise Refusal("Choose the name to keep.")
        others = [pupil for pupil in self._who if pupil != kept]
        return self.worker.change(f"Merge into {kept.name}", class_list.join, kept, others)

    def done(self, answer: None) -> None:
        self.desk.say("Their work is now under one name.")


class SeparateDialog(JobDialog[None]):
    """Parts two children who were merged, by the teacher or by having one name on two computers."""

    def __init__(self, desk: Desk, pupil: Pupil, records: list[class_list.PupilRecord]) -> None:
        super().__init__(desk, "Separate", "Separate")
        self._pupil = pupil
        self.add_text(f"{pupil.name} is {len(records)} records merged.", "Strong.TLabel")
        offered = [(record.id, _describe(record, pupil)) for record in records]
        self.record = self.add_choice("Which is another child?", offered, records[-1].id)
        self.name = self.add_field("That child's name", width=36)
        self.add_text(
            "Both keep the group and the support that they have now. To take back a merge that "
            "you have just made, use Undo instead.",
            "Muted.TLabel",
        )
        self.open(self.name)

    def work(self) -> Future[None]:
        pupil, record_id = self._pupil, self.record.value or ""
        return self.worker.change(
            f"Separate {pupil.name}", class_list.separate, pupil, record_id, self.name.text
        )

    def done(self, answer: None) -> None:
        self.desk.say("They are two students now, each with their own work.")


def separate(desk: Desk, pupil: Pupil) -> None:
    if not pupil.merged:
        desk.refuse(
            f"All of {pupil.name}'s work is under one record, so it cannot be separated. If two "
            "children use this name, add a name for the second. Then move any test with This Was "
            "Another Student, and use Don't Count These on that child's practice."
        )
        return
    records = desk.worker.read(class_list.records, pupil)
    open_when(desk, records, partial(SeparateDialog, desk, pupil))


def _describe(record: class_list.PupilRecord, pupil: Pupil) -> str:
    parts = [counted(record.results, "answer")]
    if record.results:
        parts.append(f"{short_date(record.first_day)} to {short_date(record.last_day)}")
    if record.id == pupil.id:
        parts.append("first on this computer")
    return ", ".join(parts)


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, key(one), key(other)).ratio()
