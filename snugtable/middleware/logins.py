"""Staff logins, which share their session with the player of that device."""

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.locks import locked
from snugtable.middleware import Handler

_ENDS = "login_ends"


def guard_logins(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponse:
        if (request.method, request.path) != ("POST", "/admin/login/"):
            return get_response(request)
        # django-axes counts a failure afterwards, so passwords sent at once would all be tried.
        with locked(settings.DATA_DIR / "login.lock"):
            return get_response(request)

    def middleware(request: HttpRequest) -> HttpResponse:
        # Staff can also print a daily that has not begun.
        if not (request.path.startswith("/admin/") or request.path.endswith("/print/")):
            return get_response(request)
        session, now = request.session, timezone.now().timestamp()
        # A login ends long before the session, which is kept for the player.
        if auth.SESSION_KEY in session and (
            session.setdefault(_ENDS, now + settings.STAFF_LOGIN_AGE) < now
        ):
            del session[auth.SESSION_KEY], session[_ENDS]
        player, response = session.get("player"), respond(request)
        if player:  # Django empties the session at a logout, or after a new password or key.
            session.setdefault("player", player)
        return response

    return middleware
