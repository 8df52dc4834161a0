"""With no signal, and as it returns, a page says what it would say online."""

import pytest
from playwright.sync_api import expect

from tests.histories import entry, file_of
from tests.known import TODAY, hits, misses
from tests.offline.clocks import move_on
from tests.rig.router import router

WATCH_COUNTERS = """() => {
  window.shown = new Set();
  const look = () => document.querySelectorAll(".counter").forEach(each => {
    if (each.checkVisibility({visibilityProperty: true})) shown.add(each.innerText);
  });
  new MutationObserver(look).observe(document, {subtree: true, childList: true, attributes: true});
}"""
OLD_ZONE_DATA = """{
  const real = Date.prototype.toLocaleDateString;
  Date.prototype.toLocaleDateString = function (locale, options) {
    return real.call(this, locale, {...options, timeZone: "America/Los_Angeles"});
  };
}"""


def play_ahead(tab, game, day):
    tab.go(f"/{game}/")
    if game == "grid":
        tab.submit_ahead(hits(day)[0])
    else:
        tab.place_ahead(*range(9))
    expect(tab("#result")).to_be_visible()


@pytest.mark.parametrize(("game", "counter"), [("grid", "3 day streak"), ("nine", "3 days played")])
def test_no_counter_is_shown_wrong_as_days_of_moves_arrive(visit, site, game, counter):
    tab = visit()
    site.kill()
    for day in (TODAY, "2026-03-15", "2026-03-16"):
        move_on(tab, site, f"{day}T12:00Z")
        play_ahead(tab, game, day)
    tab.page.evaluate(WATCH_COUNTERS)
    site.start()
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    expect(tab(".counter")).to_be_visible()
    assert tab.has_sent_all().page.evaluate("[...shown]") == [counter]


def test_a_result_from_the_server_waits_for_an_earlier_days_round(visit, site):
    tab = visit()
    site.kill()
    play_ahead(tab, "grid", TODAY)
    tab.go("about:blank")
    move_on(tab, site, "2026-03-15T12:00Z")
    site.start()
    tab.page.route(f"**/grid/{TODAY}/", lambda route: route.abort())
    tab.go("/grid/").submit(hits("2026-03-15")[0])
    expect(tab(".counter")).to_have_css("visibility", "hidden")
    tab.page.evaluate(WATCH_COUNTERS)
    tab.page.unroute_all()
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    expect(tab(".counter")).to_be_visible()
    assert tab.page.evaluate("[...shown]") == ["2 day streak"]


def test_rounds_known_only_from_the_browsers_copy_are_shown_as_they_ended(visit, site):
    history = file_of(
        entry("2026-03-12", "grid", moves=[*misses("2026-03-12")[:2], hits("2026-03-12")[0][::-1]]),
        entry("2026-03-13", "grid", moves=misses("2026-03-13")),
        entry("2026-03-13"),
    )
    tab = visit().import_(history)
    tab.keeps("grid,2026-03-13")
    site.kill()
    expect(tab.go("/")(".week .played")).to_have_count(2)
    expect(tab(".week .lost")).to_have_attribute("data-address", "/grid/2026-03-13/")
    expect(tab.go("/nine/2026-03-13/").has_played(9)("#when")).not_to_contain_text("late")


def test_yesterdays_board_says_that_it_no_longer_counts(visit, site):
    tab = visit()
    site.kill()
    expect(tab.go("/grid/2026-03-13/")("#when")).to_contain_text("This day is over")
    tab.submit_ahead(hits("2026-03-13")[0]).page.reload()
    expect(tab("#when")).to_contain_text("after its day, so it does not count")
    expect(tab.go("/grid/")("#when")).not_to_contain_text("over")


def test_a_day_ends_by_the_sites_zone_data_and_not_the_browsers(visit, site):
    tab = visit(timezone_id="America/Vancouver")
    tab.context.add_init_script(OLD_ZONE_DATA)
    (before,) = tab.page.evaluate("caches.keys()")
    move_on(tab, site, "2026-11-10T12:00Z")
    tab.go("/").until(f"caches.keys().then(names => !names.includes('{before}'))")
    expect(tab("[data-countdown]").first).to_have_attribute(
        "data-countdown", "2026-11-11T07:00:00Z"
    )
    site.kill()
    move_on(tab, site, "2026-11-11T07:30Z")
    expect(tab.go("/nine/")("[data-game]")).to_have_attribute("data-date", "2026-11-11")


def test_a_reload_stays_in_the_hunt(visit, site):
    tab = visit()
    move_on(tab, site, "2026-03-16T12:00Z")
    site.kill()
    play_ahead(tab, "grid", "2026-03-16")
    tab.pause()("[data-hunt]").click()
    tab.submit_ahead(hits("2026-03-16")[1]).pause()("[data-hint]").click()
    tab.page.reload()
    expect(tab("[data-found]")).to_have_text("2")
    expect(tab("[data-hinted]")).to_have_count(1)


def test_a_training_answer_with_no_signal_stays_on_the_page_and_can_be_sent_again(visit, site):
    tab = visit().go("/nine/").place(*range(9)).go("/nine/training/")
    site.kill()
    tab("button[data-square]:not([data-die])").first.click()
    tab.notes("No signal")
    site.start()
    tab.page.get_by_role("button", name="Retry").click()
    expect(tab("[data-answer]")).to_be_visible()


def test_play_with_no_signal_works_behind_a_gateway_that_wants_a_cookie(open_tab, site):
    refused = []

    def gateway(headers, address):
        if "pass=1" not in headers.get("Cookie", ""):
            refused.append(headers["Sec-Fetch-Dest"])
            return 401
        return None

    with router(site, gateway) as port:
        tab, origin = open_tab(site, service_workers="allow"), f"http://localhost:{port}"
        tab.context.add_cookies([{"name": "pass", "value": "1", "url": origin}])
        tab.go(origin).is_ready_for_no_signal()
        assert "Snugtable" in tab.devtools.send("Page.getAppManifest")["data"]
    tab.go(f"{origin}/nine/").place_ahead(4)
    assert refused == []


def test_moves_are_sent_whatever_a_translator_does_to_the_page(tab):
    tab.go("/nine/").page.evaluate("document.documentElement.lang = 'auto'")
    tab.context.set_offline(True)
    tab.place_ahead(0, 1).notes("2 moves not sent")
    tab.place_ahead(2).context.set_offline(False)
    tab.has_moves(3)


def test_the_note_of_unsent_moves_leaves_share_clear_on_the_smallest_phone(open_tab):
    tab = open_tab(viewport={"width": 320, "height": 568}).go("/nine/")
    tab.context.set_offline(True)
    tab.place_ahead(*range(9)).notes("9 moves not sent")
    note, share = tab(".quiet-line").bounding_box(), tab(".share").bounding_box()
    assert note["y"] + note["height"] < share["y"]


def test_home_knows_a_waiting_round_is_over_though_its_board_is_forgotten(visit, site):
    tab = visit()
    site.kill()
    tab.go("/nine/").place_ahead(*range(9)).page.evaluate("delete localStorage['snugtable.boards']")
    expect(tab.go("/")("[data-leads-to]").first).to_contain_text("Result · 23")


def test_with_no_signal_a_hint_keeps_the_practice_round(tab):
    tab.go("/nine/practice/7K3M9QXA/").page.get_by_role("button", name="coach mode on").click()
    expect(tab("#coach-hint")).to_be_visible()
    tab.pause().context.set_offline(True)
    tab("#coach-hint").click()
    tab.notes("That needs a signal")
    tab.context.set_offline(False)
    tab.pause().page.get_by_role("button", name="Retry").click()
    tab.says("Hint:")


def test_with_no_signal_training_stays_on_its_page(tab):
    tab.go("/nine/training/?theme=first-die").context.set_offline(True)
    tab.square(4).click()
    tab.notes("No signal")
    tab.context.set_offline(False)
    tab.pause().square(4).click()
    tab.says("Not this time")
    tab.pause().context.set_offline(True)
    tab.page.get_by_role("link", name="Next position").click()
    tab.notes("That needs a signal")
