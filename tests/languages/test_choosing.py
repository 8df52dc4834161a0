"""Which language a page comes in, and that no cache can mix two."""

import json
import re

import pytest
from django.utils import translation

from games.engines import tokens
from games.engines.nine.causes import Cause, Reason
from games.nine import sentences
from tests.friends.links import LUCKY, link_in, link_of
from tests.known import TODAY
from tests.rig.device import Device


def speaking(language):
    return Device(headers={"Accept-Language": language})


def language_of(page):
    return page.soup.html["lang"]


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en-GB"),
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("fr-FR,es-MX;q=0.8,de;q=0.5", "es"),
        ("fr", "en-GB"),
        ("de;q=0,es;q=0.1", "es"),
        ("*", "en-GB"),
        ("de;;;\x7f" * 300, "en-GB"),
    ],
)
def test_the_browser_decides(clock, header, language):
    for path in ("/", "/nine/", "/nowhere/", "/offline/"):
        assert language_of(speaking(header).get(path)) == language


def test_a_choice_in_settings_outranks_the_browser(clock):
    device = speaking("de")
    page = device.post("/settings/preferences/", language="es")
    assert page.text(".banner") == "Tus ajustes están guardados en este dispositivo."
    assert page.all("select[name=language] [selected]")[0]["value"] == "es"
    refused = device.post("/settings/preferences/", language="fr")
    assert refused.text(".banner") == "Este sitio no está en ese idioma."


@pytest.mark.parametrize(
    ("came_from", "goes_to"),
    [
        ("http://testserver/nine/?with=abc", "/nine/?with=abc"),
        ("http://testserver/guides/nine/faq/", "/es/guides/nine/faq/"),
        ("http://testserver/de/guides/", "/es/guides/"),
        ("http://testserver//example.org/", "/example.org/"),
        ("http://example.org/nine/", "/"),
        ("http://[", "/"),
        ("", "/"),
    ],
)
def test_the_footer_needs_no_cookie_and_returns_to_the_same_page(clock, came_from, goes_to):
    device = Device(enforce_csrf_checks=True, headers={"Referer": came_from})
    address = device.get("/guides/").all("footer form")[0]["action"]
    assert device.client.post(address, {"language": "es"})["Location"] == goes_to
    assert language_of(device.get("/")) == "es"


def test_the_first_offered_language_is_the_fallback(clock, settings):
    settings.LANGUAGES = [("de", "Deutsch"), ("es", "Español")]
    assert [language_of(speaking(each).get("/")) for each in ("", "en", "es")] == ["de", "de", "es"]
    page = Device().get("/guides/nine/rules/")
    assert (language_of(page), page.text("h1")) == ("de", "So geht Snug Nine")
    assert [each["value"] for each in page.all("footer button")] == ["de", "es"]


def test_with_one_language_there_is_nothing_to_choose(clock, settings):
    settings.LANGUAGES = [("en", "English")]
    page = speaking("de").get("/settings/")
    assert (language_of(page), page.all("[name=language]")) == ("en-GB", [])
    assert Device().get("/de/guides/").status == 404


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/nine/", ("Top left: empty", "Oben links: leer", "Arriba a la izquierda: vacía")),
        ("/grid/offline/", ("Row 1, column 1", "Zeile 1, Spalte 1", "Fila 1, columna 1")),
        ("/nine/warm-up/", ("Now fill the row", "Mach jetzt die Zeile", "Ahora completa la fila")),
        ("/nine/print/?code=7K3M9QXA", ("Two the same", "Zwei gleiche", "Dos iguales")),
        ("/fair-dice/", (", by face", "nach Augenzahl", "por número")),
        ("/settings/", ("Vienna, Austria", "Wien, Österreich", "Viena, Austria")),
        ("/reminder.ics?at=08:30", ("Play today", "Spiel die Rätsel", "Juega los retos")),
        ("/site.webmanifest", ("Two small", "Zwei kleine", "Dos peque")),
        ("/service-worker.js", ("needs a signal", "braucht Netz", "necesita conexi")),
    ],
)
def test_one_address_gives_each_visitor_their_own_language_alone(clock, path, words):
    for language, own in [*zip(("en", "de", "es"), words, strict=True)] * 2:
        reply = speaking(language).client.get(path)
        assert [each for each in words if each in reply.text] == [own]
        assert {"Accept-Language", "Cookie"} <= set(reply["Vary"].split(", "))


def test_the_workers_plan_has_a_name_and_guides_for_each_language(clock):
    english, german = (speaking(each).client.get("/offline/plan/").json() for each in ("en", "de"))
    assert english["name"] != german["name"]
    assert "/de/guides/nine/rules/" in german["standIns"].keys() - english["standIns"].keys()


def test_only_a_translated_page_carries_words_for_scripts(clock):
    assert Device().get("/nine/").all("#script-words") == []
    words = json.loads(speaking("de").get("/nine/").all("#script-words")[0].string)
    assert words["No signal."] == "Kein Netz."


def test_a_language_changes_no_hook_token_or_stored_round(clock):
    def play(language):
        device = speaking(language)
        page = device.play_nine()
        device.win_grid()
        hooks = re.findall(
            r'data-(?:score|die|stars|line|stored|day-state)="[^"]*"', str(page.soup)
        )
        path, _, token = link_in(page).partition("?with=")
        return hooks, tokens.read(path, token).payload, device.export()

    assert play("en") == play("de") == play("es")


def test_a_friends_link_is_previewed_and_opened_in_each_readers_language(clock):
    link = link_of(("Ana", LUCKY))
    titles = [speaking(each).get(link).all("[property='og:title']")[0] for each in ("de", "es")]
    assert re.fullmatch(r"Snug Nine #\d+: Ana hat \d+ Punkte", titles[0]["content"])
    assert re.fullmatch(r"Snug Nine #\d+: Ana hizo \d+ puntos", titles[1]["content"])


@pytest.mark.parametrize(
    ("language", "date", "month", "first_day", "average"),
    [
        ("en", "Sat 14 Mar", "March 2026", "Monday", "67.8"),
        ("de", "Sa, 14. März", "März 2026", "Montag", "67,8"),
        ("es", "sáb 14 mar", "Marzo de 2026", "lunes", "67,8"),
    ],
)
def test_dates_and_numbers_follow_the_language(clock, language, date, month, first_day, average):
    device = speaking(language)
    assert device.get(f"/nine/{TODAY}/").text("time") == date
    archive = device.get("/nine/archive/")
    assert (archive.text("caption"), archive.all("th")[0]["abbr"]) == (month, first_day)
    assert average in device.get("/nine/analysis/").text(".hand")
    review = device.get("/nine/review/?dice=456424431&squares=012345678")
    other_mark = r"\d,\d" if "." in average else r"\d\.\d"
    assert average in review.text()
    assert not re.search(other_mark, review.text())


def test_a_week_starts_on_the_languages_own_day(clock, settings):
    settings.LANGUAGES = [("pt-br", "Português")]
    march = speaking("pt-br").get("/nine/archive/").all("table")[0]
    assert march.th["abbr"] == "Domingo"
    assert march.td.a["href"] == "/nine/2026-03-01/"


def test_a_list_follows_the_language_and_a_function_answers_in_english_afterwards(clock):
    reason = Reason(Cause.KEEP_OPEN_FOR_RUN, 6, faces=(1, 4))
    with translation.override("de"):
        assert "Eine 1 oder 4 ergibt" in sentences.sentence_for(reason)
    speaking("es").get("/")
    assert "a 1 or 4 would" in sentences.sentence_for(reason)


def test_the_admin_stays_in_english(staff):
    assert "Your site today" in staff.get("/admin/", headers={"Accept-Language": "de"}).text("h1")
