import os
import sys
from pathlib import Path

import pytest

from guides import owner_pages


@pytest.fixture
def write(tmp_path, settings, monkeypatch):
    settings.SITE_DIR = tmp_path
    monkeypatch.setattr(owner_pages, "_LOOK_EVERY", 0)
    monkeypatch.setattr(owner_pages, "_snapshot", owner_pages.Snapshot())

    def write_(name, text):
        file = tmp_path / "pages" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return file

    return write_


def test_a_top_level_page_can_ask_for_a_link_in_every_footer(
    write, device, django_assert_num_queries
):
    assert "About" not in device.get("/guides/").text("footer")
    file = write("about.md", "---\ntitle: About <us>\nfooter: true\n---\n{{ name }} is *ours*.")
    write("privacy.md", "# Privacy\r\n\r\nSee [about](/about).")
    with django_assert_num_queries(0):
        assert device.get("/about/").text(".prose") == "Snugtable is ours."
    for path in ("/", "/guides/", "/nowhere/"):
        assert device.get(path).link("About <us>") == "/about/"
    assert "Privacy" not in device.get("/").text("footer")
    for path in ("/privacy/", "/privacy", "/Privacy.", "/guides/privacy/"):
        assert [each.text for each in device.get(path).all("h1")] == ["Privacy"]
    assert b"testserver/about/</loc>" in device.client.get("/sitemap.xml").content
    assert owner_pages.current().faults == []

    file.unlink()
    assert device.client.get("/about/").status_code == 404
    assert "About" not in device.get("/guides/").text("footer")


def test_a_page_may_be_written_as_people_write_them(write, device, settings):
    settings.SITE_NAME, settings.SITE_CONTACT = "*Ours*: <1>", "pat@example.org"
    body = "## Контакты\n[{{ contact }}](mailto:{{ contact }})\n# Main\n## Main\n`{{name}}`"
    write("a.md", f"\n---\ntitle: {{{{ name }}}}\ndescription:\n---\n{body}")
    page = device.get("/a/")
    assert (page.text("h1"), page.text("code")) == ("*Ours*: <1>",) * 2
    assert page.all(".prose p a")[0]["href"] == "mailto:pat@example.org"
    assert len({each["id"] for each in page.all(".prose h2, main")}) == 4


def test_pages_outlast_a_folder_that_goes_away(write, staff, tmp_path):
    write("a.md", "# A")
    staff.get("/a/")
    for source, target, faults in ((tmp_path, f"{tmp_path}~", 1), (f"{tmp_path}~", tmp_path, 0)):
        Path(source).rename(target)
        assert staff.get("/a/").text("h1") == "A"
        assert len(staff.get("/admin/").all("[data-faults]")) == faults


def test_a_guide_can_be_added_or_replaced(write, device):
    write("nine/openings.md", "# Openings")
    write("your-data.md", "---\ntitle: Your data\nfooter: true\n---\nOur words.")
    assert device.get("/guides/nine/faq/").link("Openings") == "/guides/nine/openings/"
    write("guides/nine/rules.md", "# Our rules")
    assert device.get("/guides/nine/").text("h1") == "Our rules"  # It keeps its place.
    page = device.get("/guides/your-data/")
    assert (page.text(".prose"), page.text("footer").count("Your data")) == ("Our words.", 1)


@pytest.mark.parametrize("name", ["stats", "nine", "admin", "guides", "healthz", "static", "now"])
def test_no_page_shadows_an_address_of_the_sites(write, staff, name):
    write(f"{name}.md", "---\ntitle: Usurper\nfooter: true\n---\n")
    assert "Usurper" not in staff.get(f"/{name}/").response.text + staff.get("/").response.text
    assert "one of the site's own addresses" in staff.get("/admin/").text("[data-faults]")


@pytest.mark.parametrize(
    ("name", "source", "cause", "status"),
    [
        ("a.md", "", "needs a title", 404),
        ("a.md", b"# Caf\xe9", "save it as UTF-8", 404),
        ("a.md", "---\nAbout us\n---\n", "near line 2: write", 404),
        ("a.md", "---\ntitle: A\nfoter: true\n---\n", "Did you mean 'footer'?", 200),
        ("a.md", "---\ntitle: A\nfooter: please\n---\n", "`footer: true`", 404),
        ("a.md", "---\ntitle: A\ndarft: true\n---\n", "not ready to be shown", 404),
        ("a.md", "+++\ntitle = A\n+++\n", "Invalid value (at line 2", 404),
        ("a.md", "---\ntitle: A\nrelated: [[1]]\n---\n", "must list pages", 404),
        ("a.md", "# A\n```grid\nboard: 1\n```", "line 2", 404),
        ("a.md", "\n# A\n<!--\n\n-->\n```grid\nboard: 1\n```", "line 6", 404),
        ("a.md", "# A\n<!--\n-->\n<!-- secret", "line 4: a comment is not closed", 404),
        ("a.md", "# A\n<!-- a <!-- b --> secret -->", "holds another", 404),
        ("a.md.txt", "# A", "and then .md", 404),
        ("A page.md", "# A", "lower-case", 404),
        ("a.md", "---\ntitle: A\nrelated: [gone]\n---\n", "links to gone", 200),
        ("a.md", "# A\n[b](/static/%2e%2e/%2e%2e/b)", "does not exist", 200),
    ],
)
def test_a_fault_is_named_in_the_log_and_to_the_admin(
    write, staff, caplog, name, source, cause, status
):
    file = write(name, source)
    assert (staff.get("/a/").status, staff.get("/guides/").status) == (status, 200)
    for told in (caplog.text, staff.get("/admin/").text("[data-faults]")):
        assert (str(file) in told, cause in told) == (True, True)


def test_an_edit_that_breaks_a_page_leaves_it_as_it_was_until_it_is_mended(write, staff):
    for source, shown, faults in (("# One", "One", 0), ("Two", "One", 1), ("# Three", "Three", 0)):
        write("a.md", source)
        assert staff.get("/a/").text("h1") == shown
        assert len(staff.get("/admin/").all("[data-faults]")) == faults


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        *((each, each) for each in ("Notes on puzzle #100", "No", "19:30", "3.10", "[Draft]")),
        *((each, each) for each in ("Club: who we are", "'Tis the season", '"Snug" rules', "*")),
        ('"Quoted: #1"', "Quoted: #1"),
        (">-\n  Two\n  lines", "Two lines"),
        (r'"Club \ud83c\udfb2"', "Club 🎲"),
        (r'"Half \ud83c"', "Half \ufffd"),
    ],
)
def test_a_title_is_shown_as_it_was_typed(write, device, typed, shown):
    write("a.md", f"---\ntitle: {typed}\nfooter:true\n---\n")
    assert (device.get("/a/").text("h1"), device.get("/").link(shown)) == (shown, "/a/")


def test_front_matter_and_comments_from_other_tools_cost_nothing(write, device):
    matter = (
        "Title: Ours\ndescription: null\ndate: 2026-13-01\ntags: [\n  a,\n]\ndraft: false\n"
        "related:\n- nine/faq\n# A remark\n- grid/faq"
    )
    text = "It`s\n\n<!-- a\n\n# b -->\n\nOne<!-- c --> `<!-- d -->` \\<!-- e -->"
    write("a.md", f"---\n{matter}\n---\n{text}")
    write("b.md", "---\n  title: Indented\n  footer: yes\n---\n")
    page = device.get("/a/")
    assert (page.text("h1"), page.link("Indented")) == ("Ours", "/b/")
    assert page.text(".prose") == "It`s One <!-- d --> <!-- e -->"
    read = owner_pages.current().pages["a"]
    assert (read.description, read.related) == ("", ["nine/faq", "grid/faq"])
    assert owner_pages.current().faults == []


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("One\n<!-- secret\n\nsecret -->\nTwo", "One Two"),
        ("One <!-- secret\n- secret\n# secret\n--> two", "One two"),
        ("- One <!-- secret\n\n- secret -->\n- Two", "One Two"),
        ("- One\n  <!-- secret\n\nsecret -->\n- Two", "One Two"),
        ("|a|b|\n|-|-|\n|1 <!-- secret | secret -->|2|\n<!-- |secret| -->\n|3|4|", "a b 1 2 3 4"),
        ("> One <!-- secret\n\nsecret -->", "One"),
        ("<!--\n```\nsecret -->\nOne\n<!-- secret -->\n\nTwo", "One Two"),
        ("<!-- `secret --> One <!-- secret` -->", "One"),
        ("It`s\n<!-- secret ` -->", "It`s"),
        ("<!--\n```\nsecret -->\n\n```\n<!-- code -->\n```", "<!-- code -->"),
        ("## One <!-- secret -->\n[Two](/ '<!-- secret -->')", "One Two"),
        ("```\n<!-- code -->\n```\n<!-- secret -->", "<!-- code -->"),
    ],
)
def test_no_comment_is_published_outside_code(write, device, text, shown):
    write("a.md", f"<!-- secret -->\n---\ntitle: A\ndescription: B <!-- secret -->\n---\n{text}")
    page = device.get("/a/")
    assert (page.text(".prose"), "secret" in page.response.text) == (shown, False)


@pytest.mark.parametrize(
    "mark", ["draft: 0", "published: 2026-01-01", "date: today", "public: 1", "craft: wool"]
)
def test_other_marks_hold_no_page_back(write, device, mark):
    write("a.md", f"---\ntitle: A\n{mark}\n---\n")
    assert device.get("/a/").status == 200


@pytest.mark.parametrize(
    "mark",
    [
        *("draft: true", "Draft: yes # For now", "published: false", "draft: 1", "darft: true"),
        *("draft: ture", "draft:", "publish: no", "hidden: true", "status: draft", "is_draft: 1"),
        *("published: not yet", "  draft: true", "draft_mode: on", "entwurf: true"),
    ],
)
def test_marking_a_page_as_a_draft_takes_it_down(write, device, mark):
    for matter, status in (("title: A", 200), (f"title: A\n{mark}", 404)):
        write("a.md", f"---\n{matter}\n---\n")
        assert device.get("/a/").status == status


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS allows only UTF-8 in a file's name")
def test_odd_names_loops_and_hidden_folders_cost_no_other_page(write, staff, caplog):
    caplog.set_level("CRITICAL", "guides")  # pytest-xdist cannot pass on a log with that name.
    folder = write("a.md", "# A").parent
    write(".trash/b.md", "")
    write(os.fsdecode(b"caf\xe9.md"), "# Coffee")
    for name in ("loop", "again"):
        (folder / name).symlink_to(".")
    (fault,) = staff.get("/admin/").all("[data-faults] p")
    assert "caf" in fault.text
    assert [page.slug for page in owner_pages.current().own.values()] == ["a"]


@pytest.mark.parametrize("matter", ["---\ndraft: true\n---", "+++\ndraft = true\n+++"])
def test_a_plain_draft_is_no_fault(write, staff, matter):
    write("a.md", f"{matter}\n# A")
    assert (staff.get("/a/").status, staff.get("/admin/").all("[data-faults]")) == (404, [])


def test_front_matter_may_be_toml(write, device):
    matter = 'title = "Café: #1"\ndate = 2026-01-01\nfooter = true\nrelated = ["nine/rules"]'
    write("a.md", f"+++\n{matter}\n[params]\ntitle = 'No'\n+++\n\nHello.")
    page = device.get("/a/")
    assert (page.text("h1"), page.text(".prose"), page.link("Café")) == (
        "Café: #1",
        "Hello.",
        "/a/",
    )
    assert owner_pages.current().faults == []


@pytest.mark.parametrize("level", ["#", "##"])
def test_a_headings_anchor_stays_when_another_is_added(write, device, level):
    def anchors(*headings):
        write("a.md", "# A\n" + "".join(f"\n{level} {each}\n" for each in headings))
        return [each["id"] for each in device.get("/a/").all(".prose h2")]

    before = anchors("Правила 2", "规则", "🎲", "Über uns", "Main")
    assert anchors("🎯", "联系", "Правила 2", "规则", "🎲", "Über uns", "Main")[2:] == before
    assert (before[:2], before[3]) == (["правила-2", "规则"], "uber-uns")


def test_a_footnote_and_a_hard_space_are_read_as_meant(write, device):
    write("a.md", "#\u00a0A\n\n##\u00a0Times\n\nAt eight.[^1]\n\n[^1]: Roughly.")
    page = device.get("/a/")
    assert (page.text("h1"), page.text(".prose h2")) == ("A", "Times")
    assert page.text(page.all(".prose sup a")[0]["href"]).startswith("Roughly.")
    assert owner_pages.current().faults == []
