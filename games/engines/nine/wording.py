"""The coach's sentences: those of a kind friend who is good at the game."""

from collections import Counter

from games.engines.english import counted, listed
from games.engines.nine.board import FREE, LINES_THROUGH, SQUARE_NAMES
from games.engines.nine.coach import Move, Review
from games.engines.nine.figures import cost_of, places_for, shown, shown_luck
from games.engines.nine.reasons import Kind, Reason, better_square, reason_for
from games.engines.nine.rules import Position
from games.engines.nine.scoring import Pattern, pattern_of

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")

_MADE = {
    Pattern.TRIPLE: "is a triple",
    Pattern.RUN: "is a run",
    Pattern.TEN: "adds up to ten",
    Pattern.PAIR: "has a pair",
}


def last_move(position: Position) -> str:
    """What the latest die scored. Empty where it filled no line."""
    filled = [
        (line, pattern_of(dice))
        for line in LINES_THROUGH[position.squares[-1]]
        if FREE not in (dice := line.dice(position.board))
    ]
    scoring = [(line, pattern) for line, pattern in filled if pattern]
    points = sum(pattern for _, pattern in scoring)
    if len(scoring) > 1:
        tally = Counter(pattern.word for _, pattern in scoring)
        made = listed(counted(n, word) if n > 1 else f"a {word}" for word, n in tally.items())
        return f"That makes {made}: {points} points."
    if scoring:
        line, pattern = scoring[0]
        return f"{line.name.capitalize()} {_MADE[pattern]}: {points} points."
    return f"No points for the {listed((line.name for line, _ in filled), 'or')}." if filled else ""


def closing(review: Review) -> str:
    """A word on the whole game."""
    if review.score == review.best_score:
        return "No arrangement of these dice scores more!"
    if review.score > review.coach_score:
        return f"You beat the coach, who scored {review.coach_score} with these dice!"
    if review.score == review.coach_score:
        return "You matched the coach’s score with these dice."
    return f"Seeing one die at a time, as you did, the coach scored {review.coach_score}."


def advice(move: Move, places: int = 0) -> str:
    """How a move compares with the best one."""
    die = f"Your {ORDINALS[move.index]} die, a {move.die},"
    if move.verdict is None:
        return f"{die} took the last square."
    if not move.loss:
        rivals = len(move.best_squares)
        found = "the best square" if rivals == 1 else f"one of {rivals} equally good squares"
        return f"{die} found {found}."
    square, cost = SQUARE_NAMES[better_square(move)], cost_of(move, places=places)
    return f"{die} was stronger in the {square} square: {cost} points more on average."


def why(move: Move) -> str:
    """Why the square that `advice` names was better. Empty where there is no simple reason."""
    reason = reason_for(move, better_square(move))
    return _spell_out(reason) if reason else ""


def _spell_out(reason: Reason) -> str:
    line = reason.line.name
    if reason.kind is Kind.COMPLETES:
        return f"There it completes a {reason.pattern.word} in the {line}."
    faces = listed(reason.faces, "or")
    if reason.kind is Kind.SETS_UP:
        return f"There it sets up the {line}, where a {faces} would then score 10 or more."
    if reason.kind is Kind.SPOILS:
        got = "just a pair" if reason.pattern else "nothing"
        return f"The {line} wanted a {faces} to score 10 or more. Your move closed it for {got}."
    return f"Your move left the {line} needing a {faces} to score 10 or more."


def luck_and_skill(review: Review) -> str:
    """The score as a sum: the average, plus luck, less what the moves cost."""
    places = places_for(review.moves)
    luck = sum(shown_luck(move, places) for move in review.moves)
    dice = f"gave you {luck}" if luck > 0 else f"took away {-luck}" if luck else "were even"
    return (
        f"Perfect play averages {shown(review.moves[0].before, places)}. "
        f"The dice {dice} and your moves cost {cost_of(*review.moves)}: {review.score}."
    )
