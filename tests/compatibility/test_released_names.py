"""What a program could call in a release, it can call still."""

import json
import re
import subprocess
import sys
from datetime import UTC, date
from importlib import import_module
from pkgutil import resolve_name

import pytest
from django.utils import timezone
from games.views.screens import SCREENS
from games.views.screens.scene import Scene
from games.views.visit import Visit

from games import almanac
from games._compat import table
from games.admin.preview import Row
from games.catalog import GRID, NINE
from games.models import Player
from games.record import moves, statistics
from games.views import afterwards, charts
from tests.compatibility.names import signature
from tests.known import FIXTURES, TODAY, vectors
from tests.rig import releases
from tests.rig.needs import need
from tests.rig.site import ROOT, Site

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


def test_the_almanac_gives_the_known_answers(clock):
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


def test_a_turn_is_played_and_stored_as_released(device):
    device.move(f"/nine/{TODAY}/", 0, 4)
    player, puzzle, now = (
        Player.objects.get(),
        NINE.daily(date.fromisoformat(TODAY)),
        timezone.now(),
    )
    round_, turn = moves.round_of(player, puzzle, now), moves.Turn(1, (0,), now, UTC)
    turn.play_on(round_)
    moves.store(turn, round_, player, puzzle)
    assert device.get(puzzle.url).hook("stored") == "4 0"
    with pytest.raises(moves.RepeatError):
        turn.play_on(round_)


@pytest.mark.parametrize(("old", "new"), table.MODULES.items())
def test_a_module_that_has_moved_is_the_same_object_so_patching_it_works(old, new):
    assert import_module(old) is import_module(new)


def test_every_line_of_the_table_leads_somewhere():
    for old in table.NAMES:
        resolve_name(old)
    with pytest.raises(AttributeError, match="no attribute 'never'"):
        resolve_name("games.days:never")


def test_a_star_import_brings_old_names_and_new():
    names = {}
    exec("from games.days import *", names)
    assert names["spell_instant"] is names["format_instant"]


def test_names_that_needed_no_django_setup_still_need_none():
    """A third game's `game.py` can import only such names, since the models import it."""
    program = """if True:
        from games.grid import words
        from games.nine import addresses, analysis, comparison, duel, forms, steps, tips
        from games.record.newcomers import admit
        from games.views.cells import spell_cells
        from games.views.forms import MoveForm
        from games.views.preferences import save, wants_coach
        from snugtable.middleware.proxies import trust_proxies
    """
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


SERVE_EVERYTHING = """
import sys
from django.core.management import call_command
from django.test import Client
import snugtable.wsgi
from snugtable.server import start_up

start_up.prepare()
call_command("check")
client = Client(headers={"Host": "localhost"})
assert client.post("/nine/2026-01-01/", {"number": 0, "move": 4}).status_code == 303
paths = "/ /nine/ /grid/ /stats/ /settings/ /guides/ /offline/no-signal/ /offline/plan/"
for path in paths.split():
    assert client.get(path).status_code == 200, path
print(*sorted(name for name in sys.modules if "._compat" in name))
"""


def test_no_adapter_loads_while_the_site_serves(tmp_path, prepared_folder):
    site = Site(tmp_path, like=prepared_folder)
    site.command = [sys.executable, "-c", SERVE_EVERYTHING]
    done = site.manage()
    assert done.stdout.splitlines()[-1:] == ["games._compat games._compat.table"], done.stderr


def test_every_script_exports_what_it_did_in_the_latest_release():
    need(releases.is_in_history(), "a clone with its whole history")

    def exports(*commit):
        pattern = r"^export (async )?(function|const|class) \w+"
        command = ["git", "grep", "-oE", pattern, *commit, "--", "games/static"]
        found = subprocess.check_output(command, cwd=ROOT, text=True)
        return set(re.findall(r"(games/\S+):export .* (\w+)", found))

    assert set() < exports(releases.RELEASES[-1]) <= exports()
