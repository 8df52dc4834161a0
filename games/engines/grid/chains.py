"""Which tiles can be joined into a chain. Tiles are numbered row by row from the top left."""

from typing import TypeAlias

from games.engines.errors import IllegalError, MalformedError
from games.i18n import gettext, gettext_noop

Tile: TypeAlias = int
Chain: TypeAlias = tuple[Tile, ...]
"""Tiles in the order traced. It may be shorter than a whole chain."""
Shape: TypeAlias = tuple[Tile, ...]
"""A whole chain's tiles in rising order."""

SIDE = 4
TILES = range(SIDE * SIDE)
LENGTH = 4

REFUSALS = {
    "used": gettext_noop("That tile is in your chain. Tap the newest tile to undo it."),
    "full": gettext_noop("That is four tiles already. Submit, or tap the last to undo it."),
    "diagonal": gettext_noop("No diagonals. Pick a tile above, below or beside the last one."),
    "far": gettext_noop("Too far. Pick a tile above, below or beside the last one."),
}
"""The reasons why a tile cannot be added. The game's script gets the same sentences."""


def _at_distance(tile: Tile, *steps: tuple[int, int]) -> tuple[Tile, ...]:
    row, column = divmod(tile, SIDE)
    return tuple(t for t in TILES if (abs(t // SIDE - row), abs(t % SIDE - column)) in steps)


NEIGHBOURS = tuple(_at_distance(tile, (0, 1), (1, 0)) for tile in TILES)
DIAGONALS = tuple(_at_distance(tile, (1, 1)) for tile in TILES)


def tile_name(tile: Tile) -> str:
    return gettext("row {row}, column {column}").format(
        row=tile // SIDE + 1, column=tile % SIDE + 1
    )


def next_tiles(chain: Chain) -> tuple[Tile, ...]:
    if not chain:
        return tuple(TILES)
    if len(chain) == LENGTH:
        return ()
    return tuple(tile for tile in NEIGHBOURS[chain[-1]] if tile not in chain)


def extend(chain: Chain, tile: Tile) -> Chain:
    if tile not in TILES:
        raise MalformedError(
            gettext("There is no tile {tile}: tiles run from 0 to 15.").format(tile=tile)
        )
    if tile in next_tiles(chain):
        return (*chain, tile)
    if tile in chain:
        raise IllegalError(gettext(REFUSALS["used"]))
    if len(chain) == LENGTH:
        raise IllegalError(gettext(REFUSALS["full"]))
    raise IllegalError(gettext(REFUSALS["diagonal" if tile in DIAGONALS[chain[-1]] else "far"]))


def trace(tiles: tuple[Tile, ...]) -> Chain:
    """Checks that the tiles form a chain. Raises a `RulesError` at the first that does not join."""
    chain: Chain = ()
    for tile in tiles:
        chain = extend(chain, tile)
    return chain


def tap(chain: Chain, tile: Tile) -> Chain:
    """Add a tile, or take it back if it is the newest."""
    return chain[:-1] if chain[-1:] == (tile,) else extend(chain, tile)


def shape_of(chain: Chain) -> Shape:
    return tuple(sorted(chain))


def _every_chain() -> list[Chain]:
    chains: list[Chain] = [()]
    for _ in range(LENGTH):
        chains = [(*chain, tile) for chain in chains for tile in next_tiles(chain)]
    return chains


CHAINS = _every_chain()
SHAPES: dict[Shape, Chain] = dict(sorted({shape_of(c): c for c in reversed(CHAINS)}.items()))
"""Every shape, in order, with the first chain that traces it."""
