"""The review of a finished game of Snug Nine, and a second try at any move that lost."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import coach_table
from games.drawing import Use
from games.drawing import nine as drawing
from games.engines.nine import coach, figures, notation, wording
from games.engines.nine.board import SQUARE_NAMES
from games.engines.nine.rules import Position
from games.views import charts
from games.views.addresses import game_address, game_fields, local_address
from games.views.problems import or_404


def step(move: coach.Move) -> dict[str, Any]:
    """One move as `_steps.html` shows it."""
    return {
        "move": move,
        "board": drawing.weighed(move),
        "advice": wording.advice(move),
        "why": wording.why(move),
        "cost": figures.cost_of(move),
        "luck": f"{figures.shown_luck(move):+}".replace("-", "−"),
    }


@require_safe
def review(request: HttpRequest) -> HttpResponse:
    game, back = _read(request)
    found = coach.review(coach_table.table(), game)
    again_address = game_address("again", game, back)
    steps = [step(move) | {"again": f"{again_address}&index={move.index}"} for move in found.moves]
    context = {
        "review": found,
        "steps": steps,
        "verdicts": [*coach.Verdict],
        "opening_step": steps[found.costliest.index if found.costliest else 0],
        "sum": wording.luck_and_skill(found),
        "curve": charts.expected_score(found),
        "boards": [
            ("Your game", found.score, drawing.picture(game.board)),
            ("The coach’s game", found.coach_score, drawing.picture(found.coach_board)),
            ("Best with hindsight", found.best_score, drawing.picture(found.best_board)),
        ],
        "back": back,
        "analysis_address": game_address("analysis", game),
    }
    return render(request, "games/nine/review.html", context)


@require_safe
def again(request: HttpRequest) -> HttpResponse:
    """A position with its answer hidden until a best square is chosen: by default the costliest."""
    game, back = _read(request)
    review_address = game_address("review", game, back)
    moves = coach.judge(coach_table.table(), game)
    asked = {str(move.index): move for move in moves}.get(request.GET.get("index", ""))
    if not (move := asked or coach.costliest(moves)):
        return HttpResponseRedirect(review_address)

    context: dict[str, Any] = {
        "move": move,
        "board": drawing.picture(move.board, Use.PLAYING),
        "carried": game_fields(game) | {"back": back, "index": move.index},
        "review_address": review_address,
        "key": drawing.Key(),
    }
    free = {str(square): square for square in move.options}
    if (square := free.get(request.GET.get("move", ""))) is not None:
        tried = replace(move, square=square)
        context |= {
            "tried": tried,
            "cost": figures.cost_of(tried),
            "square_name": SQUARE_NAMES[square],
            "board": drawing.guessed(tried),
        }
    elif "move" in request.GET:
        context["notice"] = "Choose one of the free squares."
    return render(request, "games/nine/again.html", context)


def _read(request: HttpRequest) -> tuple[Position, str]:
    with or_404():
        game = notation.parse_game(request.GET.get("dice", ""), request.GET.get("squares", ""))
    return game, local_address(request.GET.get("back", ""))
