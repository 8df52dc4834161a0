"""What a large database costs."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks import load
from benchmarks.figures import Figure, medians, ratio
from benchmarks.seed import Regulars, new_site


def _admin(large: Regulars, small: Regulars, sizes: str) -> Iterator[Figure]:
    """Its very first view sums every date, which is the most that it could hold a move up."""

    def view(regulars: Regulars, session: str) -> float:
        return load.send(regulars.site.port, [[load.request("/admin/?days=90", session)]])

    staff = {each: each.log_in_staff() for each in (large, small)}
    for each in staff:
        each.forget_totals()
    alone = large.moves(25)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(view, large, staff[large])
        beside = large.moves(25)
        if first.done():
            raise RuntimeError("The moves outlasted the view.")
    measure = f"A move as the admin's first view sums 1,000,000 rounds, in {first.result():.0f} s"
    yield ratio(f"{measure}, against none", [beside, alone], 3)
    views = medians(21, *(partial(view, each, session) for each, session in staff.items()))
    yield ratio(f"The admin's home page {sizes}", views, 2)


def measure(folder: Path) -> Iterator[Figure]:
    with new_site(folder / "large") as large_site, new_site(folder / "small") as small_site:
        large, small = (
            Regulars(large_site, 10_000, history=50),
            Regulars(small_site, 1_000, history=50),
        )
        sizes = "with 1,000,000 rounds stored against 100,000"
        yield ratio(
            f"A move {sizes}", medians(11, lambda: large.moves(25), lambda: small.moves(25)), 1.2
        )
        home = medians(11, lambda: large.read("/", 50), lambda: small.read("/", 50))
        yield ratio(f"The home page {sizes}", home, 1.2)
        yield from _admin(large, small, sizes)
