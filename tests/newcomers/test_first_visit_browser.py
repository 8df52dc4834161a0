import pytest
from playwright.sync_api import expect

from tests.known import TODAY, hits


def page_loads(requests):
    return sum(each.is_navigation_request() for each in requests)


@pytest.mark.parametrize(
    ("path", "zone", "loads"),
    [
        ("/", "Europe/Berlin", 1),
        ("/nine/", "America/Los_Angeles", 1),
        ("/grid/", "Pacific/Auckland", 1),
        ("/", "Pacific/Auckland", 2),
        ("/nine/", "Pacific/Auckland", 2),
    ],
)
def test_a_first_page_is_fetched_twice_only_if_its_date_would_be_wrong(open_tab, path, zone, loads):
    tab = open_tab(timezone_id=zone)
    requests = tab.requests()
    tab.go(path).page.wait_for_load_state("networkidle")
    assert page_loads(requests) == loads
    assert not [each.url for each in requests if "htmx" in each.url]


@pytest.mark.parametrize("path", ["/", "/nine/"])
@pytest.mark.parametrize(
    ("zone", "now"),
    [("Asia/Kathmandu", "2026-03-14T12:00Z"), ("America/New_York", "2026-03-08T05:30Z")],
)
def test_a_first_page_has_the_times_that_the_server_gives_later(open_tab, site, path, zone, now):
    def instants():
        return tab.page.evaluate(r"""document.querySelector("main").innerHTML
          .match(/[\d-]{10}T[\d:]{8}Z/g)""")

    site.set_clock(now)
    tab = open_tab(timezone_id=zone).go(path)
    first = instants()
    tab.go(path)
    assert first == instants()


def test_the_first_pages_moves_are_dated_in_the_devices_zone(open_tab, site):
    site.set_clock("2026-03-14T23:00Z")
    tab = open_tab(timezone_id="America/Los_Angeles").go("/nine/")
    site.set_clock("2026-03-15T03:00Z")
    tab.place(*range(9)).go("/stats/")
    expect(tab("[data-stat=nine-days]")).to_have_text("1")


def test_a_wrong_device_clock_does_not_decide_the_first_pages_date(open_tab):
    tab = open_tab(timezone_id="Pacific/Auckland")
    tab.page.clock.install(time="2026-03-14T02:00Z")
    expect(tab.go("/nine/")("[data-game]")).to_have_attribute("data-date", "2026-03-15")


@pytest.mark.parametrize("path", ["/nine/", "/settings/"])
def test_a_client_that_keeps_nothing_between_loads_is_reloaded_once(open_tab, path):
    def forget(route):
        tab.context.clear_cookies()
        route.fulfill(response=route.fetch(headers={"cookie": ""}))

    tab = open_tab(timezone_id="Pacific/Auckland")
    tab.page.add_init_script("sessionStorage.clear(); localStorage.clear()")
    tab.page.route(f"**{path}", forget)
    requests = tab.requests()
    tab.go(path).page.wait_for_timeout(1500)
    assert page_loads(requests) == 2
    expect(tab("h1")).to_be_visible()


def test_a_reload_with_no_cookies_still_finds_the_local_date(open_tab):
    tab = open_tab(timezone_id="Pacific/Auckland").go("/nine/")
    tab.context.clear_cookies()
    tab.page.reload()
    expect(tab("[data-game]")).to_have_attribute("data-date", "2026-03-15")


@pytest.mark.parametrize(("game", "others"), [("nine", ".tiles"), ("grid", ".square")])
def test_a_games_pages_load_no_other_games_styles(tab, game, others):
    for path in (f"/{game}/", f"/{game}/warm-up/", f"/guides/{game}/rules/"):
        styles = tab.go(path).page.evaluate(
            "[...document.styleSheets].flatMap(each => [...each.cssRules]).map(r => r.cssText)"
        )
        assert (".felt" in str(styles), others in str(styles)) == (True, False)


def test_a_first_home_page_has_no_zero_and_no_empty_week(tab):
    expect(tab.go("/")(".week:visible, .counter:visible")).to_have_count(0)
    expect(tab.win_grid().go("/")(".week:visible, .counter:visible")).to_have_count(2)


def test_a_warm_up_needs_no_signal_once_open_and_leads_to_the_unspent_daily(tab):
    tab.go("/nine/").page.get_by_role("link", name="Warm up first").click()
    tab.page.wait_for_load_state("networkidle")
    tab.context.set_offline(True)
    tab.pause().square(8).click()
    tab.says("tap the square with the ring")
    for square in (0, 1, 2, 3, 6):
        tab.square(square).click()
    tab.says("15 points")
    tab.context.set_offline(False)
    tab.page.keyboard.press("Enter")
    tab.has_moves(0)


def test_with_no_signal_home_says_when_the_day_is_done(open_tab):
    tab = open_tab(service_workers="allow").go("/nine/").place(*range(9))
    tab.go("/grid/").is_ready_for_no_signal().context.set_offline(True)
    tab.submit_ahead(hits(TODAY)[0]).go("/")
    expect(tab("h1")).to_have_text("Done for today")
    expect(tab(".tomorrow")).to_be_visible()


def test_nines_warm_up_takes_the_keys_and_is_not_offered_again(tab):
    tab.go("/nine/warm-up/").page.keyboard.type("12347")
    tab.says("You are ready")
    expect(tab.go("/nine/")(".warm-up-link")).to_have_count(0)
    expect(tab.go("/grid/")(".warm-up-link")).to_have_count(1)


@pytest.mark.parametrize("how", ["drag", "taps", "keys"])
def test_grids_warm_up_is_played_as_the_game_is(open_tab, how):
    tab, chain = open_tab(has_touch=True).go("/grid/warm-up/"), (4, 5, 9, 10)
    if how == "drag":
        tab.swipe(*(tab.centre(tab.tile(tile)) for tile in chain))
    elif how == "taps":
        for tile in chain:
            tab.tile(tile).tap()
    else:
        tab.page.keyboard.press("ArrowDown")
        for arrow in ("Down", "Right", "Down", "Right"):
            tab.page.keyboard.press(f"Arrow{arrow}")
            tab.page.keyboard.press("Enter")
    tab.says("You did it")
