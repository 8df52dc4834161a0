"""Seeded lives of moves, lost replies, reloads, second tabs, midnights and outages."""

import json
import random
from contextlib import suppress
from datetime import date, datetime, timedelta

import pytest
from playwright.sync_api import Error, expect

from games.catalog import GAMES
from games.engines.grid.rules import SHAPES
from tests.known import grid_on

STEPS = {"move": 12, "reload": 2, "tab": 1, "home": 1, "midnight": 1, "network": 3}
# Each in one go, since a page may reload for another tab's moves in the middle of a tap or a chain.
PLACE = """document.readyState === "complete" &&
  (square => square.dataset.die ?? (square.click(), square.dataset.die))
    (document.querySelector('[data-square="SQUARE"]'))"""
SUBMIT = """document.readyState === "complete" &&
  [...CHAIN.map(tile => `[data-tile="${tile}"]`), "[data-submit]"]
    .map(each => document.querySelector(each).click())"""


def is_over(game, day, made):
    """By the rules and not by the page, which may be reloading."""
    rules = GAMES[game]
    moves = [tuple(each) if game == "grid" else (each,) for each in made]
    return rules.replay(rules.daily(date.fromisoformat(day)).deal(), moves).finished


class Life:
    """The model is `rounds`: every move that the player saw land, by game and date."""

    def __init__(self, tab, site, chance):
        self.tabs, self.site, self.chance = [tab], site, chance
        self.rounds, self.now, self.signal = {}, datetime.fromisoformat("2026-03-14T12:00Z"), "good"
        tab.page.clock.install(time=self.now)
        tab.context.route("**/2026-*/", self.carry)
        tab.go("/").is_ready_for_no_signal()

    def carry(self, route):
        if self.signal == "lossy" and route.request.method == "POST":
            with suppress(Error):  # The server may be killed under it.
                route.fetch()
            with suppress(Error):  # And its page may be gone.
                route.abort()
        else:
            route.fallback()

    def open(self, tab, game):
        tab.go(f"/{game}/")
        key = game, f"{self.now:%Y-%m-%d}"
        expect(tab("[data-game]")).to_have_attribute("data-date", key[1])
        tab.has_played(len(self.rounds.get(key, [])))  # No undo.
        return key

    def move(self, tab):
        game, day = key = self.open(tab, self.chance.choice(["nine", "grid"]))
        made = self.rounds.get(key, [])
        for _ in range(self.chance.randint(1, 4)):
            if is_over(game, day, made):
                expect(tab("#result")).to_be_visible()
                return
            if game == "nine":
                move = self.chance.choice([each for each in range(9) if each not in made])
                tab.until(PLACE.replace("SQUARE", str(move)))
            else:
                chains = [*grid_on(day).solutions[:1], *list(SHAPES.values())[:3]]
                move = self.chance.choice([list(each) for each in chains if list(each) not in made])
                tab.until(SUBMIT.replace("CHAIN", str(move)))
            made = self.rounds[key] = [*made, move]
            tab.has_played(len(made))

    def reload(self, tab):
        self.open(tab, "nine")

    def tab(self, tab):
        self.tabs.append(tab.another())
        if len(self.tabs) > 2:
            self.tabs.pop(0).close()

    def home(self, tab):
        expect(tab.go("/")(".game-card")).to_have_count(2)

    def midnight(self, tab):
        if self.now.day < 20:  # The week that is kept.
            self.now += timedelta(days=1)
            self.site.set_clock(self.now.isoformat())
            tab.page.clock.set_system_time(self.now)

    def network(self, tab, signal=None):
        self.signal = signal or self.chance.choice(["good", "lossy", "none"])
        if self.signal == "none":
            self.site.kill()
        elif self.site.process.returncode is not None:
            self.site.start()


@pytest.mark.parametrize("seed", range(3))
def test_no_move_is_lost_doubled_or_undone(open_tab, new_site, seed, request):
    site, chance = new_site().start(), random.Random(seed)
    life = Life(open_tab(site, service_workers="allow"), site, chance)
    count = 150 if request.config.getoption("full") else 30
    for step in chance.choices([*STEPS], [*STEPS.values()], k=count):
        getattr(life, step)(chance.choice(life.tabs))

    tab = life.tabs[-1]
    life.network(tab, "good")
    tab.go("/guides/").has_sent_all()
    stored = json.loads(tab.page.request.get("/settings/export/").text())["rounds"]
    assert {(each["game"], each["date"]): each["moves"] for each in stored} == life.rounds
    assert all(each["counted"] for each in stored if each["ended"])
