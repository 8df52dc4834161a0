"""Number Grid's sentences. Its script gets the same ones, and fills the same slots."""

from django.utils.translation import ngettext

from games.engines.grid import chains, extras
from games.engines.grid.extras import MOST_HINTS, Extras
from games.engines.grid.rules import ALREADY_TRIED, Position
from games.grid.drawing import HINTED, IN_CHAIN, sum_of
from games.play.friends import ONLY_FRIEND

PROMPTS = (
    "Join four tiles that add up to the target.",
    "Now a tile above, below or beside it.",
    "Two more tiles. You can turn corners.",
    "One more tile. Tap the last one to undo it.",
    "Press Submit, or tap the last tile to undo it.",
)
"""The message under the board, indexed by the length of the chain."""
WOULD_MISS = "That will not make the target. Tap the last tile to undo it."
HINTS = (
    "",
    "The starred tile is part of a solution.",
    "Both starred tiles are part of one solution.",
    "One more tile joins the starred three to make a solution.",
)
OUTCOMES = ("Target missed", "Target hit")
FOUND = "Found"

_GAPS = {
    "short": "{by} to go",
    "under": "{by} under",
    "over": "{by} over",
    "hit": "on target",
    "early": "not four tiles",
}
_MISSES = ("{sum} = {total}: {gap}. 2 attempts left.", "{sum} = {total}: {gap}. One attempt left.")
_ONLY_SOLUTION = "You found the only solution!"
_SOME_FOUND = "{found} of {count} found"
_CLEARED = "You found them all!"
_LOSS = "That was {gap}. Here is a solution."


def gap(miss: int, *, is_whole: bool) -> str:
    """How far a chain's total is from the target, in words: "3 over"."""
    if not miss:
        return _GAPS["hit" if is_whole else "early"]
    below = "under" if is_whole else "short"
    return _GAPS["over" if miss > 0 else below].format(by=abs(miss))


def after_a_miss(position: Position) -> str:
    last, sentence = position.attempts[-1], _MISSES[len(position.attempts) - 1]
    return sentence.format(sum=sum_of(position.deal.digits, last.chain), total=last.total, gap=last)


def ending(position: Position, *, cleared: bool, found: int = 1) -> str:
    """The headline under a result: how the hunt stands, or that the round was lost."""
    count = len(position.deal.solutions)
    if not position.won:
        return _LOSS.format(gap=position.attempts[-1])
    return _hunt_so_far(count if cleared else found, count)


def _hunt_so_far(found: int, count: int) -> str:
    if found < count:
        return _SOME_FOUND.format(found=found, count=count)
    return _CLEARED if count > 1 else _ONLY_SOLUTION


def hints_note(hints: int, *, total_seen: bool) -> str:
    used = ngettext("Played with {count} hint.", "Played with {count} hints.", hints)
    parts = [
        used.format(count=hints) if hints else "",
        "" if total_seen else "The total was hidden.",
    ]
    return " ".join(filter(None, parts))


def hunt_button(left: int) -> str:
    return "Find the other solution" if left == 1 else f"Find the other {left} solutions"


def still_to_find(left: int) -> str:
    return ngettext(
        "{count} more solution to find. Wrong tries cost nothing.",
        "{count} more solutions to find. Wrong tries cost nothing.",
        left,
    ).format(count=left)


def solutions_title(count: int) -> str:
    return "Both solutions" if count == 2 else f"All {count} solutions"


def duel_title(
    own: tuple[Position, Extras], theirs: tuple[Position, Extras], name: str = ONLY_FRIEND
) -> str:
    (mine, my), (friends, their) = own, theirs
    if not (mine.won and friends.won):
        if mine.won or friends.won:
            return "You found a solution" if mine.won else f"{name} found a solution"
        return "Neither of you solved it"
    if my.seconds is not None and their.seconds is not None and my.seconds != their.seconds:
        gap = extras.format_time(abs(my.seconds - their.seconds))
        is_known = extras.OVER_AN_HOUR not in (my.seconds, their.seconds)
        if my.seconds < their.seconds:
            return f"You were quicker by {gap}" if is_known else "You were quicker"
        return f"{name} was quicker by {gap}" if is_known else f"{name} was quicker"
    same = chains.shape_of(mine.attempts[-1].chain) == chains.shape_of(friends.attempts[-1].chain)
    return "You found the same chain" if same else "You found different chains"


def for_script(solutions: int) -> dict[str, object]:
    hints, counts = range(MOST_HINTS + 1), range(solutions)
    return {
        "prompts": PROMPTS,
        "wouldMiss": WOULD_MISS,
        "refusals": chains.REFUSALS,
        "gaps": _GAPS,
        "tried": ALREADY_TRIED,
        "misses": _MISSES,
        "wins": [_hunt_so_far(solutions - left, solutions) for left in counts],
        "loss": _LOSS,
        "outcomes": OUTCOMES,
        "inChain": IN_CHAIN,
        "hinted": HINTED,
        "hints": HINTS,
        "asides": [
            [hints_note(count, total_seen=seen) for count in hints] for seen in (False, True)
        ],
        "hunt": [*map(hunt_button, counts)],
        "left": [*map(still_to_find, counts)],
        "found": FOUND,
        "alreadyFound": extras.ALREADY_FOUND,
        "notASolution": extras.NOT_A_SOLUTION,
        "tooLong": extras.format_time(extras.OVER_AN_HOUR),
    }
