"""English lists and plurals, from before the site was translated."""

import calendar
from collections.abc import Iterable

WEEKDAYS = tuple(calendar.day_name)


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Joins items as a sentence does: `1, 4 or 5`."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: `1 run`, `2 runs`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
