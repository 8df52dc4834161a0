from dataclasses import dataclass

from games.views.scene import Screen


@dataclass(frozen=True, kw_only=True)
class Board(Screen):
    template = "games/pegs/_board.html"
    share_text: str


def screen(scene):
    return Board(
        message=f"{len(scene.round.played)} picked.",
        share_text=scene.share_text if scene.round.finished else "",
    )
