"""Paste List and Open File: see how the list was read, correct that, then add it."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from itertools import islice
from tkinter import filedialog, ttk

from hangman.app.teacher.add_words import import_notices, import_preview
from hangman.app.teacher.add_words.import_preview import Draft, ImportProgress, Preview
from hangman.app.teacher.add_words.import_wording import sentence
from hangman.app.teacher.add_words.importing import Outcome
from hangman.core.school.audience import Audience
from hangman.report.tables import counted, listed
from hangman.ui.kit import theme
from hangman.ui.kit.alarm import Alarm
from hangman.ui.kit.buttons import enable
from hangman.ui.kit.controls import Choice, Tick, add_row, gap, shown
from hangman.ui.kit.text_box import PasteBox, TextBox
from hangman.ui.teacher.add_words.reading_view import HELD, ReadingView
from hangman.ui.teacher.add_words.recipients import Recipients
from hangman.ui.teacher.desk import Desk
from hangman.ui.teacher.dialogs import JobDialog, ask_paths, open_large
from hangman.wordlists.notices import Doubt, Notice, SkipReason, Topic
from hangman.wordlists.pieces import Role

_AUTOMATIC = "automatic"
_REPLACE = "Replace the words of a unit that exists"
_WAYS_TO_READ = (
    (None, _AUTOMATIC),
    ("word", "One word or phrase a line"),
    ("words", "Nothing but words"),
    ("word,hint", "Word, then meaning"),
    ("hint,word", "Meaning, then word"),
)
_COLUMN_ADVICE = "To change that, say what a column holds."
_ADVICE = {
    Doubt.KEPT: "If so, click it, then Heading or Leave Out.",
    Doubt.NOT_KEPT: "If so, click it, then Word.",
    Doubt.SPLIT_AT_SPACES: "Join makes a phrase of two.",
    Doubt.KEPT_WHOLE: "If so, click it, then Split.",
    Doubt.SECOND_SPELLING: "Split makes two words.",
    Doubt.MEANING_BELOW: "Split makes words of both.",
    Doubt.LIST_AS_MEANING: "If so, click it, then Split.",
    Doubt.NAMED_LIST: "If not, read the list as “Word, then meaning”.",
    Doubt.COLUMN_OF_CLUES: _COLUMN_ADVICE,
    Doubt.COLUMNS_OF_WORDS: _COLUMN_ADVICE,
    Doubt.COLUMNS_OF_LISTS: _COLUMN_ADVICE,
    Topic.ENCODING_GUESSED: "If accents look wrong, choose an Encoding.",
    Topic.ENCODING_MIXED: "If need be, choose an Encoding.",
    Topic.NO_WORDS: "To keep a line, click it, then Word.",
    Topic.LEFT_OVER: f"To remove such words, tick “{_REPLACE}”.",
}
_ENCODINGS = ("utf-8", "windows-1252", "windows-1250", "windows-1251", "windows-1253", "mac-roman")
_MOST_SHOWN = 1000
_MOST_TOLD = 4
_TYPING_SECONDS = 0.3
_PULSE_SECONDS = 0.05


def open_files(desk: Desk, then: Callable[[int], object]) -> None:
    if paths := ask_paths(desk, filedialog.askopenfilenames, title="Open Word Lists"):
        ImportDialog(desk, then, tuple(paths))


class ImportDialog(JobDialog[Outcome]):
    """For files, or with none for the clipboard. `then` is given the first unit's ID."""

    def __init__(
        self,
        desk: Desk,
        then: Callable[[int], object],
        paths: tuple[str, ...] = (),
        audience: Audience | None = None,
    ) -> None:
        names = listed([os.path.basename(path) for path in paths], 3)
        super().__init__(desk, f"Add Words from {names}" if paths else "Paste List", "Add")
        self._then, self._paths = then, paths
        self._progress = ImportProgress()
        self._asked: Draft | None = None
        self._previewed: Preview | None = None  # of what was last asked, if it can be added
        self._latest: Preview | None = None
        self._once_shown: Callable[[], object] | None = None
        self._play = False
        self._typing = Alarm(self, self._preview)
        self._pulse = Alarm(self, self._show_progress)
        self._lay_out_options(audience)
        self.pasted = None if paths else PasteBox(self.body, "Your list", self._preview)
        if self.pasted:
            self.name.bind("<<Paste>>", self._on_paste_into_name)
            self.pasted.pack_propagate(False)
            self.pasted.configure(width=theme.px(self, 290))
            self.pasted.pack(side="left", fill="y", padx=(0, gap(self, 1.5)))
        self.reading = ReadingView(self.body, self._preview, with_source=bool(paths))
        self.remarks = TextBox(self.body, lines=4)
        self.remarks.pack(side="bottom", fill="x", pady=(gap(self), 0))
        self.reading.pack(fill="both", expand=True)
        self._lay_out_buttons()
        focus = self.pasted.box if self.pasted and not self.pasted.text.strip() else self.name
        open_large(self, focus, 1100, 660)
        self._preview()

    @property
    def draft(self) -> Draft:
        encoding = self.encoding.get().strip().removeprefix(_AUTOMATIC) or None
        text, unit = self.pasted.text if self.pasted else "", self.name.get().strip() or None
        choices = bool(self.replace.value), self.recipients.keeps_current
        return Draft(
            self._paths,
            text,
            unit,
            self.columns.value,
            encoding,
            *choices,
            self.reading.edits,
            self.recipients.delivery,
        )

    def submit(self, play: bool = False) -> None:
        if self._previewed and self._asked == self.draft:
            if not self.working:
                self._play = play
                super().submit()
            return
        self._preview()
        if self._is_only_renamed:
            self._once_shown = partial(self.submit, play)

    @property
    def _is_only_renamed(self) -> bool:
        """A new name needs no second look, unless words could be lost."""
        latest, draft = self._latest, self.draft
        if not latest or latest.outcome.imported.wordless or draft.replace:
            return False
        return latest.draft != draft == latest.draft._replace(unit=draft.unit)

    def work(self) -> Future[Outcome]:
        assert self._previewed
        what = self._previewed, self._play, self._watch()
        return self.worker.run(import_preview.apply, self.worker.database, *what)

    def done(self, answer: Outcome) -> None:
        added = counted(sum(change.added for change in answer.changes), "word")
        given = [sentence(notice) for notice in import_notices.of_given(answer.given)]
        self.desk.say(" ".join([f"Added {added}.", *given[:_MOST_TOLD]]))
        self._then(answer.changes[0].unit_id)
        if self._play:
            self.desk.close_and_play()

    def show_working(self, working: bool) -> None:
        super().show_working(working)
        enable(self.add_and_play, not working)
        if not working:
            self._stop_watching()

    def complain(self, text: str) -> None:
        if self._progress.stop.is_set():
            self.close()
            self.desk.say(text)
        else:
            super().complain(text)

    def close(self) -> None:
        self._progress.stop.set()
        super().close()

    def destroy(self) -> None:
        self._progress.stop.set()
        super().destroy()

    def _lay_out_options(self, audience: Audience | None) -> None:
        top = add_row(self.body)
        ttk.Label(top, text="Unit name (optional)").pack(side="left", padx=(0, gap(self)))
        self.name = ttk.Entry(top, font=theme.font(self), width=8)
        self.name.pack(side="left", fill="x", expand=True)
        self.columns = Choice[str | None](top, 24, lambda _: self._preview())
        self.columns.show(_WAYS_TO_READ, None)
        self.encoding = ttk.Combobox(top, values=(_AUTOMATIC, *_ENCODINGS), width=13)
        self.encoding.set(_AUTOMATIC)
        self.encoding.configure(font=theme.font(self), style="Desk.TCombobox")
        self.encoding.bind("<<ComboboxSelected>>", lambda _: self._preview())
        for label, box in (("Read as", self.columns), ("Encoding", self.encoding)):
            if self._paths or box is self.columns:
                ttk.Label(top, text=label).pack(side="left", padx=(gap(self, 2), gap(self)))
                box.pack(side="left")
        for field in (self.name, self.encoding):
            field.configure(validate="key", validatecommand=self._on_typing)
        ticks = add_row(self.body)
        self.recipients = Recipients(ticks, self.desk, audience, self._preview)
        self.replace = Tick(ticks, _REPLACE, False, command=self._preview)
        self.recipients.pack(side="left")
        self.replace.pack(side="left", padx=gap(self, 2))

    def _lay_out_buttons(self) -> None:
        self.buttons.pack_configure(fill="x", pady=gap(self, 1.5))
        self._bar = ttk.Progressbar(self.buttons, mode="indeterminate", length=theme.px(self, 140))
        self._doing = ttk.Label(self.buttons, style="Small.Muted.TLabel", width=1)
        self._doing.pack(side="left", fill="x", expand=True, before=self.ok)
        self.add_and_play = ttk.Button(self.buttons, text="Add and Play")
        self.add_and_play.configure(command=partial(self.submit, play=True))
        self.add_and_play.pack(side="left", padx=(gap(self), 0), after=self.ok)
        self.add_and_play.lift(self.ok)

    def _on_paste_into_name(self, _: object) -> str | None:
        """Several lines are the list, and never a name."""
        if self.pasted and "\n" in self.pasted.clipboard().strip():
            self.pasted.take_clipboard()
            return "break"
        return None

    def _on_typing(self) -> bool:
        self._typing.set(_TYPING_SECONDS)
        return True

    def _preview(self) -> None:
        draft = self.draft
        if draft == self._asked or self.working:
            return
        self._asked, self._previewed, self._once_shown = draft, None, None
        self._progress.stop.set()
        self.desk.jobs.drop(self)
        self._offer()
        progress = self._watch()
        if draft.paths or draft.text.strip():
            job = self.worker.run(
                import_preview.preview, self.worker.database, draft, self._latest, progress
            )
            failed = partial(self._show_nothing, trouble=True)
            self.desk.jobs.latest(self, job, self._show, failed)
        else:
            self._show_nothing("Copy your list, then click Paste. Or type one word a line.", False)

    def _show(self, previewed: Preview) -> None:
        outcome, self._latest = previewed.outcome, previewed
        self._previewed = None if outcome.imported.wordless else previewed
        self._stop_watching()
        self.reading.show(previewed)
        notices = filter(_is_not_in_the_table, import_notices.of_outcome(outcome, dry_run=True))
        several = len(outcome.imported.files) > 1
        self.remarks.show([_remark(notice, several) for notice in islice(notices, _MOST_SHOWN)])
        words = sum(len(change.words) for change in outcome.changes)
        found = f"{counted(words, 'word')} in {counted(len(outcome.changes), 'unit')}"
        self._doing.configure(
            text=f"{found}. Click a line to correct it. Italics are the word bank's."
        )
        self._offer()
        then, self._once_shown = self._once_shown, None
        if then:
            then()

    def _show_nothing(self, why: str, trouble: bool) -> None:
        self._asked = None  # so that Add tries again: the database may have been locked
        self._stop_watching()
        self.reading.show(None)
        self.remarks.show([(why, trouble)])
        enable(self.ok, trouble)

    def _offer(self) -> None:
        for button in (self.ok, self.add_and_play):
            enable(button, self._previewed is not None or self._is_only_renamed)

    def _watch(self) -> ImportProgress:
        self._progress = ImportProgress()
        self._pulse.set(4 * _PULSE_SECONDS)
        return self._progress

    def _show_progress(self) -> None:
        self._bar.pack(side="left", padx=(0, gap(self)), before=self._doing)
        self._bar.step(3)
        self._doing.configure(text=shown(f"{self._progress.doing or 'Waiting'}…", 60))
        self._pulse.set(_PULSE_SECONDS)

    def _stop_watching(self) -> None:
        self._pulse.cancel()
        self._bar.pack_forget()
        self._doing.configure(text="")


def _is_not_in_the_table(notice: Notice) -> bool:
    return not isinstance(notice.kind, SkipReason) and notice.kind not in (
        Topic.WORDS,
        Topic.COLUMNS,
    )


def _remark(notice: Notice, of_several_files: bool) -> tuple[str, bool]:
    """Its text, and whether it tells of trouble."""
    where = f"{os.path.basename(notice.file)}: " if of_several_files and notice.file else ""
    if notice.kind is Doubt.COLUMN_OF_CLUES:  # its fact is worded for --columns
        held = (HELD[Role(name)] for name in notice.fact.split(","))
        notice = replace(notice, fact=", then ".join(held))
    is_trouble = import_notices.is_doubt(notice) or notice.kind in (Topic.NO_WORDS, Topic.REMOVED)
    return f"{where}{sentence(notice)} {_ADVICE.get(notice.kind, '')}", is_trouble
