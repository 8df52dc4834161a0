"""A browser tab that knows how to play."""

import json
import re
import time
from contextlib import contextmanager, suppress
from functools import cached_property

from playwright.sync_api import Error, expect

from tests.known import TODAY, hits

PASSWORD = "a test's password"
DRAWN = """new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))
  .then(() => document.readyState === "complete")"""
FORGET_LAST_TAP = '() => { try { sessionStorage.removeItem("snugtable.tap") } catch {} }'
"""A test reaches the next page so fast that its first tap there could pass for a double tap."""
WORKER_IS_READY = """navigator.serviceWorker.controller &&
  navigator.serviceWorker.getRegistration().then(found => found.active.state === "activated")"""
"""Firefox stops updating `controller.state` once the page's registration is garbage collected."""


class Tab:
    def __init__(self, page):
        self.page, self.context = page, page.context

    def __call__(self, selector):
        return self.page.locator(selector)

    def go(self, path):
        with suppress(Error):  # The page may be reloading.
            self.page.evaluate(FORGET_LAST_TAP)
        for tries_left in (2, 1, 0):
            try:
                self.page.goto(path)
                break
            except Error as error:  # The last page may reload itself just then, as an answer comes.
                if not (tries_left and re.search("ERR_ABORTED|interrupted by", error.message)):
                    raise
                self.page.wait_for_timeout(200)
        return self

    def another(self):
        return Tab(self.context.new_page())

    def close(self):
        """Chromium forgets a request to close if a navigation commits just then.

        Playwright's plain `close`, of a page or its context, would then wait for ever.
        """
        for _ in range(30):
            with suppress(Error), self.page.expect_event("close", timeout=1000):
                self.page.close(run_before_unload=True)  # This kind does not wait.
            if self.page.is_closed():
                return
        raise AssertionError(f"{self.page.url} would not close")

    def log_in(self, then):
        self.go(f"/admin/login/?next={then}")("#id_username").fill("staff")
        self("#id_password").fill(PASSWORD)
        with self.page.expect_navigation():
            self.page.keyboard.press("Enter")
        return self

    def centre(self, element):
        box = element.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, kind, points, at=None):
        """`at` is the time that the touch screen gives it, however busy the machine is."""
        event = {"type": f"touch{kind}", "touchPoints": points}
        self.devtools.send("Input.dispatchTouchEvent", event | ({"timestamp": at} if at else {}))

    @cached_property
    def devtools(self):
        return self.context.new_cdp_session(self.page)

    def swipe(self, first, *points):
        for kind, touches in [("Start", [first]), *(("Move", [p]) for p in points), ("End", [])]:
            self.touch(kind, touches)
            self.page.wait_for_timeout(50)
        return self

    def pause(self):
        """Long enough that the next tap is not taken for the second of two."""
        self.page.wait_for_timeout(500)
        return self

    def tap_twice(self, element):
        """The second tap is tried both before any new page has come, and after it is drawn.

        In between, DevTools would put a touch in the wrong place, or lose it and hang.
        """
        self.pause()
        element.scroll_into_view_if_needed()
        # Ahead, since a page reads a time from before it began as its own start.
        point, start, held = self.centre(element), time.time() + 3600, []

        def hold(route):
            return held.append(route) if route.request.is_navigation_request() else route.fallback()

        def tap(delay):
            self.touch("Start", [point], start + delay)
            self.touch("End", [], start + delay + 0.01)
            self.page.wait_for_timeout(110)

        self.page.route("**", hold)
        requests = self.requests()
        tap(0)
        tap(0.11)
        for restore in [each for each in requests if "/sync/" in each.url]:
            restore.response()  # A form may be waiting for it.
            self.pause()
        for route in held.copy():
            route.continue_()
        self.page.unroute("**", hold)
        self.until(DRAWN).page.wait_for_load_state("networkidle")
        self.until(DRAWN)
        tap(0.22)
        return self

    def square(self, square):
        return self(f'[data-square="{square}"]')

    def tile(self, tile):
        return self(f'[data-tile="{tile}"]')

    def has_moves(self, count):
        expect(self("[data-game]")).to_have_attribute("data-moves", str(count))

    def has_played(self, count):
        expect(self("[data-game]")).to_have_attribute("data-played", str(count))
        return self

    def place_ahead(self, *squares):
        """Without waiting for the server."""
        for square in squares:
            self.square(square).click()
            expect(self.square(square)).to_have_attribute("data-die", re.compile("."))
        return self

    def submit_ahead(self, chain):
        self.trace(chain)
        self("[data-submit]").click()
        return self

    def is_ready_for_no_signal(self):
        return self.until(WORKER_IS_READY)

    def has_sent_all(self):
        return self.until("!Object.keys(localStorage).some(key => key.includes('waiting'))")

    def until(self, expression):
        """Playwright's own wait needs `eval`, which the site's policy forbids."""
        for _ in range(600):
            with suppress(Error):  # The page is reloading.
                if self.page.evaluate(expression):
                    return self
            self.page.wait_for_timeout(50)
        raise AssertionError(f"{expression} never came true")

    def says(self, text):
        expect(self("#status")).to_contain_text(text)

    def notes(self, text):
        expect(self(".quiet-line")).to_contain_text(text)

    @contextmanager
    def one_move(self):
        before = int(self("[data-game]").get_attribute("data-moves"))
        yield
        self.has_moves(before + 1)

    def place(self, *squares):
        for square in squares:
            with self.one_move():
                self.square(square).click()
        return self

    def trace(self, chain):
        for tile in chain:
            self.tile(tile).click()

    def submit(self, *chains):
        for chain in chains:
            with self.one_move():
                self.trace(chain)
                self("[data-submit]").click()
        return self

    def win_grid(self, day=TODAY):
        return self.go("/grid/").submit(hits(day)[0])

    def chain(self):
        pressed = self("[aria-pressed=true]").all()
        in_order = sorted(pressed, key=lambda tile: tile.get_attribute("data-order"))
        return tuple(int(tile.get_attribute("data-tile")) for tile in in_order)

    def shows_counters(self, *counters):
        self.go("/stats/")
        expect(self("[data-stat]")).to_have_text([str(each) for each in counters])

    def import_(self, history):
        file = {"name": "h", "mimeType": "text/plain", "buffer": history}
        self.go("/settings/")("[type=file]").set_input_files(file)
        with self.page.expect_navigation():
            self("form[enctype] button").click()
        return self

    def copy(self):
        return json.loads(self.page.evaluate("localStorage['snugtable.record'] ?? 'null'"))

    def keeps(self, text):
        """Waits until the browser's copy holds this text."""
        for _ in range(300):
            with suppress(Error):  # The page is reloading.
                if text in json.dumps(self.copy()):
                    return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"{text!r} is not in {self.copy()}")

    def requests(self):
        """A list that fills with the requests made from now on."""
        made = []
        self.page.on("request", lambda request: made.append(request))
        return made

    def hold_moves(self, day=TODAY):
        """A list that fills with moves, each held until the test lets it go."""
        held = []
        self.page.route(f"**/{day}/", lambda route: held.append(route))
        return held
