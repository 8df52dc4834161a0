"""Snug Nine's dice, squares and boards, for pages and for the examples in guides."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, ClassVar

from django.template.loader import render_to_string

from games.drawing import Use, parse_board
from games.engines.nine import coach
from games.engines.nine.board import (
    FACES,
    FREE,
    LINES,
    MAJOR_PATTERNS,
    SQUARES,
    Board,
    Die,
    Line,
    Pattern,
    Square,
    pattern_of,
    score,
    square_name,
)
from games.engines.nine.coach import Choice, Placement, shown
from games.engines.nine.drills import Drill
from games.engines.nine.share import highest_patterns
from games.i18n import capitalized, format_number, gettext, gettext_noop, or_list, pgettext
from games.nine import coach_table
from games.values import spaced

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Which places of a 3x3 pattern each face fills."""
_RINGED = {
    "played": gettext_noop("{label}, the weaker square, dashed"),
    "better": gettext_noop("{label}, the better square"),
    "next": gettext_noop("{label}, the square with the ring"),
    "parting": gettext_noop("{label}, the die to compare"),
}
_ARROWS = ("←", "←", "←", "↑", "↑", "↑", "↖", "↗")


@dataclass(frozen=True, slots=True)
class Face:
    template: ClassVar = "games/nine/_die.html"
    die: Die

    @property
    def pips(self) -> str:
        """An SVG path of strokes with no length, which round caps turn into dots."""
        return "".join(f"M{3 + int(p) % 3 * 3} {3 + int(p) // 3 * 3}h0" for p in _PIPS[self.die])


@dataclass(frozen=True, slots=True)
class Cell:
    square: Square
    die: Die
    use: Use
    lit: str = ""
    """The name of the pattern that the latest move made through this square."""
    worth: str = ""
    best: bool = False
    played: bool = False
    ring: str = ""
    """`played`, `better`, `next` or `parting`, if a lesson is about this square."""
    tint: str = ""
    """The name of the pattern whose colour this square's die takes."""

    @property
    def template(self) -> str:
        return f"games/nine/_square_{'button' if self.use is Use.PLAYING else 'picture'}.html"

    @property
    def classes(self) -> str:
        flags = {
            "square": True,
            f"lit {self.lit}": self.lit,
            f"tinted {self.tint}": self.tint,
            "best": self.best,
            "yours": self.played,
            f"ring-{self.ring}": self.ring,
        }
        return " ".join(name for name, is_set in flags.items() if is_set)

    @property
    def face(self) -> Face | None:
        return Face(self.die) if self.die else None

    @property
    def mark(self) -> str:
        marks = (pgettext("square", "you"), self.played), (pgettext("square", "best"), self.best)
        return ", ".join(word for word, is_so in marks if is_so)

    @property
    def label(self) -> str:
        content = self.die or gettext("empty")
        if self.worth:
            content = gettext("empty, worth {points}").format(points=self.worth) + f" {self.mark}"
        label = f"{capitalized(square_name(self.square))}: {content}".strip()
        return gettext(_RINGED[self.ring]).format(label=label) if self.ring else label


@dataclass(frozen=True, slots=True)
class Chip:
    """The label at the end of a line: its points, or an arrow until the line is full."""

    template: ClassVar = "games/nine/_chip.html"
    index: int
    pattern: Pattern | None
    fresh: bool
    dice: str = ""
    """A full line's dice, for a screen reader: "4 5 6"."""

    @property
    def name(self) -> str:
        return gettext(LINES[self.index].name)

    @property
    def arrow(self) -> str:
        return _ARROWS[self.index]


@dataclass(frozen=True, slots=True)
class Stroke:
    """A stroke drawn along a line, in a pattern's colour."""

    index: int
    pattern: Pattern
    to_chip: bool = False

    @property
    def path(self) -> str:
        """The stroke's SVG path, on a board three units square.

        It may reach on to the line's chip.
        """
        (y, x), _, (end_y, end_x) = (divmod(square, 3) for square in LINES[self.index].squares)
        reach = 1.38 if self.to_chip else 1
        return f"M{x}.5 {y}.5l{(end_x - x) * reach:g} {(end_y - y) * reach:g}"


@dataclass(frozen=True, slots=True)
class Picture:
    template: ClassVar = "games/nine/_board.html"
    cells: tuple[Cell, ...]
    chips: tuple[Chip, ...]
    strokes: tuple[Stroke, ...] | None = None

    @property
    def is_playable(self) -> bool:
        return self.cells[0].use is Use.PLAYING


# There are only a few thousand different cells, and a move draws nine.
_cell = cache(Cell)


def picture(
    board: Board,
    use: Use = Use.PICTURE,
    *,
    points: bool = True,
    latest: Square | None = None,
    choice: Choice | None = None,
) -> Picture:
    """A board, with its lines' points unless told otherwise.

    `latest` lights up the lines that this square has just filled. `choice` writes what each free
    square is worth on it, and marks the best and, for a move, the one played.
    """
    chips, lit = [], dict.fromkeys(SQUARES, Pattern.NONE)
    for index, line in enumerate(LINES):
        dice = line.dice(board)
        pattern = None if FREE in dice else pattern_of(dice)
        fresh = pattern is not None and latest in line.squares
        chips.append(Chip(index, pattern, fresh, "" if pattern is None else spaced(dice)))
        if fresh and pattern:
            lit.update({square: max(lit[square], pattern) for square in line.squares})

    cells = [_cell(s, board[s], use, lit[s].word if lit[s] else "") for s in SQUARES]
    if choice:
        best, played = choice.best_squares, choice.square if isinstance(choice, Placement) else None
        for square, worth in choice.options.items():
            cells[square] = Cell(
                square,
                FREE,
                use,
                worth=format_number(shown(worth)),
                best=square in best,
                played=square == played,
            )
    return Picture(tuple(cells), tuple(chips) if points else ())


def with_square_values(choice: Choice) -> Picture:
    """The board as it stood, with what each free square was worth."""
    return picture(choice.board, points=False, choice=choice)


def scored(board: Board, use: Use = Use.PICTURE, *, points: bool = True) -> Picture:
    """A full board: each die has its share colour, and each line of ten or more has a stroke."""
    made = enumerate(pattern_of(line.dice(board)) for line in LINES)
    strokes = tuple(Stroke(index, each, points) for index, each in made if each in MAJOR_PATTERNS)
    tints = (each.word if each in MAJOR_PATTERNS else "" for each in highest_patterns(board))
    cells = tuple(_cell(s, board[s], use, tint=tint) for s, tint in enumerate(tints))
    return Picture(cells, picture(board, use).chips if points else (), strokes)


def with_ring(plain: Picture, square: Square, ring: str) -> Picture:
    cells = (replace(cell, ring=ring) if cell.square == square else cell for cell in plain.cells)
    return replace(plain, cells=tuple(cells))


def lesson_board(
    board: Board, played: Square, better: Square, line: Line | None, prize: Pattern
) -> Picture:
    """A board with two squares ringed, and a reason's line marked in the colour of its prize."""
    rings, marked = {played: "played", better: "better"}, line.squares if line else ()
    cells = (
        _cell(
            s, board[s], Use.PICTURE, ring=rings.get(s, ""), tint=prize.word if s in marked else ""
        )
        for s in SQUARES
    )
    return Picture(tuple(cells), (), (Stroke(LINES.index(line), prize),) if line else ())


@dataclass(frozen=True, slots=True)
class Key:
    """The scoring key: an example of each pattern, scored by the engine."""

    template: ClassVar = "games/nine/_key.html"

    @property
    def rows(self) -> list[tuple[Pattern, str, list[Face]]]:
        examples = {
            gettext("Three the same"): (4, 4, 4),
            gettext("Numbers in a row, in any order"): (3, 5, 4),
            gettext("Adds up to ten"): (6, 3, 1),
            gettext("Two the same"): (2, 5, 2),
        }
        return [(pattern_of(dice), test, [*map(Face, dice)]) for test, dice in examples.items()]


def board_context(
    board: object, caption: str = "", die: int | None = None, fold: str = "", lines: bool = False
) -> dict[str, Any]:
    """The context of `guides/_nine.html`. The parameters are the keys of a fenced block."""
    dice = parse_board(board, ".123456", len(SQUARES))
    context: dict[str, Any] = {"caption": caption, "board": picture(dice)}
    if lines and FREE in dice:
        raise ValueError("`lines` needs a full board")
    if fold and die is None:
        raise ValueError("`fold` needs a `die`")
    if lines:
        rows = [(line.label, line.dice(dice), pattern_of(line.dice(dice))) for line in LINES]
        context |= {"lines": rows, "total": score(dice)}
    if die is not None:
        if die not in FACES or FREE not in dice:
            raise ValueError(f"a {die!r} cannot be placed on {board!r}")
        choice = coach.weigh(coach_table.table(), dice, die)
        context |= {
            "die": die,
            "fold": fold,
            "drill": Drill(dice, die).encoded,
            "answer": with_square_values(choice),
            "best": or_list(map(square_name, choice.best_squares)),
        }
    return context


def inline_dice(code: str) -> str:
    """`dice 354` in a code span is drawn as dice. Empty for any other code."""
    if not (found := re.fullmatch(r"dice ([1-6]{1,9})", code)):
        return ""
    return render_to_string("guides/_dice.html", {"faces": [*map(int, found[1])]}).strip()
