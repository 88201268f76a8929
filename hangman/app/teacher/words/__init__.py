"""The Words page, without Tk."""
