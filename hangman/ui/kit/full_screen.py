"""Filling the monitor that a window is on, which may be a projector beside the main one."""

import sys
import tkinter as tk

_NEAREST, _PRIMARY = 2, 1  # MONITOR_DEFAULTTONEAREST, MONITORINFOF_PRIMARY
_EXTENDED_STYLE = -20  # GWL_EXSTYLE
_TOOL_WINDOW, _APP_WINDOW = 0x80, 0x40000  # WS_EX_TOOLWINDOW, WS_EX_APPWINDOW
_HIDE, _SHOW = 0, 5  # SW_HIDE, SW_SHOW
_BEFORE = "hangman_geometry({})"  # a Tcl variable: where the window was


def show_full_screen(window: tk.Tk | tk.Toplevel, full: bool) -> None:
    """Tk on Windows always takes the main monitor. Another is covered by a window with no frame."""
    before = _BEFORE.format(window)
    area = _other_monitor(window) if full else ""
    if not full and window.overrideredirect():
        _reframe(window, str(window.getvar(before)), framed=True)
    elif area:
        window.state("normal")  # a maximized window ignores its geometry
        window.setvar(before, window.geometry())
        _reframe(window, area, framed=False)
    else:
        window.attributes("-fullscreen", full)


def is_full_screen(window: tk.Tk | tk.Toplevel) -> bool:
    return bool(window.overrideredirect() or window.attributes("-fullscreen"))


def _reframe(window: tk.Tk | tk.Toplevel, geometry: str, framed: bool) -> None:
    focus = window.focus_lastfor() or window
    window.overrideredirect(not framed)
    window.update_idletasks()  # Windows makes the window anew, where it was and with no focus
    window.geometry(geometry)
    window.update_idletasks()
    if not framed:
        _keep_on_taskbar(window)
    focus.focus_force()


def _keep_on_taskbar(window: tk.Tk | tk.Toplevel) -> None:
    """Tk on Windows makes a frameless window a tool window, which the taskbar and Alt+Tab omit."""
    if sys.platform != "win32":
        return
    import ctypes

    user32 = ctypes.WinDLL("user32")
    handle = ctypes.c_void_p(int(window.wm_frame(), 16))
    style = user32.GetWindowLongW(handle, _EXTENDED_STYLE)
    user32.ShowWindow(handle, _HIDE)  # The taskbar reads the style when a window is shown.
    user32.SetWindowLongW(handle, _EXTENDED_STYLE, (style & ~_TOOL_WINDOW) | _APP_WINDOW)
    user32.ShowWindow(handle, _SHOW)


def _other_monitor(window: tk.Misc) -> str:
    """On Windows, the geometry of the window's monitor, unless that is the main one."""
    if sys.platform != "win32":
        return ""
    import ctypes

    user32 = ctypes.WinDLL("user32")
    user32.MonitorFromWindow.restype = ctypes.c_void_p
    window.update_idletasks()
    monitor = user32.MonitorFromWindow(ctypes.c_void_p(window.winfo_id()), _NEAREST)
    info = (ctypes.c_int32 * 10)(40)  # MONITORINFO: its size, the area, the work area and flags
    if not user32.GetMonitorInfoW(ctypes.c_void_p(monitor), info) or info[9] & _PRIMARY:
        return ""
    left, top, right, bottom = info[1:5]
    return f"{right - left}x{bottom - top}+{left}+{top}"
