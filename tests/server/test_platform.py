"""The recipe for a hosting platform in docs/deploy.md, behind a stand-in router."""

import re
import secrets
import shutil
import time
from contextlib import closing
from http.client import HTTPConnection

import psycopg
import pytest

from tests.known import NINE
from tests.rig.client import Client
from tests.rig.players import until
from tests.rig.router import router
from tests.rig.site import ROOT

HOST = "puzzles.example.org"


PLATFORMS = {
    "Fly.io": ({"FLY_APP_NAME": "snug"}, "Fly-Client-IP", "{claim}, {visitor}, 192.0.2.50"),
    "Railway": ({"RAILWAY_ENVIRONMENT_ID": "1"}, "X-Real-IP", "{claim}"),
    "Render": ({"RENDER": "true"}, "CF-Connecting-IP", "{claim},{visitor}, 192.0.2.9, 10.0.0.9"),
    "another": ({"SNUGTABLE_BEHIND_PROXY": "1"}, "X-Unread", "{claim}, {visitor}:50123"),
}
"""What each sets, the header in which it names the visitor, and its X-Forwarded-For."""


@pytest.fixture
def recipe(postgresql_url):
    section = (ROOT / "docs/deploy.md").read_text().partition("## On a hosting platform")[2]
    names = re.findall(r"^\| `([A-Z_]+)` \|", section.partition("\n## ")[0], re.MULTILINE)
    values = [
        f"https://{HOST}",
        postgresql_url,
        secrets.token_hex(),
        "owner",
        "purple otter kettle",
    ]
    return dict(zip(names, values, strict=True))


def as_platform(name):
    """The test's own header stands for the address that the visitor really has."""
    _, header, forwarded = PLATFORMS[name]

    def rewrite(headers, address):
        claim, visitor = headers["X-Forwarded-For"], headers["Really-From"]
        del headers["X-Forwarded-For"], headers["Host"]
        headers["X-Forwarded-For"] = forwarded.format(claim=claim, visitor=visitor)
        headers["X-Forwarded-Proto"], headers["Host"], headers[header] = "https", HOST, visitor

    return rewrite


class Visitor(Client):
    def __init__(self, port, address, claims="198.51.100.1"):
        super().__init__(port)
        origin = f"https://{HOST}"
        self.headers = {"Really-From": address, "X-Forwarded-For": claims, "Origin": origin}
        self.get(NINE)

    def send(self, method, path, body, headers):
        return super().send(method, path, body, self.headers | headers)


@pytest.mark.parametrize("platform", PLATFORMS)
def test_settings_alone_give_a_site_and_an_admin_that_outlast_the_disk(new_site, recipe, platform):
    site = new_site(**recipe, **PLATFORMS[platform][0], SNUGTABLE_NEW_PLAYERS_PER_HOUR="1").start()
    login = {name: recipe[f"DJANGO_SUPERUSER_{name.upper()}"] for name in ("username", "password")}
    with router(site, as_platform(platform)) as port:
        player = Visitor(port, "127.0.0.1")
        assert player.move(NINE, 0, 4).accepted
        assert Visitor(port, "127.0.0.1", claims="198.51.100.2").move(NINE, 0, 4).status == 429
        assert Visitor(port, "203.0.113.2").move(NINE, 0, 4).accepted

        site.kill()
        shutil.rmtree(site.data)
        site.environment["DJANGO_SUPERUSER_PASSWORD"] = "is not used once there is an admin"
        site.start()
        assert player.get(NINE).hook("moves") == "1"
        assert player.post("/admin/login/?next=/admin/", login).status == 302
        assert 'data-new="2"' in player.get("/admin/").text
        assert "has to make its own backups" in player.get("/admin/").text
    assert "ERROR" not in site.log.read_text()


@pytest.mark.parametrize("name", ["SNUGTABLE_SECRET_KEY", "DJANGO_SUPERUSER_PASSWORD"])
def test_the_recipes_words_cannot_be_pasted_as_a_secret(new_site, name):
    words = re.search(rf"\| `{name}` \| (.+) \|", (ROOT / "docs/deploy.md").read_text())[1]
    site = new_site(SNUGTABLE_URL=f"https://{HOST}", **{name: words})
    assert site.manage("serve").stderr.startswith(f"{name}: ")


def test_it_prunes_with_no_shell(new_site, recipe):
    site = new_site(**recipe)
    site.manage("migrate").check_returncode()
    with psycopg.connect(recipe["DATABASE_URL"], autocommit=True) as database:
        database.execute("INSERT INTO django_session VALUES ('old', '', '2000-01-01')")
        site.start()
        until(lambda: not database.execute("SELECT 1 FROM django_session").fetchall())


def test_a_router_that_is_not_trusted_gets_advice_and_no_redirect(new_site):
    site = new_site(SNUGTABLE_URL=f"https://{HOST}").start()
    with router(site, as_platform("another")) as port:
        page = Visitor(port, "203.0.113.1").get("/")
    assert (page.status, "SNUGTABLE_BEHIND_PROXY=1" in page.text) == (500, True)
    assert "came from 127.0.0.77" in site.log.read_text()


def test_half_of_an_admins_variables_are_named_in_the_log(new_site):
    site = new_site(DJANGO_SUPERUSER_USERNAME="owner").start()
    assert "DJANGO_SUPERUSER_PASSWORD is not set" in site.log.read_text()


def test_an_idle_connection_stays_open_and_does_not_delay_a_stop(new_site):
    site = new_site().start()
    with closing(HTTPConnection("127.0.0.1", site.port)) as connection:
        for pause in (4, 0):  # gunicorn's default is to close it after 2 seconds.
            connection.request("GET", "/healthz")
            assert connection.getresponse().read()
            time.sleep(pause)
        site.process.terminate()
        assert site.process.wait(25) == 0
