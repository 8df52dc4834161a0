"""The first release's template contexts, which were dictionaries."""

from dataclasses import fields, replace
from typing import Any

from games._compat import reasons
from games.drawing import Use
from games.engines.grid.chains import Chain, shape_of
from games.engines.grid.rules import Position
from games.engines.nine import coach, figures
from games.grid.game import GRID
from games.grid.pages import screen as grid_screen
from games.grid.pages import words as grid_words
from games.nine import coach_table, drawing
from games.nine.game import NINE
from games.nine.pages import screen as nine_screen
from games.nine.pages.addresses import game_address
from games.nine.pages.steps import judged_step
from games.play.frame import afterwards_of, other_games
from games.play.scene import Scene


def _as_dict(value: Any) -> dict[str, Any]:  # noqa: ANN401 - any dataclass
    return {field.name: getattr(value, field.name) for field in fields(value)}


def guessed(move: coach.Move) -> drawing.Picture:
    """After a guess at a best square: every figure if it was right, and else only its own."""
    if not move.loss:
        return drawing.picture(move.board, choice=move)
    bare = drawing.picture(move.board, Use.PLAYING)
    cells, worth = list(bare.cells), str(figures.shown(move.after))
    cells[move.square] = replace(cells[move.square], worth=worth, played=True)
    return replace(bare, cells=tuple(cells))


def step(move: coach.Move) -> dict[str, Any]:
    return _as_dict(judged_step(move)) | {"why": reasons.why(move)}


def afterwards(scene: Scene) -> dict[str, Any]:
    return _as_dict(afterwards_of(scene)) | {
        "standing": scene.visit.standing(scene.puzzle.game),
        "other_games": other_games(scene),
    }


def nine_context(scene: Scene) -> dict[str, Any]:
    screen = nine_screen.screen(scene)
    context = _as_dict(screen)
    if isinstance(screen, nine_screen.Playing):
        context |= {name: str(context[name]) for name in ("face", "die_number", "points")}
        context |= {"in_hand": drawing.Face(screen.face), "key": drawing.Key()}
        judged = screen.last_step
    else:
        position = NINE.replay(scene.round.deal, scene.round.played)
        context["review"] = coach.review(coach_table.table(), position)
        context["again_address"] = game_address("again", position, back=scene.address)
        judged = screen.costliest
    if judged:
        context |= {"verdict": judged.verdict, "advice": judged.advice, "then": judged.board}
        context["why"] = reasons.why(judged.move)
    return context


def grid_context(scene: Scene) -> dict[str, Any]:
    context = _as_dict(grid_screen.screen(scene))
    for name in context.keys() & {"tries", "solutions"}:
        context[name] = [*map(_as_dict, context[name])]
    if scene.round.finished:  # Whole, whether or not the page shows them.
        position = GRID.replay(scene.round.deal, scene.round.played)
        context["tries"] = _chains(position, [each.chain for each in position.attempts])
        context["solutions"] = _chains(position, position.deal.solutions)
    if "chain" in context:
        context["words"] = grid_words.for_script(0)
        context["shows_a_total"] = bool(context["chain"]) and not context["hidden"]
    return context | ({"notice": context["complaint"]} if context["complaint"] else {})


def _chains(position: Position, chains: list[Chain]) -> list[dict[str, Any]]:
    tried = {shape_of(each.chain): each for each in position.attempts}
    return [_as_dict(grid_screen.small(position, c, "", tried.get(shape_of(c)))) for c in chains]
