import re
import struct
from urllib.parse import urljoin, urlsplit

import pytest
from django.core.management import call_command

from tests.known import GRID, NINE

pytestmark = pytest.mark.usefixtures("clock")


def crawl(device):
    """One page of each kind that can be reached by links from the home page."""
    pages, queue = {}, ["/"]
    while queue:
        address = queue.pop()
        url = urlsplit(address)
        if (kind := re.sub(r"\d", "", url.path) + "?" * bool(url.query)) not in pages:
            pages[kind] = page = device.get(address)
            assert page.status == 200, address
            if "html" in page.response["Content-Type"]:
                queue += [
                    urljoin(address, each["href"]).partition("#")[0] for each in page.all("a")
                ]
    return {kind: page for kind, page in pages.items() if "html" in page.response["Content-Type"]}


def test_every_link_leads_to_a_well_formed_page_under_a_strict_policy(device):
    device.play_nine()
    device.lose_grid()
    pages = crawl(device)
    assert {NINE.translate(str.maketrans("", "", "0123456789")), "/nine/training/?"} < set(pages)
    for kind, page in pages.items():
        ids = [each["id"] for each in page.all("[id]:not([data-step] *)")]  # One step at a time.
        assert (len(page.all("h1")), len(page.all("title")), len(ids)) == (1, 1, len(set(ids))), (
            kind
        )
        assert not page.all("[style], style, script:not([src], [type$=json])"), kind
        policy = page.response["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy


def size_of_png(device, address):
    response = device.client.get(address)
    return struct.unpack(">II", b"".join(response.streaming_content)[16:24])


def test_the_icons_and_the_link_preview_are_real_images(device):
    page = device.get("/")
    assert size_of_png(device, page.all("[property='og:image']")[0]["content"]) == (1200, 630)
    assert size_of_png(device, page.all("[rel=apple-touch-icon]")[0]["href"]) == (180, 180)
    for icon in device.client.get(page.all("[rel=manifest]")[0]["href"]).json()["icons"]:
        assert "{}x{}".format(*size_of_png(device, icon["src"])) == icon["sizes"]


def test_robots_leads_to_a_sitemap_of_pages_that_exist(device):
    sitemap = re.search(r"Sitemap: (.+)", device.client.get("/robots.txt").text)[1]
    addresses = re.findall(r"<loc>(.+?)</loc>", device.client.get(sitemap).text)
    assert "http://testserver/guides/grid/faq/" in addresses
    assert {device.client.get(each).status_code for each in addresses} == {200}


def test_no_migration_is_missing(capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((f"{GRID}{mark}", GRID) for mark in (")", ",", "!", ").", "%22")),
        ("/Nine/", "/nine/"),
        ("/GRID/Archive", "/grid/archive/"),
        ("/guides/nine/", "/guides/nine/rules/"),
        ("/guides/Grid/FAQ/.", "/guides/grid/faq/"),
        ("/nine/practice/7K3M9QXA).", "/nine/practice/7K3M9QXA/"),
        ("/stats/?year=2026.", "/stats/?year=2026"),
    ],
)
def test_a_near_miss_leads_to_the_page_that_was_meant(device, typed, meant):
    page = device.get(typed)
    assert (page.status, page.response.redirect_chain[-1][0]) == (200, meant)


@pytest.mark.parametrize("path", ["/nowhere/)", "//example.org/)", "/guides/Nothing/"])
def test_a_far_miss_is_not_found(device, path):
    assert device.get(f"http://testserver{path}").status == 404
