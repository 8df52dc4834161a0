"""Number Grid's tiles with a chain drawn through them, for pages and for the examples in guides."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, ClassVar

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.drawing import Use, parse_board
from games.engines.errors import IllegalError
from games.engines.grid import rules
from games.engines.grid.rules import Attempt, Chain, Tile
from games.i18n import capitalized, gettext, gettext_noop

IN_CHAIN = gettext_noop("{name}, tile {order} of the chain")
HINTED = gettext_noop("{name}, part of a solution")
_SIDES = {-1: "left", 1: "right", -rules.SIDE: "above", rules.SIDE: "below"}


@dataclass(frozen=True, slots=True)
class Cell:
    tile: Tile
    digit: int
    use: Use
    order: int
    """The tile's place in the chain, from 1, or 0 if it is not in the chain."""
    joins: str
    """The side on which the previous tile of the chain lies."""
    is_next: bool
    tappable: bool
    wrong: bool
    hinted: bool = False

    @property
    def template(self) -> str:
        return f"games/grid/_tile_{'button' if self.use is Use.PLAYING else 'picture'}.html"

    @property
    def classes(self) -> str:
        flags = {"tile": True, "next": self.is_next, "wrong": self.wrong}
        return " ".join(name for name, is_set in flags.items() if is_set)

    @property
    def label(self) -> str:
        """The tile's name for a screen reader.

        A button leaves out the chain, as it has `aria-pressed`.
        """
        name = f"{self.name}: {self.digit}"
        if self.use is Use.PLAYING:
            return gettext(HINTED).format(name=name) if self.hinted else name
        if self.order:
            return gettext(IN_CHAIN).format(name=name, order=self.order)
        return gettext("{name}, not allowed").format(name=name) if self.wrong else name

    @property
    def name(self) -> str:
        return capitalized(rules.tile_name(self.tile))

    @property
    def neighbours(self) -> tuple[Tile, ...]:
        return rules.NEIGHBOURS[self.tile]

    @property
    def diagonals(self) -> tuple[Tile, ...]:
        return rules.DIAGONALS[self.tile]


@dataclass(frozen=True, slots=True)
class Picture:
    template: ClassVar = "games/grid/_board.html"
    cells: tuple[Cell, ...]
    tracing: bool

    @property
    def is_playable(self) -> bool:
        return self.cells[0].use is Use.PLAYING


def picture(
    digits: tuple[int, ...],
    chain: Chain,
    use: Use = Use.PICTURE,
    *,
    wrong: Tile | None = None,
    hinted: Chain = (),
) -> Picture:
    """A board with a whole or partial chain. `wrong` crosses out a tile that cannot be added."""
    following = rules.next_tiles(chain)
    joins = {tile: _SIDES[before - tile] for before, tile in pairwise(chain)}
    cells = (
        Cell(
            tile=tile,
            digit=digit,
            use=use,
            order=chain.index(tile) + 1 if tile in chain else 0,
            joins=joins.get(tile, ""),
            is_next=bool(chain) and tile in following,
            tappable=tile in following or chain[-1:] == (tile,),
            wrong=tile == wrong,
            hinted=tile in hinted,
        )
        for tile, digit in enumerate(digits)
    )
    return Picture(tuple(cells), tracing=bool(chain))


def swap_picture(digits: tuple[int, ...], solution: Chain, wrong: Tile, lacking: Tile) -> Picture:
    """A solution, with the tile that a miss lacked ringed, and the one that it had crossed out."""
    cells = picture(digits, solution, wrong=wrong).cells
    return Picture(tuple(replace(each, is_next=each.tile == lacking) for each in cells), True)


def sum_of(digits: tuple[int, ...], chain: Chain) -> str:
    """A chain's digits as a sum: `1 + 2 + 2`."""
    return " + ".join(str(digits[tile]) for tile in chain)


def plain_tiles(digits: tuple[int, ...], chain: Chain = ()) -> SafeString:
    """Tiles for paper or the admin, with those of a chain marked."""
    tags = (("mark" if tile in chain else "span", digit) for tile, digit in enumerate(digits))
    return format_html_join("", "<{0}>{1}</{0}>", tags)


def board_context(
    board: object, chain: list[int], caption: str = "", target: int = 0, wrong: int | None = None
) -> dict[str, Any]:
    """The context of `guides/_grid.html`. The parameters are the keys of a fenced block."""
    digits, traced = parse_board(board, "123456789", len(rules.TILES)), rules.trace(tuple(chain))
    total = sum(digits[tile] for tile in traced)
    context = {
        "caption": caption,
        "board": picture(digits, traced, wrong=wrong),
        "sum": f"{sum_of(digits, traced)} = {total}",
        "target": target,
    }
    if target and len(traced) == rules.LENGTH:
        context["attempt"] = Attempt(traced, total, total - target)
    if wrong is not None:
        try:
            rules.extend(traced, wrong)
        except IllegalError as refusal:
            return context | {"refusal": refusal}
        raise ValueError(f"tile {wrong} is marked as wrong, but it joins the chain")
    return context
