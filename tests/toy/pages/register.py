from dataclasses import dataclass

from games.play.registry import GamePages, register
from games.play.scene import Screen
from tests.toy.game import PEGS


@dataclass(frozen=True, kw_only=True)
class Board(Screen):
    template = "games/pegs/_board.html"
    free: list[int]


def screen(scene):
    position = PEGS.replay(scene.round.deal, scene.round.played)
    return Board(
        message=f"{len(position.picked)} picked.",
        free=[peg for peg in range(8) if peg not in position.picked],
    )


register(PEGS, GamePages(screen=screen))
