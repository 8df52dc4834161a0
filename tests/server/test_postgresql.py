import os
import re
import shlex

import psycopg

from tests.known import NINE
from tests.rig.players import seated, stored
from tests.rig.site import ROOT

KEY = {"SNUGTABLE_SECRET_KEY": "shared by every server"}


def test_servers_start_at_once_and_one_round_alternates_between_them(new_site, postgresql_url):
    servers = [new_site(workers=2, DATABASE_URL=postgresql_url, **KEY).launch() for _ in range(3)]
    for server in servers:
        server.await_ready()
    client = servers[0].client()
    client.get(NINE)
    for number in range(9):
        client.port = servers[number % 2].port
        reply = client.move(NINE, number, number)
        assert reply.accepted
    assert reply.hook("state") == "finished"
    assert "pg_dump" in servers[0].manage("backup", "file").stderr
    assert "pg_restore" in servers[0].manage("restore", "file").stderr


def test_the_documented_move_from_sqlite_keeps_records_and_sessions(new_site, postgresql_url):
    site = new_site().start()
    client = seated(site, 4, 0, 8)
    before = stored(client)
    site.kill()

    section = (ROOT / "docs/deploy.md").read_text().partition("## PostgreSQL")[2]
    for line in re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1].splitlines():
        if line.startswith("echo DATABASE_URL="):
            site.environment["DATABASE_URL"] = postgresql_url
        elif line.startswith("snugtable "):
            arguments = shlex.split(line.replace("/var/lib/snugtable", str(site.data)))[1:]
            site.manage(*arguments).check_returncode()

    (site.data / "db.sqlite3").unlink()
    site.start()
    assert stored(client) == before
    assert client.move(NINE, 3, 1).accepted
    assert seated(site, 5).get(NINE).hook("moves") == "1"


def test_an_unreachable_database_gets_a_friendly_retry_and_the_site_recovers(
    new_site, postgresql_url
):
    site = new_site(DATABASE_URL=postgresql_url, **KEY).start()
    client, name = seated(site, 4), postgresql_url.rpartition("/")[2]
    with psycopg.connect(os.environ["TEST_POSTGRESQL"], autocommit=True) as server:
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        server.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name]
        )
        assert client.move(NINE, 1, 0).status == 503
        assert client.get("/guides/grid/faq/").status == 200
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    site.await_ready()
    assert client.move(NINE, 1, 0).accepted


BEFORE_THE_FORK = """
import threading
from django.db import connection
from snugtable.server import start_up

threading.settrace(lambda *_: print("A thread"))
start_up.prepare()
import snugtable.wsgi

print("Connected" if connection.connection else "Closed", "and pooled" * bool(connection.pool))
"""


def test_workers_inherit_no_thread_or_connection_and_still_pool(new_site, postgresql_url):
    site = new_site(DATABASE_URL=postgresql_url)
    run = site.manage("shell", "--verbosity=0", "--command", BEFORE_THE_FORK)
    assert run.stdout == "Closed and pooled\n", run.stderr
