"""Every state in other languages, and changing the language, in a real browser."""

import re

import pytest
from babel.messages.pofile import write_po
from playwright.sync_api import expect

from snugtable.translation import catalogues, extraction
from tests.known import TODAY, hits
from tests.rig.geometry import FAULTS
from tests.rig.states import states
from tests.rig.tab import PASSWORD

PHONE = {"viewport": {"width": 320, "height": 568}, "is_mobile": True, "reduced_motion": "reduce"}
ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçďéƒğĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)
WORDS = """() => {
  const page = document.documentElement.cloneNode(true);
  const left = "script, style, code, [lang=en], [name=language], #zone, .invite [translate=no]";
  page.querySelectorAll(left).forEach(each => each.remove());
  const names = ["aria-label", "placeholder", "title", "alt", "abbr", "data-reminder"];
  const metas = "meta[name=description], meta[property$=title], meta[property$=alt]";
  return [...page.querySelectorAll("*")].flatMap(each => [
    ...[...each.childNodes].filter(node => node.nodeType === 3).map(node => node.data),
    ...names.map(name => each.getAttribute(name) ?? ""),
    each.matches(metas) && !location.pathname.includes("/guides/") ? each.content : "",
  ]).join(" ");
}"""
NOT_ENGLISH = re.compile(r"https?://\S+|Snugtable|Snug Nine|Number Grid|[0-9A-Z-]{4,}")


def pseudo(english):
    """A third longer, with no plain letter outside its slots and tags."""
    pieces = re.split(r"(\{\w+\}|%\(\w+\)s|<[^>]*>)", english)
    pieces[::2] = (each.translate(ACCENTED) for each in pieces[::2])
    letters = sum(map(len, pieces[::2]))
    return "".join(pieces) + " ééééé" * (letters // 18) + "é" * (letters % 18 // 3)


@pytest.fixture
def pseudo_site(new_site, tmp_path):
    """The pseudo-language stands in for Greek, so that Django's own words are not Latin either."""
    catalogue = extraction.english()
    for message in (each for each in catalogue if each.id and each.context != "date format"):
        forms = [*map(pseudo, catalogues.forms_of(message.id))]
        message.string = forms if message.pluralizable else forms[0]
    (tmp_path / "locale").mkdir()
    with (tmp_path / "locale/el.po").open("wb") as file:
        write_po(file, catalogue)
    site = new_site(SNUGTABLE_SITE_DIR=str(tmp_path)).start()
    site.add_staff(PASSWORD)
    return site


def players_states(tab, other):
    return (each for each in states(tab, other) if "/admin/" not in tab.page.url)


def layout_faults(tab):
    if tab(".quiet-line button").count():  # It floats over the page until that is at its end.
        tab.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    faults = tab.page.evaluate(FAULTS)
    if tab.page.evaluate("document.documentElement.scrollWidth") > 320:
        faults.append("scrolls sideways")
    return [(tab.page.url, each) for each in faults]


def test_a_longer_language_leaves_no_english_and_overflows_nowhere(pseudo_site, open_tab):
    tab, faults = open_tab(pseudo_site, locale="el", **PHONE), []
    for _ in players_states(tab, open_tab(pseudo_site)):
        words = NOT_ENGLISH.sub("", tab.page.evaluate(WORDS))
        if tab(".prose[lang=en]").count():  # An untranslated guide has its own title.
            words = words.replace(NOT_ENGLISH.sub("", tab("h1").text_content()), "")
        faults += [(tab.page.url, each) for each in set(re.findall("[A-Za-z]{2,}", words))]
        faults += layout_faults(tab)
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.slow
@pytest.mark.usefixtures("staff_account")
@pytest.mark.parametrize("language", ["de", "es"])
def test_every_state_fits_a_small_phone(open_tab, language):
    tab = open_tab(locale=language, **PHONE)
    faults = [each for _ in players_states(tab, open_tab()) for each in layout_faults(tab)]
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("language", ["de", "es"])
def test_what_scripts_draw_and_share_is_what_the_server_would_send(open_tab, language):
    def seen():
        labels = "all => all.map(each => each.ariaLabel)"
        text = " ".join(tab(".tabletop").text_content().split())
        return text, tab(".tabletop [aria-label]").evaluate_all(labels), tab("#status").inner_text()

    tab = open_tab(locale=language).go("/nine/").place(*range(7))
    drawn = seen()
    tab.go("/nine/")
    assert seen() == drawn
    tab.go("/grid/")("[data-hint]").click()
    tab.has_sent_all()
    drawn = seen()
    tab.go("/grid/")
    assert seen() == drawn
    shared = tab.submit(hits(TODAY)[0])("[data-share-text]").text_content()
    assert tab.go("/grid/")("[data-share-text]").text_content() == shared


def test_settings_changes_the_language_at_once_and_it_outlasts_lost_cookies(tab):
    tab.go("/settings/")("select[name=language]").select_option("de")
    expect(tab("h1")).to_have_text("Optionen")
    tab.context.clear_cookies()
    expect(tab.go("/stats/")("h1")).to_have_text("Deine Erfolge")


def test_the_footer_changes_the_language_and_keeps_the_round(open_tab):
    tab = open_tab().go("/guides/nine/rules/")
    tab.page.get_by_role("button", name="Español").click()
    expect(tab("h1")).to_have_text("Cómo se juega a Snug Nine")
    tab.go("/nine/").place(4).page.get_by_role("button", name="Deutsch").click()
    expect(tab(".hand")).to_contain_text("Würfel 2 von 9")


def test_an_open_tab_follows_a_change_of_language_at_its_next_move(tab):
    tab.go("/nine/").place(0)
    other = tab.another().go("/settings/")
    other("select[name=language]").select_option("es")
    expect(other("h1")).to_have_text("Ajustes")
    tab.square(1).click()
    expect(tab(".hand")).to_contain_text("Dado 3 de 9")


def test_the_pages_kept_for_no_signal_follow_a_change_of_language(new_site, open_tab):
    site = new_site().start()
    tab = open_tab(site, locale="es", service_workers="allow").go("/").is_ready_for_no_signal()
    tab.page.get_by_role("button", name="Deutsch").click()
    tab.until("caches.keys().then(names => names.length === 1 && names[0].includes(' de '))")
    site.kill()
    tab.go("/nine/").place_ahead(4).notes("Kein Netz. 1 Zug ist noch nicht gesendet.")
    tab.page.get_by_role("link", name="Anleitung").click()
    expect(tab("h1")).to_have_text("So geht Snug Nine")
