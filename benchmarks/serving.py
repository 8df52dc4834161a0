"""gunicorn: throughput against a view that does nothing, memory, and start-up."""

import random
from collections.abc import Iterator
from pathlib import Path

import psutil

from benchmarks import load
from benchmarks.figures import Figure, medians, seconds
from benchmarks.seed import Regulars, new_site
from games import days
from games.nine.game import NINE
from guides.languages import address_in
from snugtable.environment import THREADS
from tests.rig.client import LANGUAGE
from tests.rig.site import ROOT, Site

CONNECTIONS = 4


def measure(folder: Path) -> Iterator[Figure]:
    with new_site(folder / "one") as site:
        regulars = Regulars(site, 200)
        yield _memory(site, regulars)
        yield from _throughput(site, regulars)
    with new_site(folder / "two", workers=2) as site:
        yield _sharing(site)
    yield _start_up(site)


def _throughput(site: Site, regulars: Regulars) -> Iterator[Figure]:
    def get(path: str) -> float:
        return load.send(site.port, [[load.request(path)]] * 2000, CONNECTIONS)

    bare, move, guide = medians(
        9,
        lambda: get("/bare/"),
        lambda: regulars.moves(100, CONNECTIONS),
        lambda: get(address_in(LANGUAGE, "/guides/nine/rules/")),
    )
    for name, taken, target in (("A mid-round move", move, 0.12), ("A guide page", guide, 0.7)):
        found = f"{bare / taken:.3f} ({1 / taken:,.0f} and {1 / bare:,.0f} a second)"
        yield Figure(
            f"{name} against a constant reply", found, f"{target} or more", bare / taken >= target
        )


def _memory(site: Site, regulars: Regulars) -> Figure:
    (worker,) = psutil.Process(site.process.pid).children()
    sizes, chance = [], random.Random(1)
    for day in days.span(days.FIRST_DAY, 8):
        # Whole games of many different dice, so that results and the coach's table weigh in.
        games = [
            [
                load.request(NINE.daily(day + 8 * index * days.DAY).url, session, order[:count])
                for order in [chance.sample(range(9), 9)]
                for count in range(1, 10)
            ]
            for index, session in enumerate(regulars.sessions[:140])
        ]
        load.send(site.port, games, connections=THREADS)
        sizes.append(worker.memory_info().rss / 1e6)
    half, end = sizes[3], sizes[-1]
    found = f"{end:.0f} MB ({half:.0f} MB half-way)"
    return Figure(
        "A worker's memory after 10,080 moves",
        found,
        "120 MB, and level",
        end <= min(120, half * 1.03),
    )


def _sharing(site: Site) -> Figure:
    review = load.request("/nine/review/?dice=456424431&squares=012345678")
    load.send(site.port, [[review]] * 200, connections=16)
    maps = [
        each
        for worker in psutil.Process(site.process.pid).children()
        for each in worker.memory_maps()
        if each.path.endswith(".table")
    ]
    private = sum(each.private_clean + each.private_dirty for each in maps)
    found = f"{len(maps)} workers map it, with {private} private bytes"
    return Figure("The table among workers", found, "shared", len(maps) == 2 and not private)


def _start_up(site: Site) -> Figure:
    site.serve = [str(ROOT / "scripts/run")]

    def first_page() -> float:
        taken = seconds(lambda: site.start().client().get("/"))
        site.kill()
        return taken

    (taken,) = medians(5, first_page)
    return Figure("`scripts/run` to the first page", f"{taken:.1f} s", "3 s", taken <= 3)
