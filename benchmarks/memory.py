"""The memory of all the site's processes, from its very first start through a crowd's play."""

import random
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil
from django.conf import settings

from benchmarks import load
from benchmarks.figures import Figure
from benchmarks.seed import NOW, Regulars
from games import days
from games.nine.game import NINE
from tests.rig.site import Site

_PLAYERS, _ROUNDS = 32, 8
_PAGES = """
    / /nine/ /grid/ /stats/ /settings/ /nine/archive/ /offline/ /nine/offline/ /grid/offline/
    /guides/nine/strategy/
"""


def measure(folder: Path) -> Iterator[Figure]:
    site = Site(
        folder, workers=2, RIG_BROTLI_QUALITY="11", SNUGTABLE_SECRET_KEY=settings.SECRET_KEY
    )
    site.set_clock(NOW.isoformat())
    sizes, done = list[float](), threading.Event()

    def watch() -> None:
        master = psutil.Process(site.process.pid)
        while not done.wait(0.05):
            with suppress(psutil.NoSuchProcess):
                family = [master, *master.children(recursive=True)]
                sizes.append(sum(each.memory_full_info().pss for each in family) / 1e6)

    site.launch()
    threading.Thread(target=watch).start()
    try:
        site.await_ready()
        starting, peaks = max(sizes), []
        regulars, chance = Regulars(site, 140, history=365), random.Random(1)
        for number in range(_ROUNDS):
            sizes.clear()
            load.send(site.port, [*_visits(regulars, number, chance)], _PLAYERS)
            peaks.append(max(sizes))
    finally:
        done.set()
        site.kill()

    yield Figure("Memory in the very first start", f"{starting:.0f} MB", "200 MB", starting <= 200)
    half, peak = max(peaks[: _ROUNDS // 2]), max(peaks)
    found = f"{peak:.0f} MB ({half:.0f} MB half-way)"
    yield Figure(f"Memory of two workers under {_PLAYERS} players", found, "200 MB", peak <= 200)


def _visits(regulars: Regulars, number: int, chance: random.Random) -> Iterator[list[bytes]]:
    """Each player opens two pages, and plays and reviews dice that nobody else has."""
    for index, session in enumerate(regulars.sessions):
        puzzle = NINE.daily(days.FIRST_DAY + (index * _ROUNDS + number) * days.DAY)
        order = chance.sample(range(9), 9)
        review = f"/nine/review/?dice={puzzle.deal()}&squares={''.join(map(str, order))}"
        pages = [*chance.sample(_PAGES.split(), 2), review]
        moves = (load.request(puzzle.url, session, order[:count]) for count in range(1, 10))
        yield [*moves, *(load.request(path, session) for path in pages)]
