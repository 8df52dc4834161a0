"""What the live tests do with a client."""

import json
import sqlite3
import time
from contextlib import closing

from tests.known import FIXTURES, NINE
from tests.rig.tab import PASSWORD


def seated(site, *squares):
    client = site.client()
    client.get(NINE)
    for number, square in enumerate(squares):
        assert client.move(NINE, number, square).accepted
    return client


def staff_of(site):
    site.add_staff(PASSWORD)
    client = site.client()
    client.get("/admin/login/")
    assert client.post("/admin/login/", {"username": "staff", "password": PASSWORD}).status == 302
    return client


def code_of(client):
    return client.get("/settings/").hook("recovery-code")


def stored(client):
    reply = client.get("/settings/export/")
    rounds = [] if reply.status == 409 else json.loads(reply.text)["rounds"]
    return {(each["game"], each["date"]): each["moves"] for each in rounds}


def until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def start_on_database(new_site, version):
    known = json.loads((FIXTURES / f"database-{version}.json").read_text())
    site = new_site(SNUGTABLE_SECRET_KEY=known["secret_key"])
    with closing(sqlite3.connect(site.data / "db.sqlite3")) as database:
        database.executescript((FIXTURES / f"database-{version}.sql").read_text())
    client = site.start().client()
    client.cookies["sessionid"] = known["session"]
    return known, site, client
