"""Syncs the browser's copy of a record with the server's. A page asks only if they differ."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from games.game import Puzzle
from games.i18n import gettext, gettext_noop
from games.models import Player, RetiredCode, Round
from games.record import browser_copy, codes, players, session
from games.record.claims import HistoryError
from games.record.merge import merge_gradually
from games.record.rate_limits import Stored, check, spend
from games.web.visit import Visit, personal

_RETIRED_CODE_MESSAGES: dict[str, str] = {
    RetiredCode.Reason.ERASED: gettext_noop(
        "Your record has been erased, so it is gone from this device too."
    ),
    RetiredCode.Reason.REPLACED: (
        gettext_noop(
            "Your recovery code was replaced on another device. Enter the new one in Settings "
            "to bring your record back here."
        )
    ),
}


@require_POST
@personal
def sync(visit: Visit) -> HttpResponse:
    """Merge the browser's copy, and reply with the whole record for the browser to keep."""
    if visit.request.content_type != "application/json":
        raise BadRequest("A copy is sent as JSON.")
    try:
        copy = browser_copy.read(visit.request.read())
    except HistoryError as error:
        messages.warning(
            visit.request,
            gettext("This browser’s copy was unreadable. {cause}").format(cause=error),
        )
        copy = None
    changed, refused = _merge_copy(visit, copy) if copy else (False, {})
    return JsonResponse(
        {"copy": visit.player and browser_copy.write(visit.player, refused), "changed": changed}
    )


def _merge_copy(visit: Visit, copy: browser_copy.Copy) -> tuple[bool, dict[str, str]]:
    """Merges a copy. Returns whether the asking page is now out of date, and any refused lines."""
    request, current = visit.request, visit.player
    owner = players.find(codes.digest_of(copy.code))
    if isinstance(owner, RetiredCode):
        replaced = owner.reason == RetiredCode.Reason.REPLACED
        if current and replaced and players.inherited_code(current, owner):
            return False, {}
        messages.info(request, gettext(_RETIRED_CODE_MESSAGES[owner.reason]))
        return True, {}

    # Every limit is checked before any is spent, and the cheap checks come before the replay.
    new_players = 0 if owner else 1  # An unknown code means that the database lost it.
    # A move before the restore made a player.
    merged_codes = 1 if current and current != owner else 0
    session.check_session_limit(request)
    check(request, Stored.PLAYERS, new_players)
    check(request, Stored.CODES, merged_codes)
    rounds, refused = copy.rounds(
        visit.now, known=set(browser_copy.lines_of(owner) if owner else ())
    )
    spend(request, Stored.RESTORED_ROUNDS, len(rounds))
    spend(request, Stored.PLAYERS, new_players)
    spend(request, Stored.CODES, merged_codes)

    owner = owner or players.get_or_create(copy.code)
    if owner != current:
        if current:
            players.merge_into(owner, current)
        session.set_session_player(request, owner)
        visit.player = owner

    if news := [reason for line, reason in refused.items() if line not in copy.refused_before]:
        messages.warning(
            request,
            gettext("Part of this browser’s copy was set aside. {cause}").format(cause=news[0]),
        )
    gained = merge_gradually(owner, rounds)
    displaced = _displaced(rounds, owner) if owner == current and copy.code == owner.code else []
    if displaced:
        title = Puzzle(displaced[0].rules, displaced[0].day).title
        text = gettext(
            "You had also played {puzzle} elsewhere. That round is the one that is kept."
        ).format(puzzle=title)
        messages.info(request, text)
    return owner != current or gained > 0 or bool(displaced), refused


def _displaced(rounds: list[Round], player: Player) -> list[Round]:
    """The rounds whose moves lost to another device's in the merge."""
    held = player.rounds.values_list("game", "key", "moves") if rounds else []
    moves_of = {(game, key): moves for game, key, moves in held}
    return [
        each
        for each in rounds
        if not moves_of.get((each.game, each.key), "").startswith(each.moves)
    ]
