"""What Snug Nine says of a move or a game, and the coach's reasons."""

from decimal import Decimal

from games.engines.nine import coach, themes
from games.engines.nine.board import (
    CENTRE,
    FACES,
    FREE,
    LINES,
    LINES_THROUGH,
    MAJOR_PATTERNS,
    Board,
    Pattern,
    Square,
    pattern_of,
    square_name,
)
from games.engines.nine.causes import Cause, Reason
from games.engines.nine.coach import SLIGHT, Placement, Review, Verdict, kindness
from games.engines.nine.rules import Position
from games.i18n import (
    capitalized,
    format_number,
    format_percent,
    gettext,
    gettext_noop,
    ngettext,
    or_list,
    pgettext,
)

ONE_LINE = {
    Pattern.TRIPLE: gettext_noop("{line} is a triple: {points} points."),
    Pattern.RUN: gettext_noop("{line} is a run: {points} points."),
    Pattern.TEN: gettext_noop("{line} adds up to ten: {points} points."),
    Pattern.PAIR: gettext_noop("{line} has a pair: {points} points."),
}
SEVERAL_LINES = gettext_noop("{count} lines at once: {points} points!")
NO_POINTS = gettext_noop("No points this time.")
THE_COACH = gettext_noop("The coach is a computer that plays perfectly.")
CLEAN_GAME = gettext_noop("Nothing to change")
PERFECT = gettext_noop("A perfect board!")

STAR_WORDS = {
    1: gettext_noop("Keep practising"),
    2: gettext_noop("Good try"),
    3: gettext_noop("Well played"),
    4: gettext_noop("Great play"),
    5: gettext_noop("Brilliant!"),
}
VERDICTS = {
    Verdict.BEST: gettext_noop("Best"),
    Verdict.GOOD: gettext_noop("Good"),
    Verdict.INACCURACY: gettext_noop("Small mistake"),
    Verdict.MISTAKE: gettext_noop("Mistake"),
    Verdict.BLUNDER: gettext_noop("Big mistake"),
    None: gettext_noop("Last square"),
}
YOUR_DIE = (
    gettext_noop("Your first die"),
    gettext_noop("Your second die"),
    gettext_noop("Your third die"),
    gettext_noop("Your fourth die"),
    gettext_noop("Your fifth die"),
    gettext_noop("Your sixth die"),
    gettext_noop("Your seventh die"),
    gettext_noop("Your eighth die"),
    gettext_noop("Your ninth die"),
)

_WAITING = {
    Pattern.TRIPLE: gettext_noop("A {faces} makes a triple."),
    Pattern.RUN: gettext_noop("A {faces} makes a run."),
    Pattern.TEN: gettext_noop("A {faces} makes a ten."),
}
_ODDS = {
    Pattern.TRIPLE: gettext_noop("Chance of a triple: from {played} to {better}"),
    Pattern.RUN: gettext_noop("Chance of a run: from {played} to {better}"),
    Pattern.TEN: gettext_noop("Chance of a ten: from {played} to {better}"),
    Pattern.PAIR: gettext_noop("Chance of a pair: from {played} to {better}"),
    Pattern.NONE: gettext_noop("Chance of no points: from {played} to {better}"),
}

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


def last_move(position: Position) -> str:
    """What the latest die scored. Empty where it filled no line."""
    filled = {
        line: pattern_of(dice)
        for line in LINES_THROUGH[position.squares[-1]]
        if FREE not in (dice := line.dice(position.board))
    }
    scoring = {line: pattern for line, pattern in filled.items() if pattern}
    points = sum(scoring.values())
    if len(scoring) > 1:
        return gettext(SEVERAL_LINES).format(count=len(scoring), points=points)
    for line, pattern in scoring.items():
        return gettext(ONE_LINE[pattern]).format(line=line.label, points=points)
    return gettext(NO_POINTS) if filled else ""


def advice(move: Placement) -> str:
    """How a move compares with the best one, in whole points."""
    if move.verdict is None:
        return gettext("Only one square was left.")
    if not move.loss:
        return gettext("No square was better.")
    square, points = _square(themes.better_square(move)), coach.whole_loss(move)
    if move.loss < SLIGHT:
        return gettext("{square} was better, but only just.").format(square=square)
    return ngettext(
        "{square} was about {points} point better.",
        "{square} was about {points} points better.",
        points,
    ).format(square=square, points=points)


def praise(move: Placement) -> str:
    """Praise for a best move where the obvious one was clearly worse, or else nothing."""
    if not (trap := themes.trap_avoided(move)):
        return ""
    square, points = _square(trap.square), coach.whole_loss(trap)
    return ngettext(
        "Well spotted! {square} looked good, but was about {points} point worse.",
        "Well spotted! {square} looked good, but was about {points} points worse.",
        points,
    ).format(square=square, points=points)


def on_answer(move: Placement) -> str:
    """The coach's reply to an answer in training."""
    if move.loss >= SLIGHT:
        return gettext("Not this time. {advice}").format(advice=advice(move))
    return praise(move) or gettext("Right! {advice}").format(advice=advice(move))


def on_luck(review: Review) -> str:
    """A remark on the dice, the same for everybody who had them. Most dice get none."""
    remarks = {"kind": gettext("The dice were kind"), "unkind": gettext("The dice were unkind")}
    return remarks.get(kindness(review.coach_score), "")


def on_clean_game(review: Review) -> str:
    """Praise for a game with no error, or nothing if it had one."""
    if review.lesson:
        return ""
    if review.costliest:
        return gettext("Every die went on a best square, or very nearly.")
    return gettext("Every die went on a best square.")


def whole_game(review: Review) -> str:
    """The game in one sentence."""
    if not review.lesson:
        sentence = gettext("You scored {score}, and put every die on a good square.")
        return sentence.format(score=review.score)
    sentence = gettext("You scored {score}, and move {number} has the most to teach you.")
    return sentence.format(score=review.score, number=review.lesson.index + 1)


def score_as_a_sum(review: Review) -> str:
    """Explains the score: the average, plus luck, minus what the moves cost.

    The cost is an average over unseen dice, so it is not what other squares would have scored.
    """
    luck = sum(map(coach.shown_luck, review.moves), Decimal(0))
    average, loss = coach.shown(review.moves[0].before), coach.format_loss(*review.moves)
    on_dice = (
        gettext("Your luck added {points}.")
        if luck >= 0
        else gettext("Your luck took away {points}.")
    )
    on_moves = gettext("Your moves cost {points}.") if review.costliest else ""
    parts = [
        gettext("The coach scores {points} on average.").format(points=format_number(average)),
        on_dice.format(points=format_number(abs(luck))),
        on_moves.format(points=loss),
    ]
    return " ".join(filter(None, parts))


def odds(prize: Pattern, played: float, better: float) -> str:
    """A pattern's chances after each of two squares."""
    return gettext(_ODDS[prize]).format(played=percent(played), better=percent(better))


def percent(chance: float) -> str:
    """Formats a chance. Only a certainty reads 100%, and only an impossibility 0%."""
    if chance > 1 - 1e-5:
        return format_percent(100)
    return format_percent(min(99, max(1, round(100 * chance))) if chance > 1e-5 else 0)


def waiting_lines(board: Board) -> list[tuple[str, str]]:
    """Each line that is one die short, and what it is waiting for."""
    found = []
    for line in (line for line in LINES if len(line.held(board)) == 2):
        makes = {face: pattern_of((*line.held(board), face)) for face in FACES}
        hopes = [
            gettext(_WAITING[prize]).format(faces=or_list(faces))
            for prize in MAJOR_PATTERNS
            if (faces := [face for face in FACES if makes[face] is prize])
        ]
        found.append((line.label, " ".join(hopes)))
    return found


def _square(square: Square) -> str:
    """A square's name, to start a sentence."""
    return (
        pgettext("square", "The centre") if square == CENTRE else capitalized(square_name(square))
    )


def sentence_for(reason: Reason) -> str:
    return gettext(SENTENCES[reason.cause]).format(
        die=reason.die,
        held=reason.held[0] if reason.held else "",
        faces=or_list(reason.faces),
        points=reason.points,
    )
