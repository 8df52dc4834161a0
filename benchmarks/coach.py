"""What the coach's reasons cost: on a page, in a cold worker, and in memory."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import psutil
from django.conf import settings

from benchmarks.figures import Figure, medians, seconds
from tests.rig.client import Client
from tests.rig.site import Site


def measure(folder: Path) -> Iterator[Figure]:
    with Site(folder / "now", like=settings.DATA_DIR) as site:
        yield from _pages(site)
        yield _memory(site)
    yield _cold(site)


def _game(chance: random.Random) -> tuple[str, list[int]]:
    """Its review's address, and its squares."""
    dice, squares = chance.choices("123456", k=9), chance.sample(range(9), 9)
    return f"/nine/review/?dice={''.join(dice)}&squares={''.join(map(str, squares))}", squares


def _time(client: Client, path: str) -> float:
    def get() -> None:
        if (status := client.get(path).status) != 200:
            raise RuntimeError(f"{path} gave {status}")

    return seconds(get)


def _pages(site: Site) -> Iterator[Figure]:
    """Each page with a reason on it, against a practice round's page, which has none."""

    def reviews(client: Client) -> Iterator[float]:
        chance = random.Random(1)
        while True:
            yield _time(client, _game(chance)[0])

    def results(client: Client) -> Iterator[float]:
        chance = random.Random(2)
        client.get("/nine/")
        while True:
            path = f"/nine/practice/{chance.randrange(10**8):08}/"
            for number, square in enumerate(_game(chance)[1]):
                client.move(path, number, square)
            yield _time(client, path)

    plain = partial(_time, site.client(), "/nine/practice/7K3M9QXA/")
    for page, times in ("result", results(site.client())), ("review", reviews(site.client())):
        taken, without = medians(101, times.__next__, plain)
        found = f"{taken / without:.2f} ({taken * 1e3:.1f} ms, {without * 1e3:.1f} ms)"
        yield Figure(
            f"A {page} page against a new round's", found, "2 or less", taken <= 2 * without
        )


def _memory(site: Site) -> Figure:
    client, chance = site.client(), random.Random(3)
    for _ in range(4000):
        _time(client, f"{_game(chance)[0]}&index={chance.randrange(8)}")
    (worker,) = psutil.Process(site.process.pid).children()
    size = worker.memory_info().rss / 1e6
    return Figure(
        "A worker's memory after 4,000 positions", f"{size:.0f} MB", "120 MB", size <= 120
    )


def _cold(site: Site) -> Figure:
    """Each move's reason is the first page that a new worker serves."""

    def first_page(index: int) -> float:
        with site:
            return _time(
                site.client(), f"/nine/review/?dice=456424431&squares=741203685&index={index}"
            )

    slowest = max(medians(3, *(partial(first_page, index) for index in range(8))))
    return Figure(
        "The slowest position in a cold worker", f"{slowest * 1e3:.0f} ms", "100 ms", slowest <= 0.1
    )
