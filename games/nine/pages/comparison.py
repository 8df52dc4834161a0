"""Compares two squares for one die: the reason, two boards, and each line's expected points."""

from dataclasses import dataclass
from decimal import Decimal

from games.engines.nine import figures, lessons, themes
from games.engines.nine.board import LINES, LINES_THROUGH, Square
from games.engines.nine.coach import Move
from games.engines.nine.contrast import Contrast, Edge, Side, contrast
from games.engines.nine.scoring import Pattern
from games.nine import coach_table, drawing
from games.nine.pages.tips import ThemeLinks

_OTHERS = {4: "four", 5: "five", 6: "six", 7: "seven"}


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    note: str
    played: Decimal
    better: Decimal


@dataclass(frozen=True, slots=True)
class Half:
    label: str
    figure: Decimal | int
    board: drawing.Picture


@dataclass(frozen=True, slots=True)
class Comparison:
    template = "games/nine/_comparison.html"
    reason: str
    links: ThemeLinks
    played: Half
    better: Half
    rows: list[Row]


def compare(move: Move, places: int, *, chosen: Square | None = None) -> Comparison:
    """Compares a move with the better square, or with a right one that the player has `chosen`."""
    better = themes.better_square(move) if chosen is None else chosen
    facts = contrast(coach_table.table(), move, move.square, better)
    totals = [figures.shown(move.options[square], places) for square in (move.square, better)]
    if chosen is None:
        labels, subject = ("Yours", "Better"), "Yours"
    else:
        labels, subject = ("Weaker", "Yours"), lessons.named(move.square).capitalize()
    return Comparison(
        reason=lessons.reason(facts, subject),
        links=ThemeLinks(themes.theme_of(move)),
        played=Half(labels[0], totals[0], _board(facts, facts.played)),
        better=Half(labels[1], totals[1], _board(facts, facts.better)),
        rows=_rows(facts, totals[0], totals[1], places),
    )


def _edges(facts: Contrast) -> list[Edge]:
    return [edge for edge in (*facts.gains, facts.favour) if edge]


def _board(facts: Contrast, side: Side) -> drawing.Picture:
    """One side's board.

    A line has its pattern's colour where it is ahead, and is faint elsewhere.
    """
    is_better = side is facts.better
    if facts.gains:
        ahead = facts.gains if is_better else _edges(facts)[len(facts.gains) :]
        lines = {edge.index: Pattern.NONE for edge in facts.gains[:1]}
        lines |= {edge.index: edge.prize for edge in ahead}
    else:
        lines = {LINES.index(line): Pattern.NONE for line in LINES_THROUGH[side.square]}
    return drawing.comparison_board(side.outlook.board, side.square, lines, is_better=is_better)


def _rows(facts: Contrast, played: Decimal, better: Decimal, places: int) -> list[Row]:
    """The table's rows: the lines that matter, then the rest, which absorb the rounding."""
    worths = facts.played.outlook.worths, facts.better.outlook.worths
    chances = facts.played.outlook.chances, facts.better.outlook.chances
    notes = {
        edge.index: lessons.odds(edge.prize, *(each[edge.index][edge.prize] for each in chances))
        for edge in _edges(facts)
    }
    if not notes:
        uncancelled = facts.better.lines + facts.played.lines
        telling = [n for n in uncancelled if worths[1][n] > worths[0][n]] or range(len(LINES))
        by_gain = sorted(telling, key=lambda index: worths[0][index] - worths[1][index])
        notes = dict.fromkeys(by_gain[:2], "")

    rows = [
        Row(
            LINES[index].name.capitalize(),
            note,
            *(round(Decimal(w[index]), places) for w in worths),
        )
        for index, note in notes.items()
    ]
    rest = played - sum(row.played for row in rows), better - sum(row.better for row in rows)
    return [*rows, Row(f"The other {_OTHERS[len(LINES) - len(rows)]} lines", "", *rest)]
