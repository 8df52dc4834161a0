"""Second tabs, bad networks, lost cookies and new releases."""

import re

import pytest
from playwright.sync_api import expect

from tests.known import TODAY, hits, misses
from tests.rig.new_release import deploy_a_new_release


def test_a_stale_tab_catches_up_and_says_why(tab):
    stale = tab.go("/nine/").another().go("/nine/")
    tab.place(4)
    stale.square(0).click()
    stale.says("another tab")
    assert [each.get_attribute("data-square") for each in stale("[data-die]").all()] == ["4"]


def test_back_and_reload_show_the_true_board(tab):
    tab.go("/nine/").place(4, 0)
    tab.page.get_by_role("link", name="Stats").click()
    tab.page.wait_for_url("**/stats/")
    tab.page.go_back()
    tab.has_moves(2)
    tab.place(8).page.reload()
    expect(tab("[data-die]")).to_have_count(3)


def test_without_scripts_back_to_a_refused_move_shows_the_true_board(open_tab):
    tab = open_tab(java_script_enabled=False).go("/nine/")
    tab.another().go("/nine/").place(4)
    tab.square(0).click()
    tab.says("another tab")
    tab.place(8).page.go_back()
    tab.has_moves(2)


FAULTS = {
    "a 500": lambda route: route.fulfill(status=500),
    "a dropped connection": lambda route: route.abort(),
    "a lost reply": lambda route: (route.fetch(), route.abort()),
    "a middlebox's 404": lambda route: route.fulfill(status=404),
    "a login page": lambda route: route.fulfill(body="<h1>Café Wi-Fi</h1>"),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("before", [0, 2])
def test_a_move_that_fails_is_shown_as_unsent_and_lands_once(tab, fault, before):
    tab.page.clock.install()
    tab.go("/nine/").place(*range(before))
    tab.page.route(f"**/{TODAY}/", FAULTS[fault])
    tab.square(8).click()
    tab.notes("not sent yet")
    expect(tab.has_played(before + 1).square(8).locator(".die")).to_be_visible()
    tab.page.unroute_all(behavior="wait")
    tab.page.clock.run_for(2000)  # Until it tries again.
    tab.has_moves(before + 1)
    tab.page.reload()
    tab.has_moves(before + 1)


def test_retry_sends_an_attempt_that_had_no_signal(tab):
    tab.go("/grid/").trace(misses(TODAY)[0])
    tab.page.clock.install()
    tab.page.clock.pause_at("2100-01-01")  # So that only the button can retry.
    tab.page.route(f"**/{TODAY}/", lambda route: route.abort(), times=1)
    tab("[data-submit]").click()
    tab.notes("No signal")
    with tab.one_move():
        tab.page.get_by_role("button", name="Retry").click()


def test_an_unsent_move_outlives_its_tab(tab):
    tab.go("/nine/").place(0).keeps(",0,")
    tab.context.set_offline(True)
    tab.square(4).click()
    tab.notes("No signal")
    later = tab.another()
    tab.close()
    tab.context.set_offline(False)
    later.go("/nine/").has_moves(2)
    expect(later.square(4).locator(".die")).to_be_visible()


def test_an_unsent_move_is_sent_by_whichever_page_comes_next(tab):
    tab.go("/grid/").trace(hits(TODAY)[0])
    tab.context.set_offline(True)
    tab("[data-submit]").click()
    tab.notes("No signal")
    later = tab.another()
    tab.close()
    tab.context.set_offline(False)
    later.shows_counters(0, 1, 1)


def test_a_slow_move_says_that_it_is_on_its_way(tab):
    held = tab.go("/nine/").hold_moves()
    tab.square(4).click()
    tab.notes("Still sending")
    held[0].continue_()
    tab.has_moves(1)


@pytest.mark.parametrize("change", ["deleted", "rotated"])
def test_a_move_goes_through_after_the_csrf_cookie_changes(tab, site, change):
    tab.go("/nine/").place(0, 1)
    tab.context.clear_cookies(name="csrftoken")
    if change == "rotated":
        tab.context.add_cookies([{"name": "csrftoken", "value": "a" * 32, "url": site.url}])
    tab.place(2)
    expect(tab("[data-die]")).to_have_count(3)


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_refused_cookies_get_a_plain_explanation(open_tab, scripts):
    tab = open_tab(java_script_enabled=scripts, timezone_id="Asia/Tokyo")
    devtools = tab.context.new_cdp_session(tab.page)
    devtools.send("Emulation.setDocumentCookieDisabled", {"disabled": True})
    # A browser that blocks cookies refuses locks too.
    tab.context.add_init_script(
        "navigator.locks.request = async () => { throw new DOMException() }"
    )

    def eat_cookies(event):
        tab.context.clear_cookies()
        devtools.send("Fetch.continueRequest", {"requestId": event["requestId"]})

    devtools.on("Fetch.requestPaused", eat_cookies)
    devtools.send("Fetch.enable", {"patterns": [{"urlPattern": "*/nine/*"}]})
    tab.go("/nine/").square(4).click()
    if scripts:
        expect(tab(".quiet-line p")).to_have_text([re.compile("refusing cookies.*not sent yet")])
    else:
        tab.says("refusing")
    tab.has_moves(0)


def test_a_new_release_in_mid_round_keeps_the_board_and_replaces_the_scripts(open_tab, new_site):
    site = new_site().start()
    tab = open_tab(site).go("/nine/").place(4, 0)
    deploy_a_new_release(site)
    tab.place_ahead(8)
    expect(tab(".new-release [data-die]")).to_have_count(3)
    tab.place(1)


def test_a_hint_asked_for_before_the_last_move_is_answered_is_for_the_die_in_hand(tab):
    with tab.go("/nine/practice/7K3M9QXA/").page.expect_navigation():
        tab.page.get_by_role("button", name="Turn coach mode on").click()
    tab.pause().place(1)
    held = tab.hold_moves("7K3M9QXA")
    tab.place_ahead(0)
    expect(tab("#coaching .pending")).to_be_visible()
    expect(tab("#coaching .verdict")).to_be_hidden()
    tab.page.get_by_role("link", name="Hint").click()
    tab.says("is coming")
    held[0].continue_()
    tab.says("Hint: ")
    tab.has_moves(2)
    expect(tab("#coaching .pending")).to_be_hidden()


def test_a_form_is_posted_at_once_and_can_be_retried_after_an_answer_has_replaced_it(tab):
    requests = tab.go("/nine/practice/7K3M9QXA/").pause().requests()
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Turn coach mode on").click()
    assert (requests[0].method, requests[0].url.endswith("/preferences/")) == ("POST", True)

    moves = tab.hold_moves("7K3M9QXA")
    tab.page.route("**/preferences/", lambda route: route.abort())
    tab.pause().place_ahead(0).page.get_by_role("button", name="Turn coach mode off").click()
    moves[0].continue_()
    tab.has_moves(1)
    tab.notes("No signal, so that was not sent")
    tab.page.unroute_all()
    tab.page.get_by_role("button", name="Retry").click()
    expect(tab.page.get_by_role("button", name="Turn coach mode on")).to_be_visible()


def test_a_waiting_move_that_ends_no_round_hides_no_figure(tab):
    tab.go("/nine/").page.route(f"**/nine/{TODAY}/", lambda route: route.abort())
    tab.place_ahead(4).go("/stats/").notes("not sent yet")
    expect(tab("[data-stat]").first).to_be_visible()
