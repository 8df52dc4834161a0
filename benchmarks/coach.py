"""What the coach's reasons cost on a page."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from django.conf import settings

from benchmarks.figures import Figure, medians, ratio, seconds
from tests.rig.client import Client
from tests.rig.site import Site


def measure(folder: Path) -> Iterator[Figure]:
    with Site(folder / "now", like=settings.DATA_DIR) as site:
        yield from _pages(site)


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
        yield ratio(f"A {page} page against a new round's", medians(101, times.__next__, plain), 2)
