"""Snug Nine's screen. Until the round ends it holds no later die and no best score."""

from typing import Any

from games import coach_table
from games.catalog import NINE
from games.drawing import Use
from games.drawing import nine as drawing
from games.engines.english import listed
from games.engines.nine import coach, share, wording
from games.engines.nine.board import SQUARE_NAMES
from games.engines.nine.rules import Position
from games.engines.nine.scoring import score
from games.views import preferences
from games.views.addresses import game_address
from games.views.screens.scene import Scene

_RULES = "Tap a square for each die. Lines score for triples, runs, tens and pairs."


def context(scene: Scene) -> dict[str, Any]:
    position = NINE.replay(scene.round.deal, scene.round.played)
    if position.in_hand is None:
        return _result(scene, position)

    placed = len(position.squares)
    latest = position.squares[-1] if placed else None
    shown: dict[str, Any] = {
        "in_hand": drawing.Face(position.in_hand),
        "face": str(position.in_hand),
        "die_number": str(placed + 1),
        "points": str(score(position.board)),
        "message": wording.last_move(position) if placed else _RULES,
        "key": drawing.Key(),
    }
    hint = None
    if not scene.puzzle.day and preferences.wants_coach(scene.visit.request):
        table = coach_table.table()
        shown["coaching"] = True
        if placed:
            move = coach.judge(table, position)[-1]
            shown |= {
                "verdict": move.verdict,
                "advice": wording.advice(move),
                "why": wording.why(move),
            }
        # A hint is for one die: the address that asked for it may stay in the browser's bar.
        if scene.visit.request.GET.get("hint") == str(placed):
            hint = coach.weigh(table, position.board, position.in_hand)
            squares = listed((SQUARE_NAMES[square] for square in hint.best_squares), "or")
            shown["message"] = f"Hint: {squares}."
    shown["board"] = drawing.picture(position.board, Use.PLAYING, latest=latest, choice=hint)
    return shown


def _result(scene: Scene, position: Position) -> dict[str, Any]:
    review = coach.review(coach_table.table(), position)
    shown: dict[str, Any] = {
        "review": review,
        "board": drawing.picture(position.board, Use.FINISHED, latest=position.squares[-1]),
        "message": wording.closing(review),
        "review_address": game_address("review", position, back=scene.address),
        "again_address": game_address("again", position, back=scene.address),
        "share_text": share.share_text(
            position.board, best_score=review.best_score, label=scene.puzzle.label, link=scene.link
        ),
    }
    if move := review.costliest:
        shown |= {
            "then": drawing.weighed(move),
            "advice": wording.advice(move),
            "why": wording.why(move),
        }
    return shown
