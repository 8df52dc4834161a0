"""What Number Grid says. The script is handed the same sentences, and fills the same slots."""

from games.engines.grid import chains
from games.engines.grid.rules import ALREADY_TRIED, Position
from games.grid.drawing import IN_CHAIN, sum_of

PROMPTS = (
    "Chain four touching tiles that add up to the target.",
    "Now a tile above, below or beside it.",
    "Two more. Chains can turn corners.",
    "One more tile. Tap the last one to undo it.",
    "Submit your chain, or tap the last tile to undo it.",
)
"""By the length of the chain."""
WOULD_MISS = "Not the target yet. Tap the last tile to undo it."

_GAPS = {
    "short": "{by} to go",
    "under": "{by} under",
    "over": "{by} over",
    "hit": "on target",
    "early": "too soon",
}
_MISSES = ("{sum} = {total}: {gap}. 2 attempts left.", "{sum} = {total}: {gap}. One attempt left.")
_WINS = ("Got it in one!", "Got it in two.", "Got it, just in time.")
_LOSS = "That was {gap}. Here is a chain that hits the target."

FOR_SCRIPT: dict[str, object] = {
    "prompts": PROMPTS,
    "wouldMiss": WOULD_MISS,
    "refusals": chains.REFUSALS,
    "gaps": _GAPS,
    "tried": ALREADY_TRIED,
    "misses": _MISSES,
    "wins": _WINS,
    "loss": _LOSS,
    "inChain": IN_CHAIN,
}


def gap(miss: int, *, is_whole: bool) -> str:
    """How a chain's total stands to the target."""
    if not miss:
        return _GAPS["hit" if is_whole else "early"]
    below = "under" if is_whole else "short"
    return _GAPS["over" if miss > 0 else below].format(by=abs(miss))


def after_a_miss(position: Position) -> str:
    last, sentence = position.attempts[-1], _MISSES[len(position.attempts) - 1]
    return sentence.format(sum=sum_of(position.deal.digits, last.chain), total=last.total, gap=last)


def ending(position: Position) -> str:
    if position.won:
        return _WINS[len(position.attempts) - 1]
    return _LOSS.format(gap=position.attempts[-1])
