"""The review of a finished game, and the analysis board. Their URLs hold the whole game."""

from dataclasses import replace

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import Resolver404, resolve, reverse
from django.views.decorators.http import require_safe

from games.drawing import Use
from games.drawing.charts import Curve, Point
from games.engines.errors import RulesError
from games.engines.nine import coach, rules
from games.engines.nine.board import FACES
from games.engines.nine.drills import Drill
from games.engines.nine.rules import Position, format_digits, replay
from games.i18n import format_number, gettext
from games.nine import coach_table, drawing, sentences
from games.nine.game import NINE
from games.nine.pages.lessons import game_address, game_fields, stepper_of
from games.values import read_cells
from games.web.errors import NoSuchPageError
from games.web.forms import as_validation_error, first_error, local_address
from games.web.visit import Visit, personal

_FROM_ONE = str.maketrans("012345678", "123456789")


class PositionForm(forms.Form):
    """A whole or partial game, and the index of the move to open."""

    dice = forms.CharField(required=False)
    squares = forms.CharField(required=False)
    index = forms.Field(required=False)
    position = Position(())

    def clean_index(self) -> int | None:
        return {str(index): index for index in range(9)}.get(self.cleaned_data["index"])

    def clean(self) -> None:
        if not self.errors:
            with as_validation_error():
                self.position = self.parse(self.cleaned_data["dice"], self.cleaned_data["squares"])

    def parse(self, dice: str, squares: str) -> Position:
        return rules.parse_position(dice, squares, self.first_square)

    @property
    def first_square(self) -> int:
        """The top left square's number: 0 in URLs, and 1 in the typed form, to match the keys."""
        return 1 if self.data.get(self.add_prefix("first")) == "1" else 0


class GameForm(PositionForm):
    """A finished game, and the URL of its result."""

    back = forms.Field(required=False)

    def parse(self, dice: str, squares: str) -> Position:
        return rules.parse_game(dice, squares)

    def clean_back(self) -> str:
        return local_address(self.cleaned_data["back"] or "")


@require_safe
@personal
def review(visit: Visit) -> HttpResponse:
    game, index, back = _read(visit)
    found = coach.review(coach_table.table(), game)
    if index is None:
        index = found.costliest.index if found.costliest else 0
    context = {
        "review": found,
        "headline": sentences.whole_game(found),
        "star_words": gettext(sentences.STAR_WORDS[found.stars]),
        "sum": sentences.score_as_a_sum(found),
        "curve": expected_score(found),
        "stepper": stepper_of(
            found.moves, index, lambda n: game_address("review", game, back, index=n)
        ),
        "boards": [
            (gettext("Your game"), found.score, drawing.scored(game.board)),
            (gettext("The coach’s game"), found.coach_score, drawing.scored(found.coach_board)),
            (gettext("The best possible"), found.best_score, drawing.scored(found.best_board)),
        ],
        "back": back,
        "analysis_address": game_address("analysis", game),
    }
    return visit.page("games/nine/review.html", context)


def expected_score(review: coach.Review) -> Curve:
    start = coach.shown(review.moves[0].before)
    points = [Point(gettext("Start"), float(start), format_number(start))]
    for move in review.moves:
        after = coach.shown(move.after)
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


@require_safe
def analysis(request: HttpRequest) -> HttpResponse:
    form, notice = PositionForm(request.GET), ""
    if form.is_valid() and (tapped := request.GET.get("move")):
        try:
            moves = [*((square,) for square in form.position.squares), read_cells(tapped)]
            played = NINE.replay(game_fields(form.position)["dice"], moves)
            return HttpResponseRedirect(game_address("analysis", played))
        except RulesError as refusal:
            notice = str(refusal)
    if form.is_valid() and form.first_square:
        return HttpResponseRedirect(game_address("analysis", form.position))
    squares, before = request.GET.get("squares", ""), PositionForm(request.GET, prefix="was")
    shown = before if form.errors and before.is_valid() else form  # A typo leaves the board alone.
    context = _coach_on(shown.position, form.cleaned_data.get("index")) | {
        "dice": request.GET.get("dice", ""),
        "squares": squares if form.first_square else squares.translate(_FROM_ONE),
        "error": first_error(form),
        "notice": notice,
    }
    return render(request, "games/nine/analysis.html", context, status=400 if form.errors else 200)


def _coach_on(position: Position, index: int | None) -> dict[str, object]:
    table, die, squares = coach_table.table(), position.in_hand, position.squares
    moves, placed = coach.judge(table, position), position.dice[: len(squares)]
    choice = coach.weigh(table, position.board, die) if die else None
    review = coach.review(table, position) if position.finished else None
    if index is None or index >= len(moves):
        index = review.costliest.index if review and review.costliest else len(moves) - 1
    if review:
        board, message = drawing.scored(position.board), sentences.score_as_a_sum(review)
    elif die:
        board = drawing.picture(position.board, Use.PLAYING, choice=choice)
        message = gettext("Each number is the final score to expect. Tap one to place the die.")
    else:
        board = drawing.picture(position.board)
        message = gettext("Tap a die to see how good each square is for it.")

    def address_of(index: int) -> str:
        return game_address("analysis", position, index=index)

    return {
        "position": position,
        "carried": game_fields(position),
        "board": board,
        "message": message,
        "expected": coach.shown(choice.top if choice else table.worth(position.board)),
        "stepper": moves and stepper_of(moves, index, address_of),
        "review": review,
        "review_address": game_address("review", position),
        "rolls": {
            face: game_address("analysis", replace(position, dice=(*placed, face)))
            for face in FACES
        },
        # One step back is without the die in hand, or else with the last die picked up.
        "undo_address": game_address("analysis", replay(placed, squares if die else squares[:-1])),
    }
