"""x"""

import re
from contextlib import suppress
from datetime import date, datetime

from games.days import parse_day, puzzle_day
from games.engines.errors import MalformedError
from games.engines.typed_text import with_ascii_digits
from games.i18n import gettext

_TYPED_FORMATS = (
    "%Y %m %d",
    "%d %m %Y",
    "%m %d %Y",
    "%d %B %Y",
    "%d %b %Y",
    "%B %d %Y",
    "%b %d %Y",
)


def parse_typed_day(text: str) -> date:
    """Reads `2026-03-14`, `14/03/2026` or `14 March 2026`, and refuses a date with two readings."""
    plain, readings = re.sub(r"\W+", " ", with_ascii_digits(text)).strip(), set()
    for each in _TYPED_FORMATS:
        with suppress(ValueError):
            readings.add(datetime.strptime(plain, each).date())  # noqa: DTZ007 - it has no time
    if len(readings) > 1:
        refusal = gettext("{text} is ambiguous. Put the year first: {one} or {other}.")
        raise MalformedError(
            refusal.format(text=repr(text[:40]), one=min(readings), other=max(readings))
        )
    if not readings:
        return parse_day(text.strip())
    return puzzle_day(*readings.pop().timetuple()[:3])
