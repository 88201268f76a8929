"""The window. A widget draws state and forwards events; it decides nothing."""
