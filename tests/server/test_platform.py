"""The recipe for a hosting platform in docs/deploy.md, behind a stand-in router."""

import re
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


@pytest.fixture
def recipe(postgresql_url):
    section = (ROOT / "docs/deploy.md").read_text().partition("## On a hosting platform")[2]
    lines = re.search(r"```ini\n(.*?)```", section, re.DOTALL)[1].splitlines()
    return dict(line.split("=", 1) for line in lines) | {"DATABASE_URL": postgresql_url}


def as_a_platform_does(headers, address):
    """The test's own header stands for the address that the visitor really has."""
    claimed = headers.get_all("X-Forwarded-For", [])
    del headers["X-Forwarded-For"], headers["Host"]
    headers["X-Forwarded-For"] = ", ".join([*claimed, f"{headers['Really-From']}:{address[1]}"])
    headers["X-Forwarded-Proto"], headers["Host"] = "https", HOST


class Visitor(Client):
    def __init__(self, port, address, claims="198.51.100.1"):
        super().__init__(port)
        origin = f"https://{HOST}"
        self.headers = {"Really-From": address, "X-Forwarded-For": claims, "Origin": origin}
        self.get(NINE)

    def send(self, method, path, body, headers):
        return super().send(method, path, body, self.headers | headers)


def test_settings_alone_give_a_site_and_an_admin_that_outlast_the_disk(new_site, recipe):
    site = new_site(**recipe, SNUGTABLE_NEW_PLAYERS_PER_HOUR="1").start()
    login = {name: recipe[f"DJANGO_SUPERUSER_{name.upper()}"] for name in ("username", "password")}
    with router(site, as_a_platform_does) as port:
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
    assert "ERROR" not in site.log.read_text()


def test_it_prunes_with_no_shell(new_site, recipe):
    site = new_site(**recipe)
    site.manage("migrate").check_returncode()
    with psycopg.connect(recipe["DATABASE_URL"], autocommit=True) as database:
        database.execute("INSERT INTO django_session VALUES ('old', '', '2000-01-01')")
        site.start()
        until(lambda: not database.execute("SELECT 1 FROM django_session").fetchall())


def test_a_router_that_is_not_trusted_gets_advice_and_no_redirect(new_site):
    site = new_site(SNUGTABLE_URL=f"https://{HOST}").start()
    with router(site, as_a_platform_does) as port:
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
