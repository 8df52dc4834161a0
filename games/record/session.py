"""Ties a Django session to a player. The session holds the digest of their recovery code."""

import hashlib
import secrets

from django.conf import settings
from django.db import DatabaseError, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.models import Player
from games.record import codes, players
from games.record.rate_limits import Stored, check, spend

VISITOR_COOKIE = "seat"
_MARK_COOKIE = "mark"


def current_player(request: HttpRequest) -> Player | None:
    digest = request.session.get("player")
    player = players.find(digest) if digest else None
    if not isinstance(player, Player):
        return None
    # A session's expiry moves only when it is written, so write it once on each day of a visit.
    if request.session.get("renewed") != timezone.now().date().isoformat():
        try:
            set_session_player(request, player)
        except DatabaseError:  # The disk may be full. The page can still be read.
            request.session.modified = False
    return player


def check_session_limit(request: HttpRequest) -> None:
    """Raises TooManyError if this device needs a new session and its address may make no more."""
    request.session.get("player")  # Reading a session drops its key if it has expired.
    check(request, Stored.SESSIONS, 0 if request.session.session_key else 1)


def set_session_player(request: HttpRequest, player: Player) -> None:
    """Point this device's session at a player."""
    today = timezone.now().date()
    is_a_change = request.session.get("player") != player.digest  # Reading drops an expired key.
    if not request.session.session_key:
        spend(request, Stored.SESSIONS)
    elif is_a_change:
        request.session.cycle_key()  # Prevents session fixation.
    request.session.update({"player": player.digest, "renewed": today.isoformat()})
    if player.seen_on < today:
        Player.objects.filter(pk=player.pk).update(seen_on=today)


@transaction.atomic
def replace_code(request: HttpRequest, player: Player) -> None:
    """Cut off every device but this one.

    Nobody has seen the new code yet, so this session is the only way to the record. It keeps its
    key and is saved along with the code: losing the reply then loses nothing.
    """
    spend(request, Stored.CODES)
    if players.replace_code(player):
        request.session["player"] = player.digest
        request.session.save()


def was_erased(request: HttpRequest) -> bool:
    """Whether the record that this device's session points at has been erased."""
    return players.is_erased(players.find(request.session.get("player", "")))


def get_or_create_player(request: HttpRequest) -> Player:
    """Gets a player for a visitor whose session has none, and logs them in.

    Raises `TooManyError`.
    """
    token = request.COOKIES.get(VISITOR_COOKIE)
    code = codes.derived_code(token) if token else codes.random_code()
    player = players.find(codes.digest_of(code))
    if not isinstance(player, Player):
        check_session_limit(request)
        spend(request, Stored.PLAYERS)
        player = players.get_or_create(codes.random_code() if player else code)
    set_session_player(request, player)
    return player


def set_visitor_cookie(request: HttpRequest, response: HttpResponse, player: Player | None) -> None:
    """Give a visitor a random cookie, from which a first move or import derives their code.

    First moves that race, and the retry of one whose reply was lost, then all make the same
    player, though reading the page wrote no row. The session takes over from there.
    """
    has_cookie = VISITOR_COOKIE in request.COOKIES
    if player and has_cookie:
        response.delete_cookie(VISITOR_COOKIE, samesite="Lax")
    elif not player and not has_cookie:
        response.set_cookie(
            VISITOR_COOKIE,
            secrets.token_urlsafe(),
            max_age=settings.SESSION_COOKIE_AGE,  # A retry may come after the browser has closed.
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )


def secret_of(digest: str) -> str:
    """The secret behind a record's marks in friends' links. It does not lead to the record."""
    return hashlib.sha256(f"mark {digest}".encode()).hexdigest()[:30]


def mark_secret(request: HttpRequest, player: Player | None, new_token: str = "") -> str:
    """A player's secret, or a newcomer's for the record that their first move will make."""
    if player:
        return secret_of(player.digest)
    token = request.COOKIES.get(VISITOR_COOKIE, new_token)
    return secret_of(codes.digest_of(codes.derived_code(token)))


def mark_cookie(
    request: HttpRequest, response: HttpResponse, player: Player | None
) -> dict[str, str]:
    """The cookie to set, if the script lacks that secret. With it, a link needs no signal."""
    new = response.cookies.get(VISITOR_COOKIE)
    secret = mark_secret(request, player, new.value if new else "")
    return {} if secret == request.COOKIES.get(_MARK_COOKIE) else {_MARK_COOKIE: secret}
