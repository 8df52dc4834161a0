"""A player's life: made, found by their code, given a new code, merged into another, erased."""

from django.db import transaction
from django.utils import timezone

from games.models import Player, RetiredCode
from games.record import codes
from games.record.merge import merge


def find(digest: str) -> Player | RetiredCode | None:
    """Whom a code's digest leads to, through any merges; or how it ended; or None if unknown."""
    while True:
        try:
            return Player.objects.get(digest=digest)
        except Player.DoesNotExist:
            retired = RetiredCode.objects.filter(digest=digest).first()
        if not retired or not retired.successor:
            return retired
        digest = retired.successor


def make(code: str) -> Player:
    """The player of a code that is not retired. Requests that race get the same one."""
    today = timezone.now().date()
    defaults = {"code": code, "joined_on": today, "seen_on": today}
    return Player.objects.get_or_create(digest=codes.digest_of(code), defaults=defaults)[0]


@transaction.atomic
def replace_code(player: Player) -> bool:
    """Cuts off whatever knows the player by the old code. False if it was already retired."""
    if not _hold(player):
        return False
    _retire(player, RetiredCode.Reason.REPLACED)
    player.code = codes.random_code()
    player.digest = codes.digest_of(player.code)
    player.save(update_fields=["code", "digest"])
    return True


@transaction.atomic
def absorb(keeper: Player, other: Player) -> None:
    """Merge `other` into `keeper`, whom the devices of both follow from now on."""
    if keeper != other and _hold(keeper, other):
        merge(keeper, other.rounds.select_for_update())
        _retire(other, RetiredCode.Reason.MERGED, successor=keeper.digest)
        other.delete()


@transaction.atomic
def erase(player: Player) -> None:
    if _hold(player):
        _retire(player, RetiredCode.Reason.ERASED)
        player.delete()


def _hold(*players: Player) -> bool:
    """Lock their rows. False if another request has retired any of their codes first."""
    rows = Player.objects.select_for_update().filter(digest__in=[each.digest for each in players])
    return len(rows.order_by("pk")) == len(players)


def _retire(player: Player, reason: RetiredCode.Reason, successor: str = "") -> None:
    RetiredCode.objects.create(digest=player.digest, reason=reason, successor=successor)
