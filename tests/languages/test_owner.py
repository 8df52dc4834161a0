"""An owner's own languages, sentences and translated pages."""

import json
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from guides import reload
from snugtable import environment
from snugtable.translation import catalogues
from tests.owner.test_folder_server import faults, write
from tests.rig.device import Device


@pytest.fixture
def pages(tmp_path, settings, monkeypatch):
    settings.SITE_DIR = tmp_path
    monkeypatch.setattr(reload, "_LOOK_EVERY", 0)
    monkeypatch.setattr(reload, "_snapshot", reload.Snapshot())
    return lambda files: write(tmp_path / "pages", files)


@pytest.mark.parametrize("slug", ["your-data", "nine/rules"])
def test_a_replaced_guide_is_never_shown_in_the_packages_translation(pages, device, slug):
    pages({f"{slug}.md": "# Ours", f"es/{slug}.md": "# Lo nuestro"})
    german, spanish = (device.get(f"/{each}/guides/{slug}/") for each in ("de", "es"))
    assert (german.text("h1"), german.all("h1")[0]["lang"]) == ("Ours", "en")
    assert german.text("[data-untranslated]") == "Diese Seite ist noch nicht übersetzt."
    assert (spanish.text("h1"), spanish.all("[data-untranslated]")) == ("Lo nuestro", [])
    assert [each["hreflang"] for each in german.all("link[hreflang]")] == ["en", "es", "x-default"]
    assert f"/de/guides/{slug}/" not in device.client.get("/sitemap.xml").text


def test_a_top_level_page_has_one_address_and_follows_the_player(pages, clock):
    pages({"about.md": "---\nfooter: true\n---\n# About", "de/about.md": "# Über uns"})
    for language, title in [("de", "Über uns"), ("en", "About"), ("es", "About")] * 2:
        page = Device(headers={"Accept-Language": language}).get("/about/")
        assert (page.text("h1"), page.link(title)) == (title, "/about/")
        assert "Accept-Language" in page.response["Vary"]
    assert reload.current().faults == []


def test_pages_in_a_folder_named_like_a_language_keep_their_released_addresses(pages, device):
    pages({"de/verein.md": "# Der Verein", "de/nine/rules.md": "# Unsere Regeln"})
    assert device.get("/guides/de/verein/").text("h1") == "Der Verein"
    assert device.get("/guides/de/nine/rules/").text("h1") == "Unsere Regeln"


def test_the_setting_lists_languages_as_people_write_them():
    known = {"es", "de", "pt-br"}
    assert environment.languages("", known) == ["en", "de", "es", "pt-br"]
    assert environment.languages(" DE, pt_BR ,en,de", known) == ["de", "pt-br", "en"]
    with pytest.raises(ValueError, match="'fr' has no catalogue: use de, en, es, pt-br"):
        environment.languages("en,fr", known)


def test_an_owner_adds_a_language_overrides_sentences_and_is_told_of_faults(new_site, tmp_path):
    site = new_site(SNUGTABLE_SITE_DIR=str(tmp_path))
    said = site.manage("translate", "fr").stdout
    assert "nine/rules.md: translate it" in said
    french = Path(said.partition(":")[0])
    text = french.read_text()
    for context, english, own in [
        ("", "Guides", "Aide"),
        ('"script"\n', "No signal.", "Hors ligne."),
    ]:
        entry = f'{context}msgid "{english}"\nmsgstr "'
        text = text.replace(entry, entry + own)
    french.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    files = {
        "pages/fr/nine/rules.md": "# Les règles",
        "locale/en.po": 'msgid "Stats"\nmsgstr "Trophies"',
        "locale/de.po": 'msgid "Stats"\nmsgstr "Pokale"\n\nmsgid "Play %(game)s"\nmsgstr "Los"',
        "locale/es.po": "this is no catalogue",
        "locale/messages.po": "",
    }
    write(tmp_path, files)
    client = site.start().client()

    def page(path, language):
        text = client.get(path, headers={"Accept-Language": language}).text
        return BeautifulSoup(text, "html.parser")

    menus = {each: page("/", each).nav.text.split() for each in ("en", "de", "es", "fr")}
    assert menus == {
        "en": ["Guides", "Trophies", "Settings"],
        "de": ["Hilfe", "Pokale", "Optionen"],
        "es": ["Guías", "Progreso", "Ajustes"],
        "fr": ["Aide", "Trophies", "Settings"],
    }
    assert json.loads(page("/", "fr").find(id="script-words").string) == {
        "No signal.": "Hors ligne."
    }
    assert page("/", "fr").h1.text == "Two small puzzles, fresh every day."
    assert page("/fr/guides/nine/rules/", "en").h1.text == "Les règles"
    assert page("/fr/guides/nine/faq/", "en").select("[data-untranslated]")
    assert "Snug Nine spielen" in page("/de/guides/", "de").text
    told = faults(site)
    for name in ("de.po", "line 4", "%(game)s", "es.po", "is broken", "messages.po"):
        assert name in told
        assert name in site.log.read_text()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('msgid "Stats"\nmsgstr "Trophées"'.encode("latin-1"), "save it as UTF-8"),
        (b'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n +;\\n"', "is broken"),
    ],
)
def test_a_catalogue_that_cannot_be_read_is_named(settings, tmp_path, monkeypatch, data, cause):
    settings.SITE_DIR, settings.LANGUAGES = tmp_path, [("fr", "Français")]
    settings.LOCALE_PATHS = [tmp_path / "a", tmp_path / "b"]
    monkeypatch.setattr(catalogues, "faults", [])
    (file := tmp_path / "locale/fr.po").parent.mkdir()
    file.write_bytes(data)
    catalogues.compile_all()
    ((named, fault),) = catalogues.faults
    assert (named, cause in fault) == (file, True)
