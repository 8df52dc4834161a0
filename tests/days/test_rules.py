from datetime import UTC, date, datetime, timedelta

import pytest

from games import days
from games.days import parse_typed_day
from games.engines.errors import MalformedError
from games.streaks import Streak, streak

at = datetime.fromisoformat


@pytest.mark.parametrize(
    ("now", "zone", "hours"),
    [
        ("2027-11-07T04:00Z", "America/New_York", 25),
        ("2027-03-14T05:00Z", "America/New_York", 23),
        ("2026-09-05T04:00Z", "America/Santiago", 24),  # The next midnight does not exist there.
    ],
)
def test_a_day_is_as_long_as_the_clocks_make_it(now, zone, hours):
    assert days.next_change(at(now), days.zone_named(zone)) - at(now) == timedelta(hours=hours)


@pytest.mark.parametrize("name", ["", "Mars/Olympus", "../../etc/passwd", "America", "\0"])
def test_utc_stands_in_for_junk(name):
    assert days.zone_named(name) is UTC


def test_a_round_counts_until_its_day_has_been_over_for_an_hour():
    assert days.can_count(date(2026, 3, 14), at("2026-03-15T00:59:59Z"), UTC)
    assert not days.can_count(date(2026, 3, 14), at("2026-03-15T01:00Z"), UTC)


@pytest.mark.parametrize(
    ("results", "now", "expected"),
    [
        ("", "03T12:00", (0, 0)),
        ("WW", "03T12:00", (2, 2)),
        ("WW", "04T00:59", (2, 2)),
        ("WW", "04T01:00", (0, 2)),
        ("WWL", "03T12:00", (0, 2)),
        ("WWLW", "04T12:00", (1, 2)),
        ("WW.W", "04T12:00", (1, 2)),
    ],
)
def test_a_streak_ends_with_a_loss_or_once_a_missed_day_cannot_count(results, now, expected):
    won_on = {date(2026, 3, n): each == "W" for n, each in enumerate(results, 1) if each != "."}
    assert streak(won_on, at(f"2026-03-{now}Z"), UTC) == Streak(*expected)


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-14", "2026/3/14", " 2026.03.14 ", "２０２６－０３－１４", "14/03/2026"),  # noqa: RUF001
        *("3/14/2026", "14.3.2026", "14-Mar-2026", "14 March 2026", "march 14, 2026"),
    ],
)
def test_a_date_may_be_spelt_in_any_usual_way(text):
    assert parse_typed_day(text) == date(2026, 3, 14)


def test_a_date_that_reads_the_same_either_way_is_no_guess():
    assert parse_typed_day("04/04/2026") == date(2026, 4, 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("03/04/2026", "2026-03-04 or 2026-04-03"),
        ("2026-02-30", "no such date"),
        ("2025-12-31", "before puzzle #1"),
        ("9999-12-31", "after the last"),
        *((each, "not a date of the form") for each in ("27/03/26", "30 Feb 2026", "March 2026")),
    ],
)
def test_any_other_date_is_told_why(text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_typed_day(text)
