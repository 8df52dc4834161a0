"""A friend's link that an earlier release made still opens."""

import pytest
from playwright.sync_api import expect

from tests.known import TODAY, hits, misses
from tests.rig import releases
from tests.rig.site import ROOT


@pytest.mark.parametrize(
    ("release", "name"), [*zip(releases.RELEASES[1:], ("Your friend", "Ana"), strict=True)]
)
def test_links_that_a_release_made_seat_their_senders(released_site, open_tab, release, name):
    site = released_site(release).start()
    sender, links = open_tab(site), []
    sender.context.add_cookies([{"name": "nickname", "value": "Ana", "url": site.url}])
    for finished in (lambda: sender.go("/nine/").place(*range(9)), sender.win_grid):
        links.append(finished()("[data-share-text]").text_content().split()[-1])
    site.kill()
    site.source = ROOT

    friend = open_tab(site.start())
    expect(friend.go(links[0])("[data-friend]")).to_have_text(f"{name} scored 23.")
    expect(sender.go(links[0])("[data-seat]")).to_have_count(0)
    expect(friend.place(*reversed(range(9)))("[data-seat]")).to_have_count(2)
    expect(
        friend.go(links[1]).submit(misses(TODAY)[0], hits(TODAY)[0])("[data-seat]")
    ).to_have_count(2)
