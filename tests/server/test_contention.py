"""One visitor at their worst, and the machine at its worst, against the real server."""

import http.client
import signal
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import psutil
import psycopg
import pytest

from games import days
from tests.known import NINE
from tests.rig.histories import history_of, upload
from tests.rig.players import seated, stored, until
from tests.rig.site import ROOT


def health(site):
    return site.client().get("/healthz").status


def test_nobodys_move_fails_while_one_visitor_imports_in_twenty_loops(database, new_site):
    site = new_site(**database).start()
    site.set_clock("2030-01-01T12:00Z")
    greedy, bystander, done = seated(site, 4), seated(site, 4), threading.Event()
    history = history_of(days.span(date(2026, 1, 1), 1400))

    def keep_importing():
        statuses = set()
        while not done.is_set() and len(statuses) < 5:
            statuses.add(upload(greedy, history).status)
        return statuses

    with ThreadPoolExecutor(20) as pool:
        loops = [pool.submit(keep_importing) for _ in range(20)]
        try:
            for number in range(60):
                assert bystander.move(f"/nine/practice/{number:08}/", 0, 0).accepted
                assert health(site) == 200
        finally:
            done.set()
    assert {302} <= set().union(*(each.result() for each in loops)) <= {302, 503}
    assert len(stored(greedy)) == 1400


@pytest.mark.parametrize(("path", "junk"), [("sync", "[[[[[]]]]],"), ("import", '{"":{}},')])
def test_4_mb_of_nesting_is_refused_by_its_shape(new_site, path, junk):
    site = new_site().start()
    client, body = seated(site, 4), f"[{junk * (4_000_000 // len(junk))}0]"
    (worker,) = psutil.Process(site.process.pid).children()
    before = worker.memory_info().rss
    if path == "import":
        assert "far more in it" in upload(client, body).text
    else:
        headers = {"Content-Type": "application/json", "X-CSRFToken": client.cookies["csrftoken"]}
        client.send("POST", "/settings/sync/", body, headers)
        assert "far more in it" in client.get("/").text
    with open(f"/proc/{worker.pid}/status") as status:  # noqa: PTH123
        peak = next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))
    assert peak - before < 60e6


def test_a_file_just_under_the_limit_is_read(new_site):
    client, history = (
        seated(new_site(SNUGTABLE_MAX_HISTORY_MB="1").start()),
        history_of([date(2026, 1, 1)]),
    )
    assert upload(client, history.ljust(2**20)).status == 302
    assert upload(client, history.ljust(2**20 + 1)).status == 413


REFUSE = {
    "sqlite": "CREATE TRIGGER no_room BEFORE UPDATE ON games_round "
    "BEGIN SELECT RAISE(FAIL, 'no room'); END",
    "postgresql": "ALTER TABLE games_round ADD CONSTRAINT no_room CHECK (moves = '') NOT VALID",
}
MEND = {
    "sqlite": "DROP TRIGGER no_room",
    "postgresql": "ALTER TABLE games_round DROP CONSTRAINT no_room",
}


def run_sql(site, statements):
    if url := site.environment.get("DATABASE_URL"):
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(statements["postgresql"])
    else:
        with closing(sqlite3.connect(site.data / "db.sqlite3", timeout=30)) as connection:
            connection.execute(statements["sqlite"])


def test_health_fails_while_a_move_could_not_be_saved_and_start_up_says_so(live_site):
    run_sql(live_site, REFUSE)
    until(lambda: health(live_site) == 503)
    (line,) = live_site.manage("serve").stderr.splitlines()
    assert "a move could not be saved" in line
    run_sql(live_site, MEND)
    until(lambda: health(live_site) == 200)
    assert seated(live_site, 4)


def test_a_full_disk_fails_health_and_start_up_names_the_folder(new_site):
    site = new_site().start()
    (worker,) = psutil.Process(site.process.pid).children()
    worker.rlimit(psutil.RLIMIT_FSIZE, (1, -1))  # No file of the worker's can be written.
    until(lambda: health(site) == 503)
    worker.rlimit(psutil.RLIMIT_FSIZE, (-1, -1))
    until(lambda: health(site) == 200)

    unready = new_site()
    (unready.data / "start-up.lock").symlink_to("/dev/full/lock")
    (line,) = unready.manage("serve").stderr.splitlines()
    assert line.startswith("SNUGTABLE_DATA_DIR: ")


def test_a_half_sent_request_a_head_and_a_hangup_leave_the_log_empty(new_site):
    site = new_site().start()
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as half_sent:
        half_sent.sendall(b"GET / HTTP/1.1\r\n")
        assert half_sent.recv(1) == b""
        with closing(http.client.HTTPConnection("127.0.0.1", site.port)) as connection:
            connection.request("HEAD", "/")
            assert connection.getresponse().status == 200

    (worker,) = psutil.Process(site.process.pid).children()
    site.process.send_signal(signal.SIGHUP)
    until(lambda: not worker.is_running())
    assert health(site) == 200
    assert len(site.log.read_text().splitlines()) == 1


def test_each_refusal_is_logged_once_with_its_cause_and_an_access_log_can_be_had(new_site):
    site = new_site(SNUGTABLE_NEW_PLAYERS_PER_HOUR="1", SNUGTABLE_ACCESS_LOG="1").start()
    code = seated(site, 4).get("/settings/").hook("recovery-code")
    assert {seated(site).move(NINE, 0, 4).status for _ in range(5)} == {429}
    site.client().get(f"/{code}/%0Aforged?code={code}&with=secret")
    until(lambda: "%0Aforged 404" in (log := site.log.read_text()) and log.count("/ 429") >= 5)
    log = site.log.read_text()
    assert (log.count("too many new players"), log.count(f"127.0.0.1 POST {NINE} 429")) == (1, 5)
    assert code.lower() not in log.lower()
    assert "with=" not in log


def test_the_version_is_the_sites_own(new_site):
    latest = (ROOT / "CHANGELOG.md").read_text().partition("## ")[2].split()[0]
    assert new_site().manage("--version").stdout == f"Snugtable {latest}\n"
