import json
import os
import signal
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from games.nine import coach_table
from tests.known import NINE
from tests.rig.players import seated, start_on_database


def test_the_key_is_private_and_a_restart_keeps_players_and_mends_the_table(new_site):
    site = new_site().start()
    client = seated(site, *range(8))
    site.kill()
    os.truncate(site.data / coach_table.path().name, 4096)
    site.start()
    assert client.move(NINE, 8, 8).hook("best-score")
    assert (site.data / "key").stat().st_mode & 0o777 == 0o600
    assert site.log.read_text() == f"Snugtable is serving at http://127.0.0.1:{site.port}/\n" * 2


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SNUGTABLE_URL", "example.org"),
        ("SNUGTABLE_URL", "https://example.org/puzzles"),
        ("SNUGTABLE_URL", "https://example.org:99999"),
        ("SNUGTABLE_DEBUG", "maybe"),
        ("SNUGTABLE_DATA_DIR", "/dev/null/data"),
        ("SNUGTABLE_TRUSTED_PROXIES", "nginx"),
        ("SNUGTABLE_MAX_BODY_KB", "-1"),
        ("WEB_CONCURRENCY", "many"),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/snug"),
        ("DATABASE_URL", "postgresql://me:hunter2@localhost:port/snug"),
        ("DATABASE_URL", "sqlite:////no/such/folder/db"),
        ("DATABASE_URL", "postgresql://me:hunter2@127.0.0.1:1/snug"),
        ("DATABASE_URL", "postgresql://me:hunter2@127.0.0.1/snug?colour=green"),
    ],
)
def test_a_bad_setting_stops_start_up_with_one_line_that_names_it(new_site, name, value):
    result = new_site(**{name: value}).manage("serve")
    (line,) = result.stderr.splitlines()
    assert (result.returncode, line.partition(":")[0]) == (1, name)
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SNUGTABLE_SECRET_KEY", "x"),
        ("SNUGTABLE_SECRET_KEY", "x" * 60),
        ("SNUGTABLE_SECRET_KEY", "fifty or more random characters"),
        ("DJANGO_SUPERUSER_PASSWORD", "1"),
        ("DJANGO_SUPERUSER_PASSWORD", "a long password of your own"),
    ],
)
def test_a_public_site_takes_no_weak_secret(new_site, name, value):
    public = {"SNUGTABLE_URL": "https://example.org", "DJANGO_SUPERUSER_USERNAME": "owner"}
    site = new_site(**public, **{name: value})
    for command in (["serve"], ["createsuperuser", "--noinput", "--email=a@example.org"]):
        (line,) = site.manage(*command).stderr.splitlines()
        assert line.startswith(f"{name}: ")


def test_of_twenty_passwords_sent_at_once_five_are_tried(live_site):
    clients = [live_site.client() for _ in range(20)]
    for each in clients:
        each.get("/admin/login/")
    with ThreadPoolExecutor(20) as pool:
        login = {"username": "staff", "password": "wrong"}
        statuses = [*pool.map(lambda each: each.post("/admin/login/", login).status, clients)]
    assert sorted(statuses) == [200] * 4 + [429] * 16  # The fifth is tried, and starts the lock.


def test_an_empty_number_of_workers_counts_as_unset(new_site):
    site = new_site(WEB_CONCURRENCY="").start()
    assert site.log.read_text() == f"Snugtable is serving at http://127.0.0.1:{site.port}/\n"


def test_puzzles_and_review_work_before_any_serve_and_make_no_database(new_site):
    site = new_site()
    assert "2 3 1 5 6 4 1 4 1" in site.manage("puzzles", "--from", "2026-01-01").stdout
    assert "Score 60" in site.manage("review", "456424431", "012345678").stdout
    assert not list(site.data.glob("*.sqlite3"))


def test_an_https_address_passes_the_deployment_checks(new_site):
    site = new_site(SNUGTABLE_URL="https://puzzles.example.org")
    assert "no issues (2 silenced)" in site.manage("check", "--deploy").stdout


def test_a_file_that_is_no_database_stops_start_up_with_one_line(new_site):
    site = new_site()
    (site.data / "db.sqlite3").write_text("Not a database. " * 100)
    (line,) = site.manage("serve").stderr.splitlines()
    assert line.startswith("DATABASE_URL: the database cannot be used: file is not a database")


def test_the_first_admin_can_be_made_before_any_serve(new_site):
    arguments = ("--noinput", "--username=staff", "--email=a@example.org")
    assert "successfully" in new_site().manage("createsuperuser", *arguments).stdout


def test_the_first_releases_practice_and_replaced_code_are_still_known(new_site):
    known, _, client = start_on_database(new_site, 1)
    assert client.get("/nine/practice/7K3M9QXA/").hook("moves") == "2"
    reply = client.post("/settings/link/", {"code": known["replaced_code"]})
    assert "has been replaced" in reply.text


def test_the_fifth_databases_totals_are_kept(new_site):
    known, site, _ = start_on_database(new_site, 5)
    kept = site.manage("dumpdata", "games.Progress", "games.RetiredCode", "games.DayTotal").stdout
    stored_keys = [each["pk"] for each in known["others"]]  # Upkeep adds other days' totals.
    assert [each for each in json.loads(kept) if each["pk"] in stored_keys] == known["others"]


def test_sigterm_finishes_a_request_in_flight(new_site):
    site = new_site().start()
    cookies = seated(site, 4).cookies
    body = f"number=1&move=0&csrfmiddlewaretoken={cookies['csrftoken']}"
    head = (
        f"POST {NINE} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\nExpect: 100-continue\r\n"
        f"Cookie: csrftoken={cookies['csrftoken']}; sessionid={cookies['sessionid']}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as connection:
        connection.sendall(head.encode())
        assert b"100 Continue" in connection.recv(100)
        site.process.send_signal(signal.SIGTERM)
        time.sleep(1)
        connection.sendall(body.encode())
        assert b"303" in connection.recv(100)
    assert site.process.wait(60) == 0


def test_a_locked_database_gets_a_friendly_retry_and_is_logged_without_secrets(new_site):
    site = new_site().start()
    client = seated(site, 4)
    code = client.get("/settings/").hook("recovery-code")
    with closing(sqlite3.connect(site.data / "db.sqlite3")) as database:
        database.execute("BEGIN EXCLUSIVE")
        refused = client.move(NINE, 1, 0)
        assert client.get("/guides/nine/rules/").status == 200
    assert (refused.status, "Try again" in refused.text) == (503, True)
    assert client.move(NINE, 1, 0).accepted

    log = site.log.read_text()
    assert "Traceback" in log
    for secret in (
        code.replace("-", ""),
        *client.cookies.values(),
        (site.data / "key").read_text(),
    ):
        assert secret not in log


def test_no_content_type_is_a_server_error(new_site):
    client = seated(new_site().start())
    token = {"X-CSRFToken": client.cookies["csrftoken"]}
    for parameter in ("charset=hex", "charset=idna", "charset=undefined", "a*=bad''%41"):
        headers = {"Content-Type": f"text/plain; {parameter}"}
        assert client.get("/fair-dice/?date=2026-01-01&a=%ff", headers).status == 200
        for part in (f'name="history"; filename="h"; {parameter}', f"name=a; {parameter}"):
            body = f"--b\r\nContent-Disposition: form-data; {part}\r\n\r\nx\r\n--b--\r\n"
            headers = token | {"Content-Type": f"multipart/form-data; {parameter}; boundary=b"}
            assert client.send("POST", "/settings/import/", body, headers).status == 400
