"""What the coach shows of one move: its verdict, the better square, the reason and a tip."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice

from django.urls import reverse

from games.engines.nine import coach, themes
from games.engines.nine.board import LINES, Line, Square
from games.engines.nine.causes import Contrast, Option, Reason
from games.engines.nine.coach import Placement
from games.engines.nine.drills import Drill
from games.engines.nine.rules import Position, format_digits
from games.engines.nine.themes import Theme
from games.i18n import format_number, gettext, gettext_noop
from games.nine import coach_table, drawing, sentences

_MOST_NAMED = 2
"""How many lines the table names. The rest share a row."""


def game_fields(position: Position) -> dict[str, str]:
    return {"dice": format_digits(position.dice), "squares": format_digits(position.squares)}


def game_address(page: str, position: Position, back: str = "", *, index: int | None = None) -> str:
    """The URL of a coach's page for a game.

    `back` is its result's URL, and `index` a move to open.
    """
    query = game_fields(position)
    if back:
        query["back"] = back
    if index is not None:
        query["index"] = str(index)
    return reverse(page, query=query)


@dataclass(frozen=True, slots=True)
class Tip:
    name: str
    """The theme's label in a list."""
    title: str
    """The theme as general advice, for /stats/. It may be untrue of any one move."""
    anchor: str = ""
    """The id of the theme's section in the strategy guide."""


TIPS = {
    Theme.FIRST_DIE: Tip(
        gettext_noop("The first die"),
        gettext_noop("Start a 3 in the centre, a 4 or 5 in a corner, and any other die on an edge"),
        "the-first-die",
    ),
    Theme.CLOSING_LINES: Tip(
        gettext_noop("Keeping lines open"),
        gettext_noop("Keep a line open while it can still score well"),
        "keeping-lines-open",
    ),
    Theme.BIGGER_FINISH: Tip(
        gettext_noop("Finishing lines"),
        gettext_noop("Finish a triple, a run or a ten when you can"),
        "finishing-lines",
    ),
    Theme.CASHING_IN: Tip(
        gettext_noop("Waiting for more"),
        gettext_noop("Early in a game, do not hurry to take points"),
        "waiting-for-more",
    ),
    Theme.EQUAL_DICE: Tip(
        gettext_noop("Equal dice"), gettext_noop("Put equal dice in the same line"), "equal-dice"
    ),
    Theme.CENTRE: Tip(
        gettext_noop("The centre"),
        gettext_noop("Keep 1s and 6s out of the centre, and save it for a 3"),
        "the-centre",
    ),
    Theme.COMPANY: Tip(
        gettext_noop("Dice that fit"),
        gettext_noop("Put close numbers, such as 3 and 4, in the same line"),
        "dice-that-fit",
    ),
    Theme.CORNERS: Tip(
        gettext_noop("Corners and edges"),
        gettext_noop("Put 1s and 6s on edges, and better dice in corners"),
        "corners-and-edges",
    ),
}


@dataclass(frozen=True, slots=True)
class ThemeLinks:
    theme: Theme

    @property
    def tip(self) -> Tip:
        return TIPS[self.theme]

    @property
    def guide_address(self) -> str:
        return f"{reverse('guides:page', args=['nine/strategy'])}#{self.tip.anchor}"

    @property
    def training_address(self) -> str:
        return reverse("training", query={"theme": self.theme})


@dataclass(frozen=True, slots=True)
class LineWorth:
    name: str
    note: str
    played: Decimal
    better: Decimal


@dataclass(frozen=True, slots=True)
class Half:
    """One side of a comparison."""

    label: str
    figure: Decimal | int
    board: drawing.Picture


@dataclass(frozen=True, slots=True)
class Comparison:
    """Each side's board shows the die on its own square, and rings the other side's square."""

    template = "games/nine/_comparison.html"
    reason: str
    links: ThemeLinks
    played: Half
    better: Half
    rows: list[LineWorth]
    line: Line | None = None
    """The line that the reason is about, if it is about one."""
    is_better_own: bool = False
    """Whether the player chose the better square."""

    @property
    def board(self) -> drawing.Picture:
        """The board as the player left it."""
        return (self.better if self.is_better_own else self.played).board


def comparison_of(move: Placement, chosen: Square | None = None) -> Comparison:
    """Compares a move with the better square, or with a right one that the player has `chosen`."""
    squares = move.square, themes.better_square(move) if chosen is None else chosen
    contrast = Contrast(coach_table.table(), move, *squares)
    reason = contrast.reason()

    def half(label: str, side: Option) -> Half:
        board = drawing.lesson_board(side.outlook.board, *squares, reason.line, reason.prize)
        return Half(label, coach.shown(move.options[side.square]), board)

    labels = (
        (gettext("Yours"), gettext("Better"))
        if chosen is None
        else (gettext("Other"), gettext("Yours"))
    )
    halves = half(labels[0], contrast.played), half(labels[1], contrast.better)
    return Comparison(
        sentences.sentence_for(reason),
        ThemeLinks(contrast.theme),
        *halves,
        rows=_with_the_rest(_named_rows(contrast, reason), *halves),
        line=reason.line,
        is_better_own=chosen is not None,
    )


def _named_rows(contrast: Contrast, reason: Reason) -> list[LineWorth]:
    """The reason's line, and then the others that gain most from the better square.

    Two lines that cancel are left out, since all that one of them gains the other loses.
    """
    played, better = contrast.played, contrast.better

    def row(line: Line) -> LineWorth:
        chances = (side.chance(line, reason.prize) for side in (played, better))
        note = sentences.odds(reason.prize, *chances) if line == reason.line else ""
        worths = (round(Decimal(side.worth(line)), 1) for side in (played, better))
        return LineWorth(line.label, note, *worths)

    def interest(line: Line) -> tuple[bool, bool, float]:
        return line == reason.line, line not in contrast.cancelled, contrast.gain[line]

    rows = map(row, sorted(LINES, key=interest, reverse=True))
    return list(islice((each for each in rows if each.better > each.played), _MOST_NAMED))


def _with_the_rest(rows: list[LineWorth], played: Half, better: Half) -> list[LineWorth]:
    """Adds one row for all other lines. It absorbs the rounding, so that the columns add up."""
    rest_played = played.figure - sum((row.played for row in rows), Decimal(0))
    rest_better = better.figure - sum((row.better for row in rows), Decimal(0))
    return [*rows, LineWorth(gettext("The other lines"), "", rest_played, rest_better)]


@dataclass(frozen=True, slots=True)
class Judgement:
    move: coach.Placement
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


def judgement_of(move: coach.Placement) -> Judgement:
    luck = coach.shown_luck(move)
    return Judgement(
        move=move,
        verdict=move.verdict or "forced",
        board=drawing.with_square_values(move),
        advice=sentences.advice(move),
        praise=sentences.praise(move),
        comparison=comparison_of(move) if move.loss >= coach.SLIGHT else None,
        cost=coach.format_loss(move),
        luck=("−" if luck < 0 else "+") + format_number(abs(luck)),
    )


def stepper_of(
    moves: Sequence[coach.Placement], index: int, address_of: Callable[[int], str]
) -> dict[str, object]:
    """The tabs that step through a game's moves. Only the open move's reason is worked out."""
    words = {verdict: gettext(each) for verdict, each in sentences.VERDICTS.items()}
    return {
        "tabs": [(move, words[move.verdict], address_of(move.index)) for move in moves],
        "open": judgement_of(moves[index]),
        "legend": {verdict: words[verdict] for verdict in coach.Verdict},
    }
