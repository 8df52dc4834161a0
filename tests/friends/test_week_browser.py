"""The week, which the device alone keeps."""

import json
import random
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.friends.links import LUCKY, POOR, link_of
from tests.friends.test_together_browser import CLIPBOARD, sent
from tests.known import NINE, hits, misses

STORED = "localStorage['snugtable.week']"


def wins_on(tab):
    return dict(
        tab.go("/")("[data-week] [data-wins]").evaluate_all(
            "all => all.map(({ dataset }) => [dataset.name, Number(dataset.wins)])"
        )
    )


def stored(tab, week):
    """`week` is each address's winners, or the very text to store."""
    text = week
    if isinstance(week, dict):
        text = json.dumps({key: {"seats": 2, "names": names} for key, names in week.items()})
    tab.go("/guides/").page.evaluate(f"text => {STORED} = text", text)
    return tab


def test_somebody_who_plays_alone_has_no_week(tab):
    expect(tab.win_grid().go("/")("[data-week], .family:visible")).to_have_count(0)


def test_a_win_moves_when_the_table_is_ranked_again(tab):
    tab.go(link_of(("Al", POOR), ("Bo", POOR)))
    assert wins_on(tab) == {"Al": 1, "Bo": 1, "": 0}
    expect(tab("#leader")).to_have_text("Al and Bo lead this week.")
    tab.go(NINE).place(*range(9))
    assert json.loads(tab.page.evaluate(STORED)) == {NINE: {"seats": 3, "names": [""]}}


def test_an_old_link_does_not_change_a_day_whose_table_has_been_forgotten(tab):
    tab.go(link_of(("Gran", LUCKY), ("Bo", POOR))).place(*range(9))
    tab.context.clear_cookies(name="table_nine20260314")
    tab.go(link_of(("Bo", POOR)))
    assert wins_on(tab) == {"Gran": 1, "": 0, "Bo": 0}


def test_the_week_runs_from_monday_and_then_is_last_weeks_and_then_is_gone(tab, site):
    week = {"/nine/2026-03-08/": ["Old"], "/nine/2026-03-09/": ["gran", "GRAN", ""]}
    stored(tab, week | {"/grid/2026-03-15/": ["Gran"]})
    assert [*wins_on(tab).values()] == [2, 1]
    site.set_clock("2026-03-16T12:00Z")
    assert wins_on(tab) == {}
    expect(tab("#leader")).to_have_text("GRAN won last week.")
    assert "Old" not in tab.page.evaluate(STORED)
    site.set_clock("2026-03-23T12:00Z")
    expect(tab.go("/")("[data-week]")).to_have_count(0)
    assert tab.page.evaluate(STORED) is None


@pytest.mark.parametrize(
    ("week", "wins"),
    [
        ("{", {}),
        ('"text"', {}),
        ('[null, ["Al"]]', {}),
        ({"x": ["Al"], "/grid/2026-03-14/": 7, NINE: [None, {}, "Bo"]}, {"Bo": 1, "": 0}),
        ({NINE: ["<img src=x>", "__proto__"]}, {"<img src=x>": 1, "__proto__": 1, "": 0}),
    ],
)
def test_damaged_storage_loses_only_what_it_must_and_a_name_is_text(tab, week, wins):
    assert wins_on(stored(tab, week)) == wins
    expect(tab(".family img")).to_have_count(0)


def test_a_name_can_be_removed_and_an_erase_removes_all_on_every_device(tab, open_tab):
    stored(tab, {"/grid/2026-03-10/": ["gran", "Al"]}).go(link_of(("Gran", LUCKY), ("Bo", POOR)))
    tab.place(*range(9)).go("/")(".about-week summary").click()
    with tab.pause().page.expect_navigation():
        tab.page.get_by_text("Remove Gran").click()
    assert wins_on(tab) == {"": 0, "Al": 1, "Bo": 0}

    linked = open_tab().go(link_of(("Gran", LUCKY), ("Bo", POOR))).go("/settings/")
    linked("[name=code]").fill(tab.go("/settings/")("[data-recovery-code]").text_content())
    linked.page.keyboard.press("Enter")
    linked("[data-confirm]").click()
    linked.keeps("nine,2026-03-14")
    with tab.go("/settings/erase/").page.expect_navigation():
        tab("[data-confirm]").click()
    assert wins_on(tab) == {}
    linked.go("/stats/").until(f"!{STORED} && !document.cookie.includes('table_')")


def test_the_week_shows_with_no_signal(open_tab, new_site):
    site = new_site().start()
    tab = open_tab(site, service_workers="allow").go(link_of(("Gran", LUCKY), ("Bo", POOR)))
    tab.is_ready_for_no_signal()
    site.kill()
    assert wins_on(tab) == {"Gran": 1, "": 0}


@pytest.mark.slow
def test_four_relatives_in_two_zones_agree_on_a_whole_week(open_tab, site):
    zones = {"Gran": "Europe/London", "Dad": "America/New_York", "Kit": "Europe/London"}
    zones[""] = "America/New_York"
    tabs = {name: open_tab(timezone_id=zone, permissions=CLIPBOARD) for name, zone in zones.items()}
    chance, wins = random.Random(38), Counter()
    for number in range(9, 16):
        day = f"2026-03-{number:02}"
        site.set_clock(f"{day}T15:00Z")
        players = [name for name in tabs if name != "Kit" or number % 2]
        latest = {"nine": "/nine/", "grid": "/grid/"}
        for name in chance.sample(players, len(players)):
            for game, link in latest.items():
                tab = tabs[name].go(link)
                if game == "nine":
                    tab.place(*chance.sample(range(9), 9))
                else:
                    tab.submit(*misses(day)[: chance.randrange(3)], hits(day)[0])
                if name and tab("#nickname").count():
                    tab("#nickname").fill(name)
                latest[game] = sent(tab).split()[-1]
        *lines, last_link = sent(tab.go("/")).splitlines()
        assert sum(" · " in line for line in lines) == 2 * len(players)
        for line in lines:
            if line.startswith("1. "):
                wins[line.split()[1]] += 1
        for each in tabs.values():
            each.go(last_link)
    for name, tab in tabs.items():
        seen = {key or name: count for key, count in wins_on(tab).items()}
        assert [seen.get(each, 0) for each in zones if each] == [wins[n] for n in zones if n]
    assert seen[""] == wins["Friend"] + wins["Me"] > 0
