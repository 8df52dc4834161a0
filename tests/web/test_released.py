"""What a program could call in a release, it can call still."""

import json
from datetime import UTC, date
from importlib import import_module

import pytest
from django.utils import timezone
from games.views.screens import SCREENS
from games.views.screens.scene import Scene
from games.views.visit import Visit

from games import almanac
from games.admin.preview import Row
from games.grid.game import GRID
from games.models import Player
from games.nine.game import NINE
from games.record import moves, statistics
from games.views import afterwards, charts
from tests.known import FIXTURES, TODAY, vectors
from tests.names import signature

MODULES = [
    pytest.param(module, names, id=f"{file.stem} {module}")
    for file in sorted(FIXTURES.glob("names-*.json"))
    for module, names in json.loads(file.read_text()).items()
]


def find(module, name):
    found = import_module(module)
    for part in name.split("."):
        fields = getattr(found, "base_fields", getattr(found, "__annotations__", {}))
        found = None if part in fields and not hasattr(found, part) else getattr(found, part)
    return found


def still_takes(now, released):
    """Each parameter keeps its place and any default, and each new one has a default."""
    for place, each in enumerate(released):
        name = each.strip("*=")
        allowed = {f"{name}=", *[name] * (not each.endswith("="))}
        if each.startswith("*"):
            if not {*allowed, *(f"*{form}" for form in allowed)} & {*now}:
                return False
        elif not allowed & {*now[place : place + 1]}:
            return False
    known = {each.strip("*=") for each in released}
    return all(each.endswith("=") or each.strip("*") in known for each in now)


@pytest.mark.parametrize(("module", "names"), MODULES)
def test_every_released_name_takes_the_arguments_that_it_took(module, names):
    for name, released in names.items():
        found = find(module, name)
        assert released is None or still_takes(signature(found), released), name


@pytest.mark.parametrize(
    "now",
    [["b=", "a", "*c"], ["a", "b", "*c"], ["a", "*b=", "*c"], ["a", "b="], ["a", "b=", "*c", "*d"]],
)
def test_the_comparison_sees_each_kind_of_break(now):
    assert still_takes(["a=", "b=", "c", "d="], ["a", "b=", "*c"])
    assert not still_takes(now, ["a", "b=", "*c"])


def test_the_almanac_gives_the_known_answers():
    (entry,) = almanac.entries(date(2026, 1, 1), 1)
    assert json.loads(json.dumps(entry.as_json())) == vectors("dailies")[0]
    assert (
        almanac.as_csv([entry]).splitlines()[1].startswith("2026-01-01,1,2 3 1 5 6 4 1 4 1,78,68,,")
    )
    row = Row(entry, timezone.now(), None, None)
    assert (row.status, len(row.tiles), len(row.solutions)) == ("past", 16, 6)


def test_screens_and_figures_come_in_their_released_shapes(device, rf):
    def scene(game):
        visit = Visit(rf.get("/"), timezone.now(), UTC, Player.objects.first())
        puzzle = game.daily(date.fromisoformat(TODAY))
        return Scene(visit, puzzle, moves.round_of(visit.player, puzzle, visit.now), puzzle.url)

    assert SCREENS["nine"](scene(NINE))["die_number"] == "1"
    assert SCREENS["grid"](scene(GRID))["shows_a_total"] is False
    score = int(device.play_nine().hook("score"))
    device.win_grid()
    assert SCREENS["nine"](scene(NINE))["review"].score == score
    assert SCREENS["grid"](scene(GRID))["tries"][0]["attempt"].outcome == "hit"
    assert afterwards.context(scene(GRID))["standing"].streak.current == 1
    player = Player.objects.get()
    assert statistics.nine_figures(player).best == score
    chart = charts.attempts("", statistics.grid_figures(player).outcomes, scene(GRID).round)
    assert chart.bars[0].label == "1 attempt (you)"
