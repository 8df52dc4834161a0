"""The coach's reasons: one whole sentence, of at most 20 words, for each cause of a loss."""

from games.engines.nine.causes import Cause, Reason
from games.i18n import gettext, gettext_noop, or_list

SENTENCES = {
    Cause.FINISH_TRIPLE: gettext_noop("A {die} there finishes a triple, for 25 points."),
    Cause.FINISH_RUN: gettext_noop("A {die} there finishes a run, for 15 points."),
    Cause.FINISH_TEN: gettext_noop(
        "A {die} there makes the marked line add up to ten, for 10 points."
    ),
    Cause.FINISH_MORE: gettext_noop(
        "Both squares score, but there the {die} scores more at once: {points} points."
    ),
    Cause.FINISH_THIS_FIRST: gettext_noop(
        "Both squares score, so fill the marked line now: the other line has better chances with later dice."
    ),
    Cause.KEEP_OPEN_FOR_TRIPLE: gettext_noop(
        "Do not fill the marked line yet: one more {held} would make a triple."
    ),
    Cause.KEEP_OPEN_FOR_RUN: gettext_noop(
        "Do not fill the marked line yet: a {faces} would make a run."
    ),
    Cause.KEEP_OPEN_FOR_TEN: gettext_noop(
        "Do not fill the marked line yet: a {faces} would make it add up to ten."
    ),
    Cause.TEN_TOOK_TRIPLE: gettext_noop(
        "Do not take the ten yet: one more {held} would make the marked line a triple."
    ),
    Cause.TEN_TOOK_RUN: gettext_noop(
        "Do not take the ten yet: a {faces} would make the marked line a run."
    ),
    Cause.PAIR_UP: gettext_noop(
        "Put the {die}s together in the marked line: one more makes a triple."
    ),
    Cause.JOIN_FOR_RUN: gettext_noop(
        "Put the {die} with the {held} in the marked line: then a {faces} makes a run."
    ),
    Cause.JOIN_FOR_TEN: gettext_noop(
        "Put the {die} with the {held} in the marked line: then a {faces} makes a ten."
    ),
    Cause.STOPS_A_TRIPLE: gettext_noop(
        "Leave room for more {held}s: a {die} in the marked line stops them from making a triple."
    ),
    Cause.STOPS_A_RUN: gettext_noop(
        "Keep the {die} out of the marked line: with the {held}, it can never make a run."
    ),
    Cause.STOPS_A_TEN: gettext_noop(
        "Keep the {die} out of the marked line: with the {held}, it can never add up to ten."
    ),
    Cause.ONE_DIE_FOR_TWO_LINES: gettext_noop(
        "Make two lines wait for the same die: then one {faces} scores in both."
    ),
    Cause.TWO_LINES_CLASH: gettext_noop(
        "Do not make two lines wait for one square if they need different dice: only one can score well."
    ),
    Cause.QUIET_GAP: gettext_noop(
        "There the {die} and the {held} wait for a square that fewer lines need, so it can stay empty."
    ),
    Cause.QUIET_GAP_FOR_PAIR: gettext_noop(
        "There the two {die}s wait for a square that fewer lines need, so it can stay empty."
    ),
    Cause.AWKWARD_IN_CENTRE: gettext_noop(
        "A {die} is hard to use in a run, so keep it out of the centre, which has four lines."
    ),
    Cause.AWKWARD_ON_EDGE: gettext_noop(
        "A {die} is hard to use in a run, so put it on an edge, which has only two lines."
    ),
    Cause.GOOD_IN_CENTRE: gettext_noop(
        "A {die} is easy to use in a run, so put it in the centre, which has four lines."
    ),
    Cause.GOOD_IN_CORNER: gettext_noop(
        "A {die} is easy to use in a run, so a corner’s three lines beat an edge’s two."
    ),
    Cause.SAVE_FOR_POINTS: gettext_noop(
        "Save the dashed square for a {faces}, which would score {points} points on it."
    ),
    Cause.SAVE_FOR_PAIR: gettext_noop(
        "Save the dashed square for a {faces}: two {faces}s in a line can become a triple."
    ),
    Cause.SAVE_FOR_RUN: gettext_noop(
        "Save the dashed square for a {faces}, which has more ways to a run on that square."
    ),
    Cause.SAVE_FOR_THREE: gettext_noop(
        "Save the dashed square for a {faces}: it is the most useful die, and needs many lines."
    ),
    Cause.SAVE_SQUARE: gettext_noop(
        "Save the dashed square for a {faces}: that square suits a {faces} better than a {die}."
    ),
    Cause.NONE: gettext_noop(
        "No simple rule explains this one: the coach has tried all the dice that could come."
    ),
}
"""Why one square is better. "There" is the better square, and the board marks the line."""
NEXT_TO_NOTHING = gettext_noop("The difference is next to nothing.")
"""What stands in place of a reason for a loss of under half a point."""


def sentence_for(reason: Reason) -> str:
    return gettext(SENTENCES[reason.cause]).format(
        die=reason.die,
        held=reason.held[0] if reason.held else "",
        faces=or_list(reason.faces),
        points=reason.points,
    )
