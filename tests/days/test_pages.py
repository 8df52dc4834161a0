"""Which puzzle a player gets, and whether it counts."""

import random
import zoneinfo
from datetime import UTC, date, datetime, timedelta
from importlib.resources import files
from zoneinfo import ZoneInfo

import pytest
from django.core.management import call_command

from games import days
from games.models import Round
from tests.known import GRID, NINE, TODAY, hits
from tests.rig.device import Device

pytestmark = pytest.mark.usefixtures("clock")


def test_three_noons_across_a_change_of_clocks_are_three_days(clock):
    device = Device("America/New_York")
    for day, noon in (("2027-03-13", "17"), ("2027-03-14", "16"), ("2027-03-15", "16")):
        clock(f"{day}T{noon}:00Z")
        assert device.get("/nine/").hook("date") == day
        device.play_nine(day)
    assert device.counters()[0] == 3


def test_the_countdown_is_25_hours_when_the_clocks_go_back(clock):
    clock("2027-11-07T04:00Z")
    nine, grid = Device("America/New_York").get("/").all("[data-countdown]")
    assert (nine["data-countdown"], nine.text) == ("2027-11-08T05:00:00Z", "25:00:00")
    assert grid["data-countdown"] == "2027-11-08T00:00:00Z"


def test_nine_across_midnight_counts_for_the_date_that_it_showed(clock):
    device = Device("Europe/Berlin")
    clock("2026-03-14T22:58Z")
    device.play(NINE, range(5))
    clock("2026-03-14T23:02Z")
    resumed = device.get("/nine/")
    assert (resumed.hook("date"), resumed.hook("moves")) == (TODAY, "5")
    assert device.get(resumed.link("New puzzle")).hook("date") == "2026-03-15"
    device.play(NINE, range(5, 9), start=5)
    fresh = device.get("/nine/")
    assert (fresh.hook("date"), fresh.hook("moves"), device.counters()[0]) == ("2026-03-15", "0", 1)


def test_grid_across_midnight_counts_for_the_date_that_it_showed(device, clock):
    clock("2026-03-14T23:58Z")
    action = device.get("/grid/").all("#move")[0]["action"]
    clock("2026-03-15T00:02Z")
    device.move(action, 0, hits(TODAY)[0])
    fresh = device.get("/grid/")
    assert (fresh.hook("date"), fresh.hook("moves"), device.counters()[1]) == ("2026-03-15", "0", 1)


def test_a_round_that_ends_too_late_is_kept_but_moves_nothing(device, clock):
    device.play(NINE, range(8))
    clock("2026-03-15T01:00Z")
    assert device.get("/nine/").hook("date") == "2026-03-15"
    assert "after its day, so it does not count" in device.move(NINE, 8, 8).text()
    device.win_grid()
    assert (Round.objects.count(), device.counters()) == (2, (0, 0, 0))


@pytest.mark.parametrize(
    ("zone", "now", "nine", "grid"),
    [
        ("America/Los_Angeles", "2026-03-15T00:30Z", "2026-03-14", "2026-03-15"),
        ("Asia/Tokyo", "2026-03-14T22:00Z", "2026-03-15", "2026-03-14"),
        ("junk", "2026-03-14T22:00Z", "2026-03-14", "2026-03-14"),
    ],
)
def test_nine_is_on_the_local_date_and_grid_on_utcs(clock, zone, now, nine, grid):
    clock(now)
    assert [Device(zone).get(path).hook("date") for path in ("/nine/", "/grid/")] == [nine, grid]


def test_a_zone_chosen_by_hand_beats_the_devices_until_it_is_unset():
    device = Device("Europe/London")
    device.post("/settings/preferences/", zone="Pacific/Kiritimati")
    assert device.get("/nine/").hook("date") == "2026-03-15"
    assert "not a time zone" in device.post("/settings/preferences/", zone="Narnia").text()
    device.post("/settings/preferences/", zone="")
    assert device.get("/nine/").hook("date") == TODAY


def test_a_streak_is_by_dates_and_a_skipped_day_ends_it(device, clock):
    for day, time in (("2026-04-10", "00:01"), ("2026-04-11", "23:59")):
        clock(f"{day}T{time}Z")
        device.win_grid(day)
    assert device.counters() == (0, 2, 2)
    clock("2026-04-13T09:00Z")
    assert device.counters() == (0, 0, 2)


def test_a_future_date_says_when_it_opens_and_takes_no_move(device):
    page = device.get("/nine/2026-03-15/")
    assert "Sunday 15 March 2026" in page.text()
    assert (page.hook("current-die"), page.link("today")) == (None, "/nine/")
    assert device.move("/nine/2026-03-15/", 0, 0).status == 409
    assert not Round.objects.exists()


def test_a_round_stays_open_after_flying_west():
    device = Device("Pacific/Auckland")
    device.move("/nine/2026-03-15/", 0, 4)
    device.client.cookies["zone"] = "Pacific/Honolulu"
    assert device.move("/nine/2026-03-15/", 1, 0).hook("moves") == "2"


@pytest.mark.parametrize(
    ("day", "cause"),
    [("2026-02-30", "no such date"), ("2025-12-31", "before puzzle #1"), ("2026-3", "not a date")],
)
def test_an_impossible_date_is_told_why(device, day, cause):
    page = device.get(f"/grid/{day}/")
    assert page.status == 404
    assert cause in page.text()


def test_a_player_who_only_looks_in_once_a_year_is_never_forgotten(device, clock):
    device.play_nine()
    for year in range(2027, 2032):
        clock(f"{year}-03-15T12:00Z")
        call_command("prune")
        cookie = device.get("/").response.cookies["sessionid"]
        assert cookie["max-age"] > 366 * 24 * 3600
    assert device.counters()[0] == 1


def test_the_session_is_renewed_once_a_day_and_no_more(device):
    device.win_grid()
    assert "sessionid" not in device.get(GRID).response.cookies


class Model:
    """The counters, as simply as they can be put."""

    def __init__(self):
        self.nine, self.grid, self.ended = set(), {}, set()

    def end(self, game, day, now, zone, won=True):
        if (game, day) not in self.ended and (now - timedelta(hours=1)).astimezone(
            zone
        ).date() <= day:
            if game == "nine":
                self.nine.add(day)
            else:
                self.grid[day] = won
        self.ended.add((game, day))

    def counters(self, now):
        run, best, day = 0, 0, date(2026, 1, 1)
        while day <= now.date():
            if self.grid.get(day):
                run = run + 1 if self.grid.get(day - timedelta(1)) else 1
            elif day in self.grid or day < (now - timedelta(hours=1)).date():
                run = 0
            best, day = max(best, run), day + timedelta(1)
        return len(self.nine), run, best


def test_a_long_life_of_wins_misses_and_travel_agrees_with_a_simple_model(clock, request):
    zones = [
        "America/New_York",
        "Europe/Berlin",
        "Pacific/Kiritimati",
        "Pacific/Pago_Pago",
        "Asia/Kathmandu",
        "Australia/Lord_Howe",
        "America/Santiago",
    ]
    chance, model, device = random.Random(800), Model(), Device(zones[0])
    zone, now = ZoneInfo(zones[0]), datetime(2026, 2, 25, tzinfo=UTC)
    end = now + timedelta(days=800 if request.config.getoption("full") else 60)
    while now < end:
        # Often just after a midnight, where the rules are at their most delicate.
        now += timedelta(minutes=chance.randrange(60, 1900))
        if chance.random() < 0.3:
            there = now.astimezone(chance.choice([zone, UTC])) + timedelta(1)
            now = there.replace(hour=0, minute=0).astimezone(UTC) + timedelta(
                minutes=chance.randrange(90)
            )
        clock(now.isoformat())
        if chance.random() < 0.1:
            zone = ZoneInfo(chance.choice(zones))
            device.client.cookies["zone"] = zone.key

        back = timedelta(chance.choice([0, 0, 0, 1]))
        if chance.random() < 0.7:
            day = now.astimezone(zone).date() - back
            device.play_nine(day)
            model.end("nine", day, now, zone)
        day, won = now.date() - back, chance.random() < 0.9
        if ("grid", day) not in model.ended:
            (device.win_grid if won else device.lose_grid)(str(day))
            model.end("grid", day, now, UTC, won)
        assert device.counters() == model.counters(now), now
    assert min(model.counters(now)[::2]) > 2


def test_just_after_midnight_both_pages_say_until_when_yesterday_counts(clock):
    clock("2026-03-14T23:01Z")
    berlin = Device("Europe/Berlin")
    for path in ("/nine/archive/", NINE):
        assert "still counts until 01:00" in berlin.get(path).text()
    clock("2026-03-15T00:01Z")
    assert "still counts until 02:00" in berlin.get(GRID).text()
    assert "still counts" not in berlin.get("/nine/archive/").text()


def test_the_pinned_zone_data_decides_whatever_the_host_has(tmp_path):
    (tmp_path / "America").mkdir()
    tokyo = files("tzdata.zoneinfo").joinpath("Asia/Tokyo").read_bytes()
    (tmp_path / "America/Whitehorse").write_bytes(tokyo)
    zoneinfo.reset_tzpath([tmp_path])
    try:
        opens = days.opens(date(2026, 7, 1), days.zone_named("America/Whitehorse"))
    finally:
        zoneinfo.reset_tzpath()
    assert opens == datetime(2026, 7, 1, 7, tzinfo=UTC)


def test_a_newcomer_is_not_sent_to_yesterdays_puzzle(device, clock):
    clock("2026-03-15T00:03Z")
    device.move("/nine/2026-03-15/", 0, 4)
    assert [device.get(path).all(".last-chance") for path in ("/", "/nine/", "/grid/")] == [[]] * 3
