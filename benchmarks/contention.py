"""What one greedy or careless visitor costs everybody else."""

import json
import multiprocessing
import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, medians, seconds
from benchmarks.seed import TODAY, history_of_both_games, new_site
from tests.rig.client import Client, Reply
from tests.rig.histories import upload
from tests.rig.postgresql import new_database
from tests.rig.site import Site

_LOOPS, _TEN_YEARS = 12, 3653
_GAME = "dice=456424431&squares=012345678"
_PAGES = f"""
    / /nine/ /grid/ /nine/2030-01-01/ /grid/2030-01-01/ /nine/archive/ /grid/archive/?year=2030
    /nine/practice/ /grid/practice/expert/7K3M9QXA/ /nine/analysis/?{_GAME} /nine/review/?{_GAME}
    /nine/review/again/?{_GAME} /nine/training/?code=7K3M9QXA&answers=0000 /stats/ /settings/
    /settings/erase/ /settings/new-code/ /settings/export/ /fair-dice/?date=2030-01-01 /offline/
    /nine/offline/ /grid/offline/ /offline/plan/ /guides/nine/rules/ /sitemap.xml /healthz /now/
    /nowhere/
"""

_codes = count()


def measure(folder: Path) -> Iterator[Figure]:
    history = history_of_both_games(_TEN_YEARS)
    with new_site(folder / "sqlite") as site:
        yield _beside_loops(site, _actions(site, history), "by a ten-year player, on SQLite")
        strangers = {f"GET {path}": partial(_stranger, site, path) for path in _PAGES.split()}
        yield _beside_loops(site, strangers, "with no cookie")
        yield _class_arriving(site)

    if not (server := os.environ.get("TEST_POSTGRESQL")):
        yield Figure("The same on PostgreSQL", "not run: set TEST_POSTGRESQL", "3 or less", False)
        return
    with new_database(server) as url, new_site(folder / "postgresql", DATABASE_URL=url) as site:
        yield _beside_loops(site, _actions(site, history), "by a ten-year player, on PostgreSQL")


def _beside_loops(site: Site, actions: Mapping[str, Callable[[], object]], whose: str) -> Figure:
    """The worst of all the loops. Each one's ratio goes to standard error."""
    bystander, ratios = new_player(site), {}
    for name, act in actions.items():
        calm = timed_moves(bystander, 1)
        with _looping(act):
            busy = timed_moves(bystander, 4)
        ratios[name] = median(busy) / median(calm + timed_moves(bystander, 1))
        print(f"{whose}: {ratios[name]:.2f} beside {name}", file=sys.stderr)
    worst = max(ratios, key=ratios.__getitem__)
    return Figure(
        f"A move beside the worst of {len(ratios)} loops {whose}",
        f"{ratios[worst]:.2f} (`{worst}`); median {median(ratios.values()):.2f}",
        "3 or less",
        ratios[worst] <= 3,
    )


def _stranger(site: Site, path: str) -> None:
    site.client().get(path)


def _class_arriving(site: Site) -> Figure:
    """Thirty newcomers open a puzzle at the same moment, and make their first move."""

    def arrive(has_cookie: bool) -> None:
        pupil = site.client()
        if has_cookie:  # Each then has a queue of their own from the start.
            pupil.cookies["seat"] = str(next(_codes))
        if pupil.get(TODAY.url).status != 200 or not pupil.move(TODAY.url, 0, 4).accepted:
            raise RuntimeError("A pupil was refused.")

    def lesson(has_cookie: bool) -> float:
        with ThreadPoolExecutor(30) as pool:
            return seconds(lambda: list(pool.map(arrive, [has_cookie] * 30)))

    shared, apart = medians(9, partial(lesson, False), partial(lesson, True))
    return Figure(
        "Thirty first moves from one address, against thirty from many",
        f"{shared / apart:.2f} ({shared:.2f} s, {apart:.2f} s)",
        "1.2 or less",
        shared / apart <= 1.2,
    )


def _actions(site: Site, history: str) -> dict[str, Callable[[], object]]:
    veteran, other = new_player(site), new_player(site)
    for each in (veteran, other):
        if upload(each, history).status != 302:
            raise RuntimeError("A history was refused.")
    copy = json.dumps(json.loads(_sync(veteran, "null").text)["copy"])
    code = other.get("/settings/").hook("recovery-code")
    whole_round: dict[str, object] = {"moves": "0 1 2 3 4 5 6 7 8"}

    def import_link_and_erase() -> None:
        """The heaviest writes: a second ten-year record is made and merged, and a third erased."""
        for path in ("/settings/link/", "/settings/erase/"):
            device = new_player(site)
            upload(device, history)
            device.post(path, {"code": code, "confirm": "yes"})

    return {f"GET {path}": partial(veteran.get, path) for path in _PAGES.split()} | {
        "a sync of null": partial(_sync, veteran, "null"),
        "a sync of the whole copy": partial(_sync, veteran, copy),
        "an import": partial(upload, veteran, history),
        "a finished round, sent again": partial(veteran.post, TODAY.url, whole_round),
        "a first move": lambda: veteran.move(f"/nine/practice/{next(_codes):08}/", 0, 0),
        "a link's first page": partial(veteran.post, "/settings/link/", {"code": code}),
        "a preference": partial(veteran.post, "/settings/preferences/", {"coach": "1"}),
        "a new code": partial(veteran.post, "/settings/new-code/", {}),
        "an import, a link and an erase": import_link_and_erase,
    }


def _sync(client: Client, body: str) -> Reply:
    headers = {"Content-Type": "application/json", "X-CSRFToken": client.cookies["csrftoken"]}
    return client.send("POST", "/settings/sync/", body, headers)


@contextmanager
def _looping(act: Callable[[], object]) -> Iterator[None]:
    """Repeats it from another process, so that only the server can slow the bystander."""
    context = multiprocessing.get_context("fork")
    done, deadline = context.Event(), time.monotonic() + 60

    def loop() -> None:
        while not done.is_set() and time.monotonic() < deadline:
            act()

    def run_loops() -> None:
        with ThreadPoolExecutor(_LOOPS) as pool:
            for each in [pool.submit(loop) for _ in range(_LOOPS)]:
                each.result()

    (process := context.Process(target=run_loops)).start()
    try:
        time.sleep(0.3)
        yield
    finally:
        done.set()
        process.join()
    if process.exitcode:
        raise RuntimeError("A loop failed.")


def new_player(site: Site) -> Client:
    client = site.client()
    client.get("/nine/")
    client.move("/nine/2026-01-01/", 0, 0)
    return client


def timed_moves(client: Client, duration: float) -> list[float]:
    """The seconds that each took, at about twenty a second. Raises if any fails."""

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
