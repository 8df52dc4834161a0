"""The review of a finished game of Snug Nine."""

from dataclasses import dataclass

from django.http import HttpResponse, HttpResponseRedirect
from django.urls import Resolver404, resolve, reverse
from django.views.decorators.http import require_safe

from games.drawing.charts import Curve, Point
from games.engines.nine import coach, figures
from games.engines.nine.drills import Drill
from games.engines.nine.notation import format_digits
from games.engines.nine.rules import Position
from games.i18n import format_number, gettext
from games.nine import coach_table, drawing, sentences
from games.nine.game import NINE
from games.nine.pages.addresses import game_address
from games.nine.pages.forms import GameForm
from games.nine.pages.steps import Stepper, stepper_of
from games.web.errors import NoSuchPageError
from games.web.forms import first_error
from games.web.visit import Visit, personal


@dataclass(frozen=True, slots=True)
class ReviewPage:
    headline: str
    stepper: Stepper
    skill: int
    sum: str
    curve: Curve
    boards: list[tuple[str, int, drawing.Picture]]
    back: str
    analysis_address: str

    @property
    def stars(self) -> int:
        return coach.stars(self.skill)

    @property
    def star_words(self) -> str:
        return gettext(sentences.STAR_WORDS[self.stars])


@require_safe
@personal
def review(visit: Visit) -> HttpResponse:
    game, index, back = _read(visit)
    found = coach.review(coach_table.table(), game)
    if index is None:
        index = found.costliest.index if found.costliest else 0
    page = ReviewPage(
        headline=sentences.whole_game(found),
        stepper=stepper_of(
            found.moves, index, lambda n: game_address("review", game, back, index=n)
        ),
        skill=found.skill,
        sum=sentences.score_as_a_sum(found),
        curve=expected_score(found),
        boards=[
            (gettext("Your game"), found.score, drawing.scored(game.board)),
            (gettext("The coach’s game"), found.coach_score, drawing.scored(found.coach_board)),
            (gettext("The best possible"), found.best_score, drawing.scored(found.best_board)),
        ],
        back=back,
        analysis_address=game_address("analysis", game),
    )
    return visit.page("games/nine/review.html", {"page": page})


def expected_score(review: coach.Review) -> Curve:
    start = figures.shown(review.moves[0].before)
    points = [Point(gettext("Start"), float(start), format_number(start))]
    for move in review.moves:
        after = figures.shown(move.after)
        label = gettext("Move {number}").format(number=move.index + 1)
        points.append(
            Point(label, float(after), format_number(after), flagged=move is review.lesson)
        )
    return Curve(gettext("The score that you could expect after each move"), points)


@require_safe
@personal
def again(visit: Visit) -> HttpResponse:
    """Redirects to training for one move of a game, by default its costliest."""
    game, index, back = _read(visit)
    moves = coach.judge(coach_table.table(), game)
    if not (move := coach.costliest(moves) if index is None else moves[index]):
        return HttpResponseRedirect(game_address("review", game, back))
    query = {"positions": Drill(move.board, move.die).encoded}
    if guess := visit.request.GET.get("move"):
        query["move"] = guess
    return HttpResponseRedirect(reverse("training", query=query))


def _read(visit: Visit) -> tuple[Position, int | None, str]:
    form = GameForm(visit.request.GET)
    if not form.is_valid():
        raise NoSuchPageError(first_error(form))
    back = form.cleaned_data["back"]
    is_own = _holds_result(visit, back, form.position)
    return form.position, form.cleaned_data["index"], back if is_own else ""


def _holds_result(visit: Visit, address: str, game: Position) -> bool:
    """Whether this visitor would see this game at that URL. A friend with the link would not."""
    try:
        match = resolve(address) if address else None
    except Resolver404:
        return False
    if match and match.url_name == "play-test":
        return visit.request.user.is_staff
    if not match or not visit.player or match.namespace != NINE.slug:
        return False
    key = match.kwargs.get("day") or match.kwargs.get("code")
    rounds = visit.player.rounds.filter(game=NINE.slug, key=key or "")
    return rounds.filter(deal=format_digits(game.dice), moves=format_digits(game.squares)).exists()
