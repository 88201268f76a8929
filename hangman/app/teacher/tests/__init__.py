"""The Tests page, without Tk."""
