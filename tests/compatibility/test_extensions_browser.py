"""What others made with an earlier release runs there first, and then here: templates and links."""

import re

from playwright.sync_api import expect

from tests.known import NINE, TODAY, hits, misses
from tests.rig import releases
from tests.rig.site import ROOT

SECOND = releases.RELEASES[1]
MARK = '<meta name="club" content="{}">'


def test_an_owners_templates_still_extend_every_block_that_they_did(released_site, tmp_path):
    site = released_site(SECOND, SNUGTABLE_SITE_DIR=str(tmp_path))
    for file in (site.source / "templates").rglob("*.html"):
        name = file.relative_to(site.source / "templates")
        blocks = (
            f"{{% block {block} %}}{{{{ block.super }}}}"
            + ("" if block in ("root", "body") else MARK.format(f"{name} {block}"))
            + "{% endblock %}"
            for block in re.findall(r"\{% block (\w+)", file.read_text())
        )
        (own := tmp_path / "templates" / name).parent.mkdir(parents=True, exist_ok=True)
        own.write_text(f'{{% extends "{name}" %}}{"".join(blocks)}')

    def marks():
        with site:
            client = site.client()
            paths = re.findall(
                r"<loc>http://[^/]+(/(?!de/|es/)[^<]*)", client.get("/sitemap.xml").text
            )
            paths += ["/stats/", "/settings/", "/nowhere/", "/offline/", "/nine/offline/", NINE]
            for square in range(9):
                client.get(NINE) and client.move(NINE, square, square)
            text = "".join(client.get(path).text for path in paths)
        return set(re.findall(MARK.format('([^"]+)'), text))

    before = marks()
    site.source = ROOT
    assert len(before) > 30
    assert before - marks() == set()
    assert "template" not in site.log.read_text()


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
