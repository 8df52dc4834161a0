"""A judged move, as the result, the review, coach mode and the analysis board all show it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.urls import reverse

from games.engines.nine import coach, figures
from games.engines.nine.drills import Drill
from games.i18n import format_number, gettext
from games.nine import drawing, sentences
from games.nine.pages.comparison import Comparison, comparison_of


@dataclass(frozen=True, slots=True)
class Step:
    move: coach.Move
    verdict: str
    """The verdict's slug, which is also a CSS class."""
    board: drawing.Picture
    """The board before the move, with what each free square was worth."""
    advice: str
    praise: str
    comparison: Comparison | None
    """The played square beside the better one, if the move lost half a point or more."""
    cost: str
    luck: str

    @property
    def verdict_words(self) -> str:
        return gettext(sentences.VERDICTS[self.move.verdict])

    @property
    def training_address(self) -> str:
        """The URL of a training set that starts with this move."""
        return reverse("training", query={"first": Drill(self.move.board, self.move.die).encoded})


@dataclass(frozen=True, slots=True)
class Stepper:
    """The tabs that step through a game's moves. Only the open move's reason is worked out."""

    template = "games/nine/_stepper.html"
    verdicts = tuple(coach.Verdict)
    tabs: list[tuple[coach.Move, str, str]]
    """Each move, with its verdict in words and its URL."""
    open: Step

    @property
    def legend(self) -> dict[str, str]:
        return {verdict: gettext(sentences.VERDICTS[verdict]) for verdict in self.verdicts}


def judged_step(move: coach.Move) -> Step:
    luck = figures.shown_luck(move)
    return Step(
        move=move,
        verdict=move.verdict or "forced",
        board=drawing.with_square_values(move),
        advice=sentences.advice(move),
        praise=sentences.praise(move),
        comparison=comparison_of(move) if move.loss >= coach.SLIGHT else None,
        cost=figures.format_loss(move),
        luck=("−" if luck < 0 else "+") + format_number(abs(luck)),
    )


def stepper_of(
    moves: Sequence[coach.Move], index: int, address_of: Callable[[int], str]
) -> Stepper:
    tabs = [
        (move, gettext(sentences.VERDICTS[move.verdict]), address_of(move.index)) for move in moves
    ]
    return Stepper(tabs, judged_step(moves[index]))
