"""Number Grid's time, hints and hunt."""

import pytest
from playwright.sync_api import expect

from tests.known import TODAY, hits, misses

DAY = "2026-01-01"
FIRST = f"/grid/{DAY}/"
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
}"""


def test_the_time_stops_while_the_tab_is_hidden_and_outlasts_a_reload(tab):
    tab.page.clock.install()
    tab.go(FIRST).page.clock.run_for(20_000)
    tab.page.evaluate(HIDE, True)
    tab.page.clock.run_for(300_000)
    tab.page.evaluate(HIDE, False)
    tab.page.reload()
    tab.page.clock.run_for(21_000)
    tab.submit(hits(DAY)[0]).page.reload()
    assert 41 <= int(tab("[data-seconds]").get_attribute("data-seconds")) < 100


def test_a_setting_turns_the_time_off(tab):
    tab.go("/settings/").page.get_by_label("Do not time").check()
    assert tab.win_grid()("[data-seconds]").count() == 0


@pytest.mark.parametrize("how", ["online", "no signal", "no scripts"])
def test_hints_and_the_whole_hunt(open_tab, how):
    tab = open_tab(java_script_enabled=how != "no scripts").go(FIRST)
    tab.context.set_offline(how == "no signal")
    tab("[data-hint]").click()
    expect(tab("[data-hinted]")).to_have_attribute("data-tile", "0")
    first, *rest = hits(DAY)
    tab.submit_ahead(first).pause()("[data-hunt]").click()
    tab.submit_ahead((0, 1, 2, 3)).says("cost nothing")
    if how != "no scripts":
        tab("#clear").click()
        tab.submit_ahead(first).says("already")
        assert tab.chain() == ()
    for found, chain in enumerate(rest, 1):
        expect(tab("[data-found]")).to_have_attribute("data-found", str(found))
        tab.submit_ahead(chain)
    tab.says("You found them all")
    expect(tab("[data-share-text]")).to_contain_text("💡 1 hint · 🔍 6 of 6 found")

    tab.context.set_offline(False)
    expect(tab("#later")).to_contain_text("Next in")
    tab.page.evaluate("localStorage.clear()")
    tab.go(FIRST).has_moves(1)
    tab.says("You found them all")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_hint_keeps_the_chain_in_hand_and_a_reload_keeps_the_hunt(open_tab, scripts):
    tab, (first, second, *_) = open_tab(java_script_enabled=scripts).go(FIRST), hits(DAY)
    for chain, after in ((first, "[data-hunt]"), (second, "[data-hint]")):
        tab.trace(chain[:2])
        tab("[data-hint]").click()
        expect(tab("[data-hinted]")).to_have_count(1)
        tab.submit_ahead(chain[2:]).has_moves(1)
        tab.pause()(after).click()
    expect(tab("[data-hinted]")).to_have_count(1)
    tab.has_sent_all().page.reload()
    expect(tab("[data-hinted]")).to_have_count(1)
    expect(tab("[data-found]")).to_have_attribute("data-found", "2")

    tab("#leave-hunt").click()
    expect(tab("#later")).to_contain_text("Next in")
    tab.page.reload()
    expect(tab("[data-hunt]")).to_be_visible()


def test_only_a_won_board_is_gold(tab):
    chain = tab(".play [data-order]").first
    tab.go(FIRST).submit(hits("2026-01-01")[0])
    expect(chain).to_have_css("background-color", "rgb(242, 193, 78)")
    tab.go("/grid/").submit(*misses(TODAY))
    expect(chain).to_have_css("background-color", "rgb(255, 250, 240)")


@pytest.mark.parametrize("scripts", [True, False])
def test_show_me_them_all_brings_them_into_view(open_tab, scripts):
    tab = open_tab(java_script_enabled=scripts, viewport={"width": 320, "height": 568}).go(FIRST)
    tab.submit_ahead(hits(DAY)[0]).pause()("[data-hunt]").click()
    tab.pause()("[name=give_up]").click()
    expect(tab("#solutions li").first).to_be_in_viewport(ratio=1)


def test_a_hint_before_the_total_is_hidden_shows_no_total(tab):
    tab.go(FIRST)("[data-hint]").click()
    tab.has_sent_all().pause()("#total-switch [value='1']").click()
    tab.submit(hits(DAY)[0])
    expect(tab("[data-share-text]")).to_contain_text("Running total hidden")
    expect(tab.go(FIRST)("[data-share-text]")).to_contain_text("Running total hidden")
