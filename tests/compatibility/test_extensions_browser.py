"""What others made with an earlier release runs there first, and then here: games and templates."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.known import NINE, TODAY, hits, misses
from tests.rig import releases
from tests.rig.site import ROOT

FIRST, SECOND = releases.RELEASES
MARK = '<meta name="club" content="{}">'


def append(file, text):
    file.write_text(f"{file.read_text()}\n{text}\n")


def add_first_game(source, old_source):
    """Follows the first release's guide."""
    shutil.copytree(ROOT / "tests/fixtures/third-game-1", source, dirs_exist_ok=True)
    append(source / "games/catalog.py", "from pegs import Pegs\nGAMES['pegs'] = Pegs()")
    append(source / "games/urls.py", "import pegs_screen")


def add_second_game(source, old_source):
    """Copies the second release's own example, and gives it the buttons that it lacked."""
    toy = old_source / "tests/toy"
    shutil.copytree(toy / "templates", source / "templates", dirs_exist_ok=True)
    buttons = (f'<button form="move" name="move" value="{peg}">{peg}</button>' for peg in range(8))
    append(source / "templates/games/pegs/_board.html", "".join(buttons))
    if source != old_source:
        shutil.copytree(toy, source / "tests/toy")
    append(source / "games/catalog.py", "from tests.toy.game import Pegs\nGAMES['pegs'] = Pegs()")


@pytest.mark.parametrize(("release", "add"), [(FIRST, add_first_game), (SECOND, add_second_game)])
def test_a_round_of_a_third_game_goes_on_after_an_upgrade(released_site, open_tab, release, add):
    site = released_site(release)
    old_source = site.source
    add(old_source, old_source)
    tab = open_tab(site.start()).go("/pegs/")

    def pick(*pegs):
        for peg in pegs:
            with tab.pause().one_move():
                tab(f'[form=move][value="{peg}"]').click()

    pick(0, 1)
    site.kill()
    site.source = releases.copy_working_tree(site.folder / "new")
    add(site.source, old_source)
    site.start()

    tab.go("/pegs/").says("2 picked.")
    pick(2, 3, 4)
    expect(tab("[data-game]")).to_have_attribute("data-state", "finished")
    expect(tab("[data-share-text]")).to_contain_text(f"/pegs/{TODAY}/")
    for path in ("/", "/pegs/archive/", "/stats/"):
        expect(tab.go(path)("main")).to_contain_text("Pegs")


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
