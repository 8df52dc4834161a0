import re

import pytest
from playwright.sync_api import expect

from games import catalog
from games.engines.grid.rules import Deal
from tests.friends.links import LUCKY, POOR, link_of
from tests.known import NINE, TODAY, hits

PHONE = {"width": 390, "height": 844}
PRACTICE = "/grid/practice/easy/7K3M9QXA/"


def last_line(tab, hook="[data-share-text]"):
    return tab(hook).text_content().split()[-1]


def test_a_nickname_is_offered_after_the_first_share_and_never_again(open_tab):
    tab = open_tab(permissions=["clipboard-write"]).win_grid()
    expect(tab(".nickname")).to_be_hidden()
    tab("[data-share]").click()
    tab.notes("Copied")
    expect(tab("[name=nickname]")).to_be_visible()
    tab.go("/grid/")("[data-share]").click()
    tab.notes("Copied")
    expect(tab(".nickname")).to_be_hidden()


@pytest.mark.parametrize("name", ["O'Neil", "𠮷田 Zoë"])
def test_a_link_made_with_no_signal_carries_the_nickname(tab, open_tab, name):
    tab.go("/settings/")("[name=nickname]").fill(name)
    tab.page.keyboard.press("Tab")
    expect(tab("#saved")).to_contain_text("Saved")
    tab.go("/nine/").context.set_offline(True)
    friend = open_tab().go(last_line(tab.place_ahead(*range(9))))
    expect(friend("[data-friend]")).to_have_text(f"{name} scored 23.")


def test_who_won_is_in_view_at_the_end_and_the_table_can_be_sent(open_tab):
    tab = open_tab(viewport=PHONE, permissions=["clipboard-read", "clipboard-write"])
    tab.go(link_of(("Gran", LUCKY), ("Bo", POOR))).place(*range(9))
    expect(tab("#verdict")).to_be_in_viewport(ratio=1)
    tab.pause()("[data-seat]").first.click()
    expect(tab("[data-parted]").first).to_be_visible()
    tab("[data-send-table]").click()
    tab.notes("Copied")
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert copied == tab("[data-table-text]").text_content()


def test_the_table_works_with_no_script(open_tab):
    tab = open_tab(java_script_enabled=False).go(link_of(("Gran", LUCKY))).place(*range(9))
    expect(tab("[data-seat]")).to_have_count(2)
    tab.page.get_by_text("Add your nickname").click()
    tab("[name=nickname]").fill("Ana")
    tab.page.keyboard.press("Enter")
    expect(tab(".nickname")).to_contain_text("You appear as Ana")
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
    expect(tab("#verdict")).to_have_text("You won!")
    expect(tab("#verdict")).to_be_in_viewport()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    "sheet", ["nine/print/?", "grid/print/?level=easy&", "grid/print/?level=hard&"]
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
