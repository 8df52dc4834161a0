"""The main ways of losing the signal, in every engine."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.known import TODAY, hits
from tests.rig.tab import WORKER_IS_READY


@pytest.fixture
def visitor(phone):
    phone.resize(390, 844)
    phone.go("/").until(WORKER_IS_READY)
    return phone


@contextmanager
def middlebox(port, status):
    """Answers every POST in the site's place. Gives the list of them."""
    posts = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            posts.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(b"<h1>Wi-Fi login</h1>")

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield posts
        finally:
            server.shutdown()


def test_both_dailies_are_played_with_no_signal_and_count_the_next_morning(visitor):
    visitor.site.kill()
    visitor.go("/grid/").submit(hits(TODAY)[0]).sees("[data-share-text]", "1/3")
    visitor.go("/nine/").place(4, 0, 8).go("/nine/").sees('[data-played="3"]')
    visitor.place(1, 2, 3, 5, 6, 7).sees("[data-best-score]").sees(".quiet-line", "10 moves")
    assert visitor.faults() == []
    visitor.go("/stats/").sees("h1", "needs a signal")
    visitor.go("/").sees("[data-leads-to]", "Result").sees(".quiet-line", "not sent yet")

    visitor.driver.get("about:blank")
    visitor.site.set_clock("2026-03-15T08:00Z")
    visitor.site.start()
    visitor.go("/stats/").sees("[data-stat=grid-streak]", "1").sees("[data-stat=nine-days]", "1")


def test_only_the_sites_own_word_lets_a_move_go(visitor):
    visitor.site.kill()
    visitor.go("/grid/").submit(hits(TODAY)[0]).go("/")
    for status in (200, 404, 403):
        with middlebox(visitor.site.port, status) as posts:
            while len(posts) < 3:
                visitor.tap(".quiet-line button")
    visitor.site.start()
    visitor.run("dispatchEvent(new Event('online'))")
    visitor.sees("[aria-labelledby=grid-name] .counter", "1 day streak")


def test_a_request_that_hangs_or_is_stopped_is_sent_again(visitor):
    with visitor.site.frozen():
        visitor.go("/nine/").place(4).sees(".quiet-line", "1 move not sent yet")
        visitor.run("window.stop()")
    visitor.has_moves(1)
