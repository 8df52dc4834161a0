"""What a move, a whole game and each public page cost, and how soon the site starts."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks import load
from benchmarks.figures import Figure, medians, ratio, seconds
from benchmarks.seed import Regulars, new_site
from games import days
from games.nine.game import NINE
from guides.languages import address_in
from tests.rig.client import LANGUAGE
from tests.rig.site import ROOT, Site

_CONNECTIONS = 4
_GUIDE = address_in(LANGUAGE, "/guides/nine/rules/")
_GAME = "dice=456424431&squares=741203685"
_PUBLIC = f"""
    / /nine/ /grid/ /nine/archive/?year=2030 /grid/archive/?year=2030 /offline/ /nine/offline/
    /grid/offline/ /nine/warm-up/ /grid/warm-up/ /grid/practice/expert/CODE/ /grid/match/CODE/
    /nine/match/regular/CODE/ /nine/practice/CODE/invite/ /nine/print/?code=CODE
    /grid/print/?level=easy&code=CODE /nine/training/?code=CODE /nine/analysis/?{_GAME}
    /nine/review/?{_GAME} /stats/ /settings/ /fair-dice/?date=2030-01-01 /sitemap.xml
    /nine/training/?code=CODE&theme=cashing-in&answers=0000
    /nine/training/?code=CODE&theme=corners&answers=0000
"""
"""Each request has a new CODE, so that nothing is left from the last."""

_serials = count()


def measure(folder: Path) -> Iterator[Figure]:
    with new_site(folder / "site") as site, new_site(folder / "bare", RIG_BARE="1") as bare:
        yield from _against_bare_view(site, bare)
        yield _public_pages(site)
    yield _start_up(site)


def _get(site: Site, path: str, times: int, connections: int = 1) -> float:
    paths = (path.replace("CODE", f"{next(_serials):08}") for _ in range(times))
    return load.send(site.port, [[load.request(each)] for each in paths], connections)


def _against_bare_view(site: Site, bare: Site) -> Iterator[Figure]:
    regulars, chance = Regulars(site, 200), random.Random(1)
    dates = iter(days.span(days.FIRST_DAY, 10))

    def games() -> float:
        """The seconds for each game: its page, and then nine moves."""
        url = NINE.daily(next(dates)).url
        visits = [
            [load.request(url, session, order[:placed]) for placed in range(10)]
            for session in regulars.sessions[:40]
            for order in [chance.sample(range(9), 9)]
        ]
        return 10 * load.send(site.port, visits, _CONNECTIONS)

    constant, guide, move, game = medians(
        9,
        partial(_get, bare, "/healthz", 2000, _CONNECTIONS),
        partial(_get, site, _GUIDE, 2000, _CONNECTIONS),
        partial(regulars.moves, 100, _CONNECTIONS),
        games,
    )
    yield ratio("A guide page against a bare Django view", [guide, constant], 3.5)
    yield ratio("A mid-round move against a bare Django view", [move, constant], 11)
    yield ratio("A whole game of Snug Nine against a bare Django view", [game, constant], 200)


def _public_pages(site: Site) -> Figure:
    paths = _PUBLIC.split()
    samplers = (partial(_get, site, path, 10) for path in paths)
    guide, *taken = medians(7, partial(_get, site, _GUIDE, 200), *samplers)
    most, path = max(zip(taken, paths, strict=True))
    measure = f"The costliest of {len(paths)} pages with no cookie, `{path}`, against a guide page"
    return ratio(measure, [most, guide], 15)


def _start_up(site: Site) -> Figure:
    site.serve = [str(ROOT / "scripts/run")]

    def first_page() -> float:
        taken = seconds(lambda: site.start().client().get("/"))
        site.kill()
        return taken

    (taken,) = medians(5, first_page)
    return Figure("`scripts/run` to the first page", f"{taken:.1f} s", "3 s", taken <= 3)
