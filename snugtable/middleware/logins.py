"""Ends a staff login after two weeks, although its session is kept far longer for the player."""

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from snugtable.middleware import Handler

_ENDS = "login_ends"


def expire_logins(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/admin/") and auth.SESSION_KEY in request.session:
            now = timezone.now().timestamp()
            if request.session.setdefault(_ENDS, now + settings.STAFF_LOGIN_AGE) < now:
                # `auth.logout` would also remove the player from the session.
                del request.session[auth.SESSION_KEY], request.session[_ENDS]
        return get_response(request)

    return middleware
