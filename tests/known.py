"""Known answers, from a separate implementation of the rules, and the test day's puzzles."""

import json
from datetime import date
from pathlib import Path

from games import catalog
from games.engines.grid.rules import SHAPES
from tests.rig.site import NOON

TODAY = NOON[:10]
NINE, GRID = f"/nine/{TODAY}/", f"/grid/{TODAY}/"
FIXTURES = Path(__file__).parent / "fixtures"


def vectors(name):
    return json.loads((Path(__file__).parent / "vectors" / f"{name}.json").read_text())


def grid_on(day):
    return catalog.GRID.replay(catalog.GRID.daily(date.fromisoformat(day)).deal(), []).deal


def hits(day):
    return grid_on(day).solutions


def misses(day):
    """Three chains that miss that day's target."""
    deal = grid_on(day)
    return [chain for chain in SHAPES.values() if deal.total(chain) != deal.target][:3]


def spelt(move):
    """A square or a chain, as a form sends it."""
    return "-".join(map(str, move)) if isinstance(move, tuple) else str(move)


def game_query(text):
    return dict(zip(("dice", "squares"), text.split(), strict=True))
