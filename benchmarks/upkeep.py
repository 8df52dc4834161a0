"""What the night's backup and prune cost a player who is awake."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.contention import new_player, timed_moves
from benchmarks.figures import Figure
from benchmarks.seed import NOW, Regulars, new_site
from games import days
from games.models import Player


def measure(folder: Path) -> Iterator[Figure]:
    with new_site(folder) as site:
        Regulars(site, 6_500, history=50)
        Regulars(site, 1_000, history=180).expire()
        player = new_player(site)
        calm = timed_moves(player, 10)

        site.set_clock((NOW + days.DAY).isoformat())
        began, busy = time.monotonic(), list[float]()
        while Player.objects.filter(seen_on=days.FIRST_DAY).exists():
            busy += timed_moves(player, 1)
            if time.monotonic() - began > 900:
                raise RuntimeError("The prune did not end.")
        taken = time.monotonic() - began
        busy += timed_moves(player, 3)  # The write-ahead log is emptied last.
        if not (site.data / f"backups/db-{NOW.date() + days.DAY}.sqlite3").exists():
            raise RuntimeError("No backup was made.")

    delay = max(busy) - median(calm)
    yield Figure(
        f"A move's longest delay in {taken:.0f} s of upkeep, with 1,000,000 rounds stored",
        f"{delay * 1e3:.0f} ms; median {median(busy) / median(calm):.2f} times a calm move",
        "200 ms",
        delay <= 0.2,
    )
