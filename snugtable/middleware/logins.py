"""Ends a staff login long before the session that holds it, which is kept long for players."""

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
                # Not `auth.logout`, which would turn the player out as well.
                del request.session[auth.SESSION_KEY], request.session[_ENDS]
        return get_response(request)

    return middleware
