"""A player's device, on Django's test client, that reads pages by their hooks."""

import json
from functools import cached_property

from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from tests.known import TODAY, hits, misses, spelt


class Page:
    def __init__(self, response):
        self.response, self.status = response, response.status_code

    @cached_property
    def soup(self):
        return BeautifulSoup(self.response.content, "html.parser")

    def all(self, selector):
        return self.soup.select(selector)

    def text(self, selector="main, #round"):
        return " ".join(self.soup.select_one(selector).get_text().split())

    def hook(self, name):
        """The value of the first `data-NAME`."""
        element = self.soup.select_one(f"[data-{name}]")
        return element[f"data-{name}"] if element else None

    def link(self, text):
        return next(each["href"] for each in self.all("a") if text in each.get_text())

    @property
    def board(self):
        return "".join(square.get("data-die", ".") for square in self.all("[data-square]"))


class Device:
    def __init__(self, zone=None, **options):
        self.client = Client(**options)
        if zone:
            self.client.cookies["zone"] = zone

    def get(self, path, query=None, **options):
        return Page(self.client.get(path, query, follow=True, **options))

    def post(self, path, **fields):
        return Page(self.client.post(path, fields, follow=True))

    def move(self, path, number, move):
        """Makes a move as the plain form does."""
        return self.post(path, number=number, move=spelt(move))

    def play(self, path, moves, start=0):
        """Makes several, and loads the page only after the last."""
        *earlier, last = enumerate(moves, start)
        for number, move in earlier:
            assert (
                self.client.post(path, {"number": number, "move": spelt(move)}).status_code == 303
            )
        return self.move(path, *last)

    def play_nine(self, day=TODAY):
        return self.play(f"/nine/{day}/", range(9))

    def win_grid(self, day=TODAY):
        return self.move(f"/grid/{day}/", 0, hits(day)[0])

    def lose_grid(self, day=TODAY):
        return self.play(f"/grid/{day}/", misses(day))

    def counters(self):
        """Days played, the streak and the best streak."""
        page = self.get("/stats/")
        names = ("nine-days", "grid-streak", "grid-best-streak")
        return tuple(int(page.text(f"[data-stat={name}]")) for name in names)

    def code(self):
        return self.get("/settings/").hook("recovery-code")

    def link_to(self, code):
        return self.post("/settings/link/", code=code, confirm="yes")

    def export(self):
        return self.client.get("/settings/export/").content

    def import_(self, data):
        return self.post("/settings/import/", history=SimpleUploadedFile("history.json", data))

    def sync(self, copy=None):
        return self.client.post("/settings/sync/", json.dumps(copy), "application/json").json()
