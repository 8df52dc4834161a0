"""A browser tab that knows how to play."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.known import TODAY, hits


class Tab:
    def __init__(self, page):
        self.page, self.context = page, page.context

    def __call__(self, selector):
        return self.page.locator(selector)

    def go(self, path):
        self.page.goto(path)
        return self

    def another(self):
        return Tab(self.context.new_page())

    def square(self, square):
        return self(f'[data-square="{square}"]')

    def tile(self, tile):
        return self(f'[data-tile="{tile}"]')

    def has_moves(self, count):
        expect(self("[data-game]")).to_have_attribute("data-moves", str(count))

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

    def copy(self):
        return json.loads(self.page.evaluate("localStorage['snugtable.record'] ?? 'null'"))

    def keeps(self, text):
        """Waits until the browser's copy holds this text."""
        for _ in range(300):
            if text in json.dumps(self.copy()):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"{text!r} is not in {self.copy()}")

    def requests(self):
        """A list that fills with the requests made from now on."""
        made = []
        self.page.on("request", lambda request: made.append(request))
        return made

    def hold_moves(self):
        """A list that fills with moves, each held until the test lets it go."""
        held = []
        self.page.route(f"**/{TODAY}/", lambda route: held.append(route))
        return held
