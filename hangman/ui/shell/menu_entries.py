"""The window's menus."""

from collections.abc import Callable
from functools import partial

from hangman.app.practice import ACTIVITIES, WORD_SORT
from hangman.core.refusal import Refusal
from hangman.ui.kit.menus import SEPARATOR, MenuEntry
from hangman.ui.pictures import PICTURES
from hangman.ui.shell.commands import Host


def menus(host: Host) -> list[list[MenuEntry]]:
    def do(name: str) -> Callable[[], None]:
        return partial(host.command, name)

    def move(label: str, name: str, key: str = "") -> MenuEntry:
        return MenuEntry(label, do(name), key, lambda: name in host.screen.offers())

    def has_sort() -> bool:
        from hangman.bank.list_patterns import word_sort

        try:
            return word_sort(host.dealer.unit()) is not None
        except Refusal:  # there are no words
            return False

    def switch(label: str, option: str, key: str = "") -> MenuEntry:
        def is_on() -> bool:
            return bool(getattr(host.options, option))

        return MenuEntry(
            label, lambda: host.set_options(**{option: not is_on()}), key, checked=is_on
        )

    def picture(name: str) -> MenuEntry:
        return MenuEntry(
            f"&{PICTURES[name]}",
            lambda: host.set_options(picture=name),
            checked=lambda: host.picture == name,
        )

    game = [
        MenuEntry("&New", do("new"), "N"),
        MenuEntry("New by &Level…", do("levels"), "L"),
        MenuEntry("&Two Players…", do("two players")),
        MenuEntry("Cl&ass Game…", do("class game")),
        move("&Hint", "hint", "I"),
        move("Sol&ve…", "solve", "E"),
        move("&Give Up", "give up"),
        move("&Save…", "save", "S"),
        MenuEntry("L&oad…", do("load"), "O"),
        MenuEntry("High S&cores", do("high scores")),
        SEPARATOR,
        MenuEntry("&Quit", do("quit"), "Q"),
    ]
    practice_menu = [
        MenuEntry("&Who Is Playing…", do("who"), "P"),
        *(
            MenuEntry(each.label, do(each.id), offered=has_sort if each is WORD_SORT else None)
            for each in ACTIVITIES.values()
        ),
        MenuEntry("My &Progress", do("progress"), enabled=lambda: not host.screen.hides_words),
        MenuEntry(
            "&Minesweeper Break",
            do("minesweeper"),
            "",
            lambda: host.visit.has_board(host.settings),
        ),
        SEPARATOR,
        MenuEntry("I'm &Done", do("done"), enabled=lambda: bool(host.visit.pupil.id)),
    ]
    options = [
        MenuEntry(
            "&Picture",
            choices=[picture(name) for name in PICTURES],
            enabled=lambda: host.settings.picture not in PICTURES,
        ),
        switch("&Shuffle Words", "shuffle"),
        switch("&Confirm Each Guess", "confirm"),
        switch("&On-Screen Letters", "keys"),
        switch("Show T&imer", "timer"),
        switch("&Full Screen", "full_screen", "F11"),
        SEPARATOR,
        MenuEntry("&Teacher…", do("teacher")),
    ]
    help_ = [
        MenuEntry("&How to Play", do("help"), "F1"),
        MenuEntry("&About", do("about")),
    ]
    return [
        game,
        [MenuEntry("&Choose Unit…", do("units"), "U")],
        practice_menu,
        options,
        help_,
    ]
