from concurrent.futures import Future
from datetime import date
from tkinter import ttk

from hangman.ui.kit.controls import Field
from hangman.ui.kit.day_picker import DayPicker
from hangman.ui.kit.dialog import Dialog, front
from hangman.ui.kit.jobs import Jobs
from hangman.ui.kit.scrolling import ScrollFrame
from hangman.ui.kit.table import ListColumn, Row, RowList


def opened(player, make):
    dialog = Dialog(player.window, "Trial")
    widget = make(dialog.body)
    widget.pack(fill="both", expand=True, ipadx=100, ipady=50)
    dialog.open(widget)
    player.settle()
    return widget


def test_a_list_sorts_numbers_by_size_and_keeps_blanks_last(launch):
    columns = [ListColumn("Name", 80), ListColumn("Score", 80)]
    table = opened(launch(), lambda body: RowList(body, columns, sortable=True))
    table.show([Row(0, ("ada", "100%")), Row(1, ("Cy", "")), Row(2, ("Ben", "9%"))])
    table.select(2)
    orders = []
    for column in (1, 1, 0):
        table.tk.call(table.tree.heading(column, "command"))
        orders.append([row.id for row in table.rows])
    assert orders == [[2, 0, 1], [0, 2, 1], [0, 2, 1]]
    assert table.selection == [2]


def test_only_the_latest_answer_reaches_a_widget_that_still_exists(launch):
    player, heard = launch(), []
    jobs, gone = Jobs(player.window), ttk.Frame(player.window)
    for owner, answer in ((player.window, "stale"), (player.window, "latest"), (gone, "orphan")):
        future = Future()
        future.set_result(answer)
        jobs.latest(owner, future, heard.append, heard.append)
    gone.destroy()
    player.wait_for(lambda: jobs.idle)
    assert heard == ["latest"]


def test_the_wheel_scrolls_an_area_from_over_its_widgets(launch):
    player = launch()
    area = opened(player, ScrollFrame)
    labels = [ttk.Label(area.inside, text=str(number)) for number in range(50)]
    for label in labels:
        label.pack()
    player.wait_for(area.bar.winfo_ismapped)
    labels[0].event_generate("<MouseWheel>", delta=-120)
    assert area.yview()[0] > 0


def test_a_day_is_picked_from_the_calendar_with_the_keys(launch):
    player, picked = launch(), []
    picker = opened(player, lambda body: DayPicker(body, date(2027, 1, 31), picked.append))
    picker.button.invoke()
    player.settle()
    player.press("Next", "Right", "Return")
    assert picked == [picker.value] == [date(2027, 3, 1)]
    assert front(player.window) is picker.winfo_toplevel()


def test_a_text_box_selects_all_and_undoes_its_own_typing(launch):
    player = launch()
    field = opened(player, Field)
    field.fill("heron")
    player.press("Command-a" if field.tk.call("tk", "windowingsystem") == "aqua" else "Control-a")
    player.type("wren")
    assert field.text == "wren"
    player.press("<Undo>")
    assert field.text == "heron"
