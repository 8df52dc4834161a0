"""The coach's reasons: one whole sentence, of at most 20 words, for each cause of a loss."""

from games.engines.nine.causes import Cause, Reason
from games.i18n import gettext, gettext_noop, or_list

SENTENCES = {
    Cause.FINISH_TRIPLE: gettext_noop("A {die} there finishes a triple, for 25 points."),
    Cause.FINISH_RUN: gettext_noop("A {die} there finishes a run, for 15 points."),
    Cause.FINISH_TEN: gettext_noop(
        "A {die} there makes the marked line add up to ten, for 10 points."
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
    Cause.PAIR_UP_FIRST: gettext_noop(
        "Points can wait: put the {die} in the marked line first, where one more {die} makes a triple."
    ),
    Cause.JOIN_FIRST: gettext_noop(
        "The dashed square can still score later, so first start a run in the marked line with the {die}."
    ),
    Cause.PAIR_UP: gettext_noop(
        "Put the {die}s together in a line with an empty square: one more makes a triple."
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
    Cause.KEEP_EMPTY: gettext_noop(
        "A {die} is hard to use in a run, so leave the marked line empty for easier dice."
    ),
    Cause.START_A_LINE: gettext_noop(
        "A {die} is easy to use in a run, so use it to start the marked line."
    ),
    Cause.MORE_LINES_FOR_RUN: gettext_noop(
        "Choose the square with more lines: there the {die} also starts a run in the marked one."
    ),
    Cause.MORE_LINES_FOR_TEN: gettext_noop(
        "Choose the square with more lines: there the {die} also starts a ten in the marked one."
    ),
    Cause.FEWER_LINES_FOR_TRIPLE: gettext_noop(
        "Choose a square with fewer lines, so that the {die} does not block a triple of {held}s."
    ),
    Cause.FEWER_LINES_FOR_RUN: gettext_noop(
        "Choose a square with fewer lines, so that the {die} does not block a run in the marked one."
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
    Cause.SAVE_CENTRE: gettext_noop(
        "Save the centre for a {faces}, which has better chances in its four lines than a {die}."
    ),
    Cause.SAVE_SQUARE: gettext_noop(
        "Save each square for a die that fits its lines: the dashed one is better for a {faces}."
    ),
    Cause.GAP_IN_CENTRE: gettext_noop(
        "When two dice need a third, do not leave their gap in the centre, which other lines need too."
    ),
    Cause.GAP_ON_EDGE: gettext_noop(
        "When two dice need a third, leave their gap on an edge, which is easiest to keep empty."
    ),
    Cause.NONE: gettext_noop("That move leaves better squares for the dice still to come."),
}
"""Why one square is better. "There" is the better square, and the board marks the line."""
NEXT_TO_NOTHING = gettext_noop("The difference is next to nothing.")
"""What stands in place of a reason for a loss of under half a point."""


def sentence_for(reason: Reason) -> str:
    held, faces = reason.held[0] if reason.held else "", or_list(reason.faces)
    return gettext(SENTENCES[reason.cause]).format(die=reason.die, held=held, faces=faces)
