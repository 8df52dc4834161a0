"""What one greedy or careless visitor costs everybody else."""

import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, seconds
from benchmarks.rig.client import Client
from benchmarks.rig.histories import history_of, upload
from benchmarks.rig.site import Site
from benchmarks.seed import new_site
from games import days

_codes = count()


def measure(folder: Path) -> Iterator[Figure]:
    with new_site(folder) as site:
        bystander = _player(site)
        calm = median(_moves(bystander, 3))
        yield _ratio(
            "A move beside 12 loops that import 500 kB", _beside_imports(site, bystander), calm
        )
        with socket.create_connection(("127.0.0.1", site.port)) as half_sent:
            half_sent.sendall(b"GET / HTTP/1.1\r\n")
            slowest = max(_moves(bystander, 8))
        found = f"{slowest * 1e3:.0f} ms"
        yield Figure("The slowest move beside a half-sent request", found, "500 ms", slowest <= 0.5)


def _ratio(measure: str, taken: float, calm: float) -> Figure:
    found = f"{taken / calm:.2f} ({taken * 1e3:.1f} ms, {calm * 1e3:.1f} ms)"
    return Figure(f"{measure}, against none", found, "3 or less", taken <= 3 * calm)


def _player(site: Site) -> Client:
    client = site.client()
    client.get("/nine/")
    client.move("/nine/2026-01-01/", 0, 0)
    return client


def _moves(client: Client, duration: float) -> list[float]:
    """Twenty a second. Raises if any fails."""

    def move() -> None:
        if not client.move(path, number, number).accepted:
            raise RuntimeError("A bystander's move failed.")

    taken, end = [], time.monotonic() + duration
    while time.monotonic() < end:
        path = f"/nine/practice/{next(_codes):08}/"
        for number in range(8):  # noqa: B007 - `move` reads it
            taken.append(seconds(move))
            time.sleep(0.05)
    return taken


def _beside_imports(site: Site, bystander: Client) -> float:
    greedy, history, done = (
        _player(site),
        history_of(days.span(days.FIRST_DAY, 2900)),
        threading.Event(),
    )

    def keep_importing() -> None:
        while not done.is_set():
            upload(greedy, history)

    with ThreadPoolExecutor(12) as pool:
        for _ in range(12):
            pool.submit(keep_importing)
        try:
            return median(_moves(bystander, 15))
        finally:
            done.set()
