"""The review of a finished game of Snug Nine, and a second try at any move that lost."""

from dataclasses import dataclass, replace

from django.http import HttpResponse, HttpResponseRedirect
from django.urls import Resolver404, resolve
from django.views.decorators.http import require_safe

from games.drawing import Use
from games.drawing.charts import Curve, Point
from games.engines.nine import coach, figures, wording
from games.engines.nine.board import SQUARE_NAMES
from games.engines.nine.notation import spell
from games.engines.nine.rules import Position
from games.nine import coach_table, drawing
from games.nine.addresses import game_address, game_fields
from games.nine.forms import GameForm
from games.nine.game import NINE
from games.nine.steps import VERDICTS, Step, step_of
from games.views.forms import first_error
from games.views.problems import NoSuchPageError
from games.views.visit import Visit, personal


@dataclass(frozen=True, slots=True)
class ReviewPage:
    verdicts = VERDICTS
    steps: list[Step]
    opening: int
    costliest: Step | None
    skill: int
    sum: str
    curve: Curve
    boards: list[tuple[str, int, drawing.Picture]]
    back: str
    analysis_address: str


@dataclass(frozen=True, slots=True)
class SecondTry:
    key = drawing.Key()
    die: int
    die_number: int
    board: drawing.Picture
    carried: dict[str, str]
    message: str
    answer_address: str
    back: str
    is_wrong: bool = False
    is_right: bool = False


@require_safe
@personal
def review(visit: Visit) -> HttpResponse:
    game, asked, back = _read(visit)
    found = coach.review(coach_table.table(), game)
    places = figures.places_for(found.moves)
    steps = [
        step_of(move, places, game_address("again", game, back, index=move.index))
        for move in found.moves
    ]
    worst = found.costliest.index if found.costliest else 0
    page = ReviewPage(
        steps=steps,
        opening=worst if asked is None else asked,
        costliest=steps[worst] if found.costliest else None,
        skill=found.skill,
        sum=wording.luck_and_skill(found),
        curve=expected_score(found),
        boards=[
            ("Your game", found.score, drawing.picture(game.board)),
            ("The coach’s game", found.coach_score, drawing.picture(found.coach_board)),
            ("Best with hindsight", found.best_score, drawing.picture(found.best_board)),
        ],
        back=back,
        analysis_address=game_address("analysis", game),
    )
    return visit.page("games/nine/review.html", {"page": page})


def expected_score(review: coach.Review) -> Curve:
    places = figures.places_for(review.moves)
    start = figures.shown(review.moves[0].before, places)
    points = [Point("Start", float(start), str(start))]
    for move in review.moves:
        after, label = figures.shown(move.after, places), f"Die {move.index + 1}"
        points.append(Point(label, float(after), str(after), flagged=move is review.costliest))
    return Curve("Your expected score after each die", points)


@require_safe
@personal
def again(visit: Visit) -> HttpResponse:
    """A position with its answer hidden until a best square is chosen: by default the costliest."""
    game, asked, back = _read(visit)
    moves = coach.judge(coach_table.table(), game)
    if not (move := coach.costliest(moves) if asked is None else moves[asked]):
        return HttpResponseRedirect(game_address("review", game, back))

    page = SecondTry(
        die=move.die,
        die_number=move.index + 1,
        board=drawing.picture(move.board, Use.PLAYING),
        carried=game_fields(game) | {"back": back, "index": str(move.index)},
        message="Where does this die do best?",
        answer_address=game_address("review", game, back, index=move.index),
        back=back,
    )
    free = {str(square): square for square in move.options}
    if (square := free.get(visit.request.GET.get("move", ""))) is not None:
        page = _judged(page, replace(move, square=square))
    elif "move" in visit.request.GET:
        page = replace(page, message="Choose one of the free squares.", is_wrong=True)
    return visit.page("games/nine/again.html", {"page": page})


def _judged(page: SecondTry, tried: coach.Move) -> SecondTry:
    is_right, cost = tried.loss < coach.SLIGHT, figures.cost_of(tried)
    if not tried.loss:
        message = "That’s it! No square is better."
    elif is_right:
        message = f"That’s it! It is behind the very best by next to nothing: {cost}."
    else:
        name = SQUARE_NAMES[tried.square]
        message = f"Not the {name} square: it costs {cost} points. Have another look."
    board = drawing.guessed(tried, figures.places_for([tried]))
    return replace(page, board=board, message=message, is_right=is_right, is_wrong=not is_right)


def _read(visit: Visit) -> tuple[Position, int | None, str]:
    form = GameForm(visit.request.GET)
    if not form.is_valid():
        raise NoSuchPageError(first_error(form))
    back = form.cleaned_data["back"]
    is_own = _holds_result(visit, back, form.position)
    return form.position, form.cleaned_data["index"], back if is_own else ""


def _holds_result(visit: Visit, address: str, game: Position) -> bool:
    """Whether this visitor would find this game there. A friend sent the link would not."""
    try:
        match = resolve(address)
    except Resolver404:
        return False
    if match.url_name == "play-test":
        return visit.request.user.is_staff
    if not visit.player or match.namespace != NINE.slug:
        return False
    key = match.kwargs.get("day") or match.kwargs.get("code")
    rounds = visit.player.rounds.filter(game=NINE.slug, key=key or "")
    return rounds.filter(deal=spell(game.dice), moves=spell(game.squares)).exists()
