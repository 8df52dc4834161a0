"""Training positions: a board and a die. Any square that loses less than half a point is right."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from games.engines.draws import Seed, draw, seed_of
from games.engines.errors import MalformedError
from games.engines.nine import coach, themes
from games.engines.nine.board import EMPTY, FACES, FREE, SYMMETRIES, Board, Die, Square, with_die
from games.engines.nine.expectation import POINT, CoachTable
from games.engines.nine.rules import format_digits
from games.engines.nine.themes import Theme
from games.i18n import gettext

WORTH_TRAINING = POINT
"""A player's move becomes a training position if it lost at least this much."""
_TRAP = 2 * POINT


@dataclass(frozen=True, slots=True)
class Drill:
    board: Board
    die: Die

    @classmethod
    def read(cls, text: str) -> "Drill":
        """Parses `4564200004`: the board, with 0 for a free square, and then the die."""
        is_well_formed = len(text) == 10 and set(text) <= set(format_digits([FREE, *FACES]))
        if not is_well_formed or text[9] == "0" or "0" not in text[:9]:
            raise MalformedError(
                gettext("{text} is not a board with a free square, and a die.").format(
                    text=repr(text[:20])
                )
            )
        *board, die = map(int, text)
        return cls(tuple(board), die)

    @property
    def encoded(self) -> str:
        return format_digits((*self.board, self.die))

    @property
    def turnings(self) -> list["Drill"]:
        """This position's eight rotations and reflections, beginning with itself."""
        return [Drill(tuple(self.board[s] for s in each), self.die) for each in SYMMETRIES]

    @property
    def key(self) -> str:
        """A string that is the same for all of this position's rotations and reflections."""
        return min(each.encoded for each in self.turnings)

    def disguised(self, number: int) -> "Drill":
        """A rotation or reflection that looks different from this position, if there is one."""
        others = [each for each in self.turnings if each != self] or [self]
        return others[number % len(others)]

    def move(self, table: CoachTable, square: Square) -> coach.Placement:
        return next(each for each in self.moves(table) if each.square == square)

    def moves(self, table: CoachTable) -> list[coach.Placement]:
        options, before = table.options(self.board, self.die), table.worth(self.board)
        index = len(self.board) - len(options)
        return [coach.Placement(self.board, self.die, options, index, s, before) for s in options]


def fresh(table: CoachTable, code: str, theme: Theme) -> Iterator[Drill]:
    """Yields training positions for a theme. The same code always gives the same ones.

    In each, a tempting square loses 2 points or more, for the reason that the theme names.
    """
    seed = seed_of(f"snugtable-training|{theme}|{code}")
    return filter(None, (_pick(table, seed, game, theme) for game in count()))


@lru_cache(maxsize=2048)  # Each page of a set asks for all of the set's earlier positions.
def _pick(table: CoachTable, seed: Seed, game: int, theme: Theme) -> Drill | None:
    found = [drill for drill, moves in _a_game(table, seed, game) if trap(moves, theme)]
    return found[draw(seed, f"pick:{game}", len(found)).value] if found else None


def trap(moves: list[coach.Placement], theme: Theme) -> coach.Placement | None:
    costly = (
        move for move in moves if move.loss >= _TRAP and themes.is_tempting(move, move.square)
    )
    return next((move for move in costly if themes.has_theme(move, theme)), None)


def _a_game(
    table: CoachTable, seed: Seed, game: int
) -> Iterator[tuple[Drill, list[coach.Placement]]]:
    """Yields each position, with its moves, of a player who takes one of the three best squares."""
    board = EMPTY
    for index in range(7):
        drill = Drill(board, draw(seed, f"die:{game}:{index}", 6).value + 1)
        moves = drill.moves(table)
        yield drill, moves
        ranked = sorted(moves, key=lambda move: -move.after)
        taken = ranked[draw(seed, f"square:{game}:{index}", 3).value]
        board = with_die(board, taken.square, drill.die)
