"""A friend's link that an earlier release made still opens."""

from playwright.sync_api import expect

from tests.known import TODAY, hits, misses
from tests.rig import releases
from tests.rig.site import ROOT

SECOND = releases.RELEASES[1]


def test_links_that_the_second_release_made_seat_their_senders(released_site, open_tab):
    site = released_site(SECOND).start()
    sender, links = open_tab(site), []
    for finished in (lambda: sender.go("/nine/").place(*range(9)), sender.win_grid):
        links.append(finished()("[data-share-text]").text_content().split()[-1])
    site.kill()
    site.source = ROOT

    friend = open_tab(site.start())
    expect(friend.go(links[0])("[data-friend]")).to_contain_text("23")
    expect(friend.place(*reversed(range(9)))("[data-seat]")).to_have_count(2)
    expect(
        friend.go(links[1]).submit(misses(TODAY)[0], hits(TODAY)[0])("[data-seat]")
    ).to_have_count(2)
