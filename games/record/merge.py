"""The one merge, behind restoring, linking and importing.

It keeps the first of any rounds of one puzzle in a total order, so the result is the same in any
order and however often it is repeated.
"""

from collections.abc import Iterable, Sequence
from copy import copy

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from games.models import Player, Round
from games.record import retention

_BATCH = 500
_AT_A_TIME = 40
_SAME_ROUND = 5
"""Two rounds are copies of each other if this many items of their `precedence` are equal."""


def precedence(round_: Round) -> tuple[object, ...]:
    """A sort key for rounds of one puzzle. The round to keep sorts first."""
    return (
        not round_.counted,
        not round_.finished,
        not round_.won,
        round_.ended_at.timestamp() if round_.ended_at else -len(round_.moves),
        round_.moves,
        # The rest only chooses between copies of one round.
        not round_.total_seen,
        round_.began_at,
        round_.imported,
    )


def _outcome(incoming: Round, held: Round | None) -> Round | None:
    """The round to store in place of the `held` one, or None if nothing is to change."""
    if held is None:
        return incoming
    kept = copy(min(held, incoming, key=precedence))
    if precedence(incoming)[:_SAME_ROUND] == precedence(held)[:_SAME_ROUND]:
        kept.add_extras(held.extras)
        kept.add_extras(incoming.extras)
    # A shared figure may lose a result, but a later copy must not put a better one in its place.
    witnessed = [each for each in (held, incoming) if each.pk and each.visited_at and each.finished]
    kept.imported |= any(_result(each) != _result(kept) for each in witnessed)
    seen = held if held.visited_at else incoming
    kept.first_seen_at, kept.begun_on = seen.visited_at, seen.begun_on
    before, after = ((precedence(each), each.extras, each.visited_at) for each in (held, kept))
    return None if before == after else kept


def _result(round_: Round) -> tuple[object, ...]:
    return round_.moves, round_.counted, round_.seconds


@transaction.atomic
def merge(player: Player, incoming: Iterable[Round]) -> int:
    """Add rounds to a player's record, and say how many were new or better."""
    # Locks the player against other merges.
    Player.objects.select_for_update().filter(pk=player.pk).first()
    incoming = list(incoming)
    rivals = player.rounds.select_for_update()
    if len(incoming) <= _BATCH:
        slugs, keys = {each.game for each in incoming}, {each.key for each in incoming}
        rivals = rivals.filter(game__in=slugs, key__in=keys)
    held = {(each.game, each.key): each for each in rivals}

    gains: dict[tuple[str, str], Round] = {}
    for round_ in incoming:
        puzzle = round_.game, round_.key
        rival = gains.get(puzzle) or held.get(puzzle)
        if kept := _outcome(round_, rival):
            gains[puzzle] = kept

    beaten = [held[puzzle].pk for puzzle in gains if puzzle in held]
    for start in range(0, len(beaten), _BATCH):
        Round.objects.filter(pk__in=beaten[start : start + _BATCH]).delete()
    for round_ in gains.values():
        round_.pk, round_.player = None, player
    Round.objects.bulk_create(gains.values(), batch_size=_BATCH)
    retention.cap_practice(player)
    return len(gains)


@transaction.atomic
def move_rounds(source: Player, target: Player) -> None:
    """Merges one player's stored rounds into another's, and may leave duplicates behind.

    The database moves whatever the target lacks. Only rounds that differ are loaded and compared.
    """
    rivals = target.rounds.filter(game=OuterRef("game"), key=OuterRef("key"))
    source.rounds.filter(~Exists(rivals)).update(player=target)
    same = {name: OuterRef(name) for name in ("moves", "extras", "checksum")}
    adds_nothing = Q(Exists(rivals.filter(**same)), imported=True, first_seen_at=None)
    merge(target, source.rounds.select_for_update().exclude(adds_nothing))


def merge_gradually(player: Player, incoming: Sequence[Round]) -> int:
    """Does what `merge` does, in short transactions, so that no move waits long for a lock.

    If it is cut short, what has been merged stays, and merging again finishes the job.
    """
    starts = range(0, len(incoming), _AT_A_TIME)
    return sum(merge(player, incoming[start : start + _AT_A_TIME]) for start in starts)
