"""Snug Nine's kit: the dice, tables, sentences and markup with which nine.js draws moves."""

from functools import cache
from itertools import combinations_with_replacement

from django.conf import settings
from django.utils.translation import get_language

from games.drawing import Use
from games.engines.nine import coach, share
from games.engines.nine.board import (
    EMPTY,
    FACES,
    LINES,
    MAJOR_PATTERNS,
    SQUARES,
    Pattern,
    pattern_of,
    score,
    square_name,
)
from games.engines.nine.rules import format_digits
from games.i18n import capitalized, gettext
from games.nine import coach_table, drawing, sentences
from games.nine.game import NINE
from games.nine.pages.match import NineMatch
from games.nine.pages.screen import RULES, Result
from games.play import kits
from games.play.frame import Frame
from games.play.scene import Scene


def kit(scene: Scene, frame: Frame) -> dict[str, object] | None:
    if frame.finished:
        return None
    dice, table = NINE.replay(scene.round.deal, []).dice, coach_table.table()
    best, coached = score(table.best_board(dice)), score(coach.coach_board(table, dice))
    blank = {
        "score": "{score}",
        "last_move": "{lastMove}",
        "best_score": best,
        "coach_score": coached,
        "board": drawing.scored(EMPTY, Use.FINISHED),
        "message": "",
    }
    slots = kits.slots("score", "rows", "words", "link")
    make_tables = _tables.__wrapped__ if settings.DEBUG else _tables  # Templates may be edited.
    return make_tables(get_language()) | {
        "dice": dice,
        "best": best,
        "mark": gettext("{count} of {total}").format(count="{score}", total=best),
        "ending": kits.result_markup(Result.template, blank, scene, frame),
        "share": share.TEXT.format(**slots, best=best, label=scene.puzzle.label),
        "opponent": scene.match.kit if isinstance(scene.match, NineMatch) else None,
    }


@cache
def _tables(language: str) -> dict[str, object]:
    """The part of the kit that is the same for every deal. Patterns are keyed by their points."""
    hand = {"die_number": "{number}", "face": "{face}", "points": "{points}"}
    chip = kits.slots("index", "arrow", "name", "dice")
    pattern = {"word": "{word}", "label": "{label}", "value": "{points}"}
    counts = range(len(LINES) + 1)
    return {
        "lines": [
            {
                "name": line.label,
                "squares": line.squares,
                "path": drawing.Stroke(index, Pattern.NONE, True).path,
            }
            for index, line in enumerate(LINES)
        ],
        "major": MAJOR_PATTERNS,
        "squares": [capitalized(square_name(square)) for square in SQUARES],
        "points": {
            format_digits(dice): pattern_of(dice)
            for dice in combinations_with_replacement(FACES, 3)
        },
        "patterns": {each: each.word for each in Pattern},
        "faces": {
            face: kits.markup(drawing.Face.template, {"it": drawing.Face(face)}) for face in FACES
        },
        "hand": kits.markup("games/nine/_hand.html", {"screen": hand, "die": "{die}"}),
        "chip": kits.markup(drawing.Chip.template, {"it": chip | {"pattern": pattern}}),
        "words": {
            "rules": gettext(RULES),
            "empty": gettext("empty"),
            "patterns": {each: each.label for each in Pattern},
            "oneLine": {each: gettext(words) for each, words in sentences.ONE_LINE.items()},
            "severalLines": gettext(sentences.SEVERAL_LINES),
            "noPoints": gettext(sentences.NO_POINTS),
            "perfect": gettext(sentences.PERFECT),
            "shared": {
                each: [share.format_count(each, n) for n in counts] for each in MAJOR_PATTERNS
            },
            "sharedNone": gettext(share.NOTHING),
            "colours": {each: share.colour_of(each) for each in Pattern},
        },
    }
