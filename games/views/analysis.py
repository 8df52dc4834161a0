"""The analysis board: the coach on any whole or partial game of Snug Nine."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import coach_table
from games.drawing import Use
from games.drawing import nine as drawing
from games.engines.errors import RulesError
from games.engines.nine import coach, notation, wording
from games.engines.nine.board import FACES
from games.engines.nine.figures import shown
from games.engines.nine.rules import Position, replay
from games.views.addresses import game_address, game_fields
from games.views.review import step


@require_safe
def analysis(request: HttpRequest) -> HttpResponse:
    dice, squares = request.GET.get("dice", ""), request.GET.get("squares", "")
    position, error = Position(()), ""
    try:
        position = notation.parse_position(dice, squares)
        if tapped := request.GET.get("move"):
            position = notation.parse_position(dice, squares + tapped)
            return HttpResponseRedirect(game_address("analysis", position))
    except RulesError as refusal:
        error = str(refusal)
    context = _context(position) | {"dice": dice, "squares": squares, "error": error}
    return render(request, "games/nine/analysis.html", context, status=400 if error else 200)


def _context(position: Position) -> dict[str, Any]:
    table, die, placed = coach_table.table(), position.in_hand, len(position.squares)
    steps = [step(move) for move in coach.judge(table, position)]
    choice = coach.weigh(table, position.board, die) if die else None
    context: dict[str, Any] = {
        "position": position,
        "carried": game_fields(position),
        "board": drawing.picture(
            position.board, Use.PLAYING if die else Use.PICTURE, choice=choice
        ),
        "expected": shown(choice.top if choice else table.worth(position.board)),
        "steps": steps,
        "verdicts": [*coach.Verdict],
        "opening_step": steps[-1] if steps else None,
    }
    if position.dice:
        # A step back puts away the die in hand, or else picks up the last one placed.
        dice = position.dice[:placed]
        before = replay(dice, position.squares if die else position.squares[:-1])
        context["undo_address"] = game_address("analysis", before)
    if position.finished:
        review = coach.review(table, position)
        return context | {
            "review": review,
            "opening_step": steps[review.costliest.index if review.costliest else 0],
            "sum": wording.luck_and_skill(review),
            "review_address": game_address("review", position),
        }
    rolls = {face: replace(position, dice=(*position.dice[:placed], face)) for face in FACES}
    return context | {"rolls": {face: game_address("analysis", p) for face, p in rolls.items()}}
