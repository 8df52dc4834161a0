"""Each release really runs, is played, and is upgraded under its open tabs."""

import json

import pytest
from playwright.sync_api import expect

from tests.known import TODAY, hits, misses
from tests.rig import releases
from tests.rig.site import ROOT

PRACTICE = "/nine/practice/7K3M9QXA/"


def rounds(tab):
    return json.loads(tab.page.request.get("/settings/export/").text())["rounds"]


@pytest.mark.parametrize(("release", "version"), [*zip(releases.RELEASES, (1, 2, 2), strict=True)])
def test_an_upgrade_in_mid_round_loses_nothing(
    released_site, database, open_tab, new_site, release, version
):
    site = released_site(release, **database).start()
    nine = open_tab(site, service_workers="allow").win_grid().go("/nine/").place(4, 0)
    grid = nine.another().go("/grid/2026-01-01/").submit(misses("2026-01-01")[0])
    closed = nine.another().go("/settings/")
    code = closed("[data-recovery-code]").text_content()
    closed.go(PRACTICE).place(1).keeps("grid,2026-01-01")
    history, copy = closed.page.request.get("/settings/export/").body(), closed.copy()
    assert (json.loads(history)["version"], copy["version"]) == (version, version)

    # One move waits in a tab that is closed, and one in a tab that stays.
    site.kill()
    for tab, square in ((closed, 2), (nine, 8)):
        tab.square(square).click()
        expect(tab("body")).to_contain_text("not sent yet")
    old_scripts = nine("#round").get_attribute("data-release")
    closed.close()
    # The scripts of release 1.0 cannot read today's replies, so its tabs must be loaded again.
    reloaded = {tab: tab.page.url for tab in (nine, grid) if version == 1}
    for tab in reloaded:
        tab.page.goto("about:blank")
    site.source = ROOT
    site.start()
    for tab, address in reloaded.items():
        tab.page.goto(address)

    nine.page.evaluate("dispatchEvent(new Event('online'))")
    nine.until(f"![undefined, '', '{old_scripts}'].includes(round.dataset.release)")
    nine.has_played(3).place(1, 2, 3, 5, 6, 7)
    grid.submit_ahead(hits("2026-01-01")[0])
    expect(grid("[data-share-text]")).to_contain_text("2/3")
    nine.go(PRACTICE).has_moves(2)
    assert {(each["game"], each["date"]): each["moves"] for each in rounds(nine)} == {
        ("grid", "2026-01-01"): [[*misses("2026-01-01")[0]], [*hits("2026-01-01")[0]]],
        ("grid", TODAY): [[*hits(TODAY)[0]]],
        ("nine", TODAY): [4, 0, 8, 1, 2, 3, 5, 6, 7],
    }
    nine.shows_counters(1, 1, 1)
    assert nine.go("/settings/")("[data-recovery-code]").text_content().split() == code.split()

    # What it made also opens on a site that has never seen this player.
    elsewhere = new_site().start()
    by_copy, by_file = open_tab(elsewhere).go("/guides/"), open_tab(elsewhere)
    by_copy.page.evaluate("copy => localStorage['snugtable.record'] = JSON.stringify(copy)", copy)
    by_copy.shows_counters(0, 1, 1)
    by_file.import_(history)
    assert rounds(by_copy) == rounds(by_file) == json.loads(history)["rounds"]
