"""A deal of Number Grid with its solutions, for the admin and the `puzzles` command."""

from games.engines.grid.chains import SIDE, Tile, shape_of
from games.engines.grid.deal import Deal
from games.grid.drawing import sum_of
from games.values import Preview, spaced


class GridPreview(Preview):
    template = "games/grid/_preview.html"

    @property
    def dealt(self) -> Deal:
        return Deal.read(self.deal)

    @property
    def tiles(self) -> list[tuple[int, int, int]]:
        return [(*_centre(tile), digit) for tile, digit in enumerate(self.dealt.digits)]

    @property
    def solutions(self) -> list[tuple[list[tuple[int, int]], str]]:
        """Each solution, as the points of a line over the board and as a sum."""
        deal = self.dealt
        return [([*map(_centre, chain)], sum_of(deal.digits, chain)) for chain in deal.solutions]

    def as_json(self) -> dict[str, object]:
        deal = self.dealt
        return {
            "level": deal.level,
            "tiles": deal.digits,
            "target": deal.target,
            "solutions": [shape_of(chain) for chain in deal.solutions],
        }

    def as_row(self) -> dict[str, object]:
        deal = self.dealt
        solutions = " | ".join(spaced(shape_of(chain)) for chain in deal.solutions)
        return self.as_json() | {"tiles": spaced(deal.digits), "solutions": solutions}

    def as_short_row(self) -> dict[str, object]:
        return self.as_row() | {"solutions": len(self.dealt.solutions)}


def _centre(tile: Tile) -> tuple[int, int]:
    """The centre of a tile, in a drawing that is 80 units square."""
    return 10 + tile % SIDE * 20, 10 + tile // SIDE * 20
