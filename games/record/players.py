"""Creates, finds, merges and erases players, and replaces their recovery codes."""

import re

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.models import Player, RetiredCode
from games.record import codes, training_schedule
from games.record.merge import move_rounds

TAG_LENGTH = 16


def find(digest: str) -> Player | RetiredCode | None:
    """The player for a code's digest, following merges; or its `RetiredCode`; or None."""
    while True:
        # Raw, because nearly every request runs this, and the ORM is slow to build a query.
        for player in Player.objects.raw("SELECT * FROM games_player WHERE digest = %s", [digest]):
            return player
        retired = RetiredCode.objects.filter(digest=digest).first()
        if not retired or not retired.successor:
            return retired
        digest = retired.successor


def find_by_tag(tag: str) -> Player | RetiredCode | None:
    """Does what `find` does for an owner tag, which is the start of a digest."""
    if not re.fullmatch(f"[0-9a-f]{{{TAG_LENGTH}}}", tag):
        return None
    for model in (Player, RetiredCode):
        # A range, because neither database would use the index for LIKE.
        if row := model.objects.filter(digest__range=(tag, tag.ljust(64, "f"))).first():
            return find(row.digest)
    return None


def is_erased(found: Player | RetiredCode | None) -> bool:
    return isinstance(found, RetiredCode) and found.reason == RetiredCode.Reason.ERASED


def inherited_code(player: Player, replaced: RetiredCode) -> bool:
    """Whether this player has the record that a replaced code used to lead to."""
    if not replaced.heir:  # Replaced under database version 1, which did not note its heir.
        return True
    found = find(replaced.heir)
    if isinstance(found, RetiredCode) and found.reason == RetiredCode.Reason.REPLACED:
        return inherited_code(player, found)
    return found == player


def earlier_digests(player: Player) -> list[str]:
    """The digests of the codes that were merged into this player's, or replaced by it."""
    ended = RetiredCode.objects.filter(Q(successor=player.digest) | Q(heir=player.digest))
    return list(ended.values_list("digest", flat=True))


def get_or_create(code: str) -> Player:
    """Finds or creates the player of a code. The caller has checked that it is not retired."""
    today = timezone.now().date()
    defaults = {"code": code, "joined_on": today, "seen_on": today}
    return Player.objects.get_or_create(digest=codes.digest_of(code), defaults=defaults)[0]


@transaction.atomic
def replace_code(player: Player) -> bool:
    """Gives a player a new code, which cuts off other devices. False if the old one was retired."""
    if not _lock(player):
        return False
    code = codes.random_code()
    _retire(player, RetiredCode.Reason.REPLACED, heir=codes.digest_of(code))
    player.code, player.digest = code, codes.digest_of(code)
    player.save(update_fields=["code", "digest"])
    return True


@transaction.atomic
def merge_into(keeper: Player, other: Player) -> None:
    """Merges `other`'s record into `keeper`'s. The devices of both then lead to `keeper`."""
    if keeper != other and _lock(keeper, other):
        move_rounds(other, keeper)
        training_schedule.merge_into(keeper, other)
        for win in other.match_wins.values("game", "opponent", "seconds"):
            keeper.match_wins.get_or_create(**win)
        _retire(other, RetiredCode.Reason.MERGED, successor=keeper.digest)
        other.delete()


@transaction.atomic
def erase(player: Player) -> None:
    if _lock(player):
        _retire(player, RetiredCode.Reason.ERASED)
        player.delete()


@transaction.atomic
def retire_again(retired: list[RetiredCode], codes_by_digest: dict[str, str]) -> None:
    """Erases, merges or gives a new code to each player here who has since had that done.

    The arguments are a later database's retired codes, and its players' codes.
    """
    followers = {each.digest: each.successor or each.heir for each in retired}
    for digest in followers:
        if player := Player.objects.filter(digest=digest).first():
            while digest in followers:
                digest = followers[digest]
            _hand_on(player, digest, codes_by_digest.get(digest))
    RetiredCode.objects.bulk_create(
        retired,
        update_conflicts=True,
        unique_fields=["digest"],
        update_fields=["reason", "successor", "heir"],
    )


def _hand_on(player: Player, digest: str, code: str | None) -> None:
    """Makes a player's record that of a digest. An erased record has an empty one."""
    if not digest:
        player.delete()
    elif isinstance(keeper := find(digest), Player):
        merge_into(keeper, player)
    else:
        player.code = code or codes.random_code()
        player.digest = codes.digest_of(player.code)
        player.save()
        if not code:  # It was lost to damage. The devices that hold it follow as after a merge.
            merged = {"reason": RetiredCode.Reason.MERGED, "successor": player.digest}
            RetiredCode.objects.get_or_create(digest=digest, defaults=merged)


def _lock(*players: Player) -> bool:
    """Locks the players' rows. False if another request has already retired any of their codes."""
    rows = Player.objects.select_for_update().filter(digest__in=[each.digest for each in players])
    return len(rows.order_by("pk")) == len(players)


def _retire(player: Player, reason: RetiredCode.Reason, **followed_by: str) -> None:
    RetiredCode.objects.create(digest=player.digest, reason=reason, **followed_by)
