"""What a large database and a long history cost."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, medians
from benchmarks.seed import Regulars, new_site


def _ratio(measure: str, taken: list[float], most: float) -> Figure:
    large, small = taken
    found = f"{large / small:.2f} ({large * 1e3:.1f} ms, {small * 1e3:.1f} ms)"
    return Figure(measure, found, f"{most} or less", large / small <= most)


def measure(folder: Path) -> Iterator[Figure]:
    with new_site(folder / "large") as large_site, new_site(folder / "small") as small_site:
        large, small = (
            Regulars(large_site, 10_000, history=50),
            Regulars(small_site, 1_000, history=50),
        )
        sizes = "with 1,000,000 rounds stored against 100,000"
        yield _ratio(
            f"A move {sizes}", medians(11, lambda: large.moves(25), lambda: small.moves(25)), 1.2
        )
        home = medians(11, lambda: large.read("/", 50), lambda: small.read("/", 50))
        yield _ratio(f"The home page {sizes}", home, 1.2)

    with new_site(folder / "history") as site:
        new, year, decade = (Regulars(site, 10, history=days) for days in (0, 365, 3653))
        moves = medians(21, lambda: decade.moves(10), lambda: new.moves(10))
        yield _ratio("A move with ten years of history against none", moves, 1.2)
        stats = medians(7, lambda: decade.read("/stats/", 3), lambda: year.read("/stats/", 3))
        yield _ratio("`/stats/` with ten years of history against one", stats, 12)
