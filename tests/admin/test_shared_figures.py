"""Every figure is true for players in any zone, at any hour, however late their moves arrive."""

import json
from datetime import UTC, date, datetime, time, timedelta

import pytest

from games import catalog, days
from games.record import crowd
from tests.admin.test_home import bars, turnout
from tests.known import GRID, TODAY, hits, misses
from tests.play.test_deliveries import WHOLE, deliver
from tests.rig.device import Device

DAY = date.fromisoformat(TODAY)


@pytest.fixture(autouse=True)
def any_crowd(monkeypatch):
    monkeypatch.setattr(crowd, "SMALLEST_CROWD", 1)


def crowd_of(game, day):
    return crowd.finishes(game.daily(day)) or {}


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Europe/London", "Australia/Sydney"])
@pytest.mark.parametrize("hour", [8, 21])
@pytest.mark.parametrize("signal", ["online", "lost after a move", "none"])
def test_two_days_of_both_dailies(staff, clock, zone, hour, signal):
    device, local = Device(zone), days.zone_named(zone)
    visits = [datetime.combine(day, time(hour), local) for day in days.span(DAY, 2)]
    dates = [each.astimezone(UTC).date() for each in visits]
    rounds = []
    for at, utc_day in zip(visits, dates, strict=True):
        rounds += [
            (at, catalog.NINE.daily(at.date()), WHOLE),
            (at, catalog.GRID.daily(utc_day), [misses(str(utc_day))[0], hits(str(utc_day))[0]]),
        ]
    for at, puzzle, moves in [] if signal == "none" else rounds:
        clock(at.isoformat())
        deliver(device, puzzle.url, moves if signal == "online" else moves[:1])

    later = visits[-1] + timedelta(days=3)
    clock(later.isoformat())
    for at, puzzle, moves in rounds:
        deliver(device, puzzle.url, moves, hours_ago=(later - at) / timedelta(hours=1))

    days_played, _, best_streak = device.counters()
    assert (days_played, best_streak) == (2, 2)
    page, was_seen = staff.get("/admin/"), signal != "none"
    assert turnout(page) == ({TODAY: (1, 0), "2026-03-15": (0, 1)} if was_seen else {})
    if was_seen:
        finished = "100% · 2 of 2" if signal == "online" else "0% · 0 of 2"
        assert [*bars(page).values()] == ["100% · 1 of 1", "too soon to say", finished, finished]
    for _, puzzle, _ in rounds:
        assert len(crowd_of(puzzle.game, puzzle.day)) == (signal == "online")
        assert ((puzzle.day, puzzle.game.slug) in crowd.turnout(puzzle.day, puzzle.day)) == was_seen


def test_one_evening_in_new_york_is_one_new_player_on_one_day(staff, clock):
    clock("2026-03-15T01:00Z")
    both, only_grid = Device("America/New_York"), Device("America/New_York")
    both.play_nine(TODAY)
    for each in (both, only_grid):
        each.win_grid("2026-03-15")
    staff.client.cookies["zone"] = "America/New_York"
    assert turnout(staff.get("/admin/")) == {TODAY: (2, 0)}
    clock("2026-03-18T12:00Z")
    assert bars(staff.get("/admin/"))["The next day"] == "0% · 0 of 2"


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("14T23:57", "15T00:01", {TODAY: (1, 0)}),
        ("15T01:00", "15T12:00", {TODAY: (1, 0), "2026-03-15": (0, 1)}),
    ],
)
def test_a_new_yorker_comes_back_only_on_a_new_day_of_their_own(
    staff, clock, first, second, expected
):
    device, linked = Device("America/New_York"), Device("America/New_York")
    clock(f"2026-03-{first}Z")
    device.play_nine()
    clock(f"2026-03-{second}Z")
    device.win_grid("2026-03-15")
    linked.lose_grid("2026-03-15")
    device.link_to(linked.code())
    assert turnout(staff.get("/admin/")) == expected


def test_an_unfinished_round_that_is_first_sent_late_is_in_no_turnout(device, clock):
    clock("2026-03-16T12:00Z")
    deliver(device, GRID, misses(TODAY)[:1], hours_ago=48)
    assert crowd.turnout(DAY, DAY) == {}


@pytest.mark.parametrize("order", [1, -1])
def test_a_link_keeps_a_player_in_the_turnout(device, other, staff, clock, order):
    device.move(GRID, 0, misses(TODAY)[0])
    clock("2026-03-15T08:00Z")
    deliver(other, GRID, hits(TODAY)[:1], hours_ago=20)
    first, second = [device, other][::order]
    first.link_to(second.code())
    assert turnout(staff.get("/admin/")) == {TODAY: (1, 0)}


def reimport_with_a_time(device):
    history = json.loads(device.export())
    history["rounds"][0]["seconds"] = 0
    device.import_(json.dumps(history).encode())


def link_a_record_with_a_time(device):
    history, other = json.loads(device.export()), Device()
    history["rounds"][0]["seconds"] = 0
    other.import_(json.dumps(history).encode())
    device.link_to(other.code())


def link_a_second_try(device):
    other = Device()
    deliver_a_quick_win(other)
    device.link_to(other.code())


def deliver_a_quick_win(device):
    deliver(device, GRID, hits(TODAY)[:1], extras="s0")


@pytest.mark.parametrize(
    ("play", "improve"),
    [
        (Device.lose_grid, deliver_a_quick_win),
        (Device.lose_grid, link_a_second_try),
        (Device.win_grid, deliver_a_quick_win),
        (Device.win_grid, reimport_with_a_time),
        (Device.win_grid, link_a_record_with_a_time),
    ],
)
def test_a_later_copy_changes_the_players_record_and_improves_no_shared_figure(
    device, staff, play, improve
):
    play(device)
    assert len(crowd_of(catalog.GRID, DAY)) == 1
    improve(device)
    assert device.get(GRID).hook("seconds") == "0"
    assert crowd_of(catalog.GRID, DAY) == {}
    assert crowd.turnout(DAY, DAY) == {(DAY, "grid"): crowd.Turnout(1, 0, 0, None)}
    assert turnout(staff.get("/admin/")) == {TODAY: (1, 0)}


def test_a_hunt_a_retry_and_a_link_leave_a_result_in_the_crowd(device, other):
    other.play_nine()
    for extras in ("s41", "s41", "s41x"):
        deliver(device, GRID, hits(TODAY)[:1], extras=extras)
    other.import_(device.export())
    device.link_to(other.code())
    assert [each.seconds for each in crowd_of(catalog.GRID, DAY)] == [41]


def test_whoever_begins_too_late_is_no_part_of_a_days_turnout(staff, device, clock):
    device.win_grid()
    device.play_nine()
    clock("2026-03-15T02:00Z")
    Device().win_grid()
    Device("Asia/Tokyo").play_nine()
    text = staff.get(f"/admin/puzzles/{TODAY}/").text("[data-preview]")
    assert text.count("1 player, 100% completed") == 2
