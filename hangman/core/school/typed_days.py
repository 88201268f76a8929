"""Dates as people type them, in the order that their country writes day, month and year."""

import re
from datetime import date
from typing import NamedTuple

from hangman.core.refusal import Refusal

SAMPLE_DAY = date(2033, 11, 22)  # no two of its parts have a digit pair in common
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEARS = range(1970, 3000)
_LONGEST = 40


class DayFormat(NamedTuple):
    order: str = "mdy"  # the initials of month, day and year
    separator: str = "/"

    def write(self, day: date) -> str:
        parts = {"m": day.month, "d": day.day, "y": day.year}
        width = 2 if self.order.startswith("y") else 1
        return self.separator.join(str(parts[initial]).zfill(width) for initial in self.order)

    def read(self, text: str, near: date) -> date:
        """The day that was typed. One with no year is the one nearest to `near`.

        Whatever the format, 2026-09-14 is understood, and so is a month's English name.
        """
        parts = self._parts(text) if len(text) <= _LONGEST else {}
        days = []
        if "m" in parts and "d" in parts:
            years = [near.year - 1, near.year, near.year + 1]
            if "y" in parts:
                years = [parts["y"] + 2000 if parts["y"] < 100 else parts["y"]]
            for year in years:
                day = _real_day(year, parts["m"], parts["d"])
                if day:
                    days.append(day)
        if not days:
            example = self.write(near)
            raise Refusal(f"“{text.strip()[:_LONGEST]}” is not a date. Type one like {example}.")
        return min(days, key=lambda day: abs(day - near))

    def _parts(self, text: str) -> dict[str, int]:
        """The numbers in the text, each under the initial of what it stands for."""
        numbers = re.findall(r"\d+", text)
        names = [word[:3] for word in re.findall(r"[a-z]+", text.lower()) if word[:3] in _MONTHS]
        parts = {}
        order = self.order
        if numbers and len(numbers[0]) == 4:
            order = "ymd"
        elif names:
            order = "mdy"
        if names:
            parts["m"] = _MONTHS.index(names[0]) + 1
            order = order.replace("m", "")
        if len(numbers) == len(order) - 1:
            order = order.replace("y", "")
        if len(numbers) != len(order):
            return {}
        return parts | dict(zip(order, map(int, numbers), strict=True))


def format_like(sample: str) -> DayFormat:
    """The format in which `sample` gives SAMPLE_DAY. Year, month and day if it cannot be told."""
    places = {"m": sample.find("11"), "d": sample.find("22"), "y": sample.find("33")}
    separator = re.search(r"[/.-]", sample)
    if -1 in places.values() or not separator:
        return DayFormat("ymd", "-")
    return DayFormat("".join(sorted(places, key=places.__getitem__)), separator[0])


def _real_day(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if year in _YEARS else None
    except (ValueError, OverflowError):
        return None
