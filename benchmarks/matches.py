"""What a match's pages cost, against the same rounds as plain practice."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from django.conf import settings

from benchmarks.figures import Figure, medians, seconds
from games.catalog import GAMES
from games.engines.draws import match_codes
from games.game import Game, Puzzle
from games.play.registry import pages_of
from games.values import format_cells
from tests.rig.client import Client, delivery
from tests.rig.site import Site

_STAGES = ("in play", "after a round", "at the end")


def measure(folder: Path) -> Iterator[Figure]:
    with Site(folder, like=settings.DATA_DIR) as site:
        for game in GAMES.values():
            client, chance = site.client(), random.Random(1)
            client.get(game.url)
            matches = [_ratios(client, game, chance) for _ in range(41)]
            ratios = [median(each) for each in zip(*matches, strict=True)]
            found = ", ".join(f"{r:.2f} {stage}" for r, stage in zip(ratios, _STAGES, strict=True))
            measure = f"A match's page against a practice round's, in {game.name}"
            yield Figure(measure, found, "1.3 or less", max(ratios) <= 1.3)


def _ratios(client: Client, game: Game[Any], chance: random.Random) -> list[float]:
    """Plays one match, and gives the ratio at each stage."""
    kind, code = pages_of(game).match, f"{chance.randrange(10**8):08}"
    assert kind
    match = f"{game.url}match/{'regular/' if kind.opponents else ''}{code}/"
    codes, ratios = match_codes(game.slug, code, len(kind.levels)), []

    def compare(address: str, puzzle: Puzzle) -> None:
        pages = (partial(seconds, partial(_get, client, each)) for each in (address, puzzle.url))
        in_match, alone = medians(3, *pages)
        ratios.append(in_match / alone)

    for number, (each, level) in enumerate(zip(codes, kind.levels, strict=True), start=1):
        address, puzzle = f"{match}{number}/", game.practice(each, level)
        wins = [*map(format_cells, game.winning_moves(puzzle.deal())[:1])]
        if number == 2:
            compare(address, puzzle)
        client.post(
            address, delivery(wins or chance.sample(range(9), 9)) | {"extras": "s41" * len(wins)}
        )
        if number in (2, len(codes)):
            compare(address, puzzle)
    return ratios


def _get(client: Client, path: str) -> None:
    if (status := client.get(path).status) != 200:
        raise RuntimeError(f"{path} gave {status}")
