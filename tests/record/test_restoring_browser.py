import re

import pytest
from playwright.sync_api import expect

from tests.histories import entry, file_of
from tests.known import TODAY


def with_a_record(tab):
    """A won grid, and three dice of Nine."""
    tab.win_grid().go("/nine/").place(4, 0, 8).keeps(",408,")
    return tab


def has_the_record(tab):
    tab.go("/nine/").has_moves(3)
    tab.shows_counters(0, 1, 1)


def test_cleared_cookies_lose_nothing(tab):
    with_a_record(tab).context.clear_cookies()
    has_the_record(tab)


def test_cookies_cleared_in_mid_round_lose_not_even_the_move_in_hand(tab):
    with_a_record(tab).context.clear_cookies()
    tab.square(1).click()
    tab.has_moves(4)


@pytest.mark.parametrize(
    ("zone", "instant"),
    [("America/Los_Angeles", "2026-03-15T03:00Z"), ("Asia/Tokyo", "2026-03-13T22:00Z")],
)
def test_cookies_cleared_in_mid_round_leave_it_on_the_local_date(open_tab, site, zone, instant):
    site.set_clock(instant)
    tab = open_tab(timezone_id=zone).go("/nine/").place(0, 1, 2)
    tab.keeps(f"{TODAY},012,")
    tab.context.clear_cookies()
    tab.place(*range(3, 9)).shows_counters(1, 0, 0)


def test_a_tab_shows_the_record_that_another_tab_restored_first(tab):
    with_a_record(tab).context.clear_cookies()
    slow, held = tab.another(), []
    slow.page.route("**/games/nine.*.js", lambda route: held.append(route), times=1)
    slow.page.goto("/nine/", wait_until="commit")
    slow.has_moves(0)
    has_the_record(tab)
    held[0].continue_()
    slow.has_moves(3)


def test_the_board_stays_true_while_a_restore_is_failing(tab):
    with_a_record(tab).context.clear_cookies()
    tab.page.route("**/sync/", lambda route: route.fulfill(status=503))
    tab.square(1).click()
    tab.notes("not sent yet")
    expect(tab("[data-die]")).to_have_count(4)
    tab.page.unroute_all(behavior="wait")
    tab.has_moves(4)


def test_cleared_storage_is_filled_from_the_server(tab):
    before = with_a_record(tab).copy()
    tab.page.evaluate("localStorage.clear()")
    tab.go("/").keeps(",408,")
    assert tab.copy() == before


def test_a_lost_or_rolled_back_database_is_mended_by_the_browser(open_tab, new_site):
    site = new_site().start()
    site.manage("backup", site.folder / "empty").check_returncode()
    tab = open_tab(site).go("/nine/").place(4)
    site.manage("backup", site.folder / "older").check_returncode()
    tab.win_grid().go("/nine/").place(0, 8).keeps(",408,")
    code = tab.copy()["code"]
    for backup in ("older", "empty"):
        site.manage("restore", site.folder / backup).check_returncode()
        has_the_record(tab)
        shown = tab.go("/settings/?show-code")("[data-recovery-code]").inner_text()
        assert shown.replace("-", "") == code


def test_a_visit_with_nothing_to_exchange_sends_no_history(tab):
    requests = with_a_record(tab).requests()
    tab.place(1).keeps(",4081,")
    for path in ("/", "/stats/", "/grid/"):
        tab.go(path).page.wait_for_load_state("networkidle")
    assert [each.url.split("/")[3] for each in requests if each.method == "POST"] == ["nine"]


def test_todays_nine_in_tokyo_is_restored_while_it_is_still_tomorrow_in_utc(open_tab, site):
    site.set_clock("2026-03-14T22:00Z")
    tab = open_tab(timezone_id="Asia/Tokyo").go("/nine/").place(*range(9))
    tab.keeps("nine,2026-03-15,012345678")
    tab.context.clear_cookies()
    tab.shows_counters(1, 0, 0)


@pytest.mark.parametrize(
    "breakage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "localStorage['snugtable.record'] ??= '{\"version\": 1, \"rounds\": 7}'",
    ],
    ids=["throws", "full", "junk"],
)
def test_both_games_play_and_count_with_broken_storage(tab, breakage):
    tab.page.add_init_script(breakage)
    tab.win_grid().go("/nine/").place(*range(9))
    tab.shows_counters(1, 1, 1)


def import_(tab, data):
    tab.go("/settings/")("[type=file]").set_input_files(
        {"name": "h.json", "mimeType": "text/plain", "buffer": data}
    )
    tab.pause().page.get_by_role("button", name="Import", exact=True).click()


def test_thirty_days_imported_twice_join_two_others_and_the_streak_goes_on(tab, site):
    for day in ("2026-03-31", "2026-04-01"):
        site.set_clock(f"{day}T12:00Z")
        tab.win_grid(day)
    for _ in range(2):
        import_(tab, file_of(*(entry(f"2026-03-{n:02}", "grid") for n in range(1, 31))))
        expect(tab("[data-stat]")).to_have_text(["0", "32", "32"])
    tab.keeps("grid,2026-03-01")
    expect(tab.go("/grid/")("[data-state=finished]")).to_be_visible()
    site.set_clock("2026-04-02T12:00Z")
    tab.win_grid("2026-04-02").shows_counters(0, 33, 33)


def test_a_bad_file_names_its_cause_and_changes_nothing(tab):
    whole = file_of(entry(TODAY))
    illegal = file_of(entry(TODAY), entry("2026-03-01", moves=[4, 4]))
    with_a_record(tab)
    for data, cause in (
        (whole[:-9], "cut off"),
        (b"{}", "not a Snugtable"),
        (illegal, "illegal move"),
    ):
        import_(tab, data)
        expect(tab("[role=alert]")).to_contain_text(cause)
    has_the_record(tab)


def test_the_qr_link_offers_a_merge_and_an_erase_reaches_both_devices(tab, open_tab):
    link = with_a_record(tab).go("/settings/")(".qr").get_attribute("href")
    phone = open_tab()
    requests = phone.requests()
    expect(phone.go(link)("input[name=code]")).to_be_focused()
    assert phone.copy() is None
    phone.page.keyboard.press("Enter")
    phone("[data-confirm]").click()
    phone.page.wait_for_url("**/stats/")
    phone.keeps(",408,")
    has_the_record(phone)
    assert not any(link[-9:] in each.url for each in requests)

    tab.page.get_by_role("link", name="Erase my record").click()
    with tab.page.expect_navigation():
        tab("[data-confirm]").click()
    assert tab.copy() is None
    expect(phone.go("/")(".banner")).to_contain_text("erased")
    assert phone.copy() is None
    phone.shows_counters(0, 0, 0)


def test_back_after_linking_is_a_page_and_a_device_cut_off_in_mid_round_is_told(tab, open_tab):
    link = with_a_record(tab).go("/settings/")(".qr").get_attribute("href")
    phone = open_tab().go(link)
    phone.page.get_by_role("button", name="Continue").click()
    phone("[data-confirm]").click()
    phone.page.wait_for_url("**/stats/")
    phone.keeps(",408,")
    phone.page.go_back()
    expect(phone("h1")).to_have_text("Settings")

    phone.go("/nine/")
    with tab.go("/settings/new-code/").page.expect_navigation():
        tab("[data-confirm]").click()
    phone.square(1).click()
    phone.notes("was replaced: enter the new one")
    expect(phone.go("/")(".banner")).to_contain_text("was replaced")
    phone.go("/settings/")("input[name=code]").fill(tab("[data-recovery-code]").text_content())
    phone.page.keyboard.press("Enter")
    phone("[data-confirm]").click()
    phone.keeps(",4081,")


def test_the_data_guide_names_every_cookie(open_tab):
    tab = open_tab().go("/nine/")
    names = {each["name"] for each in tab.context.cookies()}
    link = open_tab().go("/nine/").place(*range(9))("[data-share-text]").text_content().split()[-1]
    tab.go(link).win_grid().go("/settings/")
    for nickname in ("Ana", "Bo"):
        tab("[name=nickname]").fill(nickname)
        with tab.page.expect_response("**/preferences/"):
            tab.page.keyboard.press("Tab")
    tab.page.get_by_label("Time zone").select_option("Europe/Oslo")
    for box in tab("form [type=checkbox]").all():
        box.check()
    expect(tab("#saved")).to_have_text("✓ Saved")
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="English").click()
    tab.go("/nine/warm-up/").go("/nine/training/")("[data-square]:not([data-die])").first.click()
    expect(tab("[data-answer]")).to_be_visible()
    with tab.go("/nine/practice/").place(*range(9)).pause().page.expect_navigation():
        tab("[data-again]").click()
    for each in tab.context.cookies():
        names.add(re.sub(r"^(table|training)_.+", r"\1_…", each["name"]))
    names |= {"messages", "invited"}
    assert names == set(tab.go("/guides/your-data/")("td code").all_inner_texts())
