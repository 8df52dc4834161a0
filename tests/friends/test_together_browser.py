import re

import pytest
from playwright.sync_api import expect

from games import catalog
from games.engines.grid.rules import Deal
from tests.friends.links import LUCKY, POOR, grid_round, link_of
from tests.known import GRID, NINE, TODAY, hits

PHONE = {"width": 390, "height": 844}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
READ = "navigator.clipboard.readText()"
PRACTICE = "/grid/practice/easy/7K3M9QXA/"


def last_line(tab, hook="[data-share-text]"):
    return tab(hook).text_content().split()[-1]


def sent(tab, button="[data-share]"):
    tab.page.evaluate("navigator.clipboard.writeText('')")
    tab.pause()(button).click()
    return tab.until(READ).page.evaluate(READ)


@pytest.mark.parametrize("has_signal", [True, False])
def test_a_nickname_is_asked_for_before_the_first_share_and_goes_with_it(open_tab, has_signal):
    tab = open_tab(permissions=CLIPBOARD).go("/nine/")
    tab.context.set_offline(not has_signal)
    tab.place_ahead(*range(9))("#nickname").fill("Zoë O'Neil")
    link = sent(tab).split()[-1]
    expect(open_tab().go(link)("[data-friend]")).to_have_text("Zoë O'Neil scored 23.")
    tab.context.set_offline(False)
    assert last_line(tab.has_sent_all().go("/nine/")) == link
    expect(tab("#nickname")).to_have_count(0)


def test_the_nickname_can_be_passed_over_and_a_wrong_one_stops_the_share(open_tab):
    tab = open_tab(permissions=CLIPBOARD).win_grid()
    tab("#nickname").fill("Sam!")
    tab("[data-share]").click()
    expect(tab("#nickname:invalid")).to_be_focused()
    expect(tab(".quiet-line")).to_be_empty()
    tab("#nickname").clear()
    assert sent(tab).startswith("Number Grid #73")
    expect(tab.go("/grid/")("#nickname")).to_have_count(0)


def test_what_is_typed_outlasts_the_servers_answer(tab):
    tab.go(link_of(("Gran", LUCKY))).context.set_offline(True)
    tab.place_ahead(*range(9))("#nickname").fill("An")
    tab.context.set_offline(False)
    expect(tab(".table #nickname")).to_have_value("An")
    expect(tab("#nickname")).to_be_focused()


def test_on_the_home_page_a_new_nickname_goes_on_the_players_seats_alone(open_tab):
    tab = open_tab(permissions=CLIPBOARD)
    tab.go(link_of(("", grid_round(hits(TODAY)[0])), path=GRID)).go("/nine/").place(*range(9))
    tab.go("/")("#nickname").fill("Ana")
    text = sent(tab)
    assert "1. Ana · 23" in text
    expect(open_tab().go(text.split()[-1])(".family tbody th")).to_have_text(
        ["Ana", "Friend 1", "You"]
    )


def test_with_no_signal_the_share_button_still_carries_everybody(open_tab):
    tab = open_tab(permissions=CLIPBOARD).go(link_of(("Gran", LUCKY), ("", POOR)))
    tab.context.set_offline(True)
    tab.place_ahead(*range(9))
    expect(open_tab().go(sent(tab).split()[-1])(".friend b")).to_have_text(["31", "23", "13"])
    mine = sent(tab, "[data-share-mine]").split()[-1]
    expect(open_tab().go(mine)("[data-friend]")).to_have_text("Your friend scored 23.")


def test_a_tab_that_was_left_open_gets_and_sends_a_friend_from_another_tab(open_tab):
    tab = open_tab(permissions=CLIPBOARD).go(link_of(("Bo", POOR))).place(*range(9))
    tab.another().go(link_of(("Gran", LUCKY))).close()
    expect(open_tab().go(sent(tab).split()[-1])(".friend b")).to_have_text(["31", "23", "13"])
    tab.page.evaluate("dispatchEvent(new Event('visibilitychange'))")
    expect(tab("#verdict")).to_contain_text("Gran won.")


def test_names_on_a_tablet_need_no_saving(tab):
    with tab.go("/nine/practice/7K3M9QXA/").place(*range(9)).pause().page.expect_navigation():
        tab("[data-again]").click()
    tab.pause()("#turns summary").click()
    tab("#turn-1").fill("Ann")
    tab("#turn-2").fill("Ben")
    tab.pause().place(*map(int, LUCKY))
    expect(tab(".who b")).to_have_text(["Ben", "Ann"])


def test_a_round_finished_with_no_signal_takes_its_seat_before_the_next_player(tab):
    tab.go("/nine/practice/7K3M9QXA/").page.route("**/7K3M9QXA/", lambda route: route.abort())
    tab.place_ahead(*range(9)).notes("not sent")
    tab.page.unroute("**/7K3M9QXA/")
    tab.pause()("[data-again]").click()
    expect(tab.has_played(0)("[data-friend]")).to_have_text("Player 1 scored 52.")


@pytest.mark.parametrize("name", ["O'Neil", "𠮷田 Zoë"])
def test_a_link_made_with_no_signal_carries_the_nickname(tab, open_tab, name):
    tab.go("/settings/")("[name=nickname]").fill(name)
    tab.page.keyboard.press("Tab")
    expect(tab("#saved")).to_contain_text("Saved")
    tab.go("/nine/").context.set_offline(True)
    friend = open_tab().go(last_line(tab.place_ahead(*range(9))))
    expect(friend("[data-friend]")).to_have_text(f"{name} scored 23.")


def test_with_five_at_the_table_their_names_and_its_button_come_into_view(open_tab):
    tab = open_tab(viewport=PHONE, permissions=CLIPBOARD)
    tab.go(link_of(("Gran", LUCKY), *((name, POOR) for name in "ABC"))).place(*range(9))
    expect(tab("[data-share]")).to_be_in_viewport(ratio=0.99)
    for part in (tab(".table ol"), tab("[data-share-mine]"), tab("#verdict")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert sent(tab) == tab("[data-table-text]").text_content()
    tab.pause()("[data-seat]").first.click()
    expect(tab("[data-parted]").first).to_be_visible()


def test_the_table_works_with_no_script(open_tab):
    tab = open_tab(java_script_enabled=False).go(link_of(("Gran", LUCKY))).place(*range(9))
    expect(tab("[data-seat]")).to_have_count(2)
    tab("[name=nickname]").fill("Ana")
    with tab.page.expect_navigation():
        tab.page.keyboard.press("Enter")
    tab("#table-text summary").click()
    expect(tab("[data-table-text]")).to_contain_text("2. Ana · 23", use_inner_text=True)


def test_seats_in_links_opened_with_no_signal_are_kept(open_tab, new_site):
    site, old = new_site().start(), "/nine/2026-01-01/"
    tab = open_tab(site, service_workers="allow").go("/").is_ready_for_no_signal()
    site.kill()
    day_link = link_of(("Cy", POOR)).replace(f"{NINE}?with", "/?nine20260314")
    for link in (link_of(("Al", LUCKY)), link_of(("Bo", POOR)), day_link):
        tab.go(link).until("!document.documentElement.hidden")
    tab.go(link_of(("Di", POOR), path=old))
    site.start()
    expect(tab.go(f"{NINE}?online")("[data-friend]")).to_contain_text("Al 31 Bo 13 Cy 13")
    expect(tab.go(old)("[data-friend]")).to_contain_text("Di scored")


def test_the_next_player_starts_with_a_clear_board_and_clock(open_tab):
    first, second, *_ = Deal.read(catalog.GRID.practice("7K3M9QXA", "easy").deal()).solutions
    tab = open_tab(viewport=PHONE).go(PRACTICE)
    tab("[data-hint]").click()
    tab.submit(first).tap_twice(tab("[data-again]")).has_played(0).has_moves(0)
    tab.page.reload()
    expect(tab.has_played(0)("[data-hinted]")).to_have_count(0)
    tab.pause().submit(second)
    expect(tab("[data-seconds]")).to_be_visible()
    expect(tab("#verdict")).to_have_text("Player 2 won.")
    expect(tab("#verdict")).to_be_in_viewport()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    "sheet",
    [
        "nine/print/?",
        "grid/print/?level=easy&",
        "grid/print/?level=hard&",
        "nine/print/?date=2026-03-09&",
        "grid/print/?date=2026-03-09&",
    ],
)
def test_a_sheet_is_two_pages(tab, sheet, paper):
    pdf = tab.go(f"/{sheet}code=7K3M9QXA").page.pdf(format=paper)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 2


def test_a_result_prints_without_its_controls(tab):
    tab.go("/grid/").submit(hits(TODAY)[0]).page.emulate_media(media="print")
    expect(tab("[data-felt]").first).to_be_visible()
    expect(tab(".button:visible, nav:visible")).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "fits"), [("Sam!", False), ("ジョン・スミス", True), ("A-b’c", True)]
)
def test_the_nicknames_field_knows_the_rule_before_it_is_sent(tab, name, fits):
    (field := tab.go("/settings/")("[name=nickname]")).fill(name)
    assert field.evaluate("field => field.checkValidity()") is fits
