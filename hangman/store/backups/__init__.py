"""Backups, automatic copies, a school year's archive, and erasing."""
