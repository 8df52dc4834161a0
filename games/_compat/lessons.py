"""The second release's sentences for lessons. `reason` gives the present sentence."""

from collections.abc import Sequence

from games._compat.contrast import Contrast
from games._compat.old_figures import cost_of
from games._compat.wording import ORDINALS
from games.engines.nine.board import CENTRE, SQUARE_NAMES, Square
from games.engines.nine.causes import Option, reason_for
from games.engines.nine.coach import SLIGHT, Choice, Move
from games.engines.nine.figures import shown
from games.engines.nine.themes import better_square, trap_avoided
from games.nine.reasons import sentence_for

_NEXT_TO_NOTHING = "{played} is behind {better} by next to nothing."
_NOT_QUITE = "Not quite: {better} is {cost} points stronger."
_TRAP = "Well found! The obvious square, {square}, was {cost} points weaker."
_TRAP_IN_GAME = (
    "Your {ordinal} die was well found: the obvious square, {square}, was {cost} points weaker."
)
FRIENDS = "Your friend’s"
_OWN_STRONGER = "Your square was {gap} points stronger."
_FRIENDS_STRONGER = "Your friend’s square was {gap} points stronger."


def reason(facts: Contrast, played: str = "Yours") -> str:
    """Why one square is better. No reason names the weaker square, so `played` has no effect."""
    sides = (Option(side.square, side.outlook) for side in (facts.played, facts.better))
    return sentence_for(reason_for(Choice(facts.board, facts.die, {}), *sides))


def next_to_nothing(better: Square, played: str = "Yours") -> str:
    return _NEXT_TO_NOTHING.format(played=played, better=named(better))


def praise(trap: Move, places: int = 0) -> str:
    """Praise for a player who avoided this obvious but weaker move."""
    return _TRAP.format(square=named(trap.square), cost=cost_of(trap, places=places))


def praise_best_find(moves: Sequence[Move], places: int) -> str:
    """Praise for the game's hardest best move, or nothing if none was hard to find."""
    traps = filter(None, map(trap_avoided, moves))
    if not (trap := max(traps, key=lambda each: each.loss, default=None)):
        return ""
    ordinal, cost = ORDINALS[trap.index], cost_of(trap, places=places)
    return _TRAP_IN_GAME.format(ordinal=ordinal, square=named(trap.square), cost=cost)


def on_answer(move: Move, places: int) -> str:
    """The coach's reply to an answer in training."""
    if trap := trap_avoided(move):
        return praise(trap, places)
    if not move.loss:
        return "That’s it! No square is better."
    if move.loss < SLIGHT:
        return f"That’s it! {next_to_nothing(better_square(move))}"
    better, cost = named(better_square(move)), cost_of(move, places=places)
    return _NOT_QUITE.format(better=better, cost=cost)


def on_parting(own: Move, theirs: Move, places: int) -> str:
    """Compares the player's and a friend's squares for the same die."""
    if own.after == theirs.after:
        return "The two squares were equally good."
    if abs(own.after - theirs.after) < SLIGHT:
        return "There was next to nothing between the two squares."
    gap = abs(shown(own.after, places) - shown(theirs.after, places))
    return (_OWN_STRONGER if own.after > theirs.after else _FRIENDS_STRONGER).format(gap=gap)


def named(square: Square) -> str:
    return "the centre" if square == CENTRE else SQUARE_NAMES[square]
