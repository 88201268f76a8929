"""The Settings page, without Tk."""
