"""What Snug Nine says of a move or a game. The coach's reasons are in `reasons`."""

from decimal import Decimal

from games.engines.nine import figures, themes
from games.engines.nine.board import (
    CENTRE,
    FACES,
    FREE,
    LINES,
    LINES_THROUGH,
    Board,
    Square,
    square_name,
)
from games.engines.nine.coach import KIND_FROM, SLIGHT, UNKIND_UP_TO, Move, Review, Verdict
from games.engines.nine.rules import Position
from games.engines.nine.scoring import MAJOR_PATTERNS, Pattern, pattern_of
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


def advice(move: Move) -> str:
    """How a move compares with the best one, in whole points."""
    if move.verdict is None:
        return gettext("Only one square was left.")
    if not move.loss:
        return gettext("No square was better.")
    square, points = _square(themes.better_square(move)), figures.whole_loss(move)
    if move.loss < SLIGHT:
        return gettext("{square} was better, but only just.").format(square=square)
    return ngettext(
        "{square} was about {points} point better.",
        "{square} was about {points} points better.",
        points,
    ).format(square=square, points=points)


def praise(move: Move) -> str:
    """Praise for a best move where the obvious one was clearly worse, or else nothing."""
    if not (trap := themes.trap_avoided(move)):
        return ""
    square, points = _square(trap.square), figures.whole_loss(trap)
    return ngettext(
        "Well spotted! {square} looked good, but was about {points} point worse.",
        "Well spotted! {square} looked good, but was about {points} points worse.",
        points,
    ).format(square=square, points=points)


def on_answer(move: Move) -> str:
    """The coach's reply to an answer in training."""
    if move.loss >= SLIGHT:
        return gettext("Not this time. {advice}").format(advice=advice(move))
    return praise(move) or gettext("Right! {advice}").format(advice=advice(move))


def on_luck(review: Review) -> str:
    """A remark on the dice, the same for everybody who had them. Most dice get none."""
    if review.coach_score >= KIND_FROM:
        return gettext("The dice were kind")
    return gettext("The dice were unkind") if review.coach_score <= UNKIND_UP_TO else ""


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
    luck = sum(map(figures.shown_luck, review.moves), Decimal(0))
    average, loss = figures.shown(review.moves[0].before), figures.format_loss(*review.moves)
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
