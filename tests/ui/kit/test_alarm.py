import tkinter as tk

from hangman.ui.kit.alarm import Alarm


def test_an_alarm_ends_with_its_widget(root):
    frame, rung = tk.Frame(root), []
    Alarm(frame, lambda: rung.append("late")).set(0)
    frame.destroy()
    root.update()
    assert rung == []


def test_a_timers_name_cannot_be_taken_while_it_rings_even_if_its_widget_is_destroyed(root):
    """Tkinter deletes the name after the ring, whichever timer has it by then."""
    frame, names = tk.Frame(root), []

    def leave_the_screen():
        frame.destroy()
        names.append(root.tk.call("info", "commands", "*_on_time"))

    Alarm(frame, leave_the_screen).set(0)
    waiting = root.tk.call("info", "commands", "*_on_time")
    root.update()
    assert len(root.tk.splitlist(waiting)) == 1
    assert names == [waiting]
