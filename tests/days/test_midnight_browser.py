"""Every page with a date, a counter or a countdown, through midnight and two nights after it."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.known import TODAY, hits
from tests.offline.clocks import move_on

ZONES = ["Asia/Tokyo", "America/Los_Angeles"]
EVE, NEXT = "2026-03-13", "2026-03-15"
LOOK_AGAIN = "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))"


@pytest.fixture
def site(new_site):
    return new_site().start()


class Night:
    """One player's phone, around the midnight that ends TODAY in one game."""

    def __init__(self, open_tab, site, game, zone):
        self.site, self.game = site, game
        own = ZoneInfo(zone if game == "nine" else "UTC")
        self.midnight = datetime.fromisoformat(NEXT).replace(tzinfo=own)
        self.tab = open_tab(site, service_workers="allow", timezone_id=zone)
        self.tab.page.clock.install()

    def at(self, **offset):
        move_on(self.tab, self.site, (self.midnight + timedelta(**offset)).isoformat())
        return self.tab

    def finish(self, day):
        self.tab.go(f"/{self.game}/{day}/")
        if self.game == "nine":
            return self.tab.place_ahead(*range(9))
        return self.tab.submit_ahead(hits(day)[0])

    def on_card(self, selector):
        return self.tab(f"[aria-labelledby={self.game}-name] {selector}")

    def shows(self, day):
        expect(self.tab("[data-game]")).to_have_attribute("data-date", day)


@pytest.fixture(params=[(game, zone) for game in ("nine", "grid") for zone in ZONES], ids=str)
def night(request, open_tab, site):
    """The player has played the day before TODAY, and it is now four minutes to midnight."""
    night = Night(open_tab, site, *request.param)
    night.at(hours=-30)
    night.finish(EVE).has_sent_all().is_ready_for_no_signal().keeps(EVE)
    night.at(minutes=-4).go("/stats/")
    return night


@pytest.mark.parametrize("has_signal", [True, False])
def test_for_an_hour_the_new_puzzle_and_its_card_lead_to_yesterdays(night, has_signal):
    if not has_signal:
        night.site.kill()
    tab, yesterday = night.tab.go("/"), f"/{night.game}/{TODAY}/"
    night.at(minutes=3)
    for _ in "left open", "loaded now":
        expect(night.on_card(".last-chance:visible")).to_have_attribute("href", yesterday)
        tab.go("/")
    tab.go(f"/{night.game}/")
    night.shows(NEXT)
    tab.page.get_by_role("link", name="Yesterday’s puzzle still counts").click()
    night.shows(TODAY)
    expect(tab("#when")).to_contain_text("still counts")

    tab.go(f"/{night.game}/")
    night.shows(NEXT)
    night.at(minutes=61)
    expect(tab(".last-chance")).to_have_count(0)
    expect(tab.go("/")("main")).not_to_contain_text("still counts", use_inner_text=True)


@pytest.mark.parametrize("has_signal", [True, False])
def test_a_begun_round_is_resumed_and_once_finished_is_offered_no_more(night, has_signal):
    if not has_signal:
        night.site.kill()
    tab = night.tab.go(f"/{night.game}/")
    tab("[data-hint], [data-square='0']").click()  # In Number Grid, a hint begins a round.
    if has_signal:
        tab.has_sent_all()
    night.at(minutes=3).go("/")
    expect(night.on_card("[data-leads-to]")).to_contain_text("Continue")
    expect(night.on_card(":is(.quiet, .last-hour):visible").last).to_have_text(
        "Yesterday’s puzzle still counts."
    )
    tab.go(f"/{night.game}/")
    night.shows(TODAY)
    if night.game == "nine":
        tab.has_played(1).place_ahead(*range(1, 9))
    else:
        tab.submit_ahead(hits(TODAY)[0])
    expect(tab("#when")).not_to_contain_text("count", use_inner_text=True)
    if has_signal:
        tab.has_sent_all()
    expect(tab.go("/")("main")).not_to_contain_text("still counts", use_inner_text=True)


@pytest.mark.parametrize("has_signal", [True, False])
def test_pages_left_open_for_two_nights_show_today(night, has_signal):
    result = night.finish(TODAY).has_sent_all()
    expect(result(".counter")).to_be_visible()
    pages = {path: result.another().go(path) for path in ("/", "/stats/", "/grid/archive/")}
    if not has_signal:
        night.site.kill()
    night.at(hours=36)
    expect(result(".counter")).to_be_hidden()
    expect(result("[data-new-puzzle]")).to_be_visible()

    home = pages["/"]
    dateline = home(f"[aria-labelledby={night.game}-name] time")
    expect(dateline).to_have_attribute("datetime", "2026-03-16")
    expect(home("h1")).to_contain_text("fresh every day")
    expect(home("main")).not_to_contain_text("day streak")
    if has_signal:
        expect(pages["/stats/"]("[data-stat=grid-streak]")).to_have_text("0")
        expect(pages["/grid/archive/"]("[aria-current=date]")).to_contain_text("16")
    else:
        expect(pages["/stats/"]("h1")).to_have_text("Your stats")


def test_just_after_midnight_home_is_no_longer_done_and_a_second_look_renews_it(tab, site):
    tab.page.clock.install()
    tab.go("/nine/").place(*range(9)).win_grid().go("/")
    expect(tab("h1")).to_have_text("Done for today")
    site.set_clock(f"{NEXT}T00:10Z")
    tab.page.clock.fast_forward("12:10:00")
    expect(tab("h1")).to_have_text("New puzzle ready")
    tab.page.evaluate(LOOK_AGAIN)
    expect(tab("[data-leads-to]")).to_have_text(["Play Snug Nine", "Play Number Grid"])


def test_a_late_win_says_so_on_the_first_screen(open_tab):
    tab = open_tab(viewport={"width": 320, "height": 568})
    tab.go(f"/grid/{EVE}/").submit(hits(EVE)[0])
    expect(tab("#when")).to_contain_text("does not count")
    expect(tab("#when")).to_be_in_viewport(ratio=1)
