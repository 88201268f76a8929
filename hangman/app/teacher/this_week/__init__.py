"""The This Week page, without Tk."""
