"""What ten years of daily play cost their player."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, medians, ratio
from benchmarks.seed import Regulars, new_site


def measure(folder: Path) -> Iterator[Figure]:
    with new_site(folder) as site:
        new, year, decade = (Regulars(site, 10, history=days) for days in (0, 365, 3653))
        moves = medians(21, lambda: decade.moves(10), lambda: new.moves(10))
        yield ratio("A move with ten years of history against none", moves, 1.2)
        stats = medians(21, lambda: decade.read("/stats/", 3), lambda: year.read("/stats/", 3))
        yield ratio("`/stats/` with ten years of history against one", stats, 1.5)
