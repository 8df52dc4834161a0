import random
from statistics import fmean

import pytest

from games.engines import draws
from games.engines.nine import opponents
from games.engines.nine.board import score
from tests.known import vectors


@pytest.mark.parametrize("known", vectors("matches"), ids=lambda each: each["code"])
def test_a_code_gives_the_known_rounds_and_opponents(known, table):
    for game in ("nine", "grid"):
        codes = [each["code"] for each in known[game]]
        assert draws.match_codes(game, known["code"], len(codes)) == codes
    for each in known["nine"]:
        assert [*each["opponents"]] == [*opponents.SLACK]
        for name, expected in each["opponents"].items():
            game = opponents.play(table, draws.practice_seed("nine", each["code"]), name)
            assert {"squares": [*game.squares], "score": score(game.board)} == expected


@pytest.mark.parametrize(
    ("name", "mean"), [("beginner", 50), ("regular", 58), ("champion", 63), ("coach", 68)]
)
def test_each_opponent_averages_what_the_guide_says(table, device, name, mean):
    chance = random.Random(1)
    seeds = [draws.Seed(chance.randbytes(32)) for _ in range(1500)]
    found = fmean(score(opponents.play(table, seed, name).board) for seed in seeds)
    assert found == pytest.approx(mean, abs=1.5)
    assert f"{name.title()} {mean}" in device.get("/guides/nine/faq/").text()
