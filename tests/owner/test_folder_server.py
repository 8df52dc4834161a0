"""The owner's name, pages, templates and static files, on the real server."""

import json
import os
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from bs4 import BeautifulSoup

from tests.known import NINE, TODAY, vectors

NAME, CONTACT = 'The <i>Dog</i> & "*Duck*"', "<b>Pat</b> at pat@example.org"
ABOUT = "---\ntitle: About\nfooter: true\n---\n{}"
SMALL_PRINT = '{% extends "base.html" %}{% block small_print %}X{% endblock %}'


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def soup(client, path):
    return BeautifulSoup(client.get(path).text, "html.parser")


def faults(site):
    """As the admin's home page gives them."""
    site.add_staff("a test's password")
    client = site.client()
    client.get("/admin/login/")
    client.post("/admin/login/", {"username": "staff", "password": "a test's password"})
    return soup(client, "/admin/").select_one("[data-faults]").text


def until(condition):
    for _ in range(600):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("It never came true.")


@pytest.fixture
def own_site(new_site, tmp_path):
    def start(files, **options):
        write(tmp_path, files)
        return new_site(SNUGTABLE_SITE_DIR=str(tmp_path), **options).start()

    return start


def test_the_name_and_contact_reach_every_page_as_text_and_change_no_deal(new_site):
    site = new_site(SNUGTABLE_NAME=NAME, SNUGTABLE_CONTACT=CONTACT).start()
    client = site.client()
    listed = re.findall(r"<loc>http://[^/]+([^<]+)", client.get("/sitemap.xml").text)
    for path in (*listed, "/stats/", "/settings/", "/nowhere/", "/offline/", "/nine/offline/"):
        page = soup(client, path)
        assert (page.select_one(".brand").text.strip(), NAME in page.title.text) == (NAME, True)
        assert CONTACT in page.footer.text
        assert "Snugtable" not in str(page), path

    assert soup(client, "/").select_one("[property='og:site_name']")["content"] == NAME
    assert json.loads(client.get("/site.webmanifest").text)["name"] == NAME
    assert f"{NAME} admin" in soup(client, "/admin/login/").text
    your_data = soup(client, "/guides/your-data/").main.text
    assert (NAME in your_data, CONTACT in your_data) == (True, True)

    dealt = site.manage("puzzles", "--from=2026-01-01", "--days=1", "--format=json").stdout
    assert json.loads(dealt) == vectors("dailies")[:1]
    client.move(NINE, 0, 4)
    history = json.loads(client.get("/settings/export/").text)
    assert (history["format"], history["rounds"][0]["date"]) == ("snugtable-history", TODAY)


@pytest.mark.parametrize(
    "setting",
    [
        {"SNUGTABLE_NAME": "Two\nlines"},
        {"SNUGTABLE_CONTACT": "x" * 121},
        {"SNUGTABLE_SITE_DIR": "/no"},
    ],
)
def test_a_bad_setting_stops_start_up_with_one_line(new_site, setting):
    (line,) = new_site(**setting).manage("check").stderr.splitlines()
    assert line.startswith(f"{next(iter(setting))}: ")


def test_the_owners_templates_and_static_files_are_laid_over_the_packages(own_site, tmp_path):
    icon = "static/snugtable/icon.svg"
    write(tmp_path, {icon: "<svg>ours</svg>"})
    os.utime(tmp_path / icon, (0, 0))  # Older than the copy that has been collected.
    base = SMALL_PRINT.replace("X", '{% static "a.txt" %}')
    client = own_site({"templates/base.html": base, "static/a.txt": "Ours too."}).client()
    page = soup(client, "/nine/")
    assert client.get(page.footer.p.text.strip()).text == "Ours too."
    for address in (page.select_one(".brand img")["src"], f"/{icon}"):
        assert client.get(address).text == "<svg>ours</svg>"


def test_a_picture_that_is_deleted_is_taken_down(own_site, tmp_path):
    site = own_site({"static/us.svg": "<svg/>"})
    assert site.client().get("/static/us.svg").status == 200
    site.kill()
    (tmp_path / "static/us.svg").unlink()
    assert site.start().client().get("/static/us.svg").status == 404


def test_pages_are_edited_added_and_broken_without_a_dropped_request(own_site, tmp_path):
    site = own_site({"pages/about.md": ABOUT.format("First.")}, workers=2)
    client, statuses, is_done = site.client(), set(), []

    def read_on():
        while not is_done:
            statuses.add(site.client().get("/about/").status)

    with ThreadPoolExecutor() as pool:
        reader = pool.submit(read_on)
        try:
            (tmp_path / "pages/about.md").unlink()  # As an upload may do, before it writes.
            time.sleep(0.1)
            write(tmp_path, {"pages/about.md": ABOUT.format("Second."), "pages/a.md": "# New"})
            until(lambda: all("Second." in client.get("/about/").text for _ in range(20)))
            until(lambda: client.get("/a/").status == 200)
            write(tmp_path, {"pages/about.md": "---\nNo key\n---\n"})
            until(lambda: "about.md: This page is broken" in site.log.read_text())
        finally:
            is_done.append(True)
        reader.result()
    assert statuses == {200}
    assert "about.md: This page is broken" in faults(site)


def test_nothing_broken_takes_the_site_down_and_all_of_it_is_named(own_site):
    broken = {
        "pages/nine/rules.md": "No title.",
        "templates/games/home.html": "{% if %}",
        "templates/base.html": SMALL_PRINT.replace("X", '{% url "nothing" %}'),
        "templates/games/_more.html": '{% include "nothing.html" %}',
        "templates/games/play.html": '{% extends "games/play.html" }',
        "templates/guides/page.html": '{% extends "guides/page.html" %}{% block meta %}'
        '{% include "_meta.html" with picture="nothing.png" %}{% endblock %}',
        "static/snugtable/styles/tokens.css": ":root { --felt: red;",
        "static/z.css": "a { background: url(nothing.png) }",
    }
    site = own_site(broken)
    client = site.client()
    for path in ("/", "/nine/", "/guides/nine/rules/"):
        page = soup(client, path)
        assert "Free to play" in page.footer.text
        assert "Snug Nine" in page.main.text
        assert client.get(page.select_one("[rel=stylesheet]")["href"]).status == 200
    for told in (faults(site), site.log.read_text()):
        assert all(name.removeprefix("static/") in told for name in broken), told
