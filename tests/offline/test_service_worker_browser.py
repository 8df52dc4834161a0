"""What the service worker keeps, and play on those pages."""

import sqlite3
from contextlib import closing
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.known import TODAY, hits, misses
from tests.offline.clocks import move_on
from tests.rig.chromium import kept_by_worker
from tests.rig.new_release import deploy_a_new_release

NO_WORKER = """async () =>
  (await navigator.serviceWorker.getRegistrations()).length + (await caches.keys()).length === 0"""


def test_the_worker_keeps_no_more_than_150_kb(open_tab, site):
    assert 20_000 < kept_by_worker(open_tab(site, service_workers="allow").page, site) <= 150_000


def test_a_visitor_plays_for_a_week_with_no_signal_and_it_all_counts(visit, site):
    tab = visit()
    site.kill()
    for day in (f"2026-03-{each}" for each in range(14, 22)):
        move_on(tab, site, f"{day}T20:00Z")
        tab.go("/").page.get_by_role("link", name="Play Number Grid").click()
        expect(tab("[data-game]")).to_have_attribute("data-date", day)
        tab.submit_ahead(hits(day)[0]).says("found")
    tab.go("/nine/").place_ahead(4, 0, 8).page.reload()
    tab.has_played(3).place_ahead(1, 2, 3, 5, 6, 7)
    score = tab("[data-score]").inner_text()
    expect(tab(".share a")).to_have_text("Open Number Grid")  # Not "Play": that is done.

    tab.go("/").notes("17 moves in")
    expect(tab("[data-leads-to]")).to_contain_text([f"Result · {score}", "Result · 0:0"])
    expect(tab(".week .played")).to_have_count(8)

    move_on(tab, site, "2026-03-22T09:00Z")
    site.start()
    expect(tab.go("/stats/")("[data-stat]")).to_have_text(["1", "8", "8"])
    expect(tab(".quiet-line")).to_be_empty()


def test_each_visit_renews_the_week_and_needs_no_new_worker(visit, site):
    tab = visit()
    (before,), worker = tab.page.evaluate("caches.keys()"), site.client().get("/service-worker.js")
    move_on(tab, site, "2026-03-20T12:00Z")
    tab.go("/").until(f"caches.keys().then(names => !names.includes('{before}'))")
    assert site.client().get("/service-worker.js").text == worker.text
    site.kill()
    move_on(tab, site, "2026-03-27T12:00Z")
    expect(tab.go("/grid/")("[data-game]")).to_have_attribute("data-date", "2026-03-27")


def test_kept_pages_roll_over_at_each_games_own_midnight(visit, site):
    tab = visit(timezone_id="America/Los_Angeles")
    site.kill()
    move_on(tab, site, "2026-03-16T06:50Z")
    expect(tab.go("/")(".dateline")).to_contain_text(["15 Mar", "16 Mar"])
    nine, grid = tab("[data-countdown]").all()
    expect(nine).to_have_attribute("data-countdown", "2026-03-16T07:00:00Z")
    expect(grid).to_contain_text("17:09")

    tab.go("/nine/").place_ahead(4).page.clock.fast_forward("20:00")
    expect(tab("[data-new-puzzle]")).to_be_visible()
    expect(tab.go("/nine/").has_played(1)("[data-game]")).to_have_attribute(
        "data-date", "2026-03-15"
    )
    tab("[data-new-puzzle]").click()
    expect(tab.has_played(0)("[data-game]")).to_have_attribute("data-date", "2026-03-16")
    tab.page.reload()
    expect(tab("[data-game]")).to_have_attribute("data-date", "2026-03-16")


def test_a_kept_page_has_the_sent_moves_and_the_preferences(visit, site):
    tab = visit().go("/grid/").submit(misses(TODAY)[0])
    tab.page.get_by_role("button", name="Hide the running total").click()
    tab.go("/nine/").place(4, 0)
    site.kill()
    tab.go(f"/nine/{TODAY}/").has_played(2).has_moves(2)
    expect(tab.go("/grid/").has_played(1)(".play .sum")).to_contain_text("?")
    expect(tab.go("/")("[data-leads-to]")).to_contain_text(["die 3", "attempt 2"])


@pytest.mark.parametrize("sender", ["the same page", "/stats/", "/guides/"])
def test_a_device_clock_that_is_days_wrong_loses_no_round(open_tab, site, sender):
    tab = open_tab(site, service_workers="allow")
    tab.page.clock.install(time=datetime.fromisoformat("2026-03-11T03:00Z"))
    tab.go("/").is_ready_for_no_signal()
    site.kill()
    tab.go("/grid/").submit_ahead(hits(TODAY)[0]).says("found")
    if sender != "the same page":
        tab.go("about:blank")
    move_on(tab, site, "2026-03-15T09:00Z")  # Its clock is put right before the site is in reach.
    tab.page.wait_for_timeout(1500)
    site.start()
    if sender != "the same page":
        tab.go(sender)
    tab.has_sent_all().shows_counters(0, 1, 1)


def test_the_rules_open_and_any_other_page_leads_to_the_games(visit, site):
    tab = visit()
    site.kill()
    expect(tab.go("/guides/grid/rules/")(".tiles").first).to_have_css("display", "grid")
    expect(tab.go("/guides/nine/rules/")("h1")).to_have_text("How to play Snug Nine")
    for path in ("/stats/", "/nine/practice/", "/nine/2026-01-01/", "/nine/2026-03-20/"):
        expect(tab.go(path)("h1")).to_have_text("This page needs a signal")
    tab.page.get_by_role("link", name="Play Snug Nine").click()
    tab.has_played(0)


def test_a_wrong_picture_in_the_owners_rules_does_not_stop_the_worker(new_site, open_tab, tmp_path):
    (tmp_path / "pages/nine").mkdir(parents=True)
    (tmp_path / "pages/nine/rules.md").write_text("# Ours\n![](/static/nothing.png)")
    site = new_site(SNUGTABLE_SITE_DIR=str(tmp_path)).start()
    tab = open_tab(site, service_workers="allow").go("/").is_ready_for_no_signal()
    site.kill()
    expect(tab.go("/guides/nine/rules/")("h1")).to_have_text("Ours")


def test_a_friends_link_opened_with_no_signal_is_compared_once_there_is_one(visit, open_tab, site):
    shared = open_tab(site).go("/nine/").place(*range(9))("[data-share-text]").text_content()
    earlier = open_tab(site).go("/nine/2026-01-01/").place(*range(9))("[data-share-text]")
    tab = visit().go(earlier.text_content().split()[-1])
    site.kill()
    tab.go(shared.split()[-1]).place_ahead(0, 1, 2, 8, 7, 6, 5, 4, 3)
    site.start()
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    expect(tab("[data-parted]")).to_have_attribute("data-parted", "3")
    expect(tab.go("/nine/2026-01-01/")("[data-friend]")).to_contain_text("Your friend scored")


def test_a_network_that_hangs_gives_way_to_the_kept_page(visit, site):
    tab = visit()
    with site.frozen():
        tab.go("/nine/").place_ahead(4).notes("not sent yet")
    tab.has_moves(1)


def test_a_new_release_comes_at_the_next_visit_and_is_kept_whole(visit, site):
    tab = visit()
    (before,) = tab.page.evaluate("caches.keys()")
    deploy_a_new_release(site)
    expect(tab.go("/nine/")(".new-release")).to_be_visible()
    tab.until(f"caches.keys().then(names => names.length === 1 && names[0] !== '{before}')")
    site.kill()
    tab.go("/grid/").submit_ahead(hits(TODAY)[0]).says("found")
    expect(tab(".new-release")).to_be_visible()


def test_an_emptied_cache_gives_a_plain_page_and_is_filled_again(visit, site):
    tab = visit()
    tab.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    site.kill()
    expect(tab.go("/nine/")("h1")).to_have_text("This page needs a signal")
    site.start()
    tab.go("/").until("caches.match('/offline/plan/', {ignoreVary: true}).then(Boolean)")
    site.kill()
    tab.go("/nine/").has_played(0)


def test_the_admin_and_the_health_check_are_left_alone(visit):
    tab = visit()
    through = [
        tab.page.goto(path).from_service_worker for path in ("/admin/", "/healthz", "/stats/")
    ]
    assert through == [False, False, True]


def test_turning_offline_play_off_removes_the_worker_and_its_caches(visit, site):
    tab = visit()
    site.kill()
    site.environment["SNUGTABLE_OFFLINE"] = "0"
    site.start()
    tab.go("/nine/").until(NO_WORKER).place(4)


def test_a_kept_page_forgets_a_record_that_was_erased_and_does_not_loop(visit, open_tab, site):
    tab, laptop = visit().go("/nine/").place(4), open_tab(site)
    tab.keeps("nine,")
    laptop.context.add_cookies(tab.context.cookies())
    laptop.go("/settings/erase/")("[data-confirm]").click()
    expect(laptop("h1")).to_contain_text("erased")
    tab.go("/nine/offline/").notes("Your record was erased.")
    assert (tab.has_played(0).copy(), tab("[data-die]").count()) == (None, 0)


def test_two_tabs_of_a_visitor_with_no_cookies_make_one_player(visit, site):
    tab = visit()
    site.kill()
    tab.context.clear_cookies()
    other = tab.another().go("/grid/").submit_ahead(hits(TODAY)[0])
    tab.go("/nine/").place_ahead(4)
    with site.start().frozen():
        for each in (tab, other):
            each.page.evaluate("dispatchEvent(new Event('online'))")
    tab.has_moves(1)
    other.has_moves(1)
    with closing(sqlite3.connect(site.data / "db.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM games_player").fetchone() == (1,)
