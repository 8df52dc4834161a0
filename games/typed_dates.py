"""Reads dates as people write them, and refuses one that has two readings.

Django's `DateField` takes the first format that fits, so it would guess at 03/04/2026 or 31/04/26.
"""

import calendar
import re
from datetime import date

from games.days import FIRST_DAY, puzzle_day
from games.engines.errors import MalformedError
from games.engines.typed_text import with_ascii_digits
from games.i18n import gettext, pgettext

_FIRST_YEAR = FIRST_DAY.year % 100
_ENGLISH_FILLER = {"tues", "weds", "thur", "thurs", "the", "of", "at", "st", "nd", "rd", "th"}
# A time of day and all that follows it, except a year, which the `date` command prints last.
_TIME_OF_DAY = re.compile(r"(?:[t ]\d\d?:\d\d|(?<=^\d{8})t\d{4}).*?(?= 20\d\d$|$)")


def _spellings(*names: str) -> set[str]:
    """Names in English and in the player's language. Django's own catalogues have the dates'."""
    return {each.lower() for name in names for each in (name, gettext(name))}


def _months() -> dict[str, int]:
    return {
        spelling: month
        for month in range(1, 13)
        for spelling in _spellings(calendar.month_name[month], calendar.month_abbr[month].lower())
    } | {"sept": 9}


def _filler() -> set[str]:
    small_words = pgettext("words to skip in a typed date", "the of").split()
    words = {*_spellings(*calendar.day_name, *calendar.day_abbr), *small_words, *_ENGLISH_FILLER}
    return words - _months().keys()  # In Spanish, "mar" is both Tuesday and March.


def parse_typed_day(text: str) -> date:
    """Reads `2026-03-14`, `14/03/2026`, `Sat 14th March 26`. Raises `MalformedError`."""
    words, named = _words(text), _months()
    years = [int(word) for word in words if word.isdecimal() and len(word) == 4]
    numbers = [int(word) for word in words if word.isdecimal() and len(word) <= 2]
    months = [named[word] for word in words if word in named]

    if len(words) == 3 and len(years) == 1:
        if len(months) == len(numbers) == 1:
            return puzzle_day(years[0], months[0], numbers[0])
        if len(numbers) == 2 and len(words[0]) == 4:
            return puzzle_day(years[0], *numbers)
        if len(numbers) == 2 and len(words[2]) == 4:
            return _either_order(text, years[0], *numbers)
    raise MalformedError(
        gettext(
            "{text} is not a date that can be read. Give the day, the month and all "
            "four digits of the year, as in 2026-03-14."
        ).format(text=repr(text[:40]))
    )


def _words(text: str) -> list[str]:
    """A date's numbers and any month's name. A two-digit year is completed if it is certain."""
    plain = _TIME_OF_DAY.sub("", with_ascii_digits(text).strip().lower())
    plain = re.sub(r"^(\d{4})([01]\d)(\d\d)$", r"\1 \2 \3", plain)
    plain = re.sub(r"^(\d\d)(\d\d)(\d{4})$", r"\1 \2 \3", plain)
    filler = _filler()
    words = [word for word in re.findall(r"\d+|[^\W\d_]+", plain) if word not in filler]
    if len(words) == 3 and words[2].isdecimal() and len(words[2]) == 2:
        # 14/03/26 has one reading with a puzzle, but 27/03/26 has two.
        has_year = any(re.fullmatch(r"\d{3,}", word) for word in words)
        if not has_year and (not all(map(str.isdecimal, words)) or int(words[0]) < _FIRST_YEAR):
            words[2] = f"20{words[2]}"
    return words


def _either_order(text: str, year: int, first: int, second: int) -> date:
    low, high = sorted((first, second))
    if 1 <= low < high <= 12:
        refusal = gettext(
            "{text} is ambiguous: it could be {first} {second_month} or {second} {first_month}. "
            "Put the year first, as in {example}, or name the month."
        ).format(
            text=repr(text[:40]),
            first=first,
            second=second,
            first_month=gettext(calendar.month_name[first]),
            second_month=gettext(calendar.month_name[second]),
            example=f"{year}-{second:02}-{first:02}",
        )
        raise MalformedError(refusal)
    return puzzle_day(year, low, high)
