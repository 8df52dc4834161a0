import gzip
import json
import shutil

import pytest

from guides import library
from guides.checks import check_pages
from tests.rig.device import Device

pytestmark = pytest.mark.usefixtures("clock")

PATHS = [
    f"/guides/{game}/{page}/" for game in ("nine", "grid") for page in ("rules", "faq", "strategy")
]
HEAD = "---\ntitle: Extra\ndescription: One more.\n---\n"
GOOD_LINKS = "![a](/static/snugtable/icon.svg) [b](/nine/2026-01-01/) [c](/nine/practice/7K3M9QXA/)"


@pytest.mark.parametrize("path", ["/guides/", "/guides/your-data/", *PATHS])
def test_a_guide_needs_no_database_sets_no_cookie_and_can_be_cached(
    device, path, django_assert_num_queries
):
    device.win_grid()
    with django_assert_num_queries(0):
        page = device.get(path)
    response = page.response
    assert (response.status_code, response.cookies, response["Vary"]) == (
        200,
        {},
        "Accept-Encoding",
    )
    assert "public" in response["Cache-Control"]
    assert device.get(path, headers={"If-None-Match": response["ETag"]}).status == 304
    packed = device.client.get(path, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.content) == response.content
    assert page.all("link[rel=canonical]")[0]["href"] == f"http://testserver{path}"
    assert not page.all("[data-square], [data-tile], [data-game]")


@pytest.mark.parametrize("path", PATHS)
def test_a_guide_has_contents_related_pages_and_a_play_button(device, path):
    page = device.get(path)
    assert {each["href"] for each in page.all(".contents a")} == {
        f"#{h['id']}" for h in page.all(".prose h2")
    }
    assert len(page.all(".related a")) == 3
    assert page.link("Play") == f"/{path.split('/')[2]}/"


def test_an_faq_has_structured_data_that_matches_the_page(device):
    page = device.get("/guides/grid/faq/")
    data = json.loads(page.all("[type='application/ld+json']")[0].string)
    assert data["@type"] == "FAQPage"
    assert [each["name"] for each in data["mainEntity"]] == [
        each.text for each in page.all(".prose h2")
    ]
    assert data["mainEntity"][0]["acceptedAnswer"]["text"] == page.text(".prose p")


@pytest.fixture
def extra(tmp_path, monkeypatch):
    """A new file among a copy of the real pages."""
    monkeypatch.setattr(library, "ROOT", shutil.copytree(library.ROOT, tmp_path / "pages"))
    library.pages.cache_clear()
    yield library.ROOT / "nine" / "extra.md"
    library.pages.cache_clear()


def test_a_new_file_is_a_page_with_a_place_in_the_index_and_the_sitemap(extra):
    extra.write_text(HEAD + "| a |\n|--:|\n| <b>1</b> |\n\n" + GOOD_LINKS)
    device = Device(HTTP_HOST="localhost:6")  # A host with nothing cached.
    page = device.get("/guides/nine/extra/")
    assert (page.text("td"), page.all("[style]")) == ("<b>1</b>", [])
    assert device.get("/guides/").link("Extra") == "/guides/nine/extra/"
    assert b"/guides/nine/extra/</loc>" in device.client.get("/sitemap.xml").content
    assert check_pages() == []


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("No front matter.", "needs a title"),
        ("---\ntitle: Only\n---\n", "description"),
        ("---\ntitle: [\n---\n", "broken"),
        (HEAD + "# A second title", "first-level"),
        (HEAD + "[x](/guides/nine/nothing/)", "/guides/nine/nothing/"),
        (HEAD + "[x](../rules/#nowhere)", "#nowhere"),
        (HEAD + "[x](/nowhere/)", "/nowhere/"),
        (HEAD + "[x](/nine/2026-02-30/)", "2026-02-30"),
        (HEAD + "[x](/grid/practice/silly/7K3M9QXA/)", "silly"),
        (HEAD + "[x](/admin/nothing/)", "/admin/nothing/"),
        (HEAD + "![x](/static/nothing.png)", "nothing.png"),
        (HEAD + "## Main {#main}", "line 5: every page already has the anchor #main"),
        (HEAD + "## End {#end}", "#end"),
        (HEAD + "```nine \nboard: 456 42. ...\nlines: true\n```", "full board"),
        (HEAD + "```nine\nboard: 456 42. ...\nfold: Why.\n```", "needs a `die`"),
        (HEAD + "```nine\nboard: 456 42. ...\ncapton: A.\n```", "capton"),
        ("---\ntitle: A\ndescription: B\nrelated: [gone]\n---\n", "gone"),
        (HEAD + "```nine\nboard: 456 427 431\n```", "not a board"),
        (HEAD + "```grid\nboard: 8522 7292 9756 4678\nchain: [0, 5]\n```", "No diagonals"),
        (
            HEAD + "```grid\nboard: 8522 7292 9756 4678\nchain: [0]\nwrong: 1\n```",
            "joins the chain",
        ),
    ],
)
def test_a_broken_page_or_link_fails_the_check_by_its_file(extra, source, cause):
    extra.write_text(source)
    (error,) = check_pages()
    assert error.obj == extra
    assert cause in error.msg
