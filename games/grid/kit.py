"""What grid.js looks things up in. Each tile carries its own neighbours."""

from games.drawing import Use
from games.engines.grid import share
from games.engines.grid.rules import ATTEMPTS, Position
from games.grid import drawing, words
from games.grid.game import GRID
from games.grid.screen import Result, slots_of
from games.views import kits
from games.views.frame import Frame
from games.views.scene import Scene


def kit(scene: Scene, frame: Frame) -> dict[str, object]:
    deal = GRID.replay(scene.round.deal, []).deal
    blank = {
        "target": deal.target,
        "outcome": "{outcome}",
        "slots": slots_of(Position(deal)),
        "board": drawing.picture(deal.digits, (), Use.FINISHED),
        "sum": "{sum}",
        "message": "",
    }
    small = {"board": drawing.picture(deal.digits, ()), "attempt": "{attempt}", "sum": "{sum}"}
    slots = {"mark": "{mark}", "marks": "{marks}"}
    shared = {"label": scene.puzzle.label, "level": deal.level.title(), "link": scene.link}
    spent = range(ATTEMPTS + 1)
    return {
        "answer": deal.solutions[0],
        "attempts": ATTEMPTS,
        "totalSeen": scene.round.total_seen,
        "words": words.FOR_SCRIPT,
        "ending": kits.ending(Result.template, blank, frame),
        "try": kits.markup("games/grid/_try.html", {"each": small}),
        "marks": {"won": [GRID.mark(n, True) for n in spent], "lost": GRID.mark(ATTEMPTS, False)},
        "share": {
            "seen": share.TEXT.format(**slots, **shared),
            "hidden": share.TEXT_IF_HIDDEN.format(**slots, **shared),
            "marks": share.MARKS,
        },
    }
