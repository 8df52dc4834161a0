from datetime import datetime, timedelta

import icalendar
import pytest
from django.contrib.sessions.models import Session

from games.models import Player
from tests.rig.device import Device


def is_invited(page):
    return bool(page.all("[data-invitation]"))


def test_the_invitation_comes_on_the_second_day_and_on_no_later_one(device, clock):
    seen = []
    for day in (1, 2, 3):
        clock(f"2026-03-0{day}T12:00Z")
        before = device.get("/")
        result = device.play_nine(f"2026-03-0{day}")
        seen.append([*map(is_invited, (before, result, device.get("/")))])
    assert seen == [[False] * 3, [False, True, False], [False] * 3]
    assert "Remind me" in device.get("/settings/").text()


def test_two_dates_in_one_sitting_are_one_day(clock):
    device = Device("Pacific/Auckland")
    device.play_nine("2026-03-15")
    assert not is_invited(device.win_grid("2026-03-14"))


def test_no_thanks_ends_the_invitation(device, clock):
    clock("2026-03-13T12:00Z")
    device.win_grid("2026-03-13")
    clock("2026-03-14T12:00Z")
    assert is_invited(device.win_grid())
    page = device.post("/settings/preferences/", invited="", next="/grid/2026-03-14/")
    assert (page.hook("state"), is_invited(page)) == ("finished", False)


def event_for(device, at):
    response = device.get("/reminder.ics", {"at": at}).response
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    (event,) = icalendar.Calendar.from_ical(response.content).events
    return event


@pytest.mark.parametrize("at", ["20:30", "20.30", " 8:30 pm", "20:30:00"])
def test_the_reminder_is_daily_at_a_local_time_with_an_alarm_and_the_address(clock, at):
    event = event_for(Device("Pacific/Auckland"), at)
    assert event.start == datetime.fromisoformat("2026-03-15T20:30+13:00")
    assert (event["rrule"]["freq"], event["url"]) == (["DAILY"], "http://testserver/")
    assert [alarm["trigger"].dt for alarm in event.walk("VALARM")] == [timedelta(0)]
    assert (Player.objects.count(), Session.objects.count()) == (0, 0)


def test_the_reminder_carries_its_zones_clock_changes(clock):
    file = Device("Europe/Berlin").get("/reminder.ics", {"at": "08:30"}).response.content
    (zone,) = icalendar.Calendar.from_ical(file).timezones
    assert b"DTSTART;TZID=Europe/Berlin:20260314T083000" in file
    own = zone.to_tz(lookup_tzid=False)
    offsets = [datetime(2030, month, 1, tzinfo=own).utcoffset() for month in (1, 7)]
    assert (zone.tz_name, offsets) == ("Europe/Berlin", [timedelta(hours=1), timedelta(hours=2)])


def test_where_no_zone_is_known_the_reminder_follows_the_calendars_clock(device):
    assert event_for(device, "08:30").start.tzinfo is None


def test_a_later_reminder_replaces_an_earlier_one(device, clock):
    first = event_for(device, "08:30")
    clock("2026-03-14T12:05Z")
    second = event_for(device, "19:00")
    assert (first["uid"] == second["uid"], first["sequence"] < second["sequence"]) == (True, True)


@pytest.mark.parametrize("at", ["", "24:00", "soon", "08:30\r\nBEGIN:VEVENT"])
def test_a_bad_time_is_refused_with_an_example(device, at):
    page = device.get("/reminder.ics", {"at": at})
    assert (page.status, "such as 08:30" in page.text()) == (400, True)


def test_the_recovery_code_is_folded_until_it_is_asked_for(device):
    device.play_nine()
    page = device.get("/settings/")
    assert page.text("main h2") == "On this device"
    assert page.all("details:not([open]) [data-recovery-code]")
    for path in ("/settings/told-of-code/", "/settings/new-code/"):
        assert device.post(path).all("details[open] [data-recovery-code]")


def test_the_admins_home_page_gives_no_puzzle_away(staff):
    page = staff.get("/admin/")
    assert (len(page.all("[data-preview]")), page.all(".dice, .board")) == (7, [])
