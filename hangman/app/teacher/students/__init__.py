"""The Students page, without Tk."""
