"""The window's menus."""

from collections.abc import Callable
from functools import partial

from hangman.app.practice import MORE_PRACTICE, TODAYS_PRACTICE, WORD_SORT
from hangman.core.refusal import Refusal
from hangman.ui.kit.menus import SEPARATOR, MenuEntry
from hangman.ui.pictures import PICTURES
from hangman.ui.shell.commands import Host


def menus(host: Host) -> list[list[MenuEntry]]:
    """The entries of each menu, in the order of the window's titles."""
    return [
        _game_menu(host),
        [_entry(host, "&Choose Unit…", "units", "U")],
        _practice_menu(host),
        _options_menu(host),
        [_entry(host, "&How to Play", "help", "F1"), _entry(host, "&About", "about")],
    ]


def _entry(
    host: Host, label: str, command: str, key: str = "", enabled: Callable[[], bool] | None = None
) -> MenuEntry:
    return MenuEntry(label, partial(host.command, command), key, enabled)


def _game_menu(host: Host) -> list[MenuEntry]:
    def move(label: str, command: str, key: str = "") -> MenuEntry:
        return _entry(host, label, command, key, lambda: command in host.screen.offers())

    return [
        _entry(host, "&New", "new", "N"),
        _entry(host, "New by &Level…", "levels", "L"),
        _entry(host, "&Two Players…", "two players"),
        _entry(host, "Cl&ass Game…", "class game"),
        move("&Hint", "hint", "I"),
        move("Sol&ve…", "solve", "E"),
        move("&Give Up", "give up"),
        move("&Save…", "save", "S"),
        _entry(host, "L&oad…", "load", "O"),
        _entry(host, "High S&cores", "high scores"),
        SEPARATOR,
        _entry(host, "&Quit", "quit", "Q"),
    ]


def _practice_menu(host: Host) -> list[MenuEntry]:
    def has_break() -> bool:
        return host.visit.has_board(host.settings)

    more = [_entry(host, activity.label, activity.id) for activity in MORE_PRACTICE]
    more[MORE_PRACTICE.index(WORD_SORT)].offered = partial(_has_sort, host)
    return [
        _entry(host, "&Who Is Playing…", "who", "P"),
        _entry(host, TODAYS_PRACTICE.label, TODAYS_PRACTICE.id),
        _entry(host, "My &Garden", "garden", enabled=lambda: not host.screen.hides_words),
        MenuEntry("More &Practice", choices=more),
        _entry(host, "&Minesweeper Break", "minesweeper", enabled=has_break),
        SEPARATOR,
        _entry(host, "I'm &Done", "done", enabled=lambda: bool(host.visit.pupil.id)),
    ]


def _has_sort(host: Host) -> bool:
    from hangman.bank.list_patterns import word_sort

    try:
        return word_sort(host.dealer.unit()) is not None
    except Refusal:  # there are no words
        return False


def _options_menu(host: Host) -> list[MenuEntry]:
    def switch(label: str, option: str, key: str = "") -> MenuEntry:
        def is_on() -> bool:
            return bool(getattr(host.options, option))

        def toggle() -> None:
            host.set_options(**{option: not is_on()})

        return MenuEntry(label, toggle, key, checked=is_on)

    def picture(name: str) -> MenuEntry:
        choose = partial(host.choose_picture, name)
        return MenuEntry(f"&{PICTURES[name]}", choose, checked=lambda: host.picture == name)

    return [
        MenuEntry(
            "&Picture",
            choices=[picture(name) for name in PICTURES],
            enabled=lambda: host.settings.picture not in PICTURES,
        ),
        switch("&Moving Pictures", "motion"),
        switch("&Shuffle Words", "shuffle"),
        switch("&Confirm Each Guess", "confirm"),
        switch("&On-Screen Letters", "keys"),
        switch("Show T&imer", "timer"),
        switch("&Full Screen", "full_screen", "F11"),
        SEPARATOR,
        _entry(host, "&Teacher…", "teacher"),
    ]
