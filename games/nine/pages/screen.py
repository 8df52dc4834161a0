"""Snug Nine's screens. Until the round ends they show no later die and no best score."""

from dataclasses import dataclass

from django.utils.text import get_text_list

from games.drawing import Use
from games.engines.nine import coach, figures, lessons, themes, wording
from games.engines.nine.board import SQUARE_NAMES, Die
from games.engines.nine.drills import WORTH_TRAINING
from games.engines.nine.rules import Position
from games.engines.nine.scoring import score
from games.nine import coach_table, drawing
from games.nine.game import NINE
from games.nine.pages.addresses import game_address
from games.nine.pages.duel import Duel, duel
from games.nine.pages.steps import Step, step_of
from games.play.scene import Scene, Screen
from games.web import preferences

RULES = "Tap a square for each die. Lines score for triples, runs, tens and pairs."


@dataclass(frozen=True, slots=True, kw_only=True)
class Playing(Screen):
    template = "games/nine/_playing.html"
    key = drawing.Key()
    board: drawing.Picture
    face: Die
    die_number: int
    points: int
    coaching: bool
    last_step: Step | None
    waiting_lines: list[tuple[str, str]]
    """`last_step` and `waiting_lines` are filled only in coach mode."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Result(Screen):
    template = "games/nine/_result.html"
    board: drawing.Picture
    score: int
    best_score: int
    costliest: Step | None
    headline: str
    praise: str
    has_drills: bool
    review_address: str
    share_text: str
    figure_beside: str
    duel: Duel | None


def screen(scene: Scene) -> Playing | Result:
    position = NINE.replay(scene.round.deal, scene.round.played)
    if position.in_hand is None:
        return _result(scene, position)
    return _playing(scene, position, position.in_hand)


def _playing(scene: Scene, position: Position, face: Die) -> Playing:
    request, placed = scene.visit.request, len(position.squares)
    coaching = not scene.puzzle.day and preferences.is_on(request, "coach")
    message = wording.last_move(position) if placed else RULES
    hint = last_step = None
    if coaching and placed:
        move = coach.judge(coach_table.table(), position)[-1]
        last_step = step_of(move, figures.places_for([move]))
    # The URL names the die, because it may stay in the browser's bar after that die is placed.
    if coaching and request.GET.get("hint") == str(placed):
        hint = coach.weigh(coach_table.table(), position.board, face)
        message = f"Hint: {get_text_list([SQUARE_NAMES[each] for each in hint.best_squares])}."
    latest = position.squares[-1] if placed else None
    board = drawing.picture(position.board, Use.PLAYING, latest=latest, choice=hint)
    if last_step and last_step.comparison and not hint:
        board = drawing.with_ring(board, themes.better_square(last_step.move), "better")
    return Playing(
        message=message,
        board=board,
        face=face,
        die_number=placed + 1,
        points=score(position.board),
        coaching=coaching,
        last_step=last_step,
        waiting_lines=lessons.waiting_lines(position.board) if coaching else [],
    )


def _result(scene: Scene, position: Position) -> Result:
    review = coach.review(coach_table.table(), position)
    # Only one move's figures are shown, so no other's rounding need add decimals to them.
    places = figures.places_for([review.costliest] if review.costliest else [])
    return Result(
        message=wording.closing(review),
        board=drawing.scored(position.board, Use.FINISHED),
        score=review.score,
        best_score=review.best_score,
        costliest=step_of(review.costliest, places) if review.costliest else None,
        headline=wording.headline(review),
        praise=lessons.praise_best_find(review.moves, places),
        has_drills=any(move.loss >= WORTH_TRAINING for move in review.moves),
        review_address=game_address("review", position, back=scene.address),
        share_text=scene.share_text,
        figure_beside=f"Skill {review.skill} of 100",
        duel=duel(position, NINE.replay(rival.deal, rival.moves))
        if (rival := scene.rival)
        else None,
    )
