"""Puzzle dates: which one an instant falls on, when it opens and closes, and how it is typed."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from games.engines.errors import MalformedError
from games.i18n import gettext, with_ascii_digits

FIRST_DAY = date(2026, 1, 1)
LAST_DAY = date(9997, 12, 31)
"""The last puzzle's date. It is early enough that no date arithmetic overflows."""
DAY = timedelta(days=1)
GRACE = timedelta(hours=1)
"""How long after its day a round can still end and count."""

FIRST_ZONE = timezone(timedelta(hours=14))
LAST_ZONE = timezone(timedelta(hours=-12))

_TYPED_FORMATS = (
    "%Y %m %d",
    "%d %m %Y",
    "%m %d %Y",
    "%d %B %Y",
    "%d %b %Y",
    "%B %d %Y",
    "%b %d %Y",
)


@cache
def zone_names() -> frozenset[str]:
    return frozenset(files("tzdata").joinpath("zones").read_text().split()) - {"Factory"}


def zone_named(name: str) -> tzinfo:
    """The time zone with this IANA name, or UTC if there is none."""
    return _pinned_zone(name) if name in zone_names() else UTC


def _read_zone(name: str) -> ZoneInfo:
    """Reads a zone from the pinned `tzdata`. `ZoneInfo(name)` would use the host's older files."""
    with files("tzdata.zoneinfo").joinpath(name).open("rb") as file:
        return ZoneInfo.from_file(file, key=name)


_pinned_zone = cache(_read_zone)


@lru_cache(maxsize=2)
def midnights_by_zone(first: date, count: int) -> list[tuple[tuple[int, ...], list[str]]]:
    """Groups the time zones by how many minutes after UTC's midnight each date starts in them."""
    zones: dict[tuple[int, ...], list[str]] = {}
    for name in sorted(zone_names()):
        zone = _read_zone(name)  # Not cached, since all of them together take megabytes.
        lags = (opens(day, zone) - opens(day, UTC) for day in span(first, count))
        zones.setdefault(tuple(lag // timedelta(minutes=1) for lag in lags), []).append(name)
    return list(zones.items())


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def day_at(now: datetime, zone: tzinfo) -> date:
    return now.astimezone(zone).date()


def opens(day: date, zone: tzinfo) -> datetime:
    """The first instant of a date in a zone. It is given in UTC, so that subtraction is exact."""
    return datetime.combine(day, time.min, zone).astimezone(UTC)


def next_change(now: datetime, zone: tzinfo) -> datetime:
    return opens(day_at(now, zone) + DAY, zone)


def closes(day: date, zone: tzinfo) -> datetime:
    """The first instant at which a round of this date ends too late to count."""
    return opens(day + DAY, zone) + GRACE


def can_count(day: date, now: datetime, zone: tzinfo) -> bool:
    """Whether a round of this date counts if it ends now."""
    return now < closes(day, zone)


def format_closing_time(day: date, zone: tzinfo, players_zone: tzinfo) -> str:
    """The time at which a date stops counting, as HH:MM on the player's own clock."""
    return f"{closes(day, zone).astimezone(players_zone):%H:%M}"


def format_instant(moment: datetime) -> str:
    """Formats a UTC time as scripts and history files have it: `2026-03-14T09:30:00Z`."""
    return f"{moment:%Y-%m-%dT%H:%M:%SZ}"


def span(first: date, count: int) -> list[date]:
    """A run of dates, which stops at the last puzzle's."""
    return [first + DAY * offset for offset in range(min(count, (LAST_DAY - first).days + 1))]


def puzzle_day(year: int, month: int, day: int) -> date:
    """Makes a date, or raises `MalformedError` if it does not exist or has no puzzle."""
    try:
        found = date(year, month, day)
    except ValueError:
        typed = f"{year:04}-{month:02}-{day:02}"
        raise MalformedError(
            gettext("There is no such date as {date}.").format(date=typed)
        ) from None
    if found < FIRST_DAY:
        raise MalformedError(
            gettext("{date} is before puzzle #1, which was on {first}.").format(
                date=found, first=FIRST_DAY
            )
        )
    if found > LAST_DAY:
        raise MalformedError(
            gettext("{date} is after the last puzzle, which is on {last}.").format(
                date=found, last=LAST_DAY
            )
        )
    return found


def parse_day(text: str) -> date:
    if not (match := re.fullmatch(r"([0-9]{4})-([0-9]{2})-([0-9]{2})", text)):
        raise MalformedError(
            gettext("{text} is not a date of the form 2026-03-14.").format(text=repr(text[:40]))
        )
    return puzzle_day(*map(int, match.groups()))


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
