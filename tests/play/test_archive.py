import pytest

from tests.rig.device import Device


def states(page):
    return {each["href"][6:-1]: each["class"][0] for each in page.all(".month a")}


def test_the_calendar_runs_from_the_first_puzzle_to_today_and_marks_each_day(device, clock):
    clock("2026-03-13T12:00Z")
    device.lose_grid("2026-03-13")
    clock("2026-03-14T12:00Z")
    device.win_grid()
    device.win_grid("2026-01-02")
    device.move("/grid/2026-01-01/", 0, (0, 1, 2, 3))

    page = device.get("/grid/archive/")
    assert len(states(page)) == 73
    assert {day: state for day, state in states(page).items() if state != "open"} == {
        "2026-03-14": "played",
        "2026-03-13": "lost",
        "2026-01-02": "late",
        "2026-01-01": "begun",
    }
    assert "solved, played late" in page.text(".month a.late")


def test_earlier_years_are_a_link_away(device, clock):
    clock("2028-01-02T12:00Z")
    assert len(states(device.get("/nine/archive/"))) == 2
    assert (
        len(states(device.get("/nine/archive/" + device.get("/nine/archive/").link("2026")))) == 365
    )
    assert device.get("/nine/archive/?year=2029").status == 404


@pytest.mark.parametrize(
    ("zone", "now", "nine", "grid"),
    [
        ("America/Los_Angeles", "2027-01-01T02:00Z", "2026-12-31", "2027-01-01"),
        ("Asia/Tokyo", "2026-12-31T20:00Z", "2027-01-01", "2026-12-31"),
    ],
)
def test_at_the_new_year_an_archive_opens_on_its_own_games_day(clock, zone, now, nine, grid):
    clock(now)
    for game, day in ("nine", nine), ("grid", grid):
        (today,) = Device(zone).get(f"/{game}/archive/").all("[aria-current=date]")
        assert today["href"] == f"/{game}/{day}/"
