"""A translated guide has the English one's figures, examples and links, at an address of its own.

tests/guides holds the English figures against the engines, so these hold the translations too.
"""

import re
from collections import Counter
from dataclasses import replace

import pytest

from guides import library
from tests.rig.device import Device

TRANSLATIONS = [(language, slug) for language in ("de", "es") for slug in library.pages()]


def figures(text):
    return re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d)", ".", text))


def facts(page, prefix=""):
    """All of a guide that a translation must not change."""
    prose = page.all(".prose")[0]
    pictures = [each.get("aria-label", "") for each in prose.select("[role=img]")]
    return {
        "tables": [figures(each.text) for each in prose.select("td")],
        "pictures": [*map(figures, pictures)],
        "best squares": [each["class"] for each in prose.select(".square")],
        "code": [each.text for each in prose.select("code")],
        "links": [each["href"].removeprefix(prefix) for each in prose.select("a")],
        "anchors": [each["id"] for each in prose.select("h2")],
    }


@pytest.mark.parametrize(("language", "slug"), TRANSLATIONS)
def test_a_translation_is_current_and_has_the_same_facts(device, language, slug):
    english, own = (device.get(f"{prefix}/guides/{slug}/") for prefix in ("", f"/{language}"))
    assert own.all(".prose")[0]["lang"] == language
    assert library.pages(language)[slug].translated_from == library.pages()[slug].checksum
    assert facts(own, f"/{language}") == facts(english)
    theirs, ours = (Counter(figures(page.text(".prose"))) for page in (english, own))
    # A language may write a die's face as a word, so only the other figures must be all there.
    assert {n: count for n, count in (theirs - ours).items() if n not in "123456"} == {}
    assert {n for n in ours - theirs if n not in "123456"} == set()
    assert not own.all(".prose a[href^='/guides/']")


@pytest.mark.parametrize("path", ["/guides/", "/guides/nine/rules/"])
def test_a_guide_is_cacheable_sets_no_cookie_and_names_its_other_languages(
    clock, path, django_assert_num_queries
):
    device = Device(headers={"Accept-Language": "es"})
    device.client.cookies["language"] = "es"
    for language, prefix in ("en", ""), ("de", "/de"):
        with django_assert_num_queries(0):
            page = device.get(prefix + path)
        reply = page.response
        assert (reply["Content-Language"], reply["Vary"]) == (language, "Accept-Encoding")
        assert ("public" in reply["Cache-Control"], reply.cookies) == (True, {})
        assert page.all("[rel=canonical]")[0]["href"] == f"http://testserver{prefix}{path}"
        assert {each["hreflang"]: each["href"] for each in page.all("link[hreflang]")} == {
            code: f"http://testserver{start}{path}"
            for code, start in {"en": "", "de": "/de", "es": "/es", "x-default": ""}.items()
        }
    sitemap = device.client.get("/sitemap.xml").text
    assert f"<loc>http://testserver/es{path}</loc>" in sitemap
    assert f'hreflang="de" href="http://testserver/de{path}"' in sitemap
    assert f"<loc>http://testserver{path}</loc>" in sitemap


def test_a_translation_says_when_its_english_has_changed(device, monkeypatch):
    assert device.get("/de/guides/together/").all("[data-outdated]") == []
    for pages in library.pages(), library.pages("en"):
        monkeypatch.setitem(pages, "nine/rules", replace(pages["nine/rules"], checksum="0"))
    assert device.get("/de/guides/nine/rules/").link("Auf Englisch lesen") == "/guides/nine/rules/"
    assert device.get("/guides/nine/rules/").all("[data-outdated]") == []
