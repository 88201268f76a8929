"""The Reports page, without Tk."""
