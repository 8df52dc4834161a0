"""Compares two squares for one die: a small board and the reason, then the figures behind it."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import islice

from games.engines.nine import figures, themes
from games.engines.nine.board import LINES, Line, Square
from games.engines.nine.causes import Contrast, Option, Reason
from games.engines.nine.coach import Move
from games.i18n import gettext
from games.nine import coach_table, drawing, reasons, sentences
from games.nine.pages.tips import ThemeLinks

_MOST_NAMED = 2
"""How many lines the table names. The rest share a row."""


@dataclass(frozen=True, slots=True)
class Row:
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
    rows: list[Row]
    line: Line | None = None
    """The line that the reason is about, if it is about one."""
    is_better_own: bool = False
    """Whether the player chose the better square."""

    @property
    def board(self) -> drawing.Picture:
        """The board as the player left it."""
        return (self.better if self.is_better_own else self.played).board


def comparison_of(move: Move, chosen: Square | None = None) -> Comparison:
    """Compares a move with the better square, or with a right one that the player has `chosen`."""
    squares = move.square, themes.better_square(move) if chosen is None else chosen
    contrast = Contrast(coach_table.table(), move, *squares)
    reason = contrast.reason()

    def half(label: str, side: Option) -> Half:
        board = drawing.lesson_board(side.outlook.board, *squares, reason.line, reason.prize)
        return Half(label, figures.shown(move.options[side.square]), board)

    labels = (
        (gettext("Yours"), gettext("Better"))
        if chosen is None
        else (gettext("Other"), gettext("Yours"))
    )
    halves = half(labels[0], contrast.played), half(labels[1], contrast.better)
    return Comparison(
        reasons.sentence_for(reason),
        ThemeLinks(contrast.theme),
        *halves,
        rows=_with_the_rest(_named_rows(contrast, reason), *halves),
        line=reason.line,
        is_better_own=chosen is not None,
    )


def _named_rows(contrast: Contrast, reason: Reason) -> list[Row]:
    """The reason's line, and then the others that gain most from the better square.

    Two lines that cancel are left out, since all that one of them gains the other loses.
    """
    played, better = contrast.played, contrast.better

    def row(line: Line) -> Row:
        chances = (side.chance(line, reason.prize) for side in (played, better))
        note = sentences.odds(reason.prize, *chances) if line == reason.line else ""
        worths = (round(Decimal(side.worth(line)), 1) for side in (played, better))
        return Row(line.label, note, *worths)

    def interest(line: Line) -> tuple[bool, bool, float]:
        return line == reason.line, line not in contrast.cancelled, contrast.gain[line]

    rows = map(row, sorted(LINES, key=interest, reverse=True))
    return list(islice((each for each in rows if each.better > each.played), _MOST_NAMED))


def _with_the_rest(rows: list[Row], played: Half, better: Half) -> list[Row]:
    """Adds one row for all other lines. It absorbs the rounding, so that the columns add up."""
    rest_played = played.figure - sum((row.played for row in rows), Decimal(0))
    rest_better = better.figure - sum((row.better for row in rows), Decimal(0))
    return [*rows, Row(gettext("The other lines"), "", rest_played, rest_better)]
