"""Number Grid's screen. Until the round ends it holds no solution."""

from contextlib import suppress
from typing import Any

from games.catalog import GRID
from games.drawing import Use
from games.drawing import grid as drawing
from games.engines.errors import RulesError
from games.engines.grid import chains, share
from games.engines.grid.chains import Chain
from games.engines.grid.rules import ATTEMPTS, Position
from games.views import preferences
from games.views.screens.scene import Scene, read_cells, spell_cells

PROMPTS = (
    "Chain four touching tiles that add up to the target.",
    "Now a tile above, below or beside it.",
    "Two more. Chains can turn corners.",
    "One more tile. Tap the last one to undo it.",
    "Submit your chain, or tap the last tile to undo it.",
)
"""By the length of the chain."""


def context(scene: Scene) -> dict[str, Any]:
    position = GRID.replay(scene.round.deal, scene.round.played)
    attempts = [*position.attempts, *[None] * ATTEMPTS][:ATTEMPTS]
    shown = {
        "target": position.deal.target,
        "slots": list(zip(("1st", "2nd", "3rd"), attempts, strict=True)),
        "tries": _chains(position, [attempt.chain for attempt in position.attempts]),
    }
    return shown | (_result(scene, position) if position.finished else _playing(scene, position))


def _playing(scene: Scene, position: Position) -> dict[str, Any]:
    deal, (chain, complaint) = position.deal, _traced(scene)
    hidden = preferences.hides_total(scene.visit.request)
    message = PROMPTS[len(chain)]
    if position.attempts and not chain:
        last, left = position.attempts[-1], ATTEMPTS - len(position.attempts)
        remaining = "One attempt left." if left == 1 else f"{left} attempts left."
        message = f"{drawing.sum_of(deal.digits, last.chain)} = {last.total}: {last}. {remaining}"
    return {
        "board": drawing.picture(deal.digits, chain, Use.PLAYING),
        "chain": spell_cells(chain),
        "is_whole": len(chain) == chains.LENGTH,
        "sum": drawing.sum_of(deal.digits, chain),
        "total": deal.total(chain),
        "hidden": hidden,
        "shows_a_total": bool(chain) and not hidden,
        "message": message,
        "words": {"prompts": PROMPTS, "refusals": chains.REFUSALS},
    } | ({"notice": complaint} if complaint else {})


def _traced(scene: Scene) -> tuple[Chain, str]:
    """The half-traced chain, and what was wrong with the last tap if anything was.

    Without JavaScript each tap comes here in the address. A refused chain stays on the board.
    """
    request = scene.visit.request
    chain: Chain = ()
    if request.method == "POST":
        with suppress(RulesError):
            chain = chains.trace(read_cells(scene.refused_move))
    elif "clear" not in request.GET:
        try:
            chain = chains.trace(read_cells(request.GET.get("chain", "")))
            for tile in read_cells(request.GET.get("tap", "")):
                chain = chains.tap(chain, tile)
        except RulesError as error:
            return chain, str(error)
    return chain, ""


def _result(scene: Scene, position: Position) -> dict[str, Any]:
    deal, solutions = position.deal, position.deal.solutions
    answer = position.attempts[-1].chain if position.won else solutions[0]
    return {
        "board": drawing.picture(deal.digits, answer, Use.FINISHED),
        "sum": drawing.sum_of(deal.digits, answer),
        "message": _outcome(position),
        "solutions": _chains(position, solutions),
        "share_text": share.share_text(
            position, total_seen=scene.round.total_seen, label=scene.puzzle.label, link=scene.link
        ),
    }


def _outcome(position: Position) -> str:
    if not position.won:
        return f"That was {position.attempts[-1]}. Here is a chain that hits the target."
    return ("Got it in one!", "Got it in two.", "Got it, just in time.")[len(position.attempts) - 1]


def _chains(position: Position, each: list[Chain]) -> list[dict[str, Any]]:
    """Whole chains as small boards, with how they went for those that were tried."""
    deal = position.deal
    tried = {chains.shape_of(attempt.chain): attempt for attempt in position.attempts}
    return [
        {
            "board": drawing.picture(deal.digits, chain),
            "sum": f"{drawing.sum_of(deal.digits, chain)} = {deal.total(chain)}",
            "attempt": tried.get(chains.shape_of(chain)),
        }
        for chain in each
    ]
