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
