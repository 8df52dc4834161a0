"""Number Grid's kit: the solutions, sentences and markup with which grid.js draws moves."""

from games.drawing import Use
from games.engines.grid import extras, share
from games.engines.grid.rules import ATTEMPTS, Position
from games.grid import drawing
from games.grid.game import GRID
from games.grid.pages import words
from games.grid.pages.screen import Hunting, Result, slots_of
from games.i18n import gettext
from games.play import kits
from games.play.frame import Frame
from games.play.scene import Scene
from games.web import preferences


def kit(scene: Scene, frame: Frame) -> dict[str, object]:
    deal = GRID.replay(scene.round.deal, []).deal
    solutions = deal.solutions
    ending = {
        "target": deal.target,
        "slots": slots_of(Position(deal)),
        "board": drawing.picture(deal.digits, (), Use.FINISHED),
        "solutions_title": words.solutions_title(len(solutions)),
        "message": "",
    } | kits.slots("outcome", "sum", "seconds", "time", "aside", "hunt", "found")
    hunt = {
        "is_hunt": True,
        "target": deal.target,
        "out_of": len(solutions),
        "board": drawing.picture(deal.digits, (), Use.PLAYING),
        "message": "",
    } | kits.slots("found")
    small = {"board": drawing.picture(deal.digits, ())} | kits.slots("title", "sum")
    heading = share.HEADING.format(
        label=scene.puzzle.label, level=deal.level.label, mark=f"{{spent}}/{ATTEMPTS}"
    )
    return {
        "solutions": solutions,
        "attempts": ATTEMPTS,
        "hints": extras.MOST_HINTS,
        "longest": extras.OVER_AN_HOUR,
        "totalSeen": scene.round.total_seen,
        "preferences": preferences.as_sent(scene.visit.request),
        "words": words.for_script(len(solutions)),
        "ending": kits.result_markup(Result.template, ending, scene, frame),
        "hunt": kits.result_markup(Hunting.template, hunt, scene, frame) if solutions[1:] else "",
        "small": kits.markup("games/grid/_small.html", {"each": small}),
        "marks": {
            "won": [GRID.mark(spent, True) for spent in range(ATTEMPTS + 1)],
            "lost": GRID.mark(ATTEMPTS, False),
        },
        "share": {
            "heading": heading,
            "marks": share.MARKS,
            "time": share.TIME,
            "hints": [share.hints_of(count) for count in range(extras.MOST_HINTS + 1)],
            "hunt": gettext(share.HUNT),
            "hidden": gettext(share.HIDDEN),
        },
    }
