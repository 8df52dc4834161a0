"""Reads dates as people write them, and refuses one that has two readings."""

import re
from contextlib import suppress
from datetime import date

from django import forms

from games.days import FIRST_DAY, puzzle_day
from games.engines.errors import MalformedError
from games.engines.typed_text import with_ascii_digits

_DAY_FIRST = ["%d %m %Y", "%d %m %y", "%d %b %Y", "%d %b %y"]
_MONTH_FIRST = ["%m %d %Y", "%m %d %y", "%b %d %Y", "%b %d %y"]
_YEAR_FIRST = ["%Y %m %d", "%y %m %d", "%Y %b %d"]
_FIELDS = [forms.DateField(input_formats=each) for each in (_DAY_FIRST, _MONTH_FIRST, _YEAR_FIRST)]

# A time of day and all that follows it, except a year, which the `date` command prints last.
_TIME_OF_DAY = re.compile(r"(?:[t ]\d\d?:\d\d|(?<=^\d{8})t\d{4}).*?(?= 20\d\d$|$)")
_FILLER = re.compile(r"(mon|tue|wed|thu|fri|sat|sun).*|the|of|at|st|nd|rd|th")


def parse_typed_day(text: str) -> date:
    """Reads `2026-03-14`, `14/03/2026`, `Sat 14th March 26`. Raises `MalformedError`."""
    plain = _simplified(text)
    readings: list[date] = []
    for field in _FIELDS:
        with suppress(forms.ValidationError):
            readings += filter(None, [field.clean(plain)])
    # 14/03/26 could be in 2014, but there was no puzzle then.
    match [*dict.fromkeys(each for each in readings if each >= FIRST_DAY)] or readings[:1]:
        case [day]:
            return puzzle_day(day.year, day.month, day.day)
        case [one, other] if one.year == other.year:
            raise MalformedError(
                f"{text[:40]!r} is ambiguous: it could be {one.day} {one:%B} or "
                f"{other.day} {other:%B}. Put the year first, as in {one}, or name the month."
            )
    if re.fullmatch(r"\d{4} \d\d? \d\d?", plain):
        return puzzle_day(*map(int, plain.split()))  # Raises, and says that there is no such date.
    raise MalformedError(
        f"{text[:40]!r} is not a date that can be read. Give the day, the month and all four "
        "digits of the year, as in 2026-03-14."
    )


def _simplified(text: str) -> str:
    """The date's numbers and the first three letters of its month, with spaces between."""
    plain = _TIME_OF_DAY.sub("", with_ascii_digits(text).strip().lower())
    plain = re.sub(r"^(\d{4})([01]\d)(\d\d)$", r"\1 \2 \3", plain)
    plain = re.sub(r"^(\d\d)(\d\d)(\d{4})$", r"\1 \2 \3", plain)
    words = (word for word in re.findall(r"\d+|[a-z]+", plain) if not _FILLER.fullmatch(word))
    return " ".join(word if word.isdecimal() else word[:3] for word in words)
