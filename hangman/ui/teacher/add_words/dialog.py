"""Add Words: the teacher's text with its words highlighted, and the resulting list beside it."""

import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from tkinter import ttk
from typing import Any

from hangman.app.teacher.add_words import advice, previewing, report
from hangman.app.teacher.add_words.importing import Outcome
from hangman.app.teacher.add_words.previewing import Choices, Draft, ImportProgress, Preview
from hangman.core.refusal import Refusal
from hangman.report.tables import counted
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.controls import (
    Choice,
    Tick,
    WrappedLabel,
    add_button,
    gap,
    shown,
)
from hangman.ui.teacher.add_words.highlighter import Edit, Highlighter
from hangman.ui.teacher.add_words.list_settings import ListSettings
from hangman.ui.teacher.add_words.list_table import ListTable
from hangman.ui.teacher.add_words.result_pane import ResultPane
from hangman.ui.teacher.add_words.source_pane import SourcePane
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, open_large
from hangman.wordlists import remarking
from hangman.wordlists.document import Document
from hangman.wordlists.marking import MarkedText
from hangman.wordlists.sources import Origin

_NOTHING = Draft(Origin(), MarkedText(Document(), ""))
_HOW_TO_START = "Copy your list and click Paste, or open its file, or type one word on each line."
_HOW_TO_MARK = "Click a word to take it or leave it. Drag over text for more choices."
_ENCODINGS = (
    (None, "Automatic"),
    ("utf-8", "Unicode"),
    ("windows-1252", "Western European"),
    ("windows-1250", "Central European"),
    ("windows-1251", "Cyrillic"),
    ("windows-1253", "Greek"),
    ("mac-roman", "Old Mac"),
)
_MOST_TOLD = 3
_PROGRESS_SECONDS = 0.2


def add_words(desk: Desk, then: Callable[[int], object]) -> None:
    """Open Add Words on what is on the clipboard. `then` is given the first added unit's ID."""
    AddWordsDialog(desk, then)


class AddWordsDialog(JobDialog[Outcome]):
    def __init__(self, desk: Desk, then: Callable[[int], object]) -> None:
        super().__init__(desk, "Add Words", "Add")
        self._then = then
        self._draft = _NOTHING
        self._history: list[Draft] = []
        self._list_index = 0  # of the list whose name and words are in view
        self._preview: Preview | None = None
        self._is_reading = False
        self._is_typed = False  # whether the latest change was to the text itself
        self._adds_once_read = False
        self._progress = ImportProgress()
        self._watching = Alarm(self, self._show_progress)
        self._lay_out_panes()
        self._lay_out_choices()
        self.bind("<<Undo>>", self._on_undo_key)
        for widget in (self.highlighter.view.text, self.settings.name, self.ok):
            widget.bind("<<Paste>>", self._on_paste_key)
        open_large(self, self.highlighter.view.text, 1100, 660)
        self._read(Origin(text=self.source.clipboard()), self._show_clipboard)

    def submit(self) -> None:
        """Add what is shown, once any text that was just typed has been read."""
        if self.source.pass_on_typing() or self._is_reading:
            self._adds_once_read = self.source.is_typing
            return
        self._take_settings()
        # Words are removed from a unit only after the preview has named them.
        preview = self._preview
        is_previewed = preview and preview.draft is self._draft and preview.choices == self._choices
        if is_previewed or not self.replace.value:
            super().submit()
        else:
            self._ask_for_preview()

    def work(self) -> Future[Outcome]:
        self.desk.jobs.drop(self)
        arguments = self._draft.marking, self._choices, self._watch()
        return self.worker.run(previewing.add, self.worker.database, *arguments)

    def done(self, answer: Outcome) -> None:
        added = counted(sum(change.added for change in answer.changes), "word")
        given = [each._replace(replaces="") for each in answer.given if not each.stays]
        lines = [f"Added {added}.", *report.given_lines(given[:_MOST_TOLD])]
        self.desk.say(" ".join([*lines, advice.groups_staying(answer.given)]).strip())
        self._then(answer.changes[0].unit_id)

    def complain(self, text: str) -> None:
        if self._progress.stop.is_set():
            self.close()
            self.desk.say(text)
        else:
            self._is_reading = False
            self._stop_watching()
            super().complain(text)

    def unsaved(self) -> str:
        return "The words that you typed" if self.source.has_typed_text else ""

    def close(self) -> None:
        if self.working:  # The work stops, and its refusal then closes the dialog.
            self._progress.stop.set()
        super().close()

    def destroy(self) -> None:
        self._progress.stop.set()
        super().destroy()

    def _lay_out_panes(self) -> None:
        self._panes = ttk.Frame(self.body)
        self._panes.pack(fill="both", expand=True)
        has_groups = bool(self.desk.overview.groups)  # then the choice of a group needs a control
        self.source = SourcePane(self._panes, self.desk, "Your text", self._read, has_groups)
        self.highlighter = Highlighter(self.source, self._edit)
        self.source.hold(self.highlighter.view, _HOW_TO_MARK, _HOW_TO_START)
        right, bar = self.source.add_result_side()
        self._undo = add_button(bar, "Undo", self._take_back, side="right")
        self.count = ttk.Label(bar, style="Strong.TLabel", width=1)
        self.count.pack(side="left", fill="x", expand=True)
        self.result = ResultPane(right, self._edit)
        self.result.pack(fill="both", expand=True)
        self.lists = ListTable(self.body, self._tick)
        self.lists.on_select(self._on_list_selected)

    def _lay_out_choices(self) -> None:
        self.settings = ListSettings(self.body, self.desk, self._on_settings_changed)
        self.settings.pack(side="bottom", fill="x", pady=(gap(self), 0), before=self._panes)
        self.buttons.pack_configure(fill="x", pady=gap(self, 1.25))
        self.summary = WrappedLabel(self.buttons, style="TLabel")
        self.summary.pack(side="left", fill="x", expand=True, before=self.ok)
        self.replace = Tick(self.buttons, "Replace its words", False, command=self._ask_for_preview)
        self.encoding = Choice[str | None](self.buttons, 16, self._choose_encoding)
        self.encoding.show(((name, f"Accents: {label}") for name, label in _ENCODINGS), None)

    @property
    def _choices(self) -> Choices:
        delivery = self.settings.delivery(self._draft.marking)
        return Choices(delivery, self.settings.keeps_current, bool(self.replace.value))

    @property
    def _typos(self) -> dict[str, str]:
        """The typos that the latest preview found."""
        return self._preview.outcome.imported.typos if self._preview else {}

    def _read(self, origin: Origin, then: Callable[[Draft], object] | None = None) -> None:
        if self.working:
            return
        self._is_reading = True
        groups = [group.name for group in self.desk.overview.groups]
        job = self.worker.run(previewing.read, origin, groups, self._watch())
        self.desk.jobs.latest(self, job, then or self._show_reading, self.complain)

    def _show_clipboard(self, draft: Draft) -> None:
        """The clipboard may hold anything, so it is shown only if it looks like a list."""
        if len(draft.marking.marks) + len(draft.marking.likely) < 2:
            self.source.show_editor()
            draft = _NOTHING
        self._show_reading(draft)

    def _show_reading(self, draft: Draft) -> None:
        self._is_reading = False
        keeps_name = self.source.is_typing or not self._draft.marking.words
        draft = draft._replace(marking=self.settings.carried_over(draft.marking, keeps_name))
        self._list_index = 0
        is_more_typing = self._is_typed and self.source.is_typing  # all of it is one step for Undo
        self._change_to(draft, can_undo=self._draft is not _NOTHING and not is_more_typing)
        self._is_typed = self.source.is_typing
        self.highlighter.reveal_list(0)
        if self._adds_once_read:
            self._adds_once_read = False
            self.submit()

    def _edit(self, edit: Edit) -> None:
        if self.working or self._is_reading:
            return
        self._take_settings()
        try:
            marking = edit(self._draft.marking)
        except Refusal as refusal:
            self.complain(str(refusal))
        else:
            self._change_to(self._draft._replace(marking=marking))

    def _change_to(self, draft: Draft, can_undo: bool = True) -> None:
        if can_undo:
            self._history.append(self._draft)
        self._draft = draft
        self._is_typed = False
        marking = draft.marking
        if self._list_index not in marking.words:
            self._list_index = next(iter(marking.words), 0)
        self.error.pack_forget()
        self.highlighter.show(marking, self._typos)
        self.settings.show(marking, self._list_index)
        _show_if(bool(self._history), self._undo, side="right", before=self.count)
        self._ask_for_preview()

    def _take_back(self) -> None:
        if self._history and not self.working:
            self.source.show_view()
            self._change_to(self._history.pop(), can_undo=False)

    def _ask_for_preview(self) -> None:
        if self.working or self._is_reading:
            return
        arguments = self._draft, self._choices, self._watch()
        job = self.worker.run(previewing.preview, self.worker.database, *arguments)
        self.desk.jobs.latest(self, job, self._show_preview, self.complain)

    def _show_preview(self, preview: Preview) -> None:
        old_typos = self._typos
        self._preview = preview
        self._stop_watching()
        marking, outcome = preview.draft.marking, preview.outcome
        if self._typos != old_typos:
            self.highlighter.show(marking, self._typos)
        has_several = len(marking.words) > 1
        self.lists.show_lists(preview)
        _show_if(has_several, self.lists, side="bottom", fill="x", before=self._panes)
        if has_several and self.lists.selection != [self._list_index]:
            self.lists.select(self._list_index)
        differs = any(change.left_over or change.removed for change in outcome.changes)
        _show_if(differs or bool(self.replace.value), self.replace, side="left", before=self.ok)
        may_be_misread = any(notice.is_about_encoding for notice in preview.draft.notices)
        is_chosen = preview.draft.origin.encoding is not None
        _show_if(may_be_misread or is_chosen, self.encoding, side="left", before=self.ok)
        self._show_list()

    def _show_list(self) -> None:
        if self._preview is None:
            return
        preview, index = self._preview, self._list_index
        marking = preview.draft.marking
        self.count.configure(text=advice.count(preview))
        if index not in marking.words:
            self.result.show_list(advice.notes_with_no_words(preview), [], 0)
            return
        lines = advice.word_lines(marking, index)
        unshown = len(marking.words[index]) - len(lines)
        self.result.show_list(advice.notes(preview, index), lines, unshown)

    def _on_list_selected(self) -> None:
        for index in self.lists.selection:
            if index != self._list_index and index in self._draft.marking.words:
                self._take_settings()
                self._list_index = index
                self.settings.show(self._draft.marking, self._list_index)
                self._ask_for_preview()
                self.highlighter.reveal_list(index)

    def _tick(self, index: int | None) -> None:
        self._edit(lambda marking: remarking.toggle_list(marking, index))

    def _choose_encoding(self, encoding: str | None) -> None:
        self._read(self._draft.origin._replace(encoding=encoding))

    def _on_settings_changed(self) -> None:
        self._take_settings()
        if self.settings.name.text.strip():  # an emptied box is about to be typed in
            self.settings.show(self._draft.marking, self._list_index)
        self._ask_for_preview()

    def _take_settings(self) -> None:
        """Put the name and the group that the settings row shows into the draft."""
        marking = self.settings.applied_to(self._draft.marking, self._list_index)
        if marking is not self._draft.marking:
            self._draft = self._draft._replace(marking=marking)

    def _on_undo_key(self, event: "tk.Event[tk.Misc]") -> str:
        if event.widget is not self.source.box:  # which takes back its own typing
            self._take_back()
        return "break"

    def _on_paste_key(self, event: "tk.Event[tk.Misc]") -> str | None:
        """A paste is a new list, unless it is one line for the name."""
        if event.widget is self.settings.name and "\n" not in self.source.clipboard().strip():
            return None
        self.source.paste()
        return "break"

    def _watch(self) -> ImportProgress:
        """Stop the work that is under way, and begin to watch the next."""
        self._progress.stop.set()
        self._progress = ImportProgress()
        self._watching.set(_PROGRESS_SECONDS)
        return self._progress

    def _show_progress(self) -> None:
        self.summary.configure(text=shown(f"{self._progress.doing or 'Waiting'}…", 80))
        self._watching.set(_PROGRESS_SECONDS)

    def _stop_watching(self) -> None:
        self._watching.cancel()
        self.summary.configure(text=shown(advice.summary(self._preview)) if self._preview else "")


def _show_if(is_wanted: bool, widget: tk.Widget, **packing: Any) -> None:
    """Pack a control that only some lists need, a gap away from its neighbors, or hide it."""
    if not is_wanted:
        widget.pack_forget()
    elif packing["side"] == "bottom":
        widget.pack(packing, pady=(gap(widget), 0))
    else:
        widget.pack(packing, padx=gap(widget))
