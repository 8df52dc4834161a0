"""An owner's own languages, sentences and translated pages."""

import json
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.conf.locale import LANG_INFO
from django.utils import translation

from games import days
from games.templatetags.drawing import weekday
from guides import languages, owner_pages
from snugtable import environment
from snugtable.translation.files import catalogue_of, languages_with_catalogues
from tests.owner.test_folder_server import faults, write
from tests.rig.device import Device


@pytest.fixture
def pages(tmp_path, settings, monkeypatch):
    settings.SITE_DIR = tmp_path
    monkeypatch.setattr(owner_pages, "_LOOK_EVERY", 0)
    monkeypatch.setattr(owner_pages, "_snapshot", owner_pages.Snapshot())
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
    assert owner_pages.current().faults == []


def test_a_page_in_a_languages_folder_is_a_translation_only_if_it_has_an_original(pages, device):
    pages({"de/verein.md": "# Der Verein", "de/nine/rules.md": "# Unsere Regeln"})
    assert device.get("/guides/de/verein/").text("h1") == "Der Verein"
    assert device.get("/de/guides/nine/rules/").text("h1") == "Unsere Regeln"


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


def test_check_names_all_that_the_admin_does_and_leaves_a_running_site_alone(new_site, tmp_path):
    site = new_site(SNUGTABLE_SITE_DIR=str(tmp_path))
    files = {
        "pages/a.md": "no title",
        "pages/draft.md": "---\ndraft: true\n---\n# Soon",
        "locale/fr.po": 'msgid "Stats"\nmsgstr "Aide',
        "locale/de.po": 'msgid "May"\nmsgstr "Wonnemond"\n\nmsgid "Statistics"\nmsgstr "Pokale"',
        "templates/problem.html": "{% nonsense %}",
        "static/club.css": "a { background: url(gone.png) }",
    }
    write(tmp_path, files)
    told, manifest = faults(site.start()), site.data / "static/staticfiles.json"
    before = manifest.stat().st_mtime_ns
    checked = site.manage("check").stderr
    assert checked.count("owner.W001") == len(files) - 1
    for text in (told, checked):
        for part in ("a.md", "line 2", "line 4 matches no sentence", "problem.html", "gone.png"):
            assert part in text
    assert manifest.stat().st_mtime_ns == before


@pytest.mark.parametrize(
    ("file", "code", "name", "browsers"),
    [
        ("de_DE.po", "de", "Deutsch", ["de", "de-DE", "de-CH"]),
        ("es_419.po", "es", "español", ["es-419", "es-MX"]),
        ("zh_CN.po", "zh-hans", "简体中文", ["zh", "zh-CN", "zh-Hans-SG"]),
        ("zh_TW", "zh-hant", "繁體中文", ["zh-TW", "zh-HK", "zh-Hant-TW"]),
        ("sr@latin.po", "sr-latn", "srpski (latinica)", ["sr-Latn-RS", "sr"]),
        ("no.po", "nb", "norsk (bokmål)", ["nb-NO", "nb", "no"]),
        ("pt_BR.UTF-8", "pt-br", "Português Brasileiro", ["pt-BR", "pt"]),
        ("tl.po", "tl", "Filipino", ["tl-PH"]),
        ("haw.po", "haw", "ʻŌlelo Hawaiʻi", ["haw-US"]),  # noqa: RUF001
    ],
)
def test_a_language_has_one_code_its_own_name_and_its_browsers(
    settings, file, code, name, browsers
):
    assert (languages.code_of(file), languages.own_name(code)) == (code, name)
    settings.LANGUAGES = [("en", "English"), (code, name)]
    for each in browsers:
        response = Device(headers={"Accept-Language": each}).client.get("/robots.txt")
        assert response["Content-Language"] == code


@pytest.mark.parametrize("language", LANG_INFO)
def test_every_language_has_its_own_names_for_the_weekdays(language):
    with translation.override(languages.code_of(language)):
        for width in ("narrow", "short"):
            assert len({weekday(day, width) for day in days.span(days.FIRST_DAY, 7)}) > 2


def test_a_catalogue_that_is_named_exactly_wins_and_a_stray_file_is_no_language(tmp_path):
    names = ("de.old", "de", "fr-CA", "fr", "my-words")
    write(tmp_path, {f"locale/{name}.po": "" for name in names})
    assert [catalogue_of(code, tmp_path).name for code in ("de", "fr")] == ["de.po", "fr.po"]
    assert languages_with_catalogues(tmp_path) == {"de", "es", "fr"}
