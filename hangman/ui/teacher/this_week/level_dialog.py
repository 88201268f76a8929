"""What the teacher can do for a child whose lists are too hard or too easy."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any

from hangman.app import ready_made
from hangman.app.teacher.this_week import right_level
from hangman.app.teacher.this_week.right_level import Misfit
from hangman.core.refusal import Refusal
from hangman.store.database import Connection
from hangman.store.school import class_list
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog

_SHORTER = (12, 10, 8, 5)
_Change = Callable[[Connection], Any]


class LevelDialog(JobDialog[Any]):
    def __init__(self, desk: Desk, misfit: Misfit) -> None:
        super().__init__(desk, "The Right Level", "Apply")
        pupil, today = misfit.pupil, desk.now().date()
        self._child, size = pupil.name, len(misfit.pretests[-1].words)
        self.add_text(misfit.finding, "Strong.TLabel")
        self.add_text(
            f"These words may be too {'hard' if misfit.too_hard else 'easy'}. "
            "Nothing changes unless you choose it."
        )
        limit = partial(class_list.set_support, who=[pupil])
        if misfit.too_hard:
            lengths = {n: f"The first {n} words" for n in _SHORTER if n < size}
        else:
            lengths = {0: "All of the words"} if pupil.support.word_limit else {}
        offers: dict[str, list[tuple[_Change, str]]] = {
            "A shorter list" if misfit.too_hard else "A longer list": [
                (partial(limit, word_limit=n), label) for n, label in lengths.items()
            ],
            "Another group": [
                (partial(right_level.move, pupil=pupil, group_id=group.id, today=today), group.name)
                for group in desk.overview.groups
                if group.id != pupil.group_id
            ],
            "A ready-made year of their own, a unit a week": [
                (
                    partial(right_level.give_year, pupil=pupil, collection=each, today=today),
                    f"{each.name}: {each.about}",
                )
                for each in ready_made.COLLECTIONS
            ],
        }
        self.choices = [
            self.add_choice(label, [(None, "No"), *offered])
            for label, offered in offers.items()
            if offered
        ]
        self.open(self.choices[0])

    def work(self) -> Future[Any]:
        changes = [choice.value for choice in self.choices if choice.value]
        if not changes:
            raise Refusal("Choose a change, or Cancel.")
        return self.worker.change(f"Change {self._child}'s level", _apply, changes)

    def done(self, answer: Any) -> None:
        self.desk.say(f"Changed for {self._child}, from today.")


def _apply(db: Connection, changes: list[_Change]) -> None:
    for change in changes:
        change(db)
