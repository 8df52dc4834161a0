"""The analysis board: the coach on any whole or partial game of Snug Nine."""

from dataclasses import dataclass, replace
from decimal import Decimal

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.drawing import Use
from games.engines.errors import RulesError
from games.engines.nine import coach, figures
from games.engines.nine.board import FACES, Die
from games.engines.nine.rules import Position, replay
from games.i18n import gettext
from games.nine import coach_table, drawing, sentences
from games.nine.game import NINE
from games.nine.pages.addresses import game_address, game_fields
from games.nine.pages.forms import PositionForm
from games.nine.pages.steps import Stepper, stepper_of
from games.play.cells import read_cells
from games.web.forms import first_error

_FROM_ONE = str.maketrans("012345678", "123456789")


@dataclass(frozen=True, slots=True)
class AnalysisPage:
    position: Position
    board: drawing.Picture
    expected: Decimal
    stepper: Stepper | None
    review: coach.Review | None
    dice: str = ""
    squares: str = ""
    """`dice` and `squares` are the form's fields, as they were typed."""
    error: str = ""
    notice: str = ""

    @property
    def carried(self) -> dict[str, str]:
        return game_fields(self.position)

    @property
    def message(self) -> str:
        if self.review:
            return sentences.score_as_a_sum(self.review)
        if self.position.in_hand:
            return gettext("Each number is the final score to expect. Tap one to place the die.")
        return gettext("Tap a die to see how good each square is for it.")

    @property
    def rolls(self) -> dict[Die, str]:
        """For each face, the URL of this board with that face in hand."""
        placed = self.position.dice[: len(self.position.squares)]
        rolled = {face: replace(self.position, dice=(*placed, face)) for face in FACES}
        return {face: game_address("analysis", each) for face, each in rolled.items()}

    @property
    def undo_address(self) -> str:
        """The URL one step back: without the die in hand, or else with the last die picked up."""
        dice, squares = self.position.dice, self.position.squares
        before = replay(dice[: len(squares)], squares if self.position.in_hand else squares[:-1])
        return game_address("analysis", before)

    @property
    def review_address(self) -> str:
        return game_address("review", self.position)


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
    page = replace(
        _page(shown.position, form.cleaned_data.get("index")),
        dice=request.GET.get("dice", ""),
        squares=squares if form.first_square else squares.translate(_FROM_ONE),
        error=first_error(form),
        notice=notice,
    )
    status = 400 if page.error else 200
    return render(request, "games/nine/analysis.html", {"page": page}, status=status)


def _page(position: Position, index: int | None) -> AnalysisPage:
    table, die = coach_table.table(), position.in_hand
    moves = coach.judge(table, position)
    choice = coach.weigh(table, position.board, die) if die else None
    review = coach.review(table, position) if position.finished else None
    if index is None or index >= len(moves):
        index = review.costliest.index if review and review.costliest else len(moves) - 1

    def address_of(index: int) -> str:
        return game_address("analysis", position, index=index)

    return AnalysisPage(
        position=position,
        board=drawing.scored(position.board)
        if review
        else drawing.picture(position.board, Use.PLAYING if die else Use.PICTURE, choice=choice),
        expected=figures.shown(choice.top if choice else table.worth(position.board)),
        stepper=stepper_of(moves, index, address_of) if moves else None,
        review=review,
    )
