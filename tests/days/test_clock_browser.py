from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.known import TODAY, hits


@pytest.mark.parametrize(
    ("zone", "now", "nine", "grid"),
    [
        ("America/Los_Angeles", "2026-03-15T00:30Z", "2026-03-14", "2026-03-15"),
        ("Asia/Tokyo", "2026-03-14T22:00Z", "2026-03-15", "2026-03-14"),
    ],
)
def test_a_first_visit_has_nine_on_the_local_date_as_it_loads(
    open_tab, site, zone, now, nine, grid
):
    site.set_clock(now)
    tab = open_tab(timezone_id=zone)
    dates = [
        tab.go(path)("[data-game]").get_attribute("data-date") for path in ("/nine/", "/grid/")
    ]
    assert dates == [nine, grid]


def test_a_result_left_overnight_shows_the_new_puzzle_on_the_smallest_phone(open_tab, site):
    tab = open_tab(viewport={"width": 320, "height": 568})
    tab.page.clock.install()
    tab.win_grid()
    site.set_clock("2026-03-15T09:00Z")
    tab.page.clock.fast_forward("21:00:00")
    expect(tab("[data-new-puzzle]")).to_be_in_viewport(ratio=1)


def test_a_tab_left_overnight_offers_the_new_puzzle_and_keeps_its_board(tab, site):
    tab.page.clock.install()
    tab.go("/nine/").place(4)
    home = tab.another().go("/")
    expect(tab("[data-new-puzzle]")).to_have_count(0)
    before = tab(".nine").bounding_box()

    site.set_clock("2026-03-15T00:10Z")
    tab.page.clock.fast_forward("12:10:00")
    expect(home("[data-new-puzzle]")).to_have_count(2)
    expect(tab("[data-new-puzzle]")).to_be_visible()
    expect(tab("[data-game]")).to_have_attribute("data-date", TODAY)
    assert tab(".nine").bounding_box() == before

    tab("[data-new-puzzle]").click()
    expect(tab("[data-game]")).to_have_attribute("data-date", "2026-03-15")
    tab.page.go_back()
    tab.has_moves(1)
    expect(tab("[data-new-puzzle]")).to_be_visible()


def test_back_leads_to_the_unfinished_board_though_its_day_is_long_over(tab, site):
    tab.go("/nine/").place(4).go("/guides/")
    site.set_clock("2026-03-15T09:00Z")
    tab.page.go_back()
    expect(tab("[data-new-puzzle]")).to_be_visible()
    expect(tab("[data-game]")).to_have_attribute("data-date", TODAY)
    tab.has_moves(1)


def test_the_servers_clock_decides_when_the_devices_is_a_day_wrong(tab):
    tab.page.clock.install(time=datetime.fromisoformat("2026-03-15T12:00Z"))
    tab.go("/").page.clock.fast_forward("01:00:30")
    expect(tab("[data-countdown]")).to_contain_text(["10:5", "10:5"])
    expect(tab("[data-new-puzzle]")).to_have_count(0)


@pytest.mark.parametrize("zone", ["'Mars/Olympus; x=é'", "undefined"])
def test_a_junk_zone_means_utc_and_no_reload_loop(tab, zone):
    tab.page.add_init_script(
        f"Intl.DateTimeFormat.prototype.resolvedOptions = () => ({{timeZone: {zone}}})"
    )
    requests = tab.requests()
    tab.go("/nine/").page.wait_for_timeout(500)
    expect(tab("[data-game]")).to_have_attribute("data-date", TODAY)
    assert sum(each.is_navigation_request() for each in requests) <= 2


def test_the_zone_can_be_set_by_hand_without_scripts(open_tab):
    tab = open_tab(java_script_enabled=False).go("/settings/")
    tab.page.get_by_label("Time zone").select_option("Pacific/Auckland")
    tab.page.get_by_role("button", name="Save preferences").click()
    expect(tab(".banner")).to_contain_text("saved")
    expect(tab.go("/nine/")("[data-game]")).to_have_attribute("data-date", "2026-03-15")


def test_a_device_clock_that_jumps_announces_no_new_puzzle(tab):
    tab.page.clock.install()
    tab.go("/")
    with tab.page.expect_response("**/now/"):
        tab.page.clock.set_system_time(tab.page.evaluate("Date.now()") / 1000 + 86_400)
    tab.page.wait_for_timeout(1500)
    expect(tab("[data-countdown]")).to_contain_text(["11:59", "11:59"])
    expect(tab("[data-new-puzzle]")).to_have_count(0)


def test_back_from_the_review_after_midnight_is_the_result(tab, site):
    tab.go("/nine/").place(*range(9)).pause()
    tab.page.get_by_role("link", name="Review all moves").click()
    expect(tab("h1")).to_have_text("Game review")
    site.set_clock("2026-03-15T00:10Z")
    tab.page.go_back()
    expect(tab("[data-state=finished]")).to_have_attribute("data-date", TODAY)


def test_grid_does_not_time_a_device_that_is_asleep(tab):
    tab.page.clock.install()
    tab.go("/grid/").page.clock.run_for(20_000)
    tab.page.clock.fast_forward("01:00:00")
    assert (
        20 <= int(tab.submit(hits(TODAY)[0])("[data-seconds]").get_attribute("data-seconds")) < 90
    )
