"""Number Grid's sentences. Its script gets the same ones, and fills the same slots."""

from games.engines.grid import extras, rules
from games.engines.grid.extras import MOST_HINTS, Extras
from games.engines.grid.rules import ALREADY_TRIED, Position
from games.grid.drawing import HINTED, IN_CHAIN, sum_of
from games.i18n import capitalized, gettext, gettext_noop, ngettext

PROMPTS = (
    gettext_noop("Join four tiles that add up to the target."),
    gettext_noop("Now a tile above, below or beside it."),
    gettext_noop("Two more tiles. You can turn corners."),
    gettext_noop("One more tile. Tap the last one to undo it."),
    gettext_noop("Press Submit, or tap the last tile to undo it."),
)
"""The message under the board, indexed by the length of the chain."""
WOULD_MISS = gettext_noop("That will not make the target. Tap the last tile to undo it.")
HINTS = (
    "",
    gettext_noop("The starred tile is part of a solution."),
    gettext_noop("Both starred tiles are part of one solution."),
    gettext_noop("One more tile joins the starred three to make a solution."),
)
OUTCOMES = (gettext_noop("Target missed"), gettext_noop("Target hit"))
FOUND = gettext_noop("Found")

_GAPS = {
    "short": gettext_noop("{by} to go"),
    "under": gettext_noop("{by} under"),
    "over": gettext_noop("{by} over"),
    "hit": gettext_noop("on target"),
    "early": gettext_noop("not four tiles"),
}
_MISSES = (
    gettext_noop("{sum} = {total}: {gap}. 2 attempts left."),
    gettext_noop("{sum} = {total}: {gap}. One attempt left."),
)
_ONLY_SOLUTION = gettext_noop("You found the only solution!")
_SOME_FOUND = gettext_noop("{found} of {count} found")
_CLEARED = gettext_noop("You found them all!")
_LOSS = gettext_noop("That was {gap}. Here is a solution.")


def gap(miss: int, *, is_whole: bool) -> str:
    """How far a chain's total is from the target, in words: "3 over"."""
    if not miss:
        return gettext(_GAPS["hit" if is_whole else "early"])
    below = "under" if is_whole else "short"
    return gettext(_GAPS["over" if miss > 0 else below]).format(by=abs(miss))


def after_a_miss(position: Position) -> str:
    last, sentence = position.attempts[-1], gettext(_MISSES[len(position.attempts) - 1])
    return sentence.format(sum=sum_of(position.deal.digits, last.chain), total=last.total, gap=last)


def ending(position: Position, *, cleared: bool, found: int = 1) -> str:
    """The headline under a result: how the hunt stands, or that the round was lost."""
    count = len(position.deal.solutions)
    if not position.won:
        return gettext(_LOSS).format(gap=position.attempts[-1])
    return _hunt_so_far(count if cleared else found, count)


def _hunt_so_far(found: int, count: int) -> str:
    if found < count:
        return gettext(_SOME_FOUND).format(found=found, count=count)
    return gettext(_CLEARED if count > 1 else _ONLY_SOLUTION)


def hints_note(hints: int, *, total_seen: bool) -> str:
    used = ngettext("Played with {count} hint.", "Played with {count} hints.", hints)
    parts = [
        used.format(count=hints) if hints else "",
        "" if total_seen else gettext("The total was hidden."),
    ]
    return " ".join(filter(None, parts))


def against_usual(seconds: int, usual: int) -> str:
    if seconds < usual < extras.OVER_AN_HOUR:
        sentence = gettext("That is {gap} quicker than your usual {usual}.")
    else:
        sentence = gettext("Your usual time at this level is {usual}.")
    return sentence.format(gap=extras.format_time(usual - seconds), usual=extras.format_time(usual))


def hunt_button(left: int) -> str:
    label = ngettext("{count} more solution to find", "{count} more solutions to find", left)
    return label.format(count=left)


def still_to_find(left: int) -> str:
    return ngettext(
        "{count} more solution to find. Wrong tries cost nothing.",
        "{count} more solutions to find. Wrong tries cost nothing.",
        left,
    ).format(count=left)


def solutions_title(count: int) -> str:
    if count == 2:
        return gettext("Both solutions")
    return ngettext("All {count} solution", "All {count} solutions", count).format(count=count)


def duel_title(own: tuple[Position, Extras], theirs: tuple[Position, Extras], name: str) -> str:
    """What decided between two rounds, in the order by which the table ranks them."""
    (mine, my), (friends, their) = own, theirs
    if mine.won != friends.won:
        title = gettext("You found a solution") if mine.won else gettext("{name} found a solution")
        return title.format(name=name)
    if not mine.won:
        return gettext("Neither of you solved it")
    if len(mine.attempts) < len(friends.attempts):
        return gettext("You needed fewer attempts")
    if len(mine.attempts) > len(friends.attempts):
        return gettext("{name} needed fewer attempts").format(name=name)
    if my.hints < their.hints:
        return gettext("You needed fewer hints")
    if my.hints > their.hints:
        return gettext("{name} needed fewer hints").format(name=name)
    if my.seconds is not None and their.seconds is not None and my.seconds != their.seconds:
        return _who_was_quicker(my.seconds, their.seconds, name)
    same = rules.shape_of(mine.attempts[-1].chain) == rules.shape_of(friends.attempts[-1].chain)
    return gettext("You found the same chain") if same else gettext("You found different chains")


def _who_was_quicker(own: int, theirs: int, name: str) -> str:
    if extras.OVER_AN_HOUR in (own, theirs):  # The gap is not known.
        title = gettext("You were quicker") if own < theirs else gettext("{name} was quicker")
    elif own < theirs:
        title = gettext("You were quicker by {gap}")
    else:
        title = gettext("{name} was quicker by {gap}")
    return title.format(name=name, gap=extras.format_time(abs(own - theirs)))


def for_script(solutions: int) -> dict[str, object]:
    hints, counts = range(MOST_HINTS + 1), range(solutions)
    return {
        "prompts": [*map(gettext, PROMPTS)],
        "wouldMiss": gettext(WOULD_MISS),
        "refusals": {key: gettext(each) for key, each in rules.REFUSALS.items()},
        "gaps": {key: gettext(each) for key, each in _GAPS.items()},
        "hit": gettext("hit"),
        "tried": gettext(ALREADY_TRIED),
        "misses": [*map(gettext, _MISSES)],
        "wins": [_hunt_so_far(solutions - left, solutions) for left in counts],
        "loss": gettext(_LOSS),
        "outcomes": [*map(gettext, OUTCOMES)],
        "tile": capitalized(gettext("row {row}, column {column}")),
        "inChain": gettext(IN_CHAIN),
        "hinted": gettext(HINTED),
        "hints": [*map(gettext, HINTS)],
        "asides": [
            [hints_note(count, total_seen=seen) for count in hints] for seen in (False, True)
        ],
        "hunt": [*map(hunt_button, counts)],
        "left": [*map(still_to_find, counts)],
        "found": gettext(FOUND),
        "alreadyFound": gettext(extras.ALREADY_FOUND),
        "notASolution": gettext(extras.NOT_A_SOLUTION),
        "tooLong": extras.format_time(extras.OVER_AN_HOUR),
    }
