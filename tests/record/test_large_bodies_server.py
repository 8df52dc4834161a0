"""What large and slow request bodies cost a worker. docs/performance.md has the worst cases."""

import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import psutil
import pytest
from django.urls import get_resolver

from games import days
from tests.rig.histories import history_of, upload
from tests.rig.players import seated, stored
from tests.server.test_any_input import routes

SIZE = 4_190_000
FORM, JSON, UPLOAD = "application/x-www-form-urlencoded", "application/json", "multipart/form-data"
HISTORY = '{"format": "snugtable-history", "version": 2, "rounds": [%s]}'
COPY = '{"version": 2, "code": "%s", "rounds": [%%s]}' % ("0" * 24)


def filled(pattern, junk, size=SIZE):
    unit = junk.encode()
    return pattern.encode() % (unit * (size // len(unit)))


def part(content, header='form-data; name="history"; filename="h"'):
    return b"--b\r\nContent-Disposition: %s\r\n\r\n%s\r\n--b--\r\n" % (header.encode(), content)


def keys(count):
    return json.dumps(dict.fromkeys(map(str, range(count)), "ab")).encode().ljust(SIZE)


COSTLY = {
    "a file with one emoji": (UPLOAD, lambda: part(filled(HISTORY % '"🎲%s"', "a"))),
    "a file of carriage returns": (UPLOAD, lambda: part(filled("%s", "\r"))),
    "a file of odd line ends": (UPLOAD, lambda: part(filled(HISTORY, "abc\u2028"))),
    "a file of short lines": (UPLOAD, lambda: part(filled(HISTORY, "abcde\n"))),
    "a file in Windows-1252": (UPLOAD, lambda: part(b"\x80" * SIZE)),
    "a file of trailing commas": (UPLOAD, lambda: part(filled(HISTORY, "123456789012,]"))),
    "a file of keys": (UPLOAD, lambda: part(keys(260_000))),
    "a file of rounds": (
        UPLOAD,
        lambda: part(history_of(days.span(date(2026, 1, 1), 22_000)).encode()),
    ),
    "a file of numbers": (UPLOAD, lambda: part(filled(HISTORY % "[%s0]", "1234567890.123,"))),
    "one huge field": (UPLOAD, lambda: part(filled("🎲%s", "a"), 'form-data; name="a"')),
    "endless parts": (UPLOAD, lambda: filled("%s", "--b\r\n\r\n\r\n")),
    "a line with one emoji": (JSON, lambda: filled(COPY % '"🎲%s"', "a")),
    "a line with an escaped emoji": (JSON, lambda: filled(COPY % r'"\ud83c\udfb2%s"', "a")),
    "a list for a line": (JSON, lambda: filled(COPY % r'["\ud83c\udfb2%s"]', "a")),
    "a huge code": (JSON, lambda: filled(COPY.replace("0" * 24, "%s").replace("[%s]", "[]"), "0")),
}


class Worker:
    def __init__(self, site):
        self.client = seated(site, 4)
        self.client.get("/settings/")
        (process,) = psutil.Process(site.process.pid).children()
        self.status, self.before = Path(f"/proc/{process.pid}/status"), process.memory_info().rss

    def post(self, path, kind, body, client=None):
        client = client or self.client
        headers = {
            "Content-Type": f"{kind}; boundary=b",
            "X-CSRFToken": client.cookies["csrftoken"],
        }
        return client.send("POST", path, body, headers).status

    @property
    def growth(self):
        return int(re.search(r"VmHWM:\s*(\d+)", self.status.read_text())[1]) * 1024 - self.before


def test_every_address_refuses_a_large_body_of_any_type_but_a_historys(new_site):
    worker, body = Worker(new_site().start()), filled("a=%s", "%41", 2**21)
    paths = {each.replace("*", "2026-01-01") for each in routes(get_resolver().url_patterns)}
    taken = {
        (path, kind)
        for path in paths
        for kind in (FORM, JSON, UPLOAD, "text/plain")
        if worker.post(path, kind, body) != 413
    }
    assert taken == {("/settings/import/", UPLOAD), ("/settings/sync/", JSON)}
    assert worker.growth < 10 * len(body)


@pytest.mark.parametrize("name", COSTLY)
def test_24_costly_histories_at_once_add_at_most_60_mb(new_site, name):
    site, (kind, make) = new_site().start(), COSTLY[name]
    worker, body, clients = Worker(site), make(), [seated(site) for _ in range(24)]
    path = "/settings/sync/" if kind == JSON else "/settings/import/"
    with ThreadPoolExecutor(24) as pool:
        statuses = {*pool.map(lambda each: worker.post(path, kind, body, each), clients)}
    assert statuses - {503} == {200 if kind == JSON else 400}
    assert worker.growth < 60e6


def test_every_upload_that_is_too_large_gets_its_message(new_site):
    site, history = new_site().start(), " " * 32_000_000
    with ThreadPoolExecutor(24) as pool:
        replies = [*pool.map(lambda each: upload(each, history), [seated(site)] * 24)]
    assert {(each.status, "The limit is 4.0" in each.text) for each in replies} == {(413, True)}


def test_a_slow_upload_holds_up_no_other_history_even_from_its_own_device(new_site):
    site = new_site().start()
    client = seated(site, 4)
    head = (
        f"POST /settings/sync/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: {JSON}\r\n"
        f"Cookie: sessionid={client.cookies['sessionid']}; csrftoken={'a' * 32}\r\n"
        f"X-CSRFToken: {'a' * 32}\r\nContent-Length: 1000000\r\nExpect: 100-continue\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as slow:
        slow.sendall(head.encode())
        assert b"100 Continue" in slow.recv(100)
        slow.sendall(b"n")
        assert upload(client, history_of([days.FIRST_DAY]).ljust(200_000)).status == 302
        assert len(stored(client)) == 2
        slow.sendall(b"ull".ljust(999_999))  # It was still being waited for.
        assert b"200 OK" in slow.recv(100)
