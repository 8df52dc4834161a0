from ipaddress import ip_network
from urllib.parse import urlsplit

import pytest
from django.db import OperationalError, connection

from games.models import Player
from tests.known import NINE
from tests.rig.device import Device, Page

pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("192.0.2.7:8000", 200),
        ("[::1]", 200),
        ("example.org", 400),
        ("a b", 400),
    ],
)
def test_with_no_public_address_only_localhost_and_bare_addresses_are_answered(
    device, host, status
):
    assert device.client.get("/", headers={"Host": host}).status_code == status


def test_other_host_names_lead_to_the_public_one(device, settings):
    settings.SITE_URL, settings.ALLOWED_HOSTS = urlsplit("http://example.org:81"), ["example.org"]
    www = {"headers": {"Host": "www.example.org"}}
    moved = device.client.get("/nine/?a=1", **www)
    assert (moved.status_code, moved["Location"]) == (301, "http://example.org:81/nine/?a=1")
    assert device.client.post(NINE, **www).status_code == 400
    assert device.client.get("/healthz", **www).status_code == 200
    page = device.get("/", headers={"Host": "example.org"})
    assert page.all("[rel=canonical]")[0]["href"] == "http://example.org:81/"


@pytest.mark.parametrize(
    ("peer", "forwarded", "believed", "secure"),
    [
        ("198.51.100.1", "203.0.113.9", "198.51.100.1", False),
        ("192.0.2.1", "203.0.113.9", "203.0.113.9", True),
        ("192.0.2.1", "203.0.113.66, 203.0.113.9, 192.0.2.2", "203.0.113.9", True),
        ("::ffff:198.51.100.7", "203.0.113.9", "203.0.113.9", True),
        ("192.0.2.1", "junk", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:203.0.113.9", "203.0.113.9", True),
        ("192.0.2.1", "203.0.113.9:50123, 192.0.2.2:80", "203.0.113.9", True),
        ("192.0.2.1", "[2001:db8::7]:50123", "2001:db8::7", True),
        ("192.0.2.1", "2001:db8::7", "2001:db8::7", True),
    ],
)
def test_forwarded_headers_count_only_from_configured_proxies(
    client, settings, peer, forwarded, believed, secure
):
    settings.TRUSTED_PROXIES = [ip_network("192.0.2.0/24"), ip_network("::ffff:198.51.100.7")]
    headers = {"X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"}
    request = client.get("/robots.txt", REMOTE_ADDR=peer, headers=headers).wsgi_request
    assert (request.META["REMOTE_ADDR"], request.is_secure()) == (believed, secure)


@pytest.mark.parametrize(
    ("behind_proxy", "scheme", "status", "advice"),
    [
        (True, "https", 200, ""),
        (True, "https, https", 200, ""),
        (True, "http", 301, ""),
        (True, "", 500, "X-Forwarded-Proto"),
        (False, "https", 500, "SNUGTABLE_TRUSTED_PROXIES"),
    ],
)
def test_a_proxy_that_would_cause_endless_redirects_is_named_on_the_page_and_in_the_log(
    client, settings, caplog, behind_proxy, scheme, status, advice
):
    settings.SECURE_SSL_REDIRECT, settings.BEHIND_PROXY = True, behind_proxy
    headers = {"X-Forwarded-For": "203.0.113.9", "X-Forwarded-Proto": scheme}
    response = client.get("/robots.txt", headers=headers)
    assert response.status_code == status
    assert (advice in response.text, advice in caplog.text) == (True, True)
    assert client.get("/healthz", headers=headers).status_code == 200


@pytest.mark.parametrize(
    ("headers", "status", "advice"),
    [
        ({"Host": "example.org"}, 500, "X-Forwarded-Proto"),
        ({"Host": "127.0.0.1:8000"}, 500, "X-Forwarded-Proto"),
        ({"Host": "127.0.0.1:8000", "X-Forwarded-Proto": "https"}, 500, "header Host"),
        ({"Host": "app:8000", "X-Forwarded-Proto": "https"}, 500, "header Host"),
        ({"Host": "old.example.org:8000"}, 301, ""),
    ],
)
def test_a_proxy_that_sends_too_few_headers_is_named(
    client, settings, caplog, headers, status, advice
):
    settings.SITE_URL, settings.ALLOWED_HOSTS = urlsplit("https://example.org"), ["example.org"]
    settings.SECURE_SSL_REDIRECT, settings.TRUSTED_PROXIES = True, [ip_network("127.0.0.1")]
    response = client.get("/", headers=headers, SERVER_PORT="8000")
    assert response.status_code == status
    assert (advice in response.text, advice in caplog.text) == (True, True)


@pytest.mark.parametrize("host", ["my-app.platform.example", "health_check", ""])
def test_the_health_check_answers_under_any_name(client, host):
    assert client.get("/healthz", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    ("path", "kind", "size"),
    [
        (NINE, "application/json", 2**16),
        ("/settings/sync/", "application/x-www-form-urlencoded", 2**16),
        ("/settings/import/", "application/json", 2**16),
        ("/settings/sync/", "application/json", 2**22),
        ("/settings/import/", "multipart/form-data; boundary=b", 2**22 + 4096),
    ],
)
def test_a_body_past_its_limit_is_refused_unread(device, path, kind, size):
    page = Page(
        device.client.generic("POST", path, CONTENT_TYPE=kind, CONTENT_LENGTH=str(size + 1))
    )
    assert page.status == 413
    assert "The limit is" in page.text()


def test_new_players_are_limited_by_address_and_old_ones_play_on(settings, clock):
    assert settings.NEW_PLAYERS_PER_HOUR >= 600  # A whole school.
    settings.NEW_PLAYERS_PER_HOUR = 2
    school = [Device(REMOTE_ADDR=f"2001:db8::{n}") for n in range(3)]
    assert [each.move(NINE, 0, 0).status for each in school] == [200, 200, 429]
    assert Player.objects.count() == 2
    assert school[0].move(NINE, 1, 1).hook("moves") == "2"
    assert Device(REMOTE_ADDR="2001:db8:1::1").move(NINE, 0, 0).status == 200
    clock("2026-03-14T13:01Z")
    assert school[2].move(NINE, 0, 0).status == 200


def test_a_failing_database_gets_a_friendly_retry_and_guides_stay_up(caplog):
    device = Device(raise_request_exception=False)
    device.move(NINE, 0, 0)

    def fail(*arguments):
        raise OperationalError("database or disk is full")

    with connection.execute_wrapper(fail):
        page = device.get(NINE)
        assert (page.status, page.link("Try again"), page.response["Retry-After"]) == (
            503,
            NINE,
            "5",
        )
        assert device.move(NINE, 1, 1).status == 503
        assert device.get("/healthz").response.json() == {"database": "failing", "coach": "ok"}
        assert device.get("/guides/nine/rules/").status == 200
    assert "Traceback" in caplog.text
    assert device.move(NINE, 1, 1).hook("moves") == "2"


def test_health_fails_where_the_table_cannot_be_had(device, settings, tmp_path):
    assert device.get("/healthz").status == 200
    settings.DATA_DIR = tmp_path / "gone"
    assert device.get("/healthz").response.json() == {"database": "ok", "coach": "failing"}


def test_a_bug_gets_a_page_in_the_sites_own_look(monkeypatch):
    monkeypatch.setattr("games.web.visit.Visit.standing", lambda *arguments: 1 / 0)
    page = Device(raise_request_exception=False).get("/stats/")
    assert (page.status, page.text("h1")) == (500, "Something went wrong")


@pytest.mark.parametrize(
    ("headers", "cause", "way_on"),
    [
        ({"Origin": "http://elsewhere.example"}, "set up to be at", "http://testserver/"),
        ({"Referer": "http://testserver/settings/"}, "If they were cleared", "/settings/"),
    ],
)
def test_a_refused_form_gives_its_true_cause_and_the_way_on(headers, cause, way_on):
    client = Device(enforce_csrf_checks=True).client
    page = Page(client.post("/settings/preferences/", {"coach": 1}, headers=headers))
    assert (page.status, page.link("Try again")) == (403, way_on)
    assert cause in page.text()
    assert "refusing" not in page.text()
