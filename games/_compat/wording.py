"""The first two releases' sentences on a move or a result. See `games.nine.sentences`."""

from collections import Counter

from games._compat.english import counted, listed
from games._compat.old_figures import cost_of, places_for
from games.engines.nine.board import FREE, LINES_THROUGH, SQUARE_NAMES
from games.engines.nine.coach import SLIGHT, Move, Review
from games.engines.nine.figures import shown, shown_luck
from games.engines.nine.rules import Position
from games.engines.nine.scoring import Pattern, pattern_of
from games.engines.nine.themes import better_square

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")

ONE_LINE = {
    Pattern.TRIPLE: "{line} is a triple: {points} points.",
    Pattern.RUN: "{line} is a run: {points} points.",
    Pattern.TEN: "{line} adds up to ten: {points} points.",
    Pattern.PAIR: "{line} has a pair: {points} points.",
}
SEVERAL_LINES = "That makes {made}: {points} points."
NO_POINTS = "No points for the {lines}."
CLOSINGS = {
    "best": "Perfect! These dice can score no more",
    "beat": "You beat the coach by {gap}!",
    "matched": "Level with the coach",
    "close": "Just {gap} behind the coach",
    "behind": "Die by die, the coach scored {coach}",
}
CLOSE = 10
"""A score that is less than this behind the coach's is close."""


def several(count: int, pattern: Pattern) -> str:
    """A number of patterns in words: `a run`, `2 runs`."""
    return f"a {pattern.word}" if count == 1 else counted(count, pattern.word)


def last_move(position: Position) -> str:
    """What the latest die scored. Empty where it filled no line."""
    filled = {
        line.name: pattern_of(dice)
        for line in LINES_THROUGH[position.squares[-1]]
        if FREE not in (dice := line.dice(position.board))
    }
    scoring = {name: pattern for name, pattern in filled.items() if pattern}
    points = sum(scoring.values())
    if len(scoring) > 1:
        tally = Counter(sorted(scoring.values(), reverse=True))
        made = listed(several(count, pattern) for pattern, count in tally.items())
        return SEVERAL_LINES.format(made=made, points=points)
    for name, pattern in scoring.items():
        return ONE_LINE[pattern].format(line=name.capitalize(), points=points)
    return NO_POINTS.format(lines=listed(filled, "or")) if filled else ""


def closing(review: Review) -> str:
    """The headline of a result, which compares the score with the best and the coach's."""
    if review.score == review.best_score:
        return CLOSINGS["best"]
    lead = review.score - review.coach_score
    if lead >= 0:
        return CLOSINGS["beat" if lead else "matched"].format(gap=lead)
    return CLOSINGS["close" if -lead < CLOSE else "behind"].format(
        gap=-lead, coach=review.coach_score
    )


def advice(move: Move, places: int = 0) -> str:
    """A sentence on how a move compares with the best one."""
    die = f"Your {ORDINALS[move.index]} die, a {move.die},"
    if move.verdict is None:
        return f"{die} took the last square."
    if not move.loss:
        rivals = len(move.best_squares)
        found = "the best square" if rivals == 1 else f"one of {rivals} equally good squares"
        return f"{die} found {found}."
    square, cost = SQUARE_NAMES[better_square(move)], cost_of(move, places=places)
    if move.loss < SLIGHT:
        return f"{die} was behind the {square} square by next to nothing."
    return f"{die} was stronger in the {square} square: {cost} points more on average."


def headline(review: Review) -> str:
    """A sentence on the game's costliest move, or praise if there was no real error."""
    if not review.costliest:
        return "Every die went to a best square. The coach has nothing to add but applause."
    if review.costliest.loss < SLIGHT:
        return "All but perfect: no move lost as much as half a point."
    ordinal, cost = ORDINALS[review.costliest.index], cost_of(review.costliest)
    return f"Your {ordinal} die, a {review.costliest.die}, cost the most: {cost} points on average."


def luck_and_skill(review: Review) -> str:
    """Explains the score as a sum: the average, plus luck, minus what the moves cost."""
    places = places_for(review.moves)
    luck = sum(shown_luck(move, places) for move in review.moves)
    dice = f"gave you {luck}" if luck > 0 else f"took away {-luck}" if luck else "were even"
    return (
        f"Perfect play averages {shown(review.moves[0].before, places)}. "
        f"The dice {dice} and your moves cost {cost_of(*review.moves)}: {review.score}."
    )
