"""Choosing and making the sheets that the desk prints."""
